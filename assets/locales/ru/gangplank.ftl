### Every sentence that Gangplank says, in Russian. Model-written.

## Numbers and series

thousands-mark = {"\u00A0"}
all-of = { $first } и { $last }
one-of = { $first } или { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Пёс за бортом
game-hangman = Виселица
game-word-mastermind = Быки и коровы
game-q-words = Q-слова
game-code-maker = Цветной шифр
language =
    { $code ->
        [en] Английский
        [fr] Французский
        [it] Итальянский
        [pt] Португальский
        [nl] Нидерландский
        [es] Испанский
        [de] Немецкий
        [fi] Финский
        [sv] Шведский
        [da] Датский
        [no] Норвежский
        [pl] Польский
        [cs] Чешский
        [tr] Турецкий
        [ru] Русский
        [uk] Украинский
        [el] Греческий
        [he] Иврит
        [ar] Арабский
        [hi] Хинди
       *[other] Другой язык
    }
colour =
    { $initial ->
        [R] Красный
        [O] Оранжевый
        [Y] Жёлтый
        [G] Зелёный
        [B] Синий
        [P] Фиолетовый
        [C] Голубой
        [M] Малиновый
        [W] Белый
       *[T] Бирюзовый
    }
mark-exact = на месте
mark-elsewhere = не на месте
mark-absent = нет в слове
refusal-round-over = Раунд окончен.
refusal-empty = Тут пока пусто.
refusal-space = Пробел — это не буква.
refusal-unseen-key = Эта клавиша — не буква.
refusal-not-a-letter = { $what } — это не буква.
refusal-one-letter = Называй по одной букве.
refusal-short-phrase = В целой фразе не меньше двух букв.
refusal-tried = { $guess } — такой ход уже был.
refusal-length =
    Слишком { $is_short ->
        [yes] коротко
       *[no] длинно
    }: { $unit ->
        [colours] цветов
       *[letters] букв
    } должно быть { $needed }, а не { $given }.
refusal-unknown-word = Слова { $word } нет в словаре.
refusal-unknown-colour = «{ $text }» не подходит. Цвета этого раунда: { $colours }.
refusal-repeated-colour = { $colour } встречается дважды, а этот раунд — без повторов.
refusal-must-stay = Сложный режим: на месте { $place } должна остаться буква { $letter }.
refusal-must-use =
    Сложный режим: в слове должна быть буква { $times ->
        [1] { $letter }
        [2] { $letter } дважды
        [one] { $letter } { $times } раз
        [few] { $letter } { $times } раза
       *[many] { $letter } { $times } раз
    }.
setup-range =
    Число { $quantity ->
        [pegs] фишек
        [colours] цветов
       *[attempts] попыток
    } должно быть от { $least } до { $most }, а не { $value }.
setup-no-hard-mode = В игре «{ $game }» нет сложного режима: он есть только в двух играх с рядами слов.
setup-no-pegs = В игре «{ $game }» нет фишек, цветов и повторов: они есть в «Цветном шифре».
setup-few-colours = Без повторов цветов нужно не меньше, чем фишек: хотя бы { $pegs }, а не { $colours }.
setup-bad-code = Это загадать нельзя. { $refusal }
setup-right-to-left = Если секрет пишется справа налево, выбери для него иврит или арабский.
setup-long-secret = Знаков в секрете может быть не больше { $most }.
setup-misfit = Для игры «{ $game }» нужно загадать { need }.
setup-many-letters = Разных букв в этом списке — { $letters }, а на клавиатуре помещается только { $most }, поэтому сыграть как следует не выйдет.
setup-bad-guess = Ход { $number } сделать нельзя. { $refusal }
setup-mistyped-code = В коде загадки ошибка. Проверь каждый знак и попробуй снова.
setup-newer-code = Для этого кода загадки нужен Gangplank поновее.
need =
    { $single_word ->
        [yes] одно слово
       *[no] слово или фразу
    } (букв: { $is_exact ->
        [yes] { $least }
       *[no] от { $least } до { $most }
    })
game-parrot-says = Диктант попугая
spelt-right = верно
spelt-wrong = ошибка
spelt-extra = лишняя
spelt-missing = пропуск
refusal-off-keyboard = Буквы { $letter } нет среди клавиш этого раунда. Может, включена другая раскладка?

## What a guess reveals

clue-exact = Буква { $letter } на своём месте.
clue-elsewhere =
    { $copies ->
        [1] Буква { $letter } есть в слове, но в другом месте.
       *[other] Буква { $letter } встречается в слове как минимум { clue-copies }, но не здесь.
    }
clue-absent =
    { $copies ->
        [0] Буквы { $letter } в слове нет.
        [1] В слове только одна буква { $letter }, и она уже отмечена.
       *[other] Буква { $letter } встречается в слове только { clue-copies }, и все они уже отмечены.
    }
clue-copies =
    { $copies ->
        [2] два раза
        [3] три раза
        [4] четыре раза
        [one] { $copies } раз
        [few] { $copies } раза
       *[many] { $copies } раз
    }
clue-letter =
    { $copies ->
        [0] Буквы { $guess } тут нет.
        [1] Есть! Буква { $guess } встречается один раз.
        [2] Есть! Буква { $guess } встречается дважды.
       *[other] Есть! Буква { $guess } встречается { clue-copies }.
    }
clue-right-phrase = Да, это та самая фраза!
clue-wrong-phrase =
    Фраза не та. Минус { $cost ->
        [one] { $cost } попытка
        [few] { $cost } попытки
       *[many] { $cost } попыток
    }.
clue-no-colours = Ни одного из этих цветов в шифре нет.
clue-counts =
    { $black ->
        [one] { $black } фишка
        [few] { $black } фишки
       *[many] { $black } фишек
    } на своём месте и { $white } нужного цвета, но не на месте.
clue-row-none = { $guess }: этих букв в слове нет.
clue-row-exact = { $guess }: { $exact } на месте.
clue-row-elsewhere = { $guess }: { $elsewhere } не на месте.
clue-row-both = { $guess }: { $exact } на месте; { $elsewhere } не на месте.
clue-spelt-right = Именно так и пишется!
clue-spelt-wrong =
    { $wrong ->
        [one] { $wrong } неверная буква
        [few] { $wrong } неверные буквы
       *[many] { $wrong } неверных букв
    }
clue-spelt-extra =
    { $extra ->
        [one] { $extra } лишняя буква
        [few] { $extra } лишние буквы
       *[many] { $extra } лишних букв
    }
clue-spelt-missing =
    { $missing ->
        [one] { $missing } пропущенная буква
        [few] { $missing } пропущенные буквы
       *[many] { $missing } пропущенных букв
    }
clue-spelt = Не совсем: { $slips }.
clue-spelt-accent = Почти! Буквы верные, но проверь значки над ними.
clue-spelt-capital = Почти! Буквы верные, но нужна заглавная.

## The coach

nudge-letters = Лучшая буква — { $letters }.
nudge-phrase = Открыто уже достаточно: попробуй назвать всю фразу.
nudge-ends = Есть хороший ход: в начале — { $first }, в конце — { $last }.
advice-letter-unsure =
    Попробуй { $guess }: эта буква есть { $all ->
        [1] в единственном подходящем слове, которое я знаю
       *[other] в известных мне подходящих словах — в { $hits } из { $all }
    }.
advice-letter-free =
    Попробуй { $guess }: эта буква есть { $all ->
        [1] в единственном оставшемся варианте
       *[other] во всех вариантах (их { $all }), так что риска нет
    }.
advice-letter = Попробуй { $guess }: вариантов с этой буквой — { $hits } из { $all }.
advice-phrase-risk = Шанс угадать всю фразу — 1 из { $all }, а штраф за ошибку — { $cost }.
advice-only =
    Попробуй { $guess }: { $is_sure ->
        [yes] больше ничего не подходит
       *[no] других подходящих слов я не знаю
    }.
advice-splits =
    Попробуй { $guess }: этот ход { $largest ->
        [1] различит все варианты (их { $all })
       *[other] разделит варианты (их { $all }) на { $groups ->
            [one] { $groups } группу
            [few] { $groups } группы
           *[many] { $groups } групп
        }, не больше { $largest } в каждой
    }{ $can_win ->
        [yes] , а может и выиграть.
       *[no] .
    }
review-no-candidates = К этому ходу ни одно слово из списка уже не подходило, и плыть пришлось по звёздам.
review-comment =
    { $merit ->
        [hopeless] Этот ход не мог выиграть, а другой мог — { review-better }
        [probe] Хорошая разведка: угадать так было нельзя, зато ход помог различить варианты
        [ruled-out] Внимание: ответ { $clue } уже исключил этот вариант, и { review-better } — ход посильнее
        [gamble] Рискованно: штраф за неверную фразу — { $cost }, а { review-better } — ход понадёжнее
        [best] Лучший ход из возможных
        [fine] Отличный ход, лишь на волосок лучше — { review-better }
        [fair] Неплохой ход, хотя { review-better } — точнее
       *[poor] Был ход получше — { review-better }
    }; { $outcome ->
        [lucky-win] удача принесла победу
        [certain-win] это и принесло победу
        [not-in-list] ответ показал, что секрета нет в моём списке
        [nothing] вариантов меньше не стало
        [lucky] удачный ответ сократил число вариантов с { $before } до { $after }
        [unlucky] неудачный ответ сократил число вариантов лишь с { $before } до { $after }
        [dodged] ведущий увернулся, и вариантов осталось { $after } из { $before }
       *[even] ответ сократил число вариантов с { $before } до { $after }
    }.
review-better =
    { $is_letter ->
        [yes] буква { $best }
       *[no] { $best }
    }
conflict-shape = Таких слов я не знаю. Победа твоя!
conflict-contradiction =
    { $count ->
        [1] Ответ { $numbers } не подходит ни к одному секрету. Исправь его, пожалуйста.
       *[other] Ответы { $numbers } противоречат друг другу. Исправь один из них, пожалуйста.
    }
conflict-unknown =
    { $count ->
        [1] Я не знаю слов, к которым подходит ответ { $numbers }. Исправь его, а если он верный — победа твоя!
       *[other] Я не знаю слов, к которым подходят ответы { $numbers }. Исправь один из них, а если они верные — победа твоя!
    }
solve-bad-opener = Такой первый ход сделать нельзя. { $refusal }
solve-too-big = Для точного поиска слишком много секретов и ходов. Убери --exact, чтобы получить лучшее, что удастся найти.
solve-cancelled = Поиск отменён.
review-footnote = Редкое слово { $word } сберегло бы в среднем ещё { $gain } хода.
review-remaining =
    Ещё подходят: { $more ->
        [0] { $words }
       *[other] { $words } и ещё { $more }
    }
nudge-place = В хорошем ходе на месте { $place } стоит { $letter }.

## Saved games and backups

store-set-aside = Сохранённые игры повреждены, и прочитать ничего не удалось. Старый файл оставлен как { $path }, и создан новый.
store-failing = Сейчас не удаётся сохранить или прочитать твои игры: { $detail }. Можно играть дальше.
store-no-folder = На этом компьютере нет папки для данных.
store-unwritable = Не удаётся записать в { $folder }: { $cause }.
store-newer = Файл { $path } создан более новой версией Gangplank и оставлен как есть.
store-damaged = Файл { $path } повреждён.
store-cannot-open = Не удаётся открыть { $path }: { $detail }.
store-in-memory = Можно играть дальше, но ничего не сохранится.
system-not-found = нет такого файла или папки
system-denied = нет доступа
system-full = на диске нет места
system-read-only = файловая система только для чтения
store-locked = Сохранённые игры заняты другой программой. Играй дальше: всё, что ты делаешь, запоминается и сохранится, как только она их освободит.
store-full = Диск заполнен, поэтому игры пока не сохраняются. Играй дальше: они сохранятся, как только появится место.
store-refused = Не удалось сохранить изменение: { $detail }.
unsaved-title = Закрыть без сохранения?
unsaved-cost = Последние изменения не удалось сохранить, и они пропадут. Чтобы их не потерять, освободи место на диске или нажми «Создать копию» в настройках.
unsaved-yes = Да, закрыть
terminal-unsaved = Последние изменения не удалось сохранить. Освободи место на диске и нажми Enter, чтобы попробовать снова, или набери Q, чтобы отказаться от них.
terminal-lost = Последние изменения не удалось сохранить, и они пропали.
store-loss =
    { $kind ->
        [rounds] раунды
        [lists] списки слов
        [homework] задания и результаты
        [scores] счёт побед
        [practice] слова для повторения
       *[settings] настройки и игроки
    }
store-mended = Сохранённые игры были повреждены, но их удалось починить. Ничего не пропало. Повреждённый файл оставлен как { $path }.
store-salvaged = Сохранённые игры были повреждены. Всё, что удалось прочитать, спасено, но частично пропали: { $lost }. Повреждённый файл оставлен как { $path }.
backup-unavailable = Сейчас не удаётся прочитать или записать сохранённые игры. Ничего не изменилось.
backup-foreign = Файл { $path } — не резервная копия Gangplank. Ничего не изменилось.
backup-damaged = Файл { $path } повреждён, поэтому данные из него не восстановлены. Ничего не изменилось.
store-browser-full = В браузере закончилось место, и сейчас не удаётся сохранить твои игры. Играй дальше, а перед уходом нажми «Создать копию» в настройках.
store-browser-blocked = Этот браузер не разрешает Gangplank ничего сохранять.
store-browser-newer = В этом браузере открывали более новую версию Gangplank. Всё, что она сохранила, оставлено как есть.

## Reading and saving word files

read-pasted = вставленный текст
read-system = Не удаётся открыть { $name }: { $cause }.
read-folder = Не удаётся открыть { $name }: это папка, а не файл.
read-device = Не удаётся открыть { $name }: это устройство или поток, у которого может не быть конца; сначала сохрани слова в файл.
read-too-big = Не удаётся открыть { $name }: размер больше предела в { $mebibytes } МиБ.
read-unzips-too-big = Не удаётся открыть { $name }: размер после распаковки больше предела в { $mebibytes } МиБ.
read-too-many = Не удаётся открыть { $name }: записей слишком много, предел — { $most }.
read-too-deep = Не удаётся открыть { $name }: уровней вложенности слишком много, предел — { $most }.
read-ends-early = обрывается на середине
read-damaged =
    Не удаётся открыть { $name }: похоже, это { $format ->
        [json] JSON
        [kvtml] файл KVTML
        [rtf] документ RTF
        [word] документ Word
        [excel] таблица
        [open-sheet] таблица
        [open-text] текст OpenDocument
        [html] веб-страница
        [anki] пакет Anki
        [pdf] документ PDF
        [slides] презентация
       *[office] офисный документ
    }, но файл повреждён или обрезан ({ $detail }).
read-unknown-encoding = Не удаётся открыть { $name }: Gangplank не знает кодировки «{ $label }»; попробуй utf-8, utf-16le или windows-1252.
read-no-column =
    Не удаётся открыть { $name }: столбца { $wanted } нет, там всего { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }.
read-empty = Не удаётся открыть { $name }: там нет слов.
read-nothing-usable = Не удаётся открыть { $name }: там нет подходящих записей; строка { $line } пропущена, потому что { $reason }.
read-cancelled = Не удаётся открыть { $name }: чтение отменено.
read-other-kind =
    Не удаётся открыть { $name }: похоже, это { $kind ->
        [picture] изображение { $extension }
        [known] файл типа { $extension }
        [document] архив или документ, который Gangplank не умеет открывать
        [xml] XML, но не KVTML и не веб-страница
       *[data] картинка, программа или другие данные, а не текст
    }. Скопируй слова в текстовый редактор или таблицу и сохрани как .txt или .csv.
save-exists = Файл { $path } уже есть.
save-no-folder = Не удаётся сохранить { $path }: такой папки нет. Ничего не изменилось.
save-failed = Не удаётся сохранить { $path }: { $cause }. Ничего не изменилось.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] документ RTF
        [word] документ Word
        [excel] таблица Excel
        [open-sheet] таблица OpenDocument
        [open-text] текст OpenDocument
        [html] веб-страница
        [anki] пакет Anki
        [slides] презентация
       *[pdf] документ PDF
    }
