# Model-translated from English.

import = Importieren
import-about = Hole deine Spiele von einem anderen Gerät, mit einer Sicherung oder einer Verlaufsdatei.
export-about = CSV ist für Tabellen, mit einer Zeile pro Runde. Für eine Studie exportiere jede Antwort mit ihrer Zeit.
export-csv = CSV exportieren
mine = Meine
everyones = Alle
imported = { $file }: { $new } neu, { $known } schon vorhanden.
not-imported = { $problem } Aus dieser Datei wurde nichts importiert.
transfer-waiting = Warte auf die Datei…
transfer-saved = Gespeichert: { $file }
transfer-cancelled = Es wurde keine Datei gewählt.
transfer-no-dialog = Es öffnete sich kein Dateidialog. Installiere xdg-desktop-portal oder zenity und versuche es erneut. Für gespeicherte Spiele gibt es „afterglow export“ und „afterglow import“ im Terminal.
notice-history = Der Verlauf wird nicht gespeichert, aber du kannst weiterspielen. { $problem }
notice-settings = Die Einstellungen werden nicht gespeichert, aber du kannst weiterspielen. { $problem }
notice-settings-set-aside = Die Einstellungen waren beschädigt, daher gelten die üblichen. Deine Spiele sind nicht betroffen.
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
cause-damaged-in-browser = Was der Browser gespeichert hat, ist beschädigt. Lösche die Daten dieser Seite, um neu anzufangen.
cause-damaged-game = Das Spiel ist beschädigt. Der Import einer Sicherung repariert es.
cause-not-a-folder = Dort liegt eine Datei, wo ein Ordner nötig ist. Verschiebe sie, oder wähle einen anderen Ordner.
file-utf-32 = Dieser Text wurde als UTF-32 gespeichert. Speichere ihn als UTF-8, oder nimm die Datei so, wie sie exportiert wurde.
game-is-damaged = Spiel { $id } ({ $details }) ist beschädigt. Der Import einer Sicherung repariert es.
game-is-newer = Spiel { $id } ({ $details }) stammt aus einem neueren Afterglow. Aktualisiere, um es zu nutzen.
more-unreadable = Und noch { $n }.
games-left-out = { $n ->
    [one] 1 Spiel ist nicht lesbar und wird ausgelassen. Es bleibt im Verlauf.
   *[other] { $n } Spiele sind nicht lesbar und werden ausgelassen. Sie bleiben im Verlauf.
 }
imported-mended = { $n ->
    [one] 1 beschädigtes Spiel wurde repariert.
   *[other] { $n } beschädigte Spiele wurden repariert.
 }
imported-different = { $n ->
    [one] 1 Spiel wurde ausgelassen, weil ein anderes Spiel dieselbe Kennung hat ({ $id }).
   *[other] { $n } Spiele wurden ausgelassen, weil andere Spiele dieselben Kennungen haben (die erste ist { $id }).
 }
notice-game = Dieses Spiel lässt sich nicht öffnen. { $problem }
notice-player-deleted = „{ $name }“ wurde in einem anderen Fenster gelöscht.
much-paused = zu oft pausiert für einen Vergleich
result-much-paused = Mit so vielen Pausen wird dieses Ergebnis nicht mit anderen verglichen.
not-lasting = Dieser Browser kann deine Spiele und Karten löschen, etwa nach einer Woche ohne Besuch. Eine Sicherung bewahrt sie.
installs-apart = Auf dem Home-Bildschirm behält Afterglow sie dauerhaft, beginnt dort aber leer. Speichere eine Sicherung, wähle Teilen und Zum Home-Bildschirm oder Dock, und drücke dort Fortschritt, Dateien und Importieren.
keep-backup = Sicherung speichern
keep-later = Nicht jetzt
export-backup = Sicherung exportieren
export-only-unstored = Der gespeicherte Verlauf ist nicht erreichbar. Ein Export enthält daher nur die Spiele, die sich nicht speichern ließen. Exportiere sie, bevor du gehst.
export-presses = Alle Antworten exportieren
separator = CSV-Trennzeichen
separator-comma = Komma
separator-semicolon = Semikolon
separator-about = Öffnet sich die Datei als eine lange Spalte, wähle ein anderes. Sie wird dann neu gespeichert.
backup-about = Eine Sicherung enthält alle Personen und Spiele. Bewahre sie auf oder importiere sie auf einem anderen Gerät.
separator-semicolon-point = Semikolon, Dezimalpunkt
file-other-kind = Diese Art von Datei ist nicht lesbar. Speichere sie als Text, CSV oder .xlsx, ohne Passwort.
file-damaged = Die Datei ist beschädigt. Speichere sie neu, oder lass sie dir noch einmal schicken.
file-locked = Die Datei braucht ein Passwort. Speichere sie ohne.
file-too-much-inside = Entpackt ist sie größer als die Grenze von { $n } MB. Speichere nur den Teil, den du brauchst.
file-too-many-members = Sie enthält mehr als die Grenze von { $n } Dateien. Entpacke sie und wähle aus, was du brauchst.
file-too-deep = Sie ist mehr als { $n }-mal verpackt. Entpacke sie zuerst.
file-too-many-cells = Die Tabelle ist größer als die Grenze von { $n } Zellen. Kopiere den Teil, den du brauchst, in eine neue Datei.
file-readers-missing = Der Teil von Afterglow, der Dateien liest, wurde nicht geladen. Prüfe die Verbindung und versuche es noch einmal.
