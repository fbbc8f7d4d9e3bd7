# German, model-translated from en.ftl.

## Everywhere

back = Zurück
menu = Menü
dismiss = Schließen
loading = Wird geladen…
decimal = { $whole },{ $tenth }
percent = { $n } %
seconds = { $n } s
n-of = { $n } von { $of }
keys-page = Tab wechselt · Eingabe wählt · Esc führt zurück
keys-mute = M: Ton aus
keys-unmute = M: Ton an
muted = stumm

## Menu

tagline = Zusehen. Merken. Nachspielen.
game-simon = Simon
game-shapes = Formen
game-check = Gedächtnistest
simon-about = Wiederhole eine Lichtfolge.
shapes-about = Baue ein Raster aus dem Kopf nach.
check-about = Spanne in 14 Versuchen
daily = Tagesaufgabe
daily-about = Für alle dieselbe
challenges = Aufgaben
challenges-about = Code eingeben, erstellen
progress = Fortschritt
progress-about = Diagramme und Spiele
player = Profil
player-named = Profil: { $name }
settings = Einstellungen
best = Rekord { $n }
best-level = Rekord: Stufe { $n }

## Both boards

board = Spielfeld
status-ready = Bereit
status-watch = Schau zu
status-your-turn = Du bist dran
status-correct = Richtig
status-wrong = Falsch
status-paused = Pausiert
status-over = Spiel vorbei
status-won = Gewonnen
start = Start
pause = Pause
resume = Fortsetzen
leave-question = Spiel verlassen? Es lässt sich später nicht fortsetzen.
keep-playing = Weiterspielen
leave = Verlassen
saving = Wird gespeichert…
replay = Wiederholung
stop-replay = Wiederholung beenden
practice = Übung

## Simon

how-many-squares = Wie viele Felder?
squares = { $n } Felder
squares-how = Klicke auf eine Zahl, oder tippe sie ein und drücke Eingabe.
squares-hint = Tippe eine ganze Zahl von 2 bis 6 und drücke Eingabe.
squares-refused = „{ $text }“ geht nicht. Tippe eine ganze Zahl von 2 bis 6.
square = Feld { $n }, { $colour }
colour-1 = grün
colour-2 = rot
colour-3 = gelb
colour-4 = blau
colour-5 = lila
colour-6 = orange
rules = Regeln
variant-standard = Standard
variant-reverse = Rückwärts
variant-toy = Spielzeug
speed = Tempo
speed-spoken = Angesagt
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
how-standard = Sieh, wie die Felder aufleuchten, und drücke sie in derselben Reihenfolge.
how-reverse = Sieh, wie die Felder aufleuchten, und drücke sie in umgekehrter Reihenfolge.
how-toy = Eine Folge wächst auf 31 Schritte. Wiederhole sie, mit 3 Sekunden pro Druck.
how-toy-slow = Eine Folge wächst auf 31 Schritte. Wiederhole sie in deinem Tempo.
try-squares = Probiere die Felder aus: Jedes hat seinen Ton und seine Zifferntaste.
reader-simon = Mit Screenreader: Wähle Langsam, um nach den Tönen zu spielen, oder Angesagt, um jeden Schritt zu hören.
at-length = Länge { $n }
spoken-step = Schritt { $step }: Feld { $square }
repeat = { $n ->
    [one] Wiederhole den Schritt.
   *[other] Wiederhole die { $n } Schritte.
 }
repeat-backwards = Wiederhole die { $n } Schritte rückwärts.
round-right = { $n ->
    [one] Das war es.
   *[other] Alle { $n } waren richtig.
 }
paused-simon = Ein unterbrochenes Vorspielen beginnt mit einer neuen Folge.
keys-simon = Klicke die Felder oder drücke 1 bis { $n } · P pausiert

## Shapes

how-shapes = Merke dir, wo die Objekte liegen. Lege sie dann aus der Leiste zurück und drücke Prüfen.
viewing = Merkzeit
viewing-is = Merkzeit: { $time }
viewing-about = So lange ist jedes Muster zu sehen. Unbegrenzt bleibt es, bis du Verdecken drückst.
untimed = Unbegrenzt
view-untimed = Unbegrenzt ansehen
view-timed = { $time } ansehen
other-seconds = Andere Zeit, von 1 bis 100 Sekunden
seconds-refused = Tippe eine ganze Zahl von 1 bis 100.
set = Festlegen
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

## Memory check