layout-typed = набранный список с подсказками
layout-anki = экспорт из Anki
layout-marked = список с номерами или маркерами
layout-hunspell = словарь Hunspell
layout-count = в начале число записей
layout-tabs = через табуляцию
layout-commas = через запятую
layout-semicolons = через точку с запятой
layout-separator = через «{ $separator }»
layout-header = с заголовком
layout-one = по одной записи в строке
layout-many = по нескольку слов в строке
layout-words = слова в столбце { $word }
layout-pairs = слова в столбце { $word }, подсказки в столбце { $hint }
skip-short = в ней меньше 2 букв
skip-long = знаков в ней больше { $most }
skip-repeated = она уже есть в списке
skip-title = она похожа на название или заголовок
skip-prose = она стоит вне списка
skip-no-word = в столбце слов пусто
skip-garbled = в ней есть знаки, нечитаемые в этой кодировке
warn-header = Строка { $line } («{ $text }») принята за заголовок.
warn-ranks = Числа в строках приняты за порядковые номера или частоты и пропущены.
warn-count =
    В первой строке указано { $stated }, но в списке { $found ->
        [one] { $found } запись
        [few] { $found } записи
       *[many] { $found } записей
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } повтор пропущен
        [few] { $repeats } повтора пропущено
       *[many] { $repeats } повторов пропущено
    }.
warn-unreadable =
    Нечитаемый знак убран из { $words ->
        [one] { $words } слова
        [few] { $words } слов
       *[many] { $words } слов
    }, впервые — в строке { $line }. Проверь написание.
warn-right-to-left = Записи, которые пишутся справа налево, попадут в игру, только если язык списка — иврит или арабский.
warn-hidden = Скрытые строки или столбцы пропущены.
warn-code-page = Похоже, кодировка — { $encoding }. Если буквы выглядят странно, выбери другую при просмотре или через --encoding.
read-baffling = содержимое не разобрать
read-no-part =
    Не удаётся открыть { $name }: там нет листа или раздела «{ $wanted }»{ $count ->
        [0] .
       *[other] , есть только { $names }.
    }
read-scan = Не удаётся открыть { $name }: это PDF из картинок, вроде скана, и текста в нём нет. Набери слова в новом списке или открой исходный файл.
read-locked = Не удаётся открыть { $name }: файл защищён паролем. Сохрани копию без пароля и открой её.
read-old-word = Не удаётся открыть { $name }: это старый документ Word (.doc). Сохрани его как .docx или скопируй и вставь слова.
read-choose-encoding = Если это текст, выбери его кодировку, например UTF-16LE, при просмотре или через --encoding.
quoted = «{ $name }»
layout-side-by-side = несколько таблиц рядом
warn-rival = Можно прочитать и так: { $layout }.
warn-not-header = Строка { $line } («{ $text }») принята за запись, а не за заголовок.
warn-hints-cut =
    { $hints ->
        [one] { $hints } подсказка обрезана
        [few] { $hints } подсказки обрезаны
       *[many] { $hints } подсказок обрезано
    }: предел знаков — { $most }.
warn-other-parts = Прочитано только: { $read }. Там есть ещё: { $others }.
layout-alternating = каждая подсказка под своим словом
skip-detail = она поясняет слово над ней
skip-heading = она отмечена тобой как заголовок
skip-pointed = она исключена тобой
warn-uneven-cells = В ячейках строки { $line } разное число строк текста. Проверь, у каждого ли слова своя подсказка.
warn-most-left-out = Пропущенных строк ({ $left_out }) больше, чем оставленных записей ({ $kept }). Проверь, те ли это слова.
warn-unlike-words = Большинство записей не похожи на слова этого языка. Проверь, как читается файл и какой выбран язык.
warn-stray-sentence = Строка «{ $text }» прочитана как отдельная запись, но может быть продолжением подсказки над ней.
warn-unlike-the-rest = Некоторые записи не похожи на остальные, например «{ $text }». Убери лишние.

