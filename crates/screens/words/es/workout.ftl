workout = Entrenamiento
workout-about = 5 minutos al día
game-workout-simon = Entrenamiento · Simon
game-workout-shapes = Entrenamiento · Formas
game-workout-pairs = Entrenamiento · Parejas
count-workout-simon = { count-simon }
unit-workout-simon = { unit-simon }
average-workout-simon = { average-simon }
unit-workout-shapes = { unit-shapes }
average-workout-shapes = { average-shapes }
count-workout-shapes = { $n ->
    [0] aún sin nivel
   *[other] nivel { $n }
 }
count-workout-pairs = { pairs-number }
unit-workout-pairs = { setting-pairs }
result-workout-simon = { $n ->
    [one] Repetiste 1 destello.
   *[other] Repetiste hasta { $n } destellos.
  }
result-workout-shapes = Acertaste hasta el nivel { $n }.
result-workout-pairs = { $n ->
    [one] Encontraste { $n } pareja.
   *[other] Encontraste { $n } parejas.
 }
not-quite = Casi
it-was-square = Tocaba el cuadrado { $n }.
paused-new-pattern = Al continuar, verás un patrón nuevo del mismo nivel.
rounds-played = Rondas jugadas: { $n } de { $of }
a-new-best = nuevo récord
add-reminder = Añadir un aviso diario al calendario
reminder-about = Un aviso del entrenamiento, cada día a esta hora.
reminder-title = Afterglow: cinco minutos de juegos de memoria
level-now = { $game }: { $level }.
workout-levels-lately = Tus entrenamientos últimamente (desde el { $date }).
level-then-and-lately = { $game }: { $latest }; al principio, { $first }.
chart-pace = Una línea vertical marca un cambio de ritmo. Solo se comparan los entrenamientos al ritmo actual.
workout-none-right = Eran difíciles. La próxima vez, en Opciones hay un ritmo más lento.
only-in-workouts = Por ahora solo en el entrenamiento
workout-done-late = Cuenta para el día en que empezaste.
workout-days-so-far = { $n ->
    [one] Tras 1 día de entrenamiento
   *[other] Tras { $n } días de entrenamiento
 }
level-before-and-lately = { $game }: { $latest }; antes, { $first }.
part-dipped-about = Un bajón es habitual. El sueño, una época ajetreada u otro dispositivo pueden causarlo.
third-game-tomorrow = El tercer juego de mañana es { $game }.
usually = normalmente { $n }
learn-cards = { $n ->
    [one] Aprender 1 carta
   *[other] Aprender { $n } cartas
 }
counted-workout-simon = { $n ->
    [one] destello
   *[other] destellos
 }
counted-workout-shapes = nivel
counted-workout-pairs = parejas
game-workout-whats-new = { workout } · { game-whats-new }
game-workout-lights = { workout } · { game-lights }
counted-workout-whats-new = hallazgos
counted-workout-lights = { $n ->
    [one] luz
   *[other] luces
 }
count-workout-whats-new = { count-whats-new }
unit-workout-whats-new = { unit-whats-new }
count-workout-lights = { count-lights }
unit-workout-lights = { unit-lights }
