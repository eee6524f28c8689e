### The story and the scores that `black-angel replay` prints.

# A player with no name.
replay-player = Player { $n }
replay-hal = Hal
replay-neutral = Neutral
# $clauses are lines from log.ftl, in the order in which they happened.
replay-line = { $player } { LIST($clauses, type: "unit") }
replay-final-scores = { $ending ->
    [spes] The Black Angel reached Spes. Final scores:
   *[ravagers] The Ravagers overran the voyage. Final scores:
}
replay-scores-so-far = The game is not over. Scores so far:
replay-wins = { $player } (wins)
replay-resigned = { $player } (resigned)
replay-tie-with-hal = A tie goes to Hal.
