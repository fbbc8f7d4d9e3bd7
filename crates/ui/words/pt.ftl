# Brazilian Portuguese, model-translated from en.ftl.

## Everywhere

back = Voltar
menu = Menu
dismiss = Fechar
loading = Carregando…
decimal = { $whole },{ $tenth }
percent = { $n }%
seconds = { $n } s
n-of = { $n } de { $of }
keys-page = Tab avança · Enter escolhe · Esc volta
keys-mute = M silencia
keys-unmute = M ativa o som
muted = sem som

## Menu

tagline = Observe. Memorize. Repita.
game-simon = Simon
game-shapes = Formas
game-check = Teste de memória
simon-about = Repita uma sequência de luzes.
shapes-about = Refaça uma grade de memória.
check-about = Amplitude em 14 tentativas
daily = Desafio diário
daily-about = O mesmo para todos
challenges = Desafios
challenges-about = Use ou crie um código
progress = Progresso
progress-about = Gráficos e partidas
player = Perfil
player-named = Perfil: { $name }
settings = Ajustes
best = Recorde { $n }
best-level = Recorde: nível { $n }

## Both boards

board = Tabuleiro
status-ready = Pronto
status-watch = Observe
status-your-turn = Sua vez
status-correct = Certo
status-wrong = Errado
status-paused = Em pausa
status-over = Fim de jogo
status-won = Você venceu
start = Começar
pause = Pausar
resume = Continuar
leave-question = Sair da partida? Não será possível retomá-la.
keep-playing = Continuar jogando
leave = Sair
saving = Salvando…
replay = repetição
stop-replay = Parar a repetição
practice = treino

## Simon

how-many-squares = Quantos quadrados?
squares = { $n } quadrados
squares-how = Clique em um número, ou digite-o e pressione Enter.
squares-hint = Digite um número inteiro de 2 a 6 e pressione Enter.
squares-refused = “{ $text }” não serve. Digite um número inteiro de 2 a 6.
square = Quadrado { $n }, { $colour }
colour-1 = verde
colour-2 = vermelho
colour-3 = amarelo
colour-4 = azul
colour-5 = roxo
colour-6 = laranja
rules = Regras
variant-standard = Padrão
variant-reverse = Inverso
variant-toy = Brinquedo
speed = Velocidade
speed-spoken = Falada
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
how-standard = Veja os quadrados acenderem e pressione-os na mesma ordem.
how-reverse = Veja os quadrados acenderem e pressione-os na ordem inversa.
how-toy = Uma sequência cresce até 31 passos. Repita-a, com 3 segundos por toque.
how-toy-slow = Uma sequência cresce até 31 passos. Repita-a no seu ritmo.
try-squares = Experimente os quadrados: cada um tem seu tom e sua tecla numérica.
reader-simon = Com leitor de tela, escolha Lenta para jogar pelos tons, ou Falada para ouvir cada passo.
at-length = tamanho { $n }
spoken-step = passo { $step }: quadro { $square }
repeat = { $n ->
    [one] Repita a luz.
   *[other] Repita as { $n } luzes.
 }
repeat-backwards = Repita as { $n } luzes ao contrário.
round-right = { $n ->
    [one] Era essa.
   *[other] As { $n } estavam certas.
 }
paused-simon = Uma reprodução interrompida recomeça com outra sequência.
keys-simon = Clique nos quadrados ou pressione 1 a { $n } · P pausa

## Shapes

how-shapes = Memorize onde estão os objetos. Depois recoloque-os a partir da barra e pressione Conferir.
viewing = Tempo para olhar
viewing-is = Tempo: { $time }
viewing-about = Por quanto tempo cada padrão aparece. Sem limite, ele fica até você pressionar Ocultar.
untimed = Sem limite
view-untimed = Olhar sem limite
view-timed = Olhar por { $time }
other-seconds = Outro tempo, de 1 a 100 segundos
seconds-refused = Digite um número inteiro de 1 a 100.
set = Definir
at-level = nível { $n } de { $of }
time-left = mais { $n } s
take-your-time = Leve o tempo que quiser.
hide-now = Ocultar
check = Conferir
undo = Desfazer
placed = Colocados: { $n } de { $of }
select-first = Escolha primeiro um objeto na barra, depois uma casa.
selected = { $object } selecionado
is-selected = selecionado
changed = Alterado: { $cell }.
level-right = Muito bem. A seguir: { $n } objetos.
all-levels = Os quatro níveis foram vencidos.
paused-shapes = A grade fica vazia até você continuar.
this-was-it = Este era o padrão. As casas marcadas estavam diferentes.
keys-viewing = As setas movem · H oculta · P pausa
keys-shapes = 1 a 0 escolhem · as setas movem · Espaço coloca · Delete remove · U desfaz · C confere
cell = Linha { $row }, coluna { $column }: { $content }
differed = { $cell }, diferente da sua resposta
empty = vazia
object-1 = retângulo preto
object-2 = paralelogramo azul
object-3 = losango roxo
object-4 = triângulo cinza
object-5 = retângulo laranja
object-6 = octógono vermelho
object-7 = triângulo amarelo
object-8 = losango bege
object-9 = octógono roxo
object-0 = paralelogramo rosa

