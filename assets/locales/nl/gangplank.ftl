### Every sentence that Gangplank says, in Dutch. Model-written.

## Numbers and series

thousands-mark = .
all-of = { $first } en { $last }
one-of = { $first } of { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Scheepshond overboord
game-hangman = Galgje
game-word-mastermind = Woord-Mastermind
game-q-words = Q-Woorden
game-code-maker = Codekraker
language =
    { $code ->
        [en] Engels
        [fr] Frans
        [it] Italiaans
        [pt] Portugees
        [nl] Nederlands
        [es] Spaans
        [de] Duits
        [fi] Fins
        [sv] Zweeds
        [da] Deens
        [no] Noors
        [pl] Pools
        [cs] Tsjechisch
        [tr] Turks
        [ru] Russisch
        [uk] Oekraïens
        [el] Grieks
        [he] Hebreeuws
        [ar] Arabisch
        [hi] Hindi
       *[other] Andere taal
    }
colour =
    { $initial ->
        [R] Rood
        [O] Oranje
        [Y] Geel
        [G] Groen
        [B] Blauw
        [P] Paars
        [C] Cyaan
        [M] Magenta
        [W] Wit
       *[T] Zeegroen
    }
mark-exact = goede plek
mark-elsewhere = andere plek
mark-absent = zit er niet in
refusal-round-over = De ronde is voorbij.
refusal-empty = Je hebt nog niets ingevuld.
refusal-space = Een spatie is geen letter.
refusal-unseen-key = Die toets is geen letter.
refusal-not-a-letter = { $what } is geen letter.
refusal-one-letter = Raad één letter tegelijk.
refusal-short-phrase = Een hele zin heeft minstens twee letters.
refusal-tried = Je hebt { $guess } al geprobeerd.
refusal-length =
    Te { $is_short ->
        [yes] kort
       *[no] lang
    }: je hebt { $needed } { $unit ->
        [colours] kleuren
       *[letters] letters
    } nodig, niet { $given }.
refusal-unknown-word = { $word } staat niet in het woordenboek.
refusal-unknown-colour = ‘{ $text }’ bestaat niet uit de kleuren van deze ronde: { $colours }.
refusal-repeated-colour = { $colour } staat er twee keer, en dat mag in deze ronde niet.
refusal-must-stay = Extra moeilijk: letter { $place } moet { $letter } blijven.
refusal-must-use =
    Extra moeilijk: je moet { $times ->
        [1] de { $letter }
        [2] de { $letter } twee keer
       *[other] de { $letter } { $times } keer
    } gebruiken.
setup-range =
    Het aantal { $quantity ->
        [pegs] pionnen
        [colours] kleuren
       *[attempts] pogingen
    } moet { $least } tot en met { $most } zijn, niet { $value }.
setup-no-hard-mode = { $game } kan niet extra moeilijk: dat kan alleen bij de twee spellen met rijen woorden.
setup-no-pegs = { $game } heeft geen pionnen, kleuren of herhalingen: die horen bij Codekraker.
setup-few-colours = Zonder herhaling zijn er voor { $pegs } pionnen minstens { $pegs } kleuren nodig, niet { $colours }.
setup-bad-code = Met dat geheim kun je niet spelen. { $refusal }
setup-right-to-left = Een geheim dat je van rechts naar links schrijft, moet Hebreeuws of Arabisch als taal hebben.
setup-long-secret = Een geheim heeft hoogstens { $most } tekens.
setup-misfit = Een geheim voor { $game } moet een { need } zijn.
setup-many-letters = Het schrift van deze lijst heeft { $letters } verschillende letters en op een toetsenbord passen er { $most }, dus je kunt er niet goed mee spelen.
setup-bad-guess = Poging { $number } kan niet gespeeld worden. { $refusal }
setup-mistyped-code = Er zit een foutje in die puzzelcode. Kijk elk teken na en probeer het opnieuw.
setup-newer-code = Voor die puzzelcode heb je een nieuwere Gangplank nodig.
need =
    { $single_word ->
        [yes] los woord
       *[no] woord of zinnetje
    } van { $is_exact ->
        [yes] { $least }
       *[no] { $least } tot { $most }
    } letters
game-parrot-says = Papegaaidictee
spelt-right = goed
spelt-wrong = fout
spelt-extra = te veel
spelt-missing = ontbreekt
refusal-off-keyboard = { $letter } hoort niet bij de toetsen van deze ronde. Staat je toetsenbord op een andere taal?

## What a guess reveals

clue-exact = De { $letter } staat op de goede plek.
clue-elsewhere =
    { $copies ->
        [1] De { $letter } zit in het woord, maar op een andere plek.
       *[other] De { $letter } zit minstens { clue-copies } keer in het woord, maar niet hier.
    }
clue-absent =
    { $copies ->
        [0] Er zit geen { $letter } in het woord.
        [1] Er zit maar één { $letter } in het woord, en die is al aangegeven.
       *[other] De { $letter } zit maar { clue-copies } keer in het woord, en die zijn al aangegeven.
    }
clue-copies =
    { $copies ->
        [2] twee
        [3] drie
        [4] vier
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] Er zit geen { $guess } in.
        [1] Raak! De { $guess } zit er één keer in.
        [2] Raak! De { $guess } zit er twee keer in.
       *[other] Raak! De { $guess } zit er { clue-copies } keer in.
    }
clue-right-phrase = Dat is de zin!
clue-wrong-phrase =
    Dat is niet de zin. Het kost je { $cost ->
        [one] { $cost } poging
       *[other] { $cost } pogingen
    }.
clue-no-colours = Geen van deze kleuren zit in de code.
clue-counts =
    { $black ->
        [one] { $black } pion
       *[other] { $black } pionnen
    } op de goede plek, en { $white } met de goede kleur op de verkeerde plek.
clue-row-none = { $guess }: geen van deze letters.
clue-row-exact = { $guess }: { $exact } op de goede plek.
clue-row-elsewhere = { $guess }: { $elsewhere } op een andere plek.
clue-row-both = { $guess }: { $exact } op de goede plek; { $elsewhere } op een andere plek.
clue-spelt-right = Zo schrijf je het!
clue-spelt-wrong =
    { $wrong ->
        [one] één letter
       *[other] { $wrong } letters
    } fout
clue-spelt-extra =
    { $extra ->
        [one] één letter
       *[other] { $extra } letters
    } te veel
clue-spelt-missing =
    { $missing ->
        [one] één letter
       *[other] { $missing } letters
    } te weinig
clue-spelt = Niet helemaal: { $slips }.
clue-spelt-accent = Bijna goed: de letters kloppen, maar let op de accenten en trema's.
clue-spelt-capital = Bijna goed: de letters kloppen, maar er hoort een hoofdletter in.

## The coach

nudge-letters = De beste letter is { $letters }.
nudge-phrase = Je hebt genoeg gezien om de hele zin te proberen.
nudge-ends = Een goede poging begint met { $first } en eindigt op { $last }.
advice-letter-unsure =
    Probeer de { $guess }: die zit in { $all ->
        [1] het enige passende woord dat ik ken
       *[other] { $hits } van de { $all } passende woorden die ik ken
    }.
advice-letter-free =
    Probeer de { $guess }: die zit in { $all ->
        [1] de enige mogelijkheid die over is
       *[other] alle { $all } mogelijkheden, dus het kost je niets
    }.
advice-letter = Probeer de { $guess }: die zit in { $hits } van de { $all } mogelijkheden.
advice-phrase-risk = De kans dat je de hele zin goed hebt is 1 op { $all }, en een fout kost je er { $cost }.
advice-only =
    Probeer { $guess }: { $is_sure ->
        [yes] niets anders past
       *[no] ik ken niets anders dat past
    } bij de antwoorden.
advice-splits =
    Probeer { $guess }: dat { $largest ->
        [1] houdt alle { $all } mogelijkheden uit elkaar
       *[other]
            verdeelt de { $all } mogelijkheden in { $groups ->
                [one] { $groups } groep
               *[other] { $groups } groepen
            } van hoogstens { $largest }
    }{ $can_win ->
        [yes] , en het kan goed zijn.
       *[no] .
    }
review-no-candidates = Geen woord uit de lijst paste nog bij de antwoorden, dus je moest op de sterren varen.
review-comment =
    { $merit ->
        [hopeless] Met deze poging kon je niet winnen, met { review-better } wel
        [probe] Slim gepeild: dit kon het geheim niet zijn, maar het hield de rest uit elkaar
        [ruled-out] Let op: antwoord { $clue } sloot deze poging al uit, en { review-better } was sterker
        [gamble] Een gok, want een foute zin kost je er { $cost } en { review-better } was veiliger
        [best] De beste zet die er was
        [fine] Een prima zet, bijna zo goed als { review-better }
        [fair] Een aardige zet, al was { review-better } slimmer
       *[poor] Met { review-better } was je verder gekomen
    }; { $outcome ->
        [lucky-win] met wat geluk was het raak
        [certain-win] daarmee was de winst binnen
        [not-in-list] uit het antwoord bleek dat het geheim niet in mijn lijst staat
        [nothing] er viel niets af
        [lucky] een gelukkig antwoord bracht je van { $before } naar { $after }
        [unlucky] door pech bracht het antwoord je maar van { $before } naar { $after }
        [dodged] de bewaker dook weg en hield er { $after } van de { $before } over
       *[even] het antwoord bracht je van { $before } naar { $after }
    }.
review-better =
    { $is_letter ->
        [yes] de letter { $best }
       *[no] { $best }
    }
conflict-shape = Ik ken geen woord met die vorm. Jij wint!
conflict-contradiction =
    { $count ->
        [1] Antwoord { $numbers } kan bij geen enkel geheim kloppen. Verbeter het even.
       *[other] De antwoorden { $numbers } spreken elkaar tegen. Verbeter er even één.
    }
conflict-unknown =
    { $count ->
        [1] Ik ken geen woord dat bij antwoord { $numbers } past. Verbeter het. Klopt het toch, dan win jij!
       *[other] Ik ken geen woord dat bij de antwoorden { $numbers } past. Verbeter er één. Kloppen ze toch, dan win jij!
    }
solve-bad-opener = Die openingszet kan niet gespeeld worden. { $refusal }
solve-too-big = Er zijn te veel geheimen en pogingen om exact te zoeken. Laat --exact weg voor het beste dat te vinden is.
solve-cancelled = Het zoeken is afgebroken.
review-footnote = Het zeldzame woord { $word } zou gemiddeld nog { $gain } poging schelen.
review-remaining =
    Nog mogelijk: { $more ->
        [0] { $words }
       *[other] { $words } en nog { $more }
    }
