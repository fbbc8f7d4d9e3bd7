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
someone-else = Someone else
next-player = Next player
who-is-playing = Who is playing?
already-here = Already here
type-to-find = Type a name to find more.
guests = Only handed in results
last-played = last on { $date }
cancel = Cancel
wrong-name-question = This game is under the name { $owner }. Did { $name } play it?
give-game = Give it to { $name }
game-given = This game now belongs to { $name }.
name-has-played = This name has played already. If that was you, choose yourself. If not, go on as a new player.
