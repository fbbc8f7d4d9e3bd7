# Model-translated from English.

daily = Défi du jour
daily-about = Le même pour tous
play-game = Jouer à { $game }
daily-intro = Le { $date }, tout le monde reçoit ces deux parties. Le premier essai compte.
not-played = Pas encore joué
