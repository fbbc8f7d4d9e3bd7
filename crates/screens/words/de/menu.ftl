# Model-translated from English.

challenges = Aufgaben
progress = Fortschritt
player = Profil
player-named = Profil: { $name }
settings = Einstellungen
play-together = Zusammen spielen
more-games = Mehr Spiele
with-others = Mit anderen
play-together-about = Zwei bis vier wechseln sich an diesem Gerät ab.
challenges-about = Gib Freunden oder einer Klasse dasselbe Spiel und vergleiche die Ergebnisse.
streak = { $n ->
    [one] Serie: 1 Tag
   *[other] Serie: { $n } Tage
 }
streak-unit = { $n ->
    [one] Tag einer neuen Serie
   *[other] Tage in Serie
 }
streak-cheer = { $n ->
    [3] Drei Tage!
    [7] Eine ganze Woche!
    [14] Zwei Wochen!
    [30] Ein ganzer Monat!
   *[other] Was für eine Serie!
 }
last-days = An { $n } der letzten 7 Tage gespielt.
one-was-a-rest = Ein Tag war ein Ruhetag.
