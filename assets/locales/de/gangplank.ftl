### Every sentence that Gangplank says, in German. Model-written.

## Numbers and series

thousands-mark = .
all-of = { $first } und { $last }
one-of = { $first } oder { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Hund über Bord
game-hangman = Galgenmännchen
game-word-mastermind = Wort-Mastermind
game-q-words = Q-Wörter
game-code-maker = Codeknacker
language =
    { $code ->
        [en] Englisch
        [fr] Französisch
        [it] Italienisch
        [pt] Portugiesisch
        [nl] Niederländisch
        [es] Spanisch
        [de] Deutsch
        [fi] Finnisch
        [sv] Schwedisch
        [da] Dänisch
        [no] Norwegisch
        [pl] Polnisch
        [cs] Tschechisch
        [tr] Türkisch
        [ru] Russisch
        [uk] Ukrainisch
        [el] Griechisch
        [he] Hebräisch
        [ar] Arabisch
        [hi] Hindi
       *[other] Andere Sprache
    }
colour =
    { $initial ->
        [R] Rot
        [O] Orange
        [Y] Gelb
        [G] Grün
        [B] Blau
        [P] Lila
        [C] Cyan
        [M] Magenta
        [W] Weiß
       *[T] Petrol
    }
mark-exact = richtig
mark-elsewhere = woanders
mark-absent = nicht drin
refusal-round-over = Die Runde ist vorbei.
refusal-empty = Da steht noch nichts.
refusal-space = Ein Leerzeichen ist kein Buchstabe.
refusal-unseen-key = Diese Taste ist kein Buchstabe.
refusal-not-a-letter = { $what } ist kein Buchstabe.
refusal-one-letter = Rate immer nur einen Buchstaben.
refusal-short-phrase = Ein ganzer Spruch hat mindestens zwei Buchstaben.
refusal-tried = { $guess } hast du schon versucht.
refusal-length =
    Zu { $is_short ->
        [yes] kurz
       *[no] lang
    }: Du brauchst { $needed } { $unit ->
        [colours] Farben
       *[letters] Buchstaben
    }, nicht { $given }.
refusal-unknown-word = { $word } steht nicht im Wörterbuch.
refusal-unknown-colour = „{ $text }“ besteht nicht aus den Farben dieser Runde: { $colours }.
refusal-repeated-colour = { $colour } ist doppelt, und in dieser Runde gibt es jede Farbe nur einmal.
refusal-must-stay = Profimodus: An Stelle { $place } muss { $letter } bleiben.
refusal-must-use =
    Profimodus: Du musst { $times ->
        [1] { $letter }
        [2] { $letter } zweimal
       *[other] { $letter } { $times }-mal
    } verwenden.
setup-range =
    Die Zahl der { $quantity ->
        [pegs] Stecker
        [colours] Farben
       *[attempts] Versuche
    } muss zwischen { $least } und { $most } liegen; { $value } geht nicht.
setup-no-hard-mode = { $game } hat keinen Profimodus: Den gibt es nur in den beiden Spielen mit Wortreihen.
setup-no-pegs = { $game } hat keine Stecker, Farben oder Doppelten: Die gibt es nur bei Codeknacker.
setup-few-colours = Ohne Doppelte brauchen { $pegs } Stecker mindestens { $pegs } Farben, nicht { $colours }.
setup-bad-code = Dieses Geheimnis lässt sich nicht spielen. { $refusal }
setup-right-to-left = Ein Geheimnis, das von rechts nach links geschrieben wird, braucht Hebräisch oder Arabisch als Sprache.
setup-long-secret = Ein Geheimnis hat höchstens { $most } Zeichen.
setup-misfit = Ein Geheimnis für { $game } muss ein { need } sein.
setup-many-letters = Die Schrift dieser Liste hat { $letters } verschiedene Buchstaben, auf die Tastatur passen aber nur { $most }. So lässt sie sich nicht richtig spielen.
setup-bad-guess = Versuch { $number } lässt sich nicht spielen. { $refusal }
setup-mistyped-code = In diesem Rätselcode steckt ein Fehler. Prüfe jedes Zeichen und versuch es noch mal.
setup-newer-code = Dieser Rätselcode braucht ein neueres Gangplank.
need =
    { $single_word ->
        [yes] einzelnes Wort
       *[no] Wort oder Spruch
    } mit { $is_exact ->
        [yes] { $least }
       *[no] { $least } bis { $most }
    } Buchstaben
game-parrot-says = Papageiendiktat
spelt-right = richtig
spelt-wrong = falsch
spelt-extra = zu viel
spelt-missing = fehlt
refusal-off-keyboard = { $letter } gehört nicht zu den Tasten dieser Runde. Ist deine Tastatur auf eine andere Sprache eingestellt?

## What a guess reveals

clue-exact = { $letter } steht an der richtigen Stelle.
clue-elsewhere =
    { $copies ->
        [1] { $letter } ist im Wort, aber woanders.
       *[other] { $letter } ist mindestens { clue-copies } im Wort, aber nicht hier.
    }
clue-absent =
    { $copies ->
        [0] Im Wort ist kein { $letter }.
        [1] Im Wort ist nur ein { $letter }, und das ist schon markiert.
       *[other] { $letter } ist nur { clue-copies } im Wort, und alle sind schon markiert.
    }
clue-copies =
    { $copies ->
        [2] zweimal
        [3] dreimal
        [4] viermal
       *[other] { $copies }-mal
    }
clue-letter =
    { $copies ->
        [0] Da ist kein { $guess } drin.
        [1] Aye! { $guess } kommt einmal vor.
        [2] Aye! { $guess } kommt zweimal vor.
       *[other] Aye! { $guess } kommt { clue-copies } vor.
    }
clue-right-phrase = Das ist die Lösung!
clue-wrong-phrase =
    Das ist nicht die Lösung. Es kostet dich { $cost ->
        [one] { $cost } Versuch
       *[other] { $cost } Versuche
    }.
clue-no-colours = Keine dieser Farben ist im Code.
clue-counts =
    { $black ->
        [one] { $black } Stecker
       *[other] { $black } Stecker
    } an der richtigen Stelle und { $white } mit richtiger Farbe an der falschen Stelle.
clue-row-none = { $guess }: keiner dieser Buchstaben.
clue-row-exact = { $guess }: { $exact } an der richtigen Stelle.
clue-row-elsewhere = { $guess }: { $elsewhere } woanders.
clue-row-both = { $guess }: { $exact } an der richtigen Stelle; { $elsewhere } woanders.
clue-spelt-right = Genau so schreibt man das!
clue-spelt-wrong =
    { $wrong ->
        [one] ein Buchstabe ist
       *[other] { $wrong } Buchstaben sind
    } falsch
clue-spelt-extra =
    { $extra ->
        [one] ein Buchstabe ist
       *[other] { $extra } Buchstaben sind
    } zu viel
clue-spelt-missing =
    { $missing ->
        [one] ein Buchstabe fehlt
       *[other] { $missing } Buchstaben fehlen
    }
clue-spelt = Nicht ganz: { $slips }.
clue-spelt-accent = Fast! Die Buchstaben stimmen, aber prüfe Umlaute und Akzente.
clue-spelt-capital = Fast! Die Buchstaben stimmen, aber achte auf die Großschreibung.

## The coach

nudge-letters = Der beste Buchstabe ist { $letters }.
nudge-phrase = Du hast genug gesehen, um die ganze Lösung zu raten.
nudge-ends = Ein guter Versuch beginnt mit { $first } und endet mit { $last }.
advice-letter-unsure =
    Probier { $guess }: Es steckt { $all ->
        [1] im einzigen passenden Wort, das ich kenne
       *[other] in { $hits } der { $all } passenden Wörter, die ich kenne
    }.
advice-letter-free =
    Probier { $guess }: Es steckt in { $all ->
        [1] der einzigen Möglichkeit, die noch bleibt
       *[other] allen { $all } Möglichkeiten und kostet also nichts
    }.
advice-letter = Probier { $guess }: Es steckt in { $hits } der { $all } Möglichkeiten.
advice-phrase-risk = Alles zu lösen klappt in 1 von { $all } Fällen und kostet { $cost }, wenn es falsch ist.
advice-only =
    Probier { $guess }: { $is_sure ->
        [yes] Nichts anderes passt
       *[no] Nichts anderes, was ich kenne, passt
    } zu den Antworten.
advice-splits =
    Probier { $guess }: Das { $largest ->
        [1] unterscheidet alle { $all } Möglichkeiten
       *[other] teilt die { $all } Möglichkeiten in { $groups ->
            [one] { $groups } Gruppe
           *[other] { $groups } Gruppen
        } von höchstens { $largest }
    }{ $can_win ->
        [yes] , und es könnte sogar stimmen.
       *[no] .
    }
review-no-candidates = Kein Wort der Liste passte mehr zu den Antworten, also hast du nach den Sternen gesteuert.
review-comment =
    { $merit ->
        [hopeless] Dieser Versuch konnte nicht gewinnen, { review-better } aber schon
        [probe] Gut ausgelotet: Das konnte nicht die Lösung sein, half aber, den Rest zu unterscheiden
        [ruled-out] Vorsicht: Antwort { $clue } hatte diesen Versuch schon ausgeschlossen, und { review-better } war stärker
        [gamble] Gewagt, denn eine falsche Lösung kostet { $cost }, und { review-better } war sicherer
        [best] Besser ging es nicht
        [fine] Ein guter Zug, nur { review-better } war um Haaresbreite besser
        [fair] Ein ordentlicher Zug, doch { review-better } war schlauer
       *[poor] Hier wäre { review-better } besser gewesen
    }; { $outcome ->
        [lucky-win] mit Glück hat es geklappt
        [certain-win] damit war der Sieg sicher
        [not-in-list] die Antwort zeigte, dass die Lösung nicht in meiner Liste steht
        [nothing] die Auswahl blieb, wie sie war
        [lucky] mit Glück ging es von { $before } runter auf { $after }
        [unlucky] durch Pech ging es von { $before } nur runter auf { $after }
        [dodged] der Hüter wich aus und behielt { $after } von { $before }
       *[even] mit der Antwort ging es von { $before } runter auf { $after }
    }.
review-better =
    { $is_letter ->
        [yes] der Buchstabe { $best }
       *[no] { $best }
    }
conflict-shape = Ich kenne kein Wort, das so aussieht. Du gewinnst!
conflict-contradiction =
    { $count ->
        [1] Antwort { $numbers } kann bei keinem Geheimnis stimmen. Bitte ändere sie.
       *[other] Die Antworten { $numbers } widersprechen sich. Bitte ändere eine.
    }
conflict-unknown =
    { $count ->
        [1] Ich kenne kein Wort, das zu Antwort { $numbers } passt. Ändere sie, oder wenn sie stimmt, gewinnst du!
       *[other] Ich kenne kein Wort, das zu den Antworten { $numbers } passt. Ändere eine, oder wenn sie stimmen, gewinnst du!
    }
solve-bad-opener = Der erste Versuch lässt sich nicht spielen. { $refusal }
solve-too-big = Für eine exakte Suche gibt es zu viele Geheimnisse und Versuche. Ohne --exact bekommst du das Beste, was sich finden lässt.
solve-cancelled = Die Suche wurde abgebrochen.
review-footnote = Das seltene Wort { $word } würde im Schnitt noch { $gain } Versuche mehr sparen.
review-remaining =
    Noch möglich: { $more ->
        [0] { $words }
       *[other] { $words } und { $more } weitere
    }
nudge-place = Ein guter Versuch hat { $letter } an Stelle { $place }.

## Saved games and backups

store-set-aside = Deine gespeicherten Spiele waren beschädigt, und nichts davon ließ sich lesen. Die Datei bleibt als { $path } erhalten, und eine neue wurde angelegt.
store-failing = Deine Spiele lassen sich gerade nicht speichern oder lesen: { $detail }. Du kannst weiterspielen.
store-no-folder = Dieser Computer hat keinen Datenordner.
store-unwritable = In { $folder } lässt sich nichts schreiben: { $cause }.
store-newer = { $path } stammt von einem neueren Gangplank und bleibt unverändert.
store-damaged = { $path } ist beschädigt.
store-cannot-open = { $path } lässt sich nicht öffnen: { $detail }.
store-in-memory = Du kannst weiterspielen, aber es wird nichts gespeichert.
system-not-found = Datei oder Ordner nicht gefunden
system-denied = keine Berechtigung
system-full = kein Speicherplatz mehr frei
system-read-only = Dateisystem ist schreibgeschützt
store-locked = Ein anderes Programm blockiert deine gespeicherten Spiele. Spiel weiter: Alles, was du tust, bleibt erhalten und wird gespeichert, sobald es sie freigibt.
store-full = Der Datenträger ist voll, darum lassen sich deine Spiele gerade nicht speichern. Spiel weiter: Sie werden gespeichert, sobald wieder Platz ist.
store-refused = Eine Änderung ließ sich nicht speichern: { $detail }.
unsaved-title = Ohne Speichern schließen?
unsaved-cost = Deine letzte Arbeit ließ sich nicht speichern und geht verloren. Um sie zu behalten, mach Speicherplatz frei oder wähle „Sichern“ in den Einstellungen.
unsaved-yes = Ja, schließen
terminal-unsaved = Deine letzte Arbeit ließ sich nicht speichern. Mach Speicherplatz frei und drück Enter für einen neuen Versuch, oder gib Q ein, um sie zu verwerfen.
terminal-lost = Deine letzte Arbeit ließ sich nicht speichern und ist verloren.
store-loss =
    { $kind ->
        [rounds] Runden
        [lists] Wortlisten
        [homework] Hausaufgaben und Ergebnisse
        [scores] Statistiken
        [practice] Wörter zum Üben
       *[settings] Einstellungen und Profile
    }
store-mended = Deine gespeicherten Spiele waren beschädigt und wurden repariert. Nichts ging verloren. Die beschädigte Datei bleibt als { $path } erhalten.
store-salvaged = Deine gespeicherten Spiele waren beschädigt. Alles Lesbare ist gerettet, aber hiervon ging etwas verloren: { $lost }. Die beschädigte Datei bleibt als { $path } erhalten.
backup-unavailable = Deine gespeicherten Spiele lassen sich gerade nicht lesen oder schreiben. Nichts wurde geändert.
backup-foreign = { $path } ist keine Sicherung von Gangplank. Nichts wurde geändert.
backup-damaged = { $path } ist beschädigt und wurde darum nicht zurückgeholt. Nichts wurde geändert.
store-browser-full = Dieser Browser hat keinen Platz mehr, daher lassen sich deine Spiele gerade nicht speichern. Spiel weiter und wähle in den Einstellungen „Sichern“, bevor du gehst.
store-browser-blocked = Dieser Browser lässt Gangplank nichts speichern.
store-browser-newer = In diesem Browser wurde ein neueres Gangplank benutzt. Was es gespeichert hat, bleibt unverändert.

## Reading and saving word files

read-pasted = Der eingefügte Text
read-system = { $name } ist nicht nutzbar: { $cause }.
read-folder = { $name } ist nicht nutzbar: Das ist ein Ordner, keine Datei.
read-device = { $name } ist nicht nutzbar: Das ist ein Gerät oder ein Datenstrom, der vielleicht nie endet. Speichere die Wörter erst in einer Datei.
read-too-big = { $name } ist nicht nutzbar: Der Inhalt ist größer als die erlaubten { $mebibytes } MiB.
read-unzips-too-big = { $name } ist nicht nutzbar: Entpackt ist der Inhalt größer als die erlaubten { $mebibytes } MiB.
read-too-many = { $name } ist nicht nutzbar: Es sind mehr als die erlaubten { $most } Einträge.
read-too-deep = { $name } ist nicht nutzbar: Der Inhalt ist tiefer verschachtelt als die erlaubten { $most } Ebenen.
read-ends-early = der Inhalt hört mittendrin auf
read-damaged =
    { $name } ist nicht nutzbar: Das ist wohl { $format ->
        [json] JSON
        [kvtml] eine KVTML-Datei
        [rtf] ein RTF-Dokument
        [word] ein Word-Dokument
        [excel] eine Tabelle
        [open-sheet] eine Tabelle
        [open-text] ein OpenDocument-Text
        [html] eine Webseite
        [anki] ein Anki-Paket
        [pdf] ein PDF-Dokument
        [slides] eine Präsentation
       *[office] ein Office-Dokument
    }, aber beschädigt oder unvollständig ({ $detail }).
read-unknown-encoding = { $name } ist nicht nutzbar: Die Kodierung „{ $label }“ kennt Gangplank nicht. Probier utf-8, utf-16le oder windows-1252.
read-no-column =
    { $name } ist nicht nutzbar: Es gibt keine Spalte { $wanted }, nur { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }.
read-empty = { $name } ist nicht nutzbar: Es stehen keine Wörter darin.
read-nothing-usable = { $name } ist nicht nutzbar: Kein Eintrag ist brauchbar. Zeile { $line } wurde übersprungen, denn { $reason }.
read-cancelled = { $name } ist nicht nutzbar: Das Lesen wurde abgebrochen.
read-other-kind =
    { $name } ist nicht nutzbar: Das ist wohl { $kind ->
        [picture] ein Bild vom Typ { $extension }
        [known] eine Datei vom Typ { $extension }
        [document] ein Archiv oder ein Dokument, das Gangplank nicht öffnen kann
        [xml] XML, aber weder KVTML noch eine Webseite
       *[data] kein Text, sondern ein Bild, ein Programm oder etwas anderes
    }. Kopiere die Wörter in einen Texteditor oder eine Tabelle und speichere sie als .txt oder .csv.
save-exists = { $path } gibt es schon.
save-no-folder = { $path } lässt sich nicht speichern: Diesen Ordner gibt es nicht. Nichts wurde geändert.
save-failed = { $path } lässt sich nicht speichern: { $cause }. Nichts wurde geändert.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] RTF-Dokument
        [word] Word-Dokument
        [excel] Excel-Tabelle
        [open-sheet] OpenDocument-Tabelle
        [open-text] OpenDocument-Text
        [html] Webseite
        [anki] Anki-Paket
        [slides] Präsentation
       *[pdf] PDF-Dokument
    }
