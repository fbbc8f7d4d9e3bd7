game-pairs = Pares
pairs-about = Encontre as gêmeas.
best-pairs = Recorde: { $n } jogadas
setting-pairs = Pares
pairs-number = { $n ->
    [one] { $n } par
   *[other] { $n } pares
  }
how-pairs = Vire duas cartas por vez e encontre todos os pares em poucas jogadas.
card-face-down = virada para baixo
card-found = { $cell }, par encontrado
turns = { $n ->
    [1] 1 jogada
   *[other] { $n } jogadas
 }
turns-left = mais { $n }
out-of-turns = As { $n } jogadas acabaram.
paused-pairs = As cartas ficam ocultas até você continuar.
keys-pairs = As setas movem · Espaço vira uma carta · P pausa
said-first-card = Primeira carta: { $object }.
said-no-pair = Segunda carta: { $object }. Não é par.
said-pair = Segunda carta: { $object }. Um par! { $n } de { $of }.
result-pairs = Você encontrou os { $n } pares em { $turns }.
result-some-pairs = Você encontrou { $n } de { $of } pares em { $turns }.
slip-count = { $n ->
    [0] Nenhum erro
    [one] 1 erro
   *[other] { $n } erros
 }
found-by = Você encontrou { $memory } de memória e { $luck } por sorte.
unlucky-turns = { $n ->
    [0] Você não teve azar.
    [one] Em 1 jogada não dava para saber.
   *[other] Em { $n } jogadas não dava para saber.
 }
slip-forgot-twin = Jogada { $n }, { $object }: o par já tinha aparecido.
slip-seen-card = Jogada { $n }, { $object }: esta carta já tinha aparecido.
more-slips = Outros { $n } estão marcados com um X.
described-turn = Jogada { $n }: { $first }, { $second }.
described-slip = Jogada { $n }: { $first }, { $second } (um erro).
kind-forgot-twin = Gêmea esquecida
kind-seen-card = Carta já vista
average-pairs = { $n } jogadas
match-score-pairs = Pares
count-pairs = { $n ->
    [1] 1 jogada
   *[other] { $n } jogadas
 }
unit-pairs = Jogadas
setting-deck = Cartas
deck-shapes = Formas
deck-animals = Animais
deck-food = Comida
deck-things = Coisas
setting-face = As cartas ficam
face-down = Viradas para baixo
face-up = Viradas para cima
how-pairs-face-up = Todas as cartas ficam à vista. Toque em duas que combinam.
kind-no-pair = Sem par
stars = { $n } de 3 estrelas
