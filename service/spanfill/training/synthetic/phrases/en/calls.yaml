# Phone calls: spelling, codes, postcodes, dates of birth, yes and no, recurrences and quantities.

# How each letter is said or misheard, other than as the bare letter.
letter.a: |
  4* [alpha|alpha|alfa]
  3* [a|A] [for|for|as in|as in|like] [apple|Adam|Andrew|Amsterdam|alpha]
  2* [ay|hey|eh]
letter.b: |
  4* bravo
  3* [b|B] [for|for|as in|as in|like] [boy|ball|Bob|banana|butter|bravo]
  2* [bee|be]
letter.c: |
  4* [charlie|Charlie]
  3* [c|C] [for|for|as in|as in|like] [cat|Charles|Canada|cake|charlie]
  2* [see|sea|cee]
letter.d: |
  4* delta
  3* [d|D] [for|for|as in|as in|like] [dog|David|Denmark|daddy|delta]
  2* dee
letter.e: |
  4* echo
  3* [e|E] [for|for|as in|as in|like] [egg|elephant|Edward|England|echo]
  2* [ee|he]
letter.f: |
  4* [foxtrot|foxtrot|fox]
  3* [f|F] [for|for|as in|as in|like] [Freddie|Frank|fish|father|foxtrot]
  2* [eff|ef]
letter.g: |
  4* golf
  3* [g|G] [for|for|as in|as in|like] [George|goat|girl|Germany|golf]
  2* gee
letter.h: |
  4* hotel
  3* [h|H] [for|for|as in|as in|like] [Harry|house|Henry|horse|hotel]
  2* [aitch|haitch|age]
letter.i: |
  4* [India|india]
  3* [i|I] [for|for|as in|as in|like] [ink|ice|Isaac|Italy|igloo|India]
  2* [eye|aye|I]
letter.j: |
  4* [Juliet|juliet|Juliett]
  3* [j|J] [for|for|as in|as in|like] [John|Jack|jam|James|Juliet]
  2* [jay|Jay]
letter.k: |
  4* kilo
  3* [k|K] [for|for|as in|as in|like] [king|kite|Kevin|kangaroo|kilo]
  2* [kay|Kay]
letter.l: |
  4* [Lima|lima]
  3* [l|L] [for|for|as in|as in|like] [London|lemon|Larry|lion|love|Lima]
  2* [el|ell|elle]
letter.m: |
  4* [Mike|mike]
  3* [m|M] [for|for|as in|as in|like] [mother|Mary|monkey|Michael|mummy|Mike]
  2* em
letter.n: |
  4* [November|november]
  3* [n|N] [for|for|as in|as in|like] [Nancy|nut|Norway|Nelly|nose|November]
  2* [en|and|in]
letter.o: |
  4* [Oscar|oscar]
  3* [o|O] [for|for|as in|as in|like] [orange|Oliver|ocean|octopus|Oscar]
  2* [oh|owe]
letter.p: |
  4* [papa|Papa]
  3* [p|P] [for|for|as in|as in|like] [Peter|Paul|pig|Paris|pen|papa]
  2* [pee|pea]
letter.q: |
  4* [Quebec|quebec]
  3* [q|Q] [for|for|as in|as in|like] [queen|quick|question|Quebec]
  2* [queue|cue]
letter.r: |
  4* [Romeo|romeo]
  3* [r|R] [for|for|as in|as in|like] [Robert|rabbit|Roger|red|Romeo]
  2* [are|our|ar]
letter.s: |
  4* [Sierra|sierra]
  3* [s|S] [for|for|as in|as in|like] [sugar|Sam|snake|Susan|Simon|Sierra]
  2* [ess|es]
letter.t: |
  4* [tango|Tango]
  3* [t|T] [for|for|as in|as in|like] [Tom|tiger|Tommy|table|tango]
  2* [tea|tee]
letter.u: |
  4* uniform
  3* [u|U] [for|for|as in|as in|like] [umbrella|uncle|unicorn|union|uniform]
  2* [you|ewe]
letter.v: |
  4* [Victor|victor]
  3* [v|V] [for|for|as in|as in|like] [Victoria|van|violin|victory|Victor]
  2* vee
letter.w: |
  4* [whiskey|whisky]
  3* [w|W] [for|for|as in|as in|like] [William|water|window|Washington|whiskey]
  2* [double you|double u]
letter.x: |
  4* [x-ray|X-ray|xray]
  3* [x|X] [for|for|as in|as in|like] [xylophone|x-ray|Xavier|x-ray]
  2* ex
letter.y: |
  4* [Yankee|yankee]
  3* [y|Y] [for|for|as in|as in|like] [yellow|yes|yoyo|York|Yankee]
  2* why
letter.z: |
  4* [Zulu|zulu]
  3* [z|Z] [for|for|as in|as in|like] [zebra|zoo|zip|Zulu]
  2* [zed|zee|Zedd]
call.letter_word: |
  [<letter.a>|<letter.b>|<letter.c>|<letter.d>|<letter.e>|<letter.f>|<letter.g>|<letter.h>|<letter.i>|<letter.j>|<letter.k>|<letter.l>|<letter.m>|<letter.n>|<letter.o>|<letter.p>|<letter.q>|<letter.r>|<letter.s>|<letter.t>|<letter.u>|<letter.v>|<letter.w>|<letter.x>|<letter.y>|<letter.z>]
call.nato: |
  [alpha|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliet|kilo|lima|mike|november|oscar|papa|quebec|romeo|sierra|tango|uniform|victor|whiskey|x-ray|yankee|zulu]
call.L: |
  [A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z]
call.l: |
  [a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z]
call.letter: |
  8* <call.l>
  5* <call.L>
  2* <call.letter_word>
  0.5* <call.nato>
  0.3* double [<call.l>|<call.L>]
call.phonetic: |
  3* <call.nato>
  2* <call.letter_word>
  0.5* <call.l>
call.digit: |
  8* <0-9>
  6* <w1-9>
  1.2* [oh|zero|o|nought]
  0.6* [for|to|too|ate|won]
  0.5* [double|double|double|triple|treble] [<w0-9>|<1-9>|oh]
call.digit_word: |
  10* <w1-9>
  2* [oh|zero]
  0.8* [double|double|triple] [<w1-9>|oh]
call.two_digits: |
  4* <call.digit> <call.digit>
  3* <call.digit_word> <call.digit_word>
  2* <w10-99>
  2* <10-99>
  0.6* double <w0-9>