check-intro = Auf 2 Proberunden folgen 14 Versuche. Sie werden länger, wenn du richtig liegst, und kürzer nach Fehlern; etwa die Hälfte geht also schief. Es dauert rund 3 Minuten.
not-medical = Dies ist kein medizinischer Test.
warm-up = Probe { $n } von { $of }
try = Versuch { $n } von { $of }
paused-check = Ein unterbrochener Versuch wird neu gegeben.
span = Spanne { $span }
span-below = Spanne unter { $n }
span-at-least = Spanne mindestens { $n }
span-between = { $span } ({ $low } bis { $high })
interval = 90-%-Intervall: { $low } bis { $high }
span-means = Folgen dieser Länge schaffst du etwa jedes zweite Mal.
span-means-below = Kein Versuch war richtig, daher ließ sich deine Spanne nicht bestimmen.
span-means-at-least = Jeder Versuch war richtig, daher hat der Test deine Grenze nicht erreicht.
tries = Die 14 Versuche nach Länge: { $tries }
try-right = { $n } richtig
try-wrong = { $n } falsch

## Results

left-early = Abgebrochen
result-simon = { $n ->
    [0] Diesmal keine Folge wiederholt.
    [one] Du hast 1 Schritt wiederholt.
   *[other] Du hast { $n } Schritte wiederholt.
 }
result-shapes = { $n ->
    [0] Diesmal keine Stufe geschafft.
    [one] Du hast 1 Stufe geschafft.
   *[other] Du hast { $n } Stufen geschafft.
 }
result-check = Der Test ist abgeschlossen.
result-no-span = Ein unvollständiger Test ergibt keinen Wert.
result-best = Dein Rekord ist { $n }.
result-new-best = Das ist ein neuer Rekord!
result-practice = Du kanntest diese Runde schon, daher zählt sie als Übung.
shown = Gezeigt
shown-backwards = Gezeigt, rückwärts
you = Du
wrong-step = { $step } (falsch)
slip-swapped = Du hast die Schritte { $a } und { $b } vertauscht.
slip-skipped = Du hast Schritt { $n } ausgelassen.
slip-miss = Druck { $n } ging neben die Felder.
slip-wrong-square = Schritt { $n } war das falsche Feld.
slip-too-slow = Bei Schritt { $n } lief die Zeit ab.
slip-several = { $n } Schritte waren falsch.
place = Zeile { $row }, Spalte { $column }
left-out = Vergessen: { $object } in { $place }.
extra = Zu viel: { $object } in { $place }.
wrong-cell = Falsche Zelle: { $object } gehört in { $due }, nicht in { $put }.
wrong-object = Falsches Objekt: In { $place } lag { $due } statt { $put }.
play-again = Noch einmal
watch-replay = Wiederholung
copy-challenge = Aufgabe kopieren
copied = Kopiert.
copied-code = Kopiert. Der Code ist { $code }
save-result = Ergebnis speichern

## Settings

sound = Ton
on = An
off = Aus
volume = Lautstärke
no-sound-device = Kein Audiogerät gefunden, daher wird ohne Ton gespielt.
text-size = Textgröße
motion = Bewegung
motion-full = Voll
motion-reduced = Reduziert
language = Sprache
language-system = System

## Players

players = Profile
unnamed = Ohne Namen
playing-as = Du spielst als { $name }
your-name = Dein Name, wenn du magst
new-name = Neuer Name
save-name = Speichern
rename = Umbenennen
new-player = Name des neuen Profils
add = Anlegen
name-refused = Ein Name hat 1 bis { $n } Zeichen.
name-offer = Dein Name für das Ergebnis
no-name = Ohne Namen
delete-player = Profil löschen
delete-question = { $n ->
    [0] { $name } löschen? Das ist endgültig.
    [one] { $name } samt 1 Spiel löschen? Das ist endgültig.
   *[other] { $name } samt { $n } Spielen löschen? Das ist endgültig.
 }
keep = Behalten
delete-for-good = Löschen

## Progress

tab-figures = Zahlen
tab-games = Spiele
tab-files = Dateien
no-games = Noch keine Spiele
no-games-about = Spiele eine Runde, dann sammeln sich hier Rekorde, Diagramme und Wiederholungen. Von einem anderen Gerät holst du sie unter Dateien.
choose-game = Spiel wählen
others-have-games = Andere Profile hier haben Spiele. Wenn es deine sind, spiele mit diesem Profil.
play-as = Als { $name } spielen
bests = Nach Spiel und Einstellungen
games = { $n ->
    [one] 1 Spiel
   *[other] { $n } Spiele
 }
