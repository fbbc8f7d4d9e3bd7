# Model-translated from English.

viewing-number = { $n } s
game-shapes = Formen
shapes-about = Baue ein Raster aus dem Kopf nach.
best-shapes = Rekord: Stufe { $n }
how-shapes = Merke dir, wo die Objekte liegen, lege sie zurück und drücke Prüfen.
setting-viewing = Merkzeit
about-viewing = So lange ist jedes Muster zu sehen. Unbegrenzt bleibt es, bis du Verdecken drückst.
viewing-untimed = Unbegrenzt
view-untimed = Unbegrenzt ansehen
viewing-other = Andere Zeit, von 1 bis 100 Sekunden
viewing-other-refused = Tippe eine ganze Zahl von 1 bis 100.
at-level = Stufe { $n } von { $of }
time-left = noch { $n } s
take-your-time = Lass dir so viel Zeit, wie du willst.
hide-now = Verdecken
check = Prüfen
undo = Rückgängig
placed = { $n } von { $of } gelegt
select-first = Wähle zuerst ein Objekt in der Leiste, dann eine Zelle.
selected = { $object } gewählt
is-selected = gewählt
changed = Geändert: { $cell }.
level-right = Gut gemacht. Als Nächstes: { $n } Objekte.
all-levels = Alle vier Stufen geschafft.
paused-shapes = Das Raster bleibt leer, bis du fortsetzt.
this-was-it = Das war das Muster. Die markierten Zellen wichen ab.
keys-viewing = Pfeile bewegen · H verdeckt · P pausiert
keys-shapes = 1 bis 0 wählen · Pfeile bewegen · Leertaste legt · Entf löscht · U zurück · C prüft
cell = Zeile { $row }, Spalte { $column }: { $content }
differed = { $cell }, anders als deine Antwort
empty = leer
object-1 = schwarzes Rechteck
object-2 = blaues Parallelogramm
object-3 = lila Raute
object-4 = graues Dreieck
object-5 = oranges Rechteck
object-6 = rotes Achteck
object-7 = gelbes Dreieck
object-8 = beige Raute
object-9 = lila Achteck
object-0 = rosa Parallelogramm
result-shapes = { $n ->
    [0] Diesmal keine Stufe geschafft.
    [one] Du hast 1 Stufe geschafft.
   *[other] Du hast { $n } Stufen geschafft.
 }
place = Zeile { $row }, Spalte { $column }
left-out = Vergessen: { $object } in { $place }.
extra = Zu viel: { $object } in { $place }.
wrong-cell = Falsche Zelle: { $object } gehört in { $due }, nicht in { $put }.
wrong-object = Falsches Objekt: In { $place } lag { $due } statt { $put }.
level = Stufe { $n }
kind-left-out = Vergessen
kind-wrong-cell = Falsche Zelle
kind-wrong-object = Falsches Objekt
kind-extra = Zu viel
nothing-selected = Wähle zuerst ein Objekt.
objects-right = { $n } von { $of } richtig
average-shapes = Stufe { $n }
match-score-shapes = Stufe
pattern-right = { $n ->
    [one] Das war richtig.
   *[other] Alle { $n } waren richtig.
 }
count-shapes = { $n ->
    [one] { $n } Stufe
   *[other] { $n } Stufen
 }
objects-in-place = { $n ->
    [one] 1 Objekt lag am richtigen Platz.
   *[other] { $n } Objekte lagen am richtigen Platz.
 }
objects-too-many = { $n ->
    [one] Nur 1 Objekt zu viel
   *[other] { $n } Objekte zu viel
 }
unit-shapes = Stufen
