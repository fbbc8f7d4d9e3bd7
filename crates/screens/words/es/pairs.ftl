game-pairs = Parejas
pairs-about = Encuentra las gemelas.
best-pairs = Récord: { $n } turnos
setting-pairs = Parejas
pairs-number = { $n ->
    [one] 1 pareja
   *[other] { $n } parejas
  }
how-pairs = Levanta dos cartas cada vez y encuentra todas las parejas en pocos turnos.
card-face-down = boca abajo
card-found = { $cell }, pareja encontrada
turns = { $n ->
    [one] 1 turno
   *[other] { $n } turnos
 }
turns-left = { $n } más
out-of-turns = Se acabaron los { $n } turnos.
paused-pairs = Las cartas quedan ocultas hasta que continúes.
keys-pairs = Las flechas mueven · Espacio levanta una carta · P pausa
said-first-card = Primera carta: { $object }.
said-no-pair = Segunda carta: { $object }. No es pareja.
said-pair = Segunda carta: { $object }. ¡Pareja! Llevas { $n } de { $of }.
result-pairs = Encontraste las { $n } parejas en { $turns }.
result-some-pairs = Encontraste { $n } de { $of } parejas en { $turns }.
slip-count = { $n ->
    [0] Ningún fallo
    [one] 1 fallo
   *[other] { $n } fallos
 }
found-by = Encontraste { $memory } de memoria y { $luck } por suerte.
unlucky-turns = { $n ->
    [0] No tuviste mala suerte.
    [one] En 1 turno no podías saberlo.
   *[other] En { $n } turnos no podías saberlo.
 }
slip-forgot-twin = Turno { $n }, { $object }: su pareja ya había salido.
slip-seen-card = Turno { $n }, { $object }: esta carta ya había salido.
more-slips = Otros { $n } llevan una cruz.
described-turn = Turno { $n }: { $first }, { $second }.
described-slip = Turno { $n }: { $first }, { $second } (un fallo).
kind-forgot-twin = Gemela olvidada
kind-seen-card = Carta ya vista
average-pairs = { $n } turnos
match-score-pairs = Parejas
count-pairs = { $n ->
    [one] 1 turno
   *[other] { $n } turnos
 }
unit-pairs = Turnos
setting-deck = Cartas
deck-shapes = Formas
deck-animals = Animales
deck-food = Comida
deck-things = Cosas
setting-face = Las cartas están
face-down = Boca abajo
face-up = Boca arriba
how-pairs-face-up = Se verán todas las cartas. Pulsa dos que vayan juntas.
kind-no-pair = Sin pareja
stars = { $n } de 3 estrellas
