### Every sentence that Gangplank says, in French. Model-written.

## Numbers and series

thousands-mark = { "\u00A0" }
all-of = { $first } et { $last }
one-of = { $first } ou { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Cabot à l’eau
game-hangman = Pendu
game-word-mastermind = Mastermind des mots
game-q-words = Q-Words
game-code-maker = Code secret
language =
    { $code ->
        [en] Anglais
        [fr] Français
        [it] Italien
        [pt] Portugais
        [nl] Néerlandais
        [es] Espagnol
        [de] Allemand
        [fi] Finnois
        [sv] Suédois
        [da] Danois
        [no] Norvégien
        [pl] Polonais
        [cs] Tchèque
        [tr] Turc
        [ru] Russe
        [uk] Ukrainien
        [el] Grec
        [he] Hébreu
        [ar] Arabe
        [hi] Hindi
       *[other] Autre langue
    }
colour =
    { $initial ->
        [R] Rouge
        [O] Orange
        [Y] Jaune
        [G] Vert
        [B] Bleu
        [P] Violet
        [C] Cyan
        [M] Magenta
        [W] Blanc
       *[T] Turquoise
    }
mark-exact = bien placée
mark-elsewhere = ailleurs
mark-absent = absente
refusal-round-over = La partie est finie.
refusal-empty = Cet essai est vide.
refusal-space = Un espace n’est pas une lettre.
refusal-unseen-key = Cette touche n’est pas une lettre.
refusal-not-a-letter = { $what } n’est pas une lettre.
refusal-one-letter = Propose une seule lettre à la fois.
refusal-short-phrase = Une phrase entière a au moins deux lettres.
refusal-tried = Tu as déjà essayé { $guess }.
refusal-length =
    Trop { $is_short ->
        [yes] court
       *[no] long
    } : il faut { $needed } { $unit ->
        [colours] couleurs
       *[letters] lettres
    }, pas { $given }.
refusal-unknown-word = { $word } n’est pas dans le dictionnaire.
refusal-unknown-colour = « { $text } » n’est pas fait des couleurs de cette partie : { $colours }.
refusal-repeated-colour = { $colour } y est deux fois, et cette partie est sans doublons.
refusal-must-stay = Mode difficile : la lettre { $place } doit rester { $letter }.
refusal-must-use =
    Mode difficile : l’essai doit contenir { $times ->
        [1] { $letter }
        [2] deux fois { $letter }
       *[other] { $times } fois { $letter }
    }.
setup-range =
    Le nombre { $quantity ->
        [pegs] de pions
        [colours] de couleurs
       *[attempts] d’essais
    } doit être entre { $least } et { $most }, pas { $value }.
setup-no-hard-mode = { $game } n’a pas de mode difficile : il est réservé aux deux jeux à rangées de mots.
setup-no-pegs = { $game } n’a ni pions, ni couleurs, ni doublons : ils sont réservés à Code secret.
setup-few-colours = Sans doublons, il faut au moins { $pegs } couleurs pour { $pegs } pions, pas { $colours }.
setup-bad-code = Ce secret n’est pas jouable. { $refusal }
setup-right-to-left = Pour un secret écrit de droite à gauche, la langue doit être l’hébreu ou l’arabe.
setup-long-secret = Un secret a au plus { $most } caractères.
setup-misfit = Pour le jeu { $game }, le secret doit être { need }.
setup-many-letters = L’écriture de cette liste a { $letters } lettres différentes, et un clavier n’en contient que { $most } : on ne peut pas bien y jouer.
setup-bad-guess = L’essai { $number } n’est pas jouable. { $refusal }
setup-mistyped-code = Il y a une erreur dans ce code de défi. Vérifie chaque caractère et réessaie.
setup-newer-code = Ce code de défi demande un Gangplank plus récent.
need =
    { $single_word ->
        [yes] un seul mot
       *[no] un mot ou une phrase
    } de { $is_exact ->
        [yes] { $least }
       *[no] { $least } à { $most }
    } lettres
game-parrot-says = Jacquot a dit
spelt-right = juste
spelt-wrong = fausse
spelt-extra = en trop
spelt-missing = manquante
refusal-off-keyboard = { $letter } n’est pas une touche de cette partie. Ton clavier est-il réglé sur une autre langue ?

## What a guess reveals

clue-exact = Le { $letter } est bien placé.
clue-elsewhere =
    { $copies ->
        [1] Le { $letter } est dans le mot, mais ailleurs.
       *[other] Le { $letter } est au moins { clue-copies } fois dans le mot, mais pas ici.
    }
clue-absent =
    { $copies ->
        [0] Le mot n’a pas de { $letter }.
        [1] Le mot n’a qu’un seul { $letter }, et il est déjà marqué.
       *[other] Le mot n’a que { clue-copies } { $letter }, et ils sont déjà marqués.
    }
clue-copies =
    { $copies ->
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] Pas de { $guess } là-dedans.
        [1] Touché ! Le { $guess } y est une fois.
        [2] Touché ! Le { $guess } y est deux fois.
       *[other] Touché ! Le { $guess } y est { clue-copies } fois.
    }
clue-right-phrase = C’est la bonne phrase !
clue-wrong-phrase =
    Ce n’est pas la bonne phrase. Ça te coûte { $cost ->
        [one] { $cost } essai
       *[other] { $cost } essais
    }.
clue-no-colours = Aucune de ces couleurs n’est dans le code.
clue-counts =
    { $black ->
        [one] { $black } pion
       *[other] { $black } pions
    } à la bonne place, et { $white } de la bonne couleur à la mauvaise place.
clue-row-none = { $guess } : aucune de ces lettres.
clue-row-exact = { $guess } : { $exact } à la bonne place.
clue-row-elsewhere = { $guess } : { $elsewhere } ailleurs.
clue-row-both = { $guess } : { $exact } à la bonne place ; { $elsewhere } ailleurs.
clue-spelt-right = C’est bien comme ça que ça s’écrit !
clue-spelt-wrong =
    { $wrong ->
        [one] { $wrong } lettre fausse
       *[other] { $wrong } lettres fausses
    }
clue-spelt-extra =
    { $extra ->
        [one] { $extra } lettre
       *[other] { $extra } lettres
    } en trop
clue-spelt-missing =
    { $missing ->
        [one] { $missing } lettre manquante
       *[other] { $missing } lettres manquantes
    }
clue-spelt = Pas tout à fait : { $slips }.
clue-spelt-accent = Presque ! Les lettres sont justes, mais vérifie les accents.
clue-spelt-capital = Presque ! Les lettres sont justes, mais il faut une majuscule.

## The coach

nudge-letters = La meilleure lettre est { $letters }.
nudge-phrase = Tu en as vu assez pour tenter la phrase entière.
nudge-ends = Un bon essai commence par { $first } et finit par { $last }.
advice-letter-unsure =
    Essaie { $guess } : cette lettre est dans { $all ->
        [1] le seul mot possible que je connais
       *[other] { $hits } des { $all } mots possibles que je connais
    }.
advice-letter-free =
    Essaie { $guess } : cette lettre est dans { $all ->
        [1] la seule possibilité qui reste
       *[other] chacune des { $all } possibilités, tu ne risques rien
    }.
advice-letter = Essaie { $guess } : cette lettre est dans { $hits } des { $all } possibilités.
advice-phrase-risk = La phrase entière a 1 chance sur { $all } d’être juste, et coûte { $cost } si elle est fausse.
advice-only =
    Essaie { $guess } : { $is_sure ->
        [yes] rien d’autre ne colle
       *[no] je ne connais rien d’autre qui colle
    } aux réponses.
advice-splits =
    Essaie { $guess } : ce coup { $largest ->
        [1] départage les { $all } possibilités
       *[other]
            répartit les { $all } possibilités en { $groups ->
                [one] { $groups } groupe
               *[other] { $groups } groupes
            } de { $largest } au plus
    }{ $can_win ->
        [yes] , et il peut gagner.
       *[no] .
    }
review-no-candidates = Plus aucun mot de la liste ne collait aux réponses : tu naviguais aux étoiles.
review-comment =
    { $merit ->
        [hopeless] Cet essai ne pouvait pas gagner, alors que { review-better } le pouvait
        [probe] Bon coup de sonde : ce n’était pas le secret, mais il départageait le reste
        [ruled-out] Attention : la réponse { $clue } excluait cet essai, et { review-better } valait mieux
        [gamble] Un pari, car une phrase fausse coûte { $cost } et tu risquais moins avec { review-better }
        [best] Le meilleur coup possible
        [fine] Un beau coup, juste derrière { review-better }
        [fair] Un coup correct, même si { review-better } valait mieux
       *[poor] Tu aurais fait mieux avec { review-better }
    } ; { $outcome ->
        [lucky-win] la chance t’a fait gagner
        [certain-win] la victoire était assurée
        [not-in-list] la réponse a montré que le secret n’est pas dans ma liste
        [nothing] les possibilités sont restées les mêmes
        [lucky] par chance, la réponse a fait passer de { $before } à { $after }
        [unlucky] pas de chance, la réponse n’a fait passer que de { $before } à { $after }
        [dodged] le gardien a esquivé, et en a gardé { $after } sur { $before }
       *[even] la réponse a fait passer de { $before } à { $after }
    }.
review-better =
    { $is_letter ->
        [yes] la lettre { $best }
       *[no] { $best }
    }
conflict-shape = Je ne connais aucun mot de cette forme. Tu as gagné !
conflict-contradiction =
    { $count ->
        [1] La réponse { $numbers } ne convient à aucun secret. Corrige-la, s’il te plaît.
       *[other] Les réponses { $numbers } se contredisent. Corriges-en une, s’il te plaît.
    }
conflict-unknown =
    { $count ->
        [1] Je ne connais aucun mot qui colle à la réponse { $numbers }. Corrige-la ou, si elle est juste, tu as gagné !
       *[other] Je ne connais aucun mot qui colle aux réponses { $numbers }. Corriges-en une ou, si elles sont justes, tu as gagné !
    }
solve-bad-opener = Ce premier essai n’est pas jouable. { $refusal }
solve-too-big = Il y a trop de secrets et d’essais pour une recherche exacte. Retire --exact pour obtenir le meilleur résultat à portée.
solve-cancelled = La recherche a été annulée.
review-footnote = Le mot rare { $word } ferait encore gagner { $gain } essai, en moyenne.
review-remaining =
    Encore possible : { $more ->
        [0] { $words }
       *[other] { $words }, et { $more } de plus
    }
