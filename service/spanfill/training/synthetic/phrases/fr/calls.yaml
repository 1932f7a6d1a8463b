# What callers say on the phone: codes, postcodes, birth dates, spelling, yes and no.

capital: |
  [A|B|C|D|E|F|G|H|J|K|L|M|N|P|R|S|T|V|W|X|Y|Z]
said_letter: |
  [<capital>|<capital>|<capital>|<letter.a>|<letter.b>|<letter.d>|<letter.k>|<letter.m>|<letter.p>|<letter.r>|<letter.t>|<letter.y>]
code: |
  4* [<capital><capital>[|-| ]<100-999999>|<10000-99999999>|<capital><1-9><capital><capital><10-99>|<100-999>-<1000-9999>]
  4* <said_letter> <said_letter> [||tiret] [<pair> <pair>|<w0-9> <w0-9> <w0-9> <w0-9>|<10-99> <10-99>|<0-9> <0-9> <0-9>]
  [<w0-9> <w0-9> <w0-9> <w0-9> <w0-9>|<pair> <pair> <pair>]
code.answer: |
  [||||ma référence est|le code c'est|c'est le|le numéro de dossier est|j'ai|il est écrit] {code}
postcode: |
  6* [<01-95><0-9><0-9>0|750<01-20>|<01-95>000|<10-95> <0-9><0-9>0]
  2* [<1000-9999>|[H|G|J]<1-9><capital>[ |]<1-9><capital><1-9>]
  3* <w10-95> [mille|<w2-9> cents|cent <w10-90>|zéro <w10-20>|zéro zéro <w1-9>|<w2-9> cent <w10-90>]
postcode.answer: |
  8* [||||mon code postal est|le code postal c'est|c'est le|j'habite dans le|le NPA est] {postcode}
  {postcode} [|à] <l>
birth_date: |
  6* <month_day> [19<30-99>|19<30-99>|20<00-15>|<40-99>]
  3* <01-28>[/<01-12>/|.<01-12>.| <01-12> |-<01-12>-][19<30-99>|<40-99>|20<00-10>]
  3* [<w2-31>|premier] [<month>|<month>|zéro <w1-9>] [mille neuf cent <w30-99>|dix-neuf cent <w30-99>|<w40-99>|deux mille <w1-12>]
born: |
  [je suis né le|je suis née le|né le|née le|ma date de naissance est le|date de naissance]
birth_date.answer: |
  [||le|le|<born>] {birth_date}
yes: |
  [oui|oui|oui|ouais|oui oui|si|mais si|tout à fait|exactement|c'est ça|oui c'est bien ça|d'accord|ok|bien sûr|absolument|volontiers|ça marche|parfait|c'est bon|c'est exact|je confirme|allez-y|pas de problème|pourquoi pas|ça me va|voilà|non c'est bon|entendu|je veux bien|avec plaisir]
no: |
  [non|non|non|non non|nan|pas du tout|non merci|ce n'est pas ça|c'est pas ça|c'est faux|absolument pas|surtout pas|pas vraiment|pas tout à fait|je ne crois pas|certainement pas|ah non|ça ne va pas|négatif|vous vous trompez|hors de question|bien sûr que non]
yes_no: |
  [<yes>|<no>]
yes_no.answer: |
  10* {yes_no}
  2* [euh|ben|bah|alors|hum|eh bien][,|] {yes_no}
  2* [{yes_no:<yes>}[,|] [merci|merci beaucoup|s'il vous plaît|à bientôt]|{yes_no:<no>}[,|] [désolé|je répète|on recommence]]
cycle: |
  5* [tous les|tous les|les] [lundis|mardis|mercredis|jeudis|vendredis|samedis|dimanches] [|||et [jeudis|vendredis|samedis]]
  4* [chaque [<weekday>|jour|semaine|mois|année]|tous les [jours|mois|ans|week-ends|quinze jours|<few> jours|<few> mois]|toutes les [|<few>] semaines]
  3* [un <weekday> sur deux|une semaine sur deux|une fois par [semaine|mois|an]|du lundi au vendredi|en semaine|quotidiennement|hebdomadaire|mensuel]
  2* [[premier|deuxième|dernier] <weekday> [du|de chaque] mois|<day_number> de chaque mois]
recurrence: |
  <cycle> [|||||jusqu'au <month_day>|pendant <few> [semaines|mois]]
recurrence.answer: |
  [|||||plutôt|en général|répétez-le] {recurrence} [||||à <t>]
quantity: |
  [<1-99>|<w2-60>|<1-20>,<1-9>|<1-9>00] [kilos|kg|grammes|g|litres|cl|ml|km|kilomètres|mètres|cm|degrés|%|pour cent|tonnes|mètres carrés|livres]
  0.2* [un demi-litre|un kilo et demi|un mètre quatre-vingts|une livre|deux litres et demi]
quantity.answer: |
  6* [||||environ|à peu près|ça pèse|ça fait|il m'en faut] {quantity}
  {quantity:[<1-99>|<w2-60>]}
that_is: |
  [,|,||, ça s'écrit|, j'épelle|, je vous l'épelle,| qui s'écrit|, c'est]
call.turn: |
  4* <?family_name>[||c'est|<title>] <family_alone><that_is> <again>
  3* <?given_name><given_alone><that_is> <again>
  2* <?family_name>[||ça s'écrit|c'est] {person_name:{family_name:<spelled_name>}}
  1.5* <?given_name>[||ça s'écrit] {person_name:{given_name:<spelled_name>}}
  3* [je m'appelle <full_name>|au nom de <family_alone>|c'est <full_name>]<that_is> <again>
  2* <?person_name><full_name><that_is> <again>
  5* [ma référence est|mon numéro de dossier c'est|j'appelle pour la commande|le code de réservation est] {code}
  5* [mon code postal est|code postal|j'habite dans le] {postcode}
  5* <born> {birth_date}
  5* [je m'appelle|c'est|je suis] <full_name>, [<born> {birth_date}|code postal {postcode}|<born> {birth_date}, code postal {postcode}|<phone.sentence>]
  7* <?yes_no><yes_no.answer>
  3* <?yes_no>[je ne sais pas|peut-être|vous pouvez répéter|attendez|ça dépend|comment ça|je ne suis pas sûre|c'est combien|un instant]
  3* <?yes_no>{yes_no:<no>}, [c'est|j'ai dit|plutôt] [<t>|<d>|{party_size:<counted_people>}]
  2* <?yes_no>{yes_no:<yes>}, [<d>|à <t>|<name.phrase>]
  5* [je voudrais un cours|programmez un virement|rappelle-moi de <chore>|livrez-moi|on se réunit|mets une alarme] {recurrence} [||à <t>]
  4* [le colis pèse|il me faut|ça mesure|je voudrais|on a fait|réglez sur] {quantity}
