# Answers to a question from the bot, by the label that it asked for.

# Words that can stand around an answer of any kind.
lead_in: |
  5* [oui|ouais|ok|d'accord|bon|alors|ben|bah|euh|hum|eh bien|donc][,|]
  4* [c'est|ce sera|ce serait|ça sera|ça serait|ça fera]
  4* [disons|on va dire|mettez|mettons|je dirais|je pense|je voudrais|je préfère|va pour|partons sur|je prends|notez]
  2* [peut-être|plutôt|idéalement|de préférence|sans doute|a priori|normalement|pourquoi pas|genre]
  [ah pardon, c'est|je vous l'ai dit,|comme je disais,|en fait|non,|non, c'est|finalement|voyons voir,|attendez,]
tail: |
  6* [ s'il vous plaît|, s'il vous plaît| svp| svp| stp|, s'il te plaît| s'il vous plait]
  3* [ merci|, merci|, merci beaucoup|, merci bien]
  3* [ je pense|, je crois| peut-être| alors| si possible|, si c'est possible| du coup| normalement| a priori]
  3* <good>
name_lead_in: |
  [c'est|c'est|ce sera|alors c'est|oui|oui c'est|bien sûr,|euh|alors|d'accord,|mettez|notez]
name_tail: |
  [ s'il vous plaît|, svp| merci|, merci|, voilà| tout simplement]

date.answer: |
  5* {date}
  9* <d>
  2* pour <d>
  le {date:<day_number>}
time.answer: |
  10* {time}
  1.5* {time:<hour>}
  5* [à|à|à|vers|vers|pour|aux alentours de] {time:<at_time>}
  0.5* {time:<time_stretch>}
party_size.answer: |
  9* {party_size}
  4* <n>
  2* pour {party_size}
  3* [juste|seulement|environ|à|à|on est|on sera|nous serons|une table de|un groupe de] <n>
  <p> [en tout|au total|avec moi|moi compris|en me comptant]
  0.6* {party_size:[1|un|une|seul|toute seule]}
number.answer: |
  10* {number}
  2* [juste|seulement|environ|j'en veux|il m'en faut|j'en prends] {number}
  2* {number} [billets|chambres|valises|articles|en tout|boîtes|places]
duration.answer: |
  8* {duration}
  3* [pour|pendant|environ|juste] {duration}
  {duration:<few>}
money.answer: |
  8* {money}
  2* [environ|dans les|jusqu'à|pas plus de] {money}
  2* {money:[<amount>|<amount_said>]}
phone.answer: |
  [||le] {phone}
email.answer: |
  {email}
place.answer: |
  [|||||à|à|près de|sur] <l>
origin.answer: |
  [|||de|depuis] {origin:<place>}
destination.answer: |
  [|||à|pour|vers] {destination:<place>}
start_date.answer: |
  [{start_date:<date>}|le {start_date:<numbered_day>}|<start_date.phrase>]
end_date.answer: |
  [{end_date:<date>}|le {end_date:<numbered_day>}|<end_date.phrase>]
start_time.answer: |
  [|||à|à partir de] {start_time:<at_time>}
end_time.answer: |
  [|||à|jusqu'à] {end_time:<at_time>}
# A name from the other list, at times: only the request says which name it is.
given_name.answer: |
  12* <given_alone>
  1.5* {person_name:{given_name:<french_family>}}
  1.5* <full_name>
  3* [je m'appelle|moi c'est|mon prénom est|mon prénom c'est|prénom|juste|au nom de] <given_alone>
  0.4* <given_alone>[,|] [avec un K|avec un Y|avec deux L|sans H|comme ça se prononce|avec un tréma]
family_name.answer: |
  12* <family_alone>
  2* {person_name:{family_name:<french_given>}}
  1.5* <full_name>
  5* [<title>|<title>|au nom de|au nom de|mon nom est|mon nom c'est|nom de famille|mon nom de famille est] <family_alone>
  0.5* <family_alone>[,|] [avec un T|avec un D à la fin|avec deux N|en un seul mot|en deux mots|comme ça se prononce]
person_name.answer: |
  14* <full_name>
  4* <name>
  4* [je m'appelle|moi c'est|je suis|au nom de|au nom de|pour] <name>
  <family_alone>
  0.3* {family_name}, {given_name}
non_answer: |
  3* [je ne sais pas|je sais pas|aucune idée|je ne suis pas sûr|on n'a pas décidé|je ne m'en souviens plus|j'ai oublié|chais pas|j'hésite] [||encore|désolé|franchement]
  2* [pourquoi vous demandez ça|c'est obligatoire|je préfère ne pas le dire|je peux vous le dire plus tard|on peut passer|je vous l'ai déjà dit]
  2* [je vérifie|je demande à ma femme|laissez-moi réfléchir|il faut que je voie avec les autres|je regarde mon agenda|je vous redis ça]
  2* [qu'est-ce que vous proposez|vous avez quoi|qu'est-ce qui est libre|c'est-à-dire|le mien ou celui de mon mari|quels sont les choix]
  [mon mari|ma sœur|mon collègue|quelqu'un d'autre|mon assistante] [a fait la réservation|s'en est occupé|a les détails|doit le savoir]
