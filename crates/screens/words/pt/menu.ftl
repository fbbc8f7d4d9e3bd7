# Model-translated from English.

challenges = Desafios
progress = Progresso
player = Perfil
player-named = Perfil: { $name }
settings = Ajustes
play-together = Jogar juntos
more-games = Mais jogos
with-others = Com outros
play-together-about = De duas a quatro pessoas se revezam neste aparelho.
challenges-about = Passe o mesmo jogo para amigos ou uma turma e compare os resultados.
streak = { $n ->
    [one] Sequência de { $n } dia
   *[other] Sequência de { $n } dias
 }
streak-unit = { $n ->
    [one] dia de uma nova sequência
   *[other] dias de sequência
 }
streak-cheer = { $n ->
    [3] Três dias!
    [7] Uma semana inteira!
    [14] Duas semanas!
    [30] Um mês inteiro!
   *[other] Que sequência!
 }
last-days = Você jogou em { $n } dos últimos 7 dias.
one-was-a-rest = Um dia foi de descanso.
