### Every sentence that Gangplank says, in English.

## wording/catalogue

thousands-mark = ,
all-of = { $first } and { $last }
one-of = { $first } or { $last }
decimal-mark = .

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
        [he] Hebrew
        [ar] Arabic
        [hi] Hindi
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
setup-right-to-left = A secret that is written from right to left needs Hebrew or Arabic as its language.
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
game-parrot-says = Parrot Says
spelt-right = right
spelt-wrong = wrong
spelt-extra = extra
spelt-missing = missing
refusal-off-keyboard = { $letter } is not among this round's keys. Is your keyboard set to another language?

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
clue-spelt-right = That is how it is spelled!
clue-spelt-wrong =
    { $wrong ->
        [one] one letter is
       *[other] { $wrong } letters are
    } wrong
clue-spelt-extra =
    { $extra ->
        [one] one letter is
       *[other] { $extra } letters are
    } extra
clue-spelt-missing =
    { $missing ->
        [one] one letter is
       *[other] { $missing } letters are
    } missing
clue-spelt = Not quite: { $slips }.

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
        [hopeless] This guess could not win, and { review-better } could
        [probe] A sound probe: it could not be the secret, but it told the rest apart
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
        [dodged] the keeper dodged, and kept { $after } of { $before }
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
review-footnote = The rare word { $word } would save { $gain } of a guess more, on average.
review-remaining =
    Still possible: { $more ->
        [0] { $words }
       *[other] { $words }, and { $more } more
    }

## wording/store

store-set-aside = Your saved games were damaged, and nothing in them could be read. The file is kept as { $path }, and a new one was started.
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
store-locked = Another program is holding your saved games. Play on: all that you do is kept, and is saved when it lets go.
store-full = The disk is full, so your games cannot be saved just now. Play on: they are saved as soon as there is room.
store-refused = A change could not be saved: { $detail }.
unsaved-title = Close without saving?
unsaved-cost = Your latest work could not be saved, and will be lost. To keep it, free some room on the disk, or use Back up in Settings.
unsaved-yes = Yes, close
terminal-unsaved = Your latest work could not be saved. Free some room on the disk and press Enter to try again, or type Q to lose it.
terminal-lost = Your latest work could not be saved, and is lost.
store-loss =
    { $kind ->
        [rounds] rounds
        [lists] word lists
        [homework] homework and results
        [scores] scores
        [practice] words to practise
       *[settings] settings and players
    }
store-mended = Your saved games were damaged, and have been mended. Nothing was lost. The damaged file is kept as { $path }.
store-salvaged = Your saved games were damaged. All that could be read is saved, but some of these were lost: { $lost }. The damaged file is kept as { $path }.
backup-unavailable = Your saved games cannot be read or written just now. Nothing was changed.
backup-foreign = { $path } is not a Gangplank backup. Nothing was changed.
backup-damaged = { $path } is damaged, so it was not restored. Nothing was changed.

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
        [picture] a { $extension } image
        [known] a file of the { $extension } kind
        [document] an archive, or a document of a kind that Gangplank cannot open
        [xml] XML that is neither KVTML nor a web page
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
warn-header = Line { $line } (“{ $text }”) was taken for a header.
warn-ranks = The number on each line was taken for a rank or a frequency, and left out.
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
warn-right-to-left = Entries that are written from right to left are played only if the list's language is Hebrew or Arabic.
warn-hidden = Hidden rows or columns were left out.
warn-code-page = The encoding was guessed to be { $encoding }. If the accents look wrong, choose another in the preview, or with --encoding.
read-baffling = its contents make no sense
read-no-part =
    Cannot use { $name }: it has no sheet or section “{ $wanted }”{ $count ->
        [0] .
       *[other] , only { $names }.
    }
read-scan = Cannot use { $name }: it is a PDF of pictures, as a scan is, with no text in it. Type its words into a new list, or open the file that it was made from.
read-locked = Cannot use { $name }: it is locked with a password. Save a copy with none, and open that.
read-old-word = Cannot use { $name }: it is an old Word document (.doc). Save it as .docx, or copy its words and paste them.
read-choose-encoding = If it is text, choose its encoding, such as UTF-16LE, in the preview or with --encoding.
quoted = “{ $name }”
layout-side-by-side = tables side by side
warn-rival = It could also be read as: { $layout }.
warn-not-header = Line { $line } (“{ $text }”) was taken for an entry, not a header.
warn-hints-cut =
    { $hints ->
        [one] { $hints } hint was
       *[other] { $hints } hints were
    } cut at { $most } characters.
warn-other-parts = Only { $read } was read. It also has { $others }.
layout-alternating = each hint under its word

## wording/failure

