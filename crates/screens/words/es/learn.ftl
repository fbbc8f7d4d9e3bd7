game-learn = Aprender
game-quiz = Test
count-learn = aciertos: { $n }
count-quiz = aciertos: { $n }
unit-quiz = Aciertos
setting-by = Se responde
by-choosing = Eligiendo
by-typing = Escribiendo
ask-back = Del revés
kind-wrong-answer = Respuesta incorrecta
kind-almost = Casi
how-quiz-choosing = { $n ->
    [one] 1 pregunta
   *[other] { $n } preguntas
 }. Elige la respuesta correcta. No hay reloj.
how-quiz-typing = { $n ->
    [one] 1 pregunta
   *[other] { $n } preguntas
 }. Escribe la respuesta. No hay reloj.
result-asked = Aciertos: { $n } de { $of }.
result-lacks-cards = A este dispositivo le faltan las cartas del test. Abre aquí su enlace para verlas.
question-is = Pregunta: { $text }
press-to-hear = Pulsa para oírla
pairs-done = Hechas: { $n } de { $of }
new-pair = Nueva
keys-choosing = Las teclas 1 a { $n } eligen
your-answer = Tu respuesta
check-answer = Comprobar
almost = Casi
the-answer-is = La respuesta es
i-was-right = Tenía razón
think-of-it = Piensa primero la respuesta.
show-answer = Mostrar
i-knew-it = Lo sabía
did-not-know = Todavía no
waits-for-tomorrow = Esta vuelve mañana.
round-done = Ronda terminada
of-known = { $of ->
    [one] de { $of } sabida
   *[other] de { $of } sabidas
 }
newly-known = { $n ->
    [one] { $n } recién aprendida
   *[other] { $n } recién aprendidas
 }
unit-met = { $n ->
    [one] pareja nueva
   *[other] parejas nuevas
 }
unit-recalled = { $n ->
    [one] pareja recordada
   *[other] parejas recordadas
 }
unit-practised = { $n ->
    [one] pareja practicada
   *[other] parejas practicadas
 }
coming-back = Vuelven mañana
keep-going = Seguir
n-of-known = Sabidas: { $n } de { $of }
n-of-met = Vistas: { $n } de { $of }
n-due = { $n } para hoy
n-due-tomorrow = { $n } para mañana
due-in-days = la próxima, en { $n } días
n-learning = { $n } en curso
n-new = { $n } sin ver
pair-is-new = nueva
pair-is-learning = en curso
pair-is-known = sabida
not-asked = Aprender y el test omiten { $n }, sin nombre o con las dos caras iguales.
learn-options = Opciones de Aprender
direction = Sentido
about-direction = Cada sentido tiene sus propias fechas.
typing = Escribir
about-typing = Sin escribir, piensas la respuesta y luego dices si la sabías.
stop-learning = Dejar de aprender
about-stopping = No tocará nada de este mazo hasta que vuelvas a pulsar Aprender. Lo sabido se conserva.
our-decks = O aprende los nombres de nuestros dibujos en otro idioma
which-language = ¿En qué idioma?
learn-first = Aprender antes
learn-these = Aprender estas
quiz-takes = El test pregunta { $n } de { $of }
is-picked = en el test
pick-none = Quitar todas
pick-these = Poner estas
quiz-is-full = Un test puede tener 50 parejas. Quita una primero.
quiz-is-empty = Pon primero algunas parejas.
quiz-only-choosing = Algunas respuestas no se pueden escribir, así que se eligen.
go-on = Siguiente
