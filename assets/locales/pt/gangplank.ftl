### Every sentence that Gangplank says, in Portuguese. Model-written.

## Numbers and series

thousands-mark = .
all-of = { $first } e { $last }
one-of = { $first } ou { $last }
decimal-mark = ,

## Games, rules and refused guesses

game-plank = Cão Pirata na Prancha
game-hangman = Forca
game-word-mastermind = Mestre das Letras
game-q-words = Q-Words
game-code-maker = Código de Cores
language =
    { $code ->
        [en] Inglês
        [fr] Francês
        [it] Italiano
        [pt] Português
        [nl] Holandês
        [es] Espanhol
        [de] Alemão
        [fi] Finlandês
        [sv] Sueco
        [da] Dinamarquês
        [no] Norueguês
        [pl] Polonês
        [cs] Tcheco
        [tr] Turco
        [ru] Russo
        [uk] Ucraniano
        [el] Grego
        [he] Hebraico
        [ar] Árabe
        [hi] Hindi
       *[other] Outro idioma
    }
colour =
    { $initial ->
        [R] Vermelho
        [O] Laranja
        [Y] Amarelo
        [G] Verde
        [B] Azul
        [P] Roxo
        [C] Ciano
        [M] Magenta
        [W] Branco
       *[T] Verde-azulado
    }
mark-exact = lugar certo
mark-elsewhere = outro lugar
mark-absent = ausente
refusal-round-over = A partida acabou.
refusal-empty = Esse palpite está vazio.
refusal-space = Um espaço não é uma letra.
refusal-unseen-key = Essa tecla não é uma letra.
refusal-not-a-letter = { $what } não é uma letra.
refusal-one-letter = Tente uma letra de cada vez.
refusal-short-phrase = Uma frase inteira tem pelo menos duas letras.
refusal-tried = Você já tentou { $guess }.
refusal-length =
    Muito { $is_short ->
        [yes] curto
       *[no] longo
    }: um palpite tem { $needed } { $unit ->
        [colours] cores
       *[letters] letras
    }, e não { $given }.
refusal-unknown-word = { $word } não está no dicionário.
refusal-unknown-colour = “{ $text }” não usa só as cores desta partida: { $colours }.
refusal-repeated-colour = { $colour } aparece duas vezes, e nesta partida não vale repetir.
refusal-must-stay = Modo difícil: a letra { $place } tem que continuar sendo { $letter }.
refusal-must-use =
    Modo difícil: o palpite tem que usar { $times ->
        [1] { $letter }
        [2] { $letter } duas vezes
       *[other] { $letter } { $times } vezes
    }.
setup-range =
    O número de { $quantity ->
        [pegs] pinos
        [colours] cores
       *[attempts] tentativas
    } deve ser de { $least } a { $most }, e não { $value }.
setup-no-hard-mode = { $game } não tem modo difícil: isso é para os dois jogos com linhas de palavras.
setup-no-pegs = { $game } não tem pinos, cores nem repetições: isso é para o Código de Cores.
setup-few-colours = Sem repetições, { $pegs } pinos precisam de pelo menos { $pegs } cores, e não { $colours }.
setup-bad-code = Não dá para jogar com esse segredo. { $refusal }
setup-right-to-left = Um segredo escrito da direita para a esquerda precisa do hebraico ou do árabe como idioma.
setup-long-secret = Um segredo tem no máximo { $most } caracteres.
setup-misfit = Um segredo para { $game } tem que ser uma { need }.
setup-many-letters = A escrita desta lista tem { $letters } letras diferentes e no teclado só cabem { $most }, por isso não dá para jogar bem com ela.
setup-bad-guess = Não dá para jogar o palpite { $number }. { $refusal }
setup-mistyped-code = Esse código de desafio tem um erro. Confira os caracteres um a um e tente de novo.
setup-newer-code = Esse código de desafio precisa de um Gangplank mais recente.
need =
    { $single_word ->
        [yes] palavra
       *[no] palavra ou frase
    } de { $is_exact ->
        [yes] { $least }
       *[no] { $least } a { $most }
    } letras
game-parrot-says = Ditado do Papagaio
spelt-right = certa
spelt-wrong = errada
spelt-extra = a mais
spelt-missing = faltando
refusal-off-keyboard = { $letter } não está nas teclas desta partida. Será que o seu teclado está em outro idioma?

## What a guess reveals

clue-exact = { $letter } está no lugar certo.
clue-elsewhere =
    { $copies ->
        [1] { $letter } está na palavra, mas em outro lugar.
       *[other] A palavra tem { $letter } pelo menos { clue-copies } vezes, mas não aqui.
    }
clue-absent =
    { $copies ->
        [0] A palavra não tem { $letter }.
        [1] A palavra só tem um { $letter }, que já está marcado.
       *[other] A palavra só tem { $letter } { clue-copies } vezes, e já estão todas marcadas.
    }
clue-copies =
    { $copies ->
        [2] duas
        [3] três
        [4] quatro
       *[other] { $copies }
    }
clue-letter =
    { $copies ->
        [0] Não há nenhum { $guess }.
        [1] Arrr! { $guess } aparece uma vez.
        [2] Arrr! { $guess } aparece duas vezes.
       *[other] Arrr! { $guess } aparece { clue-copies } vezes.
    }
clue-right-phrase = É essa a frase!
clue-wrong-phrase =
    Não é essa a frase. Isso custa { $cost ->
        [one] { $cost } palpite
       *[other] { $cost } palpites
    }.
clue-no-colours = Nenhuma destas cores está no código.
clue-counts =
    { $black ->
        [0] { $black } pinos
        [one] { $black } pino
       *[other] { $black } pinos
    } no lugar certo e { $white } da cor certa no lugar errado.
clue-row-none = { $guess }: nenhuma destas letras.
clue-row-exact = { $guess }: { $exact } no lugar certo.
clue-row-elsewhere = { $guess }: { $elsewhere } em outro lugar.
clue-row-both = { $guess }: { $exact } no lugar certo; { $elsewhere } em outro lugar.
clue-spelt-right = É assim que se escreve!
clue-spelt-wrong =
    { $wrong ->
        [one] { $wrong } letra errada
       *[other] { $wrong } letras erradas
    }
clue-spelt-extra =
    { $extra ->
        [one] { $extra } letra
       *[other] { $extra } letras
    } a mais
clue-spelt-missing =
    { $missing ->
        [one] { $missing } letra
       *[other] { $missing } letras
    } faltando
clue-spelt = Quase: { $slips }.
clue-spelt-accent = Quase lá: as letras estão certas, mas confira os acentos.
clue-spelt-capital = Quase lá: as letras estão certas, mas falta a maiúscula.

## The coach

nudge-letters = A melhor letra é { $letters }.
nudge-phrase = Você já viu o bastante para tentar a frase inteira.
nudge-ends = Um bom palpite começa com { $first } e termina com { $last }.
advice-letter-unsure =
    Tente { $guess }: está { $all ->
        [1] na única palavra que conheço que serve
       *[other] em { $hits } das { $all } palavras que conheço que servem
    }.
advice-letter-free =
    Tente { $guess }: está { $all ->
        [1] na única possibilidade que resta
       *[other] em todas as { $all } possibilidades, por isso não custa nada
    }.
advice-letter = Tente { $guess }: está em { $hits } das { $all } possibilidades.
advice-phrase-risk = A frase inteira estaria certa 1 vez em { $all }, e errar custa { $cost }.
advice-only =
    Tente { $guess }: { $is_sure ->
        [yes] nada mais combina
       *[no] não conheço mais nada que combine
    } com as respostas.
advice-splits =
    Tente { $guess }: { $largest ->
        [1] distingue todas as { $all } possibilidades
       *[other] divide as { $all } possibilidades em { $groups ->
            [one] { $groups } grupo
           *[other] { $groups } grupos
        }, nenhum com mais de { $largest }
    }{ $can_win ->
        [yes] , e pode estar certo.
       *[no] .
    }
review-no-candidates = Nenhuma palavra da lista ainda combinava com as respostas, por isso você navegou pelas estrelas.
review-comment =
    { $merit ->
        [hopeless] Este palpite não podia ganhar, mas { review-better } podia
        [probe] Boa sondagem: não podia ser o segredo, mas ajudou a distinguir o resto
        [ruled-out] Cuidado: a resposta { $clue } já tinha excluído este palpite, e { review-better } era mais forte
        [gamble] Foi um risco, pois errar a frase custa { $cost } e { review-better } dava mais segurança
        [best] A melhor jogada possível
        [fine] Ótima jogada, quase tão boa quanto { review-better }
        [fair] Jogada razoável, mas { review-better } era melhor
       *[poor] Teria sido melhor jogar { review-better }
    }; { $outcome ->
        [lucky-win] a sorte trouxe a vitória
        [certain-win] isso garantiu a vitória
        [not-in-list] a resposta mostrou que o segredo não está na minha lista
        [nothing] as possibilidades continuaram as mesmas
        [lucky] com sorte, a resposta reduziu de { $before } para { $after }
        [unlucky] por azar, a resposta só reduziu de { $before } para { $after }
        [dodged] o guardião escapou e ficou com { $after } de { $before }
       *[even] a resposta reduziu de { $before } para { $after }
    }.
review-better =
    { $is_letter ->
        [yes] a letra { $best }
       *[no] { $best }
    }
conflict-shape = Não conheço nenhuma palavra assim. Você ganhou!
conflict-contradiction =
    { $count ->
        [1] A resposta { $numbers } não serve para nenhum segredo. Corrija-a, por favor.
       *[other] As respostas { $numbers } não combinam entre si. Corrija uma, por favor.
    }
conflict-unknown =
    { $count ->
        [1] Não conheço palavra que combine com a resposta { $numbers }. Corrija-a ou, se estiver certa, você ganhou!
       *[other] Não conheço palavra que combine com as respostas { $numbers }. Corrija uma ou, se estiverem certas, você ganhou!
    }
solve-bad-opener = Não dá para jogar o primeiro palpite. { $refusal }
solve-too-big = Há segredos e palpites em excesso para uma busca exata. Tire --exact para obter o melhor que se conseguir encontrar.
solve-cancelled = A busca foi cancelada.
review-footnote = A palavra rara { $word } economizaria, em média, mais { $gain } de um palpite.
review-remaining =
    Ainda pode ser: { $more ->
        [0] { $words }
       *[other] { $words } e mais { $more }
    }
