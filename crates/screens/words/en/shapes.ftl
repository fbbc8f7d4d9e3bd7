viewing-number = { $n } s
game-shapes = Shapes
shapes-about = Rebuild a grid from memory.
best-shapes = Best level { $n }
how-shapes = Remember where the objects are, then put them back and press Check.
setting-viewing = Viewing time
about-viewing = How long each pattern shows. Untimed, it stays until you press Hide now.
viewing-untimed = Untimed
view-untimed = View untimed
viewing-other = Another time, from 1 to 100 seconds
viewing-other-refused = Type a whole number from 1 to 100.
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
result-shapes = { $n ->
    [0] No level passed this time.
    [one] You passed 1 level.
   *[other] You passed { $n } levels.
 }
place = row { $row }, column { $column }
left-out = Left out: { $object } at { $place }.
extra = Extra: { $object } at { $place }.
wrong-cell = Wrong cell: { $object } belongs at { $due }, not { $put }.
wrong-object = Wrong object: { $place } had { $due }, not { $put }.
level = Level { $n }
kind-left-out = Left out
kind-wrong-cell = Wrong cell
kind-wrong-object = Wrong object
kind-extra = Extra
nothing-selected = Choose an object first.
objects-right = { $n } of { $of } right
average-shapes = level { $n }
match-score-shapes = Level
pattern-right = { $n ->
    [one] That was right.
   *[other] All { $n } were right.
 }
count-shapes = { $n ->
    [one] { $n } level
   *[other] { $n } levels
 }
objects-in-place = { $n ->
    [one] 1 object was in the right place.
   *[other] { $n } objects were in the right place.
 }
objects-too-many = { $n ->
    [one] Just 1 object too many
   *[other] { $n } objects too many
 }
unit-shapes = Levels
