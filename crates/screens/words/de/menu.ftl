# Model-translated from English.

challenges = Aufgaben
progress = Fortschritt
player = Profil
player-named = Profil: { $name }
settings = Einstellungen
play-together = Zusammen spielen