call.digits: |
  4* <call.two_digits> <call.two_digits>
  3* <call.two_digits> <call.two_digits>[|,] <call.two_digits>
  2* <call.digit> <call.two_digits>
  2* <three_digits_said>[|,] <three_digits_said>
  2* <0-9> <0-9> <0-9> <0-9>[| <0-9>| <0-9> <0-9>]
  3* [<100-9999>|<10000-999999>|<100-999> <100-999>]
  <call.two_digits> <call.two_digits> <call.two_digits> <call.two_digits>
  0.4* [<w1-9> hundred [|and] <w1-99>|<w1-9> thousand [|and <w1-99>]]
call.mark: |
  3* <call.L>
  2* <0-9>
call.mark_said: |
  3* <call.letter>
  2* <call.digit>
  <call.phonetic>
call.sorry: |
  [, sorry,| sorry|, no,| no| no sorry|, no wait,|, I mean|, oh no,| sorry I mean|, let me start again,| no sorry again]

code: |
  30* <call.code_typed>
  40* <call.code_said>
  3* [<call.letter> <call.letter> <call.digit>|<call.L><call.L>[|-]<1-99>|<call.phonetic> <call.two_digits>]
  3* [<call.letter> <call.letter> <call.digit>|<call.code_said>|<call.code_typed>]<call.sorry> [<call.code_said>|<call.code_said>|<call.code_typed>]
  1.5* <call.code_said><call.sorry> [<call.digit>|<call.two_digits>]
call.code_typed: |
  6* <call.L><call.L>[|||-|-| |/]<100-999999>
  3* <call.L><call.L>[|-| ]<1000-9999>
  3* <call.L><call.L><call.L>[|-| ]<100-99999>
  2* <call.L>[|-]<100-9999999>
  5* <call.mark><call.mark><call.mark><call.mark><call.mark><call.mark>[|||<call.mark><call.mark>]
  3* <call.l><call.l>[|-| |<call.l>]<100-999999>
  <call.l><0-9><call.l><call.l><0-9>[<call.l>|<0-9>]
  5* [<1000-9999>|<10000-999999>|<1000000-999999999>]
  2* [<100-999>-<1000-9999>|<10-99>-<10-99>-<10-99>|<1000-9999> <1000-9999>|<100-999>-<1000000-9999999>]
  2* [<100-99999><call.L>|<call.L><call.L><10-999999><call.L>[|<call.L>]|<call.L><call.L><10-99> <call.L><call.L><call.L>]
  2* [ORD|INV|REF|BK|RES|PO|CS|TKT|POL|ACC][-|-|]<1000-999999>[|||-<call.L>|/<01-30>]
call.code_said: |
  10* <call.letter> <call.letter> [|||||dash|hyphen|slash] <call.digits>
  5* <call.phonetic> <call.phonetic>[||,] <call.digits>
  3* <call.letter> <call.digits> [||<call.letter>]
  2* <call.letter> <call.letter> <call.letter> <call.digits>
  6* <call.digits>
  4* <call.mark_said> <call.mark_said> <call.mark_said> <call.mark_said> <call.mark_said> [|<call.mark_said>|<call.mark_said> <call.mark_said>]
  3* [<call.L><call.L>|<call.l><call.l>] [|||dash] <call.digits>
  1.5* <call.digits> <call.letter> [|<call.letter>]
  <call.phonetic>, <call.phonetic>, [<call.phonetic>,|] <call.digits>
  0.7* <call.L>-<call.L>-<0-9>-<0-9>-<0-9>[|-<0-9>]
  0.7* <call.letter> <call.letter>[ um|, uh,|, then| and then] <call.digits>

postcode: |
  22* <call.uk_typed>
  36* <call.uk_said>
  8* <00501-99950>
  7* <call.five_said>
  1.5* <10000-99950>[-|-| ]<0000-9999>
  0.5* <call.five_said> [dash|hyphen] <call.two_digits> <call.two_digits>
  3* <call.L><0-9><call.L>[ | ||-]<0-9><call.L><0-9>
  2* <call.letter> <call.digit> <call.letter> <call.digit> <call.letter> <call.digit>
  2* [A|C|D|D|E|F|H|K|N|P|R|T|V|W|X|Y]<01-94>[ | |][A|C|D|E|F|H|K|X|Y]<call.mark><call.mark><call.mark>
  <call.letter> <call.two_digits> <call.letter> <call.mark_said> <call.mark_said> <call.mark_said>
  2* <2000-7999>
  2* [<call.two_digits> <call.two_digits>|<w2-7> thousand [|and <w1-99>]]
  3* [<call.area><1-29>|<call.letter> <call.letter> <call.digit> [|<call.digit>]|<call.l> <1-9> [|<1-9>]|<call.digit> <call.two_digits>]
  2* [<call.letter> <call.letter> [|<call.digit>]|<call.uk_said>|<call.area><1-29>]<call.sorry> [<call.uk_said>|<call.uk_typed>]
  [<call.two_digits>|<call.five_said>]<call.sorry> <call.five_said>
call.area: |
  3* [AB|B|BA|BN|BS|CB|CF|CV|DE|E|EC|EH|G|GU|HP|IP|KT|L|LE|LS|M|ME|N|NE|NG|NW|OX|PO|RG|S|SE|SO|SW|TN|W|WC|YO]
  <call.L>[|<call.L>]
call.uk_typed: |
  8* <call.area>[<1-9>|<1-29>][ | | |]<0-9><call.L><call.L>
  1.5* [SW|W|EC|WC|E|N]<1-4><call.L>[ | |]<0-9><call.L><call.L>
  4* <call.l>[|<call.l>]<1-29>[ | |]<0-9><call.l><call.l>
  <call.area><1-29> <0-9><call.l><call.l>
call.uk_said: |
  10* <call.l> [|<call.l>|<call.l>] <1-9> [||<0-9>|<call.l>] <0-9> <call.l> <call.l>
  12* <call.letter> [|<call.letter>|<call.letter>] [<call.digit>|<call.two_digits>][|||,] [|||||<call.letter>] <call.digit> <call.letter> <call.letter>
  5* <call.phonetic> [|<call.phonetic>|<call.phonetic>] [<call.digit>|<call.two_digits>] <call.digit> <call.phonetic> <call.phonetic>
  3* <call.area>[| ]<1-29> <call.digit> <call.letter> <call.letter>
  3* <call.letter> [|<call.letter>] <1-9>[| ]<0-9> [<call.l><call.l>|<call.L><call.L>|<0-9><call.l> <call.l>]
  2* <call.area> [<w1-29>|<w1-9> <call.L>] <w1-9> [<call.L><call.L>|<call.L> <call.L>]
  <call.l>[|<call.l>] <100-299> <call.letter> <call.letter>
call.five_said: |
  4* <call.digit_word> <call.digit_word> <three_digits_said>
  2* <0-9> <0-9> <0-9> <0-9> <0-9>
  2* [<call.two_digits> <call.digit> <call.two_digits>|<call.digit> <call.two_digits> <call.two_digits>]
  [<100-999> <00-99>|<10-99> <000-999>|<w10-99> thousand [|and] <w1-99>]

