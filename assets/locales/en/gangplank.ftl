### Every sentence that Gangplank says, in English.

## Numbers and series

# Goes between groups of three digits, as in 12,345.
thousands-mark = ,
# Ends a series: "a, b and c". $first is every item but the last, joined by commas.
all-of = { $first } and { $last }
# Ends a series of choices: "a, b or c". $first is every item but the last, joined by commas.
one-of = { $first } or { $last }
# Goes before the decimals, as in 3.5.
decimal-mark = .

## Games, rules and refused guesses

# A game's name. "Scurvy dog" is a pirate's insult; here he is a real dog, who walks the plank.
game-plank = Drown the Scurvy Dog
game-hangman = Hangman
game-word-mastermind = Word Mastermind
# A game's name: find the secret word by guessing real words.
game-q-words = Q-Words
# A game's name: find a hidden row of coloured pegs.
game-code-maker = Code Maker
# A language's name, alone or in brackets. $code is its ISO 639-1 code.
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
# A peg's colour. $initial is the English letter that types it in every language.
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
# This and the next two say how a guessed letter stands in the secret, in legends and for screen readers.
mark-exact = right place
mark-elsewhere = elsewhere
mark-absent = absent
refusal-round-over = The round is over.
refusal-empty = That guess is empty.
refusal-space = A space is not a letter.
refusal-unseen-key = That key is not a letter.
# $what is the character that was typed.
refusal-not-a-letter = { $what } is not a letter.
refusal-one-letter = Guess one letter at a time.
refusal-short-phrase = A whole phrase has at least two letters.
# $guess is a letter or a whole guess.
refusal-tried = You have tried { $guess } already.
# $needed and $given count letters or pegs.
refusal-length =
    Too { $is_short ->
        [yes] short
       *[no] long
    }: a guess has { $needed } { $unit ->
        [colours] colours
       *[letters] letters
    }, not { $given }.
refusal-unknown-word = { $word } is not in the dictionary.
# $text is what was typed, and $colours a series of colour names.
refusal-unknown-colour = “{ $text }” is not made of this round's colours: { $colours }.
refusal-repeated-colour = { $colour } is there twice, and this round has no repeats.
# $place is a position in the word, from 1, and $letter the letter found there.
refusal-must-stay = Hard mode: letter { $place } must stay { $letter }.
refusal-must-use =
    Hard mode: the guess must use { $times ->
        [1] { $letter }
        [2] { $letter } twice
       *[other] { $letter } { $times } times
    }.
# $value is the number that was asked for.
setup-range =
    The number of { $quantity ->
        [pegs] pegs
        [colours] colours
       *[attempts] attempts
    } must be from { $least } to { $most }, not { $value }.
# $game is a game's name, here and throughout. The word-row games are Word Mastermind and Q-Words.
setup-no-hard-mode = { $game } has no hard mode: that is for the two word-row games.
setup-no-pegs = { $game } has no pegs, colours or repeats: those are for Code Maker.
setup-few-colours = Without repeats, { $pegs } pegs need at least { $pegs } colours, not { $colours }.
# $refusal is a whole sentence: one of the refusal- messages.
setup-bad-code = That secret cannot be played. { $refusal }
setup-right-to-left = A secret that is written from right to left needs Hebrew or Arabic as its language.
setup-long-secret = A secret has at most { $most } characters.
setup-misfit = A secret for { $game } must be a { need }.
setup-many-letters = This list's script has { $letters } different letters, and a keyboard holds { $most }, so it cannot be played properly.
# $refusal is a whole sentence: one of the refusal- messages.
setup-bad-guess = Guess { $number } cannot be played. { $refusal }
setup-mistyped-code = That challenge code has a slip in it. Check each character and try again.
setup-newer-code = That challenge code needs a newer Gangplank.
# Goes after "a" or "no" in setup-misfit, clash-length and failure-no-word-fits.
# $least and $most are numbers of letters; $is_exact is yes when they are equal.
need =
    { $single_word ->
        [yes] single word
       *[no] word or phrase
    } of { $is_exact ->
        [yes] { $least }
       *[no] { $least } to { $most }
    } letters
# A game's name: the parrot says a word, and the player spells it.
game-parrot-says = Parrot Says
# This and the next three mark one letter of a spelling, in legends and for screen readers. Right is correct.
spelt-right = right
spelt-wrong = wrong
spelt-extra = extra
spelt-missing = missing
# "Keys" are those of the keyboard on screen.
refusal-off-keyboard = { $letter } is not among this round's keys. Is your keyboard set to another language?

## What a guess reveals

clue-exact = { $letter } is in the right place.
# $copies is a number of times that the letter is in the secret.
clue-elsewhere =
    { $copies ->
        [1] { $letter } is in the word, but somewhere else.
       *[other] The word has { $letter } at least { clue-copies } times, but not here.
    }
# $copies is a number of times that the letter is in the secret.
clue-absent =
    { $copies ->
        [0] The word has no { $letter }.
        [1] The word has only one { $letter }, and it is marked already.
       *[other] The word has { $letter } only { clue-copies } times, and they are marked already.
    }
# A number in words, which goes before "times" in the clue- messages.
clue-copies =
    { $copies ->
        [2] two
        [3] three
        [4] four
       *[other] { $copies }
    }
# $guess is a letter, and $copies how often the secret has it. "Aye" is a sailor's "yes".
clue-letter =
    { $copies ->
        [0] No { $guess } in there.
        [1] Aye! { $guess } is there once.
        [2] Aye! { $guess } is there twice.
       *[other] Aye! { $guess } is there { clue-copies } times.
    }
clue-right-phrase = That is the phrase!
# $cost is how many of the allowed wrong guesses it uses up.
clue-wrong-phrase =
    That is not the phrase. It costs { $cost ->
        [one] { $cost } guess
       *[other] { $cost } guesses
    }.
clue-no-colours = None of these colours is in the code.
# $black and $white are numbers of pegs.
clue-counts =
    { $black ->
        [one] { $black } peg
       *[other] { $black } pegs
    } in the right place, and { $white } of the right colour in the wrong place.
# In this and the next three, $guess is the guessed word, and $exact and $elsewhere are some of its letters.
clue-row-none = { $guess }: none of these letters.
clue-row-exact = { $guess }: { $exact } in the right place.
clue-row-elsewhere = { $guess }: { $elsewhere } elsewhere.
clue-row-both = { $guess }: { $exact } in the right place; { $elsewhere } elsewhere.
clue-spelt-right = That is how it is spelled!
# This and the next two are clauses, joined by all-of into $slips of clue-spelt.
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
# $slips is one to three of the clauses above: "one letter is wrong and 2 letters are missing".
clue-spelt = Not quite: { $slips }.
clue-spelt-accent = Very nearly: the letters are right, but check the accents.
clue-spelt-capital = Very nearly: the letters are right, but it needs a capital.

## The coach

# A partial hint from the coach. $letters is one letter, or several joined by one-of.
nudge-letters = The best letter is { $letters }.
nudge-phrase = You have seen enough to try the whole phrase.
# $first and $last are letters, or colour names.
nudge-ends = A fine guess starts with { $first } and ends with { $last }.
# The coach speaks. $guess is a letter; $all counts the words that fit, and $hits those with the letter.
advice-letter-unsure =
    Try { $guess }: it is in { $all ->
        [1] the only word I know that fits
       *[other] { $hits } of the { $all } words I know that fit
    }.
# $all counts the possible secrets. "Free" means that the letter cannot be a miss.
advice-letter-free =
    Try { $guess }: it is in { $all ->
        [1] the only possibility left
       *[other] all { $all } possibilities, so it is free
    }.
# $all counts the possible secrets, and $hits those with the letter $guess.
advice-letter = Try { $guess }: it is in { $hits } of the { $all } possibilities.
# $all counts the possible secrets. $cost is a number of wrong guesses.
advice-phrase-risk = The whole phrase would be right 1 time in { $all }, and costs { $cost } if wrong.
advice-only =
    Try { $guess }: { $is_sure ->
        [yes] nothing else fits
       *[no] nothing else I know fits
    } the clues.
# $all counts the possible secrets, which are grouped by the clue they would give.
# $largest is the size of the biggest group.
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
# "Steering by the stars": guessing with no list to go by.
review-no-candidates = No word of the list fitted the clues by now, so you were steering by the stars.
# The coach on one move: its merit, then its outcome. $before and $after count possible secrets ("the field").
# $clue is an earlier clue's number, and $cost a number of wrong guesses. The keeper holds the secret.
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
# The better move, named inside review-comment. $best is a letter, a word or a row of colours.
review-better =
    { $is_letter ->
        [yes] the letter { $best }
       *[no] { $best }
    }
# The parrot speaks, as the guesser. "Shape" is the number of letters in each word.
conflict-shape = I know no word of that shape. You win!
# $numbers names the clues, such as "1 and 3", and $count is how many it names.
conflict-contradiction =
    { $count ->
        [1] Clue { $numbers } cannot be right for any secret. Please correct it.
       *[other] Clues { $numbers } contradict each other. Please correct one.
    }
# $numbers names the clues, such as "1 and 3", and $count is how many it names.
conflict-unknown =
    { $count ->
        [1] No word I know fits clue { $numbers }. Correct it, or if it is right, you win!
       *[other] No word I know fits clues { $numbers }. Correct one, or if they are right, you win!
    }
# $refusal is a whole sentence: one of the refusal- messages.
solve-bad-opener = The opener cannot be played. { $refusal }
solve-too-big = There are too many secrets and guesses for an exact search. Leave out --exact for the best that can be found.
solve-cancelled = The search was cancelled.
# $gain is a decimal, such as 0.25.
review-footnote = The rare word { $word } would save { $gain } of a guess more, on average.
# $words is some possible secrets, joined by commas, or empty when they are drawn after it. $more counts the rest.
review-remaining =
    Still possible: { $more ->
        [0] { $words }
       *[other] { $words }, and { $more } more
    }
nudge-place = A fine guess has { $letter } in place { $place }.

## Saved games and backups

