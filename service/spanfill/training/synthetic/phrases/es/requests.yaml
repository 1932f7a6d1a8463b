# What a caller asks for, by scenario. Details from details.yaml follow, or stand around it.

want_to: |
  8* [quiero|quiero|quisiera|quería|me gustaría|necesito|queremos|queríamos|nos gustaría|querría|quisiéramos]
  4* [puedo|podría|podemos|se puede|me puede|me puedes|podrías|pueden|podéis|me podés|es posible|sería posible]
  2* [llamo para|llamaba para|era para|escribo para|hablo para|deseo|tengo que|voy a|ocupo|me ayudas a|quería saber si puedo|a ver si puedo]
  1.5* []
want: |
  6* [quiero|quisiera|quería|necesito|necesitamos|queremos|me gustaría|busco|estoy buscando|necesitaría]
  3* [me da|me das|dame|deme|ponme|resérvame|resérveme|me reserva|me guardas|apártame|me apartas|consígueme|me regala|reserva]
  2* [tienen|tenéis|tiene|hay|tendrían|habrá|tenés|les queda]
  2* []
booking: |
  [reserva|reserva|reserva|reserva|reservación|reservación|mesa|cita]
table: |
  7* <want_to> [reservar|reservar|reservar|apartar|pedir|agendar] [una mesa|una mesa|mesa|una mesita|sitio|lugar]
  4* <want_to> hacer una [reserva|reserva|reservación] [|||para cenar|para comer|para el almuerzo]
  6* <want> [una mesa|una mesa|mesa|una reserva|una reservación|una mesa fuera|una mesa tranquila|una mesa junto a la ventana|mesa en la terraza|un reservado|una mesa adentro]
  3* <want_to> [reservar|reservar|cenar|comer|almorzar|ir a cenar|ir a comer|desayunar|tomar algo|reservar para cenar]
  1.5* [vamos a ir|estoy organizando una cena de cumpleaños|tenemos una comida de empresa|apúntanos|anótame|nos apetece cenar ahí|se nos antoja ir]
  2* [mesa|mesa|reserva|reservación|cena|comida|almuerzo|nueva reserva]
availability: |
  5* [tienen|tenéis|tiene|hay|habría|tendrán|les queda|os queda|queda|quería saber si hay|me dice si tienen] [mesa|sitio|lugar|hueco|disponibilidad|espacio|algo|algo libre|alguna mesa libre|mesas disponibles|cupo]
  [nos pueden hacer un hueco|nos podrían acomodar|puede mirar si hay sitio|me checa si hay lugar|qué tienen libre|están llenos|estáis completos|cabemos]
existing: |
  4* <want_to> [cancelar|cancelar|anular|confirmar|comprobar|revisar|consultar] [mi|mi|la|nuestra|una] <booking> [||||<del_d>|de <las_t>]
  4* [tengo|tenemos|hice|tenía|debería haber|llamo por|es sobre] una <booking>
  2* [reservé|reservamos|he reservado|habíamos reservado|mi mujer reservó|tengo mesa|tenemos reserva]
  [cancela|anule|cancelen|confírmame|sigue en pie|no encuentro|ya no necesitamos] [mi|la] <booking>
change: |
  5* <changed.core>
  <want_to> [cambiar|modificar|mover] [mi|la|nuestra] <booking>
hotel: |
  3* [<want>|<want_to> [reservar|buscar]] [una habitación|un hotel|una habitación doble|un cuarto|un apartamento|alojamiento|una casa rural|un hotel de 4 estrellas|una cabaña]
  <want> {number:<few>} [habitaciones|habitaciones dobles|camas]
hire: |
  [<want>|<want_to> [alquilar|rentar|arrendar]] [un coche|un auto|un carro|una furgoneta|una camioneta|una bici|una moto]
taxi: |
  [<want>|<want_to> pedir|mándame] [un taxi|un taxi|un traslado|un remís|un coche con conductor]
