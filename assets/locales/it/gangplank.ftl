### Every sentence that Gangplank says, in Italian. Model-written.

## Numbers and series

thousands-mark = .
all-of = { $first } e { $last }
one-of = { $first } o { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Cagnaccio in mare!
game-hangman = L'impiccato
game-word-mastermind = Mastermind di parole
game-q-words = Q-Words
game-code-maker = Codice segreto
language =
    { $code ->
        [en] Inglese
        [fr] Francese
        [it] Italiano
        [pt] Portoghese
        [nl] Olandese
        [es] Spagnolo
        [de] Tedesco
        [fi] Finlandese
        [sv] Svedese
        [da] Danese
        [no] Norvegese
        [pl] Polacco
        [cs] Ceco
        [tr] Turco
        [ru] Russo
        [uk] Ucraino
        [el] Greco
        [he] Ebraico
        [ar] Arabo
        [hi] Hindi
       *[other] Un'altra lingua
    }
colour =
    { $initial ->
        [R] Rosso
        [O] Arancione
        [Y] Giallo
        [G] Verde
        [B] Blu
        [P] Viola
        [C] Azzurro
        [M] Magenta
        [W] Bianco
       *[T] Verde acqua
    }
mark-exact = posto giusto
mark-elsewhere = altrove
mark-absent = assente
refusal-round-over = La partita è finita.
refusal-empty = Questo tentativo è vuoto.
refusal-space = Lo spazio non è una lettera.
refusal-unseen-key = Quel tasto non è una lettera.
refusal-not-a-letter = { $what } non è una lettera.
refusal-one-letter = Prova una lettera alla volta.
refusal-short-phrase = Una frase intera ha almeno due lettere.
refusal-tried = Hai già provato { $guess }.
refusal-length =
    Troppo { $is_short ->
        [yes] corto
       *[no] lungo
    }: un tentativo ha { $needed } { $unit ->
        [colours] colori
       *[letters] lettere
    }, non { $given }.
refusal-unknown-word = { $word } non è nel dizionario.
refusal-unknown-colour = «{ $text }» non è fatto con i colori di questa partita: { $colours }.
refusal-repeated-colour = { $colour } c'è due volte, ma in questa partita i colori non si ripetono.
refusal-must-stay = Modo difficile: la lettera { $place } deve restare { $letter }.
refusal-must-use =
    Modo difficile: devi usare { $times ->
        [1] la { $letter }
        [2] la { $letter } due volte
       *[other] la { $letter } { $times } volte
    }.
setup-range =
    Il numero di { $quantity ->
        [pegs] pioli
        [colours] colori
       *[attempts] tentativi
    } deve essere tra { $least } e { $most }, non { $value }.
setup-no-hard-mode = { $game } non ha il modo difficile: c'è solo nei due giochi con le righe di parole.
setup-no-pegs = { $game } non ha pioli, colori o ripetizioni: sono per Codice segreto.
setup-few-colours = Senza ripetizioni, per { $pegs } pioli servono almeno { $pegs } colori, non { $colours }.
setup-bad-code = Questo segreto non si può giocare. { $refusal }
setup-right-to-left = Per un segreto scritto da destra a sinistra, la lingua deve essere l'ebraico o l'arabo.
setup-long-secret = Un segreto ha al massimo { $most } caratteri.
setup-misfit = Per { $game } il segreto deve essere una { need }.
setup-many-letters = La scrittura di questa lista ha { $letters } lettere diverse, ma sulla tastiera ce ne stanno { $most }: non si può giocare come si deve.
setup-bad-guess = Il tentativo { $number } non si può giocare. { $refusal }
setup-mistyped-code = C'è un errore nel codice sfida. Controlla ogni carattere e riprova.
setup-newer-code = Per questo codice sfida serve un Gangplank più recente.
need =
    { $single_word ->
        [yes] parola singola
       *[no] parola o frase
    } { $is_exact ->
        [yes] di { $least }
       *[no] da { $least } a { $most }
    } lettere
game-parrot-says = Il pappagallo dice
spelt-right = giusta
spelt-wrong = sbagliata
spelt-extra = in più
spelt-missing = mancante
refusal-off-keyboard = { $letter } non è tra i tasti di questa partita. Hai la tastiera in un'altra lingua?

## What a guess reveals

clue-exact = La { $letter } è al posto giusto.
clue-elsewhere =
    { $copies ->
        [1] La { $letter } è nella parola, ma in un altro posto.
       *[other] La { $letter } c'è almeno { clue-copies } volte, ma non qui.
    }
clue-absent =
    { $copies ->
        [0] Nella parola non c'è nessuna { $letter }.
        [1] La parola ha una sola { $letter }, ed è già segnata.
       *[other] La parola ha solo { clue-copies } { $letter }, e sono già segnate.
    }
clue-copies =
    { $copies ->
        [2] due
        [3] tre
        [4] quattro
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] Niente { $guess } qui dentro.
        [1] Urrà! La { $guess } c'è una volta.
        [2] Urrà! La { $guess } c'è due volte.
       *[other] Urrà! La { $guess } c'è { clue-copies } volte.
    }
clue-right-phrase = La frase è proprio questa!
clue-wrong-phrase =
    La frase non è questa. Ti costa { $cost ->
        [one] { $cost } tentativo
       *[other] { $cost } tentativi
    }.
clue-no-colours = Nessuno di questi colori è nel codice.
clue-counts =
    { $black ->
        [one] { $black } piolo
       *[other] { $black } pioli
    } al posto giusto e { $white } del colore giusto al posto sbagliato.
clue-row-none = { $guess }: nessuna di queste lettere.
clue-row-exact = { $guess }: { $exact } al posto giusto.
clue-row-elsewhere = { $guess }: { $elsewhere } altrove.
clue-row-both = { $guess }: { $exact } al posto giusto; { $elsewhere } altrove.
clue-spelt-right = Si scrive proprio così!
clue-spelt-wrong =
    { $wrong ->
        [one] una lettera è sbagliata
       *[other] { $wrong } lettere sono sbagliate
    }
clue-spelt-extra =
    { $extra ->
        [one] c'è una lettera
       *[other] ci sono { $extra } lettere
    } in più
clue-spelt-missing =
    { $missing ->
        [one] manca una lettera
       *[other] mancano { $missing } lettere
    }
clue-spelt = Non proprio: { $slips }.
clue-spelt-accent = Ci sei quasi: le lettere sono giuste, ma controlla gli accenti.
clue-spelt-capital = Ci sei quasi: le lettere sono giuste, ma ci vuole la maiuscola.

## The coach

nudge-letters = La lettera migliore è { $letters }.
nudge-phrase = Hai visto abbastanza per provare la frase intera.
nudge-ends = Un buon tentativo inizia con { $first } e finisce con { $last }.
advice-letter-unsure =
    Prova la { $guess }: { $all ->
        [1] è nell'unica parola adatta che conosco
       *[other] conosco { $all } parole adatte, ed è in { $hits } di queste
    }.
advice-letter-free =
    Prova la { $guess }: è { $all ->
        [1] nell'unica possibilità rimasta
       *[other] in tutte le { $all } possibilità, quindi non rischi nulla
    }.
advice-letter = Prova la { $guess }: è in { $hits } possibilità su { $all }.
advice-phrase-risk = La frase intera sarebbe giusta 1 volta su { $all }, e se è sbagliata costa { $cost }.
advice-only =
    Prova { $guess }: { $is_sure ->
        [yes] non c'è altro
       *[no] non conosco altro
    } che vada bene con le risposte.
advice-splits =
    Prova { $guess }: { $largest ->
        [1] distingue tutte le { $all } possibilità
       *[other] divide le { $all } possibilità in { $groups ->
            [one] { $groups } gruppo
           *[other] { $groups } gruppi
        } da { $largest } al massimo
    }{ $can_win ->
        [yes] , e potrebbe essere la soluzione.
       *[no] .
    }
review-no-candidates = Ormai nessuna parola della lista andava bene con le risposte: navigavi seguendo le stelle.
review-comment =
    { $merit ->
        [hopeless] Questo tentativo non poteva vincere, { review-better } invece sì
        [probe] Bella esplorazione: non poteva essere il segreto, ma aiutava a distinguere il resto
        [ruled-out] Attenzione: la risposta { $clue } escludeva questo tentativo, ed era meglio { review-better }
        [gamble] Un azzardo: una frase sbagliata costa { $cost }, e con { review-better } rischiavi meno
        [best] La mossa migliore di tutte
        [fine] Una mossa buona quasi quanto { review-better }
        [fair] Mossa discreta, anche se { review-better } rendeva di più
       *[poor] Avresti fatto meglio con { review-better }
    }; { $outcome ->
        [lucky-win] la fortuna ha fatto il resto
        [certain-win] così la vittoria era sicura
        [not-in-list] la risposta ha mostrato che il segreto non è nella mia lista
        [nothing] le possibilità sono rimaste le stesse
        [lucky] con una risposta fortunata si è scesi da { $before } a { $after }
        [unlucky] con una risposta sfortunata si è scesi solo da { $before } a { $after }
        [dodged] il custode ha schivato il colpo e ha tenuto { $after } possibilità su { $before }
       *[even] con la risposta si è scesi da { $before } a { $after }
    }.
review-better =
    { $is_letter ->
        [yes] la lettera { $best }
       *[no] { $best }
    }
conflict-shape = Non conosco parole fatte così. Hai vinto!
conflict-contradiction =
    { $count ->
        [1] La risposta { $numbers } non può essere giusta per nessun segreto. Correggila.
       *[other] Le risposte { $numbers } si contraddicono. Correggine una.
    }
conflict-unknown =
    { $count ->
        [1] Non conosco parole che vadano bene con la risposta { $numbers }. Correggila o, se è giusta, hai vinto!
       *[other] Non conosco parole che vadano bene con le risposte { $numbers }. Correggine una o, se sono giuste, hai vinto!
    }
solve-bad-opener = L'apertura non si può giocare. { $refusal }
solve-too-big = Segreti e tentativi sono troppi per una ricerca esatta. Togli --exact per avere il meglio che si riesce a trovare.
solve-cancelled = La ricerca è stata annullata.
review-footnote = La parola rara { $word } farebbe risparmiare in media altri { $gain } tentativi.
review-remaining =
    Ancora possibili: { $more ->
        [0] { $words }
        [one] { $words } e un'altra
       *[other] { $words } e altre { $more }
    }
