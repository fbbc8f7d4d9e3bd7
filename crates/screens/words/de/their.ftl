their-you = Antwort
their-result-best = Der Rekord dieser Person ist { $n }.
their-result-best-was = Der Rekord dieser Person war { $n }.
their-result-practice = Diese Runde war schon bekannt, daher zählt sie als Übung.
their-result-simon = Wiederholte Schritte: { $n }.
their-slip-swapped = Die Schritte { $a } und { $b } wurden vertauscht.
their-slip-skipped = Schritt { $n } wurde ausgelassen.
their-result-shapes = Geschaffte Stufen: { $n }.
their-differed = { $cell }, anders als die Antwort
their-span-means = Folgen dieser Länge gelingen etwa jedes zweite Mal.
their-span-means-below = Kein Versuch war richtig, daher fand der Test keine Spanne.
their-span-means-at-least = Jeder Versuch war richtig, daher fand der Test keine Grenze.
their-result-pairs = { $n ->
    [2] Beide Paare gefunden: { $turns }.
   *[other] Alle { $n } Paare gefunden: { $turns }.
 }
their-result-some-pairs = { $n } von { $of } Paaren gefunden: { $turns }.
their-found-by = Aus dem Gedächtnis gefunden: { $memory }. Durch Glück: { $luck }.
their-unlucky-turns = Züge mit Pech: { $n }.
their-result-nback = Erkannte Wiederholungen: { $n } von { $of }.
their-status-won = Gewonnen
their-holds-first-try = Das war nicht der erste Versuch.
their-result-lights = Auf einmal gemerkte Lichter: { $n }.
their-result-whats-new = Gefundene neue Bilder: { $n }.
