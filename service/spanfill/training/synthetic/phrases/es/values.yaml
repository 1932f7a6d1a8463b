# How values are written and said. The notation is described in grammar.py.
# A span holds no leading article or preposition: "a las {time}", "el {date}".

time: |
  14* <hour>
  76* <clock>
  3* <one_oclock>
  7* <time_from_now>
hour: |
  4* <2-12>
  3* <7-10>
  2* <13-23>
  4* <w2-12>
  3* <w7-10>
  0.3* <w13-23>
minutes: |
  8* 30
  5* 00
  3* [15|45]
  2* [05|10|20|25|35|40|50|55]
  0.3* <01-59>
minutes_said: |
  9* y media
  3* y cuarto
  3* menos cuarto
  2* [y|y|menos] [cinco|diez|veinte|veinticinco|5|10|20|25]
  2* [y||con] [treinta|treinta|quince|cuarenta y cinco|cuarenta|cincuenta]
  0.7* [y 30|y 15|y 45|y pico|en punto|en punto|y 1/2]
meridiem: |
  [pm| pm| pm|am| am| PM| p.m.| p. m.| a.m.| a. m.]
hours_mark: |
  [h| h|h| horas| horas| hs|hs| hrs|hrs| hrs.]
part_of_day: |
  10* [de la noche|de la tarde]
  3* de la mañana
  [del mediodía|del mediodía|de la madrugada|del día|por la tarde|por la noche|en la noche]
