# Values that are ruled out, replaced, left open or bounded.

no_good: |
  [geht nicht|geht leider nicht|geht gar nicht|passt nicht|passt uns nicht|passt mir leider nicht|ist schlecht|ist ganz schlecht|klappt nicht|fällt aus|fällt flach|ist ungünstig|kommt nicht in Frage|wird nichts|ist unmöglich|scheidet aus|wird schwierig|ist blöd|lieber nicht|bitte nicht|auf keinen Fall|eher nicht|nicht]
good: |
  [geht|passt|wäre gut|wäre besser|wäre super|ginge|ist okay|klappt|wäre uns lieber|schon]
instead_ask: |
  [lieber|besser|dann lieber|eher|geht auch|wie wäre es mit|vielleicht|aber|dafür|ginge|nehmen wir|sondern]
never: |
  [nicht|nicht|bitte nicht|bloß nicht|auf keinen Fall|nur nicht|lieber nicht|alles außer|nein, nicht|keinesfalls]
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
frame.replaced: |
  4* {value} [statt|anstatt|anstelle von] {~value}
  3* [statt|anstatt] {~value} [lieber|bitte|jetzt|doch|] {value}
  3* [bitte|können Sie das|ich möchte|kann ich] von {~value} [auf|zu] {value} [ändern|wechseln|umstellen|umbuchen]
  4* {~value}<repair> {value}
  2* [es war|ich hatte|bisher|eingetragen ist] {~value}, [jetzt|jetzt aber|nun|ich möchte aber] {value}
  [machen Sie aus {~value} bitte {value}|ersetzen Sie {~value} durch {value}|tauschen Sie {~value} gegen {value}]
frame.stated: |
  [warum nicht|wieso nicht|geht nicht auch|nein,|nee,|doch,|nein, lieber|kein Problem,|dann eben|nichts gegen|na gut, dann|ändern Sie es auf|doch lieber] {value}
  {value} [ist nicht schlecht|wäre kein Problem|, oder nicht|, wenn es keine Umstände macht|, sonst nichts|geht doch, oder|<good>]
dont_mind: |
  [egal|ist egal|ist mir egal|ist uns egal|ganz egal|völlig egal|spielt keine Rolle|ist mir gleich|ist wurscht|wir sind flexibel|bin flexibel|was Sie haben|wie Sie wollen|keine Präferenz|mir ist alles recht|suchen Sie aus]
frame.any: |
  4* <?value>[||ach,|das|eigentlich] {*value:<dont_mind>}
  2* [die|der|] {*value:<slot_name> [ist egal|spielt keine Rolle|ist mir egal]}
  2* {*value:[egal welche|jede|jeder|irgendeine] <slot_name>}[|| außer {-value}|, nur nicht {-value}]
  <?value>{*value:egal}, [Hauptsache nicht|nur nicht|solange es nicht] {-value}
busy: |
  [kann ich nicht|können wir nicht|kann ich leider nicht|habe ich keine Zeit|muss ich arbeiten|bin ich verhindert|sind wir im Urlaub|bin ich nicht da|habe ich schon was vor|schaffe ich es nicht|schaffen wir nicht|bin ich unterwegs|geht es nicht|passt es nicht|habe ich einen Termin|sind wir schon verplant]
too: |
  [ist|wäre|ist uns|ist mir|ist leider|ist doch|wird] [|viel|etwas|ein bisschen|echt] zu [früh|spät|spät|knapp]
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
unrejected.turn: |
  4* [<?date>|][warum nicht|wieso nicht|geht nicht|nein,|nee,|nein, lieber|ginge nicht auch|kein Problem, dann] <on_day>
  4* [<?time>|][haben Sie nicht|geht es nicht|warum nicht|nein,|ist nicht noch was] um {time:<at_time>} [||frei]
  3* <?time>{time:<at_time>} [ist nicht zu spät|ist nicht zu früh|ist kein Problem|wäre nicht schlecht|, wenn das nicht zu spät ist|stört uns nicht]
  3* [<?date>|]{date} [ist kein Problem|wäre nicht schlecht|habe ich nichts vor|muss ich nicht arbeiten|, oder nicht|spricht nichts dagegen]
  3* <table> <some_details>, [aber nicht am Fenster|nicht draußen|kein Kinderstuhl nötig|wir essen kein Fleisch|wenn es nicht zu voll ist|nichts Besonderes]
  2* [ich finde <booking> für {date} nicht|ich kann {date} kaum erwarten|ich habe keine Bestätigung für {date} bekommen]
  <?party_size>[nein,|nee, nur|nein, wir sind] {party_size}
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
indifferent.turn: |
  4* <?time>{*time:[<dont_mind>|<dont_mind>|egal wann|jederzeit|wann immer|irgendwann]} [|||es passt]
  4* <?date>{*date:[<dont_mind>|<dont_mind>|egal wann|jeder Tag|irgendwann|egal welcher Tag]} [|||passt]
  3* <table> <party.phrase> <on_day>, {*time:[Uhrzeit egal|die Uhrzeit ist egal|egal wann|egal um wie viel Uhr|zu jeder Zeit]}
  2* {*date:[der Tag ist egal|egal an welchem Tag|Datum egal|jeder Tag]}[,|] [Hauptsache|aber|solange es] <at_clock>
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