nudge-place = Um bom palpite tem { $letter } no lugar { $place }.

## Saved games and backups

store-set-aside = Seus jogos salvos estavam danificados, e não foi possível ler nada. O arquivo ficou como { $path }, e foi criado um novo.
store-failing = Agora não é possível salvar nem ler os seus jogos: { $detail }. Você pode continuar jogando.
store-no-folder = Este computador não tem pasta de dados.
store-unwritable = Não é possível escrever em { $folder }: { $cause }.
store-newer = { $path } foi escrito por um Gangplank mais recente e fica como está.
store-damaged = { $path } está danificado.
store-cannot-open = Não é possível abrir { $path }: { $detail }.
store-in-memory = Você pode continuar jogando, mas nada será salvo.
system-not-found = o arquivo ou a pasta não existe
system-denied = permissão negada
system-full = não há espaço no dispositivo
system-read-only = sistema de arquivos só de leitura
store-locked = Outro programa está com os seus jogos salvos. Continue jogando: tudo o que você fizer é mantido e será salvo assim que ele os soltar.
store-full = O disco está cheio, por isso não é possível salvar os seus jogos agora. Continue jogando: eles serão salvos assim que houver espaço.
store-refused = Não foi possível salvar uma alteração: { $detail }.
unsaved-title = Fechar sem salvar?
unsaved-cost = O que você fez por último não pôde ser salvo e será perdido. Para não perder, abra espaço no disco ou use “Criar cópia” em Ajustes.
unsaved-yes = Sim, fechar
terminal-unsaved = O que você fez por último não pôde ser salvo. Abra espaço no disco e pressione Enter para tentar de novo, ou escreva Q para descartar.
terminal-lost = O que você fez por último não pôde ser salvo e se perdeu.
store-loss =
    { $kind ->
        [rounds] partidas
        [lists] listas de palavras
        [homework] tarefas e resultados
        [scores] pontuações
        [practice] palavras para praticar
       *[settings] ajustes e jogadores
    }
store-mended = Seus jogos salvos estavam danificados e foram reparados. Nada se perdeu. O arquivo danificado ficou como { $path }.
store-salvaged = Seus jogos salvos estavam danificados. Tudo o que foi possível ler está salvo, mas parte disto se perdeu: { $lost }. O arquivo danificado ficou como { $path }.
backup-unavailable = Agora não é possível ler nem gravar os seus jogos salvos. Nada foi alterado.
backup-foreign = { $path } não é uma cópia de segurança do Gangplank. Nada foi alterado.
backup-damaged = { $path } está danificado, por isso não foi restaurado. Nada foi alterado.
store-browser-full = Este navegador está sem espaço, e agora não é possível salvar os seus jogos. Continue jogando e use Criar cópia em Ajustes antes de sair.
store-browser-blocked = Este navegador não deixa o Gangplank salvar nada.
store-browser-newer = Um Gangplank mais recente foi usado neste navegador, e o que ele salvou fica como está.

## Reading and saving word files

read-pasted = o texto colado
read-system = Não é possível usar { $name }: { $cause }.
read-folder = Não é possível usar { $name }: é uma pasta, não um arquivo.
read-device = Não é possível usar { $name }: é um dispositivo ou um fluxo, que pode nunca acabar; salve primeiro as palavras num arquivo.
read-too-big = Não é possível usar { $name }: passa do limite de { $mebibytes } MiB.
read-unzips-too-big = Não é possível usar { $name }: descompactado, passa do limite de { $mebibytes } MiB.
read-too-many = Não é possível usar { $name }: passa do limite de { $most } entradas.
read-too-deep = Não é possível usar { $name }: passa do limite de { $most } níveis de profundidade.
read-ends-early = acaba antes do fim
read-damaged =
    Não é possível usar { $name }: parece ser { $format ->
        [json] JSON
        [kvtml] um arquivo KVTML
        [rtf] um documento RTF
        [word] um documento do Word
        [excel] uma planilha
        [open-sheet] uma planilha
        [open-text] um texto OpenDocument
        [html] uma página web
        [anki] um pacote do Anki
        [pdf] um documento PDF
        [slides] uma apresentação
       *[office] um documento do Office
    }, mas o conteúdo está danificado ou incompleto ({ $detail }).
read-unknown-encoding = Não é possível usar { $name }: o Gangplank não conhece a codificação “{ $label }”; tente utf-8, utf-16le ou windows-1252.
read-no-column =
    Não é possível usar { $name }: a coluna { $wanted } não existe, pois só há { $columns ->
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }.
read-empty = Não é possível usar { $name }: não tem palavras.
read-nothing-usable = Não é possível usar { $name }: não tem nenhuma entrada que sirva; a linha { $line } foi ignorada porque { $reason }.
read-cancelled = Não é possível usar { $name }: a leitura foi cancelada.
read-other-kind =
    Não é possível usar { $name }: parece ser { $kind ->
        [picture] uma imagem { $extension }
        [known] um arquivo do tipo { $extension }
        [document] um arquivo compactado, ou um tipo de documento que o Gangplank não abre
        [xml] XML que não é KVTML nem uma página web
       *[data] uma imagem, um programa ou outros dados, e não texto
    }. Copie as palavras para um editor de texto ou uma planilha e salve-as como .txt ou .csv.
save-exists = { $path } já existe.
save-no-folder = Não é possível salvar { $path }: essa pasta não existe. Nada foi alterado.
save-failed = Não é possível salvar { $path }: { $cause }. Nada foi alterado.
layout-format =
    { $format ->
        [json] JSON
        [kvtml] KVTML
        [rtf] documento RTF
        [word] documento do Word
        [excel] planilha do Excel
        [open-sheet] planilha OpenDocument
        [open-text] texto OpenDocument
        [html] página web
        [anki] pacote do Anki
        [slides] apresentação
       *[pdf] documento PDF
    }
layout-typed = texto com pistas
layout-anki = exportação do Anki
layout-marked = lista numerada ou com marcadores
layout-hunspell = dicionário Hunspell
layout-count = com o total no início
layout-tabs = separado por tabulações
layout-commas = separado por vírgulas
layout-semicolons = separado por ponto e vírgula
layout-separator = separado por “{ $separator }”
layout-header = com cabeçalho
layout-one = uma entrada por linha
layout-many = várias palavras por linha
layout-words = palavras na coluna { $word }
layout-pairs = palavras na coluna { $word } e pistas na coluna { $hint }
skip-short = tem menos de 2 letras
skip-long = tem mais de { $most } caracteres
skip-repeated = já está na lista
skip-title = parece um título ou um cabeçalho
skip-prose = está fora da lista
skip-no-word = tem a coluna da palavra vazia
skip-garbled = tem caracteres que esta codificação não consegue ler
warn-header = A linha { $line } (“{ $text }”) foi lida como cabeçalho.
warn-ranks = O número de cada linha foi lido como posição ou frequência e ficou de fora.
warn-count =
    A primeira linha diz { $stated }, mas a lista tem { $found ->
        [one] { $found } entrada
       *[other] { $found } entradas
    }.
warn-repeats =
    { $repeats ->
        [one] { $repeats } entrada repetida ficou
       *[other] { $repeats } entradas repetidas ficaram
    } de fora.
warn-unreadable =
    Foi retirado um símbolo ilegível de { $words ->
        [one] { $words } palavra
       *[other] { $words } palavras
    }, a partir da linha { $line }. Confira a ortografia.
warn-right-to-left = As entradas escritas da direita para a esquerda só são jogadas se o idioma da lista for hebraico ou árabe.
warn-hidden = As linhas ou colunas ocultas ficaram de fora.
warn-code-page = A codificação parece ser { $encoding }. Se os acentos estiverem errados, escolha outra na pré-visualização ou com --encoding.
read-baffling = o conteúdo não faz sentido
read-no-part =
    Não é possível usar { $name }: não tem a aba ou parte “{ $wanted }”{ $count ->
        [0] .
       *[other] , só { $names }.
    }
read-scan = Não é possível usar { $name }: é um PDF só de imagens, como uma digitalização, sem texto. Escreva as palavras numa lista nova ou abra o arquivo original.
read-locked = Não é possível usar { $name }: está protegido por senha. Salve uma cópia sem senha e abra essa cópia.
read-old-word = Não é possível usar { $name }: é um documento antigo do Word (.doc). Salve-o como .docx, ou copie e cole as palavras.
read-choose-encoding = Se for texto, escolha a codificação, como UTF-16LE, na pré-visualização ou com --encoding.
quoted = “{ $name }”
layout-side-by-side = tabelas lado a lado
warn-rival = Também pode ser lido como: { $layout }.
warn-not-header = A linha { $line } (“{ $text }”) foi lida como entrada, e não como cabeçalho.
warn-hints-cut =
    { $hints ->
        [one] { $hints } pista foi cortada
       *[other] { $hints } pistas foram cortadas
    } para caber em { $most } caracteres.
warn-other-parts = A leitura incluiu só { $read }. Também há { $others }.
layout-alternating = cada pista embaixo da sua palavra
skip-detail = fala mais sobre a palavra de cima
skip-heading = você a marcou como título
skip-pointed = você a deixou de fora
warn-uneven-cells = As células da linha { $line } não têm o mesmo número de linhas. Confira se cada palavra tem a sua pista.
warn-most-left-out = Há mais linhas ignoradas ({ $left_out }) do que entradas mantidas ({ $kept }). Confira se as palavras são as que você queria.
warn-unlike-words = A maioria das entradas não parece ser deste idioma. Confira o idioma e como o arquivo é lido.
warn-stray-sentence = “{ $text }” foi lido como uma entrada, mas pode ser o resto da pista acima.
warn-unlike-the-rest = Algumas entradas são diferentes das outras, como “{ $text }”. Tire as que sobram.

## Requests that cannot be met

