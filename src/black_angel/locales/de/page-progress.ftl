### The page of a player’s progress.

progress-title = Fortschritt
progress-about = Wie sich dein Spiel entwickelt hat, allein gegen Hal oder die Bots.
progress-number = { $n }

## What is done

progress-dailies = Tagespartien
progress-streaks = Serie { $current } · Rekord { $longest }
progress-challenges = Herausforderungen
progress-puzzles = { $n ->
    [0] Noch keines versucht
   *[other] Auf Anhieb gelöst, von { $n }
}

## Scores

progress-scores = Ergebnisse
progress-count = { $n ->
    [1] Solo
   *[other] { $n }
}
progress-game = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $result ->
    [won] gewonnen
   *[lost] verloren
} mit { $score } zu { $best } SP · { $rival }
progress-wins = Ein goldener Punkt ist ein Sieg.
progress-line = Die Linie ist der Schnitt aus { $n } Partien in Folge.
progress-no-games = Beende eine Partie gegen Hal oder die Bots, dann steht hier ihr Ergebnis.
progress-sources = Woher deine SP kommen
progress-you = Du
progress-master = Meister
progress-sources-about = { $n ->
    [one] Deine letzte Partie, daneben der Schnitt des Meister-Bots an gleichen Tischen.
   *[other] Der Schnitt deiner letzten { $n } Partien, daneben der des Meister-Bots an gleichen Tischen.
}

## Reviews

progress-costs = Verlorene SP pro Zug
progress-review = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } SP pro Zug, bei { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Zügen
}
progress-costs-about = Jeder Punkt ist eine analysierte Partie. Je tiefer, desto besser.
progress-no-reviews = Öffne in der Wertung einer beendeten Partie die Analyse. Dann steht hier, was deine Züge gekostet haben, und welche Fehler du oft machst.
progress-mistakes = Häufigste Fehler
progress-mistakes-about = { $n ->
    [one] So oft hat deine letzte Analyse jeden genannt.
   *[other] So oft haben deine letzten { $n } Analysen jeden genannt.
}
progress-no-mistakes = Deine letzten Analysen haben keinen Fehler benannt.
