add-photos = Adicionar fotos
choose-photos = Escolher fotos
photos-about = Escolha várias fotos de uma vez. Elas ficam neste aparelho.
my-photos = Minhas fotos
photos-progress = Fotos
stop-photos = Parar
add-n-photos = { $n ->
    [one] Adicionar { $n } foto
   *[other] Adicionar { $n } fotos
 }
press-a-photo = Toque em uma foto para dar um nome ou escolher um rosto.
photo = Foto
photo-number = Foto { $n }
photo-name = Nome, se quiser
photo-name-too-long = Um nome pode ter { $n } caracteres. Encurte-o.
photos-unnamed = Toque em uma foto para dar um nome. Aprender pergunta os nomes.
square-about = A imagem inteira. Só fica o que está na moldura.
square-smaller = Menor
square-larger = Maior
square-up = Cima
square-down = Baixo
square-left = Esquerda
square-right = Direita
photo-unreadable = Não é uma imagem que possa ser lida aqui, ou está incompleta. Copie-a de novo ou salve-a como JPEG.
photo-heic = Uma foto HEIC não pode ser lida aqui. Salve-a como JPEG ou adicione-a no celular que a tirou.
photo-too-large = Uma foto pode ter { $mb } MB e { $pixels } milhões de pixels. Salve uma cópia menor.
photos-too-many = Um baralho pode ter { $n } fotos. Ponha as outras em um baralho com outro título.
backup-has-photos = O backup também contém suas fotos.
file-has-photos = Fotos no arquivo: { $n }.
photos-deleted-there-question = Das fotos de “{ $title }”, o outro aparelho excluiu { $n }. Excluir o mesmo aqui?
setting-photo_with = Um par é
photo_with-photo = Foto com foto
photo_with-name = Foto com nome
photo-scrambled = Uma opção de privacidade deste navegador transformaria a foto em listras. Permita que este site leia dados de canvas, ou use outro navegador.
