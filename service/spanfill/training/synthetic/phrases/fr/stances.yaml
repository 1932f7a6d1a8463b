# Turns that rule a value out, change it, bound it, or do not mind it.
# The short rules for single values are explained in details.yaml.

sorry: |
  7* []
  3* [non,|non|ah non,|désolé,|désolée|ah,|malheureusement|en fait|hélas|mince,|euh|bah|non non,|pardon,|par contre]
then: |
  [,|,|,|.|, donc|, alors| mais|, mais|, par contre|]
please: |
  [||||| svp| s'il vous plaît|, merci| si possible| ?]
offer: |
  [plutôt|plutôt|disons|mettez|je préfère|on préfère|je préférerais|essayons|on peut faire|va pour|pourquoi pas|je voudrais|ce sera|on va dire|prenons|vous auriez|je prends|mettez plutôt|j'aimerais mieux]
can_you: |
  [<want_to>|<want_to>|il faudrait|faudrait|il faut|je vais devoir]
bad: |
  1.5* [c'est|c'est vraiment] [raté|foutu|exclu|cuit|chaud|tendu|pas idéal|pas top|hors de question|pas jouable|injouable|pas pratique]
  4* [ne me convient pas|ne nous convient pas|ne m'arrange pas|ne nous arrange pas|ne va pas|n'est pas possible|est impossible|ne marche pas|est exclu|ne me va pas|ne convient plus|tombe mal]
  5* [ça ne va pas|ça va pas|ça marche pas|c'est pas possible|ce n'est pas possible|c'est impossible|ça m'arrange pas|ça ne m'arrange pas|c'est mort|c'est compliqué|ça ira pas|ça ne joue pas|ça le fait pas|impossible|pas possible|non|ça n'ira pas|ça me va pas|c'est non|ça ne passera pas]
cannot: |
  1.5* [je suis|on est|je serai|nous serons] [bloqué|retenue|en réunion|à l'étranger|en vacances|débordé|de service|en formation|invités ailleurs|à un mariage|chez le médecin|indisponible|sur la route]
  0.7* [j'ai|on a] [cours|un match|un autre dîner|entraînement|les enfants|une réunion|un truc|autre chose de prévu]
  [je ne peux pas|je peux pas|on ne peut pas|on peut pas|nous ne pouvons pas|je ne pourrai pas|on pourra pas|je ne peux plus] [||venir|être là]
  [je ne suis pas|je suis pas|on n'est pas|nous ne sommes pas] [libre|dispo|disponible|là]
  0.7* [je travaille|je bosse|je suis pris|je suis prise|on est absents|je suis en déplacement|j'ai un empêchement|j'ai déjà quelque chose|on est occupés|je suis de garde|je ne sais pas venir]
not: |
  [pas|pas|pas|pas|surtout pas|non pas|évitez|oubliez|je ne veux pas|je veux pas|on évite|j'aimerais éviter|hors de question|impossible|plutôt pas|laissez tomber|pas question pour|ne mettez pas]
except: |
  [sauf|sauf|sauf|mais pas|à part|excepté|hormis|du moment que ce n'est pas|tant que c'est pas|mais surtout pas]
what_else: |
  [vous avez autre chose|qu'est-ce qu'il vous reste|une autre possibilité|que proposez-vous|il y a d'autres créneaux|désolé][ ?|?|]
no_date: |
  5* <not> <xd>
  [pas pour|rien] <xd>
  5* <xd>[,||] <bad>
  4* <cannot> <xd>
  3* <xd>[,||] <cannot>
  1.5* [ni <xd> ni <xd>|pas <xd> [ni|ou|et pas] <xd>|<cannot> <xd> [ni|ou] <xd>|<xd> et <xd> [c'est impossible|ne vont pas|je travaille]]
  <xd> c'est [trop tôt|trop tard|trop loin|trop juste]
yes_date: |
  5* <offer> <d> [||||à <t>]
  3* <d> [<good>|plutôt|oui|si|si possible|je peux|par contre oui]
  2* <d>[||| ?]
no_time: |
  4* <not> [|à] <xt>
  7* <xt>[,||] [c'est|c'est|ça fait|est|ce sera|ça va faire|ça me paraît|] [|||un peu|beaucoup|bien|vraiment] [trop tôt|trop tard|trop tôt|trop tard|tôt|tard|trop juste] [||||pour nous|pour les enfants|pour moi]
  3* [|à] <xt>[,||] <bad>
  2* [<cannot> à <xt>|à <xt> <cannot>]
  [ni <xt> ni <xt>|pas <xt> ni <xt>|c'est trop [tôt|tard][,|] <xt>]
yes_time: |
  5* <offer> [||à|vers] <t>
  3* <t> [<good>|plutôt|si possible|si vous avez]
  2* [|à] <t>[||| ?]
not_but: |
  [,|,|, mais| mais|, c'est|, plutôt| mais plutôt| mais bien|, j'ai dit|]
and_not: |
  [, pas|, pas| pas| et pas| et non|, et non pas|, non pas|, mais pas|, surtout pas]
i_said: |
  [|||c'est|j'ai dit|j'avais demandé|je voulais dire|j'ai bien dit|ce sera]
any_day: |
  [n'importe quel jour|n'importe quel jour|n'importe quand|n'importe quelle date|quand vous voulez|peu importe le jour|tous les jours|le jour que vous voulez|n'importe quel soir]
any_time: |
  [n'importe quelle heure|n'importe quelle heure|n'importe quel horaire|n'importe quel créneau|peu importe l'heure|l'heure que vous voulez]
beside_date: |
  [<table> pour <p>|pour <p>|à <t>|<we_are> <p>|<table> à <t>|<table>]
beside_time: |
  [<table> <on_day>|<d>|<d>|<table> pour <p>|pour <p> <d>|<we_are> <p>]
rejected.turn: |
  10* <sorry> <no_date>[|||<then> <what_else>]
  10* <sorry> <no_date><then> <yes_date>
  3* <yes_date>[,| parce que| car|.|, vu que] <no_date>
  3* <?date> <sorry> <no_date>[|<then> <yes_date>]
  3* <beside_date>[,|, mais| mais|.] <no_date>
  5* <sorry> <i_said> [||pour] <d><and_not> <xd>
  4* <sorry> [pas|pas|ce n'est pas|c'est pas|je n'ai pas dit] <xd><not_but> <d>
  5* [|||<beside_date>,] {*date:<any_day>}[|,] <except> <xd>[||| et <xd>| ou <xd>]
  <?date> [tout|tout me va] <except> <xd>
  2* <table> <on_day><and_not> <xd>[|, pour <p>|, à <t>]
  8* <sorry> <no_time>[|||<then> <what_else>]
  9* <sorry> <no_time><then> <yes_time>
  2* <yes_time>[,| parce que| car|.] <no_time>
  3* <?time> <sorry> <no_time>[|<then> <yes_time>]
  3* <beside_time>[,|, mais| mais|.] <no_time>
  4* <sorry> <i_said> [|à] <t><and_not> [|à] <xt>
  3* <sorry> [pas|pas à|ce n'est pas|je n'ai pas dit] <xt><not_but> [|à] <t>
  3* [||<d>] [|à] {*time:<any_time>} <except> [|à] <xt>
  2* <?time> <sorry> [pas {-time:<hour>}<not_but> {time:<hour>}|{time:<hour>}<and_not> {-time:<hour>}]
  5* <sorry> [<we_are>|c'est pour|pour|j'ai dit|une table pour] <p><and_not> <xn>
  4* <sorry> [on ne sera pas|nous ne serons pas|on n'est pas|on sera pas|nous ne sommes pas|ce n'est pas pour|pas pour] <xn>[<not_but>|, <we_are>] <p>
  [on ne sera pas|nous ne serons plus|ce n'est pas pour|pas pour] <xn>
  2* <?party_size> <sorry> [pas <xn>[|<not_but> <p>]|<p><and_not> <xn>]
  2* <sorry> [c'est|mon nom est|au nom de|c'est <title>] <family_alone><and_not> {-person_name:{family_name}}
  1.5* <sorry> [je m'appelle|mon prénom c'est|moi c'est] <given_alone><and_not> {-person_name:{given_name}}
  <sorry> [pas au nom de|ce n'est pas <title>|mon nom n'est pas] {-person_name:{family_name}}[|<not_but> <family_alone>]
  <sorry> je ne m'appelle pas {-person_name:{given_name}}[|<not_but> <given_alone>]
  3* <sorry> [<not> [|à] <xl>[|<not_but> <l>]|à <l><and_not> à <xl>|{*place:[n'importe où|partout]} <except> [|à] <xl>|<xl> c'est trop loin]
  [{-money} c'est trop [cher|]|pas {-money}<not_but> {money}|{-duration} c'est trop [long|court]|{duration}<and_not> {-duration}]
  1.5* <sorry> <no_date>[,| et] <no_time>
unrejected.turn: |
  3* [pourquoi pas|pourquoi pas|je ne dis pas non à|rien contre|pas de souci pour|pas de problème pour|aucun problème pour|je n'ai rien de prévu|rien de mieux que] [<d>|<d>|<t>]
  3* [vous n'auriez pas|vous auriez pas|il ne vous reste pas|n'auriez-vous pas|y aurait pas] [une table|de la place|quelque chose] [<on_day>|à <t>|<when.phrase>|pour <p>|pour <p> <d>][ ?|]
  3* [<d>|<t>][,|] [pas de problème|c'est pas mal|ça ne me dérange pas|pourquoi pas|ce n'est pas trop tard|sans faute|aucun souci|si ça ne vous dérange pas|si ce n'est pas complet]
  3* [je ne peux que|on ne peut venir que|je ne suis libre que|seulement|uniquement|rien d'autre que] [<d>|<d>|le {date:<weekday>}|vers <t>]
  2* [on ne sera que|nous ne sommes que|on n'est que|on sera que|nous ne serons que] <p>
  4* non[,|,|.|] [<yes_date>|<yes_time>|<we_are> <p>]
  5* <table> <booking_details>[,|, mais|.] [pas en terrasse|pas près des toilettes|sans gluten|pas besoin de chaise haute|on ne boit pas d'alcool|je n'ai pas de préférence pour la table|pas trop près de la porte|ce n'est pas urgent]
  6* [<can_you> [annuler|annuler|supprimer|confirmer]|annulez|j'annule|je ne retrouve pas|n'annulez pas|je n'ai pas reçu de confirmation pour|je confirme|on garde] <my_booking> [<of.d>|<of.d> à <t>|de <t>|<booking_details>] [|||<name.phrase>]
booking_details: |
  [<on_day>|<when.phrase>|pour <p>|pour <p> <d>|pour <p> <when.phrase>|<when.phrase> pour <p>|pour <p> à <t>]

reason: |
  9* []
  3* [finalement|finalement,|en fait|changement de programme,|petit changement :|désolé,|bonjour,|j'ai un empêchement,|on a un imprévu,|tout compte fait|mon train est retardé,]
move: |
  [décaler|décaler|déplacer|changer|reporter|repousser|avancer|modifier|passer|basculer|reculer|remettre]
do_move: |
  3* <can_you> <move>
  [décalez|déplacez|changez|reportez|passez|avancez|repoussez|on décale|je déplace|décale]
instead: |
  [au lieu de|au lieu de|au lieu de|plutôt que|à la place de]
instead.wd: |
  [[au lieu|au lieu|à la place] <of.wd>|[au lieu|à la place] <of.wd>|plutôt que <wd>]
had_booked: |
  [j'avais réservé|j'ai réservé|on avait réservé|nous avions une table|j'ai une réservation|c'était prévu|on devait venir|j'avais dit|c'était|on a une résa]
but_now: |
  [,| mais|, mais|.| et] [finalement|finalement ce sera|je préfère|on voudrait plutôt|ce sera plutôt|je voudrais venir|on viendra plutôt|est-ce qu'on peut venir|mettez plutôt|maintenant c'est|il faudrait mettre]
changed_time: |
  6* <do_move> [<my_booking>|<my_booking>|ça|l'heure|le rendez-vous|] de <wt> [à|à|à|pour|vers] <t>
  4* [|<offer>|on peut venir|on arrivera|c'est possible] [|à] <t> <instead> <wt>
  1.5* <instead> <wt>[,|] [<offer>|on viendra à] <t>
  4* <had_booked> [à|pour] <wt>[<but_now> [|à]|, <can_you> <move> à] <t>
  [remplacez <wt> par <t>|ce n'est plus <wt> mais <t>|<my_booking> de <wt>, <can_you> la <move> à <t>]
changed_date: |
  6* <do_move> [<my_booking>|<my_booking>|le dîner|mon rendez-vous|] <of.wd> <to.d>
  4* [|<offer>|on peut venir|on viendra|c'est possible] <d> <instead.wd>
  1.5* <instead.wd>[,|] [<offer>|on viendra] <d>
  4* <had_booked> [|pour] <wd>[<but_now> <d>|, <can_you> <move> <to.d>]
  [remplacez <wd> par <d>|ce n'est plus <wd> mais <d>|<my_booking> <of.wd>, <can_you> la <move> <to.d>]
changed_party: |
  5* <we_are> [|finalement] <p> [au lieu de|au lieu de|au lieu des|plutôt que|à la place de|et non plus] <wn>
  4* [on passe|nous passons|<can_you> [passer|modifier|changer] [<my_booking>|]|<my_booking> passe] de <wn> à <p>
  4* [<had_booked> pour|on devait être|nous étions|on était] <wn>[,| mais|, mais|.] [|finalement|en fait|maintenant] [<we_are>|<we_are>|on ne sera que|on ne sera plus que] <p>
  1.5* [au lieu de <wn>[,|] <we_are> <p>|on n'est plus <wn> mais <p>|pour <p> <instead> <wn>]
changed.turn: |
  15* <reason> <changed_time><please>
  15* <reason> <changed_date><please>
  12* <reason> <changed_party>
  2* <reason> <do_move> <my_booking> <of.wd> [|à] <wt> <to.d> [|à] <t>
  2* <reason> [<d> à <t> <instead.wd> à <wt>|<changed_date>[,| et] <changed_party>|<changed_time>[,| et] <we_are> <p>]
  3* <reason> [<d>|pour <d>|pour <my_booking> <of.d>][,|] [<changed_time>|<changed_party>]
  <reason> <changed_date>, [même heure|toujours à <t>|toujours pour <p>]
  8* <reason> [<do_move> [<my_booking>|ça|] [<to.d>|à <t>|<to.d> à <t>]|<we_are> finalement <p>|<can_you> passer à {party_size:<counted_people>}|<offer> [<d>|<t>] à la place]
  2* <reason> [mettez|<can_you> mettre] <my_booking> au nom de <family_alone> <instead> {~person_name:{family_name}}
  3* <reason> [à <l> <instead> {~place}|{money} <instead> {~money}|{duration} <instead> {~duration}|[mets|décale] [le réveil|l'alarme|mon rappel] à <t> <instead> <wt>]
  2* <?time> [{time:<at_time>} <instead> {~time:<at_time>}|{~time:<at_time>}<repair> {time:<at_time>}]
  2* <?party_size> [<p> <instead> <wn>|<wn><repair> <p>]
  7* [|<beside_time>] [à|à|pour|vers|] <wt><repair> [|à] <t>
  7* [|<beside_date>] <wd><repair> <d> [|||à <t>]
  6* [<table> pour|<we_are>|pour] <wn><repair> <p> [|||<d>|<when.phrase>]
  1.5* au nom de {~person_name:{family_name}}<repair> <family_alone>

dont_mind: |
  [peu importe|peu importe|ça m'est égal|n'importe|comme vous voulez|pas de préférence|aucune préférence|je m'en fiche|ça n'a pas d'importance|tout me va|à vous de voir|je suis flexible|ça nous est égal|comme ça vous arrange|indifférent|je n'ai pas de préférence]
meh: |
  [|||||oh|bah|franchement|honnêtement|bof,|ben]
indifferent.turn: |
  4* <?date> <meh> {*date:[<dont_mind>|<dont_mind>|<any_day>]}
  4* <?time> <meh> {*time:[<dont_mind>|<dont_mind>|<any_time>|n'importe quand|quand vous voulez]}
  <?place> <meh> {*place:[<dont_mind>|n'importe où]}
  4* [||<beside_date>,] {*date:<any_day>} [||<good>]
  5* [|<beside_time>,|<d>] [|à] {*time:<any_time>} [|||<good>]
  2* [<beside_time>,|] [l'heure|l'horaire|pour l'heure] {*time:[m'est égale|n'a pas d'importance|importe peu|<dont_mind>]}
  2* [<beside_date>,|] [le jour|la date|pour la date] {*date:[m'est égal|n'a pas d'importance|importe peu|<dont_mind>]}

time_bound: |
  6* [après|après|avant|avant|à partir de|à partir de|dès|jusqu'à|passé|juste après|un peu avant] <t>
  6* [|||mais] [pas avant|pas avant|pas après|pas plus tard que|pas plus tôt que|rien avant|jamais après|surtout pas avant] <t>
  4* [[au plus tard|au plus tôt] [à|] <t>|[à|] <t> [au plus tard|au plus tôt|maximum|max|dernier délai|ou plus tard|ou après|ou avant|minimum]]
  6* [||soit|à|vers] {time:<clock> ou <clock>}
  6* {time:<time_stretch>}
time_limit: |
  4* [je ne peux pas|on ne pourra pas|on peut pas|impossible de|nous ne pouvons pas] [venir|être là|partir|] [avant|avant|après] <t>
  2* [on doit|il faut|je dois] [être partis|avoir fini|arriver|être à table] avant <t>
  2* [je suis|on est] [libre|dispo|disponible] [à partir de|après|jusqu'à|avant] <t>
  [le plus tôt|le plus tard] [possible pour moi|que je puisse|pour nous] c'est <t>
date_bound: |
  5* [après|avant|pas avant|pas après|au plus tard|au plus tôt|d'ici|dès|pas plus tard que] <d>
  3* [à partir <of.d>|jusqu'à {date:<weekday>}|jusqu'au {date:<month_day>}|<d> [au plus tard|au plus tôt|ou après]]
  2* {date:entre [le <1-14> et le <15-28> [|<month>]|<weekday> et <weekday>]}
  7* [||pour|soit] [{date:[<weekday> ou <weekday>|<weekday> ou <weekday>|<near_day> ou <near_day>|aujourd'hui ou demain|demain ou après-demain]} [|||soir]|le {date:<1-14> ou [le|] <15-28> [|<month>]}]
party_bound: |
  5* [au moins|au moins|plus de|pas plus de|au maximum|maximum|au plus|moins de|jusqu'à|minimum|au minimum] <p>
  2* <p> [au moins|maximum|max|minimum|au plus|ou plus|tout au plus|environ|à peu près]
  6* {party_size:<party_range>[|| personnes]}
  2* {party_size:entre [<2-6> et <7-12>|<w4-8> et <w9-15>][|| personnes]}
extra: |
  [une personne|une personne|un couvert|<few> personnes|<few> personnes|<few> couverts|<few>|un invité|un enfant]
step: |
  [une heure|une demi-heure|un quart d'heure|<1-4>0 minutes|15 minutes|vingt minutes|deux heures|1h|30 min]
day_step: |
  [un jour|une semaine|une semaine|deux jours|<few> jours|quinze jours|deux semaines]
qualified.turn: |
  2* {party_size:[un collègue|une amie|un invité|une copine|un convive|un enfant|une personne]} [se désiste|s'est décommandé|a annulé|ne pourra pas venir|ne viendra pas|nous rejoint|s'ajoute]
  2* [on peut|peut-on|vous pouvez|c'est possible de|faut|] [décaler|repousser|reporter|avancer|reculer] [|ça|le repas] [d'{date:[une semaine|un jour|un mois]}|de {date:[deux|trois|quinze|2|8] [jours|semaines]}|d'{time:[une heure|une demi-heure]}][| ?]
  6* <time_bound><please>
  4* <?time> <time_bound><please>
  9* <beside_time>[,||] <time_bound>
  2* <table> <time_bound> [<d>|pour <p>]
  5* [|||<beside_time>,] <time_limit>
  6* [||<table>|<beside_date>,] <date_bound> [|||à <t>|pour <p>]
  2* <?date> <date_bound>
  2* [je ne suis pas libre|on ne peut pas venir|je ne peux pas] [avant|avant|après] <d>
  7* [<we_are>|<we_are>|<table> pour] <party_bound> [|||<d>|à <t>|<when.phrase>]
  3* <?party_size> <party_bound>
  [on ne sera pas|nous ne serons pas] [plus de|moins de] <p>
  2* [[moins de|pas plus de|au moins|maximum|jusqu'à] [{money}|{duration}]|{money} [max|maximum|au plus]]
  4* [|<we_are>|il y aura|on a|comptez|finalement] {party_size:<extra> [de plus|de plus|en plus|de moins|en moins|supplémentaires]} [|||que prévu]
  3* [<can_you> [ajouter|rajouter|enlever|retirer]|ajoutez|rajoutez|enlevez] {party_size:<extra>} [||à <my_booking>]
  [{party_size:une personne} [s'est désistée|ne vient plus|a annulé|se rajoute]|{party_size:<few> [amis|personnes]} [se joignent à nous|ne viennent plus|s'ajoutent]]
  3* [|<offer>|on peut venir] [{time:<step> plus [tard|tôt]}|{date:<day_step> plus [tard|tôt]}]<please>
  3* <can_you> [décaler|repousser|avancer|retarder|reculer|reporter] [<my_booking>|] [d'{time:[une heure|une demi-heure|un quart d'heure]}|de {time:[<1-4>0 minutes|deux heures]}|d'{date:[un jour|une semaine]}|de {date:<few> jours}]
  [on aura|j'aurai|nous aurons] {time:<step> [de retard|de retard|d'avance]}
  <?date> [le {date:[lendemain|surlendemain|jour d'après|jour suivant]}|la {date:[veille|semaine d'après|semaine suivante]}]

# Stance towards a value of any slot. `value` is the slot, and <slot_name> is its noun.
no_value: |
  6* [<not>|<not>|sans|pas de|tout sauf|je n'aime pas|je déteste|je ne veux plus de|enlevez|on ne veut pas de] {-value}
  4* {-value}[,|] [<bad>|<bad>|non merci|ça ne me dit rien|j'aime pas|je n'en veux pas|jamais]
  ni {-value} ni {-value}
yes_value: |
  [<offer> {value}|<offer> {value}|{value} <good>|{value}|{value} plutôt]
frame.rejected: |
  10* <sorry> <no_value>[||||<then> <what_else>]
  6* <sorry> <no_value><then> <yes_value>
  4* <i_said> {value}<and_not> {-value}
  3* [pas|ce n'est pas|je n'ai pas dit] {-value}<not_but> {value}
frame.replaced: |
  4* [<can_you> [passer|changer]|passez|on passe|<slot_name> : passer] de {~value} à {value}<please>
  6* [|<offer>] {value} <instead> {~value}<please>
  2* <instead> {~value}[,|] <offer> {value}
  4* [<can_you> [remplacer|changer|échanger]|remplacez|changez] {~value} [par|par|pour|en|contre] {value}
  4* [j'avais dit|j'avais choisi|j'avais demandé|c'était|au départ c'était|j'ai commandé] {~value}[,| mais|, mais] [finalement|maintenant c'est|je préfère|mettez plutôt] {value}
  3* {~value}<repair> {value}
frame.any: |
  4* <meh> {*value:n'importe [quel|quelle] <slot_name>} [||<good>|fera l'affaire]
  5* <?value> <meh> {*value:[<dont_mind>|<dont_mind>|n'importe lequel|n'importe laquelle|ce que vous avez|l'un ou l'autre]}
  3* [{*value:peu importe} [le|la] <slot_name>|[pour le|pour la|niveau|côté] <slot_name>[,|] {*value:<dont_mind>}]
frame.stated: |
  4* [pourquoi pas|je ne dis pas non à|rien contre|rien de mieux que|rien d'autre que|je ne veux que|vous n'auriez pas|il ne reste pas] {value}
  4* {value}[,|] [<good>|c'est pas mal|pas de problème|sans hésiter|et rien d'autre|si ça ne dérange pas|pourquoi pas]
  4* [non|non non|non merci|pas ça|pas tout à fait][,|,|.] <yes_value>
  [je ne sais pas|pas sûr|j'hésite], [peut-être|disons|sans doute] {value}
