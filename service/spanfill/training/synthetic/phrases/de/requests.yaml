# What a caller asks for. The verb often comes last, so many requests are written whole.

want: |
  [ich hätte gern|ich hätte gerne|wir hätten gern|ich möchte|ich brauche|wir brauchen|wir bräuchten|ich suche|haben Sie|hätten Sie noch|habt ihr|gibt es noch|bitte|kriegen wir|]
want_to: |
  [ich möchte|ich würde gerne|ich würde gern|wir möchten|wir würden gern|kann ich|könnte ich|können wir|ich wollte|ich will|ich muss|könnten Sie|kann man]
booking: |
  [meine Reservierung|unsere Reservierung|die Reservierung|den Tisch|unseren Tisch|meinen Termin|die Buchung|meine Reservation]
table: |
  5* <want> [einen Tisch|einen Tisch|eine Reservierung|einen Platz|nen Tisch|einen Tisch draußen|einen Tisch am Fenster]
  3* <want_to> [einen Tisch reservieren|reservieren|einen Tisch bestellen|zum Essen kommen]
  2* [Tisch|Reservierung|Tischreservierung|Abendessen|reservieren Sie bitte]
availability: |
  [haben Sie noch etwas frei|ist noch was frei|habt ihr Platz|gibt es freie Tische|geht noch was|hätten Sie noch Platz]
existing: |
  [ich habe eine Reservierung|wir haben reserviert|es geht um <booking>|bitte stornieren Sie <booking>|ich wollte <booking> bestätigen|ich storniere <booking>]
change: |
  <want_to> <booking> [ändern|verschieben|auf {date} verschieben|auf {time:<clock>} verlegen]
hotel: |
  <want> [ein Zimmer|ein Doppelzimmer|ein Hotel|eine Ferienwohnung|{number:<few>} Zimmer]
hire: |
  <want> [einen Mietwagen|ein Fahrrad|einen Transporter|einen Parkplatz]
taxi: |
  <want> [ein Taxi|einen Wagen|eine Fahrt]
trip: |
  <want> [einen Flug|einen Zug|eine Fahrkarte|eine Verbindung|einen Bus]
appointment: |
  [<want> [einen Termin|einen Arzttermin|einen Haarschnitt]|erinnere mich|weck mich|stell einen Wecker|erstelle eine Erinnerung]
meeting: |
  <want> [einen Besprechungsraum|einen Tennisplatz|den Saal]
tickets: |
  [<want> {number} [Karten|Tickets]|wie wird das Wetter|was läuft|welche Konzerte gibt es|regnet es]
delivery: |
  <want> [eine Lieferung|eine Abholung|{number} [Kisten|Flaschen|Pakete]]
transfer: |
  [überweise|ich überweise|bitte senden Sie|ich zahle] {money} [||an <name>|auf mein Sparkonto]
support: |
  [mein Internet geht nicht|ich habe mein Passwort vergessen|meine Bestellung ist nicht angekommen|meine Karte ist gesperrt]

some_details: |
  4* <party.phrase> <when.phrase>
  3* <when.phrase> <party.phrase>
  2* <on_day> <party.phrase> [|<at_clock>]
  <party.phrase> [|<at_clock>]
  <when.phrase>
  <on_day> <party.phrase> <name.phrase>
  0.7* <party.phrase> <when.phrase> <name.phrase>
