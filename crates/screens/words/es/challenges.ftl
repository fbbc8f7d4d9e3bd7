# Model-translated from English.

challenge = Reto
code-or-link = Código o enlace
play = Jugar
ranking = Clasificación
make-challenge = Crear un reto
game = Juego
make-code = Crear un código
ranking-empty = Nadie lo ha jugado aún. Comparte el enlace y pega o importa los resultados que te entreguen.
ranking-about = Cuenta el primer intento de cada persona.
ranking-locked = Las partidas se abren cuando lo hayas jugado, porque muestran las respuestas.
ranking-in-turns = Se está jugando por turnos, así que las partidas siguen cerradas. Vuelve atrás dos veces para terminar.
import-results = Importar resultados
save-table = Guardar tabla como CSV
eased = facilitado: { $pace }
pauses = { $n ->
    [one] 1 pausa
   *[other] { $n } pausas
 }
code-length = Un código tiene 15 letras y cifras, y este tiene { $n }. Comprueba que esté completo.
code-character = Ningún código tiene el carácter «{ $character }». Compáralo con el original.
code-mistyped = Este código está mal escrito. Compara cada carácter con el original.
code-newer = Este código es de un Afterglow más reciente. Actualiza para jugarlo.
column-rank = Puesto
column-notes = Notas
ranking-open-to-maker = Creaste este código, así que puedes abrir las partidas. Si juegas después, será práctica.
player-count = { $n ->
    [one] 1 persona
   *[other] { $n } personas
 }
middle-score = puntuación central { $score }
codes-here = Retos recientes
show-all = Ver los { $n }
show-qr-code = Mostrar código QR
qr-about = Un código QR con el enlace de este reto
scan-to-play = Escanea y juega
namesakes = { $n } jugadores aquí se llaman { $name }.
all-results = Todos los resultados
challenge-title = Título (si quieres)
choose-challenges = Elegir retos
term-empty = Aún no hay resultados. Pega o importa los que te entreguen, de cualquier reto.
handed-in = Entregados
not-yet = aún no
title-has = Buscar por título, por ejemplo una clase
show-every = Mostrar todos
show-only-these = Mostrar solo estos
show-large = Mostrar en el proyector
way-to-code = O escribe esto en { challenges }, en { $site }
what-afterglow-is = Afterglow es un juego de memoria.
to-beat = { $name } logró { $score }. ¿Puedes superarlo?
your-friend = Tu rival
rivalry-you = Tú
you-win = Ganas tú
you-beat = Has ganado a { $name }
friend-wins = Esta vez gana { $name }
level-with-friend = Empate
at-eased-pace = a un ritmo más suave
result-only-score = Es una puntuación compartida, no un resultado. Pide «{ copy-result }».
file-no-result = { $file } no tiene resultados legibles. Guárdalo como texto, CSV o .xlsx, o copia su texto y usa «{ paste-results }».
challenges-hidden = { $n ->
    [one] 1 reto está oculto
   *[other] { $n } retos están ocultos
  }
players-shown = Jugadores { $first } a { $last } de { $of }
later-try = intento posterior: { $score }
title-too-long = Un título puede tener { $n } caracteres. Acórtalo.
own-row-is-in = Tu propio intento está en la tabla, como { $name }.
own-row-is-out = Tu propio intento, como { $name }, queda fuera.
leave-row-out = Dejarlo fuera
put-row-back = Volver a ponerlo
n-handed-in = entregados: { $n }
missed-most = Las más falladas
ranking-empty-here = Nadie lo ha jugado aún. Las fotos no salen de este dispositivo, así que se juega aquí.