nudge-place = Un bon essai a { $letter } en position { $place }.

## Saved games and backups

store-set-aside = Tes parties enregistrées étaient abîmées, et rien n’a pu être lu. Le fichier est gardé sous le nom { $path }, et un nouveau a été créé.
store-failing = Impossible d’enregistrer ou de lire tes parties pour l’instant : { $detail }. Tu peux continuer à jouer.
store-no-folder = Cet ordinateur n’a pas de dossier de données.
store-unwritable = Impossible d’écrire dans { $folder } : { $cause }.
store-newer = { $path } a été écrit par un Gangplank plus récent, et reste tel quel.
store-damaged = { $path } est abîmé.
store-cannot-open = Impossible d’ouvrir { $path } : { $detail }.
store-in-memory = Tu peux continuer à jouer, mais rien ne sera enregistré.
system-not-found = fichier ou dossier introuvable
system-denied = accès refusé
system-full = plus de place sur le disque
system-read-only = système de fichiers en lecture seule
store-locked = Un autre programme bloque tes parties enregistrées. Continue à jouer : tout ce que tu fais est gardé, et sera enregistré dès qu’il les libérera.
store-full = Le disque est plein : impossible d’enregistrer tes parties pour l’instant. Continue à jouer : elles seront enregistrées dès qu’il y aura de la place.
store-refused = Une modification n’a pas pu être enregistrée : { $detail }.
unsaved-title = Fermer sans enregistrer ?
unsaved-cost = Ton travail récent n’a pas pu être enregistré, et sera perdu. Pour le garder, fais de la place sur le disque, ou utilise « Sauvegarder » dans les Réglages.
unsaved-yes = Oui, fermer
terminal-unsaved = Ton travail récent n’a pas pu être enregistré. Fais de la place sur le disque et appuie sur Entrée pour réessayer, ou tape Q pour y renoncer.
terminal-lost = Ton travail récent n’a pas pu être enregistré : il est perdu.
store-loss =
    { $kind ->
        [rounds] parties
        [lists] listes de mots
        [homework] devoirs et résultats
        [scores] scores
        [practice] mots à réviser
       *[settings] réglages et joueurs
    }
store-mended = Tes parties enregistrées étaient abîmées, et ont été réparées. Rien n’a été perdu. Le fichier abîmé est gardé sous le nom { $path }.
store-salvaged = Tes parties enregistrées étaient abîmées. Tout ce qui a pu être lu est enregistré, mais il y a eu des pertes parmi ces données : { $lost }. Le fichier abîmé est gardé sous le nom { $path }.
backup-unavailable = Impossible de lire ou de modifier tes parties enregistrées pour l’instant. Rien n’a été changé.
backup-foreign = { $path } n’est pas une sauvegarde de Gangplank. Rien n’a été changé.
backup-damaged = { $path } est abîmé, et n’a donc pas été restauré. Rien n’a été changé.
store-browser-full = Ce navigateur n’a plus de place : impossible d’enregistrer tes parties pour l’instant. Continue à jouer, et utilise Sauvegarder dans Réglages avant de partir.
store-browser-blocked = Ce navigateur ne laisse pas Gangplank enregistrer quoi que ce soit.
store-browser-newer = Un Gangplank plus récent a été utilisé dans ce navigateur, et ce qu’il a enregistré reste tel quel.

## Reading and saving word files

read-pasted = le texte collé
read-system = Impossible d’utiliser { $name } : { $cause }.
read-folder = Impossible d’utiliser { $name } : c’est un dossier, pas un fichier.
read-device = Impossible d’utiliser { $name } : c’est un périphérique ou un flux, qui peut ne jamais finir ; enregistre d’abord les mots dans un fichier.
read-too-big = Impossible d’utiliser { $name } : il dépasse la limite de { $mebibytes } Mio.
read-unzips-too-big = Impossible d’utiliser { $name } : une fois décompressé, il dépasse la limite de { $mebibytes } Mio.
read-too-many = Impossible d’utiliser { $name } : il dépasse la limite de { $most } entrées.
read-too-deep = Impossible d’utiliser { $name } : il dépasse la limite de { $most } niveaux imbriqués.
read-ends-early = il s’arrête en plein milieu
read-damaged =
    Impossible d’utiliser { $name } : on dirait { $format ->
        [json] du JSON
        [kvtml] un fichier KVTML
        [rtf] un document RTF
        [word] un document Word
        [excel] une feuille de calcul
        [open-sheet] une feuille de calcul
        [open-text] un texte OpenDocument
        [html] une page web
        [anki] un paquet Anki
        [pdf] un document PDF
        [slides] une présentation
       *[office] un document bureautique
    }, mais il est abîmé ou incomplet ({ $detail }).
read-unknown-encoding = Impossible d’utiliser { $name } : Gangplank ne connaît pas l’encodage « { $label } » ; essaie utf-8, utf-16le ou windows-1252.
read-no-column =
    Impossible d’utiliser { $name } : il n’y a pas de colonne { $wanted }, car il a { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }.
read-empty = Impossible d’utiliser { $name } : il ne contient aucun mot.
read-nothing-usable = Impossible d’utiliser { $name } : il n’a aucune entrée utilisable ; la ligne { $line } a été ignorée, car { $reason }.
read-cancelled = Impossible d’utiliser { $name } : la lecture a été annulée.
read-other-kind =
    Impossible d’utiliser { $name } : on dirait { $kind ->
        [picture] une image { $extension }
        [known] un fichier de type { $extension }
        [document] une archive, ou un type de document que Gangplank ne sait pas ouvrir
        [xml] du XML qui n’est ni du KVTML ni une page web
       *[data] une image, un programme ou d’autres données, pas du texte
    }. Copie ses mots dans un éditeur de texte ou un tableur, et enregistre-les en .txt ou en .csv.
save-exists = { $path } existe déjà.
save-no-folder = Impossible d’enregistrer { $path } : ce dossier n’existe pas. Rien n’a été modifié.
save-failed = Impossible d’enregistrer { $path } : { $cause }. Rien n’a été modifié.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] document RTF
        [word] document Word
        [excel] feuille Excel
        [open-sheet] feuille OpenDocument
        [open-text] texte OpenDocument
        [html] page web
        [anki] paquet Anki
        [slides] présentation
       *[pdf] document PDF
    }
layout-typed = saisie avec indices
layout-anki = export Anki
layout-marked = liste numérotée ou à puces
layout-hunspell = dictionnaire Hunspell
layout-count = un total en tête
layout-tabs = séparé par des tabulations
layout-commas = séparé par des virgules
layout-semicolons = séparé par des points-virgules
layout-separator = séparé par « { $separator } »
layout-header = avec un en-tête
layout-one = une entrée par ligne
layout-many = plusieurs mots par ligne
layout-words = mots en colonne { $word }
layout-pairs = mots en colonne { $word } et indices en colonne { $hint }
skip-short = elle a moins de 2 lettres
skip-long = elle dépasse { $most } caractères
skip-repeated = elle est déjà dans la liste
skip-title = elle ressemble à un titre ou à un en-tête
skip-prose = elle est en dehors de la liste
skip-no-word = sa colonne de mots est vide
skip-garbled = elle a des caractères illisibles dans cet encodage
warn-header = La ligne { $line } (« { $text } ») a été prise pour un en-tête.
warn-ranks = Le nombre de chaque ligne a été pris pour un rang ou une fréquence, et laissé de côté.
warn-count =
    La première ligne annonce { $stated }, mais la liste a { $found ->
        [one] { $found } entrée
       *[other] { $found } entrées
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } doublon a été écarté
       *[other] { $repeats } doublons ont été écartés
    }.
warn-unreadable =
    Un caractère illisible a été retiré de { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }, à partir de la ligne { $line }. Vérifie l’orthographe.
warn-right-to-left = Les entrées écrites de droite à gauche ne sont jouées que si la langue de la liste est l’hébreu ou l’arabe.
warn-hidden = Les lignes ou colonnes masquées ont été ignorées.
warn-code-page = L’encodage semble être { $encoding }. Si les accents s’affichent mal, choisis-en un autre dans l’aperçu, ou avec --encoding.
read-baffling = son contenu est incompréhensible
read-no-part =
    Impossible d’utiliser { $name } : il n’a pas de feuille ni de section « { $wanted } »{ $count ->
        [0] .
       *[other] , seulement { $names }.
    }
read-scan = Impossible d’utiliser { $name } : c’est un PDF fait d’images, comme un scan, sans aucun texte. Tape ses mots dans une nouvelle liste, ou ouvre le fichier d’origine.
read-locked = Impossible d’utiliser { $name } : il est protégé par un mot de passe. Enregistre une copie sans mot de passe, et ouvre-la.
read-old-word = Impossible d’utiliser { $name } : c’est un ancien document Word (.doc). Enregistre-le en .docx, ou copie ses mots et colle-les.
read-choose-encoding = Si c’est du texte, choisis son encodage, par exemple UTF-16LE, dans l’aperçu ou avec --encoding.
quoted = « { $name } »
layout-side-by-side = tableaux côte à côte
warn-rival = Autre lecture possible : { $layout }.
warn-not-header = La ligne { $line } (« { $text } ») a été prise pour une entrée, pas pour un en-tête.
warn-hints-cut =
    { $hints ->
        [one] { $hints } indice a été coupé
       *[other] { $hints } indices ont été coupés
    } à { $most } caractères.
warn-other-parts = La lecture s’est limitée à { $read }. Il y a aussi { $others }.
layout-alternating = chaque indice sous son mot
skip-detail = elle précise le mot du dessus
skip-heading = tu l’as marquée comme titre
skip-pointed = tu l’as écartée
warn-uneven-cells = Les cases de la ligne { $line } n’ont pas le même nombre de lignes. Vérifie que chaque mot a son propre indice.
warn-most-left-out = Il y a plus de lignes écartées ({ $left_out }) que d’entrées gardées ({ $kept }). Vérifie que ce sont bien les mots voulus.
warn-unlike-words = La plupart des entrées ne ressemblent pas à des mots de cette langue. Vérifie la lecture du fichier et sa langue.
warn-stray-sentence = « { $text } » a été lu comme une entrée, mais c’est peut-être la suite de l’indice au-dessus.
warn-unlike-the-rest = Certaines entrées diffèrent des autres, comme « { $text } ». Retire celles qui sont de trop.

## Requests that cannot be met

