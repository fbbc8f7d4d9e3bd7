copy-result = Copiar resultado
holds-first-try = Lo que entregues lleva el primer intento, que es el que cuenta.
name-first = ¿Qué nombre debe llevar el resultado?
first-try-not-read = Aún se está leyendo el primer intento. Pulsa de nuevo en un momento.
too-long-to-copy = Esta partida es demasiado larga para un texto. Entrégala como archivo.
paste-results = Pegar resultados
paste-here = Pega cualquier texto con resultados, como un chat entero
add-results = Añadir resultados
details = Detalles
hide-details = Ocultar detalles
tally-new = { $n ->
    [one] 1 nuevo
   *[other] { $n } nuevos
 }
tally-known = { $n } ya aquí
tally-refused = { $n ->
    [one] 1 rechazado
   *[other] { $n } rechazados
 }
tally-elsewhere = { $n ->
    [one] 1 de otro reto
   *[other] { $n } de otros retos
 }
other-challenge = De { $code } ({ $setup }): { $names }
result-on-line = Línea { $line }: { $fault }
result-of = De { $name }. { $fault }
result-cut-off = El resultado está cortado o alterado. Pídelo de nuevo.
result-too-long = El resultado supera el límite de { $n } acciones. Pídelo como archivo.
result-impossible = El resultado no encaja con las reglas del juego.
result-own-player = Un texto no puede cambiar las partidas de quien juega en este dispositivo. Impórtalo como archivo.
result-differs = Otra partida tiene el mismo identificador.
text-too-large = El texto supera el límite de { $n } MB. Divídelo en partes.
text-too-many = El texto supera el límite de { $n } resultados. Divídelo en partes.
text-no-result = Este texto no tiene ningún resultado. Se obtiene con «Copiar resultado».
beat-it = ¿Puedes superarlo? Juega la misma partida.
not-added-yet = { $n ->
    [one] Este resultado solo se guarda si lo añades.
   *[other] Este es uno de { $n } resultados. Solo se guardan si los añades.
 }
add-to-ranking = Añadir a la tabla
lacks-first-try = No se puede leer el primer intento, así que esta es solo una partida de práctica.
tally-without-result = { $n ->
    [one] 1 archivo sin resultado
   *[other] { $n } archivos sin resultado
 }
files-without-result = No se encontró ningún resultado en { $files }. Las imágenes y los PDF no se pueden leer; pide esos resultados como texto.
