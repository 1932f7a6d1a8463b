# Turns that change a value, and turns that correct themselves.
# The short st. rules for single values are explained in rejections.yaml.

st.change: |
  5* change
  2* switch
  2* [update|amend|alter|correct|modify|swap|move]
st.move: |
  6* [move|change]
  3* [switch|reschedule|shift]
  2* [push|bump|rebook|rearrange|amend|swap|put back|bring forward|postpone|update]
st.it: |
  3* [it|it|that|us|things]
  4* [my|our|the] <st.booking>
  0.7* the <st.booking> <name.phrase>
st.instead_of: |
  [instead of|instead of|instead of|instead of|rather than|rather than|in place of|as opposed to]
st.now: |
  [can you make it|can we make it|please change it to|I'd like to change to|now I need|I now want|could we switch to|it needs to be|let's change that to|make that|now it's|I'd like to make it|can it be|could you do|we'd now prefer]
st.oops: |
  5* [,|,||...| -] [sorry|no|I mean|no wait|actually|wait|no sorry|oops|sorry I mean|sorry I meant][,|]
  3* [,||...|.] [actually make that|make that|no make it|actually no|or rather|scratch that|correction|hang on|wait no|actually let's say|my mistake|I meant][,||]
  2* [ uh| um| er| erm|] [no|sorry|I mean|no no|no hang on|sorry no|wait I mean|actually]
  [,|] [I beg your pardon|my bad|strike that|tell a lie|what am I saying|no that's wrong|hold on|whoops|on second thought|sorry typo|no better make it],
st.reason: |
  8* []
  2* [something's come up|change of plan|sorry to be a pain|hi|plans have changed|sorry to mess you about|hello there|my train's delayed|quick one|work got in the way|apologies][,|.|]
st.booked: |
  [I booked|we booked|I'm booked|we're booked in|I have a <st.booking>|we've got a <st.booking>|I made a reservation|my <st.booking> is|I'm down|it's currently|I originally booked|you have us down|it was]
st.but: |
  [ but|, but|,|.| and|]

changed.turn: |
  16* <st.reason> <st.changed_time>
  16* <st.reason> <st.changed_date>
  12* <st.reason> <st.changed_party>
  6* <st.reason> <st.changed_two>
  9* <st.changed_rest>
  8* <st.reason> <st.only_new>
  7* <st.changed_reply>
  24* <st.corrected>
st.changed_time: |
  6* <st.can_you> <st.move> <st.it> from <st.wt> to <st.c><st.please>
  4* <st.can_you> [move|push|reschedule|shift|change] <st.it> from <st.wt> to <st.t><st.please>
  2* <st.can_you> <st.change> the time [||of my <st.booking>] from <st.wt> to <st.t>
  6* <st.can_you> <st.move> [my|our|the] <st.wc> [<st.booking>|<st.booking>|] to <st.t><st.please>
  3* <st.can_you> <st.move> [my|our|the] <st.booking> at <st.wt> to <st.t>
  2* <st.can_you> <st.move> <st.it> to <st.c> from <st.wt>
  2* <st.can_you> [push|put|move|knock|set] <st.it> back from <st.wt> [to|to|until|till] <st.t>
  2* <st.can_you> [bring|move|pull] [<st.it>|the <st.wc>] [forward|up|earlier] to <st.t>
  <st.can_you> [bring|move] <st.it> forward from <st.wt> to <st.t>
  4* [|<st.offer>] <st.c> <st.instead_of> <st.wt><st.please>
  3* [can we come|we'll arrive|could I come in|pick me up|we'd like to eat|can you deliver] at <st.t> <st.instead_of> [|at] <st.wt>
  2* <st.instead_of> <st.wc>[,|] [<st.offer>|can we come at] <st.t>
  5* <st.booked> [at <st.wt>|for <st.wc>]<st.but> [<st.now>|can we come at|could you move it to|can we push it to] <st.t>[|| instead|?]
  2* [I said|I told you|we agreed|I know I asked for] <st.wc> [|earlier]<st.but> <st.now> <st.t>
  [it was|was|it used to be|originally] <st.wc>[,| but] [now|it's now|now it's] <st.t>
  3* <st.can_you> <st.move> [my {date:<weekday>} <st.booking>|{date:[<weekday>|tomorrow|tonight]}'s <st.booking>|the table for <st.n>|our <st.booking> <st.on_d>] from <st.wt> to <st.t>
  3* <st.booked> [<st.on_d>|for <st.p>|for <st.p> <st.on_d>] at <st.wt><st.but> [<st.now> <st.c>|can we move it to <st.t>|could we come at <st.t> instead]
  <st.can_you> <st.move> [my|our] <st.wc> [<st.booking>|] <st.on_d> to <st.t>
  <st.can_you> [swap|exchange|trade|switch] [my|the] <st.wc> [slot|train|appointment|] for [the|] <st.c>
  [our|my|the] <st.wc> <st.booking>[,| -|:] [can it be|could it go to|any chance of|can we make it|needs to move to] <st.t>
  <st.can_you> make [my|our|the] <st.wc> <st.booking> <st.c> [|instead]
  [time change|new time|reschedule|change][:|,|] <st.wc> to <st.c>
  [we're running late|we're stuck in traffic|the meeting overran][,| so] [it'll be|more like|make it|expect us at] <st.t> <st.instead_of> <st.wt>
  [is <st.c>|would <st.c> be] [possible|OK|free] <st.instead_of> [|our|the] <st.wt>[?|]
  [the meeting|my flight|the show|dinner|it] [has moved|got moved|has been pushed|was changed] from <st.wt> to <st.t>
  [is there a|have you got a|can I get a] <st.c> [slot|table] <st.instead_of> [my|the] <st.wc> [one|]
  <st.can_you> [delay|postpone|hold] [my|our|the] <st.wc> <st.booking> [until|till|to] <st.t>
  [cancel|scrap|drop] the <st.wc> and [book|make it|give us|put us in at|rebook for] <st.t> instead
  [I'd like|I need|can I get] [my|our|the] <st.wc> <st.booking> [moved|changed|pushed back|brought forward|switched] to <st.t>
  [could|can] [my|our|the] <st.wc> [<st.booking>|] be [moved|changed|pushed|rescheduled] to <st.t>[?|]
  [would you mind|how about|thinking of|any chance of] [moving|changing|pushing|shifting] [<st.it> from <st.wt>|the <st.wc>|our <st.wc>] to <st.t>
  [we're due|we're expected|I'm meant to be there|we're supposed to come] at <st.wt> but [it'll be more like|we'll be there at|can we say|it's looking like] <st.t>
  [rather than|instead of] [coming|arriving|eating|starting] at <st.wt>[,|] [we'll come|can we come|let's do it] at <st.t>
  [hi|hello|yeah hi] [it's|this is] <name> [I've got|we have] a <st.booking> at <st.wt> [and I wondered if we could do|and I was hoping to make it|can we do] <st.t> [instead|]
st.changed_date: |
  8* <st.can_you> <st.move> <st.it> from <st.wd> to <st.d><st.please>
  2* <st.can_you> <st.change> the [date|day] [||of my <st.booking>] from <st.wd> to <st.d>
  4* <st.can_you> <st.move> [my|our|the] {~date:<weekday>} [||night] <st.booking> to <st.d><st.please>
  3* <st.can_you> <st.move> {~date:[<weekday>|tomorrow|tonight|today|next <weekday>]}'s <st.booking> to <st.d>
  4* <st.can_you> <st.move> [my|our|the] <st.booking> [<st.on_wd>|for <st.wd>] to <st.d>
  2* <st.can_you> <st.move> <st.it> to <st.d> from <st.wd>
  <st.can_you> [change|switch|move] <st.wd> to <st.d>
  <st.can_you> [push|put|move] <st.it> [back|out|on] from <st.wd> [to|until] <st.d>
  <st.can_you> [bring|move|pull] <st.it> [forward|up] from <st.wd> to <st.d>
  4* [|<st.offer>] <st.d> <st.instead_of> <st.wd><st.please>
  3* [can we come|we'll be coming|could I come in|can you deliver|I'd like to travel|could you see me] <st.on_d> <st.instead_of> <st.on_wd>
  2* <st.instead_of> <st.wd>[,|] [<st.offer> <st.d>|can we come <st.on_d>]
  5* <st.booked> [for <st.wd>|<st.on_wd>]<st.but> [<st.now>|could you move it to|can we reschedule for|I need to rebook for] <st.d>[|| instead|?]
  2* [I said|I told you|we agreed on|I know I asked for] <st.wd> [|earlier]<st.but> <st.now> <st.d>
  [it was|was|it was going to be|originally|it was supposed to be] <st.wd>[,| but] [now|it's now|now it's|it's moved to] <st.d>
  3* <st.can_you> <st.move> [my <st.c> <st.booking>|the table for <st.n>|our booking for <st.p>] from <st.wd> to <st.d>
  2* <st.can_you> <st.move> <st.it> from <st.wd> to <st.d>[,|] [same time|still at <st.t>|still <st.p>|same number of people|at <st.t>|keeping <st.c>]
  2* <st.booked> for <st.p> <st.on_wd><st.but> <st.now> <st.d>
  <st.can_you> [swap|exchange|trade|switch] <st.wd> for <st.d>
  [our|my|the] <st.booking> <st.on_wd>[,| -] [can it be|could it go to|any chance of|needs to move to|has to become] <st.d>
  [the party|the wedding|my trip|the meeting|it] [has moved|got moved|has been postponed|was brought forward|has changed] from <st.wd> to <st.d>
  <st.can_you> [postpone|delay|put off|defer] {~date:[<weekday>|tomorrow|today]}'s <st.booking> [until|till|to] <st.d>
  [we were|I was] [coming|due in|meant to come|supposed to be there] <st.on_wd> but [now it'll be|we'll now come|I'd like to switch to] <st.d>
  [cancel|scrap|drop] <st.wd> and [book|make it|rebook for|put us in for] <st.d> instead
  [same time|same table|same again] but <st.d> <st.instead_of> <st.wd>
  [date change|new date|reschedule][:|,|] <st.wd> to <st.d>
  [I'd like|I need|can I get] [my|our|the] {~date:<weekday>} <st.booking> [moved|changed|pushed back|brought forward|switched] to <st.d>
  [could|can] [my|our|the] <st.booking> <st.on_wd> be [moved|changed|transferred|rescheduled] to <st.d>[?|]
  [would you mind|how about|thinking of|any chance of] [moving|changing|switching|rescheduling] <st.it> from <st.wd> to <st.d>
  [rather than|instead of] [coming|travelling|going|delivering] <st.on_wd>[,|] [we'll come|can we do it|let's go] <st.on_d>
  [hi|hello|yeah hi] [it's|this is] <name> [I've got|we have] a <st.booking> <st.on_wd> [and I wondered if we could do|and I was hoping to make it|can we do] <st.d> [instead|]
  [I booked|I picked|I clicked] <st.wd> by [mistake|accident][,|] [it should be|I meant|please change it to] <st.d>
st.changed_party: |
  5* <st.can_you> [change|update|increase|reduce|amend|take|bump|drop|cut] <st.it> from <st.wn> [to|to|up to|down to] [<st.p>|<st.p>|<st.p> please]
  2* <st.can_you> change <st.it> from <st.wp> to <st.n>
  3* <st.can_you> [change|increase|reduce|update|lower|raise] the [party size|number of people|numbers|headcount|number of guests|guest count|party] from <st.wn> to <st.n>
  3* <st.can_you> [change|increase|reduce|extend] [my|our|the] table for <st.wn> to [<st.n>|<st.p>|a table for <st.n>|one for <st.n>]
  3* [we're|we'll be|we are now|it's now|there'll be|make it|it's going to be] [<st.p>|<st.n>|<st.us>] <st.instead_of> <st.wn>
  2* <st.p> <st.instead_of> <st.wn><st.please>
  [a table|can we have a table|book it] for <st.n> <st.instead_of> <st.wn>
  2* <st.instead_of> <st.wp>[,|] [we'll be|there will be|it's|make it] <st.n>
  5* [I booked|we reserved|I booked a table|the table was|we have a table|I originally booked|the reservation is] for [<st.wn>|<st.wp>]<st.but> [now we're|we're now|there'll be|now there are|it's gone up to|we're down to|now it's only|we're actually] [<st.n>|<st.us>|<st.p>]
  2* [we were|we were going to be|there were|it was] [<st.wp>|{~party_size:<several> of us}|<st.wn>][,| but] [now we're|now there are|we're now|now just] [<st.n>|<st.p>]
  2* [we're|we are|our group is|the party is] [now|] [<st.n>|<st.p>][,|] [up|down] from <st.wn>
  2* [we've gone|our party has grown|numbers have dropped|the group's gone up|we're down|we've shrunk] from <st.wn> to <st.n>
  3* [my booking|our table|the reservation] [<st.on_d>|at <st.t>|<when.phrase>] [is|was] for <st.wn>[,| but] [<st.now>|we're now] <st.n>
  2* <st.can_you> change [{date:[<weekday>|tomorrow|tonight]}'s booking|my <st.c> table|our table <st.on_d>] from <st.wn> to <st.p>
  [I said|I told you] <st.wp> but [it's now|there will be|we're going to be|make it] <st.n>
  [someone's ill|a friend cancelled|my sister's coming too|more people are coming] so [it's|we're|make it] <st.n> <st.instead_of> <st.wn>
  only <st.us> [now|can come|can make it] <st.instead_of> [the|the original|] <st.wn>
  it was [going to be|meant to be] {~party_size:<described_people>} but now [it's|there are] <st.p>
  <st.can_you> make [the|our] table for <st.wn> [a table for|one for|into one for] <st.n>
  [our|the|my] [booking|table|reservation] for <st.wn> [is now|has become|needs to be|should now be] [for|] <st.n>
  [can|could] [our|the] [party|table|group] of <st.wn> [become|go up to|go down to|be changed to] <st.n>[?|]
  [make it|it's|we're] <st.p> now[,|] [it was|we were|originally] <st.wn>
  [originally|initially|at first] <st.wp>[,| but] [now|we're now|it's now] <st.n>
  [hi|hello] [it's|this is] <name> we booked for <st.wn> [<st.on_d>|] [but there's going to be|but we're now|can you make it] <st.n>
st.changed_two: |
  4* <st.can_you> <st.move> <st.it> from <st.wd> at <st.wt> to <st.d> at <st.t>
  2* <st.can_you> <st.move> <st.it> from <st.wc> <st.on_wd> to <st.c> <st.on_d>
  2* <st.can_you> <st.move> [my|our] [{~date:<weekday>} <st.wc>|<st.wc> {~date:<weekday>}] <st.booking> to <st.d> at <st.t>
  2* <st.d> at <st.t> <st.instead_of> <st.wd> at <st.wt>
  3* <st.booked> <st.on_wd> at <st.wt><st.but> <st.now> <st.d> at <st.t>
  2* <st.can_you> change <st.it> from <st.wp> at <st.wt> to <st.p> at <st.t>
  <st.can_you> change the [day|date] from <st.wd> to <st.d> and the time from <st.wt> to <st.t>
  <st.p> <st.instead_of> <st.wn>[,| and|, and] [<st.c> <st.instead_of> <st.wt>|<st.d> <st.instead_of> <st.wd>]
  2* <st.changed_time>[ and|, and|, also] [make it <st.p>|we'll be <st.n> now|make it for <st.n>|there are <st.us> now]
  2* <st.changed_date>[ and|, and|, also] [make it <st.p>|make it <st.c>|we'll be <st.n> now|change the time to <st.t>]
  2* <st.no_date>[, so|,|.] <st.can_you> <st.move> <st.it> to <st.d>
  <st.no_time>[, so|,|.] <st.can_you> <st.move> <st.it> to <st.t>
st.changed_rest: |
  3* <st.can_you> <st.change> the name [||on the booking] from <st.wname> to <st.name>
  2* [put it|book it|can it go] under <st.name> <st.instead_of> <st.wname>
  2* [it's|it was|the booking is] under <st.wname><st.but> [please change it to|put it under|it should now be|transfer it to] <st.name>
  my [surname|last name|name] [was|used to be] {~person_name:{~family_name}}[,| but] [it's now|now it's] <family_alone>
  <st.name> [is coming|will be going|will attend] <st.instead_of> <st.wname>
  2* <st.can_you> <st.move> <st.it> from [<st.wl> to <st.l>|the <st.wl> branch to <st.l>]
  2* [|<st.offer>|look in|search in] <st.l> <st.instead_of> <st.wl>
  [I've moved|we've relocated|I moved house] from <st.wl> to <st.l>
  2* <st.can_you> <st.change> [my|the] [destination|drop-off|arrival city] from {~destination:<place>} to {destination:<place>}
  2* <st.can_you> <st.change> [my|the] [pickup|departure city|starting point|departure airport] from {~origin:<place>} to {origin:<place>}
  2* [I want to go|take me|I'm flying|a ticket|from {origin:<place>}] to {destination:<place>} <st.instead_of> [|to] {~destination:<place>}
  2* [I'll leave|can I fly|pick me up|I'm travelling] from {origin:<place>} <st.instead_of> [|from] {~origin:<place>}
  2* <st.can_you> <st.move> my [train|flight|ticket|taxi] <route.phrase> from [<st.wd> to <st.d>|<st.wc> to <st.c>]
  3* <st.can_you> [change|raise|lower|increase|reduce] [the amount|the payment|my limit|the transfer|my budget|the standing order] from {~money} to {money}
  2* [send|transfer|pay|make it] {money} <st.instead_of> {~money}
  2* <st.can_you> [extend|shorten|change|cut] [my stay|the rental|the session|it] from {~duration} to {duration}
  [we'll stay|I need it for|make it] {duration} <st.instead_of> {~duration}
  [I booked|we reserved] {~duration}<st.but> <st.now> {duration}
  2* <st.can_you> <st.change> [the quantity|my order|the number] from {~number} to {number}
  [I ordered|I asked for] {~number}<st.but> <st.now> {number}
  <st.can_you> <st.change> my [number|phone number|mobile] from {~phone} to {phone}
  my [old number was|number used to be] {~phone}[,| and] [the new one is|now it's] {phone}
  <st.can_you> <st.change> my email from {~email} to {email}
  [use|send it to] {email} <st.instead_of> {~email}
  2* <st.can_you> <st.move> [check-in|my arrival|the start date|the pickup date] from {~start_date:<st.day>} to {start_date:<st.day>}
  2* <st.can_you> <st.move> [check-out|my return|the end date|the drop-off date] from {~end_date:<st.day>} to {end_date:<st.day>}
  [we'll check out|I'll return it|we're staying until] {end_date:<st.day>} <st.instead_of> {~end_date:<st.day>}
  [we'll check in|we arrive|starting] {start_date:<st.day>} <st.instead_of> {~start_date:<st.day>}
  [start|begin|can we start] at {start_time:<at_time>} <st.instead_of> {~start_time:<at_time>}
  [finish|end|can we finish] at {end_time:<at_time>} <st.instead_of> {~end_time:<at_time>}
st.only_new: |
  4* <st.can_you> <st.move> <st.it> to [<st.c>|<st.d>|<st.d> at <st.t>|<st.c> <st.on_d>]<st.please>
  2* <st.can_you> [move|push|reschedule|put] <st.it> [|back|forward] to <st.t>
  3* <st.can_you> <st.move> [my {date:<weekday>} <st.booking>|{date:[<weekday>|tomorrow|tonight]}'s <st.booking>|our <st.booking> <st.on_d>] to [<st.c>|<st.c>|<st.t>]
  2* <st.can_you> change [my {date:<weekday>} booking|my <st.c> table|our table <when.phrase>] to <st.p>
  2* <st.can_you> <st.move> [my <st.c> <st.booking>|our table for <st.n>] to <st.d>
  <st.can_you> move [our table for <st.n>|the booking for <st.p>] to <st.c>
  2* [actually|sorry|on second thoughts|wait|oh|scratch that][,|] [make it|make that|let's do|I meant] [<st.c>|<st.d>|<st.p>]
  2* [|<st.offer>] [<st.c>|<st.d>|<st.p>] instead
  2* [we're now|we're down to|we're up to|it's gone up to|numbers are now|we've grown to] [<st.n>|<st.p>]
  2* [I need to|I'd like to|can I] [change|amend|reschedule|move|modify] <st.the_booking>
  [keep|leave] [<st.d>|<st.p>] but [make it|change the time to|move it to] <st.c>
  [keep|leave] [it at <st.t>|the <st.c>] but [make it|change it to] [<st.d>|<st.p>]
  <st.can_you> change the name to <st.name>
st.changed_reply: |
  2* <?time> [<st.t> <st.instead_of> <st.wt>|change <st.wt> to <st.t>|it was <st.wt>, <st.now> <st.t>]
  2* <?party_size> [<st.n> <st.instead_of> <st.wn>|change <st.wn> to <st.n>|it was <st.wn>, now <st.n>|<st.n> now, [up|down] from <st.wn>]
  <?date> [<st.d> <st.instead_of> <st.wd>|it was <st.wd>, <st.now> <st.d>]
  4* <?time> [||um|at|about] <st.wt><st.oops> <st.t><st.please>
  4* <?party_size> [||um|we're|for|just] <st.wn><st.oops> [<st.n>|<st.n>|<st.p>][|||, I forgot my brother| including me]
  3* <?date> [||um] <st.wd><st.oops> <st.d><st.please>
  <?person_name> <st.wname><st.oops> <st.name>
  <?number> {~number}<st.oops> {number}
  0.5* <?destination> {~destination:<place>}<st.oops> {destination:<place>}
  0.5* <?origin> {~origin:<place>}<st.oops> {origin:<place>}
st.fix_time: |
  [at <st.wt>|at <st.wt>|for <st.wc>|around <st.wt>]<st.oops> [||at] <st.t>
st.fix_date: |
  [<st.on_wd>|for <st.wd>]<st.oops> [<st.d>|<st.d>|<st.on_d>]
st.fix_party: |
  for [<st.wn>|<st.wp>]<st.oops> [|||for] [<st.n>|<st.p>]
st.corrected: |
  4* [<st.request>|] <st.fix_time><st.please>
  4* [<st.request>|] <st.fix_date><st.please>
  4* [a table|table|book a table|I'd like a table|a reservation] <st.fix_party><st.please>
  3* <st.request> [<party.phrase>|<st.on_d>|<party.phrase> <st.on_d>] <st.fix_time>
  2* <st.request> <st.fix_time>[,|] [for <st.p>|<st.on_d>|<name.phrase>]
  3* <st.request> [<party.phrase>|] <st.fix_date>[,|] [at <st.t>|at <st.t>|for <st.p>]
  3* [a table|table|can I book|I need a table] <st.fix_party>[,|] [<when.phrase>|<st.on_d>|at <st.t>]
  <st.request> <when.phrase> <st.fix_party>
  <st.request> <st.fix_date> <st.fix_time>
  2* [there are|there'll be|we're|it's] [{~party_size:<several> of us}|<st.wp>]<st.oops> <st.n>
  2* [<st.wc><st.oops> <st.c>|<st.wd><st.oops> <st.d>|<st.wp><st.oops> <st.n>]
  2* <st.request> <st.on_wd> at <st.t><st.oops> <st.d>
  2* <st.request> at <st.wt> <st.on_d><st.oops> [<st.c>|at <st.t>]
  2* [a table|book a table] for <st.wn> [at <st.t>|<st.on_d>]<st.oops> [<st.p>|for <st.n>|there are <st.us>]
  <st.wd> at <st.wt><st.oops> <st.d> at <st.t>
  <st.on_wd>[,|] [no|sorry|wait] not <st.xd>[,|] <st.d>
  [did I say|I said|sorry I wrote|I typed] [<st.wd>[?|,] I meant <st.d>|<st.wc>[?|,] I meant <st.t>|<st.wp>[?|,] I meant <st.n>]
  at <st.wt><st.oops> <st.wt><st.oops> <st.t>
  [<st.wd>[,|] <st.d>|at <st.wt>, <st.t>][,|] [I mean|rather|I should say|sorry]
  2* [my name is|it's under|the name's|under|this is] <st.wname><st.oops> <st.name>
  [in|a hotel in|somewhere in|I'm in] <st.wl><st.oops> <st.l>
  [a ticket|a train|a taxi|a flight] [|from {origin:<place>}] to {~destination:<place>}<st.oops> [|to] {destination:<place>}
  [a ticket|a train|I'm going] from {~origin:<place>}<st.oops> [|from] {origin:<place>}[|, to {destination:<place>}]
  2* [send|transfer|pay|my budget is] {~money}<st.oops> {money}
  [for|a room for|we're staying] {~duration}<st.oops> {duration}
  [my number is|call me on] {~phone}<st.oops> {phone}
  [my email is|it's] {~email}<st.oops> {email}
  [I'll take|I need|give me] {~number}<st.oops> {number}
  from {start_date:<st.day>} to {~end_date:<st.day>}<st.oops> {end_date:<st.day>}
