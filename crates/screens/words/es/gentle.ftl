gentle = Suave
gentle-about = Ritmo lento, con pistas y sin puntos. Un toque tembloroso cuenta una vez.
gentle-offer = ¿Iría mejor un ritmo más suave?
what-was-found = Lo que se encontró
is-glowing = brilla
find-the-twin = Busca la que va con ella.
how-pairs-gently = Gira dos cartas cada vez y busca las parejas. Tómate tu tiempo.
pick-a-card = Elige una carta.