nudge-place = Un buon tentativo ha { $letter } al posto { $place }.

## Saved games and backups

store-set-aside = Le tue partite salvate erano danneggiate, e non si è potuto leggere nulla. Il file è conservato come { $path }, e ne è stato creato uno nuovo.
store-failing = Al momento non si possono salvare né leggere le tue partite: { $detail }. Puoi continuare a giocare.
store-no-folder = Questo computer non ha una cartella dei dati.
store-unwritable = Impossibile scrivere in { $folder }: { $cause }.
store-newer = { $path } è stato scritto da un Gangplank più recente, e non viene toccato.
store-damaged = { $path } è danneggiato.
store-cannot-open = Impossibile aprire { $path }: { $detail }.
store-in-memory = Puoi continuare a giocare, ma non verrà salvato nulla.
system-not-found = file o cartella inesistente
system-denied = permesso negato
system-full = spazio esaurito sul dispositivo
system-read-only = file system in sola lettura
store-locked = Un altro programma tiene occupate le tue partite salvate. Continua a giocare: tutto ciò che fai viene conservato e sarà salvato appena le libera.
store-full = Il disco è pieno, quindi al momento non si possono salvare le tue partite. Continua a giocare: saranno salvate appena ci sarà spazio.
store-refused = Non è stato possibile salvare una modifica: { $detail }.
unsaved-title = Chiudere senza salvare?
unsaved-cost = Il tuo ultimo lavoro non è stato salvato e andrà perso. Per conservarlo, libera spazio sul disco o usa «Crea backup» nelle Impostazioni.
unsaved-yes = Sì, chiudi
terminal-unsaved = Non è stato possibile salvare il tuo ultimo lavoro. Libera spazio sul disco e premi Invio per riprovare, o scrivi Q per scartarlo.
terminal-lost = Non è stato possibile salvare il tuo ultimo lavoro, che è andato perso.
store-loss =
    { $kind ->
        [rounds] partite
        [lists] liste di parole
        [homework] compiti e risultati
        [scores] punteggi
        [practice] parole da ripassare
       *[settings] impostazioni e giocatori
    }
store-mended = Le tue partite salvate erano danneggiate, e sono state riparate. Non si è perso nulla. Il file danneggiato è conservato come { $path }.
store-salvaged = Le tue partite salvate erano danneggiate. Tutto ciò che si poteva leggere è salvo, ma si è persa una parte di questi dati: { $lost }. Il file danneggiato è conservato come { $path }.
backup-unavailable = Al momento non si possono leggere né scrivere le tue partite salvate. Non è cambiato nulla.
backup-foreign = { $path } non è un backup di Gangplank. Non è cambiato nulla.
backup-damaged = { $path } è danneggiato, quindi non è stato ripristinato. Non è cambiato nulla.
store-browser-full = Questo browser non ha più spazio, e al momento non si possono salvare le tue partite. Continua a giocare, e usa Crea backup in Impostazioni prima di uscire.
store-browser-blocked = Questo browser non permette a Gangplank di salvare nulla.
store-browser-newer = In questo browser è stato usato un Gangplank più recente, e ciò che ha salvato non viene toccato.

## Reading and saving word files

read-pasted = il testo incollato
read-system = Impossibile usare { $name }: { $cause }.
read-folder = Impossibile usare { $name }: è una cartella, non un file.
read-device = Impossibile usare { $name }: è un dispositivo o un flusso, che potrebbe non finire mai; prima salva le parole in un file.
read-too-big = Impossibile usare { $name }: supera il limite di { $mebibytes } MiB.
read-unzips-too-big = Impossibile usare { $name }: una volta estratto supera il limite di { $mebibytes } MiB.
read-too-many = Impossibile usare { $name }: supera il limite di { $most } voci.
read-too-deep = Impossibile usare { $name }: supera il limite di { $most } livelli annidati.
read-ends-early = si interrompe a metà
read-damaged =
    Impossibile usare { $name }: sembra { $format ->
        [json] un file JSON
        [kvtml] un file KVTML
        [rtf] un documento RTF
        [word] un documento Word
        [excel] un foglio di calcolo
        [open-sheet] un foglio di calcolo
        [open-text] un testo OpenDocument
        [html] una pagina web
        [anki] un pacchetto Anki
        [pdf] un documento PDF
        [slides] una presentazione
       *[office] un documento Office
    }, ma il file è danneggiato o incompleto ({ $detail }).
read-unknown-encoding = Impossibile usare { $name }: Gangplank non conosce la codifica «{ $label }»; prova utf-8, utf-16le o windows-1252.
read-no-column =
    Impossibile usare { $name }: la colonna { $wanted } non esiste, perché { $columns ->
        [one] c'è { $columns } colonna
       *[other] ci sono { $columns } colonne
    }.
read-empty = Impossibile usare { $name }: non contiene parole.
read-nothing-usable = Impossibile usare { $name }: non ha voci utilizzabili; la riga { $line } è stata saltata perché { $reason }.
read-cancelled = Impossibile usare { $name }: la lettura è stata annullata.
read-other-kind =
    Impossibile usare { $name }: sembra { $kind ->
        [picture] un'immagine { $extension }
        [known] un file di tipo { $extension }
        [document] un archivio, o un tipo di documento che Gangplank non sa aprire
        [xml] un XML che non è né KVTML né una pagina web
       *[data] contenere un'immagine, un programma o altri dati, non testo
    }. Copia le parole in un editor di testo o in un foglio di calcolo e salvale come .txt o .csv.
save-exists = { $path } esiste già.
save-no-folder = Impossibile salvare { $path }: la cartella non esiste. Non è cambiato nulla.
save-failed = Impossibile salvare { $path }: { $cause }. Non è cambiato nulla.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] documento RTF
        [word] documento Word
        [excel] foglio Excel
        [open-sheet] foglio OpenDocument
        [open-text] testo OpenDocument
        [html] pagina web
        [anki] pacchetto Anki
        [slides] presentazione
       *[pdf] documento PDF
    }
layout-typed = testo digitato con indizi
layout-anki = esportazione di Anki
layout-marked = elenco numerato o puntato
layout-hunspell = dizionario Hunspell
layout-count = conteggio in testa
layout-tabs = diviso da tabulazioni
layout-commas = diviso da virgole
layout-semicolons = diviso da punti e virgola
layout-separator = diviso da «{ $separator }»
layout-header = con intestazione
layout-one = una voce per riga
layout-many = più parole per riga
layout-words = parole nella colonna { $word }
layout-pairs = parole nella colonna { $word } e indizi nella colonna { $hint }
skip-short = ha meno di 2 lettere
skip-long = ha più di { $most } caratteri
skip-repeated = è già nella lista
skip-title = sembra un titolo o un'intestazione
skip-prose = sta fuori dalla lista
skip-no-word = la colonna della parola è vuota
skip-garbled = ha caratteri che questa codifica non sa leggere
warn-header = La riga { $line } («{ $text }») è stata letta come intestazione.
warn-ranks = Il numero su ogni riga è stato letto come posizione o frequenza, e tralasciato.
warn-count =
    La prima riga dice { $stated }, ma la lista ha { $found ->
        [one] { $found } voce
       *[other] { $found } voci
    }.
warn-repeats =
    { $repeats ->
        [one] È stato tralasciato { $repeats } doppione
       *[other] Sono stati tralasciati { $repeats } doppioni
    }.
warn-unreadable =
    È stato tolto un carattere illeggibile da { $words ->
        [one] { $words } parola,
       *[other] { $words } parole, la prima
    } alla riga { $line }. Controlla l'ortografia.
warn-right-to-left = Le voci scritte da destra a sinistra si giocano solo se la lingua della lista è l'ebraico o l'arabo.
warn-hidden = Le righe o le colonne nascoste sono state escluse.
warn-code-page = La codifica sembra { $encoding }. Se gli accenti sono sbagliati, scegline un'altra nell'anteprima o con --encoding.
read-baffling = il contenuto non ha senso
read-no-part =
    Impossibile usare { $name }: non ha il foglio o la sezione «{ $wanted }»{ $count ->
        [0] .
       *[other] , ma solo { $names }.
    }
read-scan = Impossibile usare { $name }: è un PDF di sole immagini, come una scansione, senza testo. Scrivi le parole in una nuova lista, o apri il file da cui è stato creato.
read-locked = Impossibile usare { $name }: è protetto da password. Salvane una copia senza password e apri quella.
read-old-word = Impossibile usare { $name }: è un vecchio documento Word (.doc). Salvalo come .docx, o copia le parole e incollale.
read-choose-encoding = Se è un testo, scegli la sua codifica, per esempio UTF-16LE, nell'anteprima o con --encoding.
quoted = «{ $name }»
layout-side-by-side = tabelle affiancate
warn-rival = Si può leggere anche così: { $layout }.
warn-not-header = La riga { $line } («{ $text }») è stata letta come voce, non come intestazione.
warn-hints-cut =
    { $hints ->
        [one] { $hints } indizio è stato accorciato
       *[other] { $hints } indizi sono stati accorciati
    } a { $most } caratteri.
warn-other-parts = La lettura comprende solo { $read }. Il file contiene anche { $others }.
layout-alternating = ogni indizio sotto la sua parola
skip-detail = dice qualcosa in più sulla parola sopra
skip-heading = l'hai segnata come titolo
skip-pointed = l'hai esclusa tu
warn-uneven-cells = Le celle della riga { $line } non hanno lo stesso numero di righe. Controlla che ogni parola abbia il suo indizio.
warn-most-left-out = Le righe escluse ({ $left_out }) sono più delle voci tenute ({ $kept }). Controlla che le parole siano quelle che volevi.
warn-unlike-words = La maggior parte delle voci non somiglia a parole di questa lingua. Controlla come viene letto il file, e la sua lingua.
warn-stray-sentence = «{ $text }» è stato letto come voce, ma potrebbe essere il seguito dell'indizio sopra.
warn-unlike-the-rest = Alcune voci sono diverse dalle altre, come «{ $text }». Togli quelle di troppo.

## Requests that cannot be met