trip: |
  2* [<want>|<want_to> [comprar|reservar]] [un vuelo|un billete|un boleto|un pasaje|un tren|un autobús|un billete de ida y vuelta]
  <want_to> [viajar|volar|ir]
appointment: |
  [<want>|<want_to> [pedir|sacar|agendar|concertar]] [cita|una cita|un turno|una consulta|una revisión] [||con el dentista|con el médico|en la peluquería|en el taller]
meeting: |
  [<want>|<want_to> [programar|agendar|reservar]] [una reunión|una sala|una videollamada|una junta|una pista de pádel|una cancha]
tickets: |
  [<want>|<want_to> comprar] [|{number:<few>}|{number:<several>}] [entradas|boletos|boletas] [||para el concierto|para el cine|para el partido|para el museo]
delivery: |
  <want_to> [programar la entrega|recibir el paquete|recoger mi pedido|pedir un envío|mandar unas flores]
transfer: |
  [<want_to> [transferir|enviar|mandar|pagar|ingresar|depositar]|envía|transfiere|haz un bizum de|págale] {money} [|a <name>|a <name>|a mi cuenta de ahorros|a mi hermano]
support: |
  [tengo un problema con mi cuenta|no puedo entrar|quiero poner una reclamación|no me ha llegado el pedido|quiero darme de baja|necesito actualizar mis datos|que me llame alguien]

everyday.turn: |
  30* <everyday.table>
  8* <everyday.terse>
  14* <everyday.assistant>
asks: |
  [tienen|tenéis|hay|habrá|tendrían|queda|les queda|tiene] [mesa|mesa|sitio|lugar|hueco|algo|una mesa|disponibilidad|algo libre]
details: |
  4* <party.phrase> <when.phrase>
  2* <when.phrase> <party.phrase>
  2* <party.phrase> [<on_day>|<at>]
  [<on_day>|<at>] <party.phrase>
  <on_day> <party.phrase> <at>
  2* [<on_day>|<at>|<party.phrase>|<when.phrase>]
