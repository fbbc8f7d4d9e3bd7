# Model-translated from English.

on-clipboard = Kopiert. Füge es in einen Chat, ein Formular oder eine E-Mail ein.
transfer-offered = Suche { $file } in deinen Downloads. Eine Chat-App oder Lernplattform speichert die Datei vielleicht nicht.
unsaved-title = Manches ist nicht gespeichert
unsaved-about = Spiele oder Karten gehen verloren, wenn du gehst. Exportiere sie in eine Datei, die du später importieren kannst.
unsaved-exported = Sie sind jetzt in { $file }. Du kannst die Datei später importieren.
export-unsaved = Spiele und Karten exportieren
stay = Bleiben
leave-anyway = Trotzdem beenden
no-such-screen = Diese Seite lässt sich hier nicht öffnen.
unsaved-typing = Was du für einen Stapel getippt hast, ließ sich nicht speichern. Bleib hier, und füge es hinzu oder kopiere es.
