# How values are written and said. A span holds no leading "um", "am" or "für".

time: |
  14* <hour>
  80* <clock>
  6* <time_from_now>
hour: |
  4* <1-12>
  3* <17-22>
  4* <w2-12>
  2* <w6-9>
  0.3* eins
minutes: |
  [30|30|30|00|00|15|45|10|20|40|50]
at_time: |
  <hour>
  4* <clock>
part_of_day: |
  [abends|abends|am Abend|morgens|früh|mittags|nachmittags|am Nachmittag|vormittags|nachts|in der Früh]
clock_face: |
  6* halb [<w2-12>|<w6-9>|<1-12>|eins]
  3* [viertel|Viertel] [nach|vor|nach|vor|über|ab] [<w2-12>|<1-12>]
  1.5* [dreiviertel|drei viertel|viertel] [<w2-12>|<1-12>]
  1.5* [fünf|zehn|zwanzig|5|10|20] [nach|vor] [<w2-12>|<1-12>|halb <w2-12>]
  0.3* kurz [vor|nach] <w2-12>
clock: |
  20* [<17-22>|<11-22>|<6-12>] Uhr
  14* [<17-22>|<08-22>]:<minutes>[| Uhr]
  4* <11-22>.<minutes>[| Uhr| Uhr]
  3* <11-22> Uhr [15|30|30|45]
  2* <11-22>[h|Uhr|uhr|:30h]
  7* [<w2-22>|<w17-21>|ein] Uhr [||dreißig|fünfzehn|fünfundvierzig]
  12* <clock_face>
  6* [<w2-11>|<1-11>|<1-11> Uhr|<w2-11> Uhr|<clock_face>] <part_of_day>
  [Mittag|Mitternacht|12 Uhr mittags|Punkt <w2-12>]
  3* [abends|morgens|mittags|nachmittags|am Abend] [um|gegen] [<w2-11>|<1-11> Uhr|<clock_face>]
  2* [<w13-22> Uhr <w10-55>|<w17-21> dreißig|<17-21> 30|<6-9>:<minutes>|<17-21>,30 Uhr|<17-21>Uhr30|<17-21>:<minutes>h]
time_from_now: |
  in [<1-4>0 Minuten|zwanzig Minuten|einer Stunde|einer halben Stunde|<w2-4> Stunden|anderthalb Stunden|einer Viertelstunde|<2-4> Std]
  0.4* in [einer Dreiviertelstunde|eineinhalb Stunden|ner Stunde|ner halben Stunde|<5-55> Min|fünf Minuten|<2-6> Stunden]
date: |
  6* <calendar_day>
  4* <day_from_now>
weekday: |
  14* [Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag|Freitag|Samstag]
  [Mo|Di|Mi|Do|Fr|Sa|So|Sonnabend|Sa.|Fr.|Donerstag|Samtag|Mitwoch]
month: |
  8* [Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember]
  [Jänner|Feber|Jan|Feb|Apr|Aug|Sept|Okt|Nov|Dez]
month_day: |
  6* <o1-31> <month>
  3* <wo1-31> <month>
  <1-31> <month>
  4* [<1-28>.<1-12>.|<01-28>.<01-12>.|<1-28>.<1-12>|<01-28>.<01-12>.20<24-30>|<1-28>.<1-12>.<24-30>]
  0.6* <wo1-28> <wo1-12>
calendar_day: |
  22* <weekday>
  3* [Freitagabend|Samstagabend|Sonntagmittag|Donnerstagabend|Montagmorgen|Dienstagnachmittag|Mittwochabend|Samstagmittag]
  20* <month_day>
  3* <o1-31> <month> 20<24-32>
  5* <weekday>[,||, den| den|, dem] [<month_day>|<month_day>|<o1-31>]
  5* [<o1-31>|<wo1-31>]
  2* [Heiligabend|Silvester|Neujahr|Ostersonntag|Ostermontag|Karfreitag|Muttertag|Vatertag|Valentinstag|Pfingstmontag|Himmelfahrt|ersten Weihnachtstag|zweiten Weihnachtsfeiertag|Nikolaus|Tag der Deutschen Einheit|Stephanstag]
  0.6* [ersten|zweiten|letzten] <weekday> im <month>
  2* [<wo1-28> <month> zweitausend<w24-30>|<1-28>ten|<1-28>ten <month>|<1-28>.<month>|20<24-30>-<01-12>-<01-28>|<1-28>/<1-12>]
  1.5* [erster|zweiter|dritter|vierter|fünfter|siebter|zehnter|zwölfter|fünfzehnter|zwanzigster|einundzwanzigster|dreißigster] <month>
  [Weihnachten|Ostern|Pfingsten|Rosenmontag|Aschermittwoch|Gründonnerstag|Fronleichnam|Allerheiligen|Christi Himmelfahrt|1. Advent|dritten Advent|Halloween|Nationalfeiertag|Weiberfastnacht|Dreikönigstag]
