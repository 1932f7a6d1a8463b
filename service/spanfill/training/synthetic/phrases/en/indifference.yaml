# Turns that do not mind which value, and turns that do not know (which label nothing).
# The short st. rules for single values are explained in rejections.yaml.

st.meh: |
  7* []
  3* [oh|honestly|um|well|to be honest|really|eh|hmm|oh just][,|]
st.dont_mind: |
  5* [I don't mind|don't mind|I don't care|we don't mind|I really don't mind|dont mind|don't care]
  3* [doesn't matter|it doesn't matter|it makes no difference|makes no odds|it's all the same to me|it doesn't really matter]
  3* [no preference|I have no preference|no particular preference|no strong feelings|nothing specific]
  3* [I'm easy|I'm flexible|we're flexible|not fussed|not bothered|I'm not picky|I'm not fussy|I'm open|we're easy|flexible]
  3* [up to you|it's up to you|you choose|you pick|you decide|your call|surprise me|I'll leave it to you]
  2* [whatever|whichever|either|any|anything|either way|anything goes]
st.will_do: |
  3* []
  3* [is fine|works|will do|is good|is OK|suits <st.me>|would be fine|works for <st.me>|is fine by me]
  2* [you like|you have|you've got|that's free|that suits you|at all|really|you can fit us in|available]
st.any_day: |
  {*date:[any day|any day|any day|any date|any night|any evening|whatever day|whichever day|either day|whichever date|any day of the week]}
st.any_time: |
  {*time:[any time|any time|any time|anytime|anytime|any slot|whatever time|whichever time|any hour|either time|whichever slot]}
st.any_place: |
  {*place:[anywhere|anywhere|wherever|any branch|any location|any city|any area|whichever branch|any place]}
st.easy_about: |
  [flexible|easy|not fussed|not bothered|not picky|open|relaxed|not fussy]
st.no_matter: |
  [doesn't matter|isn't important|is up to you|is flexible|makes no difference|does not matter]

indifferent.turn: |
  5* <?date> <st.meh> {*date:<st.dont_mind>}[|||, really|, thanks| to be honest]
  5* <?time> <st.meh> {*time:<st.dont_mind>}[|||, really|, thanks| to be honest]
  2* <?place> <st.meh> {*place:<st.dont_mind>}
  0.5* <?destination> {*destination:[anywhere|wherever|<st.dont_mind>]}
  0.5* <?origin> {*origin:[anywhere|any station|any airport|<st.dont_mind>]}
  0.5* <?duration> {*duration:[any length|however long|as long as it takes|<st.dont_mind>]}
  0.5* <?money> {*money:[any price|no limit|any amount|whatever it costs|<st.dont_mind>]}
  0.5* <?number> {*number:[any number|however many|<st.dont_mind>]}
  0.5* <?start_date> {*start_date:[any day|whenever|<st.dont_mind>]}
  3* <?date> <st.meh> {*date:[whenever|whenever|anytime|any time]} [||is fine|suits you|works|you can|you like|you have space|is easiest|really]
  3* <?time> <st.meh> {*time:whenever} [||is fine|suits you|works|you can|you like|you have a table|is quietest|really]
  2* <?time> {*time:[whatever|whichever|anything]}[ you have free| you have| you've got| you have available| works| is left| suits you]
  <?time> {*time:[whatever|whichever]}[ is free|'s free| is available|'s going]
  <?date> {*date:[whatever|whichever]}[ is free|'s free| is available]
  2* <?date> {*date:[whatever|whichever|anything]}[ you have free| you have| you've got| you have available| works| suits you]
  <?time> {*time:[either|either one|both|any of those|any of them]} [would be fine|would work|will do|would suit]
  <?date> {*date:[either|either one|both|any of those|any of them]} [would be fine|would work|will do|would suit]
  4* <st.meh> <st.any_day> <st.will_do>
  4* <st.meh> <st.any_time> <st.will_do>
  2* <?date> <st.any_day> <st.will_do>
  2* <?time> <st.any_time> <st.will_do>
  2* <st.meh> <st.any_place> <st.will_do>
  2* [I can do|we can come|I'm free|I'll take|we're happy with|I'm available|just give me|book me in] [<st.any_day>|<st.any_time>]
  4* <st.beside_date>[,|] <st.any_day> <st.will_do>
  4* <st.beside_time>[,|] [|at] <st.any_time> <st.will_do>
  3* <st.any_time> <st.on_d> [||is fine|works|for <st.p>]
  2* <st.d>[,|] <st.any_time> <st.will_do>
  3* <st.any_day> [at <st.t>|around <st.t>|after <st.t>|for <st.p>|at <st.t> for <st.p>]
  2* [<st.any_day>[,| and| at|] <st.any_time>|<st.any_time>[,|] <st.any_day>] [||is fine|for <st.p>]
  <st.request> <st.booking_details>[,|] <st.any_place>
  2* [|<st.beside_time>,] [I|we] {*time:[don't mind|don't care|really don't mind]} [what time|about the time|which slot|the time]
  2* [|<st.beside_date>,] [I|we] {*date:[don't mind|don't care|really don't mind]} [which day|what day|about the date|which night]
  <st.beside_time>[,|] [I|we] {*time:[don't mind|don't care]} when
  [I|we] {*place:[don't mind|don't care]} [where|which branch|about the location]
  2* [|<st.beside_time>,] [I'm|we're] {*time:<st.easy_about>} [on|about|with] [the time|time|timing|times]
  2* [|<st.beside_date>,] [I'm|we're] {*date:<st.easy_about>} [on|about|with] [the date|dates|the day|which day]
  2* [|<st.beside_time>,] [the time|time|timing] {*time:<st.no_matter>}
  2* [|<st.beside_date>,] [the date|the day|day|which day] {*date:<st.no_matter>}
  [the location|where|the branch] {*place:<st.no_matter>}
  [the day|the date] {*date:<st.no_matter>} [but it has to be|as long as it's|so long as it's] at <st.t>
  [the time|time] {*time:<st.no_matter>} [but it has to be|as long as it's|so long as it's] <st.d>
  [it|] {*time:doesn't matter} what time[|, <st.d>| <st.on_d>]
  [it|] {*date:doesn't matter} [which|what] day[|, <st.c>| for <st.p>]
  [{*time:no preference} [on|for] [the|] time|{*date:no preference} [on|for] the [day|date]]
  [{*time:you pick} the time|{*date:you choose} the day][|, it's for <st.p>]
  <?time> {*time:<st.dont_mind>}[,|] [as long as it's <st.d>|but there are <st.us>|just make it <st.d>]
  <?date> {*date:<st.dont_mind>}[,|] [as long as it's at <st.t>|but there are <st.us>|just make it <st.c>]
  <?date> {*date:<st.dont_mind>}[,|] [just not|as long as it's not|but not] <st.xd>
  <?time> {*time:<st.dont_mind>}[,|] [just not|as long as it's not|but not] <st.xt>
  [a flight|a train|a trip] from {origin:<place>} to {*destination:anywhere}[| warm| cheap| <st.on_d>]
  [to|a flight to] {destination:<place>} from {*origin:[anywhere|any airport|any station]}
  [{*money:any price} is fine|price {*money:doesn't matter}|money is {*money:no object}|I {*money:don't mind} what it costs]
  2* <?date> <st.dont_know>
  2* <?time> <st.dont_know>
  2* <?party_size> <st.dont_know>
  <st.dont_know>
  2* [I don't know|I'm not sure|we haven't decided|no idea|I can't say] [what time|which day|how many|when|where|how many of us] [|yet]
  2* <st.request> [<st.on_d>|at <st.t>][,|] [not sure|I don't know|we haven't decided] [how many yet|the numbers yet|who's coming]
  <st.request> <party.phrase>[,|] [not sure|I don't know|I'll confirm] [what time|which day|when] [yet|later|]
  2* [[do you have|is there|have you got] [anything|any space|any availability|any room]|[do you have|are there] any [tables|slots]] [<st.on_d>|at <st.t>|<when.phrase>][?|]
  [I don't mind|we don't mind|I don't care about] [waiting|sitting outside|the bar|sharing|paying extra|the noise][|, <st.booking_details>]
  [any|is there any] [chance|possibility|hope] of [<st.d>|<st.c>|a table for <st.n>][?|]
  [call me|let me know|text me] [if anything comes up|if there are any cancellations|if anything changes]
st.dont_know: |
  [I don't know|I'm not sure|not sure|no idea|dunno|I haven't decided|we don't know|can't say|hard to say] [||yet|yet, sorry|at the moment]
  [let me check|I'll have to ask|I need to check my diary|I'll get back to you|let me think|give me a second|I can't remember|good question|it depends|still working that out]
