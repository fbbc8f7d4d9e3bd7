own-cards = Vos cartes
deck-title = Titre
deck-list = Une paire par ligne, comme : chien = dog. Vous pouvez coller depuis un tableur.
open-file = Ouvrir un fichier
send-deck = Envoyer
delete-deck = Supprimer
delete-deck-question = Supprimer « { $title } » ? Ses parties et ses défis restent.
list-too-short = Paires demande au moins deux paires aux cartes différentes.
list-too-large = Une liste peut faire au plus { $n } Mo. Prenez-en une partie.
list-too-many = Un paquet peut avoir { $most } paires, et cela en ferait { $n }. Prenez une partie de la liste.
worth-another-look = À revoir
practise-these = Les réviser
hardest-pairs = Paires les plus difficiles
link-too-long = Un lien ne peut pas dépasser { $n } caractères.
link-cut-off = Ce lien est coupé, ses cartes manquent. Copiez-le en entier, ou redemandez-le.
link-lacks-cards = Ce défi a ses propres cartes : le code seul ne suffit pas. Demandez le lien entier.
too-long-for-qr = Ce lien est trop long pour un code QR. Copiez-le, ou créez un défi avec moins de cartes ou des cartes plus courtes.
your-cards = Vos cartes
your-cards-about = Des mots, des photos ou tout ce que vous voulez retenir
no-decks = Ajoutez une liste de mots ou vos propres photos.
add-words = Ajouter des mots
add-pairs = Ajouter
add-n-pairs = { $n ->
    [one] Ajouter { $n } paire
   *[other] Ajouter { $n } paires
 }
find = Chercher
nothing-found = Aucun résultat.
save-as-csv = Enregistrer en CSV
deck-details = Titre et langues
language-of-front = Langue des rectos, comme « { $card } »
language-of-back = Langue des versos, comme « { $card } »
no-language = Aucune
keep-about = Gardez ces cartes, et elles restent sur cet appareil.
update-deck = Mettre à jour
update-heading = Ce lien apporte des changements à votre paquet
update-adds = nouvelle
update-removes = sera retirée
update-was = avant : { $pair }
n-added = nouvelles : { $n }
n-corrected = corrigées : { $n }
n-removed = retirées : { $n }
new-title = nouveau titre « { $title } »
new-languages = autres langues
correct-pair = Corriger une paire
front = Recto
back-side = Verso
save = Enregistrer
remove-pair = Retirer
pair-removed = Retirée : { $pair }
bring-back = Rétablir
side-is-empty = Il faut un texte des deux côtés.
side-too-long = Un côté peut avoir { $n } caractères. Raccourcissez-le.
pair-is-there = Le paquet a déjà cette paire.
too-long-for-pairs = Paires en laisse { $n } de côté, car ses cartes tiennent { $most } caractères.
list-too-wide = Une ligne peut avoir { $n } colonnes. Mettez chaque paire sur sa propre ligne.
list-is-backup = C’est un fichier d’Afterglow, pas une liste. Revenez à Vos cartes et appuyez sur Importer.
list-is-empty = Il n’y a aucune paire à ajouter.
list-one-column = Les lignes ne sont pas coupées, chaque entrée est donc sur les deux cartes.
list-had-markers = Les numéros ou puces des lignes sont laissés de côté.
list-line = Ligne { $line }, { $reason } : { $text }
list-more-lines = Autres lignes laissées de côté : { $n }
row-is-title = prise comme titre
row-is-heading = laissée comme en-tête
row-not-split = laissée, pas coupée en deux
row-taken-out = retirée
row-too-long = laissée, plus de { $n } caractères
row-is-repeat = laissée, déjà présente
press-a-row = Appuyez sur une ligne pour la retirer ou la remettre.
columns-question = Cette liste a { $n } colonnes. Quelles sont les deux qui font une paire ?
column-question = Question
column-answer = Réponse
column-left-out = Laisser
column-named = { $card } : { $role }
split-question = Cette liste peut se lire de plusieurs façons. Laquelle est la bonne ?
split-first = Choisissez d’abord comment lire la liste.
split-label = Couper sur
split-at = Couper sur { $sign }
split-nowhere = Ne pas couper
split-other-label = Ou sur ce texte
sign-tab = tabulation
sign-dash = tiret
sign-colon = deux-points
sign-semicolon = point-virgule
sign-comma = virgule
quoted = « { $text } »
decks-added = { $n ->
    [one] Nouveau paquet : { $titles }.
   *[other] { $n } nouveaux paquets : { $titles }.
 }
decks-changed = { $n ->
    [one] Paquet modifié : { $titles }.
   *[other] { $n } paquets modifiés : { $titles }.
 }
deleted-there-question = « { $title } » a été supprimé sur l’autre appareil. Le supprimer ici aussi ?
deleted-here = Le fichier contient « { $title } », qui a été supprimé ici.
challenge-takes-some = Le défi prend { $n } des { $of } paires du paquet.
split-elsewhere = Couper ailleurs
print-list = Imprimer la liste
print-cards = Imprimer les cartes
