game-learn = Aprender
game-quiz = Quiz
count-learn = acertos: { $n }
count-quiz = acertos: { $n }
unit-quiz = Acertos
setting-by = Responder
by-choosing = Escolhendo
by-typing = Digitando
ask-back = Ao contrário
kind-wrong-answer = Resposta errada
kind-almost = Quase
how-quiz-choosing = { $n ->
    [one] 1 pergunta
   *[other] { $n } perguntas
 }. Escolha a resposta certa. Não há relógio.
how-quiz-typing = { $n ->
    [one] 1 pergunta
   *[other] { $n } perguntas
 }. Digite a resposta. Não há relógio.
result-asked = Acertos: { $n } de { $of }.
result-lacks-cards = Este aparelho não tem as cartas do quiz. Abra o link dele aqui para vê-las.
question-is = Pergunta: { $text }
press-to-hear = Toque para ouvir
pairs-done = Feitos: { $n } de { $of }
new-pair = Novo
keys-choosing = As teclas 1 a { $n } escolhem
your-answer = Sua resposta
check-answer = Verificar
almost = Quase
the-answer-is = A resposta é
i-was-right = Eu acertei
think-of-it = Pense primeiro na resposta.
show-answer = Mostrar
i-knew-it = Eu sabia
did-not-know = Ainda não
waits-for-tomorrow = Este volta amanhã.
round-done = Rodada concluída
of-known = { $of ->
    [one] de { $of } sabido
   *[other] de { $of } sabidos
 }
newly-known = { $n ->
    [one] { $n } recém-aprendido
   *[other] { $n } recém-aprendidos
 }
unit-met = { $n ->
    [one] par novo
   *[other] pares novos
 }
unit-recalled = { $n ->
    [one] par lembrado
   *[other] pares lembrados
 }
unit-practised = { $n ->
    [one] par praticado
   *[other] pares praticados
 }
coming-back = Voltam amanhã
keep-going = Continuar
n-of-known = Sabidos: { $n } de { $of }
n-of-met = Vistos: { $n } de { $of }
n-due = { $n } para hoje
n-due-tomorrow = { $n } para amanhã
due-in-days = o próximo em { $n } dias
n-learning = { $n } em estudo
n-new = { $n } por ver
pair-is-new = novo
pair-is-learning = em estudo
pair-is-known = sabido
not-asked = Aprender e o quiz deixam de fora { $n }, sem nome ou com os dois lados iguais.
learn-options = Opções de Aprender
direction = Sentido
about-direction = Cada sentido tem suas próprias datas.
typing = Digitar
about-typing = Sem digitar, você pensa na resposta e depois diz se sabia.
stop-learning = Parar de aprender
about-stopping = Nada deste baralho volta até você tocar em Aprender de novo. O que você sabe fica.
our-decks = Ou aprenda os nomes das nossas figuras em outro idioma
which-language = Em qual idioma?
learn-first = Aprender antes
learn-these = Aprender estes
quiz-takes = O quiz pergunta { $n } de { $of }
is-picked = no quiz
pick-none = Tirar todos
pick-these = Pôr estes
quiz-is-full = Um quiz pode ter 50 pares. Tire um primeiro.
quiz-is-empty = Ponha alguns pares primeiro.
quiz-only-choosing = Algumas respostas não podem ser digitadas, por isso são escolhidas.
go-on = Próximo
