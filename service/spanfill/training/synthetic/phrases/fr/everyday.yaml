# Whole turns as people type and say them, with every value labelled.

everyday.turn: |
  16* <terse>
  16* <plain>
  8* <spoken>
  5* <letter>
  12* <with_decoy>
  12* <naming>
  22* <assistant>
terse: |
  [un repas|un déjeuner|une soirée|une table|on vient] {party_size:en [amoureux|tête à tête|duo|couple]} [|<d>|<when.phrase>]
  2* <table> pour <p>, [la|plutôt la|si possible la] <1-31> [|si possible|près de la fenêtre|comme la dernière fois|si elle est dispo] [||<d>]
  3* [table|résa|réservation|] {party_size:<counted_people>}[,|] <d>[,|] <t>
  3* <d>[,|] <t>[,|] {party_size:<counted_people>}[||, <family_alone>|, <full_name>]
  2* [table|résa|] pour <n> <d> [|<t>|à <t>]
  2* <d> [pour|à] <n>[||, <t>| à <t>| vers <t>]
  2* [à|] <t> [pour <p>|<d>|<d> pour <p>]
  [<full_name>|<title> <family_alone>], {party_size:<counted_people>}, <d> [|à] <t>
  [dispo|de la place|possible|ouvert|une table|qqch] <d> [|vers <t>|pour <n>|pr <n>][ ?|?]
  [slt|bjr|bsr|cc] [jvoudrais|je voudrai|jpeux avoir|c possible] une table [pr|pour] <p> <d> [|<t>|a <t>]
  [dîner|déjeuner|souper|repas|brunch|soirée] [à|pour] <n> <d>
  une table de <p> [<on_day>|<when.phrase>|à <t>]
  date : {date}[,| /| -] heure : <t>[,| /| -] [personnes|couverts] : <n>
