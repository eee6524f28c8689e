### Alerts on a device, and lines in a group's chat. Unsent ones are stored by id.

# $names is a list of the other players' names.
alert-title = Black Angel with { $names }
alert-turn = It is your turn.
alert-started = The game has begun.
alert-started-first = The game has begun, and it is your turn.
alert-over = The game is over. See the scores.
alert-won = The game is over, and you won!
alert-nudge = { $name } is waiting for your turn.
alert-clock = { $unit ->
    [hour] You have { $n } hours left for your turn.
    [minute] You have { $n } minutes left for your turn.
   *[second] You have { $n } s left for your turn.
}
alert-late = Your time ran out, and a bot finished your turn.
alert-absent = Your time ran out three times in a row. A bot plays until you take your seat back.
alert-trial-title = Black Angel
alert-trial-body = Alerts reach this device.

## $title is the table's title, or alert-title. A link follows on the next line.

channel-turn = { $title }: it is { $name }'s turn.
# $names is a list of the $n winners.
channel-over = { $n ->
    [0] { $title }: the game is over.
    [1] { $title }: { $names } won.
   *[other] { $title }: { $names } share the win.
}
