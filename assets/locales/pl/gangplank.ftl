### Every sentence that Gangplank says, in Polish. Model-written.

## Numbers and series

thousands-mark = {"\u00A0"}
all-of = { $first } i { $last }
one-of = { $first } lub { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Pies za burtą
game-hangman = Wisielec
game-word-mastermind = Słowny Mastermind
game-q-words = Q-Słowa
game-code-maker = Łamacz szyfrów
language =
    { $code ->
        [en] Angielski
        [fr] Francuski
        [it] Włoski
        [pt] Portugalski
        [nl] Niderlandzki
        [es] Hiszpański
        [de] Niemiecki
        [fi] Fiński
        [sv] Szwedzki
        [da] Duński
        [no] Norweski
        [pl] Polski
        [cs] Czeski
        [tr] Turecki
        [ru] Rosyjski
        [uk] Ukraiński
        [el] Grecki
        [he] Hebrajski
        [ar] Arabski
        [hi] Hindi
       *[other] Inny język
    }
colour =
    { $initial ->
        [R] Czerwony
        [O] Pomarańczowy
        [Y] Żółty
        [G] Zielony
        [B] Niebieski
        [P] Fioletowy
        [C] Błękitny
        [M] Różowy
        [W] Biały
       *[T] Morski
    }
mark-exact = na miejscu
mark-elsewhere = gdzie indziej
mark-absent = nie ma
refusal-round-over = Ta runda już się skończyła.
refusal-empty = Najpierw coś wpisz.
refusal-space = Spacja to nie litera.
refusal-unseen-key = Ten klawisz to nie litera.
refusal-not-a-letter = { $what } to nie litera.
refusal-one-letter = Zgaduj po jednej literze.
refusal-short-phrase = Całe hasło ma co najmniej dwie litery.
refusal-tried = { $guess } już było.
refusal-length =
    Za { $is_short ->
        [yes] mało
       *[no] dużo
    } { $unit ->
        [colours] kolorów
       *[letters] liter
    }: potrzeba { $needed }, a nie { $given }.
refusal-unknown-word = Słowa { $word } nie ma w słowniku.
refusal-unknown-colour = „{ $text }” nie składa się z kolorów tej rundy: { $colours }.
refusal-repeated-colour = { $colour } jest dwa razy, a ta runda jest bez powtórek.
refusal-must-stay = Tryb trudny: na miejscu { $place } musi zostać { $letter }.
refusal-must-use =
    Tryb trudny: musisz użyć litery { $times ->
        [1] { $letter }
        [2] { $letter } dwa razy
       *[other] { $letter } { $times } razy
    }.
setup-range =
    Liczba { $quantity ->
        [pegs] pionków
        [colours] kolorów
       *[attempts] prób
    } musi wynosić od { $least } do { $most }, a nie { $value }.
setup-no-hard-mode = Gra { $game } nie ma trybu trudnego: mają go tylko dwie gry z rzędami słów.
setup-no-pegs = Gra { $game } nie ma pionków, kolorów ani powtórek: ma je tylko Łamacz szyfrów.
setup-few-colours = Bez powtórek kolorów musi być co najmniej tyle, ile pionków: { $pegs }, a nie { $colours }.
setup-bad-code = Z tym sekretem nie da się zagrać. { $refusal }
setup-right-to-left = Sekret pisany od prawej do lewej wymaga języka hebrajskiego lub arabskiego.
setup-long-secret =
    Sekret może mieć najwyżej { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }.
setup-misfit = W grze { $game } sekretem musi być { need }.
setup-many-letters =
    Pismo tej listy ma { $letters ->
        [one] { $letters } literę
        [few] { $letters } różne litery
       *[many] { $letters } różnych liter
    }, a klawiatura mieści { $most }, więc nie da się z nią dobrze grać.
setup-bad-guess = Próby { $number } nie da się zagrać. { $refusal }
setup-mistyped-code = W tym kodzie wyzwania jest błąd. Sprawdź każdy znak i spróbuj jeszcze raz.
setup-newer-code = Ten kod wyzwania wymaga nowszej wersji programu Gangplank.
need =
    { $single_word ->
        [yes] jedno słowo
       *[no] słowo lub hasło
    } o długości { $is_exact ->
        [yes] { $least }
       *[no] od { $least } do { $most }
    } liter
game-parrot-says = Papuga dyktuje
spelt-right = dobrze
spelt-wrong = źle
spelt-extra = zbędna
spelt-missing = brakuje
refusal-off-keyboard = Litery { $letter } nie ma na klawiszach tej rundy. Może klawiatura jest ustawiona na inny język?

## What a guess reveals

clue-exact = { $letter } jest na swoim miejscu.
clue-elsewhere =
    { $copies ->
        [1] { $letter } jest w słowie, ale gdzie indziej.
       *[other] { $letter } jest w słowie co najmniej { clue-copies } razy, ale nie tutaj.
    }
clue-absent =
    { $copies ->
        [0] W słowie nie ma { $letter }.
        [1] W słowie jest tylko jedno { $letter } i ma już swój znak.
       *[other] { $letter } jest w słowie tylko { clue-copies } razy i każde ma już swój znak.
    }
clue-copies =
    { $copies ->
        [2] dwa
        [3] trzy
        [4] cztery
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] Nie ma tu { $guess }.
        [1] Arr! { $guess } jest tu raz.
        [2] Arr! { $guess } jest tu dwa razy.
       *[other] Arr! { $guess } jest tu { clue-copies } razy.
    }
clue-right-phrase = Tak, to jest to hasło!
clue-wrong-phrase =
    To nie to hasło. Tracisz { $cost ->
        [one] { $cost } próbę
        [few] { $cost } próby
       *[many] { $cost } prób
    }.
clue-no-colours = W szyfrze nie ma żadnego z tych kolorów.
clue-counts =
    { $black ->
        [one] { $black } pionek
        [few] { $black } pionki
       *[many] { $black } pionków
    } na swoim miejscu i { $white } w dobrym kolorze, ale w złym miejscu.
clue-row-none = { $guess }: żadna z tych liter.
clue-row-exact = { $guess }: { $exact } na swoim miejscu.
clue-row-elsewhere = { $guess }: { $elsewhere } gdzie indziej.
clue-row-both = { $guess }: { $exact } na swoim miejscu; { $elsewhere } gdzie indziej.
clue-spelt-right = Właśnie tak to się pisze!
clue-spelt-wrong =
    { $wrong ->
        [one] { $wrong } litera jest błędna
        [few] { $wrong } litery są błędne
       *[many] { $wrong } liter jest błędnych
    }
clue-spelt-extra =
    { $extra ->
        [one] { $extra } litera jest zbędna
        [few] { $extra } litery są zbędne
       *[many] { $extra } liter jest zbędnych
    }
clue-spelt-missing =
    brakuje { $missing ->
        [one] { $missing } litery
        [few] { $missing } liter
       *[many] { $missing } liter
    }
clue-spelt = Nie całkiem: { $slips }.
clue-spelt-accent = Prawie dobrze: litery się zgadzają, ale sprawdź ogonki, kreski i kropki.
clue-spelt-capital = Prawie dobrze: litery się zgadzają, ale potrzebna jest wielka litera.

## The coach

nudge-letters = Najlepsza litera to { $letters }.
nudge-phrase = Wiesz już dość, żeby zgadnąć całe hasło.
nudge-ends = Dobry strzał ma na początku { $first }, a na końcu { $last }.
advice-letter-unsure =
    Spróbuj { $guess }: ta litera jest w { $all ->
        [1] jedynym znanym mi słowie, które pasuje
       *[other] { $hits } z { $all } znanych mi słów, które pasują
    }.
advice-letter-free =
    Spróbuj { $guess }: ta litera jest w { $all ->
        [1] jedynej możliwości, jaka została
       *[other] każdej z { $all } możliwości, więc nic nie ryzykujesz
    }.
advice-letter = Spróbuj { $guess }: ta litera jest w { $hits } z { $all } możliwości.
advice-phrase-risk =
    Szansa na trafienie całego hasła to 1 na { $all }, a pomyłka kosztuje { $cost ->
        [one] { $cost } próbę
        [few] { $cost } próby
       *[many] { $cost } prób
    }.
advice-only =
    Spróbuj { $guess }: { $is_sure ->
        [yes] nic innego nie pasuje
       *[no] nie znam nic innego, co pasuje
    } do ocen.
advice-splits =
    Spróbuj { $guess }: ten ruch { $largest ->
        [1] rozróżnia wszystkie możliwości ({ $all })
       *[other] dzieli { $all } możliwości na { $groups ->
            [one] { $groups } grupę
            [few] { $groups } grupy
           *[many] { $groups } grup
        }, po najwyżej { $largest }
    }{ $can_win ->
        [yes] , a do tego może wygrać.
       *[no] .
    }
review-no-candidates = Do ocen nie pasowało już żadne słowo z listy, więc pozostało sterować według gwiazd.
review-comment =
    { $merit ->
        [hopeless] Ten ruch nie mógł wygrać, a { review-better } – tak
        [probe] Dobry zwiad: to nie mógł być sekret, ale ruch rozróżnił resztę
        [ruled-out] Uważaj: ocena { $clue } wykluczyła już ten ruch, a mocniejszy wybór to { review-better }
        [gamble] Ryzyko, bo złe hasło kosztuje { $cost ->
            [one] { $cost } próbę
            [few] { $cost } próby
           *[many] { $cost } prób
        }, a bezpieczniejszy wybór to { review-better }
        [best] Najlepszy możliwy ruch
        [fine] Świetny ruch, tylko o włos słabszy niż { review-better }
        [fair] Niezły ruch, choć celniejszy wybór to { review-better }
       *[poor] Lepszy wybór to { review-better }
    }; { $outcome ->
        [lucky-win] szczęście dało wygraną
        [certain-win] to przypieczętowało wygraną
        [not-in-list] ocena pokazała, że sekretu nie ma na mojej liście
        [nothing] możliwości nie ubyło
        [lucky] szczęśliwa ocena zostawiła { $after } z { $before } możliwości
        [unlucky] pechowa ocena zostawiła aż { $after } z { $before } możliwości
        [dodged] strażnik zrobił unik i zachował { $after } z { $before } możliwości
       *[even] ocena zostawiła { $after } z { $before } możliwości
    }.
review-better =
    { $is_letter ->
        [yes] litera { $best }
       *[no] { $best }
    }
conflict-shape = Nie znam żadnego takiego słowa. Wygrywasz!
conflict-contradiction =
    { $count ->
        [1] Ocena { $numbers } nie pasuje do żadnego sekretu. Popraw ją.
       *[other] Oceny { $numbers } przeczą sobie. Popraw jedną z nich.
    }
conflict-unknown =
    { $count ->
        [1] Nie znam słowa, które pasuje do oceny { $numbers }. Popraw ją, a jeśli jest dobra – wygrywasz!
       *[other] Nie znam słowa, które pasuje do ocen { $numbers }. Popraw jedną, a jeśli są dobre – wygrywasz!
    }
solve-bad-opener = Tego otwarcia nie da się zagrać. { $refusal }
solve-too-big = Za dużo sekretów i ruchów na dokładne szukanie. Pomiń --exact, aby dostać najlepszy wynik, jaki uda się znaleźć.
solve-cancelled = Szukanie przerwano.
review-footnote = Rzadkie słowo { $word } oszczędziłoby średnio jeszcze { $gain } próby.
review-remaining =
    Wciąż możliwe: { $more ->
        [0] { $words }
       *[other] { $words } i jeszcze { $more }
    }
