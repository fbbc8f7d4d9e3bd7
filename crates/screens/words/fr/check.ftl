# Model-translated from English.

game-check = Test de mémoire
check-about = Trouvez votre limite.
check-intro = Répétez les suites pendant environ 3 minutes ; il est normal d’en manquer la moitié.
not-medical = Ceci n’est pas un test médical.
warm-up = échauffement { $n } sur { $of }
try = essai { $n } sur { $of }
paused-check = À la reprise, cet essai recommence avec une nouvelle suite.
span = Empan { $span }
span-below = Empan inférieur à { $n }
span-at-least = Empan d’au moins { $n }
span-between = { $span } (de { $low } à { $high })
interval = Sans doute entre { $low } et { $high } (sûr à 90 %)
span-means = Votre empan est la longueur de suite que vous réussissez environ une fois sur deux.
span-means-below = Aucun essai n’était juste : le test n’a pas pu trouver votre empan.
span-means-at-least = Tous les essais étaient justes : le test n’a pas atteint votre limite.
tries = Les 14 essais par longueur : { $tries }
try-right = { $n } juste
try-wrong = { $n } faux
result-check = Le test est terminé.
result-no-span = Un test inachevé ne donne aucun chiffre.
average-check = { $n } étapes
unit-check = Empan