nudge-place = Een goede poging heeft { $letter } op plek { $place }.

## Saved games and backups

store-set-aside = Je opgeslagen spellen waren beschadigd en er was niets meer van te lezen. Het bestand is bewaard als { $path } en er is een nieuw gemaakt.
store-failing = Je spellen kunnen nu niet worden opgeslagen of gelezen: { $detail }. Je kunt gewoon doorspelen.
store-no-folder = Deze computer heeft geen gegevensmap.
store-unwritable = Kan niet schrijven in { $folder }: { $cause }.
store-newer = { $path } is door een nieuwere Gangplank geschreven en blijft zoals het is.
store-damaged = { $path } is beschadigd.
store-cannot-open = Kan { $path } niet openen: { $detail }.
store-in-memory = Je kunt doorspelen, maar er wordt niets opgeslagen.
system-not-found = bestand of map bestaat niet
system-denied = toegang geweigerd
system-full = geen ruimte meer op de schijf
system-read-only = bestandssysteem is alleen-lezen
store-locked = Een ander programma houdt je opgeslagen spellen vast. Speel gewoon door: alles wat je doet wordt onthouden, en opgeslagen zodra het ze loslaat.
store-full = De schijf is vol, dus je spellen kunnen nu niet worden opgeslagen. Speel gewoon door: ze worden opgeslagen zodra er ruimte is.
store-refused = Een wijziging kon niet worden opgeslagen: { $detail }.
unsaved-title = Sluiten zonder opslaan?
unsaved-cost = Je laatste werk kon niet worden opgeslagen en gaat verloren. Wil je het houden, maak dan ruimte op de schijf of kies ‘Back-up’ bij Instellingen.
unsaved-yes = Ja, sluit
terminal-unsaved = Je laatste werk kon niet worden opgeslagen. Maak ruimte op de schijf en druk op Enter om het opnieuw te proberen, of typ Q om het weg te gooien.
terminal-lost = Je laatste werk kon niet worden opgeslagen en is verloren gegaan.
store-loss =
    { $kind ->
        [rounds] rondes
        [lists] woordenlijsten
        [homework] huiswerk en resultaten
        [scores] scores
        [practice] oefenwoorden
       *[settings] instellingen en spelers
    }
store-mended = Je opgeslagen spellen waren beschadigd en zijn gerepareerd. Er is niets verloren gegaan. Het beschadigde bestand is bewaard als { $path }.
store-salvaged = Je opgeslagen spellen waren beschadigd. Alles wat leesbaar was, is gered, maar hiervan is een deel verloren gegaan: { $lost }. Het beschadigde bestand is bewaard als { $path }.
backup-unavailable = Je opgeslagen spellen kunnen nu niet worden gelezen of geschreven. Er is niets veranderd.
backup-foreign = { $path } is geen back-up van Gangplank. Er is niets veranderd.
backup-damaged = { $path } is beschadigd en is daarom niet teruggezet. Er is niets veranderd.
store-browser-full = Deze browser heeft geen ruimte meer, dus je spellen kunnen nu niet worden opgeslagen. Speel door en kies Back-up bij Instellingen voordat je weggaat.
store-browser-blocked = Deze browser laat Gangplank niets bewaren.
store-browser-newer = In deze browser is een nieuwere Gangplank gebruikt. Wat die heeft opgeslagen, blijft zoals het is.

## Reading and saving word files

read-pasted = de geplakte tekst
read-system = Kan { $name } niet gebruiken: { $cause }.
read-folder = Kan { $name } niet gebruiken: het is een map, geen bestand.
read-device = Kan { $name } niet gebruiken: het is een apparaat of een gegevensstroom, die misschien nooit ophoudt; sla de woorden eerst op in een bestand.
read-too-big = Kan { $name } niet gebruiken: het is groter dan het maximum van { $mebibytes } MiB.
read-unzips-too-big = Kan { $name } niet gebruiken: uitgepakt is het groter dan het maximum van { $mebibytes } MiB.
read-too-many = Kan { $name } niet gebruiken: het heeft meer dan het maximum van { $most } items.
read-too-deep = Kan { $name } niet gebruiken: het is dieper genest dan het maximum van { $most } niveaus.
read-ends-early = het houdt halverwege op
read-damaged =
    Kan { $name } niet gebruiken: het lijkt op { $format ->
        [json] JSON
        [kvtml] een KVTML-bestand
        [rtf] een RTF-document
        [word] een Word-document
        [excel] een spreadsheet
        [open-sheet] een spreadsheet
        [open-text] een OpenDocument-tekst
        [html] een webpagina
        [anki] een Anki-pakket
        [pdf] een pdf-document
        [slides] een presentatie
       *[office] een Office-document
    }, maar is beschadigd of onvolledig ({ $detail }).
read-unknown-encoding = Kan { $name } niet gebruiken: Gangplank kent de codering ‘{ $label }’ niet; probeer utf-8, utf-16le of windows-1252.
read-no-column =
    Kan { $name } niet gebruiken: er is geen kolom { $wanted }: het heeft { $columns ->
        [one] { $columns } kolom
       *[other] { $columns } kolommen
    }.
read-empty = Kan { $name } niet gebruiken: er staan geen woorden in.
read-nothing-usable = Kan { $name } niet gebruiken: er staat niets bruikbaars in; regel { $line } is overgeslagen, want { $reason }.
read-cancelled = Kan { $name } niet gebruiken: het lezen is afgebroken.
read-other-kind =
    Kan { $name } niet gebruiken: het lijkt op { $kind ->
        [picture] een { $extension }-afbeelding
        [known] een bestand van het type { $extension }
        [document] een archief, of een soort document dat Gangplank niet kan openen
        [xml] XML, maar geen KVTML of webpagina
       *[data] een afbeelding, een programma of andere gegevens, niet op tekst
    }. Kopieer de woorden naar een teksteditor of spreadsheet en sla ze op als .txt of .csv.
save-exists = { $path } bestaat al.
save-no-folder = Kan { $path } niet opslaan: die map bestaat niet. Er is niets veranderd.
save-failed = Kan { $path } niet opslaan: { $cause }. Er is niets veranderd.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] RTF-document
        [word] Word-document
        [excel] Excel-werkblad
        [open-sheet] OpenDocument-werkblad
        [open-text] OpenDocument-tekst
        [html] webpagina
        [anki] Anki-pakket
        [slides] presentatie
       *[pdf] pdf-document
    }
layout-typed = getypt met uitleg
layout-anki = Anki-export
layout-marked = lijst met nummers of opsommingstekens
layout-hunspell = Hunspell-woordenboek
layout-count = eerst een aantal
layout-tabs = gescheiden door tabs
layout-commas = gescheiden door komma's
layout-semicolons = gescheiden door puntkomma's
layout-separator = gescheiden door ‘{ $separator }’
layout-header = met een kopregel
layout-one = één item per regel
layout-many = meerdere woorden per regel
layout-words = woorden in kolom { $word }
layout-pairs = woorden in kolom { $word } en uitleg in kolom { $hint }
skip-short = het heeft minder dan 2 letters
skip-long = het is langer dan { $most } tekens
skip-repeated = het staat al in de lijst
skip-title = het lijkt op een titel of een kopje
skip-prose = het staat buiten de lijst
skip-no-word = de woordkolom is leeg
skip-garbled = er staan tekens in die deze codering niet kan lezen
warn-header = Regel { $line } (‘{ $text }’) is als kopregel gelezen.
warn-ranks = Het getal op elke regel is als rangnummer of frequentie gezien en weggelaten.
warn-count =
    Op de eerste regel staat { $stated }, maar de lijst heeft { $found ->
        [one] { $found } item
       *[other] { $found } items
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } dubbel item is
       *[other] { $repeats } dubbele items zijn
    } weggelaten.
warn-unreadable =
    Uit { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    } is een onleesbaar teken gehaald, het eerst op regel { $line }. Kijk de spelling na.
warn-right-to-left = Items die je van rechts naar links schrijft, doen alleen mee als de taal van de lijst Hebreeuws of Arabisch is.
warn-hidden = Verborgen rijen of kolommen zijn weggelaten.
warn-code-page = De codering is vermoedelijk { $encoding }. Zien de accenten er raar uit, kies dan een andere in het voorbeeld of met --encoding.
read-baffling = de inhoud is niet te begrijpen
read-no-part =
    Kan { $name } niet gebruiken: het heeft geen werkblad of deel ‘{ $wanted }’{ $count ->
        [0] .
       *[other] , alleen { $names }.
    }
read-scan = Kan { $name } niet gebruiken: het is een pdf met alleen afbeeldingen, zoals een scan, zonder tekst. Typ de woorden in een nieuwe lijst, of open het bestand waarvan de pdf is gemaakt.
read-locked = Kan { $name } niet gebruiken: het is beveiligd met een wachtwoord. Sla een kopie zonder wachtwoord op en open die.
read-old-word = Kan { $name } niet gebruiken: het is een oud Word-document (.doc). Sla het op als .docx, of kopieer en plak de woorden.
read-choose-encoding = Is het tekst, kies dan de codering, zoals UTF-16LE, in het voorbeeld of met --encoding.
quoted = ‘{ $name }’
layout-side-by-side = tabellen naast elkaar
warn-rival = Het is ook te lezen als: { $layout }.
warn-not-header = Regel { $line } (‘{ $text }’) is als item gelezen, niet als kopregel.
warn-hints-cut =
    Bij { $hints ->
        [one] { $hints } woord
       *[other] { $hints } woorden
    } is de uitleg ingekort tot { $most } tekens.
warn-other-parts = Alleen gelezen: { $read }. Het bevat ook { $others }.
layout-alternating = de uitleg onder elk woord
skip-detail = het vertelt meer over het woord erboven
skip-heading = je hebt het als kopje aangegeven
skip-pointed = je hebt het zelf weggelaten
warn-uneven-cells = De cellen op regel { $line } hebben niet evenveel regels. Kijk na of elk woord zijn eigen uitleg heeft.
warn-most-left-out = Er zijn meer regels weggelaten ({ $left_out }) dan items bewaard ({ $kept }). Kijk na of dit de woorden zijn die je bedoelde.
warn-unlike-words = De meeste items lijken niet op woorden uit deze taal. Kijk na hoe het bestand wordt gelezen, en in welke taal.
warn-stray-sentence = ‘{ $text }’ is gelezen als item, maar is misschien de rest van de uitleg erboven.
warn-unlike-the-rest = Sommige items lijken niet op de rest, zoals ‘{ $text }’. Laat weg wat er niet bij hoort.

## Requests that cannot be met

