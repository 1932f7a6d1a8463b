# Talk that fills no slot, much of it made to look as if it did.

opener: |
  6* [hola|hola|buenas|hola buenas|qué tal|hola qué tal|oye|oiga|aló|bueno]
  4* [|hola] [buenos días|buenas tardes|buenas noches|buen día]
  3* [sí|vale|ok|pues|mira|mire|a ver|perfecto|dale|claro|entonces|che|fíjese que]
  [disculpe|perdona|una pregunta|una consulta|una cosa más|gracias|hola de nuevo|perdone que le moleste]
closer: |
  6* [por favor|por favor|porfa|por fa|xfavor]
  3* [gracias|muchas gracias|mil gracias|un saludo|saludos|gracias de antemano]
  2* [si es posible|si puede ser|si se puede|si hay sitio|si no es molestia|si es tan amable]
filler: |
  [eh|em|este|pues|mmm|o sea|bueno|a ver|ehh|ah]
emoji: |
  [🙂|😊|👍|🙏|🎉|❤️|😀|🥳|🍕|🍷|😅|👋|:)]
repair: |
  <oops>
empty: |
  6* <small_talk>
  5* <service_talk>
  6* <distractor>
  2* <non_answer>
small_talk: |
  4* [sí|no|vale|ok|claro|de acuerdo|perfecto|genial|dale|listo|exacto|correcto|bueno|venga|sale|estupendo|chévere|bárbaro][|||, gracias| por favor]
  3* [eso es|así es|está bien|me parece bien|eso es todo|nada más|no es eso|qué pena|qué lástima|es muy caro|suena bien|está mal]
  3* [gracias|muchas gracias|mil gracias|muy amable|te lo agradezco] [||por todo|por su ayuda|de todos modos|, adiós]
  4* [hola|buenas|buenos días|buenas tardes|buenas noches|buen día|adiós|hasta luego|hasta pronto|chao|nos vemos|hasta la próxima|un saludo]
  2* [que tenga [buen día|buena tarde|linda noche|buen fin de semana]|feliz [día|Navidad|año|tarde]|¿cómo estás?|¿qué tal el día?]
  2* [¿perdón?|¿cómo?|¿mande?|¿puede repetir?|no le he oído|¿me escucha?|¿sigues ahí?|se corta|no entiendo|más despacio, por favor]
  2* [olvídalo|déjalo|empecemos de nuevo|atrás|cancelar|siga|he cambiado de idea|mejor no|quizá más adelante|¿eres un robot?|¿con quién hablo?|¿cómo te llamas?]
service_talk: |
  3* <want_to> hablar con [una persona|un agente|el encargado|alguien|el gerente|un humano|atención al cliente]
  3* ¿[cuánto cuesta|cuánto sale|cuál es la dirección|cuál es su teléfono|hay que dejar señal|cobran por cancelar|hay lista de espera|aceptan tarjeta|me mandan confirmación|dan factura]?
  2* ¿[dónde están|dónde queda|cómo llego|cómo se paga|cuánto tardan|cuánto hay que esperar|está confirmada|queda lejos]?
  3* ¿[a qué hora [abren|cierran|abrís|cierra la cocina]|qué horario tienen|hasta qué hora sirven|qué días cierran|abren los festivos|abren todos los días|cuándo hay menos gente]?
  2* [necesito ayuda|tengo una duda|la web no funciona|no me llegó el correo|perdí la confirmación|mi nombre está mal escrito|se han equivocado de número]
  2* [<table>|<want_to> [cancelar|cambiar|confirmar] mi <booking>]
venue_talk: |
  4* ¿[tienen|tenéis|hay] [wifi|aparcamiento|estacionamiento|terraza|menú infantil|opciones veganas|platos sin gluten|tronas|menú del día|música en vivo|acceso para silla de ruedas|carta de vinos|aire acondicionado]?
  2* ¿[puedo|podemos|se puede] [llevar al perro|llevar una tarta|traer nuestro vino|sentarnos fuera|pagar por separado|ver la carta|ir sin reserva|ir con niños|fumar]?
  2* ¿[qué recomiendan|cuál es el plato del día|qué tipo de comida sirven|quién es el chef|cuántas personas caben|es muy ruidoso|está cerca del metro]?
