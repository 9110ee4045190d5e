### Every sentence that Gangplank says, in Spanish. Model-written.

## Numbers and series

thousands-mark = {"\u00A0"}
all-of = { $first } y { $last }
one-of = { $first } o { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Perro al agua
game-hangman = Ahorcado
game-word-mastermind = Mastermind de letras
game-q-words = Q-Words
game-code-maker = Código secreto
language =
    { $code ->
        [en] Inglés
        [fr] Francés
        [it] Italiano
        [pt] Portugués
        [nl] Neerlandés
        [es] Español
        [de] Alemán
        [fi] Finés
        [sv] Sueco
        [da] Danés
        [no] Noruego
        [pl] Polaco
        [cs] Checo
        [tr] Turco
        [ru] Ruso
        [uk] Ucraniano
        [el] Griego
        [he] Hebreo
        [ar] Árabe
        [hi] Hindi
       *[other] Otro idioma
    }
colour =
    { $initial ->
        [R] Rojo
        [O] Naranja
        [Y] Amarillo
        [G] Verde
        [B] Azul
        [P] Morado
        [C] Cian
        [M] Magenta
        [W] Blanco
       *[T] Turquesa
    }
mark-exact = en su lugar
mark-elsewhere = en otro lugar
mark-absent = no está
refusal-round-over = La partida ha terminado.
refusal-empty = Ese intento está vacío.
refusal-space = Un espacio no es una letra.
refusal-unseen-key = Esa tecla no es una letra.
refusal-not-a-letter = { $what } no es una letra.
refusal-one-letter = Prueba las letras de una en una.
refusal-short-phrase = Una frase entera tiene al menos dos letras.
refusal-tried = Ya has probado { $guess }.
refusal-length =
    Demasiado { $is_short ->
        [yes] corto
       *[no] largo
    }: un intento tiene { $needed } { $unit ->
        [colours] colores
       *[letters] letras
    }, no { $given }.
refusal-unknown-word = { $word } no está en el diccionario.
refusal-unknown-colour = «{ $text }» no se forma con los colores de esta partida: { $colours }.
refusal-repeated-colour = { $colour } está dos veces, y en esta partida no se puede repetir.
refusal-must-stay = Modo difícil: la letra { $place } debe seguir siendo { $letter }.
refusal-must-use =
    Modo difícil: tienes que usar la { $times ->
        [1] { $letter }
        [2] { $letter } dos veces
       *[other] { $letter } { $times } veces
    }.
setup-range =
    El número de { $quantity ->
        [pegs] fichas
        [colours] colores
       *[attempts] intentos
    } debe estar entre { $least } y { $most }; no puede ser { $value }.
setup-no-hard-mode = { $game } no tiene modo difícil: eso es para los dos juegos con filas de palabras.
setup-no-pegs = { $game } no tiene fichas, colores ni repeticiones: eso es para Código secreto.
setup-few-colours = Sin repetir, { $pegs } fichas necesitan al menos { $pegs } colores, no { $colours }.
setup-bad-code = No se puede jugar con ese secreto. { $refusal }
setup-right-to-left = Si el secreto se escribe de derecha a izquierda, su idioma debe ser el hebreo o el árabe.
setup-long-secret = Un secreto tiene como máximo { $most } caracteres.
setup-misfit = En { $game }, el secreto debe ser una { need }.
setup-many-letters = La escritura de esta lista tiene { $letters } letras distintas y en el teclado caben { $most }, así que no se puede jugar bien.
setup-bad-guess = No se puede jugar el intento { $number }. { $refusal }
setup-mistyped-code = Ese código de desafío tiene un error. Revisa cada carácter y prueba otra vez.
setup-newer-code = Ese código de desafío necesita una versión más nueva de Gangplank.
need =
    { $single_word ->
        [yes] palabra suelta
       *[no] palabra o frase
    } de { $is_exact ->
        [yes] { $least }
       *[no] { $least } a { $most }
    } letras
game-parrot-says = El loro dice
spelt-right = bien
spelt-wrong = mal
spelt-extra = sobra
spelt-missing = falta
refusal-off-keyboard = { $letter } no está entre las teclas de esta partida. ¿Tienes el teclado en otro idioma?

## What a guess reveals

clue-exact = La { $letter } está en su lugar.
clue-elsewhere =
    { $copies ->
        [1] La { $letter } está en la palabra, pero en otro lugar.
       *[other] La palabra tiene la { $letter } al menos { clue-copies } veces, pero no aquí.
    }
clue-absent =
    { $copies ->
        [0] La palabra no tiene ninguna { $letter }.
        [1] La palabra solo tiene una { $letter }, y ya está marcada.
       *[other] La palabra solo tiene la { $letter } { clue-copies } veces, y ya están marcadas.
    }
clue-copies =
    { $copies ->
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] No hay ninguna { $guess }.
        [1] ¡Arr! La { $guess } está una vez.
        [2] ¡Arr! La { $guess } está dos veces.
       *[other] ¡Arr! La { $guess } está { clue-copies } veces.
    }
clue-right-phrase = ¡Esa es la frase!
clue-wrong-phrase =
    Esa no es la frase. Te cuesta { $cost ->
        [one] { $cost } intento
       *[other] { $cost } intentos
    }.
clue-no-colours = Ninguno de estos colores está en el código.
clue-counts =
    { $black ->
        [one] { $black } ficha
       *[other] { $black } fichas
    } en su lugar y { $white } del color correcto, pero en otro lugar.
clue-row-none = { $guess }: ninguna de estas letras.
clue-row-exact = { $guess }: { $exact } en su lugar.
clue-row-elsewhere = { $guess }: { $elsewhere } en otro lugar.
clue-row-both = { $guess }: { $exact } en su lugar; { $elsewhere } en otro lugar.
clue-spelt-right = ¡Así se escribe!
clue-spelt-wrong =
    { $wrong ->
        [one] una letra está
       *[other] { $wrong } letras están
    } mal
clue-spelt-extra =
    { $extra ->
        [one] sobra una letra
       *[other] sobran { $extra } letras
    }
clue-spelt-missing =
    { $missing ->
        [one] falta una letra
       *[other] faltan { $missing } letras
    }
clue-spelt = Casi: { $slips }.
clue-spelt-accent = ¡Por poco! Las letras están bien, pero revisa las tildes.
clue-spelt-capital = ¡Por poco! Las letras están bien, pero falta una mayúscula.

## The coach

nudge-letters = La mejor letra es { $letters }.
nudge-phrase = Ya has visto bastante para probar la frase entera.
nudge-ends = Un buen intento empieza por { $first } y termina en { $last }.
advice-letter-unsure =
    Prueba la { $guess }: está en { $all ->
        [1] la única palabra que conozco que encaja
       *[other] { $hits } de las { $all } palabras que conozco que encajan
    }.
advice-letter-free =
    Prueba la { $guess }: está en { $all ->
        [1] la única posibilidad que queda
       *[other] las { $all } posibilidades, así que no arriesgas nada
    }.
advice-letter = Prueba la { $guess }: está en { $hits } de las { $all } posibilidades.
advice-phrase-risk = Con la frase entera acertarías 1 de cada { $all } veces, y fallar cuesta { $cost }.
advice-only =
    Prueba { $guess }: { $is_sure ->
        [yes] nada más encaja
       *[no] no conozco nada más que encaje
    } con las respuestas.
advice-splits =
    Prueba { $guess }: { $largest ->
        [1] distingue las { $all } posibilidades una por una
       *[other] reparte las { $all } posibilidades en { $groups ->
            [one] { $groups } grupo
           *[other] { $groups } grupos
        } de { $largest } como mucho
    }{ $can_win ->
        [yes] , y podrías acertar.
       *[no] .
    }
review-no-candidates = Ya ninguna palabra de la lista encajaba con las respuestas, así que navegabas guiándote por las estrellas.
review-comment =
    { $merit ->
        [hopeless] Con este intento no podías ganar, y con { review-better } sí
        [probe] Buen sondeo: no podía ser el secreto, pero ayudaba a distinguir el resto
        [ruled-out] Ojo: la respuesta { $clue } ya descartaba este intento, y era mejor jugar { review-better }
        [gamble] Una apuesta, porque fallar la frase cuesta { $cost } y era más seguro jugar { review-better }
        [best] La mejor jugada posible
        [fine] Muy buena jugada, casi tanto como { review-better }
        [fair] No está mal, aunque con { review-better } afinabas más
       *[poor] Te habría ido mejor con { review-better }
    }; { $outcome ->
        [lucky-win] la suerte te llevó a buen puerto
        [certain-win] así sellaste la victoria
        [not-in-list] la respuesta mostró que el secreto no está en mi lista
        [nothing] las posibilidades siguieron igual
        [lucky] con suerte, la respuesta bajó las posibilidades de { $before } a { $after }
        [unlucky] por mala suerte, la respuesta solo bajó las posibilidades de { $before } a { $after }
        [dodged] el guardián te esquivó y se quedó con { $after } de { $before }
       *[even] la respuesta bajó las posibilidades de { $before } a { $after }
    }.
review-better =
    { $is_letter ->
        [yes] la letra { $best }
       *[no] { $best }
    }
conflict-shape = No conozco ninguna palabra con esa forma. ¡Tú ganas!
conflict-contradiction =
    { $count ->
        [1] La respuesta { $numbers } no vale para ningún secreto. Corrígela, por favor.
       *[other] Las respuestas { $numbers } se contradicen. Corrige una, por favor.
    }
conflict-unknown =
    { $count ->
        [1] No conozco ninguna palabra que encaje con la respuesta { $numbers }. Corrígela o, si está bien, ¡tú ganas!
       *[other] No conozco ninguna palabra que encaje con las respuestas { $numbers }. Corrige una o, si están bien, ¡tú ganas!
    }
solve-bad-opener = No se puede jugar ese primer intento. { $refusal }
solve-too-big = Hay demasiados secretos e intentos para una búsqueda exacta. Quita --exact para ver lo mejor que se pueda encontrar.
solve-cancelled = Se ha cancelado la búsqueda.
review-footnote = { $word }, una palabra poco común, ahorraría, en promedio, { $gain } intentos más.
review-remaining =
    Aún puede ser: { $more ->
        [0] { $words }
       *[other] { $words } y { $more } más
    }
