settings-title = Einstellungen
settings-text-size = Textgröße
settings-text-size-name =
    { $size ->
        [large] Groß
        [largest] Sehr groß
       *[normal] Normal
    }
settings-colour = Farbe
settings-colour-name =
    { $colour ->
        [pink] Rosa
        [violet] Violett
        [lemon] Zitrone
        [aqua] Türkis
       *[azure] Azur
    }
settings-emblem = Emblem
settings-emblem-name =
    { $emblem ->
        [moon] Mond
        [bolt] Blitz
        [heart] Herz
        [triangle] Dreieck
        [cross] Kreuz
        [hourglass] Sanduhr
        [crown] Krone
       *[star] Stern
    }
settings-look-about = Deine Figuren tragen beides in neuen Partien, wenn es dort niemand vor dir gewählt hat.
settings-look-here = Alle am Tisch sehen die Änderung, und deine neuen Partien behalten sie.
device-backed-up = Das Backup liegt als { $file } in deinen Downloads. Es enthält deine Partien, Ergebnisse und Einstellungen.