store-set-aside = Your saved games were damaged, and nothing in them could be read. The file is kept as { $path }, and a new one was started.
# $detail is a technical reason, which may be in English.
store-failing = Your games cannot be saved or read just now: { $detail }. You can play on.
store-no-folder = This computer has no data folder.
# $cause is one of the system- messages, or the system's own words.
store-unwritable = Cannot write in { $folder }: { $cause }.
store-newer = { $path } was written by a newer Gangplank, and is left untouched.
store-damaged = { $path } is damaged.
# $detail is a technical reason, which may be in English.
store-cannot-open = Cannot open { $path }: { $detail }.
# Follows a sentence that says why the saved games cannot be used.
store-in-memory = You can play on, but nothing will be saved.
# This and the next three are the system's errors. They go after a colon, as $cause.
system-not-found = no such file or directory
system-denied = permission denied
system-full = no space left on device
system-read-only = read-only file system
store-locked = Another program is holding your saved games. Play on: all that you do is kept, and is saved when it lets go.
store-full = The disk is full, so your games cannot be saved just now. Play on: they are saved as soon as there is room.
# $detail is a technical reason, which may be in English.
store-refused = A change could not be saved: { $detail }.
unsaved-title = Close without saving?
unsaved-cost = Your latest work could not be saved, and will be lost. To keep it, free some room on the disk, or use Back up in Settings.
unsaved-yes = Yes, close
# Keep Q: it is the letter to type in every language.
terminal-unsaved = Your latest work could not be saved. Free some room on the disk and press Enter to try again, or type Q to lose it.
terminal-lost = Your latest work could not be saved, and is lost.
# One item of $lost in store-salvaged.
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
# $lost is a series of store-loss items.
store-salvaged = Your saved games were damaged. All that could be read is saved, but some of these were lost: { $lost }. The damaged file is kept as { $path }.
backup-unavailable = Your saved games cannot be read or written just now. Nothing was changed.
backup-foreign = { $path } is not a Gangplank backup. Nothing was changed.
backup-damaged = { $path } is damaged, so it was not restored. Nothing was changed.
store-browser-full = This browser has no room left, so your games cannot be saved just now. Play on, and use Back up in Settings before you leave.
store-browser-blocked = This browser does not let Gangplank keep anything.
store-browser-newer = A newer Gangplank has been used in this browser, and what it saved is left untouched.

## Reading and saving word files

# Stands for $name in the read- messages, where that is otherwise a file's name.
read-pasted = the pasted text
# $cause is one of the system- messages, or the system's own words.
read-system = Cannot use { $name }: { $cause }.
read-folder = Cannot use { $name }: it is a folder, not a file.
read-device = Cannot use { $name }: it is a device or a stream, which may never end; save the words in a file first.
read-too-big = Cannot use { $name }: it is larger than the limit of { $mebibytes } MiB.
read-unzips-too-big = Cannot use { $name }: it unzips to more than the limit of { $mebibytes } MiB.
read-too-many = Cannot use { $name }: it is past the limit of { $most } entries.
read-too-deep = Cannot use { $name }: it is nested deeper than the limit of { $most } levels.
# Goes in the brackets of read-damaged, as $detail.
read-ends-early = it ends in the middle
# $detail is read-ends-early, read-baffling, or a technical reason in English.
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
        [slides] a slide show
       *[office] an office document
    }, but is damaged or cut short ({ $detail }).
# $label is the encoding's name as it was typed.
read-unknown-encoding = Cannot use { $name }: “{ $label }” is not an encoding that Gangplank knows; try utf-8, utf-16le or windows-1252.
# $wanted is the number of the column that was asked for.
read-no-column =
    Cannot use { $name }: there is no column { $wanted }: it has { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }.
read-empty = Cannot use { $name }: it has no words in it.
# $reason is one of the skip- messages.
read-nothing-usable = Cannot use { $name }: it has no usable entry; line { $line } was skipped because { $reason }.
read-cancelled = Cannot use { $name }: reading was cancelled.
# $extension is a file type in capitals, such as PNG.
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
# $cause is one of the system- messages, or the system's own words.
save-failed = Cannot save { $path }: { $cause }. Nothing was changed.
# The layout- messages are fragments that say how a file was read.
# Several are joined into $layout of preview-summary, words-summary and warn-rival.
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
        [slides] slide show
       *[pdf] PDF document
    }
layout-typed = typed with hints
layout-anki = Anki export
layout-marked = numbered or bulleted list
layout-hunspell = Hunspell dictionary
# The file's first line is the number of its entries.
layout-count = a count first
layout-tabs = divided by tabs
layout-commas = divided by commas
layout-semicolons = divided by semicolons
# $separator is the text between the columns.
layout-separator = divided by “{ $separator }”
layout-header = with a header
layout-one = one entry a line
layout-many = many words a line
# $word is a column's number.
layout-words = words in column { $word }
# $word and $hint are column numbers.
layout-pairs = words in column { $word } and hints in column { $hint }
# The skip- messages say why a line was left out, after "because" or a colon. "It" is the line or its entry.
skip-short = it has fewer than 2 letters
skip-long = it is longer than { $most } characters
skip-repeated = it is in the list already
skip-title = it looks like a title or a heading
skip-prose = it stands outside the list
skip-no-word = its word column is empty
skip-garbled = it has characters that this encoding cannot read
warn-header = Line { $line } (“{ $text }”) was taken for a header.
warn-ranks = The number on each line was taken for a rank or a frequency, and left out.
# $stated is the number of entries that the file claims.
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
# $encoding is a name such as windows-1252.
warn-code-page = The encoding was guessed to be { $encoding }. If the accents look wrong, choose another in the preview, or with --encoding.
# Goes in the brackets of read-damaged, as $detail.
read-baffling = its contents make no sense
# $names is a series of the file's sheets or sections, each in quotes, and $count is how many.
read-no-part =
    Cannot use { $name }: it has no sheet or section “{ $wanted }”{ $count ->
        [0] .
       *[other] , only { $names }.
    }
read-scan = Cannot use { $name }: it is a PDF of pictures, as a scan is, with no text in it. Type its words into a new list, or open the file that it was made from.
read-locked = Cannot use { $name }: it is locked with a password. Save a copy with none, and open that.
read-old-word = Cannot use { $name }: it is an old Word document (.doc). Save it as .docx, or copy its words and paste them.
read-choose-encoding = If it is text, choose its encoding, such as UTF-16LE, in the preview or with --encoding.
# Puts quotation marks round the name of a sheet or section.
quoted = “{ $name }”
layout-side-by-side = tables side by side
# $layout is a run of layout- fragments.
warn-rival = It could also be read as: { $layout }.
warn-not-header = Line { $line } (“{ $text }”) was taken for an entry, not a header.
warn-hints-cut =
    { $hints ->
        [one] { $hints } hint was
       *[other] { $hints } hints were
    } cut at { $most } characters.
# $read and $others are each one or more names of sheets or sections, in quotes.
warn-other-parts = Only { $read } was read. It also has { $others }.
layout-alternating = each hint under its word
skip-detail = it tells more of the word above it
skip-heading = you marked it as a heading
skip-pointed = you left it out
warn-uneven-cells = The cells on line { $line } have unequal numbers of lines. Check that each word has its own hint.
warn-most-left-out = More lines were left out ({ $left_out }) than entries kept ({ $kept }). Check that the words are the ones you meant.
warn-unlike-words = Most entries do not look like words of this language. Check how the file is read, and its language.
warn-stray-sentence = “{ $text }” was read as an entry, but may be the rest of the hint above it.
warn-unlike-the-rest = Some entries are unlike the rest, such as “{ $text }”. Leave out any that are not meant.

## Requests that cannot be met

# $others is a series of the games that the list does suit.
failure-no-word-fits = The list “{ $list }” has no { need } for { $game }. It fits { $others }.
failure-right-to-left = The list “{ $list }” is written from right to left, so it needs Hebrew or Arabic as its language.
failure-no-such-list = There is no list called “{ $list }”.
failure-no-list-chosen = Choose a list first.
failure-built-in-dictionary = Only a list of your own can have a dictionary. Edit this one to make a copy.
failure-nothing-missed = No missed word is left in that list. Well done!
failure-unreadable-round = That round could not be read.
failure-nothing-to-review = There is no finished round of { $game } to review.
# A row of a list that is being edited. $fault is skip-short, skip-long or skip-repeated.
failure-bad-row = Row { $number } (“{ $text }”) cannot be kept: { $fault }.
failure-empty-draft = The list has no words yet.
clash-words-for-codes = { $game } is played with colours, so it takes no word list, level, language or length.
clash-length = { $game } needs a { need }.
clash-secret-length = The secret does not have the { $length } letters that were asked for.
clash-dictionary = { $game } checks no words, so it takes no dictionary.
# The keeper is whoever chooses the secret. For "preset", see dealer-preset.
clash-preset-words = The preset keeper is for Code Maker only.
clash-preset-repeats = The preset codes are all of one colour, so they need repeats.
# A "daily" is the puzzle of the day, here and throughout.
clash-daily = A daily is the same for everyone, so it takes no other option than hard mode.
# The devious keeper changes the secret to dodge the guesses: see dealer-devious.
clash-devious = The devious keeper has no fixed secret, so it cannot set a challenge.
failure-job = The computer could not finish that. Close some other programs, and try again.
failure-nothing-ticked = Every row is unticked. Tick at least one.
failure-not-stored = The list could not be stored, so it is still here. Free some room on the disk, or save it as a file.
failure-store-unreadable = Your saved games cannot be read just now, so nothing was changed. Try again in a moment.
failure-not-set-here = Only the computer that set this homework can remove it or send it again.
failure-nobody-to-seat = Nobody is left in the group that this homework was set for.
failure-nothing-read = None of those files holds a result that can be read.
failure-nothing-due = No words are due for practice.
clash-not-deduced = { $game } is about spelling, not working a word out, so it has no coach, daily or devious keeper.
# A "voyage" is a run of rounds through one word list, here and throughout.
clash-stop-count = A voyage has from 1 to { $most } words.
# "Crews" are teams that take turns on a voyage.
clash-crew-count = Name from 2 to { $most } crews, or none.
clash-crew-name = Each crew needs a name, of up to { $most } letters.
clash-twin-crews = Two crews are called “{ $name }”. Give each a name of its own.
clash-voyage-keeper = A voyage draws its own words, so it takes no secret, challenge code, daily or other keeper.
clash-test-game = Only Parrot Says can be a test.
# Stands for a file's name, before a colon and one of the flaw- messages.
pasted-text = The pasted text
failure-homework-too-big = The homework would be too big to send. Give the list a smaller dictionary.
failure-nothing-to-hand-in = This player has not finished that homework yet, so there is nothing to hand in.
failure-no-hints = No word in this list has a hint, so there is no sheet of clues to make.
failure-name-taken = Choose a name that no other player has.
failure-too-many-names = That is more than { $most } names, so none was added.
failure-no-daily = No daily of { $date } is finished, so there is nothing to share.
# $other is the name of the game Parrot Says.
failure-no-keys = Chinese characters and Korean syllables are too many for the keys of { $game }. Play them in { $other }, or give Japanese words in kana.
not-for-class = That word is not for the classroom. Choose another.
failure-no-built-in = There are no built-in words in this language ({ $language }). Open a word file.
failure-no-name = Type a name first.
failure-no-names = There are no names in that register. Put each on a line of its own.
failure-class-name-taken = Another class has that name.
failure-no-such-class = There is no class called “{ $name }”.
failure-no-such-group = The class has no group called “{ $name }”.
failure-no-such-child = “{ $name }” is not the name of exactly one pupil in the class.
failure-test-under-way = Finish the test first. Then you can see the words again.
failure-no-network = This computer is on no network. Join the one that the pupils' devices are on.
failure-no-address = “{ $address }” is not one address of this computer. Write it as 192.168.1.5:7777.
failure-cannot-listen = The room cannot open at { $address }: { $cause }.
failure-room-unsaved = Nothing is being saved on this computer, so the room could keep no marks.
failure-seat-taken = Someone has that name already. If it is yours, ask your teacher to free it.
failure-room-closed = The room has closed. Scan the new code, or finish here and hand in.