plain: |
  4* <we_are> <p> [<d>|<when.phrase>|à <t>][||, c'est possible ?|, vous avez de la place ?|, <name.phrase>]
  3* <d>[,|] <we_are> <p>[|, vers <t>| et on arrive à <t>]
  2* {party_size:[<companion>|<companions>] et moi} [aimerions|voudrions|on voudrait|souhaitons] [dîner|déjeuner|venir|réserver|manger] [<d>|<when.phrase>]
  2* [je viens|je viendrai|je voudrais dîner|je mange|je serai] {party_size:avec [<companion>|<companions>]} [<d>|<when.phrase>]
  2* [on aimerait|on voudrait|on pensait|peut-on] [venir|dîner|manger|déjeuner|souper] à <n> [<d>|<when.phrase>]
  2* [j'emmène|j'invite] [ma famille|mon équipe|des clients|des amis] <d>, <we_are> <p>
  2* [est-ce que|] <d> [à <t>|vers <t>|] [c'est possible|ce serait faisable|il vous reste une table|vous pouvez nous prendre|ça irait] [|pour <p>][ ?|]
  2* [on sort du théâtre|après le cinéma|avant le spectacle|pour fêter ça|comme d'habitude], <table> <booking_details>
  2* <table> <name.phrase>[,|] <booking_details>
  [c'est|ce serait|ça serait] pour [un déjeuner|un dîner|un anniversaire|un repas de famille|un pot] [de {party_size:<counted_people>}|] [<d>|<when.phrase>]
  <table> pour la {date:semaine prochaine[,|] <weekday>} [|à <t>]
  <table> {date:<weekday>} [dans la soirée|en fin de matinée|pour le déjeuner|en début d'après-midi|à l'heure du dîner] [|pour <p>]
spoken: |
  3* [oui bonjour|allô oui|bonsoir|alors voilà] [euh|] [ce serait pour|j'appelle pour|c'était pour] [réserver|une table|une réservation] [euh|donc|] <d> [euh|alors|disons] [à|vers] <t> [|et <we_are> <p>|voilà]
  2* [alors|bon|donc] <we_are> [euh|attendez|voyons|je crois] <p> [|hein|quoi] [|et ce serait <d>]
  2* [ben|bah|euh] [je sais pas|peut-être|disons|on va dire] [<d>|vers <t>|<d> vers <t>] [|un truc comme ça|par là|si ça vous va]
  [y aurait moyen d'avoir|vous auriez pas|il resterait pas|je peux-tu avoir] une [petite|] table <booking_details> [|des fois|par hasard]
letter: |
  [Bonjour,|Madame, Monsieur,|Bonsoir,] [je souhaiterais réserver une table|nous aimerions déjeuner dans votre établissement|je me permets de vous écrire afin de réserver|pourriez-vous nous réserver une table] <booking_details>. [|<remark>.] [Cordialement,|Bien à vous,|Merci d'avance,|Salutations,|Merci !] <name>
with_decoy: |
  5* <table> <booking_details>[,|.| et] [<age>|<cost>|<count_of_things>|<numbered_thing>|<remark>]
  3* [<age>|<history>|<someone_else>|<remark>|<wait>][,|.] <table> <booking_details>
  2* <table> pour les [<18-90>|<w18-60>] ans de <companion>[,|] [<d>|<when.phrase>][|, <we_are> <p>]
  2* [la table <1-25>|le menu à <19-65> euros|la formule à <15-35> €] <booking_details>
  <we_are> <p>[,|] dont [un bébé|<few> enfants|un végétarien|une personne en fauteuil|un enfant de <2-9> ans]
  {party_size:<few> adultes et un enfant} de <2-12> ans [|<d>|<when.phrase>]
  [mon train arrive à|le film finit à|je sors du travail à|le spectacle commence à] <clock>[,|, donc] [une table|on viendrait|disons] [à|pour|vers] <t>
naming: |
  4* <name.sentence>[,|.| et] [<table> <booking_details>|<we_are> <p>|j'ai réservé <booking_details>]
  3* <introduction>[,|.] [<table>|<existing>] [|<booking_details>]
  3* [|c'est|ce sera|réservation] au nom de [<name>|<family_alone>][||, <booking_details>]
  2* [|bonjour,|c'est] <title> [<family_alone>|<family_alone>|<full_name>][||, <booking_details>| à l'appareil]
  [c'est pour|je réserve pour|j'appelle de la part de] [mon patron|ma mère|mon client|] <name>
  [la famille|pour la famille] <family_alone>[|, <booking_details>]
  <family_alone>, comme [le peintre|la ville|ça se prononce|l'acteur]
chore: |
  [sortir les poubelles|payer le loyer|prendre mes médicaments|passer à la pharmacie|faire les courses|réserver le train|récupérer les enfants|téléphoner au dentiste|nourrir le chat|rendre les livres|souhaiter son anniversaire à maman]
whenever: |
  [<d>|<d>|à <t>|<when.phrase>|<when.phrase>|{time:<time_from_now>}]
contact: |
  [<given_alone>|<given_alone>|<given_alone>|<full_name>]
assistant: |
  4* [rappelle-moi|rappelez-moi|fais-moi penser|n'oublie pas de me rappeler] [de <chore> <whenever>|<whenever> de <chore>|d'appeler <contact> <whenever>]
  2* [crée|ajoute|programme|supprime|modifie|montre-moi] [un|le|mon] rappel [pour <chore>|de la réunion|pour le rendez-vous avec <contact>|] <whenever>
  4* [réveille-moi|mets une alarme|règle le réveil|programme une alarme|annule l'alarme|mets mon réveil|fais sonner le réveil] [à <t>|pour <t>|<when.phrase>|{time:<time_from_now>}]
  2* [lance un minuteur de|mets un minuteur pour|chronomètre|ajoute au minuteur|répète l'alarme pendant] {duration}
  5* [quel temps fera-t-il|quelle est la météo|va-t-il pleuvoir|est-ce qu'il va neiger|il fera combien|météo|faut-il un parapluie|quelle température fait-il|donne-moi les prévisions] [<place.phrase>|<d>|<place.phrase> <d>|<d> <place.phrase>]
  3* [appelle|téléphone à|passe un appel à|lance un appel vidéo avec|rappelle|peux-tu joindre|ajoute à l'appel] <contact> [|||sur son portable|et mets le haut-parleur|<whenever>]
  3* [envoie un message à|écris à|dis à|envoie un SMS à|préviens|demande à] <contact> [|que je suis en route|que j'arrive à <t>|qu'on se voit <d>|s'il est libre <d>|pour dire merci]
  [lis les messages de|ai-je un appel manqué de|montre les photos de|est-ce que j'ai des nouvelles de] <contact>
  2* [quels concerts y a-t-il|que faire|y a-t-il des événements|trouve un marché|quoi de prévu|quelles sont les infos] [<place.phrase> <d>|<d>|<place.phrase>]
  2* [ajoute|note|planifie|cale] [une réunion|un déjeuner|un rendez-vous] avec <contact> <whenever> [||à <l>]
