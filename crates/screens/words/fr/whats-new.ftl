game-whats-new = Quoi de neuf
whats-new-about = Trouvez la nouvelle image.
how-whats-new = Les images reviennent mélangées, avec une de plus à chaque fois. Appuyez sur la nouvelle.
remember-these = Retenez ces deux images.
seen-them = Continuer
which-is-new = La nouvelle ?
new-picture = { $picture }, nouvelle image
new-one-was = Nouvelle image : { $picture }
slips-of = erreurs : { $n } sur { $of }
count-whats-new = { $n ->
    [one] { $n } trouvée
   *[other] { $n } trouvées
 }
average-whats-new = { $n } trouvées
unit-whats-new = Trouvées
best-whats-new = Record : { $n }
among-pictures = { $n } images
picture-found = { $picture }, image trouvée
picture-not-found = { $picture }, image manquée
result-whats-new = { $n ->
    [0] Dire le nom des images aide à les retenir.
    [one] Vous avez trouvé 1 nouvelle image.
   *[other] Vous avez trouvé { $n } nouvelles images.
 }
