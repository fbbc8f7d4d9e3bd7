game-whats-new = Was ist neu
whats-new-about = Finde das neue Bild.
how-whats-new = Die Bilder kommen gemischt zurück, jedes Mal mit einem mehr. Drücke das neue.
remember-these = Merke dir diese zwei.
seen-them = Weiter
which-is-new = Welches ist neu?
new-picture = { $picture }, neu
new-one-was = Neu: { $picture }
slips-of = { $n } von { $of } Fehlern
count-whats-new = { $n } gefunden
average-whats-new = { $n } gefunden
unit-whats-new = Gefunden
best-whats-new = Rekord: { $n }
among-pictures = { $n } Bilder
picture-found = { $picture }, gefunden
picture-not-found = { $picture }, nicht gefunden
result-whats-new = { $n ->
    [0] Es hilft, die Namen der Bilder zu sagen.
    [one] Du hast 1 neues Bild gefunden.
   *[other] Du hast { $n } neue Bilder gefunden.
 }
