workout = Entraînement
workout-about = 5 minutes par jour
game-workout-simon = Entraînement · Simon
game-workout-shapes = Entraînement · Formes
game-workout-pairs = Entraînement · Paires
count-workout-simon = { count-simon }
unit-workout-simon = { unit-simon }
average-workout-simon = { average-simon }
unit-workout-shapes = { unit-shapes }
average-workout-shapes = { average-shapes }
count-workout-shapes = { $n ->
    [0] pas encore de niveau
   *[other] niveau { $n }
 }
count-workout-pairs = { pairs-number }
unit-workout-pairs = { setting-pairs }
result-workout-simon = { $n ->
    [one] Vous avez répété { $n } éclat.
   *[other] Vous avez répété jusqu’à { $n } éclats.
  }
result-workout-shapes = Vous avez réussi jusqu’au niveau { $n }.
result-workout-pairs = { $n ->
    [one] Vous avez trouvé { $n } paire.
   *[other] Vous avez trouvé { $n } paires.
 }
not-quite = Pas tout à fait
it-was-square = Ensuite venait le carré { $n }.
paused-new-pattern = À la reprise, vous aurez un nouveau motif du même niveau.
rounds-played = Manches jouées : { $n } sur { $of }
a-new-best = nouveau record
add-reminder = Ajouter un rappel quotidien à mon agenda
reminder-about = Un rappel de l’entraînement, chaque jour à cette heure-ci.
reminder-title = Afterglow : cinq minutes de jeux de mémoire
level-now = { $game } : { $level }.
workout-levels-lately = Vos entraînements récents (depuis le { $date }).
level-then-and-lately = { $game } : { $latest }, contre { $first } au début.
chart-pace = Un trait vertical marque un changement de rythme. Seuls les entraînements au rythme actuel sont comparés.
workout-none-right = Ce n’était pas facile. La prochaine fois, Options propose un rythme plus lent.
only-in-workouts = Seulement à l’entraînement
workout-done-late = Cela compte pour le jour où vous avez commencé.
workout-days-so-far = { $n ->
    [one] Après 1 jour d’entraînement
   *[other] Après { $n } jours d’entraînement
 }
level-before-and-lately = { $game } : { $latest }, contre { $first } avant.
part-dipped-about = Une baisse est fréquente. Le sommeil, une période chargée ou un autre appareil peuvent l’expliquer.
third-game-tomorrow = Le troisième jeu de demain : { $game }.
usually = d’habitude { $n }
learn-cards = { $n ->
    [one] Apprendre 1 carte
   *[other] Apprendre { $n } cartes
 }
counted-workout-simon = { $n ->
    [one] étape
   *[other] étapes
 }
counted-workout-shapes = niveau
counted-workout-pairs = paires
game-workout-whats-new = { workout } · { game-whats-new }
game-workout-lights = { workout } · { game-lights }
counted-workout-whats-new = trouvailles
counted-workout-lights = { $n ->
    [one] lumière
   *[other] lumières
 }
count-workout-whats-new = { count-whats-new }
unit-workout-whats-new = { unit-whats-new }
count-workout-lights = { count-lights }
unit-workout-lights = { unit-lights }
