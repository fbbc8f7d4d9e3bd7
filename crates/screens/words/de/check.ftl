# Model-translated from English.

game-check = Gedächtnistest
check-about = Finde deine Grenze.
check-intro = Wiederhole etwa 3 Minuten lang die Folgen; rund die Hälfte geht dabei schief.
not-medical = Dies ist kein medizinischer Test.
warm-up = Probe { $n } von { $of }
try = Versuch { $n } von { $of }
paused-check = Wenn du fortsetzt, beginnt dieser Versuch mit einer neuen Folge.
span = Spanne { $span }
span-below = Spanne unter { $n }
span-at-least = Spanne mindestens { $n }
span-between = { $span } ({ $low } bis { $high })
interval = Wohl zwischen { $low } und { $high } (zu 90 % sicher)
span-means = Deine Spanne sagt, wie viele Schritte du etwa jedes zweite Mal schaffst.
span-means-below = Kein Versuch war richtig, daher ließ sich deine Spanne nicht bestimmen.
span-means-at-least = Jeder Versuch war richtig, daher hat der Test deine Grenze nicht erreicht.
tries = Die 14 Versuche nach Länge: { $tries }
try-right = { $n } richtig
try-wrong = { $n } falsch
result-check = Der Test ist abgeschlossen.
result-no-span = Ein unvollständiger Test ergibt keinen Wert.
average-check = { $n } Schritte
unit-check = Spanne
