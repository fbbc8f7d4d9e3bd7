# Model-translated from English.

tab-figures = Chiffres
tab-games = Parties
tab-files = Fichiers
no-games = Pas encore de partie
no-games-about = Jouez une partie, et vos records, courbes et rediffusions s’afficheront ici. Pour les rapporter d’un autre appareil, ouvrez Fichiers.
choose-game = Choisir un jeu
others-have-games = D’autres profils ont des parties. Si ce sont les vôtres, jouez avec ce profil.
play-as = Jouer en tant que { $name }
bests = Par jeu et réglages
games = { $n ->
    [one] { $n } partie
   *[other] { $n } parties
 }
practice-count = { $n } d’entraînement
score = Score { $n }
abandoned = abandonnée
recent = Derniers résultats, du plus ancien au plus récent : { $scores }
trend = Tendance : de { $from } à { $to } sur les { $n } dernières parties.
trend-unknown = Une tendance apparaît après cinq parties.
change-higher = Votre dernier empan dépasse les précédents, au-delà des variations du hasard.
change-lower = Votre dernier empan est inférieur aux précédents, au-delà des variations du hasard.
change-none = Votre dernier empan ne s’écarte pas des précédents plus que ne le ferait le hasard.
change-unknown = Il faut deux empans mesurés pour chercher un changement.
intervals-about = Chaque trait est un intervalle à 90 %.
success = Bonnes réponses
slips = Types d’erreur
newer = Plus récentes
older = Plus anciennes
