# How values are written and said. The notation is described in grammar.py.

time: |
  14* <hour>
  78* <clock>
  8* <time_from_now>
hour: |
  5* <1-12>
  4* <5-10>
  3* <w1-12>
  2* <w5-10>
hour_digits: |
  3* <1-12>
  2* <5-10>
minutes: |
  7* 30
  5* 00
  3* 15
  3* 45
  2* [05|10|20|25|35|40|50|55]
  0.4* <01-59>
minutes_said: |
  6* thirty
  3* fifteen
  3* [forty five|forty five|forty-five]
  2* [oh five|ten|twenty|twenty five|thirty five|forty|fifty|fifty five]
meridiem: |
  10* [pm|pm|am]
  10* [ pm| pm| am]
  4* [ PM| AM|PM|AM]
  3* [ p.m.| a.m.| p.m.|p.m.| p.m| a.m| P.M.]
  0.4* [ p m| a m]
meridiem_said: |
  5* [pm|pm|am]
  2* [p.m.|a.m.|PM|p m]
part_of_day: |
  4* in the evening
  3* in the morning
  3* in the afternoon
  1.5* [at night|at night|in the night]
oclock: |
  6* o'clock
  [oclock|o clock|o’clock|O'Clock]
clock_face: |
  3* half past <hour>
  1.2* half <hour>
  3* [|||a ]quarter [past|past|to|to|to|after|till|of] <hour>
  1.5* [five|ten|twenty|twenty five|5|10|20|25] [|||minutes] [past|past|to|to|after] <hour>
clock: |
  20* <hour_digits><meridiem>
  17* <hour_digits>:<minutes><meridiem>
  11* <hour_digits>:<minutes>
  8* <12-23>:<minutes>
  2* <06-11>:<minutes>[||<meridiem>]
  3* <hour_digits>.<minutes>[|<meridiem>]
  0.7* <13-22>[.||h| ]<minutes>
  1.5* <hour_digits>[ | |][15|30|30|45][|<meridiem>]
  4* <w1-12> <meridiem_said>
  5* <w1-12> <minutes_said> [||<meridiem_said>]
  0.4* <w13-22> [hundred|hundred hours|<minutes_said>]
  5* <hour> <oclock> [||||<meridiem_said>]
  6* <clock_face>
  4* <hour> <part_of_day>
  5* [<hour_digits>:<minutes>|<hour_digits>:<minutes>|<hour> <oclock>|<w1-12> <minutes_said>|<clock_face>] <part_of_day>
  2.5* [noon|noon|noon|midday|midnight|12 noon|twelve noon]
  0.7* [<hour>[ish|-ish| ish]|<hour_digits>:30[ish| ish]]
time_from_now: |
  5* in [|||about] [5|10|15|20|25|30|40|45|50|90|ten|fifteen|twenty|thirty|forty five] [minutes|minutes|minutes|mins|min]
  3* in [|||about] [an hour|an hour|half an hour|1 hour|one hour|an hour and a half|a couple of hours]
  2* in [<2-6>|<w2-5>] [hours|hours|hours|hours time|hrs]
  0.7* [an hour|half an hour|<2-4> hours|<w2-4> hours|<2-5>0 minutes] from now
time_stretch: |
  2* between <hour> and [<hour>|<hour_digits><meridiem>]
  <hour_digits> or <hour_digits>[|:30|<meridiem>]

date: |
  66* <calendar_day>
  34* <day_from_now>
weekday: |
  14* [Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Friday|Saturday]
  [Mon|Tue|Tues|Wed|Thu|Thurs|Fri|Sat|Sun]
month: |
  7* [January|February|March|April|May|June|July|August|September|October|November|December]
  [Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Sept|Oct|Nov|Dec]
day_ordinal: |
  4* <o1-31>
  <wo1-31>
  0.1* twenty-<wo1-9>
month_day: |
  6* <month> <day_ordinal>
  4* <month> <1-31>
  5* the <day_ordinal> of <month>
  2* <day_ordinal> of <month>
  2* [||the] <o1-31> <month>
  2* <1-31> <month>
  <month> the <day_ordinal>
calendar_day: |
  20* <weekday>
  24* <month_day>
  4* <month_day>[,|] 20<15-32>
  5* <weekday>[,||] <month_day>
  1.5* <weekday>[,|] <month_day>[,|] 20<15-32>
  6* the <day_ordinal>
  0.7* <o1-31>
  2.5* <weekday> [the <day_ordinal>|the <day_ordinal>|<o1-31>]
  1.5* [the|the|] <day_ordinal> of [this|this|next] month
  2* [<1-12>/<1-28>|<01-28>/<01-12>][||/20<15-32>|/<15-32>]
  1.2* [20<15-32>-<01-12>-<01-28>|<01-28>.<01-12>.20<15-32>|<01-12>-<01-28>-20<15-32>|20<15-32>/<01-12>/<01-28>]
  1.6* [Christmas Eve|Christmas Day|Christmas|Boxing Day|New Year's Eve|New Year's Day|new years eve|Valentine's Day|valentines day|Easter Sunday|Good Friday|Easter Monday|Mother's Day|Father's Day|Thanksgiving|Halloween|Labor Day|Memorial Day|St Patrick's Day]
  0.5* the [first|second|third|last] <weekday> [of|in] [<month>|next month|the month]
day_from_now: |
  20* tomorrow
  12* today
  8* tonight
  4* this [evening|evening|afternoon|morning]
  11* next <weekday>
  8* this <weekday>
  2* [this coming|this coming|the coming|the following] <weekday>
  4* <weekday> [next week|next week|this week|after next|of next week]
  1.5* [next|next|this] week [on|] <weekday>
  5* [the|the|] day after tomorrow
  6* in [<2-14>|<w2-10>|<2-30>] [days|days|days|days time|weeks]
  2* in [a week|a fortnight|a month|a couple of days|one week|a week's time]
  2* [a week|two weeks|<2-10> days|<w2-6> days|<2-4> weeks] from [today|now|now|tomorrow|<weekday>]
  0.6* a week [today|tomorrow|on <weekday>]
  2.5* [this weekend|next weekend|next week]
  0.6* [tmrw|tomorow|tommorow|tommorrow|tonite|2moro]

party_size: |
  34* <head_count>
  48* <counted_people>
  18* <described_people>
head_count: |
  9* <2-8>
  7* <w2-8>
  3* <9-20>
  2* <w9-16>
  [1|one]
  0.5* [<21-60>|<w17-40>]
several: |
  5* <2-8>
  4* <w2-8>
  1.5* <9-20>
  <w9-15>
  0.2* <21-60>
few: |
  [<2-5>|<w2-5>]
counted_people: |
  26* <several> people
  4* <several> guests
  4* <several> adults
  2.5* <several> persons
  4* <several> of us
  2* <several> [ppl|pax|person|diners|passengers|travellers|travelers|folks|friends]
  2* [1|one] [person|person|person|adult|guest]
  3* <few> adults[ and| and|,| plus| with] [<few> [children|kids]|[1|one|a] [child|kid|baby|toddler]]
  0.4* [1|one] adult and <few> [children|kids]
  0.4* [a dozen|half a dozen|a couple of] [people|guests]
  0.5* [4 or 5|5 or 6|six or seven|three or four|8 to 10|10-12] people
companion: |
  5* my [wife|husband|partner|girlfriend|boyfriend|friend]
  3* my [mum|mom|dad|mother|father|son|daughter|sister|brother|boss|colleague|fiancée|date|parents]
  2* [a friend|a colleague|a guest|a client|one other|one other person|one more]
companions: |
  <several> [friends|friends|others|other people|colleagues|guests|more|of my friends|coworkers|mates]
  0.4* my <few> [kids|children|friends|sisters|sons|daughters]
described_people: |
  5* [me|me|myself] and <companion>
  4* [me|myself] [and|and|and|plus] <companions>
  3* <companion> and [I|I|me|myself]
  0.7* <companions> and [me|myself|I]
  3* [just me|just me|just myself|only me|myself]
  [me|myself], my [wife|husband|partner][,|] and [our <few> [kids|children]|our [son|daughter]|<few> friends]
  0.6* [the two of us|both of us|the <w3-6> of us|two couples]

number: |
  10* <1-9>
  7* <w1-10>
  4* <10-99>
  2* <w11-60>
  1.5* [<100-999>|<1-9>00|<1-9>,<1-9>00|<1000-9999>]
  0.7* [a dozen|a hundred|<w2-9> hundred|<w1-9> hundred and <w1-99>|a thousand]
  0.4* <1-20>.<1-9>
duration: |
  6* <several> [nights|days]
  4* <few> [hours|hours|weeks|months]
  3* [10|15|20|30|45|60|90|ten|fifteen|twenty|thirty|forty five|ninety] [minutes|minutes|minutes|mins|min]
  3* [an hour|half an hour|a week|a fortnight|a month|a year|a day|an hour and a half]
  2* [one|1] [night|night|day|week|hour|month]
  [a couple of [hours|days|nights|weeks]|<w2-4> and a half [hours|days]|<1-3>.5 hours|<2-8> hrs|<1-4>h|<2-3> hours [and|] [15|30|45] minutes|<2-5> years|<1-5>0 seconds]
amount: |
  5* <1-19>[0|0|5]
  2* <1-99>
  3* <1-9>[00|50]
  1.5* <1-9>[,|]<0-9>[00|50]
  1.5* <1-199>.[50|99|<00-99>]
amount_said: |
  3* [five|ten|fifteen|twenty|thirty|forty|fifty|sixty|eighty|<w2-99>]
  2* [a|<w1-9>] hundred [||and fifty|and <w1-99>]
  0.7* [a|<w1-9>] thousand [||<w1-9> hundred]
money: |
  8* [$|$|$|£|£|€]<amount>
  6* <amount> <currency>
  4* <amount_said> <currency>
  [<amount> [USD|GBP|EUR]|[USD|GBP|EUR] <amount>|<amount>[$|€]|[$|£]<1-20>k]
  0.5* [<w2-40> pounds fifty|<2-90> dollars and <10-99> cents|a tenner|a fiver|a grand|<few> grand]
currency: |
  [dollars|dollars|dollars|pounds|pounds|euros|bucks|quid]
digit_said: |
  9* <w1-9>
  1.5* [oh|zero]
  0.5* double <w1-9>
three_digits_said: |
  <digit_said> <digit_said> <digit_said>
phone: |
  4* 07<100-999>[ |]<000000-999999>
  2* [07<100-999> <000-999> <000-999>|020 <7000-8999> <0000-9999>|01<10-99> <200-999> <0000-9999>]
  4* <201-989>-<200-999>-<0000-9999>
  2* (<201-989>) <200-999>-<0000-9999>
  3* [<201-989> <200-999> <0000-9999>|<201-989><200-999><0000-9999>|<201-989>.<200-999>.<0000-9999>|<200-999>-<0000-9999>]
  3* [+44 7<100-999> <000000-999999>|+447<100000000-999999999>|+1 <201-989> <200-999> <0000-9999>|+1-<201-989>-<200-999>-<0000-9999>|+<30-91> <10-999> <100-999> <0000-9999>]
  2* [oh seven|zero seven|<w2-9>] <three_digits_said> <three_digits_said> <three_digits_said>
email: |
  8* <mailbox>@<mail_host>.[com|com|com|co.uk|org|net|io|edu|de]
  <mailbox_given> [|dot <mailbox_family>|<mailbox_family>|underscore <mailbox_family>] at <mail_host> dot [com|com|co dot uk|org|net]
mailbox: |
  4* <mailbox_given>[.|.|_||-]<mailbox_family>[|||<1-99>]
  2* <mailbox_given>[|<1-99>|<1960-2005>]
  2* [a|b|c|d|j|k|m|r|s|t][|.]<mailbox_family>[||<1-99>]
  0.5* [info|office|bookings|hello|accounts|<mailbox_given>+travel]
mail_host: |
  3* [gmail|gmail|hotmail|yahoo|outlook|icloud|aol|example|protonmail|btinternet]
  <mailbox_family>[||group|-law|consulting]

given_name: |
  62* <english_given>
  26* <world_given>
  3* <romanized_given>
  5* [Will|Bill|Mark|Grace|Hope|Faith|Joy|Rose|Dawn|June|April|May|August|Summer|Autumn|Sue|Pat|Rob|Frank|Art|Chase|Hunter|Penny|Ruby|Amber|Holly|Ivy|Daisy|Sky|Drew|Grant|Miles|Ray|Guy|Max|Rich|Jack|Victoria|Paris|Georgia|Jordan|Austin|Sydney]
  3* [Tom|Sam|Ben|Dan|Jo|Al|Ed|Liz|Kate|Meg|Nick|Matt|Dave|Steve|Chris|Alex|Andy|Becky|Jen|Mo|Ali|Omar|Fatima|Aisha|Mohammed|Raj]
  1.5* [Mary|Anne|Jean|Sarah|John|<english_given>]-<english_given>
  0.4* [D'Arcy|De'Andre|Ja'Nae|Zoë|Chloé|René|José|Søren|Łukasz|Özge|İpek|Éabha|Mary Jane|Anna Maria]
family_name: |
  60* <english_family>
  25* <world_family>
  3* <romanized_family>
  5* [Day|March|May|Winter|Summers|Weeks|Knight|Young|Long|Short|Little|Best|Good|Price|Bell|Cook|Baker|Page|Park|Hall|Hill|Wood|Stone|King|Love|Rice|Banks|Green|White|Brown|Black|West|North|Noon|Friday|Lane|Street|Booker|Guest|Case|London|York]
  3* <english_family>-[<english_family>|<english_family>|<world_family>]
  2* [O'|O'|O’][Brien|Connor|Reilly|Sullivan|Donnell|Shea|Hara|Leary|Keefe|Malley]
  1.5* [van der Berg|van Dijk|de la Cruz|De Luca|Di Marco|D'Angelo|von Stein|St John|Al-Hassan|El Amrani|da Silva|Le Roux|Nguyen|Kowalski|Nowak|Wiśniewski|Petrov|Ivanova|Papadopoulos|Kim|Singh|Khan|Cohen]
person_name: |
  8* <given_name> <family_name>
  1.5* <given_name>
  0.6* <family_name>
  0.3* <given_name> [<english_given>|J|M|A.|R.] <family_name>

place: |
  30* <american_city>
  20* <british_city>
  24* <world_city>
  9* <world_town>
  5* [NYC|LA|SF|DC|NY|Vegas|Philly|San Fran|ATL|SD|Chi-town|NOLA|JFK|LAX|SFO|Washington D.C|Washington DC]
  6* [Austin, TX|Dallas, Texas|Portland, OR|Portland, Maine|Seattle, WA|Denver, CO|Miami, FL|Boston, MA|Chicago, IL|Phoenix, AZ|Reno, NV|Atlanta, GA|Oakland, CA|San Diego, CA|Fresno, California|Albany, NY|Columbus, Ohio|Tampa Florida|Toronto, Ontario|Vancouver, BC|London, UK|London, England|Paris, France|Rome, Italy|Sydney, Australia|Nairobi, Kenya|Delhi, India|Berlin Germany]
  4* [Heathrow|Gatwick|Stansted|King's Cross|Paddington|Euston|Waterloo|Penn Station|Grand Central|Union Square|Times Square|Covent Garden|Soho|Camden|Brooklyn|Manhattan|Queens|O'Hare|<british_city> station|<world_city> airport]
  2* [France|Spain|Italy|Portugal|Japan|Mexico|Canada|Ireland|Scotland|Wales|Cornwall|Florida|California|Hawaii|New Zealand|South Africa]
american_city: |
  [New York|New York City|Los Angeles|Chicago|Houston|Phoenix|Philadelphia|San Antonio|San Diego|Dallas|San Jose|Austin|Jacksonville|Fort Worth|Columbus|Charlotte|San Francisco|Indianapolis|Seattle|Denver|Washington|Boston|El Paso|Nashville|Detroit|Oklahoma City|Portland|Las Vegas|Memphis|Louisville|Baltimore|Milwaukee|Albuquerque|Tucson|Fresno|Sacramento|Kansas City|Atlanta|Omaha|Raleigh|Miami|Long Beach|Oakland|Minneapolis|Tampa|New Orleans|Cleveland|Honolulu|Anaheim|Orlando|St. Louis|Pittsburgh|Cincinnati|Buffalo|Salt Lake City|Boise|Santa Fe|Santa Barbara|Palo Alto|Berkeley|Ann Arbor|Savannah|Mobile|Little Rock|Baton Rouge|Des Moines|Palm Springs|Fort Lauderdale]
british_city: |
  [London|London|London|Manchester|Birmingham|Leeds|Glasgow|Edinburgh|Liverpool|Bristol|Sheffield|Newcastle|Nottingham|Cardiff|Belfast|Leicester|Brighton|Oxford|Cambridge|York|Bath|Reading|Derby|Hull|Plymouth|Southampton|Portsmouth|Aberdeen|Dundee|Inverness|Swansea|Exeter|Norwich|Coventry|Milton Keynes|Stoke-on-Trent|Stratford-upon-Avon|St Albans|Tunbridge Wells|Bournemouth|Luton|Durham|Chester]
world_city: |
  [Paris|Berlin|Madrid|Rome|Lisbon|Dublin|Cork|Amsterdam|Brussels|Vienna|Prague|Warsaw|Kraków|Budapest|Athens|Istanbul|Oslo|Stockholm|Copenhagen|Helsinki|Reykjavik|Zurich|Zürich|Geneva|Munich|Frankfurt|Hamburg|Milan|Venice|Florence|Naples|Nice|Lyon|Barcelona|Málaga|Porto|Split|The Hague|Toronto|Montreal|Vancouver|Calgary|Mexico City|Cancun|Havana|Bogotá|Lima|Santiago|Buenos Aires|São Paulo|Rio de Janeiro|Cairo|Marrakech|Lagos|Accra|Nairobi|Cape Town|Johannesburg|Dubai|Abu Dhabi|Doha|Tel Aviv|Mumbai|New Delhi|Bangalore|Karachi|Bangkok|Singapore|Kuala Lumpur|Jakarta|Manila|Hanoi|Ho Chi Minh City|Hong Kong|Shanghai|Beijing|Taipei|Seoul|Tokyo|Osaka|Sydney|Melbourne|Perth|Auckland]
