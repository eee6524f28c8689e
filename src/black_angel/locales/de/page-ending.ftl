## Sound

sound-switch = Spielgeräusche

## The scene that ends a game

ending-title = { $ending ->
    [spes] Spes
   *[ravagers] Überrannt
}
ending-epilogue = { $ending ->
    [spes] Die lange Reise ist zu Ende. Die Menschheit erwacht in einer neuen Heimat.
   *[ravagers] Die Verwüster schließen den Ring, und die Triebwerke verstummen.
}
ending-skip = Zum Vorspulen klicken, tippen oder eine Taste drücken

## On the final score sheet

milestone-first-win = { $against ->
    [hal] Dein erster Sieg gegen Hal ({ $level })
   *[bot] Dein erster Sieg gegen den Bot ({ $level })
}
milestone-best-score = { $against ->
    [hal] Dein Rekord gegen Hal ({ $level }), um { $n } SP verbessert
   *[bot] Dein Rekord gegen den Bot ({ $level }), um { $n } SP verbessert
}
next-level-hal = Nächste Stufe: Hal ({ $level })
next-level-bots = { $n ->
    [one] Nächste Stufe: Bot ({ $level })
   *[other] Nächste Stufe: Bots ({ $level })
}
