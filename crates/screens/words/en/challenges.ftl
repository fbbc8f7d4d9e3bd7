challenge = Challenge
code-or-link = Code or link
play = Play
ranking = Ranking
make-challenge = Make a challenge
game = Game
make-code = Make a code
ranking-empty = Nobody has played it yet. Share the link, then paste or import the results that players hand in.
ranking-about = Each player’s first try counts.
ranking-locked = The games open once you have played it, since they show the answers.
ranking-in-turns = Players are taking turns, so the games stay closed. Go back twice to end that.
import-results = Import results
save-table = Save table as CSV
eased = eased: { $pace }
pauses = { $n ->
    [one] 1 pause
   *[other] { $n } pauses
 }
code-length = A code has 15 letters and digits, and this has { $n }. Check that it is whole.
code-character = No code has the character “{ $character }”. Check it against the original.
code-mistyped = This code is mistyped. Check each character against the original.
code-newer = This code is from a newer Afterglow. Update to play it.
column-rank = Rank
column-notes = Notes
ranking-open-to-maker = You made this code, so you can open the games. If you play it after that, it is practice.
player-count = { $n ->
    [one] 1 player
   *[other] { $n } players
 }
middle-score = middle score { $score }
codes-here = Recent challenges
show-all = Show all { $n }
show-qr-code = Show QR code
qr-about = A QR code with this challenge’s link
scan-to-play = Scan to play
namesakes = { $n } players here are called { $name }.
all-results = All results
challenge-title = Title (if you like)
choose-challenges = Choose challenges
term-empty = No results yet. Paste or import what players hand in, for any challenge.
handed-in = Handed in
not-yet = not yet
title-has = Find by title, such as a class
show-every = Show all
show-only-these = Show only these
show-large = Show on projector
way-to-code = Or type this under Challenges at { $site }
what-afterglow-is = Afterglow is a memory game.
to-beat = { $name } got { $score }. Can you beat it?
your-friend = Your friend
rivalry-you = You
you-win = You win
you-beat = You beat { $name }
friend-wins = { $name } wins this one
level-with-friend = It’s a draw
at-eased-pace = at an easier pace
result-only-score = This is a shared score, and no result. Ask for Copy result.
file-no-result = { $file } has no result that can be read. Save it as text, CSV or .xlsx, or copy its text and use Paste results.
challenges-hidden = { $n ->
    [one] 1 challenge is hidden
   *[other] { $n } challenges are hidden
  }
players-shown = Players { $first } to { $last } of { $of }
later-try = later try: { $score }
title-too-long = A title can have { $n } characters. Please shorten it.
own-row-is-in = Your own try is in the table, as { $name }.
own-row-is-out = Your own try, as { $name }, is left out.
leave-row-out = Leave it out
put-row-back = Put it back
n-handed-in = { $n } handed in
missed-most = Missed most
ranking-empty-here = Nobody has played it yet. Photos stay on this device, so play it here.
