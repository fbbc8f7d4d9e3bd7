# Model-translated from English.

web-loading = Chargement…
web-no-wasm = Ce navigateur ne peut pas lancer Afterglow, car WebAssembly est absent ou désactivé. Essayez un navigateur récent.
web-failed = Afterglow n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.
web-stopped = Afterglow s’est arrêté. Vos parties sont conservées. Rechargez la page pour continuer.
