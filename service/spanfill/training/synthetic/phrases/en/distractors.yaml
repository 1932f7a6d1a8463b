# Clauses that look as if they held a value and hold none, and replies that answer nothing.

va.n: |
  [<2-6>|<w2-6>|<2-9>|<w2-9>]
va.big: |
  [<10-60>|<w10-40>|<10-99>]
va.child: |
  3* [my|our|her|his|the] [son|daughter|boy|girl|youngest|eldest|oldest|niece|nephew|grandson|granddaughter|godson|stepdaughter|kid|child|lad|toddler|kiddo|middle one|younger one|older one|wee one|smallest|grandchild]
  [my|our] [little|baby|younger|kid] [brother|sister|cousin|boy|girl|guy|man]
va.child_age: |
  [<2-12>|<w2-12>|<2-17>|<w2-17>|<3-9>]
va.elder: |
  [my|our|her|his] [nan|nana|gran|granny|grandma|grandad|grandpa|mum|mom|dad|father|mother|aunt|auntie|uncle|mother-in-law|father in law|great aunt|neighbour|old man|husband|wife]
va.elder_age: |
  [<60-99>|<w60-95>|<4-9>0]
va.price: |
  4* [£|$|£|$|€][<5-99>|<5-60>.[50|95|99]|<1-9>0|<1-4>50]
  3* [<5-99>|<w5-60>|<1-9>0] [pounds|quid|dollars|bucks|euros]
va.other: |
  3* <given_name>
  2* <given_name> <family_name>
  <title> <family_name>
va.staff: |
  [waiter|waitress|server|manager|chef|head chef|host|hostess|bartender|barman|sommelier|owner|receptionist|driver|agent|colleague|stylist|engineer]
va.ago: |
  3* [last <weekday>|last <month>|back in <month>|yesterday|last night|last weekend|the other week|in <2005-2023>|last summer|last Christmas|over Easter last year|a fortnight ago|a few months back]
  2* <va.n> [days|weeks|months|years|nights] [ago|ago|back]
va.diet: |
  [vegetarian|vegan|veggie|coeliac|celiac|gluten free|dairy free|pescatarian|lactose intolerant|diabetic|kosher|halal|teetotal|keto|allergic to nuts|plant based]
va.thing: |
  [high chairs|highchairs|booster seats|dogs|cars|prams|buggies|strollers|pushchairs|wheelchairs|balloons|candles|cakes|bikes|suitcases|umbrellas|coats|parking spaces|cushions|menus|spaniels|puppies|car seats|scooters]
