# Model-translated from English.

players = Profils
unnamed = Sans nom
playing-as = Profil actuel : { $name }
your-name = Votre nom, si vous voulez
new-name = Nouveau nom
save-name = Enregistrer
rename = Renommer
new-player = Nom du nouveau profil
add = Ajouter
name-refused = Un nom compte de 1 à { $n } caractères.
name-offer = Votre nom, pour le résultat
no-name = Sans nom
delete-player = Supprimer le profil
delete-question = { $n ->
    [0] Supprimer { $name } ? C’est définitif.
    [one] Supprimer { $name } et sa partie ? C’est définitif.
   *[other] Supprimer { $name } et ses { $n } parties ? C’est définitif.
 }
keep = Garder
delete-for-good = Supprimer
someone-else = Quelqu’un d’autre
next-player = Au suivant
who-is-playing = Qui joue ?
already-here = Déjà ici
type-to-find = Tapez un nom pour en voir d’autres.
guests = Ont seulement rendu des résultats
last-played = dernière fois le { $date }
cancel = Annuler
wrong-name-question = Cette partie est au nom de { $owner }. Est-ce { $name } qui l’a jouée ?
give-game = La donner à { $name }
game-given = Cette partie appartient maintenant à { $name }.
name-has-played = Ce nom a déjà joué. Si c’était vous, choisissez-vous. Sinon, continuez comme nouveau joueur.
