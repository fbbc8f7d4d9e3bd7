# Model-translated from English.

on-clipboard = Copiado. Cole em uma conversa, um formulário ou um e-mail.
transfer-offered = Procure { $file } nos seus downloads. Um app de conversa ou uma plataforma de ensino pode não salvar o arquivo.
unsaved-title = Nem tudo está salvo
unsaved-about = Jogos ou cartas serão perdidos quando você sair. Exporte-os para um arquivo, que poderá importar depois.
unsaved-exported = Agora elas estão em { $file }. Você pode importá-lo depois.
export-unsaved = Exportar partidas e cartas
stay = Ficar
leave-anyway = Sair mesmo assim
no-such-screen = Não é possível abrir essa página aqui.
unsaved-typing = O que você digitou para um baralho não pôde ser salvo. Fique, e adicione-o ao baralho ou copie-o.
