game-pairs = Paires
pairs-about = Trouvez les jumelles.
best-pairs = Record : { $n } coups
setting-pairs = Paires
pairs-number = { $n ->
    [one] { $n } paire
   *[other] { $n } paires
  }
how-pairs = Retournez deux cartes à la fois et trouvez toutes les paires en peu de coups.
card-face-down = face cachée
card-found = { $cell }, paire trouvée
turns = { $n ->
    [one] { $n } coup
   *[other] { $n } coups
 }
turns-left = encore { $n }
out-of-turns = Les { $n } coups sont joués.
paused-pairs = Les cartes restent cachées jusqu’à la reprise.
keys-pairs = Les flèches déplacent · Espace retourne une carte · P met en pause
said-first-card = Première carte : { $object }.
said-no-pair = Deuxième carte : { $object }. Pas de paire.
said-pair = Deuxième carte : { $object }. Une paire ! { $n } sur { $of }.
result-pairs = Vous avez trouvé les { $n } paires en { $turns }.
result-some-pairs = Vous avez trouvé { $n } des { $of } paires en { $turns }.
slip-count = { $n ->
    [0] Aucune erreur
    [one] 1 erreur
   *[other] { $n } erreurs
 }
found-by = Vous en avez trouvé { $memory } de mémoire et { $luck } par chance.
unlucky-turns = { $n ->
    [0] Aucun coup de malchance.
    [one] Pour 1 coup, vous ne pouviez pas savoir.
   *[other] Pour { $n } coups, vous ne pouviez pas savoir.
 }
slip-forgot-twin = Coup { $n }, { $object } : sa jumelle avait déjà été retournée.
slip-seen-card = Coup { $n }, { $object } : cette carte avait déjà été retournée.
more-slips = { $n } autres sont marquées d’une croix.
described-turn = Coup { $n } : { $first }, { $second }.
described-slip = Coup { $n } : { $first }, { $second } (une erreur).
kind-forgot-twin = Jumelle oubliée
kind-seen-card = Carte déjà vue
average-pairs = { $n } coups
match-score-pairs = Paires
count-pairs = { $n ->
    [one] { $n } coup
   *[other] { $n } coups
 }
unit-pairs = Coups
setting-deck = Cartes
deck-shapes = Formes
deck-animals = Animaux
deck-food = Aliments
deck-things = Objets
setting-face = Les cartes sont
face-down = Face cachée
face-up = Face visible
how-pairs-face-up = Toutes les cartes seront visibles. Appuyez sur deux qui vont ensemble.
kind-no-pair = Pas de paire
stars = Étoiles : { $n } sur 3
