# Model-translated from English.

tab-figures = Números
tab-games = Partidas
tab-files = Arquivos
no-games = Ainda não há partidas
no-games-about = Jogue uma partida, e seus recordes, gráficos e repetições aparecerão aqui. Para trazê-los de outro aparelho, abra Arquivos.
choose-game = Escolher um jogo
others-have-games = Outros perfis têm partidas. Se forem suas, jogue com esse perfil.
play-as = Jogar como { $name }
bests = Por jogo e ajustes
games = { $n ->
    [0] 0 partidas
    [one] 1 partida
   *[other] { $n } partidas
 }
practice-count = { $n } de treino
score = Pontuação { $n }
abandoned = abandonada
recent = Últimos resultados, do mais antigo ao mais recente: { $scores }
trend = Tendência: de { $from } para { $to } nas últimas { $n } partidas.
trend-unknown = A tendência aparece após cinco partidas.
change-higher = Sua última amplitude supera as anteriores, além do que o acaso explica.
change-lower = Sua última amplitude é menor que as anteriores, além do que o acaso explica.
change-none = Sua última amplitude não difere das anteriores mais do que o acaso explica.
change-unknown = São necessárias duas amplitudes medidas para procurar uma mudança.
intervals-about = Cada linha é um intervalo de 90%.
success = Respostas certas
slips = Tipos de erro
newer = Mais recentes
older = Mais antigas
