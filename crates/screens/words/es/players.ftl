# Model-translated from English.

players = Perfiles
unnamed = Sin nombre
playing-as = Juegas como { $name }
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
keep = Guardar
delete-for-good = Eliminar
someone-else = Otra persona
next-player = Siguiente persona
who-is-playing = ¿Quién juega?
type-to-find = Escribe un nombre para ver más.
last-played = última vez: { $date }
cancel = Cancelar
wrong-name-question = Esta partida está a nombre de { $owner }. ¿La jugó { $name }?
give-game = Dársela a { $name }
game-given = Esta partida ahora es de { $name }, que es quien juega ahora.
yes = Sí
no = No
earlier-games = ¿Son tuyas las partidas anteriores?
earlier-games-about = { $n ->
    [one] Aquí se jugó 1 partida sin nombre. Con Sí, pasa a { $name }.
   *[other] Aquí se jugaron { $n } partidas sin nombre. Con Sí, pasan a { $name }.
 }
is-this-you = ¿Eres tú?
i-am-new = No, es mi primera vez
someone-new = Alguien nuevo
has-played = ya ha jugado
take-turns = Jugar aquí por turnos
listed-apart = De clasificaciones y turnos
make-own = Juega en este dispositivo
which-is-you = ¿Cuál de estos eres tú?
none-of-them = Ninguno
imported-player = Importado: { $player }.
imported-players = Se importaron sus partidas.
claim-keeps-name = Las tuyas se unirán a las de { $name }, con ese nombre.
same-person = Misma persona
same-as-whom = ¿Quién es la misma persona que { $name }?
join-question = ¿Son { $one } y { $another } una sola persona?
join-about = Tendrán un solo nombre y todas sus partidas juntas. Se puede deshacer.
name-that-stays = El nombre que queda
join = Unirlos
joined-to = { $was } ({ $games }) se unió a { $name }.
undo-join = Deshacer
that-is-me = Sí, soy yo
games-locked = Una partida se abre cuando tú también la has jugado, porque muestra las respuestas.
