game-lights = Lichter
lights-about = Drücke die Zellen, die geleuchtet haben.
how-lights = Merke dir, welche Zellen leuchten, und drücke sie dann in beliebiger Reihenfolge.
count-lights = { $n ->
    [one] { $n } Licht
   *[other] { $n } Lichter
 }
unit-lights = { game-lights }
average-lights = { $n } Lichter
best-lights = Rekord: { $score }
speed-untimed = { viewing-untimed }
light-lit = leuchtet
light-dark = dunkel
light-missed = leuchtet, nicht gedrückt
light-slip = dunkel, gedrückt
these-were-lit = Das war das Muster.
said-lights = Es leuchten: { $places }.
said-light = { $n } von { $of } gefunden.
keys-picking = Pfeile bewegen · Leertaste drückt · P pausiert
result-lights = { $n ->
    [0] Diesmal war kein Muster richtig.
    [one] Du hast dir 1 Licht gemerkt.
   *[other] Du hast dir { $n } Lichter auf einmal gemerkt.
 }
