# Model-translated from English.

challenges = Retos
progress = Progreso
player = Perfil
player-named = Perfil: { $name }
settings = Ajustes
play-together = Jugar juntos
more-games = Más juegos
with-others = Con otros
play-together-about = De dos a cuatro personas se turnan en este dispositivo.
challenges-about = Da el mismo juego a tus amigos o a una clase y compara los resultados.
streak = { $n ->
    [one] Racha de 1 día
   *[other] Racha de { $n } días
 }
streak-unit = { $n ->
    [one] día de una nueva racha
   *[other] días de racha
 }
streak-cheer = { $n ->
    [3] ¡Tres días!
    [7] ¡Una semana entera!
    [14] ¡Dos semanas!
    [30] ¡Un mes entero!
   *[other] ¡Qué racha!
 }
last-days = Has jugado { $n } de los últimos 7 días.
one-was-a-rest = Un día fue de descanso.
