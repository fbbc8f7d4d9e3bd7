game-lights = Lumières
lights-about = Appuyez sur les cases qui étaient allumées.
how-lights = Regardez quelles cases s’allument, puis appuyez dessus dans n’importe quel ordre.
count-lights = { $n ->
    [one] { $n } lumière
   *[other] { $n } lumières
 }
unit-lights = { game-lights }
average-lights = { $n } lumières
best-lights = Record : { $score }
speed-untimed = { viewing-untimed }
light-lit = allumée
light-dark = éteinte
light-missed = allumée, non choisie
light-slip = éteinte, choisie
these-were-lit = Voici le motif.
said-lights = Allumées : { $places }.
said-light = Trouvées : { $n } sur { $of }.
keys-picking = Les flèches déplacent · Espace appuie · P met en pause
result-lights = { $n ->
    [0] Aucun motif n’était juste cette fois.
    [one] Vous avez retenu 1 lumière.
   *[other] Vous avez retenu { $n } lumières à la fois.
 }
