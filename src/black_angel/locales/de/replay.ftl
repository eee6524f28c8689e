### The story and the scores that `black-angel replay` prints.

replay-player = Fraktion { $n }
replay-hal = Hal
replay-neutral = Neutral
replay-line = { $player } hat { LIST($clauses, type: "unit") }
replay-final-scores = { $ending ->
    [spes] Die Black Angel hat Spes erreicht. Endstand:
   *[ravagers] Die Verwüster haben die Reise beendet. Endstand:
}
replay-scores-so-far = Die Partie läuft noch. Zwischenstand:
replay-wins = { $player } (gewinnt)
replay-resigned = { $player } (aufgegeben)
replay-tie-with-hal = Bei Gleichstand gewinnt Hal.
