challenges = Challenges
progress = Progress
player = Player
player-named = Player: { $name }
settings = Settings
play-together = Play together
more-games = More games
with-others = With others
play-together-about = Two to four players take turns at this device.
challenges-about = Give friends or a class the same game, and compare the results.
streak = { $n }-day streak
streak-unit = { $n ->
    [one] day of a new streak
   *[other] day streak
 }
streak-cheer = { $n ->
    [3] Three days!
    [7] A whole week!
    [14] Two weeks!
    [30] A whole month!
   *[other] What a streak!
 }
last-days = Played on { $n } of the last 7 days.
one-was-a-rest = One day was a rest.
