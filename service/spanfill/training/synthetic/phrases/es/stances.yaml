# Turns that rule a value out, change it, do not mind it or qualify it.

suits: |
  3* [me|nos] [va bien|viene bien|viene mejor|sirve|queda bien|conviene|encaja|parece bien|va perfecto|funciona]
  3* [está bien|sería perfecto|estaría genial|sí|sí puedo|sí podemos|es ideal|si es posible|mejor|perfecto]
unsuits: |
  3* [|me|nos] [pilla|viene|cae|queda|va] [fatal|muy mal|mal|regular|a trasmano]
  2* [ni de coña|ni loco|ni soñando|para nada|qué va|va a ser que no|olvídalo|está difícil|lo veo complicado|no hay manera|no da|descartado]
  6* no [puedo|podemos|puede ser|voy a poder|vamos a poder|se puede|podré|creo que pueda]
  6* no [me|nos] [va bien|viene bien|sirve|queda bien|conviene|encaja|funciona|va|cuadra|acomoda|vale|interesa]
  4* [no|no|no|mejor no|imposible|ni hablar|no, gracias|no por favor|ni de broma|seguro que no|tampoco]
  3* [me es imposible|nos es imposible|me viene mal|nos viene fatal|se me complica|lo tengo complicado|está descartado|es imposible|me va mal]
day_unsuits: |
  [tenemos|tengo|hay] [un bautizo|un funeral|partido|examen|visita|una reunión|clase|un viaje|turno|otra cena|dentista]
  3* <unsuits>
  [trabajo|estoy de viaje|estamos fuera|tengo otro compromiso|estoy ocupada|no estoy|tengo guardia|ya tenemos planes|es muy pronto|es demasiado tarde]
time_unsuits: |
  2* no [alcanzamos|alcanzo|llegamos|llegaría|nos da tiempo|me da chance|vamos a alcanzar] [|a llegar|a tiempo|ni corriendo|de llegar]
  3* <unsuits>
  3* [es|me parece|se nos hace|nos queda|sería] [muy|demasiado|un poco|algo] [tarde|pronto|temprano|justo]
  [no llego|no llegamos|no me da tiempo|no alcanzo a llegar|todavía estoy trabajando|sigo en la oficina]
cannot: |
  [no puedo|no podemos|no puedo ir|no podemos ir|no quiero|no me va bien|no nos viene bien|no me sirve|imposible|preferiría que no fuera|que no sea|prefiero no ir|no voy a poder|evitemos|descarta|olvida|no me pongas]
how_about: |
  [qué tal|y|puede ser|podría ser|se puede|hay algo|tienen algo|y si vamos|no hay|mejor|no tendrán]
rather: |
  [mejor|mejor|mejor|prefiero|preferimos|que sea|tiene que ser|pongamos|probemos|vamos|quiero|más bien|ponla|tendría que ser|]
sorry: |
  7* []
  3* [no,|uy,|lo siento,|perdón,|ay no,|uf,|pues|es que|la verdad,|mmm,|híjole,|no no,]
then: |
  [,|,|,|.| así que|, así que|;| pero|]
except: |
  [menos|menos|excepto|salvo|que no sea|pero no|a excepción de|con tal de que no sea|mientras no sea|quitando]
instead_of: |
  [en vez de|en vez de|en lugar de|en lugar de]
instead_of_day: |
  7* [en vez|en lugar] [del|del|de el] {~date:<short_day>}
  3* <instead_of> {~date:<near_day>}
no_day: |
  8* <el_xd> <day_unsuits>
  4* <cannot> <el_xd>
  2* [no|no para|para|que no sea para] <el_xd> [no||]
  [ni <el_xd> ni <el_xd> [|puedo|podemos]|no puedo [|ni] <el_xd> ni <el_xd>|<el_xd> y <el_xd> <unsuits>|<el_xd> no y <el_xd> tampoco]
  0.5* [trabajo|estoy fuera|estamos de viaje|tengo médico] <el_xd>
