### One player on several devices.

## The page “You and your devices”

me-title = Du und deine Geräte
me-about = Spiele deine Partien auf all deinen Geräten, ohne Passwort und E-Mail-Adresse.
me-name-about = Dieser Name steht in deinen neuen Partien und in deinen Clubs.
me-alerts-title = Benachrichtigungen
me-to-games = Zu deinen Partien

## The player’s own link

me-link-title = Dein persönlicher Link
me-link-about = Öffne ihn auf einem anderen Gerät oder scanne dort seinen Code, und es hat deine Partien, Sets, Bilanz, Einstellungen und Clubs. Bewahre eine Kopie sicher auf, falls du dieses Gerät verlierst.
me-link-warning = { TAG("b", "Wer diesen Link hat, gilt als du.") } Schicke ihn niemandem und zeige ihn nur an, wenn niemand sonst deinen Bildschirm sieht.
me-link-elsewhere = Dein Link wurde auf einem anderen Gerät erstellt, und dieses kann ihn nicht anzeigen. Zeige ihn dort an, füge ihn unten ein oder ersetze ihn.
me-link-make = Meinen Link erstellen
me-link-show = Meinen Link anzeigen
me-link-hide = Meinen Link verbergen
me-link-replace = Meinen Link ersetzen
me-link-replace-about = Der alte Link öffnet dann nichts mehr. Deine Geräte bleiben angemeldet, melde also alle ab, die du nicht kennst.
me-replace-verb = Ersetzen

## Pasting a link

me-paste-title = Hast du schon einen Link?
me-paste-about = Füge den persönlichen Link von deinem anderen Gerät ein, um deine Partien hierher zu holen. Auch ein Link zu einem Tisch oder Club geht.
me-paste-label = Link zum Öffnen
me-paste-verb = Öffnen
me-paste-unknown = Das ist kein Link zu einem Profil, Tisch oder Club auf diesem Server. Kopiere den ganzen Link und versuche es noch einmal.

## Opening a player’s link

me-join-title = Bist du das?
me-join-whose = Dieser Link gehört { TAG("bdi", $name) }.
me-join-nameless = Dieser Link gehört zu einem Profil ohne Namen.
me-join-theirs =
    { $n ->
        [0] Der Link hat keine Partien.
        [one] Der Link hat { $n } Partie.
       *[other] Der Link hat { $n } Partien.
    }
me-join-yours =
    { $n ->
        [0] Dieses Gerät hat keine Partien.
        [one] Dieses Gerät hat { $n } Partie, die erhalten bleibt.
       *[other] Dieses Gerät hat { $n } Partien, die erhalten bleiben.
    }
me-join-about = Beide werden zu einem Profil, mit allen Partien, Sets und Clubs und mit dem Namen und den Einstellungen des Links.
me-join-devices = Deine anderen Geräte kommen mit, und dein bisheriger Link gilt nicht mehr.
me-join-warning = { TAG("b", "Stimme nur zu, wenn du diesen Link selbst erstellt hast.") } Hat ihn dir jemand geschickt, könnte die Person deine Karten sehen und für dich spielen, und die Profile lassen sich nicht mehr trennen.
me-join-verb = Ja, das bin ich
me-join-dead = Vielleicht wurde er ersetzt, oder er ist unvollständig. Hier hat sich nichts geändert. Deinen aktuellen Link findest du unter „{ me-title }“ auf einem Gerät, das deine Partien hat.
me-join-own = Das ist dein eigener Link, und dieses Gerät ist schon angemeldet.
me-joined-as = Willkommen, { TAG("bdi", $name) }. Dieses Gerät hat jetzt deine Partien.
me-joined = Dieses Gerät hat jetzt deine Partien.

## Devices

me-devices-title = Deine Geräte
me-devices-none = Nur dieser Browser kennt deine Partien. Erstelle deinen Link, um ein weiteres Gerät hinzuzufügen.
me-device-unnamed = Ein Browser
me-device-this = Dieses Gerät
me-device-seen = Zuletzt aktiv: { $when }
me-device-alerts = Benachrichtigungen an
me-device-no-alerts = Benachrichtigungen aus
me-sign-out = Abmelden
me-sign-out-verb = Gerät abmelden
me-sign-out-about = Das Gerät hat dann keine deiner Partien mehr und bekommt keine Benachrichtigungen. Geheime Links zu Tischen, die dort kopiert wurden, gelten nicht mehr.
me-sign-out-last = Das ist dein einziges Gerät. Ohne eine Kopie deines persönlichen Links verlierst du deine Partien, deine Sets, deine Bilanz und deine Clubs für immer.
me-sign-out-last-no-link = Das ist dein einziges Gerät, und du hast keinen Link. Du würdest deine Partien, deine Sets, deine Bilanz und deine Clubs für immer verlieren. Erstelle zuerst deinen Link und bewahre eine Kopie auf.
me-sign-out-replace = Auch meinen Link ersetzen, denn das Gerät ist verloren oder nicht meins
me-signed-out = Dieses Gerät ist abgemeldet. Dein persönlicher Link holt deine Partien zurück.

## Deleting yourself

me-delete = Profil löschen
me-delete-about = Verlasse diesen Server, auf all deinen Geräten.
me-delete-goes = { TAG("b", "Gelöscht werden:") } deine Sets, Bilanz, Einstellungen und Geräte, dein Link, dein Platz in jedem Club, die Partien, die nur du gespielt hast, und deine noch nicht begonnenen Tische.
me-delete-stays = { TAG("b", "Erhalten bleiben:") } Partien mit anderen, samt deinem Namen und deinen Nachrichten. Laufende gibst du auf. Clubs behalten deine Ergebnisse, ohne Namen.
me-delete-final = Das lässt sich nicht rückgängig machen.
me-delete-verb = Endgültig löschen
me-deleted = Dein Profil wurde von diesem Server gelöscht.

## On the home page, once

me-pointer-title = Nimm deine Partien mit
me-pointer = Ein geheimer Link bringt all deine Partien aufs Handy oder einen anderen Computer und holt sie zurück, falls dieser Browser dich vergisst.
me-pointer-go = Zu meinem Link
me-pointer-no = Nein, danke

## At a table

me-host-link = Diesen Link ersetzen
me-host-link-about = Wer den alten Link geöffnet hat, verliert diesen Tisch, und alle hier erfahren davon. Dieses Gerät spielt weiter, ebenso alle unter „{ me-title }“.
me-host-link-done = Der Link oben ist neu. Der alte gilt nicht mehr.
me-status-out-of-time = Zeit um
me-failure-signed-out = Dieses Gerät ist abgemeldet
me-failure-advice = Es hat deine Partien nicht mehr. Um hier weiterzuspielen, öffne deinen persönlichen Link noch einmal.