## Memory check

check-intro = Após 2 aquecimentos vêm 14 tentativas. Elas crescem quando você acerta e diminuem quando erra, então espere errar cerca de metade. Leva uns 3 minutos.
not-medical = Este não é um teste médico.
warm-up = aquecimento { $n } de { $of }
try = tentativa { $n } de { $of }
paused-check = Uma tentativa interrompida é sorteada de novo.
span = Amplitude { $span }
span-below = Amplitude abaixo de { $n }
span-at-least = Amplitude de pelo menos { $n }
span-between = { $span } (de { $low } a { $high })
interval = Intervalo de 90%: de { $low } a { $high }
span-means = É o tamanho de sequência que você acerta cerca de metade das vezes.
span-means-below = Nenhuma tentativa estava certa, então não foi possível achar sua amplitude.
span-means-at-least = Todas as tentativas estavam certas, então o teste não chegou ao seu limite.
tries = As 14 tentativas por tamanho: { $tries }
try-right = { $n } certa
try-wrong = { $n } errada

## Results

left-early = Partida abandonada
result-simon = { $n ->
    [0] Nenhuma sequência repetida desta vez.
    [one] Você repetiu 1 luz.
   *[other] Você repetiu { $n } luzes.
 }
result-shapes = { $n ->
    [0] Nenhum nível vencido desta vez.
    [one] Você venceu 1 nível.
   *[other] Você venceu { $n } níveis.
 }
result-check = O teste foi concluído.
result-no-span = Um teste inacabado não dá resultado.
result-best = Seu recorde é { $n }.
result-new-best = É um novo recorde!
result-practice = Você já tinha visto este sorteio, então foi treino.
shown = Mostrado
shown-backwards = Mostrado, invertido
you = Você
wrong-step = { $step } (errado)
slip-swapped = Você trocou os passos { $a } e { $b }.
slip-skipped = Você pulou o passo { $n }.
slip-miss = O toque { $n } foi fora dos quadrados.
slip-wrong-square = O passo { $n } era outro quadrado.
slip-too-slow = O tempo acabou no passo { $n }.
slip-several = { $n } passos estavam errados.
place = linha { $row }, coluna { $column }
left-out = Faltou: { $object } na { $place }.
extra = Sobrou: { $object } na { $place }.
wrong-cell = Casa errada: o { $object } fica na { $due }, não na { $put }.
wrong-object = Objeto errado: na { $place } havia um { $due }, não um { $put }.
play-again = Jogar de novo
watch-replay = Ver repetição
copy-challenge = Copiar desafio
copied = Copiado.
copied-code = Copiado. O código é { $code }
save-result = Salvar resultado

## Settings

sound = Som
on = Ligado
off = Desligado
volume = Volume
no-sound-device = Nenhum dispositivo de som foi encontrado, então o jogo segue em silêncio.
text-size = Tamanho do texto
motion = Movimento
motion-full = Completo
motion-reduced = Reduzido
language = Idioma
language-system = Sistema

## Players

players = Perfis
unnamed = Sem nome
playing-as = Jogando como { $name }
your-name = Seu nome, se quiser
new-name = Novo nome
save-name = Salvar
rename = Renomear
new-player = Nome do novo perfil
add = Adicionar
name-refused = Um nome tem de 1 a { $n } caracteres.
name-offer = Seu nome, para o resultado
no-name = Sem nome
delete-player = Excluir perfil
delete-question = { $n ->
    [0] Excluir { $name }? Não é possível desfazer.
    [one] Excluir { $name } e sua partida? Não é possível desfazer.
   *[other] Excluir { $name } e suas { $n } partidas? Não é possível desfazer.
 }
keep = Manter
delete-for-good = Excluir

