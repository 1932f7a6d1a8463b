# Answers to a question from the bot, by the label that it asked for.

lead_in: |
  5* [sí|vale|ok|bueno|pues|claro|a ver|eh|mmm|dale|venga|va|este|listo|ya|órale][,|]
  3* [es|sería|serían|será|que sea|pongamos|digamos|pon|ponga|creo que|yo diría|prefiero|quiero]
  2* [quizá|tal vez|a lo mejor|mejor|de preferencia|si puede ser|qué tal|puede ser|en principio|igual]
  [ya le dije,|como te decía,|no,|no, mejor|pues mira,|déjame ver,|perdón,]
tail: |
  6* [ por favor|, por favor| porfa| xfa|, porfis]
  3* [ gracias|, gracias|, muchas gracias]
  3* [ creo|, creo| si puede ser|, si es posible| si se puede| entonces| mejor| nomás]
  3* [ está bien| estaría bien| me va bien| nos viene bien| sería perfecto| me sirve| me queda bien]
name_lead_in: |
  [es|es|sí,|sí, es|claro,|vale,|pues|eh|ponga|pon|apunte|anota|sería|cómo no,|por supuesto,]
name_tail: |
  [ por favor|, por favor| gracias|, gracias|, para servirle| porfa]

date.answer: |
  5* {date}
  9* <on_day>
  0.6* [|el] {date:<day_number>}
time.answer: |
  0.8* [por|en|a] {time:la [noche|tarde|mañana]}
  0.4* [a la {time:hora de [comer|cenar|la cena|la comida|almorzar]}|{time:[lo antes posible|cuanto antes|ahora mismo|ahorita]}]
  6* {time}
  2* {time:<hour>}
  9* <at>
  2* <las_t>
  0.7* [<time_stretch>|{time:<noon>}|{time:<to_the_hour>}]
party_size.answer: |
  2* {party_size:<w9-20>}
  0.6* {party_size:[media docena|una docena|una decena|un par|una veintena]}
  9* {party_size}
  3* <n>
  3* <party.phrase>
  4* <we_are> <p>
  1.5* [solo|sólo|solamente|nada más|unos|unas|como|mesa para|un grupo de] <n>
  <p> [en total|conmigo|contándome a mí|nada más|nomás|incluyéndome]
number.answer: |
  10* {number}
  2* [solo|unos|como|quiero|ponme] {number}
  2* {number} [entradas|boletos|habitaciones|maletas|unidades|en total|cajas]
duration.answer: |
  8* {duration}
  3* <duration.phrase>
  {duration:<few>}
money.answer: |
  8* {money}
  2* [unos|como|hasta|alrededor de|son] {money}
  2* {money:[<amount>|<amount_said>]}
phone.answer: |
  [|||el] {phone}
email.answer: |
  {email}
place.answer: |
  [|||en|en|cerca de] {place}
origin.answer: |
  [||de|desde] {origin:<place>}
destination.answer: |
  [||a|para] {destination:<place>}
start_date.answer: |
  [{start_date:<date>}|el {start_date:<short_day>}|<start_date.phrase>]
end_date.answer: |
  [{end_date:<date>}|el {end_date:<short_day>}|<end_date.phrase>]
start_time.answer: |
  [|a las|a las|desde las] {start_time:<at_time>}
end_time.answer: |
  [|a las|hasta las] {end_time:<at_time>}
given_name.answer: |
  12* <given_alone>
  {person_name:{given_name:<spanish_family>}}
  1.5* <full_name>
  3* [soy|me llamo|mi nombre es|a nombre de|de nombre] <given_alone>
family_name.answer: |
  2* [<title>|<title>|<the_title>|soy <the_title>] <family_alone>
  12* <family_alone>
  {person_name:{family_name:<spanish_given>}}
  0.7* [soy|me llamo] <full_name>
  3* [<title>|a nombre de|apellido|mi apellido es|me apellido|mis apellidos son] <family_alone>
person_name.answer: |
  2* [|para|soy|de parte de] <the_title> <full_name>
  3* {person_name:{given_name:<spanish_given>} {family_name:[<compound_surname>|<spanish_family>|<world_family>]}}
  12* <full_name>
  4* <name>
  5* [soy|me llamo|mi nombre es|a nombre de|a nombre de|para] <name>
  0.6* <family_alone>
  0.3* {family_name}, {given_name}
non_answer: |
  2* [|perdón,|disculpa,|uy,|oye,] [se cortó|se ha caído la llamada|se oye entrecortado|hay mucho ruido|me he perdido|me distraje|no hay cobertura|no se escucha|me están llamando|estoy conduciendo|me he liado|se ha colgado]
  3* [|||todavía|aún|la verdad] [no sé|no lo sé|no estoy seguro|no estoy segura|ni idea|no lo he decidido|no me acuerdo|no sabría decirle]
  2* [¿para qué lo necesita?|¿hace falta?|prefiero no decirlo|¿te lo puedo decir luego?|ya se lo dije|lo de siempre|¿es obligatorio?]
  2* [déjame mirarlo|se lo pregunto a mi mujer|lo tengo que consultar|déjeme pensarlo|tengo que preguntar a los demás|ahorita le digo|luego te confirmo]
  2* [¿qué opciones hay?|¿qué tienen?|¿qué me recomienda?|¿qué hay libre?|¿a qué se refiere?|¿el mío o el de mi marido?]
