"""What a legal move would do, told before it is made, from what the deciding seat can see."""

from typing import assert_never

from black_angel.content.messages import Message
from black_angel.engine.dice import opposite
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.state import State
from black_angel.present.previews.boosts import of_flip
from black_angel.present.previews.frigate import of_action, of_die
from black_angel.present.previews.grid import of_card, of_cube, of_slide
from black_angel.present.previews.sequence_b import of_sequence_b
from black_angel.present.previews.space import of_activation, of_mission
from black_angel.present.shapes import Preview


def preview(state: State, player: Player, move: Move) -> Preview[Message] | None:
    """None for a move whose label says it all."""
    match move.kind:
        case "card":
            return of_card(state, player, move.target, move.detail)
        case "take":
            return of_die(state, move.target)
        case "turn-die":
            return of_die(state, opposite(state.die))
        case "fly" | "place":
            return of_mission(state, move)
        case "action":
            return of_action(state, player, move.target)
        case "activate":
            return of_activation(state, player, move.target)
        case "slide":
            return of_slide(player, move.target)
        case "cube":
            return of_cube(player, move.target)
        case "flip":
            return of_flip(state, player, move.target)
        case "sequence-b":
            return of_sequence_b(state, player)
        case (
            "fire" | "use" | "pick" | "robot-in" | "robot-out" | "ship" | "sell" | "buy"
            | "buy-advanced" | "place-tile" | "repair" | "repair-die" | "destroy" | "discard"
            | "keep" | "lock" | "boost" | "colour" | "pass" | "end-turn" | "done" | "new-ship"
            | "sell-ejected" | "store"
        ):  # fmt: skip
            return None
        case _:
            assert_never(move.kind)
