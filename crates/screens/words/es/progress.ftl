# Model-translated from English.

tab-figures = Cifras
tab-games = Partidas
tab-files = Archivos
no-games = Aún no hay partidas
no-games-about = Juega una partida y aquí se reunirán tus récords, gráficas y repeticiones. Para traerlos de otro dispositivo, abre Archivos.
choose-game = Elegir un juego
others-have-games = Otros perfiles tienen partidas. Si son tuyas, juega con ese perfil.
play-as = Jugar como { $name }
bests = Por juego y ajustes
games = { $n ->
    [one] 1 partida
   *[other] { $n } partidas
 }
practice-count = { $n } de práctica
score = Puntuación { $n }
abandoned = abandonada
recent = Últimos resultados, del más antiguo al más reciente: { $scores }
trend = Tendencia: de { $from } a { $to } en las últimas { $n } partidas.
trend-unknown = La tendencia aparece tras cinco partidas.
change-higher = Tu última amplitud supera las anteriores en más de lo que explica el azar.
change-lower = Tu última amplitud es menor que las anteriores en más de lo que explica el azar.
change-none = Tu última amplitud no difiere de las anteriores más de lo que explica el azar.
change-unknown = Hacen falta dos amplitudes medidas para buscar un cambio.
intervals-about = Cada línea es un intervalo del 90 %.
success = Respuestas correctas
slips = Tipos de fallo
newer = Más recientes
older = Más antiguas
