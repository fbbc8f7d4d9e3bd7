# The names in docs/accessibility.md are a promise to programs that drive the game: keep them.

## Everywhere

back = Back
menu = Menu
dismiss = Dismiss
loading = Loading…
decimal = { $whole }.{ $tenth }
percent = { $n }%
seconds = { $n } s
n-of = { $n } of { $of }
keys-page = Tab moves · Enter chooses · Esc goes back
keys-mute = M mutes
keys-unmute = M unmutes
muted = muted

## Menu

tagline = Watch. Remember. Play it back.
game-simon = Simon
game-shapes = Shapes
game-check = Memory check
simon-about = Repeat a sequence of flashes.
shapes-about = Rebuild a grid from memory.
check-about = Your span in 14 tries
daily = Daily challenge
daily-about = The same for everyone
challenges = Challenges
challenges-about = Enter or make a code
progress = Progress
progress-about = Charts and past games
player = Player
player-named = Player: { $name }
settings = Settings
best = Best { $n }
best-level = Best level { $n }

## Both boards

board = Board
status-ready = Ready
status-watch = Watch
status-your-turn = Your turn
status-correct = Correct
status-wrong = Wrong
status-paused = Paused
status-over = Game over
status-won = You win
start = Start
pause = Pause
resume = Resume
leave-question = Leave this game? It can’t be continued later.
keep-playing = Keep playing
leave = Leave
saving = Saving…
replay = replay
stop-replay = Stop replay
practice = practice

## Simon

how-many-squares = How many squares?
squares = { $n } squares
squares-how = Click a number, or type it and press Enter.
squares-hint = Type a whole number from 2 to 6, then press Enter.
squares-refused = “{ $text }” won’t do. Type a whole number from 2 to 6.
square = Square { $n }, { $colour }
colour-1 = green
colour-2 = red
colour-3 = yellow
colour-4 = blue
colour-5 = purple
colour-6 = orange
rules = Rules
variant-standard = Standard
variant-reverse = Reverse
variant-toy = Toy
speed = Speed
speed-spoken = Spoken
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
how-standard = Watch the squares flash, then press them in the same order.
how-reverse = Watch the squares flash, then press them in the opposite order.
how-toy = One sequence grows to 31 steps. Repeat it, with 3 seconds for each press.
how-toy-slow = One sequence grows to 31 steps. Repeat it in your own time.
try-squares = Try the squares now: each has its own tone and number key.
reader-simon = With a screen reader, choose Slow to play by the tones, or Spoken to have each step read out.
at-length = length { $n }
spoken-step = step { $step }: square { $square }
repeat = { $n ->
    [one] Repeat the flash.
   *[other] Repeat the { $n } flashes.
 }
repeat-backwards = Repeat the { $n } flashes backwards.
round-right = { $n ->
    [one] That was the one.
    [2] Both were right.
   *[other] All { $n } were right.
 }
paused-simon = An interrupted playback starts over with a new sequence.
keys-simon = Click the squares, or press 1 to { $n } · P pauses

## Shapes

how-shapes = Remember where the objects are. Then put them back from the bar, and press Check.
viewing = Viewing time
viewing-is = Viewing: { $time }
viewing-about = How long each pattern shows. Untimed, it stays until you press Hide now.
untimed = Untimed
view-untimed = View untimed
view-timed = View for { $time }
other-seconds = Another time, from 1 to 100 seconds
seconds-refused = Type a whole number from 1 to 100.
set = Set
at-level = level { $n } of { $of }
time-left = { $n } s left
take-your-time = Take as long as you like.
hide-now = Hide now
check = Check
undo = Undo
placed = { $n } of { $of } placed
select-first = Choose an object in the bar first, then a cell.
selected = { $object } selected
is-selected = selected
changed = Changed: { $cell }.
level-right = Well done. Next: { $n } objects.
all-levels = All four levels passed.
paused-shapes = The grid is blank until you resume.
this-was-it = This was the pattern. The marked cells differed.
keys-viewing = Arrows move · H hides now · P pauses
keys-shapes = 1 to 0 select · arrows move · Space places · Delete removes · U undoes · C checks
cell = Row { $row }, column { $column }: { $content }
differed = { $cell }, differs from your answer
empty = empty
object-1 = black rectangle
object-2 = blue parallelogram
object-3 = purple diamond
object-4 = grey triangle
object-5 = orange rectangle
object-6 = red octagon
object-7 = yellow triangle
object-8 = tan diamond
object-9 = purple octagon
object-0 = pink parallelogram

## Memory check

check-intro = After 2 warm-ups come 14 tries. They grow when you are right and shrink when you slip, so expect about half to go wrong. It takes some 3 minutes.
not-medical = This is not a medical test.
warm-up = warm-up { $n } of { $of }
try = try { $n } of { $of }
paused-check = An interrupted try is dealt again.
span = Span { $span }
span-below = Span below { $n }
span-at-least = Span at least { $n }
span-between = { $span } ({ $low } to { $high })
interval = 90% interval: { $low } to { $high }
span-means = This is the length of sequence that you get right about half of the time.
span-means-below = No try was right, so the check could not find your span.
span-means-at-least = Every try was right, so the check did not reach your limit.
tries = The 14 tries by length: { $tries }
try-right = { $n } right
try-wrong = { $n } wrong

## Results

left-early = Left early
result-simon = { $n ->
    [0] No sequence repeated this time.
    [one] You repeated 1 flash.
   *[other] You repeated { $n } flashes.
 }