## Requests that cannot be met

failure-no-word-fits = В списке «{ $list }» не удалось найти { need } для игры «{ $game }». Зато подойдут: { $others }.
failure-right-to-left = Список «{ $list }» написан справа налево, поэтому выбери для него иврит или арабский.
failure-no-such-list = Списка «{ $list }» нет.
failure-no-list-chosen = Сначала выбери список.
failure-built-in-dictionary = Словарь можно добавить только к своему списку. Измени этот список, и появится твоя копия.
failure-nothing-missed = В этом списке не осталось трудных слов. Молодец!
failure-unreadable-round = Этот раунд не удалось прочитать.
failure-nothing-to-review = В игре «{ $game }» ещё нет законченных раундов для разбора.
failure-bad-row = Строку { $number } («{ $text }») нельзя сохранить: { $fault }.
failure-empty-draft = В списке пока нет слов.
clash-words-for-codes = В игре «{ $game }» угадывают цвета, поэтому список слов, уровень, язык и длина не нужны.
clash-length = Для игры «{ $game }» нужно загадать { need }.
clash-secret-length = Букв в секрете должно быть столько, сколько задано: { $length }.
clash-dictionary = Игра «{ $game }» не проверяет слова, поэтому словарь не нужен.
clash-preset-words = Учебный ведущий есть только в «Цветном шифре».
clash-preset-repeats = Учебные шифры одноцветные, поэтому для них нужны повторы.
clash-daily = Загадка дня одна для всех, поэтому выбрать можно только сложный режим.
clash-devious = У хитрого ведущего нет постоянного секрета, поэтому код загадки сделать нельзя.
failure-job = Компьютер не справился. Закрой другие программы и попробуй снова.
failure-nothing-ticked = Ни одна строка не отмечена. Отметь хотя бы одну.
failure-not-stored = Список не удалось сохранить, поэтому он пока здесь. Освободи место на диске или сохрани его в файл.
failure-store-unreadable = Сейчас не удаётся прочитать сохранённые игры, поэтому ничего не изменилось. Попробуй чуть позже.
failure-not-set-here = Удалить это задание или отправить его снова можно только с компьютера, на котором его задали.
failure-nobody-to-seat = В группе, которой задано это задание, никого не осталось.
failure-nothing-read = Ни в одном из этих файлов нет результата, который можно прочитать.
failure-nothing-due = Повторять пока нечего.
clash-not-deduced = В игре «{ $game }» слова пишут, а не разгадывают, поэтому в ней нет тренера, загадки дня и хитрого ведущего.
clash-stop-count = Слов в плавании может быть от 1 до { $most }.
clash-crew-count = Команд может быть от 2 до { $most } или ни одной.
clash-crew-name = Каждой команде нужно название, и букв в нём — не больше { $most }.
clash-twin-crews = Две команды называются «{ $name }». Дай каждой своё название.
clash-voyage-keeper = В плавании слова выбираются сами, поэтому секрет, код загадки, загадка дня и другой ведущий не нужны.
clash-test-game = Проверочной может быть только игра «Диктант попугая».
pasted-text = Вставленный текст
failure-homework-too-big = Задание выйдет слишком большим для отправки. Выбери для списка словарь поменьше.
failure-nothing-to-hand-in = Это задание ещё не выполнено, так что сдавать пока нечего.
failure-no-hints = В этом списке нет подсказок, поэтому лист с подсказками сделать нельзя.
failure-name-taken = Выбери имя, которого нет у других игроков.
failure-too-many-names = Имён больше, чем { $most }, поэтому ни одно не добавлено.
failure-no-daily = За { $date } нет законченных загадок дня, так что делиться нечем.
failure-no-keys = Китайских иероглифов и корейских слогов слишком много для клавиш игры «{ $game }». Выбери игру «{ $other }» или запиши японские слова каной.
not-for-class = Это слово не для урока. Выбери другое.
failure-no-built-in = На этом языке ({ $language }) встроенных слов нет. Открой файл со словами.
failure-no-name = Сначала введи имя или название.
failure-no-names = В этом списке класса нет имён. Напиши каждое на отдельной строке.
failure-class-name-taken = Класс с таким названием уже есть.
failure-no-such-class = Класса «{ $name }» нет.
failure-no-such-group = В классе нет группы «{ $name }».
failure-no-such-child = Ученика с именем «{ $name }» в классе нет, или таких несколько.
failure-test-under-way = Сначала закончи проверочную. Потом слова снова можно будет посмотреть.
failure-no-network = Этот компьютер не в сети. Подключи его к той же сети, что и устройства учеников.
failure-no-address = «{ $address }» — не конкретный адрес этого компьютера. Запиши его так: 192.168.1.5:7777.
failure-cannot-listen = Не удаётся открыть комнату по адресу { $address }: { $cause }.
failure-room-unsaved = На этом компьютере ничего не сохраняется, поэтому комната не сможет хранить отметки.
failure-seat-taken = Это имя уже занято. Если оно твоё, попроси учителя его освободить.
failure-room-closed = Комната закрыта. Отсканируй новый код или закончи здесь и сдай работу.

## News of what has happened

news-saved = Сохранено как { $path }.
news-dictionary =
    У списка «{ $list }» теперь есть словарь: { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } строка пропущена
        [few] { $lines } строки пропущены
       *[many] { $lines } строк пропущено
    }, первая — «{ $text }»: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } строка пропущена
        [few] { $skipped } строки пропущены
       *[many] { $skipped } строк пропущено
    }. Причину покажет `gangplank-cli words`.
news-kept-apart = Этот список успели изменить в другом окне. Сохранены оба: твой называется «{ $name }».
news-code-known = Этот код тебе уже знаком, поэтому раунд не в счёт — играем просто так.
news-restored = Данные восстановлены из резервной копии. Всё, что было здесь раньше, сохранено как { $path }.

## Dates

month =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
month-short =
    { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июн.
        [7] июл.
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } { month }
date-with-weekday =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }, { $day } { month }
date-month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
weekday-short =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }

## The course of a round

round-any-letters = Для этого языка здесь нет словаря, поэтому подойдут любые буквы.
round-resumed = С возвращением! Продолжаем с того же места.
round-hint = Подсказка: { $hint }
round-no-hint = В этом раунде нет подсказки.
round-thinking = Тренер думает…
round-advice-cancelled = Совет отменён.
round-advice-count =
    Остаётся { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }. Спроси ещё раз — намекну.
round-advice-nudge = { $nudge } Спроси ещё раз — назову лучший ход.
round-no-candidates = Тренер не знает подходящих слов, поэтому совета не будет.
round-start-letters =
    Выбери букву! { $allowance ->
        [one] { $allowance } промах
        [few] { $allowance } промаха
       *[many] { $allowance } промахов
    } — и раунд проигран.
round-start-word =
    Найди { $width }-буквенное слово за { $allowance ->
        [one] { $allowance } попытку
        [few] { $allowance } попытки
       *[many] { $allowance } попыток
    }.
round-start-code =
    Разгадай шифр из { $width } фишек за { $allowance ->
        [one] { $allowance } попытку
        [few] { $allowance } попытки
       *[many] { $allowance } попыток
    }.
round-won =
    Победа за { $tries ->
        [one] { $tries } попытку
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }!
round-lost =
    Раунд проигран после { $tries ->
        [one] { $tries } попытки
        [few] { $tries } попыток
       *[many] { $tries } попыток
    }.
round-secret =
    { $kind ->
        [phrase] Загаданная фраза
        [code] Загаданный шифр
       *[word] Загаданное слово
    }: { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Побед: { $won } из { $played }
status-unplayed = не начато
status-begun = начато
status-won = победа
status-lost = проигрыш
parrot-thinking = Хм, дай подумать…
parrot-asks = Мой ход: { $guess }.
parrot-found =
    Пиастры! Это { $secret }, и я угадал за { $tries ->
        [one] { $tries } попытку
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }.
parrot-beaten = У меня кончились попытки. Победа твоя!
parrot-stopped = Я перестал думать. Ответь ещё раз или начни сначала.
round-start-spelling =
    Напиши слово. У тебя { $allowance ->
        [one] { $allowance } попытка
        [few] { $allowance } попытки
       *[many] { $allowance } попыток
    }.
no-voice = На этом компьютере нет голоса для этого языка ({ $language }), поэтому попугай даст подсказку или покажет слово.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } с { $misses ->
        [one] { $misses } промахом
        [few] { $misses } промахами
       *[many] { $misses } промахами
    }
round-gave-up = Раунд окончен досрочно.
round-look-offer = Звука нет, а у этого слова нет подсказки. Его можно подсмотреть, но тогда оно получит отметку «с помощью».
terminal-look-offer = Набери /look, чтобы его увидеть.
round-missed = В этот раз не вышло.
round-copy = Правильно — «{ $word }». Напиши его разок, и в следующий раз получится.
terminal-copy = Напиши его один раз ({ $word }):
round-see-picture = Твоя подсказка — картинка.

## How to play