failure-no-word-fits = Pour le jeu { $game }, il faut { need }, et la liste « { $list } » n’en a pas. Elle convient pour : { $others }.
failure-right-to-left = La liste « { $list } » s’écrit de droite à gauche : sa langue doit être l’hébreu ou l’arabe.
failure-no-such-list = Aucune liste ne s’appelle « { $list } ».
failure-no-list-chosen = Choisis d’abord une liste.
failure-built-in-dictionary = Seules tes propres listes peuvent avoir un dictionnaire. Modifie celle-ci pour en faire une copie.
failure-nothing-missed = Il ne reste aucun mot raté dans cette liste. Bravo !
failure-unreadable-round = Impossible de lire cette partie.
failure-nothing-to-review = Il n’y a aucune partie finie de { $game } à analyser.
failure-bad-row = Impossible de garder la ligne { $number } (« { $text } ») : { $fault }.
failure-empty-draft = La liste n’a pas encore de mots.
clash-words-for-codes = { $game } se joue avec des couleurs : pas de liste de mots, de niveau, de langue ni de longueur.
clash-length = Pour le jeu { $game }, il faut { need }.
clash-secret-length = Le secret n’a pas les { $length } lettres demandées.
clash-dictionary = { $game } ne vérifie pas les mots, et n’utilise donc pas de dictionnaire.
clash-preset-words = Le gardien prédéfini est réservé à Code secret.
clash-preset-repeats = Les codes prédéfinis sont d’une seule couleur : il leur faut des doublons.
clash-daily = L’énigme du jour est la même pour tout le monde : sa seule option est le mode difficile.
clash-devious = Le gardien rusé n’a pas de secret fixe, et ne peut donc pas lancer de défi.
failure-job = L’ordinateur n’a pas pu finir. Ferme d’autres programmes et réessaie.
failure-nothing-ticked = Aucune ligne n’est cochée. Coches-en au moins une.
failure-not-stored = La liste n’a pas pu être enregistrée, elle est donc toujours là. Fais de la place sur le disque, ou enregistre-la dans un fichier.
failure-store-unreadable = Impossible de lire tes parties enregistrées pour l’instant : rien n’a été changé. Réessaie dans un moment.
failure-not-set-here = Ce devoir ne peut être effacé ou renvoyé que depuis l’ordinateur où il a été créé.
failure-nobody-to-seat = Il ne reste personne dans le groupe qui a reçu ce devoir.
failure-nothing-read = Aucun de ces fichiers ne contient de résultat lisible.
failure-nothing-due = Aucun mot à réviser pour l’instant.
clash-not-deduced = { $game } est un jeu d’orthographe, pas de déduction : il n’a ni coach, ni énigme du jour, ni gardien rusé.
clash-stop-count = Un voyage compte de 1 à { $most } mots.
clash-crew-count = Nomme de 2 à { $most } équipages, ou aucun.
clash-crew-name = Chaque équipage doit avoir un nom, de { $most } lettres au plus.
clash-twin-crews = Deux équipages s’appellent « { $name } ». Donne à chacun son propre nom.
clash-voyage-keeper = Un voyage tire ses propres mots : pas de secret, de code de défi, d’énigme du jour ni d’autre gardien.
clash-test-game = Seul Jacquot a dit peut servir de dictée.
pasted-text = Le texte collé
failure-homework-too-big = Le devoir serait trop gros pour être envoyé. Donne à la liste un dictionnaire plus petit.
failure-nothing-to-hand-in = Ce devoir n’est pas encore fini pour ce joueur : il n’y a rien à rendre.
failure-no-hints = Aucun mot de cette liste n’a d’indice : impossible de faire une fiche d’indices.
failure-name-taken = Choisis un nom que personne d’autre n’a pris.
failure-too-many-names = Il y a plus de { $most } noms : aucun n’a été ajouté.
failure-no-daily = Aucune énigme du { $date } n’est finie : il n’y a rien à partager.
failure-no-keys = Il y a trop de caractères chinois et de syllabes coréennes pour les touches du jeu { $game }. Joue-les dans { $other }, ou écris les mots japonais en kana.
not-for-class = Ce mot n’a pas sa place en classe. Choisis-en un autre.
failure-no-built-in = Il n’y a pas de mots intégrés dans cette langue ({ $language }). Ouvre un fichier de mots.
failure-no-name = Tape d’abord un nom.
failure-no-names = Il n’y a aucun nom dans cette liste d’élèves. Mets un nom par ligne.
failure-class-name-taken = Une autre classe porte déjà ce nom.
failure-no-such-class = Aucune classe ne s’appelle « { $name } ».
failure-no-such-group = La classe n’a pas de groupe appelé « { $name } ».
failure-no-such-child = « { $name } » ne désigne aucun élève de la classe, ou en désigne plusieurs.
failure-test-under-way = Termine d’abord la dictée. Ensuite, tu pourras revoir les mots.
failure-no-network = Cet ordinateur n’est sur aucun réseau. Connecte-le à celui des appareils des élèves.
failure-no-address = « { $address } » n’est pas une adresse précise de cet ordinateur. Écris-la sous la forme 192.168.1.5:7777.
failure-cannot-listen = Impossible d’ouvrir la salle à l’adresse { $address } : { $cause }.
failure-room-unsaved = Rien n’est enregistré sur cet ordinateur : la salle ne pourrait garder aucune note.
failure-seat-taken = Quelqu’un a déjà pris ce nom. Si c’est le tien, demande à ton maître ou à ta maîtresse de le libérer.
failure-room-closed = La salle est fermée. Scanne le nouveau code, ou termine ici et rends ton devoir.

## News of what has happened

news-saved = Enregistré sous { $path }.
news-dictionary =
    « { $list } » a maintenant un dictionnaire de { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } ligne écartée
       *[other] { $lines } lignes écartées
    }, à commencer par « { $text } » : { $reason }.
news-skipped =
    { $name } : { $skipped ->
        [one] { $skipped } ligne ignorée
       *[other] { $skipped } lignes ignorées
    }. `gangplank-cli words` explique pourquoi.
news-kept-apart = Une autre fenêtre a modifié cette liste entre-temps. Les deux sont gardées : la tienne est « { $name } ».
news-code-known = Tu as déjà créé ou joué ce code : cette partie est pour le plaisir et ne compte pas.
news-restored = La sauvegarde est restaurée. Ce qu’il y avait avant est gardé sous le nom { $path }.

## Dates

month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
date-short =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month-short }
date-with-year =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month-short } { $year }
date-long =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month }
date-with-weekday =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { month }
date-month = { month } { $year }
weekday-short =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }

## The course of a round

round-any-letters = Cette langue n’a pas de dictionnaire ici : toutes les suites de lettres sont acceptées.
round-resumed = Te revoilà ! La partie est comme tu l’as laissée.
round-hint = Indice : { $hint }
round-no-hint = Cette partie n’a pas d’indice.
round-thinking = Le coach réfléchit…
round-advice-cancelled = Le conseil a été annulé.
round-advice-count =
    Il reste { $count ->
        [one] { $count } possibilité
       *[other] { $count } possibilités
    }. Redemande pour un coup de pouce.
round-advice-nudge = { $nudge } Redemande pour avoir le meilleur essai.
round-no-candidates = Le coach ne connaît aucun mot qui colle à ces réponses : il n’a pas de conseil.
round-start-letters =
    Choisis une lettre ! À { $allowance ->
        [one] { $allowance } erreur
       *[other] { $allowance } erreurs
    }, c’est perdu.
round-start-word =
    Trouve le mot de { $width } lettres en { $allowance ->
        [one] { $allowance } essai
       *[other] { $allowance } essais
    }.
round-start-code =
    Perce le code de { $width } pions en { $allowance ->
        [one] { $allowance } essai
       *[other] { $allowance } essais
    }.
round-won =
    Tu as gagné en { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    } !
round-lost =
    Tu as perdu après { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }.
