# Model-translated from English.

challenge = Défi
code-or-link = Code ou lien
play = Jouer
ranking = Classement
make-challenge = Créer un défi
game = Jeu
make-code = Créer un code
ranking-empty = Personne n’y a encore joué. Partagez le lien, puis collez ou importez les résultats rendus.
ranking-about = Le premier essai de chacun compte.
ranking-locked = Les parties s’ouvrent une fois que vous y avez joué, car elles montrent les réponses.
ranking-in-turns = On joue chacun son tour, donc les parties restent fermées. Revenez deux fois en arrière pour terminer.
import-results = Importer des résultats
save-table = Enregistrer en CSV
eased = facilité : { $pace }
pauses = { $n ->
    [one] 1 pause
   *[other] { $n } pauses
 }
code-length = Un code compte 15 lettres et chiffres, et celui-ci en a { $n }. Vérifiez qu’il est complet.
code-character = Aucun code ne contient le caractère « { $character } ». Comparez avec l’original.
code-mistyped = Ce code est mal saisi. Comparez chaque caractère avec l’original.
code-newer = Ce code vient d’un Afterglow plus récent. Mettez à jour pour y jouer.
column-rank = Rang
column-notes = Notes
ranking-open-to-maker = Vous avez créé ce code et pouvez ouvrir les parties. Si vous jouez ensuite, ce sera un entraînement.
player-count = { $n ->
    [one] { $n } personne
   *[other] { $n } personnes
 }
middle-score = score médian { $score }
codes-here = Défis récents
show-all = Voir les { $n }
show-qr-code = Afficher le code QR
qr-about = Un code QR avec le lien de ce défi
scan-to-play = Scannez pour jouer
namesakes = { $n } joueurs ici s’appellent { $name }.
all-results = Tous les résultats
challenge-title = Titre (facultatif)
choose-challenges = Choisir les défis
term-empty = Pas encore de résultats. Collez ou importez ceux qui sont rendus, pour tout défi.
handed-in = Rendus
not-yet = pas encore
title-has = Chercher par titre, par exemple une classe
show-every = Tout afficher
show-only-these = Afficher ceux-ci
show-large = Projeter
way-to-code = Ou tapez ceci dans { challenges }, sur { $site }
what-afterglow-is = Afterglow est un jeu de mémoire.
to-beat = { $name } a fait { $score }. Ferez-vous mieux ?
your-friend = Votre adversaire
rivalry-you = Vous
you-win = Vous gagnez
you-beat = Vous battez { $name }
friend-wins = { $name } gagne cette fois
level-with-friend = Égalité
at-eased-pace = à un rythme plus doux
result-only-score = C’est un score partagé, pas un résultat. Demandez « { copy-result } ».
file-no-result = { $file } ne contient aucun résultat lisible. Enregistrez-le en texte, CSV ou .xlsx, ou copiez son texte pour « { paste-results } ».
challenges-hidden = { $n ->
    [one] 1 défi est masqué
   *[other] { $n } défis sont masqués
  }
players-shown = Joueurs { $first } à { $last } sur { $of }
later-try = essai ultérieur : { $score }
title-too-long = Un titre peut compter { $n } caractères. Raccourcissez-le.
own-row-is-in = Votre propre essai figure dans le tableau, sous { $name }.
own-row-is-out = Votre propre essai, sous { $name }, est laissé de côté.
leave-row-out = Le retirer
put-row-back = Le remettre
n-handed-in = rendus : { $n }
missed-most = Les plus manquées
ranking-empty-here = Personne n’y a encore joué. Les photos restent sur cet appareil, alors jouez ici.