va.dish: |
  3* [eggs Benedict|eggs Florentine|Caesar salad|beef Wellington|steak Diane|crepes Suzette|peach Melba|oysters Rockefeller|Victoria sponge|bananas Foster|fettuccine Alfredo|Cobb salad|Waldorf salad|General Tso's chicken|sloppy Joe|Reuben|Margherita|Pavlova|apple Charlotte|lobster Thermidor|omelette Arnold Bennett|Eton mess|chicken Kiev|tarte Tatin|Dover sole|John Dory|Patty melt|huevos rancheros]
va.drink: |
  [Bloody Mary|Tom Collins|Shirley Temple|Arnold Palmer|Jack Daniel's|Johnnie Walker|Jim Beam|Captain Morgan|Earl Grey|Dr Pepper|Stella|Sam Adams|Margarita|Rob Roy|Dom Perignon|Gordon's|Jameson|Tia Maria|Bailey's|Remy Martin|Glen Moray|Harvey Wallbanger|Bellini|Hendrick's|Laurent Perrier|John Smith's|Jose Cuervo]
va.star: |
  [Gordon Ramsay|Jamie Oliver|Nigella Lawson|Taylor Swift|Ed Sheeran|Adele|David Beckham|Tom Hanks|Guy Fieri|Mary Berry|Harry Styles|Beyonce|Elvis|Frank Sinatra|James Bond|Harry Potter|Peppa Pig|Mickey Mouse|Santa|Oprah|Rick Stein|Julia Child|Elton John|Dolly Parton|Anthony Bourdain]
va.state: |
  3* [hungry|starving|famished|exhausted|knackered|tired|shattered|excited|thrilled|delighted|furious|annoyed|livid|gutted|disappointed|worried|nervous|anxious|lost|stuck|late|early|busy|broke|skint|bored|curious|puzzled|baffled|grateful|sorry|serious|kidding|joking|done|finished|back|outside|nearby|local|abroad|away|home|online|offline|unwell|poorly|ill|sick|pregnant|expecting|engaged|married|single|divorced|retired|disabled|deaf|blind|dyslexic|autistic|sober|desperate|impressed|interested|keen|undecided|torn|frozen|soaked|chuffed|stoked|swamped|new|old|young|rich|short|tall]
  [running behind|just browsing|still thinking|on the train|at work|in a rush|on my way|parking up|nearly there|fed up|so confused|really sorry|not happy|a bit deaf|on crutches|on a diet|off sick|on holiday|on vacation|in traffic|just curious|very grateful|well chuffed|beyond annoyed|self employed|left handed|hard of hearing|over the moon|calling back|checking in again|good thanks|fine thanks|all set|all good]
va.job: |
  [nurse|teacher|student|doctor|chef|plumber|builder|lawyer|solicitor|blogger|journalist|pensioner|veteran|regular|member|tourist|carer|pilot|farmer|baker|cook|barber|taxi driver|paramedic|firefighter|photographer|wedding planner|food critic|new customer|returning guest|loyal customer|big fan|first timer|wheelchair user|single parent|key worker]
va.nation: |
  [French|German|Italian|Spanish|Irish|Scottish|Welsh|English|British|American|Canadian|Australian|Polish|Dutch|Greek|Indian|Chinese|Japanese|Korean|Brazilian|Mexican|Nigerian|Swedish|Turkish|Portuguese|Jewish|Muslim|Catholic|Hindu|Christian]

decoy: |
  14* <va.age>
  5* <va.occasion>
  10* <va.cost>
  10* <va.label>
  6* <va.measure>
  10* <va.count>
  8* <va.history>
  4* <va.hours>
  8* <va.calendar_word>
  10* <va.someone>
  8* <va.self>
  5* <va.foreign>
  3* <va.noise>
  4* <va.account>
va.age: |
  4* <va.child> is [||only|just|nearly|almost|about|barely|still] <va.child_age>
  2* <va.child>'s [||only|just|nearly] <va.child_age>
  2* <va.child> [is turning|turns|just turned|will be|has just turned|is going to be|is about to turn|is coming up to] <va.child_age>
  2* <va.child> is <va.child_age> [years old|yrs old|yrs|years of age|y/o|and a half|going on thirty]
  2* [the|my|our] [kids|children|boys|girls|twins|grandkids|little ones|cousins] are [|aged] <va.child_age> and <va.child_age>
  [they're|they are|ages|aged|their ages are|kids are] <2-6>, <5-9> and <8-15>
  [the twins|both boys|both girls|the triplets] are [||both|only] <va.child_age>
  [the baby|our baby|my newborn|bub|the infant|she|he] is [<2-20>|<w2-18>] [months|months old|weeks old|weeks|mths]
  2* [is it|is the menu|is the place|would it be|is the show] [ok|suitable|alright|safe|any good] for [a|my|our] <va.child_age>[ year old|-year-old| yr old|yo]
  [do you do|is there|have you got] [anything|a menu|a discount|colouring|smaller portions] for [under|over] [<3-18>s|fives|tens|twelves|<60-70>s]
  [do|can] [kids|children|under 18s|little ones] [under|over|aged|below] <va.child_age> [eat free|go free|come in|get in|pay full price|need a ticket|sit at the bar]
  [does|would|will] a <va.child_age> year old [count|need a seat|be charged|be allowed in|like it|need ID]
  [one|one of them|one child|one of the kids|one of the girls] is [|only|under] <va.child_age>
  [she's|he's|she is|he is|she'll be|he'll be] [only|just|nearly|not yet|not even|a big|a very grown up] <va.child_age>
  2* <va.elder> is [||nearly|almost|over|turning|pushing|a sprightly] <va.elder_age> [|||and can't do stairs|and a bit frail|so somewhere quiet|and hard of hearing|bless her]
  <va.elder> [turns|will be|hits|just turned|is about to be] <va.elder_age>
  [we're all|everyone is|everybody's|they're all|all guests are|nobody is] [over|under|above|at least|older than] [18|21|25|16|eighteen|twenty one|60|65]
  [I'm|I am|im] [only|nearly|over|under|just turned|almost] <17-75>[||, does that matter|, do I need ID|, is there a discount]
  [is it|are you|is the bar] [18|21|16|25][+| plus| and over| and up] [|only]
  [what's the|is there an] age limit[,|] [he's|she's|mine is|they're] <va.child_age>
  [<given_name>|little <given_name>] [is|turns|is only|will be] <va.child_age>
  [my|our|the] [dog|puppy|cat|labrador|car|boiler|laptop] is [<2-15>|<w2-12>] [|years old]
  [I'm|we're|she's] [in my|in our|in her] [20s|30s|40s|50s|sixties|seventies|eighties]
  [age|aged|child's age|age of child:|kid's age is] <va.child_age>
  <va.child> is in [year <1-11>|<o1-12> grade|<wo1-8> grade|reception|sixth form]
va.occasion: |
  3* [it's|it is|this is for|we're marking|we're celebrating|it'll be] [<va.elder>|<va.child>|my partner|my mate|my boss]'s [<o16-90>|<wo16-60>|<2-9>0th] [||birthday|bday]
  2* [it's|we're celebrating|it will be|this is] our [<o1-50>|<wo1-30>|silver|golden|ruby|<2-25> year|<w2-10> year] [anniversary|wedding anniversary]
  [we've been|they've been|my parents have been] [married|together|engaged|dating|friends] [for|] [<2-50>|<w2-40>] years
  [it's|this is|it's for] [a|an|her|his|my] [sweet 16|18th|21st|30th|40th|50th|big 4-0|big five oh|sweet sixteen] [|party|do|bash]
  [can you|could you|please] [write|put|pipe|ice] [happy <o18-90>|happy birthday <given_name>|congrats <given_name>|good luck <given_name>|<18-90> today] on the [cake|plate|dessert|card]
  [we got married|we met|I proposed|I graduated|we moved here|she was born] [in <1975-2022>|in <month> <1975-2022>|<va.n> years ago]
  [it's|it is] [a|our|my] [first|second|third] date
  [it's the|we're the|this is for the] class of [<1970-2020>|'<70-99>] [reunion|get-together]
  [it's for|it's|we're doing] [a hen do|a stag do|a baby shower|a christening|a wake|a leaving do|a bachelorette|a bar mitzvah|a rehearsal dinner|a work do|date night|girls night]
  [he's|she's|my boss is] retiring after [<20-45>|<w20-40>] years
  [we want|can we get|I'm bringing] [a number <2-9> balloon|a big <3-8>0 banner|a <2-4> tier cake|a <6-12> inch cake]
va.cost: |
  [do you still do|is there a|are you doing|have you got a|is it] [2 for 1|two for one|3 for 2|buy one get one|2-4-1] [cocktails|pizzas|deal|offer|on mains|drinks|]
  3* [is|was] the [set menu|tasting menu|buffet|brunch|carvery|lunch deal|early bird|steak|corkage|kids meal|afternoon tea] [still|really|only|] [<va.price>|<12-85>] [||a head|each|per person|pp]
  2* [I saw|your site says|the flyer said|I heard it's|the ad said|someone said it's|is it still] [<2-3>|<w2-3>] courses for [<va.price>|<15-45>]
  2* [I have|I've got|we have|can I use|we were given|do you accept] a [<va.price>|£<1-9>0|$<1-9>0|<1-9>0 pound|<1-9>0 dollar] [voucher|gift card|coupon|gift certificate|credit note|Groupon]
  2* [is there|do you take|why is there|do I get back|I already paid|do we lose] [a|the] [£<5-50>|$<5-50>|<1-5>0 pound|<1-5>0 dollar|<1-5>0%] [deposit|booking fee|cancellation fee|cover charge|no show fee|surcharge]
  2* [do you add|is there|why the|is it|can you remove the] [10|12.5|15|18|20|ten|fifteen|twenty][%| percent| per cent] [service|service charge|gratuity|tip|tax|VAT]
  2* [I've got a code for|do students get|do members get|the email promised|NHS staff get|can I still get] [10|15|20|25|30|50|ten|twenty][%| percent] off
  2* [is the|do you still do the|does the|we'd use the|what about the] [2 for 1|two for one|2-4-1|3 for 2|buy one get one free|half price|two-for-one|4 for 3] [offer|deal|cocktails|pizzas|promo]
  2* [we'd like|we want|we'll have|do you do|how much is|we fancy] the [<3-9>|<w3-9>][ course|-course] [menu|tasting menu|meal|dinner|option]
  [is it|is that|do we get|we only want] [<2-7>|<w2-7>] [courses|dishes|small plates|sides|scoops] [||each|or more]
  <va.price> [seems|sounds|is|feels] [steep|a lot|pricey|reasonable|a bargain|a rip off|cheap|fair] [||for a burger|for parking|for a starter|for a glass of wine]
  [mains|starters|cocktails|pints|desserts|the wines|sides] [are|were|start at|go for|cost] [about|around|like|] [<va.price>|<6-30>]
  [parking|the cloakroom|the taxi|valet|the bus] [was|costs|is|cost us] <va.price> [||an hour|a day|each way]
  [the bill|the check|our tab|it|dinner] came to [<va.price>|<40-400>] [||last time]
  [we tipped|I left a tip of|we spent|it set us back|I paid] <va.price> [last time|on our last visit|<va.ago>]
  [can we|could we] split the [bill|check] [<va.n> ways|50/50|fifty fifty|over <va.n> cards|in half]
  [is|why is] [corkage|cakeage|delivery|the supplement] [<5-25>|<va.price>] [a bottle|extra|on top|now]
  [I have|I've collected|can I spend my|I've earned] [<100-5000>|<5-12>] [points|loyalty points|stamps|air miles|reward points]
  [the place|the pub|your competitor|the one] [next door|down the road|across the street] [charges|does it for|only asks] [<va.price>|<8-40>]
  [prices|your rates|the fares] [went up|have gone up|rose|jumped] [by|] <5-40>[%| percent]
  [is there a|what's the deal with the] [minimum spend|card minimum] of <va.price>
  [promo code|discount code|voucher code|my code is|the coupon says] [SAVE|EAT|FRIDAY|SUMMER|WELCOME|MAY|DINE|XMAS][10|15|20|25|50|2024]
va.label: |
  4* [can we have|could we get|we'd love|we usually have|we like|I'd prefer|we always sit at|please not|is it possible to have|we had] [table|table|table number|table no.|booth|table #] [<1-30>|<w1-20>] [|||again|by the window|if it's free|in the corner]
  [table|booth] [<1-30>|<w1-20>] [was wobbly|is our favourite|is by the loos|has the best view|was draughty|is my usual]
  2* [we're staying in|I'm in|charge it to|we're guests in|bill it to|bring it up to] [room|suite|cabin|lodge|chalet] [<101-945>|<1-30>|<w2-20>|<7-9>30]
  2* [does|will] the [number|no.|] [<1-99>|<100-750>|<w2-40>] [bus|tram] [stop nearby|go past you|stop outside|run late|still run]
  [we're taking|we'll be on|I usually get|do I catch] the [number <1-99>|<1-99> bus|<1-7> train|line <1-14>|route <1-99>|M<1-62>|A<1-66>|I-<5-95>]
  2* [are you|is it|we come|do I turn] off [at|] [junction|exit|J] [<1-45>|<w2-20>]
  2* [I live at|I'm in|we're at|buzz|ring the bell for|it's] [flat|apartment|apt|unit|house number|door|number] [<1-60>|<1-20>[a|b|c]|<w2-20>]
  2* [are you on|is it on|is the bar on|we're on|the lift stops at|is the loo on] [level <1-9>|floor <1-40>|the <o1-31> floor|the <wo1-12> floor|deck <2-12>]
  [are you|is that|is it the one] [on|off|at the corner of|near] [<o1-59>|<wo1-12>] [Street|Avenue|Ave|and Main|and Broadway]
  [are you at|is it|is the entrance at|the sign says] [number|no] [<1-200>|<w2-20>]
  3* [ref|reference|booking ref|confirmation number|order no|my code|the case number|receipt number|conf #] [is|was|] [<17-21>[00|15|30|45]|<1990-2030>|<6-9>30|0<700-945>|<1-12>-<10-59>|<1-12>PM<10-99>|MAY<10-99>|SAT<100-999>|<10-31>/<100-999>]
  [the door code|the gate code|my pin|the wifi password|the locker|the buzzer] is [<1000-2359>|<100-999>]
  [my|the] [cloakroom|queue|raffle|parking|deli] [ticket|number|tag] [is|was|says] [<1-99>|<w2-40>]
  [we're in|our seats are in|I was in|we had] [row|block|section|aisle|zone|carriage|coach|stand] [<1-30>|<w1-12>|F seat <1-40>]
  [it's|I mean|I'm looking at|what's] [number|item|dish|no.] <1-99> on the [menu|list|wine list|board]
  [it's on|see|I'm stuck on|I got to] [page|step|question|screen|section] [<1-12>|<w1-9>] [||of the form|of the menu]
  [I'm on|I use|it crashes on|I updated to] [Windows <10-11>|iOS <12-18>|Android <9-15>|version <1-12>.<0-30>|a Pixel <4-9>|4G|5G]
  [I pressed|I chose|it told me to press|I dialled option|should I press] [<1-9>|<w1-9>] [||for bookings|and got cut off|like it said]
  [do you have|is there any of|we loved] the [<1995-2022>|'<85-99>] [Rioja|Barolo|Malbec|vintage|Chablis|Bordeaux|port]
  [I drive|we'll be in|it's|will you fit] a [Fiat 500|Peugeot 208|Mazda 3|BMW 5 series|Audi A4|Ford F-150|Model 3|<2005-2023> Civic|4x4|7 seater]
  [we land at|we come into|it leaves from|meet us at] [terminal|gate|platform|pier|dock|stop] [<1-12>|<w1-9>]
  [are you near|is it by|it's opposite|is it next to] [the 7-Eleven|Five Guys|the O2|Forever 21|Pier 39|Studio 54|Seven Dials|Nine Elms|the Four Seasons|Motel 6|Six Flags|One Stop|the Three Horseshoes]
va.measure: |
  2* [you've got|you have|it says|I gave you|they rated you|you only got] [<1-5>|<w1-5>|4.<1-9>|four and a half] stars [||on Google|on Yelp|online]
  2* [I'd rate it|the food was|service was|honestly|last time was|a solid] [<1-10>|<w1-10>][ out of 10|/10| out of ten]
  [do you have|is it true you have|didn't you win|congrats on the] [<2-3>|<w2-3>] [Michelin stars|rosettes|awards]
  [is your|what's this about a] hygiene [rating|score] [of|] <1-5>
  2* [we live|we're|I'm|the hotel is|it's|our place is] [only|about|just|] [<2-40>|<w2-20>] [miles|km|kilometres|blocks|stops|doors|streets] [away|from you|down the road|out]
  2* [is it|it's|we're|you're] [only|about|] a [5|10|15|20|five|ten|twenty] minute [walk|drive|ride|stroll] [||from the station|from here|from the theatre]
  [is the car park|is the station|is the entrance] [within|more than|under] [<1-9>00|<2-9>0] [metres|yards|feet|m]
  [it's|it's going to be|it was|it's meant to hit] [<20-39>|<70-105>|minus <1-9>] [degrees|degrees out|outside]
  [I'm|he's|my husband is] [6 foot <1-7>|six foot <w1-6>|6'<1-7>|<150-205> cm] [||so legroom matters|and needs space]
  [the wheelchair|the buggy|her scooter|the cake|the van] is [<20-90>|<w20-40>] [inches|cm|kilos|pounds] [wide|across|or so|]
  [is the|how big is the|do you still do the] [8|10|12|16|eight|ten][oz| oz| ounce] [ribeye|sirloin|fillet|burger|rump]
  [is it|is that] [really|over|under] <3-9>00 calories
  [she's|I'm|my wife is] [<4-8>|<w4-8>] months pregnant
  [I'm|we're|I am] [<70-99>|100|110|ninety|a hundred] [percent|per cent|%] [sure|certain|happy|positive]
  [we won|they lost|it finished|the score was] [<0-5>-<0-5>|<w2-5> nil|<w2-4> one]
  [my battery is on|signal is down to|my phone's at] [<2-15>%|<w2-9> percent|<1-2> bars]
  [spice level|heat level|on a scale of 1 to 10 I'm a|the pain is about a] [<1-10>|<w1-10>]
va.count: |
  5* [we'll need|we need|can we have|could you put out|we'd need|we're bringing|we have|is there room for|we'll have|we've got] <va.n> <va.thing>
  2* [we'll need|can we have|we're bringing|we have|plus|and|with|just need] [1|one] [high chair|highchair|booster seat|dog|pram|stroller|wheelchair|cake|car|guide dog|cot]
  <va.n> <va.thing> [please|as well|too|if you have them|would help|will be needed]
  4* [<va.n>|one|1] of [us|them|the group|the party|my guests|our lot|the kids] [can't eat|won't eat|can't have|must avoid] [gluten|dairy|pork|shellfish|nuts|meat|eggs|garlic]
  3* <va.n> [of us|of them|of the guests|in the group|of those|] are <va.diet>
  2* [one|1|only one|just one] [of us|of them|person|guest|of the party|lady] is [<va.diet>|in a wheelchair|on crutches|pregnant|driving|running late]
  2* [that includes|including|of which|we've got|among them|incl] <va.n> [vegetarians|vegans|veggies|coeliacs|non drinkers|fussy eaters|smokers|wheelchair users]
  <va.n> of [us|them] [will be late|don't drink|are driving|have allergies|have been before|need to leave early|want the set menu|can't do stairs]
  2* [can we bring|we'll bring|could you chill|is it ok to bring|we're taking] <va.n> [bottles|bottles of wine|bottles of champagne|magnums|of our own bottles]
  [can you put|it needs|the cake has|please add] [<va.n>|<va.big>] candles [||on the cake|on it]
  2* [she can manage|he can't do more than|are there really|I counted|is it only|there were] [<va.n>|<va.big>] [steps|stairs|flights of stairs]
  2* [I have|I've got|just|only] <va.n> [questions|quick questions|requests|things to ask|concerns|allergies|complaints|more things]
  2* [I've tried|I've rung|I called|I've asked|we've been|I've emailed|it crashed|I've told you] [<va.n> times|twice|once|a dozen times|a hundred times] [||already|now|before]
  [I got|you sent|I've had|there are] <va.n> [emails|texts|confirmations|missed calls|reminders|error messages]
  [do you have|are there|I heard you have|you've got] <va.n> [branches|locations|floors|entrances|sittings|dining rooms|bars|menus]
  [can you push|could you put|just shove] [2|two|three] tables together
  [does the|can the] [private room|terrace|function room|back room|garden] [really|] [hold|seat|take] [more|many|a crowd|a big group]
  [we're coming in|we'll arrive in|we're sharing|we'll be parking] <va.n> [cars|taxis|cabs|vans|Ubers]
  [there were|I saw|I've got] [<va.n>|<va.big>] people [ahead of me|in the queue|in line|waiting outside|in front of us]
  [I'm|it says I'm|we were] [number <2-15>|<wo2-9>|<o2-12>] in [the queue|line|the waiting list]
  [I've read|there are|you have] [<va.big>|<100-900>] [reviews|followers|comments|photos]
  [I work|I do|I'm on] [<w2-5> jobs|12 hour shifts|nine to five|a 9-5|four days a week|double shifts]
  [give me|hang on|wait|hold on|just|gimme] [<2-5>|<w2-5>|one|10|ten] [secs|seconds|ticks|mins|minutes] [||while I check|to find it|I'm driving]
  [is the|do you do the|I love the] [four cheese pizza|five spice duck|three bean chilli|seven layer dip|thousand island dressing|triple cooked chips|7up|half chicken|quarter pounder|double espresso|tres leches]
  [it takes two to tango|two birds one stone|six of one half a dozen of the other|I'm in two minds|I'm on cloud nine|third time lucky|back to square one|just my two cents|high five|it's a catch 22|we'll be dressed to the nines|one for the road|I'm eating for two|at the eleventh hour|I put two and two together]
va.history: |
  4* [we came|we ate there|I was in|we visited|we had dinner with you|I stayed with you|we popped in|I had lunch there|we dined with you] <va.ago> [|||and loved it|and it was superb|and it was awful|with my parents|for a birthday]
  3* [I rang|I called|I phoned|I tried you|I left a voicemail|I emailed|I texted] at <at_time> [and nobody picked up|but no answer|and it was engaged|but got voicemail|and got cut off|but you were shut]
  2* [I rang|I called|I wrote|I spoke to someone|I sent a message|I filled in the form] on [<weekday>|the <o1-28>|<month_day>] [and heard nothing|but nobody replied|and I'm still waiting|and was told to call back]
  2* last time [there were|we were|we had|it was] <several> [of us|people] [||and it was cramped|and it was great]
  2* last time we [came|arrived|sat down|ate|got there] at <at_time> [||and it was packed|and waited ages]
  2* [we waited|I was on hold for|it took|I queued for|we stood there for|I've been holding for] [<10-50>|twenty|forty|ten] [minutes|mins] [||last time|for our food|already]
  [I've been|we've been] [coming|a customer|a member|eating here|with you] [for <va.n> years|since <1990-2021>|since <month>|since I was <5-19>]
  [I left|I lost|I think I dropped|we forgot] [my scarf|an umbrella|my glasses|a jacket|my wallet|a toy] there <va.ago>
  [I've been|I have been] [trying|calling|waiting|up|on hold] since [<at_time>|<weekday>|this morning|yesterday]
  [your|the] [email|text|letter|reply|confirmation] [came|arrived|was sent|was dated] [<va.ago>|at <clock>|on <month_day>]
  [I read about you|you were on telly|I saw your ad|the review came out|we walked past] <va.ago>
  [didn't you open|you've been there since|were you founded|wasn't it refurbished] [in|] <1920-2022>
  [we used to|I used to|my parents used to] [come|eat there|go] [every <weekday>|on <weekday>s|each <month>|twice a month]
  [my last|our previous|the first] [visit|meal|stay|order|appointment] was [<va.ago>|in <month>|ages ago]
  [we only got back|I flew in|we moved here|I got out of hospital] <va.ago>
  [it's already|it's only|it's gone|sorry I know it's] <clock> [here|where I am|my time|now]
  [I haven't eaten|I've not slept|it's been raining] [since <weekday>|since <at_time>|for <va.n> days|all day]
va.hours: |
  2* [what time|when|how late] [does|do] [the kitchen|the bar|the terrace|the car park|happy hour|brunch|lunch service] [close|shut|finish|end|start|open]
  [when is|when's|what time is|what time's] [last orders|the last sitting|last call|the first seating|breakfast|closing|check in|kick off]
  [are you|is it|is the bar] open [24 hours|7 days a week|seven days|all day|all year|round the clock|365 days a year|through the afternoon|in winter]
  [which|what] [days|nights|evenings|months] are [quietest|busiest|you shut|cheapest|best for music]
  [how many|how far in advance|how early|how much notice] [should I book|do you need|can I reserve|do people book]
  [do you|does the kitchen] [close|shut|take a break] [between lunch and dinner|in the afternoons|for the holidays|early in winter|on weekdays]
  [how long|how many hours] [do we get the table for|can we stay|is a sitting|does the tasting menu take]
  [is there a|do you have a] [90 minute|two hour|2 hour|2hr] [limit|time limit|turnaround]
  [is it|do you need|is the policy] [24|48|72] hours [notice|to cancel|notice to cancel]
  [do you hold|will you keep] [tables|the table] for [10|15|fifteen|twenty] minutes
  [is it|are you|does it get] [busy|loud|packed|quiet|rammed] [in the evenings|at weekends|at lunchtime|most nights|in summer]
  [is|do you serve] breakfast [all day|served late|every morning]
va.calendar_word: |
  [are you showing|will you have|do you show|can we watch] [the Six Nations|Formula 1|the Final Four|Channel 4|Saturday Night Live|Monday Night Football|the Big Ten game|League Two|the Ryder Cup]
  [is it like|are you near|is it better than|are you part of|are you next to] [TGI Fridays|Ruby Tuesday|Five Guys|the Four Seasons|7-Eleven|Pier 39|Seven Dials|the Three Tuns|All Bar One|Ann Summers]
  3* [is the|how much is the|what comes with the|I love your|tell me about the|is there a vegan] [Sunday roast|Sunday lunch menu|Friday fish special|Taco Tuesday deal|Meatless Monday menu|Wing Wednesday offer|Christmas pudding|Christmas menu|Easter egg dessert|summer pudding|spring roll|midnight cake|After Eight sundae|Thanksgiving pie|Saturday Night cocktail] [||good|like|any good]
  2* [are you|is it|is this] [like|near|next to|part of|the same as|better than] [TGI Fridays|TGI Friday's|Ruby Tuesday|Friday's|Tuesday Morning|the Sun Inn|the Half Moon|the Rising Sun|May Fair|the March Hare|Noon Cafe|Day's Inn]
  2* [I read about you|you were reviewed|I saw the ad|there was a piece|I found the coupon] in [the Sunday Times|the Mail on Sunday|USA Today|the Evening Standard|Time Out|the Morning Star|the Saturday paper|the <month> issue]
  2* [I love|have you seen|we just watched|they were playing|it reminds me of|my favourite is] [Saturday Night Fever|Friday the 13th|Freaky Friday|28 Days Later|Ocean's Eleven|The Day After Tomorrow|Tomorrow Never Dies|Saturday Night Live|Friday Night Dinner|Blue Monday|Manic Monday|Sunday Bloody Sunday|High Noon|12 Angry Men|Apollo 13|9 to 5|Midnight in Paris|Twelfth Night|Four Weddings|The Tonight Show|Maroon 5|One Direction|Blink 182|Green Day]
  [is the|did I miss the|I got it in the|do you do a] [Black Friday|Cyber Monday|January|Boxing Day|summer|Labor Day] [sale|deal|discount|offer]
  [I'm doing|we're on|he's doing|she gave up for] [dry January|Veganuary|sober October|Movember|Lent]
  2* [not in a month of Sundays|thank god it's nearly the weekend|I've got the Monday blues|I wasn't born yesterday|let's call it a day|tomorrow never comes|we'll eat like there's no tomorrow|he's a Sunday driver|it's like night and day|at the end of the day it's your call|Rome wasn't built in a day|it's like Christmas came early|here today gone tomorrow|I'm burning the midnight oil|save it for a rainy day|it's five o'clock somewhere]
  [should we wear|do I need|is it] [our Sunday best|evening dress|a morning suit|a dinner jacket|black tie]
  2* [we|I|she|they|it|that|you|dad] may [be late|need a ramp|bring a cake|not make it|want dessert|have to leave early|be wrong|know already|rain]
  2* [we|I|they|he] sat [by the window|at the bar|upstairs|near the door|in the garden|in a booth] [||before|last time]
  [is the terrace in|we'd like to be out of|does the garden get|mum can't sit in] the sun
  [my sat nav|the sat nav|satnav] [can't find you|took me the wrong way|is useless]
  [there's a|the roads are shut for a|we're coming from the] [march|protest march|May Day parade]
  [I don't want to mar|nothing should mar] the [evening|occasion|day]
  [is the|do you have a] [date|fig and date|sticky date] [pudding|cake|loaf|syrup] [||vegan|on]
  [is the menu|are the prices|is the website|is my app] [up to date|out of date]
  [what's|what is] [today's special|the catch of the day|tonight's soup|the dish of the day|the wine of the month]
  [how are you|how's it going|how are things|hope you're well|you doing ok] [today|tonight|this evening|this morning|this fine <weekday>]
  [happy|merry] [Friday|Monday|Christmas|New Year|Easter|Thanksgiving|holidays|hump day] [||to you|to you all|by the way]
  [lovely|awful|freezing|gorgeous|miserable] [weather|day|out] [today|this morning|isn't it]
  [I hate|I can't stand|nobody likes|I love] [Mondays|mornings|Fridays|January|long weekends]
  [my friend|my niece|your waitress|our dog|my aunt] [April|May|June|Summer|Dawn|Wednesday|August] [loves it there|says hello|told me about you|is a fussy eater]
  [wait a|just a|hang on a|hold on a|give me a] [second|minute|mo|moment|sec] [||please|will you]
  [on second thoughts|second of all|for the second time|in the first place|first off|at first] [||I'm not sure|let me ask]
va.someone: |
  4* [<va.other>|my friend <given_name>|my colleague <given_name>|our neighbour <va.other>|my sister <given_name>] [recommended you|told me to call|said you were great|gave me this number|sent me|raves about you|suggested it|eats there all the time]
  3* [I spoke to|I was talking to|I talked with|I dealt with|I emailed|I was helped by|I got a call from|I had a message from] <va.other> [||earlier|before|on the phone|at the desk|about this]
  3* is <va.other> [working|there|in|around|still the <va.staff>|still with you|on duty|cooking]
  3* [can I speak to|could I talk to|put me through to|I'm looking for|may I have a word with|please get|is this|am I speaking to|are you] <va.other>
  2* [our|your|the] <va.staff>[|,] <given_name> [was lovely|was so rude|was brilliant|looked after us|said it was fine|promised us a booth]
  2* [the|our|your] <va.staff>['s name was| was called| is called| was named] <va.other>
  2* [thanks|thank you|cheers|hi|hello|hey|morning|bye|ok thanks] [Alexa|Siri|Google|bot|mate|love|pal|buddy|boss|chief|darling|man|dude|sir|madam|guys|team]
  2* [say hi to|give my regards to|please thank|pass it on to|tell|send our love to] <given_name> [||for me|from us|in the kitchen]
  [can we have|could we be served by|we'd like|I'd prefer] <given_name> [as our <va.staff>|to serve us|to look after us]
  [is|does] chef <va.other> [still there|do the desserts|take requests|cook every night]
  2* [is it true|I heard|did you know|apparently] <va.star> [ate there|owns it|came in|loves your place|filmed there|was a regular]
  [it's a|we're doing a|she wants a|is there a] <va.star> [theme|cake|tribute night|party]
  [I'm no|I'm not exactly|who do you think I am,|he thinks he's] <va.star>
  4* [do you do|do you serve|how is the|I love the|is there|can you make|we'll want the|is there dairy in the] <va.dish>
  4* [do you have|do you stock|can you make a|I'd kill for a|he only drinks|how much is a|mine's a] <va.drink>
  [do you sell|are you near|is it like|it's next to|I bought it at] [Ben and Jerry's|Marks and Spencer|John Lewis|Wendy's|Tim Hortons|Papa John's|Trader Joe's|Greggs|Nando's|Ralph Lauren|Ted Baker|Harvey Nichols|McDonald's|Morrisons|Denny's]
  [are you near|is it by|it's behind|we'll park at] [St Paul's|St James's|Victoria and Albert|Madame Tussauds|King Edward's school|the Albert Hall|St Mary's church|the Lincoln Center|the Prince of Wales]
  2* [my|our] [dog|cat|puppy|guide dog] [<given_name>|Bella|Max|Milo|Rex|Luna] [is very quiet|is friendly|comes everywhere|won't bother anyone]
  2* [my wife|my husband|my son|my daughter|my friend|my partner] <given_name> [is <va.diet>|has an allergy|uses a wheelchair|hates fish|doesn't know|loves your food]
  [it's a surprise for|don't tell|it's a leaving do for|the cake is for|we're celebrating] <given_name>
  [it's|it is] <given_name>'s [birthday|treat|idea|turn to pay|big day|favourite place]
  [<given_name> and <given_name>|<given_name>] [can't make it|might be late|will meet us there|said hello|dropped out last time]
  [my GP|my doctor|my dentist|my landlord|my solicitor|my teacher] [is|was] <title> <family_name>
  [Bob's your uncle|for Pete's sake|no way Jose|every Tom Dick and Harry|Jack of all trades|I don't know him from Adam|Gordon Bennett|by George|Roger that|good Lord|Jesus Christ|holy Moses|great Scott]
va.self: |
  8* [I'm|I am|im|i'm|sorry I'm|we're|well I'm|hi I'm] [|||so|really|a bit|very|just] <va.state>
  3* [I'm|I am|im|she's|we're|by the way I'm] <va.diet>
  3* [I'm|I am|im|hi I'm|hello I am] a <va.job>
  2* [I'm|I am|we're|my husband is|sorry I'm] <va.nation>
  3* [it's|it is|this is|that's|its] [||so|really|quite|pretty] [urgent|important|complicated|ridiculous|outrageous|unacceptable|brilliant|amazing|hopeless|useless|silly|confusing|private|personal|embarrassing|frustrating|annoying|awkward|raining|freezing|tricky|nonsense|rubbish|madness|insane|lovely|grand|perfect|wrong|weird|pointless|awesome|exciting]
  2* [this is|it's|it is] [an emergency|a complaint|a test|a joke|a disgrace|a nightmare|a surprise|a long shot|a business thing|a special occasion|my first time|her husband|his assistant|the wife|your neighbour|the same person|me again|customer feedback|taking forever|getting silly]
  2* [my name is|my name's|the name is|my surname is] [hard to spell|spelt wrong|not important|on the card|in the system|missing|wrong on the email|a bit unusual|too long|on your list|foreign|different now|irrelevant]
  [call me|you can call me|ring me] [back|later|anytime|old fashioned|crazy|fussy|when you know|on this phone|if there's a problem]
  [I'm|we're|it's] under [pressure|the weather|a lot of stress|time pressure|the impression it's free|warranty|no illusions]
  [can we sit|is there a table|we'd like to be] under [the heaters|cover|the awning|the trees|a parasol|the stairs|the skylight]
  [I'm|I am|this is] [calling|writing|ringing|phoning|texting] [from work|from abroad|about a job|on behalf of my boss|to complain|for a friend|regarding an invoice]
  [I'm with|I work for|I'm from|this is] [the council|the bank|head office|accounts|the press|your supplier|the gas company|HR|security]
  [mum|dad|wife|nobody|someone|customer|guest|newbie|vegan|big fan] here
va.foreign: |
  2* [no entiendo|no comprendo nada|habla español|hola buenas tardes|muchas gracias|lo siento|por favor ayúdame|no sé|cuánto cuesta|dónde está el baño|alguien habla español|mi inglés es malo|qué tal|hasta luego|buenos días|de nada|vale perfecto|otra vez por favor]
  2* [je ne comprends pas|parlez-vous français|bonjour madame|merci beaucoup|je ne parle pas anglais|excusez-moi|c'est combien|au revoir|je ne sais pas|s'il vous plaît|désolé|très bien|bon appétit|comment ça va]
  2* [ich verstehe nicht|sprechen Sie Deutsch|guten Abend|danke schön|ich spreche kein Englisch|wie bitte|keine Ahnung|auf Wiedersehen|alles klar|entschuldigung|noch einmal bitte]
  [non capisco|parla italiano|grazie mille|buona sera|non parlo inglese|ciao bella|mi scusi|va bene|quanto costa|arrivederci]
  [não falo inglês|obrigado|bom dia|não entendi|fala português|tudo bem|desculpe]
  [nie rozumiem|nie mówię po angielsku|dzień dobry|dziękuję bardzo|ik begrijp het niet|spreekt u Nederlands|dank je wel|jag förstår inte|tack så mycket|en ymmärrä|nem értem|nu înțeleg]
  [anlamadım|merhaba|teşekkür ederim|mujhe samajh nahi aaya|namaste ji|kya haal hai|salam alaikum|shukran|ni hao|xie xie|wakarimasen|arigato gozaimasu|konnichiwa|salamat po|hindi ko alam|asante sana|xin chào|diolch yn fawr]
  [я не понимаю|здравствуйте|спасибо|你好|我不明白|こんにちは|안녕하세요|مرحبا|δεν καταλαβαίνω|नमस्ते]
  [no English|sorry no English|my English bad|English not good|no speak English|little English|Spanish please|translator please]
va.noise: |
  2* [asdf|asdfgh|qwerty|jkl|sdfsdf|hjkhjk|zxcv|aaaa|xxx|fghfgh|lkjlkj|wwww|kjh|dfg|mmm|nnn|qwe|ghj|zzz][||j|kl|sd|;|ff| asd| jk]
  [b|d|f|g|h|j|k|s|w|x|z][d|f|g|h|j|k|s|v][a|d|f|j|k|l|s][d|f|g|h|j|k|w][|f|j|s][|d|k]
  [???|?|...|!!!|..|?!|--|***|:(|:/|#|/help|/start|null|undefined|test|testing|test test|lorem ipsum|blah blah]
  2* [bloody hell|damn it|for fuck's sake|ffs|wtf|shit|oh crap|bollocks|bugger|sod off|piss off|screw this|fuck off|goddammit|what the hell|bullshit|you idiot|stupid bot|useless machine|jeez|blimey|crikey|dang]
  [testing 1 2 3|testing testing one two|one two one two|mic check|is this thing on]
  [sorry|oops|ignore that,] [pocket dial|wrong chat|cat on the keyboard|my kid had the phone|autocorrect|fat fingers|wrong window]
va.account: |
  3* [my balance is|my balance shows|the app says I have|I've only got|there's|I should have|the account has|I'm down to] [<money>|<amount>] [in there|left|in the account|in checking|in savings|available|]
  2* [I was billed|you took|I got charged|they debited|I paid|I already sent|I withdrew|I spent] [<money>|<amount>] <va.ago>
  [my|the] [salary|rent|pension|mortgage|last bill|usual payment|overdraft|credit limit|paycheck] [is|was] [usually|normally|about|] [<money>|<amount>] [||a month]
  [I'm|the account is|we're] [<money>|<amount>] [overdrawn|in the red|in credit|short]
  [the|my] [interest rate|APR|rate] [is|was|went to] <1-24>[.<1-9>|][%| percent]
  [it's the|use the|I mean the] [card|account|Visa|one] [ending|ending in|that ends] <0000-9999>
  [my sort code is <10-99>-<10-99>-<10-99>|my credit score is <500-850>|the card expires <01-12>/<25-32>|I have a 401k|it's about my 1099|I need my P60|I have <va.n> accounts]
  [last month's|the previous|the old|my first] [bill|statement|invoice|premium|quote] [was|came to|said] [<money>|<amount>]
  [it used to be|it used to cost|it was only|I remember when it was] <money>

no_answer: |
  10* <va.word>
  7* <va.few_words>
  5* <va.ask_back>
  4* <va.stall>
  3* <va.grumble>
  3* <va.refuse>
  3* <va.off_topic>
  3* <va.company>
  2* <va.chat>
va.word: |
  [huh|eh|what|wut|wat|pardon|sorry|why|how|who|where|when|which|meaning|really|seriously|srsly|and|so|well|hm]
  [hmm|hmmm|umm|uhh|err|erm|ah|oh|ooh|aha|ugh|argh|meh|pfft|oops|whoops|yikes|wow|whoa|gosh|golly|phew|sigh|ouch|duh|welp]
  [lol|lmao|haha|hehe|rofl|omg|idk|brb|tbh|tbc|tbd|nvm|np|ty|thx|kk|k|wdym|smh|afk|ttyl|fyi|asl|imo]
  [help|menu|agent|operator|human|manager|supervisor|representative|reception|support|staff|person|assistance|options|info]
  [stop|quit|exit|cancel|restart|reset|undo|back|repeat|skip|pass|next|continue|proceed|pause|wait|hold|unsubscribe|end|abort]
  [hello|hiya|howdy|yo|sup|heya|greetings|hullo|oi|ahoy|bye|goodbye|cheerio|laters|toodles|farewell|cya]
  [thanks|cheers|ta|please|welcome|apologies|congrats|bless|kindly|appreciated]
  [great|super|splendid|marvellous|fab|smashing|awesome|sweet|neat|nice|ace|wicked|excellent|terrific|superb|fantastic|magic|champion|stellar|peachy]
  [terrible|awful|rubbish|useless|pathetic|nonsense|ridiculous|rude|boring|slow|broken|wrong|stupid|dreadful|garbage|lame|hopeless|shocking|typical]
  [maybe|perhaps|possibly|unsure|undecided|unknown|unclear|depends|dunno|probably|hopefully|apparently|obviously|honestly|basically|actually|allegedly]
  [parking|wifi|toilets|directions|prices|allergens|deposit|refund|receipt|invoice|vouchers|delivery|takeaway|address|location|website|hours|complaint|feedback|jobs]
  [pizza|pasta|sushi|steak|curry|burgers|tapas|noodles|salad|dessert|wine|beer|coffee|cocktails|seafood|chips|tacos|cake|soup|cheese]
  [window|outside|inside|terrace|patio|booth|upstairs|downstairs|garden|bar|corner|indoors|quiet|rooftop|counter]
  [birthday|anniversary|business|wedding|graduation|celebration|funeral|surprise|reunion|engagement|retirement]
  [vegan|vegetarian|halal|kosher|gluten|peanuts|shellfish|dairy|wheelchair|highchair|pram|allergy]
  [private|confidential|secret|anonymous|nobody|none|nothing|blank|classified|personal|nameless|unlisted]
  [hungry|starving|busy|driving|thinking|checking|looking|loading|typing|waiting|listening|confused|lost|tired|browsing]
  [understood|noted|gotcha|indeed|agreed|alrighty|righto|okey dokey|fair|true|interesting|weird|strange|funny|curious]
  [banana|potato|purple|giraffe|pineapple|elephant|spaceship|pickle|wombat|bubbles|carpet|penguin|biscuit|unicorn|trombone|cabbage]
  [cash|card|credit|debit|contactless|cheque|online|email|text|phone|app|post]
va.few_words: |
  [hang on|hold on|hold up|hang about|hang tight|bear with|stand by|one mo|half a sec|just checking|still looking|nearly there|almost ready|not yet]
  [say again|come again|beg pardon|excuse me|you what|what now|how so|how come|like what|such as|what for|why though|which one|says who]
  [good question|tough one|tricky one|no clue|beats me|search me|who knows|god knows|hard to say|can't say|can't recall|not certain|haven't a clue|no earthly idea]
  [oh dear|oh no|oh well|oh my|oh boy|dear me|good grief|goodness me|my bad|my mistake|silly me|holy cow|oh man|good heavens]
  [fair enough|makes sense|got it|I see|right then|very well|will do|jolly good|nice one|good stuff|sounds lovely|cool beans|all righty|righty ho]
  [real person|live agent|human please|customer services|main menu|start over|go back|new booking|wrong number|front desk|talk later]
  [no thanks|no way|not really|not now|not telling|no comment|rather not|nice try|forget it|leave it|drop it|never mind|hard pass]
  [too slow|hurry up|come on|get lost|go away|shut up|calm down|slow down|speak up|keep up|wake up|try again|listen carefully]
  [window seat|outside table|quiet corner|high chair|set menu|wine list|kids menu|dress code|gift card|dog friendly|step free|gluten free|nut allergy|sea view]
  [fish and chips|roast beef|pad thai|dim sum|red wine|ice cream|fried chicken|garlic bread|spring rolls|apple pie|tikka masala|mac and cheese]
  [many thanks|much obliged|much appreciated|kind regards|best wishes|all the best|take care|good luck|bless you|you too|my pleasure|no worries]
  [bad signal|bad line|low battery|poor connection|can't hear|line's dead|you froze|still there|anyone there|hello again]
  [long story|big day|special occasion|work thing|family do|bit awkward|top secret|just because|usual story|small problem]
  [see above|as stated|already said|asked and answered|read up|scroll up|look it up|check your records|you tell me|take a guess]
  [first name|last name|full name|my name|the date|the time|party size|how many|what day|what time][|?]
va.ask_back: |
  [why|what|how come] [do you need|would you need|do you want|are you asking for] [that|my name|to know|this|my details|all this]
  [do you mean|you mean|is that|are you asking for] [mine|my first name|my surname|the full name|the date|the time|adults only|with the kids|in total|arrival or departure]
  [do|does|should] [babies|children|kids|toddlers|dogs|the baby|I] count [||too|as well|as people]
  [should I|do I|shall I|do I have to] [include myself|spell it|give both names|count the children|type it here|say it now|be exact]
  [can I|could I|is it ok to|am I able to] [change it later|confirm nearer the time|let you know|decide on the day|give a rough idea|call back with that|use a nickname]
  [what|which] [times|days|dates|slots|tables|sizes] [do you have|are left|are open|can you offer|are there|would you suggest]
  [what's|what is] [the earliest|the latest|the maximum|the minimum|the limit|the biggest table|the quietest time] [||you do|you have|available]
  [what was|sorry what was|can you repeat|remind me of|I missed] the [question|last bit|first part|options]
  [didn't I|haven't I|did I not] [just|already|] [say|tell you|give you that|answer that]
  [don't you|do you not|shouldn't you] [have that|know that|have it on file|see it on screen|remember me] [||already]
  [who|who exactly] [is this|am I talking to|wants to know|is asking|sees this]
  [is that|is this|is it] [required|mandatory|necessary|optional|important|compulsory|stored anywhere|secure]
  [what happens|what do I do|is it a problem] if [we're late|someone drops out|I don't know|plans change|it rains|I cancel]
  [what|which] [format|order|way] [do you want it in|should I use|is best]
  [whose|which] [name|number|booking|address|account] [do you need|do you mean|is that]
  [what did I|what have I|what did we] [say|put|book|choose] [||before|last time|earlier]
  [is there|will there be] [a wait|a queue|a charge|a limit|a cutoff|a difference]
  [have I|did I] [got|reach|call] the right [place|number|restaurant|department]
va.stall: |
  [let me|lemme|I'll just|I need to|I'd better|gotta] [check|look at|find|grab|open|dig out] [my diary|my calendar|the email|my planner|the group chat|my glasses|a pen|my schedule|the rota|my notes]
  [let me|I'll|I need to|I have to|I should] [ask|check with|text|ring|confirm with|run it past] [the others|my partner|the boss|everyone|my other half|the family|the missus|my roommate|the team|the babysitter]
  [I'm|we're] still [deciding|counting|waiting to hear|working it out|waiting on replies|figuring that out|sorting numbers|arguing about it]
  [it|that] [depends on|hinges on|comes down to] [the weather|work|the trains|who's coming|the kids|traffic|the price|my shifts|the flight]
  [sorry|hang on|wait|one sec][,|] [someone's at the door|the baby's crying|I've got another call|the dog's barking|I'm parking|my screen froze|the kettle's on|I dropped my phone]
  [I'll|I will|I can] [let you know|get back to you|confirm|tell you|ring back|find out] [||later|soon|shortly|when I know|in a bit|nearer the time]
  [we haven't|I haven't|nobody has|they haven't] [decided|settled on it|agreed|confirmed|worked that out|thought about it|got that far] [||yet]
  [it's|that's] [on the tip of my tongue|slipped my mind|gone out of my head|up in the air|to be confirmed|not fixed yet|anyone's guess]
  [my mind's gone blank|I've lost count|I've lost track|I'm drawing a blank|I wrote it down somewhere|now you're asking|ooh let me see|let me have a think]
  [I was going to|I meant to|I forgot to] [ask|check|write it down|look it up]
  [um so|well the thing is|ok so basically|right so er|yeah so like|it's um|I think it's uh|it would be er|my name is uh]
va.grumble: |
  [you're|you are|this thing is|this bot is] [not listening|useless|no help|going in circles|driving me mad|so slow|broken|wasting my time]
  [I've|I have] [already|just|literally just] [told you|said|answered that|typed it|given you that]
  [stop|quit|why do you keep] [asking|repeating yourself|asking me that|interrupting|saying that]
  [that's|that is|no that's] not [what I said|what I asked|my name|right|the point|an answer|helpful|it]
  [so many|too many|enough|what's with all the|enough with the] questions
  [I hate|I can't stand|I'm sick of|I'm tired of] [these machines|chatbots|automated systems|talking to robots|repeating myself|being on hold]
  [I'll|I'm going to|I might just] [go elsewhere|leave a review|complain|phone instead|walk in|give up|book somewhere else]
  [you|you've] [got it wrong|misheard|misspelled it|mixed it up|lost my booking|messed it up]
  [your|the] [website|app|phone line|form|link] [is down|keeps crashing|won't load|is a mess|doesn't work|timed out]
  [how hard can it be|why is this so difficult|this used to be easier|what a palaver|what a faff|give me strength|you must be joking|are you kidding me]
  [the food|the service|the soup|my steak|the music] was [cold|slow|dreadful|too loud|overcooked|bland]
va.refuse: |
  [I'd|I would] [rather|prefer to|sooner] not [say|give it|share that|answer|give my name|tell you]
  [I don't|I do not|I never] [give out|share|hand over] [my name|personal details|that|my number|that information] [||online|to bots|over the phone]
  [that's|that is|it's] [private|personal|confidential|none of your business|my business|not your concern|a secret]
  [I'm not|I am not|not] [comfortable|happy|willing|prepared] [sharing that|with that|to say|giving that out]
  [can I|can we|I want to|I'd like to] [stay anonymous|skip this|leave it blank|move on|come back to that|do that later]
  [you don't need|there's no need for|you can do without] [that|my name|a name|my details]
  [I can't|I cannot|I'm unable to|couldn't] [tell you|say|answer that|remember|recall|find it] [||right now|offhand|just yet]
  [I don't have|haven't got|I've lost] [one|it|that|that to hand|it on me|the details]
  [mind your own business|wouldn't you like to know|no names|prefer not to say|not applicable|n/a|next question]
va.off_topic: |
  [tell me|sing me|give me|write me|read me] a [joke|song|story|poem|riddle|recipe|fun fact]
  [play|put on|turn off|turn up|pause] [some music|the radio|the lights|the news|jazz|the volume]
  [what's|what is] [the meaning of life|the weather doing|your favourite colour|the score|bitcoin worth|the wifi password|that noise|love]
  [are you|r u|you] [human|real|a bot|an AI|alive|single|recording this|ChatGPT|there]
  [are you|is the kitchen|do you know who's] [hiring|taking on staff|looking for waiters|taking apprentices]
  [can you|could you|will you] [do my homework|marry me|speak slower|translate this|recommend a film|fix my printer|lend me money|keep a secret]
  [I'm selling|we supply|can I interest you in|I'm calling about your] [insurance|solar panels|napkins|advertising|broadband|energy contract]
  [where|where do I|where can I] [park|find the loo|leave my bike|charge my car|get a cab|send my CV]
  [do you|does the chef|can the kitchen] [deliver|cater|do takeout|share recipes|use peanut oil|do cooking classes|sell the sauce]
  [who|which team] [won the match|is playing|won the election|made you|owns this place]
  [how do I|how do you|what's the best way to] [boil an egg|get red wine out|reset my router|delete my data|pronounce the name]
  [I need|I want|send me|I'd like] [a receipt|a refund|the menu|directions|a VAT invoice|the allergen sheet|a brochure]
va.company: |
  2* [my wife|my husband|my partner|my girlfriend|my boyfriend|my mum|my friend|my boss|my sister|the wife|hubby] [loves|adores|hates|keeps talking about|has never tried|wants to try|recommended|can't stop thinking about] [your place|the food|your desserts|it there|the tasting menu|seafood]
  2* [my wife|my husband|my partner|my daughter|my assistant|my brother|a colleague|my mate] [usually does this|knows|has the details|will call you|handles all that|is deciding|is in charge|told me to ring|is asleep|isn't answering]
  [my friends|the others|my family|my colleagues|the girls|the lads|my in-laws|the kids] [haven't replied|are useless at planning|keep changing their minds|are fussy|love it there|said it's good|can't agree|are always late]
  [my wife and I|my husband and I|me and my sister|my friends and I|me and the kids] [loved it last time|used to live nearby|have heard good things|were just talking about you|can't agree|saw you on TV]
  [I'm asking|I'm calling|just asking|I'm enquiring] for [a friend|my mother|my boss|someone else|a client|my neighbour]
  [it's|it was] [my wife's|my dad's|a friend's|my partner's|her] [idea|treat|choice|decision|card|phone]
  [some people|a few people|not everyone|half of them|certain people] [haven't confirmed|might drop out|are flaky|never answer|are still deciding]
  [I don't know|not sure|no idea|can't tell] [who's coming|how many|if my sister can come|whether the kids are coming|who else is in]
  [people|everyone|everybody|the whole office] [say|says|keeps saying] [you're the best|it's great|to book early]
  [ask|talk to|check with|you'd have to ask] [my wife|my husband|my mother|the organiser|my PA|him|her]
va.chat: |
  [I'm|doing|all|not too] [well|good|fine|bad|great][,|] [thanks|and you|how about you|thanks for asking]
  [what a|such a|it's been a] [day|week|morning|lovely day|mess|nightmare|relief]
  [you have a|what a|I like your] [nice voice|lovely manner|funny name|good attitude]
  [can't wait|looking forward to it|so excited|fingers crossed|here's hoping|bring it on|should be fun]
  [it's|its] [pouring|chucking it down|boiling|snowing|so windy|roasting|baltic] [here|outside|out there]
  [I've never|I haven't|never] [been before|done this before|used one of these|tried it|eaten there]
  [sorry|apologies][,|] [I'm new to this|I'm a slow typer|I was miles away|I wasn't listening|I'm half asleep|long day]
  [you're|you've been] [a star|a gem|a legend|a lifesaver|very kind|so patient|an angel]
