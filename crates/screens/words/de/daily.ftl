# Model-translated from English.

daily = Tagesaufgabe
play-game = { $game } spielen
daily-intro = Alle bekommen dieselben Spiele. Der erste Versuch zählt.
not-played = Noch nicht gespielt
next-game = Weiter: { $game }
days-summary = Tag ansehen
todays-games = Die Spiele von heute
day-done = Für heute ist alles geschafft. Um Mitternacht kommen neue Spiele.
earlier-day = Frühere Tage kannst du zum Spaß spielen. Das füllt keine Lücke in deiner Serie.
month-before = Voriger Monat
month-after = Nächster Monat
day-played = { $date }, gespielt
day-played-later = { $date }, später gespielt
daily-for = Tagesaufgabe für { $date }.
first-try-counts = Der erste Versuch zählt.
try-is-practice = Dieser Versuch ist zum Üben. Der erste zählt.
day-played-other = { $date }, gespielt, ohne die Tagesaufgabe
daily-about = Alle bekommen heute dieselben Spiele. Teile dein Ergebnis.
