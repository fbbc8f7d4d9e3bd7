# Model-translated from English.

viewing-number = { $n } s
game-shapes = Formes
shapes-about = Refaites une grille de mémoire.
best-shapes = Record : niveau { $n }
how-shapes = Retenez la place des objets, replacez-les, puis appuyez sur Valider.
setting-viewing = Temps d’observation
about-viewing = La durée d’affichage de chaque motif. Sans limite, il reste jusqu’à ce que vous appuyiez sur Masquer.
viewing-untimed = Sans limite
view-untimed = Voir sans limite
viewing-other = Autre durée, de 1 à 100 secondes
viewing-other-refused = Tapez un nombre entier de 1 à 100.
at-level = niveau { $n } sur { $of }
time-left = encore { $n } s
take-your-time = Prenez tout votre temps.
hide-now = Masquer
check = Valider
undo = Annuler
placed = Placés : { $n } sur { $of }
select-first = Choisissez d’abord un objet dans la barre, puis une case.
selected = { $object } sélectionné
is-selected = sélectionné
changed = Modifié : { $cell }.
level-right = Bravo. Ensuite : { $n } objets.
all-levels = Les quatre niveaux sont réussis.
paused-shapes = La grille reste vide jusqu’à la reprise.
this-was-it = Voici le motif. Les cases marquées étaient différentes.
keys-viewing = Les flèches déplacent · H masque · P met en pause
keys-shapes = 1 à 0 choisissent · les flèches déplacent · Espace place · Suppr retire · U annule · C valide
cell = Ligne { $row }, colonne { $column } : { $content }
differed = { $cell }, différente de votre réponse
empty = vide
object-1 = rectangle noir
object-2 = parallélogramme bleu
object-3 = losange violet
object-4 = triangle gris
object-5 = rectangle orange
object-6 = octogone rouge
object-7 = triangle jaune
object-8 = losange beige
object-9 = octogone violet
object-0 = parallélogramme rose
result-shapes = { $n ->
    [0] Aucun niveau réussi cette fois.
    [one] Vous avez réussi 1 niveau.
   *[other] Vous avez réussi { $n } niveaux.
 }
place = ligne { $row }, colonne { $column }
left-out = Oubli : { $object } en { $place }.
extra = En trop : { $object } en { $place }.
wrong-cell = Mauvaise case : { $object } en { $due }, et non en { $put }.
wrong-object = Mauvais objet : en { $place }, il y avait un { $due }, et non un { $put }.
level = Niveau { $n }
kind-left-out = Oubli
kind-wrong-cell = Mauvaise case
kind-wrong-object = Mauvais objet
kind-extra = En trop
nothing-selected = Choisissez d’abord un objet.
objects-right = { $n ->
    [one] { $n } sur { $of } à sa place
   *[other] { $n } sur { $of } à leur place
 }
average-shapes = niveau { $n }
match-score-shapes = Niveau
pattern-right = { $n ->
    [one] C’était juste.
   *[other] Les { $n } étaient justes.
 }
count-shapes = { $n ->
    [one] { $n } niveau
   *[other] { $n } niveaux
 }
objects-in-place = { $n ->
    [one] { $n } objet était à sa place.
   *[other] { $n } objets étaient à leur place.
 }
objects-too-many = { $n ->
    [one] Juste 1 objet de trop
   *[other] { $n } objets de trop
 }
unit-shapes = Niveaux
