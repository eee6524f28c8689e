### Playing with others: invitations, seats, links, the chat and rematches.

## How a table stands

standing-your-turn = Du bist dran
standing-turn = { $name } ist dran
standing-waiting = Noch sind Plätze frei
standing-over = Partie beendet
standing-tab =
    { $unread ->
        [0] { $standing }
       *[other] ({ $unread }) { $standing }
    }
standing-calling = ● { $standing }

## Being told of one's turn

alerts-title = Wenn du dran bist
alert-body = Black Angel, mit { $rivals }
alert-sound = Ton abspielen, auch wenn die Spielgeräusche aus sind
alert-notification = Benachrichtigen, solange dieser Tab im Hintergrund offen ist
alert-unable = In diesem Browser darf eine Seite keine Benachrichtigungen anzeigen.
alert-insecure = Browser erlauben Benachrichtigungen nur über https oder auf dem Computer, auf dem der Server läuft.
alert-blocked = Dieser Browser blockiert Benachrichtigungen dieser Website. In den Website-Einstellungen kannst du sie erlauben.
alert-trial = So erfährst du, dass du dran bist.

## Coming back

recap-title = Seit deinem Zug
recap-enlarge = Vergrößern
recap-dismiss = Alles klar
recap-moves = Was du verpasst hast

## The waiting room

waiting-all-here = Alle sind da
waiting-invited = Du bist eingeladen
waiting-for =
    { $n ->
        [one] { $n } Person fehlt noch
       *[other] { $n } Personen fehlen noch
    }
waiting-terms = Eine Partie für { $n } Personen, mit dem Set „{ $pack }“.
waiting-terms-advanced = Eine Partie für { $n } Personen, mit der Profivariante und dem Set „{ $pack }“.
waiting-starts = Sie beginnt, sobald alle Plätze besetzt sind.
waiting-go = Zum Tisch
waiting-join = Mitspielen
waiting-has-seat = Du hast schon einen Platz. Wer in diesem Browser einen weiteren nimmt, teilt sich den Bildschirm mit dir. Gäste öffnen die Einladung besser auf dem eigenen Gerät.
waiting-invite = Lade andere ein
waiting-game = Das Spiel
waiting-game-about = Die letzte Fregatte der Menschheit fliegt zum Planeten Spes. Ihr führt je eine Crew ihrer Roboter und setzt Würfel ein, um zu fliegen, zu handeln und zu kämpfen. Wer am Ende der Reise die meisten SP hat, gewinnt.
waiting-watching = Du schaust zu
waiting-watching-about = Die Partie erscheint hier. Willst du mitspielen, bitte die Spielleitung um die Einladung.
waiting-rules = Regeln lesen
invitation = Einladung
invitation-about = Wer diesen Link öffnet, kann einen freien Platz nehmen.
invitation-new = Neue Einladung
invitation-new-about = Die verschickte Einladung gilt dann nicht mehr. Wer schon einen Platz hat, behält ihn.
invitation-new-verb = Ersetzen
your-name = Dein Name
join-seat = Dein Platz
join-take = Platz nehmen
join-about = Du brauchst kein Konto. Spiele live oder immer dann einen Zug, wenn du Zeit hast.
returning-question = Bist du schon beigetreten, auf einem anderen Gerät oder in einer anderen App?
returning-new = Nein, ich bin neu
returning-as = Ich bin { TAG("bdi", $name) }
returning-advice = Dein Platz bleibt dir, nimm also keinen zweiten. Kopiere dort, wo du beigetreten bist, die Adresse unter „{ own-link-title }“ und öffne sie hier. Geht das nicht, bitte die Spielleitung um einen neuen Link zu deinem Platz.

## Links

link-unreachable = { TAG("b", "Nur dieser Computer kann diese Links öffnen.") } Damit andere Geräte in deinem Netzwerk mitspielen können, beende das Programm und starte es neu mit { TAG("code", "black-angel serve --host 0.0.0.0") } (in einem Git-Klon steht { TAG("code", "python play.py") } für { TAG("code", "black-angel") }). Deine Tische bleiben erhalten.
link-copy = Kopieren
link-copied = Kopiert
link-selected = Markiert
link-share = Teilen
link-qr = QR-Code
link-qr-picture = Der Link als QR-Code
own-link-title = Dein Link
own-link-about =
    Dieser Browser erkennt dich wieder. Mit diesem Link spielst du auf einem anderen Gerät weiter. Halte ihn geheim: { $powers ->
        [host] Wer ihn hat, kann den Tisch leiten.
        [both] Wer ihn hat, kann für dich spielen und den Tisch leiten.
       *[play] Wer ihn hat, kann für dich spielen.
    }
own-link-label = Dein geheimer Link
other-link-title = Ein fremder Link
other-link-advice = { $about } Schicke ihn der Person, damit sie ihn auf ihrem eigenen Gerät öffnet. Spielt sie stattdessen an diesem Bildschirm, erfahren das alle am Tisch.
other-link-verb = Hier gemeinsam spielen
spectators-link = Link zum Zuschauen
spectators-link-about = Er zeigt den Tisch, aber keine Hand und keinen Chat.

