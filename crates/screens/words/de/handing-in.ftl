copy-result = Ergebnis kopieren
holds-first-try = Was du abgibst, enthält den ersten Versuch, denn der zählt.
name-first = Welcher Name soll beim Ergebnis stehen?
first-try-not-read = Der erste Versuch wird noch gelesen. Drücke gleich noch einmal.
too-long-to-copy = Dieses Spiel ist zu lang für einen Text. Gib es als Datei ab.
paste-results = Ergebnisse einfügen
paste-here = Füge Text mit Ergebnissen ein, etwa einen ganzen Chat
add-results = Ergebnisse hinzufügen
details = Einzelheiten
hide-details = Weniger zeigen
tally-new = { $n } neu
tally-known = { $n } schon da
tally-refused = { $n } abgelehnt
tally-elsewhere = { $n ->
    [one] 1 für eine andere Aufgabe
   *[other] { $n } für andere Aufgaben
 }
other-challenge = Für { $code } ({ $setup }): { $names }
result-on-line = Zeile { $line }: { $fault }
result-of = Von { $name }. { $fault }
result-cut-off = Das Ergebnis ist abgeschnitten oder verändert. Lass es dir noch einmal schicken.
result-too-long = Das Ergebnis hat mehr als die erlaubten { $n } Eingaben. Lass es dir als Datei geben.
result-impossible = Das Ergebnis passt nicht zu den Spielregeln.
result-own-player = Ein Text kann die Spiele eines Profils dieses Geräts nicht ändern. Importiere es als Datei.
result-differs = Ein anderes Spiel hat dieselbe Kennung.
text-too-large = Der Text ist größer als die erlaubten { $n } MB. Teile ihn auf.
text-too-many = Der Text hat mehr als die erlaubten { $n } Ergebnisse. Teile ihn auf.
text-no-result = Dieser Text enthält kein Ergebnis. Man erhält es mit „Ergebnis kopieren“.
beat-it = Schaffst du es besser? Spiele genau dasselbe Spiel.
not-added-yet = { $n ->
    [one] Dieses Ergebnis wird nur gespeichert, wenn du es hinzufügst.
   *[other] Dies ist eines von { $n } Ergebnissen. Sie werden nur gespeichert, wenn du sie hinzufügst.
 }
add-to-ranking = In die Rangliste
lacks-first-try = Der erste Versuch ist nicht lesbar, daher ist das nur ein Übungsspiel.
tally-without-result = { $n ->
    [one] 1 Datei ohne Ergebnis
   *[other] { $n } Dateien ohne Ergebnis
 }
files-without-result = Kein Ergebnis gefunden in { $files }. Bilder und PDFs sind nicht lesbar; lass dir solche Ergebnisse als Text schicken.