failure-no-word-fits = The list “{ $list }” has no { need } for { $game }. It fits { $others }.
failure-right-to-left = The list “{ $list }” is written from right to left, so it needs Hebrew or Arabic as its language.
failure-no-such-list = There is no list called “{ $list }”.
failure-no-list-chosen = Choose a list first.
failure-built-in-dictionary = Only a list of your own can have a dictionary. Edit this one to make a copy.
failure-nothing-missed = No missed word is left in that list. Well done!
failure-unreadable-round = That round could not be read.
failure-nothing-to-review = There is no finished round of { $game } to review.
failure-bad-row = Row { $number } (“{ $text }”) cannot be kept: { $fault }.
failure-empty-draft = The list has no words yet.
clash-words-for-codes = { $game } is played with colours, so it takes no word list, level, language or length.
clash-length = { $game } needs a { need }.
clash-secret-length = The secret does not have the { $length } letters that were asked for.
clash-dictionary = { $game } checks no words, so it takes no dictionary.
clash-preset-words = The preset keeper is for Code Maker only.
clash-preset-repeats = The preset codes are all of one colour, so they need repeats.
clash-daily = A daily is the same for everyone, so it takes no other option than hard mode.
clash-devious = The devious keeper has no fixed secret, so it cannot set a challenge.
failure-job = The computer could not finish that. Close some other programs, and try again.
failure-nothing-ticked = Every row is unticked. Tick at least one.
failure-not-stored = The list could not be stored, so it is still here. Free some room on the disk, or save it as a file.
failure-store-unreadable = Your saved games cannot be read just now, so nothing was changed. Try again in a moment.
failure-not-set-here = Only the computer that set this homework can remove it or send it again.
failure-nothing-read = None of those files holds a result that can be read.
failure-nothing-due = No words are due for practice.
clash-not-deduced = { $game } is about spelling, not working a word out, so it has no coach, daily or devious keeper.
clash-stop-count = A voyage has from 1 to { $most } words.
clash-crew-count = Name from 2 to { $most } crews, or none.
clash-crew-name = Each crew needs a name, of up to { $most } letters.
clash-twin-crews = Two crews are called “{ $name }”. Give each a name of its own.
clash-voyage-keeper = A voyage draws its own words, so it takes no secret, challenge code, daily or other keeper.
clash-test-game = Only Parrot Says can be a test.
pasted-text = The pasted text
failure-homework-too-big = The homework would be too big to send. Give the list a smaller dictionary.
failure-nothing-to-hand-in = This player has not finished that homework yet, so there is nothing to hand in.
failure-no-hints = No word in this list has a hint, so there is no sheet of clues to make.
failure-name-taken = Choose a name that no other player has.
failure-too-many-names = That is more than { $most } names, so none was added.
failure-no-daily = No daily of { $date } is finished, so there is nothing to share.
failure-no-keys = Chinese characters and Korean syllables are too many for the keys of { $game }. Play them in { $other }, or give Japanese words in kana.
not-for-class = That word is not for the classroom. Choose another.
failure-no-built-in = There are no built-in words in this language ({ $language }). Open a word file.

## wording/events

news-saved = Saved as { $path }.
news-dictionary =
    “{ $list }” now has a dictionary of { $words ->
        [one] { $words } word
       *[other] { $words } words
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } line was
       *[other] { $lines } lines were
    } left out, first “{ $text }”: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } line was
       *[other] { $skipped } lines were
    } skipped. `gangplank-cli words` says why.
news-kept-apart = Another window changed this list meanwhile. Both are kept: yours is “{ $name }”.
news-code-known = You have made or played this code before, so this round is for fun and does not count.
news-restored = The backup is restored. What was here before is kept as { $path }.

## wording/dates

month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } { month }
date-with-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { month }
date-month = { month } { $year }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## wording/round

round-any-letters = This language has no dictionary here, so any letters are accepted.
round-resumed = Welcome back! The round is as you left it.
round-hint = Clue: { $hint }
round-no-hint = This round has no clue.
round-thinking = The coach is thinking…
round-advice-cancelled = The hint was cancelled.
round-advice-count =
    { $count ->
        [one] { $count } possibility is
       *[other] { $count } possibilities are
    } left. Ask again for a nudge.
round-advice-nudge = { $nudge } Ask again for the best guess.
round-no-candidates = No word that the coach knows fits these clues, so it has no hint.
round-start-letters =
    Pick a letter! { $allowance ->
        [one] { $allowance } miss
       *[other] { $allowance } misses
    } and you lose.
round-start-word =
    Find the { $width }-letter word in { $allowance ->
        [one] { $allowance } try
       *[other] { $allowance } tries
    }.
round-start-code =
    Crack the code of { $width } pegs in { $allowance ->
        [one] { $allowance } try
       *[other] { $allowance } tries
    }.
round-won =
    You won in { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }!
round-lost =
    You lost after { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }.
