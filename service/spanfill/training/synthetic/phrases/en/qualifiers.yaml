# Values with a bound, a range, a choice, a year or a relative change. All of them are stated.
# The short st. rules for single values are explained in rejections.yaml.

qualified.turn: |
  6* <st.time_bound><st.please>
  4* <?time> <st.time_bound><st.please>
  7* <st.beside_time>[,||] <st.time_bound>
  3* [<st.request>|] <st.time_bound> [<st.on_d>|for <st.p>|<st.on_d> for <st.p>]
  7* [|||<st.beside_time>,] <st.time_limit>
  4* [|<st.request>] <st.date_bound><st.please>
  2* <?date> <st.date_bound>
  3* <st.beside_date>[,|] <st.date_bound>
  3* [|||<st.beside_date>,] <st.date_limit>
  4* [a table for|we'll be|there will be|we're|it's for|I need room for|we're expecting|a booking for] <st.party_bound> [|||<st.on_d>|at <st.t>|<when.phrase>]
  3* <?party_size> <st.party_bound>
  3* <st.party_limit>[||, <st.d>|, <when.phrase>]
  8* <st.choice>
  5* <st.other_bound>
  3* <st.with_year>
  8* <st.reason> <st.relative_party>
  7* <st.reason> <st.relative_time>
  5* <st.reason> <st.relative_date>
st.time_range: |
  [<hour>|<hour>|<st.plain_clock>] [to|to|till|until] [<hour>|<st.plain_clock>]
  <hour_digits>[-| - ]<hour_digits>[|<meridiem>|:30]
st.time_bound: |
  6* [|||sometime|any time|anything|just|preferably|ideally] [after|after|before] <st.t>
  4* [not|but not|nothing|just not|definitely not|ideally not] [before|after|earlier than|later than|past] <st.t>
  3* no [later|earlier|sooner] than <st.t>
  2* by <st.t> [||at the latest|latest]
  2* [from|] <st.t> [onwards|onward|or later|or after|or earlier|or before|and after]
  2* [<st.c>|at <st.t>] [at the latest|at the earliest|latest|earliest|at the very latest]
  [later than|earlier than|past|prior to|up until|as close as possible to|shortly after|just before|a bit after] <st.t>
  [around|about|roughly|somewhere around|close to] <st.t> [|or so|or thereabouts|give or take]
  not [until|till] [|after] <st.t>
  5* [|||sometime|any time|somewhere] between {time:[<hour>|<hour>|<st.plain_clock>] and [<hour>|<st.plain_clock>]}
  [anything|any time|sometime|anywhere] from {time:<st.time_range>}
  {time:<hour_digits>[-| - | to ]<hour_digits>[<meridiem>|:30<meridiem>]}
  [after {time:<1-6> but before <7-11>}|after {time:<1-6> and before <7-11>[|pm|:30]}]
  3* [at|at|around] {time:<st.hour_or_clock> or <st.hour_or_clock>}
