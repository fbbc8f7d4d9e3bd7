# Model-translated from English.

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
