game-learn = Apprendre
game-quiz = Quiz
count-learn = bonnes réponses : { $n }
count-quiz = bonnes réponses : { $n }
unit-quiz = Réponses
setting-by = Répondre en
by-choosing = Choisissant
by-typing = Écrivant
ask-back = À l’envers
kind-wrong-answer = Mauvaise réponse
kind-almost = Presque
how-quiz-choosing = { $n ->
    [one] 1 question
   *[other] { $n } questions
 }. Choisissez la bonne réponse. Il n’y a pas de chrono.
how-quiz-typing = { $n ->
    [one] 1 question
   *[other] { $n } questions
 }. Écrivez la réponse. Il n’y a pas de chrono.
result-asked = Bonnes réponses : { $n } sur { $of }.
result-lacks-cards = Cet appareil n’a pas les cartes du quiz. Ouvrez son lien ici pour les voir.
question-is = Question : { $text }
press-to-hear = Appuyez pour l’entendre
pairs-done = Fait : { $n } sur { $of }
new-pair = Nouveau
keys-choosing = Les touches 1 à { $n } choisissent
your-answer = Votre réponse
check-answer = Vérifier
almost = Presque
the-answer-is = La réponse est
i-was-right = J’avais raison
think-of-it = Pensez d’abord à la réponse.
show-answer = Montrer
i-knew-it = Je le savais
did-not-know = Pas encore
waits-for-tomorrow = Celle-ci reviendra demain.
round-done = Tour terminé
of-known = { $of ->
    [one] sur { $of } acquise
   *[other] sur { $of } acquises
 }
newly-known = { $n ->
    [one] { $n } nouvellement acquise
   *[other] { $n } nouvellement acquises
 }
unit-met = { $n ->
    [one] nouvelle paire
   *[other] nouvelles paires
 }
unit-recalled = { $n ->
    [one] paire retenue
   *[other] paires retenues
 }
unit-practised = { $n ->
    [one] paire révisée
   *[other] paires révisées
 }
coming-back = À revoir demain
keep-going = Continuer
n-of-known = Acquises : { $n } sur { $of }
n-of-met = Vues : { $n } sur { $of }
n-due = { $n } pour aujourd’hui
n-due-tomorrow = { $n } pour demain
due-in-days = la suite dans { $n } jours
n-learning = { $n } en cours
n-new = { $n } à découvrir
pair-is-new = nouvelle
pair-is-learning = en cours
pair-is-known = acquise
not-asked = Apprendre et le quiz en laissent { $n } de côté, sans nom ou aux faces identiques.
learn-options = Options d’Apprendre
direction = Sens
about-direction = Chaque sens a ses propres dates.
typing = Écrire
about-typing = Sans écrire, vous pensez à la réponse, puis vous dites si vous la saviez.
stop-learning = Arrêter d’apprendre
about-stopping = Rien de ce paquet ne sera à revoir avant que vous appuyiez sur Apprendre. Vos acquis restent.
our-decks = Ou apprenez le nom de nos images dans une autre langue
which-language = Dans quelle langue ?
learn-first = Apprendre d’abord
learn-these = Les apprendre
quiz-takes = Le quiz en demande { $n } sur { $of }
is-picked = dans le quiz
pick-none = Tout retirer
pick-these = Mettre celles-ci
quiz-is-full = Un quiz peut avoir 50 paires. Retirez-en une d’abord.
quiz-is-empty = Mettez d’abord quelques paires.
quiz-only-choosing = Certaines réponses ne peuvent pas s’écrire, on les choisit donc.
go-on = Suivant