nudge-place = Dobry strzał ma { $letter } na miejscu { $place }.

## Saved games and backups

store-set-aside = Twoje zapisane gry były uszkodzone i nic nie dało się z nich odczytać. Plik zachowano jako { $path } i założono nowy.
store-failing = Nie można teraz zapisać ani odczytać twoich gier: { $detail }. Możesz grać dalej.
store-no-folder = Ten komputer nie ma folderu na dane.
store-unwritable = Nie można zapisywać w { $folder }: { $cause }.
store-newer = Plik { $path } zapisał nowszy Gangplank, więc zostaje bez zmian.
store-damaged = Plik { $path } jest uszkodzony.
store-cannot-open = Nie można otworzyć { $path }: { $detail }.
store-in-memory = Możesz grać dalej, ale nic się nie zapisze.
system-not-found = nie ma takiego pliku ani folderu
system-denied = brak uprawnień
system-full = brak miejsca na urządzeniu
system-read-only = system plików tylko do odczytu
store-locked = Inny program blokuje twoje zapisane gry. Graj dalej: wszystko, co robisz, jest zapamiętywane i zapisze się, gdy tylko je odblokuje.
store-full = Dysk jest pełny, więc nie można teraz zapisać twoich gier. Graj dalej: zapiszą się, gdy tylko zwolni się miejsce.
store-refused = Nie udało się zapisać zmiany: { $detail }.
unsaved-title = Zamknąć bez zapisywania?
unsaved-cost = Nie udało się zapisać twoich ostatnich zmian, więc przepadną. Aby je zachować, zwolnij miejsce na dysku albo wybierz „Zrób kopię” w Ustawieniach.
unsaved-yes = Tak, zamknij
terminal-unsaved = Nie udało się zapisać twoich ostatnich zmian. Zwolnij miejsce na dysku i naciśnij Enter, aby spróbować ponownie, albo wpisz Q, aby je odrzucić.
terminal-lost = Nie udało się zapisać twoich ostatnich zmian, więc przepadły.
store-loss =
    { $kind ->
        [rounds] rundy
        [lists] listy słów
        [homework] prace domowe i wyniki
        [scores] statystyki
        [practice] słowa do powtórki
       *[settings] ustawienia i gracze
    }
store-mended = Twoje zapisane gry były uszkodzone, ale udało się je naprawić. Nic nie przepadło. Uszkodzony plik zachowano jako { $path }.
store-salvaged = Twoje zapisane gry były uszkodzone. Uratowano wszystko, co dało się odczytać, ale przepadła część tych danych: { $lost }. Uszkodzony plik zachowano jako { $path }.
backup-unavailable = Nie można teraz odczytać ani zapisać twoich gier. Nic nie zmieniono.
backup-foreign = Plik { $path } nie jest kopią zapasową programu Gangplank. Nic nie zmieniono.
backup-damaged = Plik { $path } jest uszkodzony, więc go nie przywrócono. Nic nie zmieniono.
store-browser-full = W tej przeglądarce brakuje miejsca, więc nie można teraz zapisać twoich gier. Graj dalej, a przed wyjściem wybierz „Zrób kopię” w Ustawieniach.
store-browser-blocked = Ta przeglądarka nie pozwala grze Gangplank niczego zapisać.
store-browser-newer = W tej przeglądarce działał nowszy Gangplank, więc to, co zapisał, zostaje bez zmian.

## Reading and saving word files

read-pasted = wklejony tekst
read-system = Nie można użyć „{ $name }”: { $cause }.
read-folder = Nie można użyć „{ $name }”: to folder, a nie plik.
read-device = Nie można użyć „{ $name }”: to urządzenie lub strumień, który może nie mieć końca; najpierw zapisz słowa w pliku.
read-too-big = Nie można użyć „{ $name }”: rozmiar przekracza limit { $mebibytes } MiB.
read-unzips-too-big = Nie można użyć „{ $name }”: po rozpakowaniu przekracza limit { $mebibytes } MiB.
read-too-many = Nie można użyć „{ $name }”: przekracza limit { $most } pozycji.
read-too-deep = Nie można użyć „{ $name }”: zagnieżdżenie przekracza limit { $most } poziomów.
read-ends-early = urywa się w środku
read-damaged =
    Nie można użyć „{ $name }”: to chyba { $format ->
        [json] plik JSON
        [kvtml] plik KVTML
        [rtf] dokument RTF
        [word] dokument Worda
        [excel] arkusz kalkulacyjny
        [open-sheet] arkusz kalkulacyjny
        [open-text] tekst OpenDocument
        [html] plik strony WWW
        [anki] pakiet Anki
        [pdf] dokument PDF
        [slides] plik prezentacji
       *[office] dokument biurowy
    }, ale uszkodzony lub ucięty ({ $detail }).
read-unknown-encoding = Nie można użyć „{ $name }”: Gangplank nie zna kodowania „{ $label }”; spróbuj utf-8, utf-16le lub windows-1252.
read-no-column =
    Nie można użyć „{ $name }”: nie ma kolumny { $wanted }: plik ma { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    }.
read-empty = Nie można użyć „{ $name }”: nie ma tam żadnych słów.
read-nothing-usable = Nie można użyć „{ $name }”: żadna pozycja się nie nadaje; wiersz { $line } pominięto, bo { $reason }.
read-cancelled = Nie można użyć „{ $name }”: czytanie przerwano.
read-other-kind =
    Nie można użyć „{ $name }”: to chyba { $kind ->
        [picture] obraz { $extension }
        [known] plik typu { $extension }
        [document] archiwum lub dokument, którego Gangplank nie umie otworzyć
        [xml] XML, który nie jest ani plikiem KVTML, ani stroną WWW
       *[data] obraz, program lub inne dane, a nie tekst
    }. Skopiuj słowa do edytora tekstu lub arkusza i zapisz je jako .txt albo .csv.
save-exists = Plik { $path } już istnieje.
save-no-folder = Nie można zapisać { $path }: nie ma takiego folderu. Niczego nie zmieniono.
save-failed = Nie można zapisać { $path }: { $cause }. Niczego nie zmieniono.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] dokument RTF
        [word] dokument Worda
        [excel] arkusz Excela
        [open-sheet] arkusz OpenDocument
        [open-text] tekst OpenDocument
        [html] strona WWW
        [anki] pakiet Anki
        [slides] prezentacja
       *[pdf] dokument PDF
    }
layout-typed = słowa wpisane z opisami
layout-anki = eksport z Anki
layout-marked = lista numerowana lub punktowana
layout-hunspell = słownik Hunspell
layout-count = na początku liczba pozycji
layout-tabs = podział tabulatorami
layout-commas = podział przecinkami
layout-semicolons = podział średnikami
layout-separator = podział znakiem „{ $separator }”
layout-header = z nagłówkiem
layout-one = jedna pozycja w wierszu
layout-many = wiele słów w wierszu
layout-words = słowa w kolumnie { $word }
layout-pairs = słowa w kolumnie { $word }, a opisy w kolumnie { $hint }
skip-short = ma mniej niż 2 litery
skip-long =
    ma ponad { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }
skip-repeated = jest już na liście
skip-title = wygląda na tytuł lub nagłówek
skip-prose = jest poza listą
skip-no-word = ma pustą kolumnę słowa
skip-garbled = ma znaki nieczytelne w tym kodowaniu
warn-header = Wiersz { $line } („{ $text }”) uznano za nagłówek.
warn-ranks = Liczbę w każdym wierszu uznano za numer lub częstość i pominięto.
warn-count =
    Pierwszy wiersz podaje { $stated }, ale lista ma { $found ->
        [one] { $found } pozycję
        [few] { $found } pozycje
       *[many] { $found } pozycji
    }.
warn-repeats =
    Pominięto { $repeats ->
        [one] { $repeats } powtórzoną pozycję
        [few] { $repeats } powtórzone pozycje
       *[many] { $repeats } powtórzonych pozycji
    }.
warn-unreadable =
    Usunięto nieczytelny znak z { $words ->
        [one] { $words } słowa
        [few] { $words } słów
       *[many] { $words } słów
    }, najpierw w wierszu { $line }. Sprawdź pisownię.
warn-right-to-left = Pozycje pisane od prawej do lewej trafiają do gry tylko wtedy, gdy językiem listy jest hebrajski lub arabski.
warn-hidden = Pominięto ukryte wiersze lub kolumny.
warn-code-page = Kodowanie to zapewne { $encoding }. Jeśli litery wyglądają źle, wybierz inne w podglądzie lub przez --encoding.
read-baffling = zawartość nie ma sensu
read-no-part =
    Nie można użyć „{ $name }”: nie ma arkusza ani sekcji „{ $wanted }”{ $count ->
        [0] .
       *[other] , tylko: { $names }.
    }
read-scan = Nie można użyć „{ $name }”: to PDF z samych obrazów, jak skan, bez tekstu. Wpisz słowa do nowej listy albo otwórz plik, z którego powstał.
read-locked = Nie można użyć „{ $name }”: plik jest chroniony hasłem. Zapisz kopię bez hasła i ją otwórz.
read-old-word = Nie można użyć „{ $name }”: to stary dokument Worda (.doc). Zapisz go jako .docx albo skopiuj i wklej słowa.
read-choose-encoding = Jeśli to tekst, wybierz jego kodowanie, np. UTF-16LE, w podglądzie lub przez --encoding.
quoted = „{ $name }”
layout-side-by-side = tabele obok siebie
warn-rival = Można to też odczytać tak: { $layout }.
warn-not-header = Wiersz { $line } („{ $text }”) uznano za pozycję, a nie nagłówek.
warn-hints-cut =
    Skrócono { $hints ->
        [one] { $hints } opis
        [few] { $hints } opisy
       *[many] { $hints } opisów
    } do { $most } znaków.
warn-other-parts = Wczytano tylko { $read }. Plik zawiera też { $others }.
layout-alternating = każdy opis pod swoim słowem
skip-detail = mówi więcej o słowie powyżej
skip-heading = ma twoje oznaczenie „nagłówek”
skip-pointed = ma twoje oznaczenie „pomiń”
warn-uneven-cells = Komórki w wierszu { $line } mają różną liczbę linijek. Sprawdź, czy każde słowo ma swój opis.
warn-most-left-out = Pominiętych wierszy ({ $left_out }) jest więcej niż zachowanych pozycji ({ $kept }). Sprawdź, czy to właściwe słowa.
warn-unlike-words = Większość pozycji nie wygląda na słowa z tego języka. Sprawdź sposób odczytu pliku i jego język.
warn-stray-sentence = „{ $text }” odczytano jako pozycję, ale może to być dalszy ciąg opisu powyżej.
warn-unlike-the-rest = Niektóre pozycje różnią się od reszty, np. „{ $text }”. Pomiń te, które są zbędne.

## Requests that cannot be met