everyday.turn: |
  8* <want_to> [|gerne|bitte] einen Tisch <some_details> [reservieren|reservieren|buchen|bestellen]
  4* <want_to> <when.phrase> einen Tisch <party.phrase> [reservieren|buchen|bekommen]
  3* <want_to> <some_details> [reservieren|kommen|vorbeikommen|bei Ihnen essen]
  4* [haben Sie|hätten Sie|habt ihr|gibt es|ist|wäre] <when.phrase> noch [einen Tisch|was|etwas|Platz|ein Tisch] [<party.phrase>|<party.phrase>|] frei
  3* [haben Sie|habt ihr|gibt's] <on_day> noch [was frei|Platz|einen Tisch][?|,] <party.sentence>
  4* {date}[,|] {time:<clock>}[,|] {party_size:<counted_people>} [|||<full_name>|Name <family_alone>]
  3* [Tisch|Reservierung|Res.|] {party_size:<counted_people>}[,|] {date}[,|] {time:<clock>}
  2* {time:<clock>}[,|] {date}[,|] {party_size:[<counted_people>|<together>]}
  3* wir [kommen|wären|sind|würden] <on_day> {party_size:<together>} [|<at_clock>] [||kommen]
  2* {party_size:[meine Frau und ich|mein Mann und ich|ich und <few> Freunde|meine Eltern und ich]} [möchten|würden gern|wollen] <when.phrase> [kommen|essen|bei Ihnen essen]
  2* [geht|passt|klappt|ginge] [es|das|] [<when.phrase>|<at_clock>|<on_day>] [||noch|auch]
  2* [ist|wäre] [{time:<clock>}|{date}|{date} {time:<clock>}] [noch frei|möglich|noch zu haben|okay]
  2* <want_to> <booking> [<when.phrase>|<on_day>] [|<name.phrase>] [stornieren|absagen|bestätigen]
  [ich habe|wir haben|wir hatten] <some_details> [reserviert|gebucht|bestellt]
  3* [sehr geehrte Damen und Herren|guten Tag|liebes Team|hallo zusammen], <want_to> <some_details> reservieren. [Viele Grüße|Mit freundlichen Grüßen|LG|Danke,] <full_name>
  2* [äh|ähm|ja hallo|ja also|grüß Gott] <want_to> [äh|ähm|] <on_day> [äh|] reservieren [und zwar|also|] <party.phrase> [|<at_clock>]
  2* [einen Tisch|Tisch] für {party_size:<head_count>} [<on_day>|] um {time:<hour>} [||bitte]
  2* <decoy>[,|.] [wir brauchen einen Tisch|geht es|deshalb bitte] <some_details>
  [Frühstück|Mittagessen|Abendessen|Brunch|zum Mittagessen|zum Frühstück] <some_details>
  3* [erinnere mich|erinner mich|kannst du mich] [<on_day>|<at_clock>|<when.phrase>|{time:<time_from_now>}] [daran, den Müll rauszubringen|an den Zahnarzt|an die Tabletten|ans Einkaufen|an das Meeting|daran, <given_alone> anzurufen]
  2* [stelle einen Wecker|weck mich|lösche den Wecker|setz einen Alarm] [<at_clock>|<when.phrase>|für {date}]
  3* [wie ist das Wetter|wird es regnen|wie warm wird es|brauche ich einen Schirm|schneit es|gibt es Veranstaltungen|was gibt es Neues] [<on_day>|in {place}|<on_day> in {place}|in {place} <on_day>]
  2* [ruf <given_alone> an|rufe <name> an|schreib <given_alone>, dass ich später komme|starte einen Videoanruf mit <given_alone>|sende eine Nachricht an <name>]
  [ich habe|auf dem Konto sind|da liegen noch] <money>[,|] [also überweise|schick|bitte sende] {money:[<amount>|<money>]}
  3* [reservier|reserviere|buch|buche|reservieren Sie|mach] [mir|uns|bitte|doch bitte] [einen Tisch|was|eine Reservierung] <some_details>
  3* [wäre es möglich|ist es möglich|besteht die Möglichkeit|gibt es eine Chance], <when.phrase> [einen Tisch|Plätze] <party.phrase> zu [bekommen|reservieren|kriegen]
  3* ich [wollte fragen|wollte mal hören|würde gern wissen|rufe an, um zu fragen], ob [Sie|ihr] <when.phrase> noch [Platz|einen Tisch|was] <party.phrase> [haben|hätten|frei habt]
  2* [hätten Sie|hättet ihr|habts ihr|hend Sie|ham Se|hast du] [vielleicht|zufällig|spontan|eventuell] <on_day> [a Platzerl|ein Plätzchen|nen Tisch|was Kleines|en Tisch] <party.phrase>
  3* [hi|hey|moin|servus|hallöchen], [geht|klappt] {date} {time:<clock>} [<party.phrase>|mit {party_size:<several> Leuten}]
  2* <on_day> [hätten wir gern|bräuchten wir|möchte ich|brauche ich] <at_clock> einen Tisch <party.phrase>
  2* wir sind {party_size:[<several>|<together>|<counted_people>]} und [würden|möchten|wollen] [gern|] <when.phrase> [kommen|essen|vorbeischauen|brunchen]
  2* <name.sentence>[,|.] ich [hätte gern|bräuchte|möchte] <on_day> einen Tisch <party.phrase> [|<at_clock>]
  2* [Datum|Tag]: {date}[,|;] [Uhrzeit|Zeit]: {time:<clock>}[,|;] [Personen|Gäste|Anzahl]: {party_size:<2-14>} [|Name: <full_name>]
  2* <family_alone>, {party_size:<counted_people>}, {date}[,|] {time:<clock>}
  2* {party_size:[<counted_people>|<together>]}[,|] <when.phrase> [|<name.phrase>]
  2* [für unsere Weihnachtsfeier|zum Geburtstag meiner Frau|für ein Geschäftsessen|für den Stammtisch|nach dem Theater|zur Taufe|für unser Klassentreffen] [brauchen wir|suchen wir|hätte ich gern] [Platz|einen Tisch] <some_details>
  2* [mein Sohn|meine Mutter|meine Frau] wird [<18-90>|<w30-60>][, deshalb| und wir brauchen|, daher bitte] einen Tisch <some_details>
  2* [Tisch|einen Tisch] <some_details>, [<few> Hochstühle|mit einem Kinderstuhl|<few> sind Vegetarier|gern Tisch <1-20>|Budget <2-9>0 Euro pro Kopf|mit <w3-5>-Gänge-Menü]
  2* [guten Morgen|Morgen|guten Abend|schönen guten Tag], [ich bräuchte|haben Sie] [was|einen Tisch] <some_details>
  2* [dann|gut, dann|okay|super, dann|ja] [nehmen wir|machen wir|nehme ich|bleibt es bei|sagen wir] [{time:<at_time>}|{date}|{date} um {time:<at_time>}]
  2* [tragen Sie uns|schreiben Sie mich|merken Sie uns] [bitte|] <some_details> [ein|auf|vor]
  2* [steht|gilt|haben Sie] <booking> <when.phrase> [|<name.phrase>] [noch|im System|]
  2* [kriegt man|bekommt man|komme ich] <on_day> [noch|] [was|einen Platz|rein], [wir wären {party_size:[<several>|<together>]}|so gegen {time:<at_time>}]
  2* [können wir|dürfen wir|kann man] <at_clock> [mit {party_size:<several> [Personen|Leuten]}|{party_size:<together>}] [kommen|vorbeikommen|reinschneien]
  2* [einen|ein|] {party_size:[Zweiertisch|Vierertisch|Sechsertisch|<2-8>er Tisch|<2-8>er-Tisch]} <when.phrase>
  2* [wir wollten|ich wollt|mir möchten|i tät gern|wir täten gern] <some_details> [reservieren|reserviera|was ausmachen]
  <table> {time:<time_from_now>} <party.phrase>
  [bitte|] [auf|unter] <family_alone> [reservieren|eintragen], <some_details>
  2* [was steht|habe ich Termine|welche Erinnerungen habe ich|was ist los|gibt es Konzerte|was kann man machen] <on_day> [|an|in {place}]
  2* [wird es|ist es|soll es] <on_day> [in {place}|] [kalt|sonnig|windig|regnen|schneien|heiß] [|werden]
  2* [Wecker|Erinnerung|Alarm|Termin] [für|auf] [{date} um {time:<at_time>}|{time:<clock>}|{date}] [stellen|löschen|einrichten|setzen]
  2* [bitte|kannst du|ich möchte] [<given_alone>|<name>] [anrufen|eine SMS schicken|Bescheid sagen|zum Anruf hinzufügen]
  [hat|wann hat] <given_alone> [angerufen|geschrieben|mir geantwortet]
  [zeig mir|gibt es|lies] [Nachrichten|Neuigkeiten|Veranstaltungen|die Vorhersage] [aus|in|für] {place}
  4* [sehr geehrte Frau|sehr geehrter Herr|liebe Frau|lieber Herr|hallo Frau|guten Tag Herr|liebe Familie] <german_family>, [<table>|wir benötigen Platz|ich bitte um einen Tisch] <some_details>[||. Gruß, <full_name>]
  [hallo|hi|lieber|liebe|servus] <german_given>, [<table>|hast du was] <some_details>
  2* [könnten Sie|würden Sie|bitte] [für|] {date}, {time:<clock>}, {party_size:<counted_people>} [vormerken|vorsehen|eintragen|einplanen]
  2* [ich habe|wir haben|ich hab] [erst|] um <at_time> [Feierabend|Schluss|einen Termin], [also|daher|sagen wir also] [um|] {time:<clock>}
  2* [der Film|das Konzert|die Vorstellung|unser Zug] [beginnt|startet|geht] um <at_time>, [deshalb|also|daher] [einen Tisch|bitte|] um {time:<at_time>}
order_item: |
  ^{number:[ein|eine|einen|<few>|<few>|1]} [|{size}] {product} [|||mit {option}|mit {option} und {option}|ohne {-option}|mit {option}, aber ohne {-option}|mit {option}, {option} und {option}|bitte keine {-option}]
  0.3* ^{product} [mit {option}|ohne {-option} und {-option}]
order.turn: |
  [ich nehme|ich hätte gern|für mich|wir möchten|bitte|einmal bitte|] <order_item>[||<next_item> <order_item>|, <order_item> und <order_item>]
call.turn: |
  3* [meine|die] [Buchungsnummer|Kundennummer|Bestellnummer] [ist|lautet] {code}
  2* [meine Postleitzahl ist|ich wohne in|PLZ] {postcode}
  2* [geboren am|mein Geburtsdatum ist der|ich bin am] {birth_date}
  2* [liefern Sie|ich möchte das|der Termin ist] {recurrence}
  2* [ich brauche|es sind|es wiegt] {quantity}
  3* <?yes_no>{yes_no}[||, danke|, <on_day>]
  <?yes_no>[weiß nicht|wie bitte|Moment|können Sie das wiederholen|keine Ahnung]
  4* <?family_name><family_alone>[,|] [|also|ich buchstabiere|das schreibt man] <again>
  2* <?person_name><full_name>, <again>
  2* <?family_name>[{person_name:{family_name:<spelled_name>}}|<family_alone> mit [ai|ey|Doppel-T|ph|dt|zwei n]]
  2* <?given_name>[{person_name:{given_name:<spelled_name>}}|<given_alone> [mit K|ohne h|mit y|mit ph]|<given_alone>, <again>]
