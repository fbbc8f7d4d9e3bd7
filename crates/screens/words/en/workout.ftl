workout = Workout
workout-about = 5 minutes a day
game-workout-simon = Workout · Simon
game-workout-shapes = Workout · Shapes
game-workout-pairs = Workout · Pairs
count-workout-simon = { count-simon }
unit-workout-simon = { unit-simon }
average-workout-simon = { average-simon }
unit-workout-shapes = { unit-shapes }
average-workout-shapes = { average-shapes }
count-workout-shapes = { $n ->
    [0] no level yet
   *[other] level { $n }
 }
count-workout-pairs = { pairs-number }
unit-workout-pairs = { setting-pairs }
result-workout-simon = { $n ->
    [one] You repeated 1 flash.
   *[other] You repeated up to { $n } flashes.
  }
result-workout-shapes = You were right up to level { $n }.
result-workout-pairs = { $n ->
    [one] You found { $n } pair.
   *[other] You found { $n } pairs.
 }
not-quite = Not quite
it-was-square = Square { $n } came next.
paused-new-pattern = When you resume, you get a new pattern at the same level.
rounds-played = Rounds played: { $n } of { $of }
a-new-best = a new best
add-reminder = Add a daily reminder to my calendar
reminder-about = A reminder of the workout, each day at this time.
reminder-title = Afterglow: five minutes of memory games
level-now = { $game }: { $level }.
workout-levels-lately = Your workouts lately (since { $date }).
level-then-and-lately = { $game }: { $latest }, from { $first } at first.
chart-pace = An upright line marks a change of pace. Only workouts at today’s pace are compared.
workout-none-right = Those were tricky. Next time, Options has a slower pace.
only-in-workouts = Only in workouts so far
workout-done-late = That one counts for the day on which you began it.
workout-days-so-far = { $n ->
    [one] After 1 day of workouts
   *[other] After { $n } days of workouts
 }
level-before-and-lately = { $game }: { $latest }, from { $first } before.
part-dipped-about = A dip is common. Sleep, a busy time or a different device can all do it.
third-game-tomorrow = Tomorrow’s third game is { $game }.
usually = usually { $n }
learn-cards = { $n ->
    [one] Learn 1 card
   *[other] Learn { $n } cards
 }
counted-workout-simon = { $n ->
    [one] flash
   *[other] flashes
 }
counted-workout-shapes = level
counted-workout-pairs = pairs
game-workout-whats-new = { workout } · { game-whats-new }
game-workout-lights = { workout } · { game-lights }
counted-workout-whats-new = found
counted-workout-lights = { $n ->
    [one] light
   *[other] lights
 }
count-workout-whats-new = { count-whats-new }
unit-workout-whats-new = { unit-whats-new }
count-workout-lights = { count-lights }
unit-workout-lights = { unit-lights }