everyday.table: |
  2* [hola|buenas|hola!|buenas tardes.] <name.sentence>[,|.] <details>
  [cumplo <18-90>|mi padre cumple <50-95>|hacemos <5-50> años] <el_d> y [quiero invitar a|vamos a ser|seremos|quiero mesa para] {party_size:<counted_people>}
  6* ¿<asks> <details>[|||, por favor| por casualidad]?
  2* [hola|buenas|oiga|disculpe|oye|perdona], ¿<asks> <details>?
  3* ¿[puedo|podría|se puede|me puede|podemos|sería posible] [reservar|reservar mesa|hacer una reserva|apartar una mesa] <details>?
  4* <table> <details>[,|] <name.phrase>
  3* <we_are> <p>[,| y] [queremos|queríamos|nos gustaría|quisiéramos] [cenar|comer|ir|reservar|una mesa|almorzar] [<when.phrase>|<at>|<on_day>]
  2* <we_are> <p>[,|] [<when.phrase>|<at>|<on_day>]
  2* [<when.phrase>|<on_day>|<at>][,|] <we_are> <p>
  <we_are> <p>, ¿<asks> [<when.phrase>|<at>|<on_day>]?
  2* <introduction>[,| y|.] <table> <details>
  2* {party_size:[<companion> y yo|<companions> y yo]} [queremos|quisiéramos|vamos a|queríamos|pensamos] [cenar|comer|ir|pasarnos|celebrar] [<when.phrase>|<on_day>|<at>]
  [quiero|me gustaría|voy a] [cenar|comer|ir] {party_size:con [<companion>|<companions>]} [<when.phrase>|<on_day>]
  2* <el_d> es [mi cumpleaños|el cumple de mi hija|nuestro aniversario|la despedida de un compañero][,| y] [quiero reservar|queremos mesa|necesito una mesa] <party.phrase> [|<at>]
  [estoy organizando|preparo|tenemos|vamos a hacer] [una cena|una comida|un almuerzo|un bautizo|una comunión|una posada|una reunión familiar] [de empresa||] <details>
  [apúntame|anótanos|ponnos|guárdanos sitio|agéndame|déjalo|resérvalo|cuenta con nosotros] <details>
  [nos vemos|hasta|quedamos|perfecto, entonces|de acuerdo, pues|confirmo|confirmado] <el_d> [|<at>]
  [llegaremos|caemos|nos pasamos|estaríamos llegando|nos acercamos|estamos ahí] [<at>|{time:<time_from_now>}][|, <we_are> <p>]
  [salimos del cine|salgo de trabajar|venimos del teatro|acabamos de aterrizar] y [querríamos cenar|buscamos mesa|llegaríamos] <at>
  2* [cancela|anula|quiero cancelar|tengo que anular|llamo para confirmar|confirmo] [mi|la] <booking> [<del_d>|de <las_t>|<del_d> a <las_t>] [||<name.phrase>]
  [soy|habla] <name>[,| y] [tengo|tenía|hice] [una|] <booking> <details>
  [llamo de parte de|es para|reservo para|la mesa es para] [|mi jefe,|mi madre,] <name>[,|] <details>
  <details>[,|.] <name.sentence>
  <details>[,|.] [<phone.sentence>|<email.sentence>]
  2* [<table>|<asks>] <details>[,|.| y] [<decoy.party>|<decoy.party>|<remark>]
  [<decoy.past>|<decoy.party>][,|.| y] <table> <details>
  ¿[abren|abrís|están abiertos|sirven cenas|dan de comer|trabajan] <el_d>?
  [mañana por la mañana te confirmo, pero|esta mañana llamé y] [sería|quería mesa] <party.phrase>
  [|para|mesa para] {date:[mañana|mañana|pasado mañana]} [por|en|a] la mañana [|<at>|<party.phrase>]
  [|para] {date:mañana} a las {time:<w7-11> [|y media] de la mañana} [|<party.phrase>]
  [|mesa|desayuno] [por|en] la mañana[,|] [<at>|<party.phrase>]
everyday.terse: |
  2* [{date}|<el_d>] [{time:<clock>}|<at>] {party_size:<counted_people>} <full_name>
  <full_name> {party_size:<counted_people>} {date} {time:<clock>}
  3* {date}[,|] {time:<clock>}[,|] {party_size:<counted_people>}[||, <full_name>]
  2* {party_size:<counted_people>}[,|] [{date}|<el_d>][,|] [{time:<clock>}|<at>]
  2* [mesa|reserva|mesa x|resv] [para|para|pa|x|] <n> [{date}|<el_d>] [{time:<clock>}|<at>]
  <full_name>[,| -] {party_size:<counted_people>}[,| -] <when.phrase>
  [nombre: <full_name>,|] [fecha|día]: {date}, hora: {time:<clock>}, [personas|comensales]: <n>
  [ola|wenas|hola q tal|oye] [kiero|qiero|quiero|keria] [reservar|mesa|una mesa] [pa|para|xa] <n> [pa|para|] <el_d> [|<at>]
  para <n> a <las_t> [|<el_d>]
chore: |
  [llamar al médico|comprar pan|pagar la luz|sacar la basura|recoger a los niños|tomar la pastilla|regar las plantas|renovar el pasaporte|ir al gimnasio|la cita del dentista|llevar el coche al taller|hacer la compra|estudiar|felicitar a mamá]
moment: |
  [<on_day>|<at>|<when.phrase>|<when.phrase>|{time:<time_from_now>}]