## The whole table

export-button = Als Datei exportieren
export-too-soon = Die Partie lässt sich erst exportieren, wenn sie vorbei ist. Die Datei enthält alle Handkarten.
delete-table = Tisch löschen
delete-table-about = Die Partie und ihr Chat werden für alle gelöscht.
delete-table-verb = Endgültig löschen

## Seats

seats-and-links = Plätze und Links
seats-title = Plätze
spectators =
    { $n ->
        [one] { $n } Person schaut zu
       *[other] { $n } Personen schauen zu
    }
seat-numbered = Platz { $number }
seat-free = Freier Platz
seat-awaits-guest = wartet auf einen Gast
seat-is-bot = Bot: { $bot }
seat-is-here = an diesem Gerät
seat-is-yours = du
seat-bot = Bot einsetzen
seat-bot-about = Der Bot übernimmt diesen Platz für die ganze Partie.
seat-bot-verb = Einsetzen
seat-bot-label = Bot
bot-choice = Bot: { $bot }
seat-hand-over = An Bot übergeben
seat-hand-over-about = Der Bot spielt für { TAG("bdi", $name) }, bis der Platz zurückgegeben wird. Seine Züge gelten.
seat-hand-back = Zurückgeben
seat-take-back = Wieder selbst spielen
seat-give-link = Eigener Link
seat-give-link-about = { TAG("bdi", $name) } verlässt diesen Bildschirm und spielt auf einem eigenen Gerät weiter.
seat-give-link-verb = Link erstellen
seat-new-link = Neuer Link
seat-new-link-about = Der alte Link von { TAG("bdi", $name) } gilt dann auf keinem Gerät mehr, und alle am Tisch erfahren davon.
seat-new-link-verb = Link ersetzen
seat-new-link-made = Schicke ihn nur an { TAG("bdi", $name) }. Er wird nur dieses eine Mal angezeigt.
seat-new-link-label = Neuer Link für { $name }
seat-vacate = Platz freigeben
seat-vacate-about = Der Link von { TAG("bdi", $name) } gilt dann nicht mehr, der Platz wird für einen Gast frei, und die Karten werden neu verteilt.
seat-vacate-verb = Freigeben
seat-leave = Verlassen
seat-leave-verb = Tisch verlassen
seat-resign = Aufgeben
seat-resign-about = Ein Bot spielt die Partie für { TAG("bdi", $name) } zu Ende. Das lässt sich nicht zurücknehmen.
seat-resign-verb = Endgültig aufgeben
seat-rename = Umbenennen
seat-rename-label = Neuer Name
seat-rename-verb = Speichern
seat-stand-in = Ein Bot spielt für dich.

## Beside a player's name

status-resigned = aufgegeben
status-stand-in = Bot vertritt
status-online = online
status-away = abwesend

## The chat

chat-title = Chat
chat-unread = Chat: { $n } ungelesen
chat-messages = Nachrichten
chat-none = Noch hat niemand etwas geschrieben. Wer zuschaut, kann den Chat nicht lesen.
chat-field = Nachricht
chat-write-as = Als { $name } schreiben
chat-send = Senden
chat-sending = Wird gesendet …

## Rematches

rematch = Revanche
rematch-join = Revanche annehmen
rematch-go = Zur Revanche
rematch-watch = Revanche ansehen
rematch-decline = Ablehnen
rematch-offers = { $name } bietet eine Revanche an
rematch-host-offers = Die Spielleitung bietet eine Revanche an
rematch-banner = { $offer }.

## A server's passphrase

passphrase-title = Dieser Server hat ein Passwort
passphrase-about = Frag die Person, die ihn betreibt. Du brauchst es, um Tische zu eröffnen, und dieser Browser merkt es sich.
passphrase-label = Passwort
passphrase-wrong = Das Passwort ist falsch.
passphrase-continue = Weiter

## A table that cannot be shown

failure-link = Dieser Link gilt nicht mehr
failure-link-advice = Vielleicht hat die Spielleitung ihn ersetzt oder deinen Platz freigegeben. Bitte sie um einen neuen Link oder eine Einladung.
failure-watch = Zuschauen
failure-no-table = Hier ist kein Tisch
failure-no-table-advice = Vielleicht hat die Spielleitung ihn gelöscht, oder der Link ist unvollständig.
failure-limit = Der Server ist ausgelastet
failure-limit-advice = { $reason } Deine Partie ist sicher. Schließe andere Tabs mit ihr oder warte einen Moment.
failure-damaged = Dieser Tisch ist beschädigt
failure-damaged-advice = { $reason } Deine anderen Partien sind nicht betroffen. Diese kannst du auf der Startseite entfernen.
failure-other = Der Tisch lässt sich nicht öffnen
