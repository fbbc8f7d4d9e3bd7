add-photos = Añadir fotos
choose-photos = Elegir fotos
photos-about = Elige varias fotos a la vez. Se quedan en este dispositivo.
my-photos = Mis fotos
photos-progress = Fotos
stop-photos = Parar
add-n-photos = { $n ->
    [one] Añadir 1 foto
   *[other] Añadir { $n } fotos
 }
press-a-photo = Pulsa una foto para ponerle nombre o elegir una cara.
photo = Foto
photo-number = Foto { $n }
photo-name = Nombre, si quieres
photo-name-too-long = Un nombre puede tener { $n } caracteres. Acórtalo.
photos-unnamed = Pulsa una foto para ponerle nombre. Aprender pregunta los nombres.
square-about = La imagen entera. Solo se guarda lo que está en el marco.
square-smaller = Menor
square-larger = Mayor
square-up = Arriba
square-down = Abajo
square-left = Izquierda
square-right = Derecha
photo-unreadable = No es una imagen que se pueda leer aquí, o está incompleta. Cópiala otra vez o guárdala como JPEG.
photo-heic = Aquí no se puede leer una foto HEIC. Guárdala como JPEG o añádela en el móvil que la hizo.
photo-too-large = Una foto puede tener { $mb } MB y { $pixels } millones de píxeles. Guarda una copia más pequeña.
photos-too-many = Un mazo puede tener { $n } fotos. Pon las demás en un mazo con otro título.
backup-has-photos = La copia incluye también tus fotos.
file-has-photos = Fotos en el archivo: { $n }.
photos-deleted-there-question = De las fotos de «{ $title }», el otro dispositivo ha borrado { $n }. ¿Borrar lo mismo aquí?
setting-photo_with = Una pareja es
photo_with-photo = Foto con foto
photo_with-name = Foto con nombre
photo-scrambled = Un ajuste de privacidad de este navegador convertiría la foto en rayas. Permite a este sitio leer datos del lienzo, o usa otro navegador.