nudge-place = Una buena jugada lleva { $letter } en la posición { $place }.

## Saved games and backups

store-set-aside = Tus partidas guardadas estaban dañadas y no se ha podido leer nada. El archivo se conserva como { $path } y se ha empezado otro nuevo.
store-failing = Ahora mismo no se pueden guardar ni leer tus partidas: { $detail }. Puedes seguir jugando.
store-no-folder = Este equipo no tiene carpeta de datos.
store-unwritable = No se puede escribir en { $folder }: { $cause }.
store-newer = { $path } es de una versión más nueva de Gangplank y se deja como está.
store-damaged = El archivo { $path } está dañado.
store-cannot-open = No se puede abrir { $path }: { $detail }.
store-in-memory = Puedes seguir jugando, pero no se guardará nada.
system-not-found = no existe el archivo o la carpeta
system-denied = permiso denegado
system-full = no queda espacio en el dispositivo
system-read-only = sistema de archivos de solo lectura
store-locked = Otro programa está usando tus partidas guardadas. Sigue jugando: todo lo que hagas se conserva y se guardará en cuanto las suelte.
store-full = El disco está lleno y ahora no se pueden guardar tus partidas. Sigue jugando: se guardarán en cuanto haya espacio.
store-refused = No se ha podido guardar un cambio: { $detail }.
unsaved-title = ¿Cerrar sin guardar?
unsaved-cost = Lo último que has hecho no se ha podido guardar y se perderá. Para conservarlo, libera espacio en el disco o usa «Crear copia» en Ajustes.
unsaved-yes = Sí, cerrar
terminal-unsaved = Lo último que has hecho no se ha podido guardar. Libera espacio en el disco y pulsa Enter para reintentarlo, o escribe Q para descartarlo.
terminal-lost = Lo último que has hecho no se ha podido guardar y se ha perdido.
store-loss =
    { $kind ->
        [rounds] partidas
        [lists] listas de palabras
        [homework] tareas y resultados
        [scores] puntuaciones
        [practice] palabras para practicar
       *[settings] ajustes y jugadores
    }
store-mended = Tus partidas guardadas estaban dañadas y se han reparado. No se ha perdido nada. El archivo dañado se conserva como { $path }.
store-salvaged = Tus partidas guardadas estaban dañadas. Se ha guardado todo lo que se podía leer, pero se ha perdido parte de esto: { $lost }. El archivo dañado se conserva como { $path }.
backup-unavailable = Ahora mismo no se pueden leer ni escribir tus partidas guardadas. No se ha cambiado nada.
backup-foreign = { $path } no es una copia de seguridad de Gangplank. No se ha cambiado nada.
backup-damaged = El archivo { $path } está dañado, así que no se ha restaurado. No se ha cambiado nada.
store-browser-full = Este navegador no tiene más espacio y ahora mismo no se pueden guardar tus partidas. Sigue jugando y usa Crear copia en Ajustes antes de salir.
store-browser-blocked = Este navegador no deja que Gangplank guarde nada.
store-browser-newer = En este navegador se ha usado una versión más nueva de Gangplank, y lo que guardó se deja como está.

## Reading and saving word files

read-pasted = el texto pegado
read-system = No se puede usar { $name }: { $cause }.
read-folder = No se puede usar { $name }: es una carpeta, no un archivo.
read-device = No se puede usar { $name }: es un dispositivo o un flujo que quizá no termine nunca; guarda antes las palabras en un archivo.
read-too-big = No se puede usar { $name }: supera el límite de { $mebibytes } MiB.
read-unzips-too-big = No se puede usar { $name }: al descomprimirse supera el límite de { $mebibytes } MiB.
read-too-many = No se puede usar { $name }: supera el límite de { $most } entradas.
read-too-deep = No se puede usar { $name }: supera el límite de { $most } niveles anidados.
read-ends-early = termina a medias
read-damaged =
    No se puede usar { $name }: parece ser { $format ->
        [json] JSON
        [kvtml] un archivo KVTML
        [rtf] un documento RTF
        [word] un documento de Word
        [excel] una hoja de cálculo
        [open-sheet] una hoja de cálculo
        [open-text] un texto de OpenDocument
        [html] una página web
        [anki] un paquete de Anki
        [pdf] un documento PDF
        [slides] una presentación
       *[office] un documento de oficina
    }, pero el archivo está dañado o incompleto ({ $detail }).
read-unknown-encoding = No se puede usar { $name }: Gangplank no conoce la codificación «{ $label }»; prueba utf-8, utf-16le o windows-1252.
read-no-column =
    No se puede usar { $name }: no existe la columna { $wanted }; tiene { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }.
read-empty = No se puede usar { $name }: no tiene ninguna palabra.
read-nothing-usable = No se puede usar { $name }: no tiene ninguna entrada que sirva; la línea { $line } se omitió porque { $reason }.
read-cancelled = No se puede usar { $name }: se canceló la lectura.
read-other-kind =
    No se puede usar { $name }: parece ser { $kind ->
        [picture] una imagen { $extension }
        [known] un archivo de tipo { $extension }
        [document] un archivo comprimido o un tipo de documento que Gangplank no puede abrir
        [xml] XML que no es KVTML ni una página web
       *[data] una imagen, un programa u otros datos, no texto
    }. Copia sus palabras en un editor de texto o en una hoja de cálculo y guárdalas como .txt o .csv.
save-exists = { $path } ya existe.
save-no-folder = No se puede guardar { $path }: esa carpeta no existe. No se ha cambiado nada.
save-failed = No se puede guardar { $path }: { $cause }. No se ha cambiado nada.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] documento RTF
        [word] documento de Word
        [excel] hoja de Excel
        [open-sheet] hoja de OpenDocument
        [open-text] texto de OpenDocument
        [html] página web
        [anki] paquete de Anki
        [slides] presentación
       *[pdf] documento PDF
    }
layout-typed = texto con pistas
layout-anki = exportación de Anki
layout-marked = lista con números o viñetas
layout-hunspell = diccionario Hunspell
layout-count = con el total al principio
layout-tabs = con tabulaciones
layout-commas = con comas
layout-semicolons = con punto y coma
layout-separator = con el separador «{ $separator }»
layout-header = con encabezado
layout-one = una entrada por línea
layout-many = varias palabras por línea
layout-words = palabras en la columna { $word }
layout-pairs = palabras en la columna { $word } y pistas en la columna { $hint }
skip-short = tiene menos de 2 letras
skip-long = tiene más de { $most } caracteres
skip-repeated = ya está en la lista
skip-title = parece un título o un encabezado
skip-prose = queda fuera de la lista
skip-no-word = la columna de la palabra está vacía
skip-garbled = tiene caracteres que esta codificación no puede leer
warn-header = La línea { $line } («{ $text }») se tomó como encabezado.
warn-ranks = El número de cada línea se tomó como un puesto o una frecuencia, y se omitió.
warn-count =
    La primera línea dice { $stated }, pero la lista tiene { $found ->
        [one] { $found } entrada
       *[other] { $found } entradas
    }.
warn-repeats =
    { $repeats ->
        [one] Se omitió { $repeats } entrada repetida
       *[other] Se omitieron { $repeats } entradas repetidas
    }.
warn-unreadable =
    Se quitó un carácter ilegible de { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }, por primera vez en la línea { $line }. Revisa la ortografía.
warn-right-to-left = Las entradas escritas de derecha a izquierda solo se juegan si el idioma de la lista es el hebreo o el árabe.
warn-hidden = Se han omitido las filas o columnas ocultas.
warn-code-page = La codificación parece ser { $encoding }. Si los acentos se ven mal, elige otra en la vista previa o con --encoding.
read-baffling = su contenido no tiene sentido
read-no-part =
    No se puede usar { $name }: no tiene ninguna hoja ni sección «{ $wanted }»{ $count ->
        [0] .
       *[other] , solo { $names }.
    }
read-scan = No se puede usar { $name }: es un PDF de imágenes, como los escaneados, y no tiene texto. Escribe sus palabras en una lista nueva o abre el archivo original.
read-locked = No se puede usar { $name }: tiene contraseña. Guarda una copia sin contraseña y ábrela.
read-old-word = No se puede usar { $name }: es un documento antiguo de Word (.doc). Guárdalo como .docx, o copia sus palabras y pégalas.
read-choose-encoding = Si es texto, elige su codificación, como UTF-16LE, en la vista previa o con --encoding.
quoted = «{ $name }»
layout-side-by-side = tablas una junto a otra
warn-rival = También podría leerse así: { $layout }.
warn-not-header = La línea { $line } («{ $text }») se tomó como entrada, no como encabezado.
warn-hints-cut =
    { $hints ->
        [one] Se recortó { $hints } pista
       *[other] Se recortaron { $hints } pistas
    } a { $most } caracteres.
warn-other-parts = Solo se ha leído { $read }. También contiene { $others }.
layout-alternating = cada pista debajo de su palabra
skip-detail = da más detalles de la palabra de arriba
skip-heading = la marcaste como título
skip-pointed = la dejaste fuera
warn-uneven-cells = Las celdas de la línea { $line } no tienen el mismo número de renglones. Comprueba que cada palabra tenga su pista.
warn-most-left-out = Hay más líneas omitidas ({ $left_out }) que entradas conservadas ({ $kept }). Comprueba que sean las palabras que querías.
warn-unlike-words = La mayoría de las entradas no parecen palabras de este idioma. Revisa cómo se lee el archivo y su idioma.
warn-stray-sentence = «{ $text }» se ha leído como una entrada, pero puede ser el resto de la pista de arriba.
warn-unlike-the-rest = Algunas entradas no se parecen a las demás, como «{ $text }». Quita las que sobren.

## Requests that cannot be met

