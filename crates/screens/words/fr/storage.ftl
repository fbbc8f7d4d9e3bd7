# Model-translated from English.

import = Importer
import-about = Récupérez vos parties d’un autre appareil, avec une sauvegarde ou un fichier d’historique.
export-about = Le CSV sert aux tableurs, avec une ligne par manche. Pour une étude, exportez chaque réponse avec son temps.
export-csv = Exporter en CSV
mine = Les miennes
everyones = Toutes
imported = { $file } : nouvelles : { $new }, déjà présentes : { $known }.
not-imported = { $problem } Rien n’a été importé de ce fichier.
transfer-waiting = En attente du fichier…
transfer-saved = Enregistré : { $file }
transfer-cancelled = Aucun fichier n’a été choisi.
transfer-no-dialog = Aucune boîte de dialogue ne s’est ouverte. Installez xdg-desktop-portal ou zenity, puis réessayez. Pour les parties enregistrées, utilisez « afterglow export » et « afterglow import » dans un terminal.
notice-history = L’historique n’est pas enregistré, mais vous pouvez continuer à jouer. { $problem }
notice-settings = Les réglages ne sont pas enregistrés, mais vous pouvez continuer à jouer. { $problem }
notice-settings-set-aside = Les réglages étaient endommagés : les réglages habituels sont utilisés. Vos parties ne sont pas touchées.
notice-brief = Un enregistrement a échoué.
cause-disk-full = Le disque est plein. Libérez de l’espace.
cause-denied = Lecture seule, ou accès refusé. Vérifiez les autorisations.
cause-damaged = Le fichier est endommagé et a été laissé tel quel. Déplacez-le pour repartir de zéro.
cause-newer = Cela vient d’un Afterglow plus récent. Mettez à jour pour l’utiliser.
cause-busy = Une autre instance d’Afterglow l’occupe. Réessayez bientôt.
cause-refused = Le navigateur a refusé le stockage. Autorisez ce site à conserver des données.
cause-missing = Ce fichier ou dossier n’existe pas. Vérifiez le nom.
cause-folder = C’est un dossier, pas un fichier.
cause-too-large = Il dépasse la limite de { $n } Mo. Scindez-le entre deux lignes.
cause-line = ligne { $line } : { $fault }
line-csv = C’est du CSV, qui ne peut pas être importé. Utilisez un fichier d’historique (.jsonl).
line-cut-off = La ligne est tronquée. Copiez ou exportez à nouveau le fichier.
line-too-long = La ligne dépasse la limite de { $n } Mo.
line-encoding = Ce n’est pas du texte UTF-8 ou UTF-16. Utilisez le fichier tel qu’il a été exporté.
line-not-a-game = Ce n’est pas une partie d’Afterglow ({ $reason }).
line-field = « { $field } » a une valeur impossible.
line-unsupported = Les actions enregistrées ne confirment pas « { $field } ».
cause-damaged-in-browser = Ce que le navigateur a conservé est endommagé. Effacez les données de ce site pour repartir de zéro.
cause-damaged-game = La partie est endommagée. Importer une sauvegarde la répare.
cause-not-a-folder = Il y a un fichier là où il faut un dossier. Déplacez-le, ou choisissez un autre dossier.
file-utf-32 = Ce texte a été enregistré en UTF-32. Enregistrez-le en UTF-8, ou utilisez le fichier tel qu’il a été exporté.
game-is-damaged = La partie { $id } ({ $details }) est endommagée. Importer une sauvegarde la répare.
game-is-newer = La partie { $id } ({ $details }) vient d’un Afterglow plus récent. Mettez à jour pour l’utiliser.
more-unreadable = Et { $n } de plus.
games-left-out = { $n ->
    [one] 1 partie est illisible et laissée de côté. Elle reste dans l’historique.
   *[other] { $n } parties sont illisibles et laissées de côté. Elles restent dans l’historique.
 }
imported-mended = { $n ->
    [one] 1 partie endommagée a été réparée.
   *[other] { $n } parties endommagées ont été réparées.
 }
imported-different = { $n ->
    [one] 1 partie a été laissée de côté, car une autre a le même identifiant ({ $id }).
   *[other] { $n } parties ont été laissées de côté, car d’autres ont les mêmes identifiants (le premier est { $id }).
 }
notice-game = Cette partie ne peut pas être ouverte. { $problem }
notice-player-deleted = Le joueur « { $name } » a été supprimé dans une autre fenêtre.
much-paused = trop de pauses pour comparer
result-much-paused = Avec autant de pauses, ce résultat n’est pas comparé aux autres.
not-lasting = Ce navigateur peut effacer vos parties et vos cartes, par exemple après une semaine sans visite. Une sauvegarde les met à l’abri.
installs-apart = Sur l’écran d’accueil, Afterglow les garde pour de bon, mais démarre vide. Faites une sauvegarde, choisissez Partager puis Sur l’écran d’accueil ou Ajouter au Dock, et là, appuyez sur Progrès, Fichiers et Importer.
keep-backup = Faire une sauvegarde
keep-later = Plus tard
export-backup = Exporter une sauvegarde
export-only-unstored = L’historique enregistré est inaccessible : un export ne contient donc que les parties qui n’ont pas pu être enregistrées. Exportez-les avant de partir.
export-presses = Exporter chaque réponse
separator = Séparateur du CSV
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-about = Si le fichier s’ouvre en une seule colonne, choisissez-en un autre. Il sera enregistré à nouveau.
backup-about = Une sauvegarde contient tous les joueurs et toutes les parties. Gardez-la, ou importez-la sur un autre appareil.
separator-semicolon-point = Point-virgule, point décimal
file-other-kind = Ce type de fichier est illisible. Enregistrez-le en texte, CSV ou .xlsx, sans mot de passe.
file-damaged = Le fichier est abîmé. Enregistrez-le de nouveau, ou redemandez-le.
file-locked = Le fichier demande un mot de passe. Enregistrez-le sans.
file-too-much-inside = Décompressé, il dépasse la limite de { $n } Mo. N’enregistrez que la partie utile.
file-too-many-members = Il dépasse la limite de { $n } fichiers. Décompressez-le et choisissez ceux qu’il vous faut.
file-too-deep = Il est emballé plus de { $n } fois. Décompressez-le d’abord.
file-too-many-cells = Le tableau dépasse la limite de { $n } cellules. Copiez la partie utile dans un nouveau fichier.
file-readers-missing = La partie d’Afterglow qui lit les fichiers n’a pas été chargée. Vérifiez la connexion et réessayez.
