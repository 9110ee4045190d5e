### Every sentence that Gangplank says, in English.

## wording/catalogue

thousands-mark = ,
all-of = { $first } and { $last }
one-of = { $first } or { $last }

## wording/rules

game-plank = Drown the Scurvy Dog
game-hangman = Hangman
game-word-mastermind = Word Mastermind
game-q-words = Q-Words
game-code-maker = Code Maker
language =
    { $code ->
        [en] English
        [fr] French
        [it] Italian
        [pt] Portuguese
        [nl] Dutch
        [es] Spanish
        [de] German
        [fi] Finnish
        [sv] Swedish
        [da] Danish
        [no] Norwegian
        [pl] Polish
        [cs] Czech
        [tr] Turkish
        [ru] Russian
        [uk] Ukrainian
        [el] Greek
       *[other] Another language
    }
colour =
    { $initial ->
        [R] Red
        [O] Orange
        [Y] Yellow
        [G] Green
        [B] Blue
        [P] Purple
        [C] Cyan
        [M] Magenta
        [W] White
       *[T] Teal
    }
mark-exact = right place
mark-elsewhere = elsewhere
mark-absent = absent
refusal-round-over = The round is over.
refusal-empty = That guess is empty.
refusal-space = A space is not a letter.
refusal-unseen-key = That key is not a letter.
refusal-not-a-letter = { $what } is not a letter.
refusal-one-letter = Guess one letter at a time.
refusal-short-phrase = A whole phrase has at least two letters.
refusal-tried = You have tried { $guess } already.
refusal-length =
    Too { $is_short ->
        [yes] short
       *[no] long
    }: a guess has { $needed } { $unit ->
        [colours] colours
       *[letters] letters
    }, not { $given }.
refusal-unknown-word = { $word } is not in the dictionary.
refusal-unknown-colour = “{ $text }” is not made of this round's colours: { $colours }.
refusal-repeated-colour = { $colour } is there twice, and this round has no repeats.
refusal-must-stay = Hard mode: letter { $place } must stay { $letter }.
refusal-must-use =
    Hard mode: the guess must use { $times ->
        [1] { $letter }
        [2] { $letter } twice
       *[other] { $letter } { $times } times
    }.
setup-range =
    The number of { $quantity ->
        [pegs] pegs
        [colours] colours
       *[attempts] attempts
    } must be from { $least } to { $most }, not { $value }.
setup-no-hard-mode = { $game } has no hard mode: that is for the two word-row games.
setup-no-pegs = { $game } has no pegs, colours or repeats: those are for Code Maker.
setup-few-colours = Without repeats, { $pegs } pegs need at least { $pegs } colours, not { $colours }.
setup-bad-code = That secret cannot be played. { $refusal }
setup-right-to-left = Gangplank lays its tiles from left to right, so it cannot play a right-to-left script properly.
setup-long-secret = A secret has at most { $most } characters.
setup-misfit = A secret for { $game } must be a { need }.
setup-many-letters = This list's script has { $letters } different letters, and a keyboard holds { $most }, so it cannot be played properly.
setup-bad-guess = Guess { $number } cannot be played. { $refusal }
setup-mistyped-code = That challenge code has a slip in it. Check each character and try again.
setup-newer-code = That challenge code needs a newer Gangplank.
need =
    { $single_word ->
        [yes] single word
       *[no] word or phrase
    } of { $is_exact ->
        [yes] { $least }
       *[no] { $least } to { $most }
    } letters
secret-noun =
    { $secret ->
        [phrase] phrase
        [code] code
       *[word] word
    }

## wording/clues

clue-exact = { $letter } is in the right place.
clue-elsewhere =
    { $copies ->
        [1] { $letter } is in the word, but somewhere else.
       *[other] The word has { $letter } at least { clue-copies } times, but not here.
    }
clue-absent =
    { $copies ->
        [0] The word has no { $letter }.
        [1] The word has only one { $letter }, and it is marked already.
       *[other] The word has { $letter } only { clue-copies } times, and they are marked already.
    }
clue-copies =
    { $copies ->
        [2] two
        [3] three
        [4] four
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] No { $guess } in there.
        [1] Aye! { $guess } is there once.
        [2] Aye! { $guess } is there twice.
       *[other] Aye! { $guess } is there { clue-copies } times.
    }