failure-no-word-fits = La lista «{ $list }» no tiene ninguna { need } para { $game }. Sirve para { $others }.
failure-right-to-left = La lista «{ $list }» se escribe de derecha a izquierda, así que su idioma debe ser el hebreo o el árabe.
failure-no-such-list = No hay ninguna lista llamada «{ $list }».
failure-no-list-chosen = Primero elige una lista.
failure-built-in-dictionary = Solo tus propias listas pueden tener diccionario. Edita esta para hacer una copia.
failure-nothing-missed = No queda ninguna palabra fallada en esa lista. ¡Bien hecho!
failure-unreadable-round = No se ha podido leer esa partida.
failure-nothing-to-review = No hay ninguna partida terminada de { $game } que analizar.
failure-bad-row = La fila { $number } («{ $text }») no se puede guardar: { $fault }.
failure-empty-draft = La lista aún no tiene palabras.
clash-words-for-codes = { $game } se juega con colores, así que no admite lista de palabras, nivel, idioma ni longitud.
clash-length = { $game } necesita una { need }.
clash-secret-length = El secreto no tiene las { $length } letras que se pidieron.
clash-dictionary = { $game } no comprueba las palabras, así que no admite diccionario.
clash-preset-words = El guardián predefinido es solo para Código secreto.
clash-preset-repeats = Los códigos predefinidos son de un solo color, así que hace falta poder repetir.
clash-daily = El reto diario es igual para todo el mundo, así que solo admite la opción de modo difícil.
clash-devious = El guardián astuto no tiene un secreto fijo, así que no puede crear un desafío.
failure-job = El equipo no ha podido terminar. Cierra otros programas y prueba otra vez.
failure-nothing-ticked = No hay ninguna fila marcada. Marca al menos una.
failure-not-stored = No se ha podido guardar la lista, así que sigue aquí. Libera espacio en el disco o guárdala como archivo.
failure-store-unreadable = Ahora mismo no se pueden leer tus partidas guardadas, así que no se ha cambiado nada. Inténtalo de nuevo en un momento.
failure-not-set-here = Esta tarea solo se puede quitar o reenviar desde el equipo en el que se puso.
failure-nobody-to-seat = Ya no queda nadie en el grupo al que se mandó esta tarea.
failure-nothing-read = Ninguno de esos archivos contiene un resultado que se pueda leer.
failure-nothing-due = No toca practicar ninguna palabra.
clash-not-deduced = { $game } es de ortografía, no de adivinar, así que no tiene entrenador, reto diario ni guardián astuto.
clash-stop-count = Un viaje tiene de 1 a { $most } palabras.
clash-crew-count = Nombra de 2 a { $most } equipos, o ninguno.
clash-crew-name = Cada equipo necesita un nombre de hasta { $most } letras.
clash-twin-crews = Hay dos equipos llamados «{ $name }». Dale a cada uno su propio nombre.
clash-voyage-keeper = Un viaje elige sus propias palabras, así que no admite secreto, código de desafío, reto diario ni otro guardián.
clash-test-game = Solo «El loro dice» puede ser un examen.
pasted-text = El texto pegado
failure-homework-too-big = La tarea sería demasiado grande para enviarla. Ponle a la lista un diccionario más pequeño.
failure-nothing-to-hand-in = Esta persona aún no ha terminado esa tarea, así que no hay nada que entregar.
failure-no-hints = Ninguna palabra de esta lista tiene pista, así que no se puede hacer una hoja de pistas.
failure-name-taken = Elige un nombre que no tenga nadie más.
failure-too-many-names = Son más de { $most } nombres, así que no se ha añadido ninguno.
failure-no-daily = No hay ningún reto diario terminado del { $date }, así que no hay nada que compartir.
failure-no-keys = Los caracteres chinos y las sílabas coreanas son demasiados para las teclas de { $game }. Úsalos en { $other }, o escribe las palabras japonesas en kana.
not-for-class = Esa palabra no es para usarla en clase. Elige otra.
failure-no-built-in = No hay palabras incluidas en este idioma ({ $language }). Abre un archivo de palabras.
failure-no-name = Primero escribe un nombre.
failure-no-names = No hay nombres en esa lista de clase. Pon cada uno en su propia línea.
failure-class-name-taken = Ya hay otra clase con ese nombre.
failure-no-such-class = No hay ninguna clase llamada «{ $name }».
failure-no-such-group = La clase no tiene ningún grupo llamado «{ $name }».
failure-no-such-child = «{ $name }» no corresponde a nadie de la clase, o corresponde a más de un alumno.
failure-test-under-way = Termina primero el examen. Luego podrás volver a ver las palabras.
failure-no-network = Este equipo no está en ninguna red. Conéctalo a la de los dispositivos de los alumnos.
failure-no-address = «{ $address }» no es una dirección concreta de este equipo. Escríbela así: 192.168.1.5:7777.
failure-cannot-listen = No se puede abrir la sala en { $address }: { $cause }.
failure-room-unsaved = En este equipo no se está guardando nada, así que la sala no podría conservar las notas.
failure-seat-taken = Alguien ya tiene ese nombre. Si es el tuyo, pide a tu profe que lo libere.
failure-room-closed = La sala se ha cerrado. Escanea el código nuevo, o termina aquí y entrega.

## News of what has happened

news-saved = Se ha guardado como { $path }.
news-dictionary =
    «{ $list }» ya tiene un diccionario de { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }.
news-paste-skipped =
    { $lines ->
        [one] Se omitió { $lines } línea,
       *[other] Se omitieron { $lines } líneas; la primera,
    } «{ $text }»: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] se omitió { $skipped } línea
       *[other] se omitieron { $skipped } líneas
    }. `gangplank-cli words` explica por qué.
news-kept-apart = Otra ventana ha cambiado esta lista mientras tanto. Se conservan las dos: la tuya es «{ $name }».
news-code-known = Ya habías creado o jugado este código, así que esta partida es solo por diversión y no cuenta.
news-restored = Se ha restaurado la copia de seguridad. Lo que había antes se conserva como { $path }.

## Dates

month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } de { month }
date-with-weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { month }
date-month = { month } de { $year }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }

## The course of a round

round-any-letters = Aquí no hay diccionario de este idioma, así que vale cualquier grupo de letras.
round-resumed = ¡Hola de nuevo! La partida está como la dejaste.
round-hint = Pista: { $hint }
round-no-hint = Esta partida no tiene pista.
round-thinking = El entrenador está pensando…
round-advice-cancelled = Se ha cancelado el consejo.
round-advice-count =
    { $count ->
        [one] Queda { $count } posibilidad
       *[other] Quedan { $count } posibilidades
    }. Pide otro consejo y te doy un empujoncito.
round-advice-nudge = { $nudge } Pide otro consejo para ver la mejor jugada.
round-no-candidates = El entrenador no conoce ninguna palabra que encaje con estas respuestas, así que no tiene consejos.
round-start-letters =
    ¡Elige una letra! Con { $allowance ->
        [one] { $allowance } fallo
       *[other] { $allowance } fallos
    }, pierdes.
round-start-word =
    Encuentra la palabra de { $width } letras en { $allowance ->
        [one] { $allowance } intento
       *[other] { $allowance } intentos
    }.
round-start-code =
    Descifra el código de { $width } fichas en { $allowance ->
        [one] { $allowance } intento
       *[other] { $allowance } intentos
    }.
round-won =
    ¡Ganaste en { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }!
round-lost =
    Perdiste tras { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }.
