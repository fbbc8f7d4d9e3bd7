# Model-translated from English.

challenge = Aufgabe
code-or-link = Code oder Link
play = Spielen
ranking = Rangliste
make-challenge = Aufgabe erstellen
game = Spiel
make-code = Code erstellen
ranking-empty = Noch hat niemand gespielt. Teile den Link. Füge dann die abgegebenen Ergebnisse ein oder importiere sie.
ranking-about = Es zählt jeweils der erste Versuch.
ranking-locked = Die Spiele lassen sich öffnen, sobald du gespielt hast, denn sie zeigen die Lösungen.
ranking-in-turns = Es wird abwechselnd gespielt, darum bleiben die Spiele geschlossen. Gehe zweimal zurück, um das zu beenden.
import-results = Ergebnisse importieren
save-table = Tabelle als CSV speichern
eased = erleichtert: { $pace }
pauses = { $n ->
    [one] 1 Pause
   *[other] { $n } Pausen
 }
code-length = Ein Code hat 15 Buchstaben und Ziffern, dieser hat { $n }. Prüfe, ob er vollständig ist.
code-character = Kein Code enthält das Zeichen „{ $character }“. Vergleiche ihn mit dem Original.
code-mistyped = Dieser Code ist vertippt. Vergleiche jedes Zeichen mit dem Original.
code-newer = Dieser Code stammt aus einem neueren Afterglow. Aktualisiere, um ihn zu spielen.
column-rank = Platz
column-notes = Hinweise
ranking-open-to-maker = Du hast diesen Code erstellt und kannst die Spiele öffnen. Spielst du danach, zählt es als Übung.
player-count = { $n ->
    [one] 1 Person
   *[other] { $n } Personen
 }
middle-score = mittleres Ergebnis { $score }
codes-here = Letzte Aufgaben
show-all = Alle { $n } zeigen
show-qr-code = QR-Code zeigen
qr-about = Ein QR-Code mit dem Link zu dieser Aufgabe
scan-to-play = Scannen und spielen
namesakes = { $n } Personen hier heißen { $name }.
all-results = Alle Ergebnisse
challenge-title = Titel (wenn du magst)
choose-challenges = Aufgaben wählen
term-empty = Noch keine Ergebnisse. Füge ein oder importiere, was abgegeben wurde.
handed-in = Abgegeben
not-yet = noch nicht
title-has = Nach Titel suchen, etwa nach einer Klasse
show-every = Alle zeigen
show-only-these = Nur diese zeigen
show-large = Am Beamer zeigen
way-to-code = Oder auf { $site } unter { challenges } eingeben:
what-afterglow-is = Afterglow ist ein Gedächtnisspiel.
to-beat = { $name }: { $score }. Schaffst du es besser?
your-friend = Dein Gegenüber
rivalry-you = Du
you-win = Du gewinnst
you-beat = Du schlägst { $name }
friend-wins = { $name } gewinnt diesmal
level-with-friend = Unentschieden
at-eased-pace = mit leichterem Tempo
result-only-score = Das ist ein geteilter Punktestand, kein Ergebnis. Bitte um „{ copy-result }“.
file-no-result = { $file } enthält kein lesbares Ergebnis. Speichere die Datei als Text, CSV oder .xlsx, oder kopiere ihren Text für „{ paste-results }“.
challenges-hidden = { $n ->
    [one] 1 Aufgabe ist ausgeblendet
   *[other] { $n } Aufgaben sind ausgeblendet
  }
players-shown = Personen { $first } bis { $last } von { $of }
later-try = späterer Versuch: { $score }
title-too-long = Ein Titel kann { $n } Zeichen haben. Bitte kürze ihn.
own-row-is-in = Dein eigener Versuch steht als { $name } in der Tabelle.
own-row-is-out = Dein eigener Versuch als { $name } ist weggelassen.
leave-row-out = Weglassen
put-row-back = Wieder aufnehmen
n-handed-in = { $n } abgegeben
missed-most = Am häufigsten falsch
ranking-empty-here = Noch hat niemand gespielt. Fotos bleiben auf diesem Gerät, also spielt hier.
