# What a caller asks for, by scenario. Details from details.yaml follow, or stand around it.

want_to: |
  7* [je voudrais|je voudrais|j'aimerais|je souhaite|je souhaiterais|je veux|j'aimerais bien]
  3* [on voudrait|on aimerait|nous voudrions|nous aimerions|nous souhaitons|on veut]
  4* [est-ce que je peux|puis-je|je peux|peut-on|on peut|est-ce qu'on pourrait|pouvez-vous|pourriez-vous|vous pouvez|tu peux]
  3* [est-il possible de|serait-il possible de|c'est possible de|y a moyen de|j'appelle pour|c'est pour|ce serait pour|je cherche à|merci de|je dois|est-ce qu'on sait|c'est-tu possible de]
  []
want: |
  6* [je voudrais|j'aimerais|il me faut|il me faudrait|il nous faudrait|on voudrait|je veux|je cherche]
  3* [avez-vous|auriez-vous|vous auriez|est-ce que vous avez|il vous reste|vous reste-t-il|y a-t-il|je peux avoir]
  [réservez-moi|trouvez-moi|gardez-nous|réserve-moi|je prendrais]
  2.5* []
booking: |
  [réservation|réservation|réservation|réservation|résa|table]
my_booking: |
  [ma|ma|ma|notre|la] <booking>

table: |
  7* <want_to> [réserver|réserver|réserver|avoir|retenir|prendre] une table
  4* <want_to> [réserver|faire une réservation|faire une résa|prendre une réservation]
  6* <want> une [table|table|table|table|réservation|table en terrasse|table au calme|petite table|table près de la fenêtre]
  2* <want_to> [venir|venir manger|dîner|déjeuner|souper|bruncher|venir dîner|manger chez vous]
  [on viendra|nous comptons venir|j'organise un repas|je prévois un déjeuner d'affaires|notez-nous|je réserve|on vient manger]
  1.5* [réservation|résa|table|table|dîner|déjeuner|souper|nouvelle réservation]
availability: |
  3* [avez-vous|auriez-vous|il reste|il vous reste|est-ce qu'il y a|y a|vous avez encore] [de la place|de la place|des disponibilités|une table libre|quelque chose|un créneau|de la dispo]
  [pouvez-vous|vous pourriez] nous [prendre|accueillir|caser|recevoir|trouver une place]
  [qu'est-ce qu'il vous reste|c'est complet|vous êtes complets|c'est libre|c'est possible|quelles sont vos dispos]
existing: |
  4* <want_to> [annuler|annuler|confirmer|vérifier|retrouver] <my_booking>
  3* [j'ai |nous avons |on a |j'ai fait |j'appelle pour |c'est au sujet d']une <booking>
  2* [j'ai réservé|nous avons réservé|on avait réservé|ma femme a réservé|je crois avoir réservé une table]
change: |
  <changed.turn>
  0.2* <want_to> [modifier|changer|déplacer] <my_booking>
hotel: |
  3* [<want>|<want_to> réserver] [une chambre|un hôtel|une chambre double|un gîte|un appartement|un hôtel 3 étoiles|une suite]
  <want> {number:<few>} [chambres|lits|chambres doubles]
hire: |
  [<want>|<want_to> louer] [une voiture|un utilitaire|un vélo|des skis|un camping-car|une place de parking]
taxi: |
  [<want>|<want_to> commander|appelez-moi|envoyez-moi] [un taxi|un taxi|un VTC|une navette|un chauffeur]
trip: |
  3* <want> [un vol|un train|un billet|un aller simple|un aller-retour|un TGV|un car|un billet en première classe]
  [<want_to> [partir|voyager|prendre le train|prendre l'avion]|<want> {number:<few>} billets]
appointment: |
  3* <want_to> [prendre rendez-vous|prendre un rdv|fixer un rendez-vous|voir le médecin|voir un conseiller|faire réviser ma voiture]
  2* [rappelle-moi d'appeler le garage|mets un rappel|<want> un plombier|<want> une consultation|programme une visite]
meeting: |
  [<want_to> [réserver|bloquer|organiser] [une salle|une réunion|un court de tennis|une visio]|je suis disponible|l'atelier a lieu]
tickets: |
  [<want>|<want_to> acheter] [{number}|{number}|des] [billets|entrées|tickets] [||pour le concert|pour le match|pour le musée]
  0.4* [qu'est-ce qui passe au cinéma|quel temps fera-t-il|y a-t-il des concerts]
delivery: |
  [<want_to> [programmer une livraison|me faire livrer|récupérer mon colis|passer commande]|[<want>|<want_to> commander] {number} [pizzas|cartons|bouteilles|exemplaires|bouquets]]
transfer: |
  4* <want_to> [virer|envoyer|payer|transférer|retirer|déposer|faire un virement de] {money} [||sur mon livret|à mon propriétaire|à <name>]
  [on m'a prélevé|il y a un paiement de|je demande le remboursement de|ma facture indique] {money}
support: |
  [<want_to> [mettre à jour mes coordonnées|ouvrir un compte|signaler une panne|suivre ma commande|faire une réclamation]|ma carte a été refusée|internet ne marche plus|mon colis n'est pas arrivé]