round-secret =
    { $kind ->
        [phrase] La frase
        [code] El código
       *[word] La palabra
    } era { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Ganadas: { $won } de { $played }
status-unplayed = sin jugar
status-begun = empezado
status-won = ganado
status-lost = perdido
parrot-thinking = Mmm, déjame pensar…
parrot-asks = Yo digo { $guess }.
parrot-found =
    ¡Cruac! Es { $secret }, y lo adiviné en { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }.
parrot-beaten = No me quedan intentos. ¡Tú ganas!
parrot-stopped = He dejado de pensar. Vuelve a darme una respuesta o empieza de nuevo.
round-start-spelling =
    Escribe la palabra. Tienes { $allowance ->
        [one] un intento
       *[other] { $allowance } intentos
    }.
no-voice = Este equipo no tiene voz para este idioma ({ $language }), así que el loro te dará una pista o te dejará mirar la palabra.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
round-gave-up = Te has rendido.
round-look-offer = No hay sonido y esta palabra no tiene pista. Puedes mirarla, pero contará como hecha con ayuda.
terminal-look-offer = Escribe /look para verla.
round-missed = Esta vez no ha salido.
round-copy = Es «{ $word }». Escríbela una vez y la próxima ya te la sabrás.
terminal-copy = Escríbela una vez ({ $word }):
round-see-picture = El dibujo es tu pista.

## How to play

tagline-plank = Completa la frase pirata antes de que al perro se le acabe la tabla.
tagline-hangman = Elige letras y halla la palabra antes de que se acabe el dibujo.
tagline-word-mastermind = Prueba cuatro letras y deja que las marcas te guíen a la palabra.
tagline-q-words = Solo palabras de verdad. ¿La adivinas en cinco intentos?
tagline-code-maker = Descifra el código de colores con clavijas negras y blancas.
rules-plank = Adivina la frase pirata letra a letra. Con cada letra equivocada, el perro da un paso por la tabla. Puedes probar la frase entera cuando quieras, pero fallar cuesta cinco pasos.
rules-hangman = Adivina la palabra letra a letra. Si aciertas, la letra aparece en todos sus lugares y no cuesta nada. Cada fallo añade un trazo al dibujo, y pierdes si se completa.
rules-word-mastermind = Encuentra la palabra de cuatro letras. Prueba cuatro letras cualesquiera, formen una palabra o no. Cada letra recibe una marca: está en su lugar, está en otro lugar o no está.
rules-q-words = Encuentra la palabra. Cada intento debe ser una palabra de verdad, igual de larga. Cada letra recibe una marca: está en su lugar, está en otro lugar o no está. Una letra solo se marca tantas veces como aparece en la palabra.
rules-code-maker = Encuentra la fila de colores oculta. En cada intento ganas una clavija negra por cada ficha que está en su lugar, y una blanca por cada color correcto que está en otro lugar. Las clavijas no dicen a qué fichas se refieren.
example-plank = al abordaje, a, e, o
example-hangman = pirata, a, n, t
example-word-mastermind = gato, taco
example-q-words = barco, carta
tagline-parrot-says = Escucha una palabra y escríbela.
rules-parrot-says = El loro dice una palabra y tú la escribes. Las tildes, los apóstrofos y los guiones cuentan. Si fallas, verás dónde una letra está mal, sobra o falta. Si no hay sonido, guíate por la pista o mira antes la palabra.
example-parrot-says = huevo, uebo

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = ¿Qué respuesta quieres corregir (Enter si ninguna)?
tables-no-such-clue = No hay ninguna respuesta con ese número.
tables-intro =
    Piensa en { $kind ->
        [phrase] una frase secreta y el loro la
        [code] un código secreto y el loro lo
       *[word] una palabra secreta y el loro la
    } adivinará. Con /fix N corriges la respuesta N, y con /quit sales.
tables-ask-length = ¿Cuántas letras tiene?
tables-ask-lengths = ¿Cuántas letras tiene cada palabra (por ejemplo, 6, o 4 5)?
tables-number = Escribe un número del 1 al { $clues }.
tables-how-marks = un signo por cada letra: { $legend }
tables-how-counts = las negras y luego las blancas, como 1 2
tables-how-places = sus lugares en { $visible }, contando las letras desde 1, o 0
tables-ask-clue = Respuesta { $number } para { $guess } ({ $how }):
tables-not-a-clue = Esa respuesta no vale para { $guess }. Escribe { $how }.

## File pickers

picker-words = Abrir un archivo de palabras
picker-dictionary = Abrir un diccionario
picker-all = Todos los archivos

## When the window cannot open

launch-cannot-start = Gangplank no puede iniciarse
launch-cannot-open =
    Gangplank no puede abrir su ventana: { $cause }.
    Todos los juegos funcionan también en una terminal: ejecuta gangplank-cli.
launch-no-display = no hay ninguna pantalla donde dibujar ({ $detail })
launch-no-driver = necesita un controlador gráfico con OpenGL 2 o posterior ({ $detail })
launch-library = ha fallado una biblioteca

## Forms

cancel = Cancelar
stepper-fewer = Menos { $name }
stepper-more = Más { $name }

## Leaving a screen

back = Atrás
key-escape = Esc

## The classic style's slate

slate-won = Un pirata de tiza salta de alegría
slate-phrase = (frase)
slate-incorrect = Fallos:  { $guesses }
slate-gallows = La horca, dibujada al { $percent } %
slate-balloon = Un globo, dibujado al { $percent } %

## The plank scene

scene-won = El perro baila en cubierta entre monedas
scene-lost = El perro flota en un barril, mojado pero a salvo
scene-dog =
    El perro parece { $mood ->
        [cocky] muy confiado
        [worried] preocupado
       *[terrified] aterrado
    } en la tabla

## The end of a round

play-again = Otra vez
key-enter = Enter
review = Analizar
share = Compartir
ending-streak = Racha: { $streak }
ending-secret =
    { $kind ->
        [phrase] La frase
        [code] El código
       *[word] La palabra
    } era:
sail-on = ¡Avante!
ending-next-daily = Próximo reto: { $game }
ending-next = Próximo reto
ending-day = Ver todo el día

## The keyboard on screen

key-letters = Volver a las letras
key-backspace = Borrar
key-space = Espacio
key-phrase = Frase entera
keyboard-spell = Escribe la frase entera y pulsa Enter. Fallar cuesta { $cost }.
key-letter = Tecla { $letter }
key-found = Tecla { $letter }, encontrada
key-marked = Tecla { $letter }, { $mark }
key-say = Repítela
key-say-slowly = Más despacio
key-look = Ver la palabra
key-shift = Mayúscula

## The board

legend-black = negra: en su lugar
legend-white = blanca: otro lugar
legend = Leyenda: { $meanings }
board-empty = vacío
board-place = Fila { $row }, lugar { $place }: { $piece }
board-keys = Clavijas de la fila { $row }: negras: { $black }, blancas: { $white }
peg-held = fijada
peg-copy-row = Copiar la fila { $row }

## Dialogs

no = No
close = Cerrar
replace-title = ¿Reemplazar el archivo?
replace-yes = Reemplazar

## Challenge codes

challenge-code = Código de desafío
code-ask = Escribe o pega el código que te haya dado tu profe u otra persona. No importan las mayúsculas ni los espacios.
code-field = El código
code-how = Para crear un código, abre las opciones de un juego y elige «Código de clase», o comparte una partida terminada.
play = Jugar
code-grid = Ya está copiado y listo para pegar. No revela nada.
code-about = Quien escriba este código en el Puerto jugará el mismo acertijo, sin necesitar la lista.
code-with-hint = Con su pista
code-copy = Copiar código
code-copied = Código copiado.
code-play-it = Jugarlo
code-show = Ver el secreto
code-secret = Es { $secret }. Para elegirlo tú, usa «Dos jugadores» y luego «Crear código».

## The help dialog

help-close = ¡A la orden!
help-allowance =
    Esta partida permite { $allowance ->
        [one] { $allowance } fallo
       *[other] { $allowance } fallos
    }.
help-hard = En el modo difícil, cada intento debe usar todo lo ya descubierto.
help-keys-letters = Escribe una letra o pulsa su tecla.
help-keys-phrase = Escribe una letra o pulsa su tecla. Con Enter puedes completar la frase entera.
help-keys-words = Escribe una fila y pulsa Enter. Haz clic en una casilla para escribir en ella, o pulsa Espacio para dejar un hueco.
help-keys-code = Pulsa los colores, o escribe sus números o sus iniciales en inglés, y luego pulsa Enter. Haz clic dos veces en una ficha para fijarla, o en una fila anterior para copiarla.
help-example =
    Imagina que { $kind ->
        [phrase] la frase
        [code] el código
       *[word] la palabra
    } es { $secret }
help-keys-spelling = Escribe la palabra y pulsa Enter. Antes de escribir, Enter la repite. F6 la dice despacio y F7 la muestra.

## Game options

two-players = Dos jugadores
turn-the-tables = Reta al loro
class-code = Código de clase
secret = Secreto
words = Palabras
option-length = Longitud
hard-mode = Modo difícil
option-pegs = Fichas
option-colours = Colores
option-no-repeats = Sin repetir
dealer-random = Al azar
dealer-preset = Predefinido
dealer-random-about = Se elige al azar antes de empezar.
dealer-devious-about = El secreto esquiva tus intentos mientras sus respuestas se lo permitan.
dealer-preset-about = El código es de un solo color: una forma fácil de aprender.
option-guesses = Intentos
option-misses = Fallos
level-easy = Fácil
level-normal = Normal
length-usual = Normal: 5 letras
length-any = Cualquiera
length-letters = { $length } letras
level-young = Dibujos

## Dialogs that ask for a secret, a file or a player

friend-secret = El secreto
clear = Borrar
friend-hint = Una pista, si quieres
friend-hint-name = Pista del secreto
friend-code = Crear código
tables-add = Añadir palabra
tables-drop = Quitar palabra
tables-ready = ¡Ya está!
path-name = Ruta del archivo
path-hint = La ruta del archivo
browse = Buscar…
dictionary-remove = Quitarlo
players-title = ¿Quién juega?
players-about = Cada persona tiene su propia bitácora y sus partidas sin terminar.
players-name = Nombre
players-name-hint = Un nombre
players-add = Añadir
friend-about =
    Una persona escribe { $kind ->
        [phrase] la frase secreta
        [code] el código secreto
       *[word] la palabra secreta
    } mientras la otra mira hacia otro lado.
tables-about =
    Piensa en { $kind ->
        [phrase] una frase secreta
        [code] un código secreto
       *[word] una palabra secreta
    }. El loro adivina y tú le respondes.
tables-pegs =
    Elige { $pegs } fichas entre { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, sin repetir.
    }
tables-letters =
    { $word ->
        [1] Letras
       *[other] Letras de la palabra { $word }
    }
save-as = Guardar archivo
save-about = La lista se guarda como CSV, que se abre con Gangplank y con cualquier hoja de cálculo.
save = Guardar
dictionary = Diccionario
dictionary-about = Un archivo con las palabras que valen como intento en Q-Words, además de las de la lista.
dictionary-attach = Adjuntar
players-just-me = Solo yo
save-where = ¿Dónde guardamos el archivo?
back-up = Crear copia
back-up-about = Las partidas, listas, tareas, resultados y ajustes de todos los jugadores se guardan en un solo archivo.
restore = Restaurar
restore-about = La copia de seguridad reemplaza todo lo que hay ahora. Antes se guarda una copia de lo actual.

## The Harbour, which is the home screen

harbour-motto = Seis juegos. ¡Elige uno!
harbour-unplayed = Aún sin jugar
harbour-dailies = Retos de hoy
logbook = Bitácora
word-lists = Listas
settings = Ajustes
about = Acerca de
harbour-options = Opciones de { $game }
continue-daily = { $game }, reto del { $date }
continue-tries =
    { $game }, tras { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
continue-named = Continuar { $label }
harbour-daily = Reto diario de { $game }, { $status }
harbour-voyage = Planear viaje
harbour-due =
    { $due ->
        [one] { $due } palabra
       *[other] { $due } palabras
    } por practicar
continue-voyage = { $title }, { $sailed } de { $stops }
discard = Descartar
discard-title = ¿Descartar?
discard-cost = «{ $label }» desaparecerá y no se podrá continuar.
word-language = Idioma de las palabras
continue-more = Más partidas pendientes
harbour-more = Más modos

## The logbook

logbook-no-wins = Gana una partida para estrenar este gráfico.
logbook-no-rounds = Cada partida que terminas se anota aquí, lista para que el entrenador la analice.
logbook-newer = Recientes
logbook-older = Antiguas
logbook-none-missed = Si una palabra te gana, te espera aquí hasta que la aciertes. No cuentan los retos diarios ni los secretos de tus amistades.
practise = Practicar
players = Jugadores
player-named = Juega: { $name }
logbook-figures = Progreso
logbook-dailies = Retos
logbook-rounds = Partidas
logbook-missed = Falladas
logbook-bar =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
logbook-advised = { $wins } con consejo
logbook-chart = Victorias según los intentos
logbook-daily = Reto de { $game }
tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
logbook-review = Analizar { $secret }
practise-named = Practicar { $list }
logbook-only-dailies = Solo retos
logbook-chart-misses = Victorias según los fallos
logbook-elsewhere = Analizar partida de otro sitio
practice-strike-how = Estas palabras vuelven cuando toca practicarlas. Pulsa una para tacharla.
practice-strike = Tachar { $word }
practice-struck = «{ $word }» ya no está entre tus palabras por practicar.
failure-not-in-practice = «{ $word }» no está entre las palabras por practicar de esta persona.
arg-strike = En vez de eso, quitar esta palabra de la práctica

## The preview of a word file

reading = Leyendo
preview-unharmed = Tus listas y tu partida siguen como estaban.
preview-encoding = Codificación
preview-separator = Separador
preview-hints = Pistas
language-menu = Idioma
preview-every-cell = Cada celda
preview-no-hints = Sin pistas
separator-tab = Tab
separator-comma = Coma
separator-semicolon = Punto y coma
separator-bar = Barra
separator-colon = Dos puntos
separator-dash = Guion
separator-space = Espacio
separator-none = Ninguno
preview-summary = Se ha leído así: { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } línea omitida
       *[other] { $lines } líneas omitidas
    }
preview-reason = Omitida: { $reason }
preview-fit = { $game }: { $entries } en juego
automatic = Auto
menu = Menú { $name }
preview-column = Columna { $number }
preview-parts = Hojas y secciones
preview-swap = Invertir palabras y pistas
preview-swap-short = Invertir
preview-menus = Cómo se lee el archivo
preview-rival = Leer de la otra forma
preview-game = Juego
preview-keep = Guardar
preview-tick = Usar la fila { $number }, { $word }
preview-all-sections = Todas las secciones ({ $sections })
preview-only = Solo { $name }
preview-keep-each =
    Guardar { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }
preview-bring-back = Recuperar { $text }
preview-point = Indicar qué es: { $text }
line-word = Es una palabra
line-heading = Es un título
line-nothing = Dejar fuera
line-all-like-it = … y las parecidas
line-about = Las líneas se parecen si tienen la misma etiqueta, numeración, estilo o columna. Tu elección se guarda con la lista.
column-weeks = Semanas
column-ignore = Ignorar

## The review of a round

review-replaying = El entrenador está repasando tu partida…
review-busy = Analizando
review-nothing = No hubo ninguna jugada, así que no hay nada que analizar.
review-key = Posibilidades que quedan tras cada jugada. La destreza es cuánto te acercaste a la mejor jugada; la suerte, lo que te ahorró la respuesta.
review-start = Inicio
review-skill = Destreza
review-even = neutra
review-luck = Suerte
review-bar =
    { $label }: { $left ->
        [one] queda { $left } posibilidad
       *[other] quedan { $left } posibilidades
    }
review-move = Jugada { $number }
review-narrowed = de { $before } a { $after }
review-best = Mejor: { $best }
review-you = Tu partida
misses =
    { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }

## Settings

settings-keys = Teclas
settings-data = Tus datos
settings-unsaved = Ahora mismo no se está guardando nada.
settings-system = Del sistema
settings-light = Claro
settings-dark = Oscuro
settings-theme = Tema
settings-zoom = Zoom
settings-language-order = Según el idioma
settings-alphabetical = Alfabético
settings-keyboard = Teclado
settings-reduced-motion = Menos movimiento
mute = Silenciar
unmute = Activar sonido
settings-keys-list =
    F1 cómo jugar · F2 estilo · F3 consejo · F4 pista · F8 leer la partida en voz alta, con un lector de pantalla · F11 pantalla completa · Esc atrás
    Ctrl+O abrir archivo de palabras · Ctrl+V pegar palabras · Ctrl con +, − o 0 zoom
    Tab y flechas para moverte · Espacio para pulsar · Re Pág y Av Pág para desplazar
settings-folder = Las partidas, las listas y los ajustes se quedan en este equipo, en { $folder }
settings-locale = Idioma de la interfaz
settings-lower-case = Minúsculas
settings-classroom = Modo aula
settings-classroom-about = En el aula, un globo sustituye a la horca y no se aceptan palabrotas.
settings-zoom-about = Estos son los tamaños que caben en esta ventana. Una ventana más grande permite más.
settings-voice = Voz
settings-voice-language = Idioma de la voz
hear-named = Escuchar a { $name }
voice-sample = ¡Ah del barco! Escucha cada palabra y luego escríbela.

## Turning the tables, where the parrot guesses

tables-busy = El loro está pensando
tables-another = Otro secreto
tables-give = Responder
tables-check = Revisa esta
tables-correct = Corregir
tables-press-places = Respuesta { $number }: pulsa cada lugar donde está la { $guess }, o ninguno.
tables-press-tiles = Respuesta { $number }: pulsa cada casilla hasta que tenga la marca correcta.
tables-press-keys = Respuesta { $number }: pulsa un agujerito una vez para una clavija negra, y dos para una blanca.
tables-clue = Respuesta { $number }
tables-correct-named = Corregir la respuesta { $number }
tables-place = Lugar { $number } { $text }
tables-tile = Lugar { $number }: { $letter }, { $mark }
tables-key = Clavija { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } es una letra oculta
legend-counts = Negras: en su lugar   Blancas: color correcto, otro lugar

## Shared results

share-daily = reto del { $date }
share-devious = astuto
share-hard = modo difícil
share-won-rows = Victoria en { $tries } de { $allowance }
share-won-letters =
    Victoria con { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
share-lost = Derrota
with-advice = con consejo
share-day = Retos diarios de Gangplank, { $date }

## Command line: wrong values

value-language = los idiomas son { $codes }
value-column = una columna es un número a partir de 1, o «{ $name }»

## Command line: help for the window program

window-about = Seis juegos de adivinar en una ventana
window-after-help = Todos los juegos funcionan también en una terminal: consulta gangplank-cli.
arg-word-file = Un archivo de palabras que abrir
arg-game = Empezar este juego directamente
arg-style = Cómo se dibujan las partidas
arg-player = De quién es la bitácora que se usa

## Command line: help for the terminal program

terminal-about = Seis juegos de adivinar en la terminal. Sin un comando, pregunta a qué jugar
terminal-after-help = Las partidas se guardan en GANGPLANK_HOME o, si no, en la carpeta de datos del sistema.
task-play = Jugar una partida
arg-resume = Continuar la última partida sin terminar de este juego, si la hay
arg-play-json = Jugar una partida sin preguntas, mostrando una línea de JSON por cada línea leída
task-words = Mostrar cómo se lee un archivo de palabras
arg-json = Mostrar JSON
task-lists = Nombrar las listas incluidas y las guardadas
task-stats = Mostrar las cifras de la bitácora
arg-csv = Mostrar CSV
task-challenge = Mostrar un código de desafío para que otras personas jueguen el mismo acertijo
arg-with-clue = Incluir también en el código la pista de la lista
task-guess = Guardar tú el secreto mientras el loro adivina
task-review = Analizar la última partida terminada o los intentos indicados
arg-guesses = Los intentos, en el orden en que se jugaron. Sin --secret, el último es el secreto
task-solve = Hacer que el entrenador juegue todos los secretos posibles
arg-opener = El primer intento
arg-exact = Buscar hasta demostrar que el resultado es el mejor
task-voyage = Jugar una lista de principio a fin
arg-crew = Un equipo que juega por turnos; indica de dos a seis
arg-resume-voyage = Continuar el último viaje sin terminar, si lo hay
arg-practise = Repasar las palabras que toca practicar
arg-homework = Hacer la tarea de este archivo
task-homework = Poner un viaje como tarea
arg-out = El archivo que se escribe
task-hand-in = Escribir el resultado de la última tarea de una persona
task-results = Leer los resultados de la clase y hacer un informe
task-sheet = Crear una hoja para imprimir, como página web
arg-sheet-count = Cuántas palabras: todas si hay hasta 60; si no, 20
task-share = Mostrar los retos terminados del día en una sola cuadrícula para compartir
arg-share-date = Otro día que no sea hoy
arg-locale = El idioma de los mensajes
task-class = Crear o actualizar una clase, y mostrarla
task-missed = Mostrar las palabras que le quedan por aprender a una clase
task-report = Crear un informe de cada alumno, como página para imprimir
task-markbook = Guardar el cuaderno de notas de una clase como libro de Excel
arg-register = Una lista de nombres, con un grupo junto a cada uno si quieres
arg-class = La clase
arg-group = Solo este grupo de la clase
arg-pupil = Solo este alumno
arg-due = El día de entrega
arg-stages = Dejar que los alumnos aprendan y practiquen las palabras antes del examen
arg-unfinished = Entregar lo hecho hasta ahora
terminal-stages = ¿1 Aprender, 2 Practicar o 3 Examen?

## Command line: list and round options

args-list = Opciones de la lista
arg-language = El idioma de las palabras, como fr, u «other»
arg-encoding = La codificación del archivo, como windows-1252
arg-separator = Lo que separa las columnas: el propio texto, o tab, space o none
arg-word-column = La columna de las palabras, contando desde 1, o «all»
arg-hint-column = La columna de las pistas, contando desde 1, o «none»
args-round = Opciones de la partida
arg-words = Sacar el secreto de este archivo de palabras
arg-list = Sacar el secreto de una lista incluida o guardada
arg-level = La dificultad de los secretos incluidos; los de young tienen dibujos
arg-dictionary = Los intentos válidos, en lugar del diccionario incluido
arg-secret = El secreto de otra persona; sin TEXT, se pide sin mostrarlo
arg-clue = Una pista para el secreto de la otra persona
arg-seed = Hacer que el sorteo se pueda repetir
arg-keeper = Quién elige el secreto
arg-date = La fecha del reto diario que se juega
arg-challenge = Jugar el acertijo de un código de desafío
arg-attempts = Los intentos permitidos, de 1 a 30
arg-length = El número de letras del secreto
arg-hard = Cada intento debe usar lo ya descubierto
arg-pegs = Las fichas de Código secreto, de 3 a 6
arg-colours = Los colores de Código secreto, de 2 a 10
arg-no-repeats = Ningún color se repite en un código
arg-sheet = La hoja, el mazo o la sección que se lee; repite la opción para leer más
arg-swap = Usar las pistas como palabras, y las palabras como sus pistas
arg-other-reading = Usar la otra lectura que menciona el informe

## Command line: options that clash

usage-challenge-options = Un código de desafío lleva sus propias reglas, así que no admite otras opciones de partida.
usage-needs-file = Una codificación, un separador, una columna o una hoja necesitan un archivo de palabras: añade --words.
usage-date = Solo el guardián del reto diario admite una fecha.
usage-no-secret = Este comando no tiene un único secreto, así que no admite --secret, --challenge, --keeper, --date ni --seed.

## Command line: starting a round

usage-needs-game = Esas opciones necesitan un juego: añade --game.
ask-secret = El secreto (no se verá):
usage-no-terminal = No hay ninguna terminal donde pedir el secreto: escríbelo después de --secret.
usage-challenge-game = Ese código de desafío es para { $actual } ({ $id }), no para { $game }.

## Terminal: errors

terminal-cannot-write = No se puede escribir la salida: { $cause }.
usage-review = Escribe tras las opciones los intentos que quieres analizar, o no pongas opciones para analizar la última partida.
usage-review-secret = Las letras no dicen cuál era el secreto: añade --secret.

## Terminal: waiting

terminal-thinking = Pensando… (Ctrl+C para parar)

## Terminal: playing

terminal-unknown-command = «{ $line }» no es un comando. { terminal-commands }
terminal-commands = Comandos: /clue (pista de la lista), /hint (consejo del entrenador), /giveup (rendirse), /help (ayuda) y /quit (salir).
terminal-which-file = ¿Qué archivo de palabras (Enter para usar las incluidas)?
terminal-welcome = ¡Te damos la bienvenida a bordo de Gangplank!
terminal-which-game = ¿Qué juego (del 1 al { $games })?
terminal-no-such-game = «{ $answer }» no es ninguno de los juegos. Escribe su número.
terminal-again = ¿Otra partida? Y = sí (Y/n)
terminal-yes-or-no = Responde Y (sí) o N (no), por favor.
terminal-letter-or-word = ¿Pruebas una letra (L) o la palabra entera (W)?
terminal-your-letter = Tu letra:
terminal-your-phrase = La palabra o frase entera:
terminal-your-guess = Tu intento:
terminal-l-or-w = Primero escribe L para una letra o W para la palabra entera.
terminal-commands-spelling = Comandos: /say (repetir)  /slow (despacio)  /look (mirar)  /clue (pista)  /giveup (rendirse)  /help (ayuda)  /quit (salir)
terminal-next-daily = ¿Juegas el próximo reto diario, { $game }? Y = sí (Y/n)

## Terminal: playing in JSON

terminal-left = La partida se queda como está.

## Boards in text

board-colours =
    Colores: { $repeats ->
        [yes] { $names }
       *[no] { $names } (sin repetir)
    }
board-none = nada
board-tried = Letras probadas: { $letters }
board-incorrect = Fallos: { $letters }
board-left = Intentos que quedan: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Se omitió la línea { $line } («{ $text }»): { $reason }.
words-skipped-in-all = En total se omitieron { $lines } líneas. --json las muestra todas.
lists-kind =
    { $built_in ->
        [yes] incluida
       *[no] guardada
    }
entries =
    { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }
figure-played = Partidas
figure-won = Ganadas
figure-advised = Con consejo
figure-streak = Racha
figure-best = Mejor
game = Juego
stats-missed = Falladas en { $list }: { $words }
review-no-moves = Esa partida no tuvo jugadas que analizar.
review-left = { $after } de { $before } en juego
solve-openers = Empieza con { $openers }.
solve-wins =
    Acertó { $wins } de { $secrets ->
        [one] { $secrets } secreto
       *[other] { $secrets } secretos
    } ({ $percent } %).
solve-total =
    { $has_rows ->
        [yes] Intentos
       *[no] Fallos
    }: { $total } en total, { $mean } por partida, { $worst } en el peor caso.
solve-proven =
    { $proven ->
        [yes] La búsqueda fue exhaustiva, así que está demostrado que es lo mejor.
       *[no] Es lo mejor que se ha encontrado, pero no está demostrado que sea lo mejor posible.
    }
logbook-free-play = Juego libre
figure-wins = Victorias

## The message banner

dismiss = Cerrar

## Pasted words

pasted-list = Palabras pegadas

## Missing fonts

no-font = Este equipo no tiene ninguna fuente para la escritura de esta lista, así que no se pueden dibujar sus letras. Instala una o elige otra lista.

## View styles

style-plank = Estilo pirata
style-classic = Estilo clásico
style-console = Estilo consola

## A round's status

allowance-short =
    { $left ->
        [one] Queda { $left }
       *[other] Quedan { $left }
    }
allowance =
    { $left ->
        [one] Queda { $left } intento
       *[other] Quedan { $left } intentos
    }
round-look = Mira la palabra. Se esconde cuando empiezas a escribirla.

## A round's bar of buttons

harbour = Puerto
word-list-named = Lista: { $name }
bar-hint = Pista
bar-advice = Consejo
give-up = Rendirse
give-up-title = ¿Te rindes en esta partida?
give-up-cost = Verás el secreto y la partida contará como perdida.
give-up-yes = Sí, me rindo
bar-options = Opciones
bar-help = Cómo jugar
bar-daily = Reto, { $date }
dealer-devious = Astuto
bar-friend = Secreto de un amigo
practice = Práctica

## The hidden word or phrase

phrase-hidden = oculta
phrase-letter =
    Letra { $number }: { $ends_word ->
        [yes] { $letter }, fin de palabra
       *[no] { $letter }
    }
phrase-unfinished = Primero rellena todos los huecos.

## About

about-font = La fuente { $name }
about-licence = Gangplank, con licencia MIT o Apache 2.0
about-scowl = Palabras de SCOWL
about-wordnet = Algunos significados de WordNet
about-summary = Seis juegos de adivinar para cualquier lista de palabras, con entrenador. Nunca se conecta a la red.
about-words = Sus diccionarios, fuentes y dibujos proceden de las obras siguientes, con nuestro agradecimiento. Sus frases, pistas, definiciones sencillas y traducciones las escribió un modelo de lenguaje.
about-pictures = Dibujos de Twemoji

## The calendar of dailies

calendar-earlier = Mes anterior
calendar-later = Mes siguiente

## The list editor

editor-drop-title = ¿Descartar tus cambios?
editor-drop-cost = La lista del editor tiene cambios que no has guardado.
editor-drop-yes = Sí, descartar
editor = Editor de listas
editor-how = Escribe una palabra o frase en cada fila y, si quieres, una pista. O pega una lista entera.
list-name-hint = Nombre de la lista
list-name = Nombre de la lista
editor-guess-language = Detectar el idioma
cell-word = Palabra { $number }
cell-word-hint = Palabra o frase
cell-hint = Pista { $number }
cell-hint-hint = Pista
editor-remove = Quitar la fila { $number }
editor-keep = Guardar y usar
unnamed-list = Mi lista
undo = Deshacer
editor-say = Escuchar la palabra { $number }

## Word lists

lists-built-in = Palabras incluidas
open-word-file = Abrir archivo…
key-open = Ctrl+O
lists-path-hint = O escribe una ruta. También puedes pegar palabras aquí.
lists-path = Ruta de un archivo de palabras
open = Abrir
lists-new = Nueva lista
lists-go-on = Seguir editando
lists-use-named = Usar { $name }
lists-in-use = En uso
lists-use = Usar
lists-built-in-about = Frases piratas para Perro al agua, y palabras comunes para los demás
lists-shipped = incluida
lists-yours-with-dictionary = tuya, con diccionario
lists-yours = tuya
lists-dictionary = Diccionario…
edit = Editar
lists-copy = { $name }, mi copia
remove = Quitar
lists-remove-title = ¿Quitar esta lista?
lists-remove-cost = «{ $name }» se borrará de Gangplank, con sus partidas terminadas y su práctica. Se conservan su archivo, tus puntuaciones, sus tareas y lo que esté a medio jugar.
lists-remove-yes = Sí, quitarla
labelled = { $label }: { $text }
lists-mastered = ya dominas { $words }
lists-voyage = Viaje o tarea
set-name = Nombre de la colección
set-lists-of = Las listas de { $name }
set-size =
    Colección de { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }
set-move-up = Subir { $name }
set-remove-title =
    ¿Quitar { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }?
set-kept = Se ha guardado como la colección «{ $name }». Listas que contiene: { $lists }.
list-kept = Se ha guardado como la lista «{ $name }».
failure-set-name-taken = Elige un nombre que no tenga otra colección.
task-keep = Guardar la lista de un archivo de palabras
arg-each = Guardar cada sección como una lista aparte, en una misma colección

## Pasting and printing

paste-too-long = Eso es demasiado largo para este cuadro, así que no se ha pegado.
sheet-no-browser = Ningún navegador ha abierto la hoja. Guárdala e imprímela desde cualquier navegador.
sheet-opened = La página se está abriendo en tu navegador, lista para imprimir. Si no se abre, guárdala aquí y abre ese archivo.

## Terminal: Parrot Says

terminal-look = Mira: { $word }   Pulsa Enter para taparla.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Palabra
       *[other] Código
    } { $number } de { $stops }
voyage-turn = ¡Te toca, { $crew }!
voyage-coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
voyage-treasure = ¡Encontraste el tesoro!
voyage-winner = ¡El tesoro es para { $crew }!
voyage-shared = ¡{ $crews } se reparten el tesoro!
voyage-right = Aciertos: { $won } de { $stops }.
voyage-sailed = ¡Llegaste al final del viaje! La próxima vez estas palabras serán más fáciles.

## Terminal: voyages

terminal-sail-missed = ¿Repasar las palabras falladas? Y = sí (Y/n)
terminal-hand-in = Para entregarla: gangplank-cli hand-in --player "{ $player }" --out ARCHIVO
terminal-your-name = ¿Cómo te llamas?
terminal-no-voyage = No tienes ningún viaje sin terminar, así que aquí va uno nuevo.

## Command line: voyage options

arg-count = Cuántas palabras: todas si hay hasta 30; si no, 10
arg-test = Un examen de ortografía: un intento por palabra y sin marcas hasta el final
arg-show-clues = Mostrar la pista de cada palabra desde el principio
arg-replace = Reemplazar el archivo, si ya existe

## The board of Parrot Says

spelling-draft = Has escrito: { $draft }
spelling-word = La palabra: { $word }

## A voyage's route, during a round

strip = Mapa, { $stop }

## A voyage's sea chart

sail-missed = Repasar las falladas
chart-next = ¡A tierra!
chart-slip = se escribió { $guess }
chart-result =
    { $word }, { $won ->
        [yes] acierto
       *[other] fallo
    }
chart-adjust =
    { $is_more ->
        [yes] Dar { $coins } monedas a
       *[other] Quitar { $coins } monedas a
    } { $name }
chart-island = La siguiente isla

## The sea chart's picture

chart-picture = Un mapa de { $stops } islas. El barco ha dejado atrás { $reached }.

## Planning a voyage

voyage = Un viaje
voyage-through = Un viaje: { $list }
voyage-count = Hasta { $count }
voyage-count-usual = Todas, o 10 si son muchas
voyage-how-many = Cuántas palabras
voyage-clues = Ver siempre pistas
voyage-test = Examen
set-sail = Zarpar
voyage-crews = Equipos
voyage-no-crews = Ninguno
voyage-crew-names = Rojo, Azul, Dorado, Verde, Morado, Rosa
voyage-crew-name = Nombre del equipo { $number }
set-homework = Poner de tarea

## Homework and pupils' results

flaw-unreadable = no se puede leer: { $cause }.
flaw-too-big = es mucho más grande que cualquier tarea o resultado.
flaw-foreign = no es una tarea ni un resultado de Gangplank.
flaw-damaged = está incompleto o modificado. Pide que te lo envíen otra vez.
flaw-newer = se creó con una versión más nueva de Gangplank. Actualiza esta para abrirlo.
flaw-not-a-result = es la propia tarea, no un resultado entregado.
flaw-not-homework = es un resultado entregado, no la tarea.
sheet-look-cover-write = Mira, tapa, escribe
sheet-word-search = Sopa de letras
sheet-clues = Pistas
pupil-unnamed = Sin nombre
pupil-score = { $won } de { $words }
pupil-attempts = primero de { $attempts } intentos
pupil-helped = { $helped } con ayuda
after-look = después de mirar
homework-took = Tiene { $taken } de las { $listed } palabras de la lista.
homework-took-all = Tiene todas las palabras de la lista: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } palabra no sirve
       *[other] { $unfit } palabras no sirven
    } para { $game } con estas opciones.
