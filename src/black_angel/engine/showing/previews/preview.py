"""What a legal move would do, told before it is made, from what the deciding seat can see."""

from black_angel.engine import moves
from black_angel.engine.dice import opposite
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.showing.previews.boosts import of_flip
from black_angel.engine.showing.previews.frigate import of_action, of_die
from black_angel.engine.showing.previews.grid import of_card, of_cube, of_slide
from black_angel.engine.showing.previews.sequence_b import of_sequence_b
from black_angel.engine.showing.previews.space import of_activation, of_mission
from black_angel.engine.showing.shapes import Preview
from black_angel.engine.state import State


def preview(state: State, player: Player, move: Move) -> Preview | None:
    """None for a move whose label says it all."""
    kind = move.kind
    if kind == moves.CARD:
        return of_card(state, player, move.target, move.detail)
    if kind == moves.TAKE:
        return of_die(state, move.target)
    if kind in (moves.FLY, moves.PLACE):
        return of_mission(state, move)
    if kind == moves.ACTION:
        return of_action(state, player, move.target)
    if kind == moves.ACTIVATE:
        return of_activation(state, player, move.target)
    if kind == moves.SLIDE:
        return of_slide(player, move.target)
    if kind == moves.CUBE:
        return of_cube(player, move.target)
    if kind == moves.FLIP:
        return of_flip(state, player, move.target)
    if move is moves.TURN_DIE:
        return of_die(state, opposite(state.die))
    if move is moves.SEQUENCE_B:
        return of_sequence_b(state, player)
    return None
