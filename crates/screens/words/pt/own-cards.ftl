own-cards = Cartas próprias
deck-title = Título
deck-list = Um par por linha, como: cão = dog. Você pode colar de uma planilha.
open-file = Abrir um arquivo
send-deck = Enviar
delete-deck = Excluir
delete-deck-question = Excluir “{ $title }”? Os jogos e desafios continuam.
list-too-short = Pares precisa de pelo menos dois pares com cartas diferentes.
list-too-large = Uma lista pode ter no máximo { $n } MB. Use uma parte.
list-too-many = Um baralho pode ter { $most } pares, e seriam { $n }. Use uma parte da lista.
worth-another-look = Para rever
practise-these = Praticar estes
hardest-pairs = Pares mais difíceis
link-too-long = Um link pode ter no máximo { $n } caracteres.
link-cut-off = Este link está cortado e faltam as cartas. Copie-o inteiro ou peça de novo.
link-lacks-cards = Este desafio tem cartas próprias, então só o código não basta. Peça o link inteiro.
too-long-for-qr = Este link é longo demais para um código QR. Copie-o, ou crie um desafio com menos cartas ou cartas mais curtas.
your-cards = Suas cartas
your-cards-about = Palavras, fotos ou o que você quiser lembrar
no-decks = Adicione uma lista de palavras ou suas próprias fotos.
add-words = Adicionar palavras
add-pairs = Adicionar
add-n-pairs = { $n ->
    [one] Adicionar { $n } par
   *[other] Adicionar { $n } pares
 }
find = Procurar
nothing-found = Nada foi encontrado.
save-as-csv = Salvar como CSV
deck-details = Título e idiomas
language-of-front = Idioma das frentes, como “{ $card }”
language-of-back = Idioma dos versos, como “{ $card }”
no-language = Nenhum
keep-about = Mantenha estas cartas, e elas ficam neste aparelho.
update-deck = Atualizar
update-heading = Este link traz mudanças para o seu baralho
update-adds = novo
update-removes = será removido
update-was = antes: { $pair }
n-added = novos: { $n }
n-corrected = corrigidos: { $n }
n-removed = removidos: { $n }
new-title = novo título “{ $title }”
new-languages = outros idiomas
correct-pair = Corrigir um par
front = Frente
back-side = Verso
save = Salvar
remove-pair = Remover
pair-removed = Removido: { $pair }
bring-back = Trazer de volta
side-is-empty = Os dois lados precisam de um texto.
side-too-long = Um lado pode ter { $n } caracteres. Encurte-o, por favor.
pair-is-there = O baralho já tem este par.
too-long-for-pairs = Pares deixa { $n } de fora, pois nas cartas cabem { $most } caracteres.
list-too-wide = Uma linha pode ter { $n } colunas. Ponha cada par em uma linha.
list-is-backup = Isto é um arquivo do Afterglow, não uma lista. Volte a Suas cartas e aperte Importar.
list-is-empty = Não há nenhum par para adicionar.
list-one-column = As linhas não estão divididas, então cada item fica nas duas cartas.
list-had-markers = Os números ou marcadores das linhas ficam de fora.
list-line = Linha { $line }, { $reason }: { $text }
list-more-lines = Outras linhas que ficam de fora: { $n }
row-is-title = tomada como título
row-is-heading = fora por ser um cabeçalho
row-not-split = fora, não dividida em duas
row-taken-out = retirada
row-too-long = fora, mais de { $n } caracteres
row-is-repeat = fora, já existe
press-a-row = Aperte uma linha para retirá-la ou trazê-la de volta.
columns-question = Esta lista tem { $n } colunas. Quais duas formam um par?
column-question = Pergunta
column-answer = Resposta
column-left-out = Omitir
column-named = { $card }: { $role }
split-question = Esta lista pode ser lida de várias formas. Qual é a certa?
split-first = Escolha primeiro como a lista deve ser lida.
split-label = Dividir em
split-at = Dividir em { $sign }
split-nowhere = Não dividir
split-other-label = Ou neste texto
sign-tab = tabulações
sign-dash = traços
sign-colon = dois-pontos
sign-semicolon = ponto e vírgula
sign-comma = vírgulas
quoted = “{ $text }”
decks-added = { $n ->
    [one] Baralho novo: { $titles }.
   *[other] { $n } baralhos novos: { $titles }.
 }
decks-changed = { $n ->
    [one] Baralho alterado: { $titles }.
   *[other] { $n } baralhos alterados: { $titles }.
 }
deleted-there-question = “{ $title }” foi excluído no outro aparelho. Excluir aqui também?
deleted-here = O arquivo tem “{ $title }”, que foi excluído aqui.
challenge-takes-some = O desafio usa { $n } dos { $of } pares do baralho.
split-elsewhere = Dividir de outro modo
print-list = Imprimir a lista
print-cards = Imprimir cartas