homework-sampled = De una lista de más de { $most } palabras se toman { $taken }, salvo que elijas cuántas.
homework-counted = Has pedido { $taken }.
homework-no-clues = Estas palabras no tienen pista: { $words }. Quien no tenga sonido puede mirarlas, y contarán como hechas con ayuda.
homework-same = Esta es la tarea que pusiste el { $date }, así que todos sus resultados quedan juntos.
homework-new = Poner como nueva
terminal-homework-new = Para poner estas palabras como tarea nueva, añade --new.
arg-new = Poner una tarea nueva, aunque ya se haya puesto una igual
results-unreadable = Esta tarea está dañada y no se puede mostrar. Las demás están bien.
results-withheld = Termina primero esta tarea: sus resultados te mostrarían las palabras.
answer-none = { $word }, sin intentar
answer-right = { $word }, acierto
answer-tried =
    { $word }, { $won ->
        [yes] acierto tras
       *[other] fallo con
    } { $guesses }
flaw-damaged-link = el enlace está incompleto o modificado, como pasa con algunos programas de correo. Cópialo entero o pide que te lo envíen otra vez.
this-link = No se puede abrir esta tarea
failure-link-too-long = Esta tarea es demasiado grande para un enlace. Envíala como página o como archivo.
failure-no-web-address = «{ $typed }» no es una dirección web. Una dirección es así: https://school.example/gangplank/
failure-no-site-files = Esta copia de Gangplank no trae sus archivos web. Ejecuta scripts/web para crearlos o indica su carpeta en GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Busca cada palabra. Están en horizontal, en vertical y en diagonal.
sheet-test-task = Escucha y escribe cada palabra en su línea.
sheet-clues-task = Lee cada pista y escribe una letra en cada casilla.
sheet-look-task = Mira la palabra y dila. Tápala, escríbela y comprueba.
sheet-name = Nombre
sheet-date = Fecha
sheet-key = Soluciones
sheet-look = Mira y di
sheet-write = Escribe { $number }
sheet-score = Aciertos: ______ de { $count }
sheet-unfit = No hubo sitio en la cuadrícula para: { $words }.
sheet-search-young = Busca cada palabra. Van de izquierda a derecha y de arriba abajo.

