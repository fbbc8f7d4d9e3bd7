copy-result = Copier le résultat
holds-first-try = Ce que vous rendez contient le premier essai, celui qui compte.
name-first = Quel nom doit accompagner le résultat ?
first-try-not-read = Le premier essai est en cours de lecture. Réessayez dans un instant.
too-long-to-copy = Cette partie est trop longue pour un texte. Rendez-la sous forme de fichier.
paste-results = Coller des résultats
paste-here = Collez un texte avec des résultats, par exemple toute une discussion
add-results = Ajouter les résultats
details = Détails
hide-details = Masquer les détails
tally-new = { $n ->
    [one] { $n } nouveau
   *[other] { $n } nouveaux
 }
tally-known = { $n } déjà ici
tally-refused = { $n ->
    [one] { $n } refusé
   *[other] { $n } refusés
 }
tally-elsewhere = { $n ->
    [one] { $n } pour un autre défi
   *[other] { $n } pour d’autres défis
 }
other-challenge = Pour { $code } ({ $setup }) : { $names }
result-on-line = Ligne { $line } : { $fault }
result-of = De { $name }. { $fault }
result-cut-off = Le résultat est coupé ou modifié. Redemandez-le.
result-too-long = Le résultat dépasse la limite de { $n } actions. Demandez-le sous forme de fichier.
result-impossible = Le résultat ne correspond pas aux règles du jeu.
result-own-player = Un texte ne peut pas modifier les parties d’un profil de cet appareil. Importez-le sous forme de fichier.
result-differs = Une autre partie a le même identifiant.
text-too-large = Le texte dépasse la limite de { $n } Mo. Procédez par morceaux.
text-too-many = Le texte dépasse la limite de { $n } résultats. Procédez par morceaux.
text-no-result = Ce texte ne contient aucun résultat. On l’obtient avec « Copier le résultat ».
beat-it = Ferez-vous mieux ? Jouez exactement la même partie.
not-added-yet = { $n ->
    [one] Ce résultat n’est conservé que si vous l’ajoutez.
   *[other] Voici l’un des { $n } résultats. Ils ne sont conservés que si vous les ajoutez.
 }
add-to-ranking = Ajouter au classement
lacks-first-try = Le premier essai est illisible, ce n’est donc qu’une partie d’entraînement.
tally-without-result = { $n ->
    [one] 1 fichier sans résultat
   *[other] { $n } fichiers sans résultat
 }
files-without-result = Aucun résultat dans { $files }. Les images et les PDF sont illisibles : demandez ces résultats en texte.