everyday.assistant: |
  3* [recuérdame|recordarme|avísame para|pon un recordatorio para|crea un recordatorio de|que no se me olvide] [<chore> <moment>|<chore> <moment>|<moment> <chore>]
  [borra|elimina|muéstrame|cuáles son|quita] [mis recordatorios|las alarmas|los eventos|mis citas] [<del_d>|para <el_d>]
  3* [pon una alarma|despiértame|programa el despertador|configura una alarma|activa la alarma|quiero una alarma|cancela la alarma] <moment>
  [pon un temporizador de|inicia un cronómetro de|pospón la alarma|cuenta atrás de|añade al temporizador] {duration:<time_step>}
  3* ¿[qué tiempo hará|va a llover|cómo estará el clima|qué temperatura hace|hará frío|cuál es el pronóstico|necesito paraguas|nevará|cuántos grados habrá] [en {place}|<el_d>|<el_d> en {place}|en {place} <on_day>]?
  [dame|dime|léeme|quiero ver] [las noticias|el tiempo|el tráfico|los conciertos|los eventos] [de|en] {place} [|<del_d>]
  2* [envía un mensaje a|mándale un whatsapp a|escribe a|dile a|avisa a|pregúntale a] [<given_alone>|<given_alone>|<full_name>] [|que llego tarde|que ya salí|que nos vemos <moment>|si viene <el_d>|diciendo que estoy en {place}]
  2* [llama a|llamar a|márcale a|haz una videollamada con|ponme con|devuelve la llamada a|¿tengo mensajes de|añade a la llamada a] [<given_alone>|<name>] [|||por favor|<at>]
  [agenda|apunta|añade|programa] [una reunión|un café|una comida|una llamada] con <name> <moment>
  [¿dónde trabaja|¿cuándo es el cumpleaños de|¿quién es|pon música de|busca a] <full_name>

product: |
  6* [pizza|pizzas|hamburguesa|hamburguesas|tacos|burrito|empanadas|bocadillo|torta|ensalada|paella|quesadillas|arepas|croquetas|sándwich|margarita|calzone|patatas fritas|helado|tarta de queso]
  4* [café|cafés|café con leche|cortado|té|cerveza|cañas|refresco|agua|zumo de naranja|jugo|batido|limonada|vino tinto|coca cola]
  2* [camiseta|camisas|pantalón|zapatillas|chaqueta|vestido|sudadera|mochila|cuaderno|cargador]
option: |
  [jamón|queso|cebolla|champiñones|aceitunas|piña|atún|pollo|chorizo|tomate|lechuga|bacon|tocino|aguacate|cilantro|picante|mayonesa|pepinillos|anchoas|pimiento|hielo|azúcar|leche de avena|limón|nata|chocolate|vainilla|ajo|huevo|frijoles]
size: |
  [grande|grande|grandes|mediana|mediano|medianas|pequeña|pequeño|pequeños|chica|chico|familiar|individual|extra grande|XL|doble]
order.count: |
  [un|una|una|<w2-6>|<w2-4>|<1-6>]
order.options: |
  5* [con|con|de|con extra de] {option}[|| y {option}|, {option} y {option}]
  2* [con|de] {option}[,| y| pero|] <without> {-option}
  2* <without> {-option} [|||ni {-option}]
order.item: |
  6* ^{number:<order.count>} {product} [|{size}] [|<order.options>]
  ^{number:<order.count>} {size} <order.options>
  ^{product} [|{size}] [|<order.options>]
order.turn: |
  10* [quiero|ponme|me da|quisiera|me pones|quería pedir|para mí|tráeme|me trae|voy a querer|] <order.item>[||<next_item> <order.item>|<next_item> <order.item><next_item> <order.item>][|||, por favor| para llevar| a domicilio]
  [|que sea|la quiero|mejor] <order.options>
  [mejor|que sea|cámbiala a] {size} <instead_of> {~size}
  [ponle|mejor|con] {option} <instead_of> {~option}
  [cambia|cámbiame] [el|la] {~product} por [un|una] {product}
  [no quiero|quita el|quita la|nada de] {-product}[|, quiero {product}]
  [soy alérgico al|no me gusta el|no puedo comer] {-option}
