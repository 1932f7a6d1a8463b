# How values are written and said. The notation is described in grammar.py.
# A span holds no leading "à", "le" or "pour"; it does hold the "dans" of "dans deux jours".

time: |
  7* <hour>
  85* <clock>
  8* <time_from_now>
hour: |
  [<6-12>|<18-22>|<w6-12>|<12-21>]
hour_digits: |
  5* <18-22>
  3* <11-14>
  3* <1-10>
  [<15-17>|<06-09>|23]
hour_said: |
  [<w2-11>|<w6-9>|<w12-23>|<w18-20>] heures
  0.1* [une heure|vingt et une heures|<w2-20> heure]
hours: |
  5* <hour_said>
  3* <hour_digits> heures
small_hours: |
  [<w2-11> heures|<w6-9> heures|<2-11> heures|<1-11>h|<6-9>h|<1-11> h]
minutes: |
  8* 30
  2* 00
  5* [15|45]
  2* [05|10|20|25|35|40|50|55]
  0.4* <01-59>
fraction_said: |
  [et demie|et demie|et demi|et quart|et quart|moins le quart|moins le quart|moins quart|moins [dix|cinq|vingt|10|20]|trente|quinze|quarante-cinq|[dix|vingt|cinq|trois quarts]]
part_of_day: |
  [du soir|du soir|du soir|du matin|du matin|de l'après-midi|de l'aprem|du mat]
clock: |
  24* <hour_digits>h
  26* <hour_digits>h<minutes>
  5* <hour_digits> h [|<minutes>]
  2* <hour_digits>[H|H<minutes>|h <minutes>|heures|hr| hres]
  6* <hour_digits>[:|:|:|.]<minutes>
  14* <hours>
  3* <hour_digits> heures <minutes>
  4* <hour_said> [trente|trente|quinze|quarante-cinq|dix|vingt]
  8* <small_hours> <fraction_said> [|||<part_of_day>]
  6* [<small_hours>|<small_hours>|<1-11>h<minutes>] <part_of_day>
  7* [midi|midi|midi|minuit] [||<fraction_said>|30]
