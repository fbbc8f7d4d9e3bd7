gentle = Sanft
gentle-about = Langsames Tempo mit Hinweisen und ohne Punkte. Eine zitternde Berührung zählt einmal.
gentle-offer = Passt ein sanfteres Tempo besser?
what-was-found = Das wurde gefunden
is-glowing = leuchtet
find-the-twin = Finde die Karte, die dazu passt.
how-pairs-gently = Drehe immer zwei Karten um und finde die Paare. Lass dir Zeit.
pick-a-card = Wähle eine Karte.