failure-no-word-fits = Lista „{ $list }” nie pasuje do gry { $game }, w której potrzebne jest { need }. Pasuje do gier: { $others }.
failure-right-to-left = Lista „{ $list }” jest pisana od prawej do lewej, więc wymaga języka hebrajskiego lub arabskiego.
failure-no-such-list = Nie ma listy o nazwie „{ $list }”.
failure-no-list-chosen = Najpierw wybierz listę.
failure-built-in-dictionary = Słownik może mieć tylko twoja własna lista. Edytuj tę, aby zrobić kopię.
failure-nothing-missed = Na tej liście nie ma już słów do poprawy. Brawo!
failure-unreadable-round = Nie udało się odczytać tej rundy.
failure-nothing-to-review = Gra { $game } nie ma skończonej rundy do analizy.
failure-bad-row = Wiersza { $number } („{ $text }”) nie można zachować: { $fault }.
failure-empty-draft = Na liście nie ma jeszcze słów.
clash-words-for-codes = W grze { $game } używa się kolorów, więc nie wybiera się listy słów, poziomu, języka ani długości.
clash-length = W grze { $game } potrzebne jest { need }.
clash-secret-length = Sekret nie ma wybranej liczby liter ({ $length }).
clash-dictionary = Gra { $game } nie sprawdza słów, więc nie używa słownika.
clash-preset-words = Strażnik z szyframi w jednym kolorze jest tylko w grze Łamacz szyfrów.
clash-preset-repeats = Te szyfry są w jednym kolorze, więc wymagają powtórek.
clash-daily = Zagadka dnia jest taka sama dla wszystkich, więc jej jedyna opcja to tryb trudny.
clash-devious = Chytry strażnik nie ma stałego sekretu, więc nie może rzucić wyzwania.
failure-job = Komputer nie zdołał tego dokończyć. Zamknij kilka innych programów i spróbuj ponownie.
failure-nothing-ticked = Żaden wiersz nie jest zaznaczony. Zaznacz choć jeden.
failure-not-stored = Nie udało się zapisać listy, więc wciąż tu jest. Zwolnij miejsce na dysku albo zapisz ją jako plik.
failure-store-unreadable = Nie można teraz odczytać twoich zapisanych gier, więc nic nie zmieniono. Spróbuj ponownie za chwilę.
failure-not-set-here = Tę pracę domową można usunąć lub wysłać ponownie tylko z komputera, na którym ją zadano.
failure-nobody-to-seat = W grupie, której zadano tę pracę, nikogo już nie ma.
failure-nothing-read = Żaden z tych plików nie zawiera wyniku, który da się odczytać.
failure-nothing-due = Żadne słowa nie czekają na powtórkę.
clash-not-deduced = W grze { $game } chodzi o pisownię, a nie o zgadywanie, więc nie ma w niej trenera, zagadki dnia ani chytrego strażnika.
clash-stop-count = Rejs ma od 1 do { $most } słów.
clash-crew-count = Podaj od 2 do { $most } załóg albo nie podawaj żadnej.
clash-crew-name = Każda załoga musi mieć nazwę, do { $most } liter.
clash-twin-crews = Dwie załogi nazywają się „{ $name }”. Daj każdej inną nazwę.
clash-voyage-keeper = Rejs sam losuje słowa, więc nie przyjmuje sekretu, kodu wyzwania, zagadki dnia ani innego strażnika.
clash-test-game = Sprawdzianem może być tylko gra Papuga dyktuje.
pasted-text = Wklejony tekst
failure-homework-too-big = Praca domowa byłaby za duża do wysłania. Daj liście mniejszy słownik.
failure-nothing-to-hand-in = Ta praca domowa nie jest jeszcze skończona przez tego gracza, więc nie ma czego oddać.
failure-no-hints = Żadne słowo z tej listy nie ma opisu, więc nie da się zrobić karty z opisami.
failure-name-taken = Wybierz imię, którego nie ma inny gracz.
failure-too-many-names = Imion jest więcej niż { $most }, więc nie dodano żadnego.
failure-no-daily = Żadna zagadka dnia ({ $date }) nie jest skończona, więc nie ma czym się podzielić.
failure-no-keys = Chińskich znaków i koreańskich sylab jest za dużo na klawisze gry { $game }. Użyj ich w grze { $other } albo zapisz japońskie słowa kaną.
not-for-class = To słowo nie nadaje się do szkoły. Wybierz inne.
failure-no-built-in = W tym języku ({ $language }) nie ma wbudowanych słów. Otwórz plik ze słowami.
failure-no-name = Najpierw wpisz imię lub nazwę.
failure-no-names = Na tej liście uczniów nie ma imion. Wpisz każde w osobnym wierszu.
failure-class-name-taken = Inna klasa ma już taką nazwę.
failure-no-such-class = Nie ma klasy o nazwie „{ $name }”.
failure-no-such-group = W tej klasie nie ma grupy „{ $name }”.
failure-no-such-child = „{ $name }” nie pasuje do nikogo w klasie albo pasuje do kilku osób.
failure-test-under-way = Najpierw skończ dyktando. Potem znów zobaczysz słowa.
failure-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z tą, w której są urządzenia uczniów.
failure-no-address = „{ $address }” nie jest pojedynczym adresem tego komputera. Zapisz go tak: 192.168.1.5:7777.
failure-cannot-listen = Nie można otworzyć sali pod adresem { $address }: { $cause }.
failure-room-unsaved = Na tym komputerze nic się nie zapisuje, więc sala nie zachowałaby wyników.
failure-seat-taken = Ktoś już wybrał to imię. Jeśli jest twoje, poproś nauczyciela, żeby je zwolnił.
failure-room-closed = Sala jest już zamknięta. Zeskanuj nowy kod albo skończ tutaj i oddaj pracę.

## News of what has happened

news-saved = Zapisano jako { $path }.
news-dictionary =
    Lista „{ $list }” ma teraz słownik liczący { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }.
news-paste-skipped =
    Pominięto { $lines ->
        [one] { $lines } wiersz
        [few] { $lines } wiersze
       *[many] { $lines } wierszy
    }, najpierw „{ $text }”: { $reason }.
news-skipped =
    { $name }: pominięto { $skipped ->
        [one] { $skipped } wiersz
        [few] { $skipped } wiersze
       *[many] { $skipped } wierszy
    }. Powód poda `gangplank-cli words`.
news-kept-apart = W tym czasie inne okno zmieniło tę listę. Zachowano obie: twoja to „{ $name }”.
news-code-known = Ten kod jest twój albo już go znasz z gry, więc ta runda jest dla zabawy i się nie liczy.
news-restored = Przywrócono kopię zapasową. To, co było tu wcześniej, zachowano jako { $path }.

## Dates

month =
    { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
month-short =
    { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } { month }
date-with-weekday =
    { $weekday ->
        [1] poniedziałek
        [2] wtorek
        [3] środa
        [4] czwartek
        [5] piątek
        [6] sobota
       *[7] niedziela
    }, { $day } { month }
date-month =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }
weekday-short =
    { $weekday ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }

## The course of a round

round-any-letters = Ten język nie ma tu słownika, więc można wpisać dowolne litery.
round-resumed = Witaj z powrotem! Runda czeka w tym samym miejscu.
round-hint = Opis: { $hint }
round-no-hint = Ta runda nie ma opisu.
round-thinking = Trener myśli…
round-advice-cancelled = Anulowano prośbę o radę.
round-advice-count =
    { $count ->
        [one] Została { $count } możliwość
        [few] Zostały { $count } możliwości
       *[many] Zostało { $count } możliwości
    }. Zapytaj znów, a cię naprowadzę.
round-advice-nudge = { $nudge } Zapytaj znów, a poznasz najlepszy ruch.
round-no-candidates = Trener nie zna słowa, które pasuje do tych ocen, więc nic nie doradzi.
round-start-letters =
    Wybierz literę! { $allowance ->
        [one] { $allowance } pudło
        [few] { $allowance } pudła
       *[many] { $allowance } pudeł
    } i przegrywasz.
round-start-word =
    Znajdź { $width }-literowe słowo. Masz { $allowance ->
        [one] { $allowance } próbę
        [few] { $allowance } próby
       *[many] { $allowance } prób
    }.
round-start-code =
    Złam szyfr z { $width } pionków. Masz { $allowance ->
        [one] { $allowance } próbę
        [few] { $allowance } próby
       *[many] { $allowance } prób
    }.
round-won =
    Wygrywasz w { $tries ->
        [one] { $tries } próbie
        [few] { $tries } próbach
       *[many] { $tries } próbach
    }!
round-lost =
    Przegrywasz po { $tries ->
        [one] { $tries } próbie
        [few] { $tries } próbach
       *[many] { $tries } próbach
    }.
round-secret =
    { $kind ->
        [phrase] Hasło
        [code] Szyfr
       *[word] Słowo
    } to { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Wygrane: { $won } z { $played }
status-unplayed = czeka
status-begun = zaczęta
status-won = wygrana
status-lost = przegrana
parrot-thinking = Hmm, niech pomyślę…
parrot-asks = Zgaduję: { $guess }.
parrot-found =
    Krra! To { $secret }! Zgadłam w { $tries ->
        [one] { $tries } próbie
        [few] { $tries } próbach
       *[many] { $tries } próbach
    }.
parrot-beaten = Nie mam już prób. Wygrywasz!
parrot-stopped = Przestałam myśleć. Podaj ocenę jeszcze raz albo zacznij od nowa.
round-start-spelling =
    Napisz słowo. Masz { $allowance ->
        [one] { $allowance } próbę
        [few] { $allowance } próby
       *[many] { $allowance } prób
    }.
no-voice = Ten komputer nie ma głosu dla tego języka ({ $language }), więc papuga poda opis albo pozwoli ci spojrzeć na słowo.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } z { $misses ->
        [one] { $misses } pudłem
        [few] { $misses } pudłami
       *[many] { $misses } pudłami
    }
round-gave-up = Poddajesz się.
round-look-offer = Nie ma dźwięku, a to słowo nie ma opisu. Możesz je podejrzeć, ale dostanie wtedy oznaczenie „z pomocą”.
terminal-look-offer = Wpisz /look, aby je zobaczyć.
round-missed = Tym razem się nie udało.
round-copy = To „{ $word }”. Przepisz to słowo raz, a następnym razem pójdzie łatwo.
terminal-copy = Przepisz raz ({ $word }):
round-see-picture = Obrazek to twoja wskazówka.

## How to play

