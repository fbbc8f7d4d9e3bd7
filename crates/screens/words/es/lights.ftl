game-lights = Luces
lights-about = Pulsa las casillas que se encendieron.
how-lights = Mira qué casillas se encienden y púlsalas en cualquier orden.
count-lights = { $n ->
    [one] { $n } luz
   *[other] { $n } luces
 }
unit-lights = { game-lights }
average-lights = { $n } luces
best-lights = Récord: { $score }
speed-untimed = { viewing-untimed }
light-lit = encendida
light-dark = apagada
light-missed = encendida, sin pulsar
light-slip = apagada, pulsada
these-were-lit = Este era el patrón.
said-lights = Encendidas: { $places }.
said-light = Encontradas: { $n } de { $of }.
keys-picking = Las flechas mueven · Espacio pulsa · P pausa
result-lights = { $n ->
    [0] Esta vez no acertaste ningún patrón.
    [one] Recordaste 1 luz.
   *[other] Recordaste { $n } luces a la vez.
 }
