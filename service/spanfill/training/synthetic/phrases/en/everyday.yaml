# Whole turns as people type and say them, with every value labelled.

va.typo_day: |
  3* [wensday|wednsday|wedensday|wendsday|thrusday|thurday|thursady|thirsday|tusday|teusday|tuseday|firday|fridy|frday|fryday|saterday|satuday|saturdy|staurday|sundy|sudnay|munday|mondy|monady]
  2* [mon|tue|tues|weds|wed|thu|thur|thurs|fri|sat|sun]
va.typo_month: |
  [janurary|januray|febuary|feburary|febrary|marhc|apirl|aprill|agust|augest|septmber|setember|ocotber|octobor|novemeber|novmber|decmber|decemeber|jan|feb|aug|sept|oct|nov|dec]
va.sms_day: |
  4* [tmrw|tmrw|tmr|tmw|tmoro|tomoz|2moro|2morrow|2mrw|tomo|tomorow|tommorow|tomm|2nite|2night|tonite|tnite|2day|tdy|tonigt]
  4* [||||this |next |nxt ]<va.typo_day>
  [<va.typo_month> <1-28>|<o1-28> <va.typo_month>|<va.typo_day> <o1-28>|<1-28> <va.typo_month>]
  4* [tomorrow|tonight|today|<weekday>]