birth_date: |
  30* <call.birthday>[|||,] <call.year>
  7* [<01-28>/<01-12>|<1-12>/<1-28>|<1-28>/<1-12>|<01-12>/<01-28>]/[<1925-2018>|<1925-2018>|<30-99>|<00-15>]
  3* [<01-28>.<01-12>.<1925-2018>|<01-28>-<01-12>-<1925-2018>|<1925-2018>-<01-12>-<01-28>|<01-28>-<01-12>-<40-99>]
  3* [<01-28><01-12> <1910-2018>|<01-28> <01-12> [<1910-2018>|<30-99>]|<1-28> <1-12> [<1910-2018>|<30-99>]|<01-28><01-12>[<1910-2018>|<40-99>]|<01-28><01-12>1 9<10-99>|<01-28>[/|-]<01-12> <1910-2018>]
  3* [|the] <day_ordinal> of the [<o1-12>|<wo1-12>][|,] <call.year>
  3* [oh <w1-9>|zero <w1-9>|<w1-28>] [oh <w1-9>|zero <w1-9>|<w1-12>] <call.year_said>
  <call.digit_word> <call.digit_word> <call.digit_word> <call.digit_word> [one nine|nineteen] <call.digit_word> <call.digit_word>
  3* <call.birthday>
  [<month> [|of] <call.year>|<1930-2010>|<call.birthday> <191-201>]
  [<call.year>[|,] <month> <day_ordinal>|<call.birthday> [in|of] <call.year>]
  1.5* [<call.birthday> <call.year><call.sorry> <call.year>|<call.birthday><call.sorry> <call.birthday> <call.year>]
call.birthday: |
  5* <month_day>
  2* [|the] <o1-31> of <month>
  <1-31> <month>
  2* [[|the] <wo1-31> of <month>|<month> [|the] <wo1-31>|<month> <w1-30>]
