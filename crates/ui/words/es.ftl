# Spanish, model-translated from en.ftl.

## Everywhere

back = Atrás
menu = Menú
dismiss = Cerrar
loading = Cargando…
decimal = { $whole },{ $tenth }
percent = { $n } %
seconds = { $n } s
n-of = { $n } de { $of }
keys-page = Tab avanza · Intro elige · Esc vuelve
keys-mute = M silencia
keys-unmute = M activa el sonido
muted = sin sonido

## Menu

tagline = Mira. Recuerda. Repite.
game-simon = Simon
game-shapes = Formas
game-check = Prueba de memoria
simon-about = Repite una serie de destellos.
shapes-about = Rehaz una cuadrícula de memoria.
check-about = Tu amplitud en 14 intentos
daily = Reto diario
daily-about = El mismo para todos
challenges = Retos
challenges-about = Usa o crea un código
progress = Progreso
progress-about = Gráficas y partidas
player = Perfil
player-named = Perfil: { $name }
settings = Ajustes
best = Récord { $n }
best-level = Récord: nivel { $n }

## Both boards

board = Tablero
status-ready = Listo
status-watch = Mira
status-your-turn = Tu turno
status-correct = Correcto
status-wrong = Incorrecto
status-paused = En pausa
status-over = Fin de la partida
status-won = Has ganado
start = Empezar
pause = Pausa
resume = Continuar
leave-question = ¿Salir de la partida? No podrás continuarla después.
keep-playing = Seguir jugando
leave = Salir
saving = Guardando…
replay = repetición
stop-replay = Parar la repetición
practice = práctica

## Simon

how-many-squares = ¿Cuántos cuadrados?
squares = { $n } cuadrados
squares-how = Haz clic en un número, o escríbelo y pulsa Intro.
squares-hint = Escribe un número entero del 2 al 6 y pulsa Intro.
squares-refused = «{ $text }» no vale. Escribe un número entero del 2 al 6.
square = Cuadrado { $n }, { $colour }
colour-1 = verde
colour-2 = rojo
colour-3 = amarillo
colour-4 = azul
colour-5 = morado
colour-6 = naranja
rules = Reglas
variant-standard = Estándar
variant-reverse = Al revés
variant-toy = Juguete
speed = Velocidad
speed-spoken = Hablada
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
how-standard = Mira cómo se iluminan los cuadrados y púlsalos en el mismo orden.
how-reverse = Mira cómo se iluminan los cuadrados y púlsalos en orden inverso.
how-toy = Una serie crece hasta 31 pasos. Repítela, con 3 segundos por pulsación.
how-toy-slow = Una serie crece hasta 31 pasos. Repítela a tu ritmo.
try-squares = Prueba los cuadrados: cada uno tiene su tono y su tecla numérica.
reader-simon = Con lector de pantalla, elige Lenta para jugar por los tonos, o Hablada para oír cada paso.
at-length = longitud { $n }
spoken-step = paso { $step }: cuadro { $square }
repeat = { $n ->
    [one] Repite el destello.
   *[other] Repite los { $n } destellos.
 }
repeat-backwards = Repite los { $n } destellos al revés.
round-right = { $n ->
    [one] Ese era.
   *[other] Los { $n } eran correctos.
 }
paused-simon = Una reproducción interrumpida empieza de nuevo con otra serie.
keys-simon = Haz clic en los cuadrados o pulsa del 1 al { $n } · P pausa

## Shapes

how-shapes = Recuerda dónde están los objetos. Luego colócalos desde la barra y pulsa Validar.
viewing = Tiempo para mirar
viewing-is = Tiempo: { $time }
viewing-about = Cuánto se muestra cada patrón. Sin límite, sigue ahí hasta que pulses Ocultar.
untimed = Sin límite
view-untimed = Mirar sin límite
view-timed = Mirar { $time }
other-seconds = Otro tiempo, de 1 a 100 segundos
seconds-refused = Escribe un número entero del 1 al 100.
set = Fijar
at-level = nivel { $n } de { $of }
time-left = { $n } s más
take-your-time = Tómate el tiempo que quieras.
hide-now = Ocultar
check = Validar
undo = Deshacer
placed = Colocados: { $n } de { $of }
select-first = Elige primero un objeto de la barra y luego una casilla.
selected = { $object } seleccionado
is-selected = seleccionado
changed = Cambio: { $cell }.
level-right = Bien hecho. Ahora: { $n } objetos.
all-levels = Los cuatro niveles superados.
paused-shapes = La cuadrícula queda vacía hasta que continúes.
this-was-it = Este era el patrón. Las casillas marcadas no coincidían.
keys-viewing = Las flechas mueven · H oculta · P pausa
keys-shapes = 1 a 0 eligen · las flechas mueven · Espacio coloca · Supr quita · U deshace · C valida
cell = Fila { $row }, columna { $column }: { $content }
differed = { $cell }, distinta de tu respuesta
empty = vacía
object-1 = rectángulo negro
object-2 = paralelogramo azul
object-3 = rombo morado
object-4 = triángulo gris
object-5 = rectángulo naranja
object-6 = octógono rojo
object-7 = triángulo amarillo
object-8 = rombo beis
object-9 = octógono morado
object-0 = paralelogramo rosa

