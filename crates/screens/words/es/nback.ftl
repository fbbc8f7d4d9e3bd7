game-nback = N-back
nback-about = Descubre lo que vuelve.
best-nback = Récord: { $score }
setting-n = Pasos atrás
n-number = { $n }-back
setting-mode = Recordar
mode-place = Lugar
mode-dual = Lugar y objeto
steps-ago = { $n ->
    [one] hace 1 paso
   *[other] hace { $n } pasos
 }
how-nback = Pulsa cuando el objeto esté en el mismo lugar que { $ago }.
how-nback-dual = Pulsa si el lugar o el objeto es el de { $ago }.
reader-nback = Con un lector de pantalla, abre Opciones y elige Hablada para oír cada paso.
lesson-press = En el { $n }, pulsa «{ $button }»
lesson-else = Si nada se repite, solo espera.
lesson-place = Un ejemplo: el paso 1 está arriba a la derecha, y el paso { $n } también. En el paso { $n }, pulsa Mismo lugar.
lesson-object = El paso 2 muestra un octógono rojo, y el paso { $n } también. En el paso { $n }, pulsa Mismo objeto.
same-place = Mismo lugar
same-object = Mismo objeto
was-same-place = Sí, el mismo lugar.
was-same-object = Sí, el mismo objeto.
was-other-place = No, otro lugar.
was-other-object = No, otro objeto.
nback-watch = Solo recuerda. Tu turno empieza en el paso { $n }.
nback-reminder = Otra vez, para retomar el hilo.
same-as = ¿Igual que { $ago }?
paused-nback = Al continuar, primero verás otra vez los últimos pasos.
nback-over = Esos fueron los { $n } pasos.
nback-spoken-step = paso { $n }: { $seen }
nback-place-1 = arriba a la izquierda
nback-place-2 = arriba
nback-place-3 = arriba a la derecha
nback-place-4 = izquierda
nback-place-5 = derecha
nback-place-6 = abajo a la izquierda
nback-place-7 = abajo
nback-place-8 = abajo a la derecha
result-nback = { $of ->
    [one] Descubriste { $n } de { $of } repetición.
   *[other] Descubriste { $n } de { $of } repeticiones.
 }
false-presses = { $n ->
    [0] Nunca pulsaste mal.
    [one] Pulsaste mal 1 vez.
   *[other] Pulsaste mal { $n } veces.
 }
mark-hit = descubierto
mark-miss = pasado por alto
mark-false = mal pulsado
slip-at-steps = { $n ->
    [one] { $kind }: paso { $steps }.
   *[other] { $kind }: pasos { $steps }.
 }
kind-missed-place = Lugar pasado por alto
kind-missed-object = Objeto pasado por alto
kind-false-place = No era el mismo lugar
kind-false-object = No era el mismo objeto
points-of-100 = Eso da { $n } de 100 puntos.
count-nback = { $n ->
    [one] { $n } punto
   *[other] { $n } puntos
 }
unit-nback = Puntos
average-nback = { $n } puntos
mode-sound = Lugar y sonido
same-sound = Mismo sonido
how-nback-sound = Pulsa cuando el lugar o la letra que oyes sea igual que { $ago }.
letters-need-sound = Este juego dice letras y el sonido está apagado. Actívalo en Ajustes.
letters-need-device = Este juego dice letras, y no hay sonido disponible.
letters-coming = Preparando el sonido…
letters-missing = Las letras habladas no se cargaron. Comprueba la conexión y vuelve a empezar.
lesson-sound = En el paso 2 oyes K, y otra vez en el paso { $n }. En el paso { $n }, pulsa Mismo sonido.
was-same-sound = Sí, el mismo sonido.
was-other-sound = No, otro sonido.
kind-missed-sound = Sonido pasado por alto
kind-false-sound = No era el mismo sonido
stream-place = Lugar
stream-object = Objeto
stream-sound = Sonido
next-block = Siguiente bloque
blocks-of-day = Bloque { $n } del día · n medio { $average }
blocks-on-latest-day = { $n ->
    [one] Cada punto es la media de un día. La última es { $average }, de 1 bloque.
   *[other] Cada punto es la media de un día. La última es { $average }, de { $n } bloques.
  }
average-n-of = n medio · { $mode }
n-lately = { $n }-back últimamente
