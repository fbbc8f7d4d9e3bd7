# Model-translated from English.

viewing-number = { $n } s
game-shapes = Formas
shapes-about = Refaça uma grade de memória.
best-shapes = Recorde: nível { $n }
how-shapes = Memorize onde estão os objetos, recoloque-os e pressione Conferir.
setting-viewing = Tempo para olhar
about-viewing = Por quanto tempo cada padrão aparece. Sem limite, ele fica até você pressionar Ocultar.
viewing-untimed = Sem limite
view-untimed = Olhar sem limite
viewing-other = Outro tempo, de 1 a 100 segundos
viewing-other-refused = Digite um número inteiro de 1 a 100.
at-level = nível { $n } de { $of }
time-left = mais { $n } s
take-your-time = Leve o tempo que quiser.
hide-now = Ocultar
check = Conferir
undo = Desfazer
placed = Colocados: { $n } de { $of }
select-first = Escolha primeiro um objeto na barra, depois uma casa.
selected = { $object } selecionado
is-selected = selecionado
changed = Alterado: { $cell }.
level-right = Muito bem. A seguir: { $n } objetos.
all-levels = Os quatro níveis foram vencidos.
paused-shapes = A grade fica vazia até você continuar.
this-was-it = Este era o padrão. As casas marcadas estavam diferentes.
keys-viewing = As setas movem · H oculta · P pausa
keys-shapes = 1 a 0 escolhem · as setas movem · Espaço coloca · Delete remove · U desfaz · C confere
cell = Linha { $row }, coluna { $column }: { $content }
differed = { $cell }, diferente da sua resposta
empty = vazia
object-1 = retângulo preto
object-2 = paralelogramo azul
object-3 = losango roxo
object-4 = triângulo cinza
object-5 = retângulo laranja
object-6 = octógono vermelho
object-7 = triângulo amarelo
object-8 = losango bege
object-9 = octógono roxo
object-0 = paralelogramo rosa
result-shapes = { $n ->
    [0] Nenhum nível vencido desta vez.
    [one] Você venceu 1 nível.
   *[other] Você venceu { $n } níveis.
 }
place = linha { $row }, coluna { $column }
left-out = Faltou: { $object } na { $place }.
extra = Sobrou: { $object } na { $place }.
wrong-cell = Casa errada: o { $object } fica na { $due }, não na { $put }.
wrong-object = Objeto errado: na { $place } havia um { $due }, não um { $put }.
level = Nível { $n }
kind-left-out = Faltou
kind-wrong-cell = Casa errada
kind-wrong-object = Objeto errado
kind-extra = Sobrou
nothing-selected = Escolha primeiro um objeto.
objects-right = Certos: { $n } de { $of }
average-shapes = nível { $n }
match-score-shapes = Nível
pattern-right = { $n ->
    [one] Estava certo.
   *[other] Todos os { $n } estavam certos.
 }
count-shapes = { $n ->
    [one] { $n } nível
   *[other] { $n } níveis
 }
objects-in-place = { $n ->
    [one] { $n } objeto estava no lugar certo.
   *[other] { $n } objetos estavam no lugar certo.
 }
objects-too-many = { $n ->
    [one] Só 1 objeto a mais
   *[other] { $n } objetos a mais
 }
unit-shapes = Níveis
