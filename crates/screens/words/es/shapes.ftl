# Model-translated from English.

viewing-number = { $n } s
game-shapes = Formas
shapes-about = Rehaz una cuadrícula de memoria.
best-shapes = Récord: nivel { $n }
how-shapes = Recuerda dónde están los objetos, vuelve a colocarlos y pulsa Validar.
setting-viewing = Tiempo para mirar
about-viewing = Cuánto se muestra cada patrón. Sin límite, sigue ahí hasta que pulses Ocultar.
viewing-untimed = Sin límite
view-untimed = Mirar sin límite
viewing-other = Otro tiempo, de 1 a 100 segundos
viewing-other-refused = Escribe un número entero del 1 al 100.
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
result-shapes = { $n ->
    [0] Ningún nivel superado esta vez.
    [one] Superaste 1 nivel.
   *[other] Superaste { $n } niveles.
 }
place = fila { $row }, columna { $column }
left-out = Falta: { $object } en { $place }.
extra = Sobra: { $object } en { $place }.
wrong-cell = Casilla errónea: el { $object } va en { $due }, no en { $put }.
wrong-object = Objeto erróneo: en { $place } había un { $due }, no un { $put }.
level = Nivel { $n }
kind-left-out = Falta
kind-wrong-cell = Casilla errónea
kind-wrong-object = Objeto erróneo
kind-extra = Sobra
nothing-selected = Elige primero un objeto.
objects-right = { $n } de { $of } bien
average-shapes = nivel { $n }
match-score-shapes = Nivel
pattern-right = { $n ->
    [one] Estaba bien.
   *[other] Los { $n } estaban bien.
 }
count-shapes = { $n ->
    [one] { $n } nivel
   *[other] { $n } niveles
 }
objects-in-place = { $n ->
    [one] 1 objeto estaba en su sitio.
   *[other] { $n } objetos estaban en su sitio.
 }
objects-too-many = { $n ->
    [one] Solo sobraba 1 objeto
   *[other] Sobraban { $n } objetos
 }
unit-shapes = Niveles
