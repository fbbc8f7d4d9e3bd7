game-learn = Learn
game-quiz = Quiz
count-learn = { $n } right
count-quiz = { $n } right
unit-quiz = Right
setting-by = Answered by
by-choosing = Choosing
by-typing = Typing
ask-back = Back to front
kind-wrong-answer = Wrong answer
kind-almost = Almost
how-quiz-choosing = { $n ->
    [one] 1 question
   *[other] { $n } questions
 }. Choose the right answer. There is no clock.
how-quiz-typing = { $n ->
    [one] 1 question
   *[other] { $n } questions
 }. Type the answer. There is no clock.
result-asked = { $n } of { $of } right.
result-lacks-cards = This device lacks the quiz’s cards. Open the quiz’s link here to see them.
question-is = Question: { $text }
press-to-hear = Press to hear it
pairs-done = Done: { $n } of { $of }
new-pair = New
keys-choosing = Keys 1 to { $n } choose
your-answer = Your answer
check-answer = Check
almost = Almost
the-answer-is = The answer is
i-was-right = I was right
think-of-it = Think of the answer first.
show-answer = Show
i-knew-it = I knew it
did-not-know = Not yet
waits-for-tomorrow = This one comes back tomorrow.
round-done = Round done
of-known = of { $of } known
newly-known = { $n } newly known
unit-met = { $n ->
    [one] new pair met
   *[other] new pairs met
 }
unit-recalled = { $n ->
    [one] pair remembered
   *[other] pairs remembered
 }
unit-practised = { $n ->
    [one] pair practised
   *[other] pairs practised
 }
coming-back = Coming back tomorrow
keep-going = Keep going
n-of-known = { $n } of { $of } known
n-of-met = { $n } of { $of } met
n-due = { $n } due today
n-due-tomorrow = { $n } due tomorrow
due-in-days = next in { $n } days
n-learning = { $n } learning
n-new = { $n } new
pair-is-new = new
pair-is-learning = learning
pair-is-known = known
not-asked = Learn and a Quiz leave out { $n }, for lack of a name or of two different sides.
learn-options = Options for Learn
direction = Direction
about-direction = Each direction has its own dates.
typing = Typing
about-typing = Without typing, you think of the answer and then say whether you knew it.
stop-learning = Stop learning
about-stopping = Nothing of this deck is due until you press Learn again. What you know stays.
our-decks = Or learn our pictures’ names in another language
which-language = In which language?
learn-first = Learn first
learn-these = Learn these
quiz-takes = The quiz asks { $n } of { $of }
is-picked = in the quiz
pick-none = Take all out
pick-these = Put these in
quiz-is-full = A quiz can have 50 pairs. Take one out first.
quiz-is-empty = Put some pairs in first.
quiz-only-choosing = Some answers can’t be typed, so they are all chosen.
go-on = Next