## News of what has happened

news-saved = Saved as { $path }.
news-dictionary =
    “{ $list }” now has a dictionary of { $words ->
        [one] { $words } word
       *[other] { $words } words
    }.
# $text is the first line that was left out, and $reason one of the skip- messages.
news-paste-skipped =
    { $lines ->
        [one] { $lines } line was
       *[other] { $lines } lines were
    } left out, first “{ $text }”: { $reason }.
# $name names what was read. Keep the command as it is.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } line was
       *[other] { $skipped } lines were
    } skipped. `gangplank-cli words` says why.
news-kept-apart = Another window changed this list meanwhile. Both are kept: yours is “{ $name }”.
news-code-known = You have made or played this code before, so this round is for fun and does not count.
news-restored = The backup is restored. What was here before is kept as { $path }.

## Dates

# Goes inside the date- messages, with a day or with a year. $month is from 1 to 12.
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
# Goes inside date-short and date-with-year.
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
# $weekday is 1 for Monday.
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
# The heading of a month in the calendar.
date-month = { month } { $year }
# Heads a narrow column of the calendar. $weekday is 1 for Monday.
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

## The course of a round

round-any-letters = This language has no dictionary here, so any letters are accepted.
round-resumed = Welcome back! The round is as you left it.
# $hint is the word list's own clue to the secret. A "hint" in a round is the coach's advice: keep the two apart.
round-hint = Clue: { $hint }
round-no-hint = This round has no clue.
round-thinking = The coach is thinking…
round-advice-cancelled = The hint was cancelled.
# Counts the possible secrets. A "nudge" is a partial hint.
round-advice-count =
    { $count ->
        [one] { $count } possibility is
       *[other] { $count } possibilities are
    } left. Ask again for a nudge.
# $nudge is a whole sentence: one of the nudge- messages.
round-advice-nudge = { $nudge } Ask again for the best guess.
round-no-candidates = No word that the coach knows fits these clues, so it has no hint.
# $allowance is the number of wrong guesses that loses the round.
round-start-letters =
    Pick a letter! { $allowance ->
        [one] { $allowance } miss
       *[other] { $allowance } misses
    } and you lose.