result-shapes = { $n ->
    [0] No level passed this time.
    [one] You passed 1 level.
   *[other] You passed { $n } levels.
 }
result-check = The check is complete.
result-no-span = An unfinished check gives no figure.
result-best = Your best is { $n }.
result-new-best = That is a new best!
result-practice = You had seen this deal, so it was practice.
shown = Shown
shown-backwards = Shown, reversed
you = You
wrong-step = { $step } (wrong)
slip-swapped = You swapped steps { $a } and { $b }.
slip-skipped = You skipped step { $n }.
slip-miss = Press { $n } missed the squares.
slip-wrong-square = Step { $n } was the wrong square.
slip-too-slow = Time ran out at step { $n }.
slip-several = { $n } steps were wrong.
place = row { $row }, column { $column }
left-out = Left out: { $object } at { $place }.
extra = Extra: { $object } at { $place }.
wrong-cell = Wrong cell: { $object } belongs at { $due }, not { $put }.
wrong-object = Wrong object: { $place } had { $due }, not { $put }.
play-again = Play again
watch-replay = Watch replay
copy-challenge = Copy challenge
copied = Copied.
copied-code = Copied. The code is { $code }
save-result = Save result

## Settings

sound = Sound
on = On
off = Off
volume = Volume
no-sound-device = No sound device was found, so play goes on in silence.
text-size = Text size
motion = Motion
motion-full = Full
motion-reduced = Reduced
language = Language
language-system = System

## Players

players = Players
unnamed = Unnamed
playing-as = Playing as { $name }
your-name = Your name, if you like
new-name = New name
save-name = Save name
rename = Rename
new-player = New player’s name
add = Add
name-refused = A name has 1 to { $n } characters.
name-offer = Your name, to go with your result
no-name = No name
delete-player = Delete player
delete-question = { $n ->
    [0] Delete { $name }? This can’t be undone.
    [one] Delete { $name } and their game? This can’t be undone.
   *[other] Delete { $name } and their { $n } games? This can’t be undone.
 }
keep = Keep
delete-for-good = Delete

## Progress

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
length = Length { $n }
level = Level { $n }
slips = Kinds of slip
kind-swapped = Swapped
kind-skipped = Skipped
kind-miss = Miss
kind-wrong-square = Wrong square
kind-too-slow = Too slow
kind-several = Several wrong
kind-left-out = Left out
kind-wrong-cell = Wrong cell
kind-wrong-object = Wrong object
kind-extra = Extra
newer = Newer
older = Older

## Challenges

challenge = Challenge
code-or-link = Code or link
play = Play
play-game = Play { $game }
ranking = Ranking
make-challenge = Make a challenge
game = Game
row-size = Squares
make-code = Make a code
daily-intro = Everyone gets these two games on { $date }. The first try counts.
not-played = Not played yet
ranking-empty = Nobody in this history has played it yet. Share the code, then import the results that players hand in.
ranking-about = Each player’s first try counts.
ranking-locked = The games open once you have played it, since they show the answers.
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

## Files

import = Import
import-about = Merge games from another device, or results that were handed in.
export-about = A history file holds everything, and can be imported anywhere. CSV is for a spreadsheet.
export-history = Export history
export-csv = Export CSV
mine = Mine
everyones = Everyone’s
imported = { $file }: { $new ->
    [one] 1 new game
   *[other] { $new } new games
 }, { $known } already here.
not-imported = { $problem } Nothing was imported from this file.
transfer-waiting = Waiting for the file…
transfer-saved = Saved { $file }
transfer-cancelled = No file was chosen.
transfer-no-dialog = No file dialog opened. Install xdg-desktop-portal or zenity, or use “afterglow export” and “afterglow import” in a terminal.

## Problems

notice-history = The history is not being kept, but you can play on. { $problem }
notice-settings = The settings are not being kept, but you can play on. { $problem }
notice-brief = Something could not be saved.
cause-disk-full = The disk is full. Free some space.
cause-denied = It is read-only, or access was denied. Check its permissions.
cause-damaged = It is damaged, and was left as it is. Move it away to start afresh.
cause-newer = It comes from a newer Afterglow. Update to use it.
cause-busy = Another copy of Afterglow is keeping it busy. Try again soon.
cause-refused = The browser refused storage. Allow this site to keep data.
cause-missing = There is no such file or folder. Check the name.
cause-folder = This is a folder, not a file.
cause-too-large = It is larger than the limit of { $n } MB. Split it between lines.
cause-line = line { $line }: { $fault }
line-csv = This is CSV, which can’t be imported. Use a history file (.jsonl).
line-cut-off = The line is cut off. Copy or export the file again.
line-too-long = The line is longer than the limit of { $n } MB.
line-encoding = This is not UTF-8 or UTF-16 text. Use the file as it was exported.
line-not-a-game = This is not a game from Afterglow ({ $reason }).
line-field = “{ $field }” has an impossible value.
line-unsupported = The recorded inputs don’t support its “{ $field }”.

## The browser's page, before the game has loaded. These must stay on one line, with no variables.

web-loading = Loading…
web-no-wasm = This browser can’t run Afterglow, because WebAssembly is missing or switched off. Try a current browser.
web-no-webgl = This browser can’t draw Afterglow, because WebGL is missing or switched off. Switch on graphics acceleration, or try another browser.
web-failed = Afterglow could not be loaded. Check the connection, and reload the page.
web-stopped = Afterglow has stopped. Your games are kept. Reload the page to go on.