failure-no-word-fits = De lijst ‘{ $list }’ heeft geen { need } voor { $game }. De lijst past wel bij { $others }.
failure-right-to-left = De lijst ‘{ $list }’ is van rechts naar links geschreven en moet dus Hebreeuws of Arabisch als taal hebben.
failure-no-such-list = Er is geen lijst die ‘{ $list }’ heet.
failure-no-list-chosen = Kies eerst een lijst.
failure-built-in-dictionary = Alleen een eigen lijst kan een woordenboek hebben. Bewerk deze om een kopie te maken.
failure-nothing-missed = In die lijst zijn geen gemiste woorden meer. Goed gedaan!
failure-unreadable-round = Die ronde kon niet worden gelezen.
failure-nothing-to-review = Er is geen uitgespeelde ronde van { $game } om op terug te kijken.
failure-bad-row = Rij { $number } (‘{ $text }’) kan niet worden bewaard: { $fault }.
failure-empty-draft = De lijst heeft nog geen woorden.
clash-words-for-codes = { $game } speel je met kleuren, dus zonder woordenlijst, niveau, taal of lengte.
clash-length = Voor { $game } is een { need } nodig.
clash-secret-length = Het geheim heeft niet de gevraagde { $length } letters.
clash-dictionary = { $game } controleert geen woorden en gebruikt dus geen woordenboek.
clash-preset-words = De bewaker met codes van één kleur is alleen voor Codekraker.
clash-preset-repeats = Deze codes hebben maar één kleur, dus herhaling moet aanstaan.
clash-daily = Een dagpuzzel is voor iedereen hetzelfde, dus de enige optie is ‘Extra moeilijk’.
clash-devious = De sluwe bewaker heeft geen vast geheim en kan dus geen puzzelcode maken.
failure-job = De computer kon dat niet afmaken. Sluit wat andere programma's en probeer het opnieuw.
failure-nothing-ticked = Er is geen rij aangevinkt. Vink er minstens één aan.
failure-not-stored = De lijst kon niet worden opgeslagen en staat dus nog hier. Maak ruimte op de schijf, of sla de lijst op als bestand.
failure-store-unreadable = Je opgeslagen spellen kunnen nu niet worden gelezen, dus er is niets veranderd. Probeer het zo nog eens.
failure-not-set-here = Dit huiswerk kun je alleen verwijderen of opnieuw sturen op de computer waarop het is opgegeven.
failure-nobody-to-seat = Er zit niemand meer in de groep die dit huiswerk heeft gekregen.
failure-nothing-read = In geen van die bestanden staat een leesbaar resultaat.
failure-nothing-due = Er zijn nu geen woorden om te oefenen.
clash-not-deduced = { $game } gaat om spelling, niet om raden, en heeft dus geen coach, dagpuzzel of sluwe bewaker.
clash-stop-count = Een reis heeft 1 tot { $most } woorden.
clash-crew-count = Noem 2 tot { $most } teams, of geen.
clash-crew-name = Elk team heeft een naam nodig, van hoogstens { $most } letters.
clash-twin-crews = Twee teams heten ‘{ $name }’. Geef ze elk een eigen naam.
clash-voyage-keeper = Een reis kiest zelf de woorden, dus zonder geheim, puzzelcode, dagpuzzel of andere bewaker.
clash-test-game = Alleen Papegaaidictee kan als toets worden gespeeld.
pasted-text = De geplakte tekst
failure-homework-too-big = Het huiswerk zou te groot zijn om te versturen. Geef de lijst een kleiner woordenboek.
failure-nothing-to-hand-in = Deze speler heeft dat huiswerk nog niet af, dus er is niets om in te leveren.
failure-no-hints = Geen woord in deze lijst heeft een uitleg, dus er is geen werkblad met omschrijvingen te maken.
failure-name-taken = Kies een naam die geen andere speler heeft.
failure-too-many-names = Dat zijn meer dan { $most } namen, dus er is niemand toegevoegd.
failure-no-daily = Er is geen dagpuzzel van { $date } uitgespeeld, dus er is niets om te delen.
failure-no-keys = Er zijn te veel Chinese karakters en Koreaanse lettergrepen voor de toetsen van { $game }. Speel ze in { $other }, of schrijf Japanse woorden in kana.
not-for-class = Dat woord hoort niet in de klas. Kies een ander.
failure-no-built-in = Er zijn geen ingebouwde woorden in deze taal ({ $language }). Open een woordenbestand.
failure-no-name = Typ eerst een naam.
failure-no-names = Er staan geen namen in die klassenlijst. Zet elke naam op een eigen regel.
failure-class-name-taken = Een andere klas heeft die naam al.
failure-no-such-class = Er is geen klas die ‘{ $name }’ heet.
failure-no-such-group = De klas heeft geen groepje dat ‘{ $name }’ heet.
failure-no-such-child = ‘{ $name }’ is niet de naam van precies één leerling in de klas.
failure-test-under-way = Maak eerst de toets af. Daarna mag je de woorden weer zien.
failure-no-network = Deze computer zit niet op een netwerk. Verbind hem met het netwerk waarop de apparaten van de leerlingen zitten.
failure-no-address = ‘{ $address }’ is niet één adres van deze computer. Schrijf het als 192.168.1.5:7777.
failure-cannot-listen = Het lokaal kan niet open op { $address }: { $cause }.
failure-room-unsaved = Op deze computer wordt niets opgeslagen, dus het lokaal zou geen resultaten kunnen bewaren.
failure-seat-taken = Iemand heeft die naam al. Is het jouw naam? Vraag je juf of meester om hem vrij te geven.
failure-room-closed = Het lokaal is dicht. Scan de nieuwe code, of maak het hier af en lever het in.

## News of what has happened

news-saved = Opgeslagen als { $path }.
news-dictionary =
    ‘{ $list }’ heeft nu een woordenboek van { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } regel is
       *[other] { $lines } regels zijn
    } weggelaten, als eerste ‘{ $text }’: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } regel is
       *[other] { $skipped } regels zijn
    } overgeslagen. `gangplank-cli words` vertelt waarom.
news-kept-apart = Een ander venster heeft deze lijst intussen veranderd. Beide zijn bewaard: die van jou heet ‘{ $name }’.
news-code-known = Je hebt deze code al eens gemaakt of gespeeld, dus deze ronde is voor de lol en telt niet mee.
news-restored = De back-up is teruggezet. Wat hier eerst stond, is bewaard als { $path }.

## Dates

month =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
month-short =
    { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } { month }
date-with-weekday =
    { $weekday ->
        [1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
       *[7] zondag
    } { $day } { month }
date-month = { month } { $year }
weekday-short =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }

## The course of a round

round-any-letters = Voor deze taal is hier geen woordenboek, dus alle letters mogen.
round-resumed = Welkom terug! De ronde is nog zoals je hem achterliet.
round-hint = Uitleg: { $hint }
round-no-hint = Deze ronde heeft geen uitleg.
round-thinking = De coach denkt na…
round-advice-cancelled = De hint is geannuleerd.
round-advice-count =
    Nog { $count ->
        [one] { $count } mogelijkheid
       *[other] { $count } mogelijkheden
    } over. Vraag nog eens voor een tipje van de sluier.
round-advice-nudge = { $nudge } Vraag nog eens voor de beste zet.
round-no-candidates = De coach kent geen woord dat bij deze antwoorden past, en heeft dus geen hint.
round-start-letters =
    Kies een letter! Bij { $allowance ->
        [one] { $allowance } misser
       *[other] { $allowance } missers
    } verlies je.
round-start-word =
    Vind het woord van { $width } letters in { $allowance ->
        [one] { $allowance } poging
       *[other] { $allowance } pogingen
    }.
round-start-code =
    Kraak de code van { $width } pionnen in { $allowance ->
        [one] { $allowance } poging
       *[other] { $allowance } pogingen
    }.
round-won =
    Je hebt gewonnen in { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }!
round-lost =
    Je hebt verloren na { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }.
round-secret =
    { $kind ->
        [phrase] De zin
        [code] De code
       *[word] Het woord
    } was { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = { $won } van de { $played } gewonnen
status-unplayed = niet gespeeld
status-begun = begonnen
status-won = gewonnen
status-lost = verloren
parrot-thinking = Hmm, even denken…
parrot-asks = Ik raad { $guess }.
parrot-found =
    Kraa! Het is { $secret }, en ik vond het in { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }.
parrot-beaten = Mijn pogingen zijn op. Jij wint!
parrot-stopped = Ik ben gestopt met denken. Geef nog eens een antwoord, of begin opnieuw.
round-start-spelling =
    Spel het woord. Je hebt { $allowance ->
        [one] één poging
       *[other] { $allowance } pogingen
    }.
no-voice = Deze computer heeft geen stem voor deze taal ({ $language }), dus de papegaai geeft een uitleg of laat je het woord zien.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } overwinning
       *[other] { $wins } overwinningen
    } met { $misses ->
        [one] { $misses } misser
       *[other] { $misses } missers
    }
round-gave-up = Je hebt het opgegeven.
round-look-offer = Er is geen geluid, en dit woord heeft geen uitleg. Je mag het bekijken, maar dan telt het als ‘met hulp’.
terminal-look-offer = Typ /look om het te zien.
round-missed = Volgende keer beter.
round-copy = Het is ‘{ $word }’. Typ het één keer over, dan weet je het de volgende keer.
terminal-copy = Typ het één keer over ({ $word }):
round-see-picture = Het plaatje helpt je op weg.

## How to play

tagline-plank = Raad de piratenzin voordat de hond van de plank valt.
tagline-hangman = Kies letters en vind het woord voordat de tekening af is.
tagline-word-mastermind = Probeer vier letters en volg de tekens naar het woord.
tagline-q-words = Alleen echte woorden. Vind jij het geheim in vijf pogingen?
tagline-code-maker = Kraak de kleurencode met zwarte en witte pinnetjes.
rules-plank = Raad de piratenzin letter voor letter. Bij elke foute letter zet de hond een stap op de plank. Je mag altijd de hele zin proberen, maar een foute zin kost vijf stappen.
rules-hangman = Raad het woord letter voor letter. Een goede letter verschijnt overal waar hij staat en kost niets. Bij elke foute letter groeit de tekening. Is die af, dan verlies je.
rules-word-mastermind = Vind het woord van vier letters. Probeer vier letters: het hoeft geen woord te zijn. Elke letter krijgt dan een teken: op de goede plek, op een andere plek of niet in het woord.
rules-q-words = Vind het woord. Elke poging moet een echt woord zijn dat even lang is. Elke letter krijgt dan een teken: op de goede plek, op een andere plek of niet in het woord. Een letter telt maar zo vaak als hij in het woord zit.
rules-code-maker = Vind de verborgen rij kleuren. Bij elke poging krijg je een zwart pinnetje voor elke pion op de goede plek, en een wit pinnetje voor elke goede kleur op de verkeerde plek. De pinnetjes verklappen niet bij welke pionnen ze horen.
example-plank = schip ahoi, a, e, i
example-hangman = banaan, a, t, n
example-word-mastermind = mast, tand
example-q-words = toren, steen
tagline-parrot-says = Luister naar een woord en spel het.
rules-parrot-says = De papegaai zegt een woord en jij spelt het. Accenten, trema's, apostrofs en streepjes tellen mee. Na een foute poging zie je waar een letter fout is, te veel is of ontbreekt. Geen geluid? Spel het woord dan met de uitleg, of bekijk het eerst.
example-parrot-says = kabouter, kabautr

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Welk antwoord wil je verbeteren (Enter voor geen)?
tables-no-such-clue = Er is geen antwoord met dat nummer.
tables-intro =
    Bedenk een { $kind ->
        [phrase] geheime zin
        [code] geheime code
       *[word] geheim woord
    }, dan gaat de papegaai raden. Met /fix N verbeter je antwoord N, met /quit stop je.
