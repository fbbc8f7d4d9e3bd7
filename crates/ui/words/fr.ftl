# French, model-translated from en.ftl.

## Everywhere

back = Retour
menu = Menu
dismiss = Fermer
loading = Chargement…
decimal = { $whole },{ $tenth }
percent = { $n } %
seconds = { $n } s
n-of = { $n } sur { $of }
keys-page = Tab déplace · Entrée choisit · Échap revient
keys-mute = M coupe le son
keys-unmute = M remet le son
muted = sans son

## Menu

tagline = Regardez. Retenez. Rejouez.
game-simon = Simon
game-shapes = Formes
game-check = Test de mémoire
simon-about = Répétez une suite de lumières.
shapes-about = Refaites une grille de mémoire.
check-about = Votre empan en 14 essais
daily = Défi du jour
daily-about = Le même pour tous
challenges = Défis
challenges-about = Saisir ou créer un code
progress = Progrès
progress-about = Courbes et parties
player = Profil
player-named = Profil : { $name }
settings = Réglages
best = Record { $n }
best-level = Record : niveau { $n }

## Both boards

board = Plateau
status-ready = Prêt
status-watch = Regardez
status-your-turn = À vous
status-correct = Correct
status-wrong = Erreur
status-paused = En pause
status-over = Partie terminée
status-won = Gagné
start = Démarrer
pause = Pause
resume = Reprendre
leave-question = Quitter la partie ? Elle ne pourra pas être reprise.
keep-playing = Continuer
leave = Quitter
saving = Enregistrement…
replay = rediffusion
stop-replay = Arrêter la rediffusion
practice = entraînement

## Simon

how-many-squares = Combien de carrés ?
squares = { $n } carrés
squares-how = Cliquez sur un nombre, ou tapez-le puis appuyez sur Entrée.
squares-hint = Tapez un nombre entier de 2 à 6, puis appuyez sur Entrée.
squares-refused = « { $text } » ne convient pas. Tapez un nombre entier de 2 à 6.
square = Carré { $n }, { $colour }
colour-1 = vert
colour-2 = rouge
colour-3 = jaune
colour-4 = bleu
colour-5 = violet
colour-6 = orange
rules = Règles
variant-standard = Standard
variant-reverse = À l’envers
variant-toy = Jouet
speed = Vitesse
speed-spoken = Parlée
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
how-standard = Regardez les carrés s’allumer, puis appuyez dessus dans le même ordre.
how-reverse = Regardez les carrés s’allumer, puis appuyez dessus dans l’ordre inverse.
how-toy = Une suite grandit jusqu’à 31 étapes. Répétez-la, avec 3 secondes par appui.
how-toy-slow = Une suite grandit jusqu’à 31 étapes. Répétez-la à votre rythme.
try-squares = Essayez les carrés : chacun a sa note et sa touche numérique.
reader-simon = Avec un lecteur d’écran, choisissez Lente pour jouer aux sons, ou Parlée pour entendre chaque étape.
at-length = longueur { $n }
spoken-step = étape { $step } : carré { $square }
repeat = { $n ->
    [one] Répétez l’étape.
   *[other] Répétez les { $n } étapes.
 }
repeat-backwards = Répétez les { $n } étapes à l’envers.
round-right = { $n ->
    [one] C’était bien lui.
   *[other] Les { $n } étaient justes.
 }
paused-simon = Une lecture interrompue reprend avec une nouvelle suite.
keys-simon = Cliquez sur les carrés ou tapez 1 à { $n } · P met en pause

## Shapes

how-shapes = Retenez la place des objets. Replacez-les depuis la barre, puis appuyez sur Valider.
viewing = Temps d’observation
viewing-is = Temps : { $time }
viewing-about = La durée d’affichage de chaque motif. Sans limite, il reste jusqu’à ce que vous appuyiez sur Masquer.
untimed = Sans limite
view-untimed = Voir sans limite
view-timed = Voir { $time }
other-seconds = Autre durée, de 1 à 100 secondes
seconds-refused = Tapez un nombre entier de 1 à 100.
set = Régler
at-level = niveau { $n } sur { $of }
time-left = encore { $n } s
take-your-time = Prenez tout votre temps.
hide-now = Masquer
check = Valider
undo = Annuler
placed = Placés : { $n } sur { $of }
select-first = Choisissez d’abord un objet dans la barre, puis une case.
selected = { $object } sélectionné
is-selected = sélectionné
changed = Modifié : { $cell }.
level-right = Bravo. Ensuite : { $n } objets.
all-levels = Les quatre niveaux sont réussis.
paused-shapes = La grille reste vide jusqu’à la reprise.
this-was-it = Voici le motif. Les cases marquées étaient différentes.
keys-viewing = Les flèches déplacent · H masque · P met en pause
keys-shapes = 1 à 0 choisissent · les flèches déplacent · Espace place · Suppr retire · U annule · C valide
cell = Ligne { $row }, colonne { $column } : { $content }
differed = { $cell }, différente de votre réponse
empty = vide
object-1 = rectangle noir
object-2 = parallélogramme bleu
object-3 = losange violet
object-4 = triangle gris
object-5 = rectangle orange
object-6 = octogone rouge
object-7 = triangle jaune
object-8 = losange beige
object-9 = octogone violet
object-0 = parallélogramme rose