# $width is the number of letters.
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
# $has_stop is yes when $secret ends in punctuation of its own.
round-secret =
    The { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } was { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
# $won and $played are numbers of rounds.
round-tally = Won { $won } of { $played } played
# This and the next three are the state of a daily, as in harbour-daily.
status-unplayed = not played
status-begun = begun
status-won = won
status-lost = lost
# The parrot- messages are the parrot's words while it guesses the player's secret.
parrot-thinking = Hmm, let me think…
parrot-asks = I guess { $guess }.
# "Squawk" is a parrot's cry.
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
# Describes one bar of the logbook's chart.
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
# Keep /look: commands are the same in every language.
terminal-look-offer = Type /look to see it.
# A word to spell was missed. It is said to a child, so it must be kind.
round-missed = Not this time.
round-copy = It is “{ $word }”. Type it once, and you will know it next time.
terminal-copy = Type it once ({ $word }):
round-see-picture = The picture is your clue.

## How to play

# The tagline- messages sum up each game on its card, where room is short.
tagline-plank = Spell the pirate phrase before the dog runs out of plank.
tagline-hangman = Pick letters to find the word before the drawing is done.
tagline-word-mastermind = Try any four letters, and let the marks lead you to the word.
tagline-q-words = Real words only. Can you corner the secret in five tries?
# "Keys" are the small black and white pegs that score a guess.
tagline-code-maker = Crack the code of coloured pegs from black and white keys.
rules-plank = Guess the pirate phrase one letter at a time. Each wrong letter sends the dog one step along the plank. You may try the whole phrase at any time, but a wrong one costs five steps.
rules-hangman = Guess the word one letter at a time. A right letter shows wherever it stands, and costs nothing. Each wrong letter adds to the drawing, and you lose when it is complete.
rules-word-mastermind = Find the four-letter word. A guess is any four letters, a word or not. Each letter is then marked: in the right place, elsewhere in the word, or absent.
rules-q-words = Find the word. Every guess must be a real word of the same length. Each letter is then marked: in the right place, elsewhere, or absent. A letter is marked only as often as the word has it.
rules-code-maker = Find the hidden row of colours. Each guess earns a black key for every peg in the right place, and a white key for every right colour in the wrong place. The keys do not say which pegs they mean.
# Each example- is played in the help: a secret, then guesses, divided by a comma and a space.
# Do not translate them: write ones that can be played in your language.
example-plank = land ho, a, e, o
example-hangman = banana, a, t, n
example-word-mastermind = cart, taco
example-q-words = those, sense
tagline-parrot-says = Hear a word, and spell it.
rules-parrot-says = The parrot says a word, and you spell it. Accents, apostrophes and hyphens count. After a wrong try you see where a letter is wrong, extra or missing. With no sound, spell it from its clue, or look at it first.
# A word, then a misspelling of it.
example-parrot-says = because, bicaus

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Which clue will you correct (Enter for none)?
tables-no-such-clue = There is no clue of that number.
# Keep /fix and /quit. N stands for a clue's number.
tables-intro =
    Think of a secret { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    }, and the parrot will guess it. /fix N corrects clue N, and /quit leaves.
# "It" is the player's secret word.
tables-ask-length = How many letters has it?
tables-ask-lengths = How many letters has each word (such as 6, or 4 5)?
tables-number = Type a number from 1 to { $clues }.
# This and the next two say how to type a clue, as $how below. $legend lists the signs and their meanings.
tables-how-marks = a sign for each letter: { $legend }
# The numbers of black keys and of white keys.
tables-how-counts = black then white, such as 1 2
# "Its" is the guessed letter's. $visible is the secret so far, with blanks.
tables-how-places = its places in { $visible }, counting letters from 1, or 0
# $guess is the parrot's guess, and $how one of the tables-how- messages.
tables-ask-clue = Clue { $number } for { $guess } ({ $how }):
# $guess is the parrot's guess, and $how one of the tables-how- messages.
tables-not-a-clue = That is not a clue for { $guess }. Give { $how }.

## File pickers

picker-words = Open a word file
picker-dictionary = Open a dictionary
# A file type in the system's file picker.
picker-all = All files

## When the window cannot open

launch-cannot-start = Gangplank cannot start
# $cause is a clause, such as one of the next three.
launch-cannot-open =
    Gangplank cannot open its window: { $cause }.
    Every game also plays in a terminal: run gangplank-cli.
# $detail is a technical reason in English.
launch-no-display = there is no display to draw on ({ $detail })
# $detail is a technical reason in English.
launch-no-driver = it needs a graphics driver with OpenGL 2 or later ({ $detail })
# A software library. Said when the failure gives no reason of its own.
launch-library = a library failed

## Forms

cancel = Cancel
# This and the next name the buttons beside a number.
# $name is its label in lower case, such as option-guesses or tables-letters.
stepper-fewer = Fewer { $name }
stepper-more = More { $name }

## Leaving a screen

# A button: go to the screen before.
back = Back
# The key's name, as on a keyboard.
key-escape = Esc

## The classic style's slate

# Describes a picture to a screen reader.
slate-won = A chalk pirate leaps for joy
# Stands for a wrong try at the whole phrase, among the letters of slate-incorrect.
slate-phrase = (phrase)
# Chalked on the slate. $guesses is the wrong letters, with spaces between.
slate-incorrect = Incorrect:  { $guesses }
# Describes a picture to a screen reader.
slate-gallows = The gallows, { $percent }% drawn
# Describes a picture to a screen reader.
slate-balloon = A balloon, { $percent }% drawn

## The plank scene

# Describes a picture to a screen reader.
scene-won = The dog dances on deck among coins
# Describes a picture to a screen reader.
scene-lost = The dog bobs in a barrel, wet but well
# Describes a picture to a screen reader.
scene-dog =
    The dog looks { $mood ->
        [cocky] cocky
        [worried] worried
       *[terrified] terrified
    } on the plank

## The end of a round

play-again = Play again
# The key's name, as on a keyboard.
key-enter = Enter
# A button and a screen's title: the coach goes over a finished round.
review = Review
# A button and a dialog's title: copy a result to send to others.
share = Share
# $streak is the number of wins in a row.
ending-streak = Streak { $streak }
# The secret is shown after it.
ending-secret =
    The { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } was:
# A button: go on with the voyage.
sail-on = Sail on
# The full name of the button that shows ending-next.
ending-next-daily = Next daily: { $game }
# A button: play the next of today's dailies.
ending-next = Next daily
# A button, after the last of the five dailies.
ending-day = See the whole day

## The keyboard on screen

# Names the cross that stops typing the whole phrase, to guess single letters again.
key-letters = Back to letters
# The key's name, as on a keyboard.
key-backspace = Backspace
# The space bar of the keyboard on screen.
key-space = Space
# A key on screen, with little room: guess the whole phrase at once.
key-phrase = Whole phrase
# $cost is a number of wrong guesses.
keyboard-spell = Spell the whole phrase, then press Enter. A wrong one costs { $cost }.
# This and the next two name a key of the keyboard on screen to a screen reader.
key-letter = Key { $letter }
# "Found": the letter is in the secret.
key-found = Key { $letter }, found
# $mark is one of the mark- messages.
key-marked = Key { $letter }, { $mark }
# This and the next are keys that ask the parrot to speak the word.
key-say = Say it again
key-say-slowly = Say it slowly
key-look = Look at the word
key-shift = Capital letter

## The board

# This and the next explain the small pegs ("keys") that score a guess in Code Maker.
legend-black = black: right place
legend-white = white: wrong place
# For screen readers. $meanings is the marks' meanings, joined by commas.
legend = Legend: { $meanings }
# For screen readers: a place or a hole with nothing in it.
board-empty = empty
# For screen readers. $place is a position in the row; $piece is what is there, or board-empty.
board-place = Row { $row }, place { $place }: { $piece }
# For screen readers. $black and $white count the small pegs that score the row.
board-keys = Row { $row } keys: Black: { $black }, White: { $white }
# A peg that stays in place for the next row.
peg-held = held
peg-copy-row = Copy row { $row }

## Dialogs

# A button that declines a question.
no = No
# A verb: the button that closes a dialog.
close = Close
replace-title = Replace the file?
# A button: write over the file.
replace-yes = Replace

## Challenge codes

# A short text that lets someone else play the same puzzle. It is not Code Maker's code of colours.
challenge-code = Challenge code
code-ask = Type or paste a code from a friend or a teacher. Capitals and spaces do not matter.
# Names the box for a challenge code, and shows in it while it is empty.
code-field = The code
code-how = To make a code, open a game's options and choose Class code, or share a finished round.
# A verb: the button that starts a round.
play = Play
# Stands above a result's grid of marks, which does not show the secret.
code-grid = This is copied, ready to paste. It gives nothing away.
# The Harbour is the home screen.
code-about = Whoever enters this code at the Harbour plays the same puzzle, with no need of the list.
# A switch: put the secret's hint into the challenge code.
code-with-hint = With its hint
code-copy = Copy the code
code-copied = The code is copied.
# A button: play the puzzle in the challenge code.
code-play-it = Play it
code-show = Show the secret
# Use the same words as two-players and friend-code.
code-secret = It is { $secret }. To choose your own, use Two players, then Make a code.

## The help dialog

# A sailor's "understood": the button that closes the help and the share dialog.
help-close = Aye aye
help-allowance =
    This round allows { $allowance ->
        [one] { $allowance } wrong guess
       *[other] { $allowance } wrong guesses
    }.
help-hard = In hard mode each guess must use all that has been revealed.
help-keys-letters = Type a letter, or press its key.
help-keys-phrase = Type a letter, or press its key. Enter lets you fill in the whole phrase.
help-keys-words = Type a row, then press Enter. Click a tile to type there, or press Space to leave a gap.
help-keys-code = Press the colours, or type their letters or numbers, then press Enter. Click a peg twice to hold it, or an earlier row to copy it.
# Opens a worked example. "Say" means "suppose".
help-example =
    Say the { $kind ->
        [phrase] phrase
        [code] code
       *[word] word
    } is { $secret }
help-keys-spelling = Type the word, then press Enter. Before you type, Enter says it again. F6 says it slowly, and F7 shows it.

## Game options

# A button and a dialog's title: one player types the secret for the other.
two-players = Two players
# A button and a title: swap roles, so that the parrot guesses the player's secret.
turn-the-tables = Turn the tables
# A button and a dialog's title: a challenge code for a school class.
class-code = Class code
# A noun: labels the secret's box, and the choice of how it is chosen.
secret = Secret
# Labels the choice of words, and the word list's button on a round's bar, where room is short.
words = Words
# Labels the number of letters in the secret.
option-length = Length
hard-mode = Hard mode
# Labels the number of pegs in the code.
option-pegs = Pegs
# Labels the number of colours in play.
option-colours = Colours
# A switch: no colour twice in the code.
option-no-repeats = No repeats
# One way to choose the secret: see dealer-random-about.
dealer-random = Random
# An adjective. One way to choose the secret: see dealer-preset-about.
dealer-preset = Preset
dealer-random-about = Drawn by chance before you begin.
dealer-devious-about = The secret dodges your guesses for as long as its clues allow.
dealer-preset-about = The code is all of one colour: a gentle way to learn.
# A noun: labels the number of guesses allowed.
option-guesses = Guesses
# A noun: labels the number of wrong guesses allowed.
option-misses = Misses
# This and the next say how hard the words are.
level-easy = Easy
level-normal = Normal
length-usual = Usual: 5 letters
length-any = Any length
length-letters = { $length } letters
# The level before Easy: words with pictures, for young readers.
level-young = Pictures

## Dialogs that ask for a secret, a file or a player

# Shows in the box while it is empty.
friend-secret = The secret
# A verb: the button that empties the colours chosen so far for a secret code.
clear = Clear
# Shows in the box while it is empty.
friend-hint = A hint, if you like
# Names the box to a screen reader.
friend-hint-name = Hint for the secret
# A button: make a challenge code from the secret.
friend-code = Make a code
# This and the next are buttons that change how many words the player's secret has.
tables-add = Add a word
tables-drop = Drop a word
# A button: "I have thought of a secret".
tables-ready = I have one
# Names the box to a screen reader.
path-name = Path of the file
# Shows in the box while it is empty.
path-hint = The file's path
# A button that opens the system's file picker.
browse = Browse…
# A button: take the dictionary off this word list.
dictionary-remove = Take it off
players-title = Who is playing?
players-about = Each player has a logbook and unfinished rounds of their own.
# Names the box to a screen reader.
players-name = Name
# Shows in the box while it is empty.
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
# $pegs is a number, and $colours a series of colour names.
tables-pegs =
    Take { $pegs } pegs from { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, with no repeats.
    }
# Labels a word's length; $word is its place in the phrase.
# It also goes, in lower case, into stepper-fewer and stepper-more.
tables-letters =
    { $word ->
        [1] Letters
       *[other] Letters in word { $word }
    }
save-as = Save as a file
save-about = The list is saved as CSV, which Gangplank and any spreadsheet can open.
# A verb: the button that writes a file.
save = Save
dictionary = Dictionary
dictionary-about = A file of the words that count as real guesses in Q-Words, besides the list's own.
# A button: give the word list this dictionary.
dictionary-attach = Attach
# The player who has no name.
players-just-me = Just me
save-where = Where shall the file go?
# A verb, on a button and as a title: save a copy of all the data.
back-up = Back up
back-up-about = Every player's rounds, lists, homework, results and settings go into one file.
# A verb, on a button and as a title: bring back a backup.
restore = Restore
restore-about = The backup takes the place of all that is here now. A copy of that is kept first.

## The Harbour, which is the home screen

harbour-motto = Six games. Pick one!
# Said of a game, in place of round-tally.
harbour-unplayed = Not played yet
harbour-dailies = Today's dailies
# A ship's log: the screen of the player's statistics and past rounds.
logbook = Logbook
word-lists = Word lists
settings = Settings
# The screen of credits and licences.
about = About
harbour-options = Options for { $game }
continue-daily = { $game }, daily of { $date }
# Labels an unfinished round.
continue-tries =
    { $game }, after { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
# A button's full name. $label is continue-daily or continue-tries.
continue-named = Continue { $label }
# Names a daily's button. $status is one of the status- messages.
harbour-daily = Daily { $game }, { $status }
harbour-voyage = Plan a voyage
# A button that starts the practice of missed words.
harbour-due =
    { $due ->
        [one] 1 word
       *[other] { $due } words
    } to practise
# Labels an unfinished voyage. $sailed of its $stops words have been played.
continue-voyage = { $title }, { $sailed } of { $stops }
# A verb: throw away an unfinished round or voyage.
discard = Discard
discard-title = Discard it?
# $label names the unfinished round or voyage.
discard-cost = “{ $label }” will be gone, and cannot be continued.
# Names a menu to a screen reader.
word-language = Language of the words
continue-more = More to continue
# On a game's card, where it has about 14 letters of room. It leads to two players, the devious keeper and the options.
harbour-more = More ways

## The logbook

logbook-no-wins = Win a round to begin this chart.
logbook-no-rounds = Each round that you finish is written here, ready for the coach to review.
# This and the next are buttons that turn the pages of past rounds.
logbook-newer = Newer
logbook-older = Older
logbook-none-missed = A word that beats you waits here until you win it. Dailies and friends' secrets are left out.
# A verb: the button that plays a list's missed words again.
practise = Practise
players = Players
# The full name of a button that shows only the player's name.
player-named = Player: { $name }
# A tab: statistics.
logbook-figures = Figures
# A tab and a heading: the puzzles of the day.
logbook-dailies = Dailies
logbook-rounds = Past rounds
# A tab: the words that the player failed to find.
logbook-missed = Missed words
# Describes one bar of the logbook's chart.
logbook-bar =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
# Under a chart. $wins is the number of wins that used the coach's hint.
logbook-advised = { $wins } with a hint
logbook-chart = Wins by tries needed
# Names a past round that was a puzzle of the day.
logbook-daily = Daily { $game }
tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
# A verb: the full name of the button that reviews the round whose secret was $secret.
logbook-review = Review { $secret }
# The full name of the button that shows practise. $list is a word list's title.
practise-named = Practise { $list }
logbook-only-dailies = Dailies only
logbook-chart-misses = Wins by misses made
logbook-elsewhere = Review a game played elsewhere
practice-strike-how = These spellings come back when they are due. Press one to strike it out.
practice-strike = Strike out { $word }
practice-struck = “{ $word }” has left your practice.
failure-not-in-practice = “{ $word }” is not among this player's words to practise.
arg-strike = Take this word out of practice instead

## The preview of a word file

# Names the progress bar while a file is read.
reading = Reading
preview-unharmed = Your lists and your round are as they were.
# Labels the menu of text encodings, such as UTF-8.
preview-encoding = Encoding
# Labels the menu of what divides the columns.
preview-separator = Separator
# Labels the menu of which column holds the hints.
preview-hints = Hints
language-menu = Language
# A choice in place of one column: every cell holds a word.
preview-every-cell = Every cell
preview-no-hints = No hints
# The separator- messages name the character between columns, in a menu.
separator-tab = Tab
separator-comma = Comma
separator-semicolon = Semicolon
# The vertical bar.
separator-bar = Bar
separator-colon = Colon
separator-dash = Dash
separator-space = Space
# No separator: the lines are not divided.
separator-none = None
# $layout is a run of layout- fragments, $encoding a name such as UTF-8, and $language a language's name.
preview-summary = Read as { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } skipped
# $reason is one of the skip- messages.
preview-reason = Skipped: { $reason }
# A choice in the menu of games. $entries is how many of the list's entries the game can use.
preview-fit = { $game }: { $entries } fit
# A menu's choice: let Gangplank work it out.
automatic = Automatic
# Names a menu to a screen reader. $name is its label, such as preview-game.
menu = { $name } menu
preview-column = Column { $number }
preview-parts = Sheets and sections
preview-swap = Swap words and hints
# A verb, with little room: what the button named by preview-swap shows.
preview-swap-short = Swap
# Names the button that shows or hides the menus of encoding, separator and columns.
preview-menus = How the file is read
preview-rival = Read it the other way
preview-game = Game
# A button: store the list that was read.
preview-keep = Keep
# Names a row's tick box to a screen reader. "Use" is a verb.
preview-tick = Use row { $number }, { $word }
preview-all-sections = All { $sections } sections
preview-only = Only { $name }
preview-keep-each =
    Keep as { $lists ->
        [one] { $lists } list
       *[other] { $lists } lists
    }
preview-bring-back = Bring back { $text }
preview-point = Say what this is: { $text }
line-word = This is a word
line-heading = This is a heading
line-nothing = Leave this out
# It stands beside each of the three above, as in "This is a word … and all like it".
line-all-like-it = … and all like it
line-about = Lines are alike if they have the same label, numbering, style or column. Your choice is kept with the list.
# What a column of a table holds: the week or group that each word belongs to.
column-weeks = Weeks
column-ignore = Ignore

## The review of a round

review-replaying = The coach is replaying your round…
# Names the progress bar while the coach reviews a round.
review-busy = Reviewing
review-nothing = No move was played, so there is nothing to review.
# Explains the review's chart and its two scores.
review-key = Possibilities left after each move. Skill is how near you came to the best move; luck is what the clue saved you.
# A noun: labels the chart's first bar, before any move.
review-start = Start
# A noun: one of the review's two scores.
review-skill = Skill
# Stands for a move's luck when it was neither good nor bad, in place of a number such as +0.5.
review-even = even
# A noun: one of the review's two scores.
review-luck = Luck
# Describes one bar of the chart. $label is review-start, review-move or the letter guessed.
review-bar =
    { $label }: { $left ->
        [one] { $left } possibility
       *[other] { $left } possibilities
    } left
# A noun: one turn of the round.
review-move = Move { $number }
# $before and $after count the possible secrets, before and after a move.
review-narrowed = { $before } down to { $after }
# $best is the best guess that there was.
review-best = Best: { $best }
# Heads the player's moves, beside review-coach.
review-you = Your game
# A number of wrong guesses.
misses =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }

## Settings

# Heads the keyboard shortcuts.
settings-keys = Keys
settings-data = Your data
settings-unsaved = Nothing is being saved just now.
# A choice: follow the computer's own setting.
settings-system = As the system
# This and the next are colour themes.
settings-light = Light
settings-dark = Dark
settings-theme = Theme
# A noun: labels the size of everything in the window.
settings-zoom = Zoom
# This and the next are orders for the keys on screen. This one is the language's usual keyboard.
settings-language-order = As the language
settings-alphabetical = Alphabetical
settings-keyboard = Keyboard
# A switch: less animation.
settings-reduced-motion = Reduced motion
# This and the next are verbs: the button that turns the sound off, and on.
mute = Mute
unmute = Unmute
settings-keys-list =
    F1 how to play · F2 view style · F3 hint · F4 clue · F8 read the round aloud, with a screen reader · F11 full screen · Esc back
    Ctrl+O open a word file · Ctrl+V paste words · Ctrl with +, − or 0 zoom
    Tab and the arrows move about · Space presses · Page Up and Page Down scroll
settings-folder = Rounds, lists and settings stay on this computer, in { $folder }
# Names a menu to a screen reader.
settings-locale = Language of the interface
# A switch: lower-case letters in place of capitals.
settings-lower-case = Small letters
# A switch: see settings-classroom-about.
settings-classroom = Classroom
settings-classroom-about = In a classroom a balloon takes the place of the gallows, and rude words are refused.
settings-zoom-about = These are the sizes that fit this window. A bigger window allows more.
settings-voice = Voice
settings-voice-language = Language of the voice
hear-named = Hear { $name }
# A voice says this, to show how it sounds.
voice-sample = Ahoy! Listen to each word, and then spell it.

## Turning the tables, where the parrot guesses

tables-busy = The parrot is thinking
# A button: play again with another secret.
tables-another = Think of another
tables-give = Give the clue
# A button beside a clue that may be wrong, in place of tables-correct.
tables-check = Check this one
# A verb: the button that changes a clue already given.
tables-correct = Correct
# $guess is the letter that the parrot guessed.
tables-press-places = Clue { $number }: press each place where { $guess } stands, or none.
tables-press-tiles = Clue { $number }: press each tile until its mark is right.
# A "key" is a small peg that scores a guess.
tables-press-keys = Clue { $number }: press a small hole once for a black key, and twice for a white one.
tables-clue = Clue { $number }
# A verb: the full name of the button that shows tables-correct.
tables-correct-named = Correct clue { $number }
# For screen readers. "Place" is a position in the secret; $text is the letter there, or nothing.
tables-place = Place { $number } { $text }
# For screen readers. "Place" is a position in the guess; $mark is one of the mark- messages.
tables-tile = Place { $number }: { $letter }, { $mark }
# For screen readers: a hole for a scoring peg. $key is legend-black, legend-white or board-empty.
tables-key = Key { $number }, { $key }

## Legends of boards in text

# $blank is the sign that stands for a hidden letter.
legend-blank = { $blank } is a hidden letter
legend-counts = Black: right place   White: right colour, wrong place

## Shared results

# This and the next two describe the round in a shared result. $date is such as 2026-12-25.
share-daily = daily { $date }
share-devious = devious
share-hard = hard mode
# $tries guesses were used, of the $allowance allowed.
share-won-rows = Won in { $tries } of { $allowance }
share-won-letters =
    Won with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
# The round was lost.
share-lost = Lost
# A fragment added to a result: the coach's hint was used.
with-advice = with a hint
share-day = Gangplank dailies, { $date }

## Command line: wrong values

# Goes into usage-unfit, as $cause. $codes lists language codes, such as en and fr.
value-language = the languages are { $codes }
# Goes into usage-unfit, as $cause. $name is the English word to type: all or none.
value-column = a column is a number from 1, or “{ $name }”

## Command line: help for the window program

# The -about, task- and arg- messages of the command line are lines of --help.
window-about = Six guessing games in a window
window-after-help = Every game also plays in a terminal: see gangplank-cli.
arg-word-file = A word file to open
arg-game = Start this game at once
arg-style = How rounds are drawn
arg-player = Whose logbook to use

## Command line: help for the terminal program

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
# This and the next: to "sail" words is to play them as a voyage.
arg-practise = Sail the words that are due for practice
arg-homework = Sail the homework in this file
task-homework = Set a voyage as homework
arg-out = The file to write
task-hand-in = Write a player's result for their latest homework
task-results = Read pupils' results, and report on them
task-sheet = Write a sheet to print, as a web page
# A list of up to 60 words is used whole; a longer one gives 20.
arg-sheet-count = How many words: all of up to 60, or else 20
task-share = Print the day's finished dailies, as one grid to share
arg-share-date = Another day than today
arg-locale = The language of the messages
task-class = Make or update a class, and print it
task-missed = Print the words that a class still has to learn
task-report = Write a report for each pupil, as a page to print
task-markbook = Write a class's markbook as an Excel workbook
arg-register = A list of names, perhaps with a group beside each
arg-class = The class
arg-group = Only this group of the class
arg-pupil = Only this pupil
arg-due = The day on which it is due
arg-stages = Let pupils learn and practise the words before the test
arg-unfinished = Hand in what is done so far
terminal-stages = 1 Learn, 2 Practise or 3 Test?

## Command line: list and round options

# A heading in --help: the options about word lists. "List" is a noun.
args-list = List options
# Keep the word in quotes: it is typed in English.
arg-language = The language of the words, such as fr, or "other"
arg-encoding = The file's encoding, such as windows-1252
# Keep tab, space and none: they are typed in English.
arg-separator = What divides the columns: the text itself, or tab, space or none
# Keep the word in quotes: it is typed in English.
arg-word-column = The column of the words, counting from 1, or "all"
# Keep the word in quotes: it is typed in English.
arg-hint-column = The column of the hints, counting from 1, or "none"
# A heading in --help: the options about a round.
args-round = Round options
# This and the next: to "draw" is to pick by chance.
arg-words = Draw the secret from this word file
arg-list = Draw the secret from a built-in or stored list
# "Young" is a level's name, typed in English.
arg-level = How hard the built-in secrets are; young ones have pictures
arg-dictionary = The valid guesses, in place of the built-in dictionary
# TEXT is the name of the option's value in --help.
arg-secret = A friend's secret; with no TEXT it is asked for, unseen
arg-clue = A hint to go with the friend's secret
arg-seed = Make the draw repeatable
arg-keeper = Who chooses the secret
arg-date = The date of the daily to play
arg-challenge = Play the puzzle in a challenge code
# The "allowance" is the number of guesses, or of misses, that a round allows.
arg-attempts = The allowance, from 1 to 30
arg-length = The number of letters in the secret
arg-hard = Every guess must use what has been revealed
arg-pegs = Code Maker's pegs, from 3 to 6
arg-colours = Code Maker's colours, from 2 to 10
arg-no-repeats = No colour twice in a code
arg-sheet = The sheet, deck or section to read; give it again for more
arg-swap = Take the hints as the words, and the words as their hints
arg-other-reading = Take the other reading that the report names

## Command line: options that clash

usage-challenge-options = A challenge code carries its own rules, so it takes no other round option.
usage-needs-file = An encoding, a separator, a column or a sheet needs a word file: add --words.
usage-date = Only the daily keeper takes a date.
usage-no-secret = This command has no one secret, so it takes no --secret, --challenge, --keeper, --date or --seed.

## Command line: starting a round

usage-needs-game = Those options need a game: add --game.
ask-secret = The secret (it will not show):
usage-no-terminal = There is no terminal to ask for the secret on: give it after --secret.
# $actual and $game are names of games. $id is what to type for $actual.
usage-challenge-game = That challenge code is for { $actual } ({ $id }), not { $game }.

## Terminal: errors

# $cause is one of the system- messages, or the system's own words.
terminal-cannot-write = Cannot write the output: { $cause }.
usage-review = Give the guesses to review after the options, or no options for the latest round.
usage-review-secret = Letters do not say what the secret was: add --secret.

## Terminal: waiting

terminal-thinking = Thinking… (Ctrl+C stops)

## Terminal: playing

terminal-unknown-command = “{ $line }” is not a command. { terminal-commands }
# Keep the commands: they are the same in every language.
terminal-commands = Commands: /clue (the list's hint), /hint (the coach's), /giveup, /help and /quit.
terminal-which-file = Which word file (Enter for the built-in words)?
terminal-welcome = Welcome aboard Gangplank!
terminal-which-game = Which game (1 to { $games })?
terminal-no-such-game = “{ $answer }” is not one of the games. Type its number.
# Keep Y and n: they are typed in every language. The capital is what Enter alone means.
terminal-again = Play again (Y/n)?
# Keep the two letters: they are typed in every language.
terminal-yes-or-no = Please answer Y or N.
# Keep L and W: they are the letters to type in every language.
terminal-letter-or-word = Guess a letter (L) or the whole word (W)?
terminal-your-letter = Your letter:
terminal-your-phrase = The whole word or phrase:
terminal-your-guess = Your guess:
# Keep L and W: they are the letters to type in every language.
terminal-l-or-w = First type L for a letter, or W for the whole word.
# Keep the commands: they are the same in every language.
terminal-commands-spelling = Commands: /say  /slow  /look  /clue  /giveup  /help  /quit
# Keep Y and n: they are typed in every language. The capital is what Enter alone means.
terminal-next-daily = Play the next daily, { $game } (Y/n)?

## Terminal: playing in JSON

# The player has stopped, and the round stays unfinished.
terminal-left = The round is left as it stands.

## Boards in text

# $names lists the colours in play.
board-colours =
    Colours: { $repeats ->
        [yes] { $names }
       *[no] { $names } (no repeats)
    }
# Stands for $letters in the next two when there are none yet.
board-none = none
board-tried = Letters tried: { $letters }
board-incorrect = Incorrect guesses: { $letters }
# $left is the number of guesses that remain.
board-left = Guesses left: { $left }

## Reports and statistics

# $layout is a run of layout- fragments, $encoding a name such as UTF-8, and $language a language's name.
words-summary =
    { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }: { $layout }; { $encoding }; { $language }.
# $reason is one of the skip- messages.
words-skipped = Skipped line { $line } (“{ $text }”): { $reason }.
words-skipped-in-all = In all, { $lines } lines were skipped. --json lists each one.
# Says whether a word list came with Gangplank or is the player's own.
lists-kind =
    { $built_in ->
        [yes] built in
       *[no] stored
    }
# The size of a word list. An entry is a word or a phrase.
entries =
    { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }
# The figure- messages head numbers in the statistics, with little room. This one counts rounds.
figure-played = Played
figure-won = Won
# Counts the wins that used the coach's hint.
figure-advised = Hinted
# Wins in a row.
figure-streak = Streak
# The longest streak.
figure-best = Best
# Labels the choice of game, or a column of games.
game = Game
# $words is the words of the list $list that the player failed to find.
stats-missed = Missed in { $list }: { $words }
review-no-moves = That round had no moves to review.
# $before and $after count the possible secrets, before and after a move.
review-left = { $after } of { $before } left
# $openers is the coach's first guess, or several.
solve-openers = Opens with { $openers }.
solve-wins =
    Won { $wins } of { $secrets ->
        [one] { $secrets } secret
       *[other] { $secrets } secrets
    } ({ $percent }%).
# $total, $mean and $worst are the sum, the average and the most in one game.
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
# The rounds that are not dailies.
logbook-free-play = Free play
# A noun: heads the chart of wins.
figure-wins = Wins

## The message banner

# Names the cross that closes a message.
dismiss = Dismiss

## Pasted words

# The name that a list gets when its words were pasted.
pasted-list = Pasted words

## Missing fonts

# A "script" is a writing system.
no-font = This computer has no font for this list's script, so its letters cannot be drawn. Install one, or choose another list.

## View styles

# This and the next two name the buttons that choose how a round is drawn. This one is the ship's scene.
style-plank = Plank style
style-classic = Classic style
# Plain text, as in a terminal.
style-console = Console style

## A round's status

# The guesses that remain, with very little room.
allowance-short = { $left } left
# What a screen reader says for allowance-short.
allowance =
    { $left ->
        [one] { $left } guess
       *[other] { $left } guesses
    } left
round-look = Look at the word. It hides when you start to spell it.

## A round's bar of buttons

# The home screen, and the button that goes back to it.
harbour = Harbour
# The full name of the button that chooses the word list.
word-list-named = Word list: { $name }
# A button, with little room: show the word list's clue to the secret. It must differ from bar-advice.
bar-hint = Clue
# A button, with little room: ask the coach what to guess. It must differ from bar-hint.
bar-advice = Hint
give-up = Give up
give-up-title = Give up this round?
give-up-cost = The secret is shown, and the round counts as lost.
give-up-yes = Yes, give up
bar-options = Game options
bar-help = How to play
# Says that the round is the puzzle of that day.
bar-daily = Daily, { $date }
# An adjective, for a secret that dodges the guesses: see dealer-devious-about.
dealer-devious = Devious
bar-friend = A friend's secret
# A noun: names a round or a voyage of words that were missed before.
practice = Practice

## The hidden word or phrase

# Stands for $letter in phrase-letter, while it is not found.
phrase-hidden = hidden
# Names one place of the secret to a screen reader.
phrase-letter =
    Letter { $number }: { $ends_word ->
        [yes] { $letter }, end of word
       *[no] { $letter }
    }
phrase-unfinished = Fill every blank first.

## About

about-font = The { $name } font
about-licence = Gangplank, under the MIT licence or Apache 2.0
about-scowl = Words from SCOWL
about-wordnet = Some meanings from WordNet
about-summary = Six guessing games for any word list, with a coach. It never uses the network.
about-words = Its dictionaries, fonts and pictures come from the works below, with thanks. Its phrases, hints, plain meanings and translations were written by a language model.
about-pictures = Pictures from Twemoji

## The calendar of dailies

calendar-earlier = Earlier month
calendar-later = Later month

## The list editor

# To "drop" is to throw away.
editor-drop-title = Drop your changes?
editor-drop-cost = The list in the editor has changes that you have not kept.
editor-drop-yes = Yes, drop them
editor = List editor
editor-how = Type a word or phrase in each row, and a hint if you like. Or paste a whole list.
# Shows in the box while it is empty.
list-name-hint = The list's name
# Names the box to a screen reader.
list-name = Name of the list
# A choice in the menu of languages: let Gangplank work it out.
editor-guess-language = Guess the language
# Names a box to a screen reader. $number is its row.
cell-word = Word { $number }
# Shows in the box while it is empty.
cell-word-hint = Word or phrase
# Names a box to a screen reader. $number is its row.
cell-hint = Hint { $number }
# Shows in the box while it is empty.
cell-hint-hint = Hint
editor-remove = Remove row { $number }
# A button: store the list, and play from it.
editor-keep = Keep and use
# The name that a list gets when it is given none.
unnamed-list = My list
undo = Undo
editor-say = Say word { $number }

## Word lists

lists-built-in = Built-in words
open-word-file = Open word file…
# A keyboard shortcut. Translate only the name of the Ctrl key.
key-open = Ctrl+O
# Shows in the box while it is empty.
lists-path-hint = Or type a file's path. You can also paste words here.
# Names the box to a screen reader.
lists-path = Path of a word file
# A verb: the button that opens the file whose path was typed.
open = Open
lists-new = New list
# A button: go back to the unfinished list in the editor.
lists-go-on = Go on editing
# The full name of the button that shows lists-use. $name is a list's title.
lists-use-named = Use { $name }
# Takes the place of lists-use on the chosen list.
lists-in-use = In use
# A verb: the button that chooses a list to play from.
lists-use = Use
lists-built-in-about = Pirate phrases for the Scurvy Dog, and everyday words for the others
# This and the next two say whose a word list is, after its size.
lists-shipped = built in
lists-yours-with-dictionary = yours, with a dictionary
lists-yours = yours
lists-dictionary = Dictionary…
# A verb: the button that opens a list in the editor.
edit = Edit
# The name that a copy of the list $name gets. "Copy" is a noun.
lists-copy = { $name }, my copy
# A verb: the button that erases a list, a player or results.
remove = Remove
lists-remove-title = Remove this list?
lists-remove-cost = “{ $name }” will be erased from Gangplank, with its finished rounds and practice. Its file, your scores, its homework and anything half-played stay.
lists-remove-yes = Yes, remove it
# Joins any label to its text, such as a crew's name to its coins.
labelled = { $label }: { $text }
# $words is how many of the list's words the player has learnt.
lists-mastered = { $words } mastered
lists-voyage = Voyage or homework
# A set is several lists that were kept from one file, such as a term's weeks.
set-name = Name of the set
set-lists-of = The lists of { $name }
set-size =
    A set of { $lists ->
        [one] { $lists } list
       *[other] { $lists } lists
    }
set-move-up = Move { $name } up
set-remove-title =
    Remove { $lists ->
        [one] { $lists } list
       *[other] { $lists } lists
    }?
set-kept = Kept as the set “{ $name }”. Lists in it: { $lists }.
list-kept = Kept as the list “{ $name }”.
failure-set-name-taken = Choose a name that no other set has.
task-keep = Store a word file's list
arg-each = Store each section as a list of its own, in one set

## Pasting and printing

paste-too-long = That is far too long for this box, so it was not pasted.
sheet-no-browser = No browser would open the sheet. Save it, and print it from any browser.
sheet-opened = The page is opening in your browser, ready to print. If it does not open, save it here and open that file.

## Terminal: Parrot Says

# Shows the word to spell, until the player hides it.
terminal-look = Look: { $word }   Press Enter to cover it.

## Voyages

# How far a voyage has come. $stops is the number of its rounds.
voyage-stop =
    { $is_word ->
        [yes] Word
       *[other] Code
    } { $number } of { $stops }
# $crew is a team's name.
voyage-turn = Your turn, { $crew }!
# Coins are a voyage's points.
voyage-coins =
    { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
voyage-treasure = You found the treasure!
voyage-winner = The treasure goes to { $crew }!
# $crews is a series of the names of the teams that tied.
voyage-shared = { $crews } share the treasure!
# $won of the voyage's $stops words were got right.
voyage-right = { $won } of { $stops } right.
# In place of the treasure, when no word was right.
voyage-sailed = You sailed all the way! These words will be easier next time.

## Terminal: voyages

# Keep Y and n: they are typed in every language. The capital is what Enter alone means.
terminal-sail-missed = Sail the missed words? (Y/n)
# Keep the command as it is. FILE stands for a file's name.
terminal-hand-in = To hand it in: gangplank-cli hand-in --player "{ $player }" --out FILE
terminal-your-name = What is your name?
terminal-no-voyage = This player has no unfinished voyage, so here is a new one.

## Command line: voyage options

# A list of up to 30 words is used whole; a longer one gives 10.
arg-count = How many words: all of up to 30, or else 10
arg-test = A spelling test: one try a word, and no marks until the end
arg-show-clues = Show each word's clue from the start
arg-replace = Replace the file, if there is one

## The board of Parrot Says

# For screen readers. $draft is what has been typed so far.
spelling-draft = Your spelling: { $draft }
# For screen readers: the word to spell, while it shows.
spelling-word = The word: { $word }

## A voyage's route, during a round

# Names the small route that opens the voyage's sea chart. $stop is voyage-stop.
strip = Chart, { $stop }

## A voyage's sea chart

# A button: start a voyage of the words that were got wrong.
sail-missed = Sail the missed words
# A button: land on the next island, that is, play the voyage's next round.
chart-next = Go ashore
# Goes with a word on the sea chart. $guess is how the player misspelled it.
chart-slip = spelled { $guess }
# For screen readers: a word of the voyage, and whether it was got right.
chart-result =
    { $word }, { $won ->
        [yes] right
       *[other] missed
    }
# Names the plus and minus buttons beside a score. $name is the crew's.
chart-adjust =
    { $is_more ->
        [yes] Give { $coins } coins to
       *[other] Take { $coins } coins from
    } { $name }
chart-island = The next island

## The sea chart's picture

# Describes the sea chart to a screen reader. Each island is a round, and $reached is a number of islands.
chart-picture = A chart of { $stops } islands. The ship has left { $reached } behind.

## Planning a voyage

# A title: a run of rounds through one word list.
voyage = A voyage
# A dialog's title. $list is a word list's title.
voyage-through = A voyage: { $list }
# A choice of how many words the voyage has.
voyage-count = Up to { $count }
voyage-count-usual = All, or 10 of a long list
# Names a menu to a screen reader.
voyage-how-many = How many words
voyage-clues = Always show clues
voyage-test = Spelling test
# A button: start the voyage.
set-sail = Set sail
# Labels the number of teams.
voyage-crews = Crews
# No teams: one player sails alone.
voyage-no-crews = None
# The teams' usual names. Keep six, divided by a comma and a space.
voyage-crew-names = Red, Blue, Gold, Green, Purple, Pink
voyage-crew-name = Name of crew { $number }
# A button: give this voyage to pupils as homework.
set-homework = Set as homework

## Homework and pupils' results

# The flaw- messages follow a file's name and a colon; "it" is the file. $cause is the system's reason.
flaw-unreadable = it cannot be read: { $cause }.
flaw-too-big = it is far bigger than any homework or result.
flaw-foreign = it is not Gangplank homework or a result.
flaw-damaged = it has been cut short or changed. Ask for it to be sent again.
flaw-newer = it was made by a newer Gangplank. Update this one to open it.
flaw-not-a-result = it is the homework itself, not a pupil's result.
flaw-not-homework = it is a pupil's result, not the homework.
# This and the next two are kinds of sheet to print. This one is a way to learn spellings.
sheet-look-cover-write = Look, cover, write
# The puzzle of words hidden in a grid of letters.
sheet-word-search = Word search
sheet-clues = Clues
# Stands for the name of a pupil who gave none.
pupil-unnamed = No name
# $won words were right, of $words.
pupil-score = { $won } of { $words }
# Follows a score: the pupil did the homework $attempts times, and this is the first.
pupil-attempts = first of { $attempts } attempts
# Follows a score. $helped is a number of words.
pupil-helped = { $helped } with help
# Follows an answer: the pupil looked at the word before spelling it.
after-look = after a look
# "It" is the homework. $taken and $listed are numbers of words.
homework-took = It has { $taken } of { $listed } words from the list.
# $listed is the number of words.
homework-took-all = It has every word of the list: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } word does
       *[other] { $unfit } words do
    } not fit { $game } with these options.