time_from_now: |
  [dans|dans|dans|d'ici] [[5|10|15|20|30|45|dix|vingt|quinze|trente|quarante] [minutes|minutes|min|mn]|une heure|une demi-heure|un quart d'heure|trois quarts d'heure|une heure et demie|<few> heures|<1-3>h|1h30]
time_stretch: |
  2* entre [<18-19>[h|h||h30| heures] et <20-22>[h|h|h30| heures]|midi et [13h|14h|deux|13h30]|<w6-7> et <w8-10> heures|<7-10>h et [11h|midi]]
  2* [<18-19>[h|h|h30|] ou <20-21>[h|h|h30]|midi ou [13h|midi et demi|12h30]|<w6-7> ou <w8-9> heures|<clock> ou <clock>]

date: |
  40* <bare_day>
  25* <numbered_day>
weekday: |
  24* [lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|vendredi|samedi]
  [lun.|mar.|mer.|jeu.|ven.|sam.|dim.|sam|ven|dim]
month: |
  9* [janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre]
  [janv.|févr.|fév|avr.|avr|juil.|sept.|oct|nov.|déc|Mars|Avril|Mai|Juin]
day_number: |
  12* <2-31>
  3* <w2-31>
  1.5* [1er|1er|premier]
month_day: |
  <day_number> <month>
# Days that follow "le", "du" and "au".
numbered_day: |
  22* <month_day>
  3* <month_day> [20<24-32>|20<24-32>|prochain|de l'année prochaine]
  4* <weekday> <month_day> [||||20<24-32>]
  4* <01-28>/<01-12>[||/20<24-32>|/<24-32>]
  [20<24-32>-<01-12>-<01-28>|<01-28>.<01-12>.20<24-32>|<1-28>/<1-12>|<01-28>-<01-12>-20<24-32>]
  [<day_number> [du mois prochain|de ce mois|du mois]|[premier|deuxième|dernier|troisième] <weekday> [de <month>|du mois|du mois prochain]]
  [jour|soir] de [Noël|l'an|Pâques|la Saint-Valentin|la fête des mères]
# Days that need no article.
bare_day: |
  2* [à soir|2main|dmain|demin|apres demain|apres-demain|ce soir même]
  30* <weekday>
  18* demain
  8* aujourd'hui
  10* [ce soir|ce soir|ce soir|ce soir|ce midi|cet après-midi|ce matin|cet aprem|cette nuit]
  10* <weekday> prochain
  5* ce <weekday>
  6* <weekday> <month_day>
  4* <weekday> <day_number>
  6* [après-demain|après-demain|après demain]
  3* <weekday> [en huit|en quinze|qui vient|de la semaine prochaine|de cette semaine|d'après]
  5* dans [<2-15> jours|<w2-10> jours|quinze jours|huit jours|<few> semaines|une semaine|un mois]
  2* [ce week-end|ce weekend|cette semaine|en fin de semaine|ce we]
  1.5* [Noël|Pâques|lundi de Pâques|vendredi saint|mardi gras|ajd|auj|aujourdhui|2main]
named_day: |
  [Saint-Valentin|saint valentin|fête des mères|fête des pères|Saint-Sylvestre|Toussaint|Pentecôte|veille de Noël|fête nationale|Saint-Jean|semaine prochaine|semaine prochaine|semaine prochaine]

party_size: |
  38* <head_count>
  46* <counted_people>
  16* <described_people>
head_count: |
  <several>
several: |
  5* <2-8>
  5* <w2-8>
  1.5* <9-20>
  1.2* <w9-16>
  0.3* [<21-60>|<w17-40>]
few: |
  [<2-5>|<w2-5>]
counted_people: |
  2* [septante|nonante|huitante|septante-cinq|quatre-vingts|soixante-dix|cent|<w20-99>] [personnes|convives|invités|couverts|participants]
  26* <several> personnes
  5* <several> couverts
  3* <several> adultes
  4* <several> [pers|pers.|personne|convives|invités|places|pax|amis|collègues|voyageurs]
  2* [1|une|une seule] personne
  5* <few> adultes[ et| et| et|,| plus| avec| +] [<few> [enfants|enfants|petits|ados]|[1|un] [enfant|bébé]]
  [un adulte et <few> enfants|<few> couples|une [dizaine|douzaine|quinzaine|vingtaine] [|de personnes]]
  0.6* <party_range> personnes
party_range: |
  [<2-4> ou <5-6>|4 ou 5|5 ou 6|6 ou 7|trois ou quatre|quatre ou cinq|cinq ou six|sept ou huit|<6-8> à <9-12>|<w4-8> à <w9-12>|<8-10>-<11-14>]
companion: |
  [ma [femme|compagne|copine|mère|fille|sœur|soeur|blonde|conjointe|collègue]|mon [mari|mari|épouse|copain|compagnon|père|fils|frère|chum|conjoint|amie|associé]|mes parents|un ami|une amie|un collègue|un client]
companions: |
  [<several> [amis|amies|copains|copines|collègues|potes|autres personnes|invités]|mes <few> [enfants|filles|fils|frères|sœurs]]
described_people: |
  0.8* [<companion> pis moi|moi pis <companion>|<companion> & moi|<companion> avec moi]
  6* [<companion>|<companion>|<companions>] et [moi|moi|moi|moi-même]
  4* moi [et|et|et|plus|avec] [<companion>|<companions>]
  2.5* [juste moi|moi seul|moi toute seule|seulement moi|que moi|nous deux]
  1.5* [moi, <companion> et [nos|mes|les] <few> enfants|<companion>, [nos|mes] <few> enfants et moi|<companion>, <companion> et moi]

number: |
  10* <1-9>
  7* [<w1-10>|<w2-10>|<w2-6>|une]
  4* <10-99>
  2* [<w11-99>|<w11-30>|[septante|nonante|huitante][|-<w2-9>]]
  1.5* [<100-999>|<1-9>00|<1-9> <1-9>00|<1000-9999>|<1-20>,<1-9>]
  0.7* [une douzaine|cent|<w2-9> cents|cent <w1-99>|mille]
duration: |
  6* <several> [nuits|jours]
  4* <few> [heures|heures|semaines|mois]
  3* [10|15|20|30|45|90|dix|quinze|vingt|trente] [minutes|minutes|min|mn]
  4* [une heure|une demi-heure|un quart d'heure|une semaine|quinze jours|un mois|un an|une journée|une nuit|une heure et demie]
  [<w2-4> heures et demie|<1-4>h|<1-3>h30|<2-5> ans|<1-5>0 secondes|trois quarts d'heure]
amount: |
  [<1-19>0|<1-19>5|<1-99>|<1-9>[00|50]|<1-9>[ |.|]<0-9>00|<1-199>,[50|99|90]]
amount_said: |
  [dix|quinze|vingt|trente|cinquante|<w2-99>|cent|cent cinquante|<w2-9> cents|mille|<w2-9> mille|septante|nonante]
money: |
  7* <amount>[ €|€| €|€| $|$| CHF| EUR|e]
  10* [<amount>|<amount>|<amount_said>] [euros|euros|euros|euros|euro|francs|dollars|balles|piasses|francs suisses]
  [<2-90>€<10-99>|<w2-40> euros cinquante|CHF <amount>|<2-90> euros et <10-99> centimes|<1-20>k€]
pair: |
  [<w10-99>|<w10-99>|<w10-99>|zéro <w1-9>]
phone: |
  6* 0[6|6|7|<1-9>] <00-99> <00-99> <00-99> <00-99>
  3* 0[6|7|<1-9>][<00000000-99999999>|<00000000-99999999>|.<00-99>.<00-99>.<00-99>.<00-99>]
  2* [+33|+33|0033|+32|+41] <1-7> <00-99> <00-99> <00-99> <00-99>
  2* [04<70-99> <00-99> <00-99> <00-99>|07<6-9> <100-999> <00-99> <00-99>|[514|418|438][-| ]<200-999>-<0000-9999>|+336<00000000-99999999>]
  3* zéro [six|sept|<w1-9>] <pair> <pair> <pair> <pair>
email: |
  8* <mailbox>@<mail_host>.[fr|fr|com|com|be|ch|ca|net]
  2* <mailbox_given> [|point <mailbox_family>|tiret <mailbox_family>|tiret du bas <mailbox_family>] [arobase|arobase|at] <mail_host> point [fr|com|be|ch]
mailbox: |
  [<mailbox_given>|marie|julien|camille|j|p|contact][.|.|_||-][<mailbox_family>|dupont|martin|lefevre][|||<1-99>]
mail_host: |
  [gmail|gmail|hotmail|orange|free|laposte|sfr|wanadoo|yahoo|outlook|bluewin|videotron|<mailbox_family>]

given_name: |
  64* <french_given>
  16* <world_given>
  6* <english_given>
  6* [Pierre|Rose|Claire|Aimé|Constance|Prudence|Noël|Pascal|Avril|Olivier|Victoire|Blanche|Ange|Marine|Aurore|Juste|Clément|France|Florence|Nancy|Violette|Ambre]
  5* [Mohamed|Karim|Fatima|Yasmine|Mehdi|Samir|Inès|Aïcha|Mamadou|Aminata|Nadia|Sofiane|Léa|Chloé|Théo|Maël|Loïc|Gaëlle|Manon|Enzo]
  6* [Jean|Jean|Marie|Anne|Pierre|Louis|Marc]-[Pierre|Claude|Luc|Marie|Sophie|Laure|Paul|François|Baptiste|Ève|Hélène|<french_given>]
family_name: |
  60* <french_family>
  14* <world_family>
  4* [<english_family>|<romanized_family>|<spanish_family>]
  5* [Petit|Legrand|Blanc|Boulanger|Janvier|Mars|Lundy|Leroy|Meunier|Marchand|Bon|Lesage|Paris|Fontaine|Rivière|Berger|Lemaire|Roux|Chevalier|Noël|Jardin|Midy]
  4* [Benali|Ben Saïd|Diallo|Traoré|N'Diaye|Nguyen|El Idrissi|Haddad|Da Silva|Dos Santos|Tremblay|Gagnon|Peeters|Favre]
  4* <french_family>[-|-| ]<french_family>
  7* [de |de |de la |de La |du |Le |Le |De |Van |van den |Saint-|de Saint-]<french_family>
  1.5* [d'Arcy|d'Aubigné|D'Amour|d'Orléans|L'Heureux|Le Goff|Le Gall|de Villiers|de la Tour|des Forges]
person_name: |
  8* <given_name> <family_name>
  1.5* <given_name>
  0.6* <family_name>

place: |
  12* [Paris|Paris|Lyon|Marseille|Toulouse|Nice|Nantes|Strasbourg|Montpellier|Bordeaux|Lille|Rennes|Reims|Toulon|Grenoble|Dijon|Angers|Nîmes|Brest|Tours|Limoges|Amiens|Metz|Perpignan|Besançon|Orléans|Rouen|Caen|Nancy|Avignon|Poitiers|Pau|Annecy|Biarritz|Cannes|Ajaccio|La Rochelle|Saint-Étienne|Saint-Malo|Aix-en-Provence|Clermont-Ferrand|Boulogne-sur-Mer|Orange|Versailles]
  5* [Bruxelles|Liège|Namur|Charleroi|Mons|Anvers|Genève|Lausanne|Neuchâtel|Fribourg|Sion|Berne|Montréal|Québec|Laval|Gatineau|Sherbrooke|Trois-Rivières|Ottawa|Luxembourg|Monaco]
  4* [Londres|Madrid|Barcelone|Rome|Venise|Berlin|Lisbonne|Vienne|Amsterdam|Athènes|New York|Los Angeles|Tokyo|Pékin|Dakar|Abidjan|Alger|Tunis|Casablanca|Marrakech|Miami|Chicago]
  2* <world_town>
  2* [Roissy|Orly|Montparnasse|Montmartre|Bastille|La Défense|Châtelet|Belleville|Ixelles|Part-Dieu|Paris 15e|Lyon Perrache]
region: |
  [France|Belgique|Suisse|Espagne|Italie|Allemagne|Bretagne|Normandie|Provence|Corse|Alsace|Floride|Californie|Gaspésie]
