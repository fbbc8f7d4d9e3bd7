own-cards = Own cards
deck-title = Title
deck-list = One pair to a line, as in: dog = chien. You can paste from a spreadsheet.
open-file = Open a file
send-deck = Send
delete-deck = Delete
delete-deck-question = Delete “{ $title }”? Its games and challenges stay.
list-too-short = Pairs needs at least two pairs with different cards.
list-too-large = A list can have at most { $n } MB. Take a part of it.
list-too-many = A deck can have { $most } pairs, and this would make { $n }. Take a part of the list.
worth-another-look = Worth another look
practise-these = Practise these
hardest-pairs = Hardest pairs
link-too-long = A link can have at most { $n } characters.
link-cut-off = This link is cut off, so its cards are missing. Copy all of it, or ask for it again.
link-lacks-cards = This challenge has its own cards, so the code alone is not enough. Ask for the whole link.
too-long-for-qr = This link is too long for a QR code. Copy it instead, or make a challenge with fewer or shorter cards.
your-cards = Your cards
your-cards-about = Words, photos or anything else that you want to remember
no-decks = Add a list of words, or your own photos.
add-words = Add words
add-pairs = Add
add-n-pairs = { $n ->
    [one] Add 1 pair
   *[other] Add { $n } pairs
 }
find = Find
nothing-found = Nothing was found.
save-as-csv = Save as CSV
deck-details = Title and languages
language-of-front = Language of the fronts, such as “{ $card }”
language-of-back = Language of the backs, such as “{ $card }”
no-language = None
keep-about = Keep these cards, and they stay on this device.
update-deck = Update
update-heading = This link has changes for your deck
update-adds = new
update-removes = to be removed
update-was = was: { $pair }
n-added = { $n } new
n-corrected = { $n } corrected
n-removed = { $n } removed
new-title = new title “{ $title }”
new-languages = other languages
correct-pair = Correct a pair
front = Front
back-side = Back
save = Save
remove-pair = Remove
pair-removed = Removed: { $pair }
bring-back = Bring back
side-is-empty = Both sides need some text.
side-too-long = A side can have { $n } characters. Please shorten it.
pair-is-there = The deck has this pair already.
too-long-for-pairs = Pairs leaves out { $n } of them, since its cards hold { $most } characters.
list-too-wide = A line can have { $n } columns. Put each pair on a line of its own.
list-is-backup = This is a file from Afterglow, and no list. Go back to Your cards, and press Import.
list-is-empty = There is no pair to add.
list-one-column = The lines are not split, so each entry is on both cards.
list-had-markers = The lines’ numbers or bullets are left out.
list-line = Line { $line }, { $reason }: { $text }
list-more-lines = More lines that are left out: { $n }
row-is-title = taken as the title
row-is-heading = left out as a heading
row-not-split = left out, not split in two
row-taken-out = taken out
row-too-long = left out, over { $n } characters
row-is-repeat = left out, there already
press-a-row = Press a row to take it out, or to put it back.
columns-question = This list has { $n } columns. Which two make a pair?
column-question = Question
column-answer = Answer
column-left-out = Leave out
column-named = { $card }: { $role }
split-question = This list can be read in more than one way. Which is right?
split-first = First choose how the list is to be read.
split-label = Split at
split-at = Split at { $sign }
split-nowhere = Don’t split
split-other-label = Or at this text
sign-tab = tabs
sign-dash = dashes
sign-colon = colons
sign-semicolon = semicolons
sign-comma = commas
quoted = “{ $text }”
decks-added = { $n ->
    [one] New deck: { $titles }.
   *[other] { $n } new decks: { $titles }.
 }
decks-changed = { $n ->
    [one] Changed deck: { $titles }.
   *[other] { $n } changed decks: { $titles }.
 }
deleted-there-question = “{ $title }” was deleted on the other device. Delete it here too?
deleted-here = The file has “{ $title }”, which was deleted here.
challenge-takes-some = The challenge takes { $n } of the deck’s { $of } pairs.
split-elsewhere = Split elsewhere
print-list = Print the list
print-cards = Print cards
