### What everyone at a table is told in its chat.

notice-seated = { $name } hat Platz genommen.
notice-renamed = { $was } heißt jetzt { $name }.
notice-left = { $name } hat den Tisch verlassen. Die Karten werden neu verteilt.
notice-freed = Die Spielleitung hat den Platz von { $name } freigegeben. Die Karten werden neu verteilt.
notice-resigned = { $name } hat aufgegeben. Ein Bot spielt weiter.
notice-seat-back = { $name } spielt wieder selbst.

## Bots

notice-bot-seated = Die Spielleitung hat einen freien Platz mit einem Bot besetzt ({ notice-bot }).
notice-stand-in = Die Spielleitung hat den Platz von { $name } einem Bot übergeben ({ notice-bot }).
notice-bot-replaced = Der Bot auf dem Platz von { $name } ({ notice-bot }) { $fault ->
    [overran] hat zu lange gebraucht
   *[failed] ist ausgefallen
}, daher hat ein einfacherer ({ $by ->
    [random] Zufall
    [easy] Leicht
    [normal] Normal
    [expert] Profi
   *[other] { $by }
}) gezogen.
notice-bot = { $bot ->
    [random] Zufall
    [easy] Leicht
    [beginner] Neuling
    [novice] Anfänger
    [apprentice] Lehrling
    [amateur] Amateur
    [normal] Normal
    [skilled] Geübt
    [strong] Stark
    [expert] Profi
    [elite] Elite
    [master] Meister
    [trader] Händler
    [builder] Tüftler
    [hunter] Jäger
    [rusher] Sprinter
   *[other] { $bot }
}

## Links

notice-new-link = Die Spielleitung hat für den Platz von { $name } einen neuen Link erstellt. Der alte gilt nicht mehr.
notice-new-link-exposed = { notice-new-link } Bis jetzt hatte die Spielleitung alle Plätze und konnte jede Hand und jeden Stapel sehen.
notice-link-shares-screen = Der Link von { $names } wurde an einem Bildschirm geöffnet, den noch jemand nutzt.
notice-new-host-link = Die Spielleitung hat ihren eigenen Link ersetzt. Der alte gilt nicht mehr.
notice-one-player = Die Plätze von { $names } hat jetzt ein und dieselbe Person.

## Rematches

notice-offers-rematch = { $name } bietet eine Revanche an.
notice-host-offers-rematch = Die Spielleitung bietet eine Revanche an.
notice-joined-rematch = { $name } ist bei der Revanche dabei.
notice-declined-rematch = { $name } hat die Revanche abgelehnt.
notice-declined-for-bot = { $name } hat die Revanche abgelehnt. Ein Bot übernimmt den Platz.

## Clocks

notice-out-of-time = Die Zeit von { $name } ist abgelaufen. Ein Bot beendet den Zug.
notice-absent = Die Zeit von { $name } ist dreimal in Folge abgelaufen. Bis zur Rückkehr spielt ein Bot.
notice-paused = { $name } hat die Uhr angehalten.
notice-pause-over = Die Pause ist vorbei, und die Uhr läuft wieder.
notice-nudged = { $by } hat { $name } angestupst.