## Progress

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
length = Tamanho { $n }
level = Nível { $n }
slips = Tipos de erro
kind-swapped = Troca
kind-skipped = Pulo
kind-miss = Fora
kind-wrong-square = Outro quadrado
kind-too-slow = Sem tempo
kind-several = Vários erros
kind-left-out = Faltou
kind-wrong-cell = Casa errada
kind-wrong-object = Objeto errado
kind-extra = Sobrou
newer = Mais recentes
older = Mais antigas

## Challenges

challenge = Desafio
code-or-link = Código ou link
play = Jogar
play-game = Jogar { $game }
ranking = Classificação
make-challenge = Criar um desafio
game = Jogo
row-size = Quadrados
make-code = Criar um código
daily-intro = Em { $date }, todos recebem estas duas partidas. Vale a primeira tentativa.
not-played = Ainda não jogado
ranking-empty = Ninguém deste histórico o jogou ainda. Compartilhe o código e importe os resultados entregues.
ranking-about = Vale a primeira tentativa de cada pessoa.
ranking-locked = As partidas abrem depois que você jogar, pois mostram as respostas.
import-results = Importar resultados
save-table = Salvar tabela como CSV
eased = facilitado: { $pace }
pauses = { $n ->
    [one] 1 pausa
   *[other] { $n } pausas
 }
code-length = Um código tem 15 letras e algarismos, e este tem { $n }. Confira se está completo.
code-character = Nenhum código tem o caractere “{ $character }”. Compare com o original.
code-mistyped = Este código foi digitado errado. Compare cada caractere com o original.
code-newer = Este código é de um Afterglow mais recente. Atualize para jogá-lo.

## Files

import = Importar
import-about = Junte partidas de outro aparelho ou resultados entregues.
export-about = Um arquivo de histórico contém tudo e pode ser importado em qualquer lugar. O CSV é para planilhas.
export-history = Exportar histórico
export-csv = Exportar CSV
mine = Minhas
everyones = Todas
imported = { $file }: novas: { $new }, já presentes: { $known }.
not-imported = { $problem } Nada foi importado deste arquivo.
transfer-waiting = Aguardando o arquivo…
transfer-saved = Salvo: { $file }
transfer-cancelled = Nenhum arquivo foi escolhido.
transfer-no-dialog = Nenhuma janela de arquivos abriu. Instale xdg-desktop-portal ou zenity, ou use “afterglow export” e “afterglow import” em um terminal.

## Problems

notice-history = O histórico não está sendo salvo, mas você pode continuar jogando. { $problem }
notice-settings = Os ajustes não estão sendo salvos, mas você pode continuar jogando. { $problem }
notice-brief = Algo não pôde ser salvo.
cause-disk-full = O disco está cheio. Libere espaço.
cause-denied = É somente leitura, ou o acesso foi negado. Confira as permissões.
cause-damaged = Está danificado e foi deixado como estava. Mova-o para recomeçar do zero.
cause-newer = Vem de um Afterglow mais recente. Atualize para usá-lo.
cause-busy = Outra cópia do Afterglow o mantém ocupado. Tente de novo em breve.
cause-refused = O navegador recusou o armazenamento. Permita que este site guarde dados.
cause-missing = Esse arquivo ou pasta não existe. Confira o nome.
cause-folder = É uma pasta, não um arquivo.
cause-too-large = É maior que o limite de { $n } MB. Divida-o entre duas linhas.
cause-line = linha { $line }: { $fault }
line-csv = É um CSV, que não pode ser importado. Use um arquivo de histórico (.jsonl).
line-cut-off = A linha está cortada. Copie ou exporte o arquivo de novo.
line-too-long = A linha é maior que o limite de { $n } MB.
line-encoding = Não é texto UTF-8 nem UTF-16. Use o arquivo como foi exportado.
line-not-a-game = Não é uma partida do Afterglow ({ $reason }).
line-field = “{ $field }” tem um valor impossível.
line-unsupported = As ações registradas não confirmam “{ $field }”.

## The browser's page, before the game has loaded. These must stay on one line, with no variables.

web-loading = Carregando…
web-no-wasm = Este navegador não executa o Afterglow porque o WebAssembly está ausente ou desativado. Tente um navegador atual.
web-no-webgl = Este navegador não desenha o Afterglow porque o WebGL está ausente ou desativado. Ative a aceleração gráfica ou tente outro navegador.
web-failed = Não foi possível carregar o Afterglow. Confira a conexão e recarregue a página.
web-stopped = O Afterglow parou. Suas partidas estão guardadas. Recarregue a página para continuar.
