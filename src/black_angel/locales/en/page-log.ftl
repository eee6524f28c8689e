### The log. Each turn is one row, which opens to show its lines. The clauses are in log.ftl: they
### have no subject, and must suit the reader as well as another player.

story-title = Log
story-moves = Moves
story-empty = Moves will be told here.
story-open-whole = Open the whole log

## A turn's row. It is mostly icons, and each of these has room for about 15 letters.

story-setup = Setup
story-final-scoring = Final scoring
story-sequence-b = Sequence B
story-pass = Pass
# Hal found no die for either half of his card.
story-no-die = No die
# Beside a die that another player took from the reader.
story-your-die = yours

## The lines of an open turn

# About the player whose turn it is, or about nobody.
story-own-line = { CAPITAL($clause) }
# $who is a player, who may be the reader.
story-line = { CAPITAL($who) } { $clause }

## Whole sentences: under the prompt as a turn plays out, in a review, and for screen readers

# PERSON($who) is "you" for the reader, so FORM($clauses, PERSON($who)) lets the clauses agree. Or set
# the name apart, as in "Ada: …".
story-sentence = { CAPITAL($who) } { $clauses }.
# $event is one of the lines about nobody.
story-event = { $event }.
story-undone = The move is taken back.
# When the game has played a person's turn for them, as there was no other move.
story-forced-sequence-b = { $you ->
    [yes] You could take no die, so your turn went straight to Sequence B.
   *[no] { $name } could take no die, so that turn went straight to Sequence B.
}
# Only for screen readers, after a turn's headline. $goods is a list of amounts.
story-net-gain = Net gain: { $goods }.
story-net-cost = Net cost: { $goods }.
story-others-vp = { $you ->
    [yes] You gained { $vp }.
   *[no] { $name } gained { $vp }.
}
