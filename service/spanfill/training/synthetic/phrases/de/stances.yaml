# Values that are ruled out, replaced, left open or bounded.

no_good: |
  [geht nicht|geht leider nicht|geht gar nicht|passt nicht|passt uns nicht|passt mir leider nicht|ist schlecht|ist ganz schlecht|klappt nicht|fällt aus|fällt flach|ist ungünstig|kommt nicht in Frage|wird nichts|ist unmöglich|scheidet aus|wird schwierig|ist blöd|lieber nicht|bitte nicht|auf keinen Fall|eher nicht|nicht]
  [haut nicht hin|geht sich nicht aus|ist nicht drin|können wir vergessen|kannste streichen|ist raus|ist nix|passt überhaupt nicht|geht bei mir nicht|ist nicht machbar|funktioniert nicht|ist keine Option|wäre schlecht|ist doof|ist eher ungünstig|klappt doch nicht|geht nimmer|passt ned|ist ausgeschlossen|geht auf keinen Fall|ist leider nicht möglich|passt mir so gar nicht|kommt nicht infrage|ist nicht so gut]
  [haut|kommt|geht sich|passt|klappt|funktioniert|geht] [bei mir|bei uns|leider|zeitlich|diesmal|so] [nicht hin|nicht|gar nicht|nicht aus|nicht so recht]
  0.5* [kann ich vergessen|bringt mir nichts|nützt uns nichts|hilft mir nicht|ist bei uns dicht|ist schon verplant|ist belegt bei mir|geht schief|scheidet leider aus|ist Mist]
good: |
  [geht|passt|wäre gut|wäre besser|wäre super|ginge|ist okay|klappt|wäre uns lieber|schon]
  [würde gehen|würde passen|wäre prima|hingegen schon|ginge aber|wäre möglich|ist besser|passt eher|wäre mir recht|geht klar|dagegen gern|ist in Ordnung]
instead_ask: |
  [lieber|besser|dann lieber|eher|geht auch|wie wäre es mit|vielleicht|aber|dafür|ginge|nehmen wir|sondern]
  [wie wär's mit|was ist mit|ginge auch|dann doch|machen wir|sagen wir lieber|stattdessen|höchstens|wenn, dann|geht's vielleicht|haben Sie was|probieren wir|also|deshalb|nur]
never: |
  [nicht|nicht|bitte nicht|bloß nicht|auf keinen Fall|nur nicht|lieber nicht|alles außer|nein, nicht|keinesfalls]
  0.7* [auf gar keinen Fall|ja nicht|aber nicht|möglichst nicht|besser nicht|eher nicht|doch nicht|ungern|nee, nicht|bitte nur nicht|alles, nur nicht|Hauptsache nicht]
feast: |
  [Silvester|Silvester|Heiligabend|Weihnachten|Ostern|Pfingsten|Neujahr|Karfreitag|Ostermontag|Himmelfahrt|Fronleichnam|Muttertag|Valentinstag|Nikolaus|Allerheiligen|Rosenmontag]
frame.rejected: |
  5* <never> {-value}
  5* {-value} <no_good>
  5* nicht {-value}[,|] [sondern|sondern|lieber|] {value}
  4* {value}[,| und|, aber] nicht {-value}
  4* {-value} <no_good>[,|.] <instead_ask> {value}
  2* {value} <good>, {-value} [nicht|<no_good>]
  2* [weder {-value} noch {-value}|nicht {-value} und auch nicht {-value}|{-value} und {-value} gehen nicht]
  3* [ich will|ich möchte|ich mag|wir wollen] [nicht {-value}|{-value} nicht|kein {-value}|keine {-value}]
  2* ich [habe|hab] [nicht {-value} gesagt|{value} gesagt, nicht {-value}|nie {-value} gesagt]
  [ohne {-value}|{-value} ist falsch|{-value} stimmt nicht, es ist {value}|vergessen Sie {-value}|{-value} gefällt mir nicht]
  2* [bitte|auf keinen Fall|bloß] [kein|keine|keinen] {-value}[|, lieber {value}]
  2* [alles außer|alles bis auf|egal, nur nicht|abgesehen von|mit Ausnahme von] {-value}
  2* {-value} [will ich nicht|brauche ich nicht|mag ich nicht|hatte ich nicht bestellt|möchten wir nicht|kann ich nicht leiden][|, <instead_ask> {value}]
  [wer hat was von {-value} gesagt|{-value}? Nein, {value}|wieso {-value}? Ich sagte {value}|streichen Sie {-value}|{-value} können Sie weglassen]