failure-no-word-fits = A lista “{ $list }” não tem nenhuma { need } para { $game }. Serve para { $others }.
failure-right-to-left = A lista “{ $list }” é escrita da direita para a esquerda, por isso precisa do hebraico ou do árabe como idioma.
failure-no-such-list = Não há nenhuma lista chamada “{ $list }”.
failure-no-list-chosen = Escolha primeiro uma lista.
failure-built-in-dictionary = Só as suas próprias listas podem ter um dicionário. Edite esta para criar uma cópia.
failure-nothing-missed = Nessa lista não resta nenhuma palavra para acertar. Muito bem!
failure-unreadable-round = Não foi possível ler essa partida.
failure-nothing-to-review = Não há nenhuma partida terminada de { $game } para rever.
failure-bad-row = Não é possível salvar a linha { $number } (“{ $text }”): { $fault }.
failure-empty-draft = A lista ainda não tem palavras.
clash-words-for-codes = { $game } é jogado com cores, por isso não aceita lista de palavras, nível, idioma nem tamanho.
clash-length = { $game } precisa de uma { need }.
clash-secret-length = O segredo não tem as { $length } letras pedidas.
clash-dictionary = { $game } não confere palavras, por isso não aceita dicionário.
clash-preset-words = O guardião de uma cor só é só para o Código de Cores.
clash-preset-repeats = Esses códigos são de uma só cor, por isso precisam de repetições.
clash-daily = O jogo do dia é igual para todos, por isso a única opção é o modo difícil.
clash-devious = O guardião malandro não tem um segredo fixo, por isso não pode criar um desafio.
failure-job = O computador não conseguiu terminar. Feche alguns programas e tente de novo.
failure-nothing-ticked = Nenhuma linha está marcada. Marque pelo menos uma.
failure-not-stored = Não foi possível salvar a lista, por isso ela continua aqui. Abra espaço no disco ou salve-a como arquivo.
failure-store-unreadable = Agora não é possível ler os seus jogos salvos, por isso nada foi alterado. Tente de novo daqui a pouco.
failure-not-set-here = Esta tarefa só pode ser removida ou reenviada no computador em que foi criada.
failure-nobody-to-seat = Não há mais ninguém no grupo que recebeu esta tarefa.
failure-nothing-read = Nenhum desses arquivos tem um resultado que possa ser lido.
failure-nothing-due = Não há palavras para praticar agora.
clash-not-deduced = { $game } é um jogo de ortografia, não de dedução, por isso não tem treinador, jogo do dia nem guardião malandro.
clash-stop-count = Uma viagem tem de 1 a { $most } palavras.
clash-crew-count = Indique de 2 a { $most } tripulações, ou nenhuma.
clash-crew-name = Cada tripulação precisa de um nome, de até { $most } letras.
clash-twin-crews = Há duas tripulações chamadas “{ $name }”. Dê um nome diferente a cada uma.
clash-voyage-keeper = Uma viagem sorteia as suas palavras, por isso não aceita segredo, código de desafio, jogo do dia nem outro guardião.
clash-test-game = Só o Ditado do Papagaio pode ser uma prova.
pasted-text = O texto colado
failure-homework-too-big = A tarefa ficaria muito grande para enviar. Dê à lista um dicionário menor.
failure-nothing-to-hand-in = Este jogador ainda não terminou essa tarefa, por isso não há nada para entregar.
failure-no-hints = Nenhuma palavra desta lista tem pista, por isso não dá para fazer uma folha de pistas.
failure-name-taken = Escolha um nome que ninguém mais tenha.
failure-too-many-names = São mais de { $most } nomes, por isso nenhum foi adicionado.
failure-no-daily = Nenhum jogo do dia { $date } foi terminado, por isso não há nada para compartilhar.
failure-no-keys = Os caracteres chineses e as sílabas coreanas não cabem nas teclas de { $game }. Jogue com eles em { $other }, ou escreva as palavras japonesas em kana.
not-for-class = Essa palavra não é para a sala de aula. Escolha outra.
failure-no-built-in = Não há palavras incluídas neste idioma ({ $language }). Abra um arquivo de palavras.
failure-no-name = Escreva primeiro um nome.
failure-no-names = Não há nomes nessa lista de chamada. Coloque um em cada linha.
failure-class-name-taken = Outra turma já tem esse nome.
failure-no-such-class = Não há nenhuma turma chamada “{ $name }”.
failure-no-such-group = A turma não tem nenhum grupo chamado “{ $name }”.
failure-no-such-child = O nome “{ $name }” não corresponde a nenhum aluno da turma, ou corresponde a mais de um.
failure-test-under-way = Termine a prova primeiro. Depois você pode ver as palavras de novo.
failure-no-network = Este computador não está em nenhuma rede. Conecte-o à mesma rede dos aparelhos dos alunos.
failure-no-address = “{ $address }” não é um endereço específico deste computador. Escreva assim: 192.168.1.5:7777.
failure-cannot-listen = Não é possível abrir a sala em { $address }: { $cause }.
failure-room-unsaved = Nada está sendo salvo neste computador, por isso a sala não poderia guardar os resultados.
failure-seat-taken = Alguém já pegou esse nome. Se for o seu, peça ao professor ou à professora para liberá-lo.
failure-room-closed = A sala fechou. Escaneie o novo código, ou termine aqui e entregue.

## News of what has happened

news-saved = Salvo como { $path }.
news-dictionary =
    “{ $list }” agora tem um dicionário de { $words ->
        [one] { $words } palavra
       *[other] { $words } palavras
    }.
news-paste-skipped =
    { $lines ->
        [one] { $lines } linha ficou
       *[other] { $lines } linhas ficaram
    } de fora, começando por “{ $text }”: { $reason }.
news-skipped =
    { $name }: { $skipped ->
        [one] { $skipped } linha foi ignorada
       *[other] { $skipped } linhas foram ignoradas
    }. `gangplank-cli words` explica o motivo.
news-kept-apart = Outra janela alterou esta lista nesse meio-tempo. As duas foram salvas: a sua é “{ $name }”.
news-code-known = Você já criou ou jogou este código, por isso esta partida é só por diversão e não conta.
news-restored = A cópia de segurança foi restaurada. O que havia antes ficou salvo como { $path }.

## Dates

month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
month-short =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
date-short = { $day } { month-short }
date-with-year = { $day } { month-short } { $year }
date-long = { $day } de { month }
date-with-weekday =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }, { $day } de { month }
date-month = { month } de { $year }
weekday-short =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }

## The course of a round

round-any-letters = Aqui não há dicionário para este idioma, por isso valem quaisquer letras.
round-resumed = Que bom que voltou! A partida está como você a deixou.
round-hint = Pista: { $hint }
round-no-hint = Esta partida não tem pista.
round-thinking = O treinador está pensando…
round-advice-cancelled = A dica foi cancelada.
round-advice-count =
    { $count ->
        [one] Resta { $count } possibilidade
       *[other] Restam { $count } possibilidades
    }. Peça de novo para ter um empurrãozinho.
round-advice-nudge = { $nudge } Peça de novo para ver o melhor palpite.
round-no-candidates = O treinador não conhece palavra que combine com estas respostas, por isso não tem dica.
round-start-letters =
    Escolha uma letra! Com { $allowance ->
        [one] { $allowance } erro
       *[other] { $allowance } erros
    }, você perde.
round-start-word =
    Descubra a palavra de { $width } letras em { $allowance ->
        [one] { $allowance } tentativa
       *[other] { $allowance } tentativas
    }.
round-start-code =
    Decifre o código de { $width } pinos em { $allowance ->
        [one] { $allowance } tentativa
       *[other] { $allowance } tentativas
    }.
round-won =
    Você ganhou em { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }!
round-lost =
    Você perdeu depois de { $tries ->
        [0] { $tries } tentativas
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }.
round-secret =
    { $kind ->
        [phrase] A frase
        [code] O código
       *[word] A palavra
    } era { $has_stop ->
        [yes] { $secret }
       *[no] { $secret }.
    }
round-tally = Vitórias: { $won } em { $played }
status-unplayed = não jogado
status-begun = em andamento
status-won = vitória
status-lost = derrota
parrot-thinking = Hum, vamos ver…
parrot-asks = Meu palpite é { $guess }.
parrot-found =
    Currupaco! É { $secret }, e descobri em { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }.
parrot-beaten = Fiquei sem palpites. Você ganhou!
parrot-stopped = Parei de pensar. Dê uma resposta outra vez ou comece de novo.
round-start-spelling =
    Escreva a palavra. Você tem { $allowance ->
        [one] { $allowance } tentativa
       *[other] { $allowance } tentativas
    }.
no-voice = Este computador não tem voz para este idioma ({ $language }), por isso o papagaio vai dar uma pista ou deixar você ver a palavra.
logbook-bar-misses =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
round-gave-up = Você desistiu.
round-look-offer = Não há som, e esta palavra não tem pista. Você pode olhar, mas ela contará como feita com ajuda.
terminal-look-offer = Escreva /look para ver a palavra.
round-missed = Não foi desta vez.
round-copy = É “{ $word }”. Escreva uma vez, e na próxima você já vai saber.
terminal-copy = Escreva uma vez ({ $word }):
round-see-picture = A figura é a sua pista.

## How to play

tagline-plank = Descubra a frase pirata antes que o cão caia da prancha.
tagline-hangman = Escolha letras e ache a palavra antes que o desenho acabe.
tagline-word-mastermind = Tente quatro letras quaisquer e siga as marcas até a palavra.
tagline-q-words = Só palavras reais. Consegue achar o segredo em cinco tentativas?
tagline-code-maker = Decifre o código de cores com as marcas pretas e brancas.
rules-plank = Adivinhe a frase pirata, uma letra de cada vez. A cada letra errada, o cão dá um passo na prancha. Você pode tentar a frase inteira quando quiser, mas errar custa cinco passos.
rules-hangman = Adivinhe a palavra, uma letra de cada vez. Uma letra certa aparece em todos os seus lugares e não custa nada. Cada letra errada aumenta o desenho, e você perde quando ele fica completo.
rules-word-mastermind = Descubra a palavra de quatro letras. Um palpite são quatro letras quaisquer, formem ou não uma palavra. Cada letra recebe uma marca: no lugar certo, em outro lugar da palavra ou ausente.
rules-q-words = Descubra a palavra. Cada palpite tem que ser uma palavra real do mesmo tamanho. Cada letra recebe uma marca: no lugar certo, em outro lugar ou ausente. Uma letra só é marcada tantas vezes quantas aparece na palavra.
rules-code-maker = Descubra a fila de cores escondida. Cada palpite ganha uma marca preta por pino no lugar certo e uma marca branca por cor certa no lugar errado. As marcas não dizem de que pinos são.
example-plank = terra firme, e, r, o
example-hangman = banana, a, t, n
example-word-mastermind = gato, gola
example-q-words = navio, canoa
tagline-parrot-says = Ouça uma palavra e escreva-a.
rules-parrot-says = O papagaio diz uma palavra e você escreve. Acentos, apóstrofos e hifens contam. Se errar, você vê onde há uma letra errada, a mais ou faltando. Sem som, escreva a palavra a partir da pista, ou olhe para ela primeiro.
example-parrot-says = tesouro, tezoro

