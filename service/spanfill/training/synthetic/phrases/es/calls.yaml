# Phone calls: spelling, codes, postcodes, dates of birth, yes and no, recurrences and quantities.

call.L: |
  [A|B|C|D|E|F|G|H|J|K|L|M|N|P|Q|R|S|T|V|W|X|Y|Z]
call.letter: |
  <call.L>
  [<letter.a>|<letter.b>|<letter.c>|<letter.d>|<letter.f>|<letter.g>|<letter.h>|<letter.j>|<letter.k>|<letter.l>|<letter.m>|<letter.p>|<letter.r>|<letter.s>|<letter.t>|<letter.v>|<letter.x>|<letter.z>]
call.pair: |
  [<w0-9> <w0-9>|<w10-99>|<0-9> <0-9>|<10-99>]
code: |
  4* <call.L><call.L>[||-| ]<100-999999>
  2* [<1000-99999999>[|<call.L>]|<call.L><0-9><call.L><call.L><10-99>]
  5* <call.letter> [|<call.letter>] [|||guion] <call.pair> <call.pair> [||<call.pair>|<call.letter>]
postcode: |
  5* <01000-52999>
  4* [<w10-52>|cero <w1-9>] [<three_digits_said>|cero <call.pair>|mil <w1-99>]
  [<0-9> <0-9> <0-9> <0-9> <0-9>|<10-52> <000-999>|<1000-9999>]
call.year: |
  5* <1930-2019>
  3* [mil novecientos <w30-99>|dos mil [|<w1-19>]]
  2* [<40-99>|<w40-99>]
birth_date: |
  8* <day_number> de <month> [de|de|del|] <call.year>
  3* [<01-28>/<01-12>/|<1-28>/<1-12>/][<1930-2018>|<40-99>]
  [<01-28>-<01-12>-<1930-2018>|<day_number> del [<1-12>|<w1-12>] [de|del] <call.year>|<month_day>]
call.yes: |
  6* [sí|sí|sí|si|vale|claro|correcto|exacto|ok|dale|de acuerdo|por supuesto|sip|ajá|perfecto|desde luego|efectivamente|va|sale|listo|venga|cómo no]
  5* [|sí,|sí|claro,] [eso es|así es|está bien|es correcto|todo bien|adelante|confirmo|claro que sí|me parece bien|soy yo|por favor|resérvala|sin problema|por qué no|no hay problema]
  0.5* no, [está bien|así está perfecto|es correcto]
call.no: |
  6* [no|no|no|no no|nop|qué va|para nada|negativo|incorrecto|nel|en absoluto|ni hablar|claro que no]
  5* [|no,|no] [está mal|no es correcto|no es eso|no es así|mejor no|se equivoca|no soy yo|todavía no|creo que no|eso no es lo que dije|no gracias|hay un error]
yes_no: |
  [<call.yes>|<call.no>]
call.weekdays: |
  [lunes|martes|miércoles|jueves|viernes|sábados|domingos]
call.cycle: |
  6* [todos los <call.weekdays>|cada <weekday>|los <call.weekdays>][||| y <call.weekdays>]
  4* [todos los días|cada día|a diario|cada semana|todas las semanas|semanalmente|cada mes|todos los meses|mensualmente|cada año|entre semana|los fines de semana|de lunes a viernes|una vez al mes|una vez por semana|quincenal]
  3* cada [<few>|quince] [días|semanas|meses] [|||los <call.weekdays>]
  3* [[primer|segundo|tercer|último] <weekday> de cada mes|día <1-28> de cada mes|un <weekday> sí y otro no|<call.weekdays> alternos]
recurrence: |
  6* <call.cycle>
  <call.cycle> [hasta el <month_day>|hasta <month>|durante <several> [semanas|meses]|<several> veces]