round-secret =
    The { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } was { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Won { $won } of { $played } played
status-unplayed = not played
status-begun = begun
status-won = won
status-lost = lost
parrot-thinking = Hmm, let me think…
parrot-asks = I guess { $guess }.
parrot-found =
    Squawk! It is { $secret }, and I found it in { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }.
parrot-beaten = I am out of guesses. You win!
parrot-stopped = I have stopped thinking. Give a clue again, or start afresh.
round-start-spelling =
    Spell the word. You have { $allowance ->
        [one] one try
       *[other] { $allowance } tries
    }.
no-voice = This computer has no voice for this language ({ $language }), so the parrot will give a clue, or let you look at the word.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
round-gave-up = You gave up.
round-look-offer = There is no sound, and this word has no clue. You may look at it, but then it is marked as helped.
terminal-look-offer = Type /look to see it.

## wording/help

tagline-plank = Spell the pirate phrase before the dog runs out of plank.
tagline-hangman = Pick letters to find the word before the drawing is done.
tagline-word-mastermind = Try any four letters, and let the marks lead you to the word.
tagline-q-words = Real words only. Can you corner the secret in five tries?
tagline-code-maker = Crack the code of coloured pegs from black and white keys.
rules-plank = Guess the pirate phrase one letter at a time. Each wrong letter sends the dog one step along the plank. You may try the whole phrase at any time, but a wrong one costs five steps.
rules-hangman = Guess the word one letter at a time. A right letter shows wherever it stands, and costs nothing. Each wrong letter adds to the drawing, and you lose when it is complete.
rules-word-mastermind = Find the four-letter word. A guess is any four letters, a word or not. Each letter is then marked: in the right place, elsewhere in the word, or absent.
rules-q-words = Find the word. Every guess must be a real word of the same length. Each letter is then marked: in the right place, elsewhere, or absent. A letter is marked only as often as the word has it.
rules-code-maker = Find the hidden row of colours. Each guess earns a black key for every peg in the right place, and a white key for every right colour in the wrong place. The keys do not say which pegs they mean.
example-plank = land ho, a, e, o
example-hangman = banana, a, t, n
example-word-mastermind = cart, taco
example-q-words = those, sense
tagline-parrot-says = Hear a word, and spell it.
rules-parrot-says = The parrot says a word, and you spell it. Accents, apostrophes and hyphens count. After a wrong try you see where a letter is wrong, extra or missing. With no sound, spell it from its clue, or look at it first.
example-parrot-says = because, bicaus

## view/text/tables

tables-ask-which = Which clue will you correct (Enter for none)?
tables-no-such-clue = There is no clue of that number.
tables-intro =
    Think of a secret { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    }, and the parrot will guess it. /fix N corrects clue N, and /quit leaves.
tables-ask-length = How many letters has it?
tables-ask-lengths = How many letters has each word (such as 6, or 4 5)?
tables-number = Type a number from 1 to { $clues }.
tables-how-marks = a sign for each letter: { $legend }
tables-how-counts = black then white, such as 1 2
tables-how-places = its places in { $visible }, counting letters from 1, or 0
tables-ask-clue = Clue { $number } for { $guess } ({ $how }):
tables-not-a-clue = That is not a clue for { $guess }. Give { $how }.

## view/gui/desktop

picker-words = Open a word file
picker-dictionary = Open a dictionary
results-folder = Open a folder of results
picker-all = All files

## view/gui/launch

launch-cannot-start = Gangplank cannot start
launch-cannot-open =
    Gangplank cannot open its window: { $cause }.
    Every game also plays in a terminal: run gangplank-cli.
launch-no-display = there is no display to draw on ({ $detail })
launch-no-driver = it needs a graphics driver with OpenGL 2 or later ({ $detail })
launch-library = a library failed

## view/gui/widgets/form

cancel = Cancel
stepper-fewer = Fewer { $name }
stepper-more = More { $name }

## view/gui/widgets/page

back = Back
key-escape = Esc

## view/gui/styles/classic

slate-won = A chalk pirate leaps for joy
slate-phrase = (phrase)
slate-incorrect = Incorrect:  { $guesses }
slate-gallows = The gallows, { $percent }% drawn
slate-balloon = A balloon, { $percent }% drawn

## view/gui/styles/scene

scene-won = The dog dances on deck among coins
scene-lost = The dog bobs in a barrel, wet but well
scene-dog =
    The dog looks { $mood ->
        [cocky] cocky
        [worried] worried
       *[terrified] terrified
    } on the plank

## view/gui/round/ending

play-again = Play again
key-enter = Enter
review = Review
share = Share
ending-streak = Streak { $streak }
ending-secret =
    The { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } was:
sail-on = Sail on
ending-next-daily = Next daily: { $game }
ending-next = Next daily

## view/gui/round/keyboard

key-letters = Back to letters
key-backspace = Backspace
key-space = Space
key-phrase = Whole phrase
keyboard-spell = Spell the whole phrase, then press Enter. A wrong one costs { $cost }.
key-letter = Key { $letter }
key-found = Key { $letter }, found
key-marked = Key { $letter }, { $mark }
key-say = Say it again
key-say-slowly = Say it slowly
key-look = Look at the word

## view/gui/round/board

legend-black = black: right place
legend-white = white: wrong place
legend = Legend: { $meanings }
board-empty = empty
board-place = Row { $row }, place { $place }: { $piece }
board-keys = Row { $row } keys: Black: { $black }, White: { $white }

## view/gui/dialogs

no = No
close = Close
replace-title = Replace the file?
replace-yes = Replace

## view/gui/dialogs/codes

challenge-code = Challenge code
code-ask = Type or paste a code from a friend or a teacher. Capitals and spaces do not matter.
code-field = The code
code-how = To make a code, open a game's options and choose Class code, or share a finished round.
play = Play
code-grid = This is copied, ready to paste. It gives nothing away.
code-about = Whoever enters this code at the Harbour plays the same puzzle, with no need of the list.
code-with-hint = With its hint
code-copy = Copy the code
code-copied = The code is copied.
code-play-it = Play it
code-show = Show the secret
code-secret = It is { $secret }. To choose your own, use Two players, then Make a code.

## view/gui/dialogs/help

help-close = Aye aye
help-allowance =
    This round allows { $allowance ->
        [one] { $allowance } wrong guess
       *[other] { $allowance } wrong guesses
    }.
help-hard = In hard mode each guess must use all that has been revealed.
help-keys-letters = Type a letter, or press its key.
help-keys-phrase = Type a letter, or press its key. Enter starts the whole phrase.
help-keys-words = Type a row, then press Enter.
help-keys-code = Press the colours, or type their initials, then press Enter.
help-example =
    Say the { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } is { $secret }
help-keys-spelling = Type the word, then press Enter. F5 says it again, F6 says it slowly, and with no sound F7 shows it.

## view/gui/dialogs/options

two-players = Two players
turn-the-tables = Turn the tables
class-code = Class code
secret = Secret
words = Words
option-length = Length
hard-mode = Hard mode
option-pegs = Pegs
option-colours = Colours
option-no-repeats = No repeats
dealer-random = Random
dealer-preset = Preset
dealer-random-about = Drawn by chance before you begin.
dealer-devious-about = The secret dodges your guesses for as long as its clues allow.
dealer-preset-about = The code is all of one colour: a gentle way to learn.
option-guesses = Guesses
option-misses = Misses
level-easy = Easy
level-normal = Normal
length-usual = Usual: 5 letters
length-any = Any length
length-letters = { $length } letters
level-young = Pictures

## view/gui/dialogs/prompts

friend-secret = The secret
clear = Clear
friend-hint = A hint, if you like
friend-hint-name = Hint for the secret
friend-code = Make a code
tables-add = Add a word
tables-drop = Drop a word
tables-ready = I have one
path-name = Path of the file
path-hint = The file's path
browse = Browse…
dictionary-remove = Take it off
players-title = Who is playing?
players-about = Each player has a logbook and unfinished rounds of their own.
players-name = Name
players-name-hint = A name
players-add = Add player
friend-about =
    One of you types the secret { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } while the other looks away.
tables-about =
    Think of a secret { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    }. The parrot guesses, and you give the clues.
tables-pegs =
    Take { $pegs } pegs from { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, with no repeats.
    }
tables-letters =
    { $word ->
        [1] Letters
       *[other] Letters in word { $word }
    }
save-as = Save as a file
save-about = The list is saved as CSV, which Gangplank and any spreadsheet can open.
save = Save
dictionary = Dictionary
dictionary-about = A file of the words that count as real guesses in Q-Words, besides the list's own.
dictionary-attach = Attach
players-just-me = Just me
save-where = Where shall the file go?
back-up = Back up
back-up-about = Every player's rounds, lists, homework, results and settings go into one file.
restore = Restore
restore-about = The backup takes the place of all that is here now. A copy of that is kept first.

## view/gui/screens/harbour

harbour-motto = Six games. Pick one!
harbour-unplayed = Not played yet
continue = Continue
continue-empty = A round that you leave waits for you here, even after you close the window.
harbour-dailies = Today's dailies
logbook = Logbook
word-lists = Word lists
settings = Settings
about = About
harbour-options = Options for { $game }
continue-daily = { $game }, daily of { $date }
continue-tries =
    { $game }, after { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
continue-named = Continue { $label }
harbour-daily = Daily { $game }, { $status }
harbour-voyage = Plan a voyage
harbour-due =
    { $due ->
        [one] 1 word
       *[other] { $due } words
    } to practise
continue-voyage = { $title }, { $sailed } of { $stops }
discard = Discard
discard-title = Discard it?
discard-cost = “{ $label }” will be gone, and cannot be continued.
results = Results
word-language = Language of the words

## view/gui/screens/logbook

logbook-no-wins = Win a round to begin this chart.
logbook-no-rounds = Each round that you finish is written here, ready for the coach to review.
logbook-newer = Newer
logbook-older = Older
logbook-none-missed = A word that beats you waits here until you win it. Dailies and friends' secrets are left out.
practise = Practise
players = Players
player-named = Player: { $name }
logbook-figures = Figures
logbook-dailies = Dailies
logbook-rounds = Past rounds
logbook-missed = Missed words
logbook-bar =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
logbook-advised = { $wins } with a hint
logbook-chart = Wins by tries needed
logbook-daily = Daily { $game }
tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
logbook-review = Review { $secret }
practise-named = Practise { $list }
logbook-only-dailies = Dailies only
logbook-chart-misses = Wins by misses made
logbook-elsewhere = Review a game played elsewhere

## view/gui/screens/preview

reading = Reading
preview-unharmed = Your lists and your round are as they were.
preview-encoding = Encoding
preview-separator = Separator
preview-hints = Hints
language-menu = Language
preview-every-cell = Every cell
preview-no-hints = No hints
separator-tab = Tab
separator-comma = Comma
separator-semicolon = Semicolon
separator-bar = Bar
separator-colon = Colon
separator-dash = Dash
separator-space = Space
separator-none = None
preview-summary = Read as { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } skipped
preview-line = Line { $line }
preview-reason = Skipped: { $reason }
preview-fit = { $game }: { $entries } fit
automatic = Automatic
menu = { $name } menu
preview-column = Column { $number }
preview-parts = Sheets and sections
preview-swap = Swap words and hints
preview-swap-short = Swap
preview-menus = How the file is read
preview-rival = Read it the other way
preview-game = Game
preview-keep = Keep
preview-tick = Use row { $number }, { $word }

## view/gui/screens/review

review-replaying = The coach is replaying your round…
review-busy = Reviewing
review-nothing = No move was played, so there is nothing to review.
review-key = Possibilities left after each move. Skill is how near you came to the best move; luck is what the clue saved you.
review-start = Start
review-skill = Skill
review-even = even
review-luck = Luck
review-bar =
    { $label }: { $left ->
        [one] { $left } possibility
       *[other] { $left } possibilities
    } left
review-move = Move { $number }
review-narrowed = { $before } down to { $after }
review-best = Best: { $best }
review-you = Your game
misses =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }

## view/gui/screens/settings

settings-keys = Keys
settings-data = Your data
settings-unsaved = Nothing is being saved just now.
settings-system = As the system
settings-light = Light
settings-dark = Dark
settings-theme = Theme
settings-zoom = Zoom
settings-language-order = As the language
settings-alphabetical = Alphabetical
settings-keyboard = Keyboard
settings-reduced-motion = Reduced motion
mute = Mute
unmute = Unmute
settings-keys-list =
    F1 how to play · F2 view style · F3 hint · F4 clue · F8 read the round aloud, with a screen reader · F11 full screen · Esc back
    Ctrl+O open a word file · Ctrl+V paste words · Ctrl with +, − or 0 zoom
    Tab and the arrows move about · Space presses · Page Up and Page Down scroll
settings-folder = Rounds, lists and settings stay on this computer, in { $folder }
settings-locale = Language of the interface
settings-lower-case = Small letters
settings-classroom = Classroom
settings-classroom-about = In a classroom a balloon takes the place of the gallows, and rude words are refused.
settings-zoom-about = These are the sizes that fit this window. A bigger window allows more.

## view/gui/screens/tables

tables-busy = The parrot is thinking
tables-another = Think of another
tables-give = Give the clue
tables-check = Check this one
tables-correct = Correct
tables-press-places = Clue { $number }: press each place where { $guess } stands, or none.
tables-press-tiles = Clue { $number }: press each tile until its mark is right.
tables-press-keys = Clue { $number }: press a small hole once for a black key, and twice for a white one.
tables-clue = Clue { $number }
tables-correct-named = Correct clue { $number }
tables-place = Place { $number } { $text }
tables-tile = Place { $number }: { $letter }, { $mark }
tables-key = Key { $number }, { $key }

## view/notation

legend-blank = { $blank } is a hidden letter
legend-counts = Black: right place   White: right colour, wrong place

## view/share

share-daily = daily { $date }
share-devious = devious
share-hard = hard mode
share-won-rows = Won in { $tries } of { $allowance }
share-won-letters =
    Won with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
share-lost = Lost
with-advice = with a hint
share-day = Gangplank dailies, { $date }

## view/args/values

value-language = the languages are { $codes }
value-column = a column is a number from 1, or “{ $name }”

## view/args/window

window-about = Six guessing games in a window
window-after-help = Every game also plays in a terminal: see gangplank-cli.
arg-word-file = A word file to open
arg-game = Start this game at once
arg-style = How rounds are drawn
arg-player = Whose logbook to use

## view/args/terminal

terminal-about = Six guessing games in the terminal. With no command, it asks what to play
terminal-after-help = Saved games live in GANGPLANK_HOME, or else in the platform's data folder.
task-play = Play a game
arg-resume = Continue this game's latest unfinished round, if there is one
arg-play-json = Play one round with no prompts, printing a line of JSON for each line read
task-words = Show how a word file is read
arg-json = Print JSON
task-lists = Name the built-in and stored lists
task-stats = Show the logbook's figures
arg-csv = Print CSV
task-challenge = Print a challenge code, so that others can play the same puzzle
arg-with-clue = Put the list's hint into the code too
task-guess = Hold the secret yourself, while the parrot guesses
task-review = Review the latest finished round, or the guesses given
arg-guesses = The guesses, in the order played. Without --secret, the last one is the secret
task-solve = Let the coach play every possible secret
arg-opener = The first guess
arg-exact = Search until the result is proven best
task-voyage = Play a whole list through
arg-crew = A team that takes its turn; give two to six
arg-resume-voyage = Go on with the latest unfinished voyage, if there is one
arg-practise = Sail the words that are due for practice
arg-homework = Sail the homework in this file
task-homework = Set a voyage as homework
arg-out = The file to write
task-hand-in = Write a player's result for their latest homework
task-results = Read pupils' results, and report on them
task-sheet = Write a sheet to print, as a web page
arg-sheet-count = How many words: all of up to 60, or else 20
task-share = Print the day's finished dailies, as one grid to share
arg-share-date = Another day than today
arg-locale = The language of the messages

## view/args/round

args-list = List options
arg-language = The language of the words, such as fr, or "other"
arg-encoding = The file's encoding, such as windows-1252
arg-separator = What divides the columns: the text itself, or tab, space or none
arg-word-column = The column of the words, counting from 1, or "all"
arg-hint-column = The column of the hints, counting from 1, or "none"
args-round = Round options
arg-words = Draw the secret from this word file
arg-list = Draw the secret from a built-in or stored list
arg-level = How hard the built-in secrets are; young ones have pictures
arg-dictionary = The valid guesses, in place of the built-in dictionary
arg-secret = A friend's secret; with no TEXT it is asked for, unseen
arg-clue = A hint to go with the friend's secret
arg-seed = Make the draw repeatable
arg-keeper = Who chooses the secret
arg-date = The date of the daily to play
arg-challenge = Play the puzzle in a challenge code
arg-attempts = The allowance, from 1 to 30
arg-length = The number of letters in the secret
arg-hard = Every guess must use what has been revealed
arg-pegs = Code Maker's pegs, from 3 to 6
arg-colours = Code Maker's colours, from 2 to 10
arg-no-repeats = No colour twice in a code
arg-sheet = The sheet, deck or section to read; give it again for more
arg-swap = Take the hints as the words, and the words as their hints
arg-other-reading = Take the other reading that the report names

## view/args/checks

usage-challenge-options = A challenge code carries its own rules, so it takes no other round option.
usage-needs-file = An encoding, a separator, a column or a sheet needs a word file: add --words.
usage-date = Only the daily keeper takes a date.
usage-no-secret = This command has no one secret, so it takes no --secret, --challenge, --keeper, --date or --seed.

## view/args/request

usage-needs-game = Those options need a game: add --game.
ask-secret = The secret (it will not show):
usage-no-terminal = There is no terminal to ask for the secret on: give it after --secret.
usage-challenge-game = That challenge code is for { $actual } ({ $id }), not { $game }.

## view/text

terminal-cannot-write = Cannot write the output: { $cause }.
usage-review = Give the guesses to review after the options, or no options for the latest round.
usage-review-secret = Letters do not say what the secret was: add --secret.

## view/text/terminal

terminal-thinking = Thinking… (Ctrl+C stops)

## view/text/conversation

terminal-unknown-command = “{ $line }” is not a command. { terminal-commands }
terminal-commands = Commands: /clue (the list's hint), /hint (the coach's), /giveup, /help and /quit.
terminal-which-file = Which word file (Enter for the built-in words)?
terminal-welcome = Welcome aboard Gangplank!
terminal-which-game = Which game (1 to { $games })?
terminal-no-such-game = “{ $answer }” is not one of the games. Type its number.
terminal-again = Play again (Y/n)?
terminal-yes-or-no = Please answer Y or N.
terminal-letter-or-word = Guess a letter (L) or the whole word (W)?
terminal-your-letter = Your letter:
terminal-your-phrase = The whole word or phrase:
terminal-your-guess = Your guess:
terminal-l-or-w = First type L for a letter, or W for the whole word.
terminal-commands-spelling = Commands: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Play the next daily, { $game } (Y/n)?

## view/text/json

terminal-left = The round is left as it stands.

## view/text/render

board-colours =
    Colours: { $repeats ->
        [yes] { $names }
       *[no] { $names } (no repeats)
    }
board-none = none
board-tried = Letters tried: { $letters }
board-incorrect = Incorrect guesses: { $letters }
board-left = Guesses left: { $left }

## view/text/reports

words-summary =
    { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Skipped line { $line } (“{ $text }”): { $reason }.
words-skipped-in-all = In all, { $lines } lines were skipped. --json lists each one.
lists-kind =
    { $built_in ->
        [yes] built in
       *[no] stored
    }
entries =
    { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }
figure-played = Played
figure-won = Won
figure-advised = Hinted
figure-streak = Streak
figure-best = Best
game = Game
stats-missed = Missed in { $list }: { $words }
review-no-moves = That round had no moves to review.
review-left = { $after } of { $before } left
solve-openers = Opens with { $openers }.
solve-wins =
    Won { $wins } of { $secrets ->
        [one] { $secrets } secret
       *[other] { $secrets } secrets
    } ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Guesses
       *[no] Misses
    }: { $total } in all, { $mean } a game, { $worst } at worst.
solve-proven =
    { $proven ->
        [yes] The search was exhaustive, so this is proven best.
       *[no] This is the best found, but not proven best.
    }
logbook-free-play = Free play
figure-wins = Wins

## view/gui/banner

dismiss = Dismiss

## view/gui/screens

pasted-list = Pasted words

## view/gui/widgets/text

no-font = This computer has no font for this list's script, so its letters cannot be drawn. Install one, or choose another list.

## view/gui/styles

style-plank = Plank style
style-classic = Classic style
style-console = Console style

## view/gui/round/status

allowance-short = { $left } left
allowance =
    { $left ->
        [one] { $left } guess
       *[other] { $left } guesses
    } left
round-look = Look at the word. It hides when you start to spell it.

## view/gui/round/bar

harbour = Harbour
word-list-named = Word list: { $name }
bar-hint = Clue
bar-advice = Hint
give-up = Give up
give-up-title = Give up this round?
give-up-cost = The secret is shown, and the round counts as lost.
give-up-yes = Yes, give up
bar-options = Game options
bar-help = How to play
bar-daily = Daily, { $date }
dealer-devious = Devious
bar-friend = A friend's secret
practice = Practice

## view/gui/round/phrase

phrase-hidden = hidden
phrase-letter =
    Letter { $number }: { $ends_word ->
        [yes] { $letter }, end of word
       *[no] { $letter }
    }

## view/gui/screens/about

about-font = The { $name } font
about-licence = Gangplank, under the MIT licence or Apache 2.0
about-scowl = Words from SCOWL
about-wordnet = Some meanings from WordNet
about-summary = Six guessing games for any word list, with a coach. It never uses the network.
about-words = Its dictionaries, fonts and pictures come from the works below, with thanks. Its phrases, hints, plain meanings and translations were written by a language model.
about-pictures = Pictures from Twemoji

## view/gui/screens/calendar

calendar-earlier = Earlier month
calendar-later = Later month

## view/gui/screens/editor

editor-drop-title = Drop your changes?
editor-drop-cost = The list in the editor has changes that you have not kept.
editor-drop-yes = Yes, drop them
editor = List editor
editor-how = Type a word or phrase in each row, and a hint if you like. Or paste a whole list.
list-name-hint = The list's name
list-name = Name of the list
editor-guess-language = Guess the language
cell-word = Word { $number }
cell-word-hint = Word or phrase
cell-hint = Hint { $number }
cell-hint-hint = Hint
editor-remove = Remove row { $number }
editor-keep = Keep and use
unnamed-list = My list
undo = Undo

## view/gui/screens/lists

lists-built-in = Each game's own words
open-word-file = Open word file…
key-open = Ctrl+O
lists-path-hint = Or type a file's path. You can also paste words here.
lists-path = Path of a word file
open = Open
lists-new = New list
lists-go-on = Go on editing
lists-use-named = Use { $name }
lists-in-use = In use
lists-use = Use
lists-built-in-about = Pirate phrases for the Scurvy Dog, and everyday words for the others
lists-shipped = built in
lists-yours-with-dictionary = yours, with a dictionary
lists-yours = yours
lists-dictionary = Dictionary…
edit = Edit
lists-copy = { $name }, my copy
remove = Remove
lists-remove-title = Remove this list?
lists-remove-cost = “{ $name }” will be erased from Gangplank, with its finished rounds and practice. Its file, your scores, its homework and anything half-played stay.
lists-remove-yes = Yes, remove it
labelled = { $label }: { $text }
lists-mastered = { $words } mastered
lists-voyage = Voyage or homework

## view/gui/app

paste-too-long = That is far too long for this box, so it was not pasted.
sheet-no-browser = No browser would open the sheet. Save it, and print it from any browser.
sheet-opened = The sheet is opening in your browser. Print it from there.

## view/text/dictation

terminal-look = Look: { $word }   Press Enter to cover it.

## wording/voyage

voyage-stop =
    { $is_word ->
        [yes] Word
       *[other] Code
    } { $number } of { $stops }
voyage-turn = Your turn, { $crew }!
voyage-coins =
    { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
voyage-treasure = You found the treasure!
voyage-winner = The treasure goes to { $crew }!
voyage-shared = { $crews } share the treasure!
voyage-right = { $won } of { $stops } right.

## view/text/voyage

terminal-sail-missed = Sail the missed words? (Y/n)
terminal-hand-in = To hand it in: gangplank-cli hand-in --player "{ $player }" --out FILE
terminal-your-name = What is your name?
terminal-no-voyage = This player has no unfinished voyage, so here is a new one.

## view/args/voyage

arg-count = How many words: all of up to 30, or else 10
arg-test = A spelling test: one try a word, and no marks until the end
arg-show-clues = Show each word's clue from the start
arg-replace = Replace the file, if there is one

## view/gui/round/spelling

spelling-draft = Your spelling: { $draft }
spelling-word = The word: { $word }

## view/gui/round/strip

strip = Chart, { $stop }

## view/gui/screens/chart

sail-missed = Sail the missed words
chart-next = Go ashore
chart-slip = spelled { $guess }
chart-result =
    { $word }, { $won ->
        [yes] right
       *[other] missed
    }
chart-adjust =
    { $is_more ->
        [yes] Give { $coins } coins to
       *[other] Take { $coins } coins from
    } { $name }

## view/gui/screens/chart/map

chart-picture = A chart of { $stops } islands. The ship has left { $reached } behind.

## view/gui/dialogs/voyage

voyage = A voyage
voyage-through = A voyage: { $list }
voyage-count = Up to { $count }
voyage-count-usual = All, or 10 of a long list
voyage-how-many = How many words
voyage-clues = Always show clues
voyage-test = Spelling test
set-sail = Set sail
voyage-crews = Crews
voyage-no-crews = None
voyage-crew-names = Red, Blue, Gold, Green, Purple, Pink
voyage-crew-name = Name of crew { $number }
set-homework = Set as homework

## wording/class

flaw-unreadable = it cannot be read: { $cause }.
flaw-too-big = it is far bigger than any homework or result.
flaw-foreign = it is not Gangplank homework or a result.
flaw-damaged = it has been cut short or changed. Ask for it to be sent again.
flaw-newer = it was made by a newer Gangplank. Update this one to open it.
flaw-not-a-result = it is the homework itself, not a pupil's result.
flaw-not-homework = it is a pupil's result, not the homework.
sheet-look-cover-write = Look, cover, write
sheet-word-search = Word search
sheet-clues = Clues
pupil-unnamed = No name
pupil-score = { $won } of { $words }
pupil-attempts = first of { $attempts } attempts
pupil-helped = { $helped } with help
after-look = after a look
homework-took = It has { $taken } of { $listed } words from the list.
homework-took-all = It has every word of the list: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } word does
       *[other] { $unfit } words do
    } not fit { $game } with these options.