tagline-plank = Odgadnij pirackie hasło, zanim psu skończy się deska.
tagline-hangman = Wybieraj litery i znajdź słowo, zanim powstanie rysunek.
tagline-word-mastermind = Wpisz dowolne cztery litery, a znaki wskażą ci słowo.
tagline-q-words = Tylko prawdziwe słowa. Złapiesz sekret w pięciu próbach?
tagline-code-maker = Złam kolorowy szyfr dzięki czarnym i białym kołkom.
rules-plank = Odgadnij pirackie hasło litera po literze. Każda zła litera to jeden krok psa po desce. Zawsze możesz zgadywać całe hasło, ale pomyłka kosztuje pięć kroków.
rules-hangman = Odgadnij słowo litera po literze. Dobra litera pojawia się wszędzie, gdzie występuje, i nic nie kosztuje. Każda zła dodaje coś do rysunku. Gdy rysunek jest gotowy, przegrywasz.
rules-word-mastermind = Znajdź czteroliterowe słowo. Wpisz dowolne cztery litery – nie muszą tworzyć słowa. Każda dostanie znak: jest na swoim miejscu, jest gdzie indziej albo jej nie ma.
rules-q-words = Znajdź słowo. Każda próba musi być prawdziwym słowem tej samej długości. Każda litera dostanie znak: jest na swoim miejscu, jest gdzie indziej albo jej nie ma. Litera jest zaznaczana tylko tyle razy, ile razy jest w słowie.
rules-code-maker = Znajdź ukryty rząd kolorów. Za każdy pionek na swoim miejscu dostajesz czarny kołek, a za każdy dobry kolor w złym miejscu – biały. Kołki nie mówią, o które pionki chodzi.
example-plank = ahoj załogo, a, e, o
example-hangman = banan, a, t, n
example-word-mastermind = kura, krab
example-q-words = burza, banan
tagline-parrot-says = Posłuchaj słowa i je napisz.
rules-parrot-says = Papuga mówi słowo, a ty je piszesz. Liczą się ogonki, kreski, kropki, apostrofy i łączniki. Po błędnej próbie zobaczysz, gdzie litera jest błędna, zbędna albo jej brakuje. Bez dźwięku napisz słowo według opisu albo najpierw na nie spójrz.
example-parrot-says = jabłko, japko

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Którą ocenę poprawisz (Enter – żadnej)?
tables-no-such-clue = Nie ma oceny o tym numerze.
tables-intro =
    Wymyśl { $kind ->
        [phrase] tajne hasło
        [code] tajny szyfr
       *[word] tajne słowo
    }, a papuga będzie zgadywać. /fix N poprawia ocenę N, a /quit kończy grę.
tables-ask-length = Ile ma liter?
tables-ask-lengths = Ile liter ma każde słowo (np. 6 albo 4 5)?
tables-number = Wpisz liczbę od 1 do { $clues }.
tables-how-marks = znak dla każdej litery: { $legend }
tables-how-counts = czarne, potem białe, np. 1 2
tables-how-places = miejsca tej litery w { $visible }, licząc litery od 1, albo 0
tables-ask-clue = Ocena { $number } dla { $guess } ({ $how }):
tables-not-a-clue = To nie jest ocena dla { $guess }. Podaj { $how }.

## File pickers

picker-words = Otwórz plik ze słowami
picker-dictionary = Otwórz słownik
picker-all = Wszystkie pliki

## When the window cannot open

launch-cannot-start = Gangplank nie może się uruchomić
launch-cannot-open =
    Gangplank nie może otworzyć okna: { $cause }.
    W każdą grę można też grać w terminalu: uruchom gangplank-cli.
launch-no-display = nie ma ekranu, na którym można rysować ({ $detail })
launch-no-driver = potrzebny jest sterownik grafiki z OpenGL 2 lub nowszym ({ $detail })
launch-library = błąd biblioteki

## Forms

cancel = Anuluj
stepper-fewer = Mniej: { $name }
stepper-more = Więcej: { $name }

## Leaving a screen

back = Wróć
key-escape = Esc

## The classic style's slate

slate-won = Kredowy pirat skacze z radości
slate-phrase = (hasło)
slate-incorrect = Pudła:  { $guesses }
slate-gallows = Szubienica, narysowana w { $percent }%
slate-balloon = Balon, narysowany w { $percent }%

## The plank scene

scene-won = Pies tańczy na pokładzie wśród monet
scene-lost = Pies pływa w beczce, mokry, ale cały
scene-dog =
    Pies na desce ma { $mood ->
        [cocky] zuchwałą
        [worried] zmartwioną
       *[terrified] przerażoną
    } minę

## The end of a round

play-again = Jeszcze raz
key-enter = Enter
review = Analiza
share = Udostępnij
ending-streak = Seria: { $streak }
ending-secret =
    { $kind ->
        [phrase] Hasło
        [code] Szyfr
       *[word] Słowo
    } to:
sail-on = Płyń dalej
ending-next-daily = Kolejna zagadka: { $game }
ending-next = Kolejna zagadka
ending-day = Zobacz cały dzień

## The keyboard on screen

key-letters = Wróć do liter
key-backspace = Backspace
key-space = Spacja
key-phrase = Całe hasło
keyboard-spell =
    Wpisz całe hasło i naciśnij Enter. Pomyłka kosztuje { $cost ->
        [one] { $cost } próbę
        [few] { $cost } próby
       *[many] { $cost } prób
    }.
key-letter = Klawisz { $letter }
key-found = Klawisz { $letter }, trafiony
key-marked = Klawisz { $letter }, { $mark }
key-say = Powtórz
key-say-slowly = Powiedz powoli
key-look = Spójrz na słowo
key-shift = Wielka litera

## The board

legend-black = czarny: dobre miejsce
legend-white = biały: złe miejsce
legend = Legenda: { $meanings }
board-empty = pusto
board-place = Rząd { $row }, miejsce { $place }: { $piece }
board-keys = Kołki w rzędzie { $row }: czarne: { $black }, białe: { $white }
peg-held = przypięty
peg-copy-row = Kopiuj rząd { $row }

## Dialogs

no = Nie
close = Zamknij
replace-title = Zastąpić plik?
replace-yes = Zastąp

## Challenge codes

challenge-code = Kod wyzwania
code-ask = Wpisz lub wklej kod od przyjaciół albo nauczyciela. Wielkość liter i spacje nie mają znaczenia.
code-field = Kod
code-how = Aby utworzyć kod, otwórz opcje gry i wybierz „Kod dla klasy” albo udostępnij skończoną rundę.
play = Graj
code-grid = Skopiowane, można wklejać. To niczego nie zdradza.
code-about = Kto wpisze ten kod w Porcie, dostanie tę samą zagadkę, nawet bez listy.
code-with-hint = Z opisem
code-copy = Kopiuj kod
code-copied = Kod skopiowany.
code-play-it = Zagraj
code-show = Pokaż sekret
code-secret = To { $secret }. Aby podać własny, wybierz „Dwóch graczy”, a potem „Utwórz kod”.

## The help dialog

help-close = Tak jest!
help-allowance =
    W tej rundzie masz { $allowance ->
        [one] { $allowance } błędną próbę
        [few] { $allowance } błędne próby
       *[many] { $allowance } błędnych prób
    } w zapasie.
help-hard = W trybie trudnym każda próba musi używać wszystkiego, co już odkryto.
help-keys-letters = Wpisz literę albo naciśnij jej klawisz.
help-keys-phrase = Wpisz literę lub naciśnij jej klawisz. Enter pozwala uzupełnić całe hasło.
help-keys-words = Wpisz rząd i naciśnij Enter. Kliknij pole, aby w nim pisać, albo naciśnij Spację, aby zostawić lukę.
help-keys-code = Naciskaj kolory albo wpisz ich litery lub numery, a potem naciśnij Enter. Kliknij pionek dwa razy, aby go przypiąć, albo kliknij wcześniejszy rząd, aby go skopiować.
help-example =
    Powiedzmy, że { $kind ->
        [phrase] hasło
        [code] szyfr
       *[word] słowo
    } to { $secret }
help-keys-spelling = Wpisz słowo i naciśnij Enter. Zanim zaczniesz pisać, Enter je powtarza. F6 mówi je powoli, a F7 je pokazuje.

## Game options

two-players = Dwóch graczy
turn-the-tables = Papuga zgaduje
class-code = Kod dla klasy
secret = Sekret
words = Słowa
option-length = Długość
hard-mode = Tryb trudny
option-pegs = Pionki
option-colours = Kolory
option-no-repeats = Bez powtórek
dealer-random = Losowy
dealer-preset = Jeden kolor
dealer-random-about = Losowany, zanim zaczniesz.
dealer-devious-about = Sekret wymyka ci się, dopóki pozwalają na to oceny twoich prób.
dealer-preset-about = Cały szyfr jest w jednym kolorze: łatwy sposób na naukę.
option-guesses = Próby
option-misses = Pudła
level-easy = Łatwe
level-normal = Zwykłe
length-usual = Zwykle: 5 liter
length-any = Dowolna
length-letters =
    { $length ->
        [one] { $length } litera
        [few] { $length } litery
       *[many] { $length } liter
    }
level-young = Obrazki

## Dialogs that ask for a secret, a file or a player

friend-secret = Sekret
clear = Wyczyść
friend-hint = Opis, jeśli chcesz
friend-hint-name = Opis sekretu
friend-code = Utwórz kod
tables-add = Dodaj słowo
tables-drop = Usuń słowo
tables-ready = Już mam
path-name = Ścieżka pliku
path-hint = Ścieżka pliku
browse = Wybierz…
dictionary-remove = Odłącz
players-title = Kto gra?
players-about = Każdy gracz ma własny dziennik i własne niedokończone rundy.
players-name = Imię
players-name-hint = Imię
players-add = Dodaj gracza
friend-about =
    Jedna osoba wpisuje { $kind ->
        [phrase] tajne hasło
        [code] tajny szyfr
       *[word] tajne słowo
    }, a druga nie patrzy.
tables-about =
    Wymyśl { $kind ->
        [phrase] tajne hasło
        [code] tajny szyfr
       *[word] tajne słowo
    }. Papuga zgaduje, a ty oceniasz jej próby.
tables-pegs =
    Weź { $pegs ->
        [one] { $pegs } pionek
        [few] { $pegs } pionki
       *[many] { $pegs } pionków
    }{ $repeats ->
        [yes] . Kolory: { $colours }.
       *[no] , bez powtórek. Kolory: { $colours }.
    }
tables-letters =
    { $word ->
        [1] Litery
       *[other] Litery w słowie { $word }
    }
save-as = Zapisz jako plik
save-about = Lista zapisze się jako CSV. Otworzy ją Gangplank i każdy arkusz kalkulacyjny.
save = Zapisz
dictionary = Słownik
dictionary-about = Plik ze słowami, które gra Q-Słowa uznaje za prawdziwe, oprócz słów z samej listy.
dictionary-attach = Dołącz
players-just-me = Tylko ja
save-where = Gdzie zapisać plik?
back-up = Zrób kopię
back-up-about = Rundy, listy, prace domowe, wyniki i ustawienia wszystkich graczy trafią do jednego pliku.
restore = Przywróć
restore-about = Kopia zapasowa zastąpi wszystko, co tu teraz jest. Obecne dane zostaną najpierw zachowane w osobnym pliku.

## The Harbour, which is the home screen

harbour-motto = Sześć gier. Wybierz jedną!
harbour-unplayed = Jeszcze nie grano
harbour-dailies = Zagadki dnia
logbook = Dziennik
word-lists = Listy słów
settings = Ustawienia
about = O grze
harbour-options = Opcje gry { $game }
continue-daily = { $game }, zagadka z { $date }
continue-tries =
    { $game }, po { $tries ->
        [one] { $tries } próbie
        [few] { $tries } próbach
       *[many] { $tries } próbach
    }
continue-named = Graj dalej: { $label }
harbour-daily = Zagadka dnia: { $game }, { $status }
harbour-voyage = Zaplanuj rejs
harbour-due =
    { $due ->
        [one] { $due } słowo
        [few] { $due } słowa
       *[many] { $due } słów
    } do powtórki
continue-voyage = { $title }, { $sailed } z { $stops }
discard = Porzuć
discard-title = Porzucić?
discard-cost = „{ $label }” zniknie i nie da się już do tego wrócić.
word-language = Język słów
continue-more = Więcej do dokończenia
harbour-more = Inne tryby