no_time: |
  8* [a|a|a|] <las_xt> <time_unsuits>
  3* <cannot> a <las_xt>
  2* no a <las_xt>
  [ni a <las_xt> ni a <las_xt>|{-time:<clock>} <time_unsuits>]
yes_day: |
  4* <rather> <el_d> [|||<at>]
  2* <el_d> <suits>
  2* ¿<how_about> <el_d>?
yes_time: |
  4* <rather> <at>
  2* <at> <suits>
  2* ¿<how_about> a <las_t>?
what_else: |
  [¿qué más tienen?|¿hay otra opción?|¿tienen otra cosa?|busca otra|¿qué otras opciones hay?|lo siento]
rejected.turn: |
  9* <sorry> <no_day>[||||<then> <what_else>|, ¿otro día?]
  12* <sorry> <no_day><then> <yes_day>
  7* <sorry> <no_time>[||||<then> <what_else>|, ¿algo más tarde?|, ¿no hay antes?]
  10* <sorry> <no_time><then> <yes_time>
  2* [<yes_day>[,|, pero|, porque|, que] <no_day>|<yes_time>[,|, pero|, porque] <no_time>]
  5* [|||es|dije|era|yo pedí|para|no, es] <el_d>[,|,| y|] no <el_xd>
  5* [|||es|dije|era|he dicho|no, es] a <las_t>[,|,| y|] no [a|a|] <las_xt>
  3* [no|no es|no era|no dije|no es para] <el_xd>[, sino| sino|, es|,|, era] <el_d>
  3* [no|no es|no era|no dije] a <las_xt>[, sino| sino|, es|,|, dije] a <las_t>
  5* [<we_are>|para|dije|es para|son|] <p>[,|,| y|] no [||para] <xp>
  4* [no somos|no seremos|no es para|no|no son|no dije] <xp>[, sino| sino|, somos|, seremos|,|, es para] <p>
  2* [<xp> no, [|somos] <p>|no [somos|vamos a ser|es para] <xp>]
  2* [me han puesto|la confirmación dice|apuntaron|anotaste] [<el_xd> [y|pero] [era|es|pedí] <el_d>|a <las_xt> [y|pero] [era|pedí] a <las_t>|<xp> [y|pero] somos <p>]
  5* <any_day> [|||<suits>] <except> <el_xd>[||||| o <el_xd>|, <at>|, <party.phrase>]
  3* <any_time> [|||<suits>] <except> [a|a|] <las_xt>
  [menos|salvo|excepto|quitando] <el_xd>, <any_day> [|<suits>]
  4* <table> [<party.phrase>|<at>][,|] [pero no|pero que no sea|<any_day> <except>] <el_xd>
  3* <table> [<party.phrase>|<on_day>][,|] [pero no|pero que no sea|<any_time> <except>] a <las_xt>
  2* [<el_d> [sí|<suits>], pero <no_time>|<at> [sí|<suits>], pero <no_day>]
  <el_xd> a <las_xt> <unsuits>[|<then> <rather> <el_d> <at>]
  2* [no me llamo|no soy|no es] {-person_name:{given_name}}[,|, sino|, soy|, me llamo|, es] <given_alone>
  2* [mi apellido es|me apellido|a nombre de] <family_alone>[,|] no {-person_name:{family_name}}
  [soy|me llamo] <given_alone>[,|] no {-person_name:{given_name}}
  2* [en {-place} no[|, mejor en {place}]|en {place}, no en {-place}|{*place:[cualquier sitio|donde sea|cualquier ciudad]} <except> [|en] {-place}]
  [a {destination:<place>}, no a {-destination:<place>}|no salgo de {-origin:<place>} sino de {origin:<place>}]