clue-right-phrase = That is the phrase!
clue-wrong-phrase =
    That is not the phrase. It costs { $cost ->
        [one] { $cost } guess
       *[other] { $cost } guesses
    }.
clue-no-colours = None of these colours is in the code.
clue-counts =
    { $black ->
        [one] { $black } peg
       *[other] { $black } pegs
    } in the right place, and { $white } of the right colour in the wrong place.
clue-row-none = { $guess }: none of these letters.
clue-row-exact = { $guess }: { $exact } in the right place.
clue-row-elsewhere = { $guess }: { $elsewhere } elsewhere.
clue-row-both = { $guess }: { $exact } in the right place; { $elsewhere } elsewhere.

## wording/coach

nudge-letters = The best letter is { $letters }.
nudge-phrase = You have seen enough to try the whole phrase.
nudge-ends = A fine guess starts with { $first } and ends with { $last }.
advice-letter-unsure =
    Try { $guess }: it is in { $all ->
        [1] the only word I know that fits
       *[other] { $hits } of the { $all } words I know that fit
    }.
advice-letter-free =
    Try { $guess }: it is in { $all ->
        [1] the only possibility left
       *[other] all { $all } possibilities, so it is free
    }.
advice-letter = Try { $guess }: it is in { $hits } of the { $all } possibilities.
advice-phrase-risk = The whole phrase would be right 1 time in { $all }, and costs { $cost } if wrong.
advice-only =
    Try { $guess }: { $is_sure ->
        [yes] nothing else fits
       *[no] nothing else I know fits
    } the clues.
advice-splits =
    Try { $guess }: it { $largest ->
        [1] tells all { $all } possibilities apart
       *[other] splits the { $all } possibilities into { $groups ->
            [one] { $groups } group
           *[other] { $groups } groups
        }, none over { $largest }
    }{ $can_win ->
        [yes] , and it could be right.
       *[no] .
    }
review-no-candidates = No word of the list fitted the clues by now, so you were steering by the stars.
review-comment =
    { $merit ->
        [probe] A clever probe, though clue { $clue } had ruled this guess out
        [ruled-out] Take care: clue { $clue } had ruled this guess out, and { review-better } was stronger
        [gamble] A gamble, as a wrong phrase costs { $cost } and { review-better } was safer
        [best] The best move there was
        [fine] A fine move, a whisker behind { review-better }
        [fair] A fair move, though { review-better } was sharper
       *[poor] You would have done better with { review-better }
    }; { $outcome ->
        [lucky-win] luck brought it home
        [certain-win] it sealed the win
        [not-in-list] the clue showed that the secret is not in my list
        [nothing] the field stayed as it was
        [lucky] a lucky clue took { $before } down to { $after }
        [unlucky] an unlucky clue only took { $before } down to { $after }
       *[even] the clue took { $before } down to { $after }
    }.
review-better =
    { $is_letter ->
        [yes] the letter { $best }
       *[no] { $best }
    }
conflict-shape = I know no word of that shape. You win!
conflict-contradiction =
    { $count ->
        [1] Clue { $numbers } cannot be right for any secret. Please correct it.
       *[other] Clues { $numbers } contradict each other. Please correct one.
    }
conflict-unknown =
    { $count ->
        [1] No word I know fits clue { $numbers }. Correct it, or if it is right, you win!
       *[other] No word I know fits clues { $numbers }. Correct one, or if they are right, you win!
    }
solve-bad-opener = The opener cannot be played. { $refusal }
solve-too-big = There are too many secrets and guesses for an exact search. Leave out --exact for the best that can be found.
solve-cancelled = The search was cancelled.

## wording/store

store-set-aside = Your saved games were damaged. The file is kept as { $path }, and a new one was started.
store-failing = Your games cannot be saved or read just now: { $detail }. You can play on.
store-no-folder = This computer has no data folder.
store-unwritable = Cannot write in { $folder }: { $cause }.
store-newer = { $path } was written by a newer Gangplank, and is left untouched.
store-damaged = { $path } is damaged.
store-cannot-open = Cannot open { $path }: { $detail }.
store-in-memory = You can play on, but nothing will be saved.
system-not-found = no such file or directory
system-denied = permission denied
system-full = no space left on device
system-read-only = read-only file system

## wording/files