## Terminal: homework and results

results-none = Aún no hay resultados.
results-hardest = Palabras más difíciles: { $words }
terminal-file-exists = { $path } ya existe. Elige otro nombre o añade --replace.
task-send = Convertir una tarea en un enlace o una página para jugar en el navegador
arg-link = Mostrar un enlace al sitio que está en esta dirección
arg-page = Escribir un solo archivo HTML con el juego y la tarea

## Players

players-paste = Pega aquí una lista de nombres para añadir a toda una clase.
rename = Renombrar
players-remove-title = ¿Quitar a esta persona?
namesake-title = ¿Eres tú?
namesake-about = Alguien que se llama { $name } ya ha jugado en este equipo.
namesake-yes = Sí, soy yo
namesake-no = No, no soy yo
namesake-renamed = En este equipo eres { $name }.
terminal-namesake = ¿Eres tú (y/n)?
players-remove-cost = Se borrarán de este equipo todas las partidas, los viajes, las tareas y la práctica de { $player }. Los resultados enviados desde otros equipos se quedan: bórralos en Resultados.

## Homework and printing dialogs

homework = Tarea
homework-words =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
homework-who = ¿Cómo te llamas? Tu primer intento es el que se entrega.
hand-in = Entregar
homework-needs-name = Primero escribe tu nombre.
letter-result = Envía esto a tu profe, como archivo o como texto en un mensaje.
letter-copy = Copiar texto
letter-copied = Copiado. Pégalo en tu mensaje.
print = Imprimir
print-about = La hoja se abre en tu navegador, lista para imprimir. Si hay soluciones, van en una página aparte.
letter-homework = Abre o pega en Resultados lo que te entregue la clase.
send = Enviar
send-site = Dirección web del Gangplank de tu escuela
send-no-site = Un enlace y su código QR sirven para cualquier dispositivo, pero Gangplank tiene que estar en la web. Copia al sitio de tu escuela la carpeta «web» que viene con este programa y escribe arriba su dirección.
send-link = Copiar enlace
send-link-about = Para cualquier dispositivo: tabletas, teléfonos y Chromebooks.
send-print = Imprimir código QR
send-print-about = Una hoja para llevar a casa y escanear.
send-no-code = Este enlace es demasiado largo para un código QR.
send-page = Guardar página
send-page-about = Una página sirve para Chromebooks y PC. No funciona en un iPad ni en un teléfono.
send-file = Guardar archivo
send-file-about = Para un equipo que tenga Gangplank instalado.
send-text-about = Lo mismo, como texto en un mensaje.
qr-code = Código QR
sheet-scan = Apunta a este código con la cámara de un teléfono o una tableta y abre el enlace. No hay que instalar nada ni crear una cuenta.