## The logbook

logbook-no-wins = Wygraj rundę, aby zacząć ten wykres.
logbook-no-rounds = Każda skończona runda trafia tutaj i czeka na analizę trenera.
logbook-newer = Nowsze
logbook-older = Starsze
logbook-none-missed = Słowo, które cię pokona, czeka tu, aż je odgadniesz. Zagadki dnia i sekrety przyjaciół tu nie trafiają.
practise = Ćwicz
players = Gracze
player-named = Gracz: { $name }
logbook-figures = Statystyki
logbook-dailies = Zagadki dnia
logbook-rounds = Rundy
logbook-missed = Do poprawy
logbook-bar =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } w { $tries ->
        [one] { $tries } próbie
        [few] { $tries } próbach
       *[many] { $tries } próbach
    }
logbook-advised = { $wins } z radą
logbook-chart = Wygrane według liczby prób
logbook-daily = Zagadka dnia: { $game }
tries =
    { $tries ->
        [one] { $tries } próba
        [few] { $tries } próby
       *[many] { $tries } prób
    }
logbook-review = Analiza: { $secret }
practise-named = Ćwicz: { $list }
logbook-only-dailies = Tylko zagadki dnia
logbook-chart-misses = Wygrane według liczby pudeł
logbook-elsewhere = Analiza gry spoza programu
practice-strike-how = Te słowa wracają, gdy przychodzi pora powtórki. Naciśnij słowo, aby je skreślić.
practice-strike = Skreśl: { $word }
practice-struck = Słowa „{ $word }” nie ma już w twoich powtórkach.
failure-not-in-practice = Słowa „{ $word }” nie ma w powtórkach tego gracza.
arg-strike = Zamiast tego usuń to słowo z powtórek

## The preview of a word file

reading = Czytanie
preview-unharmed = Twoje listy i runda zostały bez zmian.
preview-encoding = Kodowanie
preview-separator = Separator
preview-hints = Opisy
language-menu = Język
preview-every-cell = Każda komórka
preview-no-hints = Bez opisów
separator-tab = Tabulator
separator-comma = Przecinek
separator-semicolon = Średnik
separator-bar = Kreska pionowa
separator-colon = Dwukropek
separator-dash = Myślnik
separator-space = Spacja
separator-none = Brak
preview-summary = Odczytano jako: { $layout }; { $encoding }; { $language }.
preview-skipped =
    Pominięto { $lines ->
        [one] { $lines } wiersz
        [few] { $lines } wiersze
       *[many] { $lines } wierszy
    }
preview-reason = Pominięto: { $reason }
preview-fit =
    { $game }: { $entries ->
        [one] { $entries } pasuje
        [few] { $entries } pasują
       *[many] { $entries } pasuje
    }
automatic = Auto
menu = Menu: { $name }
preview-column = Kolumna { $number }
preview-parts = Arkusze i sekcje
preview-swap = Zamień słowa z opisami
preview-swap-short = Zamień
preview-menus = Sposób odczytu pliku
preview-rival = Odczytaj inaczej
preview-game = Gra
preview-keep = Zachowaj
preview-tick = Użyj wiersza { $number }, { $word }
preview-all-sections = Wszystkie sekcje ({ $sections })
preview-only = Tylko { $name }
preview-keep-each =
    Zapisz jako { $lists ->
        [one] { $lists } listę
        [few] { $lists } listy
       *[many] { $lists } list
    }
preview-bring-back = Przywróć: { $text }
preview-point = Wskaż, co to jest: { $text }
line-word = To słowo
line-heading = To nagłówek
line-nothing = Pomiń to
line-all-like-it = … i wszystkie podobne
line-about = Wiersze są podobne, gdy mają tę samą etykietę, numerację, styl lub kolumnę. Twój wybór zapisze się razem z listą.
column-weeks = Tygodnie
column-ignore = Pomiń

## The review of a round

review-replaying = Trener odtwarza twoją rundę…
review-busy = Trwa analiza
review-nothing = Nie było żadnego ruchu, więc nie ma czego analizować.
review-key = Możliwości po każdym ruchu. Spryt mówi, jak blisko było do najlepszego ruchu, a szczęście – ile oszczędziła ci ocena.
review-start = Start
review-skill = Spryt
review-even = zero
review-luck = Szczęście
review-bar =
    { $label }: { $left ->
        [one] została { $left } możliwość
        [few] zostały { $left } możliwości
       *[many] zostało { $left } możliwości
    }
review-move = Ruch { $number }
review-narrowed = z { $before } do { $after }
review-best = Najlepiej: { $best }
review-you = Twoja gra
misses =
    { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }

## Settings

settings-keys = Klawisze
settings-data = Twoje dane
settings-unsaved = W tej chwili nic się nie zapisuje.
settings-system = Jak w systemie
settings-light = Jasny
settings-dark = Ciemny
settings-theme = Motyw
settings-zoom = Skala
settings-language-order = Według języka
settings-alphabetical = Alfabetyczna
settings-keyboard = Klawiatura
settings-reduced-motion = Mniej animacji
mute = Wycisz
unmute = Włącz dźwięk
settings-keys-list =
    F1 jak grać · F2 styl widoku · F3 rada · F4 opis · F8 odczytaj rundę czytnikiem ekranu · F11 pełny ekran · Esc wróć
    Ctrl+O otwórz plik ze słowami · Ctrl+V wklej słowa · Ctrl z +, − lub 0 skala
    Tab i strzałki: wybór · Spacja: naciśnij · Page Up i Page Down: przewijanie
settings-folder = Rundy, listy i ustawienia zostają na tym komputerze, w { $folder }
settings-locale = Język programu
settings-lower-case = Małe litery
settings-classroom = Tryb szkolny
settings-classroom-about = W trybie szkolnym zamiast szubienicy jest balon, a brzydkie słowa są odrzucane.
settings-zoom-about = Te rozmiary mieszczą się w tym oknie. Większe okno pozwala na więcej.
settings-voice = Głos
settings-voice-language = Język głosu
hear-named = Posłuchaj: { $name }
voice-sample = Ahoj! Posłuchaj każdego słowa, a potem je napisz.

## Turning the tables, where the parrot guesses

tables-busy = Papuga myśli
tables-another = Nowy sekret
tables-give = Oceń
tables-check = Sprawdź tę
tables-correct = Popraw
tables-press-places = Ocena { $number }: naciśnij każde miejsce, w którym jest { $guess }, albo żadne.
tables-press-tiles = Ocena { $number }: naciskaj każdy kafelek, aż pokaże dobry znak.
tables-press-keys = Ocena { $number }: naciśnij dziurkę raz, aby dać czarny kołek, a dwa razy – biały.
tables-clue = Ocena { $number }
tables-correct-named = Popraw ocenę { $number }
tables-place = Miejsce { $number } { $text }
tables-tile = Miejsce { $number }: { $letter }, { $mark }
tables-key = Kołek { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } to ukryta litera
legend-counts = Czarne: dobre miejsce   Białe: dobry kolor, złe miejsce

## Shared results

share-daily = zagadka dnia { $date }
share-devious = chytry sekret
share-hard = tryb trudny
share-won-rows = Wygrana w próbie { $tries } z { $allowance }
share-won-letters =
    Wygrana, { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }
share-lost = Przegrana
with-advice = z radą
share-day = Gangplank – zagadki dnia, { $date }

## Command line: wrong values

value-language = dostępne języki to { $codes }
value-column = kolumna to liczba od 1 albo „{ $name }”

## Command line: help for the window program

window-about = Sześć zgadywanek w oknie
window-after-help = W każdą grę można też grać w terminalu: zobacz gangplank-cli.
arg-word-file = Plik ze słowami do otwarcia
arg-game = Od razu zacznij tę grę
arg-style = Wygląd rund
arg-player = Czyjego dziennika użyć

## Command line: help for the terminal program

terminal-about = Sześć zgadywanek w terminalu. Bez polecenia program pyta, w co zagrać
terminal-after-help = Zapisane gry są w GANGPLANK_HOME, a bez tej zmiennej – w systemowym folderze danych.
task-play = Zagraj w grę
arg-resume = Wróć do ostatniej niedokończonej rundy tej gry, jeśli taka jest
arg-play-json = Zagraj jedną rundę bez pytań, wypisując wiersz JSON na każdy wczytany wiersz
task-words = Pokaż, jak jest czytany plik ze słowami
arg-json = Wypisz JSON
task-lists = Wymień listy wbudowane i zapisane
task-stats = Pokaż statystyki z dziennika
arg-csv = Wypisz CSV
task-challenge = Wypisz kod wyzwania, aby inni mogli rozwiązać tę samą zagadkę
arg-with-clue = Dodaj do kodu także opis z listy
task-guess = Wymyśl sekret, a papuga będzie zgadywać
task-review = Przeanalizuj ostatnią skończoną rundę albo podane próby
arg-guesses = Próby w kolejności gry. Bez --secret sekretem jest ostatnia
task-solve = Niech trener rozegra każdy możliwy sekret
arg-opener = Pierwsza próba
arg-exact = Szukaj, aż wynik będzie na pewno najlepszy
task-voyage = Zagraj całą listę
arg-crew = Drużyna grająca w swojej kolejce; podaj od dwóch do sześciu
arg-resume-voyage = Wróć do ostatniego niedokończonego rejsu, jeśli taki jest
arg-practise = Rejs ze słowami, które czekają na powtórkę
arg-homework = Rejs z pracą domową z tego pliku
task-homework = Zadaj rejs jako pracę domową
arg-out = Plik do zapisania
task-hand-in = Zapisz wynik ostatniej pracy domowej gracza
task-results = Wczytaj wyniki uczniów i zrób z nich raport
task-sheet = Zapisz kartę pracy do druku jako stronę WWW
arg-sheet-count = Ile słów: wszystkie, gdy jest ich do 60, a inaczej 20
task-share = Wypisz skończone zagadki dnia jako jedną planszę do udostępnienia
arg-share-date = Inny dzień niż dziś
arg-locale = Język komunikatów
task-class = Utwórz lub zaktualizuj klasę i ją wypisz
task-missed = Wypisz słowa, których klasa musi się jeszcze nauczyć
task-report = Zapisz raport o każdym uczniu jako stronę do druku
task-markbook = Zapisz dziennik klasy jako skoroszyt Excela
arg-register = Lista imion, ewentualnie z grupą obok każdego
arg-class = Klasa
arg-group = Tylko ta grupa z klasy
arg-pupil = Tylko ten uczeń
arg-due = Termin oddania
arg-stages = Pozwól uczniom poznać i przećwiczyć słowa przed dyktandem
arg-unfinished = Oddaj to, co już zrobione
terminal-stages = 1 Poznaj, 2 Ćwicz czy 3 Dyktando?

## Command line: list and round options

