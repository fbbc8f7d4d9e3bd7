# Model-translated from English.

daily = Desafio diário
play-game = Jogar { $game }
daily-intro = Todos recebem os mesmos jogos. A primeira tentativa conta.
not-played = Ainda não jogado
next-game = A seguir: { $game }
days-summary = Ver o dia
todays-games = Os jogos de hoje
day-done = Tudo feito por hoje. À meia-noite chegam jogos novos.
earlier-day = Você pode jogar um dia anterior por diversão. Isso não preenche uma falha na sua sequência.
month-before = Mês anterior
month-after = Próximo mês
day-played = { $date }, jogado
day-played-later = { $date }, jogado depois
daily-for = Desafio diário de { $date }.
first-try-counts = Vale a primeira tentativa.
try-is-practice = Esta tentativa é treino. Vale a primeira.
day-played-other = { $date }, jogado, sem o desafio diário
daily-about = Hoje todos recebem os mesmos jogos. Compartilhe seu resultado.
