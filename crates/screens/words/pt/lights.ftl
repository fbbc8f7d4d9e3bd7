game-lights = Luzes
lights-about = Pressione as casas que acenderam.
how-lights = Veja quais casas acendem e pressione-as em qualquer ordem.
count-lights = { $n ->
    [one] { $n } luz
   *[other] { $n } luzes
 }
unit-lights = { game-lights }
average-lights = { $n } luzes
best-lights = Recorde: { $score }
speed-untimed = { viewing-untimed }
light-lit = acesa
light-dark = apagada
light-missed = acesa, não pressionada
light-slip = apagada, pressionada
these-were-lit = Este era o padrão.
said-lights = Acesas: { $places }.
said-light = Encontradas: { $n } de { $of }.
keys-picking = As setas movem · Espaço pressiona · P pausa
result-lights = { $n ->
    [0] Nenhum padrão ficou certo desta vez.
    [one] Você lembrou 1 luz.
   *[other] Você lembrou { $n } luzes de uma vez.
 }