## Memory check

check-intro = Après 2 échauffements viennent 14 essais. Ils s’allongent quand vous réussissez et raccourcissent sinon : attendez-vous à en manquer environ la moitié. Comptez 3 minutes.
not-medical = Ceci n’est pas un test médical.
warm-up = échauffement { $n } sur { $of }
try = essai { $n } sur { $of }
paused-check = Un essai interrompu est tiré à nouveau.
span = Empan { $span }
span-below = Empan inférieur à { $n }
span-at-least = Empan d’au moins { $n }
span-between = { $span } (de { $low } à { $high })
interval = Intervalle à 90 % : de { $low } à { $high }
span-means = C’est la longueur de suite que vous réussissez environ une fois sur deux.
span-means-below = Aucun essai n’était juste : le test n’a pas pu trouver votre empan.
span-means-at-least = Tous les essais étaient justes : le test n’a pas atteint votre limite.
tries = Les 14 essais par longueur : { $tries }
try-right = { $n } juste
try-wrong = { $n } faux

## Results

left-early = Partie abandonnée
result-simon = { $n ->
    [0] Aucune suite répétée cette fois.
    [one] Vous avez répété 1 étape.
   *[other] Vous avez répété { $n } étapes.
 }
result-shapes = { $n ->
    [0] Aucun niveau réussi cette fois.
    [one] Vous avez réussi 1 niveau.
   *[other] Vous avez réussi { $n } niveaux.
 }
result-check = Le test est terminé.
result-no-span = Un test inachevé ne donne aucun chiffre.
result-best = Votre record est de { $n }.
result-new-best = C’est un nouveau record !
result-practice = Vous aviez déjà vu ce tirage : c’était un entraînement.
shown = Montré
shown-backwards = Montré, à l’envers
you = Vous
wrong-step = { $step } (faux)
slip-swapped = Vous avez interverti les étapes { $a } et { $b }.
slip-skipped = Vous avez sauté l’étape { $n }.
slip-miss = L’appui { $n } était à côté des carrés.
slip-wrong-square = L’étape { $n } était un autre carré.
slip-too-slow = Le temps s’est écoulé à l’étape { $n }.
slip-several = { $n } étapes étaient fausses.
place = ligne { $row }, colonne { $column }
left-out = Oubli : { $object } en { $place }.
extra = En trop : { $object } en { $place }.
wrong-cell = Mauvaise case : { $object } en { $due }, et non en { $put }.
wrong-object = Mauvais objet : en { $place }, il y avait un { $due }, et non un { $put }.
play-again = Rejouer
watch-replay = Revoir
copy-challenge = Copier le défi
copied = Copié.
copied-code = Copié. Le code est { $code }
save-result = Enregistrer le résultat

## Settings

sound = Son
on = Activé
off = Coupé
volume = Volume
no-sound-device = Aucun périphérique audio n’a été trouvé : le jeu continue en silence.
text-size = Taille du texte
motion = Animations
motion-full = Toutes
motion-reduced = Réduites
language = Langue
language-system = Système

## Players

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

## Progress

tab-figures = Chiffres
tab-games = Parties
tab-files = Fichiers
no-games = Pas encore de partie
no-games-about = Jouez une partie, et vos records, courbes et rediffusions s’afficheront ici. Pour les rapporter d’un autre appareil, ouvrez Fichiers.
choose-game = Choisir un jeu
others-have-games = D’autres profils ont des parties. Si ce sont les vôtres, jouez avec ce profil.
play-as = Jouer en tant que { $name }
bests = Par jeu et réglages
games = { $n ->
    [one] { $n } partie
   *[other] { $n } parties
 }
practice-count = { $n } d’entraînement
score = Score { $n }
abandoned = abandonnée
recent = Derniers résultats, du plus ancien au plus récent : { $scores }
trend = Tendance : de { $from } à { $to } sur les { $n } dernières parties.
trend-unknown = Une tendance apparaît après cinq parties.
change-higher = Votre dernier empan dépasse les précédents, au-delà des variations du hasard.
change-lower = Votre dernier empan est inférieur aux précédents, au-delà des variations du hasard.
change-none = Votre dernier empan ne s’écarte pas des précédents plus que ne le ferait le hasard.
change-unknown = Il faut deux empans mesurés pour chercher un changement.
intervals-about = Chaque trait est un intervalle à 90 %.
success = Bonnes réponses
length = Longueur { $n }
level = Niveau { $n }
slips = Types d’erreur
kind-swapped = Inversion
kind-skipped = Saut
kind-miss = À côté
kind-wrong-square = Mauvais carré
kind-too-slow = Trop lent
kind-several = Plusieurs
kind-left-out = Oubli
kind-wrong-cell = Mauvaise case
kind-wrong-object = Mauvais objet
kind-extra = En trop
newer = Plus récentes
older = Plus anciennes