# $taken is the number of words in the homework.
homework-sampled = A list of more than { $most } words gives { $taken }, unless you choose how many.
# $taken is the number of words in the homework.
homework-counted = You asked for { $taken }.
# $words is the words themselves, joined by commas.
homework-no-clues = These words have no clue: { $words }. A pupil with no sound may look at them, and that is marked as helped.
homework-same = This is the homework that you set on { $date }, so all its results stay together.
homework-new = Set as new homework
terminal-homework-new = To set these words as new homework, add --new.
arg-new = Set new homework, even if the same was set before
results-unreadable = This homework is damaged, and cannot be shown. The others are unharmed.
results-withheld = Finish this homework first: its results would show you the words.
# This and the next two say what a pupil made of one word.
answer-none = { $word }, not tried
answer-right = { $word }, right
# $guesses is the pupil's guesses, joined by commas.
answer-tried =
    { $word }, { $won ->
        [yes] right after
       *[other] missed with
    } { $guesses }
flaw-damaged-link = the link has been cut short or changed, as some mail programs do. Copy all of it, or ask for it to be sent again.
# It is followed by a colon and one of the sentences above.
this-link = This homework cannot be opened
failure-link-too-long = This homework is too big for a link. Send it as a page or a file.
failure-no-web-address = “{ $typed }” is not a web address. One looks like https://school.example/gangplank/
failure-no-site-files = This copy of Gangplank came without its web files. Run scripts/web to make them, or set GANGPLANK_WEB to their folder.