## Memory check

check-intro = Tras 2 ensayos vienen 14 intentos. Se alargan cuando aciertas y se acortan cuando fallas, así que fallarás cerca de la mitad. Dura unos 3 minutos.
not-medical = Esto no es una prueba médica.
warm-up = ensayo { $n } de { $of }
try = intento { $n } de { $of }
paused-check = Un intento interrumpido se reparte de nuevo.
span = Amplitud { $span }
span-below = Amplitud menor que { $n }
span-at-least = Amplitud de al menos { $n }
span-between = { $span } (de { $low } a { $high })
interval = Intervalo del 90 %: de { $low } a { $high }
span-means = Es la longitud de serie que aciertas cerca de la mitad de las veces.
span-means-below = No acertaste ningún intento, así que no se pudo hallar tu amplitud.
span-means-at-least = Acertaste todos los intentos, así que la prueba no llegó a tu límite.
tries = Los 14 intentos por longitud: { $tries }
try-right = { $n } bien
try-wrong = { $n } mal

## Results

left-early = Partida abandonada
result-simon = { $n ->
    [0] Ninguna serie repetida esta vez.
    [one] Repetiste 1 destello.
   *[other] Repetiste { $n } destellos.
 }
result-shapes = { $n ->
    [0] Ningún nivel superado esta vez.
    [one] Superaste 1 nivel.
   *[other] Superaste { $n } niveles.
 }
result-check = La prueba ha terminado.
result-no-span = Una prueba sin terminar no da cifra.
result-best = Tu récord es { $n }.
result-new-best = ¡Es un nuevo récord!
result-practice = Ya habías visto esta partida, así que fue práctica.
shown = Mostrado
shown-backwards = Mostrado, al revés
you = Tú
wrong-step = { $step } (mal)
slip-swapped = Intercambiaste los pasos { $a } y { $b }.
slip-skipped = Te saltaste el paso { $n }.
slip-miss = La pulsación { $n } cayó fuera de los cuadrados.
slip-wrong-square = El paso { $n } era otro cuadrado.
slip-too-slow = El tiempo se agotó en el paso { $n }.
slip-several = { $n } pasos estaban mal.
place = fila { $row }, columna { $column }
left-out = Falta: { $object } en { $place }.
extra = Sobra: { $object } en { $place }.
wrong-cell = Casilla errónea: el { $object } va en { $due }, no en { $put }.
wrong-object = Objeto erróneo: en { $place } había un { $due }, no un { $put }.
play-again = Jugar otra vez
watch-replay = Ver repetición
copy-challenge = Copiar reto
copied = Copiado.
copied-code = Copiado. El código es { $code }
save-result = Guardar resultado

## Settings

sound = Sonido
on = Sí
off = No
volume = Volumen
no-sound-device = No se encontró un dispositivo de sonido, así que se juega en silencio.
text-size = Tamaño del texto
motion = Movimiento
motion-full = Completo
motion-reduced = Reducido
language = Idioma
language-system = Sistema

## Players

players = Perfiles
unnamed = Sin nombre
playing-as = Juegas como { $name }
your-name = Tu nombre, si quieres
new-name = Nuevo nombre
save-name = Guardar
rename = Renombrar
new-player = Nombre del nuevo perfil
add = Añadir
name-refused = Un nombre tiene de 1 a { $n } caracteres.
name-offer = Tu nombre, para el resultado
no-name = Sin nombre
delete-player = Eliminar perfil
delete-question = { $n ->
    [0] ¿Eliminar a { $name }? No se puede deshacer.
    [one] ¿Eliminar a { $name } y su partida? No se puede deshacer.
   *[other] ¿Eliminar a { $name } y sus { $n } partidas? No se puede deshacer.
 }