quantity: |
  6* [<2-99>|<w2-50>|<1-9>00|<hundreds>|<1-20>,<1-9>] [kilos|kilos|gramos|litros|metros|kilómetros|centímetros|mililitros|libras|millas|toneladas|grados|metros cuadrados|por ciento|tazas]
  2* [<1-99>|<1-9>50|<0-9>,<1-9>][| ][kg|g|km|m|cm|ml|l|%|°C]
  2* [medio kilo|un kilo|kilo y medio|un cuarto de kilo|medio litro|un litro|un metro|dos kilos y medio|litro y medio]

code.answer: |
  3* {code}
  [es el|<call.code_name> es|aquí pone|dice] {code}
postcode.answer: |
  3* {postcode}
  [el|es el|mi código postal es|CP] {postcode}
birth_date.answer: |
  [||el|el|nací el] {birth_date}
yes_no.answer: |
  8* {yes_no}
  [pues|eh|bueno,|a ver,|mmm] {yes_no}
  {yes_no}[,|] [gracias|muchas gracias|señorita|muy amable]
recurrence.answer: |
  [||||que sea|normalmente|repítelo] {recurrence}
quantity.answer: |
  6* [|||unos|como|pesa|mide|necesito] {quantity}
  {quantity:[<1-99>|<w2-60>]}
call.code_name: |
  [mi|el] [localizador|código|número de reserva|número de pedido|código de confirmación|folio|número de póliza|número de cliente|número de seguimiento]
call.that_is: |
  [,|,|, se escribe|, o sea|, se lo deletreo:|, te lo deletreo,| que se escribe|]
call.hint: |
  [,||] [con|con|con|escrito con|sin] [hache|be|uve|zeta|ka|ce|ese|jota|ge|i griega|H|B|V|Z|K|Y|doble ele|dos eses|doble te|acento|tilde] [|||al final|al principio]
call.turn: |
  4* <?family_name>[||es|sí,] <family_alone><call.that_is> <again>
  3* <?given_name>[||es|soy] <given_alone><call.that_is> <again>
  3* [<?family_name>{person_name:{family_name:<spelled_name>}}|<?given_name>{person_name:{given_name:<spelled_name>}}]
  3* [me llamo|soy|a nombre de|mi nombre es] <full_name><call.that_is> <again>
  3* [<?family_name><family_alone>|<?given_name><given_alone>|[me llamo|soy] [<given_alone>|<full_name>]]<call.hint>
  6* [||llamo por mi pedido,|quiero cancelar,] <call.code_name> [es|es el|] {code}
  6* [mi código postal es|el código postal es el|código postal|CP|C.P.|reparten en el|vivo en el] {postcode}
  6* [nací el|mi fecha de nacimiento es [el|]|fecha de nacimiento:|soy del|mi hijo nació el|nacida el] {birth_date}
  6* [me llamo|soy|mi nombre es] <full_name>[,| y] [nací el {birth_date}|[mi|] código postal [es|] {postcode}|<call.code_name> es {code}|<phone.sentence>|<email.sentence>]
  8* <?yes_no><yes_no.answer>
  3* <?yes_no>[no sé|no estoy seguro|quizá|tal vez|depende|¿cómo?|¿puede repetirlo?|un momento|déjame pensar|no le he entendido|ni idea]
  3* <?yes_no>{yes_no:<call.no>}, [es|era|dije|mejor] [a <las_t>|<el_d>|para <p>]
  6* [quiero|necesito|programa|resérvame|ponme] [una clase|una limpieza|un recordatorio|la entrega|una mesa|la pista|una alarma] {recurrence} [||a <las_t>]
  3* [quiero|ponme|necesito|me da|añade] {quantity} de [harina|arroz|tomates|leche|aceite|cable|pintura|jamón|arena|gasolina]
  2* [el paquete pesa|la maleta pesa|mide|la distancia es de|peso|la temperatura es de] [||unos] {quantity}
  2* [<?code>|<?postcode>|<?birth_date>][no lo tengo|¿dónde lo encuentro?|no me acuerdo|¿para qué lo quiere?|espere que lo busco]