## Sheets to print

# "On a slope" is diagonally, in words for a child.
sheet-search-task = Find each word. They run across, down and on a slope.
sheet-test-task = Listen, and write each word on its line.
sheet-clues-task = Read each clue, and write a letter in each box.
sheet-look-task = Look at the word, and say it. Cover it, write it, and check.
# This and the next label the lines where a pupil writes on a printed sheet.
sheet-name = Name
sheet-date = Date
# Heads the page of answers.
sheet-key = Answers
# Heads the column of printed words.
sheet-look = Look and say
# Heads a column for writing the word. $number is the try, from 1 to 3.
sheet-write = Write { $number }
sheet-score = Score: ______ of { $count }
sheet-unfit = These did not fit in the grid: { $words }.
sheet-search-young = Find each word. They run across and down.

## Terminal: homework and results

results-none = No results yet.
# $words is the words that the class found hardest, joined by commas.
results-hardest = Hardest words: { $words }
terminal-file-exists = { $path } is there already. Choose another name, or add --replace.
task-send = Turn homework into a link or a page, which plays in a browser
arg-link = Print a link to the site at this address
arg-page = Write one HTML file with the game and the homework in it

## Players

players-paste = Paste a list of names here to add a whole class.
# A verb: the button that changes a player's name.
rename = Rename
players-remove-title = Remove this player?
namesake-title = Is this you?
namesake-about = Someone called { $name } has played on this computer before.
namesake-yes = Yes, that is me
namesake-no = No, I am someone else
# $name is the name given to the player, as theirs was taken.
namesake-renamed = On this computer you are { $name }.
# Keep the two letters: they are typed in every language.
terminal-namesake = Is that you (y/n)?
players-remove-cost = All of { $player }'s rounds, voyages, homework and practice will be erased from this computer. Results sent from other computers stay: erase those in the teacher's cabin.

