workout = Training
workout-about = 5 Minuten am Tag
game-workout-simon = Training · Simon
game-workout-shapes = Training · Formen
game-workout-pairs = Training · Paare
count-workout-simon = { count-simon }
unit-workout-simon = { unit-simon }
average-workout-simon = { average-simon }
unit-workout-shapes = { unit-shapes }
average-workout-shapes = { average-shapes }
count-workout-shapes = { $n ->
    [0] noch keine Stufe
   *[other] Stufe { $n }
 }
count-workout-pairs = { pairs-number }
unit-workout-pairs = { setting-pairs }
result-workout-simon = { $n ->
    [one] Du hast 1 Lichtzeichen wiederholt.
   *[other] Du hast bis zu { $n } Lichtzeichen wiederholt.
  }
result-workout-shapes = Bis Stufe { $n } war es richtig.
result-workout-pairs = { $n ->
    [one] Du hast { $n } Paar gefunden.
   *[other] Du hast { $n } Paare gefunden.
 }
not-quite = Nicht ganz
it-was-square = Als Nächstes kam Feld { $n }.
paused-new-pattern = Wenn du weitermachst, kommt ein neues Muster auf derselben Stufe.
rounds-played = Gespielte Runden: { $n } von { $of }
a-new-best = ein neuer Rekord
add-reminder = Täglich im Kalender erinnern
reminder-about = Eine Erinnerung ans Training, jeden Tag um diese Zeit.
reminder-title = Afterglow: fünf Minuten Gedächtnisspiele
level-now = { $game }: { $level }.
workout-levels-lately = Deine Trainings zuletzt (seit { $date }).
level-then-and-lately = { $game }: { $latest }, anfangs { $first }.
chart-pace = Ein senkrechter Strich zeigt einen Wechsel des Tempos. Verglichen werden nur Trainings im heutigen Tempo.
workout-none-right = Das war knifflig. Beim nächsten Mal gibt es unter Optionen ein langsameres Tempo.
only-in-workouts = Bisher nur im { workout }
workout-done-late = Das zählt für den Tag, an dem du angefangen hast.
workout-days-so-far = { $n ->
    [one] Nach 1 Trainingstag
   *[other] Nach { $n } Trainingstagen
 }
level-before-and-lately = { $game }: { $latest }, davor { $first }.
part-dipped-about = Ein Tief ist normal. Schlaf, Stress oder ein anderes Gerät können der Grund sein.
third-game-tomorrow = Morgen ist das dritte Spiel: { $game }.
usually = sonst { $n }
learn-cards = { $n ->
    [one] 1 Karte lernen
   *[other] { $n } Karten lernen
 }
counted-workout-simon = { $n ->
    [one] Schritt
   *[other] Schritte
 }
counted-workout-shapes = Stufe
counted-workout-pairs = Paare
game-workout-whats-new = { workout } · { game-whats-new }
game-workout-lights = { workout } · { game-lights }
counted-workout-whats-new = gefunden
counted-workout-lights = { $n ->
    [one] Licht
   *[other] Lichter
 }
count-workout-whats-new = { count-whats-new }
unit-workout-whats-new = { unit-whats-new }
count-workout-lights = { count-lights }
unit-workout-lights = { unit-lights }
