### The pack editor.

editor-packs = Sets
editor-shipped = Gehört zum Spiel
editor-intro-shipped = Tippe auf ein Teil, um das aus deiner Schachtel einzugeben. Damit beginnst du ein eigenes Set.
editor-intro-own = Tippe auf ein Teil, um das aus deiner Schachtel einzugeben. Der Rest stammt noch von uns, du kannst also jederzeit spielen.
editor-new-name = { $n ->
    [1] Meine Schachtel
   *[other] Meine Schachtel { $n }
}
editor-pack-name = Name des Sets
editor-passphrase = Frag die Person, die ihn betreibt. Du brauchst es, um hier ein Set zu speichern, und dieser Browser merkt es sich.
editor-needs-passphrase = Dieser Server speichert ein Set nur mit seinem Passwort.
editor-wait-for-saving = Deine letzten Änderungen sind noch nicht gespeichert. Versuche es danach noch einmal.
editor-play = Damit spielen
editor-play-other = Besetzung wählen
editor-try = Mit Bots testen
editor-download = Herunterladen
editor-start = Eigenes Set beginnen
editor-rename = Umbenennen
editor-delete = Löschen
editor-delete-verb = Set löschen
editor-delete-question = { $name } endgültig löschen? Partien mit diesem Set behalten ihre eigene Kopie.

editor-mark = { $mark ->
    [ours] Von uns
    [unsaved] Unfertig
    [entered] Erfasst
   *[shipped] Ändern
}
editor-edit = { $mark ->
    [ours] { $face } ändern: noch von uns
    [unsaved] { $face } ändern: nicht gespeichert
    [entered] { $face } ändern: erfasst
   *[shipped] { $face } ändern
}
editor-progress = Dein Stand
editor-entered = { $n } von { $faces } erfasst
editor-go-on = Nächstes Teil
editor-saving = Wird gespeichert …
editor-saved = Alles gespeichert
editor-not-saved = Noch nicht gespeichert
editor-unsaved = Nicht gespeichert: { $face }
editor-undone = Zurückgenommen: { $face }
editor-redone = Wiederholt: { $face }

editor-sentence = Was das Teil bedeutet
editor-faint-note = Blasse Symbole stammen von uns, und dein erstes eigenes Symbol ersetzt sie. Willst du sie behalten und anpassen, tippe zuerst auf eines davon. Was übrig bleibt, wird mitgespeichert.
editor-mistake = { CAPITAL($reason) }.
editor-undo-tap = Letzte Eingabe zurücknehmen
editor-copy = Kopieren
editor-copied = Kopiert
editor-paste = Einfügen
editor-save = Speichern
editor-save-next = Speichern und weiter
editor-less = Weniger
editor-more = Mehr

editor-effect = Effekt
editor-icons = Symbole
editor-pay = Kosten
editor-gain = Ertrag
editor-vp = SP
editor-vp-per = SP je
editor-part = { $side ->
    [cost] Kosten: { $part }
   *[gain] Ertrag: { $part }
}
editor-icon = { $icon ->
    [resource] Ressource
    [debris] Trümmerteil
    [ship] Schiff
    [robot] Roboter
    [ravager-card] Verwüsterkarte
    [tile] Plättchen
    [robot-move] Versetzung
    [ship-move] Flug
    [vp-per-space] im All
   *[vp-per-ejected] abgeräumt
}
editor-amount = Anzahl
editor-range = Reichweite
editor-remove = Entfernen
editor-remove-icon = Dieses Symbol entfernen
editor-clear = Leeren
editor-remove-choice = Diese Option leeren
editor-or = Oder …
editor-or-does = Oder: eine weitere Option hinzufügen

editor-kind = Art der Mission
editor-use = { $use ->
    [activation] Aktivierung
    [neutralization] Neutralisierung
   *[multi-effect] Mehrfacheffekt
}
editor-technologies = Auslage
editor-add-technology = Eine { colour-e } Technologie hinzufügen
editor-remove-technology = Die { colour-e } Technologie entfernen
editor-mission-name = Name (optional)

editor-rate = SP je Stück
editor-counts = Was es zählt
editor-colour = Farbe
editor-any-colour = jede
editor-action = Aktion
editor-penalty = Strafe
editor-hits-next-action = Trifft nächste Aktion
editor-penalty-colour = { $label } ({ colour })
editor-brush = Malen mit
editor-brush-ravager = Verwüster
editor-brush-note = Wähle, was du malen willst, und tippe dann auf Felder. Blasse stammen noch von uns. Erneutes Tippen fügt einen Verwüster hinzu oder entfernt den Kometen.
editor-hex = { $side }, Bahn { $lane }: { gallery-terrain }, { n-ravagers }{ $comet ->
    [yes] , Komet
   *[no] { "" }
}
editor-half = Hälfte { $letter }
editor-half-key = { $kind ->
    [discover] Entdecken
    [standard] Nur Standard
    [repair] Reparieren
    [destroy] Zerstören
   *[command] Kommando
}
editor-action-name = { $name } ({ colour })
editor-earlier = Nach oben
editor-later = Nach unten
editor-actions-note = Leg diese Reihenfolge zuerst fest: Ein Boost folgt seiner Aktion, ein Verwüster behält seine Nummer.
editor-spaces = Plätze der Auslage
editor-spaces-note = Die Preise sind in Augen, vom Anfang der Auslage bis zu ihrem Ende.
editor-space = Platz { $number }
