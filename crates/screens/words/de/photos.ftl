add-photos = Fotos hinzufügen
choose-photos = Fotos wählen
photos-about = Wähle mehrere Fotos auf einmal. Sie bleiben auf diesem Gerät.
my-photos = Meine Fotos
photos-progress = Fotos
stop-photos = Anhalten
add-n-photos = { $n ->
    [one] 1 Foto hinzufügen
   *[other] { $n } Fotos hinzufügen
 }
press-a-photo = Drücke auf ein Foto, um es zu benennen oder ein Gesicht auszuwählen.
photo = Foto
photo-number = Foto { $n }
photo-name = Name, wenn du magst
photo-name-too-long = Ein Name kann { $n } Zeichen haben. Bitte kürze ihn.
photos-unnamed = Drücke auf ein Foto, um es zu benennen. Lernen fragt nach den Namen.
square-about = Das ganze Bild. Nur was im Rahmen ist, bleibt.
square-smaller = Kleiner
square-larger = Größer
square-up = Hoch
square-down = Runter
square-left = Links
square-right = Rechts
photo-unreadable = Das ist kein Bild, das sich hier lesen lässt, oder es ist unvollständig. Kopiere es noch einmal oder speichere es als JPEG.
photo-heic = Ein HEIC-Foto lässt sich hier nicht lesen. Speichere es als JPEG oder füge es auf dem Handy hinzu, das es aufgenommen hat.
photo-too-large = Ein Foto kann { $mb } MB und { $pixels } Millionen Pixel haben. Speichere eine kleinere Kopie.
photos-too-many = Ein Stapel kann { $n } Fotos haben. Lege die anderen in einen Stapel mit anderem Titel.
backup-has-photos = Die Sicherung enthält auch deine Fotos.
file-has-photos = Fotos in der Datei: { $n }.
photos-deleted-there-question = Von den Fotos in „{ $title }“ hat das andere Gerät { $n } gelöscht. Auch hier löschen?
setting-photo_with = Ein Paar ist
photo_with-photo = Foto mit Foto
photo_with-name = Foto mit Name
photo-scrambled = Eine Datenschutz-Einstellung dieses Browsers würde aus dem Foto Streifen machen. Erlaube dieser Seite Canvas-Daten, oder nimm einen anderen Browser.
