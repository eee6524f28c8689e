### The story and the scores that `black-angel replay` prints.

replay-player = Faction { $n }
replay-hal = Hal
replay-neutral = Neutre
replay-line = { $player } { LIST($clauses, type: "unit") }
replay-final-scores = { $ending ->
    [spes] Le Black Angel a atteint Spes. Scores finaux :
   *[ravagers] Les Ravageurs ont eu raison du voyage. Scores finaux :
}
replay-scores-so-far = La partie n’est pas terminée. Scores actuels :
replay-wins = { $player } (victoire)
replay-resigned = { $player } (abandon)
replay-tie-with-hal = En cas d’égalité, Hal l’emporte.
