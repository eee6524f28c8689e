### The page of the voyage, and a challenge at the table. Each challenge's own words are in challenges.ftl.

challenges-title = Die Reise
challenges-about = Jede Herausforderung ist eine feste Verteilung mit einem Kniff und lehrt eine Spielweise. Die Reihenfolge ist frei.
challenges-pitch = eine Partie mit einem Kniff
challenges-next = Nächste Herausforderung
challenges-back = Zurück zur Reise
challenges-play = Herausforderung spielen
challenges-again = Neuer Versuch
challenges-stars-of = { $n } von { $of } Sternen

## Goals

challenges-goals = Ziele
challenges-judged = Die Ziele zählen am Ende. Jeder Stern verlangt auch die Ziele davor.
challenges-all-met = Im Moment sind alle Ziele erreicht
challenges-void = Diese Partie bringt keinen Stern: Sie wurde aufgegeben oder zum Teil von einem Bot gespielt.
challenges-void-short = Diese Partie bringt keinen Stern
challenges-count = { $value } / { $needed }
challenges-now = jetzt { $value }
challenges-grade = { $n ->
    [one] Für { $n } Stern
   *[other] Für { $n } Sterne
}
challenges-grade-earned = { challenges-grade }, erreicht
challenges-met = erreicht
challenges-unmet = nicht erreicht
