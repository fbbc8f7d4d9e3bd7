# Model-translated from English.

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
someone-else = Jemand anderes
next-player = Nächste Person
who-is-playing = Wer spielt?
already-here = Schon da
type-to-find = Tippe einen Namen, um weitere zu finden.
guests = Haben nur Ergebnisse abgegeben
last-played = zuletzt am { $date }
cancel = Abbrechen
wrong-name-question = Dieses Spiel steht unter dem Namen { $owner }. Hat { $name } es gespielt?
give-game = An { $name } geben
game-given = Dieses Spiel gehört jetzt { $name }.
name-has-played = Dieser Name hat schon gespielt. Warst du das, wähle dich aus. Sonst spielst du als neue Person.
