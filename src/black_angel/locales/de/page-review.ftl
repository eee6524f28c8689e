### The review of a finished game.

review-title = Analyse
review-open = Analyse
review-not-fetched = Die Analyse konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
review-round = Runde { $round }

## The bar over the table

review-whose-turn = { $you ->
    [yes] Runde { $round } · Dein Zug
   *[no] Runde { $round } · Zug von { $name }
}
review-better-line = Alternative
review-better-line-at = Alternative · { $n } von { $of }
review-game-begins = Die Partie beginnt.
review-next = Es folgt:
review-back-to-game = Zur Partie
review-analysis = Analyse
review-analysis-tip = Analyse ein- oder ausblenden
review-show-table = Zum Tisch
review-steps = Die Partie durchgehen
review-step = { $to ->
   *[start] Zum Anfang
    [previous-turn] Voriger Zug
    [previous-move] Voriger Schritt
    [next-move] Nächster Schritt
    [next-turn] Nächster Zug
    [end] Zum Ende
}
review-step-tip = { review-step } ({ $to ->
   *[start] Pos1
    [previous-turn] ↑
    [previous-move] ←
    [next-move] →
    [next-turn] ↓
    [end] Ende
})

## The analysis

review-exit = Beenden
review-whose = Wessen Analyse
review-pages = Anzeigen
review-page = { $page ->
   *[costliest] Teuerste Züge
    [every] Alle Züge
    [sources] SP nach Quelle
}
review-charting = Siegchancen werden berechnet …
review-judging = Zug { $n } von { $of } wird bewertet …
review-complete = Die Analyse ist fertig.
review-stopped = Die Analyse wurde abgebrochen: { CAPITAL($reason) }.
review-retry = Erneut versuchen
review-outdated = { $english ->
    [yes] Das ist eine ältere Analyse auf Englisch.
   *[no] Das ist eine ältere Analyse. Eine neue kann anders urteilen.
}
review-renew = Neu berechnen

## The charts

review-charts = Diagramme
review-chances = Siegchancen
review-scores = Punkte
review-the-end = Spielende
review-percent = { $n } %
review-almost-certain = >99 %
review-almost-none = <1 %
review-reading = Runde { $round }. { LIST($players, type: "unit") }
review-reading-player = { $name } { $value }

## The turns

review-grade = { $grade ->
   *[best] Optimal
    [good] Gut
    [slip] Ungenau
    [mistake] Fehler
    [blunder] Patzer
}
review-cost = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } SP
review-grade-and-cost = { review-grade } −{ review-cost }
review-summary = { $complete ->
   *[yes] { review-as-good }
    [no] Bisher: { review-as-good }
}
review-judge = { $judge ->
   *[master] Meister
    [earlier] Bot
}
review-as-good = { $n ->
    [one] { TAG("b", $best) } von { $n } Zug so gut wie beim { review-judge }.
   *[other] { TAG("b", $best) } von { $n } Zügen so gut wie beim { review-judge }.
}
review-mean = Im Schnitt kostete ein Zug { TAG("b", $cost) }.
review-no-turns = In keinem deiner Züge hattest du eine Wahl, also gibt es nichts zu bewerten.
review-replaying = { $n ->
    [one] Der Meister spielt { $n } Zug von dir nach.
   *[other] Der Meister spielt { $n } Züge von dir nach.
}
review-will-list-each = Jeder erscheint hier, mit einer besseren Alternative.
review-will-list-costliest = Die teuersten erscheinen hier, mit einer besseren Alternative.
review-cost-note = Die Kosten sind der Vorsprung, den du nach Schätzung des { review-judge }s verschenkt hast. Dabei zählt nur, was du zu Beginn des Zuges sehen konntest, und nicht das Glück danach. Züge, die nur auf eine Art beginnen konnten, fehlen.
review-played = Dein Zug
review-better = Besser
review-see-yours = Dein Zug
review-see-better = Alternative
review-retry-turn = Nochmal

## VP by source

review-vp-from = SP aus
review-resigned = Aufgegeben
review-total = Gesamt

## Playing on, at a new table

review-play-on-from-here = Ab hier spielen
review-play-on-title = Ab Runde { $round } weiterspielen
review-play-on-note = Ein neuer Tisch beginnt mit dieser Stellung und gleich sortierten Stapeln. Diese Partie bleibt, wie sie ist.
review-play-on-bot = Wer für die anderen spielt
review-play-on = Weiterspielen