unrejected.turn: |
  4* ¿[por qué no|no tienen nada|no hay mesa|no habrá sitio|no tendréis hueco|no se puede|no podría ser|no les queda algo] [<el_d>|<at>|<details>]?
  5* [no|no no|no, no|no gracias|qué va|nop|no, perdón],[|| mejor| es| prefiero] [<el_d>|<at>|<when.phrase>|para <p>]
  2* no[,|,|] [mejor|prefiero|que sea] [<el_d>|<at>]
  2* no, <we_are> <p>
  3* [<el_d>|<at>] [no hay problema|no está mal|no me viene mal|no me importa|no es mala idea|no tengo nada, así que perfecto|me va bien, ¿no?|, ¿por qué no?]
  [no me importaría ir|no tengo problema en ir|no veo la hora de ir|si no es molestia,|si no le importa,|sin falta] [<el_d>|<at>]
  [solo puedo|no puedo más que|únicamente podemos|nada más puedo] [<el_d>|a <las_t>]
  4* [|<table>] <details>[,|, pero|.| y] <other_negation>
  3* <other_negation>[,|.|, solo] [|<table>] <details>
  2* [cancela|anula|quiero cancelar|ya no necesito|no encuentro|no me llegó la confirmación de] [mi|la] <booking> [<del_d>|de <las_t>|para <p>]
other_negation: |
  [no en la terraza|no queremos estar cerca de la puerta|sin gluten|no hace falta trona|no fumadores|no comemos carne|no tengo reserva|no es nada especial|no llevamos niños|no hay prisa|que no sea en la barra|nunca hemos ido|no sé si se puede|sin alergias]

can_you: |
  3* <want_to>
  [puede|puedes|podrían|hay que|por favor|me gustaría|habría que|se podría]
move: |
  3* <can_you> [cambiar|cambiar|mover|pasar|modificar|retrasar|adelantar|aplazar|reprogramar|correr|recorrer] [mi|la|la|nuestra] <booking>
  <can_you> [cambiarla|moverla|pasarla|cambiarlo|pasarlo|atrasarla]
  2* [[cambia|cambie|mueve|pasa|pásame|cámbiame|adelanta|retrasa|me cambia|me pasas] [la|mi] <booking>|cámbiala|pásala|muévelo|cámbielo]
reason: |
  7* []
  2* [me ha surgido algo,|cambio de planes,|perdón por las molestias,|hola,|al final|tuve un imprevisto,|disculpe,|lo siento,]
booked: |
  [reservé|tenía reserva|tengo una reserva|habíamos reservado|teníamos mesa|tengo reservación|había pedido mesa|estaba|era|había dicho]
now_want: |
  [, pero| pero| y|,|.] [quiero cambiarla|la quiero pasar|¿se puede mover|mejor pásala|necesito moverla|quisiera cambiarlo]
oops: |
  5* [,|,||...] [perdón|no|digo|mejor|no, mejor|perdona|quiero decir|no espera|bueno no|o mejor|o sea no|ay no][,|]
  2* [,|.|] [mejor dicho|me equivoqué|corrijo|miento|qué digo|quise decir|no, perdón|pensándolo bien|disculpe],
changed.turn: |
  <reason> <changed.core>[|||||, por favor]
