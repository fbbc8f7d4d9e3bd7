# For a game that is not the current player’s, in place of the messages that say “you”.

their-you = Answer
their-result-best = Their best is { $n }.
their-result-best-was = Their best was { $n }.
their-result-practice = They had seen this game before, so it was practice.
their-result-simon = Flashes repeated: { $n }.
their-slip-swapped = Steps { $a } and { $b } were swapped.
their-slip-skipped = Step { $n } was skipped.
their-result-shapes = Levels passed: { $n }.
their-differed = { $cell }, differs from the answer
their-span-means = This is the length of sequence that comes out right about half of the time.
their-span-means-below = No try was right, so the check found no span.
their-span-means-at-least = Every try was right, so the check reached no limit.
their-result-pairs = { $n ->
    [2] Both pairs were found in { $turns }.
   *[other] All { $n } pairs were found in { $turns }.
 }
their-result-some-pairs = Pairs found in { $turns }: { $n } of { $of }.
their-found-by = Found by memory: { $memory }. By luck: { $luck }.
their-unlucky-turns = Unlucky turns: { $n }.
their-result-nback = Spotted: { $n } of the { $of } that came again.
their-status-won = Won
their-holds-first-try = This was not their first try.
their-result-lights = Lights remembered at once: { $n }.
their-result-whats-new = New pictures found: { $n }.
