# Model-translated from English.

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
someone-else = Otra persona
next-player = Siguiente persona
who-is-playing = ¿Quién juega?
already-here = Ya están aquí
type-to-find = Escribe un nombre para ver más.
guests = Solo entregaron resultados
last-played = última vez: { $date }
cancel = Cancelar
wrong-name-question = Esta partida está a nombre de { $owner }. ¿La jugó { $name }?
give-game = Dársela a { $name }
game-given = Esta partida ahora es de { $name }.
name-has-played = Este nombre ya jugó. Si fuiste tú, elígete. Si no, sigue como jugador nuevo.
