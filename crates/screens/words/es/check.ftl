# Model-translated from English.

game-check = Prueba de memoria
check-about = Encuentra tu límite.
check-intro = Repite los destellos en orden durante unos 3 minutos; es normal fallar la mitad.
not-medical = Esto no es una prueba médica.
warm-up = ensayo { $n } de { $of }
try = intento { $n } de { $of }
paused-check = Al continuar, este intento empieza de nuevo con otra serie.
span = Amplitud { $span }
span-below = Amplitud menor que { $n }
span-at-least = Amplitud de al menos { $n }
span-between = { $span } (de { $low } a { $high })
interval = Lo más probable: entre { $low } y { $high } (90 % de seguridad)
span-means = Tu amplitud es cuántos destellos aciertas cerca de la mitad de las veces.
span-means-below = No acertaste ningún intento, así que no se pudo hallar tu amplitud.
span-means-at-least = Acertaste todos los intentos, así que la prueba no llegó a tu límite.
tries = Los 14 intentos por longitud: { $tries }
try-right = { $n } bien
try-wrong = { $n } mal
result-check = La prueba ha terminado.
result-no-span = Una prueba sin terminar no da cifra.
average-check = { $n } pasos
unit-check = Amplitud
