### Clocks, pauses and nudges. $time is in the nominative, so no preposition may govern it.

## Choosing a clock

clock-field = Zeit pro Zug
clock-field-none = Unbegrenzt
clock-field-none-about = Die Partie wartet, so lange ein Zug eben dauert.
clock-rule = Läuft die Zeit ab, beendet ein Bot den Zug. Nach drei Malen in Folge spielt er, bis die Person zurück ist.

## At the table

clock-title = Uhr
clock-button-paused = Uhr, angehalten
clock-limit = Zeit pro Zug: { $time }.
clock-left = { $you ->
    [yes] Deine Restzeit: { $time }
   *[no] Restzeit für { TAG("bdi", $name) }: { $time }
}
clock-idle = Die Uhr wartet, bis eine Person entscheiden muss.
clock-unknown = Die Restzeit erscheint, sobald die Verbindung wieder steht.
clock-pause = Uhr anhalten
clock-resume = Pause beenden
clock-pause-about = Höchstdauer einer Pause: { $time }. Ziehen kann man trotzdem.
clock-pauses-left = { $you ->
    [yes] Deine übrigen Pausen: { $n }.
   *[no] Übrige Pausen für { TAG("bdi", $name) }: { $n }.
}
clock-paused-by = { $you ->
    [yes] Du hast die Uhr angehalten. Rest der Pause: höchstens { $time }.
   *[no] { TAG("bdi", $name) } hat die Uhr angehalten. Rest der Pause: höchstens { $time }.
}
clock-nudge = { TAG("bdi", $name) } anstupsen
clock-nudge-sent = Dein Stupser wurde gesendet.

## When time has run out

clock-late = { $you ->
    [yes] { TAG("b", "Deine Zeit ist abgelaufen.") } Ein Bot beendet diesen Zug, der nächste gehört wieder dir.
   *[no] { TAG("b", "Die Zeit ist abgelaufen.") } Ein Bot beendet diesen Zug für { TAG("bdi", $name) }.
}
clock-missed = { $you ->
    [yes] { TAG("b", "Deine Zeit ist abgelaufen") } ({ $when }), und ein Bot hat den Zug beendet. Der Platz bleibt deiner.
   *[no] { TAG("b", "Die Zeit ist abgelaufen") } ({ $when }), und ein Bot hat den Zug für { TAG("bdi", $name) } beendet.
}
clock-absent = { $you ->
    [yes] { TAG("b", "Ein Bot spielt für dich,") } weil deine Zeit dreimal in Folge abgelaufen ist. Gewinnen kannst du nur, wenn du wieder selbst spielst.
   *[no] { TAG("b", "Die Zeit ist dreimal in Folge abgelaufen.") } Ein Bot spielt für { TAG("bdi", $name) }. Gewinnen kann nur, wer wieder selbst spielt.
}
clock-take-back = Wieder selbst spielen
clock-verdict-absent = { $you ->
    [yes] Du bist nach Ablauf der Zeit nicht zurückgekehrt und kannst nicht gewinnen.
   *[no] { $name } ist nach Ablauf der Zeit nicht zurückgekehrt und kann nicht gewinnen.
}
clock-scores-absent = Zeit abgelaufen

## The home page

clock-home-absent = Zurück an deinen Platz
clock-games-absent = Ein Bot spielt für dich

## Facts about a game, in small print with dots between them

clock-each-turn = { $time } pro Zug
clock-time-left = noch { $time }
clock-games-last-minute = weniger als eine Minute
clock-games-paused = Uhr angehalten