layout-typed = getippt, mit Hinweisen
layout-anki = Anki-Export
layout-marked = Liste mit Nummern oder Punkten
layout-hunspell = Hunspell-Wörterbuch
layout-count = zuerst die Anzahl
layout-tabs = durch Tabs getrennt
layout-commas = durch Kommas getrennt
layout-semicolons = durch Semikolons getrennt
layout-separator = durch „{ $separator }“ getrennt
layout-header = mit Kopfzeile
layout-one = ein Eintrag pro Zeile
layout-many = viele Wörter pro Zeile
layout-words = Wörter in Spalte { $word }
layout-pairs = Wörter in Spalte { $word } und Hinweise in Spalte { $hint }
skip-short = der Eintrag hat weniger als 2 Buchstaben
skip-long = der Eintrag ist länger als { $most } Zeichen
skip-repeated = der Eintrag steht schon in der Liste
skip-title = das sieht nach einem Titel oder einer Überschrift aus
skip-prose = das steht außerhalb der Liste
skip-no-word = die Wortspalte ist leer
skip-garbled = manche Zeichen sind mit dieser Kodierung nicht lesbar
warn-header = Zeile { $line } („{ $text }“) wurde als Kopfzeile gelesen.
warn-ranks = Die Zahl in jeder Zeile wurde als Rang oder Häufigkeit gelesen und weggelassen.
warn-count =
    In der ersten Zeile steht { $stated }, aber die Liste hat { $found ->
        [one] { $found } Eintrag
       *[other] { $found } Einträge
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } doppelter Eintrag wurde
       *[other] { $repeats } doppelte Einträge wurden
    } weggelassen.
warn-unreadable =
    Aus { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörtern
    } wurde ein unlesbares Zeichen entfernt, zuerst in Zeile { $line }. Prüfe die Schreibweise.
warn-right-to-left = Einträge, die von rechts nach links geschrieben sind, werden nur gespielt, wenn die Sprache der Liste Hebräisch oder Arabisch ist.
warn-hidden = Ausgeblendete Zeilen oder Spalten wurden weggelassen.
warn-code-page = Die Kodierung ist vermutlich { $encoding }. Wenn Umlaute oder Akzente falsch aussehen, wähle in der Vorschau oder mit --encoding eine andere.
read-baffling = der Inhalt ergibt keinen Sinn
read-no-part =
    { $name } ist nicht nutzbar: Es gibt kein Blatt und keinen Abschnitt „{ $wanted }“{ $count ->
        [0] .
       *[other] , nur { $names }.
    }
read-scan = { $name } ist nicht nutzbar: Das PDF enthält wie ein Scan nur Bilder und keinen Text. Schreib die Wörter in eine neue Liste oder öffne die Datei, aus der es entstanden ist.
read-locked = { $name } ist nicht nutzbar: Die Datei ist mit einem Passwort geschützt. Speichere eine Kopie ohne Passwort und öffne sie.
read-old-word = { $name } ist nicht nutzbar: Das ist ein altes Word-Dokument (.doc). Speichere es als .docx oder kopiere die Wörter und füge sie ein.
read-choose-encoding = Wenn es Text ist, wähle in der Vorschau oder mit --encoding die Kodierung, etwa UTF-16LE.
quoted = „{ $name }“
layout-side-by-side = Tabellen nebeneinander
warn-rival = Man könnte es auch so lesen: { $layout }.
warn-not-header = Zeile { $line } („{ $text }“) wurde als Eintrag gelesen, nicht als Kopfzeile.
warn-hints-cut =
    { $hints ->
        [one] { $hints } Hinweis wurde
       *[other] { $hints } Hinweise wurden
    } auf { $most } Zeichen gekürzt.
warn-other-parts = Gelesen wurde nur: { $read }. Es gibt auch noch { $others }.
layout-alternating = jeder Hinweis unter seinem Wort
skip-detail = das erklärt das Wort darüber
skip-heading = du hast das als Überschrift markiert
skip-pointed = du hast das weggelassen
warn-uneven-cells = Die Zellen in Zeile { $line } haben unterschiedlich viele Textzeilen. Prüfe, ob jedes Wort seinen eigenen Hinweis hat.
warn-most-left-out = Es wurden mehr Zeilen weggelassen ({ $left_out }) als Einträge behalten ({ $kept }). Prüfe, ob es die richtigen Wörter sind.
warn-unlike-words = Die meisten Einträge sehen nicht wie Wörter dieser Sprache aus. Prüfe die Sprache und wie die Datei gelesen wird.
warn-stray-sentence = „{ $text }“ wurde als Eintrag gelesen, ist aber vielleicht der Rest des Hinweises darüber.
warn-unlike-the-rest = Einige Einträge passen nicht zu den anderen, etwa „{ $text }“. Lass weg, was nicht dazugehört.