tables-ask-length = Hoeveel letters heeft het?
tables-ask-lengths = Hoeveel letters heeft elk woord (bijvoorbeeld 6, of 4 5)?
tables-number = Typ een getal van 1 tot en met { $clues }.
tables-how-marks = een teken voor elke letter: { $legend }
tables-how-counts = eerst zwart, dan wit, bijvoorbeeld 1 2
tables-how-places = de plekken in { $visible }, letters geteld vanaf 1, of 0
tables-ask-clue = Antwoord { $number } op { $guess } ({ $how }):
tables-not-a-clue = Dat is geen antwoord op { $guess }. Geef { $how }.

## File pickers

picker-words = Woordenbestand openen
picker-dictionary = Woordenboek openen
picker-all = Alle bestanden

## When the window cannot open

launch-cannot-start = Gangplank kan niet starten
launch-cannot-open =
    Gangplank kan het venster niet openen: { $cause }.
    Elk spel werkt ook in een terminal: start gangplank-cli.
launch-no-display = er is geen scherm om op te tekenen ({ $detail })
launch-no-driver = er is een grafisch stuurprogramma met OpenGL 2 of nieuwer nodig ({ $detail })
launch-library = er ging iets mis in een bibliotheek

## Forms

cancel = Annuleer
stepper-fewer = Minder { $name }
stepper-more = Meer { $name }

## Leaving a screen

back = Terug
key-escape = Esc

## The classic style's slate

slate-won = Een krijtpiraat maakt een vreugdesprong
slate-phrase = (zin)
slate-incorrect = Fout:  { $guesses }
slate-gallows = De galg, voor { $percent }% getekend
slate-balloon = Een ballon, voor { $percent }% getekend

## The plank scene

scene-won = De hond danst op het dek tussen de munten
scene-lost = De hond dobbert in een ton, nat maar ongedeerd
scene-dog =
    De hond staat { $mood ->
        [cocky] stoer
        [worried] bezorgd
       *[terrified] doodsbang
    } op de plank

## The end of a round

play-again = Nog een keer
key-enter = Enter
review = Terugblik
share = Delen
ending-streak = Reeks: { $streak }
ending-secret =
    { $kind ->
        [phrase] De zin
        [code] De code
       *[word] Het woord
    } was:
sail-on = Vaar door
ending-next-daily = Volgende: { $game }
ending-next = Volgende
ending-day = Bekijk de hele dag

## The keyboard on screen

key-letters = Naar de letters
key-backspace = Backspace
key-space = Spatie
key-phrase = Hele zin
keyboard-spell = Typ de hele zin en druk op Enter. Een foute zin kost je er { $cost }.
key-letter = Toets { $letter }
key-found = Toets { $letter }, gevonden
key-marked = Toets { $letter }, { $mark }
key-say = Zeg nog eens
key-say-slowly = Zeg langzaam
key-look = Bekijk het woord
key-shift = Hoofdletter

## The board

legend-black = zwart: goede plek
legend-white = wit: andere plek
legend = Legenda: { $meanings }
board-empty = leeg
board-place = Rij { $row }, plek { $place }: { $piece }
board-keys = Pinnetjes van rij { $row }: zwart: { $black }, wit: { $white }
peg-held = vastgezet
peg-copy-row = Kopieer rij { $row }

## Dialogs

no = Nee
close = Sluiten
replace-title = Bestand vervangen?
replace-yes = Vervang

## Challenge codes

challenge-code = Puzzelcode
code-ask = Typ of plak een code van een vriend, juf of meester. Hoofdletters en spaties maken niet uit.
code-field = De code
code-how = Zelf een code maken? Kies Klascode bij de opties van een spel, of deel een uitgespeelde ronde.
play = Speel
code-grid = Dit is gekopieerd, klaar om te plakken. Het verklapt niets.
code-about = Wie deze code in de Haven invult, speelt dezelfde puzzel en heeft de lijst niet nodig.
code-with-hint = Met uitleg
code-copy = Kopieer code
code-copied = De code is gekopieerd.
code-play-it = Spelen
code-show = Toon het geheim
code-secret = Het is { $secret }. Zelf iets kiezen? Ga naar Twee spelers en dan Maak een code.

## The help dialog

help-close = Begrepen!
help-allowance =
    In deze ronde heb je { $allowance ->
        [one] { $allowance } foute poging
       *[other] { $allowance } foute pogingen
    }.
help-hard = Bij ‘Extra moeilijk’ moet je in elke poging alles gebruiken wat al bekend is.
help-keys-letters = Typ een letter of klik erop.
help-keys-phrase = Typ een letter of druk op de toets. Met Enter kun je de hele zin invullen.
help-keys-words = Typ een rij en druk op Enter. Klik op een vakje om daar te typen, of druk op Spatie om het open te laten.
help-keys-code = Druk op de kleuren, of typ hun letters of cijfers, en druk op Enter. Klik twee keer op een pion om hem vast te zetten, of klik op een eerdere rij om die te kopiëren.
help-example =
    Stel, { $kind ->
        [phrase] de zin
        [code] de code
       *[word] het woord
    } is { $secret }
help-keys-spelling = Typ het woord en druk op Enter. Heb je nog niets getypt, dan hoor je het met Enter nog eens. F6 zegt het langzaam en F7 laat het zien.

## Game options

two-players = Twee spelers
turn-the-tables = Papegaai raadt
class-code = Klascode
secret = Geheim
words = Woorden
option-length = Lengte
hard-mode = Extra moeilijk
option-pegs = Pionnen
option-colours = Kleuren
option-no-repeats = Geen dubbele
dealer-random = Toeval
dealer-preset = Eén kleur
dealer-random-about = Willekeurig gekozen voordat je begint.
dealer-devious-about = Het geheim ontwijkt je pogingen zolang de antwoorden dat toelaten.
dealer-preset-about = De code heeft maar één kleur: zo leer je het rustig.
option-guesses = Pogingen
option-misses = Missers
level-easy = Makkelijk
level-normal = Normaal
length-usual = Gewoon: 5 letters
length-any = Elke lengte
length-letters = { $length } letters
level-young = Plaatjes

## Dialogs that ask for a secret, a file or a player

friend-secret = Het geheim
clear = Wis
friend-hint = Uitleg, als je wilt
friend-hint-name = Uitleg bij het geheim
friend-code = Maak een code
tables-add = Woord erbij
tables-drop = Woord eraf
tables-ready = Ik weet er een
path-name = Pad van het bestand
path-hint = Het bestandspad
browse = Blader…
dictionary-remove = Haal weg
players-title = Wie speelt er?
players-about = Elke speler heeft een eigen logboek en eigen rondes die nog niet af zijn.
players-name = Naam
players-name-hint = Een naam
players-add = Speler erbij
friend-about =
    Eén van jullie typt { $kind ->
        [phrase] de geheime zin
        [code] de geheime code
       *[word] het geheime woord
    } en de ander kijkt weg.
tables-about =
    Bedenk een { $kind ->
        [phrase] geheime zin
        [code] geheime code
       *[word] geheim woord
    }. De papegaai raadt en jij geeft de antwoorden.
tables-pegs =
    Kies { $pegs } pionnen uit { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, zonder dubbele.
    }
tables-letters =
    { $word ->
        [1] Letters
       *[other] Letters in woord { $word }
    }
save-as = Opslaan als…
save-about = De lijst wordt opgeslagen als CSV. Gangplank en elk spreadsheetprogramma kunnen dat openen.
save = Opslaan
dictionary = Woordenboek
dictionary-about = Een bestand met de woorden die in Q-Woorden als echt woord tellen, naast die van de lijst zelf.
dictionary-attach = Koppel
players-just-me = Alleen ik
save-where = Waar moet het bestand komen?
back-up = Back-up
back-up-about = De rondes, de lijsten, het huiswerk, de resultaten en de instellingen van alle spelers gaan in één bestand.
restore = Terugzetten
restore-about = De back-up vervangt alles wat hier nu staat. Daarvan wordt eerst een kopie bewaard.

## The Harbour, which is the home screen

harbour-motto = Zes spellen. Kies maar!
harbour-unplayed = Nog niet gespeeld
harbour-dailies = Dagpuzzels
logbook = Logboek
word-lists = Woordenlijsten
settings = Instellingen
about = Over
harbour-options = Opties voor { $game }
continue-daily = { $game }, dagpuzzel van { $date }
continue-tries =
    { $game }, na { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }
continue-named = Ga verder met { $label }
harbour-daily = Dagpuzzel { $game }, { $status }
harbour-voyage = Plan een reis
harbour-due =
    { $due ->
        [one] { $due } woord
       *[other] { $due } woorden
    } oefenen
continue-voyage = { $title }, { $sailed } van { $stops }
discard = Gooi weg
discard-title = Weggooien?
discard-cost = ‘{ $label }’ is dan weg, en je kunt er niet meer mee verder.
word-language = Taal van de woorden
continue-more = Meer om af te maken
harbour-more = Meer manieren

## The logbook

logbook-no-wins = Win een ronde om deze grafiek te beginnen.
logbook-no-rounds = Elke ronde die je uitspeelt komt hier te staan, klaar voor een terugblik met de coach.
logbook-newer = Nieuwer
logbook-older = Ouder
logbook-none-missed = Een woord dat je mist, wacht hier tot je het goed hebt. Dagpuzzels en geheimen van vrienden tellen niet mee.
practise = Oefenen
players = Spelers
player-named = Speler: { $name }
logbook-figures = Statistiek
logbook-dailies = Dagpuzzels
logbook-rounds = Rondes
logbook-missed = Gemist
logbook-bar =
    { $wins ->
        [one] { $wins } overwinning
       *[other] { $wins } overwinningen
    } in { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }
logbook-advised = { $wins } met een hint
logbook-chart = Gewonnen, per aantal pogingen
logbook-daily = Dagpuzzel { $game }
tries =
    { $tries ->
        [one] { $tries } poging
       *[other] { $tries } pogingen
    }
logbook-review = Terugblik op { $secret }
practise-named = { $list } oefenen
logbook-only-dailies = Alleen dagpuzzels
logbook-chart-misses = Gewonnen, per aantal missers
logbook-elsewhere = Terugblik op een ander spel
practice-strike-how = Deze woorden komen terug als het tijd is om ze te oefenen. Klik op een woord om het te schrappen.
practice-strike = Schrap { $word }
practice-struck = ‘{ $word }’ hoort niet meer bij je oefenwoorden.
failure-not-in-practice = ‘{ $word }’ hoort niet bij de oefenwoorden van deze speler.
arg-strike = Schrap in plaats daarvan dit woord uit de oefenwoorden

## The preview of a word file

reading = Inlezen
preview-unharmed = Je lijsten en je ronde zijn nog zoals ze waren.
preview-encoding = Codering
preview-separator = Scheiding
preview-hints = Uitleg
language-menu = Taal
preview-every-cell = Elke cel
preview-no-hints = Geen uitleg
separator-tab = Tab
separator-comma = Komma
separator-semicolon = Puntkomma
separator-bar = Verticale streep
separator-colon = Dubbelepunt
separator-dash = Streepje
separator-space = Spatie
separator-none = Geen
preview-summary = Gelezen als { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } regel
       *[other] { $lines } regels
    } overgeslagen
preview-reason = Overgeslagen: { $reason }
preview-fit = { $game }: { $entries } passend
automatic = Auto
menu = Menu { $name }
preview-column = Kolom { $number }
preview-parts = Werkbladen en delen
preview-swap = Wissel woord en uitleg
preview-swap-short = Wissel
preview-menus = Zo wordt het gelezen
preview-rival = Op de andere manier lezen
preview-game = Spel
preview-keep = Bewaar
preview-tick = Gebruik rij { $number }, { $word }
preview-all-sections = Alle { $sections } delen
preview-only = Alleen { $name }
preview-keep-each =
    Bewaar als { $lists ->
        [one] { $lists } lijst
       *[other] { $lists } lijsten
    }
preview-bring-back = Zet { $text } terug
preview-point = Geef aan wat dit is: { $text }
line-word = Dit is een woord
line-heading = Dit is een kopje
line-nothing = Laat dit weg
line-all-like-it = … en alles wat erop lijkt
line-about = Regels lijken op elkaar als ze hetzelfde label of dezelfde nummering, stijl of kolom hebben. Je keuze wordt bij de lijst bewaard.
column-weeks = Weken
column-ignore = Negeer

## The review of a round

review-replaying = De coach speelt je ronde na…
review-busy = Naspelen
review-nothing = Er is geen zet gedaan, dus er is niets om op terug te kijken.
review-key = De mogelijkheden die na elke zet over zijn. Inzicht is hoe dicht je bij de beste zet kwam; geluk is wat het antwoord je bespaarde.
review-start = Start
review-skill = Inzicht
review-even = gewoon
review-luck = Geluk
review-bar =
    { $label }: nog { $left ->
        [one] { $left } mogelijkheid
       *[other] { $left } mogelijkheden
    }
review-move = Zet { $number }
review-narrowed = van { $before } naar { $after }
review-best = Beste: { $best }
review-you = Jouw spel
misses =
    { $misses ->
        [one] { $misses } misser
       *[other] { $misses } missers
    }

## Settings

settings-keys = Toetsen
settings-data = Je gegevens
settings-unsaved = Er wordt nu niets opgeslagen.
settings-system = Zoals het systeem
settings-light = Licht
settings-dark = Donker
settings-theme = Thema
settings-zoom = Zoom
settings-language-order = Volgens de taal
settings-alphabetical = Alfabetisch
settings-keyboard = Toetsenbord
settings-reduced-motion = Minder beweging
mute = Geluid uit
unmute = Geluid aan
settings-keys-list =
    F1 spelregels · F2 weergave · F3 hint · F4 uitleg · F8 ronde voorlezen, met een schermlezer · F11 volledig scherm · Esc terug
    Ctrl+O woordenbestand openen · Ctrl+V woorden plakken · Ctrl met +, − of 0 zoomen
    Tab en pijltjes verplaatsen · Spatie drukt · Page Up en Page Down scrollen
settings-folder = Rondes, lijsten en instellingen blijven op deze computer, in { $folder }
settings-locale = Taal van de app
settings-lower-case = Kleine letters
settings-classroom = In de klas
settings-classroom-about = In de klas komt er een ballon in plaats van de galg, en worden grove woorden geweigerd.
settings-zoom-about = Deze groottes passen in dit venster. In een groter venster kan er meer.
settings-voice = Stem
settings-voice-language = Taal van de stem
hear-named = Luister naar { $name }
voice-sample = Ahoi! Luister naar elk woord en spel het dan.

## Turning the tables, where the parrot guesses

tables-busy = De papegaai denkt na
tables-another = Bedenk iets nieuws
tables-give = Geef antwoord
tables-check = Kijk dit na
tables-correct = Verbeter
tables-press-places = Antwoord { $number }: klik op elke plek waar de { $guess } staat, of op geen.
tables-press-tiles = Antwoord { $number }: klik op elk vakje tot het teken klopt.
tables-press-keys = Antwoord { $number }: klik één keer op een gaatje voor een zwart pinnetje, en twee keer voor een wit.
tables-clue = Antwoord { $number }
tables-correct-named = Verbeter antwoord { $number }
tables-place = Plek { $number } { $text }
tables-tile = Plek { $number }: { $letter }, { $mark }
tables-key = Pinnetje { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } is een verborgen letter
legend-counts = Zwart: goede plek   Wit: goede kleur, andere plek

## Shared results

share-daily = dagpuzzel { $date }
share-devious = sluw
share-hard = extra moeilijk
share-won-rows = Gewonnen in { $tries } van { $allowance }
share-won-letters =
    Gewonnen met { $misses ->
        [one] { $misses } misser
       *[other] { $misses } missers
    }
share-lost = Verloren
with-advice = met een hint
share-day = Gangplank-dagpuzzels, { $date }

## Command line: wrong values

value-language = de talen zijn { $codes }
value-column = een kolom is een getal vanaf 1, of ‘{ $name }’

## Command line: help for the window program

window-about = Zes raadspellen in een venster
window-after-help = Elk spel werkt ook in een terminal: zie gangplank-cli.
arg-word-file = Een woordenbestand om te openen
arg-game = Start dit spel meteen
arg-style = Hoe rondes worden getekend
arg-player = Van wie het logboek is

## Command line: help for the terminal program

terminal-about = Zes raadspellen in de terminal. Zonder opdracht vraagt het wat je wilt spelen
terminal-after-help = Opgeslagen spellen staan in GANGPLANK_HOME, of anders in de gegevensmap van het systeem.
task-play = Speel een spel
arg-resume = Ga verder met de laatste onafgemaakte ronde van dit spel, als die er is
arg-play-json = Speel één ronde zonder vragen, met een regel JSON voor elke gelezen regel
task-words = Toon hoe een woordenbestand wordt gelezen
arg-json = Toon JSON
task-lists = Noem de ingebouwde en opgeslagen lijsten
task-stats = Toon de statistieken uit het logboek
arg-csv = Toon CSV
task-challenge = Toon een puzzelcode, zodat anderen dezelfde puzzel kunnen spelen
arg-with-clue = Zet ook de uitleg uit de lijst in de code
task-guess = Bedenk zelf het geheim en laat de papegaai raden
task-review = Kijk terug op de laatste uitgespeelde ronde, of op de opgegeven pogingen
arg-guesses = De pogingen, in de gespeelde volgorde. Zonder --secret is de laatste het geheim
task-solve = Laat de coach elk mogelijk geheim spelen
arg-opener = De eerste poging
arg-exact = Zoek tot bewezen is dat het resultaat het beste is
task-voyage = Speel een hele lijst door
arg-crew = Een team dat aan de beurt komt; geef er twee tot zes op
arg-resume-voyage = Ga verder met de laatste onafgemaakte reis, als die er is
arg-practise = Vaar langs de woorden die je nu moet oefenen
arg-homework = Maak de huiswerkreis uit dit bestand
task-homework = Geef een reis op als huiswerk
arg-out = Het bestand om te schrijven
task-hand-in = Schrijf het resultaat van het laatste huiswerk van een speler weg
task-results = Lees de resultaten van leerlingen en maak er een verslag van
task-sheet = Maak een werkblad om af te drukken, als webpagina
arg-sheet-count = Hoeveel woorden: alle bij hoogstens 60, anders 20
task-share = Toon de uitgespeelde dagpuzzels van de dag, als één rooster om te delen
arg-share-date = Een andere dag dan vandaag
arg-locale = De taal van de meldingen
task-class = Maak een klas of werk die bij, en toon die
task-missed = Toon de woorden die een klas nog moet leren
task-report = Schrijf voor elke leerling een rapport, als pagina om af te drukken
task-markbook = Schrijf het cijferboek van een klas als Excel-werkmap
arg-register = Een lijst met namen, eventueel met een groepje naast elke naam
arg-class = De klas
arg-group = Alleen dit groepje van de klas
arg-pupil = Alleen deze leerling
arg-due = De dag waarop het af moet zijn
arg-stages = Laat leerlingen de woorden leren en oefenen voor de toets
arg-unfinished = Lever in wat tot nu toe af is
terminal-stages = 1 Leren, 2 Oefenen of 3 Toets?

## Command line: list and round options

