# Model-translated from English.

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
slips = Fehlerarten
newer = Neuere
older = Ältere