## Requests that cannot be met

failure-no-word-fits = In der Liste „{ $list }“ steht kein { need } für { $game }. Sie passt zu { $others }.
failure-right-to-left = Die Liste „{ $list }“ ist von rechts nach links geschrieben und braucht deshalb Hebräisch oder Arabisch als Sprache.
failure-no-such-list = Es gibt keine Liste namens „{ $list }“.
failure-no-list-chosen = Wähle zuerst eine Liste.
failure-built-in-dictionary = Nur eigene Listen können ein Wörterbuch haben. Bearbeite diese hier, dann bekommst du eine Kopie.
failure-nothing-missed = In dieser Liste ist kein Fehlerwort mehr übrig. Gut gemacht!
failure-unreadable-round = Diese Runde ließ sich nicht lesen.
failure-nothing-to-review = Bei { $game } gibt es noch keine fertige Runde für einen Rückblick.
failure-bad-row = Zeile { $number } („{ $text }“) lässt sich nicht übernehmen: { $fault }.
failure-empty-draft = Die Liste hat noch keine Wörter.
clash-words-for-codes = { $game } spielt man mit Farben, also ohne Wortliste, Stufe, Sprache oder Länge.
clash-length = Für { $game } ist ein { need } nötig.
clash-secret-length = Das Geheimnis hat nicht die verlangten { $length } Buchstaben.
clash-dictionary = { $game } prüft keine Wörter und nimmt deshalb kein Wörterbuch.
clash-preset-words = Den Hüter mit festen Codes gibt es nur bei Codeknacker.
clash-preset-repeats = Die festen Codes sind einfarbig, also müssen Doppelte erlaubt sein.
clash-daily = Ein Tagesrätsel ist für alle gleich. Die einzige Option ist der Profimodus.
clash-devious = Der listige Hüter hat kein festes Geheimnis und kann deshalb keinen Rätselcode erstellen.
failure-job = Das hat der Computer nicht geschafft. Schließe ein paar andere Programme und versuch es noch mal.
failure-nothing-ticked = Keine Zeile hat ein Häkchen. Setze mindestens eins.
failure-not-stored = Die Liste ließ sich nicht speichern und ist deshalb noch hier. Mach Speicherplatz frei oder speichere sie als Datei.
failure-store-unreadable = Deine gespeicherten Spiele lassen sich gerade nicht lesen, darum wurde nichts geändert. Versuch es gleich noch einmal.
failure-not-set-here = Diese Hausaufgabe lässt sich nur auf dem Computer löschen oder erneut senden, auf dem sie gestellt wurde.
failure-nobody-to-seat = In der Gruppe, für die diese Hausaufgabe gestellt wurde, ist niemand mehr.
failure-nothing-read = Keine dieser Dateien enthält ein lesbares Ergebnis.
failure-nothing-due = Gerade gibt es keine Wörter zu üben.
clash-not-deduced = Bei { $game } wird geschrieben, nicht geknobelt. Deshalb gibt es keinen Coach, kein Tagesrätsel und keinen listigen Hüter.
clash-stop-count = Eine Reise hat 1 bis { $most } Wörter.
clash-crew-count = Nenne 2 bis { $most } Crews oder gar keine.
clash-crew-name = Jede Crew braucht einen Namen mit höchstens { $most } Buchstaben.
clash-twin-crews = Zwei Crews heißen „{ $name }“. Gib jeder einen eigenen Namen.
clash-voyage-keeper = Eine Reise zieht ihre Wörter selbst, also ohne Geheimnis, Rätselcode, Tagesrätsel oder anderen Hüter.
clash-test-game = Nur Papageiendiktat kann ein Test sein.
pasted-text = Der eingefügte Text
failure-homework-too-big = Die Hausaufgabe wäre zu groß zum Verschicken. Gib der Liste ein kleineres Wörterbuch.
failure-nothing-to-hand-in = In diesem Profil ist die Hausaufgabe noch nicht fertig, also gibt es nichts abzugeben.
failure-no-hints = Kein Wort dieser Liste hat einen Hinweis, also gibt es auch kein Blatt mit Hinweisen.
failure-name-taken = Wähle einen Namen, den noch niemand hat.
failure-too-many-names = Das sind mehr als { $most } Namen, deshalb wurde keiner hinzugefügt.
failure-no-daily = Kein Tagesrätsel vom { $date } ist fertig, also gibt es nichts zu teilen.
failure-no-keys = Chinesische Zeichen und koreanische Silben sind zu viele für die Tasten von { $game }. Spiel sie in { $other } oder schreib japanische Wörter in Kana.
not-for-class = Dieses Wort gehört nicht ins Klassenzimmer. Wähle ein anderes.
failure-no-built-in = In dieser Sprache ({ $language }) sind keine Wörter eingebaut. Öffne eine Wortdatei.
failure-no-name = Gib zuerst einen Namen ein.
failure-no-names = In dieser Klassenliste stehen keine Namen. Schreib jeden in eine eigene Zeile.
failure-class-name-taken = Eine andere Klasse heißt schon so.
failure-no-such-class = Es gibt keine Klasse namens „{ $name }“.
failure-no-such-group = Die Klasse hat keine Gruppe namens „{ $name }“.
failure-no-such-child = „{ $name }“ passt nicht zu genau einem Kind der Klasse.
failure-test-under-way = Mach erst den Test fertig. Dann kannst du die Wörter wieder sehen.
failure-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit dem, in dem die Geräte der Kinder sind.
failure-no-address = „{ $address }“ ist keine einzelne Adresse dieses Computers. Schreib sie so: 192.168.1.5:7777.
failure-cannot-listen = Der Raum lässt sich unter { $address } nicht öffnen: { $cause }.
failure-room-unsaved = Auf diesem Computer wird nichts gespeichert, darum könnte der Raum keine Ergebnisse behalten.
failure-seat-taken = Diesen Namen hat schon jemand. Wenn es deiner ist, bitte deine Lehrerin oder deinen Lehrer, ihn freizugeben.
failure-room-closed = Der Raum ist geschlossen. Scanne den neuen Code, oder mach hier fertig und gib ab.

## News of what has happened

news-saved = Gespeichert als { $path }.
news-dictionary =
    „{ $list }“ hat jetzt ein Wörterbuch mit { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörtern
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } Zeile wurde
       *[other] { $lines } Zeilen wurden
    } weggelassen, zuerst „{ $text }“: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } Zeile wurde
       *[other] { $skipped } Zeilen wurden
    } übersprungen. `gangplank-cli words` sagt dir, warum.
news-kept-apart = Ein anderes Fenster hat diese Liste inzwischen geändert. Beide bleiben erhalten: Deine heißt „{ $name }“.
news-code-known = Diesen Code hast du schon erstellt oder gespielt. Die Runde ist also nur zum Spaß und zählt nicht.
news-restored = Die Sicherung ist zurückgeholt. Was vorher hier war, bleibt als { $path } erhalten.

## Dates

month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mär
        [4] Apr
        [5] Mai
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dez
    }
date-short = { $day }. { month-short }
date-with-year = { $day }. { month-short } { $year }
date-long = { $day }. { month }
date-with-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { month }
date-month = { month } { $year }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

## The course of a round

round-any-letters = Für diese Sprache gibt es hier kein Wörterbuch, also gelten beliebige Buchstaben.
round-resumed = Willkommen zurück! Die Runde ist so, wie du sie verlassen hast.
round-hint = Hinweis: { $hint }
round-no-hint = Diese Runde hat keinen Hinweis.
round-thinking = Der Coach denkt nach…
round-advice-cancelled = Der Tipp wurde abgebrochen.
round-advice-count =
    { $count ->
        [one] { $count } Möglichkeit ist
       *[other] { $count } Möglichkeiten sind
    } übrig. Frag noch mal, dann gibt es einen kleinen Wink.
round-advice-nudge = { $nudge } Frag noch mal, dann erfährst du den besten Zug.
round-no-candidates = Der Coach kennt kein Wort, das zu diesen Antworten passt, und hat deshalb keinen Tipp.
round-start-letters =
    Wähle einen Buchstaben! Bei { $allowance ->
        [one] { $allowance } Fehler
       *[other] { $allowance } Fehlern
    } verlierst du.
round-start-word =
    Finde das Wort mit { $width } Buchstaben in { $allowance ->
        [one] { $allowance } Versuch
       *[other] { $allowance } Versuchen
    }.
round-start-code =
    Knack den Code aus { $width } Steckern in { $allowance ->
        [one] { $allowance } Versuch
       *[other] { $allowance } Versuchen
    }.
round-won =
    Gewonnen mit { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuchen
    }!
round-lost =
    Verloren nach { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuchen
    }.
round-secret =
    { $kind ->
        [phrase] Der Spruch
        [code] Der Code
       *[word] Das Wort
    } war { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = { $won } von { $played } gewonnen
status-unplayed = noch offen
status-begun = begonnen
status-won = gewonnen
status-lost = verloren
parrot-thinking = Hmm, lass mich überlegen…
parrot-asks = Ich rate { $guess }.
parrot-found =
    Krah! Es ist { $secret }, und ich habe { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    } gebraucht.
parrot-beaten = Ich habe keine Versuche mehr. Du gewinnst!
parrot-stopped = Ich überlege nicht mehr. Gib noch mal eine Antwort oder fang neu an.
round-start-spelling =
    Schreib das Wort. Du hast { $allowance ->
        [one] einen Versuch
       *[other] { $allowance } Versuche
    }.
no-voice = Dieser Computer hat keine Stimme für diese Sprache ({ $language }). Der Papagei gibt dir deshalb einen Hinweis oder zeigt dir das Wort.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }
round-gave-up = Du hast aufgegeben.
round-look-offer = Es gibt keinen Ton, und dieses Wort hat keinen Hinweis. Du darfst es ansehen, aber dann zählt es als „mit Hilfe“.
terminal-look-offer = Gib /look ein, um es zu sehen.
round-missed = Diesmal noch nicht.
round-copy = Es heißt „{ $word }“. Schreib es einmal ab, dann kannst du es beim nächsten Mal.
terminal-copy = Schreib es einmal ab ({ $word }):
round-see-picture = Das Bild ist dein Hinweis.

## How to play

