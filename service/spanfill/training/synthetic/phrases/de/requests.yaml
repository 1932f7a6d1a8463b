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