tagline-plank = Отгадай пиратскую фразу, пока пёс не дошёл до края доски.
tagline-hangman = Отгадай слово по буквам, пока рисунок не закончен.
tagline-word-mastermind = Пробуй любые четыре буквы, а отметки приведут к слову.
tagline-q-words = Только настоящие слова. Отгадаешь за пять попыток?
tagline-code-maker = Разгадай шифр из цветных фишек по чёрным и белым меткам.
rules-plank = Отгадай пиратскую фразу буква за буквой. С каждой неверной буквой пёс делает шаг по доске. Можно в любой момент назвать всю фразу, но ошибка стоит пяти шагов.
rules-hangman = Отгадай слово буква за буквой. Верная буква открывается везде, где стоит, и попытка не тратится. Каждая неверная добавляет к рисунку штрих. Рисунок готов — раунд проигран.
rules-word-mastermind = Найди слово из четырёх букв. Ход — любые четыре буквы, даже если это не слово. Каждая буква получает отметку: на месте, не на месте или нет в слове.
rules-q-words = Найди слово. Каждый ход — настоящее слово той же длины. Каждая буква получает отметку: на месте, не на месте или нет в слове. Буква отмечается столько раз, сколько она есть в загаданном слове.
rules-code-maker = Найди спрятанный ряд цветов. За каждую фишку на своём месте ты получаешь чёрную метку, а за верный цвет не на месте — белую. К каким фишкам относятся метки, не видно.
example-plank = на абордаж, а, е, о
example-hangman = банан, а, т, н
example-word-mastermind = крот, трос
example-q-words = пират, парта
tagline-parrot-says = Послушай слово и напиши его.
rules-parrot-says = Попугай говорит слово, а ты его пишешь. Значки над буквами, апострофы и дефисы тоже важны. После ошибки видно, где буква неверная, лишняя или пропущена. Если звука нет, пиши по подсказке или сначала посмотри на слово.
example-parrot-says = солнце, сонцэ

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Какой ответ исправить (Enter — никакой)?
tables-no-such-clue = Ответа с таким номером нет.
tables-intro =
    Загадай { $kind ->
        [phrase] фразу
        [code] шифр
       *[word] слово
    }, а попугай отгадает. /fix N — исправить ответ N, /quit — выйти.
tables-ask-length = Сколько в нём букв?
tables-ask-lengths = Сколько букв в каждом слове (например, 6 или 4 5)?
tables-number = Введи число от 1 до { $clues }.
tables-how-marks = по знаку на каждую букву: { $legend }
tables-how-counts = чёрные, потом белые, например 1 2
tables-how-places = места буквы в { $visible }, считая с 1, или 0
tables-ask-clue = Ответ { $number } на ход { $guess } ({ $how }):
tables-not-a-clue = Это не ответ на ход { $guess }. Укажи { $how }.

## File pickers

picker-words = Открыть файл со словами
picker-dictionary = Открыть словарь
picker-all = Все файлы

## When the window cannot open

launch-cannot-start = Gangplank не запускается
launch-cannot-open =
    Gangplank не может открыть окно: { $cause }.
    Все игры работают и в терминале: запусти gangplank-cli.
launch-no-display = нет экрана для вывода ({ $detail })
launch-no-driver = нужен видеодрайвер с OpenGL 2 или новее ({ $detail })
launch-library = сбой в библиотеке

## Forms

cancel = Отмена
stepper-fewer = { $name }: меньше
stepper-more = { $name }: больше

## Leaving a screen

back = Назад
key-escape = Esc

## The classic style's slate

slate-won = Нарисованный мелом пират прыгает от радости
slate-phrase = (фраза)
slate-incorrect = Промахи:  { $guesses }
slate-gallows = Виселица нарисована на { $percent }%
slate-balloon = Воздушный шар нарисован на { $percent }%

## The plank scene

scene-won = Пёс пляшет на палубе среди монет
scene-lost = Пёс качается в бочке — мокрый, но целый
scene-dog =
    Пёс стоит на доске и { $mood ->
        [cocky] храбрится
        [worried] волнуется
       *[terrified] дрожит от страха
    }

## The end of a round

play-again = Ещё раз
key-enter = Enter
review = Разбор
share = Поделиться
ending-streak = Серия: { $streak }
ending-secret =
    { $kind ->
        [phrase] Загаданная фраза
        [code] Загаданный шифр
       *[word] Загаданное слово
    }:
sail-on = Дальше
ending-next-daily = Ещё загадка дня: { $game }
ending-next = Ещё загадка
ending-day = Итоги дня

## The keyboard on screen

key-letters = К буквам
key-backspace = Стереть
key-space = Пробел
key-phrase = Вся фраза
keyboard-spell = Напиши всю фразу и нажми Enter. Штраф за ошибку — { $cost }.
key-letter = Клавиша { $letter }
key-found = Клавиша { $letter }, найдена
key-marked = Клавиша { $letter }, { $mark }
key-say = Повтори
key-say-slowly = Не так быстро
key-look = Покажи слово
key-shift = Заглавная буква

## The board

legend-black = чёрная: на месте
legend-white = белая: не на месте
legend = Обозначения: { $meanings }
board-empty = пусто
board-place = Ряд { $row }, место { $place }: { $piece }
board-keys = Метки ряда { $row }: чёрных — { $black }, белых — { $white }
peg-held = закреплено
peg-copy-row = Скопировать ряд { $row }

## Dialogs

no = Нет
close = Закрыть
replace-title = Заменить файл?
replace-yes = Заменить

## Challenge codes

challenge-code = Код загадки
code-ask = Введи или вставь код от друга или учителя. Заглавные буквы и пробелы не важны.
code-field = Код
code-how = Чтобы сделать код, открой настройки игры и выбери «Код для класса» или нажми «Поделиться» после раунда.
play = Играть
code-grid = Скопировано, можно вставлять. Секрета это не выдаст.
code-about = Кто введёт этот код в Гавани, получит ту же загадку, даже без списка слов.
code-with-hint = С подсказкой
code-copy = Копировать код
code-copied = Код скопирован.
code-play-it = Сыграть
code-show = Показать секрет
code-secret = Это { $secret }. Чтобы загадать своё, нажми «Вдвоём», а потом «Создать код».

## The help dialog

help-close = Так точно!
help-allowance =
    В этом раунде у тебя в запасе { $allowance ->
        [one] { $allowance } промах
        [few] { $allowance } промаха
       *[many] { $allowance } промахов
    }.
help-hard = В сложном режиме в каждом ходе нужно использовать всё, что уже открыто.
help-keys-letters = Набери букву или нажми её на экране.
help-keys-phrase = Набери букву или нажми её на экране. Enter — вписать всю фразу.
help-keys-words = Заполни ряд и нажми Enter. Нажми на клетку, чтобы писать в ней, или на пробел, чтобы её пропустить.
help-keys-code = Нажимай на цвета или набирай их латинские буквы или номера, потом нажми Enter. Нажми на фишку дважды, чтобы закрепить её, или на прошлый ряд, чтобы его скопировать.
help-example =
    Допустим, { $kind ->
        [phrase] загадана фраза
        [code] загадан шифр
       *[word] загадано слово
    } { $secret }
help-keys-spelling = Напиши слово и нажми Enter. Пока ничего не набрано, Enter повторит слово. F6 произнесёт его медленно, а F7 покажет.

## Game options

two-players = Вдвоём
turn-the-tables = Загадай попугаю
class-code = Код для класса
secret = Секрет
words = Слова
option-length = Длина
hard-mode = Сложный режим
option-pegs = Фишки
option-colours = Цвета
option-no-repeats = Без повторов
dealer-random = Наугад
dealer-preset = Учебный
dealer-random-about = Выбирается случайно перед игрой.
dealer-devious-about = Секрет ускользает от тебя, пока это не противоречит прежним ответам.
dealer-preset-about = Весь шифр одного цвета: так легче научиться.
option-guesses = Попытки
option-misses = Промахи
level-easy = Легко
level-normal = Средне
length-usual = Обычно: 5 букв
length-any = Любая длина
length-letters =
    { $length ->
        [one] { $length } буква
        [few] { $length } буквы
       *[many] { $length } букв
    }
level-young = Картинки

## Dialogs that ask for a secret, a file or a player

friend-secret = Секрет
clear = Стереть
friend-hint = Подсказка, если хочешь
friend-hint-name = Подсказка к секрету
friend-code = Создать код
tables-add = Ещё слово
tables-drop = Убрать слово
tables-ready = Загадано
path-name = Путь к файлу
path-hint = Путь к файлу
browse = Обзор…
dictionary-remove = Отключить
players-title = Кто играет?
players-about = У каждого игрока свой журнал и свои незаконченные раунды.
players-name = Имя
players-name-hint = Имя
players-add = Добавить
friend-about =
    Один игрок загадывает и вводит { $kind ->
        [phrase] фразу
        [code] шифр
       *[word] слово
    }, а другой не подглядывает.
tables-about =
    Загадай { $kind ->
        [phrase] фразу
        [code] шифр
       *[word] слово
    }. Попугай угадывает, а ты отвечаешь.
tables-pegs =
    Возьми { $pegs ->
        [one] { $pegs } фишку
        [few] { $pegs } фишки
       *[many] { $pegs } фишек
    }. Цвета: { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, без повторов.
    }
tables-letters =
    { $word ->
        [1] Буквы
       *[other] Буквы в слове { $word }
    }
save-as = Сохранить в файл
save-about = Список сохранится в формате CSV: его откроют Gangplank и любой редактор таблиц.
save = Сохранить
dictionary = Словарь
dictionary-about = Файл со словами, которыми можно ходить в игре «Q-слова», помимо слов самого списка.
dictionary-attach = Добавить
players-just-me = Только я
save-where = Куда сохранить файл?
back-up = Создать копию
back-up-about = Раунды, списки, задания, результаты и настройки всех игроков сохранятся в один файл.
restore = Восстановить
restore-about = Резервная копия заменит всё, что здесь есть. Нынешние данные сначала сохранятся в отдельный файл.

## The Harbour, which is the home screen

harbour-motto = Шесть игр. Выбирай!
harbour-unplayed = Ещё не играли
harbour-dailies = Загадки дня
logbook = Журнал
word-lists = Списки слов
settings = Настройки
about = Об игре
harbour-options = Настройки игры «{ $game }»
continue-daily = { $game }, загадка за { $date }
continue-tries =
    { $game }, после { $tries ->
        [one] { $tries } попытки
        [few] { $tries } попыток
       *[many] { $tries } попыток
    }
continue-named = Продолжить: { $label }
harbour-daily = Загадка дня: { $game }, { $status }
harbour-voyage = В плавание
harbour-due =
    Повторить { $due ->
        [one] { $due } слово
        [few] { $due } слова
       *[many] { $due } слов
    }
