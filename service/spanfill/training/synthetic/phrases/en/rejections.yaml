# Turns that rule a value out, and turns that only sound as if they did.
#
# The short rules at the top are one labelled value each, and serve the other stance files too:
# d is a date, t a time (perhaps a bare hour), c a time that is plainly one, n a bare head count,
# p people, l a place. A leading x is rejected, a leading w ("was") is replaced.

st.day: |
  11* <weekday>
  3* <month_day>
  2* the <day_ordinal>
  3* [tomorrow|tomorrow|today|tonight]
  2* [this|next] <weekday>
  <calendar_day>
  0.5* [this weekend|next week|this evening|the day after tomorrow|next weekend]
st.d: |
  {date:<st.day>}
st.xd: |
  {-date:<st.day>}
st.wd: |
  {~date:<st.day>}
st.on_d: |
  2* [on|on|] {date:[<weekday>|<calendar_day>]}
  {date:[tomorrow|tomorrow|today|tonight|this <weekday>|next <weekday>]}
st.on_xd: |
  3* [on|on|] {-date:[<weekday>|<calendar_day>]}
  {-date:[tomorrow|tomorrow|today|tonight|this <weekday>|next <weekday>]}
st.on_wd: |
  3* [on|on|] {~date:[<weekday>|<calendar_day>]}
  {~date:[tomorrow|tomorrow|today|tonight|this <weekday>|next <weekday>]}
st.plain_clock: |
  5* <hour_digits><meridiem>
  4* <hour_digits>:[30|30|15|45|00][||<meridiem>]
  4* <clock>
st.hour_or_clock: |
  2* <hour>
  3* <st.plain_clock>
st.t: |
  {time:<st.hour_or_clock>}
st.xt: |
  {-time:<st.hour_or_clock>}
st.wt: |
  {~time:<st.hour_or_clock>}
st.c: |
  {time:<st.plain_clock>}
st.xc: |
  {-time:<st.plain_clock>}
st.wc: |
  {~time:<st.plain_clock>}
st.people: |
  5* <several> people
  <several> [guests|adults|persons|ppl|passengers]
st.n: |
  {party_size:<head_count>}
st.xn: |
  {-party_size:<head_count>}
st.wn: |
  {~party_size:<head_count>}
st.p: |
  {party_size:<st.people>}
st.xp: |
  {-party_size:<st.people>}
st.wp: |
  {~party_size:<st.people>}
st.us: |
  {party_size:<several> of us}
st.l: |
  {place}
st.xl: |
  {-place}
st.wl: |
  {~place}
st.name: |
  2* <full_name>
  <given_alone>
  <family_alone>
st.xname: |
  2* {-person_name:{-given_name} {-family_name}}
  {-person_name:{-given_name}}
  {-person_name:{-family_name}}
st.wname: |
  2* {~person_name:{~given_name} {~family_name}}
  {~person_name:{~given_name}}
  {~person_name:{~family_name}}
st.we: |
  [I|we]
st.me: |
  [me|us]
st.am: |
  [I'm|we're|I am|we are|I'll be|we'll be|my wife is|my husband's|she's|he is]
