daily = Daily challenge
daily-about = The same for everyone
play-game = Play { $game }
daily-intro = Everyone gets these two games on { $date }. The first try counts.
not-played = Not played yet
