gentle = Gentle
gentle-about = A slow pace with hints, and no scores. A trembling touch counts once.
gentle-offer = Would a gentler pace suit?
what-was-found = What was found
is-glowing = glowing
find-the-twin = Find the one that goes with it.
how-pairs-gently = Turn over two cards at a time, and find the twins. Take your time.
pick-a-card = Pick a card.