## Homework and printing dialogs

homework = Homework
homework-words =
    { $words ->
        [one] 1 word
       *[other] { $words } words
    }
homework-who = What is your name? Your first try at it is the one that you hand in.
# A button: give the finished homework to the teacher.
hand-in = Hand in
homework-needs-name = Type your name first.
# This and the next: "this" is the result, or the homework, that is ready to send.
letter-result = Send this to your teacher, as a file or as text in a message.
letter-copy = Copy as text
letter-copied = Copied. Paste it into your message.
# A verb, on a button and as a title: make a worksheet to print.
print = Print
print-about = The sheet opens in your browser, ready to print. Any answers are on a page of their own.
letter-homework = When the class hands in, open or paste their results in the teacher's cabin.
# A button that opens the device's share sheet.
send = Send
send-site = Web address of your school's Gangplank
send-no-site = A link and its QR code suit any device, but need Gangplank on some web space. Copy the “web” folder that came with this program to your school's site, and type its address above.
send-link = Copy the link
send-link-about = For any device: tablets, phones and Chromebooks.
send-print = Print the QR code
send-print-about = A sheet to take home and scan.
send-no-code = This link is too long for a QR code.
send-page = Save as a page
send-page-about = A page suits Chromebooks and computers. An iPad or a phone does not run it.
send-file = Save as a file
send-file-about = For a computer that has Gangplank installed.
send-text-about = The same, as text in a message.
qr-code = QR code
sheet-scan = Point the camera of a phone or a tablet at this code, and open the link. There is nothing to install, and no account.

## The results screen

# A verb: the button that saves the results as CSV.
results-export = Export
results-remove-title = Remove this homework?
results-remove-cost = It will be erased from this computer, with every pupil's result.
# Names the progress bar while pupils' results are checked.
results-marking = Marking
results-erase-title = Erase these results?
results-erase-cost = All that this pupil handed in will be erased from this computer. The results of anyone else called { $name } stay.
results-erase-one-cost = This one result of { $name } will be erased from this computer.
# Labels the row that counts who got each word right, with little room. $pupils is the number of pupils.
results-right-of = Right, of { $pupils }
# $right of the $pupils pupils got the word right.
results-word = { $word }: { $right } of { $pupils } right