remark: |
  3* [es|celebramos|festejamos] [mi cumpleaños|nuestro aniversario|el cumple de mi madre|una graduación|nuestras bodas de plata|el santo de mi padre|una jubilación]
  3* [uno de nosotros|mi hijo|una amiga|mi madre|mi marido|una de las invitadas|uno] [es vegetariano|tiene alergia a los frutos secos|va en silla de ruedas|es celíaca|llegará tarde|no come cerdo]
  3* [preferimos|si puede ser|mejor|nos gustaría|de preferencia] [en la terraza|dentro|junto a la ventana|en un sitio tranquilo|en la planta baja|con una trona|lejos de la cocina]
  2* [es una sorpresa|es por trabajo|ya hemos estado|nos encantó la última vez|me lo recomendó un amigo|perdón por avisar tan tarde|llevamos carrito]
distractor: |
  <decoy>
decoy: |
  5* <decoy.party>
  4* <decoy.past>
  5* <decoy.number>
  5* <decoy.idiom>
decoy.party: |
  4* [mi hijo|mi hija|el niño|la pequeña|mi nieto|mi abuela|mi padre|el mayor] [tiene|cumple|va a cumplir|acaba de cumplir] [<2-17>|<w2-15>|<18-95>] [años|años|añitos|]
  [los niños tienen <2-6> y <7-12> años|el bebé tiene <w2-11> meses|son los quince de mi hija]
  2* [es|celebramos] [mi|su|nuestro] [<18-80> cumpleaños|<wo2-10> aniversario|<o2-50> aniversario|cumpleaños número <18-80>]
  [llevamos|cumplimos] [<2-40>|<w2-30>] años [casados|juntos|de casados]
  3* [queremos|nos gusta|prefiero|si está libre|que sea|la última vez tuvimos] la mesa [|número] [<1-30>|<w2-15>]
  2* [necesitamos|con|harían falta|pongan] [una trona|dos tronas|<2-3> sillitas|una silla para bebé|<few> menús infantiles|<few> botellas de cava|una tarta con <2-60> velas]
  2* [<few> [son|somos] [vegetarianos|veganos|celíacos]|<few> de ellos no comen carne|uno es alérgico al marisco]
  2* [queremos|nos interesa|vi] el menú de [<15-90> euros|<w3-9> platos|<200-900> pesos|<w3-9> tiempos]
  [vamos en|llevamos] <few> [coches|autos|carros]
past: |
  [ayer|ayer|anoche|anteayer|antier|la semana pasada|el mes pasado|el <weekday> pasado|esta mañana|hace <few> días|hace una hora|hace un rato|el año pasado|en <month>|el otro día|hace <1-4>0 minutos]
decoy.past: |
  4* [llamé|les escribí|hablé con alguien|dejé un mensaje|estuvimos ahí|cenamos allí|me llamaron|fuimos|mandé un correo|intenté llamar] <past> [|||y nadie contestó|y nos encantó|por esto]
  2* <past> [llamé|comimos de maravilla|no me contestaron|hablé con su compañera|estaba cerrado|me cobraron de más]
  [he llamado|ya llamé|hemos ido|lo he intentado] <few> veces
  [llevo [<1-4>0 minutos|media hora|una hora|<few> días] esperando|soy cliente desde [<1995-2022>|hace <few> años]]
  [la última vez|la otra vez] [éramos <several>|esperamos <1-4>0 minutos|pagamos <30-200> euros]