st.cant: |
  [can't|can't|can't|cannot|cant|won't be able to|can no longer|couldn't|really can't|definitely can't]
st.booking: |
  6* [booking|reservation|table]
  4* [appointment|slot|delivery|taxi|ticket|room|check-up|haircut|pickup|dinner|session|train|visit]
st.request: |
  5* [I'd like|I need|can I get|can I book|could we have|book|looking for|I want|we'd like to reserve|have you got|] a table
  3* [I'd like|I need|can I get|can I book|book me|I'm after] [an appointment|a room|a taxi|a haircut|a delivery|a ticket|a booking|a slot]
st.sorry: |
  7* []
  3* [sorry|no|oh|hmm|ah|actually|unfortunately|I'm afraid|sadly|um|well|nah|ugh|oh no|thanks but|to be honest|nope|yeah no][,|]
st.then: |
  6* ,
  2* .
  2* []
  2* [ so|, so| -|;|...]
st.please: |
  5* []
  2* [ please|, please| thanks|, thanks| if possible| pls| if that's ok| if you can]
st.can_you: |
  [can you|could you|can we|can I|could we|could I|please|I'd like to|I need to|I want to|we need to|is it possible to|any chance we could|would you be able to|I was hoping to|I'll have to|let's||]
st.bad: |
  6* [doesn't|won't|does not|wouldn't|doesnt|will not|isn't going to|doesn't really|just won't] [work|work|work for <st.me>|suit|suit <st.me>]
  4* [is no good|is no good for <st.me>|isn't good|is not good for <st.me>|is no use|is bad for <st.me>|isn't any good]
  3* [is out|is out of the question|is a no|is a no-go|is off the table|is a non-starter|is ruled out|is off the cards|is a definite no|is a hard no]
  3* [isn't|is not|won't be|wouldn't be] [possible|an option|ideal|great|convenient|doable|suitable|OK|right|feasible|what I want]
  2* [is|would be|will be|is going to be] [impossible|difficult|tricky|awkward|a problem|a struggle|a nightmare|inconvenient|tough|a pain|hopeless]
  [won't do|won't fly|isn't gonna happen|no longer works|doesn't work any more|no good|not possible|is wrong|doesn't help]
st.good: |
  [is fine|works|would be great|is good|is better|would work|suits <st.me>|is OK|would be perfect|is ideal|works for <st.me>|will do|is best|I can do|would be lovely|sounds good]
st.offer: |
  [how about|what about|can you do|could we do|can we try|make it|let's say|let's do|I'd prefer|I'd rather have|maybe|try|have you got|is there anything for|we could do|I can do|it has to be|go with|any chance of|perhaps|better make it|I'll take|put me down for]
st.busy: |
  5* [busy|away|working|at work|out of town|on holiday|on vacation|not free|not around|not available|unavailable|tied up|booked up]
  3* [abroad|travelling|in meetings|on call|at a wedding|at a funeral|in hospital|on shift|babysitting|not home|not in|swamped|otherwise engaged|teaching|in class|stuck at the office|not here]
st.commitment: |
  [work|plans|a meeting|a class|the dentist|the kids|school pickup|football|an exam|a conference|something on|another appointment|a conflict|a prior engagement|a clash|other plans|physio]
st.except: |
  [but|but|except|except|except for|apart from|other than|bar|besides|aside from|but not|just not|excluding|that isn't|so long as it's not|as long as it isn't]
st.rather_not: |
  [I'd rather not do|I'd prefer not to do|I don't want|we don't want|please avoid|let's avoid|I'd like to avoid|let's not do|forget|forget about|rule out|skip|I'm not keen on|I don't fancy|steer clear of|I don't like|no to|I'll pass on|cross off|count out|don't give me|stay away from]
st.what_else: |
  [what else have you got|anything else?|what else is there?|do you have another one|any other options?|what are the alternatives|can you suggest something else|sorry|I'm afraid|unfortunately|is there nothing else?]

rejected.turn: |
  9* <st.sorry> <st.no_date>
  2* <st.sorry> <st.no_date><st.then> <st.what_else>
  9* <st.sorry> <st.no_date><st.then> <st.yes_date>
  3* <st.date_first>[,| but|, but|, because|.| as|] <st.no_date>
  3* <?date> <st.sorry> <st.no_date>[|<st.then> <st.yes_date>]
  3* <st.beside_date>[,|, but| but|.|] <st.no_date>
  <st.sorry> <st.no_date>[ and|,| and also] <st.no_date>[|<st.then> <st.yes_date>]
  14* <st.rejected_date>
  6* <st.sorry> <st.no_time>
  <st.sorry> <st.no_time><st.then> <st.what_else>
  8* <st.sorry> <st.no_time><st.then> <st.yes_time>
  2* <st.time_first>[,| but|, but|, because|.|] <st.no_time>
  3* <?time> <st.sorry> <st.no_time>[|<st.then> <st.yes_time>]
  3* <st.beside_time>[,|, but| but|.|] <st.no_time>
  11* <st.rejected_time>
  8* <st.rejected_party>
  6* <st.rejected_name>
  8* <st.rejected_place>
  6* <st.rejected_other>
st.no_date: |
  6* <st.xd> <st.bad>
  4* <st.we> <st.cant> [do|do|make|manage] <st.xd>
  3* <st.we> <st.cant> [come|make it|come in|be there|get there|attend|travel|get away|do it] <st.on_xd>
  4* <st.am> <st.busy> [||all day] <st.on_xd>
  2* <st.on_xd> <st.am> <st.busy>
  2* [I have|I've got|we've got|we have|she has] <st.commitment> <st.on_xd>
  3* not <st.on_xd>[||| though| please]
  3* <st.rather_not> <st.xd>
  2* {-date:[<weekday>|<weekday>|tomorrow|today|tonight]}'s [out|no good|not great|bad|not possible|a no|tricky|a write-off|not going to work|impossible|too soon|hectic]
  2* <st.xd> is [too soon|too late|too far off|too short notice|too far away|a bit soon|too long to wait|cutting it too fine|way too late|too early]
  [definitely|preferably|ideally|just|certainly|please|absolutely|probably|really] not <st.xd>
  <st.xd> <st.we> <st.cant> [do|make|manage|come|make it]
  <st.xd> [clashes|conflicts|overlaps] with [work|my shift|a wedding|another appointment|my exam|something|our trip]
  [don't|do not|please don't] [book|put us down|come|deliver|schedule it|send it|book me in|put me in|call] <st.on_xd>
  [I|we] [work|have to work|teach|fly out|look after my mum|do a double shift] <st.on_xd> so [that's out|that's no good|not then|I can't|that won't work]
  [nobody's|no one is|there's nobody|no one will be|nobody will be] [home|in|around|free|available] <st.on_xd>
  [I don't think|I doubt|I'm not sure|I can't see how] [<st.xd> will work|we can make <st.xd>|I can do <st.xd>|I'll be back by <st.xd>]
  [there's no way|no chance|no way] [I can do|we can make|I'm coming in|we'll manage] <st.xd>
  [I'd rather|I'd prefer|we'd sooner] it [wasn't|weren't|was not] <st.xd>
  [as long as|so long as|provided|make sure|just make sure] [it's not|it isn't|it is not] <st.on_xd>
  <st.xd> is [the one day|the only day|a day] <st.we> [can't do|can't make|can't come]
  [the only day|the one day] [I can't do|that doesn't work|we're busy|that's out|to avoid] is <st.xd>
  [neither|not] <st.xd> nor <st.xd> [|works|is any good|suits me|will do]
  2* [not|I can't do|we can't make|avoid|I'm busy|we're away|don't book] <st.xd>[ or| or| and|, or] <st.xd>
  <st.xd> and <st.xd> [are out|are both no good|don't work|are bad for me|are impossible|won't work]
  0.6* [not|can't do|no good on] {-date:<weekday>}, {-date:<weekday>} or {-date:<weekday>}
  [can't do|cant make|no can do|unable to make|not free|busy|away|can't come|working] <st.xd>
  something's [come up|cropped up] <st.on_xd>
  [I know you're|you're|I see you are|the office is|our shop is] [closed|shut|full|fully booked] <st.on_xd>
  <st.xd>[?|,|] [no|no way|not a chance|can't, sorry|no I'm working|nope|afraid not|no can do|that's no good|that won't work|definitely not]
  <st.xd>[, the day you suggested,|, which you offered,|, as I said before,|, now that I look at my diary,| unfortunately| really] <st.bad>
  [you offered|you suggested|they gave me|the app shows|I know I said|you mentioned] <st.xd> but [that|it] <st.bad>
  [I'd love to do|I wish I could do|normally I'd say|I would have said] <st.xd> but [<st.am> <st.busy>|I can't|I've got <st.commitment>]
  [I'm not|we're not|I am not] [able to come|coming|going to make it|going to be around|able to make it|in town] <st.on_xd>
  <st.we> [won't|will not] be [here|home|around|back|free|in the country|available] <st.on_xd>
  [no|never|not on|I don't do|I can't do|I work] {-date:[Mondays|Tuesdays|Wednesdays|Thursdays|Fridays|Saturdays|Sundays|weekends]}
  {-date:[<weekday>|tomorrow]} [night|evening|morning|afternoon] <st.bad>
  <st.we> <st.cant> do {-date:[<weekday>|tomorrow]} [night|evening|morning|afternoon|after all|any more]
  <st.xd> is [my day off from all this|when I'm away|when I work|my busy day|a work day for me|already taken|fully booked for me|chaos|manic] [so no|so not then|, sorry|so that's out]
  [it's|that's] [my mum's birthday|the school play|our anniversary|the match|a funeral] <st.on_xd> so [I can't|we can't come|that won't work|not then]
  [I've just realised|I forgot|turns out|I just remembered|looks like] [I'm|we're] <st.busy> <st.on_xd>
  [my wife|my husband|one of us|my friend|the babysitter|half the group|my son] [can't do <st.xd>|isn't free <st.on_xd>|can't make <st.xd>|is away <st.on_xd>]
  [take|cross|strike|scratch] <st.xd> off [the list|]
  [rule|count|leave] <st.xd> out
  [can we|could you|let's|try to|best to] [avoid|skip|not do|stay off|keep clear of] <st.xd>
  [I'm going to struggle|I'd struggle|it'd be hard|it's going to be tough] to [make|do|manage] <st.xd>
  [it can't be|it mustn't be|it had better not be|it won't be|hopefully not] <st.on_xd>
  [I don't want to|I'd rather not|we'd prefer not to|I'm not prepared to] [come|travel|go|wait in|drive|eat out] <st.on_xd>
  [I have no|there's no|I've got no] [availability|time|childcare|car|way of getting there] <st.on_xd>
  <st.xd> [sounds nice|would have been good|is tempting] but [I can't|we're away|I'm working|it won't work]
  [stop|quit] [offering|suggesting] <st.xd>
  [my diary is|my calendar's|I'm] [full|packed|rammed|slammed|jammed|back to back] <st.on_xd>
  <st.xd> [has fallen through|is a washout|went out the window|isn't on any more|is not happening]
st.yes_date: |
  6* <st.offer> <st.d>[||?| instead| then]
  3* [||but] <st.d> <st.good>[|| though]
  2* <st.d><st.please>
  [is <st.d>|would <st.d> be] [possible|OK|available|free][?|]
  [can we come|could I come in|can you fit me in|I'm free|but I'm around|we can come|do you have space] <st.on_d>
  2* <st.offer> <st.d> at <st.t>[|| for <st.p>]
  0.6* {*date:any other day} <st.good>
st.date_first: |
  [<st.d> <st.good>|<st.offer> <st.d>|<st.d> please|<st.request> <st.on_d>|<st.am> free <st.on_d>]
st.beside_date: |
  3* <st.request> [<party.phrase>|at <st.t>|<party.phrase> at <st.t>|at <st.t> <party.phrase>|<name.phrase>]
  [<st.c> <st.good>|<st.p> at <st.t>|there are <st.us>|<st.p>|it's <full_name>]
st.rejected_date: |
  6* {*date:[any day|any day|any date|any night|any evening|anytime|whenever|any weekday]} [|||is fine|works] <st.except> <st.xd><st.please>
  2* <?date> [anything|anything|all good|every day|all week|most days] <st.except> <st.xd>
  2* {*date:any day} <st.except> <st.xd> [or|and] <st.xd>
  3* <st.beside_date>[,|] {*date:[any day|any night|any date]} <st.except> <st.xd>
  2* {*date:any day} <st.except> <st.xd>[,|] [at <st.t>|<party.phrase>|<st.c> <party.phrase>|<st.p>]
  4* <st.sorry> [||I said|it's|I meant|I asked for|we want|it should be] <st.d>[,|,|| and] not <st.xd>
  3* <st.sorry> [not|not|it's not|it isn't|I didn't say|I never said|I didn't ask for] <st.xd>[,|,|| -] [|||it's|I said|but|I want] <st.d>
  2* [you've got|you have|the confirmation says|your text says|you put|it's showing|you've booked|the email has] <st.xd> but [it's|it should be|I asked for|I said|we wanted|it's meant to be] <st.d>
  [I never said|who said|I didn't say|I did not ask for|why does it say|I never mentioned] <st.xd>
  [apart from|other than|except for|aside from|bar] <st.xd>[,|] [I'm free|I'm free all week|{*date:any day} is fine|we're {*date:flexible}|{*date:any day} works]
  [I'm free|we're around|I can do|I'm available] [all week|every day|most days|every evening] <st.except> <st.xd>
  [a|some|is there a|have you got a|pick a] [day|date|night] [other than|that isn't|besides|that's not|different from] <st.xd>
  2* not <st.xd>[,|] [<st.d> at <st.t>|<st.d> <party.phrase>|but <st.c> is fine|but <st.p> is right]
  2* <st.request> <st.on_d>[,|] not <st.xd>[,|] [at <st.t>|<party.phrase>]
  [since|as|seeing as|given that|because] [<st.xd> is full|you're closed <st.on_xd>|<st.xd> is out|I can't do <st.xd>|there's nothing <st.on_xd>][,|] <st.yes_date>
  [wrong day|that's the wrong date|no no][,|] <st.d> not <st.xd>
  <st.xd> at <st.xt> <st.bad>[|<st.then> <st.offer> <st.d> at <st.t>]
  <st.we> <st.cant> [do|make] [<st.xd> at <st.xt>|<st.xc> <st.on_xd>][|<st.then> <st.offer> <st.d> at <st.t>]
  <?start_date> [not|we can't arrive|I can't check in|I can't start] {-start_date:<st.day>}[|, {start_date:<st.day>}|, make it {start_date:<st.day>}]
  [we check out|I'm returning|we leave|I bring it back] {end_date:<st.day>}[,|] not {-end_date:<st.day>}
st.no_time: |
  8* <st.xt> [is|is|would be|will be|seems|feels|is just] [too|too|a bit|a bit too|far too|way too|a little|much too|rather|kind of|a tad] [early|late|late|early|soon|tight] [|||for <st.me>|for the kids|for dinner|for lunch]
  4* <st.xc> <st.bad>
  3* <st.we> <st.cant> [do|make|manage] <st.xc>
  2* <st.we> <st.cant> [come|make it|be there|get there|come in|get away] [at|at|for] <st.xt>
  2* <st.am> [<st.busy>|still at work|still driving|asleep|on the train|in a meeting|picking up the kids] at <st.xt>
  [I have|I've got|we've got] <st.commitment> at <st.xt> [||so that's out|so not then]
  3* not [at <st.xt>|<st.xc>][|| please| though]
  2* <st.rather_not> [<st.xc>|the <st.xc> slot|the <st.xc> one]
  {-time:[<hour>|<hour_digits>pm|<hour_digits>:30|noon]}'s [too early|too late|a bit late|a bit early|no good|pushing it]
  <st.xc> is [pushing it|cutting it fine|cutting it close|past their bedtime|a stretch|an ungodly hour|earlier than I'd like|later than we wanted|right in rush hour]
  <st.xc> [clashes|conflicts] with [the school run|my meeting|the show|work|my train|the game]
  [we'd never|I'll never|we won't|no way we'll] [make it|get there|be ready|be finished] [for|by|in time for] <st.xt>
  [don't|please don't|do not] [book it for|come at|put us at|deliver at|call at|send it at|make it] <st.xt>
  [not|I can't do|we can't make|avoid] <st.xt> or <st.xc>
  neither <st.xt> nor <st.xc> [works|is any good|suits us|]
  [both|] <st.xt> and <st.xc> are [too early|too late|no good|out|impossible]
  <st.xc>[?|,|] [no|too early|too late|no way|that's too late|that's so early|can't do it|no thanks|that's no good]
  at <st.xt> <st.am> [<st.busy>|still at work|still on the road]
  [you offered|they gave me|you suggested|the site only shows] <st.xc> [but that's|which is|and that's] [too late|too early|no good|impossible]
  [I don't want to|we don't want to|I'd rather not|I'd hate to] [eat|come|leave|start|travel|be there] [at|as late as|as early as] <st.xt>
  [definitely|preferably|ideally|just|please] not <st.xc>
  [I think|I reckon|I suspect|my wife says] <st.xt> [is|might be|may be] too [early|late]
  [it's|that's] too [early|late|busy|noisy|crowded] at <st.xt>
  [I don't think|I doubt] [we can make|I can do|we'll manage] <st.xc>
  <st.xc> [doesn't give us enough time|leaves me no time|would mean rushing|is when I pick up the kids|is when my shift starts, so no|is past my bedtime]
  [my wife|the kids|my friend|one of us] [can't do|can't make|won't manage|won't last till] <st.xc>
  [I won't|we won't] [be up|be awake|be home|have finished|have landed|be hungry] [at|by] <st.xt>
  [can we|could you|let's|try to] [avoid|skip|not do] <st.xc>
  [I'd struggle|it'd be hard|it's going to be tough] to [make|do|get there for] <st.xc>
  [who eats|who gets up|nobody wants dinner|I'm not coming] at <st.xt>
  <st.xt> [is|was] [too|way too|a bit] [early|late] [last time|I think|I'm afraid|really|for a weeknight|for my mum]
  [too early|too late|bit late|bit early] at <st.xt>
  <st.xc> [sounds nice|would have been good|is tempting] but [I can't|I'm working|it's too late|it's too early]
  [it can't be|it mustn't be|hopefully not] [at <st.xt>|<st.xc>]
st.yes_time: |
  6* <st.offer> <st.t>[||?| instead| then]
  3* [||but] <st.t> <st.good>[|| though]
  2* <st.t><st.please>
  [is <st.t>|would <st.t> be] [possible|OK|available|free][?|]
  [can we come|could I come in|can you fit me in|anything|do you have something|we could be there] [at|around|after] <st.t>
  [anything|have you got anything|is there something|can we go] [later|earlier][?|]
st.time_first: |
  [<st.c> <st.good>|<st.offer> <st.c>|<st.c> please|<st.request> at <st.t>]
st.beside_time: |
  3* <st.request> [<party.phrase>|<st.on_d>|<party.phrase> <st.on_d>|<st.on_d> <party.phrase>]
  2* [<st.d> <st.good>|<st.p> <st.on_d>|there are <st.us>|<st.d> please|<st.d> yes]
st.rejected_time: |
  5* {*time:[any time|anytime|any time|any slot|whenever]} [|||is fine|works] <st.except> <st.xt><st.please>
  2* <?time> anything <st.except> <st.xt>
  2* <st.beside_time>[,|] {*time:[any time|anytime]} <st.except> <st.xt>
  {*time:any time} <st.on_d> <st.except> <st.xt>
  3* <st.sorry> [||I said|it's|I meant|I asked for|it should be] <st.c>[,|] not <st.xt>
  2* [at|we're coming at|it's at|I booked it at] <st.t>[,|] not [|at] <st.xt>
  3* <st.sorry> [not|it's not|I didn't say|I never said] <st.xc>[,|,|| -] [|||it's|I said|but] <st.c>
  3* <?time> [<st.t>[,|] not <st.xt>|not <st.xt>[,| but] <st.t>|not <st.xt>|<st.xt> <st.bad>|I can't do <st.xt>]
  2* [you've got|the confirmation says|you put|you have us down at|the reminder said] <st.xc> but [it's|it should be|I asked for|I said|we wanted] <st.t>
  2* <st.no_time>[, but| but|,] [<st.d> <st.good>|<st.d> is right|it's still <st.p>]
  2* <st.request> <party.phrase> at <st.t>[,|] not <st.xt>[|, <st.d>]
  [since|as|if] <st.xc> is [taken|gone|full|booked|not available][,|] [I'll take|we'll have|let's go for] <st.t>
  [a|any other|some other|is there a] [time|slot] [other than|that isn't|besides] <st.xt>
  {-time:<hour>} in the evening <st.bad>
  the <st.xc> [train|bus|slot|appointment|showing|flight|sitting] is [too early|too late|no good][|, I'll take the <st.c>]
  [it starts|we start|it begins] at {start_time:<at_time>}[,|] not {-start_time:<at_time>}
  [we finish|it ends] at {end_time:<at_time>}[,|] not {-end_time:<at_time>}
st.rejected_party: |
  4* <st.sorry> [|it's|it's for|I said|there are|we need it for] <st.p>[,|] not <st.xn>
  3* <st.sorry> [not|it's not|it isn't for|I didn't say|I never said] <st.xp>[,|,| -|] [|just|only|it's|I said|we're] <st.n>
  3* [|a] table for <st.n>[,|] not [|for] <st.xn>[||, <st.d>| at <st.t>]
  2* [there are|there's|there'll be|it's] <st.us>[,|] not <st.xn>
  2* [we're not|we are not|we aren't|we won't be] <st.xn>[,|] [we're|we are|we'll be|only] <st.n>
  2* [there aren't|there won't be|it's not] {-party_size:<several> of us}[|, there are <st.n>|, only <st.n>|, more like <st.n>]
  3* <?party_size> [not <st.xn>, <st.n>|<st.n> not <st.xn>|no, not <st.xn>|<st.n>, not <st.xn>|definitely not <st.xn>]
  2* [you've got us down for|you have|the confirmation says|you put|it says|you booked] <st.xp> but [we're|it's|there are|it should be|I asked for] <st.n>
  2* a [table|booth|room|car] for <st.xn> [is too small|won't be enough|isn't big enough|is too big|is no good|won't do][|, there are <st.us>|, we're <st.n>|, we need one for <st.n>]
  <st.xp> is [wrong|too many|not right|incorrect|a mistake][|, it's <st.n>|, we're only <st.n>]
  [I didn't ask for|I don't need|we don't want|I never booked] a table for <st.xn>[|, I need one for <st.n>|, it's for <st.n>]
  [no|no,|sorry,|] not <st.xp>
  [<st.d>|<st.c>|<st.d> at <st.t>] is [right|correct|fine] but [it's <st.p> not <st.xn>|we're not <st.xn>, we're <st.n>|not <st.xp>]
  [why does it say|who said|where did you get] <st.xp>[?|,] [it's|we're|I said] <st.n>
  [it's|it'll be] {party_size:[just me|me and <companion>]}[,|] not <st.xp>
st.rejected_name: |
  4* <st.sorry> [it's|my name is|the name's|I'm|it's under|I said|] <st.name>[,|] not <st.xname>
  3* <st.sorry> [I'm not|my name isn't|my name is not|this isn't|the name's not|it's not under] <st.xname>[|, it's <st.name>|, I'm <st.name>| it's <st.name>]
  3* [|my surname is|last name|it's] <family_alone>[,|] not {-person_name:{-family_name}}
  2* [|my first name is|call me|it's] <given_alone>[,|] not {-person_name:{-given_name}}
  2* <?person_name> [no,|] not <st.xname>[|, <st.name>|, it's <st.name>]
  2* [don't|please don't|do not] [put it under|book it under|use the name] <st.xname>[|, use <st.name>|, put <st.name>|, put it under <st.name>]
  2* [you've got me as|you wrote|you've put|you spelled it|the booking says|you called me] <st.xname> but [it's|my name is|it should be|I'm] <st.name>
  <st.xname> [isn't my name|is the wrong name|is not me|is someone else][|, I'm <st.name>|, it's <st.name>]
  [anyone|any doctor|any stylist|anybody|someone] <st.except> [{-person_name:{-given_name}}|Dr {-person_name:{-family_name}}]
  [I don't want to see|not with|I'd rather not have|please not] [Dr|Dr.|Mr|Mrs] {-person_name:{-family_name}}[| again|, I'd like Dr <family_alone>]
  <?given_name> [{given_name}, not {-given_name}|not {-given_name}, {given_name}]
  <?family_name> [{family_name}, not {-family_name}|not {-family_name}, {family_name}]
st.rejected_place: |
  4* {*place:[anywhere|anywhere|any city|any branch|wherever|any location]} [||is fine] <st.except> <st.xl>[|||| or <st.xl>]
  3* <st.sorry> <st.xl> [<st.bad>|is too far|is too far away|is miles away|is too expensive|is out of my way|is hard to get to][|<st.then> <st.offer> <st.l>]
  2* <st.sorry> not [|in|the one in|near] <st.xl>[|, <st.l>|, the one in <st.l>| please]
  2* [|in|I said|it's in|the branch in|I'm in] <st.l>[,|] not <st.xl>
  2* <st.rather_not> <st.xl>[|<st.then> <st.offer> <st.l>]
  [I'm not in|I don't live in|we're no longer in|I can't get to|I'm nowhere near|I won't be in] <st.xl>[|, I'm in <st.l>| any more]
  [somewhere|a hotel|a branch|a clinic|a restaurant] [other than|that's not in|away from|not in|nowhere near] <st.xl>
  2* <st.request> [<party.phrase>|<st.on_d>][,|] [{*place:anywhere} <st.except>|but not in|just not in] <st.xl>
  neither <st.xl> nor <st.xl>[|, <st.l>| suits me]
  [we've already been to|I'm sick of|I've had enough of|I hate|we've done] <st.xl>[, somewhere else please|, <st.offer> <st.l>]
  2* [to|I'm going to|a ticket to|we're flying to] {destination:<place>}[,|] not [|to] {-destination:<place>}
  2* [from|I'm leaving from|pick me up from|departing] {origin:<place>}[,|] not [|from] {-origin:<place>}
  [I don't want to go to|I'm not going to|not to|don't take me to] {-destination:<place>}[|, I'm going to {destination:<place>}|, to {destination:<place>}]
  [I can't leave from|not from|I don't want to fly out of|I'm not starting from] {-origin:<place>}[|, from {origin:<place>}|, try {origin:<place>}]
  [a flight|a train|a ticket] to {destination:<place>} [<st.on_d>|] [but not from|from {*origin:anywhere} but] {-origin:<place>}
  from {origin:<place>} to {*destination:anywhere} <st.except> {-destination:<place>}
  <?destination> [not|{*destination:anywhere} <st.except>] {-destination:<place>}
  <?origin> not {-origin:<place>}[|, {origin:<place>}]
st.rejected_other: |
  3* <st.sorry> {-money} is [too much|too expensive|too dear|too steep|over my budget|more than I can afford|way too high|not enough|too pricey|a rip-off][|<st.then> <st.offer> {money}]
  2* [I can't afford|I'm not paying|I won't pay|don't send|I didn't say|I can't stretch to] {-money}[|, <st.offer> {money}]
  2* [send|transfer|I said|it's|it should be|pay] {money}[,|] not {-money}
  not {-money}[,| but] {money}
  2* {-duration} [is too long|is too short|isn't enough|won't be long enough|is more than we need|is not enough time][|<st.then> <st.offer> {duration}]
  2* [for|we're staying|I need it for|I said] {duration}[,|] not {-duration}
  [I can't stay|we don't need|I can't wait|not for|I don't have] {-duration}[|, just {duration}|, only {duration}]
  [don't call|don't use|do not text|you can't reach me on|stop ringing] {-phone}[|, use {phone}|, call {phone}|, my number is {phone}]
  [my number is|it's] {phone}[,|] not {-phone}
  {-phone} [is wrong|isn't my number|doesn't work any more|is disconnected][|, try {phone}]
  [don't send it to|don't use|not|I can't get into|I no longer use] {-email}[|, use {email}|, send it to {email}]
  [my email is|it's|send it to] {email}[,|] not {-email}
  2* [I ordered|I wanted|I said|I need|I asked for] {number}[,|] not {-number}
  <?number> [not {-number}, {number}|{-number} is too many|{-number} isn't enough, make it {number}|{-number} is too many, just {number}]

unrejected.turn: |
  5* <st.unrejected_date>
  4* <st.unrejected_time>
  3* <st.unrejected_rest>
  4* <st.other_negation>[,|.|, just| -|] [<st.booking_details>|<st.request> <st.booking_details>]
  4* [<st.request>|] <st.booking_details>[,|, but|.| and|] <st.other_negation>
  5* <st.identified>
st.booking_details: |
  [<party.phrase>|<st.on_d>|at <st.t>|<when.phrase>|<party.phrase> <when.phrase>|<st.on_d> <party.phrase>|<party.phrase> at <st.t>]
st.other_negation: |
  [not|nothing|nowhere|just not] [by the door|near the kitchen|outside|too loud|next to the toilets|at the bar|upstairs|too fancy]
  [no|we have no|there are no] [allergies|kids|special requests|dietary requirements|luggage|pets]
  [we don't|I don't|we won't] need [a high chair|parking|a menu|breakfast|a reminder|anything special|a receipt]
  [I can't|we can't|my mum can't] [eat gluten|do stairs|use the app|get the website to work|log in|have dairy|walk far]
  [I haven't|we've never|I have not] [been before|booked with you|eaten there|used you before|had an account]
  [it's not|it isn't] [urgent|a special occasion|a big deal|for me|a birthday]
  [no rush|no worries|no problem|never mind|don't worry|not to worry|no hurry|nothing else|can't wait|don't forget]
  [the website|your app|the link|the phone line] [doesn't work|is no good|won't load|isn't working]
  [the terrace|outside|the bar|a booth|upstairs] [is no good|won't work|is too cold|is too noisy|is out]
  [if it's not too much trouble|if you don't mind|if that's not a problem|if you're not too busy|unless you're full|if it's not too late to book]
  [I don't want to|I'd rather not|we can't] [queue|sit outside|pay a deposit|wait long|share a table]
st.so_fine: |
  [isn't|is not|wouldn't be|won't be|shouldn't be|is never] [a problem|an issue|bad|too bad|a bad idea|any trouble|a bad shout]
  [is no problem|is no trouble|is not bad at all|no problem|couldn't be better|can't hurt|doesn't clash with anything|is no bother]
st.ask_negative: |
  [don't you have anything|haven't you got anything|is there nothing|is there really nothing|you don't have anything|I don't suppose you have anything|you wouldn't have a table|isn't there space|you couldn't fit us in|can't you squeeze me in|you haven't got a slot|are there no tables|I don't know if you have anything|not sure if there's room]
st.why_not: |
  [why not|why don't we say|why don't we do|can't we do|couldn't we do|can't you do|I don't mind|I wouldn't mind|I wouldn't say no to|I have no problem with|nothing wrong with|I've no objection to|I'm not against|can't go wrong with|I don't see why not,|no reason we can't do]
st.unrejected_date: |
  3* <st.why_not> <st.d>[||?| at <st.t>]
  3* <st.ask_negative> <st.on_d>[|?| at <st.t>| <party.phrase>]
  3* <st.d> <st.so_fine>
  3* [no|no no|nope|nah|no sorry|no thanks|not quite|not really][,|,|.] [|it's|make it|I said|I want|I'd prefer] <st.d><st.please>
  <?date> no [it's|I said|make it|I meant] <st.d>
  2* [is <st.d> not|isn't <st.d>] [available|free|possible|an option|open][?|]
  2* [I'm not|we're not|I am not] [busy|working|away|doing anything|at work] <st.on_d>[|| so that works| so let's do that]
  [I have|I've got|we've got] [nothing on|no plans|nothing planned|no meetings|the day off] <st.on_d>
  2* [I'm|we're] [free|off|off work|around|available|home|in town|back] <st.on_d>
  2* [I can't do any day but|I can only do|it can't be any day except|nothing works but|no day works except|it has to be|I can only make|nothing but] <st.d>
  <st.d> [if it's not too late|if that's not too soon|unless you're closed|if you're not full|if it isn't too short notice|or not at all|and no other day]
  <st.d> is the only day [I can do|I'm not working|that isn't busy|that works|we're not away]
  [are you|you're not|aren't you] [closed|open|busy|fully booked|full] <st.on_d>[?| are you?|]
  [is <st.d>|would <st.d> be] [too soon|too short notice|a problem|too late to book][?|]
  [I can't wait for|we can't wait until|don't forget we're coming|don't forget it's] <st.d>
  [that's no good|that doesn't work|I can't do that|not that day|I can't make it then|that's too soon|I'm busy then]<st.then> <st.offer> <st.d>
  [I'm not sure but|I don't know, maybe|dunno, probably|not certain, I think|no idea, try] <st.d>
  [didn't I say|wasn't it|haven't I booked|isn't it] <st.d>[?|]
  if not[,|] [then|] <st.d> [|<st.good>]
st.unrejected_time: |
  3* <st.why_not> <st.c>[||?| <st.on_d>]
  3* <st.ask_negative> [at|around] <st.t>[|?| <st.on_d>| <party.phrase>]
  2* <st.c> <st.so_fine>
  3* <st.t> [isn't|is not|won't be|wouldn't be] too [late|early] [|for us|at all|for me]
  3* [no|no no|nope|nah|no sorry|not quite][,|,|.] [|it's|make it|I said|at] <st.c><st.please>
  2* <?time> [no,|why not|no I said|nah make it|I don't know,|not sure, maybe] <st.t>
  2* [is <st.c> not|isn't <st.c>] [available|free|possible|an option][?|]
  2* [<st.c>|at <st.t>] [if it's not too late|if that's not too early|unless that's too late|if it isn't taken|if you're not closed by then|and don't be late]
  2* [is|would you say] <st.t> too [late|early] [|to book|for a table|for you|for the kitchen][?|]
  2* [that's too early|that's too late|too late|too early|that's no good|I can't do that|not then]<st.then> <st.offer> <st.t>
  [I can only do|nothing works except|it can't be anything but|the only time I'm not busy is] <st.c>
  [I'm not|we're not] [busy|working|doing anything] at <st.t>
  [we won't be late|don't worry|no problem][,|] [we'll be there at|see you at] <st.t>
  [I don't want to miss|I can't miss|I mustn't be late for] [the|my] <st.c> [train|appointment|slot|flight]
st.unrejected_rest: |
  3* [no|nope|no no|no sorry][,|,|] [<st.p>|there are <st.us>|just <st.p>|a table for <st.n>|it's for <st.n>]
  2* <?party_size> [no,|no just|not many, just|not sure, probably|I don't know, say|not a lot, only] <st.n>
  2* <st.ask_negative> for [<st.p>|<st.n>][?|]
  <st.p> [isn't too many, is it?|won't be a problem will it|if that's not too many|, no kids|, no more no less|, not counting the baby]
  [is <st.p>|would <st.p> be] [too many|a problem][?|]
  [can't you|couldn't you|can you not] [fit|seat|take|squeeze in] <st.p>[?|]
  [nobody else|no one else|no kids][,|] {party_size:[just me|me and <companion>|the two of us]}
  2* [no|nope|no no|no that's wrong][,|,|] [it's|my name is|the name is|under|this is] <st.name>
  [isn't it|is it not|is there nothing|can't you find it|don't you have anything] under <st.name>[?|]
  [I haven't given my name|you don't have my name|I'm not a member|I didn't say][,|] [it's|I'm] <st.name>
  2* <st.why_not> <st.l>
  [I've never been to|I haven't seen|we've not tried] <st.l> [so let's go there|so that sounds great|, book it]
  [not far from|no further than|not too far from|nowhere but] <st.l>
  <st.l> [isn't far|is not too far|<st.so_fine>]
  [aren't there any|are there no|isn't there one of your] [trains|flights|buses] <route.phrase>[?|]
  {money} [isn't too much|isn't bad|is no problem|is not a lot|won't break the bank]
  {duration} [isn't too long|is no problem|shouldn't be an issue]
  [no|nope][,|] [it's|my number is|use|call] {phone}
  [I didn't get|I never received|I haven't had] [the email|a confirmation|anything][, send it to|, my email is| at] {email}
st.the_booking: |
  3* [my|our|the] [<st.c>|{date:<weekday>}] <st.booking>
  4* [my|our|the] <st.booking> [<st.on_d>|at <st.t>|for <st.d>|<when.phrase>|for <st.p> <st.on_d>|<name.phrase>|<st.on_d> <name.phrase>]
  {date:[<weekday>|tomorrow|tonight|today]}'s <st.booking>
st.identified: |
  5* <st.can_you> [cancel|cancel|cancel|delete|remove|call off|scrap] <st.the_booking><st.please>
  2* [I can't find|I can't see|I don't see|I never got a confirmation for|I haven't heard about|I didn't get an email about|there's no sign of] <st.the_booking>
  2* [I don't need|we no longer need|I won't be needing|we don't want|I can't make|we can't keep] <st.the_booking>[, please cancel it|, cancel it| so I'd like to cancel]
  [don't|please don't|do not] [cancel|change|move|touch|give away|forget] <st.the_booking>
  [I don't want to|no need to|I didn't mean to] [cancel|change|move] <st.the_booking>
  <st.the_booking> [isn't showing|hasn't been confirmed|isn't in the app|has disappeared|didn't go through|needs cancelling]
  2* [I have|we've got|I made|I've got] a [booking|reservation|table] <st.booking_details> [and I need to cancel|but I have to cancel it|and want to confirm it|but no confirmation came|, is it still on?]
  [we're running late for|I'm checking on|just confirming|I'm calling about|we might be late for] <st.the_booking>
  [I can't remember if|I'm not sure whether|I don't know if] [I booked|we reserved] <st.booking_details>
