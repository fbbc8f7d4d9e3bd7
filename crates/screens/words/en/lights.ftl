game-lights = Lights
lights-about = Press the cells that were lit.
how-lights = Watch which cells light up, then press them in any order.
count-lights = { $n ->
    [one] { $n } light
   *[other] { $n } lights
 }
unit-lights = { game-lights }
average-lights = { $n } lights
best-lights = Best { $score }
speed-untimed = { viewing-untimed }
light-lit = lit
light-dark = dark
light-missed = lit, not pressed
light-slip = dark, pressed
these-were-lit = This was the pattern.
said-lights = Lit: { $places }.
said-light = { $n } of { $of } found.
keys-picking = Arrows move · Space presses · P pauses
result-lights = { $n ->
    [0] No pattern was right this time.
    [one] You remembered 1 light.
   *[other] You remembered { $n } lights at once.
 }