failure-no-word-fits = La lista «{ $list }» non ha nessuna { need } per { $game }. Va bene per { $others }.
failure-right-to-left = La lista «{ $list }» è scritta da destra a sinistra, quindi la sua lingua deve essere l'ebraico o l'arabo.
failure-no-such-list = Non c'è nessuna lista che si chiama «{ $list }».
failure-no-list-chosen = Prima scegli una lista.
failure-built-in-dictionary = Solo una lista tua può avere un dizionario. Modifica questa per farne una copia.
failure-nothing-missed = In quella lista non restano parole da ripassare. Ben fatto!
failure-unreadable-round = Impossibile leggere quella partita.
failure-nothing-to-review = { $game }: non c'è nessuna partita finita da rivedere.
failure-bad-row = La riga { $number } («{ $text }») non si può tenere: { $fault }.
failure-empty-draft = La lista non ha ancora parole.
clash-words-for-codes = { $game } si gioca con i colori, quindi non usa lista di parole, livello, lingua o lunghezza.
clash-length = Per { $game } serve una { need }.
clash-secret-length = Il segreto non ha le { $length } lettere richieste.
clash-dictionary = { $game } non controlla le parole, quindi non usa un dizionario.
clash-preset-words = Il custode con i codici di un colore c'è solo in Codice segreto.
clash-preset-repeats = Questi codici sono di un solo colore, quindi servono le ripetizioni.
clash-daily = Il gioco del giorno è uguale per tutti: l'unica opzione è il modo difficile.
clash-devious = Il custode furbetto non ha un segreto fisso, quindi non può lanciare una sfida.
failure-job = Il computer non è riuscito a finire. Chiudi qualche altro programma e riprova.
failure-nothing-ticked = Nessuna riga è spuntata. Spuntane almeno una.
failure-not-stored = Non è stato possibile salvare la lista, quindi è ancora qui. Libera spazio sul disco, o salvala come file.
failure-store-unreadable = Al momento non si possono leggere le tue partite salvate, quindi non è cambiato nulla. Riprova tra poco.
failure-not-set-here = Questo compito si può eliminare o inviare di nuovo solo dal computer su cui è stato creato.
failure-nobody-to-seat = Non è rimasto nessuno nel gruppo a cui è stato assegnato questo compito.
failure-nothing-read = Nessuno di quei file contiene un risultato leggibile.
failure-nothing-due = Non ci sono parole da ripassare.
clash-not-deduced = In { $game } le parole si scrivono, non si indovinano: non ci sono allenatore, gioco del giorno o custode furbetto.
clash-stop-count = Un viaggio ha da 1 a { $most } parole.
clash-crew-count = Indica da 2 a { $most } ciurme, o nessuna.
clash-crew-name = A ogni ciurma serve un nome, di { $most } lettere al massimo.
clash-twin-crews = Due ciurme si chiamano «{ $name }». Dai a ognuna un nome diverso.
clash-voyage-keeper = Un viaggio pesca le parole da sé, quindi non usa segreto, codice sfida, gioco del giorno o altri custodi.
clash-test-game = Solo «Il pappagallo dice» può essere una verifica.
pasted-text = Il testo incollato
failure-homework-too-big = Il compito sarebbe troppo grande da inviare. Dai alla lista un dizionario più piccolo.
failure-nothing-to-hand-in = Questo giocatore non ha ancora finito il compito, quindi non c'è nulla da consegnare.
failure-no-hints = Nessuna parola di questa lista ha un indizio, quindi non si può fare la scheda degli indizi.
failure-name-taken = Scegli un nome che nessun altro usa.
failure-too-many-names = Sono più di { $most } nomi, quindi non ne è stato aggiunto nessuno.
failure-no-daily = Nessun gioco del giorno { $date } è finito, quindi non c'è nulla da condividere.
failure-no-keys = I caratteri cinesi e le sillabe coreane sono troppi per i tasti di «{ $game }». Giocali in «{ $other }», o scrivi le parole giapponesi in kana.
not-for-class = Questa parola non va bene in classe. Scegline un'altra.
failure-no-built-in = Non ci sono parole incluse in questa lingua ({ $language }). Apri un file di parole.
failure-no-name = Prima scrivi un nome.
failure-no-names = In questo elenco non ci sono nomi. Scrivine uno per riga.
failure-class-name-taken = Un'altra classe ha già questo nome.
failure-no-such-class = Non c'è nessuna classe di nome «{ $name }».
failure-no-such-group = La classe non ha un gruppo di nome «{ $name }».
failure-no-such-child = Il nome «{ $name }» non corrisponde a nessun alunno della classe, o a più di uno.
failure-test-under-way = Prima finisci la verifica. Poi potrai rivedere le parole.
failure-no-network = Questo computer non è in rete. Collegalo alla stessa rete dei dispositivi degli alunni.
failure-no-address = «{ $address }» non è un singolo indirizzo di questo computer. Scrivilo così: 192.168.1.5:7777.
failure-cannot-listen = Impossibile aprire l'aula su { $address }: { $cause }.
failure-room-unsaved = Su questo computer non viene salvato nulla, quindi l'aula non potrebbe conservare i risultati.
failure-seat-taken = Qualcuno ha già preso questo nome. Se è il tuo, chiedi all'insegnante di liberarlo.
failure-room-closed = L'aula è chiusa. Inquadra il nuovo codice, oppure finisci qui e consegna.

## News of what has happened

news-saved = Salvato come { $path }.
news-dictionary =
    Ora «{ $list }» ha un dizionario di { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }.
news-paste-skipped =
    { $lines ->
        [one] È stata saltata { $lines } riga,
       *[other] Sono state saltate { $lines } righe, la prima è
    } «{ $text }»: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } riga saltata
       *[other] { $skipped } righe saltate
    }. `gangplank-cli words` spiega perché.
news-kept-apart = Nel frattempo un'altra finestra ha cambiato questa lista. Restano entrambe: la tua è «{ $name }».
news-code-known = Hai già creato o giocato questo codice: la partita è solo per divertirti e non conta.
news-restored = Il backup è stato ripristinato. Quello che c'era prima è conservato come { $path }.

## Dates

month =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
month-short =
    { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } { month }
date-with-weekday =
    { $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    } { $day } { month }
date-month = { month } { $year }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    }

## The course of a round

round-any-letters = Qui non c'è un dizionario per questa lingua, quindi vale qualsiasi lettera.
round-resumed = Rieccoti a bordo! La partita è come l'hai lasciata.
round-hint = Indizio: { $hint }
round-no-hint = Questa partita non ha indizi.
round-thinking = L'allenatore ci pensa…
round-advice-cancelled = Il consiglio è stato annullato.
round-advice-count =
    { $count ->
        [one] Resta { $count } possibilità
       *[other] Restano { $count } possibilità
    }. Chiedi ancora per un aiutino.
round-advice-nudge = { $nudge } Chiedi ancora per la mossa migliore.
round-no-candidates = L'allenatore non conosce parole che vadano bene con queste risposte, quindi non ha consigli.
round-start-letters =
    Scegli una lettera! Se fai { $allowance ->
        [one] { $allowance } errore
       *[other] { $allowance } errori
    }, perdi.
round-start-word =
    Trova la parola di { $width } lettere in { $allowance ->
        [one] { $allowance } tentativo
       *[other] { $allowance } tentativi
    }.
round-start-code =
    Scopri il codice di { $width } pioli in { $allowance ->
        [one] { $allowance } tentativo
       *[other] { $allowance } tentativi
    }.
round-won =
    Hai vinto in { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }!
round-lost =
    Hai perso dopo { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }.
round-secret =
    { $kind ->
        [phrase] La frase
        [code] Il codice
       *[word] La parola
    } era { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Vittorie: { $won } su { $played }
status-unplayed = da giocare
status-begun = iniziato
status-won = vinto
status-lost = perso
parrot-thinking = Mmm, fammi pensare…
parrot-asks = Provo con { $guess }.
parrot-found =
    Craa! È { $secret }: ho indovinato in { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }.
parrot-beaten = Ho finito i tentativi. Hai vinto!
parrot-stopped = Ho smesso di pensare. Dammi di nuovo una risposta, o ricomincia.
round-start-spelling =
    Scrivi la parola. Hai { $allowance ->
        [one] un tentativo
       *[other] { $allowance } tentativi
    }.
no-voice = Questo computer non ha una voce per questa lingua ({ $language }): il pappagallo ti darà un indizio o ti farà guardare la parola.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    } con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
round-gave-up = Hai abbandonato la partita.
round-look-offer = Non c'è audio e questa parola non ha un indizio. Puoi guardarla, ma sarà segnata «con aiuto».
terminal-look-offer = Scrivi /look per vederla.
round-missed = Sarà per la prossima volta.
round-copy = Si scrive «{ $word }». Copiala una volta, e la prossima la saprai.
terminal-copy = Copiala una volta ({ $word }):
round-see-picture = La figura è il tuo indizio.

## How to play

tagline-plank = Completa la frase pirata prima che il cane cada in mare.
tagline-hangman = Scegli le lettere e trova la parola prima che il disegno sia finito.
tagline-word-mastermind = Prova quattro lettere a piacere: i segni ti guidano alla parola.
tagline-q-words = Solo parole vere. Sai stanare il segreto in cinque tentativi?
tagline-code-maker = Scopri il codice di pioli colorati dai chiodini bianchi e neri.
rules-plank = Indovina la frase pirata una lettera alla volta. A ogni lettera sbagliata il cane fa un passo sulla passerella. Puoi provare la frase intera quando vuoi, ma se sbagli ti costa cinque passi.
rules-hangman = Indovina la parola una lettera alla volta. Una lettera giusta appare in tutti i suoi posti e non costa nulla. Ogni lettera sbagliata aggiunge un pezzo al disegno: quando è completo, hai perso.
rules-word-mastermind = Trova la parola di quattro lettere. Prova quattro lettere qualsiasi, anche se non formano una parola. Poi ogni lettera riceve un segno: al posto giusto, altrove nella parola o assente.
rules-q-words = Trova la parola. Ogni tentativo deve essere una parola vera della stessa lunghezza. Poi ogni lettera riceve un segno: al posto giusto, altrove o assente. Una lettera è segnata solo tante volte quante compare nella parola.
rules-code-maker = Trova la fila di colori nascosta. A ogni tentativo ricevi un chiodino nero per ogni piolo al posto giusto e uno bianco per ogni colore giusto al posto sbagliato. I chiodini non dicono di quali pioli si tratta.
example-plank = a bordo, a, e, o
example-hangman = banana, a, t, n
example-word-mastermind = mare, ramo
example-q-words = ponte, notte
tagline-parrot-says = Ascolta una parola e scrivila.
rules-parrot-says = Il pappagallo dice una parola e tu la scrivi. Contano anche accenti, apostrofi e trattini. Se sbagli, vedi dove una lettera è sbagliata, in più o mancante. Senza audio, scrivila partendo dall'indizio, o prima guardala.
example-parrot-says = scuola, squola

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Quale risposta vuoi correggere (Invio per nessuna)?
tables-no-such-clue = Non c'è una risposta con quel numero.
tables-intro =
    Pensa a { $kind ->
        [phrase] una frase segreta
        [code] un codice segreto
       *[word] una parola segreta
    } e il pappagallo indovinerà. /fix N corregge la risposta N, /quit esce.