frame.replaced: |
  4* {value} [statt|anstatt|anstelle von] {~value}
  3* [statt|anstatt] {~value} [lieber|bitte|jetzt|doch|] {value}
  3* [bitte|können Sie das|ich möchte|kann ich] von {~value} [auf|zu] {value} [ändern|wechseln|umstellen|umbuchen]
  4* {~value}<repair> {value}
  2* [es war|ich hatte|bisher|eingetragen ist] {~value}, [jetzt|jetzt aber|nun|ich möchte aber] {value}
  [machen Sie aus {~value} bitte {value}|ersetzen Sie {~value} durch {value}|tauschen Sie {~value} gegen {value}]
  2* [doch nicht|nicht mehr] {~value}, sondern [jetzt|] {value}
  2* [ursprünglich|eigentlich|zuerst|vorher] [war es|wollte ich|hatten wir] {~value}, [aber jetzt|inzwischen|nun doch|jetzt lieber] {value}
  [aus {~value} wird {value}|{~value} wird zu {value}|Änderung: {value} statt {~value}|{~value} -> {value}|ich wechsle von {~value} zu {value}|{value} an Stelle von {~value}]
frame.stated: |
  [warum nicht|wieso nicht|geht nicht auch|nein,|nee,|doch,|nein, lieber|kein Problem,|dann eben|nichts gegen|na gut, dann|ändern Sie es auf|doch lieber] {value}
  {value} [ist nicht schlecht|wäre kein Problem|, oder nicht|, wenn es keine Umstände macht|, sonst nichts|geht doch, oder|<good>]
  [ich hätte nichts gegen|was spricht gegen|wie wäre es denn mit|nein nein,|ach, dann halt|ich bleibe bei|nicht schlecht, also|keine Frage,|unbedingt|auf jeden Fall] {value}
dont_mind: |
  [egal|ist egal|ist mir egal|ist uns egal|ganz egal|völlig egal|spielt keine Rolle|ist mir gleich|ist wurscht|wir sind flexibel|bin flexibel|was Sie haben|wie Sie wollen|keine Präferenz|mir ist alles recht|suchen Sie aus]
  [ist mir wurst|ist Jacke wie Hose|völlig schnuppe|ist nicht wichtig|kommt nicht drauf an|da bin ich offen|da richten wir uns nach Ihnen|wie es Ihnen passt|was eben frei ist|ist mir einerlei|geht alles|passt alles|ganz wie Sie möchten|entscheiden Sie|total egal|eigentlich egal|is egal|da sind wir ganz flexibel|beliebig|macht keinen Unterschied]
frame.any: |
  4* <?value>[||ach,|das|eigentlich] {*value:<dont_mind>}
  2* [die|der|] {*value:<slot_name> [ist egal|spielt keine Rolle|ist mir egal]}
  2* {*value:[egal welche|jede|jeder|irgendeine] <slot_name>}[|| außer {-value}|, nur nicht {-value}]
  <?value>{*value:egal}, [Hauptsache nicht|nur nicht|solange es nicht] {-value}
