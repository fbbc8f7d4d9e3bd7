# Model-translated from English.

challenge = Desafio
code-or-link = Código ou link
play = Jogar
ranking = Classificação
make-challenge = Criar um desafio
game = Jogo
make-code = Criar um código
ranking-empty = Ninguém jogou ainda. Compartilhe o link e cole ou importe os resultados entregues.
ranking-about = Vale a primeira tentativa de cada pessoa.
ranking-locked = As partidas abrem depois que você jogar, pois mostram as respostas.
ranking-in-turns = Estão jogando por vez, então as partidas ficam fechadas. Volte duas vezes para encerrar.
import-results = Importar resultados
save-table = Salvar tabela como CSV
eased = facilitado: { $pace }
pauses = { $n ->
    [one] 1 pausa
   *[other] { $n } pausas
 }
code-length = Um código tem 15 letras e algarismos, e este tem { $n }. Confira se está completo.
code-character = Nenhum código tem o caractere “{ $character }”. Compare com o original.
code-mistyped = Este código foi digitado errado. Compare cada caractere com o original.
code-newer = Este código é de um Afterglow mais recente. Atualize para jogá-lo.
column-rank = Lugar
column-notes = Notas
ranking-open-to-maker = Você criou este código e pode abrir as partidas. Se jogar depois disso, será treino.
player-count = { $n ->
    [one] { $n } pessoa
   *[other] { $n } pessoas
 }
middle-score = pontuação do meio { $score }
codes-here = Desafios recentes
show-all = Ver os { $n }
show-qr-code = Mostrar código QR
qr-about = Um código QR com o link deste desafio
scan-to-play = Escaneie e jogue
namesakes = { $n } jogadores aqui se chamam { $name }.
all-results = Todos os resultados
challenge-title = Título (se quiser)
choose-challenges = Escolher desafios
term-empty = Ainda não há resultados. Cole ou importe os que forem entregues, de qualquer desafio.
handed-in = Entregues
not-yet = ainda não
title-has = Buscar pelo título, como uma turma
show-every = Mostrar todos
show-only-these = Mostrar só estes
show-large = Mostrar no projetor
way-to-code = Ou digite isto em { challenges }, em { $site }
what-afterglow-is = Afterglow é um jogo de memória.
to-beat = { $name } fez { $score }. Você consegue superar?
your-friend = Seu rival
rivalry-you = Você
you-win = Você venceu
you-beat = Você venceu { $name }
friend-wins = { $name } venceu desta vez
level-with-friend = Empate
at-eased-pace = em ritmo mais leve
result-only-score = É uma pontuação compartilhada, não um resultado. Peça “{ copy-result }”.
file-no-result = { $file } não tem resultados legíveis. Salve como texto, CSV ou .xlsx, ou copie o texto e use “{ paste-results }”.
challenges-hidden = { $n ->
    [one] 1 desafio está oculto
   *[other] { $n } desafios estão ocultos
  }
players-shown = Jogadores { $first } a { $last } de { $of }
later-try = tentativa posterior: { $score }
title-too-long = Um título pode ter { $n } caracteres. Encurte-o.
own-row-is-in = A sua própria tentativa está na tabela, como { $name }.
own-row-is-out = A sua própria tentativa, como { $name }, ficou de fora.
leave-row-out = Deixar de fora
put-row-back = Pôr de volta
n-handed-in = entregues: { $n }
missed-most = Os mais errados
ranking-empty-here = Ninguém jogou ainda. As fotos ficam neste aparelho, então jogue aqui.
