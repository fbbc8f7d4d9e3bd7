# Model-translated from English.

game-check = Teste de memória
check-about = Descubra seu limite.
check-intro = Repita as luzes em ordem por uns 3 minutos; é normal errar metade.
not-medical = Este não é um teste médico.
warm-up = aquecimento { $n } de { $of }
try = tentativa { $n } de { $of }
paused-check = Quando você continuar, esta tentativa recomeça com outra sequência.
span = Amplitude { $span }
span-below = Amplitude abaixo de { $n }
span-at-least = Amplitude de pelo menos { $n }
span-between = { $span } (de { $low } a { $high })
interval = Mais provável entre { $low } e { $high } (90% de certeza)
span-means = Sua amplitude é quantas luzes você acerta cerca de metade das vezes.
span-means-below = Nenhuma tentativa estava certa, então não foi possível achar sua amplitude.
span-means-at-least = Todas as tentativas estavam certas, então o teste não chegou ao seu limite.
tries = As 14 tentativas por tamanho: { $tries }
try-right = { $n } certa
try-wrong = { $n } errada
result-check = O teste foi concluído.
result-no-span = Um teste inacabado não dá resultado.
average-check = { $n } passos
unit-check = Amplitude