continue-voyage = { $title }, { $sailed } из { $stops }
discard = Удалить
discard-title = Удалить?
discard-cost = Игра «{ $label }» пропадёт, и продолжить её будет нельзя.
word-language = Язык слов
continue-more = Другие начатые игры
harbour-more = Режимы

## The logbook

logbook-no-wins = Выиграй раунд, и здесь появится график.
logbook-no-rounds = Сюда записывается каждый законченный раунд, и тренер может его разобрать.
logbook-newer = Позже
logbook-older = Раньше
logbook-none-missed = Слово, которое тебе не далось, ждёт здесь твоей победы. Загадки дня и секреты друзей сюда не попадают.
practise = Повторить
players = Игроки
player-named = Игрок: { $name }
logbook-figures = Успехи
logbook-dailies = По дням
logbook-rounds = Раунды
logbook-missed = Трудные слова
logbook-bar =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } за { $tries ->
        [one] { $tries } попытку
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }
logbook-advised = { $wins } с советом
logbook-chart = Победы по числу попыток
logbook-daily = Загадка дня: { $game }
tries =
    { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }
logbook-review = Разбор: { $secret }
practise-named = Повторить: { $list }
logbook-only-dailies = Загадки дня
logbook-chart-misses = Победы по числу промахов
logbook-elsewhere = Разбор из другой игры
practice-strike-how = Эти слова вернутся, когда придёт пора их повторить. Нажми на слово, чтобы вычеркнуть его.
practice-strike = Вычеркнуть: { $word }
practice-struck = Слово «{ $word }» убрано из повторения.
failure-not-in-practice = У этого игрока нет слова «{ $word }» среди слов для повторения.
arg-strike = Вместо этого убрать это слово из повторения

## The preview of a word file

reading = Чтение
preview-unharmed = Твои списки и раунд остались как были.
preview-encoding = Кодировка
preview-separator = Разделитель
preview-hints = Подсказки
language-menu = Язык
preview-every-cell = Все ячейки
preview-no-hints = Нет
separator-tab = Табуляция
separator-comma = Запятая
separator-semicolon = Точка с запятой
separator-bar = Черта
separator-colon = Двоеточие
separator-dash = Тире
separator-space = Пробел
separator-none = Нет
preview-summary = Прочитано так: { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } строка пропущена
        [few] { $lines } строки пропущены
       *[many] { $lines } строк пропущено
    }
preview-reason = Пропущена: { $reason }
preview-fit = { $game }: подходит { $entries }
automatic = Авто
menu = Меню «{ $name }»
preview-column = Столбец { $number }
preview-parts = Листы и разделы
preview-swap = Поменять слова и подсказки
preview-swap-short = Поменять
preview-menus = Как читать файл
preview-rival = Прочитать иначе
preview-game = Игра
preview-keep = Сохранить
preview-tick = Взять строку { $number }, { $word }
preview-all-sections = Все разделы ({ $sections })
preview-only = Только { $name }
preview-keep-each =
    Сохранить { $lists ->
        [one] { $lists } список
        [few] { $lists } списка
       *[many] { $lists } списков
    }
preview-bring-back = Вернуть: { $text }
preview-point = Указать, что это: { $text }
line-word = Это слово
line-heading = Это заголовок
line-nothing = Пропустить
line-all-like-it = … и все похожие
line-about = Строки похожи, если у них одинаковая пометка, нумерация, стиль или столбец. Твой выбор сохранится вместе со списком.
column-weeks = Недели
column-ignore = Пропустить

## The review of a round

review-replaying = Тренер разбирает твой раунд…
review-busy = Идёт разбор
review-nothing = Ходов не было, так что разбирать нечего.
review-key = Сколько вариантов оставалось после каждого хода. Умение — насколько твой ход близок к лучшему; удача — насколько тебе помог ответ.
review-start = Старт
review-skill = Умение
review-even = обычно
review-luck = Удача
review-bar =
    { $label }: остаётся { $left ->
        [one] { $left } вариант
        [few] { $left } варианта
       *[many] { $left } вариантов
    }
review-move = Ход { $number }
review-narrowed = с { $before } до { $after }
review-best = Лучший: { $best }
review-you = Твоя игра
misses =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }

## Settings

settings-keys = Клавиши
settings-data = Твои данные
settings-unsaved = Сейчас ничего не сохраняется.
settings-system = Как в системе
settings-light = Светлая
settings-dark = Тёмная
settings-theme = Тема
settings-zoom = Масштаб
settings-language-order = По языку
settings-alphabetical = По алфавиту
settings-keyboard = Клавиатура
settings-reduced-motion = Меньше анимации
mute = Без звука
unmute = Со звуком
settings-keys-list =
    F1 как играть · F2 вид · F3 совет · F4 подсказка · F8 озвучить раунд программой чтения с экрана · F11 во весь экран · Esc назад
    Ctrl+O открыть файл со словами · Ctrl+V вставить слова · Ctrl и +, − или 0 масштаб
    Tab и стрелки — переход · Пробел — нажать · Page Up и Page Down — прокрутка
settings-folder = Раунды, списки и настройки хранятся на этом компьютере, в папке { $folder }
settings-locale = Язык интерфейса
settings-lower-case = Строчные буквы
settings-classroom = Для класса
settings-classroom-about = В классе вместо виселицы рисуется воздушный шар, а грубые слова не принимаются.
settings-zoom-about = Эти размеры подходят для этого окна. Чем больше окно, тем больше выбор.
settings-voice = Голос
settings-voice-language = Язык голоса
hear-named = Послушать: { $name }
voice-sample = Эй, на палубе! Послушай каждое слово, а потом напиши его.

## Turning the tables, where the parrot guesses

tables-busy = Попугай думает
tables-another = Загадать ещё
tables-give = Ответить
tables-check = Проверь этот
tables-correct = Исправить
tables-press-places = Ответ { $number }: нажми на все места, где стоит { $guess }, если такие есть.
tables-press-tiles = Ответ { $number }: нажимай на каждую клетку, пока отметка не станет верной.
tables-press-keys = Ответ { $number }: нажми на маленькую лунку один раз для чёрной метки и два раза — для белой.
tables-clue = Ответ { $number }
tables-correct-named = Исправить ответ { $number }
tables-place = Место { $number } { $text }
tables-tile = Место { $number }: { $letter }, { $mark }
tables-key = Метка { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } — скрытая буква
legend-counts = Чёрные: на месте   Белые: цвет верный, но не на месте

## Shared results

share-daily = загадка за { $date }
share-devious = хитрый ведущий
share-hard = сложный режим
share-won-rows = Победа с { $tries }-й попытки из { $allowance }
share-won-letters =
    Победа, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
share-lost = Проигрыш
with-advice = с советом
share-day = Загадки дня Gangplank, { $date }

## Command line: wrong values

value-language = доступные языки: { $codes }
value-column = столбец — это число от 1 или «{ $name }»

## Command line: help for the window program

window-about = Шесть игр-угадаек в окне
window-after-help = Все игры работают и в терминале: смотри gangplank-cli.
arg-word-file = Файл со словами, который нужно открыть
arg-game = Сразу начать эту игру
arg-style = Как выглядят раунды
arg-player = Чей журнал использовать

## Command line: help for the terminal program

terminal-about = Шесть игр-угадаек в терминале. Без команды спросит, во что играть
terminal-after-help = Игры сохраняются в GANGPLANK_HOME, а если она не задана — в системной папке данных.
task-play = Сыграть в игру
arg-resume = Продолжить последний незаконченный раунд этой игры, если он есть
arg-play-json = Сыграть один раунд без вопросов, выводя строку JSON на каждую прочитанную строку
task-words = Показать, как читается файл со словами
arg-json = Вывести JSON
task-lists = Перечислить встроенные и сохранённые списки
task-stats = Показать статистику из журнала
arg-csv = Вывести CSV
task-challenge = Вывести код загадки, чтобы её могли отгадать другие
arg-with-clue = Добавить в код подсказку из списка
task-guess = Загадать секрет, а попугай будет угадывать
task-review = Разобрать последний законченный раунд или указанные ходы
arg-guesses = Ходы по порядку. Без --secret последний из них считается секретом
task-solve = Дать тренеру отгадать все возможные секреты
arg-opener = Первый ход
arg-exact = Искать, пока не будет доказано, что результат лучший
task-voyage = Пройти весь список
arg-crew = Команда, которая ходит в свой черёд; укажи от двух до шести
arg-resume-voyage = Продолжить последнее незаконченное плавание, если оно есть
arg-practise = Пройти слова, которые пора повторить
arg-homework = Пройти домашнее задание из этого файла
task-homework = Задать плавание на дом
arg-out = Файл для записи
task-hand-in = Записать результат игрока за последнее домашнее задание
task-results = Прочитать результаты учеников и составить отчёт
task-sheet = Создать лист для печати в виде веб-страницы
arg-sheet-count = Сколько слов: все, если их не больше 60, иначе 20
task-share = Вывести законченные загадки дня одной таблицей, чтобы поделиться
arg-share-date = Другой день вместо сегодняшнего
arg-locale = Язык сообщений
task-class = Создать или обновить класс и показать его
task-missed = Показать слова, которые классу осталось выучить
task-report = Составить отчёт о каждом ученике в виде страницы для печати
task-markbook = Записать журнал класса в книгу Excel
arg-register = Список имён; рядом с каждым можно указать группу
arg-class = Класс
arg-group = Только эта группа класса
arg-pupil = Только этот ученик
arg-due = День сдачи
arg-stages = Дать ученикам выучить и повторить слова перед проверочной
arg-unfinished = Сдать то, что уже сделано
terminal-stages = 1 Выучить, 2 Повторить или 3 Проверочная?

## Command line: list and round options