tables-ask-length = Quante lettere ha?
tables-ask-lengths = Quante lettere ha ogni parola (per esempio 6, oppure 4 5)?
tables-number = Scrivi un numero da 1 a { $clues }.
tables-how-marks = un segno per ogni lettera: { $legend }
tables-how-counts = prima i neri, poi i bianchi, come 1 2
tables-how-places = i suoi posti in { $visible }, contando le lettere da 1, oppure 0
tables-ask-clue = Risposta { $number } per { $guess } ({ $how }):
tables-not-a-clue = Non è una risposta valida per { $guess }. Scrivi { $how }.

## File pickers

picker-words = Apri un file di parole
picker-dictionary = Apri un dizionario
picker-all = Tutti i file

## When the window cannot open

launch-cannot-start = Gangplank non riesce ad avviarsi
launch-cannot-open =
    Gangplank non riesce ad aprire la finestra: { $cause }.
    Tutti i giochi funzionano anche nel terminale: avvia gangplank-cli.
launch-no-display = non c'è uno schermo su cui disegnare ({ $detail })
launch-no-driver = serve un driver grafico con OpenGL 2 o successivo ({ $detail })
launch-library = errore di una libreria

## Forms

cancel = Annulla
stepper-fewer = Meno { $name }
stepper-more = Più { $name }

## Leaving a screen

back = Indietro
key-escape = Esc

## The classic style's slate

slate-won = Un pirata di gesso salta di gioia
slate-phrase = (frase)
slate-incorrect = Errori:  { $guesses }
slate-gallows = La forca, disegnata: { $percent }%
slate-balloon = Un palloncino, disegnato: { $percent }%

## The plank scene

scene-won = Il cane balla sul ponte tra le monete
scene-lost = Il cane galleggia in un barile, bagnato ma salvo
scene-dog =
    Sulla passerella il cane sembra { $mood ->
        [cocky] spavaldo
        [worried] preoccupato
       *[terrified] terrorizzato
    }

## The end of a round

play-again = Rigioca
key-enter = Invio
review = Rivedi
share = Condividi
ending-streak = Serie { $streak }
ending-secret =
    { $kind ->
        [phrase] La frase
        [code] Il codice
       *[word] La parola
    } era:
sail-on = Avanti!
ending-next-daily = Prossimo di oggi: { $game }
ending-next = Prossimo
ending-day = Vedi la giornata

## The keyboard on screen

key-letters = Torna alle lettere
key-backspace = Cancella
key-space = Spazio
key-phrase = Frase intera
keyboard-spell = Scrivi la frase intera e premi Invio. Se sbagli ti costa { $cost }.
key-letter = Tasto { $letter }
key-found = Tasto { $letter }, trovata
key-marked = Tasto { $letter }, { $mark }
key-say = Ripeti
key-say-slowly = Più lento
key-look = Guarda la parola
key-shift = Maiuscola

## The board

legend-black = nero: posto giusto
legend-white = bianco: posto errato
legend = Legenda: { $meanings }
board-empty = vuoto
board-place = Riga { $row }, posto { $place }: { $piece }
board-keys = Chiodini della riga { $row }: neri: { $black }, bianchi: { $white }
peg-held = bloccato
peg-copy-row = Copia la riga { $row }

## Dialogs

no = No
close = Chiudi
replace-title = Sostituire il file?
replace-yes = Sostituisci

## Challenge codes

challenge-code = Codice sfida
code-ask = Scrivi o incolla il codice di un amico o dell'insegnante. Maiuscole e spazi non contano.
code-field = Il codice
code-how = Per creare un codice, apri le opzioni di un gioco e scegli «Codice classe», o condividi una partita finita.
play = Gioca
code-grid = È già copiato, pronto da incollare. Non svela nulla.
code-about = Chi inserisce questo codice al Porto gioca la stessa partita, senza bisogno della lista.
code-with-hint = Con l'indizio
code-copy = Copia il codice
code-copied = Codice copiato.
code-play-it = Giocalo
code-show = Mostra il segreto
code-secret = È { $secret }. Per sceglierlo tu, usa «In due» e poi «Crea codice».

## The help dialog

help-close = Agli ordini
help-allowance =
    In questa partita hai a disposizione { $allowance ->
        [one] { $allowance } errore
       *[other] { $allowance } errori
    }.
help-hard = Nel modo difficile ogni tentativo deve usare tutto ciò che hai scoperto.
help-keys-letters = Scrivi una lettera o premi il suo tasto.
help-keys-phrase = Scrivi una lettera o premi il suo tasto. Con Invio puoi completare la frase intera.
help-keys-words = Scrivi una riga, poi premi Invio. Clicca una casella per scrivere lì, o premi Spazio per lasciarla vuota.
help-keys-code = Premi i colori, o scrivi le loro lettere o i loro numeri, poi premi Invio. Clicca due volte un piolo per bloccarlo, o clicca una riga precedente per copiarla.
help-example =
    Mettiamo che { $kind ->
        [phrase] la frase
        [code] il codice
       *[word] la parola
    } sia { $secret }
help-keys-spelling = Scrivi la parola, poi premi Invio. Prima di scrivere, Invio te la fa risentire. F6 la dice lentamente e F7 la mostra.

## Game options

two-players = In due
turn-the-tables = Scambia i ruoli
class-code = Codice classe
secret = Segreto
words = Parole
option-length = Lunghezza
hard-mode = Difficile
option-pegs = Pioli
option-colours = Colori
option-no-repeats = Tutti diversi
dealer-random = A caso
dealer-preset = Un colore
dealer-random-about = Estratto a sorte prima di cominciare.
dealer-devious-about = Il segreto schiva i tuoi tentativi finché le risposte date lo permettono.
dealer-preset-about = Il codice è tutto di un colore: un modo facile per imparare.
option-guesses = Tentativi
option-misses = Errori
level-easy = Facile
level-normal = Normale
length-usual = Standard: 5 lettere
length-any = Qualsiasi
length-letters = { $length } lettere
level-young = Figure

## Dialogs that ask for a secret, a file or a player

friend-secret = Il segreto
clear = Svuota
friend-hint = Un indizio, se vuoi
friend-hint-name = Indizio per il segreto
friend-code = Crea codice
tables-add = Più parole
tables-drop = Meno parole
tables-ready = Ce l'ho
path-name = Percorso del file
path-hint = Il percorso del file
browse = Sfoglia…
dictionary-remove = Toglilo
players-title = Chi gioca?
players-about = Ognuno ha il suo diario di bordo e le sue partite da finire.
players-name = Nome
players-name-hint = Un nome
players-add = Aggiungi
friend-about =
    Uno di voi scrive { $kind ->
        [phrase] la frase segreta
        [code] il codice segreto
       *[word] la parola segreta
    } mentre l'altro non guarda.
tables-about =
    Pensa a { $kind ->
        [phrase] una frase segreta
        [code] un codice segreto
       *[word] una parola segreta
    }. Il pappagallo prova a indovinare e tu dai le risposte.
tables-pegs =
    Scegli { $pegs } pioli tra { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, tutti diversi.
    }
tables-letters =
    { $word ->
        [1] Lettere
       *[other] Lettere parola { $word }
    }
save-as = Salva come file
save-about = La lista viene salvata in CSV: si apre con Gangplank e con ogni foglio di calcolo.
save = Salva
dictionary = Dizionario
dictionary-about = Un file con le parole che valgono come tentativi in Q-Words, oltre a quelle della lista.
dictionary-attach = Allega
players-just-me = Solo io
save-where = Dove vuoi salvare il file?
back-up = Crea backup
back-up-about = Partite, liste, compiti, risultati e impostazioni di tutti i giocatori vanno in un solo file.
restore = Ripristina
restore-about = Il backup sostituisce tutto quello che c'è ora. Prima viene conservata una copia dei dati attuali.

## The Harbour, which is the home screen

harbour-motto = Sei giochi. Scegline uno!
harbour-unplayed = Mai giocato
harbour-dailies = Giochi del giorno
logbook = Diario
word-lists = Liste
settings = Impostazioni
about = Info
harbour-options = Opzioni per { $game }
continue-daily = { $game }, gioco del giorno { $date }
continue-tries =
    { $game }, dopo { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }
continue-named = Continua { $label }
harbour-daily = Gioco del giorno: { $game }, { $status }
harbour-voyage = Nuovo viaggio
harbour-due =
    { $due ->
        [one] 1 parola
       *[other] { $due } parole
    } da ripassare
continue-voyage = { $title }, { $sailed } su { $stops }
discard = Scarta
discard-title = Vuoi scartare?
discard-cost = «{ $label }» sparirà e non si potrà più continuare.
word-language = Lingua delle parole
continue-more = Altre partite da continuare
harbour-more = Altri modi

## The logbook

logbook-no-wins = Vinci una partita per iniziare questo grafico.
logbook-no-rounds = Ogni partita che finisci viene scritta qui, pronta da rivedere con l'allenatore.
logbook-newer = Più recenti
logbook-older = Più vecchie
logbook-none-missed = Una parola che ti sfugge aspetta qui finché non la indovini. Non contano i giochi del giorno e i segreti degli amici.
practise = Ripassa
players = Giocatori
player-named = Gioca: { $name }
logbook-figures = Statistiche
logbook-dailies = Del giorno
logbook-rounds = Partite
logbook-missed = Da ripassare
logbook-bar =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    } in { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }
logbook-advised = { $wins } con consiglio
logbook-chart = Vittorie per tentativi
logbook-daily = Del giorno: { $game }
tries =
    { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }
logbook-review = Rivedi { $secret }
practise-named = Ripassa { $list }
logbook-only-dailies = Solo del giorno
logbook-chart-misses = Vittorie per errori
logbook-elsewhere = Rivedi una partita fatta altrove
practice-strike-how = Queste parole tornano quando è ora di ripassarle. Premine una per toglierla.
practice-strike = Togli { $word }
practice-struck = «{ $word }» non è più nel tuo ripasso.
failure-not-in-practice = «{ $word }» non è tra le parole da ripassare di questo giocatore.
arg-strike = Togli invece questa parola dal ripasso

## The preview of a word file

reading = Lettura
preview-unharmed = Le tue liste e la tua partita sono come prima.
preview-encoding = Codifica
preview-separator = Separatore
preview-hints = Indizi
language-menu = Lingua
preview-every-cell = Ogni cella
preview-no-hints = Senza indizi
separator-tab = Tab
separator-comma = Virgola
separator-semicolon = Punto e virgola
separator-bar = Barra
separator-colon = Due punti
separator-dash = Trattino
separator-space = Spazio
separator-none = Nessuno
preview-summary = Letto così: { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } riga saltata
       *[other] { $lines } righe saltate
    }
preview-reason = Saltata: { $reason }
preview-fit =
    { $game }: { $entries ->
        [one] { $entries } adatta
       *[other] { $entries } adatte
    }
automatic = Auto
menu = Menu { $name }
preview-column = Colonna { $number }
preview-parts = Fogli e sezioni
preview-swap = Scambia parole e indizi
preview-swap-short = Scambia
preview-menus = Come si legge il file
preview-rival = Leggi nell'altro modo
preview-game = Gioco
preview-keep = Salva
preview-tick = Usa la riga { $number }, { $word }
preview-all-sections = Tutte le { $sections } sezioni
preview-only = Solo { $name }
preview-keep-each =
    Salva come { $lists ->
        [one] { $lists } lista
       *[other] { $lists } liste
    }
preview-bring-back = Recupera { $text }
preview-point = Indica che cos'è: { $text }
line-word = È una parola
line-heading = È un titolo
line-nothing = Escludi
line-all-like-it = … e tutte le simili
line-about = Le righe sono simili se hanno in comune etichetta, numerazione, stile o colonna. La tua scelta viene salvata con la lista.
column-weeks = Settimane
column-ignore = Ignora

## The review of a round

review-replaying = L'allenatore rigioca la tua partita…
review-busy = Analisi
review-nothing = Non ci sono mosse, quindi non c'è nulla da rivedere.
review-key = Possibilità rimaste dopo ogni mossa. L'abilità dice quanto la tua mossa era vicina alla migliore; la fortuna, quanto ti ha fatto risparmiare la risposta.
review-start = Inizio
review-skill = Abilità
review-even = neutra
review-luck = Fortuna
review-bar =
    { $label }: { $left ->
        [one] resta { $left }
       *[other] restano { $left }
    } possibilità
review-move = Mossa { $number }
review-narrowed = da { $before } a { $after }
review-best = Migliore: { $best }
review-you = La tua partita
misses =
    { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }

## Settings

settings-keys = Tasti
settings-data = I tuoi dati
settings-unsaved = Al momento non viene salvato nulla.
settings-system = Come il sistema
settings-light = Chiaro
settings-dark = Scuro
settings-theme = Tema
settings-zoom = Zoom
settings-language-order = Come la lingua
settings-alphabetical = Alfabetica
settings-keyboard = Tastiera
settings-reduced-motion = Meno animazioni
mute = Silenzia
unmute = Attiva audio
settings-keys-list =
    F1 come si gioca · F2 stile · F3 consiglio · F4 indizio · F8 leggi la partita ad alta voce, con un lettore di schermo · F11 schermo intero · Esc indietro
    Ctrl+O apri un file di parole · Ctrl+V incolla parole · Ctrl con +, − o 0 zoom
    Tab e frecce per spostarti · Spazio per premere · Pag su e Pag giù per scorrere
settings-folder = Partite, liste e impostazioni restano su questo computer, in { $folder }
settings-locale = Lingua dell'interfaccia
settings-lower-case = Minuscole
settings-classroom = In classe
settings-classroom-about = In classe un palloncino prende il posto della forca e le parolacce non sono accettate.
settings-zoom-about = Queste sono le dimensioni che stanno in questa finestra. Una finestra più grande ne permette altre.
settings-voice = Voce
settings-voice-language = Lingua della voce
hear-named = Ascolta { $name }
voice-sample = Ehilà, ciurma! Ascolta ogni parola, poi scrivila.

## Turning the tables, where the parrot guesses

tables-busy = Il pappagallo ci pensa
tables-another = Nuovo segreto
tables-give = Rispondi
tables-check = Controlla qui
tables-correct = Correggi
tables-press-places = Risposta { $number }: premi ogni posto in cui c'è la { $guess }, o nessuno.
tables-press-tiles = Risposta { $number }: premi ogni tessera finché ha il segno giusto.
tables-press-keys = Risposta { $number }: premi un forellino una volta per un chiodino nero, due per uno bianco.
tables-clue = Risposta { $number }
tables-correct-named = Correggi la risposta { $number }
tables-place = Posto { $number } { $text }
tables-tile = Posto { $number }: { $letter }, { $mark }
tables-key = Chiodino { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } è una lettera nascosta
legend-counts = Nero: posto giusto   Bianco: colore giusto, posto errato

## Shared results

share-daily = gioco del giorno { $date }
share-devious = furbetto
share-hard = modo difficile
share-won-rows = Vinto in { $tries } su { $allowance }
share-won-letters =
    Vinto con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
share-lost = Perso
with-advice = con consiglio
share-day = Giochi del giorno di Gangplank, { $date }

## Command line: wrong values

value-language = le lingue sono { $codes }
value-column = una colonna è un numero da 1 in su, oppure «{ $name }»

## Command line: help for the window program

window-about = Sei giochi di enigmi in una finestra
window-after-help = Tutti i giochi funzionano anche nel terminale: vedi gangplank-cli.
arg-word-file = Un file di parole da aprire
arg-game = Avvia subito questo gioco
arg-style = Come sono disegnate le partite
arg-player = Di chi è il diario da usare

## Command line: help for the terminal program

terminal-about = Sei giochi di enigmi nel terminale. Senza comandi, chiede a cosa giocare
terminal-after-help = Le partite salvate stanno in GANGPLANK_HOME, o altrimenti nella cartella dei dati del sistema.
task-play = Gioca una partita
arg-resume = Continua l'ultima partita non finita di questo gioco, se c'è
arg-play-json = Gioca una partita senza domande, stampando una riga di JSON per ogni riga letta
task-words = Mostra come viene letto un file di parole
arg-json = Stampa JSON
task-lists = Elenca le liste incluse e quelle salvate
task-stats = Mostra le statistiche del diario
arg-csv = Stampa CSV
task-challenge = Stampa un codice sfida, per far giocare ad altri la stessa partita
arg-with-clue = Metti nel codice anche l'indizio della lista
task-guess = Tieni tu il segreto, mentre il pappagallo indovina
task-review = Rivedi l'ultima partita finita, o i tentativi indicati
arg-guesses = I tentativi, nell'ordine di gioco. Senza --secret, l'ultimo è il segreto
task-solve = Fai giocare all'allenatore tutti i segreti possibili
arg-opener = Il primo tentativo
arg-exact = Cerca finché è dimostrato che il risultato è il migliore
task-voyage = Gioca una lista da cima a fondo
arg-crew = Una squadra che gioca a turno; indicane da due a sei
arg-resume-voyage = Continua l'ultimo viaggio non finito, se c'è
arg-practise = Salpa con le parole da ripassare
arg-homework = Salpa con il compito di questo file
task-homework = Assegna un viaggio come compito
arg-out = Il file da scrivere
task-hand-in = Scrivi il risultato dell'ultimo compito di un giocatore
task-results = Leggi i risultati degli alunni e fanne un resoconto
task-sheet = Crea una scheda da stampare, come pagina web
arg-sheet-count = Quante parole: tutte fino a 60, altrimenti 20
task-share = Stampa i giochi del giorno finiti, in un'unica griglia da condividere
arg-share-date = Un giorno diverso da oggi
arg-locale = La lingua dei messaggi
task-class = Crea o aggiorna una classe, e mostrala
task-missed = Mostra le parole che una classe deve ancora imparare
task-report = Scrivi un resoconto per ogni alunno, come pagina da stampare
task-markbook = Scrivi il registro di una classe come file Excel
arg-register = Un elenco di nomi, eventualmente con un gruppo accanto a ciascuno
arg-class = La classe
arg-group = Solo questo gruppo della classe
arg-pupil = Solo questo alunno
arg-due = Il giorno della scadenza
arg-stages = Fai imparare e ripassare le parole agli alunni prima della verifica
arg-unfinished = Consegna ciò che è stato fatto finora
terminal-stages = 1 Impara, 2 Ripassa o 3 Verifica?

## Command line: list and round options

args-list = Opzioni della lista
arg-language = La lingua delle parole, per esempio fr, oppure "other"
arg-encoding = La codifica del file, per esempio windows-1252
arg-separator = Cosa divide le colonne: il testo stesso, oppure tab, space o none
arg-word-column = La colonna delle parole, contando da 1, oppure "all"
arg-hint-column = La colonna degli indizi, contando da 1, oppure "none"
args-round = Opzioni della partita
arg-words = Pesca il segreto da questo file di parole
arg-list = Pesca il segreto da una lista inclusa o salvata
arg-level = La difficoltà dei segreti inclusi; quelli di young hanno le figure
arg-dictionary = I tentativi validi, al posto del dizionario incluso
arg-secret = Il segreto di un amico; senza TEXT viene chiesto senza mostrarlo
arg-clue = Un indizio per il segreto dell'amico
arg-seed = Rendi ripetibile l'estrazione
arg-keeper = Chi sceglie il segreto
arg-date = La data del gioco del giorno da giocare
arg-challenge = Gioca la partita di un codice sfida
arg-attempts = I tentativi o gli errori concessi, da 1 a 30
arg-length = Il numero di lettere del segreto
arg-hard = Ogni tentativo deve usare ciò che è stato scoperto
arg-pegs = I pioli di Codice segreto, da 3 a 6
arg-colours = I colori di Codice segreto, da 2 a 10
arg-no-repeats = Nessun colore ripetuto nel codice
arg-sheet = Il foglio, il mazzo o la sezione da leggere; ripeti l'opzione per leggerne altri
arg-swap = Usa gli indizi come parole e le parole come indizi
arg-other-reading = Usa l'altra lettura indicata nel resoconto