args-list = Lijstopties
arg-language = De taal van de woorden, zoals fr, of "other"
arg-encoding = De codering van het bestand, zoals windows-1252
arg-separator = Wat de kolommen scheidt: de tekst zelf, of tab, space of none
arg-word-column = De kolom met de woorden, geteld vanaf 1, of "all"
arg-hint-column = De kolom met de uitleg, geteld vanaf 1, of "none"
args-round = Rondeopties
arg-words = Kies het geheim uit dit woordenbestand
arg-list = Kies het geheim uit een ingebouwde of opgeslagen lijst
arg-level = Hoe moeilijk de ingebouwde geheimen zijn; die van young hebben plaatjes
arg-dictionary = De geldige woorden, in plaats van het ingebouwde woordenboek
arg-secret = Het geheim van een vriend; zonder TEXT wordt erom gevraagd, onzichtbaar
arg-clue = Een uitleg bij het geheim van de vriend
arg-seed = Maak de trekking herhaalbaar
arg-keeper = Wie het geheim kiest
arg-date = De datum van de dagpuzzel die je wilt spelen
arg-challenge = Speel de puzzel uit een puzzelcode
arg-attempts = Het aantal pogingen, van 1 tot en met 30
arg-length = Het aantal letters van het geheim
arg-hard = Elke poging moet gebruiken wat al bekend is
arg-pegs = De pionnen van Codekraker, van 3 tot en met 6
arg-colours = De kleuren van Codekraker, van 2 tot en met 10
arg-no-repeats = Geen kleur twee keer in een code
arg-sheet = Het werkblad, de kaartenset of het deel om te lezen; herhaal de optie voor meer
arg-swap = Gebruik de uitleg als woord, en het woord als uitleg
arg-other-reading = Lees het op de andere manier die het verslag noemt

## Command line: options that clash

usage-challenge-options = Een puzzelcode heeft eigen regels en gaat dus niet samen met andere rondeopties.
usage-needs-file = Voor een codering, scheidingsteken, kolom of werkblad is een woordenbestand nodig: voeg --words toe.
usage-date = Alleen bij de dagpuzzel kun je een datum opgeven.
usage-no-secret = Deze opdracht heeft niet één geheim en werkt dus niet met --secret, --challenge, --keeper, --date of --seed.

## Command line: starting a round

usage-needs-game = Voor die opties is een spel nodig: voeg --game toe.
ask-secret = Het geheim (blijft onzichtbaar):
usage-no-terminal = Er is geen terminal om naar het geheim te vragen: geef het op na --secret.
usage-challenge-game = Die puzzelcode is voor { $actual } ({ $id }), niet voor { $game }.

## Terminal: errors

terminal-cannot-write = Kan de uitvoer niet schrijven: { $cause }.
usage-review = Geef de pogingen voor de terugblik op na de opties, of geef geen opties voor de laatste ronde.
usage-review-secret = De letters zeggen niet wat het geheim was: voeg --secret toe.

## Terminal: waiting

terminal-thinking = Even denken… (Ctrl+C stopt)

## Terminal: playing

terminal-unknown-command = ‘{ $line }’ is geen opdracht. { terminal-commands }
terminal-commands = Opdrachten: /clue (uitleg uit de lijst), /hint (hint van de coach), /giveup, /help en /quit.
terminal-which-file = Welk woordenbestand (Enter voor de ingebouwde woorden)?
terminal-welcome = Welkom aan boord van Gangplank!
terminal-which-game = Welk spel (1 tot en met { $games })?
terminal-no-such-game = ‘{ $answer }’ is niet een van de spellen. Typ het nummer.
terminal-again = Nog een keer? Y = ja (Y/n)
terminal-yes-or-no = Antwoord met Y (ja) of N (nee).
terminal-letter-or-word = Raad je een letter (L) of het hele woord (W)?
terminal-your-letter = Jouw letter:
terminal-your-phrase = Het hele woord of de hele zin:
terminal-your-guess = Jouw poging:
terminal-l-or-w = Typ eerst L voor een letter, of W voor het hele woord.
terminal-commands-spelling = Opdrachten: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = De volgende dagpuzzel spelen, { $game }? Y = ja (Y/n)

## Terminal: playing in JSON

terminal-left = De ronde blijft staan zoals hij is.

## Boards in text

board-colours =
    Kleuren: { $repeats ->
        [yes] { $names }
       *[no] { $names } (geen dubbele)
    }
board-none = geen
board-tried = Geprobeerde letters: { $letters }
board-incorrect = Fout geraden: { $letters }
board-left = Pogingen over: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } item
       *[other] { $entries } items
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Regel { $line } (‘{ $text }’) overgeslagen: { $reason }.
words-skipped-in-all = In totaal zijn { $lines } regels overgeslagen. --json noemt ze allemaal.
lists-kind =
    { $built_in ->
        [yes] ingebouwd
       *[no] opgeslagen
    }
entries =
    { $entries ->
        [one] { $entries } item
       *[other] { $entries } items
    }
figure-played = Gespeeld
figure-won = Gewonnen
figure-advised = Met hint
figure-streak = Reeks
figure-best = Record
game = Spel
stats-missed = Gemist in { $list }: { $words }
review-no-moves = Die ronde had geen zetten om op terug te kijken.
review-left = nog { $after } van de { $before }
solve-openers = Opent met { $openers }.
solve-wins =
    { $wins } van { $secrets ->
        [one] { $secrets } geheim
       *[other] { $secrets } geheimen
    } gevonden ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Pogingen
       *[no] Missers
    }: { $total } in totaal, { $mean } per spel, hoogstens { $worst }.
solve-proven =
    { $proven ->
        [yes] Alles is doorzocht, dus dit is bewezen het beste.
       *[no] Dit is het beste dat gevonden is, maar niet bewezen het beste.
    }
logbook-free-play = Vrij spel
figure-wins = Gewonnen

## The message banner

dismiss = Sluiten

## Pasted words

pasted-list = Geplakte woorden

## Missing fonts

no-font = Deze computer heeft geen lettertype voor het schrift van deze lijst, dus de letters zijn niet te tekenen. Installeer er een, of kies een andere lijst.

## View styles

style-plank = Plankstijl
style-classic = Klassieke stijl
style-console = Consolestijl

## A round's status

allowance-short = nog { $left }
allowance =
    nog { $left ->
        [one] { $left } poging
       *[other] { $left } pogingen
    }
round-look = Bekijk het woord. Het verdwijnt als je begint te spellen.

## A round's bar of buttons

harbour = Haven
word-list-named = Woordenlijst: { $name }
bar-hint = Uitleg
bar-advice = Hint
give-up = Geef op
give-up-title = Deze ronde opgeven?
give-up-cost = Je ziet het geheim, en de ronde telt als verloren.
give-up-yes = Ja, geef op
bar-options = Spelopties
bar-help = Spelregels
bar-daily = Dagpuzzel, { $date }
dealer-devious = Sluw
bar-friend = Geheim van een vriend
practice = Oefening

## The hidden word or phrase

phrase-hidden = verborgen
phrase-letter =
    Letter { $number }: { $ends_word ->
        [yes] { $letter }, einde van het woord
       *[no] { $letter }
    }
phrase-unfinished = Vul eerst alle lege plekken in.

## About

about-font = Het lettertype { $name }
about-licence = Gangplank, onder de MIT-licentie of Apache 2.0
about-scowl = Woorden uit SCOWL
about-wordnet = Sommige betekenissen uit WordNet
about-summary = Zes raadspellen voor elke woordenlijst, met een coach. Het gebruikt nooit het netwerk.
about-words = De woordenboeken, lettertypen en plaatjes komen, met dank, uit de werken hieronder. De zinnen, uitleg, eenvoudige betekenissen en vertalingen zijn geschreven door een taalmodel.
about-pictures = Plaatjes van Twemoji

## The calendar of dailies

calendar-earlier = Vorige maand
calendar-later = Volgende maand

## The list editor

editor-drop-title = Wijzigingen weggooien?
editor-drop-cost = De lijst die je bewerkt heeft wijzigingen die je niet hebt bewaard.
editor-drop-yes = Ja, gooi weg
editor = Lijst bewerken
editor-how = Typ in elke rij een woord of zin, met een uitleg als je wilt. Of plak een hele lijst.
list-name-hint = Naam van de lijst
list-name = Naam van de lijst
editor-guess-language = Herken de taal
cell-word = Woord { $number }
cell-word-hint = Woord of zin
cell-hint = Uitleg { $number }
cell-hint-hint = Uitleg
editor-remove = Verwijder rij { $number }
editor-keep = Bewaar en kies
unnamed-list = Mijn lijst
undo = Maak ongedaan
editor-say = Spreek woord { $number } uit

## Word lists

lists-built-in = Ingebouwde woorden
open-word-file = Open bestand…
key-open = Ctrl+O
lists-path-hint = Of typ een pad. Je kunt hier ook woorden plakken.
lists-path = Pad van een woordenbestand
open = Open
lists-new = Nieuwe lijst
lists-go-on = Verder bewerken
lists-use-named = Kies { $name }
lists-in-use = Gekozen
lists-use = Kies
lists-built-in-about = Piratenzinnen voor de scheepshond, en gewone woorden voor de rest
lists-shipped = ingebouwd
lists-yours-with-dictionary = van jou, met woordenboek
lists-yours = van jou
lists-dictionary = Woordenboek…
edit = Bewerk
lists-copy = { $name }, mijn kopie
remove = Verwijder
lists-remove-title = Deze lijst verwijderen?
lists-remove-cost = ‘{ $name }’ wordt uit Gangplank gewist, met de uitgespeelde rondes en oefeningen. Het bestand, je scores, het huiswerk en alles wat half gespeeld is blijven bewaard.
lists-remove-yes = Ja, verwijder
labelled = { $label }: { $text }
lists-mastered = { $words } geleerd
lists-voyage = Reis of huiswerk
set-name = Naam van de set
set-lists-of = De lijsten van { $name }
set-size =
    Een set van { $lists ->
        [one] { $lists } lijst
       *[other] { $lists } lijsten
    }
set-move-up = Zet { $name } hoger
set-remove-title =
    { $lists ->
        [one] { $lists } lijst
       *[other] { $lists } lijsten
    } verwijderen?
set-kept = Bewaard als de set ‘{ $name }’. Lijsten erin: { $lists }.
list-kept = Bewaard als de lijst ‘{ $name }’.
failure-set-name-taken = Kies een naam die geen andere set heeft.
task-keep = Sla de lijst uit een woordenbestand op
arg-each = Sla elk deel op als eigen lijst, samen in één set

## Pasting and printing

paste-too-long = Dat is veel te lang voor dit vak, dus het is niet geplakt.
sheet-no-browser = Geen browser kon het werkblad openen. Sla het op en druk het af vanuit een browser.
sheet-opened = De pagina gaat open in je browser, klaar om af te drukken. Gebeurt dat niet, sla hem dan hier op en open dat bestand.

## Terminal: Parrot Says

terminal-look = Kijk: { $word }   Druk op Enter om het te bedekken.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Woord
       *[other] Code
    } { $number } van { $stops }
voyage-turn = Jullie beurt, { $crew }!
voyage-coins =
    { $coins ->
        [one] { $coins } munt
       *[other] { $coins } munten
    }
voyage-treasure = Je hebt de schat gevonden!
voyage-winner = De schat is voor { $crew }!
voyage-shared = { $crews } delen de schat!
voyage-right = { $won } van de { $stops } goed.
voyage-sailed = Je hebt de hele reis gevaren! De volgende keer zijn deze woorden makkelijker.

