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
someone-else = Outra pessoa
next-player = Próxima pessoa
who-is-playing = Quem vai jogar?
already-here = Já estão aqui
type-to-find = Digite um nome para ver mais.
guests = Só entregaram resultados
last-played = última vez em { $date }
cancel = Cancelar
wrong-name-question = Esta partida está no nome de { $owner }. Foi { $name } quem jogou?
give-game = Passar para { $name }
game-given = Esta partida agora é de { $name }.
name-has-played = Este nome já jogou. Se foi você, escolha-se. Se não, siga como novo jogador.
