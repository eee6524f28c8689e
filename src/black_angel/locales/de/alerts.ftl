### Alerts on a device, and lines in a group's chat.

alert-title = Black Angel mit { $names }
alert-turn = Du bist am Zug.
alert-started = Die Partie hat begonnen.
alert-started-first = Die Partie hat begonnen, und du bist am Zug.
alert-over = Die Partie ist zu Ende. Sieh dir die Wertung an.
alert-won = Die Partie ist zu Ende, und du hast gewonnen!
alert-nudge = { $name } wartet auf deinen Zug.
alert-clock = { $unit ->
    [hour] Du hast noch { $n } Stunden für deinen Zug.
    [minute] Du hast noch { $n } Minuten für deinen Zug.
   *[second] Du hast noch { $n } s für deinen Zug.
}
alert-late = Deine Zeit ist abgelaufen. Ein Bot hat deinen Zug beendet.
alert-absent = Deine Zeit ist dreimal in Folge abgelaufen. Ein Bot spielt, bis du deinen Platz zurücknimmst.
alert-trial-title = Black Angel
alert-trial-body = Benachrichtigungen kommen auf diesem Gerät an.
channel-turn = { $title }: { $name } ist am Zug.
channel-over = { $n ->
    [0] { $title }: Die Partie ist zu Ende.
    [1] { $title }: { $names } hat gewonnen.
   *[other] { $title }: { $names } teilen sich den Sieg.
}