## Terminal: voyages

terminal-sail-missed = Langs de gemiste woorden varen? Y = ja (Y/n)
terminal-hand-in = Zo lever je het in: gangplank-cli hand-in --player "{ $player }" --out BESTAND
terminal-your-name = Hoe heet je?
terminal-no-voyage = Deze speler heeft geen onafgemaakte reis, dus hier is een nieuwe.

## Command line: voyage options

arg-count = Hoeveel woorden: alle bij hoogstens 30, anders 10
arg-test = Een toets: één poging per woord, en pas aan het eind zie je wat goed was
arg-show-clues = Toon de uitleg bij elk woord vanaf het begin
arg-replace = Vervang het bestand, als het al bestaat

## The board of Parrot Says

spelling-draft = Jij schreef: { $draft }
spelling-word = Het woord: { $word }

## A voyage's route, during a round

strip = Zeekaart, { $stop }

## A voyage's sea chart

sail-missed = Oefen gemiste woorden
chart-next = Ga aan land
chart-slip = gespeld als { $guess }
chart-result =
    { $word }, { $won ->
        [yes] goed
       *[other] gemist
    }
chart-adjust =
    { $is_more ->
        [yes] { $coins } munten erbij voor
       *[other] { $coins } munten eraf voor
    } { $name }
chart-island = Het volgende eiland

## The sea chart's picture

chart-picture = Een zeekaart met { $stops } eilanden. Het schip is er al { $reached } voorbij.

## Planning a voyage

voyage = Een reis
voyage-through = Een reis: { $list }
voyage-count = Hoogstens { $count }
voyage-count-usual = Alle, of 10 uit een lange lijst
voyage-how-many = Aantal woorden
voyage-clues = Toon altijd uitleg
voyage-test = Als toets
set-sail = Anker op!
voyage-crews = Teams
voyage-no-crews = Geen
voyage-crew-names = Rood, Blauw, Goud, Groen, Paars, Roze
voyage-crew-name = Naam van team { $number }
set-homework = Geef als huiswerk

## Homework and pupils' results

flaw-unreadable = het is niet te lezen: { $cause }.
flaw-too-big = het is veel te groot voor huiswerk of een resultaat.
flaw-foreign = het is geen huiswerk of resultaat van Gangplank.
flaw-damaged = het is onvolledig of veranderd. Vraag of het opnieuw gestuurd kan worden.
flaw-newer = het is gemaakt met een nieuwere Gangplank. Werk deze bij om het te openen.
flaw-not-a-result = het is het huiswerk zelf, niet het resultaat van een leerling.
flaw-not-homework = het is het resultaat van een leerling, niet het huiswerk.
sheet-look-cover-write = Kijk, bedek, schrijf
sheet-word-search = Woordzoeker
sheet-clues = Omschrijvingen
pupil-unnamed = Geen naam
pupil-score = { $won } van { $words }
pupil-attempts = eerste van { $attempts } pogingen
pupil-helped = { $helped } met hulp
after-look = na bekijken
homework-took = Het bevat { $taken } van de { $listed } woorden uit de lijst.
homework-took-all = Het bevat alle woorden uit de lijst: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } woord past
       *[other] { $unfit } woorden passen
    } met deze opties niet bij { $game }.
homework-sampled = Uit een lijst van meer dan { $most } woorden worden er { $taken } gekozen, tenzij je zelf een aantal kiest.
homework-counted = Je hebt er { $taken } gevraagd.
homework-no-clues = Deze woorden hebben geen uitleg: { $words }. Een leerling zonder geluid mag ze bekijken, en dat telt als ‘met hulp’.
homework-same = Dit is het huiswerk dat je op { $date } hebt opgegeven, dus alle resultaten blijven bij elkaar.
homework-new = Nieuw huiswerk
terminal-homework-new = Voeg --new toe om deze woorden als nieuw huiswerk op te geven.
arg-new = Geef nieuw huiswerk op, ook als hetzelfde al eerder is opgegeven
results-unreadable = Dit huiswerk is beschadigd en kan niet worden getoond. De rest is in orde.
results-withheld = Maak dit huiswerk eerst af: de resultaten zouden de woorden verklappen.
answer-none = { $word }, niet geprobeerd
answer-right = { $word }, goed
answer-tried =
    { $word }, { $won ->
        [yes] goed na
       *[other] gemist met
    } { $guesses }
flaw-damaged-link = de link is afgebroken of veranderd, zoals sommige mailprogramma’s doen. Kopieer de hele link, of vraag of hij opnieuw gestuurd kan worden.
this-link = Dit huiswerk kan niet worden geopend
failure-link-too-long = Dit huiswerk is te groot voor een link. Stuur het als pagina of als bestand.
failure-no-web-address = ‘{ $typed }’ is geen webadres. Een webadres ziet er zo uit: https://school.example/gangplank/
failure-no-site-files = Bij deze Gangplank ontbreken de webbestanden. Maak ze met scripts/web, of zet GANGPLANK_WEB op hun map.

## Sheets to print

sheet-search-task = Zoek alle woorden. Ze staan van links naar rechts, van boven naar beneden en schuin.
sheet-test-task = Luister, en schrijf elk woord op zijn eigen regel.
sheet-clues-task = Lees de omschrijving, en schrijf in elk hokje een letter.
sheet-look-task = Kijk naar het woord en zeg het. Bedek het, schrijf het op en kijk het na.
sheet-name = Naam
sheet-date = Datum
sheet-key = Oplossingen
sheet-look = Kijk en zeg
sheet-write = Schrijf { $number }
sheet-score = Score: ______ van { $count }
sheet-unfit = Deze pasten niet in het rooster: { $words }.
sheet-search-young = Zoek alle woorden. Ze staan van links naar rechts en van boven naar beneden.

## Terminal: homework and results

results-none = Nog geen resultaten.
results-hardest = Moeilijkste woorden: { $words }
terminal-file-exists = { $path } bestaat al. Kies een andere naam, of voeg --replace toe.
task-send = Maak van huiswerk een link of een pagina, om in een browser te spelen
arg-link = Toon een link naar de site op dit adres
arg-page = Schrijf één HTML-bestand met het spel en het huiswerk erin

## Players

players-paste = Plak hier een lijst met namen om een hele klas toe te voegen.
rename = Hernoem
players-remove-title = Deze speler verwijderen?
namesake-title = Ben jij dit?
namesake-about = Iemand die { $name } heet, heeft al eens op deze computer gespeeld.
namesake-yes = Ja, dat ben ik
namesake-no = Nee, dat ben ik niet
namesake-renamed = Op deze computer heet je { $name }.
terminal-namesake = Ben jij dat (y/n)?
players-remove-cost = Alle rondes, reizen, oefeningen en al het huiswerk van { $player } worden van deze computer gewist. Resultaten van andere computers blijven staan: wis die bij Resultaten.

## Homework and printing dialogs

homework = Huiswerk
homework-words =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
homework-who = Hoe heet je? Je eerste poging telt: die lever je in.
hand-in = Lever in
homework-needs-name = Typ eerst je naam.
letter-result = Stuur dit naar je juf of meester, als bestand of als tekst in een bericht.
letter-copy = Kopieer tekst
letter-copied = Gekopieerd. Plak het in je bericht.
print = Druk af
print-about = Het werkblad gaat open in je browser, klaar om af te drukken. Eventuele oplossingen staan op een aparte pagina.
letter-homework = Wat de klas inlevert, open of plak je bij Resultaten.
send = Verstuur
send-site = Webadres van Gangplank op je school
send-no-site = Een link en de QR-code werken op elk apparaat, maar dan moet Gangplank online staan. Kopieer de map ‘web’ die bij dit programma zit naar de site van je school, en typ het adres ervan hierboven.
send-link = Kopieer link
send-link-about = Voor elk apparaat: tablets, telefoons en Chromebooks.
send-print = Druk QR-code af
send-print-about = Een blad om mee naar huis te nemen en te scannen.
send-no-code = Deze link is te lang voor een QR-code.
send-page = Opslaan als pagina
send-page-about = Een pagina werkt op Chromebooks en computers, maar niet op een iPad of telefoon.
send-file = Opslaan als bestand
send-file-about = Voor een computer waarop Gangplank is geïnstalleerd.
send-text-about = Hetzelfde, als tekst in een bericht.
qr-code = QR-code
sheet-scan = Richt de camera van een telefoon of tablet op deze code en open de link. Je hoeft niets te installeren en hebt geen account nodig.

## The results screen

results-export = Exporteer
results-remove-title = Dit huiswerk verwijderen?
results-remove-cost = Het wordt van deze computer gewist, met de resultaten van alle leerlingen.
results-marking = Nakijken
results-erase-title = Deze resultaten wissen?
results-erase-cost = Alles wat deze leerling heeft ingeleverd, wordt van deze computer gewist. De resultaten van anderen die { $name } heten, blijven staan.
results-erase-one-cost = Alleen dit resultaat van { $name } wordt van deze computer gewist.
results-right-of = Goed, van de { $pupils }
results-word = { $word }: { $right } van de { $pupils } goed

## Dailies

daily-streak =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    } op rij
daily-countdown =
    Nieuwe dagpuzzels over { $hours ->
        [0] { $minutes } min
       *[other] { $hours } u { $minutes } min
    }
daily-record = Dagen op rij met een dagpuzzel: { $days }. Je record: { $best }.

## A review's scores

review-score = { $label }: { $score } van de 100
review-coach = Het spel van de coach

## The share dialog

share-all = Deel de hele dag
share-copy = Kopieer rooster

## Reviewing a game from elsewhere

elsewhere = Een spel van buiten Gangplank
elsewhere-guesses = Je pogingen op volgorde, met spaties ertussen
elsewhere-secret = Het geheim, als dat niet je laatste poging was

## The celebration of a win

board-won = De hond danst naast zijn schat

## Built-in lists

list-title =
    { $kind ->
        [animals] Dieren
        [countries] Landen
        [food] Eten
        [jobs] Beroepen
        [music] Muziek
        [nature] Natuur
        [ocean] De zee
        [school] School
        [space] De ruimte
        [sports] Sport
        [piratewords] Piratenzinnen
        [piratewords-easy] Makkelijke piratenzinnen
        [secretwords] Langere woorden
        [secretwords-easy] Makkelijke langere woorden
        [common] Gewone woorden
        [common-easy] Makkelijke gewone woorden
       *[young] Woorden met plaatjes
    }

## Command line: the frame of the help

arg-version = Toon de versie
help-options = Opties
help-arguments = Argumenten
help-usage = Gebruik
help-commands = Opdrachten
arg-help = Toon de hulp