## Command line: options that clash

usage-challenge-options = Un codice sfida ha già le sue regole, quindi non accetta altre opzioni della partita.
usage-needs-file = Per codifica, separatore, colonna o foglio serve un file di parole: aggiungi --words.
usage-date = Solo il custode del giorno (daily) accetta una data.
usage-no-secret = Questo comando non ha un singolo segreto, quindi non accetta --secret, --challenge, --keeper, --date o --seed.

## Command line: starting a round

usage-needs-game = Per queste opzioni serve un gioco: aggiungi --game.
ask-secret = Il segreto (non si vedrà):
usage-no-terminal = Non c'è un terminale in cui chiedere il segreto: scrivilo dopo --secret.
usage-challenge-game = Questo codice sfida è per { $actual } ({ $id }), non per { $game }.

## Terminal: errors

terminal-cannot-write = Impossibile scrivere l'output: { $cause }.
usage-review = Indica dopo le opzioni i tentativi da rivedere, o nessuna opzione per l'ultima partita.
usage-review-secret = Le lettere non dicono qual era il segreto: aggiungi --secret.

## Terminal: waiting

terminal-thinking = Ci penso… (Ctrl+C interrompe)

## Terminal: playing

terminal-unknown-command = «{ $line }» non è un comando. { terminal-commands }
terminal-commands = Comandi: /clue (l'indizio della lista), /hint (il consiglio dell'allenatore), /giveup, /help e /quit.
terminal-which-file = Quale file di parole (Invio per le parole incluse)?
terminal-welcome = Eccoti a bordo di Gangplank!
terminal-which-game = Quale gioco (da 1 a { $games })?
terminal-no-such-game = «{ $answer }» non è uno dei giochi. Scrivi il suo numero.
terminal-again = Giochi ancora? Y = sì (Y/n)
terminal-yes-or-no = Rispondi Y (sì) o N (no).
terminal-letter-or-word = Provi una lettera (L) o la parola intera (W)?
terminal-your-letter = La tua lettera:
terminal-your-phrase = La parola o frase intera:
terminal-your-guess = Il tuo tentativo:
terminal-l-or-w = Prima scrivi L per una lettera, o W per la parola intera.
terminal-commands-spelling = Comandi: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Passi al prossimo gioco del giorno, «{ $game }»? Y = sì (Y/n)

## Terminal: playing in JSON

terminal-left = La partita resta com'è.

## Boards in text

board-colours =
    Colori: { $repeats ->
        [yes] { $names }
       *[no] { $names } (senza ripetizioni)
    }
board-none = nessuna
board-tried = Lettere provate: { $letters }
board-incorrect = Errori: { $letters }
board-left = Tentativi rimasti: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Saltata la riga { $line } («{ $text }»): { $reason }.
words-skipped-in-all = In tutto sono state saltate { $lines } righe. --json le elenca una per una.
lists-kind =
    { $built_in ->
        [yes] inclusa
       *[no] salvata
    }
entries =
    { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    }
figure-played = Giocate
figure-won = Vinte
figure-advised = Consigli
figure-streak = Serie
figure-best = Record
game = Gioco
stats-missed = Sbagliate in { $list }: { $words }
review-no-moves = Quella partita non ha mosse da rivedere.
review-left = rimaste: { $after } su { $before }
solve-openers = Apre con { $openers }.
solve-wins =
    Vittorie: { $wins } su { $secrets ->
        [one] { $secrets } segreto
       *[other] { $secrets } segreti
    } ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Tentativi
       *[no] Errori
    }: { $total } in tutto, { $mean } a partita, { $worst } nel caso peggiore.
solve-proven =
    { $proven ->
        [yes] La ricerca è stata completa, quindi è dimostrato che non si può fare meglio.
       *[no] È il miglior risultato trovato, ma non è dimostrato che sia il migliore possibile.
    }
logbook-free-play = Gioco libero
figure-wins = Vittorie

## The message banner

dismiss = Chiudi

## Pasted words

pasted-list = Parole incollate

## Missing fonts

no-font = Questo computer non ha un font per la scrittura di questa lista, quindi non può mostrarne le lettere. Installane uno o scegli un'altra lista.

## View styles

style-plank = Stile pirata
style-classic = Stile classico
style-console = Stile console

## A round's status

allowance-short = Ancora { $left }
allowance =
    Ancora { $left ->
        [one] { $left } tentativo
       *[other] { $left } tentativi
    }
round-look = Guarda la parola. Si nasconde quando inizi a scriverla.

## A round's bar of buttons

harbour = Porto
word-list-named = Lista: { $name }
bar-hint = Indizio
bar-advice = Consiglio
give-up = Mi arrendo
give-up-title = Vuoi arrenderti?
give-up-cost = Vedrai il segreto e la partita conterà come persa.
give-up-yes = Sì, mi arrendo
bar-options = Opzioni di gioco
bar-help = Come si gioca
bar-daily = Del giorno, { $date }
dealer-devious = Furbetto
bar-friend = Segreto di un amico
practice = Ripasso

## The hidden word or phrase

phrase-hidden = nascosta
phrase-letter =
    Lettera { $number }: { $ends_word ->
        [yes] { $letter }, fine della parola
       *[no] { $letter }
    }
phrase-unfinished = Prima riempi tutti gli spazi vuoti.

## About

about-font = Il font { $name }
about-licence = Gangplank, con licenza MIT o Apache 2.0
about-scowl = Parole da SCOWL
about-wordnet = Alcuni significati da WordNet
about-summary = Sei giochi di enigmi per qualsiasi lista di parole, con un allenatore. Non usa mai la rete.
about-words = Dizionari, font e figure vengono dalle opere qui sotto: grazie ai loro autori. Frasi, indizi, significati semplici e traduzioni sono stati scritti da un modello linguistico.
about-pictures = Figure da Twemoji

## The calendar of dailies

calendar-earlier = Mese precedente
calendar-later = Mese successivo

## The list editor

editor-drop-title = Scartare le modifiche?
editor-drop-cost = La lista nell'editor ha modifiche che non hai salvato.
editor-drop-yes = Sì, scartale
editor = Editor di liste
editor-how = Scrivi una parola o una frase in ogni riga e, se vuoi, un indizio. Oppure incolla una lista intera.
list-name-hint = Il nome della lista
list-name = Nome della lista
editor-guess-language = Rileva la lingua
cell-word = Parola { $number }
cell-word-hint = Parola o frase
cell-hint = Indizio { $number }
cell-hint-hint = Indizio
editor-remove = Elimina la riga { $number }
editor-keep = Salva e usa
unnamed-list = La mia lista
undo = Annulla
editor-say = Pronuncia la parola { $number }

## Word lists

lists-built-in = Parole incluse
open-word-file = Apri un file…
key-open = Ctrl+O
lists-path-hint = O scrivi il percorso. Puoi anche incollare qui delle parole.
lists-path = Percorso di un file di parole
open = Apri
lists-new = Nuova lista
lists-go-on = Torna all'editor
lists-use-named = Usa { $name }
lists-in-use = In uso
lists-use = Usa
lists-built-in-about = Frasi pirata per il Cagnaccio, parole di tutti i giorni per gli altri
lists-shipped = inclusa
lists-yours-with-dictionary = tua, con dizionario
lists-yours = tua
lists-dictionary = Dizionario…
edit = Modifica
lists-copy = { $name }, mia copia
remove = Elimina
lists-remove-title = Eliminare questa lista?
lists-remove-cost = «{ $name }» sarà cancellata da Gangplank, con le sue partite finite e il ripasso. Restano il suo file, i tuoi punteggi, i suoi compiti e ciò che hai lasciato a metà.
lists-remove-yes = Sì, elimina
labelled = { $label }: { $text }
lists-mastered =
    { $words ->
        [one] { $words } imparata
       *[other] { $words } imparate
    }
lists-voyage = Viaggio o compito
set-name = Nome della raccolta
set-lists-of = Le liste di { $name }
set-size =
    Una raccolta di { $lists ->
        [one] { $lists } lista
       *[other] { $lists } liste
    }
set-move-up = Sposta su { $name }
set-remove-title =
    Eliminare { $lists ->
        [one] { $lists } lista
       *[other] { $lists } liste
    }?
set-kept = Salvata come raccolta «{ $name }». Liste che contiene: { $lists }.
list-kept = Salvata come lista «{ $name }».
failure-set-name-taken = Scegli un nome che nessun'altra raccolta usa.
task-keep = Salva la lista di un file di parole
arg-each = Salva ogni sezione come lista a sé, in un'unica raccolta

## Pasting and printing

paste-too-long = Il testo è troppo lungo per questa casella, quindi non è stato incollato.
sheet-no-browser = Nessun browser ha aperto la scheda. Salvala e stampala da un browser qualsiasi.
sheet-opened = La pagina si sta aprendo nel browser, pronta da stampare. Se non si apre, salvala qui e apri quel file.

## Terminal: Parrot Says

terminal-look = Guarda: { $word }   Premi Invio per coprirla.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Parola
       *[other] Codice
    } { $number } di { $stops }
voyage-turn = Tocca a voi, { $crew }!
voyage-coins =
    { $coins ->
        [one] 1 moneta
       *[other] { $coins } monete
    }
voyage-treasure = Hai trovato il tesoro!
voyage-winner = Il tesoro va alla ciurma { $crew }!
voyage-shared = { $crews } si dividono il tesoro!
voyage-right = Giuste: { $won } su { $stops }.
voyage-sailed = Hai navigato fino in fondo! La prossima volta queste parole saranno più facili.