## The results screen

results-export = Exportar
results-remove-title = ¿Quitar esta tarea?
results-remove-cost = Se borrará de este equipo, con los resultados de toda la clase.
results-marking = Corrección
results-erase-title = ¿Borrar estos resultados?
results-erase-cost = Se borrará de este equipo todo lo que entregó esta persona. Los resultados de cualquier otra que se llame { $name } se quedan.
results-erase-one-cost = Solo se borrará de este equipo este resultado de { $name }.
results-right-of = Aciertos, de { $pupils }
results-word = { $word }: bien { $right } de { $pupils }

## Dailies

daily-streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
daily-countdown =
    Nuevos retos en { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-record = Días seguidos con un reto diario: { $days }. Tu récord: { $best }.

## A review's scores

review-score = { $label }: { $score } de 100
review-coach = Partida del entrenador

## The share dialog

share-all = Compartir todo el día
share-copy = Copiar la cuadrícula

## Reviewing a game from elsewhere

elsewhere = Partida de otro sitio
elsewhere-guesses = Tus intentos en orden, separados por espacios
elsewhere-secret = El secreto, si no fue tu último intento

## The celebration of a win

board-won = El perro baila junto a su tesoro

## Built-in lists

list-title =
    { $kind ->
        [animals] Animales
        [countries] Países
        [food] Comida
        [jobs] Oficios
        [music] Música
        [nature] Naturaleza
        [ocean] El océano
        [school] La escuela
        [space] El espacio
        [sports] Deportes
        [piratewords] Frases piratas
        [piratewords-easy] Frases piratas fáciles
        [secretwords] Palabras largas
        [secretwords-easy] Palabras largas fáciles
        [common] Palabras comunes
        [common-easy] Palabras comunes fáciles
       *[young] Palabras con dibujos
    }

## Command line: the frame of the help

arg-version = Mostrar la versión
help-options = Opciones
help-arguments = Argumentos
help-usage = Uso
help-commands = Comandos
arg-help = Mostrar la ayuda

## Command line: arguments that cannot be read

usage-unknown = «{ $argument }» no es un comando ni una opción aquí.
usage-missing = Falta indicar: { $argument }.
usage-twice = Indica { $argument } una sola vez.
usage-conflict = { $argument } no se puede usar con { $others }.
usage-no-value = { $argument } necesita un valor.
usage-wrong-value = { $argument } no puede ser «{ $value }».
usage-unfit = { $argument } no puede ser «{ $value }»: { $cause }.
usage-not-text = Un argumento no es texto Unicode válido.
usage-similar = ¿Querías decir { $similar }?
usage-choices = Puede ser { $choices }.
usage-see-help = Añade --help para ver las posibilidades.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Lugar
       *[other] Lugares
    } { $places }.