## Command line: arguments that cannot be read

usage-unknown = ‘{ $argument }’ is hier geen opdracht en geen optie.
usage-missing = Dit ontbreekt nog: { $argument }.
usage-twice = Geef { $argument } maar één keer op.
usage-conflict = { $argument } kan niet samen met { $others }.
usage-no-value = { $argument } heeft een waarde nodig.
usage-wrong-value = { $argument } kan niet ‘{ $value }’ zijn.
usage-unfit = { $argument } kan niet ‘{ $value }’ zijn: { $cause }.
usage-not-text = Een argument is geen geldige Unicode-tekst.
usage-similar = Bedoelde je { $similar }?
usage-choices = Het kan { $choices } zijn.
usage-see-help = Voeg --help toe om te zien wat er kan.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Plek
       *[other] Plekken
    } { $places }.
aloud-length =
    Het woord heeft { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }.
aloud-shape =
    De zin heeft { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }. Letters per woord: { $lengths }.
aloud-blank = leeg
aloud-next-word = volgend woord
aloud-so-far = Tot nu toe: { $word }.
aloud-typed = Je hebt { $draft } getypt.

## The board read aloud by a screen reader

aloud-board = Speelbord
aloud-go-on = Druk op Enter om verder te gaan.

## The console style

console-picture = Een tekening van hoe dicht je bij het verliezen van de ronde bent: { $percent }%

## In a browser

page-loading = Gangplank wordt geladen
page-too-old = Gangplank werkt niet in deze browser, want het heeft WebAssembly en WebGL nodig. Werk de browser bij of probeer een andere.
page-not-loaded = Gangplank kon niet worden geladen. Controleer de verbinding en laad deze pagina opnieuw.
page-stopped = Er is iets misgegaan. Laad deze pagina opnieuw om verder te gaan waar je was.
browser-clears = Deze browser vergeet je spellen na zeven dagen zonder bezoek. Zet Gangplank op het beginscherm om ze te bewaren.
browser-offline = Sommige woorden of plaatjes konden niet worden opgehaald. Maak verbinding met het netwerk en probeer het opnieuw.
browser-not-in-page = Op deze pagina staan alleen de woorden die voor het huiswerk nodig zijn.
browser-no-results = Dat is het resultaat van een leerling. Open het in het programma Gangplank op een computer.
settings-browser = Rondes, lijsten en instellingen blijven in deze browser, op dit apparaat.
settings-keys-browser =
    F1 spelregels · F2 weergave · F3 hint · F4 uitleg · F8 ronde voorlezen, met een schermlezer · Esc terug
    Dit kan ook allemaal met de knoppen van een ronde. Tab en pijltjes verplaatsen · Spatie drukt
paste = Plak
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = Eerste woordjes
first-task = Druk op de letters en maak het woord. Druk op het plaatje, dan hoor je het nog een keer. Het woord is: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Goed gedaan!
        [1] { $word }! Dat klopt!
       *[other] { $word }! Wat knap van jou!
    } Druk op het schip.
first-spelled-out = Goed geprobeerd! Luister maar: { $letters } Samen is dat { $word }. Volg nu het handje.
first-find = Druk op de letter { $letter }
first-copied = { $word }! Het is je gelukt! Druk op het schip.
first-sail-on = Druk op het volgende eiland.
first-treasure = Hoera! Je hebt de schat gevonden! Druk erop om nog een keer te spelen.

## The markbook and reports

markbook = Cijferboek
group = Groepje
whole-class = Hele klas
percent = { $percent }%
class-size =
    { $pupils ->
        [one] { $pupils } leerling
       *[other] { $pupils } leerlingen
    }
homework-due = Af op { $date }
letter-parents = Voor ouders: open dit in Gangplank, of kopieer dit hele bericht en plak het daar. Een account is niet nodig.
pupil-corrected = { $corrected } verbeterd
pupil-again = twee keer gestuurd
pupil-outsider = niet in deze klas
pupil-paper = op papier
pupil-unfinished = niet af
trend-rising = stijgend
trend-steady = stabiel
trend-falling = dalend
verdict-first-time = In één keer goed
verdict-corrected = Verbeterd
verdict-helped = Met hulp
verdict-missed = Fout
markbook-not-set = Geen huiswerk
markbook-waiting = Niet ingeleverd
markbook-average = Gemiddelde
markbook-average-of = Gemiddeld { $percent }
markbook-trend = Trend
week-waiting = Niet ingeleverd: { $names }
week-unfinished = Niet af: { $names }
report = Rapport
reports = Rapporten
report-about = Elke score telt de woorden die in één keer goed waren, zonder hulp.
report-more = En nog { $words }.
to-learn = Woorden om te leren
to-learn-none = Er zijn geen woorden meer om te leren. Goed gedaan!
workbook-word = Woord
workbook-mark = Resultaat
workbook-tries = Pogingen
workbook-note = Opmerking
workbook-too-big = Het cijferboek heeft meer antwoorden dan er in een werkmap passen.

## The teacher's cabin

cabin = Lerarenkajuit
this-week = Deze week
cabin-lists = Lijsten
cabin-class = Klas
set-week = Plan deze week
week-empty = Nog geen huiswerk
week-empty-no-lists = Begin met je woorden: één lijst, of die van een hele periode uit één bestand. Voeg je klas toe om te zien wie heeft ingeleverd.
week-empty-ready = Je lijsten staan klaar. Geef elk groepje zijn eerste lijst.
week-earlier = Week eerder
week-later = Week later
week-collect = Haal werk op
week-collected = Resultaten binnen voor: { $titles }
week-print = Druk bladen af
week-handed-in = { $handed_in } van { $pupils } ingeleverd
week-other-lists = Andere lijsten
week-about = Leerlingen leren de woorden, oefenen ze in de spellen en maken dan de toets.
week-choose-list = Kies eerst een lijst.
due = Af op
due-earlier = Een dag eerder
due-later = Een dag later
whom = Voor
voyage-stages = Eerst leren
marks = Resultaten
marks-not-shown = Deze resultaten worden niet getoond. Het huiswerk is van een andere klas, of je moet het zelf nog afmaken.
order = Volgorde van de leerlingen
order-name = Op naam
order-group = Op groepje
order-score = Op score
paper-enter = Scores van papier
paper-done = Klaar
paper-how = Klik op elk woord dat fout was. Klik op een naam als alles goed was, of om de resultaten te wissen.
paper-wrong = { $name } had { $word } fout
print-both = Oefenblad en toets
dictate = Dicteer
dictate-key = Druk toets en oplossingen af
dictate-reveal = Toon alle woorden
dictate-silent = Er is geen geluid. Druk de oplossingen af en lees ze zelf voor.
recital-previous = Vorige
recital-again = Nog eens
recital-next = Volgende
markbook-empty = Het cijferboek vult zichzelf
markbook-empty-about = Voeg je klas toe en geef huiswerk op. Elk resultaat dat je opent, elk woord dat in het lokaal is gespeeld en elke score van papier komt dan hier te staan.
to-learn-since = Vanaf de week van
to-learn-use = Speel, druk af of geef op
to-learn-keep = Bewaar als lijst
to-learn-kept = Ze staan nu bij je lijsten.
erase = Wis
class-empty = Wie zitten er in je klas?
class-empty-about = Voeg je klas toe vanuit de klassenlijst, met naast elke naam een groepje als je die hebt. Eén kind is genoeg. De namen blijven op deze computer.
class-add = Voeg je klas toe
class-another = Nog een klas
class-add-pupils = Leerlingen erbij
class-name = Naam van de klas
class-usual-name = Mijn klas
class-erase-title = Deze klas wissen?
class-erase-cost = ‘{ $name }’ wordt van deze computer gewist, met de leerlingen, het huiswerk en alle resultaten.
child-erase-title = Deze leerling wissen?
child-erase-cost = { $name } wordt van deze computer gewist, met alle resultaten.
erase-players-too = Wie het huiswerk op deze computer maakte, verliest ook het logboek en de oefenwoorden.
register = Klassenlijst
register-about = Typ of plak op elke regel één naam. Een groepje kan na een komma of in een tweede kolom staan.
register-example = Ada, Rood
register-add = Voeg toe
register-file = Open klassenlijst…
whose-ask = Wie is ‘{ $name }’?
whose-count =
    { $names ->
        [one] Deze naam past bij niemand in de klas, of bij meer dan één leerling.
       *[other] { $names } namen passen bij niemand in de klas, of bij meer dan één leerling.
    }
whose-about = Kies de leerling. Alles wat van hetzelfde apparaat komt, hoort dan bij die leerling. Wil je dit later veranderen, klik dan op de naam bij de resultaten.
whose-nobody = Niemand in deze klas
whose-page = Toon de weken

## A pupil's homework, which a seven-year-old reads

stage-learn = Leren
stage-learn-about = Kijk en luister naar elk woord.
stage-practise-about = Speel zo vaak als je wilt.
stage-test = Toets
stage-test-about = Deze telt mee. Begin als je er klaar voor bent.
stage-handed-in = Goed gedaan! Kijk of je juf of meester het heeft.
stage-start = Start
stage-done = { $done } van { $words } klaar
stage-hand-in-unfinished = Lever onaf in

## The room

task-room = Open het lokaal, waar de apparaten van leerlingen meedoen en hun resultaten binnenkomen
arg-address = Het ene adres van deze computer waarop wordt geluisterd
terminal-room = Het lokaal luistert op dit adres tot je op Ctrl+C drukt. Het verkeer is niet versleuteld.
room = Het lokaal
room-open = Open het lokaal
room-close = Sluit het lokaal
room-listening = Open voor je netwerk op { $address }, tot je dit scherm verlaat.
room-address = Adres van deze computer
room-scan = Scan en doe mee
room-type = Of typ dit in een browser
room-aboard = { $aboard } aan boord
room-nobody = Er doet nog niemand mee. Misschien houdt de firewall van deze computer ze tegen, of houdt het schoolnetwerk apparaten gescheiden. Een link of een pagina werkt dan wel.
room-send = Stuur link of pagina
room-watch = Voor de leerkracht
room-watch-about = Hier staan resultaten, dus zet dit niet op het digibord. Geef een naam vrij, zodat een ander apparaat hem kan kiezen.
room-progress = { $done } van { $words } klaar, { $right } goed
room-stuck = { $minutes } min bij één woord
room-absent = Nog niet hier
room-free = Geef vrij
room-free-named = Geef de naam { $name } vrij
room-delivered = Je juf of meester heeft het
roll-title = Wie ben jij?
roll-waiting = Op zoek naar de computer van je juf of meester…