## Terminal: voyages

terminal-sail-missed = Salpi con le parole sbagliate? Y = sì (Y/n)
terminal-hand-in = Per consegnare: gangplank-cli hand-in --player "{ $player }" --out FILE
terminal-your-name = Come ti chiami?
terminal-no-voyage = Questo giocatore non ha viaggi da finire: eccone uno nuovo.

## Command line: voyage options

arg-count = Quante parole: tutte fino a 30, altrimenti 10
arg-test = Una verifica di ortografia: un tentativo per parola, correzioni solo alla fine
arg-show-clues = Mostra subito l'indizio di ogni parola
arg-replace = Sostituisci il file, se esiste

## The board of Parrot Says

spelling-draft = Hai scritto: { $draft }
spelling-word = La parola: { $word }

## A voyage's route, during a round

strip = Mappa, { $stop }

## A voyage's sea chart

sail-missed = Ripassa gli errori
chart-next = A terra!
chart-slip = scritto { $guess }
chart-result =
    { $word }, { $won ->
        [yes] giusta
       *[other] sbagliata
    }
chart-adjust =
    { $is_more ->
        [yes] Dai { $coins } monete a
       *[other] Togli { $coins } monete a
    } { $name }
chart-island = La prossima isola

## The sea chart's picture

chart-picture = Una mappa. Isole: { $stops }. Superate dalla nave: { $reached }.

## Planning a voyage

voyage = Un viaggio
voyage-through = Viaggio: { $list }
voyage-count = Fino a { $count }
voyage-count-usual = Tutte, o 10 se sono tante
voyage-how-many = Quante parole
voyage-clues = Sempre con indizi
voyage-test = Verifica
set-sail = Si salpa!
voyage-crews = Ciurme
voyage-no-crews = Nessuna
voyage-crew-names = Rossa, Blu, Oro, Verde, Viola, Rosa
voyage-crew-name = Nome della ciurma { $number }
set-homework = Dai per compito

## Homework and pupils' results

flaw-unreadable = non si riesce a leggere: { $cause }.
flaw-too-big = è molto più grande di qualsiasi compito o risultato.
flaw-foreign = non è un compito né un risultato di Gangplank.
flaw-damaged = è incompleto o è stato modificato. Chiedi di inviarlo di nuovo.
flaw-newer = è stato creato da un Gangplank più recente. Aggiorna questo per aprirlo.
flaw-not-a-result = è il compito stesso, non il risultato di un alunno.
flaw-not-homework = è il risultato di un alunno, non il compito.
sheet-look-cover-write = Guarda, copri, scrivi
sheet-word-search = Crucipuzzle
sheet-clues = Indizi
pupil-unnamed = Senza nome
pupil-score = { $won } su { $words }
pupil-attempts = prima prova su { $attempts }
pupil-helped = { $helped } con aiuto
after-look = dopo un'occhiata
homework-took = Contiene { $taken } delle { $listed } parole della lista.
homework-took-all = Contiene tutte le parole della lista: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } parola non va
       *[other] { $unfit } parole non vanno
    } bene per { $game } con queste opzioni.
homework-sampled = Da una lista con più di { $most } parole se ne prendono { $taken }, se non scegli tu quante.
homework-counted = Ne hai chieste { $taken }.
homework-no-clues = Queste parole non hanno un indizio: { $words }. Chi non ha l'audio può guardarle, e saranno segnate «con aiuto».
homework-same = È il compito che hai assegnato in data { $date }, quindi tutti i suoi risultati restano insieme.
homework-new = Assegna come nuovo
terminal-homework-new = Per assegnare queste parole come nuovo compito, aggiungi --new.
arg-new = Assegna un nuovo compito, anche se uno uguale è già stato assegnato
results-unreadable = Questo compito è danneggiato e non si può mostrare. Gli altri sono intatti.
results-withheld = Prima finisci questo compito: i risultati ti svelerebbero le parole.
answer-none = { $word }, non provata
answer-right = { $word }, giusta
answer-tried =
    { $word }, { $won ->
        [yes] giusta dopo
       *[other] sbagliata con
    } { $guesses }
flaw-damaged-link = il link è stato tagliato o modificato, come fanno alcuni programmi di posta. Copialo per intero, o chiedi di inviarlo di nuovo.
this-link = Non si riesce ad aprire questo compito
failure-link-too-long = Questo compito è troppo grande per un link. Mandalo come pagina o come file.
failure-no-web-address = «{ $typed }» non è un indirizzo web. Eccone un esempio: https://school.example/gangplank/
failure-no-site-files = Questa copia di Gangplank non ha i suoi file web. Esegui scripts/web per crearli, o indica la loro cartella in GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Trova tutte le parole. Sono in orizzontale, in verticale e in diagonale.
sheet-test-task = Ascolta e scrivi ogni parola sulla sua riga.
sheet-clues-task = Leggi ogni indizio e scrivi una lettera in ogni casella.
sheet-look-task = Guarda la parola e dilla ad alta voce. Coprila, scrivila e controlla.
sheet-name = Nome
sheet-date = Data
sheet-key = Soluzioni
sheet-look = Guarda e leggi
sheet-write = Scrivi { $number }
sheet-score = Punti: ______ su { $count }
sheet-unfit = Queste non entravano nella griglia: { $words }.
sheet-search-young = Trova tutte le parole. Vanno da sinistra a destra e dall'alto in basso.

## Terminal: homework and results

results-none = Ancora nessun risultato.
results-hardest = Parole più difficili: { $words }
terminal-file-exists = { $path } esiste già. Scegli un altro nome, o aggiungi --replace.
task-send = Trasforma un compito in un link o in una pagina, per giocare nel browser
arg-link = Mostra un link al sito che si trova a questo indirizzo
arg-page = Scrivi un solo file HTML con il gioco e il compito

## Players

players-paste = Incolla qui un elenco di nomi per aggiungere tutta la classe.
rename = Rinomina
players-remove-title = Eliminare questo giocatore?
namesake-title = Sei tu?
namesake-about = Una persona di nome { $name } ha già giocato su questo computer.
namesake-yes = Sì, sono io
namesake-no = No, non sono io
namesake-renamed = Su questo computer sei { $name }.
terminal-namesake = Sei tu (y/n)?
players-remove-cost = Partite, viaggi, compiti e ripassi di { $player } saranno tutti cancellati da questo computer. I risultati inviati da altri computer restano: cancellali in Risultati.

## Homework and printing dialogs

homework = Compito
homework-words =
    { $words ->
        [one] 1 parola
       *[other] { $words } parole
    }
homework-who = Come ti chiami? Per la consegna vale la prima volta che lo fai.
hand-in = Consegna
homework-needs-name = Prima scrivi il tuo nome.
letter-result = Mandalo all'insegnante, come file o come testo in un messaggio.
letter-copy = Copia il testo
letter-copied = Copiato. Incollalo nel tuo messaggio.
print = Stampa
print-about = La scheda si apre nel browser, pronta da stampare. Le soluzioni, se ci sono, hanno una pagina a parte.
letter-homework = Apri o incolla le consegne della classe in Risultati.
send = Invia
send-site = Indirizzo web del Gangplank della tua scuola
send-no-site = Un link e il suo codice QR vanno bene per ogni dispositivo, ma Gangplank deve essere online. Copia sul sito della scuola la cartella «web» fornita con questo programma, e scrivi qui sopra il suo indirizzo.
send-link = Copia il link
send-link-about = Per ogni dispositivo: tablet, telefoni e Chromebook.
send-print = Stampa il codice QR
send-print-about = Una scheda da portare a casa e inquadrare.
send-no-code = Questo link è troppo lungo per un codice QR.
send-page = Salva come pagina
send-page-about = Una pagina va bene per Chromebook e computer. Non funziona su iPad o telefono.
send-file = Salva come file
send-file-about = Per un computer su cui è installato Gangplank.
send-text-about = Lo stesso, come testo in un messaggio.
qr-code = Codice QR
sheet-scan = Inquadra questo codice con la fotocamera di un telefono o di un tablet, e apri il link. Non c'è niente da installare e non serve un account.

## The results screen

results-export = Esporta
results-remove-title = Eliminare questo compito?
results-remove-cost = Sarà cancellato da questo computer, con i risultati di tutti gli alunni.
results-marking = Correzione
results-erase-title = Cancellare questi risultati?
results-erase-cost = Tutto ciò che questa persona ha consegnato sarà cancellato da questo computer. I risultati di altre persone di nome { $name } restano.
results-erase-one-cost = Solo questo risultato di { $name } sarà cancellato da questo computer.
results-right-of = Giuste, su { $pupils }
results-word = { $word }: giusta per { $right } su { $pupils }

## Dailies

daily-streak =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } di fila
daily-countdown =
    Nuovi giochi tra { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-record = Giorni di fila con un gioco del giorno: { $days }. Il tuo record: { $best }.

## A review's scores

review-score = { $label }: { $score } su 100
review-coach = Partita dell'allenatore

## The share dialog

share-all = Condividi la giornata
share-copy = Copia la griglia

## Reviewing a game from elsewhere

elsewhere = Una partita fatta altrove
elsewhere-guesses = I tuoi tentativi in ordine, separati da spazi
elsewhere-secret = Il segreto, se non era l'ultimo tentativo

## The celebration of a win

board-won = Il cane balla accanto al suo tesoro

## Built-in lists

list-title =
    { $kind ->
        [animals] Animali
        [countries] Paesi
        [food] Cibo
        [jobs] Mestieri
        [music] Musica
        [nature] Natura
        [ocean] Il mare
        [school] Scuola
        [space] Spazio
        [sports] Sport
        [piratewords] Frasi pirata
        [piratewords-easy] Frasi pirata facili
        [secretwords] Parole lunghe
        [secretwords-easy] Parole lunghe facili
        [common] Parole comuni
        [common-easy] Parole comuni facili
       *[young] Parole con figure
    }

## Command line: the frame of the help

arg-version = Mostra la versione
help-options = Opzioni
help-arguments = Argomenti
help-usage = Uso
help-commands = Comandi
arg-help = Mostra l'aiuto

## Command line: arguments that cannot be read

usage-unknown = «{ $argument }» qui non è né un comando né un'opzione.
usage-missing = Manca ancora: { $argument }.
usage-twice = Indica { $argument } una sola volta.
usage-conflict = { $argument } non si può usare con { $others }.
usage-no-value = Per { $argument } serve un valore.
usage-wrong-value = { $argument } non può essere «{ $value }».
usage-unfit = { $argument } non può essere «{ $value }»: { $cause }.
usage-not-text = Un argomento non è testo Unicode valido.
usage-similar = Intendevi { $similar }?
usage-choices = Può essere { $choices }.
usage-see-help = Aggiungi --help per vedere le possibilità.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Posto
       *[other] Posti
    } { $places }.