args-list = Параметры списка
arg-language = Язык слов, например fr, или "other"
arg-encoding = Кодировка файла, например windows-1252
arg-separator = Что разделяет столбцы: сам текст либо tab, space или none
arg-word-column = Столбец со словами, считая с 1, или "all"
arg-hint-column = Столбец с подсказками, считая с 1, или "none"
args-round = Параметры раунда
arg-words = Взять секрет из этого файла со словами
arg-list = Взять секрет из встроенного или сохранённого списка
arg-level = Сложность встроенных секретов; на уровне young есть картинки
arg-dictionary = Допустимые слова вместо встроенного словаря
arg-secret = Секрет друга; без TEXT его спросят и не покажут на экране
arg-clue = Подсказка к секрету друга
arg-seed = Сделать случайный выбор повторяемым
arg-keeper = Кто выбирает секрет
arg-date = Дата загадки дня
arg-challenge = Сыграть по коду загадки
arg-attempts = Запас попыток, от 1 до 30
arg-length = Число букв в секрете
arg-hard = В каждом ходе нужно использовать всё, что уже открыто
arg-pegs = Число фишек в «Цветном шифре», от 3 до 6
arg-colours = Число цветов в «Цветном шифре», от 2 до 10
arg-no-repeats = Цвета в шифре не повторяются
arg-sheet = Какой лист, колоду или раздел читать; можно указать несколько раз
arg-swap = Считать подсказки словами, а слова — подсказками
arg-other-reading = Прочитать другим способом, который назван в отчёте

## Command line: options that clash

usage-challenge-options = В коде загадки уже есть свои правила, поэтому другие параметры раунда не нужны.
usage-needs-file = Чтобы указать кодировку, разделитель, столбец или лист, нужен файл со словами: добавь --words.
usage-date = Дату можно указать только для загадки дня.
usage-no-secret = У этой команды нет одного секрета, поэтому она не принимает --secret, --challenge, --keeper, --date и --seed.

## Command line: starting a round

usage-needs-game = Для этих параметров нужна игра: добавь --game.
ask-secret = Секрет (его не будет видно):
usage-no-terminal = Нет терминала, чтобы спросить секрет: укажи его после --secret.
usage-challenge-game = Этот код загадки — для игры «{ $actual }» ({ $id }), а не «{ $game }».

## Terminal: errors

terminal-cannot-write = Не удаётся записать вывод: { $cause }.
usage-review = Укажи ходы для разбора после параметров или убери параметры, чтобы разобрать последний раунд.
usage-review-secret = По буквам не понять, что было загадано: добавь --secret.

## Terminal: waiting

terminal-thinking = Думаю… (Ctrl+C — остановить)

## Terminal: playing

terminal-unknown-command = Команды «{ $line }» нет. { terminal-commands }
terminal-commands = Команды: /clue (подсказка из списка), /hint (совет тренера), /giveup, /help и /quit.
terminal-which-file = Какой файл со словами взять (Enter — встроенные слова)?
terminal-welcome = Добро пожаловать на борт Gangplank!
terminal-which-game = Во что сыграем (от 1 до { $games })?
terminal-no-such-game = Игры «{ $answer }» нет. Введи номер игры.
terminal-again = Сыграем ещё (Y/n)? Y = да
terminal-yes-or-no = Ответь Y (да) или N (нет).
terminal-letter-or-word = Назовёшь букву (L) или всё слово (W)?
terminal-your-letter = Твоя буква:
terminal-your-phrase = Всё слово или фраза:
terminal-your-guess = Твой ход:
terminal-l-or-w = Сначала введи L, чтобы назвать букву, или W, чтобы назвать всё слово.
terminal-commands-spelling = Команды: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Следующая загадка дня — «{ $game }». Сыграем (Y/n)? Y = да

## Terminal: playing in JSON

terminal-left = Раунд оставлен как есть.

## Boards in text

board-colours =
    Цвета: { $repeats ->
        [yes] { $names }
       *[no] { $names } (без повторов)
    }
board-none = нет
board-tried = Названные буквы: { $letters }
board-incorrect = Промахи: { $letters }
board-left = Осталось попыток: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } запись
        [few] { $entries } записи
       *[many] { $entries } записей
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Пропущена строка { $line } («{ $text }»): { $reason }.
words-skipped-in-all = Всего пропущено строк: { $lines }. --json покажет каждую.
lists-kind =
    { $built_in ->
        [yes] встроенный
       *[no] сохранённый
    }
entries =
    { $entries ->
        [one] { $entries } запись
        [few] { $entries } записи
       *[many] { $entries } записей
    }
figure-played = Игры
figure-won = Победы
figure-advised = С советом
figure-streak = Серия
figure-best = Рекорд
game = Игра
stats-missed = Трудные слова в списке «{ $list }»: { $words }
review-no-moves = В этом раунде не было ходов для разбора.
review-left = осталось { $after } из { $before }
solve-openers = Первый ход: { $openers }.
solve-wins =
    Отгадано { $wins } из { $secrets ->
        [one] { $secrets } секрета
        [few] { $secrets } секретов
       *[many] { $secrets } секретов
    } ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Ходов
       *[no] Промахов
    }: всего { $total }, в среднем за игру { $mean }, в худшем случае { $worst }.
solve-proven =
    { $proven ->
        [yes] Перебор был полным, так что лучше сыграть нельзя.
       *[no] Это лучшее из найденного, но не доказано, что лучше нельзя.
    }
logbook-free-play = Обычные игры
figure-wins = Победы

## The message banner

dismiss = Скрыть

## Pasted words

pasted-list = Вставленные слова

## Missing fonts

no-font = На этом компьютере нет шрифта для букв этого списка, поэтому их не показать. Установи шрифт или выбери другой список.

## View styles

style-plank = Вид: палуба
style-classic = Вид: классика
style-console = Вид: консоль

## A round's status

allowance-short = Ещё { $left }
allowance =
    Ещё { $left ->
        [one] { $left } попытка
        [few] { $left } попытки
       *[many] { $left } попыток
    }
round-look = Посмотри на слово. Начнёшь писать — оно спрячется.

## A round's bar of buttons

harbour = Гавань
word-list-named = Список слов: { $name }
bar-hint = Подсказка
bar-advice = Совет
give-up = Сдаться
give-up-title = Сдаёшься?
give-up-cost = Секрет откроется, а раунд будет считаться проигранным.
give-up-yes = Да, сдаюсь
bar-options = Настройки игры
bar-help = Как играть
bar-daily = Загадка, { $date }
dealer-devious = Хитрый
bar-friend = Секрет друга
practice = Повторение

## The hidden word or phrase

phrase-hidden = скрыта
phrase-letter =
    Буква { $number }: { $ends_word ->
        [yes] { $letter }, конец слова
       *[no] { $letter }
    }
phrase-unfinished = Сначала заполни все пропуски.

## About

about-font = Шрифт { $name }
about-licence = Gangplank, по лицензии MIT или Apache 2.0
about-scowl = Слова из SCOWL
about-wordnet = Часть значений из WordNet
about-summary = Шесть игр-угадаек для любого списка слов, с тренером. Программа никогда не выходит в сеть.
about-words = Словари, шрифты и картинки взяты из работ, названных ниже, — спасибо их авторам. Фразы, подсказки, простые толкования и переводы написала языковая модель.
about-pictures = Картинки из Twemoji

## The calendar of dailies

calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц

## The list editor

editor-drop-title = Сбросить изменения?
editor-drop-cost = В редакторе есть несохранённые изменения списка.
editor-drop-yes = Да, сбросить
editor = Редактор
editor-how = Впиши в каждую строку слово или фразу и, если хочешь, подсказку. Или вставь целый список.
list-name-hint = Название списка
list-name = Название списка
editor-guess-language = Определить язык
cell-word = Слово { $number }
cell-word-hint = Слово или фраза
cell-hint = Подсказка { $number }
cell-hint-hint = Подсказка
editor-remove = Удалить строку { $number }
editor-keep = Взять в игру
unnamed-list = Мой список
undo = Вернуть
editor-say = Произнести слово { $number }

## Word lists

lists-built-in = Встроенные слова
open-word-file = Открыть файл…
key-open = Ctrl+O
lists-path-hint = Или введи путь к файлу. Сюда можно вставить и слова.
lists-path = Путь к файлу со словами
open = Открыть
lists-new = Создать
lists-go-on = К редактору
lists-use-named = Выбрать: { $name }
lists-in-use = Выбран
lists-use = Выбрать
lists-built-in-about = Пиратские фразы для «Пса за бортом» и обычные слова для других игр
lists-shipped = встроенный
lists-yours-with-dictionary = твой, со словарём
lists-yours = твой
lists-dictionary = Словарь…
edit = Править
lists-copy = { $name }, моя копия
remove = Удалить
lists-remove-title = Удалить этот список?
lists-remove-cost = Список «{ $name }» будет удалён из Gangplank вместе с законченными раундами и повторением. Его файл, твои очки, домашние задания и недоигранные игры останутся.
lists-remove-yes = Да, удалить
labelled = { $label }: { $text }
lists-mastered = выучено: { $words }
lists-voyage = Плавание или задание
set-name = Название набора
set-lists-of = Списки набора «{ $name }»
set-size =
    Набор из { $lists ->
        [one] { $lists } списка
        [few] { $lists } списков
       *[many] { $lists } списков
    }
set-move-up = Поднять выше: { $name }
set-remove-title =
    Удалить { $lists ->
        [one] { $lists } список
        [few] { $lists } списка
       *[many] { $lists } списков
    }?
set-kept = Сохранено как набор «{ $name }». Списков в нём: { $lists }.
list-kept = Сохранено как список «{ $name }».
failure-set-name-taken = Выбери название, которого нет у других наборов.
task-keep = Сохранить список из файла со словами
arg-each = Сохранить каждый раздел отдельным списком в одном наборе

## Pasting and printing

paste-too-long = Текст слишком длинный для этого поля, поэтому он не вставлен.
sheet-no-browser = Лист не открылся в браузере. Сохрани его и распечатай из любого браузера.
sheet-opened = Страница открывается в браузере, готовая к печати. Если она не открылась, сохрани её здесь и открой этот файл.

## Terminal: Parrot Says

terminal-look = Смотри: { $word }   Нажми Enter, чтобы спрятать.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Слово
       *[other] Шифр
    } { $number } из { $stops }
voyage-turn = Ваш ход, { $crew }!
voyage-coins =
    { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
       *[many] { $coins } монет
    }
