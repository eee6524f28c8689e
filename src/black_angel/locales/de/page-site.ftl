### The static site, where the game runs wholly in the browser and is kept on the device.

## Beside a progress bar

site-loading = Spiel wird geladen …
site-starting = Spiel wird gestartet …

## Why something was not done

site-engine-failed = das Spiel konnte nicht geladen werden; prüfe deine Verbindung und versuch es noch einmal ({ $cause })
site-engine-keeps-stopping = das Spiel bricht immer wieder ab, vielleicht aus Speichermangel; schließe andere Tabs und versuch es noch einmal
site-storage-full = der Speicher dieses Browsers ist voll, daher wurde das nicht gespeichert; deine Partien und Sets sind unverändert: Schaffe Platz und versuch es noch einmal
site-storage-unavailable = der Speicher dieses Browsers ist nicht nutzbar, daher lässt sich nichts speichern oder öffnen; erlaube dieser Website, Daten zu speichern, und versuch es noch einmal ({ $cause })
site-storage-newer = deine Partien wurden mit einer neueren Version gespeichert; schließe die Tabs dieser Website und öffne sie online erneut
site-backup-unreadable = diese Datei ist kein Backup dieses Spiels oder unvollständig
site-backup-is-a-save = diese Datei ist ein einzelner Spielstand und kein Backup; importiere sie unter „{ games-title }“
site-backup-newer = dieses Backup stammt aus einer neueren Version; öffne diese Website online erneut, um sie zu aktualisieren

## A card on the home page

site-device = Auf diesem Gerät
site-kept-for-good = Deine Partien und Sets liegen nur in diesem Browser. Löschst du seine Daten, sind sie weg. Mach also ab und zu ein Backup.
site-kept-for-now = Deine Partien und Sets liegen nur in diesem Browser. Er kann sie löschen, wenn der Speicher knapp wird oder du lange wegbleibst. Mach also ab und zu ein Backup.
site-offline-ready = Auch offline spielbar. Du kannst das Spiel zum Startbildschirm hinzufügen.
site-back-up = Backup erstellen
site-restore = Backup einspielen
site-working = Einen Moment …
site-restored =
    { $restored ->
        [0] Das Backup ist eingespielt und enthielt keine neue Partie.
        [one] Das Backup ist eingespielt. Eine Partie ist hinzugekommen.
       *[other] Das Backup ist eingespielt. { $restored } Partien sind hinzugekommen.
    } { $present ->
        [0] Hier ging nichts verloren.
        [one] Eine Partie daraus war schon da.
       *[other] { $present } Partien daraus waren schon da.
    }
site-restored-damaged =
    { $n ->
        [one] Eine Partie darin ist beschädigt und wurde ausgelassen.
       *[other] { $n } Partien darin sind beschädigt und wurden ausgelassen.
    }
site-restored-packs =
    { $n ->
        [one] Ein Set ist hinzugekommen.
       *[other] { $n } Sets sind hinzugekommen.
    }
site-restored-damaged-packs =
    { $n ->
        [one] Ein Set darin ist beschädigt und wurde ausgelassen.
       *[other] { $n } Sets darin sind beschädigt und wurden ausgelassen.
    }
site-licences = Lizenzen der Software auf dieser Website

## "Play with friends", which needs a server that this site does not have

site-friends-ways = An einem Gerät oder auf eigenem Server
site-friends-one-screen = Wollt ihr euch diesen Bildschirm teilen, wähle unter „{ new-title }“ für jede Person „{ new-seat-human }“. Jede Hand bleibt verdeckt, bis die richtige Person übernimmt.
site-friends-host = Für mehrere Geräte startet jemand von euch das Spiel auf einem Computer. Installiere Python 3.11 oder neuer, lade den Quellcode des Spiels herunter und führe in seinem Ordner dies aus:
site-friends-join = Es erscheint eine Adresse, die alle im selben Netzwerk öffnen können. Wie auch andere von weiter weg mitspielen, steht auf Englisch in docs/hosting.md.
site-friends-move = Eine Partie kann zwischen hier und einem Server umziehen: Exportiere sie an ihrem Tisch als Datei und importiere diese auf der anderen Startseite.
