# Model-translated from English.

daily = Défi du jour
play-game = Jouer à { $game }
daily-intro = Tout le monde a les mêmes jeux. Le premier essai compte.
not-played = Pas encore joué
next-game = Ensuite : { $game }
days-summary = Voir la journée
todays-games = Les jeux du jour
day-done = Tout est fait pour aujourd’hui. De nouveaux jeux arrivent à minuit.
earlier-day = Vous pouvez jouer un jour passé pour le plaisir. Cela ne comble pas un trou dans votre série.
month-before = Mois précédent
month-after = Mois suivant
day-played = { $date }, joué
day-played-later = { $date }, joué plus tard
daily-for = Défi du { $date }.
first-try-counts = Le premier essai compte.
try-is-practice = Cet essai est un entraînement. Le premier compte.
day-played-other = { $date }, joué, sans le défi du jour
daily-about = Tout le monde a les mêmes jeux aujourd’hui. Partagez votre résultat.