tagline-plank = Errate den Piratenspruch, bevor der Hund von der Planke fällt.
tagline-hangman = Finde das Wort, bevor die Zeichnung fertig ist.
tagline-word-mastermind = Probier vier Buchstaben. Die Zeichen führen dich zum Wort.
tagline-q-words = Nur echte Wörter! Findest du die Lösung in fünf Versuchen?
tagline-code-maker = Knack den Farbcode mit schwarzen und weißen Stiften.
rules-plank = Errate den Piratenspruch Buchstabe für Buchstabe. Bei jedem falschen Buchstaben geht der Hund auf der Planke einen Schritt weiter. Du darfst jederzeit den ganzen Spruch raten, aber ein falscher kostet fünf Schritte.
rules-hangman = Errate das Wort Buchstabe für Buchstabe. Ein richtiger Buchstabe erscheint überall, wo er steht, und kostet nichts. Mit jedem falschen wächst die Zeichnung. Ist sie fertig, hast du verloren.
rules-word-mastermind = Finde das Wort mit vier Buchstaben. Du darfst vier beliebige Buchstaben raten, sie müssen kein Wort ergeben. Dann wird jeder markiert: an der richtigen Stelle, woanders im Wort oder nicht drin.
rules-q-words = Finde das Wort. Jeder Versuch muss ein echtes Wort mit derselben Länge sein. Dann wird jeder Buchstabe markiert: an der richtigen Stelle, woanders oder nicht drin. Ein Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.
rules-code-maker = Finde die versteckte Farbreihe. Für jeden Stecker an der richtigen Stelle bekommst du einen schwarzen Stift, für jede richtige Farbe an der falschen Stelle einen weißen. Die Stifte verraten nicht, welche Stecker sie meinen.
example-plank = land in sicht, a, e, i
example-hangman = banane, a, t, n
example-word-mastermind = hase, saft
example-q-words = insel, essen
tagline-parrot-says = Hör ein Wort und schreib es auf.
rules-parrot-says = Der Papagei sagt ein Wort, und du schreibst es. Umlaute, Akzente, Apostrophe und Bindestriche zählen mit. Nach einem falschen Versuch siehst du, wo ein Buchstabe falsch oder zu viel ist oder fehlt. Ohne Ton hilft dir der Hinweis, oder du siehst dir das Wort vorher an.
example-parrot-says = fahrrad, farat

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Welche Antwort willst du ändern (Enter für keine)?
tables-no-such-clue = Es gibt keine Antwort mit dieser Nummer.
tables-intro =
    Denk dir { $kind ->
        [phrase] einen geheimen Spruch
        [code] einen geheimen Code
       *[word] ein geheimes Wort
    } aus, und der Papagei rät. /fix N ändert Antwort N, und /quit beendet das Spiel.
tables-ask-length = Wie viele Buchstaben sind es?
tables-ask-lengths = Wie viele Buchstaben hat jedes Wort (etwa 6 oder 4 5)?
tables-number = Gib eine Zahl von 1 bis { $clues } ein.
tables-how-marks = ein Zeichen pro Buchstabe: { $legend }
tables-how-counts = erst Schwarz, dann Weiß, etwa 1 2
tables-how-places = die Stellen in { $visible }, Buchstaben ab 1 gezählt, oder 0
tables-ask-clue = Antwort { $number } auf { $guess } ({ $how }):
tables-not-a-clue = Das ist keine Antwort auf { $guess }. So geht es: { $how }.

## File pickers

picker-words = Wortdatei öffnen
picker-dictionary = Wörterbuch öffnen
picker-all = Alle Dateien

## When the window cannot open

launch-cannot-start = Gangplank kann nicht starten
launch-cannot-open =
    Gangplank kann sein Fenster nicht öffnen: { $cause }.
    Alle Spiele laufen auch im Terminal: Starte gangplank-cli.
launch-no-display = es gibt keinen Bildschirm zum Anzeigen ({ $detail })
launch-no-driver = es braucht einen Grafiktreiber mit OpenGL 2 oder neuer ({ $detail })
launch-library = Fehler in einer Bibliothek

## Forms

cancel = Abbrechen
stepper-fewer = Weniger { $name }
stepper-more = Mehr { $name }

## Leaving a screen

back = Zurück
key-escape = Esc

## The classic style's slate

slate-won = Ein Kreidepirat springt vor Freude
slate-phrase = (Spruch)
slate-incorrect = Falsch:  { $guesses }
slate-gallows = Der Galgen, zu { $percent }{"\u00A0"}% gezeichnet
slate-balloon = Ein Ballon, zu { $percent }{"\u00A0"}% gezeichnet

## The plank scene

scene-won = Der Hund tanzt an Deck zwischen Münzen
scene-lost = Der Hund schaukelt in einem Fass, nass, aber munter
scene-dog =
    Der Hund steht { $mood ->
        [cocky] frech
        [worried] besorgt
       *[terrified] zitternd
    } auf der Planke

## The end of a round

play-again = Noch mal
key-enter = Enter
review = Rückblick
share = Teilen
ending-streak = Serie { $streak }
ending-secret =
    { $kind ->
        [phrase] Der Spruch
        [code] Der Code
       *[word] Das Wort
    } war:
sail-on = Weiter
ending-next-daily = Weiter mit { $game }
ending-next = Neues Rätsel
ending-day = Den ganzen Tag ansehen

## The keyboard on screen

key-letters = Zu den Buchstaben
key-backspace = Rücktaste
key-space = Leertaste
key-phrase = Alles lösen
keyboard-spell = Schreib die ganze Lösung und drück Enter. Eine falsche kostet { $cost }.
key-letter = Taste { $letter }
key-found = Taste { $letter }, gefunden
key-marked = Taste { $letter }, { $mark }
key-say = Wiederholen
key-say-slowly = Langsam sagen
key-look = Wort ansehen
key-shift = Großbuchstabe

## The board

legend-black = schwarz: richtig
legend-white = weiß: woanders
legend = Legende: { $meanings }
board-empty = leer
board-place = Reihe { $row }, Stelle { $place }: { $piece }
board-keys = Stifte in Reihe { $row }: Schwarz: { $black }, Weiß: { $white }
peg-held = festgehalten
peg-copy-row = Reihe { $row } kopieren

## Dialogs

no = Nein
close = Schließen
replace-title = Datei ersetzen?
replace-yes = Ersetzen

## Challenge codes

challenge-code = Rätselcode
code-ask = Gib einen Code von Freunden oder aus der Schule ein, oder füge ihn ein. Großschreibung und Leerzeichen sind egal.
code-field = Der Code
code-how = Für einen eigenen Code öffne die Optionen eines Spiels und wähle „Klassencode“, oder teile eine fertige Runde.
play = Spielen
code-grid = Das ist kopiert und bereit zum Einfügen. Es verrät nichts.
code-about = Wer diesen Code im Hafen eingibt, spielt dasselbe Rätsel, auch ohne die Liste.
code-with-hint = Mit Hinweis
code-copy = Code kopieren
code-copied = Der Code ist kopiert.
code-play-it = Spielen
code-show = Lösung zeigen
code-secret = Die Lösung ist { $secret }. Für eine eigene wähle „Zu zweit“ und dann „Code erstellen“.

## The help dialog

help-close = Aye, aye
help-allowance =
    Diese Runde erlaubt { $allowance ->
        [one] { $allowance } Fehler
       *[other] { $allowance } Fehler
    }.
help-hard = Im Profimodus muss jeder Versuch alles nutzen, was schon aufgedeckt ist.
help-keys-letters = Gib einen Buchstaben ein oder drück auf seine Taste.
help-keys-phrase = Gib einen Buchstaben ein oder drück auf seine Taste. Mit Enter kannst du die ganze Lösung ausfüllen.
help-keys-words = Schreib eine Reihe und drück Enter. Klick auf ein Feld, um dort zu schreiben, oder lass mit der Leertaste eine Lücke.
help-keys-code = Drück auf die Farben oder gib ihre Buchstaben oder Zahlen ein. Dann drück Enter. Klick zweimal auf einen Stecker, um ihn festzuhalten, oder auf eine frühere Reihe, um sie zu kopieren.
help-example =
    Sagen wir, { $kind ->
        [phrase] der Spruch
        [code] der Code
       *[word] das Wort
    } ist { $secret }
help-keys-spelling = Schreib das Wort und drück Enter. Bevor du schreibst, wiederholt Enter es. F6 sagt es langsam, F7 zeigt es.

## Game options

two-players = Zu zweit
turn-the-tables = Rollentausch
class-code = Klassencode
secret = Geheimnis
words = Wörter
option-length = Länge
hard-mode = Profimodus
option-pegs = Stecker
option-colours = Farben
option-no-repeats = Ohne Doppelte
dealer-random = Zufall
dealer-preset = Fest
dealer-random-about = Wird ausgelost, bevor du anfängst.
dealer-devious-about = Das Geheimnis weicht dir aus, solange die Antworten es zulassen.
dealer-preset-about = Der Code hat nur eine Farbe: gut zum Lernen.
option-guesses = Versuche
option-misses = Fehler
level-easy = Leicht
level-normal = Normal
length-usual = Üblich: 5 Buchstaben
length-any = Jede Länge
length-letters = { $length } Buchstaben
level-young = Bilder

## Dialogs that ask for a secret, a file or a player

friend-secret = Das Geheimnis
clear = Leeren
friend-hint = Ein Hinweis, wenn du magst
friend-hint-name = Hinweis zum Geheimnis
friend-code = Code erstellen
tables-add = Wort dazu
tables-drop = Wort weg
tables-ready = Ich bin bereit
path-name = Pfad der Datei
path-hint = Der Dateipfad
browse = Suchen…
dictionary-remove = Entfernen
players-title = Wer spielt?
players-about = Jedes Profil hat sein eigenes Logbuch und eigene offene Runden.
players-name = Name
players-name-hint = Ein Name
players-add = Hinzufügen
friend-about =
    Eine Person gibt { $kind ->
        [phrase] den geheimen Spruch
        [code] den geheimen Code
       *[word] das geheime Wort
    } ein, die andere schaut weg.
tables-about =
    Denk dir { $kind ->
        [phrase] einen geheimen Spruch
        [code] einen geheimen Code
       *[word] ein geheimes Wort
    } aus. Der Papagei rät, und du antwortest.
tables-pegs =
    Wähle { $pegs } Stecker aus { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, ohne Doppelte.
    }
tables-letters =
    { $word ->
        [1] Buchstaben
       *[other] Buchstaben, Wort { $word }
    }
save-as = Als Datei speichern
save-about = Die Liste wird als CSV gespeichert. Das können Gangplank und jedes Tabellenprogramm öffnen.
save = Speichern
dictionary = Wörterbuch
dictionary-about = Eine Datei mit Wörtern, die im Spiel Q-Wörter als echt gelten, zusätzlich zu denen der Liste.
dictionary-attach = Anhängen
players-just-me = Nur ich
save-where = Wohin soll die Datei?
back-up = Sichern
back-up-about = Runden, Listen, Hausaufgaben, Ergebnisse und Einstellungen aller Profile kommen in eine Datei.
restore = Zurückholen
restore-about = Die Sicherung ersetzt alles, was jetzt hier ist. Davon wird vorher eine Kopie angelegt.

## The Harbour, which is the home screen

harbour-motto = Sechs Spiele. Wähl eins!
harbour-unplayed = Noch nie gespielt
harbour-dailies = Tagesrätsel
logbook = Logbuch
word-lists = Wortlisten
settings = Einstellungen
about = Info
harbour-options = Optionen für { $game }
continue-daily = { $game }, Rätsel vom { $date }
continue-tries =
    { $game }, nach { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuchen
    }
continue-named = Fortsetzen: { $label }
harbour-daily = Tagesrätsel { $game }, { $status }
harbour-voyage = Reise planen
harbour-due =
    { $due ->
        [one] 1 Wort
       *[other] { $due } Wörter
    } zum Üben
continue-voyage = { $title }, { $sailed } von { $stops }
discard = Verwerfen
discard-title = Verwerfen?
discard-cost = „{ $label }“ ist dann weg und lässt sich nicht mehr fortsetzen.
word-language = Sprache der Wörter
continue-more = Weitere offene Spiele
harbour-more = Varianten

## The logbook

logbook-no-wins = Gewinn eine Runde, dann beginnt dieses Diagramm.
logbook-no-rounds = Hier steht jede fertige Runde, bereit für den Rückblick mit dem Coach.
logbook-newer = Neuere
logbook-older = Ältere
logbook-none-missed = Ein Wort, das dich besiegt, wartet hier, bis du es schaffst. Tagesrätsel und Geheimnisse von Freunden zählen nicht dazu.
practise = Üben
players = Profile
player-named = Profil: { $name }
logbook-figures = Statistik
logbook-dailies = Tagesrätsel
logbook-rounds = Runden
logbook-missed = Fehlerwörter
logbook-bar =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } mit { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuchen
    }
