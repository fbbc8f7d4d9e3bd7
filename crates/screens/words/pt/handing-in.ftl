copy-result = Copiar resultado
holds-first-try = O que você entregar leva a primeira tentativa, que é a que vale.
name-first = Que nome deve ir com o resultado?
first-try-not-read = A primeira tentativa ainda está sendo lida. Tente de novo em um instante.
too-long-to-copy = Esta partida é longa demais para um texto. Entregue-a como arquivo.
paste-results = Colar resultados
paste-here = Cole qualquer texto com resultados, como uma conversa inteira
add-results = Adicionar resultados
details = Detalhes
hide-details = Ocultar detalhes
tally-new = { $n ->
    [one] { $n } novo
   *[other] { $n } novos
 }
tally-known = { $n } já aqui
tally-refused = { $n ->
    [one] { $n } recusado
   *[other] { $n } recusados
 }
tally-elsewhere = { $n ->
    [one] { $n } de outro desafio
   *[other] { $n } de outros desafios
 }
other-challenge = De { $code } ({ $setup }): { $names }
result-on-line = Linha { $line }: { $fault }
result-of = De { $name }. { $fault }
result-cut-off = O resultado está cortado ou foi alterado. Peça-o de novo.
result-too-long = O resultado passa do limite de { $n } ações. Peça-o como arquivo.
result-impossible = O resultado não condiz com as regras do jogo.
result-own-player = Um texto não pode alterar as partidas de quem joga neste aparelho. Importe-o como arquivo.
result-differs = Outra partida tem o mesmo identificador.
text-too-large = O texto passa do limite de { $n } MB. Divida-o em partes.
text-too-many = O texto passa do limite de { $n } resultados. Divida-o em partes.
text-no-result = Este texto não tem nenhum resultado. Ele é obtido com “Copiar resultado”.
beat-it = Consegue superar? Jogue a mesma partida.
not-added-yet = { $n ->
    [one] Este resultado só é guardado se você o adicionar.
   *[other] Este é um de { $n } resultados. Eles só são guardados se você os adicionar.
 }
add-to-ranking = Adicionar à tabela
lacks-first-try = A primeira tentativa não pode ser lida, então esta é só uma partida de treino.
tally-without-result = { $n ->
    [one] 1 arquivo sem resultado
   *[other] { $n } arquivos sem resultado
 }
files-without-result = Nenhum resultado foi encontrado em { $files }. Imagens e PDFs não podem ser lidos; peça esses resultados como texto.