clock: |
  20* <12-23>:<minutes>
  8* <1-11>:<minutes>
  6* [<12-23>|<12-23>|<07-11>]:<minutes><hours_mark>
  5* <12-23><hours_mark>
  3* [<12-23>|<2-11>][.|.|.|h|,|'| ]<minutes>[|||<hours_mark>]
  7* <1-11>[||:<minutes>]<meridiem>
  18* [<w2-12>|<w2-12>|<w7-10>|<2-12>] <minutes_said>
  14* [<w2-12>|<2-12>] <part_of_day>
  7* [<1-11>:<minutes>|<w2-12> <minutes_said>|<2-12> <minutes_said>] <part_of_day>
  1.5* [<w13-23> [horas|treinta|quince|cuarenta y cinco|cero cero]|<w2-11> [pm|p m|am]]
one_oclock: |
  [una|una|1] [|<minutes_said>|<minutes_said>|de la tarde|y media de la tarde|del mediodía]
to_the_hour: |
  [cuarto|cuarto|un cuarto|diez|veinte|cinco|quince|10|20] para [las <w2-12>|las <2-12>|la una] [|||<part_of_day>]
noon: |
  [mediodía|mediodía|mediodía|medio día|medianoche]
time_step: |
  3* [media hora|media hora|una hora|una hora|1 hora|un cuarto de hora|hora y media|tres cuartos de hora|una horita]
  2* [10|15|20|30|45|cinco|diez|quince|veinte|treinta|cuarenta] [minutos|minutos|minutos|min|minutitos]
  [<2-4>|<w2-4>|un par de] horas
time_from_now: |
  [en|en|dentro de] <time_step>
time_stretch: |
  2* entre las {time:<hour> y [las|las|] [<hour>|<clock>]}
  entre {time:<hour> y <hour>}
  [a|sobre|] las {time:<hour> o [||las|a las] [<hour>|<clock>]}

date: |
  62* <calendar_day>
  34* <day_from_now>
  4* <holiday>
weekday: |
  20* [lunes|martes|miércoles|jueves|viernes|sábado|domingo|viernes|sábado]
  2* [Lunes|Martes|Miércoles|Jueves|Viernes|Sábado|Domingo]
  0.5* [lun|mié|jue|vie|sáb|dom|vier|savado]
month: |
  10* [enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre]
  [Enero|Marzo|Abril|Mayo|Junio|Julio|Octubre|Diciembre|setiembre|ene|feb|mar|abr|jun|jul|ago|sep|sept|oct|nov|dic]
day_number: |
  12* <1-31>
  5* <w2-31>
  [primero|primero|uno|1º|1ro|1°]
month_day: |
  12* <day_number> de <month>
  [<1-31> <month>|<month> <1-31>|día <day_number> de <month>|día <day_number> de <month>]
# These follow "el".
calendar_day: |
  26* <weekday>
  20* <month_day>
  3* <month_day> [de|de|del|] 20<20-32>
  5* <weekday>[||,] <month_day>
  5* <weekday> [|||día] <day_number>
  5* día [<day_number>|<day_number>|<weekday>]
  8* próximo [<weekday>|<weekday>|<weekday>|<month_day>|<weekday> <2-30>|fin de semana]
  6* <weekday> [que viene|que viene|próximo|de la semana que viene|de la próxima semana|de esta semana|que entra|de la otra semana]
  1.5* <day_number> [de este mes|del mes que viene|del próximo mes]
  3* [<1-28>/<1-12>|<01-28>/<01-12>][||/20<20-32>|/<20-32>]
  [<01-28>-<01-12>-20<20-32>|<01-28>.<01-12>.20<20-32>|20<20-32>-<01-12>-<01-28>]
  0.7* [primer|segundo|tercer|último] <weekday> [de <month>|del mes|de mes]
  1.5* [día de [la madre|las madres|Navidad|Reyes|San Valentín|los enamorados|Año Nuevo|Muertos|Todos los Santos]|día del padre|Viernes Santo|Jueves Santo|domingo de [Pascua|Ramos]|fin de semana|finde]
holiday: |
  [Nochebuena|Nochevieja|Navidad|Año Nuevo|fin de año|San Valentín|Reyes|noche buena|San Juan|Halloween|San José]
# These take no article.
day_from_now: |
  22* mañana
  11* hoy
  9* esta [noche|noche|noche|tarde]
  9* pasado mañana
  10* este [<weekday>|<weekday>|<weekday>|<weekday>|próximo <weekday>|<weekday> <2-30>|fin de semana|finde|mediodía]
  5* [en|dentro de] [<2-15>|<w2-10>|quince|ocho] [días|días|semanas]
  2* [en|dentro de] [una semana|un mes|un par de días]
  2* [mañana|hoy] [<weekday>|<weekday>|<weekday> <2-30>|<month_day>]
  0.7* [de hoy en ocho|de hoy en quince|manana|mñn|mañna|maniana|oy]

party_size: |
  34* <head_count>
  46* <counted_people>
  20* <described_people>
head_count: |
  8* <2-8>
  8* <w2-8>
  3* <9-20>
  3* <w9-16>
  [1|uno|una]
  0.5* [<21-60>|<w17-40>]
several: |
  5* [<2-8>|<w2-8>]
  1.3* [<9-20>|<w9-20>]
  0.1* <21-60>
few: |
  [<2-5>|<w2-5>]
children: |
  [<few> [niños|niños|niñas|peques|chicos|menores|críos|nenes]|[un|1] [niño|bebé|menor]|una niña]
counted_people: |
  28* <several> personas
  7* <several> [comensales|adultos|adultos|invitados]
  3* <several> [pax|pers.|pers|cubiertos|pasajeros|amigos|amigas|lugares|plazas|gentes]
  2* [una persona|1 persona|un adulto|una sola persona|un comensal]
  5* [<few> adultos|<few> adultos|<few> mayores|un adulto][ y| y| y|,| más| con] <children>
  0.7* [una docena de personas|media docena de personas|<few> parejas|una pareja]
companion: |
  6* mi [mujer|marido|esposa|esposo|pareja|novia|novio|señora|chica|chico]
  3* mi [madre|mamá|papá|padre|hijo|hija|hermana|hermano|jefe|socio|amiga|abuela|suegra|prima]
  2* [un amigo|una amiga|un compañero|una colega|un cliente|otra persona|mis padres|mis papás|un acompañante]
companions: |
  <several> [amigos|amigas|compañeros|colegas|personas más|más|invitados|acompañantes]
  0.5* [mis|nuestros] <few> [hijos|niños|hermanos|nietos]
described_people: |
  7* [<companion>|<companion>|<companions>] y yo
  4* yo [y|y|con|más] [<companion>|<companions>]
  2* [solo yo|yo solo|yo sola|sólo yo|nada más yo|nosotros dos|los dos|nosotras <w2-5>]
  2* [<companion>, [<companion>|<companions>] y yo|<companion>, yo y [<companions>|<children>]|yo, <companion> y <companions>]
for_people: |
  3* [<companion> y [yo|para mí|para mí]|mí y [|para] [<companion>|<companions>]]
  [mí solo|mí sola|nosotros dos]

number: |
  10* <1-9>
  7* <w1-10>
  4* <10-99>
  2* <w11-60>
  1.5* [<100-999>|<1-9>00|<1-9>.<1-9>00|<1000-9999>|<1-20>,<1-9>]
  [una docena|media docena|cien|<hundreds>|ciento <w1-99>|mil|un par]
hundreds: |
  [doscientos|trescientos|cuatrocientos|quinientos|seiscientos|setecientos|ochocientos|novecientos]
duration: |
  6* <several> [noches|días]
  4* <few> [horas|horas|semanas|meses|años]
  5* <time_step>
  3* [una noche|un día|una semana|un mes|un año|una quincena|1 noche|un par de días|medio día]
  [<w2-4> horas y media|<1-3>,5 horas|<1-4>h|<2-3> horas y <1-4>0 minutos|<1-5>0 segundos|semana y media]
amount: |
  5* <1-19>[0|0|5]
  2* <1-99>
  3* <1-9>[00|50]
  2* <1-90>[.|.|,|]<0-9>00
  2* [<1-199>|<1-199>|<1-9>.<100-999>][,|,|.][50|99|<00-99>]
amount_said: |
  3* [cinco|diez|quince|veinte|treinta|cuarenta|cincuenta|ochenta|<w2-99>]
  2* [cien|ciento <w2-99>|<hundreds>|<hundreds> cincuenta]
  [|<w2-30>] mil [||<hundreds>]
money: |
  6* <amount>[€| €|€|$]
  3* [$|$|$|€|US$|S/ ]<amount>
  10* [<amount>|<amount_said>] <currency>
  [<amount> [EUR|MXN|USD]|<w2-60> euros con [cincuenta|<w10-99>]|<2-90> [euros|pesos] [y|con] <10-99> [céntimos|centavos]|un millón de pesos]
currency: |
  [euros|euros|euros|euros|pesos|pesos|pesos|dólares|dólares|soles|pavos|libras|lucas|pesos mexicanos]
digit_said: |
  <w0-9>
three_digits_said: |
  2* <digit_said> <digit_said> <digit_said>
  [<hundreds> <w10-99>|<digit_said> <w10-99>]
phone: |
  5* [6|6|7|9]<10-99>[ <000-999> <000-999>| <00-99> <00-99> <00-99>|<000000-999999>|-<000-999>-<000-999>]
  3* [55|33|81|11][ <1000-9999> <0000-9999>|<10000000-99999999>| <10-99> <10-99> <10-99> <10-99>|-<1000-9999>-<0000-9999>]
  2* [+34 6<10-99> <000-999> <000-999>|+346<10000000-99999999>|+52 55 <1000-9999> <0000-9999>|+54 9 11 <1000-9999>-<0000-9999>|+57 3<00-20> <100-999> <0000-9999>|(<200-999>) <100-999> <0000-9999>]
  3* [|||más treinta y cuatro] [seis <w10-99>|<three_digits_said>|cincuenta y cinco <w10-99>] [<w10-99> <w10-99> <w10-99>|<three_digits_said> <three_digits_said>]
email: |
  6* <mailbox>@<mail_host>.[com|com|es|es|com.mx|com.ar|org|net|cl]
  2* [<mailbox_given>|<mail_name>] [|punto <mail_name>|<mailbox_family>|guion bajo <mail_name>|guion <mail_name>|<1-99>] arroba <mail_host> punto [com|com|es|com punto mx|org]
mail_name: |
  [garcia|lopez|perez|ruiz|maria|jose|ana|luis|carmen|pablo|martinez|sanchez|lucia|torres|<mailbox_family>]
mailbox: |
  4* [<mailbox_given>|<mail_name>][.|.|_||-]<mail_name>[|||<1-99>]
  2* [<mail_name>|[a|c|j|m|r]<mail_name>|info|reservas][|<1-99>|<1960-2005>]
mail_host: |
  [gmail|gmail|hotmail|yahoo|outlook|icloud|ejemplo|correo|telefonica|empresa|<mail_name>]

given_name: |
  4* [Almudena|Arantxa|Itziar|Macarena|Inmaculada|Candela|Aránzazu|Nerea|Milagros|Amaia|Xóchitl|Citlali|Yesenia|Cuauhtémoc|Borja|Gorka|Unai|Facundo|Lautaro|Genoveva|Fuensanta|Maribel|Anabel|Edurne]
  62* <spanish_given>
  12* <world_given>
  6* <english_given>
  6* [Pepe|Paco|Lola|Manolo|Nacho|Conchi|Charo|Lupe|Lupita|Chema|Javi|Dani|Rafa|Toño|Memo|Beto|Maite|Marisol|Quique|Fer|Santi|Iñaki|Jordi|Montse|Ainhoa|Xavi]
  5* [Domingo|Julio|Abril|Rosa|Luz|Paz|Pilar|Mar|Sol|Dolores|Mercedes|Ángel|Cruz|Nieves|Alba|Blanca|Rocío|Consuelo|Victoria|Salvador|Santiago|Clara|Paloma|Esperanza|Reyes|Segundo]
  9* [María [José|Jesús|del Carmen|del Mar|Luisa|Fernanda|de los Ángeles|Elena]|José [Luis|María|Antonio|Manuel]|Juan [Carlos|Pablo|José|Manuel]|Ana [María|Belén|Sofía]|Miguel Ángel|Luis Miguel|Francisco Javier]
surname: |
  6* <compound_surname>
  70* <spanish_family>
  14* [García|Rodríguez|González|Fernández|López|Martínez|Sánchez|Pérez|Gómez|Hernández|Ruiz|Díaz|Jiménez|Muñoz|Álvarez|Núñez|Ibáñez]
  7* [Mesa|Blanco|Bueno|Delgado|Moreno|Rubio|Campos|Flores|Rey|Mayo|Calle|Iglesias|León|Toledo|Segura|Bravo|Cano|Casado|Paredes|Luna|Cortés|Salas|Domingo|Martín|Alonso|Etxeberria|Puig]
  7* [de la [Fuente|Cruz|Torre|Vega|Rosa|Peña]|del [Río|Valle|Castillo|Pozo|Olmo]|de los [Santos|Ríos]|de León|San Martín|de las Heras]
compound_surname: |
  [Villa|Monte|Valde|Casa|Torre|Buen|Sota|Mira|Fuente|Peña|Campo|Santa|Mata|Piedra][nueva|mayor|rrama|flores|alba|verde|blanca|rrubia|maría|lobos|franca|longa|cruz|hermosa]
family_name: |
  48* <surname>
  36* <surname> <surname>
  2* <spanish_family>[-| de | y ]<spanish_family>
  14* [<world_family>|<world_family>|<english_family>]
person_name: |
  8* <given_name> <family_name>
  1.5* <given_name>
  0.6* <family_name>

place: |
  8* [Madrid|Barcelona|Valencia|Sevilla|Zaragoza|Málaga|Murcia|Bilbao|Alicante|Córdoba|Valladolid|Vigo|Gijón|Granada|Oviedo|Pamplona|Santander|Toledo|Salamanca|Cádiz|León|Burgos|San Sebastián|A Coruña|Las Palmas|Palma de Mallorca|Santiago de Compostela|Alcalá de Henares|Jerez|Tenerife|Ibiza|Girona]
  7* [Ciudad de México|CDMX|Guadalajara|Monterrey|Puebla|Cancún|Tijuana|Mérida|Oaxaca|Querétaro|San Luis Potosí|Buenos Aires|Rosario|Mendoza|Mar del Plata|Bogotá|Medellín|Cali|Cartagena|Lima|Cusco|Santiago|Valparaíso|Quito|Guayaquil|Caracas|Montevideo|Asunción|La Paz|La Habana|San José|Panamá|Santo Domingo|San Juan]
  3* [Londres|París|Roma|Lisboa|Berlín|Nueva York|Miami|Los Ángeles|Ámsterdam|Bruselas|Milán|Tokio|Ginebra|Múnich|Chicago|Oporto]
  2* [Atocha|Barajas|Chamartín|Sants|Malasaña|Chamberí|Gràcia|Triana|Polanco|Coyoacán|Palermo|Miraflores|Ezeiza|Gran Vía|Plaza Mayor]
  2* [España|México|Argentina|Colombia|Chile|Perú|Francia|Italia|Estados Unidos|Costa Rica|Galicia|Andalucía|Asturias|Florida]
  3* <world_town>
