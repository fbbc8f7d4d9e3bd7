# Model-translated from English.

daily = Reto diario
daily-about = El mismo para todos
play-game = Jugar a { $game }
daily-intro = El { $date } todos reciben estas dos partidas. Cuenta el primer intento.
not-played = Aún sin jugar