changed.core: |
  3* [lo|la reserva|la mesa|la cena|lo nuestro] <del_wd>[,|] ¿[se puede|podemos|me lo puede|podrían|la podemos] [dejar|pasar|mover|poner|cambiar] <al_d>?
  2* [lo|la reserva|la mesa|la] de <las_wt>[,|] [pásala|déjala|mejor|¿se puede mover|¿me la cambia] [a|para] <las_t>
  2* [éramos|íbamos a ir|estábamos apuntados] <wp> [y|pero] [nos quedamos en|hemos bajado a|subimos a|se queda en|quedamos|ya vamos por] <p>
  2* ya no [vamos|iremos|será|es] [<el_wd>, [vamos|iremos|será|es] <el_d>|a <las_wt>, [vamos|iremos|será|es] a <las_t>]
  8* <move> de <las_wt> [a|a|para] <las_t>
  2* [<move>|<can_you> cambiar la hora] de {~time:<at_time>} a {time:<at_time>}
  9* [<move>|<move>|<can_you> cambiar [la fecha|el día]] <del_wd> <al_d>
  5* <move> [<al_d>|[a|para] <las_t>|<al_d> a <las_t>]
  3* <move> <del_wd> a <las_wt> <al_d> a <las_t>
  2* <move> <del_d> de <las_wt> a <las_t>
  5* [<rather>|<how_about>] <el_d> <instead_of_day>
  5* [<rather>|<how_about>] a <las_t> <instead_of> [a|a|] <las_wt>
  3* [<instead_of_day>[,|] <rather> <el_d>|<instead_of> [a|] <las_wt>[,|] <rather> a <las_t>]
  5* [<we_are>|para|mesa para|que sea para] <p> <instead_of> <wp>
  <instead_of> <wp>[,|] <we_are> <p>
  4* <can_you> [cambiar|ampliar|subir|bajar|reducir|pasar] [la reserva|la mesa|el número de personas|la reservación] de {~party_size:<head_count>} a <p>
  4* [éramos|íbamos a ser|reservé para|era para|la mesa era para|dije|tenía mesa para] <wp>[,|, pero| pero| y] [ahora|al final|finalmente|ya|] [<we_are>|solo somos|serán] <p>
  2* [ya no somos <wp>[,|, sino|, ahora somos] <p>|pasamos de {~party_size:<head_count>} a <p>]
  2* [al final|ahora|finalmente] <we_are> <p>
  3* <booked> [para|] <el_wd>[<now_want> <al_d>|[, pero| pero] [prefiero|mejor|ahora sería|iremos] <el_d>]
  3* <booked> [a|para] <las_wt>[<now_want> a|[, pero| pero] [llegaremos|mejor|preferimos] a] <las_t>
  [ya no <el_wd>, [sino|ahora|mejor] <el_d>|cambia <el_wd> por <el_d>]
  5* [||<table>] a <las_wt><oops> [a|a|a|] <las_t>
  5* [||<table>] [|para] <el_wd><oops> <el_d> [||<at>]
  4* [<we_are>|para|mesa para] <wp><oops> [|||somos|para] <p>
  2* [<can_you> cambiar el nombre de {~person_name:{given_name} {family_name}} a <full_name>|ponla a nombre de <given_alone> <instead_of> {~person_name:{given_name}}]
  [a {destination:<place>} <instead_of> [|a] {~destination:<place>}|en {place} <instead_of> [|en] {~place}|{duration} <instead_of> {~duration}|{money} <instead_of> {~money}]

dont_mind: |
  5* [me da igual|me da igual|da igual|nos da igual|me da lo mismo|da lo mismo|no importa|no me importa|me es indiferente|me es igual]
  3* [no tengo preferencia|sin preferencia|soy flexible|somos flexibles|cualquiera|como quieras|lo que haya|tú eliges|usted decida|la que sea|el que sea|indistinto|nos adaptamos]
any_day: |
  {*date:[cualquier día|cualquier día|cualquier día|cualquier fecha|cualquier noche|el día que sea|el día que quieran|cualquier otro día]}
any_time: |
  3* [a|a|] {*time:cualquier [hora|hora|hora|horario]}
  [a|] la {*time:hora que [sea|quieran|tengan|haya]}
indifferent.turn: |
  4* <?date>[|||pues|la verdad,|uf,] {*date:[<dont_mind>|<dont_mind>|cuando sea|cuando quieran|cuando haya sitio]}[|||, la verdad|, gracias]
  4* <?time>[|||pues|la verdad,|bueno,] {*time:[<dont_mind>|<dont_mind>|cuando sea|cuando puedan|a la que haya]}[|||, la verdad|, gracias]
  <?place>{*place:[<dont_mind>|donde sea|en cualquier sitio]}
  5* [<any_day>|<any_time>] [|<suits>]
  3* [{*date:[me da igual|no importa|nos da lo mismo]} [el día|la fecha|qué día]|[el día|la fecha] {*date:[me da igual|no importa|es lo de menos]}][||, pero <at>|, <party.phrase>]
  3* [{*time:[me da igual|no importa|nos da lo mismo]} [la hora|el horario|a qué hora]|la hora {*time:[me da igual|no importa|es lo de menos|nos es indiferente]}][||, pero <el_d>|, <party.phrase>]
  3* [|<table>] [<on_day>|<party.phrase>|<party.phrase> <on_day>][,|] <any_time>
  2* [|<table>] [<any_day> [<at>|<party.phrase>]|[<at>|<party.phrase>][,|] <any_day>]
  <any_day>[,| y|] <any_time>
  2* [<?date>|<?time>|<?party_size>]<non_answer>