homework-sampled = A list of more than { $most } words gives { $taken }, unless you choose how many.
homework-counted = You asked for { $taken }.
homework-no-clues = These words have no clue: { $words }. A pupil with no sound may look at them, and that is marked as helped.
homework-same = This is the homework that you set on { $date }, so all its results stay together.
homework-new = Set as new homework
terminal-homework-new = To set these words as new homework, add --new.
arg-new = Set new homework, even if the same was set before
results-unreadable = This homework is damaged, and cannot be shown. The others are unharmed.
results-withheld = Finish this homework first: its results would show you the words.
answer-none = { $word }, not tried
answer-right = { $word }, right
answer-tried =
    { $word }, { $won ->
        [yes] right after
       *[other] missed with
    } { $guesses }

## view/sheet

sheet-search-task = Find each word. They run across, down and on a slope.
sheet-test-task = Listen, and write each word on its line.
sheet-clues-task = Read each clue, and write a letter in each box.
sheet-look-task = Look at the word, and say it. Cover it, write it, and check.
sheet-name = Name
sheet-date = Date
sheet-key = Answers
sheet-look = Look and say
sheet-write = Write { $number }
sheet-score = Score: ______ of { $count }
sheet-unfit = These did not fit in the grid: { $words }.

## view/text/class

results-none = No results yet.
results-hardest = Hardest words: { $words }
terminal-file-exists = { $path } is there already. Choose another name, or add --replace.

