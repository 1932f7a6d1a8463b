# Talk that fills no slot, much of it made to look as if it did.

opener: |
  [hallo|hallo|guten Tag|guten Morgen|guten Abend|hi|moin|servus|grüß Gott|grüezi|hey|ja|okay|also|Entschuldigung|Morgen|kurze Frage|nein|ach so]
closer: |
  [bitte|bitte|danke|vielen Dank|danke schön|wenn möglich|wenn das geht|merci|falls das klappt]
filler: |
  [äh|ähm|hm|also|halt|ja|eh|na]
emoji: |
  [🙂|😊|👍|🙏|🎉|🍻|:)]
repair: |
  [, nein,|, nein|, äh,| äh nein|, ich meine|, Entschuldigung,|, sorry,|, nee,| nee doch|, ach nein,|, oder nein, lieber|, Quatsch,|... nein doch|, Moment,|, pardon,|, ich meinte|, beziehungsweise| äh]
  0.6* [, ach Quatsch,|, nein halt,|, stopp,|, nein warte,|, Korrektur:|, Verzeihung,|, nein Moment,|, oder besser|, äh, ich mein| ach nee|, nein doch lieber|, falsch,|, 'tschuldigung,| - nein,|, oder doch eher|, ach was,|, nein, Entschuldigung,| ähm nein sorry]
empty: |
  [<small_talk>|<service_talk>|<distractor>|<no_answer>]
small_talk: |
  [danke|vielen Dank|tschüss|auf Wiederhören|bis dann|schönen Abend noch|guten Morgen|guten Abend|hallo|alles klar|super|prima|schade|das war's|nichts weiter|einen schönen Tag noch|wie geht's|Mahlzeit|gute Nacht|ciao|passt schon|danke, das ist alles]
service_talk: |
  <want_to> [mit einem Menschen sprechen|den Chef sprechen|einen Tisch reservieren|reservieren|etwas fragen|stornieren|eine Bestätigung bekommen|mit Karte zahlen|einen Gutschein kaufen]
  [wann haben Sie geöffnet|wie sind die Öffnungszeiten|wo sind Sie genau|was kostet das|wie lange dauert das|wann ist Ruhetag|bis wann gibt es warme Küche|wie komme ich zu Ihnen|spiel Musik|lies die Nachrichten vor|stopp den Timer]
venue_talk: |
  3* [haben Sie|gibt es|habt ihr] [Parkplätze|vegane Gerichte|eine Terrasse|einen Biergarten|WLAN|Kinderstühle|glutenfreies Essen|eine Kinderkarte|einen Aufzug|Livemusik|einen Nebenraum|einen Mittagstisch|eine Weinkarte]
  2* [darf man|kann ich|dürfen wir] [Hunde mitbringen|draußen sitzen|eine Torte mitbringen|die Karte sehen|getrennt zahlen|vorbestellen|rauchen]
  [ist es barrierefrei|sind Hunde erlaubt|was empfehlen Sie|ist es dort laut|wer ist der Koch]
remark: |
  [es ist ein Geburtstag|wir feiern Hochzeitstag|gerne am Fenster|einer von uns ist Vegetarier|meine Mutter sitzt im Rollstuhl|es soll eine Überraschung sein|wir waren schon mal da|am liebsten etwas Ruhiges|wir bringen einen Hund mit|es ist ein Geschäftsessen|tut mir leid, dass es so kurzfristig ist]
distractor: |
  3* [einen Moment|eine Sekunde|Moment mal|einen Augenblick|zwei Sekunden|eine Minute] [||bitte]
  3* [ich habe|wir haben|mein Mann hat] [gestern|vorgestern|letzte Woche|heute Morgen schon|vorhin|letzten <weekday>|vor <few> Tagen] [angerufen|geschrieben|eine Mail geschickt|bei Ihnen gegessen]
  3* [meine|die] [Nummer|Buchungsnummer|Kundennummer|Zimmernummer|Gutscheinnummer] ist [<100-99999>|<18-21>[00|30]|0<151-179> <1000000-9999999>]
  2* [ich wohne in der|die Adresse ist|sind Sie noch in der] [Hauptstraße|Goethestraße|Bahnhofstr.|Lindenallee|Straße des 17. Juni] <1-120>
  2* [wir waren|ich war] [letzten <weekday>|gestern|im <month>|vor zwei Wochen|an Ostern|letztes Jahr] [bei Ihnen|da|zu Gast] [und es war toll|und habe meinen Schal vergessen|]
  [schönes Wochenende|schönen Sonntag noch|frohe Ostern|frohe Weihnachten|guten Rutsch|schönen Feierabend|einen wunderschönen guten Morgen|bis bald|Morgen zusammen]
decoy: |
  6* [mein Sohn|meine Tochter|der Kleine|die Kleine|unser Jüngster|mein Vater|die Oma|das Kind|er|sie|mein Enkel] [ist|wird|ist erst|ist schon] [<2-17>|<w2-16>|<5-9>0] [||Jahre alt|Jahre]
  2* [die Kinder sind|unsere Jungs sind] <few> und [<6-12>|<w6-12>] [|Jahre alt]
  3* [es ist|wir feiern|ich feiere] [meinen|ihren|den|unseren|Papas] [<o18-80>|<wo18-39>] [Geburtstag|Hochzeitstag|Jahrestag|]
  5* [kostet das Menü|gibt es das Buffet für|ist der Brunch noch bei|ich habe einen Gutschein über|unser Budget sind|stimmt der Preis von|die Anzahlung war] [<money>|<10-99> Euro [|pro Person|pro Kopf]]
  4* [gibt es|wir nehmen|was kostet|wir hätten gern] das [<3-7>-Gänge-Menü|Menü mit <few> Gängen|Drei-Gänge-Menü|<w3-7> Gänge Menü|Menü Nummer <1-9>]
  4* [können wir|bekommen wir|wir saßen an|am liebsten|gerne] [wieder|] Tisch [|Nummer] [<1-30>|<w2-12>]
  4* [hält|fährt|wo hält] [die Linie <1-20>|der Bus <1-99>|die U<1-9>|die Tram <w2-12>|die S<1-9>] [bei Ihnen|in der Nähe|dort]
  4* [wir brauchen|wir bringen|haben Sie|wir kommen mit|bitte] [<few>|<few>] [Hochstühle|Kinderstühle|Hunde|Parkplätze|Flaschen Sekt|Autos|Kinderwagen|Kerzen|Rechnungen|Portionen|Fahrräder]
  2* [<few> von uns|<few> davon] [sind Vegetarier|essen vegan|haben Allergien|trinken keinen Alkohol]
  2* [gibt es|gilt|ich habe] <1-5>0[%| Prozent] [Rabatt|Nachlass]
  2* [ich habe schon <few> Mal angerufen|ich warte seit <1-4>0 Minuten|Sie haben <few> Sterne|wir sind seit <1995-2022> Stammgäste|es sind <2-30> km bis zu Ihnen|ist das im <o1-9> Stock|ich habe <w2-3> Fragen|das ist unser <wo2-5> Besuch]
  4* [gibt es|haben Sie|machen Sie noch] [Sonntagsbraten|einen Sonntagsbrunch|Maibowle|Maischolle|das Mittagsmenü|eine Abendkarte|Weihnachtsgans|Oktoberfestbier|Wiener Schnitzel|Birne Helene|Strammen Max|Forelle Müllerin|einen Hugo|Bloody Mary|Kaiserschmarrn|Toast Hawaii]
  4* [<german_given>|Herr <german_family>|Ihre Kollegin <german_given>|mein Freund <german_given>|Frau <german_family>] [hat Sie empfohlen|meinte, ich soll anrufen|hat uns letztes Mal bedient|sagte, das geht|arbeitet doch bei Ihnen]
  [arbeitet|kocht|ist] <german_given> [noch bei Ihnen|da|im Dienst]
  5* ich bin [Veganer|Vegetarierin|allergisch|unterwegs|neu hier|Stammgast|schwanger|im Auto|sauer|verwirrt|Student|Ärztin|nicht von hier|gleich wieder da|müde|Diabetiker|spät dran|Österreicher|hungrig]
  2* [geben Sie acht|gute Frage|alles in allem|eins noch|ein paar Fragen noch|das eine oder andere|erstens|zum einen|das ist halb so wild|eines Tages|jeden Morgen dasselbe|heutzutage ist alles teuer]
  [I don't speak German|no hablo alemán|je ne parle pas allemand|do you speak English|asdf|non parlo tedesco]
  3* [für meinen|mit unserem|mit meiner|für unsere] [<2-15>-jährigen|<w2-12>jährigen|<6-9>0-jährigen] [Sohn|Tochter|Mutter|Enkel|Nichte]
  2* [das Baby|unser Hund|die Kleine] ist [<2-11>|<w2-11>] [Monate|Wochen|Jahre] [alt|]
  2* [wir sind seit|wir kennen uns seit|wir kommen seit] [<5-40>|<w5-30>] Jahren [verheiratet|zusammen|zu Ihnen|]
  3* [ich bin|wir sind|wir wohnen] [auf|in] Zimmer [<101-520>|<w2-30>]
  3* [ich nehme|einmal|was ist|ist] die [Nummer|Nr.] [<1-99>|<w2-30>] [|scharf|auf der Karte|vegetarisch]
  3* [bitte|wir möchten|stellen Sie|ich bestelle] [<few>|<several>] [Pizzen|Bier|Gläser Wein|Flaschen Wasser|Schnitzel|Speisekarten|Rosen|Luftballons|Stück Kuchen|Gutscheine]
  2* [ich gebe Ihnen|das waren|Sie bekommen] [<1-5>|<w2-5>] [von <5-10>|] [Sterne|Punkte]
  2* [wir stehen auf der A<1-9> im Stau|ich komme über die B<1-99>|der Zug hat <1-5>0 Minuten Verspätung|es sind nur <few> Minuten zu Fuß|wir parken auf Ebene <1-5>|der Zug kommt auf Gleis <1-12>]
  2* [die Rechnung war|mir wurden|ich habe] [<10-250>,<10-99>|<17-22>,[30|50]|<20-300>] [Euro|€|Franken] [zu hoch|abgebucht|bezahlt|Trinkgeld gegeben]
  2* [haben Sie|gibt es noch] den [<2005-2022>er|Jahrgang <2005-2022>] [Riesling|Barolo|Veltliner]
  2* [draußen sind|es hat|bei] [<5-35>|<w10-30>] Grad [|ist die Terrasse offen]
  2* [das Spiel ging <1-5>:<0-4> aus|es steht <w2-4> zu <w0-1>|zeigen Sie die <o1-2> Liga|läuft bei Ihnen Formel 1|wir kommen von Schalke 04]
  3* [haben Sie|ist|öffnen Sie|gibt es] [sonntags|montags|mittags|abends|an Feiertagen|samstags|im Winter|unter der Woche] [geöffnet|Ruhetag|Buffet|warme Küche|Livemusik|auch]
  3* [ist|kann ich mit|grüßen Sie|ich suche] [Herr|Frau|Herrn|Chefkoch] <german_family> [|sprechen|da|zu sprechen]
  3* [meine Tochter|mein Mann|unser Hund|meine Kollegin|das Geburtstagskind] [heißt <german_given>|<german_given> hat Geburtstag|<german_given> isst kein Gluten|<german_given> kommt auch]
  2* [schreiben Sie|auf der Torte soll stehen] [Alles Gute|Happy Birthday|Glückwunsch] <german_given>
  2* [bin ich da richtig beim|ist das das|spreche ich mit dem] [Gasthaus Adler|Restaurant Vier Jahreszeiten|Hotel Drei Könige|Ratskeller|Da Mario|Café Sieben|Wirtshaus Zur Post|Bistro <1-99>]
  3* [ich bin|wir sind|hier ist|das ist] [begeistert|enttäuscht|fertig|zufrieden|Touristen|Nichtraucher|Rentner|gespannt|ratlos|laut|dringend|eine Firma|der Lieferant|die Praxis|wunderbar|zu Fuß|im Stress|flexibel beim Essen]
  2* [ich hab nur eine Frage|ein Problem gibt es noch|einer muss ja fahren|in erster Linie|zweitens|auf ein Neues|nur eine Kleinigkeit|tausend Dank|hundertprozentig|ach du liebe Zeit|halb und halb|ein Viertel Rotwein|ein halbes Hähnchen|ein Achtel Weißwein|Achtung|so so|mach's gut]
  2* [die Tischnummer|der Rabattcode|die Rechnungsnummer|meine Durchwahl|die Hausnummer|meine PLZ] [ist|war|lautet] [<2-40>|<1000-99999>|SOMMER<10-25>]
  3* [haben Sie|ist|hat die Küche|ist die Bar] [bis|ab|schon ab|noch bis] <17-23> Uhr [geöffnet|offen|auf]
  3* [|danke,|super,|tschüss,|alles klar,] bis [morgen|später|nachher|gleich|dann|heute Abend|demnächst][|!]
  2* [guten Tag|hallo|danke|vielen Dank|auf Wiederhören,] [Frau|Herr] <german_family>
non_answer: |
  [weiß ich noch nicht|keine Ahnung|muss ich nachschauen|ich frage kurz meine Frau|das steht noch nicht fest|bin nicht sicher|sage ich später|wozu brauchen Sie das|das möchte ich nicht sagen|hab ich doch schon gesagt]
  [kann ich noch nicht sagen|das hängt vom Wetter ab|kommt drauf an|schwer zu sagen|mal sehen|müssen wir noch klären|puh, gute Frage|das entscheidet meine Chefin|weiß nicht genau|k.A.|hab ich vergessen|ist noch offen|da muss ich passen|die Zusagen fehlen noch]
no_answer: |
  4* <non_answer>
  4* [wie bitte|was|hä|nochmal bitte|ich verstehe nicht|können Sie das wiederholen|hallo|sind Sie noch da|was war die Frage|lauter bitte|ich höre Sie schlecht|warum|wieso das denn|was meinen Sie]
  4* [Moment|warten Sie|Sekunde|gleich|ich schau mal|lassen Sie mich überlegen|ich muss erst die anderen fragen|mein Mann weiß das|ich melde mich wieder|Augenblick|ich guck in den Kalender]
  4* [vergiss es|lassen Sie es|abbrechen|Mitarbeiter|Hilfe|zurück|von vorne|Mist|Mensch|na toll|oh je|Unsinn|Blödsinn|stopp|weiter|schon gut|hat sich erledigt|sind Sie ein Roboter|wer spricht da|wie heißen Sie|Speisekarte|Beschwerde]
  3* [<venue_talk>|<service_talk>|<small_talk>]
  [was haben Sie denn frei|was geht denn|was schlagen Sie vor|welche Zeiten gibt es|geht es auch früher|geht es auch später]
  3* [Entschuldigung|sorry|Verzeihung|äh], [ich war abgelenkt|die Verbindung ist schlecht|was haben Sie gesagt|es hat geklingelt|falsch verbunden|ich hab mich vertippt|das habe ich nicht verstanden]
  3* [muss das sein|ist das wichtig|muss ich das angeben|reicht das nicht|haben Sie das nicht schon|kann ich das nachreichen|steht das nicht im System|was soll die Frage|geht Sie nichts an|kann ich das später ändern]
  3* [bleiben Sie dran|bin gleich zurück|ich rufe nochmal an|ich hol kurz einen Stift|Schatz, komm mal|ich frag mal eben|warte kurz|Momentchen|ich überlege noch|einen kleinen Moment]
  3* [hm|ähm|tja|ach|oha|aha|okay|naja|öh|uff|hoppla|soso|jaja|lol|Test|danke|bitte|sorry|Servus|Grüezi|Tschau|Verdammt|Quatsch|Keiner|Nichts|Niemand|Unbekannt|Privat|Anonym|Später|Warum]
  2* [verbinden Sie mich|ich will einen Menschen|geben Sie mir den Geschäftsführer|sprechen Sie langsamer|fangen wir neu an|ich habe es mir anders überlegt|doch keine Reservierung|ich probiere es woanders]
  2* [vorher noch was anderes|mal was anderes|übrigens|erst eine Frage][:|,] <venue_talk>
