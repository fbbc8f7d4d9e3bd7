# Model-translated from English.

daily = Reto diario
play-game = Jugar a { $game }
daily-intro = Todos reciben los mismos juegos. Cuenta el primer intento.
not-played = Aún sin jugar
next-game = Sigue: { $game }
days-summary = Ver el día
todays-games = Los juegos de hoy
day-done = Todo hecho por hoy. A medianoche llegan juegos nuevos.
earlier-day = Puedes jugar un día anterior por gusto. No llena un hueco en tu racha.
month-before = Mes anterior
month-after = Mes siguiente
day-played = { $date }, jugado
day-played-later = { $date }, jugado después
daily-for = Reto diario del { $date }.
first-try-counts = Cuenta el primer intento.
try-is-practice = Este intento es de práctica. Cuenta el primero.
day-played-other = { $date }, jugado, sin el reto diario
daily-about = Hoy todos reciben los mismos juegos. Comparte tu resultado.