## view/gui/dialogs/players

players-paste = Paste a list of names here to add a whole class.
rename = Rename
players-remove-title = Remove this player?
namesake-title = Is this you?
namesake-about = Someone called { $name } has played on this computer before.
namesake-yes = Yes, that is me
namesake-no = No, I am someone else
namesake-renamed = On this computer you are { $name }.
terminal-namesake = Is that you (y/n)?
players-remove-cost = All of { $player }'s rounds, voyages, homework and practice will be erased from this computer. Results sent from other computers stay: erase those under Results.

## view/gui/dialogs/class

homework = Homework
homework-words =
    { $words ->
        [one] 1 word
       *[other] { $words } words
    }
homework-who = What is your name? Your first try at it is the one that you hand in.
hand-in = Hand in
homework-needs-name = Type your name first.
letter-result = Send this to your teacher, as a file or as text in a message.
letter-homework = Send this to the class, as a file or as text in a message. Open or paste what they hand in under Results.
letter-copy = Copy as text
letter-copied = Copied. Paste it into your message.
print = Print
print-about = The sheet opens in your browser, ready to print. Any answers are on a page of their own.

## view/gui/screens/results

results-how = Set homework from a word list. Then open the folder of files that pupils hand in, or paste their text here.
results-export = Export
results-remove-title = Remove this homework?
results-remove-cost = It will be erased from this computer, with every pupil's result.
results-sail-pupil = Sail what { $name } missed
results-point = Point at a mark to see the spelling. Choose a pupil to follow them over the weeks.
results-helped = A bulb marks a word that was won with a hint, or after a look.
results-marking = Marking
results-send-again = Send again
results-erase = Erase what { $name } handed in
results-erase-title = Erase these results?
results-erase-cost = All that this pupil handed in will be erased from this computer. The results of anyone else called { $name } stay.
results-erase-one-cost = This one result of { $name } will be erased from this computer.
results-right-of = Right, of { $pupils }
results-word = { $word }: { $right } of { $pupils } right