args-list = Opcje listy
arg-language = Język słów, np. fr, albo "other"
arg-encoding = Kodowanie pliku, np. windows-1252
arg-separator = Co dzieli kolumny: sam ten tekst albo tab, space lub none
arg-word-column = Kolumna ze słowami, licząc od 1, albo "all"
arg-hint-column = Kolumna z opisami, licząc od 1, albo "none"
args-round = Opcje rundy
arg-words = Losuj sekret z tego pliku ze słowami
arg-list = Losuj sekret z listy wbudowanej lub zapisanej
arg-level = Trudność wbudowanych sekretów; poziom young ma obrazki
arg-dictionary = Dozwolone słowa, zamiast wbudowanego słownika
arg-secret = Sekret od przyjaciela; bez TEXT program zapyta o niego i go nie pokaże
arg-clue = Opis do sekretu od przyjaciela
arg-seed = Spraw, by losowanie było powtarzalne
arg-keeper = Kto wybiera sekret
arg-date = Data zagadki dnia
arg-challenge = Zagraj zagadkę z kodu wyzwania
arg-attempts = Limit prób, od 1 do 30
arg-length = Liczba liter w sekrecie
arg-hard = Każda próba musi używać tego, co już odkryto
arg-pegs = Pionki w Łamaczu szyfrów, od 3 do 6
arg-colours = Kolory w Łamaczu szyfrów, od 2 do 10
arg-no-repeats = Żaden kolor nie powtarza się w szyfrze
arg-sheet = Arkusz, talia lub sekcja do wczytania; podaj ponownie, aby dodać kolejne
arg-swap = Użyj opisów jako słów, a słów jako opisów
arg-other-reading = Użyj drugiego odczytu, który podaje raport

## Command line: options that clash

usage-challenge-options = Kod wyzwania ma własne zasady, więc nie przyjmuje innych opcji rundy.
usage-needs-file = Kodowanie, separator, kolumna i arkusz wymagają pliku ze słowami: dodaj --words.
usage-date = Datę przyjmuje tylko strażnik zagadki dnia (daily).
usage-no-secret = To polecenie nie ma jednego sekretu, więc nie przyjmuje --secret, --challenge, --keeper, --date ani --seed.

## Command line: starting a round

usage-needs-game = Te opcje wymagają gry: dodaj --game.
ask-secret = Sekret (nie będzie widoczny):
usage-no-terminal = Nie ma terminala, w którym można zapytać o sekret: podaj go po --secret.
usage-challenge-game = Ten kod wyzwania jest do gry { $actual } ({ $id }), a nie { $game }.

## Terminal: errors

terminal-cannot-write = Nie można wypisać wyniku: { $cause }.
usage-review = Podaj próby do analizy po opcjach albo pomiń opcje, aby wziąć ostatnią rundę.
usage-review-secret = Z liter nie wynika, jaki był sekret: dodaj --secret.

## Terminal: waiting

terminal-thinking = Myślę… (Ctrl+C przerywa)

## Terminal: playing

terminal-unknown-command = „{ $line }” to nie polecenie. { terminal-commands }
terminal-commands = Polecenia: /clue (opis z listy), /hint (rada trenera), /giveup, /help i /quit.
terminal-which-file = Który plik ze słowami (Enter – słowa wbudowane)?
terminal-welcome = Gangplank wita na pokładzie!
terminal-which-game = Która gra (od 1 do { $games })?
terminal-no-such-game = Nie ma gry „{ $answer }”. Wpisz numer gry.
terminal-again = Jeszcze raz? Y = tak (Y/n)
terminal-yes-or-no = Odpowiedz Y (tak) lub N (nie).
terminal-letter-or-word = Zgadujesz literę (L) czy całe słowo (W)?
terminal-your-letter = Twoja litera:
terminal-your-phrase = Całe słowo lub hasło:
terminal-your-guess = Twoja próba:
terminal-l-or-w = Najpierw wpisz L (litera) albo W (całe słowo).
terminal-commands-spelling = Polecenia: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Kolejna zagadka dnia to { $game }. Grasz? Y = tak (Y/n)

## Terminal: playing in JSON

terminal-left = Runda zostaje tak, jak jest.

## Boards in text

board-colours =
    Kolory: { $repeats ->
        [yes] { $names }
       *[no] { $names } (bez powtórek)
    }
board-none = brak
board-tried = Użyte litery: { $letters }
board-incorrect = Pudła: { $letters }
board-left = Zostało prób: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } pozycja
        [few] { $entries } pozycje
       *[many] { $entries } pozycji
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Pominięto wiersz { $line } („{ $text }”): { $reason }.
words-skipped-in-all =
    Łącznie pominięto { $lines ->
        [one] { $lines } wiersz
        [few] { $lines } wiersze
       *[many] { $lines } wierszy
    }. --json wymienia wszystkie.
lists-kind =
    { $built_in ->
        [yes] wbudowana
       *[no] zapisana
    }
entries =
    { $entries ->
        [one] { $entries } pozycja
        [few] { $entries } pozycje
       *[many] { $entries } pozycji
    }
figure-played = Rundy
figure-won = Wygrane
figure-advised = Z radą
figure-streak = Seria
figure-best = Rekord
game = Gra
stats-missed = Do poprawy z listy { $list }: { $words }
review-no-moves = W tej rundzie nie było ruchów do analizy.
review-left = zostaje { $after } z { $before }
solve-openers = Otwarcie: { $openers }.
solve-wins =
    Odgadnięto { $wins } z { $secrets ->
        [one] { $secrets } sekretu
        [few] { $secrets } sekretów
       *[many] { $secrets } sekretów
    } ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Próby
       *[no] Pudła
    }: łącznie { $total }, średnio { $mean } na grę, najwyżej { $worst }.
solve-proven =
    { $proven ->
        [yes] Sprawdzono wszystko, więc ten wynik jest na pewno najlepszy.
       *[no] To najlepszy znaleziony wynik, ale bez dowodu, że nie ma lepszego.
    }
logbook-free-play = Zwykła gra
figure-wins = Wygrane

## The message banner

dismiss = Ukryj

## Pasted words

pasted-list = Wklejone słowa

## Missing fonts

no-font = Ten komputer nie ma czcionki do pisma tej listy, więc nie może pokazać jej liter. Zainstaluj czcionkę albo wybierz inną listę.

## View styles

style-plank = Styl piracki
style-classic = Styl klasyczny
style-console = Styl konsoli

## A round's status

allowance-short = Jeszcze { $left }
allowance =
    { $left ->
        [one] Została { $left } próba
        [few] Zostały { $left } próby
       *[many] Zostało { $left } prób
    }
round-look = Spójrz na słowo. Zniknie, gdy zaczniesz pisać.

## A round's bar of buttons

harbour = Port
word-list-named = Lista słów: { $name }
bar-hint = Opis
bar-advice = Rada
give-up = Poddaj się
give-up-title = Poddajesz się?
give-up-cost = Zobaczysz sekret, a runda będzie przegrana.
give-up-yes = Poddaję się
bar-options = Opcje gry
bar-help = Jak grać
bar-daily = Zagadka z { $date }
dealer-devious = Chytry
bar-friend = Sekret przyjaciela
practice = Powtórka

## The hidden word or phrase

phrase-hidden = ukryta
phrase-letter =
    Litera { $number }: { $ends_word ->
        [yes] { $letter }, koniec słowa
       *[no] { $letter }
    }
phrase-unfinished = Najpierw wypełnij wszystkie luki.

## About

about-font = Czcionka { $name }
about-licence = Gangplank, na licencji MIT lub Apache 2.0
about-scowl = Słowa ze SCOWL
about-wordnet = Część znaczeń z WordNetu
about-summary = Sześć zgadywanek do dowolnej listy słów, z trenerem. Program nigdy nie używa sieci.
about-words = Słowniki, czcionki i obrazki pochodzą z poniższych prac – dziękujemy! Hasła, opisy, proste objaśnienia i tłumaczenia napisał model językowy.
about-pictures = Obrazki z Twemoji

## The calendar of dailies

calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc

## The list editor

editor-drop-title = Odrzucić zmiany?
editor-drop-cost = Lista w edytorze ma niezapisane zmiany.
editor-drop-yes = Tak, odrzuć
editor = Edytor listy
editor-how = W każdym wierszu wpisz słowo lub hasło, a jeśli chcesz – także opis. Możesz też wkleić całą listę.
list-name-hint = Nazwa listy
list-name = Nazwa listy
editor-guess-language = Wykryj język
cell-word = Słowo { $number }
cell-word-hint = Słowo lub hasło
cell-hint = Opis { $number }
cell-hint-hint = Opis
editor-remove = Usuń wiersz { $number }
editor-keep = Zapisz i użyj
unnamed-list = Moja lista
undo = Cofnij
editor-say = Przeczytaj słowo { $number }

## Word lists

lists-built-in = Wbudowane słowa
open-word-file = Otwórz plik…
key-open = Ctrl+O
lists-path-hint = Albo wpisz ścieżkę. Możesz też wkleić tu słowa.
lists-path = Ścieżka pliku ze słowami
open = Otwórz
lists-new = Nowa lista
lists-go-on = Edytuj dalej
lists-use-named = Użyj: { $name }
lists-in-use = W użyciu
lists-use = Użyj
lists-built-in-about = Pirackie hasła do Psa za burtą i codzienne słowa do innych gier
lists-shipped = wbudowana
lists-yours-with-dictionary = twoja, ze słownikiem
lists-yours = twoja
lists-dictionary = Słownik…
edit = Edytuj
lists-copy = { $name }, moja kopia
remove = Usuń
lists-remove-title = Usunąć tę listę?
lists-remove-cost = Lista „{ $name }” zniknie z programu Gangplank razem ze skończonymi rundami i powtórkami. Zostaną jej plik, twoje wyniki, prace domowe i niedokończone gry.
lists-remove-yes = Tak, usuń
labelled = { $label }: { $text }
lists-mastered = opanowane: { $words }
lists-voyage = Rejs lub praca domowa
set-name = Nazwa zestawu
set-lists-of = Listy w zestawie { $name }
set-size =
    Zestaw: { $lists ->
        [one] { $lists } lista
        [few] { $lists } listy
       *[many] { $lists } list
    }
set-move-up = Przesuń w górę: { $name }
set-remove-title =
    Usunąć { $lists ->
        [one] { $lists } listę
        [few] { $lists } listy
       *[many] { $lists } list
    }?
set-kept = Zapisano jako zestaw „{ $name }”. Liczba list: { $lists }.
list-kept = Zapisano jako listę „{ $name }”.
failure-set-name-taken = Wybierz nazwę, której nie ma inny zestaw.
task-keep = Zapisz listę z pliku ze słowami
arg-each = Zapisz każdą sekcję jako osobną listę, w jednym zestawie

## Pasting and printing

paste-too-long = Ten tekst jest o wiele za długi na to pole, więc go nie wklejono.
sheet-no-browser = Żadna przeglądarka nie otworzyła karty pracy. Zapisz ją i wydrukuj z dowolnej przeglądarki.
sheet-opened = Strona otwiera się w przeglądarce, gotowa do druku. Jeśli się nie otworzy, zapisz ją tutaj i otwórz ten plik.

## Terminal: Parrot Says

terminal-look = Spójrz: { $word }   Naciśnij Enter, aby zakryć.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Słowo
       *[other] Szyfr
    } { $number } z { $stops }
voyage-turn = { $crew }, wasza kolej!
voyage-coins =
    { $coins ->
        [one] { $coins } moneta
        [few] { $coins } monety
       *[many] { $coins } monet
    }
