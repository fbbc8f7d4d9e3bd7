# Model-translated from English.

challenges = Desafios
progress = Progresso
player = Perfil
player-named = Perfil: { $name }
settings = Ajustes
play-together = Jogar juntos
