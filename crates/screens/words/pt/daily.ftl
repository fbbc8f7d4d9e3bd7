# Model-translated from English.

daily = Desafio diário
daily-about = O mesmo para todos
play-game = Jogar { $game }
daily-intro = Em { $date }, todos recebem estas duas partidas. Vale a primeira tentativa.
not-played = Ainda não jogado