voyage-treasure = Skarb jest twój!
voyage-winner = Skarb zdobywa załoga { $crew }!
voyage-shared = Załogi { $crews } dzielą się skarbem!
voyage-right = Dobrze: { $won } z { $stops }.
voyage-sailed = Cały rejs za tobą! Następnym razem te słowa będą łatwiejsze.

## Terminal: voyages

terminal-sail-missed = Płyniesz po słowa do poprawy? Y = tak (Y/n)
terminal-hand-in = Aby oddać pracę: gangplank-cli hand-in --player "{ $player }" --out PLIK
terminal-your-name = Jak masz na imię?
terminal-no-voyage = Ten gracz nie ma niedokończonego rejsu, więc oto nowy.

## Command line: voyage options

arg-count = Ile słów: wszystkie, gdy jest ich do 30, a inaczej 10
arg-test = Dyktando: jedna próba na słowo i bez ocen aż do końca
arg-show-clues = Pokazuj opis każdego słowa od początku
arg-replace = Zastąp plik, jeśli już istnieje

## The board of Parrot Says

spelling-draft = Twoja pisownia: { $draft }
spelling-word = Słowo: { $word }

## A voyage's route, during a round

strip = Mapa, { $stop }

## A voyage's sea chart

sail-missed = Popraw błędy
chart-next = Zejdź na ląd
chart-slip = napisano { $guess }
chart-result =
    { $word }, { $won ->
        [yes] dobrze
       *[other] źle
    }
chart-adjust =
    { $name }: { $is_more ->
        [yes] dodaj
       *[other] zabierz
    } { $coins ->
        [one] { $coins } monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    }
chart-island = Następna wyspa

## The sea chart's picture

chart-picture =
    Mapa z { $stops ->
        [one] { $stops } wyspą
        [few] { $stops } wyspami
       *[many] { $stops } wyspami
    }. Statek minął już { $reached }.

## Planning a voyage

voyage = Rejs
voyage-through = Rejs: { $list }
voyage-count = Do { $count }
voyage-count-usual = Wszystkie lub 10 z długiej listy
voyage-how-many = Ile słów
voyage-clues = Zawsze z opisami
voyage-test = Dyktando
set-sail = Wypływamy
voyage-crews = Załogi
voyage-no-crews = Brak
voyage-crew-names = Czerwona, Niebieska, Złota, Zielona, Fioletowa, Różowa
voyage-crew-name = Nazwa załogi { $number }
set-homework = Zadaj do domu

## Homework and pupils' results

flaw-unreadable = nie da się tego odczytać: { $cause }.
flaw-too-big = to o wiele za duże jak na pracę domową lub wynik.
flaw-foreign = to nie jest praca domowa ani wynik z programu Gangplank.
flaw-damaged = treść jest ucięta lub zmieniona. Poproś o ponowne wysłanie.
flaw-newer = utworzył to nowszy Gangplank. Zaktualizuj program, aby to otworzyć.
flaw-not-a-result = to sama praca domowa, a nie wynik ucznia.
flaw-not-homework = to wynik ucznia, a nie praca domowa.
sheet-look-cover-write = Spójrz, zakryj, napisz
sheet-word-search = Wykreślanka
sheet-clues = Opisy
pupil-unnamed = Bez imienia
pupil-score = { $won } z { $words }
pupil-attempts = pierwsze z { $attempts } podejść
pupil-helped = { $helped } z pomocą
after-look = po zerknięciu na słowo
homework-took = Zawiera { $taken } z { $listed } słów z listy.
homework-took-all = Zawiera wszystkie słowa z listy: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } słowo nie pasuje
        [few] { $unfit } słowa nie pasują
       *[many] { $unfit } słów nie pasuje
    } do gry { $game } z tymi opcjami.
homework-sampled = Z listy liczącej więcej niż { $most } słów do pracy trafia { $taken }, chyba że wybierzesz ile.
homework-counted = Wybrana liczba słów: { $taken }.
homework-no-clues = Te słowa nie mają opisu: { $words }. Kto nie ma dźwięku, może je podejrzeć; dostaną wtedy oznaczenie „z pomocą”.
homework-same = To praca domowa zadana { $date }, więc wszystkie jej wyniki zostają razem.
homework-new = Zadaj jako nową
terminal-homework-new = Aby zadać te słowa jako nową pracę domową, dodaj --new.
arg-new = Zadaj nową pracę domową, nawet jeśli taka sama już była
results-unreadable = Ta praca domowa jest uszkodzona i nie można jej pokazać. Pozostałe są w porządku.
results-withheld = Najpierw skończ tę pracę domową: jej wyniki zdradziłyby ci słowa.
answer-none = { $word }, bez próby
answer-right = { $word }, dobrze
answer-tried =
    { $word }, { $won ->
        [yes] dobrze po próbach
       *[other] źle, próby
    }: { $guesses }
flaw-damaged-link = link jest ucięty lub zmieniony, co zdarza się w niektórych programach pocztowych. Skopiuj go w całości albo poproś o ponowne wysłanie.
this-link = Nie można otworzyć tej pracy domowej
failure-link-too-long = Ta praca domowa jest za duża na link. Wyślij ją jako stronę albo plik.
failure-no-web-address = „{ $typed }” to nie adres WWW. Adres wygląda tak: https://school.example/gangplank/
failure-no-site-files = Ta kopia gry Gangplank nie ma plików WWW. Uruchom scripts/web, aby je utworzyć, albo wskaż ich folder w GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Znajdź wszystkie słowa. Biegną w poziomie, w pionie i na ukos.
sheet-test-task = Posłuchaj i napisz każde słowo w jego linijce.
sheet-clues-task = Przeczytaj każdy opis i wpisz po jednej literze w każdą kratkę.
sheet-look-task = Spójrz na słowo i powiedz je. Zakryj je, napisz i sprawdź.
sheet-name = Imię
sheet-date = Data
sheet-key = Odpowiedzi
sheet-look = Spójrz i powiedz
sheet-write = Napisz { $number }
sheet-score = Wynik: ______ z { $count }
sheet-unfit = W diagramie nie zmieściły się: { $words }.
sheet-search-young = Znajdź wszystkie słowa. Biegną od lewej do prawej i z góry na dół.

## Terminal: homework and results

results-none = Nie ma jeszcze wyników.
results-hardest = Najtrudniejsze słowa: { $words }
terminal-file-exists = Plik { $path } już istnieje. Wybierz inną nazwę albo dodaj --replace.
task-send = Zamień pracę domową w link lub stronę do grania w przeglądarce
arg-link = Wypisz link do witryny pod tym adresem
arg-page = Zapisz jeden plik HTML z grą i pracą domową

## Players

players-paste = Wklej tu listę imion, aby dodać całą klasę.
rename = Zmień imię
players-remove-title = Usunąć tego gracza?
namesake-title = Czy to ty?
namesake-about = Ktoś o imieniu { $name } już grał na tym komputerze.
namesake-yes = Tak, to ja
namesake-no = Nie, to nie ja
namesake-renamed = Na tym komputerze nazywasz się { $name }.
terminal-namesake = Czy to ty (y/n)?
players-remove-cost = Z tego komputera znikną wszystkie rundy, rejsy, prace domowe i powtórki gracza „{ $player }”. Wyniki przysłane z innych komputerów zostaną: usuń je w Wynikach.

## Homework and printing dialogs

homework = Praca domowa
homework-words =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }
homework-who = Jak masz na imię? Oddajesz wynik swojego pierwszego podejścia.
hand-in = Oddaj
homework-needs-name = Najpierw wpisz swoje imię.
letter-result = Wyślij to nauczycielce lub nauczycielowi jako plik albo tekst w wiadomości.
letter-copy = Kopiuj tekst
letter-copied = Skopiowano. Wklej to do wiadomości.
print = Drukuj
print-about = Karta pracy otworzy się w przeglądarce, gotowa do druku. Odpowiedzi, jeśli są, mają osobną stronę.
letter-homework = Prace oddane przez klasę otwórz lub wklej na ekranie „Wyniki”.
send = Wyślij
send-site = Adres WWW gry Gangplank w twojej szkole
send-no-site = Link i jego kod QR działają na każdym urządzeniu, ale Gangplank musi być w sieci. Skopiuj folder „web” dołączony do tego programu na stronę szkoły i wpisz powyżej jego adres.
send-link = Kopiuj link
send-link-about = Na każde urządzenie: tablety, telefony i Chromebooki.
send-print = Drukuj kod QR
send-print-about = Kartka do zabrania do domu i zeskanowania.
send-no-code = Ten link jest za długi na kod QR.
send-page = Zapisz jako stronę
send-page-about = Strona działa na Chromebookach i komputerach. Nie działa na iPadzie ani na telefonie.
send-file = Zapisz jako plik
send-file-about = Na komputer z zainstalowaną grą Gangplank.
send-text-about = To samo, jako tekst w wiadomości.
qr-code = Kod QR
sheet-scan = Skieruj aparat telefonu lub tabletu na ten kod i otwórz link. Nie trzeba nic instalować ani zakładać konta.

## The results screen

results-export = Eksportuj
results-remove-title = Usunąć tę pracę domową?
results-remove-cost = Zniknie z tego komputera razem z wynikami wszystkich uczniów.
results-marking = Ocenianie
results-erase-title = Usunąć te wyniki?
results-erase-cost = Z tego komputera zniknie wszystko, co oddała ta osoba. Wyniki innych osób o imieniu { $name } zostaną.
results-erase-one-cost = Z tego komputera zniknie tylko ten wynik osoby o imieniu { $name }.
results-right-of = Dobrze, z { $pupils }
results-word = { $word }: dobrze { $right } z { $pupils }

## Dailies

daily-streak =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } z rzędu
daily-countdown =
    Nowe zagadki za { $hours ->
        [0] { $minutes } min
       *[other] { $hours } godz. { $minutes } min
    }
daily-record = Dni z rzędu z zagadką dnia: { $days }. Twój rekord: { $best }.

## A review's scores

review-score = { $label }: { $score } na 100
review-coach = Gra trenera

## The share dialog

share-all = Udostępnij cały dzień
share-copy = Kopiuj siatkę

## Reviewing a game from elsewhere

elsewhere = Gra spoza programu
elsewhere-guesses = Twoje próby po kolei, oddzielone spacjami
elsewhere-secret = Sekret, jeśli to nie twoja ostatnia próba

## The celebration of a win

board-won = Pies tańczy przy swoim skarbie

## Built-in lists

list-title =
    { $kind ->
        [animals] Zwierzęta
        [countries] Kraje
        [food] Jedzenie
        [jobs] Zawody
        [music] Muzyka
        [nature] Przyroda
        [ocean] Ocean
        [school] Szkoła
        [space] Kosmos
        [sports] Sport
        [piratewords] Pirackie hasła
        [piratewords-easy] Łatwe pirackie hasła
        [secretwords] Dłuższe słowa
        [secretwords-easy] Łatwe dłuższe słowa
        [common] Codzienne słowa
        [common-easy] Łatwe codzienne słowa
       *[young] Słowa z obrazkami
    }

## Command line: the frame of the help

arg-version = Wypisz wersję
help-options = Opcje
help-arguments = Argumenty
help-usage = Użycie
help-commands = Polecenia
arg-help = Wypisz pomoc

## Command line: arguments that cannot be read