logbook-advised = { $wins } mit Tipp
logbook-chart = Siege nach Versuchen
logbook-daily = Tagesrätsel { $game }
tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
logbook-review = Rückblick: { $secret }
practise-named = { $list } üben
logbook-only-dailies = Nur Tagesrätsel
logbook-chart-misses = Siege nach Fehlern
logbook-elsewhere = Spiel von woanders auswerten
practice-strike-how = Diese Wörter kommen wieder, wenn sie zum Üben dran sind. Drück auf eins, um es zu streichen.
practice-strike = { $word } streichen
practice-struck = „{ $word }“ gehört nicht mehr zu deinen Wörtern zum Üben.
failure-not-in-practice = „{ $word }“ gehört in diesem Profil nicht zu den Wörtern zum Üben.
arg-strike = Stattdessen dieses Wort aus den Übungen streichen

## The preview of a word file

reading = Wird gelesen
preview-unharmed = Deine Listen und deine Runde sind unverändert.
preview-encoding = Kodierung
preview-separator = Trenner
preview-hints = Hinweise
language-menu = Sprache
preview-every-cell = Jede Zelle
preview-no-hints = Keine
separator-tab = Tab
separator-comma = Komma
separator-semicolon = Semikolon
separator-bar = Längsstrich
separator-colon = Doppelpunkt
separator-dash = Strich
separator-space = Leerzeichen
separator-none = Keiner
preview-summary = Gelesen als: { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } Zeile
       *[other] { $lines } Zeilen
    } übersprungen
preview-reason = Übersprungen: { $reason }
preview-fit = { $game }: { $entries } passend
automatic = Auto
menu = Menü { $name }
preview-column = Spalte { $number }
preview-parts = Blätter und Abschnitte
preview-swap = Wort und Hinweis tauschen
preview-swap-short = Tauschen
preview-menus = So wird die Datei gelesen
preview-rival = Anders lesen
preview-game = Spiel
preview-keep = Behalten
preview-tick = Zeile { $number } verwenden, { $word }
preview-all-sections = Alle { $sections } Abschnitte
preview-only = Nur { $name }
preview-keep-each =
    Als { $lists ->
        [one] { $lists } Liste
       *[other] { $lists } Listen
    } behalten
preview-bring-back = { $text } zurückholen
preview-point = Festlegen, was das ist: { $text }
line-word = Das ist ein Wort
line-heading = Das ist eine Überschrift
line-nothing = Weglassen
line-all-like-it = … und alle ähnlichen
line-about = Zeilen sind ähnlich, wenn Beschriftung, Nummerierung, Stil oder Spalte gleich sind. Deine Wahl wird mit der Liste gespeichert.
column-weeks = Wochen
column-ignore = Weglassen

## The review of a round

review-replaying = Der Coach spielt deine Runde nach…
review-busy = Auswertung
review-nothing = Es gab keinen Zug, also gibt es auch keinen Rückblick.
review-key = So viele Möglichkeiten blieben nach jedem Zug. Können zeigt, wie nah du am besten Zug warst; Glück zeigt, was dir die Antwort erspart hat.
review-start = Start
review-skill = Können
review-even = neutral
review-luck = Glück
review-bar =
    { $label }: { $left ->
        [one] { $left } Möglichkeit
       *[other] { $left } Möglichkeiten
    } übrig
review-move = Zug { $number }
review-narrowed = von { $before } auf { $after }
review-best = Ideal: { $best }
review-you = Dein Spiel
misses =
    { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehler
    }

## Settings

settings-keys = Tasten
settings-data = Deine Daten
settings-unsaved = Gerade wird nichts gespeichert.
settings-system = Wie das System
settings-light = Hell
settings-dark = Dunkel
settings-theme = Design
settings-zoom = Zoom
settings-language-order = Je nach Sprache
settings-alphabetical = Alphabetisch
settings-keyboard = Tastatur
settings-reduced-motion = Wenig Bewegung
mute = Ton aus
unmute = Ton an
settings-keys-list =
    F1 Anleitung · F2 Ansicht · F3 Tipp · F4 Hinweis · F8 Runde vorlesen, mit Screenreader · F11 Vollbild · Esc zurück
    Strg+O Wortdatei öffnen · Strg+V Wörter einfügen · Strg mit +, − oder 0 Zoom
    Tab und Pfeile bewegen · Leertaste drückt · Bild auf und Bild ab blättern
settings-folder = Runden, Listen und Einstellungen bleiben auf diesem Computer, in { $folder }
settings-locale = Sprache der App
settings-lower-case = Kleinbuchstaben
settings-classroom = Schulmodus
settings-classroom-about = Im Schulmodus gibt es einen Ballon statt des Galgens, und Schimpfwörter werden abgelehnt.
settings-zoom-about = Diese Größen passen in dieses Fenster. Ein größeres Fenster erlaubt mehr.
settings-voice = Stimme
settings-voice-language = Sprache der Stimme
hear-named = { $name } anhören
voice-sample = Ahoi! Hör dir jedes Wort an und schreib es dann auf.

## Turning the tables, where the parrot guesses

tables-busy = Der Papagei überlegt
tables-another = Neues Geheimnis
tables-give = Antworten
tables-check = Prüf diese
tables-correct = Ändern
tables-press-places = Antwort { $number }: Drück auf jede Stelle, an der { $guess } steht, oder auf keine.
tables-press-tiles = Antwort { $number }: Drück auf jedes Feld, bis sein Zeichen stimmt.
tables-press-keys = Antwort { $number }: Drück einmal auf ein kleines Loch für einen schwarzen Stift, zweimal für einen weißen.
tables-clue = Antwort { $number }
tables-correct-named = Antwort { $number } ändern
tables-place = Stelle { $number } { $text }
tables-tile = Stelle { $number }: { $letter }, { $mark }
tables-key = Stift { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } ist ein verdeckter Buchstabe
legend-counts = Schwarz: richtige Stelle   Weiß: richtige Farbe, falsche Stelle

## Shared results

share-daily = Tagesrätsel { $date }
share-devious = listig
share-hard = Profimodus
share-won-rows = Gewonnen mit { $tries } von { $allowance } Versuchen
share-won-letters =
    Gewonnen mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }
share-lost = Verloren
with-advice = mit Tipp
share-day = Gangplank-Tagesrätsel, { $date }

## Command line: wrong values

value-language = die Sprachen sind { $codes }
value-column = eine Spalte ist eine Zahl ab 1 oder „{ $name }“

## Command line: help for the window program

window-about = Sechs Ratespiele in einem Fenster
window-after-help = Alle Spiele laufen auch im Terminal: siehe gangplank-cli.
arg-word-file = Eine Wortdatei zum Öffnen
arg-game = Dieses Spiel sofort starten
arg-style = Wie die Runden aussehen
arg-player = Wessen Logbuch verwendet wird

## Command line: help for the terminal program

terminal-about = Sechs Ratespiele im Terminal. Ohne Befehl wirst du gefragt, was du spielen willst
terminal-after-help = Gespeicherte Spiele liegen in GANGPLANK_HOME, sonst im Datenordner des Systems.
task-play = Ein Spiel spielen
arg-resume = Die letzte offene Runde dieses Spiels fortsetzen, falls es eine gibt
arg-play-json = Eine Runde ohne Rückfragen spielen und für jede gelesene Zeile eine Zeile JSON ausgeben
task-words = Zeigen, wie eine Wortdatei gelesen wird
arg-json = JSON ausgeben
task-lists = Die eingebauten und gespeicherten Listen nennen
task-stats = Die Zahlen aus dem Logbuch zeigen
arg-csv = CSV ausgeben
task-challenge = Einen Rätselcode ausgeben, damit andere dasselbe Rätsel spielen können
arg-with-clue = Auch den Hinweis aus der Liste in den Code packen
task-guess = Selbst das Geheimnis hüten, während der Papagei rät
task-review = Die letzte fertige Runde oder die angegebenen Versuche auswerten
arg-guesses = Die Versuche in der gespielten Reihenfolge. Ohne --secret ist der letzte das Geheimnis
task-solve = Den Coach jedes mögliche Geheimnis spielen lassen
arg-opener = Der erste Versuch
arg-exact = Suchen, bis das Ergebnis nachweislich das beste ist
task-voyage = Eine ganze Liste durchspielen
arg-crew = Eine Crew, die reihum drankommt; gib zwei bis sechs an
arg-resume-voyage = Die letzte offene Reise fortsetzen, falls es eine gibt
arg-practise = Mit den Wörtern segeln, die zum Üben dran sind
arg-homework = Mit der Hausaufgabe aus dieser Datei segeln
task-homework = Eine Reise als Hausaufgabe stellen
arg-out = Die Datei, die geschrieben wird
task-hand-in = Das Ergebnis der letzten Hausaufgabe eines Profils speichern
task-results = Die Ergebnisse der Klasse lesen und auswerten
task-sheet = Ein Arbeitsblatt zum Drucken als Webseite speichern
arg-sheet-count = Wie viele Wörter: bis 60 alle, sonst 20
task-share = Die fertigen Tagesrätsel des Tages als ein Raster zum Teilen ausgeben
arg-share-date = Ein anderer Tag als heute
arg-locale = Die Sprache der Meldungen
task-class = Eine Klasse anlegen oder ändern und ausgeben
task-missed = Die Wörter ausgeben, die eine Klasse noch lernen muss
task-report = Für jedes Kind einen Bericht als Seite zum Drucken schreiben
task-markbook = Das Notenbuch einer Klasse als Excel-Arbeitsmappe schreiben
arg-register = Eine Namensliste, auf Wunsch mit einer Gruppe neben jedem Namen
arg-class = Die Klasse
arg-group = Nur diese Gruppe der Klasse
arg-pupil = Nur dieses Kind
arg-due = Der Tag der Abgabe
arg-stages = Die Kinder die Wörter vor dem Test lernen und üben lassen
arg-unfinished = Abgeben, was bisher fertig ist
terminal-stages = 1 Lernen, 2 Üben oder 3 Test?

## Command line: list and round options

args-list = Optionen der Liste
arg-language = Die Sprache der Wörter, etwa fr, oder „other“
arg-encoding = Die Kodierung der Datei, etwa windows-1252
arg-separator = Was die Spalten trennt: der Text selbst oder tab, space oder none
arg-word-column = Die Spalte der Wörter, ab 1 gezählt, oder „all“
arg-hint-column = Die Spalte der Hinweise, ab 1 gezählt, oder „none“
args-round = Optionen der Runde
arg-words = Das Geheimnis aus dieser Wortdatei ziehen
arg-list = Das Geheimnis aus einer eingebauten oder gespeicherten Liste ziehen
arg-level = Wie schwer die eingebauten Geheimnisse sind; bei young gibt es Bilder
arg-dictionary = Die gültigen Wörter, anstelle des eingebauten Wörterbuchs
arg-secret = Ein Geheimnis für das Spiel zu zweit; ohne TEXT wird es verdeckt abgefragt
arg-clue = Ein Hinweis zum Geheimnis im Spiel zu zweit
arg-seed = Die Auslosung wiederholbar machen
arg-keeper = Wer das Geheimnis wählt
arg-date = Das Datum des Tagesrätsels
arg-challenge = Das Rätsel aus einem Rätselcode spielen
arg-attempts = Die erlaubten Versuche, von 1 bis 30
arg-length = Die Zahl der Buchstaben im Geheimnis
arg-hard = Jeder Versuch muss nutzen, was schon aufgedeckt ist
arg-pegs = Die Stecker bei Codeknacker, von 3 bis 6
arg-colours = Die Farben bei Codeknacker, von 2 bis 10
arg-no-repeats = Keine Farbe doppelt im Code
arg-sheet = Welches Blatt, welcher Stapel oder Abschnitt gelesen wird; auch mehrfach möglich
arg-swap = Die Hinweise als Wörter nehmen und die Wörter als ihre Hinweise
arg-other-reading = Die andere Lesart nehmen, die der Bericht nennt