day_from_now: |
  18* morgen
  12* heute
  7* [heute Abend|heute Abend|heute Mittag|heut Abend|heute Nacht|heute Nachmittag|heit]
  7* übermorgen
  14* [nächsten|nächsten|kommenden|diesen|übernächsten|nächster] <weekday>
  5* [<weekday> nächste Woche|nächste Woche <weekday>|<weekday> in einer Woche|<weekday> in acht Tagen|<weekday> in zwei Wochen|heute in einer Woche]
  5* in [<2-14> Tagen|<w2-10> Tagen|einer Woche|<w2-4> Wochen|vierzehn Tagen|einem Monat]
  2* [dieses Wochenende|nächstes Wochenende|nächste Woche|Ende <month>]
  4* [<weekday> kommender Woche|<weekday> nächster Woche|kommende Woche <weekday>|diese Woche <weekday>|übernächste Woche <weekday>|nächste Woche am <weekday>|<weekday> in 14 Tagen|morgen in einer Woche|<weekday> dieser Woche]
  2* [heut|morgn|überübermorgen|heute noch|Wochenende|kommendes Wochenende|Anfang <month>|Mitte <month>|nächsten Monat]
party_size: |
  30* <head_count>
  52* <counted_people>
  18* <described_people>
head_count: |
  8* <2-8>
  8* <w2-8>
  3* <9-24>
  2* <w9-20>
  0.4* [zwo|1]
several: |
  5* <2-12>
  4* <w2-12>
few: |
  [<2-5>|<w2-5>]
together: |
  zu [zweit|zweit|dritt|viert|viert|fünft|sechst|siebt|acht|neunt|zehnt|zwölft]
counted_people: |
  22* <several> Personen
  9* <several> [Leute|Gäste|Erwachsene|Pers.|Pers|P|Mann|Plätze|Leut]
  1.5* [eine|1] Person
  4* <few> Erwachsene[ und| und|,| mit| plus] [<few> Kinder|ein Kind|1 Kind|ein Baby]
  3* [<several> [Köpfe|Nasen|Kollegen|Freunde|Damen|Esser|Teilnehmer|Persone|pax|Erw.]|<2-12>P|<several> Personen]
  2* [<few> Große und <few> Kleine|ein Erwachsener und <few> Kinder|<few> Erw. + <few> Kinder|<few> Kinder und <few> Erwachsene|<several> plus <1-3>|<few> Erwachsene, ein Kind und ein Baby]
  2* <several> [Gedecke|Sitzplätze|Stühle|Mitarbeiter|Leutchen|Mädels|Senioren|Besucher]
described_people: |
  8* <together>
  4* [meine Frau|mein Mann|meine Freundin|mein Freund|meine Eltern|ein Kollege|meine Tochter|meine Schwester|<few> Freunde] und [ich|ich|mich]
  2* [ich|mich] [und|plus] [meine Frau|mein Mann|meinen Mann|<few> Freunde|<few> Kollegen|meine <w2-3> Kinder]
  1.5* [nur ich|nur mich|ich allein|alleine|uns zwei|wir beide|zwei Paare]
  2* [zu <2-9>|zu <3-8>.|zu elft|ein Paar|drei Pärchen|ein Dutzend|meine Frau, ich und [unsere|] <w2-3> Kinder|ich mit <few> Freundinnen|wir zwei|uns beide|eine <w3-6>köpfige Familie]
  4* [nur|bloß|lediglich|erstmal nur] [ich|mich|wir zwei|wir beide|uns beide|ich selbst]
  4* [wir beide|wir zwei|wir drei|uns beide|uns drei|wir vier|ein Dutzend|ein halbes Dutzend|zwei Dutzend|ich alleine|wir zwei und das Baby|wir beide und ein Kind]
number: |
  8* <1-12>
  6* <w2-20>
  2* [<13-999>|<w21-99>|hundert|ein Dutzend|<1-9>.<1-9>00|<1-9>,5]
duration: |
  [<several> [Nächte|Tage|Wochen|Stunden|Monate]|eine Stunde|eine halbe Stunde|anderthalb Stunden|<1-9>0 Minuten|eine Woche|eine Nacht|zwanzig Minuten|zweieinhalb Stunden|<1-4> Std]
amount: |
  [<1-19>0|<1-99>|<1-9>00|<1-9>.<1-9>00|<1-99>,[50|99|90]|<1-4>.<1-9>00,50]
money: |
  6* <amount>[ €|€| Euro| Euro| Franken| CHF| EUR| Dollar]
  3* [<w2-99>|hundert|zweihundert|fünfhundert|tausend] [Euro|Euro|Franken] [|||fünfzig]
digit_said: |
  [<w0-9>|<w0-9>|<w0-9>|zwo]
phone: |
  4* [01<51-79>|030|089|040|0221|0664|079][ |/|-|]<1000000-9999999>
  2* +[49|43|41] <30-179> <100000-9999999>
  0<151-179> <10-99> <10-99> <100-999>
  2* null eins sieben <digit_said> <digit_said> <digit_said> <digit_said> [<w10-99> <w10-99>|<digit_said> <digit_said> <digit_said>]
