workout = Treino
workout-about = 5 minutos por dia
game-workout-simon = Treino · Simon
game-workout-shapes = Treino · Formas
game-workout-pairs = Treino · Pares
count-workout-simon = { count-simon }
unit-workout-simon = { unit-simon }
average-workout-simon = { average-simon }
unit-workout-shapes = { unit-shapes }
average-workout-shapes = { average-shapes }
count-workout-shapes = { $n ->
    [0] ainda sem nível
   *[other] nível { $n }
 }
count-workout-pairs = { pairs-number }
unit-workout-pairs = { setting-pairs }
result-workout-simon = { $n ->
    [one] Você repetiu { $n } luz.
   *[other] Você repetiu até { $n } luzes.
  }
result-workout-shapes = Você acertou até o nível { $n }.
result-workout-pairs = { $n ->
    [one] Você encontrou { $n } par.
   *[other] Você encontrou { $n } pares.
 }
not-quite = Quase
it-was-square = O próximo era o quadrado { $n }.
paused-new-pattern = Ao continuar, você verá um novo padrão do mesmo nível.
rounds-played = Rodadas jogadas: { $n } de { $of }
a-new-best = novo recorde
add-reminder = Adicionar um lembrete diário à agenda
reminder-about = Um lembrete do treino, todo dia a esta hora.
reminder-title = Afterglow: cinco minutos de jogos de memória
level-now = { $game }: { $level }.
workout-levels-lately = Seus treinos ultimamente (desde { $date }).
level-then-and-lately = { $game }: { $latest }; no início, { $first }.
chart-pace = Uma linha vertical marca uma mudança de ritmo. Só os treinos no ritmo atual são comparados.
workout-none-right = Estava difícil. Da próxima vez, há um ritmo mais lento em Opções.
only-in-workouts = Por enquanto só no treino
workout-done-late = Conta para o dia em que você começou.
workout-days-so-far = { $n ->
    [one] Após 1 dia de treino
   *[other] Após { $n } dias de treino
 }
level-before-and-lately = { $game }: { $latest }; antes, { $first }.
part-dipped-about = Uma queda é comum. Sono, uma época corrida ou outro aparelho podem causar isso.
third-game-tomorrow = O terceiro jogo de amanhã é { $game }.
usually = normalmente { $n }
learn-cards = { $n ->
    [one] Aprender 1 carta
   *[other] Aprender { $n } cartas
 }
counted-workout-simon = { $n ->
    [one] luz
   *[other] luzes
 }
counted-workout-shapes = nível
counted-workout-pairs = pares
game-workout-whats-new = { workout } · { game-whats-new }
game-workout-lights = { workout } · { game-lights }
counted-workout-whats-new = achados
counted-workout-lights = { $n ->
    [one] luz
   *[other] luzes
 }
count-workout-whats-new = { count-whats-new }
unit-workout-whats-new = { unit-whats-new }
count-workout-lights = { count-lights }
unit-workout-lights = { unit-lights }