practice-count = { $n } zur Übung
score = Ergebnis { $n }
abandoned = abgebrochen
recent = Letzte Ergebnisse, älteste zuerst: { $scores }
trend = Trend: von { $from } auf { $to } in den letzten { $n } Spielen.
trend-unknown = Ein Trend erscheint nach fünf Spielen.
change-higher = Deine letzte Spanne liegt über den früheren, um mehr als die Zufallsschwankung.
change-lower = Deine letzte Spanne liegt unter den früheren, um mehr als die Zufallsschwankung.
change-none = Deine letzte Spanne weicht von den früheren nicht mehr ab als die Zufallsschwankung.
change-unknown = Für einen Vergleich braucht es zwei gemessene Spannen.
intervals-about = Jede Linie ist ein 90-%-Intervall.
success = Richtige Antworten
length = Länge { $n }
level = Stufe { $n }
slips = Fehlerarten
kind-swapped = Vertauscht
kind-skipped = Ausgelassen
kind-miss = Daneben
kind-wrong-square = Falsches Feld
kind-too-slow = Zu langsam
kind-several = Mehrere Fehler
kind-left-out = Vergessen
kind-wrong-cell = Falsche Zelle
kind-wrong-object = Falsches Objekt
kind-extra = Zu viel
newer = Neuere
older = Ältere

## Challenges

challenge = Aufgabe
code-or-link = Code oder Link
play = Spielen
play-game = { $game } spielen
ranking = Rangliste
make-challenge = Aufgabe erstellen
game = Spiel
row-size = Felder
make-code = Code erstellen
daily-intro = Am { $date } bekommen alle diese beiden Spiele. Der erste Versuch zählt.
not-played = Noch nicht gespielt
ranking-empty = In diesem Verlauf hat sie noch niemand gespielt. Teile den Code und importiere dann die abgegebenen Ergebnisse.
ranking-about = Es zählt jeweils der erste Versuch.
ranking-locked = Die Spiele lassen sich öffnen, sobald du gespielt hast, denn sie zeigen die Lösungen.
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

## Files

import = Importieren
import-about = Übernimm Spiele von einem anderen Gerät oder abgegebene Ergebnisse.
export-about = Eine Verlaufsdatei enthält alles und lässt sich überall importieren. CSV ist für Tabellenkalkulationen.
export-history = Verlauf exportieren
export-csv = CSV exportieren
mine = Meine
everyones = Alle
imported = { $file }: { $new } neu, { $known } schon vorhanden.
not-imported = { $problem } Aus dieser Datei wurde nichts importiert.
transfer-waiting = Warte auf die Datei…
transfer-saved = Gespeichert: { $file }
transfer-cancelled = Es wurde keine Datei gewählt.
transfer-no-dialog = Es öffnete sich kein Dateidialog. Installiere xdg-desktop-portal oder zenity, oder nutze „afterglow export“ und „afterglow import“ im Terminal.

## Problems

notice-history = Der Verlauf wird nicht gespeichert, aber du kannst weiterspielen. { $problem }
notice-settings = Die Einstellungen werden nicht gespeichert, aber du kannst weiterspielen. { $problem }
notice-brief = Etwas ließ sich nicht speichern.
cause-disk-full = Der Datenträger ist voll. Gib Speicherplatz frei.
cause-denied = Schreibgeschützt, oder der Zugriff wurde verweigert. Prüfe die Berechtigungen.
cause-damaged = Die Datei ist beschädigt und blieb unverändert. Verschiebe sie, um neu anzufangen.
cause-newer = Das stammt aus einem neueren Afterglow. Aktualisiere, um es zu nutzen.
cause-busy = Ein anderes Afterglow belegt die Datei. Versuche es gleich noch einmal.
cause-refused = Der Browser verweigert den Speicher. Erlaube dieser Seite, Daten zu speichern.
cause-missing = Datei oder Ordner nicht gefunden. Prüfe den Namen.
cause-folder = Das ist ein Ordner, keine Datei.
cause-too-large = Größer als die Grenze von { $n } MB. Teile die Datei zwischen zwei Zeilen.
cause-line = Zeile { $line }: { $fault }
line-csv = Das ist CSV und lässt sich nicht importieren. Nimm eine Verlaufsdatei (.jsonl).
line-cut-off = Die Zeile ist abgeschnitten. Kopiere oder exportiere die Datei erneut.
line-too-long = Die Zeile ist länger als die Grenze von { $n } MB.
line-encoding = Das ist kein Text in UTF-8 oder UTF-16. Nimm die Datei so, wie sie exportiert wurde.
line-not-a-game = Das ist kein Spiel aus Afterglow ({ $reason }).
line-field = „{ $field }“ hat einen unmöglichen Wert.
line-unsupported = Die aufgezeichneten Eingaben passen nicht zu „{ $field }“.

## The browser's page, before the game has loaded. These must stay on one line, with no variables.

web-loading = Wird geladen…
web-no-wasm = Dieser Browser kann Afterglow nicht ausführen, weil WebAssembly fehlt oder abgeschaltet ist. Versuche einen aktuellen Browser.
web-no-webgl = Dieser Browser kann Afterglow nicht zeichnen, weil WebGL fehlt oder abgeschaltet ist. Schalte die Grafikbeschleunigung ein oder versuche einen anderen Browser.
web-failed = Afterglow ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
web-stopped = Afterglow wurde beendet. Deine Spiele sind gespeichert. Lade die Seite neu, um weiterzumachen.