aloud-length =
    La parola ha { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }.
aloud-shape =
    La frase ha { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }. Lettere di ogni parola: { $lengths }.
aloud-blank = vuoto
aloud-next-word = parola successiva
aloud-so-far = Finora: { $word }.
aloud-typed = Hai scritto { $draft }.

## The board read aloud by a screen reader

aloud-board = Tabellone
aloud-go-on = Premi Invio per continuare.

## The console style

console-picture = Un disegno di quanto la partita è vicina a essere persa: { $percent }%

## In a browser

page-loading = Caricamento di Gangplank
page-too-old = Questo browser non può avviare Gangplank, che richiede WebAssembly e WebGL. Aggiornalo, o provane un altro.
page-not-loaded = Non si è potuto caricare Gangplank. Controlla la connessione e ricarica questa pagina.
page-stopped = Qualcosa è andato storto. Ricarica questa pagina per riprendere da dove eri.
browser-clears = Questo browser dimentica le tue partite dopo sette giorni senza visite. Per conservarle, aggiungi Gangplank alla schermata Home.
browser-offline = Non si sono potute caricare alcune parole o immagini. Collegati alla rete e riprova.
browser-not-in-page = Questa pagina contiene solo le parole che servono per il suo compito.
browser-no-results = È il risultato di un alunno. Aprilo nel programma Gangplank, su un computer.
settings-browser = Partite, liste e impostazioni restano in questo browser, su questo dispositivo.
settings-keys-browser =
    F1 come si gioca · F2 stile · F3 consiglio · F4 indizio · F8 leggi la partita ad alta voce, con un lettore di schermo · Esc indietro
    Puoi fare tutto anche con i pulsanti della partita. Tab e frecce per spostarti · Spazio per premere
paste = Incolla
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = Prime parole
first-task = Tocca le lettere per scrivere la parola. Tocca la figura per sentirla ancora. La parola è: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Benissimo!
        [1] { $word }! Proprio così!
       *[other] { $word }! Che bravura!
    } Tocca la nave.
first-spelled-out = Bel tentativo! Ascolta: { $letters } Insieme fanno { $word }. Ora segui la manina.
first-find = Tocca la lettera { $letter }
first-copied = { $word }! Ce l'hai fatta! Tocca la nave.
first-sail-on = Tocca la prossima isola.
first-treasure = Evviva! Hai trovato il tesoro! Toccalo per giocare ancora.

## The markbook and reports

markbook = Registro
group = Gruppo
whole-class = Tutta la classe
percent = { $percent }%
class-size =
    { $pupils ->
        [one] { $pupils } alunno
       *[other] { $pupils } alunni
    }
homework-due = Scadenza: { $date }
letter-parents = Per i genitori: aprite questo in Gangplank, oppure copiate tutto il messaggio e incollatelo lì. Non serve un account.
pupil-corrected = { $corrected } con correzione
pupil-again = inviato due volte
pupil-outsider = non è in questa classe
pupil-paper = su carta
pupil-unfinished = incompleto
trend-rising = in crescita
trend-steady = stabile
trend-falling = in calo
verdict-first-time = Giusta al primo colpo
verdict-corrected = Corretta dopo
verdict-helped = Con aiuto
verdict-missed = Sbagliata
markbook-not-set = Nessun compito
markbook-waiting = Non consegnato
markbook-average = Media
markbook-average-of = Media { $percent }
markbook-trend = Andamento
week-waiting = Da consegnare: { $names }
week-unfinished = Da finire: { $names }
report = Resoconto
reports = Resoconti
report-about = Ogni punteggio conta le parole giuste al primo tentativo, senza aiuto.
report-more =
    { $words ->
        [one] E un'altra.
       *[other] E altre { $words }.
    }
to-learn = Parole da imparare
to-learn-none = Non ci sono più parole da imparare. Ottimo lavoro!
workbook-word = Parola
workbook-mark = Esito
workbook-tries = Tentativi
workbook-note = Nota
workbook-too-big = Il registro ha più risposte di quante ne stiano in un foglio di calcolo.

## The teacher's cabin

cabin = Cabina docente
this-week = Settimana
cabin-lists = Liste
cabin-class = Classe
set-week = Assegna i compiti
week-empty = Ancora nessun compito
week-empty-no-lists = Inizia dalle parole: una lista, o quelle di un intero quadrimestre da un solo file. Aggiungi la classe per vedere chi ha consegnato.
week-empty-ready = Le tue liste sono pronte. Assegna la prima a ogni gruppo.
week-earlier = Settimana precedente
week-later = Settimana successiva
week-collect = Ritira i compiti
week-collected = Sono arrivati i risultati di: { $titles }
week-print = Stampa le schede
week-handed-in = Consegne: { $handed_in } su { $pupils }
week-other-lists = Altre liste
week-about = Gli alunni imparano le parole, le ripassano con i giochi e poi fanno la verifica.
week-choose-list = Prima scegli una lista.
due = Scadenza
due-earlier = Un giorno prima
due-later = Un giorno dopo
whom = Per
voyage-stages = Prima si imparano
marks = Risultati
marks-not-shown = Questi risultati non vengono mostrati. Il compito è di un'altra classe, oppure devi ancora finirlo tu.
order = Ordine degli alunni
order-name = Per nome
order-group = Per gruppo
order-score = Per punteggio
paper-enter = Risultati su carta
paper-done = Fatto
paper-how = Clicca ogni parola sbagliata. Clicca un nome se erano tutte giuste, o per cancellarne i risultati.
paper-wrong = { $name } ha sbagliato { $word }
print-both = Esercizi e verifica
dictate = Detta
dictate-key = Stampa verifica e soluzioni
dictate-reveal = Mostra le parole
dictate-silent = Non c'è audio. Stampa le soluzioni e leggile tu ad alta voce.
recital-previous = Precedente
recital-again = Ripeti
recital-next = Avanti
markbook-empty = Il registro si compila da solo
markbook-empty-about = Aggiungi la classe e assegna un compito. Qui compariranno ogni risultato che apri, ogni parola giocata nell'aula e ogni risultato su carta.
to-learn-since = Dalla settimana del
to-learn-use = Gioca, stampa o assegna
to-learn-keep = Salva come lista
to-learn-kept = Ora sono tra le tue liste.
erase = Cancella
class-empty = Chi c'è nella tua classe?
class-empty-about = Aggiungi la classe dall'elenco degli alunni, con il gruppo accanto a ogni nome se usi i gruppi. Basta anche un solo bambino. I nomi restano su questo computer.
class-add = Aggiungi la classe
class-another = Altra classe
class-add-pupils = Aggiungi alunni
class-name = Nome della classe
class-usual-name = La mia classe
class-erase-title = Cancellare questa classe?
class-erase-cost = La classe «{ $name }» sarà cancellata da questo computer, con gli alunni, i compiti e tutti i risultati.
child-erase-title = Cancellare questo alunno?
child-erase-cost = Il nome di { $name } e tutti i suoi risultati saranno cancellati da questo computer.
erase-players-too = Chi ha fatto i compiti su questo computer perde anche il diario di bordo e il ripasso.
register = Elenco alunni
register-about = Scrivi o incolla un nome per riga. Il gruppo può stare dopo una virgola o in una seconda colonna.
register-example = Ada, Gialli
register-add = Aggiungi
register-file = Apri un elenco…
whose-ask = Chi è «{ $name }»?
whose-count =
    { $names ->
        [one] Questo nome non corrisponde a nessun alunno della classe, o a più di uno.
       *[other] { $names } nomi non corrispondono a nessun alunno della classe, o a più di uno.
    }
whose-about = Scegli l'alunno. Tutto ciò che arriva dallo stesso dispositivo sarà suo. Per cambiare in seguito, clicca il suo nome nei risultati.
whose-nobody = Nessuno della classe
whose-page = Le sue settimane

## A pupil's homework, which a seven-year-old reads

stage-learn = Impara
stage-learn-about = Guarda e ascolta ogni parola.
stage-practise-about = Gioca tutte le volte che vuoi.
stage-test = Verifica
stage-test-about = Questa conta. Falla quando te la senti.
stage-handed-in = Ben fatto! Controlla che sia arrivato all’insegnante.
stage-start = Inizia
stage-done = Fatte: { $done } su { $words }
stage-hand-in-unfinished = Consegna senza finire

## The room

task-room = Apri l'aula, dove si collegano i dispositivi degli alunni e arrivano i loro risultati
arg-address = L'unico indirizzo di questo computer su cui restare in ascolto
terminal-room = L'aula resta in ascolto a questo indirizzo finché non premi Ctrl+C. Il suo traffico non è cifrato.
room = L'aula
room-open = Apri l'aula
room-close = Chiudi l'aula
room-listening = Aperta alla tua rete su { $address }, finché non lasci questa schermata.
room-address = Indirizzo di questo computer
room-scan = Inquadra per entrare
room-type = O scrivi questo nel browser
room-aboard = { $aboard } a bordo
room-nobody = Non è ancora entrato nessuno. Forse lo impedisce il firewall di questo computer, o la rete della scuola tiene separati i dispositivi. Un link o una pagina funzionano comunque.
room-send = Invia link o pagina
room-watch = Vista docente
room-watch-about = Qui si vedono i risultati, quindi non mostrarli sulla LIM. Libera un nome perché un altro dispositivo possa prenderlo.
room-progress = Fatte: { $done } su { $words }, giuste: { $right }
room-stuck = { $minutes } min su una parola
room-absent = Non c'è ancora
room-free = Libera
room-free-named = Libera il nome { $name }
room-delivered = L'insegnante l'ha ricevuto
roll-title = Chi sei?
roll-waiting = Cerco il computer dell'insegnante…
