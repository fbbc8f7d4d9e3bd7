game-whats-new = What’s new
whats-new-about = Spot the new picture.
how-whats-new = The pictures come back shuffled, with one more each time. Press the new one.
remember-these = Remember these two.
seen-them = Go on
which-is-new = Which is new?
new-picture = { $picture }, new
new-one-was = New: { $picture }
slips-of = { $n } of { $of } slips
count-whats-new = { $n } found
average-whats-new = { $n } found
unit-whats-new = Found
best-whats-new = Best { $n }
among-pictures = { $n } pictures
picture-found = { $picture }, found
picture-not-found = { $picture }, not found
result-whats-new = { $n ->
    [0] It helps to say the pictures’ names.
    [one] You found 1 new picture.
   *[other] You found { $n } new pictures.
 }
