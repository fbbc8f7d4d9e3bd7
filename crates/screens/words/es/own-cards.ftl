own-cards = Cartas propias
deck-title = Título
deck-list = Una pareja por línea, como: perro = dog. Puedes pegar desde una hoja de cálculo.
open-file = Abrir un archivo
send-deck = Enviar
delete-deck = Eliminar
delete-deck-question = ¿Eliminar «{ $title }»? Sus partidas y retos se conservan.
list-too-short = Parejas necesita al menos dos parejas con cartas distintas.
list-too-large = Una lista puede tener como mucho { $n } MB. Usa una parte.
list-too-many = Un mazo puede tener { $most } parejas, y serían { $n }. Usa una parte de la lista.
worth-another-look = Para repasar
practise-these = Repasar estas
hardest-pairs = Parejas más difíciles
link-too-long = Un enlace puede tener como máximo { $n } caracteres.
link-cut-off = Este enlace está cortado y le faltan las cartas. Cópialo entero o pídelo otra vez.
link-lacks-cards = Este reto tiene cartas propias, así que el código solo no basta. Pide el enlace entero.
too-long-for-qr = Este enlace es demasiado largo para un código QR. Cópialo, o crea un reto con menos cartas o más cortas.
your-cards = Tus cartas
your-cards-about = Palabras, fotos o lo que quieras recordar
no-decks = Añade una lista de palabras o tus propias fotos.
add-words = Añadir palabras
add-pairs = Añadir
add-n-pairs = { $n ->
    [one] Añadir 1 pareja
   *[other] Añadir { $n } parejas
 }
find = Buscar
nothing-found = No se ha encontrado nada.
save-as-csv = Guardar como CSV
deck-details = Título e idiomas
language-of-front = Idioma de los anversos, como «{ $card }»
language-of-back = Idioma de los reversos, como «{ $card }»
no-language = Ninguno
keep-about = Guarda estas cartas y se quedarán en este dispositivo.
update-deck = Actualizar
update-heading = Este enlace trae cambios para tu mazo
update-adds = nueva
update-removes = se quitará
update-was = antes: { $pair }
n-added = nuevas: { $n }
n-corrected = corregidas: { $n }
n-removed = quitadas: { $n }
new-title = nuevo título «{ $title }»
new-languages = otros idiomas
correct-pair = Corregir una pareja
front = Anverso
back-side = Reverso
save = Guardar
remove-pair = Quitar
pair-removed = Quitada: { $pair }
bring-back = Recuperar
side-is-empty = Las dos caras necesitan un texto.
side-too-long = Una cara puede tener { $n } caracteres. Acórtala, por favor.
pair-is-there = El mazo ya tiene esta pareja.
too-long-for-pairs = Parejas deja fuera { $n }, porque en sus cartas caben { $most } caracteres.
list-too-wide = Una línea puede tener { $n } columnas. Pon cada pareja en su propia línea.
list-is-backup = Esto es un archivo de Afterglow, no una lista. Vuelve a Tus cartas y pulsa Importar.
list-is-empty = No hay ninguna pareja que añadir.
list-one-column = Las líneas no están divididas, así que cada entrada va en las dos cartas.
list-had-markers = Se omiten los números o viñetas de las líneas.
list-line = Línea { $line }, { $reason }: { $text }
list-more-lines = Más líneas omitidas: { $n }
row-is-title = tomada como título
row-is-heading = omitida por ser un encabezado
row-not-split = omitida, no se divide en dos
row-taken-out = quitada
row-too-long = omitida, más de { $n } caracteres
row-is-repeat = omitida, ya está
press-a-row = Pulsa una fila para quitarla o recuperarla.
columns-question = Esta lista tiene { $n } columnas. ¿Cuáles dos forman una pareja?
column-question = Pregunta
column-answer = Respuesta
column-left-out = Omitir
column-named = { $card }: { $role }
split-question = Esta lista se puede leer de varias formas. ¿Cuál es la correcta?
split-first = Elige primero cómo se lee la lista.
split-label = Dividir por
split-at = Dividir por { $sign }
split-nowhere = No dividir
split-other-label = O por este texto
sign-tab = tabuladores
sign-dash = guiones
sign-colon = dos puntos
sign-semicolon = punto y coma
sign-comma = comas
quoted = «{ $text }»
decks-added = { $n ->
    [one] Mazo nuevo: { $titles }.
   *[other] { $n } mazos nuevos: { $titles }.
 }
decks-changed = { $n ->
    [one] Mazo cambiado: { $titles }.
   *[other] { $n } mazos cambiados: { $titles }.
 }
deleted-there-question = «{ $title }» se eliminó en el otro dispositivo. ¿Eliminarlo aquí también?
deleted-here = El archivo tiene «{ $title }», que se eliminó aquí.
challenge-takes-some = El reto usa { $n } de las { $of } parejas del mazo.
split-elsewhere = Dividir de otro modo
print-list = Imprimir la lista
print-cards = Imprimir cartas
