copy-result = Copy result
holds-first-try = What you hand in holds the first try, which is the one that counts.
name-first = Which name should go with the result?
first-try-not-read = The first try is still being read. Press again in a moment.
too-long-to-copy = This game is too long for a text. Hand it in as a file.
paste-results = Paste results
paste-here = Paste any text with results, such as a whole chat
add-results = Add results
details = Details
hide-details = Hide details
tally-new = { $n } new
tally-known = { $n } already here
tally-refused = { $n } refused
tally-elsewhere = { $n ->
    [one] 1 for another challenge
   *[other] { $n } for other challenges
 }
other-challenge = For { $code } ({ $setup }): { $names }
result-on-line = Line { $line }: { $fault }
result-of = From { $name }. { $fault }
result-cut-off = The result is cut off or was changed. Ask for it again.
result-too-long = The result has more than the limit of { $n } inputs. Ask for it as a file.
result-impossible = The result does not follow from the game’s rules.
result-own-player = A text can’t change the games of someone who plays on this device. Import it as a file.
result-differs = A different game has the same id.
text-too-large = The text is larger than the limit of { $n } MB. Take it in parts.
text-too-many = The text has more than the limit of { $n } results. Take it in parts.
text-no-result = This text has no result. Players get theirs with Copy result.
beat-it = Can you beat it? Play the very same game.
not-added-yet = { $n ->
    [one] This result is kept only if you add it to the ranking.
   *[other] This is one of { $n } results. They are kept only if you add them.
 }
add-to-ranking = Add to ranking
lacks-first-try = The first try can’t be read, so this is only a practice game.
tally-without-result = { $n ->
    [one] 1 file without a result
   *[other] { $n } files without a result
 }
files-without-result = No result was found in { $files }. Pictures and PDFs can’t be read, so ask for those results as text.