busy: |
  [kann ich nicht|können wir nicht|kann ich leider nicht|habe ich keine Zeit|muss ich arbeiten|bin ich verhindert|sind wir im Urlaub|bin ich nicht da|habe ich schon was vor|schaffe ich es nicht|schaffen wir nicht|bin ich unterwegs|geht es nicht|passt es nicht|habe ich einen Termin|sind wir schon verplant]
  [hab ich Spätschicht|bin ich beim Arzt|haben wir Besuch|ist mein Mann auf Dienstreise|hat meine Frau Dienst|sind wir auf einer Hochzeit|bin ich noch im Büro|kann keiner|kann meine Schwester nicht|haben wir keinen Babysitter|sind wir verreist|geht bei uns gar nichts|hab ich Training|klappt es leider nicht|sind wir weg|kriege ich nicht hin|will ich nicht|passt's mir nicht|sitze ich noch im Zug|können die anderen nicht]
  0.7* [sitze ich|bin ich|stecke ich|stehe ich|sind wir] [noch|leider|] [in der Arbeit|im Meeting|in der Uni|im Stau|beim Sport|auf der Autobahn|in der Praxis|im Flieger|im Laden]
too: |
  [ist|wäre|ist uns|ist mir|ist leider|ist doch|wird] [|viel|etwas|ein bisschen|echt] zu [früh|spät|spät|knapp]
  0.6* [ist mir ehrlich gesagt|finde ich|ist für uns|ist dann doch|wär|ist für die Kleinen|is|scheint mir] [|bisschen|deutlich|a bissl|eindeutig|einen Tick] zu [früh|spät|eng|stressig]
  0.2* [schaffen wir nicht|schaff ich nie|wird eng|packen wir nicht|ist arg spät|ist reichlich früh]
no_day: |
  3* [am|] {-date:<calendar_day>}
  2* {-date:<day_from_now>}
rejected.turn: |
  6* [<?date>|<?date>|]<no_day> [<busy>|<no_good>]
  6* [<?date>|]<no_day> [<busy>|<no_good>][,|.|] [<instead_ask> <on_day>|{date} <good>|aber {date} <good>]
  3* [<?date>|][ich kann|wir können|es geht] [<no_day> nicht|nicht <no_day>|<no_day> leider nicht][||, <instead_ask> <on_day>]
  4* [<?date>|]<never> <no_day>[||, sondern <on_day>|, <on_day>]
  2* [<?date>|]<on_day>[,| und] nicht <no_day>
  2* [{*date:jeden Tag}|{*date:jeder Tag}|{*date:egal wann}|{*date:an jedem Tag}] [außer|, nur nicht|bis auf] {-date:<weekday>} [|||und {-date:<weekday>}]
  [weder {-date:<weekday>} noch {-date:<weekday>}|{-date:<weekday>} und {-date:<weekday>} [gehen nicht|<busy>]]
  <?date>[der|] {-date:<calendar_day>} ist [zu spät|zu kurzfristig|zu früh|zu lange hin]
  7* [<?time>|<?time>|]{-time:<clock>} [<too>|<too>|<no_good>] [|||für die Kinder|für uns]
  2* <?time>{-time:<hour>} [<too>|<no_good>]
  6* <?time>{-time:<at_time>} [<too>|<no_good>][,|.|] [<instead_ask> {time:<at_time>}|{time:<at_time>} <good>|geht es um {time:<at_time>}]
  3* [<?time>|]um {-time:<at_time>} <busy>[||, <instead_ask> um {time:<at_time>}|, erst um {time:<at_time>}]
  4* [<?time>|]<never> um {-time:<at_time>}[||, sondern um {time:<at_time>}]
  2* <?time>[|um|ich sagte] {time:<at_time>}[,|] nicht [|um] {-time:<at_time>}
  3* <table> <party.phrase> <on_day>, [aber|nur|bitte] nicht um {-time:<at_time>}
  2* <table> <party.phrase>[| <at_clock>], [aber|nur|bloß] nicht <no_day>
  <on_day> <good>, aber {-time:<clock>} <too>
  4* <?party_size>[nein,|] [wir sind|es sind|] nicht {-party_size:[<several>|<together>|<counted_people>]}[, sondern|, sondern|,] {party_size:[<several>|<together>]}
  3* <?party_size>[ich sagte|wir sind|nein,|] {party_size:[<several>|<counted_people>]}[,| und] nicht {-party_size:<several>}
  <?party_size>{-party_size:<counted_people>} [stimmt nicht|ist falsch|sind zu viele]
  3* <?family_name>[|nein,|ich heiße] <family_alone>, nicht {-person_name:{-family_name}}
  2* <?family_name>nicht {-person_name:{-family_name}}, [sondern|] <family_alone>
  2* <?given_name>[<given_alone>, nicht {-person_name:{-given_name}}|ich heiße nicht {-person_name:{-given_name}}, sondern <given_alone>]
  2* [{*place:überall} außer|nicht nach|bloß nicht in|nicht] {-place}
  <?money>{-money} [ist zu teuer|ist zu viel][|, höchstens {money}]
  4* [<?date>|][leider|also|ach,|hm,|oh,|nein,|sorry,] <no_day> [<busy>|<no_good>] [||leider]
  3* [<?date>|]<no_day> [<busy>|<no_good>], [geht|ginge|klappt|passt] [es|] [denn|vielleicht|auch|] <on_day>
  2* [<?date>|]<no_day>? [Nein|Nee|Oh nein|Leider nein], da <busy>
  2* <?date>[der|] {-date:<calendar_day>} <no_good>, [der|] {date:<calendar_day>} <good>
  2* [<?date>|][wir können|ich kann|es geht|mir passt es] {*date:[immer|jeden Tag|an allen Tagen]}[,|] [außer|nur nicht|bloß nicht|ausgenommen] [am|] {-date:[<weekday>|morgen|heute]}
  2* [<?date>|][alles|alle Tage|jeder Tag] [außer|bis auf] {-date:[<weekday>|morgen|heute]} [||geht|passt]
  2* [<?date>|][ich habe|hab|ich hatte] [{date} gesagt, nicht {-date}|nicht {-date} gesagt, sondern {date}|{date} gemeint und nicht {-date}]
  2* [da|weil] [ich|wir|mein Mann] <no_day> [nicht kann|arbeiten muss|weg bin|keine Zeit habe], [lieber|bitte|nehmen wir] <on_day>
  2* [<?date>|][ich arbeite|wir sind verreist|ich habe Dienst|ich bin nicht in der Stadt] <no_day>, [also|daher|deswegen] <on_day>
  [<?date>|]weder <no_day> noch <no_day>[|, sondern <on_day>]
  2* <want_to> [<party.phrase>|] reservieren, [aber|allerdings|jedoch|nur] nicht [<no_day>|um {-time:<at_time>}]
  2* <no_day> <no_good>, <instead_ask> <on_day> <at_clock> [|<party.phrase>]
  3* [<?time>|][nein,|nee,|oh,|puh,|also|hm] {-time:<at_time>} <too>[||, haben Sie was früher|, geht es nicht später|, gibt es was anderes]
  3* [<?time>|]{-time:<clock>} <too>[,|.] [können wir|könnten wir|dürfen wir] [schon|erst|auch|] um {time:<at_time>} [kommen|]
  2* <?time>{-time:<at_time>}? [Zu spät|Zu früh|Das schaffen wir nicht|Nein|Viel zu spät][|, lieber {time:<at_time>}]
  2* <?time>[zu spät|zu früh|das ist zu spät|das ist mir zu früh], [lieber|besser|eher] [um|] {time:<at_time>}
  2* [<?time>|][wir schaffen es|ich kann|wir können|es klappt] [nicht um {-time:<at_time>}|um {-time:<at_time>} nicht][||, aber um {time:<at_time>}]
  2* <?time>nicht {-time:<at_time>}[,|] [sondern|lieber] {time:<at_time>}
  2* <?time>{*time:[jede Uhrzeit|egal wann|jederzeit|immer]}[,|] [außer|nur nicht|bloß nicht] [um|] {-time:<at_time>}
  [<?time>|]weder [um|] {-time:<at_time>} noch [um|] {-time:<at_time>}
  <?time>{time:<at_time>} <good>, {-time:<at_time>} [nicht|<too>|eher nicht]
  3* [der Tisch ist|das ist|die Reservierung ist|bitte|] nicht für {-party_size:[<several>|<counted_people>]}, sondern für {party_size:[<several>|<counted_people>]}
  2* [<?party_size>|][Tisch|] für {party_size:[<several>|<counted_people>]}, nicht für {-party_size:<several>}
  2* [<?party_size>|]wir [sind|kommen] {party_size:[<together>|<several>]}[,| und] nicht {-party_size:[<together>|<several>]}
  [<?party_size>|]wir sind [keine|doch keine|gar nicht] {-party_size:<counted_people>}[|, nur {party_size:<several>}]
  [Sie haben {-party_size:<counted_people>} notiert, wir sind aber {party_size:<several>}|da steht {-time:<clock>}, richtig ist {time:<clock>}|in der Bestätigung steht {-date}, das stimmt nicht]
  2* [der Name ist|ich heiße|auf den Namen] [<family_alone>[,| und] nicht {-person_name:{-family_name}}|nicht {-person_name:{-family_name}}, sondern <family_alone>]
  3* <?time>[um|] {-time:<at_time>}[?|,|...] [Da|da|Puh, da|Nee, da] <busy>
  2* <?date><no_day>[?|,] [Da|da|Hm, da|Oh, da] <busy>
  3* <no_day> [<no_good>|<busy>], [haben Sie|hätten Sie|habt ihr|gibt es|ist] [denn|vielleicht|] <on_day> [was|etwas|noch was frei|einen Tisch]
  [mit|für] {-date:<weekday>} [ist mir nicht geholfen|kann ich mich nicht anfreunden|sehe ich schwarz][|, <instead_ask> <on_day>]
unrejected.turn: |
  4* [<?date>|][warum nicht|wieso nicht|geht nicht|nein,|nee,|nein, lieber|ginge nicht auch|kein Problem, dann] <on_day>
  4* [<?time>|][haben Sie nicht|geht es nicht|warum nicht|nein,|ist nicht noch was] um {time:<at_time>} [||frei]
  3* <?time>{time:<at_time>} [ist nicht zu spät|ist nicht zu früh|ist kein Problem|wäre nicht schlecht|, wenn das nicht zu spät ist|stört uns nicht]
  3* [<?date>|]{date} [ist kein Problem|wäre nicht schlecht|habe ich nichts vor|muss ich nicht arbeiten|, oder nicht|spricht nichts dagegen]
  3* <table> <some_details>, [aber nicht am Fenster|nicht draußen|kein Kinderstuhl nötig|wir essen kein Fleisch|wenn es nicht zu voll ist|nichts Besonderes]
  2* [ich finde <booking> für {date} nicht|ich kann {date} kaum erwarten|ich habe keine Bestätigung für {date} bekommen]
  <?party_size>[nein,|nee, nur|nein, wir sind] {party_size}
  3* [<?date>|][ist|wäre|geht] {date} nicht [noch was frei|möglich|auch|besser]
  2* [<?time>|][könnten wir nicht|ginge es nicht|wieso eigentlich nicht|hätten Sie nicht was] <at_clock>
  2* [wir haben noch nicht reserviert|ich war noch nie bei Ihnen|ich weiß nicht, ob das geht|ich will nicht stören|online ging es nicht], [aber|] [geht|haben Sie was] <some_details>
  2* [<?party_size>|][wir sind|nur] {party_size:[<several>|<together>]}, [keine Kinder|nicht mehr|ohne Hund|kein großer Tisch]
  2* [nichts lieber als|ich habe nichts gegen|nichts spricht gegen|kein Thema,|macht nichts, dann] [{date}|{time:<clock>}]
  2* [nicht vergessen|vergiss nicht|damit ich es nicht vergesse][:|,] <when.phrase>
  [<?time>|]{time:<clock>} [ist gar nicht so schlecht|macht uns nichts aus|ist überhaupt kein Thema|passt doch, nicht wahr]
  6* [<?date>|||]<on_day> [sind wir|bin ich|haben wir|habe ich|hätten wir|kommen wir] [in der Nähe|in Ihrer Gegend|zu Besuch|vor Ort|in {place}|frei|Zeit|Urlaub|etwas zu feiern|Hochzeitstag|im Lande|Gäste da] [und möchten bei Ihnen essen|und würden gern kommen|und bräuchten einen Tisch|, geht da was|und wollen vorbeischauen|, das würde passen|]
  3* [<?time>|][um|] {time:<clock>} [sind wir da|hätten wir Zeit|kann ich|schaffen wir|können wir gut|bin ich frei|schaffe ich locker|sind wir so weit]
  4* [für|um|auf|] {time:<clock>}[| bitte| bitte], [|für|wir sind] {party_size:[<counted_people>|<together>]}
  2* [für|am|] {date}[| bitte], [|für|wir sind] {party_size:[<counted_people>|<together>]}
move: |
  [verschieben|verschieben|verlegen|ändern|umbuchen|legen]
changed.turn: |
  7* <want_to> <booking> von {~time:<at_time>} auf {time:<clock>} <move>
  2* <want_to> [die Uhrzeit|die Zeit] von {~time:<hour>} auf {time:<hour>} <move>
  7* <want_to> <booking> [von|vom] {~date} auf [|den] {date:[<calendar_day>|<date>]} <move>
  4* <want_to> [<booking>|die Personenzahl] [|<on_day>] von {~party_size:[<several>|<counted_people>]} auf {party_size:<counted_people>} [ändern|erhöhen|reduzieren|erweitern]
  3* [bitte|] [von {~time:<clock>} auf {time:<clock>}|von {~date:<weekday>} auf {date:<weekday>}] [|<move>]
  4* [|lieber|geht auch|wir kommen] [<on_day> [statt|anstatt] [|am] {~date}|{time:<clock>} [statt|anstatt] {~time:<at_time>}|{party_size:[<together>|<counted_people>]} statt {~party_size:[<several>|<together>]}]
  4* [statt|anstatt|anstelle von] [{~date} [lieber|doch|bitte] <on_day>|[|um] {~time:<clock>} [lieber|doch|bitte] [|um] {time:<at_time>}|{~party_size:<several>} [sind wir|kommen] [jetzt|nun|] {party_size:<counted_people>}]
  3* [wir haben|ich hatte|ich habe] [für {~time:<clock>} reserviert, [geht auch|wir kommen aber erst um|können wir schon um] {time:<at_time>}|für {~date} reserviert, [geht stattdessen|wir würden aber lieber] {date}|für {~party_size:<several>} reserviert, [wir sind jetzt aber|es kommen nun] {party_size:[<several>|<together>]}]
  2* wir waren {~party_size:[<several>|<together>]}, [jetzt|jetzt sind wir|nun] {party_size:[<several>|<together>]}
  3* <want_to> [den Tisch|die Reservierung] [um {~time:<clock>} auf {time:<at_time>}|für {~date} auf {date}|am {date:<weekday>} auf {time:<clock>}] <move>
  3* [wir sind|wir werden|es werden] [jetzt|doch|jetzt doch|doch nur] {party_size:[<several>|<together>|<counted_people>]}
  4* [<?time>|]um {~time:<at_time>}<repair> [|um] {time:<at_time>}
  4* [<?date>|][am|] {~date:<calendar_day>}<repair> <on_day> [||<at_clock>]
  3* [Tisch|einen Tisch|] für {~party_size:<several>}<repair> [|für] {party_size:[<several>|<counted_people>]} [||<on_day>]
  2* <?family_name>[bitte den Namen|ändern Sie den Namen] von {~person_name:{~family_name}} [auf|in|zu] <family_alone> [|ändern]
  4* [verschieben Sie|verlegen Sie|ändern Sie|bitte legen Sie|verschieb] [bitte|] <booking> [von {~time:<at_time>} auf {time:<at_time>}|von {~date} auf {date}|vom {~date:<month_day>} auf den {date:<month_day>}]
  3* [lässt sich|könnte man|wäre es möglich,|ist es möglich,] <booking> [von {~time:<clock>} auf {time:<at_time>}|von {~date:<weekday>} auf {date}] [vorziehen|schieben|zu verschieben|vorverlegen|umlegen]
  3* [ursprünglich|eigentlich|bisher|zuerst] [war|hatten wir|stand] [{~date}[| geplant], [jetzt|nun|aber jetzt] [wird es|lieber|doch] {date}|{~time:<clock>}[| ausgemacht], [jetzt|nun] [wird es|lieber|doch] {time:<clock>}]
  3* [doch nicht|nicht mehr] [{~date}, sondern {date}|um {~time:<at_time>}, sondern um {time:<at_time>}|{~party_size:<several>}, sondern {party_size:<counted_people>}]
  2* [aus {~party_size:<several>} [sind {party_size:<counted_people>} geworden|werden {party_size:<counted_people>}]|machen Sie aus {~time:<clock>} [bitte|] {time:<clock>}|aus {~date:<weekday>} wird {date:<weekday>}]
  3* wir [sind|kommen|werden] [jetzt|nun|doch|leider nur] {party_size:[<several>|<together>]} [statt|anstatt] {~party_size:[<several>|<together>]}
  3* [können wir|dürfen wir|wir würden gern] statt [um {~time:<at_time>} [erst|schon|] um {time:<at_time>}|[am|] {~date:<weekday>} [erst|schon|] <on_day>] kommen
  2* [Änderung|Korrektur|kleine Änderung|Planänderung|Update][:|,] [{time:<clock>} statt {~time:<at_time>}|{date} statt {~date}|{party_size:<several>} statt {~party_size:<counted_people>}]
  2* [gebucht|reserviert|angemeldet] [waren|sind|hatte ich] {~party_size:<counted_people>}, [es kommen aber|wir sind aber nur|jetzt sind es] {party_size:<several>}
  3* [ach nein|Moment|nee|halt|sorry|Entschuldigung], [doch|doch lieber|lieber|ich meinte|machen Sie] [<on_day>|<at_clock>|<party.phrase>]
  3* <table> <party.phrase> [am {~date:<weekday>}<repair> [am|] {date:<weekday>} [|<at_clock>]|<on_day> um {~time:<at_time>}<repair> {time:<at_time>}]
  3* [<?party_size>|]wir sind {~party_size:[<several>|<together>]}<repair> {party_size:[<several>|<together>]}
  2* <?party_size>{~party_size:<several>}<repair> {party_size:[<several>|<counted_people>]}
  2* <?time>{~time:<at_time>}<repair> {time:<at_time>}
  2* [<?date>|]{~date:[heute|morgen|übermorgen|<weekday>]}<repair> {date}
  2* [bitte|] [<booking>|] auf [{time:<clock>}|{date}|{party_size:<counted_people>}] [ändern|umbuchen|abändern]
  [bitte|] von {~party_size:<several>} auf {party_size:[<several>|<counted_people>]} [aufstocken|verkleinern|runter|hoch|]
  [stell den Wecker|ändere die Erinnerung|verschiebe den Alarm] von [{~time:<at_time>} auf {time:<clock>}|{~date} auf {date}]
  <?given_name>{~person_name:{~given_name}}<repair> <given_alone>
  5* [wir würden|ich möchte|wir möchten|ich würde|wir wollen|kann ich] [gern|lieber|jetzt|] [statt|anstatt|anstelle von] [[am|] {~date:[<weekday>|morgen|heute|<month_day>]} <on_day>|[um|] {~time:<clock>} um {time:<at_time>}] [kommen|reservieren|essen|buchen]
  2* aus [den|unseren|] {~party_size:[<several>|<counted_people>]} [sind|werden|wurden] [jetzt|nun|leider|inzwischen|] {party_size:[<several>|<counted_people>]} [geworden|]
  2* [machen Sie|mach|machen wir] [bitte|doch|] [{party_size:[<several>|<counted_people>]}|{time:<clock>}|{date:<weekday>}] [draus|daraus]
indifferent.turn: |
  4* <?time>{*time:[<dont_mind>|<dont_mind>|egal wann|jederzeit|wann immer|irgendwann]} [|||es passt]
  4* <?date>{*date:[<dont_mind>|<dont_mind>|egal wann|jeder Tag|irgendwann|egal welcher Tag]} [|||passt]
  3* <table> <party.phrase> <on_day>, {*time:[Uhrzeit egal|die Uhrzeit ist egal|egal wann|egal um wie viel Uhr|zu jeder Zeit]}
  2* {*date:[der Tag ist egal|egal an welchem Tag|Datum egal|jeder Tag]}[,|] [Hauptsache|aber|solange es] <at_clock>
  2* [<?time>|]{*time:[die Uhrzeit|die Zeit|wann genau|um wie viel Uhr] [ist egal|ist uns gleich|spielt keine Rolle|ist mir wurscht|ist nicht so wichtig]}[||, Hauptsache <on_day>]
  2* [<?date>|]{*date:[der Tag|das Datum|welcher Tag|der Wochentag] [ist egal|ist uns gleich|spielt keine Rolle|ist mir wurscht]}
  2* <on_day>[,|] {*time:[egal wann|Zeit egal|ganz gleich wann|zu jeder Uhrzeit|egal zu welcher Zeit]} [|<party.phrase>]
  <?time>[ach,|also|och,|das] {*time:<dont_mind>}
  <?date>[ach,|also|och,|das] {*date:<dont_mind>}
qualified.turn: |
  7* [<?time>|][||erst|irgendwann|am besten|nur] [ab|ab|nach|vor|bis|spätestens|spätestens um|frühestens|frühestens um|nicht vor|nicht nach|nicht später als|bis spätestens] {time:<at_time>}
  5* [<table>|<availability>] [<party.phrase>|] [<on_day>|] [ab|nach|vor|nicht vor|spätestens um|nicht später als] {time:<clock>}
  2* [wir können|ich kann|es geht] [erst ab|nicht vor|nur bis] {time:<at_time>}
  4* [<?time>|][|<on_day>|irgendwann] [zwischen {time:<hour> und <at_time>}|von {time:<hour> bis <clock>}|{time:<17-19>-<20-22> Uhr}]
  3* <?time>[|um|entweder um] {time:<at_time> oder [|um] <at_time>}
  4* [<?date>|][|am|entweder|<table> am] {date:[<weekday> oder <weekday>|heute oder morgen|morgen oder übermorgen|<o1-14> oder <o15-28> <month>]} [||<party.phrase>]
  3* [<?date>|][ab|nach dem|vor dem|bis|ab dem|erst nach dem|spätestens am|nicht vor] {date:<calendar_day>}
  5* [<?party_size>|][wir sind|es kommen|<table> für|] [mindestens|höchstens|mehr als|über|bis zu|maximal|weniger als|nicht mehr als] {party_size:<several> [Personen|Leute|Gäste]} [||<on_day>]
  5* [<?party_size>|][wir sind|wir werden|<table> für|] [{party_size:[4 oder 5|sechs oder sieben|drei oder vier|8 bis 10|fünf bis sechs|10-12|<2-6> oder <7-9>] [Personen|Leute|]}|zwischen {party_size:<4-9> und <10-20> Personen}|{party_size:zu [viert oder fünft|zweit oder dritt]}]
  5* [es kommen|wir sind|wir werden|jetzt|es kommen doch|] [|noch] {party_size:[<few>|<few> Personen|eine Person|einer] [mehr|mehr|weniger]}
  2* [es kommen noch {party_size:<few>[| Personen]} dazu|{party_size:[einer|eine Person|<w2-3>]} [hat abgesagt|fällt aus|kommt nicht]]
  4* [geht es|können wir|wir kommen|bitte|lieber|] {time:[eine Stunde|eine halbe Stunde|<1-4>0 Minuten|eine Viertelstunde|zwei Stunden] [später|früher]} [||kommen]
  3* [geht es|können wir|bitte|lieber|] {date:[einen Tag|eine Woche|<w2-4> Tage|zwei Wochen] [später|früher]}
  <want_to> <booking> um [{time:eine [|halbe] Stunde}|{date:[eine Woche|einen Tag]}] [verschieben|vorverlegen|nach hinten schieben]
  4* [<?time>|][bitte|aber|möglichst|auf keinen Fall|wenn es geht] [nicht vor|nicht nach|nicht früher als|nicht später als] {time:<at_time>}
  3* [<?time>|]{time:<clock>} [oder später|oder früher|spätestens|frühestens|aufwärts]
  3* [wir könnten|ich schaffe es|wir sind|wir kämen] [frühestens|spätestens|erst ab|erst nach|nicht vor] [um|] {time:<at_time>} [da|kommen|]
  3* [haben Sie|gibt es|ist] <on_day> [noch|] was [ab|nach|vor] {time:<at_time>} [frei|] [|<party.phrase>]
  3* <table> <party.phrase> <on_day> zwischen {time:[<hour> und <at_time>|<clock> und <clock>]}
  2* <table> <on_day> um {time:[<hour> oder <clock>|<clock> oder <clock>]}
  2* [<?date>|][zwischen dem {date:<o1-14> und [dem|] <o15-28> <month>}|zwischen {date:<weekday> und <weekday>}|irgendwann {date:[nächste Woche|diese Woche|am Wochenende]}]
  2* [<?date>|][frühestens|spätestens|erst ab|bis spätestens|nicht vor|erst nach|noch vor] {date:[<weekday>|morgen|übermorgen|nächster Woche|Weihnachten|Ostern]}
  2* [<?date>|]{date:<weekday> oder [am|] <weekday>}[,|] [beides geht|wäre gut|passt beides|je nachdem|<at_clock>]
  3* [<?party_size>|][mindestens|wenigstens|höchstens|maximal|max.|mind.|knapp|gut|ungefähr|circa|ca.|um die|so an die|etwa|rund] {party_size:[<several>|<counted_people>]}
  2* [<?party_size>|]{party_size:<counted_people>} [mindestens|höchstens|maximal|oder mehr|oder so|ungefähr]
  2* [<?party_size>|]wir sind [mindestens|höchstens|maximal] {party_size:<together>}
  3* [es kommt|wir bringen|es wird] [noch|doch|] {party_size:[eine Person|einer|ein Gast]} [dazu|mehr|zusätzlich|weniger]
  2* {party_size:[<few>|<few> Leute|<few> Personen|<few> Gäste]} [kommen noch dazu|haben abgesagt|fallen aus|kommen doch nicht|zusätzlich|können nicht]
  2* [wir verspäten uns um|wir kommen etwa|es wird|ich komme] {time:[<1-4>0 Minuten|zehn Minuten|eine halbe Stunde|15 Min]} [später|]
  2* [können Sie|bitte|kann man] [das|alles|<booking>] [um|] [{time:[eine Stunde|30 Minuten|eine Viertelstunde]}|{date:[einen Tag|zwei Tage|eine Woche]}] [vorziehen|nach vorne legen|nach hinten verlegen|später legen|früher machen]
  [lieber|geht auch|dann] {date:[am Tag danach|einen Tag davor|die Woche drauf|am Tag vorher]}
  6* [<?time>|<?time>|][vor|nach|bis] {time:<at_time>} [geht es nicht|geht nichts|können wir nicht|kann ich nicht|klappt es nicht|schaffe ich es nicht|packen wir es leider nicht|ist es schlecht|muss ich arbeiten|ist zu früh|wird das nichts]
  2* [<?date>|][vor|vor dem|bis|bis zum|nach dem] {date:<calendar_day>} [geht es nicht|kann ich nicht|sind wir im Urlaub|klappt es leider nicht|bin ich verreist]
  5* [<?time>|<?time>|][ab|nach|bis|vor] {time:<at_time>} [ist uns alles recht|geht alles|können wir|hätten wir Zeit|bin ich frei|passt es immer|sind wir offen|jederzeit|ist es egal|wäre gut]
  4* [wir wären|wir kämen|wir würden|ich wäre|dürfen wir|könnten wir] [gern|lieber|doch|] {time:[eine Stunde|eine halbe Stunde|<1-4>0 Minuten|eine Viertelstunde|zwei Stunden] [eher|früher|später]} [da|kommen|dort|anfangen|da sein]
  3* [bitte|alles|den Tisch|einfach|] [um|] [{time:[eine Stunde|eine halbe Stunde|<1-4>0 Minuten]}|{date:[einen Tag|eine Woche]}] [nach hinten|nach vorne|vor|nach hinten legen|nach vorn schieben]
  2* [und|doch|] noch {party_size:[eine Person|einer|<few> Personen|<few> Leute]} [|mehr|dazu|bitte]
