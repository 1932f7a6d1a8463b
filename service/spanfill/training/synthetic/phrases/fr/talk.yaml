# Talk that fills no slot, much of it made to look as if it did.

opener: |
  8* [bonjour|bonjour|bonjour|bonsoir|bonsoir|salut|allô|coucou|bjr|bonjour madame|bonjour monsieur|oui bonjour]
  4* [oui|ouais|ok|d'accord|alors|bon|bah|ben|super|en fait|du coup|non|écoutez|voilà]
  [excusez-moi|pardon de vous déranger|petite question|rebonjour|dites-moi|merci|autre chose]
closer: |
  6* [s'il vous plaît|s'il vous plaît|svp|svp|stp|s'il te plaît|SVP]
  4* [merci|merci|merci beaucoup|merci d'avance|cordialement|bonne journée|bonne soirée|merci bien]
  2* [si possible|si c'est possible|si ça vous va|s'il reste de la place|par hasard|si ça ne dérange pas]
filler: |
  [euh|euh|heu|ben|bah|hum|genre|bon|alors|du coup|tu vois|là]
emoji: |
  [🙂|😊|👍|🙏|🎉|❤️|😀|🥳|🍕|🍷|🥂|😅|👋|:)|^^]
empty: |
  6* <small_talk>
  5* <service_talk>
  8* <distractor>
  2* <non_answer>
small_talk: |
  4* [oui|non|ouais|ok|d'accord|parfait|super|très bien|exactement|entendu|génial|nickel|ça marche|pas du tout|volontiers|tant pis|si] [||merci]
  3* [<opener>|merci pour tout|au revoir|à bientôt|bonne soirée|bonne journée|bon week-end|bonne nuit|à plus|à tout à l'heure|ce sera tout|bon après-midi|bon appétit]
  [comment ça va|vous êtes un robot|vous m'entendez|vous pouvez répéter|je n'ai pas compris|il y a quelqu'un|ça coupe]
service_talk: |
  3* <want_to> [réserver|réserver une table|annuler|modifier ma réservation|parler à quelqu'un|parler au responsable|changer l'heure|changer la date|changer le nom|connaître vos tarifs]
  3* [c'est combien|quelle est l'adresse|il faut verser un acompte|vous prenez la carte|vous acceptez les tickets resto|où êtes-vous situés|comment on vient|c'est bien confirmé|vous m'envoyez un SMS]
  2* [à quelle heure [ouvrez-vous|vous fermez|commence le service]|quels sont vos horaires|quel est votre jour de fermeture|jusqu'à quelle heure vous servez|vous ouvrez les jours fériés|combien de temps faut-il attendre]
  2* [le site ne marche pas|je n'ai pas reçu le mail|mon nom est mal écrit|la date est fausse|ce n'est pas la bonne heure|vous avez autre chose|et un autre jour|un autre horaire peut-être]
venue_talk: |
  4* [avez-vous|vous avez|est-ce qu'il y a|y a-t-il] [un parking|une terrasse|le wifi|un menu enfant|des plats végétariens|du sans gluten|une chaise haute|un accès handicapé|une salle privée|la clim|un voiturier|de la viande halal|une formule midi]
  2* [peut-on|on peut|je peux] [venir avec un chien|apporter un gâteau|apporter son vin|manger dehors|payer séparément|voir la carte|venir sans réserver|se garer à côté]
  2* [quel est le plat du jour|c'est quoi la soupe du jour|que conseillez-vous|qui est le chef|c'est bruyant|combien de personnes pouvez-vous accueillir|le petit déjeuner est compris|vous faites des fruits de mer]
remark: |
  3* [c'est pour|on fête|c'est] [un anniversaire|mon anniversaire|notre anniversaire de mariage|un départ en retraite|une surprise|le boulot|un baptême|les <18-90> ans de <companion>|nos <w10-40> ans de mariage]
  3* [l'un de nous|mon fils|une amie|ma mère|une personne|un des invités] [est végétarien|est allergique aux noix|est en fauteuil roulant|ne mange pas de porc|marche difficilement|est intolérante au lactose]
  2* [on préfère|j'aimerais|idéalement|si possible] [un coin tranquille|être en terrasse|près de la fenêtre|le rez-de-chaussée|une banquette|une table ronde|loin de la porte]
  2* [on est déjà venus|on avait adoré la dernière fois|un ami vous a recommandés|désolé de prévenir si tard|tenez-moi au courant|on aura une poussette|j'espère que ça ira]
past: |
  [hier|hier soir|avant-hier|la semaine dernière|le mois dernier|<weekday> dernier|tout à l'heure|il y a <few> jours|il y a une heure|il y a <1-4>0 minutes|l'an dernier|l'été dernier|l'autre jour]
distractor: |
  <decoy>

# Around a value that the speaker takes back.
repair: |
  4* [, pardon,|, pardon| pardon|, je veux dire|, enfin| enfin|, enfin non,|, je voulais dire|, excusez-moi,]
  4* [, non|, non,| non| euh non|, euh non,|, ah non,|, non pardon,| non pardon|... non,|, non attendez,|, oups,]
  3* [, ou plutôt|, non plutôt|, non en fait|, non mettez|, je me trompe,|, je rectifie,|, non disons]

decoy: |
  14* <age>
  10* <cost>
  10* <numbered_thing>
  5* <measure>
  10* <count_of_things>
  9* <history>
  4* <opening_hours>
  10* <false_friend>
  8* <someone_else>
  7* <about_me>
  5* <wait>
age: |
  4* [mon fils|ma fille|le petit|la petite|mon neveu|ma grand-mère|mon père|le plus jeune|l'aînée|mon chien|elle|il] [a|a|va avoir|vient d'avoir|fête ses|n'a que] [<2-17>|<w2-16>|<18-95>] ans
  2* [c'est pour les|on fête les|pour les] [<18-90>|<w18-60>] ans de [<companion>|ma grand-mère|mariage de mes parents|la boîte]
  [les enfants ont|mes filles ont|ils ont] [<2-7> et <8-15>|<w2-7> et <w8-15>] ans
  [le bébé a <2-18> mois|j'ai <18-85> ans|c'est gratuit pour les moins de <3-12> ans|vous avez un menu pour un enfant de <3-10> ans|c'est notre <wo2-30> anniversaire|c'est mon <o18-60> anniversaire]
cost: |
  3* [le menu|la formule|le brunch|le plat du jour|le menu dégustation|la bouteille|le parking] [à|est à|est toujours à|coûte|est bien à] [<12-95>|<w12-60>][ €|€| euros| euros| francs| dollars] [||existe encore|par personne|c'est ça|boissons comprises]
  2* [vous faites encore|je prendrai|c'est quoi|on a vu] [le menu|la formule] à [<12-95>|<12-39>,[50|90]][ €|€| euros|]
  [j'ai un bon de|j'ai une carte cadeau de|on avait payé|l'addition était de|j'ai laissé un pourboire de|mon solde est de] <1-20>0[ €| euros]
  [j'ai une réduction de|il y a une promo de|le service est de] <1-5>0[ %|%| pour cent]
numbered_thing: |
  3* [la|la|plutôt la|de préférence la|idéalement la|on aime bien la|la numéro] <1-31> [|si possible|près de la baie vitrée|comme d'habitude|si vous l'avez|au fond|nous irait|en terrasse]
  4* [on était à|je voudrais|on peut avoir|j'aime bien|on préfère|c'est|pas|donnez-nous|je suis à] la [table|table|table numéro|table n°|chambre|salle|porte|place] [<1-30>|<w2-20>]
  3* [j'habite au|l'adresse est|c'est au|vous êtes bien au|on est au] <1-180>[|| bis|,] [rue|avenue|boulevard|place|chemin|quai] [Victor Hugo|de la République|du 8 Mai|du 14 Juillet|du 11 Novembre|Jean Jaurès|des Lilas|Pasteur|Saint-Denis|du 4 Septembre]
  3* [ma référence est|mon numéro de commande est le|le numéro de réservation c'est|mon numéro client est|dossier|le code de la porte est] [<1000-999999>|[AB|RX|H|FR]<100-99999>]
  2* [on vient par|je prends|c'est sur|c'est loin de] [la ligne <1-14>|le bus <10-96>|la sortie <2-40>|l'A<1-89>|le vol AF<100-999>|le quai <1-20>]
  2* [c'est au|on est au|il y a un ascenseur pour le|j'habite dans le] [<o1-20>|<wo1-9>|<2-20>ème] [étage|arrondissement]
  2* [je prends|plutôt|parlez-moi de|pas] la [première|deuxième|troisième|dernière] [option|proposition|formule|solution]
measure: |
  [on est à|c'est à|j'habite à|l'hôtel est à] [<2-40>|<w2-20>] [km|kilomètres|minutes à pied|minutes de chez vous|stations|minutes en voiture]
  [il fait <5-38> degrés|la poussette fait <50-90> cm|mon chien pèse <3-40> kilos|je chausse du <36-46>|une côte de bœuf de <1-2> kg|il y a <few> marches]
count_of_things: |
  4* [il nous faudra|prévoyez|vous auriez|on aura|on prendra|on apporte|j'ai] <few> [chaises hautes|bouteilles|poussettes|rehausseurs|valises|bougies|chiens|gâteaux|places de parking|menus végétariens|questions]
  2* [j'ai appelé|on est venus|j'ai essayé|je l'ai dit|ça a sonné] <few> fois
  2* [vous avez <few> étoiles|je vous mets <5-10> sur 10|un menu en <w3-7> services|le menu <few> plats|une pizza quatre fromages|un mille-feuille|un quatre-quarts|du canard aux cinq épices|un café pour finir|une carafe d'eau]
  [c'est la|c'est notre] [première|deuxième|troisième|2e] [fois|visite|tentative]
  [une petite question|encore une chose|un de mes amis m'a parlé de vous|personne ne répond|personne ne m'a rappelé|de deux choses l'une|un de ces quatre|c'est à deux pas|c'est tout neuf|quoi de neuf|merci mille fois]
history: |
  5* [j'ai appelé|je vous ai écrit|on est venus|j'ai laissé un message|on a mangé chez vous|on m'a rappelé|j'ai oublié mon écharpe|nous avons dîné chez vous] <past> [|||et c'était délicieux|mais personne n'a répondu|et on a adoré|sans réponse]
  [je suis client depuis|on vient depuis|on s'est mariés en|vous existez depuis] <1985-2023>
  [j'attends depuis|ça fait|on a attendu] [<1-5>0 minutes|une heure|<few> jours|<few> semaines]
opening_hours: |
  [votre site dit que vous fermez à|la cuisine ferme bien à|mon train est arrivé à|j'ai lu que le parking ferme à|j'ai appelé hier à] <clock>
  [vous êtes ouverts 7 jours sur 7|c'est ouvert 24h/24|vous faites deux services|il y a un happy hour|vous servez en continu]
false_friend: |
  3* [bonne journée|bonsoir à vous|à la bonne heure|ce n'est pas trop tôt|mieux vaut tard que jamais|la journée a été longue|je ne suis pas du matin|je travaille de nuit|à la prochaine|un jour peut-être|prenez votre temps|c'est à la dernière minute]
  3* [vous faites la cuisine du Midi|j'ai lu l'avis dans le Journal du Dimanche|on mange en tenue du dimanche|vous avez un menu du soir|le menu du jour m'intéresse|on vient de la gare du Midi|une barre de Mars|vous avez une bûche de Noël|mettez-le à jour|j'aime les fruits de mer|c'est un jeu d'enfant|des noix de Saint-Jacques]
  [cet endroit est superbe|cette adresse est la bonne|c'est sympa chez vous]
  2* [je suis à l'heure|on sera à l'heure|à l'heure actuelle je ne sais pas|pour l'instant c'est tout|le temps est magnifique|il ne faut pas chercher midi à quatorze heures|en premier lieu merci|mais oui bien sûr]
someone_else: |
  3* c'est [<french_given>|<french_given>|<title> <french_family>] qui [a pris l'appel|nous a servis|m'a parlé de vous|m'envoie|nous a dit de venir|fête son anniversaire|cuisine]
  [<french_given>|ma cousine <french_given>|mon ami <french_given>] [est allergique|est végétarienne|vous a recommandés|arrivera en retard|adore votre cuisine]
  3* [j'ai parlé à|j'ai eu|on a été servis par|passez le bonjour à|je peux parler à|merci à|c'est recommandé par|demandez à] [<french_given>|<french_given>|<title> <french_family>]
  2* [<french_given>|votre collègue <french_given>|le chef <french_family>] [m'a dit d'appeler|travaille toujours là|nous a conseillé de venir|était adorable|est là]
  2* [c'est l'anniversaire de|écrivez sur le gâteau bon anniversaire|c'est une surprise pour|mon chien s'appelle] <french_given>
  2* [je suis bien|c'est bien|je vous ai trouvés] [chez Marcel|au Petit Zinc|à la Brasserie Georges|sur Google|sur TheFork|dans le Michelin|au Bistrot de Paul|aux Trois Canards|sur Instagram]
about_me: |
  4* [je suis|on est|ma femme est|il est] [diabétique|intolérant au gluten|végane|asthmatique|malentendant|musulman|retraitée|étudiant|québécois|touriste|épuisé|indécise|curieux|sceptique|handicapé|daltonien|journaliste|insomniaque|claustrophobe|fauché|navrée|affamé]
  3* je suis [désolé|désolée|végétarienne|allergique|enceinte|en retard|pressé|un habitué|nouveau|ravi|perdu|en voiture|d'accord|belge|intéressée|client chez vous|en fauteuil|au travail|déçu]
  2* [c'est|moi c'est|ici c'est] [urgent|pareil|compliqué|gentil|noté|dommage|pour offrir|bruyant|important|trop cher|une erreur]
  [nous sommes|on est|on sera] [en route|en retard|ravis|des habitués|devant la porte|en voiture|discrets|en vacances|végétariens]
  [au nom de toute l'équipe merci|je ne sais plus à quel nom c'est|mon nom est compliqué|je m'appelle comme mon père]
wait: |
  [une seconde|un instant|deux secondes|une minute|deux minutes|attendez une minute|un petit moment|donnez-moi cinq minutes|2 sec|minute] [||s'il vous plaît|je regarde|je vérifie|je cherche mon agenda]
no_answer: |
  3* [je préfère|j'aime mieux|je voudrais|je tiens à|on peut] [garder ça pour moi|rester discret|ne rien dire|venir incognito|attendre|réfléchir|passer|être rappelé|m'abstenir]
  2* [je veux parler à|donnez-moi|je voudrais|appelez|transférez-moi à] [un conseiller|une vraie personne|un responsable|un être humain|un serveur|une opératrice]
  2* <about_me>
  5* [hein|quoi|pardon|comment|bof|mouais|ah bon|hum|aide|menu|retour|stop|annuler|test|allô|mdr|zut|mince|oups|voilà|bref|attendez|suivant|peut-être|terrasse|végétarien|dehors|conseiller|urgent|pourquoi|bravo|dommage]
  4* [pas encore|pas sûr|plus tard|on verra|à voir|ça dépend|bonne question|sans gluten|en salle|au calme|comme d'habitude|rien de spécial|je sais plus|pas compris|à confirmer|près du bar|laissez tomber|autre chose]
  3* [vous pouvez|pouvez-vous|tu peux] [répéter|parler plus fort|reformuler|m'expliquer|patienter|me passer quelqu'un|recommencer|parler moins vite]
  3* [pourquoi vous voulez|vous avez besoin de|il vous faut vraiment|je dois donner|je n'ai pas encore] [mon nom|mon prénom|la date|l'heure|le nombre exact|mon numéro|tout ça]
  3* [je dois|il faut que j'aille|je vais|laissez-moi] [demander à mon mari|voir avec mes amis|regarder le planning|compter|vérifier|en parler aux autres|chercher mes lunettes]
  3* [c'est n'importe quoi|vous ne comprenez rien|c'est trop long|j'en ai marre|ça ne marche jamais|ce n'est pas ce que j'ai dit|quelle galère|c'est pénible|vous vous trompez]
  2* [ça ne vous regarde pas|non merci|je ne veux pas le dire|je rappellerai|oubliez ça|je ne réserve plus|finalement non|j'ai changé d'avis]
  2* [raconte-moi une blague|qui a gagné le match|tu t'appelles comment|quel âge as-tu|mets de la musique|il pleut chez vous|j'ai faim|le chat a renversé mon café|quelle heure est-il|on est quel jour]
  2* [je ne sais pas encore|on ne sait pas|je vous dirai|reste à voir] [combien on sera|qui vient|à quelle heure|quel jour|quand on arrive|si les enfants viennent]
  2* <non_answer>
  2* <wait>