## Terminal: turning the tables, where the parrot guesses

tables-ask-which = Que resposta você quer corrigir (Enter para nenhuma)?
tables-no-such-clue = Não há resposta com esse número.
tables-intro =
    Pense { $kind ->
        [phrase] numa frase secreta
        [code] num código secreto
       *[word] numa palavra secreta
    }, e o papagaio vai adivinhar. /fix N corrige a resposta N, e /quit sai.
tables-ask-length = Quantas letras tem?
tables-ask-lengths = Quantas letras tem cada palavra (por exemplo, 6, ou 4 5)?
tables-number = Escreva um número de 1 a { $clues }.
tables-how-marks = um sinal para cada letra: { $legend }
tables-how-counts = as pretas e depois as brancas, como 1 2
tables-how-places = os lugares da letra em { $visible }, contando as letras a partir de 1, ou 0
tables-ask-clue = Resposta { $number } para { $guess } ({ $how }):
tables-not-a-clue = Isso não é uma resposta para { $guess }. Indique { $how }.

## File pickers

picker-words = Abrir arquivo de palavras
picker-dictionary = Abrir um dicionário
picker-all = Todos os arquivos

## When the window cannot open

launch-cannot-start = O Gangplank não consegue iniciar
launch-cannot-open =
    O Gangplank não consegue abrir a janela: { $cause }.
    Todos os jogos também funcionam num terminal: execute gangplank-cli.
launch-no-display = não há um monitor onde desenhar ({ $detail })
launch-no-driver = precisa de um driver gráfico com OpenGL 2 ou superior ({ $detail })
launch-library = uma biblioteca falhou

## Forms

cancel = Cancelar
stepper-fewer = Menos { $name }
stepper-more = Mais { $name }

## Leaving a screen

back = Voltar
key-escape = Esc

## The classic style's slate

slate-won = Um pirata de giz salta de alegria
slate-phrase = (frase)
slate-incorrect = Erros:  { $guesses }
slate-gallows = A forca, { $percent }% desenhada
slate-balloon = Um balão, { $percent }% desenhado

## The plank scene

scene-won = O cão dança no convés entre moedas
scene-lost = O cão flutua num barril, molhado mas bem
scene-dog =
    Na prancha, o cão parece { $mood ->
        [cocky] convencido
        [worried] preocupado
       *[terrified] apavorado
    }

## The end of a round

play-again = Jogar de novo
key-enter = Enter
review = Rever
share = Compartilhar
ending-streak = Série: { $streak }
ending-secret =
    { $kind ->
        [phrase] A frase
        [code] O código
       *[word] A palavra
    } era:
sail-on = Navegar!
ending-next-daily = Próximo do dia: { $game }
ending-next = Próximo jogo
ending-day = Ver o dia todo

## The keyboard on screen

key-letters = Voltar às letras
key-backspace = Apagar
key-space = Espaço
key-phrase = Frase inteira
keyboard-spell = Escreva a frase inteira e pressione Enter. Errar custa { $cost }.
key-letter = Tecla { $letter }
key-found = Tecla { $letter }, encontrada
key-marked = Tecla { $letter }, { $mark }
key-say = Ouvir de novo
key-say-slowly = Ouvir devagar
key-look = Ver a palavra
key-shift = Maiúscula

## The board

legend-black = preta: lugar certo
legend-white = branca: lugar errado
legend = Legenda: { $meanings }
board-empty = vazio
board-place = Linha { $row }, lugar { $place }: { $piece }
board-keys = Marcas da linha { $row }: pretas: { $black }, brancas: { $white }
peg-held = fixo
peg-copy-row = Copiar a linha { $row }

## Dialogs

no = Não
close = Fechar
replace-title = Substituir o arquivo?
replace-yes = Substituir

## Challenge codes

challenge-code = Código de desafio
code-ask = Escreva ou cole o código de um amigo ou professor. Maiúsculas e espaços não importam.
code-field = O código
code-how = Para criar um código, abra as opções de um jogo e escolha Código de turma, ou compartilhe uma partida terminada.
play = Jogar
code-grid = Já está copiado, pronto para colar. Não revela nada.
code-about = Quem usar este código no Porto joga o mesmo desafio, sem precisar da lista.
code-with-hint = Com a pista
code-copy = Copiar código
code-copied = Código copiado.
code-play-it = Jogar
code-show = Ver o segredo
code-secret = É { $secret }. Para escolher o seu, use Dois jogadores e depois Criar código.

## The help dialog

help-close = Entendido!
help-allowance =
    Esta partida permite { $allowance ->
        [one] { $allowance } palpite errado
       *[other] { $allowance } palpites errados
    }.
help-hard = No modo difícil, cada palpite tem que usar tudo o que já foi revelado.
help-keys-letters = Escreva uma letra ou toque na tecla dela.
help-keys-phrase = Escreva uma letra ou pressione a tecla dela. Com Enter, você completa a frase inteira.
help-keys-words = Escreva uma linha e pressione Enter. Clique num quadrado para escrever nele, ou pressione Espaço para deixá-lo vazio.
help-keys-code = Toque nas cores, ou digite as letras ou os números delas, e pressione Enter. Clique duas vezes num pino para fixá-lo, ou clique numa linha anterior para copiá-la.
help-example =
    Imagine que { $kind ->
        [phrase] a frase
        [code] o código
       *[word] a palavra
    } é { $secret }
help-keys-spelling = Escreva a palavra e pressione Enter. Antes de você escrever, Enter repete a palavra. F6 fala devagar, e F7 mostra a palavra.

## Game options

two-players = Dois jogadores
turn-the-tables = Inverter papéis
class-code = Código de turma
secret = Segredo
words = Palavras
option-length = Tamanho
hard-mode = Modo difícil
option-pegs = Pinos
option-colours = Cores
option-no-repeats = Sem repetir
dealer-random = Sorteado
dealer-preset = Uma cor só
dealer-random-about = Sorteado antes de você começar.
dealer-devious-about = O segredo foge dos seus palpites enquanto as respostas dadas permitirem.
dealer-preset-about = O código é todo da mesma cor: uma forma fácil de aprender.
option-guesses = Palpites
option-misses = Erros
level-easy = Fácil
level-normal = Normal
length-usual = Normal: 5 letras
length-any = Qualquer um
length-letters = { $length } letras
level-young = Imagens

## Dialogs that ask for a secret, a file or a player

friend-secret = O segredo
clear = Limpar
friend-hint = Uma pista, se quiser
friend-hint-name = Pista para o segredo
friend-code = Criar código
tables-add = Mais palavras
tables-drop = Menos palavras
tables-ready = Já pensei
path-name = Caminho do arquivo
path-hint = Caminho do arquivo
browse = Procurar…
dictionary-remove = Retirar
players-title = Quem vai jogar?
players-about = Cada jogador tem o seu diário de bordo e as suas partidas em andamento.
players-name = Nome
players-name-hint = Um nome
players-add = Adicionar
friend-about =
    Uma pessoa escreve { $kind ->
        [phrase] a frase secreta
        [code] o código secreto
       *[word] a palavra secreta
    } enquanto a outra olha para o lado.
tables-about =
    Pense { $kind ->
        [phrase] numa frase secreta
        [code] num código secreto
       *[word] numa palavra secreta
    }. O papagaio dá os palpites, e você dá as respostas.
tables-pegs =
    Escolha { $pegs } pinos entre { $repeats ->
        [yes] { $colours }.
       *[no] { $colours }, sem repetir.
    }
tables-letters =
    { $word ->
        [1] Letras
       *[other] Letras da palavra { $word }
    }
save-as = Salvar arquivo
save-about = A lista é salva em CSV, que abre no Gangplank e em qualquer programa de planilhas.
save = Salvar
dictionary = Dicionário
dictionary-about = Um arquivo com as palavras que valem como palpite no Q-Words, além das que estão na lista.
dictionary-attach = Anexar
players-just-me = Só eu
save-where = Onde salvar o arquivo?
back-up = Criar cópia
back-up-about = As partidas, listas, tarefas, resultados e ajustes de todos os jogadores vão para um só arquivo.
restore = Restaurar
restore-about = A cópia de segurança substitui tudo o que há aqui agora. Antes, é salva uma cópia dos dados atuais.

## The Harbour, which is the home screen

harbour-motto = Seis jogos. Escolha um!
harbour-unplayed = Ainda não jogado
harbour-dailies = Jogos de hoje
logbook = Diário
word-lists = Listas
settings = Ajustes
about = Sobre
harbour-options = Opções de { $game }
continue-daily = { $game }, jogo do dia { $date }
continue-tries =
    { $game }, após { $tries ->
        [0] { $tries } tentativas
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }
continue-named = Continuar { $label }
harbour-daily = Jogo do dia: { $game }, { $status }
harbour-voyage = Nova viagem
harbour-due =
    { $due ->
        [0] { $due } palavras
        [one] { $due } palavra
       *[other] { $due } palavras
    } para praticar
continue-voyage = { $title }, { $sailed } de { $stops }
discard = Descartar
discard-title = Descartar?
discard-cost = “{ $label }” vai desaparecer, e não será possível continuar.
word-language = Idioma das palavras
continue-more = Mais para continuar
harbour-more = Outros modos

## The logbook