## wording/daily

daily-streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } in a row
daily-countdown =
    New dailies in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-record = Days in a row with a daily: { $days }. Your best: { $best }.

## view/text/review

review-score = { $label }: { $score } out of 100
review-coach = The coach's game

## view/gui/dialogs/share

share-all = Share the whole day

## view/gui/dialogs/elsewhere

elsewhere = A game from elsewhere
elsewhere-guesses = Your guesses in order, with spaces between
elsewhere-secret = The secret, if it was not your last guess

## view/gui/round/celebration

board-won = The dog dances beside his treasure

## wording/lists

list-title =
    { $kind ->
        [animals] Animals
        [countries] Countries
        [food] Food
        [jobs] Jobs
        [music] Music
        [nature] Nature
        [ocean] The ocean
        [school] School
        [space] Space
        [sports] Sports
        [piratewords] Pirate phrases
        [piratewords-easy] Easy pirate phrases
        [secretwords] Longer words
        [secretwords-easy] Easy longer words
        [common] Everyday words
        [common-easy] Easy everyday words
       *[young] Words with pictures
    }

## view/args/locale

arg-version = Print the version
help-options = Options
help-arguments = Arguments
help-usage = Usage
help-commands = Commands
arg-help = Print help

## view/args/unread

usage-unknown = “{ $argument }” is not a command or an option here.
usage-missing = Still needed: { $argument }.
usage-twice = Give { $argument } only once.
usage-conflict = { $argument } cannot be used with { $others }.
usage-no-value = { $argument } needs a value.
usage-wrong-value = { $argument } cannot be “{ $value }”.
usage-unfit = { $argument } cannot be “{ $value }”: { $cause }.
usage-not-text = An argument is not valid Unicode text.
usage-similar = Did you mean { $similar }?
usage-choices = It can be { $choices }.
usage-see-help = Add --help to see what is possible.

## wording/aloud

aloud-places =
    { $count ->
        [1] Place
       *[other] Places
    } { $places }.
aloud-length =
    The word has { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }.
aloud-shape =
    The phrase has { $words ->
        [one] { $words } word
       *[other] { $words } words
    }. Letters in each: { $lengths }.
aloud-blank = blank
aloud-next-word = next word
aloud-so-far = So far: { $word }.
aloud-typed = You have typed { $draft }.

## view/gui/round/narrator

aloud-board = Board
aloud-go-on = Press Enter to go on.

## view/gui/styles/console

console-picture = A drawing of how near the round is to being lost: { $percent }%