aloud-length =
    La palabra tiene { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }.
aloud-shape =
    La frase tiene { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }. Letras de cada palabra: { $lengths }.
aloud-blank = hueco
aloud-next-word = siguiente palabra
aloud-so-far = Hasta ahora: { $word }.
aloud-typed = Has escrito { $draft }.

## The board read aloud by a screen reader

aloud-board = Tablero
aloud-go-on = Pulsa Enter para seguir.

## The console style

console-picture = Un dibujo de lo cerca que estás de perder la partida: { $percent } %

## In a browser

page-loading = Cargando Gangplank
page-too-old = Este navegador no puede ejecutar Gangplank, que necesita WebAssembly y WebGL. Actualízalo o prueba con otro.
page-not-loaded = No se ha podido cargar Gangplank. Comprueba la conexión y vuelve a cargar esta página.
page-stopped = Algo ha salido mal. Vuelve a cargar esta página para seguir donde estabas.
browser-clears = Este navegador olvida tus partidas si pasas siete días sin entrar. Para conservarlas, añade Gangplank a la pantalla de inicio.
browser-offline = No se han podido cargar algunas palabras o imágenes. Conéctate a la red y prueba otra vez.
browser-not-in-page = Esta página solo tiene las palabras que necesita su tarea.
browser-no-results = Es un resultado entregado. Ábrelo con el programa Gangplank en un PC.
settings-browser = Las partidas, las listas y los ajustes se quedan en este navegador, en este dispositivo.
settings-keys-browser =
    F1 cómo jugar · F2 estilo · F3 consejo · F4 pista · F8 leer la partida en voz alta, con un lector de pantalla · Esc atrás
    Los botones de la partida también hacen todo esto. Tab y flechas para moverte · Espacio para pulsar
paste = Pegar
round-menu = Menú

## First words, which a voice says to a six-year-old who cannot read

first-words = Primeras palabras
first-task = Toca las letras para formar la palabra. Toca el dibujo para oírla otra vez. La palabra es: { $word }.
first-praise =
    { $number ->
        [0] ¡{ $word }! ¡Muy bien!
        [1] ¡{ $word }! ¡Eso es!
       *[other] ¡{ $word }! ¡Qué bien escribes!
    } Toca el barco.
first-spelled-out = ¡Buen intento! Escucha: { $letters } Así se escribe { $word }. Ahora sigue la manita.
first-find = Toca la letra { $letter }
first-copied = ¡{ $word }! ¡Lo lograste! Toca el barco.
first-sail-on = Toca la siguiente isla.
first-treasure = ¡Hurra! ¡Encontraste el tesoro! Tócalo para jugar otra vez.

## The markbook and reports

markbook = Cuaderno de notas
group = Grupo
whole-class = Toda la clase
percent = { $percent } %
class-size =
    { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    }
homework-due = Entrega: { $date }
letter-parents = Para las familias: abrid esto en Gangplank, o copiad todo este mensaje y pegadlo allí. No hace falta ninguna cuenta.
pupil-corrected = { $corrected } con corrección
pupil-again = enviado dos veces
pupil-outsider = no es de esta clase
pupil-paper = en papel
pupil-unfinished = sin terminar
trend-rising = mejora
trend-steady = estable
trend-falling = baja
verdict-first-time = Bien a la primera
verdict-corrected = Corregida
verdict-helped = Con ayuda
verdict-missed = Mal
markbook-not-set = Sin tarea
markbook-waiting = Sin entregar
markbook-average = Media
markbook-average-of = Media: { $percent }
markbook-trend = Evolución
week-waiting = Sin entregar: { $names }
week-unfinished = Sin terminar: { $names }
report = Informe
reports = Informes
report-about = Cada nota cuenta las palabras acertadas al primer intento y sin ayuda.
report-more = Y { $words } más.
to-learn = Por aprender
to-learn-none = No quedan palabras por aprender. ¡Muy bien!
workbook-word = Palabra
workbook-mark = Resultado
workbook-tries = Intentos
workbook-note = Observaciones
workbook-too-big = El cuaderno de notas tiene más respuestas de las que caben en un libro de Excel.

## The teacher's cabin

cabin = Camarote docente
this-week = Esta semana
cabin-lists = Listas
cabin-class = Clase
set-week = Poner tarea
week-empty = Aún no hay tareas
week-empty-no-lists = Empieza por tus palabras: una lista, o las de todo un trimestre desde un archivo. Añade tu clase para ver quién ha entregado.
week-empty-ready = Tus listas están preparadas. Dale a cada grupo la primera.
week-earlier = Semana anterior
week-later = Semana siguiente
week-collect = Recoger tareas
week-collected = Han llegado resultados de: { $titles }
week-print = Imprimir hojas
week-handed-in = Entregas: { $handed_in } de { $pupils }
week-other-lists = Otras listas
week-about = Los alumnos aprenden las palabras, las practican en los juegos y luego hacen el examen.
week-choose-list = Primero elige una lista.
due = Entrega
due-earlier = Un día antes
due-later = Un día después
whom = Para
voyage-stages = Aprenderlas antes
marks = Notas
marks-not-shown = Estas notas no se muestran. La tarea es de otra clase, o aún tienes que terminarla tú.
order = Orden de los alumnos
order-name = Por nombre
order-group = Por grupo
order-score = Por nota
paper-enter = Notas en papel
paper-done = Listo
paper-how = Haz clic en cada palabra fallada. Haz clic en un nombre si acertó todas, o para borrar sus notas.
paper-wrong = { $name } falló { $word }
print-both = Práctica y examen
dictate = Dictar
dictate-key = Imprimir examen y soluciones
dictate-reveal = Mostrar todas
dictate-silent = No hay sonido. Imprime las soluciones y léelas tú en voz alta.
recital-previous = Anterior
recital-again = Otra vez
recital-next = Siguiente
markbook-empty = El cuaderno de notas se rellena solo
markbook-empty-about = Añade tu clase y pon alguna tarea. Aquí aparecerán cada resultado que abras, cada palabra jugada en la sala y cada nota en papel.
to-learn-since = Desde la semana del
to-learn-use = Jugar, imprimir o mandar
to-learn-keep = Guardar como lista
to-learn-kept = Ya están en tus listas.
erase = Borrar
class-empty = ¿Quién está en tu clase?
class-empty-about = Añade tu clase a partir de su lista, con un grupo junto a cada nombre si tienes grupos. Basta con un alumno. Los nombres se quedan en este equipo.
class-add = Añadir tu clase
class-another = Otra clase
class-add-pupils = Añadir alumnos
class-name = Nombre de la clase
class-usual-name = Mi clase
class-erase-title = ¿Borrar esta clase?
class-erase-cost = «{ $name }» se borrará de este equipo, con sus alumnos, sus tareas y todos sus resultados.
child-erase-title = ¿Borrar a este alumno?
child-erase-cost = Se borrará a { $name } de este equipo, con todos sus resultados.
erase-players-too = Quien hizo los deberes en este ordenador pierde también su bitácora y su práctica.
register = Lista de clase
register-about = Escribe o pega un nombre en cada línea. El grupo puede ir tras una coma o en una segunda columna.
register-example = Ana, Rojo
register-add = Añadir
register-file = Abrir una lista…
whose-ask = ¿Quién es «{ $name }»?
whose-count =
    { $names ->
        [one] Este nombre no corresponde a nadie de la clase, o corresponde a más de un alumno.
       *[other] { $names } nombres no corresponden a nadie de la clase, o corresponden a más de un alumno.
    }
whose-about = Elige al alumno. Todo lo que llegue del mismo dispositivo será suyo. Para cambiarlo después, haz clic en su nombre en las notas.
whose-nobody = Nadie de esta clase
whose-page = Ver sus semanas

## A pupil's homework, which a seven-year-old reads

stage-learn = Aprender
stage-learn-about = Mira y escucha cada palabra.
stage-practise-about = Juega todas las veces que quieras.
stage-test = Examen
stage-test-about = Este sí cuenta. Hazlo cuando te sepas las palabras.
stage-handed-in = ¡Muy bien! Comprueba que le ha llegado a tu profe.
stage-start = Empezar
stage-done = Llevas { $done } de { $words }
stage-hand-in-unfinished = Entregar sin terminar

## The room

task-room = Abrir la sala, a la que se unen los dispositivos de los alumnos y llegan sus notas
arg-address = La única dirección de este equipo en la que escuchar
terminal-room = La sala escucha en esta dirección hasta que pulses Ctrl+C. Su tráfico no va cifrado.
room = La sala
room-open = Abrir la sala
room-close = Cerrar la sala
room-listening = Abierta a tu red en { $address }, hasta que salgas de esta pantalla.
room-address = Dirección de este equipo
room-scan = Escanea para entrar
room-type = O escribe esto en un navegador
room-aboard = { $aboard } a bordo
room-nobody = Aún no ha entrado nadie. Puede que lo impida el cortafuegos de este equipo, o que la red del colegio aísle los dispositivos. Un enlace o una página funcionan igualmente.
room-send = Enviar enlace o página
room-watch = Vista docente
room-watch-about = Aquí se ven las notas, así que no lo proyectes. Libera un nombre para que pueda usarlo otro dispositivo.
room-progress = Lleva { $done } de { $words }, { $right } bien
room-stuck = { $minutes } min en una palabra
room-absent = Aún no está
room-free = Liberar
room-free-named = Liberar el nombre { $name }
room-delivered = Tu profe ya lo tiene
roll-title = ¿Quién eres?
roll-waiting = Buscando el equipo de tu profe…