read-pasted = the pasted text
read-system = Cannot use { $name }: { $cause }.
read-folder = Cannot use { $name }: it is a folder, not a file.
read-device = Cannot use { $name }: it is a device or a stream, which may never end; save the words in a file first.
read-too-big = Cannot use { $name }: it is larger than the limit of { $mebibytes } MiB.
read-unzips-too-big = Cannot use { $name }: it unzips to more than the limit of { $mebibytes } MiB.
read-too-many = Cannot use { $name }: it is past the limit of { $most } entries.
read-too-deep = Cannot use { $name }: it is nested deeper than the limit of { $most } levels.
read-ends-early = it ends in the middle
read-damaged =
    Cannot use { $name }: it seems to be { $format ->
        [json] JSON
        [kvtml] a KVTML file
        [rtf] an RTF document
        [word] a Word document
        [excel] a spreadsheet
        [open-sheet] a spreadsheet
        [open-text] an OpenDocument text
        [html] a web page
        [anki] an Anki package
        [pdf] a PDF document
       *[office] an office document
    }, but is damaged or cut short ({ $detail }).
read-unknown-encoding = Cannot use { $name }: “{ $label }” is not an encoding that Gangplank knows; try utf-8, utf-16le or windows-1252.
read-no-column =
    Cannot use { $name }: there is no column { $wanted }: it has { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }.
read-empty = Cannot use { $name }: it has no words in it.
read-nothing-usable = Cannot use { $name }: it has no usable entry; line { $line } was skipped because { $reason }.
read-cancelled = Cannot use { $name }: reading was cancelled.
read-other-kind =
    Cannot use { $name }: it seems to be { $kind ->
        [pdf] a PDF document
        [picture] a { $extension } image
        [known] a file of the { $extension } kind
        [old-office] an old or password-protected Word or Excel file
        [document] an archive, or a document of a kind that Gangplank cannot open
        [xml] a web page, or XML that is not KVTML
       *[data] a picture, a program or other data, not text
    }. Copy its words into a text editor or a spreadsheet, and save them as .txt or .csv.
save-exists = { $path } exists already.
save-no-folder = Cannot save { $path }: there is no such folder. Nothing was changed.
save-failed = Cannot save { $path }: { $cause }. Nothing was changed.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] RTF document
        [word] Word document
        [excel] Excel sheet
        [open-sheet] OpenDocument sheet
        [open-text] OpenDocument text
        [html] web page
        [anki] Anki package
       *[pdf] PDF document
    }
layout-typed = typed with hints
layout-anki = Anki export
layout-marked = numbered or bulleted list
layout-hunspell = Hunspell dictionary
layout-count = a count first
layout-tabs = divided by tabs
layout-commas = divided by commas
layout-semicolons = divided by semicolons
layout-separator = divided by “{ $separator }”
layout-header = with a header
layout-one = one entry a line
layout-many = many words a line
layout-words = words in column { $word }
layout-pairs = words in column { $word } and hints in column { $hint }
skip-short = it has fewer than 2 letters
skip-long = it is longer than { $most } characters
skip-repeated = it is in the list already
skip-title = it looks like a title or a heading
skip-prose = it stands outside the list
skip-no-word = its word column is empty
skip-garbled = it has characters that this encoding cannot read
warn-every-cell = Every cell was taken as a word. If this is a table, choose its word column.
warn-word-column = Column { $column } was taken as the words, and the other as their hints. Choose the columns if not.
warn-header = Line { $line } (“{ $text }”) was taken for a header.
warn-ranks = The number on each line was taken for a rank or a frequency, and left out.
warn-commas-kept = The commas were taken as part of the phrases. If they divide the words, choose the comma as separator.
warn-many-words = Each line was taken as many words, not as one phrase. For phrases, choose “none” as separator.
warn-sheets = It has { $count } sheets, and only “{ $read }” was read.
warn-count =
    The first line says { $stated }, but the list has { $found ->
        [one] { $found } entry
       *[other] { $found } entries
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } repeat of an entry was
       *[other] { $repeats } repeats of entries were
    } left out.
warn-unreadable =
    An unreadable character was taken off { $words ->
        [one] { $words } word
       *[other] { $words } words
    }, first on line { $line }. Check the spelling.
warn-right-to-left = Entries in a right-to-left script cannot be played: tiles run from left to right.
