challenges = Challenges
progress = Progress
player = Player
player-named = Player: { $name }
settings = Settings
play-together = Play together