time_bound: |
  6* [|||algo|mejor|pero] [después de|después de|antes de|a partir de|a partir de|desde|pasadas|hasta|luego de] <las_t>
  4* [no antes de|no después de|no más tarde de|nunca antes de|nada antes de|que no sea después de|no más temprano de|no más tarde que] <las_t>
  3* [como muy tarde|como muy pronto|a más tardar|como tarde|como máximo|lo más tarde|como mínimo|máximo] [a|a|] <las_t>
  2* a <las_t> [como muy tarde|como muy pronto|a más tardar|o más tarde|o antes|o después|como mucho]
  de <las_t> en adelante
  4* <time_stretch>
  de {time:<hour> a <at_time>}
date_bound: |
  5* [después|antes|a partir|no antes|no después|no más tarde] <del_d>
  2* [como muy tarde|a más tardar|como muy pronto|desde|hasta] <el_d>
  <el_d> [como muy tarde|a más tardar|o después|o antes|en adelante]
  4* [|para] el {date:<weekday> o [el|el|] <weekday>}
  2* [{date:[hoy o mañana|mañana o pasado|mañana o el <weekday>|<weekday> o <weekday>]}|el {date:<1-14> o [el|] <15-28> [|de <month>]}]
  entre el {date:[<1-14> y el <15-28> [|de <month>]|<weekday> y el <weekday>]}
party_range: |
  3* [2 o 3|3 o 4|4 o 5|5 o 6|6 o 7|7 u 8|8 o 10|dos o tres|tres o cuatro|cuatro o cinco|cinco o seis|seis o siete|siete u ocho|ocho o nueve|diez o doce]
  [<2-6>-<7-12>|<w2-5>, quizá <w6-8>|<2-5> o tal vez <6-8>]
party_bound: |
  5* [al menos|por lo menos|como mínimo|como máximo|como mucho|más de|menos de|no más de|hasta|máximo|mínimo|unos|unas|alrededor de] <p>
  2* <p> [como mucho|como máximo|como mínimo|o más|más o menos|a lo sumo|por lo menos]
  4* {party_size:<party_range>[| personas]}
  2* [entre {party_size:[<2-6> y <7-12>|<w2-6> y <w7-12>][| personas]}|de {party_size:<2-6> a <7-12> personas}]
date_step: |
  [un día|un día|una semana|una semana|<few> días|dos semanas|quince días|un mes]
