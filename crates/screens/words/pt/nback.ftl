game-nback = N-back
nback-about = Perceba o que volta.
best-nback = Recorde: { $score }
setting-n = Passos atrás
n-number = { $n }-back
setting-mode = Lembrar
mode-place = Lugar
mode-dual = Lugar e objeto
steps-ago = { $n ->
    [one] 1 passo atrás
   *[other] { $n } passos atrás
 }
how-nback = Pressione quando o objeto estiver no mesmo lugar que { $ago }.
how-nback-dual = Pressione se o lugar ou o objeto for o de { $ago }.
reader-nback = Com um leitor de tela, abra Opções e escolha Falada para ouvir cada passo.
lesson-press = No { $n }, pressione “{ $button }”
lesson-else = Se nada se repetir, apenas espere.
lesson-place = Um exemplo: o passo 1 fica em cima à direita, e o passo { $n } também. No passo { $n }, pressione Mesmo lugar.
lesson-object = O passo 2 mostra um octógono vermelho, e o passo { $n } também. No passo { $n }, pressione Mesmo objeto.
same-place = Mesmo lugar
same-object = Mesmo objeto
was-same-place = Sim, o mesmo lugar.
was-same-object = Sim, o mesmo objeto.
was-other-place = Não, outro lugar.
was-other-object = Não, outro objeto.
nback-watch = Só memorize. Sua vez começa no passo { $n }.
nback-reminder = Mais uma vez, para retomar o fio.
same-as = Igual a { $ago }?
paused-nback = Ao continuar, você primeiro revê os últimos passos.
nback-over = Esses foram os { $n } passos.
nback-spoken-step = passo { $n }: { $seen }
nback-place-1 = em cima à esquerda
nback-place-2 = em cima
nback-place-3 = em cima à direita
nback-place-4 = esquerda
nback-place-5 = direita
nback-place-6 = embaixo à esquerda
nback-place-7 = embaixo
nback-place-8 = embaixo à direita
result-nback = { $of ->
    [one] Você percebeu { $n } de { $of } repetição.
   *[other] Você percebeu { $n } de { $of } repetições.
 }
false-presses = { $n ->
    [0] Nenhum toque errado.
    [one] 1 toque errado.
   *[other] { $n } toques errados.
 }
mark-hit = percebido
mark-miss = não percebido
mark-false = toque errado
slip-at-steps = { $n ->
    [one] { $kind }: passo { $steps }.
   *[other] { $kind }: passos { $steps }.
 }
kind-missed-place = Lugar não percebido
kind-missed-object = Objeto não percebido
kind-false-place = Não era o mesmo lugar
kind-false-object = Não era o mesmo objeto
points-of-100 = Isso dá { $n } de 100 pontos.
count-nback = { $n ->
    [one] { $n } ponto
   *[other] { $n } pontos
 }
unit-nback = Pontos
average-nback = { $n } pontos
mode-sound = Lugar e som
same-sound = Mesmo som
how-nback-sound = Pressione se o lugar ou a letra falada for igual ao de { $ago }.
letters-need-sound = Este jogo fala letras, e o som está desligado. Ligue-o nos ajustes.
letters-need-device = Este jogo fala letras, e não há som disponível.
letters-coming = Preparando o som…
letters-missing = As letras faladas não carregaram. Confira a conexão e tente de novo.
lesson-sound = No passo 2 você ouve K, e de novo no passo { $n }. No passo { $n }, pressione Mesmo som.
was-same-sound = Sim, o mesmo som.
was-other-sound = Não, outro som.
kind-missed-sound = Som perdido
kind-false-sound = Não era o mesmo som
stream-place = Lugar
stream-object = Objeto
stream-sound = Som
next-block = Próximo bloco
blocks-of-day = Bloco { $n } do dia · n médio { $average }
blocks-on-latest-day = { $n ->
    [one] Cada ponto é a média de um dia. A última é { $average }, de 1 bloco.
   *[other] Cada ponto é a média de um dia. A última é { $average }, de { $n } blocos.
  }
average-n-of = n médio · { $mode }
n-lately = { $n }-back ultimamente
