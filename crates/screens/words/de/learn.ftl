game-learn = Lernen
game-quiz = Quiz
count-learn = { $n } richtig
count-quiz = { $n } richtig
unit-quiz = Richtig
setting-by = Antworten durch
by-choosing = Auswählen
by-typing = Tippen
ask-back = Rückseite zuerst
kind-wrong-answer = Falsche Antwort
kind-almost = Fast
how-quiz-choosing = { $n ->
    [one] 1 Frage
   *[other] { $n } Fragen
 }. Wähle die richtige Antwort. Es läuft keine Uhr.
how-quiz-typing = { $n ->
    [one] 1 Frage
   *[other] { $n } Fragen
 }. Tippe die Antwort. Es läuft keine Uhr.
result-asked = { $n } von { $of } richtig.
result-lacks-cards = Auf diesem Gerät fehlen die Karten des Quiz. Öffne hier seinen Link, um sie zu sehen.
question-is = Frage: { $text }
press-to-hear = Zum Anhören drücken
pairs-done = Geschafft: { $n } von { $of }
new-pair = Neu
keys-choosing = Die Tasten 1 bis { $n } wählen
your-answer = Deine Antwort
check-answer = Prüfen
almost = Fast
the-answer-is = Die Antwort ist
i-was-right = Ich hatte recht
think-of-it = Denk zuerst an die Antwort.
show-answer = Zeigen
i-knew-it = Gewusst
did-not-know = Noch nicht
waits-for-tomorrow = Das kommt morgen wieder.
round-done = Runde geschafft
of-known = von { $of } gewusst
newly-known = { $n } neu gewusst
unit-met = { $n ->
    [one] neues Paar
   *[other] neue Paare
 }
unit-recalled = { $n ->
    [one] Paar behalten
   *[other] Paare behalten
 }
unit-practised = { $n ->
    [one] Paar geübt
   *[other] Paare geübt
 }
coming-back = Kommt morgen wieder
keep-going = Weiter lernen
n-of-known = { $n } von { $of } gewusst
n-of-met = { $n } von { $of } begonnen
n-due = { $n } heute dran
n-due-tomorrow = { $n } morgen dran
due-in-days = wieder in { $n } Tagen
n-learning = { $n } in Arbeit
n-new = { $n } neu
pair-is-new = neu
pair-is-learning = in Arbeit
pair-is-known = gewusst
not-asked = Lernen und Quiz lassen { $n } aus: Es fehlt ein Name, oder beide Seiten sind gleich.
learn-options = Optionen fürs Lernen
direction = Richtung
about-direction = Jede Richtung hat ihre eigenen Termine.
typing = Tippen
about-typing = Ohne Tippen denkst du an die Antwort und sagst dann, ob du sie gewusst hast.
stop-learning = Nicht mehr lernen
about-stopping = Aus diesem Stapel ist nichts mehr dran, bis du wieder Lernen drückst. Dein Stand bleibt.
our-decks = Oder lerne die Namen unserer Bilder in einer anderen Sprache
which-language = In welcher Sprache?
learn-first = Erst lernen
learn-these = Diese lernen
quiz-takes = Das Quiz fragt { $n } von { $of }
is-picked = im Quiz
pick-none = Alle abwählen
pick-these = Diese wählen
quiz-is-full = Ein Quiz kann 50 Paare haben. Wähle erst eines ab.
quiz-is-empty = Wähle erst einige Paare.
quiz-only-choosing = Manche Antworten lassen sich nicht tippen, darum wird ausgewählt.
go-on = Weiter