decoy.number: |
  3* [vivo en|estoy en|la dirección es|estamos en] [la calle|calle|avenida|Av.|el paseo|la plaza] [Mayor|Alcalá|Reforma|Insurgentes|Corrientes|Colón|5 de Mayo|9 de Julio|16 de Septiembre|<spanish_family>][,|| número] <1-240>[|||, <1-9>º [A|B|izquierda]]
  2* [estoy en|estamos en|es en|llamo desde] [la habitación|el piso|la puerta|el andén|la terminal|la oficina|el departamento|la mesa|la planta] [<1-40>|<100-450>|<w2-12>]
  3* [mi|el] [número de reserva|localizador|número de pedido|código|número de socio|folio|DNI] es [|el] [<1000-999999>|[AB|XK|R|PM]<100-99999>]
  [mi tarjeta termina en <0000-9999>|voy en el vuelo [IB|AM|LA]<10-999>|me sale el error <400-504>|tomo la línea <1-12>|vamos por la [A|M]-<1-50>]
  2* [tengo|ya tengo|voy a cumplir] [<18-90>|<w18-70>] años
  2* [tienen <few> estrellas|les doy un <5-10>|¿hay un <1-4>0% de descuento?|estamos a <2-30> [km|cuadras|kilómetros]|¿sigue el 2x1?|hace <20-42> grados|¿tienen pizza cuatro quesos?|quiero el pastel de tres leches]
  2* [la|prefiero la|me quedo con la|háblame de la] [primera|segunda|tercera|última|otra] [|opción]
  [es la|es mi|es nuestra] [primera|segunda|tercera|cuarta] [vez|visita|llamada]
decoy.idiom: |
  4* [un momento|un segundo|un momentito|dame un minuto|espera un segundo|deme dos minutos|un segundito|dame cinco minutos|ahorita vuelvo] [||por favor]
  3* [una pregunta|tengo dos preguntas|una cosa más|un par de cosas|tengo una duda|una última cosa|dos cositas|solo una consulta]
  3* [llevo toda la mañana llamando|trabajo por la mañana|qué mañana llevo|ha sido un día largo|otro día será|ya era hora|más vale tarde que nunca|hoy en día todo es por internet|cada dos por tres se corta|se me hizo tarde|perdón por la hora|a última hora siempre pasa algo|de un día para otro]
  2* [hasta mañana|gracias, hasta mañana|buenas noches y gracias|mil gracias|un millón de gracias|cien por cien|ni una cosa ni otra|a medias|no hay dos sin tres]
  2* [me lo recomendó|me atendió|hablé con|¿está|pregunto por|saludos a] [<spanish_given>|el señor <spanish_family>|el chef]
  2* [soy [vegetariana|celíaco|cliente habitual|nuevo aquí|alérgica|yo|el de antes|su vecino|de fuera]|me llamo como mi padre|a nombre de la empresa|a mi nombre|somos clientes de siempre|somos de fuera]
  [¿es|¿hablo con|¿estoy llamando a] [Casa <spanish_given>|el restaurante <spanish_family>|La Tasca|El Rincón|Los Tres Hermanos]?
  [¿aceptan|los vi en|¿puedo pagar con] [Visa|Bizum|Google|Instagram|PayPal|Mercado Pago]
no_answer: |
  6* <non_answer>
  3* [depende|depende de los demás|depende del trabajo|está por ver|aún no está claro|estamos viéndolo|buena pregunta|todavía falta gente por confirmar|eso no lo tengo a mano]
  3* [espera|espere|un momento|a ver|dame un segundo][,|] [que lo miro|que pregunto|estoy buscando|voy a checar|que miro la agenda|lo consulto]
  3* [antes de eso|primero|una cosa|por cierto|perdona], [<venue_talk>|<service_talk>]
  2* ¿[qué horas|qué días|qué horarios|cuántas mesas|qué fechas] [tienen libres|hay|quedan|me ofrece]?
  2* ¿[cuál es el máximo|los niños cuentan|cuento al bebé|nombre o apellido|los dos apellidos|se lo deletreo|para comer o para cenar|puedo cambiarlo después|por qué lo pregunta]?
  2* [mejor llamo luego|ya no quiero reservar|déjalo, gracias|te aviso más tarde|lo hablo y les digo|no te entendí|repítemelo|qué me preguntaste]
  [mi marido|mi hermana|mi jefe|una amiga|mi secretaria] [hizo la reserva|tiene los datos|lo sabe|se encarga]