logbook-no-wins = Ganhe uma partida para começar este gráfico.
logbook-no-rounds = Cada partida que você termina fica anotada aqui, pronta para o treinador rever.
logbook-newer = Recentes
logbook-older = Antigas
logbook-none-missed = Uma palavra que escapou espera aqui até você acertar. Os jogos do dia e os segredos de amigos ficam de fora.
practise = Praticar
players = Jogadores
player-named = Quem joga: { $name }
logbook-figures = Estatísticas
logbook-dailies = Do dia
logbook-rounds = Partidas
logbook-missed = Para praticar
logbook-bar =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }
logbook-advised = { $wins } com dica
logbook-chart = Vitórias por tentativas
logbook-daily = { $game } do dia
tries =
    { $tries ->
        [0] { $tries } tentativas
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }
logbook-review = Rever { $secret }
practise-named = Praticar { $list }
logbook-only-dailies = Só os do dia
logbook-chart-misses = Vitórias por erros
logbook-elsewhere = Rever um jogo de outro lugar
practice-strike-how = Estas palavras voltam quando chega a hora de praticar. Toque em uma para riscá-la.
practice-strike = Riscar { $word }
practice-struck = “{ $word }” saiu das suas palavras para praticar.
failure-not-in-practice = “{ $word }” não está entre as palavras que este jogador tem para praticar.
arg-strike = Em vez disso, tirar esta palavra da prática

## The preview of a word file

reading = Lendo
preview-unharmed = Suas listas e a sua partida estão como antes.
preview-encoding = Codificação
preview-separator = Separador
preview-hints = Pistas
language-menu = Idioma
preview-every-cell = Cada célula
preview-no-hints = Sem pistas
separator-tab = Tab
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-bar = Barra
separator-colon = Dois-pontos
separator-dash = Traço
separator-space = Espaço
separator-none = Nenhum
preview-summary = Lido como { $layout }; { $encoding }; { $language }.
preview-skipped =
    { $lines ->
        [0] { $lines } linhas ignoradas
        [one] { $lines } linha ignorada
       *[other] { $lines } linhas ignoradas
    }
preview-reason = Ignorada: { $reason }
preview-fit = { $game }: aceita { $entries }
automatic = Auto
menu = Menu { $name }
preview-column = Coluna { $number }
preview-parts = Abas e partes
preview-swap = Trocar palavras e pistas
preview-swap-short = Trocar
preview-menus = Como o arquivo é lido
preview-rival = Ler da outra forma
preview-game = Jogo
preview-keep = Salvar
preview-tick = Usar a linha { $number }, { $word }
preview-all-sections = Todas as { $sections } partes
preview-only = Só { $name }
preview-keep-each =
    Salvar como { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }
preview-bring-back = Trazer de volta { $text }
preview-point = Dizer o que é isto: { $text }
line-word = É uma palavra
line-heading = É um título
line-nothing = Deixar de fora
line-all-like-it = … e todas as parecidas
line-about = As linhas são parecidas quando têm o mesmo rótulo, numeração, estilo ou coluna. Sua escolha fica salva com a lista.
column-weeks = Semanas
column-ignore = Ignorar

## The review of a round

review-replaying = O treinador está refazendo sua partida…
review-busy = Revisando
review-nothing = Não houve jogadas, por isso não há nada para rever.
review-key = Possibilidades que restam após cada jogada. Habilidade é o quanto você chegou perto da melhor jogada; sorte é o quanto a resposta ajudou.
review-start = Início
review-skill = Habilidade
review-even = neutra
review-luck = Sorte
review-bar =
    { $label }: { $left ->
        [0] não restam possibilidades
        [one] resta { $left } possibilidade
       *[other] restam { $left } possibilidades
    }
review-move = Jogada { $number }
review-narrowed = de { $before } para { $after }
review-best = Melhor: { $best }
review-you = Seu jogo
misses =
    { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }

## Settings

settings-keys = Teclas
settings-data = Seus dados
settings-unsaved = Neste momento, nada fica salvo.
settings-system = Do sistema
settings-light = Claro
settings-dark = Escuro
settings-theme = Tema
settings-zoom = Zoom
settings-language-order = Do idioma
settings-alphabetical = Alfabético
settings-keyboard = Teclado
settings-reduced-motion = Menos animação
mute = Tirar o som
unmute = Ligar o som
settings-keys-list =
    F1 como jogar · F2 estilo · F3 dica · F4 pista · F8 ler a partida em voz alta, com um leitor de tela · F11 tela cheia · Esc voltar
    Ctrl+O abrir arquivo de palavras · Ctrl+V colar palavras · Ctrl com +, − ou 0 zoom
    Tab e setas para navegar · Espaço para ativar · Page Up e Page Down para subir e descer
settings-folder = As partidas, as listas e os ajustes ficam neste computador, em { $folder }
settings-locale = Idioma da interface
settings-lower-case = Minúsculas
settings-classroom = Sala de aula
settings-classroom-about = Na sala de aula, um balão toma o lugar da forca, e os palavrões são recusados.
settings-zoom-about = Estes são os tamanhos que cabem nesta janela. Uma janela maior permite mais.
settings-voice = Voz
settings-voice-language = Idioma da voz
hear-named = Ouvir { $name }
voice-sample = Olá, pirata! Ouça cada palavra e depois escreva.

## Turning the tables, where the parrot guesses

tables-busy = O papagaio está pensando
tables-another = Outro segredo
tables-give = Responder
tables-check = Confira esta
tables-correct = Corrigir
tables-press-places = Resposta { $number }: toque em cada lugar onde está { $guess }, ou em nenhum.
tables-press-tiles = Resposta { $number }: toque em cada peça até a marca ficar certa.
tables-press-keys = Resposta { $number }: toque num furinho uma vez para uma marca preta e duas para uma branca.
tables-clue = Resposta { $number }
tables-correct-named = Corrigir a resposta { $number }
tables-place = Lugar { $number } { $text }
tables-tile = Lugar { $number }: { $letter }, { $mark }
tables-key = Marca { $number }, { $key }

## Legends of boards in text

legend-blank = { $blank } é uma letra escondida
legend-counts = Preta: lugar certo   Branca: cor certa, lugar errado

## Shared results