## Command line: options that clash

usage-challenge-options = Ein Rätselcode bringt seine Regeln mit, also gehen keine weiteren Optionen der Runde.
usage-needs-file = Kodierung, Trenner, Spalte oder Blatt brauchen eine Wortdatei: Ergänze --words.
usage-date = Ein Datum geht nur beim Tagesrätsel.
usage-no-secret = Dieser Befehl hat kein einzelnes Geheimnis, also gehen --secret, --challenge, --keeper, --date und --seed nicht.

## Command line: starting a round

usage-needs-game = Diese Optionen brauchen ein Spiel: Ergänze --game.
ask-secret = Das Geheimnis (es bleibt unsichtbar):
usage-no-terminal = Es gibt kein Terminal, um das Geheimnis abzufragen: Gib es nach --secret an.
usage-challenge-game = Dieser Rätselcode ist für { $actual } ({ $id }), nicht für { $game }.

## Terminal: errors

terminal-cannot-write = Die Ausgabe lässt sich nicht schreiben: { $cause }.
usage-review = Gib die Versuche für den Rückblick nach den Optionen an, oder lass für die letzte Runde alle Optionen weg.
usage-review-secret = Die Buchstaben verraten das Geheimnis nicht: Ergänze --secret.

## Terminal: waiting

terminal-thinking = Ich überlege… (Strg+C bricht ab)

## Terminal: playing

terminal-unknown-command = „{ $line }“ ist kein Befehl. { terminal-commands }
terminal-commands = Befehle: /clue (Hinweis aus der Liste), /hint (Tipp vom Coach), /giveup, /help und /quit.
terminal-which-file = Welche Wortdatei (Enter für die eingebauten Wörter)?
terminal-welcome = Willkommen an Bord von Gangplank!
terminal-which-game = Welches Spiel (1 bis { $games })?
terminal-no-such-game = „{ $answer }“ ist keines der Spiele. Gib die Nummer ein.
terminal-again = Noch mal spielen, Y = ja (Y/n)?
terminal-yes-or-no = Bitte antworte mit Y (ja) oder N (nein).
terminal-letter-or-word = Rätst du einen Buchstaben (L) oder das ganze Wort (W)?
terminal-your-letter = Dein Buchstabe:
terminal-your-phrase = Das ganze Wort oder der ganze Spruch:
terminal-your-guess = Dein Versuch:
terminal-l-or-w = Gib zuerst L für einen Buchstaben oder W für das ganze Wort ein.
terminal-commands-spelling = Befehle: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Das nächste Tagesrätsel ist { $game }. Spielen, Y = ja (Y/n)?

## Terminal: playing in JSON

terminal-left = Die Runde bleibt, wie sie ist.

## Boards in text

board-colours =
    Farben: { $repeats ->
        [yes] { $names }
       *[no] { $names } (ohne Doppelte)
    }
board-none = keine
board-tried = Schon versucht: { $letters }
board-incorrect = Falsch geraten: { $letters }
board-left = Versuche übrig: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Zeile { $line } („{ $text }“) übersprungen: { $reason }.
words-skipped-in-all = Insgesamt wurden { $lines } Zeilen übersprungen. --json nennt jede einzeln.
lists-kind =
    { $built_in ->
        [yes] eingebaut
       *[no] gespeichert
    }
entries =
    { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    }
figure-played = Gespielt
figure-won = Gewonnen
figure-advised = Mit Tipp
figure-streak = Serie
figure-best = Rekord
game = Spiel
stats-missed = Fehlerwörter in { $list }: { $words }
review-no-moves = Diese Runde hatte keine Züge für einen Rückblick.
review-left = { $after } von { $before } übrig
solve-openers = Beginnt mit { $openers }.
solve-wins =
    { $wins } von { $secrets ->
        [one] { $secrets } Geheimnis
       *[other] { $secrets } Geheimnissen
    } gelöst ({ $percent }{"\u00A0"}%).
solve-total =
    { $has_rows ->
        [yes] Versuche
       *[no] Fehler
    }: { $total } insgesamt, { $mean } pro Spiel, höchstens { $worst }.
solve-proven =
    { $proven ->
        [yes] Die Suche war vollständig, also geht es nachweislich nicht besser.
       *[no] Das ist das Beste, was gefunden wurde; vielleicht geht es noch besser.
    }
logbook-free-play = Freies Spiel
figure-wins = Siege

## The message banner

dismiss = Schließen

## Pasted words

pasted-list = Eingefügte Wörter

## Missing fonts

no-font = Diesem Computer fehlt eine Schriftart für diese Liste, deshalb kann er ihre Buchstaben nicht zeigen. Installiere eine oder wähle eine andere Liste.

## View styles

style-plank = Planken-Stil
style-classic = Klassik-Stil
style-console = Konsolen-Stil

## A round's status

allowance-short = noch { $left }
allowance =
    noch { $left ->
        [one] { $left } Versuch
       *[other] { $left } Versuche
    }
round-look = Sieh dir das Wort an. Es verschwindet, sobald du schreibst.

## A round's bar of buttons

harbour = Hafen
word-list-named = Wortliste: { $name }
bar-hint = Hinweis
bar-advice = Tipp
give-up = Aufgeben
give-up-title = Diese Runde aufgeben?
give-up-cost = Du siehst die Lösung, und die Runde zählt als verloren.
give-up-yes = Ja, aufgeben
bar-options = Spieloptionen
bar-help = Anleitung
bar-daily = Rätsel vom { $date }
dealer-devious = Listig
bar-friend = Spiel zu zweit
practice = Übung

## The hidden word or phrase

phrase-hidden = verdeckt
phrase-letter =
    Buchstabe { $number }: { $ends_word ->
        [yes] { $letter }, Wortende
       *[no] { $letter }
    }
phrase-unfinished = Füll zuerst alle Lücken aus.

## About

about-font = Die Schriftart { $name }
about-licence = Gangplank, unter der MIT-Lizenz oder Apache 2.0
about-scowl = Wörter aus SCOWL
about-wordnet = Einige Bedeutungen aus WordNet
about-summary = Sechs Ratespiele für jede Wortliste, mit Coach. Gangplank geht nie ins Netz.
about-words = Wörterbücher, Schriften und Bilder stammen aus den Werken unten. Vielen Dank! Sprüche, Hinweise, einfache Erklärungen und Übersetzungen hat ein Sprachmodell geschrieben.
about-pictures = Bilder von Twemoji

## The calendar of dailies

calendar-earlier = Voriger Monat
calendar-later = Nächster Monat

## The list editor

editor-drop-title = Änderungen verwerfen?
editor-drop-cost = Die Liste im Editor hat Änderungen, die du noch nicht gespeichert hast.
editor-drop-yes = Ja, verwerfen
editor = Listeneditor
editor-how = Schreib in jede Zeile ein Wort oder einen Spruch und, wenn du magst, einen Hinweis. Oder füge eine ganze Liste ein.
list-name-hint = Listenname
list-name = Name der Liste
editor-guess-language = Sprache erkennen
cell-word = Wort { $number }
cell-word-hint = Wort oder Spruch
cell-hint = Hinweis { $number }
cell-hint-hint = Hinweis
editor-remove = Zeile { $number } löschen
editor-keep = Übernehmen
unnamed-list = Meine Liste
undo = Rückgängig
editor-say = Wort { $number } vorlesen

## Word lists

lists-built-in = Eingebaute Wörter
open-word-file = Wortdatei öffnen…
key-open = Strg+O
lists-path-hint = Oder gib einen Dateipfad ein. Du kannst hier auch Wörter einfügen.
lists-path = Pfad einer Wortdatei
open = Öffnen
lists-new = Neue Liste
lists-go-on = Weiterschreiben
lists-use-named = { $name } wählen
lists-in-use = Gewählt
lists-use = Wählen
lists-built-in-about = Piratensprüche für „Hund über Bord“, Alltagswörter für die anderen
lists-shipped = eingebaut
lists-yours-with-dictionary = eigene, mit Wörterbuch
lists-yours = eigene
lists-dictionary = Wörterbuch…
edit = Ändern
lists-copy = { $name }, meine Kopie
remove = Löschen
lists-remove-title = Diese Liste löschen?
lists-remove-cost = „{ $name }“ wird samt fertigen Runden und Übungen aus Gangplank gelöscht. Die Datei, deine Punkte, die Hausaufgaben und alles Angefangene bleiben.
lists-remove-yes = Ja, löschen
labelled = { $label }: { $text }
lists-mastered = { $words } gemeistert
lists-voyage = Reise oder Aufgabe
set-name = Name der Sammlung
set-lists-of = Die Listen von { $name }
set-size =
    Sammlung mit { $lists ->
        [one] { $lists } Liste
       *[other] { $lists } Listen
    }
set-move-up = { $name } nach oben
set-remove-title =
    { $lists ->
        [one] { $lists } Liste
       *[other] { $lists } Listen
    } löschen?
set-kept = Als Sammlung „{ $name }“ gespeichert. Listen darin: { $lists }.
list-kept = Als Liste „{ $name }“ gespeichert.
failure-set-name-taken = Wähle einen Namen, den noch keine Sammlung hat.
task-keep = Die Liste aus einer Wortdatei speichern
arg-each = Jeden Abschnitt als eigene Liste speichern, alle in einer Sammlung

## Pasting and printing

paste-too-long = Das ist viel zu lang für dieses Feld und wurde nicht eingefügt.
sheet-no-browser = Kein Browser konnte das Blatt öffnen. Speichere es und drucke es aus einem beliebigen Browser.
sheet-opened = Die Seite öffnet sich druckfertig in deinem Browser. Falls nicht, speichere sie hier und öffne die Datei.

## Terminal: Parrot Says

terminal-look = Schau: { $word }   Drück Enter, um es abzudecken.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Wort
       *[other] Code
    } { $number } von { $stops }
voyage-turn = { $crew }, ihr seid dran!
voyage-coins =
    { $coins ->
        [one] 1 Münze
       *[other] { $coins } Münzen
    }
voyage-treasure = Du hast den Schatz gefunden!
voyage-winner = Der Schatz geht an { $crew }!
voyage-shared = { $crews } teilen sich den Schatz!
voyage-right = { $won } von { $stops } richtig.
voyage-sailed = Du bist bis ans Ziel gesegelt! Beim nächsten Mal fallen dir diese Wörter leichter.

## Terminal: voyages

terminal-sail-missed = Die Fehlerwörter üben? Y = ja (Y/n)
terminal-hand-in = Zum Abgeben: gangplank-cli hand-in --player "{ $player }" --out DATEI
terminal-your-name = Wie heißt du?
terminal-no-voyage = Dieses Profil hat keine offene Reise, also beginnt eine neue.

