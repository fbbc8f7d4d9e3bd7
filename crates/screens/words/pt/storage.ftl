# Model-translated from English.

import = Importar
import-about = Traga suas partidas de outro aparelho, com um backup ou um arquivo de histórico.
export-about = CSV é para planilhas, com uma linha por rodada. Para um estudo, exporte cada resposta com o seu tempo.
export-csv = Exportar CSV
mine = Minhas
everyones = Todas
imported = { $file }: novas: { $new }, já presentes: { $known }.
not-imported = { $problem } Nada foi importado deste arquivo.
transfer-waiting = Aguardando o arquivo…
transfer-saved = Salvo: { $file }
transfer-cancelled = Nenhum arquivo foi escolhido.
transfer-no-dialog = Nenhuma janela de arquivos abriu. Instale xdg-desktop-portal ou zenity e tente de novo. Para as partidas salvas, use “afterglow export” e “afterglow import” em um terminal.
notice-history = O histórico não está sendo salvo, mas você pode continuar jogando. { $problem }
notice-settings = Os ajustes não estão sendo salvos, mas você pode continuar jogando. { $problem }
notice-settings-set-aside = Os ajustes estavam danificados, então valem os de sempre. Suas partidas não foram afetadas.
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
cause-damaged-in-browser = O que o navegador guardou está danificado. Apague os dados deste site para recomeçar do zero.
cause-damaged-game = A partida está danificada. Importar uma cópia de segurança a conserta.
cause-not-a-folder = Há um arquivo onde é preciso uma pasta. Mova-o ou escolha outra pasta.
file-utf-32 = Este texto foi salvo como UTF-32. Salve-o como UTF-8 ou use o arquivo como foi exportado.
game-is-damaged = A partida { $id } ({ $details }) está danificada. Importar uma cópia de segurança a conserta.
game-is-newer = A partida { $id } ({ $details }) vem de um Afterglow mais recente. Atualize para usá-la.
more-unreadable = E mais { $n }.
games-left-out = { $n ->
    [one] 1 partida não pode ser lida e fica de fora. Ela continua no histórico.
   *[other] { $n } partidas não podem ser lidas e ficam de fora. Elas continuam no histórico.
 }
imported-mended = { $n ->
    [one] 1 partida danificada foi consertada.
   *[other] { $n } partidas danificadas foram consertadas.
 }
imported-different = { $n ->
    [one] 1 partida ficou de fora, porque outra tem o mesmo identificador ({ $id }).
   *[other] { $n } partidas ficaram de fora, porque outras têm os mesmos identificadores (o primeiro é { $id }).
 }
notice-game = Esta partida não pode ser aberta. { $problem }
notice-player-deleted = “{ $name }” foi excluído em outra janela.
much-paused = pausas demais para comparar
result-much-paused = Com tantas pausas, este resultado não é comparado com outros.
not-lasting = Este navegador pode apagar suas partidas e cartas, por exemplo após uma semana sem visitas. Uma cópia as mantém seguras.
installs-apart = Na tela de início, o Afterglow as guarda para sempre, mas começa vazio. Salve uma cópia, escolha Compartilhar e Adicionar à Tela de Início ou ao Dock, e lá toque em Progresso, Arquivos e Importar.
keep-backup = Salvar uma cópia
keep-later = Agora não
export-backup = Exportar uma cópia
export-only-unstored = O histórico salvo está inacessível, então só são exportadas as partidas que não puderam ser salvas. Exporte-as antes de sair.
export-presses = Exportar cada resposta
separator = Separador do CSV
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-about = Se o arquivo abrir em uma só coluna, escolha outro. Ele será salvo de novo.
backup-about = Um backup tem todos os jogadores e partidas. Guarde-o ou importe-o em outro aparelho.
separator-semicolon-point = Ponto e vírgula, ponto decimal
file-other-kind = Este tipo de arquivo não pode ser lido. Salve como texto, CSV ou .xlsx, sem senha.
file-damaged = O arquivo está danificado. Salve de novo ou peça outra vez.
file-locked = O arquivo pede uma senha. Salve sem senha.
file-too-much-inside = Descompactado, passa do limite de { $n } MB. Salve só a parte de que precisa.
file-too-many-members = Contém mais que o limite de { $n } arquivos. Extraia e escolha os de que precisa.
file-too-deep = Está empacotado mais de { $n } vezes. Extraia antes.
file-too-many-cells = A tabela passa do limite de { $n } células. Copie a parte de que precisa para um arquivo novo.
file-readers-missing = A parte do Afterglow que lê arquivos não carregou. Confira a conexão e tente de novo.