share-daily = jogo do dia { $date }
share-devious = malandro
share-hard = modo difícil
share-won-rows = Vitória em { $tries } de { $allowance }
share-won-letters =
    Vitória com { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
share-lost = Derrota
with-advice = com dica
share-day = Gangplank: jogos do dia, { $date }

## Command line: wrong values

value-language = os idiomas são { $codes }
value-column = uma coluna é um número a partir de 1, ou “{ $name }”

## Command line: help for the window program

window-about = Seis jogos de adivinhar numa janela
window-after-help = Todos os jogos também funcionam num terminal: veja gangplank-cli.
arg-word-file = Um arquivo de palavras para abrir
arg-game = Começar logo este jogo
arg-style = Como as partidas são desenhadas
arg-player = De quem é o diário a usar

## Command line: help for the terminal program

terminal-about = Seis jogos de adivinhar no terminal. Sem comando, pergunta o que jogar
terminal-after-help = Os jogos salvos ficam em GANGPLANK_HOME ou, na sua falta, na pasta de dados do sistema.
task-play = Jogar um jogo
arg-resume = Continuar a última partida em andamento deste jogo, se houver
arg-play-json = Jogar uma partida sem perguntas, escrevendo uma linha de JSON para cada linha lida
task-words = Mostrar como um arquivo de palavras é lido
arg-json = Mostrar em JSON
task-lists = Mostrar as listas incluídas e as salvas
task-stats = Mostrar as estatísticas do diário
arg-csv = Mostrar em CSV
task-challenge = Mostrar um código de desafio, para que outros joguem com o mesmo segredo
arg-with-clue = Incluir no código a pista da lista
task-guess = Você guarda o segredo, e o papagaio adivinha
task-review = Rever a última partida terminada, ou os palpites indicados
arg-guesses = Os palpites, na ordem em que foram jogados. Sem --secret, o último é o segredo
task-solve = Deixar o treinador jogar todos os segredos possíveis
arg-opener = O primeiro palpite
arg-exact = Procurar até provar que o resultado é o melhor
task-voyage = Jogar uma lista do início ao fim
arg-crew = Uma tripulação que joga na sua vez; indique de duas a seis
arg-resume-voyage = Continuar a última viagem em andamento, se houver
arg-practise = Navegar pelas palavras que está na hora de praticar
arg-homework = Fazer a viagem da tarefa deste arquivo
task-homework = Passar uma viagem como tarefa de casa
arg-out = O arquivo a escrever
task-hand-in = Escrever o resultado da última tarefa de um jogador
task-results = Ler os resultados dos alunos e fazer um relatório
task-sheet = Criar uma folha para imprimir, como página web
arg-sheet-count = Quantas palavras: todas, se forem até 60; senão, 20
task-share = Mostrar os jogos do dia terminados, num só quadro para compartilhar
arg-share-date = Outro dia que não hoje
arg-locale = O idioma das mensagens
task-class = Criar ou atualizar uma turma e mostrá-la
task-missed = Mostrar as palavras que uma turma ainda precisa aprender
task-report = Escrever um boletim para cada aluno, como página para imprimir
task-markbook = Escrever o diário de uma turma como planilha do Excel
arg-register = Uma lista de nomes, com ou sem um grupo ao lado de cada um
arg-class = A turma
arg-group = Só este grupo da turma
arg-pupil = Só este aluno
arg-due = O dia da entrega
arg-stages = Deixar os alunos aprenderem e praticarem as palavras antes da prova
arg-unfinished = Entregar o que foi feito até agora
terminal-stages = 1 Aprender, 2 Praticar ou 3 Prova?

## Command line: list and round options

args-list = Opções da lista
arg-language = O idioma das palavras, como fr, ou "other"
arg-encoding = A codificação do arquivo, como windows-1252
arg-separator = O que separa as colunas: o próprio texto, ou tab, space ou none
arg-word-column = A coluna das palavras, a partir de 1, ou "all"
arg-hint-column = A coluna das pistas, a partir de 1, ou "none"
args-round = Opções da partida
arg-words = Sortear o segredo deste arquivo de palavras
arg-list = Sortear o segredo de uma lista incluída ou salva
arg-level = A dificuldade dos segredos incluídos; os de young têm imagens
arg-dictionary = Os palpites válidos, em vez do dicionário incluído
arg-secret = O segredo de um amigo; sem TEXT, é pedido sem aparecer
arg-clue = Uma pista para acompanhar o segredo do amigo
arg-seed = Permitir repetir o sorteio
arg-keeper = Quem escolhe o segredo
arg-date = A data do jogo do dia a jogar
arg-challenge = Jogar a partida de um código de desafio
arg-attempts = O limite de tentativas, de 1 a 30
arg-length = O número de letras do segredo
arg-hard = Cada palpite tem que usar o que já foi revelado
arg-pegs = Os pinos do Código de Cores, de 3 a 6
arg-colours = As cores do Código de Cores, de 2 a 10
arg-no-repeats = Nenhuma cor repetida num código
arg-sheet = A aba, o baralho ou a parte a ler; repita a opção para ler mais
arg-swap = Usar as pistas como palavras, e as palavras como pistas
arg-other-reading = Usar a outra leitura que o relatório indica

## Command line: options that clash

usage-challenge-options = Um código de desafio traz as suas próprias regras, por isso não aceita outra opção de partida.
usage-needs-file = Uma codificação, um separador, uma coluna ou uma aba precisa de um arquivo de palavras: acrescente --words.
usage-date = Só o guardião do jogo do dia aceita uma data.
usage-no-secret = Este comando não tem um segredo único, por isso não aceita --secret, --challenge, --keeper, --date nem --seed.

## Command line: starting a round

usage-needs-game = Essas opções precisam de um jogo: acrescente --game.
ask-secret = O segredo (não vai aparecer):
usage-no-terminal = Não há um terminal onde pedir o segredo: indique-o depois de --secret.
usage-challenge-game = Esse código de desafio é para { $actual } ({ $id }), e não para { $game }.

## Terminal: errors

terminal-cannot-write = Não é possível escrever a saída: { $cause }.
usage-review = Indique os palpites a rever depois das opções, ou nenhuma opção para rever a última partida.
usage-review-secret = As letras não dizem qual era o segredo: acrescente --secret.

## Terminal: waiting

terminal-thinking = Pensando… (Ctrl+C interrompe)

## Terminal: playing

terminal-unknown-command = “{ $line }” não é um comando. { terminal-commands }
terminal-commands = Comandos: /clue (pista da lista), /hint (dica do treinador), /giveup (desistir), /help (ajuda) e /quit (sair).
terminal-which-file = Que arquivo de palavras (Enter para as palavras incluídas)?
terminal-welcome = Boas-vindas a bordo do Gangplank!
terminal-which-game = Que jogo (1 a { $games })?
terminal-no-such-game = “{ $answer }” não é um dos jogos. Escreva o número do jogo.
terminal-again = Jogar de novo (Y/n)? Y = sim:
terminal-yes-or-no = Responda Y (sim) ou N (não), por favor.
terminal-letter-or-word = Tentar uma letra (L) ou a palavra inteira (W)?
terminal-your-letter = Sua letra:
terminal-your-phrase = A palavra ou frase inteira:
terminal-your-guess = Seu palpite:
terminal-l-or-w = Escreva primeiro L para uma letra, ou W para a palavra inteira.
terminal-commands-spelling = Comandos: /say  /slow  /look  /clue  /giveup  /help  /quit
terminal-next-daily = Jogar o próximo jogo do dia, { $game } (Y/n)? Y = sim:

## Terminal: playing in JSON

terminal-left = A partida fica como está.

## Boards in text

board-colours =
    Cores: { $repeats ->
        [yes] { $names }
       *[no] { $names } (sem repetir)
    }
board-none = nada
board-tried = Letras tentadas: { $letters }
board-incorrect = Palpites errados: { $letters }
board-left = Palpites restantes: { $left }

## Reports and statistics

words-summary =
    { $entries ->
        [0] { $entries } entradas
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }: { $layout }; { $encoding }; { $language }.
words-skipped = Linha { $line } ignorada (“{ $text }”): { $reason }.
words-skipped-in-all = Ao todo, foram ignoradas { $lines } linhas. --json mostra todas.
lists-kind =
    { $built_in ->
        [yes] incluída
       *[no] salva
    }
entries =
    { $entries ->
        [0] { $entries } entradas
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }
figure-played = Partidas
figure-won = Vitórias
figure-advised = Com dica
figure-streak = Série
figure-best = Recorde
game = Jogo
stats-missed = Erradas em { $list }: { $words }
review-no-moves = Essa partida não teve jogadas para rever.
review-left = ainda { $after } de { $before }
solve-openers = Começa com { $openers }.
solve-wins =
    Descobriu { $wins } de { $secrets ->
        [one] { $secrets } segredo
       *[other] { $secrets } segredos
    } ({ $percent }%).
solve-total =
    { $has_rows ->
        [yes] Palpites
       *[no] Erros
    }: { $total } no total, { $mean } por jogo, { $worst } no pior caso.
solve-proven =
    { $proven ->
        [yes] A busca foi exaustiva, por isso está provado que é o melhor.
       *[no] É o melhor que se encontrou, mas sem prova de que seja o melhor possível.
    }
logbook-free-play = Jogo livre
figure-wins = Vitórias

## The message banner

dismiss = Fechar

## Pasted words

pasted-list = Palavras coladas

## Missing fonts

no-font = Este computador não tem fonte para a escrita desta lista, por isso não consegue desenhar as letras. Instale uma fonte ou escolha outra lista.

## View styles

style-plank = Estilo prancha
style-classic = Estilo clássico
style-console = Estilo terminal

## A round's status

allowance-short =
    { $left ->
        [0] Restam { $left }
        [one] Resta { $left }
       *[other] Restam { $left }
    }
allowance =
    { $left ->
        [0] Restam { $left } palpites
        [one] Resta { $left } palpite
       *[other] Restam { $left } palpites
    }
round-look = Olhe para a palavra. Ela desaparece quando você começa a escrever.

## A round's bar of buttons

harbour = Porto
word-list-named = Lista: { $name }
bar-hint = Pista
bar-advice = Dica
give-up = Desistir
give-up-title = Desistir desta partida?
give-up-cost = O segredo é revelado, e a partida conta como derrota.
give-up-yes = Sim, desistir
bar-options = Opções do jogo
bar-help = Como jogar
bar-daily = Do dia { $date }
dealer-devious = Malandro
bar-friend = Segredo de amigo
practice = Prática

## The hidden word or phrase

phrase-hidden = escondida
phrase-letter =
    Letra { $number }: { $ends_word ->
        [yes] { $letter }, fim da palavra
       *[no] { $letter }
    }
phrase-unfinished = Preencha primeiro todos os espaços.

## About

about-font = A fonte { $name }
about-licence = Gangplank, sob a licença MIT ou Apache 2.0
about-scowl = Palavras do SCOWL
about-wordnet = Alguns significados do WordNet
about-summary = Seis jogos de adivinhar para qualquer lista de palavras, com um treinador. Nunca usa a rede.
about-words = Os dicionários, as fontes e as imagens vêm das obras abaixo, a cujos autores agradecemos. As frases, as pistas, os significados simples e as traduções foram escritos por um modelo de linguagem.
about-pictures = Imagens do Twemoji

## The calendar of dailies

calendar-earlier = Mês anterior
calendar-later = Mês seguinte

## The list editor

editor-drop-title = Descartar as alterações?
editor-drop-cost = A lista no editor tem alterações que você não salvou.
editor-drop-yes = Sim, descartar
editor = Editor de listas
editor-how = Escreva uma palavra ou frase em cada linha e, se quiser, uma pista. Ou cole uma lista inteira.
list-name-hint = O nome da lista
list-name = Nome da lista
editor-guess-language = Detectar o idioma
cell-word = Palavra { $number }
cell-word-hint = Palavra ou frase
cell-hint = Pista { $number }
cell-hint-hint = Pista
editor-remove = Remover a linha { $number }
editor-keep = Salvar e usar
unnamed-list = Minha lista
undo = Desfazer
editor-say = Ouvir a palavra { $number }

## Word lists

lists-built-in = Palavras incluídas
open-word-file = Abrir arquivo…
key-open = Ctrl+O
lists-path-hint = Ou escreva o caminho. Também pode colar palavras aqui.
lists-path = Caminho de um arquivo de palavras
open = Abrir
lists-new = Nova lista
lists-go-on = Voltar a editar
lists-use-named = Usar { $name }
lists-in-use = Em uso
lists-use = Usar
lists-built-in-about = Frases piratas para o Cão Pirata e palavras comuns para os outros jogos
lists-shipped = incluída
lists-yours-with-dictionary = sua, com dicionário
lists-yours = sua
lists-dictionary = Dicionário…
edit = Editar
lists-copy = { $name }, minha cópia
remove = Remover
lists-remove-title = Remover esta lista?
lists-remove-cost = “{ $name }” será apagada do Gangplank, com as suas partidas terminadas e a prática. O arquivo, as pontuações, as tarefas e tudo o que estiver em andamento ficam.
lists-remove-yes = Sim, remover
labelled = { $label }: { $text }
lists-mastered = aprendidas: { $words }
lists-voyage = Viagem ou tarefa
set-name = Nome da coleção
set-lists-of = As listas de { $name }
set-size =
    Uma coleção de { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }
set-move-up = Mover { $name } para cima
set-remove-title =
    Remover { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }?
set-kept = A coleção “{ $name }” foi salva. Listas nela: { $lists }.
list-kept = A lista “{ $name }” foi salva.
failure-set-name-taken = Escolha um nome que nenhuma outra coleção tenha.
task-keep = Salvar a lista de um arquivo de palavras
arg-each = Salvar cada parte como uma lista separada, em uma só coleção

## Pasting and printing

paste-too-long = Isso é muito longo para esta caixa, por isso não foi colado.
sheet-no-browser = Nenhum navegador abriu a folha. Salve-a e imprima-a em qualquer navegador.
sheet-opened = A página está abrindo no seu navegador, pronta para imprimir. Se não abrir, salve-a aqui e abra o arquivo.

## Terminal: Parrot Says

terminal-look = Olhe: { $word }   Pressione Enter para cobrir.

## Voyages

voyage-stop =
    { $is_word ->
        [yes] Palavra
       *[other] Código
    } { $number } de { $stops }
voyage-turn = É a sua vez, { $crew }!
voyage-coins =
    { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }
voyage-treasure = Você encontrou o tesouro!
voyage-winner = O tesouro vai para { $crew }!
voyage-shared = { $crews } dividem o tesouro!
voyage-right = Acertos: { $won } de { $stops }.
voyage-sailed = Você navegou até o fim! Na próxima vez, estas palavras vão ser mais fáceis.

## Terminal: voyages

terminal-sail-missed = Navegar pelas palavras que você errou? (Y/n) Y = sim:
terminal-hand-in = Para entregar: gangplank-cli hand-in --player "{ $player }" --out ARQUIVO
terminal-your-name = Qual é o seu nome?
terminal-no-voyage = Este jogador não tem nenhuma viagem em andamento, por isso aqui vai uma nova.

## Command line: voyage options

arg-count = Quantas palavras: todas, se forem até 30; senão, 10
arg-test = Uma prova de ortografia: uma tentativa por palavra, sem marcas até o fim
arg-show-clues = Mostrar a pista de cada palavra desde o início
arg-replace = Substituir o arquivo, se já existir

## The board of Parrot Says

spelling-draft = Você escreveu: { $draft }
spelling-word = A palavra: { $word }

## A voyage's route, during a round

strip = Mapa, { $stop }

## A voyage's sea chart

sail-missed = Refazer as erradas
chart-next = Desembarcar
chart-slip = escreveu { $guess }
chart-result =
    { $word }, { $won ->
        [yes] certa
       *[other] errada
    }
chart-adjust =
    { $is_more ->
        [yes] Dar { $coins } moedas a
       *[other] Tirar { $coins } moedas de
    } { $name }
chart-island = A próxima ilha

## The sea chart's picture

chart-picture = Um mapa de { $stops } ilhas. O navio já deixou { $reached } para trás.

## Planning a voyage

voyage = Uma viagem
voyage-through = Viagem: { $list }
voyage-count = Até { $count }
voyage-count-usual = Todas, ou 10 se forem muitas
voyage-how-many = Quantas palavras
voyage-clues = Sempre com pistas
voyage-test = Prova de ditado
set-sail = Zarpar
voyage-crews = Tripulações
voyage-no-crews = Nenhuma
voyage-crew-names = Vermelha, Azul, Dourada, Verde, Roxa, Rosa
voyage-crew-name = Nome da tripulação { $number }
set-homework = Passar tarefa

## Homework and pupils' results

flaw-unreadable = não foi possível ler: { $cause }.
flaw-too-big = é muito maior do que qualquer tarefa ou resultado.
flaw-foreign = não é uma tarefa nem um resultado do Gangplank.
flaw-damaged = está incompleto ou foi alterado. Peça que o enviem de novo.
flaw-newer = foi criado por um Gangplank mais recente. Atualize este para abri-lo.
flaw-not-a-result = é a própria tarefa, e não o resultado de um aluno.
flaw-not-homework = é o resultado de um aluno, e não a tarefa.
sheet-look-cover-write = Olhe, cubra, escreva
sheet-word-search = Caça-palavras
sheet-clues = Pistas
pupil-unnamed = Sem nome
pupil-score = { $won } de { $words }
pupil-attempts = primeira de { $attempts } tentativas
pupil-helped = { $helped } com ajuda
after-look = depois de olhar
homework-took = Ela tem { $taken } das { $listed } palavras da lista.
homework-took-all = Ela tem todas as palavras da lista: { $listed }.
homework-unfit =
    { $unfit ->
        [one] { $unfit } palavra não serve
       *[other] { $unfit } palavras não servem
    } para { $game } com estas opções.
homework-sampled = De uma lista com mais de { $most } palavras entram { $taken }, a menos que você escolha quantas.
homework-counted = Você pediu { $taken }.
homework-no-clues = Estas palavras não têm pista: { $words }. Quem estiver sem som pode olhar, e elas contarão como feitas com ajuda.
homework-same = Esta é a tarefa que você passou em { $date }, por isso todos os resultados dela ficam juntos.
homework-new = Passar como nova
terminal-homework-new = Para passar estas palavras como nova tarefa, acrescente --new.
arg-new = Passar uma nova tarefa, mesmo que uma igual já tenha sido passada
results-unreadable = Esta tarefa está danificada e não pode ser mostrada. As outras estão intactas.
results-withheld = Termine esta tarefa primeiro: os resultados mostrariam as palavras.
answer-none = { $word }, sem tentativa
answer-right = { $word }, certa
answer-tried =
    { $word }, { $won ->
        [yes] certa depois de
       *[other] errada, com
    } { $guesses }
flaw-damaged-link = o link foi cortado ou alterado, como fazem alguns programas de e-mail. Copie o link inteiro ou peça que o enviem de novo.
this-link = Não é possível abrir esta tarefa
failure-link-too-long = Esta tarefa é grande demais para um link. Envie como página ou como arquivo.
failure-no-web-address = “{ $typed }” não é um endereço web. Um endereço é assim: https://school.example/gangplank/
failure-no-site-files = Esta cópia do Gangplank veio sem os arquivos web. Execute scripts/web para criá-los ou indique a pasta deles em GANGPLANK_WEB.

## Sheets to print

sheet-search-task = Encontre cada palavra. Estão na horizontal, na vertical e na diagonal.
sheet-test-task = Ouça e escreva cada palavra na sua linha.
sheet-clues-task = Leia cada pista e escreva uma letra em cada quadrado.
sheet-look-task = Olhe para a palavra e leia em voz alta. Cubra, escreva e confira.
sheet-name = Nome
sheet-date = Data
sheet-key = Gabarito
sheet-look = Olhe e diga
sheet-write = Escreva { $number }
sheet-score = Pontos: ______ de { $count }
sheet-unfit = Estas não couberam no quadro: { $words }.
sheet-search-young = Encontre as palavras. Elas vão da esquerda para a direita e de cima para baixo.

## Terminal: homework and results

results-none = Ainda não há resultados.
results-hardest = Palavras mais difíceis: { $words }
terminal-file-exists = { $path } já existe. Escolha outro nome ou acrescente --replace.
task-send = Transformar uma tarefa num link ou numa página, para jogar no navegador
arg-link = Mostrar um link para o site neste endereço
arg-page = Escrever um único arquivo HTML com o jogo e a tarefa

## Players

players-paste = Cole aqui uma lista de nomes para adicionar uma turma inteira.
rename = Renomear
players-remove-title = Remover este jogador?
namesake-title = É você?
namesake-about = Alguém com o nome { $name } já jogou neste computador.
namesake-yes = Sim, sou eu
namesake-no = Não, não sou eu
namesake-renamed = Neste computador, você é { $name }.
terminal-namesake = É você (y/n)?
players-remove-cost = Todas as partidas, viagens, tarefas e práticas de { $player } serão apagadas deste computador. Os resultados enviados de outros computadores ficam: apague-os em Resultados.

## Homework and printing dialogs

homework = Tarefa
homework-words =
    { $words ->
        [one] { $words } palavra
       *[other] { $words } palavras
    }
homework-who = Qual é o seu nome? A sua primeira tentativa é a que você entrega.
hand-in = Entregar
homework-needs-name = Escreva primeiro o seu nome.
letter-result = Envie isto ao seu professor ou professora, como arquivo ou como texto numa mensagem.
letter-copy = Copiar texto
letter-copied = Copiado. Cole na sua mensagem.
print = Imprimir
print-about = A folha abre no seu navegador, pronta para imprimir. O gabarito, se houver, fica numa página à parte.
letter-homework = Abra ou cole em Resultados o que a turma entregar.
send = Enviar
send-site = Endereço web do Gangplank da sua escola
send-no-site = Um link e o seu código QR servem para qualquer aparelho, mas o Gangplank precisa estar num site. Copie a pasta “web” que veio com este programa para o site da sua escola e digite o endereço dela acima.
send-link = Copiar link
send-link-about = Para qualquer aparelho: tablets, celulares e Chromebooks.
send-print = Imprimir código QR
send-print-about = Uma folha para levar para casa e escanear.
send-no-code = Este link é longo demais para um código QR.
send-page = Salvar página
send-page-about = Uma página serve para Chromebooks e computadores. Não funciona em iPad nem em celular.
send-file = Salvar arquivo
send-file-about = Para um computador com o Gangplank instalado.
send-text-about = O mesmo, como texto numa mensagem.
qr-code = Código QR
sheet-scan = Aponte a câmera de um celular ou tablet para este código e abra o link. Não precisa instalar nada nem criar conta.

## The results screen

results-export = Exportar
results-remove-title = Remover esta tarefa?
results-remove-cost = Será apagada deste computador, com os resultados de todos os alunos.
results-marking = Correção
results-erase-title = Apagar estes resultados?
results-erase-cost = Tudo o que esta pessoa entregou será apagado deste computador. Os resultados de outras pessoas com o nome { $name } ficam.
results-erase-one-cost = Só este resultado de { $name } será apagado deste computador.
results-right-of = Acertos, em { $pupils }
results-word = { $word }, acertos: { $right } de { $pupils }

## Dailies

daily-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
daily-countdown =
    Novos jogos em { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-record = Dias seguidos com um jogo do dia: { $days }. O seu recorde: { $best }.

## A review's scores

review-score = { $label }: { $score } em 100
review-coach = O jogo do treinador

## The share dialog

share-all = Compartilhar o dia todo
share-copy = Copiar a grade

## Reviewing a game from elsewhere

elsewhere = Um jogo de outro lugar
elsewhere-guesses = Seus palpites em ordem, separados por espaços
elsewhere-secret = O segredo, se não foi o seu último palpite

## The celebration of a win

board-won = O cão dança ao lado do seu tesouro

## Built-in lists

list-title =
    { $kind ->
        [animals] Animais
        [countries] Países
        [food] Comida
        [jobs] Profissões
        [music] Música
        [nature] Natureza
        [ocean] O oceano
        [school] Escola
        [space] Espaço
        [sports] Esportes
        [piratewords] Frases piratas
        [piratewords-easy] Frases piratas fáceis
        [secretwords] Palavras longas
        [secretwords-easy] Palavras longas fáceis
        [common] Palavras comuns
        [common-easy] Palavras comuns fáceis
       *[young] Palavras com imagens
    }

## Command line: the frame of the help

arg-version = Mostrar a versão
help-options = Opções
help-arguments = Argumentos
help-usage = Uso
help-commands = Comandos
arg-help = Mostrar a ajuda

## Command line: arguments that cannot be read

usage-unknown = “{ $argument }” não é um comando nem uma opção aqui.
usage-missing = Falta indicar: { $argument }.
usage-twice = Indique { $argument } só uma vez.
usage-conflict = Não é possível usar { $argument } com { $others }.
usage-no-value = { $argument } precisa de um valor.
usage-wrong-value = { $argument } não pode ser “{ $value }”.
usage-unfit = { $argument } não pode ser “{ $value }”: { $cause }.
usage-not-text = Um argumento não é texto Unicode válido.
usage-similar = Você quis dizer { $similar }?
usage-choices = Pode ser { $choices }.
usage-see-help = Acrescente --help para ver as possibilidades.

## A round read aloud by a screen reader

aloud-places =
    { $count ->
        [1] Lugar
       *[other] Lugares
    } { $places }.
aloud-length =
    A palavra tem { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }.
aloud-shape =
    A frase tem { $words ->
        [one] { $words } palavra
       *[other] { $words } palavras
    }. Letras de cada palavra: { $lengths }.
aloud-blank = em branco
aloud-next-word = próxima palavra
aloud-so-far = Até agora: { $word }.
aloud-typed = Você escreveu { $draft }.

## The board read aloud by a screen reader

aloud-board = Tabuleiro
aloud-go-on = Pressione Enter para continuar.

## The console style

console-picture = Um desenho que mostra como a partida está perto de ser perdida: { $percent }%

## In a browser

page-loading = Carregando o Gangplank
page-too-old = Este navegador não roda o Gangplank, que precisa de WebAssembly e WebGL. Atualize-o ou tente outro.
page-not-loaded = Não foi possível carregar o Gangplank. Verifique a conexão e recarregue esta página.
page-stopped = Algo deu errado. Recarregue esta página para continuar de onde parou.
browser-clears = Este navegador esquece os seus jogos depois de sete dias sem visita. Para não perdê-los, adicione o Gangplank à tela de início.
browser-offline = Não foi possível carregar algumas palavras ou imagens. Conecte-se à rede e tente de novo.
browser-not-in-page = Esta página só tem as palavras de que a tarefa precisa.
browser-no-results = Isso é o resultado de um aluno. Abra no programa Gangplank, num computador.
settings-browser = Partidas, listas e ajustes ficam neste navegador, neste aparelho.
settings-keys-browser =
    F1 como jogar · F2 estilo · F3 dica · F4 pista · F8 ler a partida em voz alta, com um leitor de tela · Esc voltar
    Os botões da partida também fazem tudo isso. Tab e setas para navegar · Espaço para ativar
paste = Colar
round-menu = Menu

## First words, which a voice says to a six-year-old who cannot read

first-words = Primeiras palavras
first-task = Toque nas letras para formar a palavra. Toque na figura para ouvir de novo. A palavra é: { $word }.
first-praise =
    { $number ->
        [0] { $word }! Muito bem!
        [1] { $word }! Isso mesmo!
       *[other] { $word }! Você arrasou!
    } Toque no navio.
first-spelled-out = Boa tentativa! Escute: { $letters } Juntas, elas formam { $word }. Agora siga a mãozinha.
first-find = Toque na letra { $letter }
first-copied = { $word }! Você conseguiu! Toque no navio.
first-sail-on = Toque na próxima ilha.
first-treasure = Oba! Você achou o tesouro! Toque nele para jogar de novo.

## The markbook and reports

markbook = Diário
group = Grupo
whole-class = Turma toda
percent = { $percent }%
class-size =
    { $pupils ->
        [0] { $pupils } alunos
        [one] { $pupils } aluno
       *[other] { $pupils } alunos
    }
homework-due = Entrega: { $date }
letter-parents = Aos responsáveis: abram isto no Gangplank, ou copiem toda esta mensagem e colem lá. Não precisa criar conta.
pupil-corrected = { $corrected } com correção
pupil-again = enviado duas vezes
pupil-outsider = não é desta turma
pupil-paper = no papel
pupil-unfinished = não terminou
trend-rising = subindo
trend-steady = estável
trend-falling = caindo
verdict-first-time = Certa de primeira
verdict-corrected = Corrigida
verdict-helped = Com ajuda
verdict-missed = Errada
markbook-not-set = Sem tarefa
markbook-waiting = Não entregou
markbook-average = Média
markbook-average-of = Média { $percent }
markbook-trend = Evolução
week-waiting = Falta entregar: { $names }
week-unfinished = Falta terminar: { $names }
report = Boletim
reports = Boletins
report-about = Cada nota conta as palavras certas na primeira tentativa, sem ajuda.
report-more = E mais { $words }.
to-learn = Palavras a aprender
to-learn-none = Não falta aprender nenhuma palavra. Muito bem!
workbook-word = Palavra
workbook-mark = Resultado
workbook-tries = Tentativas
workbook-note = Observação
workbook-too-big = O diário tem mais respostas do que cabem numa planilha.

## The teacher's cabin

cabin = Cabine do professor
this-week = Esta semana
cabin-lists = Listas
cabin-class = Turma
set-week = Passar tarefas
week-empty = Ainda não há tarefas
week-empty-no-lists = Comece pelas palavras: uma lista, ou as do bimestre inteiro num só arquivo. Adicione a sua turma para ver quem entregou.
week-empty-ready = Suas listas estão prontas. Passe a primeira para cada grupo.
week-earlier = Semana anterior
week-later = Semana seguinte
week-collect = Recolher tarefas
week-collected = Chegaram resultados de: { $titles }
week-print = Imprimir folhas
week-handed-in = Entregas: { $handed_in } de { $pupils }
week-other-lists = Outras listas
week-about = Os alunos aprendem as palavras, praticam nos jogos e depois fazem a prova.
week-choose-list = Escolha primeiro uma lista.
due = Entrega
due-earlier = Um dia antes
due-later = Um dia depois
whom = Para
voyage-stages = Aprender antes
marks = Resultados
marks-not-shown = Estes resultados não são mostrados. A tarefa é de outra turma, ou você ainda precisa terminá-la.
order = Ordem dos alunos
order-name = Por nome
order-group = Por grupo
order-score = Por nota
paper-enter = Lançar notas
paper-done = Pronto
paper-how = Clique em cada palavra errada. Clique num nome se todas estavam certas, ou para limpar os resultados dele.
paper-wrong = { $name } errou { $word }
print-both = Treino e prova
dictate = Ditar
dictate-key = Imprimir prova e gabarito
dictate-reveal = Mostrar as palavras
dictate-silent = Não há som. Imprima o gabarito e leia as palavras em voz alta.
recital-previous = Anterior
recital-again = De novo
recital-next = Próxima
markbook-empty = O diário se preenche sozinho
markbook-empty-about = Adicione a sua turma e passe uma tarefa. Cada resultado que você abrir, cada palavra jogada na sala e cada nota de prova em papel aparece aqui.
to-learn-since = Desde a semana de
to-learn-use = Jogar, imprimir ou passar
to-learn-keep = Salvar como lista
to-learn-kept = Agora elas estão nas suas listas.
erase = Apagar
class-empty = Quem está na sua turma?
class-empty-about = Adicione a turma pela lista de chamada, com o grupo ao lado de cada nome, se houver grupos. Uma criança já basta. Os nomes ficam neste computador.
class-add = Adicionar turma
class-another = Outra turma
class-add-pupils = Adicionar alunos
class-name = Nome da turma
class-usual-name = Minha turma
class-erase-title = Apagar esta turma?
class-erase-cost = A turma “{ $name }” será apagada deste computador, com os alunos, as tarefas e todos os resultados.
child-erase-title = Apagar este aluno?
child-erase-cost = O nome de { $name } e todos os seus resultados serão apagados deste computador.
erase-players-too = Quem fez a lição neste computador perde também o diário de bordo e o treino.
register = Lista de chamada
register-about = Escreva ou cole um nome em cada linha. O grupo pode vir depois de uma vírgula ou numa segunda coluna.
register-example = Ana, Vermelho
register-add = Adicionar
register-file = Abrir chamada…
whose-ask = Quem é “{ $name }”?
whose-count =
    { $names ->
        [one] Este nome não corresponde a ninguém da turma, ou corresponde a mais de um aluno.
       *[other] { $names } nomes não correspondem a ninguém da turma, ou correspondem a mais de um aluno.
    }
whose-about = Escolha o aluno. Tudo o que vier do mesmo aparelho passa a ser dele. Para mudar depois, clique no nome nos resultados.
whose-nobody = Ninguém desta turma
whose-page = Ver as semanas

## A pupil's homework, which a seven-year-old reads

stage-learn = Aprender
stage-learn-about = Veja e ouça cada palavra.
stage-practise-about = Jogue quantas vezes quiser.
stage-test = Prova
stage-test-about = Esta é para valer. Faça quando achar que já sabe.
stage-handed-in = Muito bem! Veja se chegou ao seu professor.
stage-start = Começar
stage-done = Feitas: { $done } de { $words }
stage-hand-in-unfinished = Entregar sem terminar

## The room

task-room = Abrir a sala, onde os aparelhos dos alunos entram e os resultados chegam
arg-address = O único endereço deste computador em que aceitar conexões
terminal-room = A sala aceita conexões neste endereço até você pressionar Ctrl+C. O tráfego não é criptografado.
room = A sala
room-open = Abrir a sala
room-close = Fechar a sala
room-listening = Aberta para a sua rede em { $address }, até você sair desta tela.
room-address = Endereço deste computador
room-scan = Escaneie para entrar
room-type = Ou digite isto no navegador
room-aboard = { $aboard } a bordo
room-nobody = Ninguém entrou ainda. O firewall deste computador pode estar bloqueando, ou a rede da escola pode isolar os aparelhos. Um link ou uma página funciona mesmo assim.
room-send = Enviar link ou página
room-watch = Visão do professor
room-watch-about = Esta tela mostra os resultados, por isso não a projete. Libere um nome para que outro aparelho possa usá-lo.
room-progress = Feitas: { $done } de { $words }, certas: { $right }
room-stuck = { $minutes } min numa palavra
room-absent = Ainda não entrou
room-free = Liberar
room-free-named = Liberar o nome { $name }
room-delivered = Seu professor já recebeu
roll-title = Quem é você?
roll-waiting = Procurando o computador do professor…