## Command line: voyage options

arg-count = Wie viele Wörter: bis 30 alle, sonst 10
arg-test = Ein Diktat als Test: ein Versuch pro Wort, Bewertung erst am Ende
arg-show-clues = Den Hinweis zu jedem Wort von Anfang an zeigen
arg-replace = Die Datei ersetzen, falls es sie schon gibt

## The board of Parrot Says

spelling-draft = Du schreibst: { $draft }
spelling-word = Das Wort: { $word }

## A voyage's route, during a round

strip = Seekarte, { $stop }

## A voyage's sea chart

sail-missed = Fehlerwörter üben
chart-next = An Land
chart-slip = geschrieben: { $guess }
chart-result =
    { $word }, { $won ->
        [yes] richtig
       *[other] falsch
    }
chart-adjust =
    { $name }: { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } { $is_more ->
        [yes] geben
       *[other] abziehen
    }
chart-island = Die nächste Insel

## The sea chart's picture

chart-picture =
    Eine Seekarte mit { $stops ->
        [one] { $stops } Insel
       *[other] { $stops } Inseln
    }. Das Schiff hat { $reached } hinter sich.

## Planning a voyage

voyage = Eine Reise
voyage-through = Eine Reise: { $list }
voyage-count = Bis zu { $count }
voyage-count-usual = Alle, bei langen Listen 10
voyage-how-many = Wie viele Wörter
voyage-clues = Immer mit Hinweis
voyage-test = Diktat als Test
set-sail = Leinen los
voyage-crews = Crews
voyage-no-crews = Keine
voyage-crew-names = Rot, Blau, Gold, Grün, Lila, Rosa
voyage-crew-name = Name von Crew { $number }
set-homework = Als Hausaufgabe

## Homework and pupils' results

flaw-unreadable = Das lässt sich nicht lesen: { $cause }.
flaw-too-big = Das ist viel größer als jede Hausaufgabe und jedes Ergebnis.
flaw-foreign = Das ist weder eine Hausaufgabe noch ein Ergebnis aus Gangplank.
flaw-damaged = Das wurde abgeschnitten oder verändert. Lass es dir noch mal schicken.
flaw-newer = Das stammt von einem neueren Gangplank. Aktualisiere deins, um es zu öffnen.
flaw-not-a-result = Das ist die Hausaufgabe selbst, kein abgegebenes Ergebnis.
flaw-not-homework = Das ist ein abgegebenes Ergebnis, nicht die Hausaufgabe.
sheet-look-cover-write = Abschreibübung
sheet-word-search = Suchsel
sheet-clues = Hinweise
pupil-unnamed = Ohne Namen
pupil-score = { $won } von { $words }
pupil-attempts = erster von { $attempts } Anläufen
pupil-helped = { $helped } mit Hilfe
after-look = nach dem Ansehen
homework-took = Sie enthält { $taken } von { $listed } Wörtern der Liste.
homework-took-all = Sie enthält alle Wörter der Liste: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } Wort passt
       *[other] { $unfit } Wörter passen
    } mit diesen Optionen nicht zu { $game }.
homework-sampled = Aus einer Liste mit mehr als { $most } Wörtern werden { $taken } genommen, wenn du keine Anzahl wählst.
homework-counted = Du wolltest { $taken }.
homework-no-clues = Diese Wörter haben keinen Hinweis: { $words }. Wer keinen Ton hat, darf sie ansehen. Das zählt als „mit Hilfe“.
homework-same = Diese Hausaufgabe hast du schon am { $date } gestellt, darum bleiben alle ihre Ergebnisse zusammen.
homework-new = Neue Hausaufgabe
terminal-homework-new = Um diese Wörter als neue Hausaufgabe zu stellen, ergänze --new.
arg-new = Eine neue Hausaufgabe stellen, auch wenn es die gleiche schon gab
results-unreadable = Diese Hausaufgabe ist beschädigt und lässt sich nicht anzeigen. Die anderen sind in Ordnung.
results-withheld = Mach diese Hausaufgabe erst fertig: Ihre Ergebnisse würden dir die Wörter verraten.
answer-none = { $word }, nicht versucht
answer-right = { $word }, richtig
answer-tried =
    { $word }, { $won ->
        [yes] richtig nach
       *[other] nicht gelöst mit
    } { $guesses }
flaw-damaged-link = Der Link wurde abgeschnitten oder verändert, wie es manche Mailprogramme tun. Kopiere ihn ganz oder lass ihn dir noch mal schicken.
this-link = Diese Hausaufgabe lässt sich nicht öffnen
failure-link-too-long = Diese Hausaufgabe ist zu groß für einen Link. Schick sie als Seite oder als Datei.
failure-no-web-address = „{ $typed }“ ist keine Webadresse. So sieht eine aus: https://school.example/gangplank/
failure-no-site-files = Diesem Gangplank fehlen die Webdateien. Erzeuge sie mit scripts/web oder setze GANGPLANK_WEB auf ihren Ordner.

## Sheets to print

sheet-search-task = Finde alle Wörter. Sie stehen waagerecht, senkrecht und schräg.
sheet-test-task = Hör zu und schreib jedes Wort auf seine Linie.
sheet-clues-task = Lies jeden Hinweis und schreib in jedes Kästchen einen Buchstaben.
sheet-look-task = Sieh dir das Wort an und sprich es. Deck es ab, schreib es auf und vergleiche.
sheet-name = Name
sheet-date = Datum
sheet-key = Lösungen
sheet-look = Lies und sprich
sheet-write = Schreib { $number }
sheet-score = Punkte: ______ von { $count }
sheet-unfit = Das hat nicht ins Gitter gepasst: { $words }.
sheet-search-young = Finde alle Wörter. Sie stehen von links nach rechts und von oben nach unten.

## Terminal: homework and results

results-none = Noch keine Ergebnisse.
results-hardest = Schwerste Wörter: { $words }
terminal-file-exists = { $path } gibt es schon. Wähle einen anderen Namen oder ergänze --replace.
task-send = Aus einer Hausaufgabe einen Link oder eine Seite zum Spielen im Browser machen
arg-link = Einen Link zur Website unter dieser Adresse ausgeben
arg-page = Eine einzige HTML-Datei mit Spiel und Hausaufgabe schreiben

## Players

players-paste = Füge hier eine Namensliste ein, um eine ganze Klasse anzulegen.
rename = Umbenennen
players-remove-title = Dieses Profil löschen?
namesake-title = Bist du das?
namesake-about = Jemand namens { $name } hat schon an diesem Computer gespielt.
namesake-yes = Ja, das bin ich
namesake-no = Nein, bin ich nicht
namesake-renamed = Auf diesem Computer heißt du { $name }.
terminal-namesake = Bist du das (y/n)?
players-remove-cost = Alle Runden, Reisen, Hausaufgaben und Übungen von { $player } werden von diesem Computer gelöscht. Ergebnisse von anderen Computern bleiben: Lösche sie unter „Ergebnisse“.

## Homework and printing dialogs

homework = Hausaufgabe
homework-words =
    { $words ->
        [one] 1 Wort
       *[other] { $words } Wörter
    }
homework-who = Wie heißt du? Abgegeben wird dein erster Anlauf.
hand-in = Abgeben
homework-needs-name = Gib zuerst deinen Namen ein.
letter-result = Schick das an deine Lehrerin oder deinen Lehrer, als Datei oder als Text in einer Nachricht.
letter-copy = Text kopieren
letter-copied = Kopiert. Füge es in deine Nachricht ein.
print = Drucken
print-about = Das Blatt öffnet sich druckfertig in deinem Browser. Lösungen stehen auf einer eigenen Seite.
letter-homework = Öffne die Abgaben der Klasse unter „Ergebnisse“ oder füge sie dort ein.
send = Senden
send-site = Webadresse von Gangplank an deiner Schule
send-no-site = Ein Link und sein QR-Code passen für jedes Gerät, aber dafür muss Gangplank im Web liegen. Kopiere den Ordner „web“, der zu diesem Programm gehört, auf die Website deiner Schule und gib oben seine Adresse ein.
send-link = Link kopieren
send-link-about = Für jedes Gerät: Tablets, Handys und Chromebooks.
send-print = QR-Code drucken
send-print-about = Ein Blatt zum Mitnehmen und Scannen.
send-no-code = Dieser Link ist zu lang für einen QR-Code.
send-page = Als Seite speichern
send-page-about = Eine Seite passt für Chromebooks und Computer. Auf einem iPad oder Handy läuft sie nicht.
send-file = Als Datei speichern
send-file-about = Für einen Computer, auf dem Gangplank installiert ist.
send-text-about = Dasselbe als Text in einer Nachricht.
qr-code = QR-Code
sheet-scan = Richte die Kamera eines Handys oder Tablets auf diesen Code und öffne den Link. Du musst nichts installieren und brauchst kein Konto.

## The results screen

results-export = Export
results-remove-title = Diese Hausaufgabe löschen?
results-remove-cost = Sie wird mit allen Ergebnissen der Klasse von diesem Computer gelöscht.
results-marking = Auswertung
results-erase-title = Diese Ergebnisse löschen?
results-erase-cost = Alles, was dieses Kind abgegeben hat, wird von diesem Computer gelöscht. Die Ergebnisse anderer Kinder namens { $name } bleiben.
results-erase-one-cost = Nur dieses Ergebnis von { $name } wird von diesem Computer gelöscht.
results-right-of = Richtig, von { $pupils }
results-word = { $word }: { $right } von { $pupils } richtig

## Dailies

daily-streak =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge
daily-countdown =
    Neue Rätsel in { $hours ->
        [0] { $minutes } Min.
       *[other] { $hours } Std. { $minutes } Min.
    }
daily-record = Tage in Folge mit Tagesrätsel: { $days }. Dein Rekord: { $best }.

## A review's scores

review-score = { $label }: { $score } von 100
review-coach = So spielt der Coach

## The share dialog

share-all = Ganzen Tag teilen
share-copy = Raster kopieren

## Reviewing a game from elsewhere

elsewhere = Ein Spiel von woanders
elsewhere-guesses = Deine Versuche der Reihe nach, mit Leerzeichen
elsewhere-secret = Die Lösung, falls nicht dein letzter Versuch

## The celebration of a win

board-won = Der Hund tanzt neben seinem Schatz

## Built-in lists

list-title =
    { $kind ->
        [animals] Tiere
        [countries] Länder
        [food] Essen
        [jobs] Berufe
        [music] Musik
        [nature] Natur
        [ocean] Das Meer
        [school] Schule
        [space] Weltall
        [sports] Sport
        [piratewords] Piratensprüche
        [piratewords-easy] Leichte Piratensprüche
        [secretwords] Längere Wörter
        [secretwords-easy] Leichte längere Wörter
        [common] Alltagswörter
        [common-easy] Leichte Alltagswörter
       *[young] Wörter mit Bildern
    }

## Command line: the frame of the help

arg-version = Die Version ausgeben
help-options = Optionen
help-arguments = Argumente
help-usage = Aufruf
help-commands = Befehle
arg-help = Die Hilfe ausgeben

## Command line: arguments that cannot be read

