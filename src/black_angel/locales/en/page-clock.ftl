### Clocks, pauses and nudges. $time is a length of time, such as "2 days". $you is "yes" if $name
### is the reader.

## Choosing a clock

clock-field = Time for each turn
# There is room for about 17 letters.
clock-field-none = No limit
clock-field-none-about = The game waits for as long as a player takes.
clock-rule = When time runs out, a bot finishes that turn. After three in a row, it plays until the player is back.

## At the table

clock-title = Clock
clock-button-paused = Clock, paused
clock-limit = Time for each turn: { $time }.
clock-left = { $you ->
    [yes] You have { $time } left.
   *[no] { TAG("bdi", $name) } has { $time } left.
}
clock-idle = The clock waits until a person must decide.
clock-unknown = The time left will show when the connection is back.
clock-pause = Pause the clock
clock-resume = End the pause
clock-pause-about = A pause lasts up to { $time }, and moves can still be made.
clock-pauses-left = { $you ->
    [yes] Your pauses left: { $n }.
   *[no] Pauses left for { TAG("bdi", $name) }: { $n }.
}
clock-paused-by = { $you ->
    [yes] You paused the clock. It runs again in { $time } at the latest.
   *[no] { TAG("bdi", $name) } paused the clock. It runs again in { $time } at the latest.
}
clock-nudge = Nudge { TAG("bdi", $name) }
clock-nudge-sent = Your nudge was sent.

## When time has run out

clock-late = { $you ->
    [yes] { TAG("b", "Your time ran out.") } A bot is finishing this turn, and the next one is yours.
   *[no] { TAG("b", "Time ran out.") } A bot is finishing this turn for { TAG("bdi", $name) }.
}
# $when is a time of day, with its date unless that is today.
clock-missed = { $you ->
    [yes] { TAG("b", "Your time ran out") } ({ $when }), and a bot finished that turn. The seat is still yours.
   *[no] { TAG("b", "Time ran out") } ({ $when }), and a bot finished that turn for { TAG("bdi", $name) }.
}
clock-absent = { $you ->
    [yes] { TAG("b", "A bot is playing for you,") } as your time ran out three times in a row. You cannot win unless you take your seat back.
   *[no] { TAG("b", "Time ran out three times in a row.") } A bot is playing for { TAG("bdi", $name) }, who cannot win without taking the seat back.
}
clock-take-back = Take my seat back
clock-verdict-absent = { $you ->
    [yes] You ran out of time and did not return, so you cannot win.
   *[no] { $name } ran out of time and did not return, so cannot win.
}
# Under a name on the score sheet.
clock-scores-absent = Timed out

## The home page

clock-home-absent = Return to your seat
clock-games-absent = A bot is playing for you

## Facts about a game, in small print with dots between them

clock-each-turn = { $time } a turn
# It is also the warning for screen readers.
clock-time-left = { $time } left
clock-games-last-minute = under a minute left
clock-games-paused = clock paused
