game-whats-new = Qué hay nuevo
whats-new-about = Encuentra el dibujo nuevo.
how-whats-new = Los dibujos vuelven mezclados, con uno más cada vez. Pulsa el nuevo.
remember-these = Recuerda estos dos.
seen-them = Seguir
which-is-new = ¿Cuál es nuevo?
new-picture = { $picture }, nuevo
new-one-was = Nuevo: { $picture }
slips-of = { $n } de { $of } fallos
count-whats-new = { $n ->
    [one] { $n } encontrado
   *[other] { $n } encontrados
 }
average-whats-new = { $n } encontrados
unit-whats-new = Encontrados
best-whats-new = Récord: { $n }
among-pictures = { $n } dibujos
picture-found = { $picture }, encontrado
picture-not-found = { $picture }, no encontrado
result-whats-new = { $n ->
    [0] Ayuda decir los nombres de los dibujos.
    [one] Encontraste 1 dibujo nuevo.
   *[other] Encontraste { $n } dibujos nuevos.
 }
