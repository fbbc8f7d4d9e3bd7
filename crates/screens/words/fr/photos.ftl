add-photos = Ajouter des photos
choose-photos = Choisir des photos
photos-about = Choisissez plusieurs photos à la fois. Elles restent sur cet appareil.
my-photos = Mes photos
photos-progress = Photos
stop-photos = Arrêter
add-n-photos = { $n ->
    [one] Ajouter { $n } photo
   *[other] Ajouter { $n } photos
 }
press-a-photo = Appuyez sur une photo pour la nommer ou choisir un visage.
photo = Photo
photo-number = Photo { $n }
photo-name = Nom, si vous voulez
photo-name-too-long = Un nom peut avoir { $n } caractères. Raccourcissez-le.
photos-unnamed = Appuyez sur une photo pour la nommer. Apprendre demande les noms.
square-about = L’image entière. Seul ce qui est dans le cadre est gardé.
square-smaller = Réduire
square-larger = Agrandir
square-up = Haut
square-down = Bas
square-left = Gauche
square-right = Droite
photo-unreadable = Cette image est illisible ici, ou incomplète. Copiez-la à nouveau ou enregistrez-la en JPEG.
photo-heic = Une photo HEIC est illisible ici. Enregistrez-la en JPEG ou ajoutez-la sur le téléphone qui l’a prise.
photo-too-large = Une photo peut avoir { $mb } Mo et { $pixels } millions de pixels. Enregistrez une copie plus petite.
photos-too-many = Un paquet peut avoir { $n } photos. Mettez les autres dans un paquet avec un autre titre.
backup-has-photos = La sauvegarde contient aussi vos photos.
file-has-photos = Photos dans le fichier : { $n }.
photos-deleted-there-question = Parmi les photos de « { $title } », l’autre appareil en a supprimé { $n }. Faire de même ici ?
setting-photo_with = Une paire, c’est
photo_with-photo = Photo et photo
photo_with-name = Photo et nom
photo-scrambled = Un réglage de confidentialité de ce navigateur changerait la photo en rayures. Autorisez ce site à lire les données du canevas, ou prenez un autre navigateur.
