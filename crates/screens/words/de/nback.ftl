game-nback = N-back
nback-about = Erkenne, was wiederkommt.
best-nback = Rekord: { $score }
setting-n = Schritte zurück
n-number = { $n }-back
setting-mode = Merken
mode-place = Ort
mode-dual = Ort und Objekt
steps-ago = { $n ->
    [one] vor 1 Schritt
   *[other] vor { $n } Schritten
 }
how-nback = Drücke, wenn das Objekt am selben Ort ist wie { $ago }.
how-nback-dual = Drücke, wenn Ort oder Objekt so sind wie { $ago }.
reader-nback = Wähle mit einem Screenreader unter Optionen Angesagt, dann wird jeder Schritt vorgelesen.
lesson-press = Bei { $n } drückst du „{ $button }“
lesson-else = Ist nichts gleich, warte einfach.
lesson-place = Ein Beispiel: Schritt 1 ist oben rechts, und Schritt { $n } auch. Drücke bei Schritt { $n } Gleicher Ort.
lesson-object = Schritt 2 zeigt ein rotes Achteck, und Schritt { $n } auch. Drücke bei Schritt { $n } Gleiches Objekt.
same-place = Gleicher Ort
same-object = Gleiches Objekt
was-same-place = Ja, derselbe Ort.
was-same-object = Ja, dasselbe Objekt.
was-other-place = Nein, ein anderer Ort.
was-other-object = Nein, ein anderes Objekt.
nback-watch = Nur merken. Ab Schritt { $n } bist du dran.
nback-reminder = Noch einmal, damit du wieder hineinfindest.
same-as = Genau wie { $ago }?
paused-nback = Wenn du fortsetzt, siehst du zuerst die letzten Schritte noch einmal.
nback-over = Das waren alle { $n } Schritte.
nback-spoken-step = Schritt { $n }: { $seen }
nback-place-1 = oben links
nback-place-2 = oben
nback-place-3 = oben rechts
nback-place-4 = links
nback-place-5 = rechts
nback-place-6 = unten links
nback-place-7 = unten
nback-place-8 = unten rechts
result-nback = { $of ->
    [one] Du hast { $n } von { $of } Wiederholung erkannt.
   *[other] Du hast { $n } von { $of } Wiederholungen erkannt.
 }
false-presses = { $n ->
    [0] Du hast nie falsch gedrückt.
    [one] Einmal hast du falsch gedrückt.
   *[other] { $n }-mal hast du falsch gedrückt.
 }
mark-hit = erkannt
mark-miss = übersehen
mark-false = falsch gedrückt
slip-at-steps = { $n ->
    [one] { $kind }: Schritt { $steps }.
   *[other] { $kind }: Schritte { $steps }.
 }
kind-missed-place = Ort übersehen
kind-missed-object = Objekt übersehen
kind-false-place = Nicht derselbe Ort
kind-false-object = Nicht dasselbe Objekt
points-of-100 = Das ergibt { $n } von 100 Punkten.
count-nback = { $n ->
    [one] { $n } Punkt
   *[other] { $n } Punkte
 }
unit-nback = Punkte
average-nback = { $n } Punkte
mode-sound = Ort und Laut
same-sound = Gleicher Laut
how-nback-sound = Drücke, wenn der Ort oder der gesprochene Buchstabe derselbe ist wie { $ago }.
letters-need-sound = Dieses Spiel spricht Buchstaben, aber der Ton ist aus. Schalte ihn in den Einstellungen ein.
letters-need-device = Dieses Spiel spricht Buchstaben, aber es ist kein Ton verfügbar.
letters-coming = Der Ton wird vorbereitet…
letters-missing = Die gesprochenen Buchstaben wurden nicht geladen. Prüfe die Verbindung und starte noch einmal.
lesson-sound = Bei Schritt 2 hörst du K, und wieder bei Schritt { $n }. Drücke bei Schritt { $n } „Gleicher Laut“.
was-same-sound = Ja, der gleiche Laut.
was-other-sound = Nein, ein anderer Laut.
kind-missed-sound = Laut verpasst
kind-false-sound = Nicht der gleiche Laut
stream-place = Ort
stream-object = Objekt
stream-sound = Laut
next-block = Nächster Block
blocks-of-day = Block { $n } des Tages · n im Schnitt { $average }
blocks-on-latest-day = { $n ->
    [one] Jeder Punkt ist ein Tagesschnitt. Der letzte ist { $average }, aus 1 Block.
   *[other] Jeder Punkt ist ein Tagesschnitt. Der letzte ist { $average }, aus { $n } Blöcken.
  }
average-n-of = n im Schnitt · { $mode }
n-lately = zuletzt { $n }-back