qualified.turn: |
  6* [<?time>|]<time_bound>[|||, por favor| si puede ser]
  7* [<table>|<asks>|] [<on_day>|<party.phrase>|<party.phrase> <on_day>][,||] <time_bound>
  3* [no puedo|no podemos|no llegamos|no puedo llegar|no salgo del trabajo] [antes de|hasta|hasta después de|más tarde de] <las_t>
  [tenemos que [terminar|irnos|estar sentados] antes de|lo más [pronto|temprano|tarde] que puedo es a] <las_t>
  7* [<?date>||<table>|<asks>] <date_bound> [|||<party.phrase>|<at>]
  [no puedo|no podemos|no vuelvo|estoy fuera] hasta <el_d>
  7* [<we_are>|<we_are>|para|<table> para|<?party_size>] <party_bound> [|||<on_day>|<at>]
  no [seremos|somos|vamos a ser] [más|menos] de <p>
  3* [|seremos|vienen|somos|se apuntan|se suman|al final vienen|van a venir] {party_size:[<few> [|personas] más|uno más|una persona más|otra persona]}
  2* [añade|agrega|suma|<can_you> [añadir|agregar|sumar]|quita|<can_you> quitar] [|a] {party_size:[<few> personas|una persona|<few> más|un comensal|otra persona|<few> personas más]} [||a la reserva]
  2* [[somos|seremos|vamos a ser|] {party_size:[uno|una persona|<few>|<few> personas] menos}|{party_size:[uno|una persona]} [no puede venir|ya no viene|se ha caído]|{party_size:<few>[| personas]} [no vienen|cancelaron|ya no van]]
  4* [|<rather>|<how_about>|<move>] {time:<time_step> [más tarde|más tarde|antes|después|más temprano]}
  2* [<can_you> [retrasarla|adelantarla|atrasar la reserva|adelantar la reserva]|retrásala|adelántala] {time:<time_step>}
  [llegaremos|vamos a llegar|llego] {time:<time_step> tarde}
  3* [|<rather>|<move>] [{date:<date_step> [después|antes|más tarde]}|[el|al|para el] {date:día [siguiente|anterior|de antes|después]}|la {date:semana [siguiente|anterior]}]
  [<can_you> [aplazarla|posponerla|retrasar la reserva|adelantarla]|aplázala] {date:<date_step>}
  2* [|<table> para] el {date:<month_day> [de 20<25-35>|del 20<25-35>|del año que viene|del próximo año]}
  2* [|algo de|que cueste] [menos de|no más de|hasta|como mucho|más de|al menos] {money}
  [al menos|no más de|como máximo|más de] {duration}

# Stance towards a value of any slot. `value` is the slot, and <slot_name> is its noun.
the_slot: |
  [el|la|mi] <slot_name>
no_value: |
  6* {-value} [no|no|<unsuits>|no me gusta|no lo quiero|está mal|no es]
  6* [no|no quiero|no queremos|nada de|que no sea|no me gusta|no necesito|evita|olvídate de|descarta|no es|sin|ya no quiero|prefiero evitar] {-value}
  2* [ni {-value} ni {-value}|no quiero {-value} ni {-value}]
  2* [lo que sea|cualquier cosa|todo|cualquiera] <except> {-value}
yes_value: |
  4* [mejor|prefiero|quiero|que sea|dame|pon|necesito|me quedo con|más bien|vamos con] {value}
  2* {value} [<suits>|por favor|]
  ¿<how_about> {value}?
frame.rejected: |
  8* <sorry> <no_value>
  6* <sorry> <no_value><then> <yes_value>
  2* <yes_value>[,|, pero] <no_value>
  4* [|dije|es|quiero|pedí|<the_slot> es] {value}[,|,| y] no {-value}
  3* [no|no es|no dije|no quiero] {-value}[, sino| sino|, es|, dije] {value}
frame.replaced: |
  5* [cambia|cámbialo|<can_you> cambiar|<can_you> pasar|modifica] [|<the_slot>] de {~value} a {value}
  3* [cambia|sustituye|reemplaza|<can_you> cambiar] {~value} por {value}
  5* [|mejor|quiero|pon|que sea] {value} <instead_of> {~value}
  2* <instead_of> {~value}[,|] <yes_value>
  2* [era|había dicho|tenía|antes era|pedí] {~value}[, pero| pero|,] [ahora es|ahora quiero|mejor|prefiero] {value}
  3* {~value}<oops> {value}
frame.any: |
  4* {*value:cualquier <slot_name>} [|<suits>]
  4* <?value>{*value:<dont_mind>}[||, la verdad]
  3* [{*value:[me da igual|no importa|me da lo mismo]} [el|la] <slot_name>|[el|la] <slot_name> {*value:[me da igual|no importa]}]
frame.stated: |
  4* ¿[por qué no|no tienen|no hay|no puede ser|<how_about>] {value}?
  3* {value} [no está mal|no hay problema|<suits>]
  4* [no|no no|no gracias|ese no|qué va], <yes_value>
  2* [<the_slot> [es|sería]|<can_you> cambiar <the_slot> a] {value}
