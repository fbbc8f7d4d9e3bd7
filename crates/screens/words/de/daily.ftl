# Model-translated from English.

daily = Tagesaufgabe
daily-about = Für alle dieselbe
play-game = { $game } spielen
daily-intro = Am { $date } bekommen alle diese beiden Spiele. Der erste Versuch zählt.
not-played = Noch nicht gespielt