voyage-treasure = Ура, клад найден!
voyage-winner = Клад достаётся команде «{ $crew }»!
voyage-shared = { $crews } делят клад!
voyage-right = Верно: { $won } из { $stops }.
voyage-sailed = Весь путь пройден! В следующий раз эти слова дадутся легче.

## Terminal: voyages

terminal-sail-missed = Пройти трудные слова ещё раз? (Y/n) Y = да
terminal-hand-in = Чтобы сдать: gangplank-cli hand-in --player "{ $player }" --out FILE
terminal-your-name = Как тебя зовут?
terminal-no-voyage = У этого игрока нет незаконченного плавания, поэтому начинаем новое.

## Command line: voyage options

arg-count = Сколько слов: все, если их не больше 30, иначе 10
arg-test = Проверочный диктант: одна попытка на слово, отметки только в конце
arg-show-clues = Сразу показывать подсказку к каждому слову
arg-replace = Заменить файл, если он уже есть

## The board of Parrot Says

spelling-draft = Ты пишешь: { $draft }
spelling-word = Слово: { $word }

## A voyage's route, during a round

strip = Карта, { $stop }

## A voyage's sea chart

sail-missed = Пройти трудные слова
chart-next = На берег
chart-slip = написано: { $guess }
chart-result =
    { $word }, { $won ->
        [yes] верно
       *[other] ошибка
    }
chart-adjust =
    { $name }: { $is_more ->
        [yes] дать
       *[other] забрать
    } { $coins ->
        [one] { $coins } монету
        [few] { $coins } монеты
       *[many] { $coins } монет
    }
chart-island = Следующий остров

## The sea chart's picture

chart-picture = Карта. Островов на ней: { $stops }. Корабль уже прошёл: { $reached }.

## Planning a voyage

voyage = Плавание
voyage-through = Плавание: { $list }
voyage-count = До { $count }
voyage-count-usual = Все или 10, если их много
voyage-how-many = Сколько слов
voyage-clues = Подсказки сразу
voyage-test = Проверочная
set-sail = В путь!
voyage-crews = Команды
voyage-no-crews = Нет
voyage-crew-names = Красные, Синие, Золотые, Зелёные, Лиловые, Розовые
voyage-crew-name = Название команды { $number }
set-homework = Задать на дом

## Homework and pupils' results

flaw-unreadable = не удаётся прочитать: { $cause }.
flaw-too-big = это намного больше любого задания или результата.
flaw-foreign = это не задание и не результат из Gangplank.
flaw-damaged = данные обрезаны или изменены. Попроси прислать их ещё раз.
flaw-newer = это создано в более новой версии Gangplank. Обнови программу, чтобы открыть.
flaw-not-a-result = это само задание, а не результат ученика.
flaw-not-homework = это результат ученика, а не задание.
sheet-look-cover-write = Прочти, закрой, напиши
sheet-word-search = Найди слова
sheet-clues = Подсказки
pupil-unnamed = Без имени
pupil-score = { $won } из { $words }
pupil-attempts = первая попытка из { $attempts }
pupil-helped = с помощью: { $helped }
after-look = слово подсмотрено
homework-took = Слов из списка в задании: { $taken } из { $listed }.
homework-took-all = В задании все слова из списка: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } слово не подходит
        [few] { $unfit } слова не подходят
       *[many] { $unfit } слов не подходят
    } для игры «{ $game }» с этими настройками.
homework-sampled = Если слов в списке больше { $most }, в задание войдёт { $taken }, но можно выбрать другое число.
homework-counted = Выбранное число слов: { $taken }.
homework-no-clues = У этих слов нет подсказки: { $words }. Если нет звука, их можно подсмотреть, и они получат отметку «с помощью».
homework-same = Это задание уже было задано { $date }, поэтому все его результаты останутся вместе.
homework-new = Задать как новое
terminal-homework-new = Чтобы сделать из этих слов новое задание, добавь --new.
arg-new = Создать новое задание, даже если такое уже было
results-unreadable = Это задание повреждено, и показать его нельзя. Остальные целы.
results-withheld = Сначала закончи это задание: в его результатах видны слова.
answer-none = { $word }, без ответа
answer-right = { $word }, верно
answer-tried =
    { $word }, { $won ->
        [yes] верно после попыток:
       *[other] неверно, попытки:
    } { $guesses }
flaw-damaged-link = ссылка обрезана или изменена: так делают некоторые почтовые программы. Скопируй её целиком или попроси прислать ещё раз.
this-link = Не удаётся открыть это задание
failure-link-too-long = Это задание слишком большое для ссылки. Отправь его страницей или файлом.
failure-no-web-address = «{ $typed }» — не веб-адрес. Адрес выглядит так: https://school.example/gangplank/
failure-no-site-files = В этой копии Gangplank нет веб-файлов. Запусти scripts/web, чтобы создать их, или укажи их папку в GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Найди все слова. Они идут слева направо, сверху вниз и наискосок.
sheet-test-task = Слушай и пиши каждое слово на своей строке.
sheet-clues-task = Прочитай подсказки и впиши в каждую клетку по букве.
sheet-look-task = Посмотри на слово и произнеси его. Закрой его, напиши и проверь.
sheet-name = Имя
sheet-date = Дата
sheet-key = Ответы
sheet-look = Прочти вслух
sheet-write = Напиши { $number }
sheet-score = Баллы: ______ из { $count }
sheet-unfit = В сетку не поместились: { $words }.
sheet-search-young = Найди все слова. Они идут слева направо и сверху вниз.

## Terminal: homework and results

results-none = Результатов пока нет.
results-hardest = Самые трудные слова: { $words }
terminal-file-exists = Файл { $path } уже есть. Выбери другое имя или добавь --replace.
task-send = Сделать из задания ссылку или страницу для игры в браузере
arg-link = Вывести ссылку на сайт по этому адресу
arg-page = Записать один HTML-файл с игрой и заданием

## Players

players-paste = Вставь сюда список имён, чтобы добавить весь класс.
rename = Сменить имя
players-remove-title = Удалить этого игрока?
namesake-title = Это ты?
namesake-about = Кто-то по имени { $name } уже играл на этом компьютере.
namesake-yes = Да, это я
namesake-no = Нет, это не я
namesake-renamed = На этом компьютере тебя зовут { $name }.
terminal-namesake = Это ты (y/n)?
players-remove-cost = Все раунды, плавания, задания и повторение игрока { $player } будут удалены с этого компьютера. Результаты, присланные с других компьютеров, останутся: удали их в разделе «Итоги».

## Homework and printing dialogs

homework = Задание
homework-words =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }
homework-who = Как тебя зовут? Учитель получит твою первую попытку.
hand-in = Сдать
homework-needs-name = Сначала напиши своё имя.
letter-result = Отправь это учителю файлом или текстом в сообщении.
letter-copy = Копировать текст
letter-copied = Скопировано. Вставь это в сообщение.
print = Печать
print-about = Лист откроется в браузере, готовый к печати. Ответы, если они есть, — на отдельной странице.
letter-homework = Сданные работы открой или вставь в разделе «Итоги».
send = Отправить
send-site = Адрес Gangplank на сайте твоей школы
send-no-site = Ссылка и её QR-код подходят для любого устройства, но Gangplank нужно разместить на сайте. Скопируй папку «web», которая прилагается к программе, на сайт школы и введи её адрес выше.
send-link = Копировать ссылку
send-link-about = Для любых устройств: планшетов, телефонов и хромбуков.
send-print = Печать QR-кода
send-print-about = Лист, который можно взять домой и отсканировать.
send-no-code = Эта ссылка слишком длинная для QR-кода.
send-page = Сохранить страницу
send-page-about = Страница подходит для хромбуков и компьютеров. На iPad и телефоне она не работает.
send-file = Сохранить в файл
send-file-about = Для компьютера, на котором установлен Gangplank.
send-text-about = То же самое, но текстом в сообщении.
qr-code = QR-код
sheet-scan = Наведи камеру телефона или планшета на этот код и открой ссылку. Установка и регистрация не нужны.

## The results screen

results-export = Экспорт
results-remove-title = Удалить это задание?
results-remove-cost = Оно будет удалено с этого компьютера вместе с результатами всех учеников.
results-marking = Проверка
results-erase-title = Удалить эти результаты?
results-erase-cost = Всё, что сдал этот ребёнок, будет удалено с этого компьютера. Результаты других детей по имени { $name } останутся.
results-erase-one-cost = С этого компьютера будет удалён только этот результат ({ $name }).
results-right-of = Верно из { $pupils }
results-word = { $word }: верно { $right } из { $pupils }

## Dailies

daily-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
daily-countdown =
    Новые загадки через { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч { $minutes } мин
    }
daily-record = Дней подряд с загадкой дня: { $days }. Твой рекорд: { $best }.

## A review's scores

review-score = { $label }: { $score } из 100
review-coach = Игра тренера

## The share dialog

share-all = Поделиться всеми
share-copy = Скопировать сетку

## Reviewing a game from elsewhere

elsewhere = Партия из другой игры
elsewhere-guesses = Твои ходы по порядку, через пробел
elsewhere-secret = Секрет, если это не твой последний ход

## The celebration of a win

board-won = Пёс пляшет возле своего клада

## Built-in lists

list-title =
    { $kind ->
        [animals] Животные
        [countries] Страны
        [food] Еда
        [jobs] Профессии
        [music] Музыка
        [nature] Природа
        [ocean] Океан
        [school] Школа
        [space] Космос
        [sports] Спорт
        [piratewords] Пиратские фразы
        [piratewords-easy] Лёгкие пиратские фразы
        [secretwords] Длинные слова
        [secretwords-easy] Лёгкие длинные слова
        [common] Обычные слова
        [common-easy] Лёгкие обычные слова
       *[young] Слова с картинками
    }

## Command line: the frame of the help

arg-version = Показать версию
help-options = Параметры
help-arguments = Аргументы
help-usage = Использование
help-commands = Команды
arg-help = Показать справку

