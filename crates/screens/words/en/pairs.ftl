game-pairs = Pairs
pairs-about = Find the twins.
best-pairs = Best { $n } turns
setting-pairs = Pairs
pairs-number = { $n ->
    [one] 1 pair
   *[other] { $n } pairs
  }
how-pairs = Turn over two cards at a time, and find all the twins in as few turns as you can.
card-face-down = face down
card-found = { $cell }, found
turns = { $n ->
    [one] 1 turn
   *[other] { $n } turns
 }
turns-left = { $n } left
out-of-turns = All { $n } turns are used up.
paused-pairs = The cards are hidden until you resume.
keys-pairs = Arrows move · Space turns a card · P pauses
said-first-card = First card: { $object }.
said-no-pair = Second card: { $object }. No pair.
said-pair = Second card: { $object }. A pair! { $n } of { $of } found.
result-pairs = { $n ->
    [2] You found both pairs in { $turns }.
   *[other] You found all { $n } pairs in { $turns }.
 }
result-some-pairs = You found { $n } of { $of } pairs in { $turns }.
slip-count = { $n ->
    [0] No slips
    [one] 1 slip
   *[other] { $n } slips
 }
found-by = You found { $memory } by memory and { $luck } by luck.
unlucky-turns = { $n ->
    [0] No turn was unlucky.
    [one] In 1 turn you could not have known.
   *[other] In { $n } turns you could not have known.
 }
slip-forgot-twin = Turn { $n }, { $object }: its twin had been turned before.
slip-seen-card = Turn { $n }, { $object }: this card had been turned before.
more-slips = { $n } more are marked with a cross.
described-turn = Turn { $n }: { $first }, { $second }.
described-slip = Turn { $n }: { $first }, { $second } (a slip).
kind-forgot-twin = Twin forgotten
kind-seen-card = Card seen before
average-pairs = { $n } turns
match-score-pairs = Pairs
count-pairs = { $n ->
    [one] 1 turn
   *[other] { $n } turns
 }
unit-pairs = Turns
setting-deck = Cards
deck-shapes = Shapes
deck-animals = Animals
deck-food = Food
deck-things = Things
setting-face = Cards lie
face-down = Face down
face-up = Face up
how-pairs-face-up = Every card will show. Press two that belong together.
kind-no-pair = No pair
stars = { $n } of 3 stars