usage-unknown = „{ $argument }” nie jest tu poleceniem ani opcją.
usage-missing = Brakuje jeszcze: { $argument }.
usage-twice = Podaj { $argument } tylko raz.
usage-conflict = Nie można użyć { $argument } razem z { $others }.
usage-no-value = { $argument } wymaga wartości.
usage-wrong-value = { $argument } nie może mieć wartości „{ $value }”.
usage-unfit = { $argument } nie może mieć wartości „{ $value }”: { $cause }.
usage-not-text = Jeden z argumentów nie jest poprawnym tekstem Unicode.
usage-similar = Czy chodziło o { $similar }?
usage-choices = Do wyboru: { $choices }.
usage-see-help = Dodaj --help, aby zobaczyć możliwości.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Miejsce
       *[other] Miejsca
    } { $places }.
aloud-length =
    Słowo ma { $letters ->
        [one] jedną literę
        [few] { $letters } litery
       *[many] { $letters } liter
    }.
aloud-shape =
    Hasło ma { $words ->
        [one] jedno słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }. Liczba liter w każdym: { $lengths }.
aloud-blank = luka
aloud-next-word = następne słowo
aloud-so-far = Na razie: { $word }.
aloud-typed = Wpisano: { $draft }.

## The board read aloud by a screen reader

aloud-board = Plansza
aloud-go-on = Naciśnij Enter, aby przejść dalej.

## The console style

console-picture = Rysunek pokazujący, jak blisko jest przegrana w tej rundzie: { $percent }%

## In a browser

page-loading = Wczytywanie gry Gangplank
page-too-old = Gangplank nie działa w tej przeglądarce, bo potrzebuje WebAssembly i WebGL. Zaktualizuj ją albo użyj innej.
page-not-loaded = Nie udało się wczytać gry Gangplank. Sprawdź połączenie i odśwież tę stronę.
page-stopped = Coś poszło nie tak. Odśwież tę stronę, aby grać dalej od tego samego miejsca.
browser-clears = Ta przeglądarka zapomina twoje gry po siedmiu dniach bez odwiedzin. Aby je zachować, dodaj Gangplank do ekranu początkowego.
browser-offline = Nie udało się pobrać niektórych słów lub obrazków. Połącz się z siecią i spróbuj ponownie.
browser-not-in-page = Ta strona zawiera tylko słowa potrzebne do tej pracy domowej.
browser-no-results = To wynik ucznia. Otwórz go w programie Gangplank na komputerze.
settings-browser = Rundy, listy i ustawienia zostają w tej przeglądarce, na tym urządzeniu.
settings-keys-browser =
    F1 jak grać · F2 styl widoku · F3 rada · F4 opis · F8 odczytaj rundę czytnikiem ekranu · Esc wróć
    To wszystko robią też przyciski w rundzie. Tab i strzałki: wybór · Spacja: naciśnij
paste = Wklej
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = Pierwsze słowa
first-task = Naciskaj literki i ułóż słowo. Naciśnij obrazek, a usłyszysz je jeszcze raz. To słowo to: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Brawo!
        [1] { $word }! Właśnie tak!
       *[other] { $word }! Świetnie ci idzie!
    } Naciśnij statek.
first-spelled-out = Nic nie szkodzi! Posłuchaj: { $letters } Razem to { $word }. Teraz naciskaj tam, gdzie pokazuje rączka.
first-find = Naciśnij literkę { $letter }
first-copied = { $word }! Udało ci się! Naciśnij statek.
first-sail-on = Naciśnij następną wyspę.
first-treasure = Hura! Skarb jest twój! Naciśnij go, żeby zagrać jeszcze raz.

## The markbook and reports

markbook = Dziennik
group = Grupa
whole-class = Cała klasa
percent = { $percent }%
class-size =
    { $pupils ->
        [one] { $pupils } uczeń
        [few] { $pupils } uczniów
       *[many] { $pupils } uczniów
    }
homework-due = Termin: { $date }
letter-parents = Dla rodziców: prosimy otworzyć to w programie Gangplank albo skopiować całą wiadomość i tam ją wkleić. Konto nie jest potrzebne.
pupil-corrected = { $corrected } po poprawce
pupil-again = wysłano dwa razy
pupil-outsider = spoza tej klasy
pupil-paper = na papierze
pupil-unfinished = nieukończone
trend-rising = rośnie
trend-steady = bez zmian
trend-falling = spada
verdict-first-time = Od razu dobrze
verdict-corrected = Po poprawce
verdict-helped = Z pomocą
verdict-missed = Źle
markbook-not-set = Nie zadano
markbook-waiting = Nie oddano
markbook-average = Średnia
markbook-average-of = Średnia { $percent }
markbook-trend = Trend
week-waiting = Brak pracy: { $names }
week-unfinished = Nieukończone: { $names }
report = Raport
reports = Raporty
report-about = Każdy wynik to słowa napisane dobrze za pierwszym razem, bez pomocy.
report-more = I jeszcze { $words }.
to-learn = Słowa do nauki
to-learn-none = Nie ma już słów do nauki. Brawo!
workbook-word = Słowo
workbook-mark = Wynik
workbook-tries = Próby
workbook-note = Uwagi
workbook-too-big = W dzienniku jest więcej odpowiedzi, niż zmieści skoroszyt.

## The teacher's cabin

cabin = Kajuta nauczyciela
this-week = Ten tydzień
cabin-lists = Listy
cabin-class = Klasa
set-week = Zadaj na tydzień
week-empty = Nie ma jeszcze prac domowych
week-empty-no-lists = Zacznij od słów: jednej listy albo list na całe półrocze z jednego pliku. Dodaj klasę, aby widzieć, kto oddał pracę.
week-empty-ready = Twoje listy są gotowe. Zadaj każdej grupie pierwszą.
week-earlier = Poprzedni tydzień
week-later = Następny tydzień
week-collect = Zbierz wyniki
week-collected = Przyjęto wyniki dla: { $titles }
week-print = Drukuj karty
week-handed-in = Oddano: { $handed_in } z { $pupils }
week-other-lists = Inne listy
week-about = Uczniowie poznają słowa, ćwiczą je w grach, a potem piszą dyktando.
week-choose-list = Najpierw wybierz listę.
due = Termin
due-earlier = Dzień wcześniej
due-later = Dzień później
whom = Dla kogo
voyage-stages = Najpierw nauka
marks = Wyniki
marks-not-shown = Te wyniki są ukryte. To praca domowa innej klasy albo musisz ją najpierw skończyć.
order = Kolejność uczniów
order-name = Wg imion
order-group = Wg grup
order-score = Wg wyników
paper-enter = Wyniki z kartek
paper-done = Gotowe
paper-how = Kliknij każde błędnie napisane słowo. Kliknij imię, jeśli wszystko było dobrze lub aby wyczyścić wyniki tej osoby.
paper-wrong = { $name }: błąd w słowie { $word }
print-both = Karta pracy i dyktando
dictate = Dyktuj
dictate-key = Drukuj dyktando i odpowiedzi
dictate-reveal = Pokaż słowa
dictate-silent = Nie ma dźwięku. Wydrukuj odpowiedzi i przeczytaj je na głos.
recital-previous = Poprzednie
recital-again = Powtórz
recital-next = Następne
markbook-empty = Dziennik wypełnia się sam
markbook-empty-about = Dodaj klasę i zadaj pracę domową. Pojawi się tu każdy otwarty wynik, każde słowo zagrane w sali i każdy wynik z kartki.
to-learn-since = Od tygodnia
to-learn-use = Graj, drukuj lub zadaj
to-learn-keep = Zapisz jako listę
to-learn-kept = Są już wśród twoich list.
erase = Usuń
class-empty = Kto jest w twojej klasie?
class-empty-about = Dodaj klasę z listy uczniów. Jeśli masz grupy, podaj grupę obok każdego imienia. Wystarczy jedno dziecko. Imiona zostają na tym komputerze.
class-add = Dodaj klasę
class-another = Kolejna klasa
class-add-pupils = Dodaj uczniów
class-name = Nazwa klasy
class-usual-name = Moja klasa
class-erase-title = Usunąć tę klasę?
class-erase-cost = Klasa „{ $name }” zniknie z tego komputera razem z uczniami, pracami domowymi i wszystkimi wynikami.
child-erase-title = Usunąć tego ucznia?
child-erase-cost = { $name } zniknie z tego komputera razem ze wszystkimi swoimi wynikami.
erase-players-too = Kto odrabiał zadania na tym komputerze, straci też dziennik i powtórki.
register = Lista uczniów
register-about = Wpisz lub wklej po jednym imieniu w wierszu. Grupę można podać po przecinku albo w drugiej kolumnie.
register-example = Ada, Czerwoni
register-add = Dodaj
register-file = Otwórz listę…
whose-ask = Kto to jest „{ $name }”?
whose-count =
    { $names ->
        [one] To imię nie pasuje do nikogo w klasie albo pasuje do kilku osób.
        [few] { $names } imiona nie pasują do nikogo w klasie albo pasują do kilku osób.
       *[many] { $names } imion nie pasuje do nikogo w klasie albo pasuje do kilku osób.
    }
whose-about = Wybierz ucznia. Wszystko z tego samego urządzenia będzie odtąd przypisane do niego. Aby to później zmienić, kliknij jego imię w wynikach.
whose-nobody = Nikt z tej klasy
whose-page = Pokaż tygodnie

## A pupil's homework, which a seven-year-old reads

stage-learn = Poznaj
stage-learn-about = Zobacz i usłysz każde słowo.
stage-practise-about = Graj, ile chcesz.
stage-test = Dyktando
stage-test-about = To się liczy. Zacznij, gdy już umiesz słowa.
stage-handed-in = Brawo! Sprawdź, czy nauczyciel dostał pracę.
stage-start = Zacznij
stage-done = Gotowe: { $done } z { $words }
stage-hand-in-unfinished = Oddaj bez kończenia

## The room

task-room = Otwórz salę, do której dołączają urządzenia uczniów i trafiają ich wyniki
arg-address = Jeden adres tego komputera, na którym program ma nasłuchiwać
terminal-room = Sala nasłuchuje pod tym adresem, dopóki nie naciśniesz Ctrl+C. Połączenia nie są szyfrowane.
room = Sala
room-open = Otwórz salę
room-close = Zamknij salę
room-listening = Otwarta w twojej sieci pod adresem { $address }, dopóki nie opuścisz tego ekranu.
room-address = Adres tego komputera
room-scan = Zeskanuj i dołącz
room-type = Albo wpisz to w przeglądarce
room-aboard = { $aboard } na pokładzie
room-nobody = Nikt jeszcze nie dołączył. Może blokuje to zapora tego komputera albo szkolna sieć oddziela urządzenia od siebie. Link lub strona zadziała mimo to.
room-send = Wyślij link lub stronę
room-watch = Widok nauczyciela
room-watch-about = Tu widać wyniki, więc nie pokazuj tego na rzutniku. Zwolnij imię, aby mogło je wybrać inne urządzenie.
room-progress = Gotowe: { $done } z { $words }, dobrze: { $right }
room-stuck = { $minutes } min nad jednym słowem
room-absent = Jeszcze nie ma
room-free = Zwolnij
room-free-named = Zwolnij imię { $name }
room-delivered = Nauczyciel ma już twoją pracę
roll-title = Kim jesteś?
roll-waiting = Szukam komputera nauczyciela…