call.year: |
  12* <1910-2019>
  5* <call.year_said>
  2* [|||']<30-99>
call.year_said: |
  6* nineteen <w20-99>
  3* <w40-99>
  2* two thousand [|and <w1-18>|and <w1-18>|<w1-9>]
  [twenty <w10-20>|oh <w1-9>|nineteen oh <w1-9>]

yes_no: |
  5* <call.yes>
  5* <call.no>
call.yes_word: |
  10* [yes|yes|yes|yeah|yeah|yep|yup]
  4* [sure|ok|okay|correct|right|absolutely|definitely|exactly|of course|certainly|indeed|alright|all right]
  [aye|yea|ya|yah|uh huh|uh-huh|mm-hmm|mhm|y|yess|yes yes|yeah yeah|affirmative|totally|precisely|naturally|for sure|sure thing|you bet|okey dokey|roger that|true|👍]
call.yes_phrase: |
  8* [that's|that is|that's|it's|it is|this is|that's all|everything's|all|that looks|that sounds|sounds|looks|seems] [right|correct|fine|good|great|perfect|okay|about right|spot on|lovely]
  3* [that's it|that's the one|that's me|speaking|you got it|you've got it|got it in one|spot on|bang on|dead right|quite right|you're right|one hundred percent|100%|confirmed|I confirm|I agree|agreed|I accept]
  4* [go ahead|go for it|please do|do it|let's do it|book it|go on then|carry on|proceed|sign me up|count me in|I'll take it|we'll take that|put it through|lock it in|by all means|be my guest|make it so|deal]
  3* [that works|works for me|that'll do|that will do nicely|that suits me|suits me|fine by me|fine with me|that would be [great|lovely|helpful|wonderful]|I'd like that|I'd love that|I'm happy with that|happy with that|all good|good to go]
  3* [it is|I am|I do|I did|I have|I would|I will|we are|we do|it was|it does|I can|she is|he did]
  2* [I think so|I guess so|I suppose so|I believe so|might as well|may as well|if you would|if you could|if you don't mind|I'm afraid so|should be fine|I reckon so]
  2* [why not|I don't see why not|no problem|not a problem|no worries|no objections|can't see why not|nothing wrong with that|no changes|couldn't be better|I wouldn't say no|you're not wrong|can't argue with that|no doubt about it]
  2* [perfect|great|lovely|brilliant|fine|excellent|wonderful|super|fantastic|cool|awesome|grand]
call.yes: |
  10* <call.yes_word>
  8* <call.yes_phrase>
  8* <call.yes_word>[,|] <call.yes_phrase>
  2* <call.yes_word>[,|] please
  1.5* <call.yes_phrase>[,|] [<call.yes_word>|<call.yes_phrase>]
  2* [no|no|no no|no yeah|nah][,|] [that's right|that's fine|that's correct|that's perfect|you're right|it's correct|go ahead|you had it right|that's great]
  [no|nope|that's wrong]<call.sorry> [yes|yes it is|that's right|yes that's correct]
call.no_word: |
  10* [no|no|no|no|nope|nah]
  2* [no no|no no no|oh no|negative|wrong|incorrect|never|no way|uh-uh|n|naw|nay|false|God no|👎]
call.no_phrase: |
  6* [that's|that is|it's|this is|that's all|that looks|that sounds] [wrong|incorrect|not right|not correct|not it|not quite right|no good|not okay|a mistake|way off]
  3* [that isn't|it isn't|that wasn't] [right|correct|it|me|mine|the one|what I said|what I asked for]
  3* [that's not me|that's not what I said|you've got it wrong|you got that wrong|you misheard|you've misheard me|wrong one|wrong person|I never said that|I didn't say that|that's somebody else|that's the old one|there's a mistake]
  4* [not really|not quite|not exactly|not at all|absolutely not|definitely not|certainly not|of course not|not yet|not now|not this time|not for me|not a chance|probably not|close but no|almost but not quite|far from it]
  3* [I don't think so|I'm afraid not|afraid not|I'd rather not|I guess not|better not|I'll pass|I'll leave it|I'd prefer not to|I disagree|I decline|maybe another time|I doubt it]
  3* [don't|please don't|don't do that|don't book it|don't bother|cancel that|forget it|scrap that|leave it|never mind|no need|hold off|I've changed my mind|I don't want that|I'm not interested]
  2* [that doesn't work|that won't work|that won't do|that doesn't suit me|I can't do that|we can't make that|that doesn't sound right|I'm not happy with that]
  3* [it isn't|it's not|I'm not|I don't|I didn't|I haven't|I wouldn't|we aren't|we don't|it wasn't|it doesn't|I can't]
call.no: |
  10* <call.no_word>
  8* <call.no_phrase>
  8* <call.no_word>[,|] <call.no_phrase>
  2.5* [no|no|nope][,||] [thanks|thank you]
  [thanks but no thanks|no I'm good|no you're alright|no I'm fine thanks|<call.no_phrase>, no]
  1.5* [yeah no|yeah, no|yeah no that's wrong|yes that's wrong|ok no|right, no|yeah I don't think so|yeah that's not right]
  [yes|yeah|that's right]<call.sorry> [no|no it isn't|that's wrong|actually no]
call.neither: |
  4* [I'm not sure|I don't know|not sure|no idea|I can't remember|dunno|I couldn't say|I have no clue|hard to say|I'm not certain|I can't tell] [|||to be honest|sorry|really|if that's right]
  3* [maybe|perhaps|possibly|it depends|it might be|could be|we'll see|I haven't decided|I'm in two minds]
  4* [sorry?|pardon|what|what was that|say that again|can you repeat that|could you read it back|come again|I didn't catch that|I didn't hear you|I don't understand|you're breaking up|one more time please|hello?]
  3* [hold on|hang on|wait|one moment|just a second|let me check|let me think|let me ask my partner|give me a minute|I'll have to look|bear with me]
  4* [is that right?|is that the right one|is that okay with you|what happens if I say no|do I have to say yes|can I change it later|how much is it|does that include tax|which one was that|why do you ask|is it refundable|what did you say the name was|are you sure|who is this]
  [can I speak to a person|operator|I have another question|there's no signal here|turn right at the lights|I'm driving right now]

recurrence: |
  40* <call.cycle>
  7* <call.cycle> <call.cycle_end>
call.weekdays: |
  [Mondays|Tuesdays|Wednesdays|Thursdays|Fridays|Saturdays|Sundays]
call.day_list: |
  6* <weekday>
  3* <weekday> and <weekday>
  1.5* <weekday>[,|] <weekday>[,||] and <weekday>
  0.7* <weekday> [to|through|thru] <weekday>
call.nth: |
  [first|first|second|third|fourth|last|last|1st|2nd|3rd|first and third|second and fourth|second to last]
call.cycle: |
  12* [every|every|every|each] <call.day_list>
  5* <call.weekdays>[||| and <call.weekdays>|, <call.weekdays> and <call.weekdays>]
  6* [daily|weekly|weekly|monthly|monthly|yearly|annually|fortnightly|quarterly|biweekly|bi-weekly|nightly|hourly|bimonthly]
  7* [every|every|each|every single] [day|day|week|week|month|year|weekday|weekend|morning|evening|night|fortnight|quarter|hour|working day]
  5* every [other|other|second|third|2nd] [<weekday>|<weekday>|day|week|week|month|year|weekend]
  5* [|||once] every [<2-8>|<w2-6>|couple of] [days|weeks|weeks|weeks|months|months|years|hours]
  5* [once|once|twice|twice|three times|<2-5> times|<w2-5> days] [a|a|per|every|each] [day|week|week|week|month|month|year|fortnight]
  5* [the|the|every|] <call.nth> <weekday> [of the month|of every month|of each month|of every month|in the month|each month]
  4* [the|the|] [<day_ordinal>|<day_ordinal>|last day|first day|1st and 15th|last working day|end] of [every|each|every other] month
  3* [monthly|every month|once a month|each month|every <w2-6> months] on the [<day_ordinal>|<day_ordinal>|<call.nth> <weekday>|last day]
  4* [weekly|every week|once a week|fortnightly|every other week|every <w2-4> weeks|every <2-4> weeks|twice a week] on [<call.day_list>|<call.weekdays>|a <weekday>]
  2* [weekdays|weekends|weekdays only|Monday to Friday|alternate <call.weekdays>|alternate days|alternate weeks|<weekday> every week|<call.weekdays> every other week|twice weekly|twice monthly]
  1.5* [every year on <month_day>|annually on <month_day>|every <month> <day_ordinal>|every <month>|<month_day> every year|the <call.nth> <weekday> of every <month>]
  1.5* [every day|every weekday|daily] [except|but|apart from|except for] [<weekday>|<call.weekdays>|<weekday> and <weekday>]
  0.7* every <weekday> in <month>
call.cycle_end: |
  4* for [|||the next] [<2-12>|<w2-12>] [weeks|weeks|months|days|sessions|lessons|visits]
  4* [until|until|till|through|up to|ending] [<month_day>|<month_day>|<month>|the end of <month>|the end of the year|Christmas]
  [<2-12>|<w3-12>] times
  for [a month|a year|the rest of the year]

quantity: |
  30* <call.how_much> <call.unit>
  10* [<1-99>|<1-9>00|<1-9>50|<0-20>.<1-9>][|| ]<call.unit_short>
  3* [half a|a|a quarter of a|three quarters of a|one] [kilo|litre|liter|mile|pint|gallon|cup|metre|tonne|pound|teaspoon]
  [a|one] [kilo|litre|mile|pint|metre|pound] and a half
  4* [|||||minus |-][<1-40>|<16-24>|<60-99>|<1-2><0-9>0][ degrees| degrees| degrees celsius| degrees Fahrenheit| celsius| degrees C|°C|°F|°| C]
  1.5* [|||minus] <w1-80> degrees [||celsius|fahrenheit|centigrade|below zero]
  4* [<1-99>%|<1-20>.<1-9>%|<1-99> percent|<w1-99> [percent|per cent]]
  2* [<4-6> [foot|feet|ft] <1-11>[|| inches]|<w4-6> foot <w1-11>|<4-6>'<1-11>"|<7-18> stone [|<1-13>|<1-13> pounds]|<5-9> [pounds|lb] <1-15> [ounces|oz]]
  0.7* [<2-5> [to|or] <6-10> <call.unit>|a couple of <call.unit>]
call.how_much: |
  5* <2-99>
  4* <w2-50>
  2* [<1-9>00|<1-9>50|<100-2500>]
  2* <0-99>.<1-9>
  1.5* [<w1-9> and a half|<w1-9> point <w1-9>|<w2-9> hundred [|and fifty]|a hundred|<1-5> 1/2]
call.unit: |
  6* [kilos|kilos|kilograms|grams|grams|pounds|ounces|tonnes|tons|stone|milligrams]
  6* [miles|miles|kilometres|kilometers|metres|meters|feet|inches|centimetres|centimeters|yards|millimetres]
  4* [litres|liters|millilitres|gallons|pints|cups|tablespoons|fluid ounces|cubic metres]
  2* [square metres|square feet|acres|hectares|miles per hour|kilometres an hour|gigabytes|kilowatt hours|watts]
call.unit_short: |
  [kg|kg|kg|g|g|mg|lb|lbs|oz|km|km|m|cm|mm|mi|ft|ml|ml|l|L|gal|mph|km/h|GB|kWh|sq ft]

code.answer: |
  10* {code}
  4* [|my|the] <call.code_name> [is|is|would be|should be|] {code}
  1.5* [it says|it reads|I've got|I have|the email says|here it is,|got it,|found it, it's|I think it's|looks like] {code}
  0.7* {code}[,|] [is the number|is what I've got|if I'm reading it right|all capitals|no spaces|did you get that]
postcode.answer: |
  12* {postcode}
  4* [my|the|our|] <call.postcode_name> [is|is|would be|] {postcode}
  [I live at|we're at|I'm in|we're in|it's in|I think it's] {postcode}
  0.7* [{place:<british_city>}[,|] {postcode:<call.uk_typed>}|{place:<american_city>}[,|] {postcode:<10000-99950>}|{postcode}, that's in {place:<british_city>}]
  0.7* <call.street>[,|] {postcode}
birth_date.answer: |
  12* {birth_date}
  4* <call.born> {birth_date}
  0.7* {birth_date}[,|] [is my date of birth|is my birthday|so I'm getting on a bit|did you get that]
yes_no.answer: |
  14* {yes_no}
  2* [um|uh|er|well|oh|hmm|ah|erm|actually|sorry|let me see|to be honest][,|] {yes_no}
  2* {yes_no:<call.yes>}[,|] [thanks|thank you|cheers|mate|thank you very much|and can you text me|see you then|how much will that be]
  1.5* {yes_no:<call.no>}[,|] [sorry|mate|let me say it again|can we start over|I'll call back|what else do you have|try again]
recurrence.answer: |
  12* {recurrence}
  2* [just|only|about|roughly|usually|ideally|repeat it|do it|make it|have it come] {recurrence}
  1.5* on {recurrence:[<call.weekdays>|<call.weekdays> and <call.weekdays>|weekdays|weekends|the <day_ordinal> of every month|the <call.nth> <weekday> of the month]}
  on a {recurrence:[daily|weekly|monthly|fortnightly|quarterly|yearly]} basis
  {recurrence} [at {time:<at_time>}|starting {date}]
quantity.answer: |
  12* {quantity}
  4* [about|around|roughly|just|approximately|it's about|it weighs|it measures|I need|nearly|exactly] {quantity}
  2* {quantity:[<1-99>|<w2-60>|<1-20>.<1-9>]}
  {quantity} [or so|in total|each|give or take|of it]

call.code_name: |
  5* [reference|booking reference|reference number|confirmation number|confirmation code|order number|booking number|code]
  4* [account|policy|membership|customer|tracking|ticket|case|claim|invoice|serial|patient|reservation|flight] [number|number|ID|reference]
  [ref|voucher code|promo code|discount code|registration|number plate|record locator|verification code|PIN]
call.postcode_name: |
  [postcode|postcode|postcode|post code|zip|zip code|zip code|postal code|Eircode|home postcode|billing zip]
call.born: |
  [I was born on|I was born|born|born on|my date of birth is|my date of birth is|date of birth|date of birth is|my birthday is|my birth date is|DOB|dob is|my DOB is|D.O.B.]
call.street: |
  <1-240> [High|Church|Station|Mill|Park|Oak|Main|Victoria|King|Market|Elm|<english_family>] [Street|Road|Lane|Avenue|Drive|Close]
call.and: |
  [,|,| and| and|, and|.|]
call.me: |
  [my name is|my name's|this is|it's|I'm|the name is|you're speaking to|name]
call.that_is: |
  5* [, that's| that's|, that is]
  4* [, spelled|, spelt| spelled| spelt|, that's spelled|, it's spelt|, which is spelled|, spelled as]
  4* [,|| -|.]
  1.5* [, I'll spell it,|, let me spell that,|, you spell it|, and you spell that|, I'll spell that for you|, the spelling is|, written]
call.a_letter: |
  4* [a K|a C|an E|a Y|an I|an H|a Z|an S|a PH|a V|an F|a J|a G|an A|an O|a U]
  [a k|a c|an e|a y|an i|an h|a kay|a see|a why|a zed|an aitch|a p h]
call.hint: |
  8* [,||] [with|with|with|spelled with|that's with|spelt with] <call.a_letter>
  2* [,|] with <call.a_letter> [at the end|on the end|in the middle|at the start|not <call.a_letter>|instead of <call.a_letter>]
  3* [,|] [with|with|] [two|double|one|a double|a single|2] [L|T|N|S|R|M|P|F|l|t|n][||s|'s]
  3* [,|,|] [no|with no|without the|without an|there's no] [H|E|h|e|S|A] [||at the end]
  1.5* [,|] [all one word|with a hyphen|hyphenated|with an apostrophe|like the colour|like the city|as it sounds|the usual way|the Irish spelling]
call.given: |
  {person_name:{given_name}}
call.family: |
  {person_name:{family_name}}
call.given_spelled: |
  {person_name:{given_name:<spelled_name>}}
call.family_spelled: |
  {person_name:{family_name:<spelled_name>}}
call.both_spelled: |
  {person_name:{given_name:<spelled_name>}[||,| space|, then|, surname| last name|, and then] {family_name:<spelled_name>}}
call.um: |
  6* [|]
  4* [it's|yes it's|sure,|um|uh|ok|yeah|okay it's|that's|of course,|so it's|right,|er it's]
call.task: |
  [I'm calling about my order|I need to check a booking|I'd like to change my appointment|I want to cancel|where is my parcel|I have a question about my bill|I'm chasing a refund|I can't get into my account|I need a repeat prescription|I'd like to make a claim|can you look me up]
call.job: |
  [a cleaner|a lesson|a delivery|the class|a reminder|the meeting|a standing order|a pickup|the report|a session|the court|a table|the newsletter|a check-up|the dog walker]
call.goods: |
  [flour|rice|sand|gravel|cable|rope|paint|milk|oil|coffee|fabric|cheese|apples|topsoil|diesel|water|mince|timber]

call.turn: |
  14* <call.spelling_turn>
  8* <call.code_turn>
  8* <call.postcode_turn>
  7* <call.birth_turn>
  8* <call.identity_turn>
  12* <call.confirming_turn>
  6* <call.recurrence_turn>
  5* <call.quantity_turn>
  3* <call.empty_turn>
call.spelling_turn: |
  4* <?family_name><call.um> <call.family><call.that_is> <again>
  3* <?given_name><call.um> <call.given><call.that_is> <again>
  4* <?family_name><call.um> <call.family_spelled>
  3* <?given_name><call.um> <call.given_spelled>
  4* <?person_name><call.um> <call.both_spelled>
  1.5* <?person_name><call.um> {person_name:<spelled_name>}
  2* <?family_name><call.um> <call.family><call.hint>
  2* <?given_name><call.um> <call.given><call.hint>
  2* <?person_name><call.um> <full_name><call.hint>
  <?family_name>[it's spelled|it's spelt|you spell it|I'll spell it,|let me spell it|my surname is|last name|the spelling is] <call.family_spelled>
  <?given_name>[it's spelled|it's spelt|you spell it|I'll spell it,|let me spell it|my first name is|first name] <call.given_spelled>
  <?person_name>[it's spelled|I'll spell it,|my name is|first name|my name is spelt] <call.both_spelled>
  <?person_name><call.um> {person_name:{given_name} {family_name:<spelled_name>}}
  2* <?person_name><call.um> <call.full><call.that_is> <again>
  <?person_name><call.um> {person_name:{given_name}<call.hint>[,|] {family_name}}
  <?person_name><call.um> {person_name:{given_name}[,|] [|that's] <again>[,|] {family_name}}[|, <again>]
  <?family_name><call.um> <call.full><call.that_is> <again>
  <?family_name><title> <call.family><call.that_is> <again>
  0.7* <?family_name>[no|no,|sorry,|no it's|not quite, it's] <call.family>[<call.hint>|<call.that_is> <again>]
  0.7* <?given_name>[no|no,|sorry,|no it's|not quite, it's] <call.given>[<call.hint>|<call.that_is> <again>]
  0.5* <?family_name><call.family><call.that_is> <again>[ please|, thanks|, did you get that|, yes]
  3* <call.me> <call.full><call.that_is> <again>
  2* <call.me> <call.given>[<call.hint>|<call.that_is> <again>]
  1.5* <call.me> <full_name><call.hint>
  2* [my surname is|my last name is|surname|last name|the family name is|it's under|it's booked under] <call.family>[<call.hint>|<call.that_is> <again>|<call.that_is> <again>]
  [my first name is|first name|my given name is] <call.given>[<call.hint>|<call.that_is> <again>]
  1.5* [my surname is|my last name is|surname|last name|the last name is] [|spelled|spelt] <call.family_spelled>
  [my first name is|first name] [|spelled|spelt] <call.given_spelled>
  first name {given_name}[<call.hint>|, <again>|][,|] [last name|surname] {family_name}[<call.hint>|, <again>]
  0.7* <call.me> <call.full>, [the surname is|last name is spelled|surname spelt] <again>
  [a table|book a table|I'd like a table|a booking] <party.phrase> [|<time.phrase>] under <call.family>[<call.hint>|<call.that_is> <again>]
  [I have a booking|we have a reservation|I've got an appointment] <when.phrase>[,|] [name is|under|the name's] <call.family><call.that_is> <again>
  <call.me> <call.full><call.that_is> <again><call.and> [<phone.sentence>|<email.sentence>|<party.sentence>|<call.task>]
  0.7* <call.me> <call.given><call.hint><call.and> [I'd like a table|can I book] <party.phrase> <on_day>
  2* <?email><call.um> {email:<call.email_spelled>}
  [my email is|the email address is|send it to|email me at] {email:<call.email_spelled>}
  0.7* <?email><call.um> {email}[, all lower case|, all one word|, no spaces|<call.hint>]
call.full: |
  {person_name:{given_name} {family_name}}
call.email_spelled: |
  [<spelled_name>|<spelled_name>|<call.letter> [|dot] <mailbox_family>|<mailbox_given> [dot|underscore|dash] <spelled_name>|<spelled_name> dot <mailbox_family>] [|||<call.two_digits>] at [<mail_host>|<mail_host>|<mail_host>|g mail|<call.l> <call.l> <call.l>] dot [com|com|co dot uk|co dot u k|org|net]
call.code_turn: |
  6* [my|the|our] <call.code_name> [is|is|was|should be|reads] {code}
  2* <call.code_name>[|:] {code}
  2* <call.task><call.and> [|my|the] <call.code_name> [|is] {code}
  2* [I'm calling about|I'm ringing about|it's regarding|can you check|please cancel|where is|what's the status of|any news on|I want to return|can you look up] [order|booking|claim|ticket|reservation|invoice|case|parcel|policy] [||number] {code}
  {code} is [my|the] <call.code_name>
  [it says|the text says|the letter has|you sent me|I was given|they gave me] [|the code|reference] {code} [|on it|at the top|in the email]
  [can I use|I'd like to apply|I have|try] [the|a|] [voucher|code|promo code|coupon] {code}
  [order|booking|ticket] {code} [hasn't arrived|is wrong|was charged twice|needs changing|is still pending]
  [move|change|rebook] [booking|reservation|appointment] {code} to {date} [|at {time:<at_time>}]
  [my|the] <call.code_name> is {code}<call.and> [it's for {date}|it's for {party_size}|I paid {money}|it's going to {place}|it's at {time:<clock>}]
  [I booked|we have a table|I have a booking] <when.phrase>[,|] <call.code_name> {code}
  0.7* [my|the] <call.code_name> is {code}[,| and] not {-code:<call.code_typed>}
  0.7* [it's not|it isn't] {-code:<call.code_typed>}, [it's|the reference is] {code}
  0.5* [change|update] the <call.code_name> from {~code:<call.code_typed>} to {code:<call.code_typed>}
  0.5* [cancel|check|track] [orders|bookings] {code:<call.code_typed>} and {code:<call.code_typed>}
  2* <?code>[hang on|one second|let me find it|let me look|just getting it up|bear with me][,|...|] [|ok|right|here we go,] [|it's] {code}
  2* <?code>{code}<call.and> [<call.me> <name>|it's under <name>|my <call.postcode_name> is {postcode}|it's for {date}|my number is {phone}]
  <?code>[is it|would it be|do you mean|could it be] {code}[|?]
  <?code>[I don't have it|I can't find it|I've lost it|no idea], [but my name is <name>|but my <call.postcode_name> is {postcode}|my phone number is {phone}|try {email}|I ordered it <past>]
  <?code>[it starts with|I only have|all I can see is|the first part is] {code:<call.letter> <call.letter> [|<call.digit>|<call.two_digits>]}
call.postcode_turn: |
  6* [my|the|our|her|his] <call.postcode_name> [is|is|is|would be|should be] {postcode}
  2* <call.postcode_name>[|:] {postcode}
  2* [do you deliver to|do you cover|is there a branch near|what's the nearest store to|can you collect from|can you come out to|is there an outage in|send it to] {postcode}
  2* [I live at|my address is|we're at|deliver it to|the address is] <call.street>[,|] [|<call.postcode_name>] {postcode}
  [I live at|my address is|it's] <call.street>[,|] [{place:<british_city>}[,|] {postcode:[<call.uk_typed>|<call.uk_said>]}|{place:<american_city>}[,|] {postcode:[<10000-99950>|<call.five_said>]}]
  [I'm in|we live in|I'm calling from] {place}<call.and> [|the|my] <call.postcode_name> [|is] {postcode}
  {postcode} is [my|the|our] <call.postcode_name>
  <call.task><call.and> [|my|the] <call.postcode_name> [|is] {postcode}
  [house number|number|flat|apartment] <1-120>[,|] <call.postcode_name> {postcode}
  [can you deliver to|I need a pickup from|send an engineer to] {postcode} [<on_day>|<when.phrase>]
  0.7* [I've moved|we moved house|change my <call.postcode_name>|update my address] from {~postcode} to {postcode}
  0.7* [my|the] <call.postcode_name> is {postcode}, not {-postcode}
  0.5* my old <call.postcode_name> was {~postcode}<call.and> the new one is {postcode}
  2* <?postcode>[um|uh|er|oh|yeah|let me think|hang on|one sec][,|] [|it's|it is] {postcode}
  2* <?postcode>{postcode}<call.and> [<call.me> <name>|<call.born> {birth_date}|it's number <1-120>|the house number is <w1-60>|my number is {phone}]
  <?postcode>[I said|again, it's|like I said|no it's|no,|I'll try again] {postcode}
  <?postcode>[for home it's|the billing one is|the new one is|at work it's|mine is] {postcode}
  <?postcode>{postcode} [thank you|please|I think|I believe|okay|is that right]
  0.7* <?postcode>[I don't know it|I'm not sure|I can't remember], [it's in|somewhere in|we're near] {place}
call.birth_turn: |
  6* <call.born> {birth_date}
  2* [her|his|my son's|my daughter's|the patient's|my wife's|the driver's|their] [date of birth|birthday|birth date|DOB] is {birth_date}
  2* [she|he|my son|my mother|the baby|the policyholder] was born [on|on|] {birth_date}
  {birth_date} is [my date of birth|my birthday|when I was born]
  <call.task><call.and> <call.born> {birth_date}
  [I'm|I am] [<18-90>|<w18-90>][,|] born {birth_date}
  I was born in {place} on {birth_date}
  2* [I need an appointment|can I see the doctor|I'd like to book a test|I want to come in] [<on_day>|<when.phrase>]<call.and> <call.born> {birth_date}
  <call.born> {birth_date}<call.and> [I'd like to come in|I need an appointment|my appointment is] [<on_day>|<when.phrase>]
  0.7* <call.born> {birth_date}, not {-birth_date}
  0.5* [you have|it says] {-birth_date} but [it should be|I was born on|my date of birth is] {birth_date}
  2* <?birth_date>[um|uh|er|oh|yeah|sure|ok][,|] [|it's|it is|that's] {birth_date}
  2* <?birth_date>{birth_date}<call.and> [<call.me> <name>|my <call.postcode_name> is {postcode}|my number is {phone}|I'm <18-90>]
  <?birth_date>[I said|again, it's|no it's|mine is|hers is|his is|mine? it's] {birth_date}
  <?birth_date>{birth_date} [thank you|please|I think|okay]
  0.5* <?birth_date>[I'm|she's|he is] [<18-90>|<w18-90>] [|years old]
call.identity_turn: |
  3* <call.me> <name><call.and> <call.born> {birth_date}
  3* <call.me> <name><call.and> [|my] <call.postcode_name> [|is] {postcode}
  3* <call.me> <name><call.and> [|my|the] <call.code_name> [|is] {code}
  2* <call.me> <full_name>[,|] <call.born> {birth_date}<call.and> <call.postcode_name> {postcode}
  <full_name>, {birth_date}, {postcode}
  <full_name>[,|] [{postcode:<call.uk_typed>}|{birth_date}|{phone}|{email}]
  2* [|my] <call.postcode_name> [|is] {postcode}<call.and> <call.born> {birth_date}
  <call.born> {birth_date}<call.and> [|my] <call.postcode_name> [|is] {postcode}
  2* [|my] <call.postcode_name> [|is] {postcode}<call.and> [<phone.sentence>|<email.sentence>]
  2* [|my] <call.code_name> [|is] {code}<call.and> [<phone.sentence>|<email.sentence>|<call.postcode_name> {postcode}]
  [my number is|my mobile is|call me on] {phone}<call.and> [my <call.code_name> is {code}|my <call.postcode_name> is {postcode}|<call.born> {birth_date}]
  [my email is|you can email me at] {email}<call.and> [my <call.code_name> is {code}|my <call.postcode_name> is {postcode}|<call.born> {birth_date}]
  <opener>[,|] <name> [here|speaking|calling][,|] [<call.task>|about order {code}|<call.postcode_name> {postcode}]
  I'm calling [for|on behalf of] [my mother|my husband|my son|a patient][,|] <full_name>[,|] [born|date of birth] {birth_date}
  <call.me> <call.full><call.that_is> <again><call.and> [<call.born> {birth_date}|<call.postcode_name> {postcode}|<call.code_name> {code}]
  2* <?person_name><call.um> <full_name><call.and> [<call.born> {birth_date}|my <call.postcode_name> is {postcode}|my <call.code_name> is {code}]
  <?phone>{phone}<call.and> [my <call.postcode_name> is {postcode}|the <call.code_name> is {code}]
  <?email>{email}<call.and> [my <call.postcode_name> is {postcode}|<call.born> {birth_date}]
  0.7* <?postcode>[yes|yeah|sure|no problem][,|] [<call.me> <name>|<call.born> {birth_date}]
  0.7* <?birth_date>[yes|yeah|sure|sorry][,|] [<call.me> <name>|my <call.postcode_name> is {postcode}]
call.confirming_turn: |
  8* <?yes_no><yes_no.answer>
  5* <?yes_no>[||||um|sorry,|well|hmm] <call.neither>
  2* <?yes_no>{yes_no:<call.no>}[,|] [it's|it should be|I said|make it|I wanted] [{time:<clock>}|{date}|{party_size:<counted_people>}|{money}|{place}]
  2* <?yes_no>{yes_no:<call.no>}[,|] [|my|the] <call.postcode_name> is {postcode}
  <?yes_no>{yes_no:<call.no_word>}[,|] [it's|I said] {postcode:[<call.uk_typed>|<call.uk_said>]}
  1.5* <?yes_no>{yes_no:<call.no>}[,|] <call.born> {birth_date}
  1.5* <?yes_no>{yes_no:<call.no>}[,|] [the|my] <call.code_name> is {code}
  1.5* <?yes_no>{yes_no:<call.no>}[,|] [my name is|it's|the name is] <name>
  <?yes_no>{yes_no:<call.no>}[,|] [it's|the surname is] <call.family>[<call.hint>|<call.that_is> <again>]
  <?yes_no>{yes_no:<call.no>}[,|] [my number is {phone}|it's {email}|my email is {email}]
  <?yes_no>{yes_no:<call.no_word>}[,|] [{time:<clock>}, not {-time:<clock>}|not {-date}, {date}|{party_size:<counted_people>}, not {-party_size:<several>}]
  0.7* <?yes_no>{yes_no:<call.no>}[,|] [make it {recurrence}|it's {quantity}|I need {quantity}]
  2* <?yes_no>{yes_no:<call.yes>}[,|] [{time:<clock>}|{date}|{party_size:<counted_people>}|{recurrence}] [is fine|is right|works|it is|please|]
  2* <?yes_no>{yes_no:<call.yes>}<call.and> [<phone.sentence>|<email.sentence>|<name.sentence>|my <call.postcode_name> is {postcode}|<call.born> {birth_date}]
  <?yes_no>{yes_no:<call.yes>}[,|] [and|but|also] [<service_talk>|<venue_talk>|<remark>]
  <?yes_no>{yes_no:<call.no>}[,|] [<service_talk>|that's too late|it's too expensive|I need to check with my wife first]
  <?yes_no>{yes_no:<call.yes_word>}[,|] [this is|it's|I'm] <name> [|speaking]
  <?yes_no>[I said|I already said|the answer is|that's a|that would be a|I'd say|I'll say|I'm going to say|it's a] {yes_no:[yes|no]}
  0.7* <?yes_no>[I've checked and|having thought about it,|looking at it now,|on second thoughts|my wife says|in that case] {yes_no}
  <?yes_no>[<phone.sentence>|<email.sentence>|<date.sentence>|my <call.postcode_name> is {postcode}|did you say {time:<clock>}|was that {date}]
call.recurrence_turn: |
  4* [I'd like|I need|can I book|please set up|schedule|can we arrange|we want|book] <call.job> {recurrence}
  3* [I'd like|I need|can I book|set up|schedule] <call.job> {recurrence} at {time:<at_time>}
  2* [I'd like|I need|set up|schedule] <call.job> at {time:<at_time>} {recurrence}
  2* remind me [to take my pills|to water the plants|to put the bins out|to pay the rent|to call the office|about the meeting] {recurrence} [|at {time:<at_time>}]
  remind me {recurrence} to [stretch|check the meter|send the invoice|back up my files]
  2* [repeat it|make it|run it|send it|it should repeat|we meet|I go|they come|it happens|bill me|I get paid|I take it] {recurrence}
  2* {recurrence} [would be best|works for me|is enough|suits us|if you can|would be ideal]
  2* [|<call.job>] {recurrence}[,|] [starting|starting from|from|beginning] {date}
  [starting|from] {date}[,|] {recurrence}
  2* [pay|send|transfer|save|donate] {money} [|to <name>] {recurrence}
  [a table|a room|a class] <party.phrase> {recurrence} [|<time.phrase>]
  [deliver|I need|send us] {quantity} of <call.goods> {recurrence}
  [set up|I'd like|book|start] a {recurrence:[daily|weekly|monthly|fortnightly|quarterly]} [delivery|payment|clean|meeting|reminder|subscription]
  [I'd like|book|we need] <call.job> on {recurrence:[<call.weekdays>|<call.weekdays> and <call.weekdays>|weekdays|the <day_ordinal> of each month|the <call.nth> <weekday> of every month]}
  {recurrence:every <weekday>} <day_part> [|at {time:<at_time>}]
  [can you do|could you come|is it possible to do it|how about|what about] {recurrence}[|?]
  [change it|switch it|move my order|go] from {~recurrence:<call.cycle>} to {recurrence:<call.cycle>}
  {recurrence} [instead of|rather than] {~recurrence:<call.cycle>}
  [not {-recurrence:<call.cycle>}, {recurrence}|{-recurrence:<call.cycle>} is too often, make it {recurrence}]
  0.7* <?recurrence>[just once|only the once|it's a one-off|no need to repeat it][|, <on_day>]
call.quantity_turn: |
  4* [I need|I'd like|can I get|send me|order|add|we'll take|give me] {quantity} of <call.goods>
  3* [it|the parcel|my bag|the box|the dog|the load|she] [weighs|is|is about|weighs about|comes to] {quantity}
  2* [the weight|the length|the height|the distance|the size|the volume|the dose|the temperature|my height|my weight] is [||about|around] {quantity}
  2* [it's|it is|they are|the room is] {quantity} [long|wide|high|tall|away|deep|from here|across]
  2* [set|turn|put] the [heating|oven|thermostat|air conditioning] [to|up to|down to|on] {quantity:[<16-28>|<w16-28>|<15-22>0] degrees[|| celsius]}
  [dim the lights to|set the volume to|add a tip of|the rate is|I was promised|the battery is at] {quantity:[<1-99>%|<1-99> percent|<w5-95> percent]}
  [I ran|I drove|we walked|I've lost|I used|I drank|we ordered] {quantity} [||in total|so far]
  [deliver|bring|I need] {quantity} of <call.goods> [<on_day>|to {place}|<when.phrase>|to {postcode}]
  [how much is it|what does it cost] to [send|ship] {quantity} [|to {place}]
  {quantity} of <call.goods> [for {money}|for {party_size:<counted_people>}|please]
  {quantity} of <call.goods> and {quantity} of <call.goods>
  [no more than|at least|up to|under|over] {quantity}
  [make it|change it to] {quantity} [instead of|rather than] {~quantity}
  [{quantity}, not {-quantity}|{-quantity} is too much, make it {quantity}]
call.empty_turn: |
  2* <?code>[I don't have it|I haven't got one|where do I find that|is it on the email|which number do you mean|I never got one|is that the long one|hang on, I'm looking for it|is it the one with the letters]
  2* <?postcode>[I don't know it|I've just moved|home or work|why do you need my postcode|I can't remember it|we don't have one|the old one or the new one|can you hear me|are you there]
  2* <?birth_date>[why do you need that|mine or my son's|I'd rather not say|you already have it|which way round do you want it|sorry, what was that]
  <?recurrence>[I'm not sure yet|how often can you come|what do people usually do|it depends|now and then]
  <?quantity>[I haven't weighed it|not much|quite a lot|I'd have to measure it|what sizes are there]
  <?family_name>[shall I spell it|do you want me to spell that|it's hard to spell|how do you want it|do you need the spelling]
  2* [I've lost my|I don't have a|what is my|where can I find the|do you need my|you have the wrong|I need to change my] [<call.code_name>|<call.postcode_name>|date of birth]
  [oh I see|I see, are you sure|why are you asking|see you, bye|oh, okay, I see why|you are too kind|is it for you or for me|tea for me please]
  [every time I call it's busy|I've tried everything|once again, thank you|I only asked once|each to their own|it's miles better|tons of people told me|I was born ready]
