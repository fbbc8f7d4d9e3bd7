game-whats-new = O que há de novo
whats-new-about = Encontre a figura nova.
how-whats-new = As figuras voltam embaralhadas, com mais uma a cada vez. Pressione a nova.
remember-these = Lembre-se destas duas.
seen-them = Seguir
which-is-new = Qual é a nova?
new-picture = { $picture }, nova
new-one-was = Nova: { $picture }
slips-of = { $n } de { $of } erros
count-whats-new = { $n ->
    [one] { $n } encontrada
   *[other] { $n } encontradas
 }
average-whats-new = { $n } encontradas
unit-whats-new = Encontradas
best-whats-new = Recorde: { $n }
among-pictures = { $n } figuras
picture-found = { $picture }, encontrada
picture-not-found = { $picture }, não encontrada
result-whats-new = { $n ->
    [0] Ajuda dizer os nomes das figuras.
    [one] Você encontrou 1 figura nova.
   *[other] Você encontrou { $n } figuras novas.
 }
