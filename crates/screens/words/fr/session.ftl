# Model-translated from English.

on-clipboard = Copié. Collez-le dans une discussion, un formulaire ou un e-mail.
transfer-offered = Cherchez { $file } dans vos téléchargements. Une messagerie ou une plateforme scolaire peut ne pas l’enregistrer.
unsaved-title = Tout n’est pas enregistré
unsaved-about = Des parties ou des cartes seront perdues si vous quittez. Exportez-les dans un fichier, que vous pourrez importer plus tard.
unsaved-exported = Elles sont maintenant dans { $file }. Vous pourrez l’importer plus tard.
export-unsaved = Exporter parties et cartes
stay = Rester
leave-anyway = Quitter quand même
no-such-screen = Cette page ne peut pas être ouverte ici.
unsaved-typing = Ce que vous avez tapé pour un paquet n’a pas pu être enregistré. Restez, et ajoutez-le au paquet ou copiez-le.
