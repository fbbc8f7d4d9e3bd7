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
