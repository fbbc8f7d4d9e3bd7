tab-figures = Figures
tab-games = Games
tab-files = Files
no-games = No games yet
no-games-about = Play a game, and your bests, charts and replays will gather here. To bring them from another device, open Files.
choose-game = Choose a game
others-have-games = Other players here have games. If they are yours, play as that player.
play-as = Play as { $name }
bests = By game and settings
games = { $n ->
    [one] 1 game
   *[other] { $n } games
 }
practice-count = { $n } practice
score = Score { $n }
abandoned = left early
recent = Latest results, oldest first: { $scores }
trend = Trend: from { $from } to { $to } over the last { $n } games.
trend-unknown = A trend shows after five games.
change-higher = Your latest span is higher than those before it, by more than the noise.
change-lower = Your latest span is lower than those before it, by more than the noise.
change-none = Your latest span differs from those before it by no more than the noise.
change-unknown = Two measured spans are needed to look for a change.
intervals-about = Each line is a 90% interval.
success = Right answers
slips = Kinds of slip
newer = Newer
older = Older
