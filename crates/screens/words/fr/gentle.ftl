gentle = En douceur
gentle-about = Un rythme lent, avec des indices et sans score. Un appui qui tremble compte une fois.
gentle-offer = Un rythme plus doux conviendrait-il ?
what-was-found = Ce qui a été trouvé
is-glowing = brille
find-the-twin = Trouvez celle qui va avec.
how-pairs-gently = Retournez deux cartes à la fois et trouvez les paires. Prenez votre temps.
pick-a-card = Choisissez une carte.