keep = Conservar
delete-for-good = Eliminar

## Progress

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
length = Longitud { $n }
level = Nivel { $n }
slips = Tipos de fallo
kind-swapped = Intercambio
kind-skipped = Salto
kind-miss = Fuera
kind-wrong-square = Otro cuadrado
kind-too-slow = Sin tiempo
kind-several = Varios fallos
kind-left-out = Falta
kind-wrong-cell = Casilla errónea
kind-wrong-object = Objeto erróneo
kind-extra = Sobra
newer = Más recientes
older = Más antiguas

## Challenges

challenge = Reto
code-or-link = Código o enlace
play = Jugar
play-game = Jugar a { $game }
ranking = Clasificación
make-challenge = Crear un reto
game = Juego
row-size = Cuadrados
make-code = Crear un código
daily-intro = El { $date } todos reciben estas dos partidas. Cuenta el primer intento.
not-played = Aún sin jugar
ranking-empty = Nadie de este historial lo ha jugado aún. Comparte el código e importa los resultados que te entreguen.
ranking-about = Cuenta el primer intento de cada persona.
ranking-locked = Las partidas se abren cuando lo hayas jugado, porque muestran las respuestas.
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

## Files

import = Importar
import-about = Añade partidas de otro dispositivo o resultados entregados.
export-about = Un archivo de historial lo contiene todo y se puede importar en cualquier parte. El CSV es para hojas de cálculo.
export-history = Exportar historial
export-csv = Exportar CSV
mine = Las mías
everyones = Todas
imported = { $file }: nuevas: { $new }, ya presentes: { $known }.
not-imported = { $problem } No se importó nada de este archivo.
transfer-waiting = Esperando el archivo…
transfer-saved = Guardado: { $file }
transfer-cancelled = No se eligió ningún archivo.
transfer-no-dialog = No se abrió ningún diálogo de archivos. Instala xdg-desktop-portal o zenity, o usa «afterglow export» y «afterglow import» en un terminal.

## Problems

notice-history = El historial no se está guardando, pero puedes seguir jugando. { $problem }
notice-settings = Los ajustes no se están guardando, pero puedes seguir jugando. { $problem }
notice-brief = Algo no se pudo guardar.
cause-disk-full = El disco está lleno. Libera espacio.
cause-denied = Es de solo lectura o se denegó el acceso. Revisa sus permisos.
cause-damaged = Está dañado y se dejó como estaba. Muévelo a otro sitio para empezar de cero.
cause-newer = Procede de un Afterglow más reciente. Actualiza para usarlo.
cause-busy = Otra copia de Afterglow lo tiene ocupado. Vuelve a intentarlo en breve.
cause-refused = El navegador denegó el almacenamiento. Permite que este sitio guarde datos.
cause-missing = No existe ese archivo o carpeta. Revisa el nombre.
cause-folder = Es una carpeta, no un archivo.
cause-too-large = Supera el límite de { $n } MB. Divídelo entre dos líneas.
cause-line = línea { $line }: { $fault }
line-csv = Es un CSV, que no se puede importar. Usa un archivo de historial (.jsonl).
line-cut-off = La línea está cortada. Copia o exporta el archivo de nuevo.
line-too-long = La línea supera el límite de { $n } MB.
line-encoding = No es texto UTF-8 ni UTF-16. Usa el archivo tal como se exportó.
line-not-a-game = No es una partida de Afterglow ({ $reason }).
line-field = «{ $field }» tiene un valor imposible.
line-unsupported = Las pulsaciones registradas no respaldan «{ $field }».

## The browser's page, before the game has loaded. These must stay on one line, with no variables.

web-loading = Cargando…
web-no-wasm = Este navegador no puede ejecutar Afterglow porque WebAssembly falta o está desactivado. Prueba con un navegador actual.
web-no-webgl = Este navegador no puede dibujar Afterglow porque WebGL falta o está desactivado. Activa la aceleración gráfica o prueba otro navegador.
web-failed = No se pudo cargar Afterglow. Comprueba la conexión y recarga la página.
web-stopped = Afterglow se ha detenido. Tus partidas se conservan. Recarga la página para seguir.
