# Model-translated from English.

import = Importar
import-about = Trae tus partidas de otro dispositivo, con una copia de seguridad o un archivo de historial.
export-about = CSV es para hojas de cálculo, con una fila por ronda. Para un estudio, exporta cada respuesta con su tiempo.
export-csv = Exportar CSV
mine = Las mías
everyones = Todas
imported = { $file }: nuevas: { $new }, ya presentes: { $known }.
not-imported = { $problem } No se importó nada de este archivo.
transfer-waiting = Esperando el archivo…
transfer-saved = Guardado: { $file }
transfer-cancelled = No se eligió ningún archivo.
transfer-no-dialog = No se abrió ningún diálogo de archivos. Instala xdg-desktop-portal o zenity y vuelve a intentarlo. Para las partidas guardadas, usa «afterglow export» y «afterglow import» en un terminal.
notice-history = El historial no se está guardando, pero puedes seguir jugando. { $problem }
notice-settings = Los ajustes no se están guardando, pero puedes seguir jugando. { $problem }
notice-settings-set-aside = Los ajustes estaban dañados, así que se usan los habituales. Tus partidas no se ven afectadas.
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
cause-damaged-in-browser = Lo que guardó el navegador está dañado. Borra los datos de este sitio para empezar de cero.
cause-damaged-game = La partida está dañada. Se repara al importar una copia de seguridad.
cause-not-a-folder = Hay un archivo donde hace falta una carpeta. Muévelo o elige otra carpeta.
file-utf-32 = Este texto se guardó como UTF-32. Guárdalo como UTF-8 o usa el archivo tal como se exportó.
game-is-damaged = La partida { $id } ({ $details }) está dañada. Se repara al importar una copia de seguridad.
game-is-newer = La partida { $id } ({ $details }) procede de un Afterglow más reciente. Actualiza para usarla.
more-unreadable = Y { $n } más.
games-left-out = { $n ->
    [one] 1 partida no se puede leer y se omite. Sigue en el historial.
   *[other] { $n } partidas no se pueden leer y se omiten. Siguen en el historial.
 }
imported-mended = { $n ->
    [one] Se reparó 1 partida dañada.
   *[other] Se repararon { $n } partidas dañadas.
 }
imported-different = { $n ->
    [one] Se omitió 1 partida porque otra distinta tiene el mismo identificador ({ $id }).
   *[other] Se omitieron { $n } partidas porque otras distintas tienen los mismos identificadores (el primero es { $id }).
 }
notice-game = Esta partida no se puede abrir. { $problem }
notice-player-deleted = Se eliminó a «{ $name }» en otra ventana.
much-paused = demasiadas pausas para comparar
result-much-paused = Con tantas pausas, este resultado no se compara con otros.
not-lasting = Este navegador puede borrar tus partidas y cartas, por ejemplo tras una semana sin visitas. Una copia las pone a salvo.
installs-apart = En la pantalla de inicio, Afterglow las conserva siempre, pero empieza vacío. Guarda una copia, elige Compartir y Añadir a pantalla de inicio o al Dock, y allí pulsa Progreso, Archivos e Importar.
keep-backup = Guardar una copia
keep-later = Ahora no
export-backup = Exportar una copia
export-only-unstored = No se puede acceder al historial guardado, así que solo se exportan las partidas que no se pudieron guardar. Expórtalas antes de salir.
export-presses = Exportar cada respuesta
separator = Separador del CSV
separator-comma = Coma
separator-semicolon = Punto y coma
separator-about = Si el archivo se abre en una sola columna, elige otro. Se guardará de nuevo.
backup-about = Una copia de seguridad tiene todos los jugadores y partidas. Guárdala o impórtala en otro dispositivo.
separator-semicolon-point = Punto y coma, punto decimal
file-other-kind = Este tipo de archivo no se puede leer. Guárdalo como texto, CSV o .xlsx, sin contraseña.
file-damaged = El archivo está dañado. Guárdalo de nuevo o pídelo otra vez.
file-locked = El archivo pide una contraseña. Guárdalo sin ella.
file-too-much-inside = Descomprimido supera el límite de { $n } MB. Guarda solo la parte que necesitas.
file-too-many-members = Contiene más del límite de { $n } archivos. Descomprímelo y elige los que necesitas.
file-too-deep = Está empaquetado más de { $n } veces. Descomprímelo antes.
file-too-many-cells = La tabla supera el límite de { $n } celdas. Copia la parte que necesitas en un archivo nuevo.
file-readers-missing = La parte de Afterglow que lee archivos no se cargó. Comprueba la conexión e inténtalo de nuevo.
