game-pairs = Paare
pairs-about = Finde die Zwillinge.
best-pairs = Rekord: { $n } Züge
setting-pairs = Paare
pairs-number = { $n ->
    [one] 1 Paar
   *[other] { $n } Paare
  }
how-pairs = Decke immer zwei Karten auf und finde alle Paare in möglichst wenigen Zügen.
card-face-down = verdeckt
card-found = { $cell }, gefunden
turns = { $n ->
    [one] 1 Zug
   *[other] { $n } Züge
 }
turns-left = noch { $n }
out-of-turns = Alle { $n } Züge sind verbraucht.
paused-pairs = Die Karten bleiben verdeckt, bis du fortsetzt.
keys-pairs = Pfeile bewegen · Leertaste deckt auf · P pausiert
said-first-card = Erste Karte: { $object }.
said-no-pair = Zweite Karte: { $object }. Kein Paar.
said-pair = Zweite Karte: { $object }. Ein Paar! { $n } von { $of } gefunden.
result-pairs = { $n ->
    [2] Du hast beide Paare gefunden und { $turns } gebraucht.
   *[other] Du hast alle { $n } Paare gefunden und { $turns } gebraucht.
 }
result-some-pairs = Du hast { $n } von { $of } Paaren gefunden und { $turns } gebraucht.
slip-count = { $n ->
    [0] Kein Fehler
    [one] 1 Fehler
   *[other] { $n } Fehler
 }
found-by = Gefunden hast du { $memory } aus dem Kopf und { $luck } durch Glück.
unlucky-turns = { $n ->
    [0] Pech hattest du nie.
    [one] In 1 Zug konntest du es nicht wissen.
   *[other] In { $n } Zügen konntest du es nicht wissen.
 }
slip-forgot-twin = Zug { $n }, { $object }: Das Gegenstück war schon aufgedeckt worden.
slip-seen-card = Zug { $n }, { $object }: Diese Karte war schon aufgedeckt worden.
more-slips = { $n } weitere tragen ein Kreuz.
described-turn = Zug { $n }: { $first }, { $second }.
described-slip = Zug { $n }: { $first }, { $second } (ein Fehler).
kind-forgot-twin = Zwilling vergessen
kind-seen-card = Karte schon gesehen
average-pairs = { $n } Züge
match-score-pairs = Paare
count-pairs = { $n ->
    [one] 1 Zug
   *[other] { $n } Züge
 }
unit-pairs = Züge
setting-deck = Karten
deck-shapes = Formen
deck-animals = Tiere
deck-food = Essen
deck-things = Dinge
setting-face = Die Karten liegen
face-down = Verdeckt
face-up = Offen
how-pairs-face-up = Alle Karten liegen offen. Wähle zwei, die zusammengehören.
kind-no-pair = Kein Paar
stars = { $n } von 3 Sternen