va.holiday: |
  [Christmas Eve|Christmas Day|xmas eve|xmas day|Boxing Day|New Year's Eve|NYE|new years day|Valentine's Day|valentines|Mother's Day|mothers day|Mothering Sunday|Father's Day|Easter Sunday|Good Friday|Easter Monday|Thanksgiving|Halloween|Bonfire Night|St Patrick's Day|the 4th of July|Independence Day|Labor Day|Memorial Day|Burns Night]
va.day: |
  5* [tomorrow|tonight|today|<weekday>|<weekday>|this <weekday>|next <weekday>]
  3* <date>
  2* <va.sms_day>
  0.6* <va.holiday>
va.d: |
  {date:<va.day>}
va.sd: |
  {date:<va.sms_day>}
va.on: |
  3* [on|on|for|] {date:[<weekday>|<calendar_day>|<va.typo_day>]}
  4* [||for] {date:[tomorrow|tomorrow|tonight|today|this <weekday>|next <weekday>|<va.sms_day>|<day_from_now>]}
  [on|for|] {date:<weekday>} [night|evening|lunchtime|eve|afternoon]
  0.5* [on|for] {date:<va.holiday>}
va.h: |
  {time:[<hour>|<hour>|<1-12>]}
va.c: |
  3* {time:[<1-11>pm|<5-9>[:|.][30|15|45|00]|<5-9>[:|.|]30pm|<17-21>:[00|15|30|45]|<5-9> pm|<5-9>ish|half <5-9>|<6-9>p|noon]}
  2* {time:<clock>}
va.t: |
  <va.h>
  <va.c>
va.at: |
  5* at <va.h>
  4* at <va.c>
  [around|about|at about|at around|for] <va.c>
  [@|@ ]<va.t>
va.said: |
  {time:[<w5-9> thirty|<w5-9> fifteen|<w5-9> forty five|<w1-12> o'clock|half past <w5-9>|half <w5-9>|<w5-9> p m|<w5-9> pm|quarter to <w6-9>|twelve thirty|one thirty]}
va.p: |
  {party_size:[<head_count>|<2-6>|<w2-6>]}
va.wp: |
  {party_size:<w2-10>}
va.pp: |
  3* {party_size:<2-12>[ ppl|ppl| pax|pax| people| guests| adults| pers| peeps| heads| covers| of us]}
  2* {party_size:<counted_people>}
va.for: |
  5* for <va.p>
  3* for <va.pp>
va.us: |
  {party_size:[my partner and I|my wife and I|my husband and I|my girlfriend and I|me and my boyfriend|my friend and I|me and my mum|my fiancé and I|me and the wife|my daughter and I|me and a mate|my colleague and I|my other half and I|me and <va.n> friends|<va.n> friends and I|my parents and I]}
va.tbl: |
  [table|table|table|tbl|booking|res|reso|reservation|resv|dinner|lunch|tabel|a table|book|need table|brunch]
va.ask: |
  3* <table>
  2* [can i book|could we get|can u do|any chance of|got|need|want|looking for|after|id like|wanna book|pls book|can we grab|hoping for|do u have|we're after|could you manage|can I snag|could you sort us|kindly reserve|I wish to reserve] a table
va.sep: |
  [, |, | | | - | / |; |. ]
va.pls: |
  [||||| pls| plz| please| thx| ta| thanks|?|??|!| x| cheers| tia]
va.hi: |
  [hi|hello|hey|hiya|hi there|morning|evening|good afternoon|yo|hey guys|hello there|hi all|HELLO|HI|Hey there|howdy|alright][,|,|!||.]
va.um: |
  [um|uh|er|erm|like|so|yeah|you know|let's see|I guess|okay]
va.given: |
  6* <given_name>
  [Mary-Kate|Jean-Luc|Anne-Marie|Sarah-Jane|D'Andre|Siobhán|Niamh|Ji-woo|Xiao Ming|Abdul-Rahman|Oluwaseun|María José|Billy Bob|T.J.|Ka'iulani|Mary Ann|Jo-Anne|Seán|Nkechi|Priyanka]
va.family: |
  3* [O'|o'|O’|D'][Neill|Connor|Reilly|Dwyer|Grady|Rourke|Toole|Arcy|Souza|Amato|Callaghan|Mahony]-<english_family>
  2* <english_family>-[O'|o'|D'][Neill|Connor|Shea|Hara|Keeffe|Silva|Angelo|Donovan]
  3* <english_family>[-|-| ][<english_family>|<world_family>]
  2* [van der|van den|van|Van|von|ter|de|De] [Merwe|Linden|Heuvel|Veen|Meer|Vries|Groot|Wit|Houten|Bergen|Jong|Trapp|Beek]
  2* [de|de la|del|dos|da|di|du|le|La|de los|Della] [Rosa|Torre|Santos|Costa|Fuente|Toit|Blanc|Plessis|Rio|Vega|Reyes|Stefano]
  2* [al-|Al-|al |el-|El |bin |ibn |bint |Abu |ben ][Rashid|Farsi|Sayed|Masri|Khalid|Saud|Amin|Zayed|Yusuf|Hakim|Najjar]
  2* [Mc|Mac|mc|Mc ][Donald|Kenzie|Carthy|Gregor|Allister|Intyre|Laughlin|Namara|Bride|Leod][|||-<english_family>]
  [St. Clair|St John-Smythe|Ní Bhriain|Ó Súilleabháin|García Márquez|Lloyd Webber|N'Diaye|Ng|Li|Oh|Wu|Ng'ang'a|Featherstonehaugh]
  4* <family_name>
va.full: |
  {person_name:{given_name:<va.given>} {family_name:<va.family>}}
va.last: |
  {person_name:{family_name:<va.family>}}
va.first: |
  {person_name:{given_name:<va.given>}}
va.name: |
  4* <name>
  4* <va.full>
  <title> <va.last>
va.under: |
  [under|under|name|name is|name's|under the name|in the name of|for] <va.name>
va.aside: |
  [<va.age>|<va.age>|<va.occasion>|<va.count>|<va.count>|<va.cost>|<va.label>|<va.history>|<va.someone>]
va.story: |
  [my sister is over from Canada|we've just moved to the area|it's been a rough month|the in-laws are visiting|I finally got the promotion|our usual place has shut|we're seeing a show afterwards|I promised the kids a treat|I completely forgot to book|the oven's packed in|we've got a babysitter for once|everyone at work keeps going on about you|I've been meaning to try you for ages|an old friend is in town|I know it's a long shot|your website keeps logging me out|we're celebrating the end of exams]
va.bye: |
  [thanks|many thanks|cheers|regards|kind regards|best|best wishes|ta|thank you|yours|sincerely|thx|warmly|love]

everyday.turn: |
  16* <va.terse>
  14* <va.plain>
  8* <va.spoken>
  6* <va.letter>
  9* <va.interrupted>
  5* <va.enquiry>
  4* <va.existing>
  12* <va.naming>
  5* <va.reply>
  9* <va.banking>
  20* <va.services>
va.terse: |
  3* <va.tbl> for <va.p> <va.sd> at <va.h><va.pls>
  2* <va.tbl> <va.for> <va.d> <va.at><va.pls>
  2* <va.tbl> <va.d> <va.at> <va.for><va.pls>
  <va.tbl> <va.at> <va.d> <va.for><va.pls>
  <va.tbl> <va.at> <va.for> <va.d><va.pls>
  2* <va.pp><va.sep><va.d><va.sep><va.c><va.pls>
  2* <va.d><va.sep><va.c><va.sep><va.pp><va.pls>
  <va.c><va.sep><va.d><va.sep><va.pp><va.pls>
  <va.d><va.sep><va.pp><va.sep><va.c><va.pls>
  <va.c><va.sep><va.pp><va.pls>
  <va.pp><va.sep><va.d><va.pls>
  <va.pp> <va.at><va.pls>
  <va.name><va.sep><va.pp><va.sep><va.d><va.sep><va.c>
  <va.d><va.sep><va.c><va.sep><va.pp><va.sep><va.name>
  <va.last>[,|] party of <va.p>[,|] <va.d> <va.at>
  <va.last> x{party_size:<2-9>} <va.sd> <va.c>
  <va.sd> <va.c> [x|x |×]{party_size:<2-9>}<va.pls>
  <va.tbl> [x|x ]{party_size:<2-9>} <va.d> <va.at>
  <va.sd> [@|@ ]<va.t> [for|4] {party_size:<2-9> ppl}<va.pls>
  <va.tbl> 4 {party_size:[2|3|5|6|two|six]} <va.sd> <va.at><va.pls>
  2* <va.p> for <va.c> [|<va.d>]<va.pls>
  2* <va.p> at <va.t> [|<va.on>]<va.pls>
  <va.c> for <va.p><va.pls>
  <va.d> for <va.p> [|at <va.h>]<va.pls>
  <va.d> at <va.h> [|for <va.p>]<va.pls>
  for <va.p> at <va.h> [|<va.on>]<va.pls>
  at <va.h> for <va.p> [|<va.on>]<va.pls>
  <va.p> for [dinner|lunch|brunch|drinks|breakfast|tea] <va.d> [|<va.at>]<va.pls>
  <va.pp> <va.sd> <va.c> w/ [highchair|dog|pram|cake|a view|2 highchairs|1 wheelchair]
  <va.tbl> <va.sd> <va.at> w/ <va.pp><va.pls>
  [u got|got|any|hav u got|u have|is der] [space|room|tables|a tbl|anythin] <va.sd> [|<va.at>] <va.for>[?|??|]
  [date|Date|day|When]: <va.d>[,|;|] [time|Time]: <va.t>[,|;|] [guests|pax|people|Covers|Party]: <va.p>[|, name: <va.name>]
  [name|Name]: <va.name>[,|;|] [no. of guests|party size|how many|ppl]: <va.p>[,|;|] [date|Date]: <va.d>
  [party|group|family|grp] of <va.p><va.sep><va.d><va.sep><va.c>
  {party_size:<2-8>}[ top|-top] <va.d> <va.at>
  <va.d>, <va.c>, {party_size:<2-9>}
  [TABLE|BOOKING|NEED A TABLE|RESERVATION] FOR {party_size:[<2-9>|TWO|FOUR|SIX|<2-9> PEOPLE]} {date:[TONIGHT|TOMORROW|FRIDAY|SATURDAY|SUNDAY|TMRW]} AT {time:[<5-9>|<5-9>PM|<5-9>:30|SEVEN|EIGHT]}[|!!!| PLEASE| THANKS]
  [URGENT|HELP|HELLO|HI THERE|PLEASE|HEY|GOOD MORNING] <va.ask> <va.on>[ please,|,|] <va.for>
  <va.sd> [lunch|dinner|eve|nite|brunch] <va.for> [|<va.at>]<va.pls>
  <va.tbl> <va.for> <va.sd> <va.c> <va.under> [|{phone}]
va.plain: |
  2* [<va.hi>|] <va.ask> <va.on>[ please,| please|,|] <va.for><va.pls>
  2* [<va.hi>|] <va.ask> <va.for> <va.on> at <va.h><va.pls>
  [<va.hi>|] <va.ask> <va.at>[ please,|,| if possible,] <va.on>[,|] <va.for>
  [<va.hi>|] <va.ask> <va.on>[,|.] [there's|there'll be|it'll be|only|just] {party_size:<several> of us}[|, <va.at>]
  3* <va.us> [would like|would love|want|are hoping|were hoping] to [come in|eat|have dinner|book|dine with you|pop in|try you] <va.on> [|<va.at>]
  <va.us> [are after|need|would like|fancy] [a table|dinner|a quiet corner|lunch] [<va.at>|<va.on>|<va.at> <va.on>]
  [it's|it'll be|it's only|just|that's] <va.us>[,|] <va.on> <va.at>
  {party_size:<several> of us} [want to|would like to|are planning to|fancy a chance to|are looking to] [come|eat|grab dinner|get lunch|swing by] <va.on> <va.at>
  [put|pencil|book|jot|mark] [us|me] [down|in] <va.for> <va.at> <va.on>
  [save|hold|keep|grab] [us|me] [a table|a spot|a booth|something] <va.on> <va.at>[,|] [we're|we'll be|party of] <va.p>
  [we're|we are|we'll be] <va.p>[,| and] [we'd like|hoping for|thinking|aiming for] <va.c> <va.on>
  [we'll|we should|we could|we can] [rock up|turn up|roll in|get there|be with you|show up|head over] [at|around|about] <va.t>[,|] <va.pp>
  [thinking|we were thinking|I was thinking|how about|maybe|let's say] <va.d>[,|] [say|maybe|like|about] <va.c>[,|] <va.pp>
  [I'm|I am] [taking|treating|bringing] [the team|the family|some clients|everyone] out <va.on>[,|] [we'll be|that makes|so] <va.p> [in all|altogether|total]
  [dinner|lunch|supper|a meal|afternoon tea|bottomless brunch] <va.for> on {date:<va.holiday>} [|<va.at>]<va.pls>
  [are you taking|do you take|can I make] [bookings|reservations] for {date:<va.holiday>}[?|,] [we're|there's|we'd be] <va.p>
  [I'll be|I'm] [dining|eating|coming] {party_size:[alone|solo|on my own|by myself]} <va.on> <va.at>
  [table|a table|a seat|a spot at the bar] for {party_size:[one|1]} [at {time:[one|1|two|2]}|<va.at>] [|<va.on>]
  [a table|booking|lunch] for {party_size:[two|2|four|4]} at {time:[two|2|one|1|twelve|12]} [|<va.on>]
  [a table|booking|dinner] for {party_size:[7|8|6|seven|eight|six]} at {time:[7|8|6|seven|eight|six]} [|<va.on>]
  [book|reserve|table] for {date:the <o1-28>} at <va.h> for <va.p>
  <va.ask> for <va.c> for <va.p> for {date:<weekday>}
  [I want|I need|please|we like] [make reservation|booking table|reserve one table|to booking] [for|] {party_size:<several> [person|persons|peoples]} [in|on|at|] <va.d> [at|in] <va.c>
  [we are|we will be] {party_size:<several> [person|persons]}[,|] [is possible|it is possible|you have place] <va.d> <va.at>[?|]
  [kindly|please|request you to] [book|arrange|block] [a|one] table for {party_size:<several> [members|pax|persons]} <va.on> <va.at>
  [y'all got|you guys have|ya got|have yous got] [room|a table|space] <va.for> <va.on> [|<va.at>]
  [me again|it's me again|back again|sorry, one more][,|] [another table|a second booking|same again] <va.on> <va.at> <va.for>
  [a|one] [window table|booth|table outside|high top|round table] <va.for>[,|] <va.d>[,|] <va.at>[,|] <va.under>
va.spoken: |
  3* [a table|table|booking|reservation|can I get a table] for <va.wp> <va.said> [|<va.d>]
  2* [yeah|hi|um|okay so|hello] [table|a table] for <va.wp> <va.d> <va.said>
  2* <va.d> <va.said> {party_size:<w2-10> people} [|please|thanks]
  {party_size:<w2-10> people} <va.said> <va.d>
  [it's|that's|for] {date:<weekday> the <wo1-28>} <va.said> {party_size:<w2-9> [people|of us]}
  {date:<month> <wo1-28>} <va.said> party of <va.wp>
  party of <va.wp> <va.said> [name is|under|name's] <va.name>
  at {time:<w5-9>} {party_size:<w2-9> [people|of us|adults]} [|<va.d>]
  for <va.wp> {date:the <wo1-28>} at {time:<w5-9>}
  [for|table for] {party_size:<2-8>} {time:<5-9>[:30| 30|:15|pm| pm]} [|<va.d>]
  2* <va.um> <va.ask> for <va.um> <va.p> <va.um> <va.on> at <va.um> <va.t>
  [hi|hello|yes hello] [yeah|um|there] I was [just|] wondering if [you had|you've got|there was] [anything|a table|any space] <va.on> <va.um> [around|about] <va.said> [there's|there'd be|it's] {party_size:<w2-9> of us}
  [okay|right|so] [we're|we are] gonna be <va.wp> and we wanna [come|eat|sit down] at [like|about|] {time:<w5-9>} <va.d> if that's [okay|cool|alright]
  [hi|hello] [it's|this is] <va.name> [I'd like|can I get|I need] a table <va.d> <va.said> for <va.wp> [thanks bye|thank you|cheers]
  [can I|I'd like to|I want to] [can I|I'd like to|um] book a a table for for <va.p> <va.on>
  [so|yeah] that's <va.d> <va.said> for <va.wp> [under|and the name is|name of] <va.name>
  [hi|hello] [just leaving a message|this is a message for bookings] [it's|my name's] <va.name> [we'd like|hoping for] <va.d> <va.said> {party_size:<w2-9> people} [my number is|call me on|ring me back on] {phone}
  [hey siri|alexa|ok google|hey] [book|get|find] [me|us] a table for <va.wp> at {time:<w5-9>} <va.d>
  <va.um> <va.wp> [please|I think|yeah] and [um|uh|] <va.said> if you've got it
  [let me think|hang on|let's see] [that's|so that's|that makes] {party_size:<w3-9> of us} <va.um> <va.on> [yeah|please|I think]
va.letter: |
  2* <va.hi> <va.ask> <va.for> <va.on> <va.at>[.|?] <va.bye>[,|] [<va.name>|<va.first>|<given_alone>]
  [Dear Sir or Madam|Dear team|To whom it may concern|Good day|Dear all], I [am writing to|should like to|wish to] [reserve|request|enquire about] a table <va.for> <va.on> <va.at>. [Yours faithfully|Kind regards|Sincerely], <va.full>
  [Hi|Hello|Dear|Hey] <given_name>, <va.ask> <va.on> <va.for>[?|.] <va.bye>, [<va.first>|<va.name>]
  <va.hi> <va.name> here[,|.|!] <va.ask> <va.on> <va.at> <va.for>
  <va.ask> <va.for> <va.on>[ -| --| ~|.] <given_alone> [||x|xx]
  2* <va.hi> <va.story> and <va.story>, so <va.ask> <va.on>[?|,|.] [There would be|We'd be|It's] <va.pp>[,|.] [ideally|probably|hopefully] <va.at>
  2* [so|ok so|right,|long story short,] <va.story>[,| and] [anyway|so|basically] <va.ask> <va.for>[,|] [maybe|ideally|say] <va.on> <va.at>[|, <va.aside>]
  [sorry for the short notice but|I know you're busy but|hope you're well!|apologies for the late message,] <va.story>. <va.ask> <va.at> <va.on>? <va.aside>. [We're|We'll be] <va.p>. <va.bye>, <va.name>
  <va.history>, [so|and now|anyway] <va.ask> [again|] <va.on> <va.for>
  <va.ask> <va.on> <va.for>. <va.bye>, <va.full> [{phone}|{email}|Sent from my iPhone]
  <va.hi> <va.story>. [I'm|My name is] <va.name> and [I'd love|we need] a table <va.at> <va.on>. [Reach me on {phone}|Email is {email}|Let me know]
va.interrupted: |
  3* <va.ask> <va.for>, <va.aside>, <va.on> <va.at>
  2* <va.ask> <va.on> [(<va.aside>)|- <va.aside> -] <va.at> <va.for>
  <va.pp>, <va.age>, <va.d> <va.at>
  <va.aside> [so|and|but] <va.ask> <va.at> [|<va.on>]
  <va.d> <va.at>, <va.count>, <va.pp> [in total|altogether|]
  2* <va.ask> <va.for> [with|and|plus] <va.n> <va.thing> [<va.at>|<va.on>]
  2* [we're|there's|there will be] {party_size:<5-12>[| of us| people]}[,| and| but] <2-4> [are <va.diet>|of them vegan|need high chairs|will be late|don't drink]
  2* [table|booth] [<1-25>|<w1-12>] [please|if it's free|again|][,|] <va.for> <va.at> [|<va.on>]
  <va.ask> <va.for> <va.at>[,|] [table|table number] <1-25> if [possible|you can]
  <va.ask> <va.on> for [<va.elder>'s|my|our|her] [<o18-90>|<3-9>0th] [birthday|anniversary|][,|] <va.pp>
  <va.child> [turns|is turning|will be] <va.child_age> [so|and] <va.ask> <va.for> <va.on>
  the <3-7> course [menu|tasting menu] <va.for> <va.on> [|<va.at>]
  <va.ask> <va.for> <va.on> [with|using|on] [the 2 for 1 deal|my £<1-5>0 voucher|the <1-5>0% offer|a $<2-9>0 gift card]
  [the Sunday roast|the Friday fish special|the Christmas menu|the Taco Tuesday deal] <va.for> on {date:<month_day>} <va.at>
  [the film|the show|the match|our train|the play] [starts|is|leaves] at <8-10>[|pm|:30] so [a table|dinner|we'd like to eat|book us in] at {time:<5-6>[|pm|:30]} [|<va.for>]
  [we came|we were in] <va.ago> [and want to come back|and would like to return|and need another table] <va.on> <va.for>
  last time we were <several> [but this time|but now|and this time] [it's|we're|just] <va.p>[|, <va.on>]
  [I'm in|we're in|guest in] room <101-830>[,|] <va.ask> <va.at> <va.for>
  <va.other> [said to call|recommended you|told me to message][,|.] <va.ask> <va.for> <va.on>[|, I'm <va.name>]
  [I'm|we're] <va.state>[,|!] <va.ask> <va.for> <va.at>
  <va.ask> on the <o1-12> floor <va.on> <va.for>
  [ref|reference|booking no] <1000-2130>[,|] <va.d> <va.at>[,|] <va.under>
va.enquiry: |
  2* [is|would] <va.c> [be|] [free|available|doable|possible|an option|open] <va.on> [|<va.for>][?|]
  2* [anything|any tables|any space|any availability|anything going|any luck|any openings|owt] <va.on> [|<va.at>] [|<va.for>][?|]
  [could|can|would] you [fit|squeeze|seat|take|manage|do|handle] <va.p> [in|] <va.at> [|<va.on>][?|]
  [how's|how is|how does|what's] <va.d> [looking|look|looking like] [<va.for>|<va.at>|][?|]
  [are you|you guys|is the restaurant] [full|booked up|fully booked|packed|sold out|open] <va.on> [|<va.at>][?|]
  [I don't suppose|don't suppose|I doubt it but maybe] you [have|have got|could find] [a table|anything|room] <va.for> <va.on>
  [you wouldn't have|you haven't got|isn't there] [a table|anything|space] <va.for> <va.at>[, would you|, by any chance|][?|]
  [what's|what is|when's] the [earliest|latest|first table|last slot] [you have|you can do|] <va.on> <va.for>
  [would|will] <va.pp> [be a problem|be ok|fit|be doable] <va.on>[?|]
  [do I need to|should we|must I] [book|reserve] <va.for> <va.on>[?|]
  [any cancellations|had any cancellations|is there a waitlist|can I join the wait list] for <va.d>[?|,] [we're|party of] <va.p>
  [is|does] <va.d> at <va.h> [work|ok|any good|still free|taken][?|]
va.existing: |
  2* [cancel|pls cancel|please cancel|scrap|call off|need to cancel|kindly cancel|drop] [my|our|the] <va.c> [table|booking|reservation|res] [|<va.on>] [|<va.under>]
  [cancel|please cancel|I'm cancelling|we have to cancel] {date:<weekday>}'s [table|booking|dinner|reservation][|, name's <va.name>]
  [sorry|unfortunately|bad news], [we're all ill|something's come up|the car's broken down|the sitter cancelled][,| so] [cancel|please cancel|I must cancel] [the table|our booking] <va.for> <va.on>
  [just|] [confirming|checking|double checking|making sure of] [our|my|the] [table|booking] <va.on> <va.at>[,|] <va.under>
  [are we|am I] still [on|booked|down|ok] for <va.d> <va.at>[?|] [|it's <va.name>]
  [this is|it's] <va.name>[,|] [we have|I've got|we're] the <va.c> [table|booking|slot] [|and we're stuck in traffic|and we're 10 mins late]
  [I booked|we reserved|I made a booking] <va.ago> for <va.d> <va.at> [but got no email|and want to check it|under <va.last>]
  [do you have|can you see|is there] [a|the|my] <va.last> [booking|party|reservation] <va.on>[?|]
  [please add|can you add|put] [a cake|a high chair|a note|2 high chairs] [to|on] [my|our] <va.c> [booking|table] <va.on>
  [no longer need|won't need|don't need] [the|our] table <va.for> [we booked|] <va.on>[,|] [please cancel|cancel it]
va.naming: |
  [<?person_name>|][my|] [first name|Christian name|given name|forename]['s| is|] {given_name}[,|, and| and] [my|] [second name|family name|other name]['s| is|] {family_name}
  5* [<?person_name>|<?person_name>|]<va.full>
  2* <?family_name><va.last>
  <?given_name><va.first>
  3* <?person_name>[um|uh|er|oh|yeah|sure|ok|right|erm yes|oh sorry|yep][,|] [|it's|that's|that'd be|its] <va.full>
  2* <?person_name><va.full>[ please|, thanks| thx|, with a hyphen|, that's hyphenated|, with an apostrophe|, like the actor| here|, sorry it's a long one|, all lower case]
  3* [my name is|my names|name's|the name's|I'm|im|this is|it's|its|I am|myself|they call me|I'm called] <va.full>
  2* [<?person_name>|][Mr|Mrs|Ms|Dr|Prof|Rev|Sir|Dame|Lady|Captain|Father|Mx|Sgt|Judge|Rabbi|Miss|mr|dr] [<va.last>|<va.full>]
  [<?person_name>|]{family_name:<va.family>}, {given_name:<va.given>}
  [surname|last name|family name] {family_name:<va.family>}[,|] [first name|given name|forename|christian name] {given_name:<va.given>}
  [first name|forename|first] {given_name:<va.given>}[,|] [surname|last name|last|second name] {family_name:<va.family>}
  2* [stick it|pop it|put it|book it|have it|leave it|file it|hold it] [under|down as|in the name of|down under] [<va.full>|<va.last>|<va.name>]
  2* [I spoke to|I was talking to|I emailed] <va.other> [earlier|before|yesterday][,|.] [I'm|this is|my name is|it's] <va.name>
  2* [hi|hello|hey|thanks|morning] <given_name>[,|!] [it's|this is|I'm|my name's] <va.name>
  2* [I'm|this is|my name is|it's] <va.name>[,|.| and] <va.other> [recommended you|told me to call|gave me your number|said to ask for you|sent me]
  [it's|the party is] for <given_name>'s [birthday|leaving do|graduation][,| but] [put it under|book it under|my name is|I'm] <va.name>
  [I'm|this is] <va.name>[,|,| and I'm] <va.other>'s [assistant|wife|husband|daughter|PA|son|carer|friend]
  [my wife|my husband|my friend|my boss] [is|is called] <given_name> [and|but] [I'm|my name is|I am] <va.name>
  [is|was] that <given_name>[?|,] [it's|this is] <va.name> [|again|here]
  <va.name> [here|speaking|again|calling][,|] [is <given_name> there|can I speak to <va.other>|about my booking|from the dentist's|from number <2-60>]
  [I'm|I am] [<va.diet>|<va.state>|a <va.job>|<va.nation>][,| and] [my name is|the name's|name is] <va.name>
  [I'm|I am|it's] <va.name> and [I'm|I am] [<va.diet>|<va.state>|a <va.job>|<20-80>]
  [the name|it] [should be|will be|would be|might be] <va.full> [I think|on the card|on the account|]
  <?family_name>[it's|that's|uh|Mrs|Mr|Dr|surname's|yes] <va.last>[||, two words|, double barrelled|, with a hyphen]
  <?given_name>[just|it's|call me|everyone calls me|I go by|oh] <va.first>[|| is fine| will do]
  [the|it's the] <va.last> [family|party|wedding party|group|table]
  <?person_name><va.full> [Jr|Jr.|Senior|III|MBE|PhD|MD]
va.reply: |
  <?time>[at|about|say|maybe|ooh|erm|let's say] <va.h>[,|] [and|] [there's|we're|it's for|for] <va.p>
  <?party_size><va.p>[,|] [at|around] <va.t><va.pls>
  <?party_size><va.p>[,|] [and|] <va.on><va.pls>
  2* <?party_size>[we're|it's|that's|just|] <va.p>[,| but| and] [<va.age>|<va.count>]
  <?party_size>[oh|um|I think|should be|looks like|we'll be|I make it|final count is] <va.p> [||all told|all in|counting me|with the baby|at the moment]
  <?party_size>[x|x ]{party_size:<2-9>}
  2* <?date><va.sd><va.pls>
  <?date><va.d>[,|] [at|about|say] <va.h><va.pls>
  <?date><va.d>[,|] <va.occasion>
  <?time><va.h> [|on] <va.d><va.pls>
  <?time><va.t>[,|] [<va.age>|<va.label>|<va.count>]
  <?date,time><va.d> [|at|@] <va.t><va.pls>
  <?date,time><va.t> [|on] <va.d><va.pls>
  <?time>[there's|there are|we're] {party_size:<several> of us} [by the way|btw|if that helps]
  <?party_size>[at|for] <va.c> [by the way|please|I meant to say]
  <?date>[it's|oh it's|name's] <va.full> [by the way|btw]
va.sum: |
  3* {money:<amount>}
  3* {money}
  0.5* {money:<amount_said>}
va.old_sum: |
  [<money>|<money>|<amount>]
va.send: |
  [send|transfer|move|pay|wire|put|shift|send over|pay in|take out|withdraw|pay off|chuck|ping over]
va.payee: |
  [||||to my savings|to mum|to my brother|to the landlord|into checking|to the joint account|off the card|to my ISA|across|to her|to him]
va.banking: |
  3* [I've got|there's|I have|I should have|I can see|we've got] <va.old_sum> [in the account|in savings|in checking|in my current account|sitting there|left|available|in it][,| so|, so|. Please| and I want to] <va.send> <va.sum> <va.payee>
  2* [my balance is|balance shows|the account's at|it says|I got paid|my wages were] <va.old_sum>[,|.| so] [can you|please|just|] <va.send> <va.sum> <va.payee>
  2* <va.send> <va.sum> <va.payee>[,|] [I've got|there's|my balance is|I still have|that should leave|which leaves] <va.old_sum> [||in there|left]
  2* <va.send> <va.sum> [of|out of|from] [the|my] <va.old_sum> [I have|in savings|that came in|balance|I owe|]
  2* [last month|last time|before|usually|normally] I [sent|paid|gave|transferred] <va.old_sum>[,| but] [this time|now|for this one] [send|make it|do|pay|it's] <va.sum>
  2* [the bill is|I owe|the invoice is for|the total's|my card's at|rent is] <va.old_sum> but [I can only pay|just pay|I'll pay|only send|let me pay|I want to put down] <va.sum> [||for now|of it]
  [out of|from|of] [the|my] <va.old_sum>[,|] <va.send> <va.sum> <va.payee>
  [I already|I've already|yesterday I] [paid|sent] <va.old_sum>[,|.] [now|please|so] <va.send> [the other|the remaining|the last] <va.sum>
  [my limit is|the daily limit is|my overdraft is] <va.old_sum> [so|right? then|and I'd like to] <va.send> <va.sum>
  [the fee is|you charge|it costs] <va.price>[,|] [fine|that's ok|whatever][,|] <va.send> <va.sum> <va.payee>
  <va.send> <va.sum> [to|from] [account|the card ending|acct|the account ending in] <1000-9999> [|<va.on>]
  [pls|plz|can u|] <va.send> <va.sum> <va.payee> [<va.on>|asap|now|]<va.pls>
  [send|pay|venmo|transfer|zelle] <va.name> <va.sum> [for dinner|for the tickets|for rent|for the 2 pizzas|<va.on>|]
  <va.sum> to <va.name> [|<va.on>]<va.pls>
  <?money>[I have|there's|I've got] <va.old_sum> [so|so let's say|so just|but only] <va.sum>
  <?money><va.sum>[,|] [I've only got|my balance is|last time it was|the rest of the] <va.old_sum>
  [top up|add|load] [my phone|my card|the meter|my wallet] [with|by] <va.sum>[|, it's down to <va.old_sum>]
va.from: |
  {origin:<place>}
va.to: |
  {destination:<place>}
va.stay: |
  {duration:[<2-9>|<w2-7>] [nights|nights|nts|days]}
va.services: |
  2* [cab|taxi|uber|car|need a cab|ride|minicab] [from|frm] <va.from> to <va.to> <va.sd> <va.at> [|<va.pp>]<va.pls>
  [pick up|pickup|collect us|get me] <va.at> [from|at|outside] <va.from>[,|] [going to|drop off at|drop at|heading to] <va.to>[|, <va.n> suitcases]
  [taxi|cab] for <va.p> to <va.to> at <va.h>[|, we're at number <2-90>|, flight BA<100-999>]
  2* <va.from> [to|-|2|→] <va.to><va.sep><va.d><va.sep>[<va.pp>|<va.c>]
  [flights|flt|trains|coach|cheapest way|tix] <va.from> to <va.to> [out|leaving|dep] {start_date:<va.day>} [back|returning|ret|home] {end_date:<calendar_day>}
  <va.us> [need to get|want to fly|are travelling|would like to go] to <va.to> <va.on> [|from <va.from>]
  [gotta|need to|have to|must] [be in|get to|reach] <va.to> by <va.c> <va.d>[,|] [leaving from|coming from|starting at|I'm in] <va.from>
  [when's|what time's|is there] [the|a] [train|bus|ferry|coach] [to|for] <va.to> [out of|from] <va.from> <va.on>
  [um|yeah|hi] [I need|can I get] a [ticket|single|return] <va.um> from <va.from> <va.um> to <va.to> <va.d> <va.said>
  [I flew to|we went to|I was in] <place> <va.ago>[,| but] [this time|now] [it's|I want|I'm going to] <va.to> [|<va.on>]
  [one way|return|round trip|open return] to <va.to> <va.for> <va.on>[|, <va.age>]
  2* [room|hotel|dbl room|twin|airbnb|b&b|hostel] [in|near|nr] {place}<va.sep><va.stay> [from|starting] {start_date:<va.day>}[|, <va.pp>]
  [check in|in|arr|arriving] {start_date:<va.day>}[,|] [check out|out|dep|leaving] {end_date:<calendar_day>}[,|] <va.pp>
  <va.us> [are staying|will be|want to stay] in {place} for <va.stay> [|from {start_date:<date>}]
  {number:<few>} [rooms|doubles|twins|singles] for <va.stay> <va.for>[|, <va.age>|, 4 star or better]
  [somewhere|a place|a 4 star|a 2 bed flat] in {place} [for|over] {date:<va.holiday>}[,|] [budget|max|up to] {money} [|a night]
  [we had|we stayed in|loved] room <10-420> <va.ago>[,|] [can we have it|is it free] [from {start_date:<date>}|<va.on>] for <va.stay>
  [car hire|rental|van|need a car] [in|at] {place} {start_date:<va.typo_day>} [to|til|till|thru|-] {end_date:<va.typo_day>}[|, driver is <21-70>]
  2* [appt|appointment|haircut|MOT|checkup|nails|physio|blood test|oil change|dentist|trim|jab] <va.sd> <va.at><va.pls>
  [can|could] [Dr <family_name>|<given_name>|the nurse|the vet] [see me|fit me in|do my hair|take a look] <va.on> <va.at>[?|,] [|it's <va.name>|I'm <va.name>]
  <va.child> is <va.child_age> and [has a rash|needs a checkup|needs a haircut|wants lessons][,|.] [anything|can we come|is there a slot] <va.on> [|<va.at>]
  [I've had|it's been] [a cough|toothache|no heating|a leak] for <va.n> days[,|] [can someone see me|can you do|any chance of] <va.d> [|<va.at>]
  [book|need|want] [a massage|a lesson|the court|a session|a lane|the sauna] for {duration:[an hour|30 mins|45 min|90 minutes|2 hrs|half an hour]} <va.d> at <va.h>
  [court|room|studio|pitch|desk] <1-9> <va.d> {start_time:<1-6>}[-| to | til ]{end_time:<7-10>[|pm]}<va.pls>
  [meeting|call|standup|1:1|catch up|sync] <va.sd> [from|] {start_time:<9-11>[|:30|am]} [to|till|until|-] {end_time:<1-4>[|:30|pm]} [|in room <1-30>|<va.for>]
  [remind me|ping me|nudge me|set a reminder] [to take 2 tablets|to call <given_name>|about the bins|to pay the rent|to move the car] <va.on> at <va.h>
  [alarm|wake me|set an alarm|wake up call] [for|at] <va.t> [|<va.d>]<va.pls>
  [timer|set a timer|snooze it|pause it|park] for {duration:[<2-45> [mins|minutes|min]|<w2-20> minutes|<2-4> hrs]}
  {number:<few>} [tix|tickets|seats|passes] [for|to] [Ocean's Eleven|Apollo 13|Friday the 13th|Maroon 5|Six|Toy Story 4|<va.star>|the panto|the game] <va.on> [|<va.at>]
  [tickets|seats|tix] x{number:<2-8>} <va.d> [|<va.c>] [|row <1-20>|screen <1-12>]
  [deliver|drop it off|bring it|redeliver|send it] <va.on> [|<va.at>] to [flat|apt|number|unit] <1-60>[|, name <va.name>]
  [order|parcel|ticket] [#|no |]<1000-99999>[,|] [can it come|please deliver|I'm home|I'll collect] <va.on> [|<va.at>]
  [plumber|sparky|engineer|cleaner|locksmith] [needed|wanted|req] [in|nr] {place} <va.sd>[,|] [call|ring|txt|tel] {phone}
  <va.name><va.sep>{phone}[|<va.sep>{email}]
  <va.full><va.sep>{email}
  [txt|text|whatsapp|call|ring|bell] me [on|at|] {phone} [<va.on>|<va.at>|thx|, ask for <va.first>]
  [I'm|it's|this is] <va.name>[,|] [account|member|policy|customer] [no|number] <10000-999999>[,|] [email|mob|cell] [{email}|{phone}]
  [weather|forecast|will it rain|what's on|things to do|gigs] [in|for|around] {place} <va.sd>[?|]
  [I live in|I'm from|I grew up in] <place> but [I need one|look|search|I want something] in {place} [|<va.on>]
  [off|on leave|away|OOO|on hols] [from|] {start_date:<va.day>} [til|until|thru|to] {end_date:<calendar_day>}[|, <va.other> is covering]
  [dog sitter|kennel|cattery|boarding] for <va.stay> from {start_date:<va.day>}[|, he's <2-14>|, she's called <given_name>]
  [any|a good|cheap|best] [Italian|sushi|curry house|pub|steakhouse|brunch spot] [in|near|around] {place} <va.for> <va.on>