## Challenges

challenge = Défi
code-or-link = Code ou lien
play = Jouer
play-game = Jouer à { $game }
ranking = Classement
make-challenge = Créer un défi
game = Jeu
row-size = Carrés
make-code = Créer un code
daily-intro = Le { $date }, tout le monde reçoit ces deux parties. Le premier essai compte.
not-played = Pas encore joué
ranking-empty = Personne dans cet historique n’y a encore joué. Partagez le code, puis importez les résultats rendus.
ranking-about = Le premier essai de chacun compte.
ranking-locked = Les parties s’ouvrent une fois que vous y avez joué, car elles montrent les réponses.
import-results = Importer des résultats
save-table = Enregistrer en CSV
eased = facilité : { $pace }
pauses = { $n ->
    [one] 1 pause
   *[other] { $n } pauses
 }
code-length = Un code compte 15 lettres et chiffres, et celui-ci en a { $n }. Vérifiez qu’il est complet.
code-character = Aucun code ne contient le caractère « { $character } ». Comparez avec l’original.
code-mistyped = Ce code est mal saisi. Comparez chaque caractère avec l’original.
code-newer = Ce code vient d’un Afterglow plus récent. Mettez à jour pour y jouer.

## Files

import = Importer
import-about = Ajoutez des parties d’un autre appareil, ou des résultats rendus.
export-about = Un fichier d’historique contient tout et s’importe partout. Le CSV est destiné aux tableurs.
export-history = Exporter l’historique
export-csv = Exporter en CSV
mine = Les miennes
everyones = Toutes
imported = { $file } : nouvelles : { $new }, déjà présentes : { $known }.
not-imported = { $problem } Rien n’a été importé de ce fichier.
transfer-waiting = En attente du fichier…
transfer-saved = Enregistré : { $file }
transfer-cancelled = Aucun fichier n’a été choisi.
transfer-no-dialog = Aucune boîte de dialogue ne s’est ouverte. Installez xdg-desktop-portal ou zenity, ou utilisez « afterglow export » et « afterglow import » dans un terminal.

## Problems

notice-history = L’historique n’est pas enregistré, mais vous pouvez continuer à jouer. { $problem }
notice-settings = Les réglages ne sont pas enregistrés, mais vous pouvez continuer à jouer. { $problem }
notice-brief = Un enregistrement a échoué.
cause-disk-full = Le disque est plein. Libérez de l’espace.
cause-denied = Lecture seule, ou accès refusé. Vérifiez les autorisations.
cause-damaged = Le fichier est endommagé et a été laissé tel quel. Déplacez-le pour repartir de zéro.
cause-newer = Cela vient d’un Afterglow plus récent. Mettez à jour pour l’utiliser.
cause-busy = Une autre instance d’Afterglow l’occupe. Réessayez bientôt.
cause-refused = Le navigateur a refusé le stockage. Autorisez ce site à conserver des données.
cause-missing = Ce fichier ou dossier n’existe pas. Vérifiez le nom.
cause-folder = C’est un dossier, pas un fichier.
cause-too-large = Il dépasse la limite de { $n } Mo. Scindez-le entre deux lignes.
cause-line = ligne { $line } : { $fault }
line-csv = C’est du CSV, qui ne peut pas être importé. Utilisez un fichier d’historique (.jsonl).
line-cut-off = La ligne est tronquée. Copiez ou exportez à nouveau le fichier.
line-too-long = La ligne dépasse la limite de { $n } Mo.
line-encoding = Ce n’est pas du texte UTF-8 ou UTF-16. Utilisez le fichier tel qu’il a été exporté.
line-not-a-game = Ce n’est pas une partie d’Afterglow ({ $reason }).
line-field = « { $field } » a une valeur impossible.
line-unsupported = Les actions enregistrées ne confirment pas « { $field } ».

## The browser's page, before the game has loaded. These must stay on one line, with no variables.

web-loading = Chargement…
web-no-wasm = Ce navigateur ne peut pas lancer Afterglow, car WebAssembly est absent ou désactivé. Essayez un navigateur récent.
web-no-webgl = Ce navigateur ne peut pas afficher Afterglow, car WebGL est absent ou désactivé. Activez l’accélération graphique ou essayez un autre navigateur.
web-failed = Afterglow n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.
web-stopped = Afterglow s’est arrêté. Vos parties sont conservées. Rechargez la page pour continuer.