## Command line: arguments that cannot be read

usage-unknown = Здесь нет команды или параметра «{ $argument }».
usage-missing = Не хватает: { $argument }.
usage-twice = Укажи { $argument } только один раз.
usage-conflict = { $argument } нельзя использовать вместе с { $others }.
usage-no-value = Для { $argument } нужно значение.
usage-wrong-value = Значение «{ $value }» не подходит для { $argument }.
usage-unfit = Значение «{ $value }» не подходит для { $argument }: { $cause }.
usage-not-text = Один из аргументов — не текст в Юникоде.
usage-similar = Может быть, { $similar }?
usage-choices = Можно указать { $choices }.
usage-see-help = Добавь --help, чтобы увидеть все возможности.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Место
       *[other] Места
    } { $places }.
aloud-length =
    В слове { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }.
aloud-shape =
    Во фразе { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }. Букв в каждом: { $lengths }.
aloud-blank = пропуск
aloud-next-word = следующее слово
aloud-so-far = Пока открыто: { $word }.
aloud-typed = Набрано: { $draft }.

## The board read aloud by a screen reader

aloud-board = Игровое поле
aloud-go-on = Нажми Enter, чтобы продолжить.

## The console style

console-picture = Рисунок, который показывает, насколько близок проигрыш в раунде: { $percent }%

## In a browser

page-loading = Gangplank загружается
page-too-old = В этом браузере Gangplank не работает: нужны WebAssembly и WebGL. Обнови браузер или попробуй другой.
page-not-loaded = Не удалось загрузить Gangplank. Проверь подключение и обнови страницу.
page-stopped = Что-то пошло не так. Обнови страницу, чтобы продолжить с того же места.
browser-clears = Этот браузер забудет твои игры, если не заходить семь дней. Чтобы сохранить их, добавь Gangplank на экран «Домой».
browser-offline = Не удалось загрузить некоторые слова или картинки. Подключись к сети и попробуй ещё раз.
browser-not-in-page = На этой странице есть только слова, нужные для задания.
browser-no-results = Это результат ученика. Открой его в программе Gangplank на компьютере.
settings-browser = Раунды, списки и настройки остаются в этом браузере, на этом устройстве.
settings-keys-browser =
    F1 как играть · F2 вид · F3 совет · F4 подсказка · F8 озвучить раунд программой чтения с экрана · Esc назад
    Всё это делают и кнопки в раунде. Tab и стрелки — переход · Пробел — нажать
paste = Вставить
round-menu = Меню

## First words, which a voice says to a six-year-old who cannot read

first-words = Первые слова
first-task = Нажимай на буквы и собери слово. Нажми на картинку, чтобы послушать ещё раз. Вот твоё слово: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Молодец!
        [1] { $word }! Правильно!
       *[other] { $word }! Как здорово ты пишешь!
    } Нажми на кораблик.
first-spelled-out = Ничего страшного! Послушай: { $letters } Получается { $word }. Теперь нажимай туда, куда показывает рука.
first-find = Нажми на букву { $letter }
first-copied = { $word }! У тебя получилось! Нажми на кораблик.
first-sail-on = Нажми на следующий остров.
first-treasure = Ура! Вот и клад! Нажми на него, чтобы сыграть ещё раз.

## The markbook and reports

markbook = Журнал
group = Группа
whole-class = Весь класс
percent = { $percent }%
class-size =
    { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
       *[many] { $pupils } учеников
    }
homework-due = Срок: { $date }
letter-parents = Родителям: откройте это в Gangplank или скопируйте всё сообщение и вставьте его туда. Учётная запись не нужна.
pupil-corrected = исправлено: { $corrected }
pupil-again = отправлено дважды
pupil-outsider = не из этого класса
pupil-paper = на бумаге
pupil-unfinished = не закончено
trend-rising = растёт
trend-steady = без изменений
trend-falling = снижается
verdict-first-time = Верно с первого раза
verdict-corrected = Исправлено
verdict-helped = С помощью
verdict-missed = Неверно
markbook-not-set = Не задано
markbook-waiting = Не сдано
markbook-average = Среднее
markbook-average-of = В среднем { $percent }
markbook-trend = Динамика
week-waiting = Не сдали: { $names }
week-unfinished = Не закончили: { $names }
report = Отчёт
reports = Отчёты
report-about = В каждом результате учтены слова, написанные верно с первой попытки и без помощи.
report-more = И ещё { $words }.
to-learn = Что выучить
to-learn-none = Все слова выучены. Отлично!
workbook-word = Слово
workbook-mark = Отметка
workbook-tries = Попытки
workbook-note = Примечание
workbook-too-big = В журнале больше ответов, чем помещается в книгу Excel.

## The teacher's cabin

cabin = Каюта учителя
this-week = Эта неделя
cabin-lists = Списки
cabin-class = Класс
set-week = Задать на неделю
week-empty = Заданий пока нет
week-empty-no-lists = Начни со слов: добавь один список или списки на всю четверть из одного файла. Добавь класс, чтобы видеть, кто сдал работу.
week-empty-ready = Списки готовы. Задай каждой группе её первый список.
week-earlier = Предыдущая неделя
week-later = Следующая неделя
week-collect = Собрать работы
week-collected = Приняты работы по заданиям: { $titles }
week-print = Печать листов
week-handed-in = Сдано: { $handed_in } из { $pupils }
week-other-lists = Другие списки
week-about = Ученики учат слова, повторяют их в играх, а потом пишут проверочную.
week-choose-list = Сначала выбери список.
due = Срок
due-earlier = На день раньше
due-later = На день позже
whom = Для кого
voyage-stages = Сначала выучить
marks = Отметки
marks-not-shown = Эти отметки скрыты. Задание дано другому классу, или тебе ещё нужно его закончить.
order = Порядок учеников
order-name = По имени
order-group = По группе
order-score = По баллам
paper-enter = Внести отметки
paper-done = Готово
paper-how = Нажми на каждое слово с ошибкой. Нажми на имя, если всё верно или чтобы стереть отметки.
paper-wrong = { $name }: ошибка в слове { $word }
print-both = Тренировка и проверочная
dictate = Диктовать
dictate-key = Печать работы и ответов
dictate-reveal = Показать все слова
dictate-silent = Звука нет. Распечатай ответы и прочитай их вслух.
recital-previous = Назад
recital-again = Ещё раз
recital-next = Дальше
markbook-empty = Журнал заполняется сам
markbook-empty-about = Добавь класс и дай задание. Здесь появятся все открытые результаты, все слова, сыгранные в комнате, и все отметки за работы на бумаге.
to-learn-since = Начиная с недели
to-learn-use = Играть, печатать, задать
to-learn-keep = Сохранить список
to-learn-kept = Теперь они в твоих списках.
erase = Удалить
class-empty = Кто учится в твоём классе?
class-empty-about = Добавь класс по списку учеников. Если есть группы, укажи группу рядом с каждым именем. Хватит и одного ребёнка. Имена останутся на этом компьютере.
class-add = Добавить класс
class-another = Ещё класс
class-add-pupils = Добавить учеников
class-name = Название класса
class-usual-name = Мой класс
class-erase-title = Удалить этот класс?
class-erase-cost = Класс «{ $name }» будет удалён с этого компьютера вместе с учениками, заданиями и всеми результатами.
child-erase-title = Удалить ученика?
child-erase-cost = Запись «{ $name }» будет удалена с этого компьютера вместе со всеми результатами.
erase-players-too = У тех, кто делал задания на этом компьютере, также пропадут журнал и слова для повторения.
register = Список класса
register-about = Введи или вставь по одному имени в строке. Группу можно указать после запятой или во втором столбце.
register-example = Аня, Красные
register-add = Добавить
register-file = Открыть список…
whose-ask = Кто это — «{ $name }»?
whose-count =
    { $names ->
        [one] { $names } имя не подходит никому в классе или подходит нескольким ученикам.
        [few] { $names } имени не подходят никому в классе или подходят нескольким ученикам.
       *[many] { $names } имён не подходят никому в классе или подходят нескольким ученикам.
    }
whose-about = Выбери ученика. Всё, что придёт с того же устройства, будет записано на него. Чтобы потом это изменить, нажми на его имя в отметках.
whose-nobody = Никто из класса
whose-page = По неделям

## A pupil's homework, which a seven-year-old reads

stage-learn = Выучить
stage-learn-about = Посмотри и послушай каждое слово.
stage-practise-about = Играй сколько хочешь.
stage-test = Проверочная
stage-test-about = Это на отметку. Начни, когда выучишь слова.
stage-handed-in = Молодец! Проверь, получил ли работу учитель.
stage-start = Начать
stage-done = Готово { $done } из { $words }
stage-hand-in-unfinished = Сдать как есть

## The room

task-room = Открыть комнату, куда входят устройства учеников и приходят их отметки
arg-address = Один адрес этого компьютера, на котором ждать подключений
terminal-room = Комната открыта по этому адресу, пока ты не нажмёшь Ctrl+C. Данные передаются без шифрования.
room = Комната
room-open = Открыть комнату
room-close = Закрыть комнату
room-listening = Открыта для твоей сети по адресу { $address }, пока ты не уйдёшь с этого экрана.
room-address = Адрес этого компьютера
room-scan = Отсканируй и войди
room-type = Или набери это в браузере
room-aboard = На борту: { $aboard }
room-nobody = Пока никто не вошёл. Возможно, мешает брандмауэр этого компьютера или школьная сеть разделяет устройства. Ссылка или страница сработает в любом случае.
room-send = Ссылка или страница
room-watch = Для учителя
room-watch-about = Здесь видны отметки, поэтому не выводи это на проектор. Освободи имя, чтобы его могло занять другое устройство.
room-progress = Готово { $done } из { $words }, верно { $right }
room-stuck = { $minutes } мин на одном слове
room-absent = Пока нет
room-free = Освободить
room-free-named = Освободить имя { $name }
room-delivered = Работа уже у учителя
roll-title = Как тебя зовут?
roll-waiting = Ищем компьютер учителя…