email: |
  4* <mailbox_given>[.|_|]<mailbox_family>[||<1-99>]@[gmx.de|web.de|gmail.com|t-online.de|gmx.at|bluewin.ch|posteo.de]
  <mailbox_given> [Punkt|Unterstrich|minus] <mailbox_family> [at|ät] [gmx|web|gmail] Punkt [de|com|ch]
given_name: |
  [<german_given>|<german_given>|<german_given>|<world_given>|<english_given>|<german_given>|<german_given>|<german_given>-<german_given>]
family_name: |
  12* <german_family>
  5* [<world_family>|<world_family>|<english_family>]
  1.5* <german_family>-<german_family>
  1.5* [von|von|von der|van|zu|vom|de] <german_family>
  [Müller|Schmidt|Meier|Koch|Bauer|Klein|Sommer|Winter|Freitag|Sonntag|Mai|Jung|Kurz|Lang|Vogel|Yılmaz|Özdemir|Groß|Weiß]
person_name: |
  5* <given_name> <family_name>
  <family_name>
place: |
  5* [Berlin|Hamburg|München|Köln|Frankfurt|Stuttgart|Düsseldorf|Leipzig|Dortmund|Essen|Bremen|Dresden|Hannover|Nürnberg|Bonn|Münster|Kiel|Freiburg|Wien|Graz|Linz|Salzburg|Innsbruck|Zürich|Bern|Basel|Luzern|Sankt Gallen|Bad Homburg|Frankfurt am Main|Kreuzberg|Sylt]
  3* [Paris|Rom|London|Madrid|Mailand|Prag|New York|Los Angeles|Istanbul|Amsterdam|Kalifornien|Florida|Spanien|Mallorca|Japan|Bayern|Chicago|San Francisco]
  2* <world_town>
product: |
  [Pizza|Pizzen|Döner|Cola|Apfelschorle|Bier|Kaffee|Cappuccino|Brezeln|Brötchen|Schnitzel|Salat|Pommes|Currywurst|Milch|Butter|T-Shirt|Jeans|Schuhe|Batterien|Druckerpapier|Rosen|Hustensaft|USB-Kabel|Akkuschrauber|Käsekuchen|grüner Tee|Mineralwasser|Hähnchen Burger|Tomatensuppe|Ladegerät|Winterjacke]
option: |
  [Zwiebeln|Käse|Schinken|Salami|Pilze|Oliven|Knoblauch|Ketchup|Mayo|Sahne|Zucker|Eis|Hafermilch|Thunfisch|Tomaten|Gurken|Speck|scharfe Soße|Ananas|Vanille|Zimt|Senf]
size: |
  [groß|große|großen|klein|kleine|kleinen|mittlere|mittel|normale|XL|M]
letter_or_digit: |
  [A|B|K|M|P|R|T|X|Z|<letter.b>|<letter.k>|<letter.m>|<letter.t>]
code: |
  3* [AB|BK|XK|R|ZT|DE|M][|-| ]<1000-999999>
  2* <10000-99999999>
  3* [|<letter_or_digit> <letter_or_digit>] <digit_said> <digit_said> <digit_said> <digit_said> [|<digit_said> <digit_said>|<w10-99>]
postcode: |
  4* [<01067-99998>|<01067-99998>|<1010-9658>]
  2* <digit_said> <digit_said> <digit_said> <digit_said> <digit_said>
  <w10-99> <w10-99> <digit_said>
birth_date: |
  3* <o1-28> <month> [19<30-99>|20<00-12>|<40-99>]
  3* [<01-28>.<01-12>.19<30-99>|<1-28>.<1-12>.<40-99>|<01-28> <01-12> 19<30-99>]
  2* <wo1-28> [<month>|<wo1-12>] [neunzehnhundert<w30-99>|<w40-99>|zweitausend<w1-12>]
yes_no: |
  [ja|ja bitte|ja gerne|genau|richtig|stimmt|passt|jawohl|klar|natürlich|doch|in Ordnung|einverstanden|jo|jep|korrekt|das stimmt|ja genau|sicher|auf jeden Fall|gerne]
  [nein|nee|nö|nein danke|falsch|stimmt nicht|lieber nicht|auf keinen Fall|leider nein|das ist falsch|nicht ganz|eher nicht|besser nicht]
recurrence: |
  [jeden <weekday>|jeden zweiten <weekday>|täglich|wöchentlich|monatlich|jede Woche|alle <few> [Wochen|Tage|Monate]|montags und donnerstags|immer freitags|werktags|jeden ersten <weekday> im Monat|einmal im Monat|jeden Tag]
quantity: |
  [<1-500>|<w2-20>|<1-9>,5] [Kilo|kg|Gramm|g|Liter|ml|Meter|km|Kilometer|Grad|Prozent|cm|Pfund]
