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
