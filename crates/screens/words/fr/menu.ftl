# Model-translated from English.

challenges = Défis
progress = Progrès
player = Profil
player-named = Profil : { $name }
settings = Réglages
play-together = Jouer ensemble
more-games = Autres jeux
with-others = À plusieurs
play-together-about = De deux à quatre joueurs jouent tour à tour sur cet appareil.
challenges-about = Donnez le même jeu à des amis ou à une classe, et comparez les résultats.
streak = { $n ->
    [one] Série de { $n } jour
   *[other] Série de { $n } jours
 }
streak-unit = { $n ->
    [one] jour d’une nouvelle série
   *[other] jours de série
 }
streak-cheer = { $n ->
    [3] Trois jours !
    [7] Toute une semaine !
    [14] Deux semaines !
    [30] Tout un mois !
   *[other] Quelle série !
 }
last-days = Jours joués sur les 7 derniers : { $n }.
one-was-a-rest = Un jour était un repos.