round-secret =
    { $kind ->
        [phrase] La phrase
        [code] Le code
       *[word] Le mot
    } était { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Parties gagnées : { $won } sur { $played }
status-unplayed = à jouer
status-begun = en cours
status-won = gagnée
status-lost = perdue
parrot-thinking = Hum, laisse-moi réfléchir…
parrot-asks = Je propose { $guess }.
parrot-found =
    Crôôô ! C’est { $secret }, et j’ai trouvé en { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }.
parrot-beaten = Je n’ai plus d’essais. Tu as gagné !
parrot-stopped = J’ai arrêté de chercher. Redonne une réponse, ou recommence.
round-start-spelling =
    Écris le mot. Tu as { $allowance ->
        [one] { $allowance } essai
       *[other] { $allowance } essais
    }.
no-voice = Cet ordinateur n’a pas de voix pour cette langue ({ $language }) : le perroquet te donnera un indice, ou te laissera regarder le mot.
logbook-bar-misses =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
round-gave-up = Tu as abandonné.
round-look-offer = Il n’y a pas de son, et ce mot n’a pas d’indice. Tu peux le regarder, mais il sera noté « avec aide ».
terminal-look-offer = Tape /look pour le voir.
round-missed = Pas cette fois.
round-copy = C’est « { $word } ». Écris-le une fois, et tu le sauras la prochaine fois.
terminal-copy = Écris-le une fois ({ $word }) :
round-see-picture = L’image est ton indice.

## How to play

tagline-plank = Trouve la phrase pirate avant que le chien soit au bout de la planche.
tagline-hangman = Choisis des lettres et trouve le mot avant la fin du dessin.
tagline-word-mastermind = Essaie quatre lettres, et suis les marques jusqu’au mot.
tagline-q-words = Rien que de vrais mots. Trouveras-tu le secret en cinq essais ?
tagline-code-maker = Perce le code de couleurs grâce aux fiches noires et blanches.
rules-plank = Devine la phrase pirate, lettre par lettre. Chaque mauvaise lettre fait avancer le chien d’un pas sur la planche. Tu peux tenter la phrase entière quand tu veux, mais une erreur coûte cinq pas.
rules-hangman = Devine le mot, lettre par lettre. Une bonne lettre apparaît partout où elle se trouve, et ne coûte rien. Chaque mauvaise lettre ajoute un trait au dessin, et tu perds quand il est fini.
rules-word-mastermind = Trouve le mot de quatre lettres. Propose quatre lettres, qu’elles forment un mot ou non. Chaque lettre est alors marquée : bien placée, ailleurs dans le mot, ou absente.
rules-q-words = Trouve le mot. Chaque essai doit être un vrai mot de la même longueur. Chaque lettre est alors marquée : bien placée, ailleurs, ou absente. Une lettre n’est marquée qu’autant de fois qu’elle est dans le mot.
rules-code-maker = Trouve la rangée de couleurs cachée. Chaque essai rapporte une fiche noire par pion bien placé, et une fiche blanche par bonne couleur mal placée. Les fiches ne disent pas de quels pions il s’agit.
example-plank = terre en vue, e, a, r
example-hangman = banane, a, t, n
example-word-mastermind = port, tour
example-q-words = plage, perle
tagline-parrot-says = Écoute un mot, et écris-le.
rules-parrot-says = Le perroquet dit un mot, et tu l’écris. Les accents, les apostrophes et les traits d’union comptent. Après une erreur, tu vois où une lettre est fausse, en trop ou manquante. Sans le son, aide-toi de l’indice, ou regarde d’abord le mot.
example-parrot-says = éléphant, élèphan

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Quelle réponse veux-tu corriger (Entrée pour aucune) ?
tables-no-such-clue = Aucune réponse ne porte ce numéro.
tables-intro =
    Pense à { $kind ->
        [phrase] une phrase secrète
        [code] un code secret
       *[word] un mot secret
    }, et le perroquet devinera. /fix N corrige la réponse N, et /quit permet de quitter.
tables-ask-length = Combien de lettres y a-t-il ?
tables-ask-lengths = Combien de lettres a chaque mot (par exemple 6, ou 4 5) ?
tables-number = Tape un nombre de 1 à { $clues }.
tables-how-marks = un signe par lettre : { $legend }
tables-how-counts = les noires puis les blanches, par exemple 1 2
tables-how-places = ses places dans { $visible }, en comptant les lettres à partir de 1, ou 0
tables-ask-clue = Réponse { $number } pour { $guess } ({ $how }) :
tables-not-a-clue = Ce n’est pas une réponse pour { $guess }. Donne { $how }.

## File pickers

picker-words = Ouvrir un fichier de mots
picker-dictionary = Ouvrir un dictionnaire
picker-all = Tous les fichiers

## When the window cannot open

launch-cannot-start = Gangplank ne peut pas démarrer
launch-cannot-open =
    Gangplank ne peut pas ouvrir sa fenêtre : { $cause }.
    Tous les jeux se jouent aussi dans un terminal : lance gangplank-cli.
launch-no-display = il n’y a pas d’écran où l’afficher ({ $detail })
launch-no-driver = il faut un pilote graphique avec OpenGL 2 ou plus récent ({ $detail })
launch-library = une bibliothèque a échoué

## Forms

cancel = Annuler
stepper-fewer = { $name } : moins
stepper-more = { $name } : plus

## Leaving a screen

back = Retour
key-escape = Échap

## The classic style's slate

slate-won = Un pirate dessiné à la craie saute de joie
slate-phrase = (phrase)
slate-incorrect = Erreurs :  { $guesses }
slate-gallows = La potence, dessinée à { $percent } %
slate-balloon = Un ballon, dessiné à { $percent } %

## The plank scene

scene-won = Le chien danse sur le pont, parmi les pièces d’or
scene-lost = Le chien flotte dans un tonneau, trempé mais sain et sauf
scene-dog =
    Sur la planche, le chien a l’air { $mood ->
        [cocky] sûr de lui
        [worried] inquiet
       *[terrified] terrifié
    }

## The end of a round

play-again = Rejouer
key-enter = Entrée
review = Analyse
share = Partager
ending-streak = Série : { $streak }
ending-secret =
    { $kind ->
        [phrase] La phrase
        [code] Le code
       *[word] Le mot
    } était :
sail-on = En avant
ending-next-daily = Énigme suivante : { $game }
ending-next = Autre énigme
ending-day = Voir la journée

## The keyboard on screen

key-letters = Retour aux lettres
key-backspace = Effacer
key-space = Espace
key-phrase = Phrase entière
keyboard-spell = Écris la phrase entière, puis appuie sur Entrée. Une erreur coûte { $cost }.
key-letter = Touche { $letter }
key-found = Touche { $letter }, trouvée
key-marked = Touche { $letter }, { $mark }
key-say = Répète
key-say-slowly = Lentement
key-look = Voir le mot
key-shift = Majuscule

## The board

legend-black = noire : bien placé
legend-white = blanche : mal placé
legend = Légende : { $meanings }
board-empty = vide
board-place = Rangée { $row }, place { $place } : { $piece }
board-keys = Fiches de la rangée { $row } : noires : { $black }, blanches : { $white }
peg-held = gardé en place
peg-copy-row = Copier la rangée { $row }

## Dialogs

no = Non
close = Fermer
replace-title = Remplacer le fichier ?
replace-yes = Remplacer

## Challenge codes

challenge-code = Code de défi
code-ask = Tape ou colle le code qu’on t’a donné. Les majuscules et les espaces ne comptent pas.
code-field = Le code
code-how = Pour créer un code, ouvre les options d’un jeu et choisis Code de classe, ou partage une partie finie.
play = Jouer
code-grid = C’est copié, prêt à coller. Ça ne dévoile rien.
code-about = Qui entre ce code au Port joue la même partie, sans avoir besoin de la liste.
code-with-hint = Avec l’indice
code-copy = Copier le code
code-copied = Le code est copié.
code-play-it = Y jouer
code-show = Voir le secret
code-secret = C’est { $secret }. Pour choisir le tien, passe par À deux, puis Créer un code.

## The help dialog

help-close = Compris !
help-allowance =
    Cette partie permet { $allowance ->
        [one] { $allowance } erreur
       *[other] { $allowance } erreurs
    }.
help-hard = En mode difficile, chaque essai doit utiliser tout ce qui a été révélé.
help-keys-letters = Tape une lettre, ou appuie sur sa touche.
help-keys-phrase = Tape une lettre, ou appuie sur sa touche. Entrée permet de compléter la phrase entière.
help-keys-words = Tape une rangée, puis appuie sur Entrée. Clique sur une case pour y écrire, ou appuie sur Espace pour laisser un vide.
help-keys-code = Appuie sur les couleurs, ou tape leur lettre ou leur numéro, puis appuie sur Entrée. Clique deux fois sur un pion pour le garder en place, ou sur une rangée précédente pour la copier.
help-example =
    Disons que { $kind ->
        [phrase] la phrase
        [code] le code
       *[word] le mot
    } est { $secret }
help-keys-spelling = Tape le mot, puis appuie sur Entrée. Tant que tu n’as rien tapé, Entrée le répète. F6 le dit lentement, et F7 le montre.

## Game options

two-players = À deux
turn-the-tables = Rôles inversés
class-code = Code de classe
secret = Secret
words = Mots
option-length = Longueur
hard-mode = Mode difficile
option-pegs = Pions
option-colours = Couleurs
option-no-repeats = Sans doublons
dealer-random = Hasard
dealer-preset = Prédéfini
dealer-random-about = Tiré au sort avant que tu commences.
dealer-devious-about = Le secret esquive tes essais tant que ses réponses le permettent.
dealer-preset-about = Le code est d’une seule couleur : pour apprendre en douceur.
option-guesses = Essais
option-misses = Erreurs
level-easy = Facile
level-normal = Normal
length-usual = Normal : 5 lettres
length-any = Peu importe
length-letters = { $length } lettres
level-young = Images

## Dialogs that ask for a secret, a file or a player

friend-secret = Le secret
clear = Vider
friend-hint = Un indice, si tu veux
friend-hint-name = Indice pour le secret
friend-code = Créer un code
tables-add = Mot en plus
tables-drop = Mot en moins
tables-ready = J’ai choisi
path-name = Chemin du fichier
path-hint = Le chemin du fichier
browse = Parcourir…
dictionary-remove = Le retirer
players-title = Qui joue ?
players-about = Chaque joueur a son propre journal et ses parties en cours.
players-name = Nom
players-name-hint = Un nom
players-add = Ajouter
friend-about =
    Une personne tape { $kind ->
        [phrase] la phrase secrète
        [code] le code secret
       *[word] le mot secret
    } pendant que l’autre regarde ailleurs.
tables-about =
    Pense à { $kind ->
        [phrase] une phrase secrète
        [code] un code secret
       *[word] un mot secret
    }. Le perroquet devine, et tu donnes les réponses.
tables-pegs =
    Prends { $pegs } pions parmi { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, sans doublons.
    }
tables-letters =
    { $word ->
        [1] Lettres
       *[other] Lettres du mot { $word }
    }
save-as = Enregistrer sous
save-about = La liste est enregistrée en CSV, que Gangplank et tous les tableurs savent ouvrir.
save = Enregistrer
dictionary = Dictionnaire
dictionary-about = Un fichier des mots acceptés comme essais dans Q-Words, en plus de ceux de la liste.
dictionary-attach = Joindre
players-just-me = Juste moi
save-where = Où mettre le fichier ?
back-up = Sauvegarder
back-up-about = Les parties, listes, devoirs, résultats et réglages de tous les joueurs vont dans un seul fichier.
restore = Restaurer
restore-about = La sauvegarde remplace tout ce qu’il y a ici. Une copie des données actuelles est d’abord gardée.

## The Harbour, which is the home screen

harbour-motto = Six jeux. Choisis !
harbour-unplayed = Pas encore joué
harbour-dailies = Énigmes du jour
logbook = Journal
word-lists = Listes
settings = Réglages
about = Infos
harbour-options = Options du jeu { $game }
continue-daily = { $game }, énigme du { $date }
continue-tries =
    { $game }, après { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
continue-named = Reprendre { $label }
harbour-daily = Énigme du jour : { $game }, { $status }
harbour-voyage = Créer un voyage
harbour-due =
    { $due ->
        [one] { $due } mot
       *[other] { $due } mots
    } à réviser
continue-voyage = { $title }, { $sailed } sur { $stops }
discard = Effacer
discard-title = Effacer cette partie ?
discard-cost = « { $label } » va disparaître, et tu ne pourras plus reprendre.
word-language = Langue des mots
continue-more = Autres parties en cours
harbour-more = Autres modes

## The logbook

logbook-no-wins = Gagne une partie pour commencer ce graphique.
logbook-no-rounds = Chaque partie que tu finis est notée ici, prête pour l’analyse du coach.
logbook-newer = Récentes
logbook-older = Anciennes
logbook-none-missed = Un mot qui te résiste t’attend ici jusqu’à ce que tu le trouves. Les énigmes du jour et les secrets d’amis ne comptent pas.
practise = Réviser
players = Joueurs
player-named = Joueur : { $name }
logbook-figures = Chiffres
logbook-dailies = Énigmes
logbook-rounds = Parties
logbook-missed = Mots ratés
logbook-bar =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
logbook-advised = { $wins } avec un conseil
logbook-chart = Victoires par nombre d’essais
logbook-daily = { $game } du jour
tries =
    { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
logbook-review = Analyser { $secret }
practise-named = Réviser { $list }
logbook-only-dailies = Énigmes seules
logbook-chart-misses = Victoires par nombre d’erreurs
logbook-elsewhere = Analyser une partie d’ailleurs
practice-strike-how = Ces mots reviennent quand il est temps de les réviser. Appuie sur un mot pour le rayer.
practice-strike = Rayer { $word }
practice-struck = « { $word } » n’est plus dans tes mots à réviser.
failure-not-in-practice = « { $word } » n’est pas dans les mots à réviser de ce joueur.
arg-strike = Retirer plutôt ce mot des révisions

## The preview of a word file

reading = Lecture
preview-unharmed = Tes listes et ta partie n’ont pas changé.
preview-encoding = Encodage
preview-separator = Séparateur
preview-hints = Indices
language-menu = Langue
preview-every-cell = Chaque case
preview-no-hints = Aucun
separator-tab = Tab
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-bar = Barre
separator-colon = Deux-points
separator-dash = Tiret
separator-space = Espace
separator-none = Aucun
preview-summary = Lu ainsi : { $layout } ; { $encoding } ; { $language }.
preview-skipped =
    { $lines ->
        [one] { $lines } ligne ignorée
       *[other] { $lines } lignes ignorées
    }
preview-reason = Ignorée : { $reason }
preview-fit =
    { $game } : { $entries ->
        [one] { $entries } mot
       *[other] { $entries } mots
    }
automatic = Auto
menu = Menu { $name }
preview-column = Colonne { $number }
preview-parts = Feuilles et sections
preview-swap = Inverser mots et indices
preview-swap-short = Inverser
preview-menus = Lecture du fichier
preview-rival = Lire de l’autre façon
preview-game = Jeu
preview-keep = Garder
preview-tick = Utiliser la ligne { $number }, { $word }
preview-all-sections = Les { $sections } sections
preview-only = Seulement { $name }
preview-keep-each =
    Garder en { $lists ->
        [one] { $lists } liste
       *[other] { $lists } listes
    }
preview-bring-back = Remettre { $text }
preview-point = Dire ce que c’est : { $text }
line-word = C’est un mot
line-heading = C’est un titre
line-nothing = Écarter
line-all-like-it = … et ses semblables
line-about = Des lignes sont semblables si elles ont la même étiquette, la même numérotation, le même style ou la même colonne. Ton choix est gardé avec la liste.
column-weeks = Semaines
column-ignore = Ignorer

## The review of a round

review-replaying = Le coach rejoue ta partie…
review-busy = Analyse
review-nothing = Aucun coup n’a été joué : il n’y a rien à analyser.
review-key = Possibilités restantes après chaque coup. L’habileté dit si tu étais près du meilleur coup ; la chance, ce que la réponse t’a fait gagner.
review-start = Début
review-skill = Habileté
review-even = neutre
review-luck = Chance
review-bar =
    { $label } : il reste { $left ->
        [one] { $left } possibilité
       *[other] { $left } possibilités
    }
review-move = Coup { $number }
review-narrowed = de { $before } à { $after }
review-best = Idéal : { $best }
review-you = Ta partie
misses =
    { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }

## Settings

settings-keys = Touches
settings-data = Tes données
settings-unsaved = Rien n’est enregistré pour l’instant.
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-theme = Thème
settings-zoom = Zoom
settings-language-order = Selon la langue
settings-alphabetical = Alphabétique
settings-keyboard = Clavier
settings-reduced-motion = Moins d’animation
mute = Sans son
unmute = Avec son
settings-keys-list =
    F1 règles · F2 style d’affichage · F3 conseil · F4 indice · F8 lire la partie à voix haute, avec un lecteur d’écran · F11 plein écran · Échap retour
    Ctrl+O ouvrir un fichier de mots · Ctrl+V coller des mots · Ctrl et +, − ou 0 zoom
    Tab et flèches se déplacer · Espace appuyer · Page préc. et Page suiv. défiler
settings-folder = Les parties, les listes et les réglages restent sur cet ordinateur, dans { $folder }
settings-locale = Langue de l’interface
settings-lower-case = Minuscules
settings-classroom = En classe
settings-classroom-about = En classe, un ballon remplace la potence, et les gros mots sont refusés.
settings-zoom-about = Voici les tailles qui tiennent dans cette fenêtre. Une fenêtre plus grande en permet d’autres.
settings-voice = Voix
settings-voice-language = Langue de la voix
hear-named = Écouter { $name }
voice-sample = Ohé, matelot ! Écoute chaque mot, puis écris-le.

## Turning the tables, where the parrot guesses

tables-busy = Le perroquet réfléchit
tables-another = Un autre secret
tables-give = Répondre
tables-check = À vérifier
tables-correct = Corriger
tables-press-places = Réponse { $number } : appuie sur chaque place où se trouve { $guess }, ou sur aucune.
tables-press-tiles = Réponse { $number } : appuie sur chaque case jusqu’à avoir la bonne marque.
tables-press-keys = Réponse { $number } : appuie sur un petit trou une fois pour une fiche noire, deux fois pour une blanche.
tables-clue = Réponse { $number }
tables-correct-named = Corriger la réponse { $number }
tables-place = Place { $number } { $text }
tables-tile = Place { $number } : { $letter }, { $mark }
tables-key = Fiche { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } est une lettre cachée
legend-counts = Noire : bien placé   Blanche : bonne couleur, mal placé

## Shared results

share-daily = énigme du { $date }
share-devious = rusé
share-hard = mode difficile
share-won-rows = Gagné en { $tries } sur { $allowance }
share-won-letters =
    Gagné avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
share-lost = Perdu
with-advice = avec un conseil
share-day = Énigmes Gangplank du { $date }

## Command line: wrong values

value-language = les langues sont { $codes }
value-column = une colonne est un nombre à partir de 1, ou « { $name } »

## Command line: help for the window program

window-about = Six jeux de devinettes dans une fenêtre
window-after-help = Tous les jeux se jouent aussi dans un terminal : voir gangplank-cli.
arg-word-file = Un fichier de mots à ouvrir
arg-game = Lancer ce jeu tout de suite
arg-style = Le style d’affichage des parties
arg-player = Le joueur dont on utilise le journal

## Command line: help for the terminal program

terminal-about = Six jeux de devinettes dans le terminal. Sans commande, il demande à quoi jouer
terminal-after-help = Les parties sont enregistrées dans GANGPLANK_HOME, ou sinon dans le dossier de données du système.
task-play = Jouer à un jeu
arg-resume = Reprendre la dernière partie en cours de ce jeu, s’il y en a une
arg-play-json = Jouer une partie sans invite, en affichant une ligne de JSON par ligne lue
task-words = Montrer comment un fichier de mots est lu
arg-json = Afficher du JSON
task-lists = Afficher les listes intégrées et enregistrées
task-stats = Afficher les chiffres du journal
arg-csv = Afficher du CSV
task-challenge = Afficher un code de défi, pour que d’autres jouent la même partie
arg-with-clue = Mettre aussi l’indice de la liste dans le code
task-guess = Garder le secret toi-même, pendant que le perroquet devine
task-review = Analyser la dernière partie finie, ou les essais donnés
arg-guesses = Les essais, dans l’ordre. Sans --secret, le dernier est le secret
task-solve = Faire jouer au coach tous les secrets possibles
arg-opener = Le premier essai
arg-exact = Chercher jusqu’à prouver que le résultat est le meilleur
task-voyage = Jouer toute une liste
arg-crew = Une équipe qui joue à son tour ; donnes-en de deux à six
arg-resume-voyage = Reprendre le dernier voyage en cours, s’il y en a un
arg-practise = Jouer les mots à réviser
arg-homework = Jouer le devoir de ce fichier
task-homework = Donner un voyage en devoir
arg-out = Le fichier à écrire
task-hand-in = Écrire le résultat d’un joueur à son dernier devoir
task-results = Lire les résultats des élèves, et en faire le bilan
task-sheet = Créer une fiche à imprimer, sous forme de page web
arg-sheet-count = Le nombre de mots : tous jusqu’à 60, sinon 20
task-share = Afficher les énigmes du jour finies, en une grille à partager
arg-share-date = Un autre jour qu’aujourd’hui
arg-locale = La langue des messages
task-class = Créer ou mettre à jour une classe, et l’afficher
task-missed = Afficher les mots qu’une classe doit encore apprendre
task-report = Écrire un bilan par élève, dans une page à imprimer
task-markbook = Écrire le carnet de notes d’une classe dans un classeur Excel
arg-register = Une liste de noms, avec au besoin un groupe à côté de chacun
arg-class = La classe
arg-group = Seulement ce groupe de la classe
arg-pupil = Seulement cet élève
arg-due = Le jour où il faut le rendre
arg-stages = Laisser les élèves apprendre et réviser les mots avant la dictée
arg-unfinished = Rendre ce qui est déjà fait
terminal-stages = 1 Apprendre, 2 Réviser ou 3 Dictée ?

## Command line: list and round options

args-list = Options de liste
arg-language = La langue des mots, par exemple fr, ou "other"
arg-encoding = L’encodage du fichier, par exemple windows-1252
arg-separator = Ce qui sépare les colonnes : le texte lui-même, ou tab, space ou none
arg-word-column = La colonne des mots, à partir de 1, ou "all"
arg-hint-column = La colonne des indices, à partir de 1, ou "none"
args-round = Options de partie
arg-words = Tirer le secret de ce fichier de mots
arg-list = Tirer le secret d’une liste intégrée ou enregistrée
arg-level = La difficulté des secrets intégrés ; ceux du niveau young ont des images
arg-dictionary = Les essais acceptés, à la place du dictionnaire intégré
arg-secret = Le secret d’un ami ; sans TEXT, il est demandé sans s’afficher
arg-clue = Un indice pour accompagner le secret de l’ami
arg-seed = Rendre le tirage reproductible
arg-keeper = Qui choisit le secret
arg-date = La date de l’énigme du jour à jouer
arg-challenge = Jouer la partie d’un code de défi
arg-attempts = Le nombre d’essais ou d’erreurs permis, de 1 à 30
arg-length = Le nombre de lettres du secret
arg-hard = Chaque essai doit utiliser ce qui a été révélé
arg-pegs = Les pions de Code secret, de 3 à 6
arg-colours = Les couleurs de Code secret, de 2 à 10
arg-no-repeats = Jamais deux fois la même couleur dans un code
arg-sheet = La feuille, le paquet ou la section à lire ; à répéter pour en lire plusieurs
arg-swap = Prendre les indices comme mots, et les mots comme indices
arg-other-reading = Prendre l’autre lecture que le rapport indique

## Command line: options that clash

usage-challenge-options = Un code de défi contient ses propres règles : il n’accepte aucune autre option de partie.
usage-needs-file = Un encodage, un séparateur, une colonne ou une feuille demande un fichier de mots : ajoute --words.
usage-date = Seul le gardien de l’énigme du jour (daily) accepte une date.
usage-no-secret = Cette commande ne porte pas sur un seul secret : elle n’accepte ni --secret, ni --challenge, ni --keeper, ni --date, ni --seed.

## Command line: starting a round

usage-needs-game = Ces options demandent un jeu : ajoute --game.
ask-secret = Le secret (il ne s’affichera pas) :
usage-no-terminal = Il n’y a pas de terminal où demander le secret : donne-le après --secret.
usage-challenge-game = Ce code de défi est pour le jeu { $actual } ({ $id }), pas pour { $game }.

## Terminal: errors

terminal-cannot-write = Impossible d’écrire la sortie : { $cause }.
usage-review = Donne les essais à analyser après les options, ou aucune option pour la dernière partie.
usage-review-secret = Les lettres ne disent pas quel était le secret : ajoute --secret.

## Terminal: waiting

terminal-thinking = Je réfléchis… (Ctrl+C pour arrêter)

## Terminal: playing

terminal-unknown-command = « { $line } » n’est pas une commande. { terminal-commands }
terminal-commands = Commandes : /clue (l’indice de la liste), /hint (le conseil du coach), /giveup, /help et /quit.
terminal-which-file = Quel fichier de mots (Entrée pour les mots intégrés) ?
terminal-welcome = Bienvenue à bord de Gangplank !
terminal-which-game = Quel jeu (1 à { $games }) ?
terminal-no-such-game = « { $answer } » n’est pas un des jeux. Tape son numéro.
terminal-again = Rejouer, Y = oui (Y/n) ?
terminal-yes-or-no = Réponds Y (oui) ou N (non).
terminal-letter-or-word = Proposer une lettre (L) ou le mot entier (W) ?
terminal-your-letter = Ta lettre :
terminal-your-phrase = Le mot entier ou la phrase entière :
terminal-your-guess = Ton essai :
terminal-l-or-w = Tape d’abord L pour une lettre, ou W pour le mot entier.
terminal-commands-spelling = Commandes : /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Jouer l’énigme du jour suivante, { $game }, Y = oui (Y/n) ?

## Terminal: playing in JSON

terminal-left = La partie reste telle quelle.

## Boards in text

board-colours =
    Couleurs : { $repeats ->
        [yes] { $names }
       *[no] { $names } (sans doublons)
    }
board-none = aucune
board-tried = Lettres essayées : { $letters }
board-incorrect = Erreurs : { $letters }
board-left = Essais restants : { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    } : { $layout } ; { $encoding } ; { $language }.
words-skipped = Ligne { $line } ignorée (« { $text } ») : { $reason }.
words-skipped-in-all = En tout, { $lines } lignes ont été ignorées. --json les donne toutes.
lists-kind =
    { $built_in ->
        [yes] intégrée
       *[no] enregistrée
    }
entries =
    { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    }
figure-played = Jouées
figure-won = Gagnées
figure-advised = Avec aide
figure-streak = Série
figure-best = Record
game = Jeu
stats-missed = Mots ratés dans { $list } : { $words }
review-no-moves = Cette partie n’a aucun coup à analyser.
review-left = reste { $after } sur { $before }
solve-openers = Commence par { $openers }.
solve-wins =
    Victoires : { $wins } sur { $secrets ->
        [one] { $secrets } secret
       *[other] { $secrets } secrets
    } ({ $percent } %).
solve-total =
    { $has_rows ->
        [yes] Essais
       *[no] Erreurs
    } : { $total } en tout, { $mean } par partie, { $worst } au pire.
solve-proven =
    { $proven ->
        [yes] La recherche était exhaustive : il est prouvé qu’on ne peut pas faire mieux.
       *[no] C’est le meilleur résultat trouvé, sans preuve qu’on ne peut pas faire mieux.
    }
logbook-free-play = Jeu libre
figure-wins = Victoires

## The message banner

dismiss = Fermer

## Pasted words

pasted-list = Mots collés

## Missing fonts

no-font = Cet ordinateur n’a pas de police pour l’écriture de cette liste : ses lettres ne peuvent pas s’afficher. Installes-en une, ou choisis une autre liste.

## View styles

style-plank = Style planche
style-classic = Style classique
style-console = Style console

## A round's status

allowance-short = Reste { $left }
allowance =
    Encore { $left ->
        [one] { $left } essai
       *[other] { $left } essais
    }
round-look = Regarde le mot. Il se cache dès que tu commences à l’écrire.

## A round's bar of buttons

harbour = Port
word-list-named = Liste : { $name }
bar-hint = Indice
bar-advice = Conseil
give-up = Abandon
give-up-title = Abandonner cette partie ?
give-up-cost = Le secret est dévoilé, et la partie compte comme perdue.
give-up-yes = J’abandonne
bar-options = Options du jeu
bar-help = Règles du jeu
bar-daily = Énigme du { $date }
dealer-devious = Rusé
bar-friend = Secret d’un ami
practice = Révision

## The hidden word or phrase

phrase-hidden = cachée
phrase-letter =
    Lettre { $number } : { $ends_word ->
        [yes] { $letter }, fin du mot
       *[no] { $letter }
    }
phrase-unfinished = Remplis d’abord toutes les cases.

## About

about-font = La police { $name }
about-licence = Gangplank, sous licence MIT ou Apache 2.0
about-scowl = Mots tirés de SCOWL
about-wordnet = Quelques définitions de WordNet
about-summary = Six jeux de devinettes pour toutes les listes de mots, avec un coach. Il n’utilise jamais le réseau.
about-words = Ses dictionnaires, polices et images viennent des œuvres ci-dessous : merci à leurs auteurs. Ses phrases, indices, définitions simples et traductions ont été écrits par un modèle de langage.
about-pictures = Images de Twemoji

## The calendar of dailies

calendar-earlier = Mois précédent
calendar-later = Mois suivant

## The list editor

editor-drop-title = Abandonner tes modifications ?
editor-drop-cost = La liste dans l’éditeur a des modifications que tu n’as pas gardées.
editor-drop-yes = Oui, abandonner
editor = Éditeur de liste
editor-how = Tape un mot ou une phrase par ligne, et un indice si tu veux. Ou colle toute une liste.
list-name-hint = Le nom de la liste
list-name = Nom de la liste
editor-guess-language = Détecter la langue
cell-word = Mot { $number }
cell-word-hint = Mot ou phrase
cell-hint = Indice { $number }
cell-hint-hint = Indice
editor-remove = Supprimer la ligne { $number }
editor-keep = Garder et choisir
unnamed-list = Ma liste
undo = Défaire
editor-say = Écouter le mot { $number }

## Word lists

lists-built-in = Mots intégrés
open-word-file = Ouvrir un fichier…
key-open = Ctrl+O
lists-path-hint = Ou tape un chemin. Tu peux aussi coller des mots ici.
lists-path = Chemin d’un fichier de mots
open = Ouvrir
lists-new = Nouvelle liste
lists-go-on = Continuer la liste
lists-use-named = Choisir { $name }
lists-in-use = Choisie
lists-use = Choisir
lists-built-in-about = Des phrases pirates pour le Cabot, des mots courants pour les autres jeux
lists-shipped = intégrée
lists-yours-with-dictionary = à toi, avec dictionnaire
lists-yours = à toi
lists-dictionary = Dictionnaire…
edit = Modifier
lists-copy = { $name }, ma copie
remove = Effacer
lists-remove-title = Effacer cette liste ?
lists-remove-cost = « { $name } » sera effacée de Gangplank, avec ses parties finies et ses révisions. Son fichier, tes scores, ses devoirs et tout ce qui est en cours sont gardés.
lists-remove-yes = Oui, effacer
labelled = { $label } : { $text }
lists-mastered = { $words } acquis
lists-voyage = Voyage ou devoir
set-name = Nom de la collection
set-lists-of = Les listes de { $name }
set-size =
    Collection de { $lists ->
        [one] { $lists } liste
       *[other] { $lists } listes
    }
set-move-up = Monter { $name }
set-remove-title =
    Effacer { $lists ->
        [one] { $lists } liste
       *[other] { $lists } listes
    } ?
set-kept = La collection « { $name } » est gardée. Nombre de listes : { $lists }.
list-kept = La liste « { $name } » est gardée.
failure-set-name-taken = Choisis un nom qu’aucune autre collection ne porte.
task-keep = Enregistrer la liste d’un fichier de mots
arg-each = Enregistrer chaque section comme une liste à part, dans une même collection

## Pasting and printing

paste-too-long = C’est bien trop long pour cette case : rien n’a été collé.
sheet-no-browser = Aucun navigateur n’a pu ouvrir la fiche. Enregistre-la, et imprime-la depuis un navigateur.
sheet-opened = La page s’ouvre dans ton navigateur, prête à imprimer. Si elle ne s’ouvre pas, enregistre-la ici et ouvre ce fichier.

## Terminal: Parrot Says

terminal-look = Regarde : { $word }   Appuie sur Entrée pour le cacher.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Mot
       *[other] Code
    } { $number } sur { $stops }
voyage-turn = À toi, équipage { $crew } !
voyage-coins =
    { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
voyage-treasure = Tu as trouvé le trésor !
voyage-winner = Le trésor revient à l’équipage { $crew } !
voyage-shared = Les équipages { $crews } se partagent le trésor !
voyage-right = Réussite : { $won } sur { $stops }.
voyage-sailed = Tu as navigué jusqu’au bout ! Ces mots seront plus faciles la prochaine fois.

## Terminal: voyages

terminal-sail-missed = Rejouer les mots ratés ? Y = oui (Y/n)
terminal-hand-in = Pour le rendre : gangplank-cli hand-in --player "{ $player }" --out FICHIER
terminal-your-name = Comment t’appelles-tu ?
terminal-no-voyage = Ce joueur n’a pas de voyage en cours : en voici un nouveau.

## Command line: voyage options

arg-count = Le nombre de mots : tous jusqu’à 30, sinon 10
arg-test = Une dictée : un essai par mot, et la correction seulement à la fin
arg-show-clues = Montrer l’indice de chaque mot dès le début
arg-replace = Remplacer le fichier, s’il existe

## The board of Parrot Says

spelling-draft = Tu as écrit : { $draft }
spelling-word = Le mot : { $word }

## A voyage's route, during a round

strip = Carte, { $stop }

## A voyage's sea chart

sail-missed = Rejouer les mots ratés
chart-next = Débarquer
chart-slip = écrit { $guess }
chart-result =
    { $word }, { $won ->
        [yes] réussi
       *[other] raté
    }
chart-adjust =
    { $is_more ->
        [yes] Donner
       *[other] Retirer
    } { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } à { $name }
chart-island = L’île suivante

## The sea chart's picture

chart-picture =
    Une carte de { $stops ->
        [one] { $stops } île
       *[other] { $stops } îles
    }. Le navire en a passé { $reached }.

## Planning a voyage

voyage = Un voyage
voyage-through = Un voyage : { $list }
voyage-count = Jusqu’à { $count }
voyage-count-usual = Tous, ou 10 si liste longue
voyage-how-many = Nombre de mots
voyage-clues = Indices visibles
voyage-test = Dictée
set-sail = En mer !
voyage-crews = Équipages
voyage-no-crews = Aucun
voyage-crew-names = Rouge, Bleu, Or, Vert, Violet, Rose
voyage-crew-name = Nom de l’équipage { $number }
set-homework = Donner en devoir

## Homework and pupils' results

flaw-unreadable = il est illisible : { $cause }.
flaw-too-big = il est bien plus gros qu’un devoir ou un résultat.
flaw-foreign = ce n’est ni un devoir ni un résultat de Gangplank.
flaw-damaged = il a été coupé ou modifié. Demande qu’on te le renvoie.
flaw-newer = il vient d’un Gangplank plus récent. Mets celui-ci à jour pour l’ouvrir.
flaw-not-a-result = c’est le devoir lui-même, pas le résultat d’un élève.
flaw-not-homework = c’est le résultat d’un élève, pas le devoir.
sheet-look-cover-write = Regarde, cache, écris
sheet-word-search = Mots mêlés
sheet-clues = Indices
pupil-unnamed = Sans nom
pupil-score = { $won } sur { $words }
pupil-attempts = première de { $attempts } tentatives
pupil-helped = { $helped } avec aide
after-look = après un coup d’œil
homework-took = Il contient { $taken } des { $listed } mots de la liste.
homework-took-all = Il contient tous les mots de la liste : { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } mot ne convient
       *[other] { $unfit } mots ne conviennent
    } pas au jeu { $game } avec ces options.
homework-sampled = Une liste de plus de { $most } mots en donne { $taken }, sauf si tu choisis combien.
homework-counted = Tu en as demandé { $taken }.
homework-no-clues = Ces mots n’ont pas d’indice : { $words }. Sans le son, l’élève peut les regarder, et ils sont alors notés « avec aide ».
homework-same = C’est le devoir que tu as donné le { $date } : tous ses résultats restent donc ensemble.
homework-new = Nouveau devoir
terminal-homework-new = Pour faire de ces mots un nouveau devoir, ajoute --new.
arg-new = Donner un nouveau devoir, même s’il a déjà été donné
results-unreadable = Ce devoir est abîmé, et ne peut pas être affiché. Les autres sont intacts.
results-withheld = Termine d’abord ce devoir : ses résultats te montreraient les mots.
answer-none = { $word }, pas essayé
answer-right = { $word }, réussi
answer-tried =
    { $word }, { $won ->
        [yes] réussi après
       *[other] raté avec
    } { $guesses }
flaw-damaged-link = le lien a été coupé ou modifié, comme le font certaines messageries. Copie-le en entier, ou demande qu’on te le renvoie.
this-link = Impossible d’ouvrir ce devoir
failure-link-too-long = Ce devoir est trop gros pour un lien. Envoie-le sous forme de page ou de fichier.
failure-no-web-address = « { $typed } » n’est pas une adresse web. En voici un exemple : https://school.example/gangplank/
failure-no-site-files = Cette copie de Gangplank n’a pas ses fichiers web. Lance scripts/web pour les créer, ou indique leur dossier dans GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Trouve chaque mot. Ils sont écrits en ligne, en colonne et en diagonale.
sheet-test-task = Écoute, et écris chaque mot sur sa ligne.
sheet-clues-task = Lis chaque indice, et écris une lettre par case.
sheet-look-task = Regarde le mot et dis-le. Cache-le, écris-le, puis vérifie.
sheet-name = Nom
sheet-date = Date
sheet-key = Corrigé
sheet-look = Regarde et dis
sheet-write = Écris { $number }
sheet-score = Note : ______ sur { $count }
sheet-unfit = Ces mots ne tenaient pas dans la grille : { $words }.
sheet-search-young = Trouve chaque mot. Ils sont écrits de gauche à droite et de haut en bas.

## Terminal: homework and results

results-none = Pas encore de résultats.
results-hardest = Mots les plus difficiles : { $words }
terminal-file-exists = { $path } existe déjà. Choisis un autre nom, ou ajoute --replace.
task-send = Transformer un devoir en lien ou en page, pour jouer dans un navigateur
arg-link = Afficher un lien vers le site situé à cette adresse
arg-page = Écrire un seul fichier HTML contenant le jeu et le devoir

## Players

players-paste = Colle ici une liste de noms pour ajouter toute une classe.
rename = Renommer
players-remove-title = Effacer ce joueur ?
namesake-title = C’est toi ?
namesake-about = Quelqu’un qui s’appelle { $name } a déjà joué sur cet ordinateur.
namesake-yes = Oui, c’est moi
namesake-no = Non, ce n’est pas moi
namesake-renamed = Sur cet ordinateur, tu es { $name }.
terminal-namesake = C’est toi (y/n) ?
players-remove-cost = { $player } : ses parties, ses voyages, ses devoirs et ses révisions seront effacés de cet ordinateur. Les résultats envoyés depuis d’autres ordinateurs restent : efface-les dans Résultats.

## Homework and printing dialogs

homework = Devoir
homework-words =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
homework-who = Comment t’appelles-tu ? C’est ta première tentative que tu rendras.
hand-in = Rendre
homework-needs-name = Tape d’abord ton nom.
letter-result = Envoie ceci à ton maître ou à ta maîtresse, en fichier ou en texte dans un message.
letter-copy = Copier le texte
letter-copied = C’est copié. Colle-le dans ton message.
print = Imprimer
print-about = La fiche s’ouvre dans ton navigateur, prête à imprimer. S’il y a un corrigé, il est sur une page à part.
letter-homework = Ouvre ou colle les devoirs rendus par la classe dans Résultats.
send = Envoyer
send-site = Adresse web du Gangplank de ton école
send-no-site = Un lien et son code QR conviennent à tout appareil, mais Gangplank doit être en ligne. Copie le dossier « web » fourni avec ce programme sur le site de ton école, et tape son adresse ci-dessus.
send-link = Copier le lien
send-link-about = Pour tout appareil : tablettes, téléphones et Chromebooks.
send-print = Imprimer le code QR
send-print-about = Une fiche à scanner à la maison.
send-no-code = Ce lien est trop long pour un code QR.
send-page = Enregistrer la page
send-page-about = Une page convient aux Chromebooks et aux ordinateurs. Elle ne marche ni sur iPad ni sur téléphone.
send-file = Enregistrer le fichier
send-file-about = Pour un ordinateur où Gangplank est installé.
send-text-about = La même chose, en texte dans un message.
qr-code = Code QR
sheet-scan = Vise ce code avec l’appareil photo d’un téléphone ou d’une tablette, et ouvre le lien. Rien à installer, pas de compte à créer.

## The results screen

results-export = Exporter
results-remove-title = Effacer ce devoir ?
results-remove-cost = Il sera effacé de cet ordinateur, avec les résultats de tous les élèves.
results-marking = Correction
results-erase-title = Effacer ces résultats ?
results-erase-cost = Tout ce que l’élève a rendu sera effacé de cet ordinateur. Les résultats des autres élèves qui s’appellent { $name } restent.
results-erase-one-cost = Seul ce résultat rendu par { $name } sera effacé de cet ordinateur.
results-right-of = Réussi, sur { $pupils }
results-word = { $word } : réussi par { $right } sur { $pupils }

## Dailies

daily-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite
daily-countdown =
    Nouvelles énigmes dans { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-record = Jours de suite avec une énigme : { $days }. Ton record : { $best }.

## A review's scores

review-score = { $label } : { $score } sur 100
review-coach = La partie du coach

## The share dialog

share-all = Partager la journée
share-copy = Copier la grille

## Reviewing a game from elsewhere

elsewhere = Une partie d’ailleurs
elsewhere-guesses = Tes essais dans l’ordre, séparés par des espaces
elsewhere-secret = Le secret, si ce n’était pas ton dernier essai

## The celebration of a win

board-won = Le chien danse près de son trésor

## Built-in lists

list-title =
    { $kind ->
        [animals] Animaux
        [countries] Pays
        [food] Nourriture
        [jobs] Métiers
        [music] Musique
        [nature] Nature
        [ocean] L’océan
        [school] École
        [space] Espace
        [sports] Sports
        [piratewords] Phrases pirates
        [piratewords-easy] Phrases pirates faciles
        [secretwords] Mots longs
        [secretwords-easy] Mots longs faciles
        [common] Mots courants
        [common-easy] Mots courants faciles
       *[young] Mots en images
    }

## Command line: the frame of the help

arg-version = Afficher la version
help-options = Options
help-arguments = Arguments
help-usage = Utilisation
help-commands = Commandes
arg-help = Afficher l’aide

## Command line: arguments that cannot be read

usage-unknown = « { $argument } » n’est ni une commande ni une option ici.
usage-missing = Il manque : { $argument }.
usage-twice = Ne donne { $argument } qu’une seule fois.
usage-conflict = { $argument } ne peut pas s’utiliser avec { $others }.
usage-no-value = { $argument } demande une valeur.
usage-wrong-value = { $argument } ne peut pas valoir « { $value } ».
usage-unfit = { $argument } ne peut pas valoir « { $value } » : { $cause }.
usage-not-text = Un argument n’est pas un texte Unicode valide.
usage-similar = Voulais-tu dire { $similar } ?
usage-choices = Les valeurs possibles sont { $choices }.
usage-see-help = Ajoute --help pour voir ce qui est possible.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Place
       *[other] Places
    } { $places }.
aloud-length =
    Le mot a { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }.
aloud-shape =
    La phrase a { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }. Lettres de chaque mot : { $lengths }.
aloud-blank = case vide
aloud-next-word = mot suivant
aloud-so-far = Pour l’instant : { $word }.
aloud-typed = Tu as tapé { $draft }.

## The board read aloud by a screen reader

aloud-board = Plateau
aloud-go-on = Appuie sur Entrée pour continuer.

## The console style

console-picture = Un dessin qui montre à quel point la partie est près d’être perdue : { $percent } %

## In a browser

page-loading = Chargement de Gangplank
page-too-old = Ce navigateur ne peut pas lancer Gangplank, qui a besoin de WebAssembly et de WebGL. Mets-le à jour, ou essaies-en un autre.
page-not-loaded = Impossible de charger Gangplank. Vérifie la connexion, et recharge cette page.
page-stopped = Il y a eu un problème. Recharge cette page pour reprendre là où tu en étais.
browser-clears = Ce navigateur oublie tes parties après sept jours sans visite. Pour les garder, ajoute Gangplank à l’écran d’accueil.
browser-offline = Des mots ou des images n’ont pas pu être chargés. Connecte-toi au réseau, et réessaie.
browser-not-in-page = Cette page ne contient que les mots nécessaires à son devoir.
browser-no-results = C’est le résultat d’un élève. Ouvre-le dans le programme Gangplank, sur un ordinateur.
settings-browser = Les parties, les listes et les réglages restent dans ce navigateur, sur cet appareil.
settings-keys-browser =
    F1 règles · F2 style d’affichage · F3 conseil · F4 indice · F8 lire la partie à voix haute, avec un lecteur d’écran · Échap retour
    Les boutons d’une partie font aussi tout cela. Tab et flèches se déplacer · Espace appuyer
paste = Coller
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = Premiers mots
first-task = Appuie sur les lettres pour écrire le mot. Appuie sur l’image pour l’entendre encore. Le mot, c’est : { $word }.
first-praise =
    { $number ->
        [0] { $word } ! Bravo !
        [1] { $word } ! C’est ça !
       *[other] { $word } ! Tu écris très bien !
    } Appuie sur le bateau.
first-spelled-out = Bien essayé ! Écoute : { $letters } Ça fait { $word }. Maintenant, suis la main.
first-find = Appuie sur la lettre { $letter }
first-copied = { $word } ! Tu as réussi ! Appuie sur le bateau.
first-sail-on = Appuie sur la prochaine île.
first-treasure = Hourra ! Tu as trouvé le trésor ! Appuie dessus pour rejouer.

## The markbook and reports

markbook = Carnet de notes
group = Groupe
whole-class = Toute la classe
percent = { $percent } %
class-size =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
homework-due = Pour le { $date }
letter-parents = Pour les parents : ouvrez ceci dans Gangplank, ou copiez tout ce message et collez-le dedans. Aucun compte n’est nécessaire.
pupil-corrected = { $corrected } après correction
pupil-again = envoyé deux fois
pupil-outsider = pas dans cette classe
pupil-paper = sur papier
pupil-unfinished = inachevé
trend-rising = en hausse
trend-steady = stable
trend-falling = en baisse
verdict-first-time = Juste du premier coup
verdict-corrected = Corrigé
verdict-helped = Avec aide
verdict-missed = Faux
markbook-not-set = Pas de devoir
markbook-waiting = Non rendu
markbook-average = Moyenne
markbook-average-of = Moyenne : { $percent }
markbook-trend = Tendance
week-waiting = Non rendu : { $names }
week-unfinished = Inachevé : { $names }
report = Bilan
reports = Bilans
report-about = Chaque note compte les mots justes du premier coup, sans aide.
report-more = Et { $words } de plus.
to-learn = Mots à apprendre
to-learn-none = Il ne reste aucun mot à apprendre. Bravo !
workbook-word = Mot
workbook-mark = Résultat
workbook-tries = Essais
workbook-note = Remarque
workbook-too-big = Le carnet de notes a plus de réponses qu’un classeur ne peut en contenir.

## The teacher's cabin

cabin = Cabine du prof
this-week = Cette semaine
cabin-lists = Listes
cabin-class = Classe
set-week = Donner un devoir
week-empty = Pas encore de devoir
week-empty-no-lists = Commence par tes mots : une liste, ou celles de toute une période dans un seul fichier. Ajoute ta classe pour voir qui a rendu son devoir.
week-empty-ready = Tes listes sont prêtes. Donne à chaque groupe sa première liste.
week-earlier = Semaine précédente
week-later = Semaine suivante
week-collect = Ramasser
week-collected = Résultats reçus pour : { $titles }
week-print = Imprimer les fiches
week-handed-in = Rendus : { $handed_in } sur { $pupils }
week-other-lists = Autres listes
week-about = Les élèves apprennent les mots, les révisent dans les jeux, puis font la dictée.
week-choose-list = Choisis d’abord une liste.
due = Pour le
due-earlier = Un jour plus tôt
due-later = Un jour plus tard
whom = Pour
voyage-stages = Apprendre d’abord
marks = Notes
marks-not-shown = Ces notes ne sont pas affichées. Le devoir est celui d’une autre classe, ou tu dois encore le terminer toi-même.
order = Ordre des élèves
order-name = Par nom
order-group = Par groupe
order-score = Par note
paper-enter = Saisir les copies
paper-done = Terminé
paper-how = Clique sur chaque mot faux. Clique sur un nom si tout était juste, ou pour effacer ses notes.
paper-wrong = { $name } a mal écrit { $word }
print-both = Entraînement et dictée
dictate = Dicter
dictate-key = Imprimer dictée et corrigé
dictate-reveal = Voir tous les mots
dictate-silent = Il n’y a pas de son. Imprime le corrigé, et lis-le toi-même à voix haute.
recital-previous = Précédent
recital-again = Encore
recital-next = Suivant
markbook-empty = Le carnet de notes se remplit tout seul
markbook-empty-about = Ajoute ta classe et donne un devoir. Chaque résultat ouvert, chaque mot joué dans la salle et chaque copie saisie apparaîtra ici.
to-learn-since = Depuis la semaine du
to-learn-use = Jouer, imprimer, donner
to-learn-keep = Garder en liste
to-learn-kept = Ils sont maintenant dans tes listes.
erase = Effacer
class-empty = Qui est dans ta classe ?
class-empty-about = Ajoute ta classe à partir de la liste des élèves, avec un groupe à côté de chaque nom si tu en as. Un seul enfant suffit. Les noms restent sur cet ordinateur.
class-add = Ajouter ta classe
class-another = Autre classe
class-add-pupils = Ajouter des élèves
class-name = Nom de la classe
class-usual-name = Ma classe
class-erase-title = Effacer cette classe ?
class-erase-cost = La classe « { $name } » sera effacée de cet ordinateur, avec ses élèves, ses devoirs et tous leurs résultats.
child-erase-title = Effacer cet élève ?
child-erase-cost = Le nom { $name } sera effacé de cet ordinateur, avec tous ses résultats.
erase-players-too = Qui a fait ses devoirs sur cet ordinateur perd aussi son journal de bord et ses révisions.
register = Liste des élèves
register-about = Tape ou colle un nom par ligne. Le groupe peut suivre une virgule, ou figurer dans une deuxième colonne.
register-example = Léa, Rouge
register-add = Ajouter
register-file = Ouvrir une liste…
whose-ask = Qui est « { $name } » ?
whose-count =
    { $names ->
        [one] Ce nom ne correspond à aucun élève de la classe, ou correspond à plusieurs.
       *[other] { $names } noms ne correspondent à aucun élève de la classe, ou correspondent à plusieurs.
    }
whose-about = Choisis l’élève. Tout ce qui vient du même appareil lui sera attribué. Pour changer plus tard, clique sur son nom dans les notes.
whose-nobody = Personne de la classe
whose-page = Voir ses semaines

## A pupil's homework, which a seven-year-old reads

stage-learn = Apprendre
stage-learn-about = Regarde et écoute chaque mot.
stage-practise-about = Joue autant que tu veux.
stage-test = Dictée
stage-test-about = Là, ça compte. Fais-la quand tu sais tes mots.
stage-handed-in = Bravo ! Vérifie que ton devoir est bien arrivé.
stage-start = Commencer
stage-done = Fait : { $done } sur { $words }
stage-hand-in-unfinished = Rendre sans finir

## The room

task-room = Ouvrir la salle, où les appareils des élèves se connectent et où leurs notes arrivent
arg-address = La seule adresse de cet ordinateur sur laquelle écouter
terminal-room = La salle écoute à cette adresse jusqu’à ce que tu appuies sur Ctrl+C. Ses échanges ne sont pas chiffrés.
room = La salle
room-open = Ouvrir la salle
room-close = Fermer la salle
room-listening = Ouverte à ton réseau sur { $address }, jusqu’à ce que tu quittes cet écran.
room-address = Adresse de cet ordinateur
room-scan = Scanne pour entrer
room-type = Ou tape ceci dans un navigateur
room-aboard = { $aboard } à bord
room-nobody = Personne n’est encore entré. Le pare-feu de cet ordinateur bloque peut-être les appareils, ou le réseau de l’école les isole. Un lien ou une page marche quand même.
room-send = Envoyer lien ou page
room-watch = Vue enseignant
room-watch-about = Les notes sont visibles ici : ne projette pas cet écran. Libère un nom pour qu’un autre appareil puisse le prendre.
room-progress = Fait : { $done } sur { $words }, juste : { $right }
room-stuck = { $minutes } min sur un mot
room-absent = Pas encore là
room-free = Libérer
room-free-named = Libérer le nom { $name }
room-delivered = Ton devoir est bien arrivé
roll-title = Qui es-tu ?
roll-waiting = Recherche de l’ordinateur de la classe…
