gentle = Suave
gentle-about = Ritmo lento, com dicas e sem pontos. Um toque trêmulo conta uma vez.
gentle-offer = Um ritmo mais suave seria melhor?
what-was-found = O que foi encontrado
is-glowing = brilhando
find-the-twin = Ache a que combina.
how-pairs-gently = Vire duas cartas por vez e ache os pares. Sem pressa.
pick-a-card = Escolha uma carta.