usage-unknown = „{ $argument }“ ist hier weder ein Befehl noch eine Option.
usage-missing = Es fehlt noch: { $argument }.
usage-twice = Gib { $argument } nur einmal an.
usage-conflict = { $argument } geht nicht zusammen mit { $others }.
usage-no-value = { $argument } braucht einen Wert.
usage-wrong-value = { $argument } kann nicht „{ $value }“ sein.
usage-unfit = { $argument } kann nicht „{ $value }“ sein: { $cause }.
usage-not-text = Ein Argument ist kein gültiger Unicode-Text.
usage-similar = Meintest du { $similar }?
usage-choices = Möglich ist { $choices }.
usage-see-help = Ergänze --help, um die Möglichkeiten zu sehen.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Stelle
       *[other] Stellen
    } { $places }.
aloud-length =
    Das Wort hat { $letters ->
        [one] einen Buchstaben
       *[other] { $letters } Buchstaben
    }.
aloud-shape =
    Der Spruch hat { $words ->
        [one] ein Wort
       *[other] { $words } Wörter
    }. Buchstaben pro Wort: { $lengths }.
aloud-blank = Lücke
aloud-next-word = nächstes Wort
aloud-so-far = Bisher: { $word }.
aloud-typed = Du hast { $draft } eingegeben.

## The board read aloud by a screen reader

aloud-board = Spielfeld
aloud-go-on = Drück Enter, um weiterzumachen.

## The console style

console-picture = Eine Zeichnung, die zeigt, wie nah die Runde an der Niederlage ist: { $percent }{"\u00A0"}%

## In a browser

page-loading = Gangplank wird geladen
page-too-old = In diesem Browser läuft Gangplank nicht, denn es braucht WebAssembly und WebGL. Aktualisiere ihn oder nimm einen anderen.
page-not-loaded = Gangplank ließ sich nicht laden. Prüfe die Verbindung und lade diese Seite neu.
page-stopped = Etwas ist schiefgegangen. Lade diese Seite neu, um an derselben Stelle weiterzumachen.
browser-clears = Dieser Browser vergisst deine Spiele nach sieben Tagen ohne Besuch. Füge Gangplank zum Home-Bildschirm hinzu, um sie zu behalten.
browser-offline = Einige Wörter oder Bilder ließen sich nicht laden. Verbinde dich mit dem Netz und versuch es noch mal.
browser-not-in-page = Diese Seite enthält nur die Wörter für ihre Hausaufgabe.
browser-no-results = Das ist ein abgegebenes Ergebnis. Öffne es im Programm Gangplank auf einem Computer.
settings-browser = Runden, Listen und Einstellungen bleiben in diesem Browser, auf diesem Gerät.
settings-keys-browser =
    F1 Anleitung · F2 Ansicht · F3 Tipp · F4 Hinweis · F8 Runde vorlesen, mit Screenreader · Esc zurück
    All das geht auch mit den Knöpfen einer Runde. Tab und Pfeile bewegen · Leertaste drückt
paste = Einfügen
round-menu = Menü

## First words, which a voice says to a six-year-old who cannot read

first-words = Erste Wörter
first-task = Drück auf die Buchstaben und bau das Wort. Drück auf das Bild, dann hörst du es noch mal. Das Wort heißt: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Gut gemacht!
        [1] { $word }! Das stimmt!
       *[other] { $word }! Toll geschrieben!
    } Drück auf das Schiff.
first-spelled-out = Guter Versuch! Hör mal: { $letters } So schreibt man { $word }. Die Hand zeigt dir jetzt, wie es geht.
first-find = Drück auf den Buchstaben { $letter }
first-copied = { $word }! Du hast es geschafft! Drück auf das Schiff.
first-sail-on = Drück auf die nächste Insel.
first-treasure = Hurra! Du hast den Schatz gefunden! Drück auf den Schatz, dann spielst du noch mal.

## The markbook and reports

markbook = Notenbuch
group = Gruppe
whole-class = Ganze Klasse
percent = { $percent }{"\u00A0"}%
class-size =
    { $pupils ->
        [one] 1 Kind
       *[other] { $pupils } Kinder
    }
homework-due = Abgabe: { $date }
letter-parents = Für Eltern: Öffnen Sie dies in Gangplank, oder kopieren Sie die ganze Nachricht und fügen Sie sie dort ein. Ein Konto ist nicht nötig.
pupil-corrected = { $corrected } verbessert
pupil-again = doppelt gesendet
pupil-outsider = nicht in dieser Klasse
pupil-paper = auf Papier
pupil-unfinished = nicht fertig
trend-rising = steigend
trend-steady = gleichbleibend
trend-falling = fallend
verdict-first-time = Auf Anhieb richtig
verdict-corrected = Verbessert
verdict-helped = Mit Hilfe
verdict-missed = Falsch
markbook-not-set = Keine Hausaufgabe
markbook-waiting = Nicht abgegeben
markbook-average = Schnitt
markbook-average-of = Schnitt: { $percent }
markbook-trend = Tendenz
week-waiting = Nicht abgegeben: { $names }
week-unfinished = Nicht fertig: { $names }
report = Bericht
reports = Berichte
report-about = Jedes Ergebnis zählt die Wörter, die im ersten Versuch und ohne Hilfe richtig waren.
report-more = Und noch { $words }.
to-learn = Lernwörter
to-learn-none = Es gibt keine Wörter mehr zu lernen. Gut gemacht!
workbook-word = Wort
workbook-mark = Bewertung
workbook-tries = Versuche
workbook-note = Bemerkung
workbook-too-big = Das Notenbuch hat mehr Antworten, als in eine Arbeitsmappe passen.

## The teacher's cabin

cabin = Lehrerkajüte
this-week = Diese Woche
cabin-lists = Listen
cabin-class = Klasse
set-week = Aufgabe stellen
week-empty = Noch keine Hausaufgaben
week-empty-no-lists = Fang mit deinen Wörtern an: eine Liste, oder die eines ganzen Halbjahrs aus einer Datei. Leg deine Klasse an, um zu sehen, wer abgegeben hat.
week-empty-ready = Deine Listen sind bereit. Gib jeder Gruppe ihre erste.
week-earlier = Vorige Woche
week-later = Nächste Woche
week-collect = Einsammeln
week-collected = Ergebnisse eingegangen für: { $titles }
week-print = Blätter drucken
week-handed-in = { $handed_in } von { $pupils } abgegeben
week-other-lists = Andere Listen
week-about = Die Kinder lernen die Wörter, üben sie in den Spielen und schreiben dann den Test.
week-choose-list = Wähle zuerst eine Liste.
due = Abgabe
due-earlier = Einen Tag früher
due-later = Einen Tag später
whom = Für
voyage-stages = Erst lernen
marks = Ergebnisse
marks-not-shown = Diese Ergebnisse werden nicht gezeigt. Die Hausaufgabe gehört zu einer anderen Klasse, oder du musst sie selbst noch fertig machen.
order = Reihenfolge der Kinder
order-name = Nach Name
order-group = Nach Gruppe
order-score = Nach Punkten
paper-enter = Papiertest eintragen
paper-done = Fertig
paper-how = Klick auf jedes falsche Wort. Klick auf einen Namen, wenn alles richtig war oder um seine Einträge zu löschen.
paper-wrong = { $name } hatte { $word } falsch
print-both = Übungsblatt und Test
dictate = Diktieren
dictate-key = Test und Lösungen drucken
dictate-reveal = Alle Wörter zeigen
dictate-silent = Es gibt keinen Ton. Drucke die Lösungen aus und lies sie selbst vor.
recital-previous = Zurück
recital-again = Noch mal
recital-next = Weiter
markbook-empty = Das Notenbuch füllt sich von selbst
markbook-empty-about = Leg deine Klasse an und stell eine Hausaufgabe. Dann erscheint hier jedes Ergebnis, das du öffnest, jedes im Raum gespielte Wort und jeder eingetragene Papiertest.
to-learn-since = Ab der Woche vom
to-learn-use = Spielen, drucken, zuweisen
to-learn-keep = Als Liste speichern
to-learn-kept = Sie sind jetzt in deinen Listen.
erase = Löschen
class-empty = Wer ist in deiner Klasse?
class-empty-about = Leg deine Klasse aus der Klassenliste an, mit einer Gruppe neben jedem Namen, falls du Gruppen hast. Ein Kind genügt. Die Namen bleiben auf diesem Computer.
class-add = Klasse anlegen
class-another = Weitere Klasse
class-add-pupils = Kinder hinzufügen
class-name = Name der Klasse
class-usual-name = Meine Klasse
class-erase-title = Diese Klasse löschen?
class-erase-cost = „{ $name }“ wird mit allen Kindern, Hausaufgaben und Ergebnissen von diesem Computer gelöscht.
child-erase-title = Dieses Kind entfernen?
child-erase-cost = { $name } wird mit allen Ergebnissen von diesem Computer gelöscht.
erase-players-too = Wer die Hausaufgaben an diesem Computer gemacht hat, verliert auch Logbuch und Übungswörter.
register = Klassenliste
register-about = Schreib in jede Zeile einen Namen, oder füge die Namen ein. Die Gruppe kann nach einem Komma oder in einer zweiten Spalte stehen.
register-example = Ida, Rot
register-add = Hinzufügen
register-file = Liste öffnen…
whose-ask = Wer ist „{ $name }“?
whose-count =
    { $names ->
        [one] Dieser Name passt zu keinem Kind der Klasse oder zu mehreren.
       *[other] { $names } Namen passen zu keinem Kind der Klasse oder zu mehreren.
    }
whose-about = Wähle das Kind. Alles vom selben Gerät gehört dann zu ihm. Um das später zu ändern, klick in den Ergebnissen auf seinen Namen.
whose-nobody = Niemand aus der Klasse
whose-page = Wochen zeigen

## A pupil's homework, which a seven-year-old reads

stage-learn = Lernen
stage-learn-about = Sieh und hör dir jedes Wort an.
stage-practise-about = Spiel, so oft du magst.
stage-test = Test
stage-test-about = Der zählt. Mach ihn, wenn du bereit bist.
stage-handed-in = Gut gemacht! Frag nach, ob es angekommen ist.
stage-start = Los
stage-done = { $done } von { $words } geschafft
stage-hand-in-unfinished = Unfertig abgeben

## The room

task-room = Den Raum öffnen, dem die Geräte der Kinder beitreten und in dem ihre Ergebnisse ankommen
arg-address = Die eine Adresse dieses Computers, unter der der Raum erreichbar ist
terminal-room = Der Raum ist unter dieser Adresse erreichbar, bis du Strg+C drückst. Die Daten werden unverschlüsselt übertragen.
room = Der Raum
room-open = Raum öffnen
room-close = Raum schließen
room-listening = Für dein Netzwerk unter { $address } offen, bis du diese Ansicht verlässt.
room-address = Adresse dieses Computers
room-scan = Scannen und mitmachen
room-type = Oder gib das im Browser ein
room-aboard = { $aboard } an Bord
room-nobody = Noch ist niemand da. Vielleicht blockiert die Firewall dieses Computers, oder das Schulnetz trennt die Geräte voneinander. Ein Link oder eine Seite geht trotzdem.
room-send = Link oder Seite senden
room-watch = Lehreransicht
room-watch-about = Hier stehen Ergebnisse, also zeig das nicht am Beamer. Gib einen Namen frei, damit ein anderes Gerät ihn nehmen kann.
room-progress = { $done } von { $words } fertig, { $right } richtig
room-stuck = { $minutes } Min. an einem Wort
room-absent = Noch nicht da
room-free = Freigeben
room-free-named = Den Namen { $name } freigeben
room-delivered = Deine Abgabe ist angekommen
roll-title = Wer bist du?
roll-waiting = Der Lehrercomputer wird gesucht…
