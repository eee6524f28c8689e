### The log. Each turn is one row, which opens to show its lines.

story-title = Verlauf
story-moves = Züge
story-empty = Hier erscheinen die Züge.
story-open-whole = Ganzen Verlauf öffnen

## A turn's row

story-setup = Aufbau
story-final-scoring = Schlusswertung
story-sequence-b = Sequenz B
story-pass = Gepasst
story-no-die = Kein Würfel
story-your-die = deiner

## The lines of an open turn

story-own-line = { CAPITAL($clause) }
story-line = { CAPITAL($who) } { story-has } { $clause }
story-has = { PERSON($who) ->
    [you] hast
   *[other] hat
}

## Whole sentences

story-sentence = { CAPITAL($who) } { story-has } { $clauses }.
story-event = { $event }.
story-undone = Der Schritt wurde zurückgenommen.
story-forced-sequence-b = { $you ->
    [yes] Du konntest keinen Würfel nehmen, daher ging dein Zug direkt in Sequenz B.
   *[no] { $name } konnte keinen Würfel nehmen, daher ging der Zug direkt in Sequenz B.
}
story-net-gain = Insgesamt erhalten: { $goods }.
story-net-cost = Insgesamt abgegeben: { $goods }.
story-others-vp = { $you ->
    [yes] Du hast { $vp } erhalten.
   *[no] { $name } hat { $vp } erhalten.
}
