own-cards = Eigene Karten
deck-title = Titel
deck-list = Ein Paar pro Zeile, etwa: Hund = dog. Du kannst aus einer Tabelle einfügen.
open-file = Datei öffnen
send-deck = Senden
delete-deck = Löschen
delete-deck-question = „{ $title }“ löschen? Die Spiele und Aufgaben damit bleiben.
list-too-short = Das Paare-Spiel braucht mindestens zwei Paare mit verschiedenen Karten.
list-too-large = Eine Liste darf höchstens { $n } MB haben. Nimm einen Teil davon.
list-too-many = Ein Stapel darf { $most } Paare haben, und das wären { $n }. Nimm einen Teil der Liste.
worth-another-look = Einen zweiten Blick wert
practise-these = Diese üben
hardest-pairs = Die schwersten Paare
link-too-long = Ein Link darf höchstens { $n } Zeichen haben.
link-cut-off = Dieser Link ist abgeschnitten, also fehlen seine Karten. Kopiere ihn ganz, oder bitte noch einmal darum.
link-lacks-cards = Diese Herausforderung hat eigene Karten, also reicht der Code allein nicht. Bitte um den ganzen Link.
too-long-for-qr = Dieser Link ist zu lang für einen QR-Code. Kopiere ihn, oder nimm weniger oder kürzere Karten.
your-cards = Deine Karten
your-cards-about = Vokabeln, Fotos und alles, was du dir merken willst
no-decks = Füge eine Wortliste oder eigene Fotos hinzu.
add-words = Wörter hinzufügen
add-pairs = Hinzufügen
add-n-pairs = { $n ->
    [one] 1 Paar hinzufügen
   *[other] { $n } Paare hinzufügen
 }
find = Suchen
nothing-found = Nichts gefunden.
save-as-csv = Als CSV speichern
deck-details = Titel und Sprachen
language-of-front = Sprache der Vorderseiten, etwa „{ $card }“
language-of-back = Sprache der Rückseiten, etwa „{ $card }“
no-language = Keine
keep-about = Behalte diese Karten, dann bleiben sie auf diesem Gerät.
update-deck = Aktualisieren
update-heading = Dieser Link hat Änderungen für deinen Stapel
update-adds = neu
update-removes = wird entfernt
update-was = vorher: { $pair }
n-added = { $n } neu
n-corrected = { $n } verbessert
n-removed = { $n } entfernt
new-title = neuer Titel „{ $title }“
new-languages = andere Sprachen
correct-pair = Paar verbessern
front = Vorderseite
back-side = Rückseite
save = Speichern
remove-pair = Entfernen
pair-removed = Entfernt: { $pair }
bring-back = Zurückholen
side-is-empty = Beide Seiten brauchen einen Text.
side-too-long = Eine Seite darf { $n } Zeichen haben. Bitte kürze sie.
pair-is-there = Der Stapel hat dieses Paar schon.
too-long-for-pairs = Das Paare-Spiel lässt { $n } davon aus, da seine Karten { $most } Zeichen fassen.
list-too-wide = Eine Zeile darf { $n } Spalten haben. Setze jedes Paar in eine eigene Zeile.
list-is-backup = Das ist eine Datei von Afterglow und keine Liste. Geh zurück zu „Deine Karten“ und drücke „Importieren“.
list-is-empty = Es gibt kein Paar zum Hinzufügen.
list-one-column = Die Zeilen sind nicht geteilt, also steht jeder Eintrag auf beiden Karten.
list-had-markers = Die Nummern oder Punkte vor den Zeilen fallen weg.
list-line = Zeile { $line }, { $reason }: { $text }
list-more-lines = Weitere Zeilen, die wegfallen: { $n }
row-is-title = gilt als Titel
row-is-heading = fällt als Überschrift weg
row-not-split = fällt weg, nicht zweigeteilt
row-taken-out = herausgenommen
row-too-long = fällt weg, über { $n } Zeichen
row-is-repeat = fällt weg, schon vorhanden
press-a-row = Drücke auf eine Zeile, um sie herauszunehmen oder zurückzuholen.
columns-question = Diese Liste hat { $n } Spalten. Welche zwei ergeben ein Paar?
column-question = Frage
column-answer = Antwort
column-left-out = Weglassen
column-named = { $card }: { $role }
split-question = Diese Liste lässt sich auf mehrere Arten lesen. Welche stimmt?
split-first = Wähle zuerst, wie die Liste gelesen wird.
split-label = Teilen bei
split-at = Teilen bei { $sign }
split-nowhere = Nicht teilen
split-other-label = Oder bei diesem Text
sign-tab = Tabulator
sign-dash = Strich
sign-colon = Doppelpunkt
sign-semicolon = Semikolon
sign-comma = Komma
quoted = „{ $text }“
decks-added = { $n ->
    [one] Neuer Stapel: { $titles }.
   *[other] { $n } neue Stapel: { $titles }.
 }
decks-changed = { $n ->
    [one] Geänderter Stapel: { $titles }.
   *[other] { $n } geänderte Stapel: { $titles }.
 }
deleted-there-question = „{ $title }“ wurde auf dem anderen Gerät gelöscht. Hier auch löschen?
deleted-here = Die Datei enthält „{ $title }“, das hier gelöscht wurde.
challenge-takes-some = Die Aufgabe nimmt { $n } der { $of } Paare des Stapels.
split-elsewhere = Anders teilen
print-list = Liste drucken
print-cards = Karten drucken