## Dailies

# Days in a row on which a daily was played.
daily-streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } in a row
# The time until tomorrow's puzzles; h is hours, and min minutes.
daily-countdown =
    New dailies in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
# $days and $best are numbers of days.
daily-record = Days in a row with a daily: { $days }. Your best: { $best }.

## A review's scores

# $label is review-skill or review-luck.
review-score = { $label }: { $score } out of 100
# Heads the moves that the coach would have played.
review-coach = The coach's game

## The share dialog

# Share the results of all the day's dailies at once.
share-all = Share the whole day
share-copy = Copy the grid

## Reviewing a game from elsewhere

# A dialog's title: review a game that was played outside Gangplank.
elsewhere = A game from elsewhere
elsewhere-guesses = Your guesses in order, with spaces between
elsewhere-secret = The secret, if it was not your last guess

## The celebration of a win

# Describes a picture to a screen reader.
board-won = The dog dances beside his treasure

## Built-in lists

# The titles of the built-in word lists. Space is outer space.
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

## Command line: the frame of the help

arg-version = Print the version
# This and the next three are headings in --help.
help-options = Options
help-arguments = Arguments
help-usage = Usage
help-commands = Commands
arg-help = Print help

## Command line: arguments that cannot be read

# In the usage- messages, $argument is an option or a command, such as --game.
usage-unknown = “{ $argument }” is not a command or an option here.
usage-missing = Still needed: { $argument }.
usage-twice = Give { $argument } only once.
# $others is one or more other options.
usage-conflict = { $argument } cannot be used with { $others }.
usage-no-value = { $argument } needs a value.
usage-wrong-value = { $argument } cannot be “{ $value }”.
# $cause is a clause, such as value-language or value-column.
usage-unfit = { $argument } cannot be “{ $value }”: { $cause }.
usage-not-text = An argument is not valid Unicode text.
# $similar is an option, a command or a value that is spelled much the same.
usage-similar = Did you mean { $similar }?
# "It" is the option's value. $choices is a series of the values allowed.
usage-choices = It can be { $choices }.
usage-see-help = Add --help to see what is possible.

## A round read aloud by a screen reader

# Where a guessed letter stands. $places is a series of positions, and $count is how many.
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
# $lengths is a series of numbers, such as "4 and 2".
aloud-shape =
    The phrase has { $words ->
        [one] { $words } word
       *[other] { $words } words
    }. Letters in each: { $lengths }.
# Said in aloud-so-far for a letter that is not found yet.
aloud-blank = blank
# Said in aloud-so-far for the space between words.
aloud-next-word = next word
# $word is the secret as far as it is known, letter by letter.
aloud-so-far = So far: { $word }.
# $draft is the guess that is not entered yet.
aloud-typed = You have typed { $draft }.

## The board read aloud by a screen reader

# The game's board. A screen reader says it before all that the board shows.
aloud-board = Board
aloud-go-on = Press Enter to go on.

## The console style

# Describes a picture to a screen reader.
console-picture = A drawing of how near the round is to being lost: { $percent }%

## In a browser

# These four are read by the page's own script: keep each to one line, with no arguments.
page-loading = Loading Gangplank
page-too-old = This browser cannot run Gangplank, which needs WebAssembly and WebGL. Update it, or try another.
page-not-loaded = Gangplank could not be loaded. Check the connection, and load this page again.
page-stopped = Something has gone wrong. Load this page again to go on where you were.
browser-clears = This browser forgets your games after seven days without a visit. To keep them, add Gangplank to the home screen.
browser-offline = Some words or pictures could not be fetched. Connect to the network, and try again.
browser-not-in-page = This page holds only the words that its homework needs.
browser-no-results = That is a pupil's result. Open it in the Gangplank program on a computer.
settings-browser = Rounds, lists and settings stay in this browser, on this device.
settings-keys-browser =
    F1 how to play · F2 view style · F3 hint · F4 clue · F8 read the round aloud, with a screen reader · Esc back
    A round's buttons do all of these too. Tab and the arrows move about · Space presses
# A button that pastes what was copied.
paste = Paste
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = First words
# The word comes last, so that the child remembers it.
first-task = Press the letters to make the word. Press the picture to hear it again. The word is: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Well done!
        [1] { $word }! That is right!
       *[other] { $word }! Super spelling!
    } Press the ship.
# $letters are the names of its letters, each with a full stop.
first-spelled-out = Good try! Listen: { $letters } That makes { $word }. Now follow the hand.
# $letter ends in a full stop.
first-find = Press the letter { $letter }
first-copied = { $word }! You did it! Press the ship.
first-sail-on = Press the next island.
first-treasure = Hooray! You found the treasure! Press it to play again.

## The markbook and reports

markbook = Markbook
group = Group
whole-class = Whole class
percent = { $percent }%
class-size =
    { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }
homework-due = Due { $date }
letter-parents = For parents: open this in Gangplank, or copy all of this message and paste it there. No account is needed.
pupil-corrected = { $corrected } corrected
# A second result from one pupil. The other one counts.
pupil-again = sent twice
pupil-outsider = not in this class
pupil-paper = on paper
pupil-unfinished = unfinished
trend-rising = rising
trend-steady = steady
trend-falling = falling
verdict-first-time = Right first time
verdict-corrected = Corrected
verdict-helped = With help
verdict-missed = Wrong
markbook-not-set = No homework
markbook-waiting = Not handed in
markbook-average = Average
markbook-average-of = Average { $percent }
markbook-trend = Trend
week-waiting = Not handed in: { $names }
week-unfinished = Unfinished: { $names }
report = Report
reports = Reports
report-about = Each score is the words that were right at the first try, with no help.
report-more = And { $words } more.
to-learn = Words to learn
to-learn-none = No words are left to learn. Well done!
workbook-word = Word
workbook-mark = Mark
workbook-tries = Tries
workbook-note = Note
workbook-too-big = The markbook has more answers than a workbook can hold.

## The teacher's cabin

cabin = Teacher's cabin
this-week = This week
cabin-lists = Lists
cabin-class = Class
set-week = Set this week
week-empty = No homework yet
week-empty-no-lists = Start with your words: one list, or a whole term's from one file. Add your class to see who has handed in.
week-empty-ready = Your lists are ready. Give each group its first one.
week-earlier = Earlier week
week-later = Later week
week-collect = Take in results
week-collected = Results came in for: { $titles }
week-print = Print the sheets
week-handed-in = { $handed_in } of { $pupils } handed in
week-other-lists = Other lists
week-about = Pupils learn the words, practise them in the games, and then take the test.
week-choose-list = Choose a list first.
due = Due
due-earlier = A day earlier
due-later = A day later
# The label of a menu of the whole class, its groups and its pupils.
whom = For
voyage-stages = Learn them first
marks = Marks
marks-not-shown = These marks are not shown. The homework is another class's, or you have still to finish it yourself.
order = Order of the pupils
order-name = By name
order-group = By group
order-score = By score
paper-enter = Enter paper marks
paper-done = Done
paper-how = Click each word that was wrong. Click a name if all were right, or to clear its marks.
paper-wrong = { $name } had { $word } wrong
print-both = Practice sheet and test
dictate = Dictate
dictate-key = Print the test and its answers
dictate-reveal = Show all the words
dictate-silent = There is no sound. Print the answers, and read them aloud yourself.
recital-previous = Previous
recital-again = Again
recital-next = Next
markbook-empty = The markbook fills itself
markbook-empty-about = Add your class and set some homework. Each result that you open, each word played in the room and each paper mark then appears here.
to-learn-since = From the week of
to-learn-use = Sail, print or set them
to-learn-keep = Keep as a list
to-learn-kept = They are in your lists now.
erase = Erase
class-empty = Who is in your class?
class-empty-about = Add your class from its register, with a group beside each name if you have groups. One child is enough. The names stay on this computer.
class-add = Add your class
class-another = Another class
class-add-pupils = Add pupils
class-name = Name of the class
class-usual-name = My class
class-erase-title = Erase this class?
class-erase-cost = “{ $name }” will be erased from this computer, with its pupils, its homework and all their results.
child-erase-title = Erase this pupil?
child-erase-cost = { $name } will be erased from this computer, with all their results.
erase-players-too = Whoever did the homework on this computer loses their logbook and practice too.
register = Register
register-about = Type or paste one name on each line. A group can follow a comma, or come in a second column.
register-example = Ada, Red
register-add = Add
register-file = Open a register…
whose-ask = Who is “{ $name }”?
whose-count =
    { $names ->
        [one] This name fits nobody in the class, or more than one pupil.
       *[other] { $names } names fit nobody in the class, or more than one pupil.
    }
whose-about = Choose the pupil. All that comes from the same device is then theirs. To change it later, click their name in the marks.
whose-nobody = Nobody in this class
whose-page = Show their weeks

## A pupil's homework, which a seven-year-old reads

stage-learn = Learn
stage-learn-about = See and hear each word.
stage-practise-about = Play as often as you like.
stage-test = Test
stage-test-about = This one counts. Take it when you are ready.
stage-handed-in = Well done! Check that your teacher has it.
stage-start = Start
stage-done = { $done } of { $words } done
stage-hand-in-unfinished = Hand in unfinished

## The room

task-room = Open the room, where pupils' devices join and their marks arrive
arg-address = The one address of this computer to listen on
terminal-room = The room listens at this address until you press Ctrl+C. Its traffic is not encrypted.
room = The room
room-open = Open the room
room-close = Close the room
room-listening = Open to your network at { $address }, until you leave this screen.
room-address = This computer's address
room-scan = Scan to join
room-type = Or type this in a browser
room-aboard = { $aboard } aboard
room-nobody = Nobody has joined yet. This computer's firewall may be stopping them, or the school's network may keep devices apart. A link or a page works anyway.
room-send = Send a link or a page
room-watch = Teacher's view
room-watch-about = This shows marks, so keep it off the projector. Free a name to let another device take it.
room-progress = { $done } of { $words } done, { $right } right
room-stuck = { $minutes } min on one word
room-absent = Not here yet
# A verb: lets another device take a pupil's name.
room-free = Free
room-free-named = Free the name { $name }
room-delivered = Your teacher has it
roll-title = Who are you?
roll-waiting = Looking for your teacher's computer…