st.time_limit: |
  4* <st.we> [can't|cannot|won't be able to|won't] [get there|come|make it|arrive|be there|get away|leave work] [until|till|before|until after|any earlier than] <st.t>
  2* <st.we> [can't|cannot] [do|manage|make] [anything|] [before|after|later than|earlier than] <st.t>
  2* <st.we> [need to|have to|must|want to] [be done|be out|leave|be seated|be there|arrive|finish] [by|before|no later than] <st.t>
  2* the [earliest|latest] [I can do|we can come|we could make|that works|I can manage] is <st.t>
  <st.t> is the [earliest|latest] [I can do|we can come|possible|we could manage]
  2* [I'm|we're] [free|available|around|home] [from|after|until|before|any time after] <st.t>
  2* [I'm|we're] [free|available|around|home] [from {time:<st.time_range>}|between {time:<hour> and <hour>}]
  [I'm at work|I'm busy|I work|I'm tied up|I don't finish|I'm not free] [until|till] <st.t>[| so after that| so any time after]
  [don't|please don't] [come|deliver|call|book anything|make it] [before|after|later than|earlier than] <st.t>
  [it can't be|it mustn't be|I don't want anything|I'd rather not go] [later than|earlier than|before|after] <st.t>
  [do you have|is there|have you got] [anything|a table|a slot|something] [after|before|later than|earlier than] <st.t>[?|]
  [as long as|so long as|provided] it's [after|before|not before|no later than] <st.t>
  [it has to|it needs to|it should] [be|arrive|start] [after|before|by] <st.t>
st.date_bound: |
  5* [||sometime|any day|any time|anything] [after|before] <st.d>
  3* [not before|not after|not until|no later than|no earlier than|no sooner than|nothing before|not till] <st.d>
  2* by <st.d> [||at the latest]
  2* [from|] <st.d> [onwards|onward|or later|or after|or earlier|or before|at the earliest|at the latest]
  [on or after|on or before|prior to|ahead of|later than|earlier than] {date:<calendar_day>}
  2* [sometime|any day|one day|some day] between {date:[<weekday> and <weekday>|the <o1-14> and the <o15-28>|<month> <1-14> and <15-28>|the <o1-14> and <o15-28> of <month>]}
  [any day|sometime|one evening] [from|] {date:<weekday> [to|through] <weekday>}
  3* [on|for|either|] {date:[<weekday> or <weekday>|today or tomorrow|tomorrow or <weekday>|the <o1-14> or [the|] <o15-28>|<st.day> or <st.day>]}
  within {date:[the next <few> days|a week|the next week|<few> days]}
st.date_limit: |
  3* <st.we> [can't|cannot|won't be able to] [come|make it|start|do anything|travel] [until|before|till|until after] <st.d>
  2* [I need it|it has to arrive|it must be done|I have to be seen|we need the room] [by|before|no later than] <st.d>
  the [earliest|latest|soonest] [I can do|we can come|that works] is <st.d>
  [I'm away|I'm not back|we're on holiday|I'm busy] [until|till] <st.d>[| so after that]
  [I'm free|I'm available|I'm around] [from|after] <st.d>
  [don't|please don't] [deliver|book anything|send it|come] [before|after] <st.d>
  [do you have|is there|have you got] anything [before|after|sooner than|earlier than] <st.d>[?|]
st.party_range: |
  4* [2 or 3|3 or 4|4 or 5|5 or 6|6 or 7|7 or 8|8 or 9|10 or 12|two or three|three or four|four or five|five or six|six or seven|eight or nine]
  2* [<2-6> to <7-12>|<2-8>-<9-15>|<w2-6> to <w7-12>|<10-15> to <16-30>]
  [<2-5>, maybe <6-8>|<w2-5> maybe <w6-8>|<2-5> or possibly <6-8>]
st.party_bound: |
  6* [at least|at least|more than|over|up to|no more than|at most|fewer than|less than|under|a maximum of|a minimum of|no fewer than|max|not more than|upwards of] [<st.n>|<st.p>|<st.us>]
  2* [<st.n>|<st.p>] [at least|at most|max|minimum|tops|or more|or fewer|or so|at the most|give or take|maximum]
  [about|around|roughly|approximately|something like|maybe] [<st.n>|<st.p>]
  5* {party_size:<st.party_range>[| people| people| of us| guests]}
  2* between {party_size:[<2-6> and <7-12>|<w2-6> and <w7-12>|<10-15> and <16-30>][| people| people| guests]}
st.party_limit: |
  [there won't be|we won't be|it won't be|it shouldn't be] [more than|fewer than|less than] [<st.us>|<st.p>]
  [there are|there's|there'll be|] [more than|at least|over|no more than|up to] <st.us>
  [can you|do you] [take|seat|fit] [groups of|parties of|] [more than|over|up to] <st.p>
  [not sure yet|I don't know exactly|depends who comes][,|] {party_size:<st.party_range> [people|of us]}
  {party_size:<st.party_range> [people|of us|guests|adults]}
st.choice: |
  3* [|either|<st.offer>] {time:<st.hour_or_clock> or <st.plain_clock>} [||would work|is fine|, whichever you have]
  2* <?time> [|either] {time:<hour> or [<hour>|<st.plain_clock>]}
  3* [|either|<st.offer>] {date:<weekday> or <weekday>} [||would work|is fine|at <st.t>|for <st.p>|, either is fine]
  3* <st.request> for {party_size:<st.party_range>[| people]} [<st.on_d>|at <st.t>|<when.phrase>|]
  2* <st.request> [<party.phrase>|] [on|] {date:<weekday> or <weekday>} [at {time:<hour> or <hour>}|<st.time_bound>]
  [do you have anything|is there a table|are you free] at {time:<hour> or <st.hour_or_clock>} [|<st.on_d>]
  [in|either|near] {place:<british_city> or <british_city>}
  {date:[<weekday>, <weekday> or <weekday>|<weekday> or maybe <weekday>|<weekday>/<weekday>]}
  {time:[<hour_digits>, <hour_digits>:30 or <hour_digits>pm|<st.plain_clock> or maybe <st.plain_clock>]}
st.other_bound: |
  3* [|something|a room|a ticket|keep it] [under|below|less than|no more than|not more than|up to|at most|nothing over|not over|at least|over|nothing above] {money}
  2* [I don't want to|I can't|we won't|I'd rather not] [spend|pay|go] [more than|over|above] {money}
  {money} [max|at most|tops|or less|or under|or more|at the very most|minimum]
  [between {money:[$|£|€]<2-9>0 and [|$|£]<10-30>0}|from {money:<2-9>0 to <10-30>0 <currency>}|{money:[$|£]<2-9>0-<10-30>0}]
  2* [|for|we'll stay|it'll take] [at least|no more than|no longer than|up to|less than|more than|at most|not more than] {duration}
  [for|we'll stay|about] {duration:[2 or 3|two or three|3 to 5|4-5|three or four] [nights|days|hours|weeks]}
  [I can't stay|it shouldn't take|I can't wait] [more than|longer than] {duration}
  <?number> [at least|no more than|up to|more than|fewer than|at most] {number}
  <?number> {number:<st.party_range>}
  [leaving|departing|a train|a flight] [<route.phrase>|] [after|before|no earlier than|not before] <st.t>
st.year: |
  3* 20<24-35>
  2* 19<00-99>
  20<00-23>
st.with_year: |
  3* [|on|for|it's|<st.request> on|<st.request> <party.phrase> on] {date:<month_day>[,||] <st.year>} [||at <st.t>]
  [I was born on|my date of birth is|DOB|born|my birthday is] {date:[<month_day>[,|] 19<30-99>|<01-28>/<01-12>/19<30-99>]}
  <?date> {date:<month_day> [<st.year>|next year|this year|of next year|in <st.year>|last year]}
  [on|for] {date:<month_day> [next year|this year|twenty twenty <w5-9>|two thousand and <w20-30>]}
st.extra: |
  5* [<few>|one|1]
  <6-10>
st.relative_party: |
  {party_size:[one|<few>]} [of our party|of the group|of us|of my guests|of them] [have dropped out|can't come|has cancelled|can no longer make it|won't be coming|have pulled out]
  4* [|we have|there'll be|we've got|I'm bringing|can we bring|make it|it's|room for] {party_size:[<st.extra> [more|extra]|<few> [more people|extra people|more guests|additional guests]|one [more|extra] person]}<st.please>
  4* <st.can_you> add {party_size:[<st.extra>|<few> people|<st.extra> more|one person|another person|<few> more people|another <few>|<few> guests]} [||to the booking|to our table|to <st.the_booking>]
  3* {party_size:[one|one person|one of us|1 guest|one of our group]} [has dropped out|dropped out|can't come|can't make it|has cancelled|is ill|isn't coming any more|pulled out]
  2* {party_size:<few>[| people| of us| guests]} [have dropped out|dropped out|can't come|can't make it|have cancelled|aren't coming|backed out]
  3* {party_size:<few> [more|more people|others|extra guests|more friends]} [are coming|are joining us|will be joining|want to come|are tagging along]
  2* [|we'll be|it's|we're|there will be|make it] {party_size:[[one|1] [fewer|less|person less|less person]|<few> [fewer|less|less people|fewer people]]}[|| now| than planned| than I said]
  2* <st.can_you> [remove|take off|drop|knock off|subtract] {party_size:[one|one person|<few> people|<few>|<few> guests]} [||from the booking]
  2* <st.can_you> [increase|reduce|cut|up|lower] [the booking|the party|our numbers|the table] by {party_size:[<st.extra>|<few> people]}
  [plus|minus|we're down|we're up|we've lost|we've gained] {party_size:[one|one person|<few> people|<few>]}
  [can you fit in|can you squeeze in|is there room for|we need a seat for|could you seat] {party_size:[one more|another person|an extra person|<few> more|another <few>|a couple more]}
  2* <?party_size> {party_size:[<st.extra> [more|fewer|less|extra]|another <few>|a couple more]}[|| than before| please]
  {party_size:<st.extra> more} [for|on] <st.the_booking>
st.time_step: |
  4* [half an hour|an hour|an hour|30 minutes|15 minutes]
  3* [10|20|45|ten|fifteen|twenty|thirty|90] [minutes|mins]
  2* [<2-3> hours|two hours|one hour|a couple of hours|an hour and a half|a quarter of an hour|a half hour|1 hour]
st.relative_time: |
  5* [|<st.offer>|can we come|can we make it|could it be] {time:<st.time_step> [later|earlier|later|earlier|sooner]}<st.please>
  4* <st.can_you> [push|put|move|shift|knock|set] <st.it> back [|by] {time:<st.time_step>}
  3* <st.can_you> [bring|move|pull] <st.it> [forward|up] [|by] {time:<st.time_step>}
  2* <st.can_you> [delay|postpone] <st.it> [by|by|for] {time:<st.time_step>}
  3* <st.can_you> [move|make|shift] <st.it> {time:<st.time_step> [later|earlier]}
  2* [we're running|we'll be|I'm going to be|I'm running|we might be] [|about] {time:<st.time_step> [late|late|early|behind]}
  2* <?time> {time:<st.time_step> [later|earlier|after that|before that]}
  <st.can_you> move [{date:[<weekday>|tomorrow|tonight]}'s <st.booking>|our table for <st.n>] {time:<st.time_step> [later|earlier]}
  [same day but|<st.d> but|same table, just] {time:<st.time_step> [later|earlier]}
  [is there|do you have] anything {time:<st.time_step> [later|earlier]}[?|]
st.date_step: |
  [a week|a week|a day|one day|one week|two weeks|<few> days|a fortnight|a month|a couple of days|<2-3> weeks]
st.relative_date: |
  4* [|<st.offer>|can we come|can we make it] {date:<st.date_step> [later|later|earlier|sooner]}<st.please>
  4* [|<st.offer>|can we come|move it to] {date:[the day after|the day before|the next day|the following day|the week after|the following week|the night before|the previous day|the week before|the day after that]}[|| instead]
  3* <st.can_you> [push|put|move|shift] <st.it> back [|by] {date:<st.date_step>}
  2* <st.can_you> [bring|move] <st.it> [forward|up] [|by] {date:<st.date_step>}
  2* <st.can_you> [postpone|delay|put off] [my|our|the] <st.booking> [by|for] {date:<st.date_step>}
  2* <?date> {date:[<st.date_step> [later|earlier|after that]|the day after|the day before|the next day]}
  [same time|<st.c> again|same table][,| but|] {date:[<st.date_step> later|the day after|the following week|the next day]}
  <st.can_you> move [my <st.c> <st.booking>|the table for <st.n>] {date:<st.date_step> [later|earlier]}
