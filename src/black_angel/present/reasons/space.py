"""Why a hex, a Mission in space or a ship cannot be chosen."""

from black_angel.content.sentences import a_colour, counted
from black_angel.content.terms import COMMAND, LANES
from black_angel.engine.dice import counts_as
from black_angel.engine.rules.boosts import ANY_ACTION
from black_angel.engine.rules.missions import Place
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.space import HEXES, members, spread
from black_angel.engine.state import Placed
from black_angel.present.pieces import hex_piece
from black_angel.present.reasons.situation import Kinds, Situation, settled_by_boost

_HEXES = [hex_piece(hex) for hex in range(HEXES)]


def _hexes(situation: Situation) -> dict[str, str]:
    state, step = situation.state, situation.step
    pieces = _HEXES[: len(state.space.faces) * LANES]
    if isinstance(step, Fly):
        return dict(zip(pieces, _why_not_fly(situation, step, len(pieces)), strict=True))
    if isinstance(step, ChooseShip):
        return dict.fromkeys(pieces, "Choose the ship first.")
    if isinstance(step, Place):
        return dict.fromkeys(pieces, "The Mission goes where your ship stopped. Choose the card.")
    told = dict.fromkeys(
        pieces, _why_no_flight(situation) if situation.taking else "No Mission is here."
    )
    for placed in state.placed:
        told[pieces[placed.hex]] = _why_not_activate(situation, placed)
    return told


def _why_no_flight(situation: Situation) -> str:
    return f"Ships fly by {situation.by_action(COMMAND)}, or by a ship move."


def _why_not_fly(situation: Situation, step: Fly, hexes: int) -> list[str]:
    space = situation.state.space
    start = step.start(situation.state)
    reached = space.reach(start, step.distance)
    near = 1 << start
    for _ in range(step.distance):
        near = spread(near) & (1 << hexes) - 1
    far = f"Too far: this ship can fly {counted(step.distance, 'hex', 'hexes')}."
    told = []
    for hex in range(hexes):
        if reached >> hex & 1:
            own = situation.player.fleet >> hex & 1
            told.append("You already have a ship here." if own else "Two ships are here already.")
        elif not space.open >> hex & 1:
            told.append("Ships cannot enter asteroids.")
        else:
            told.append("Asteroids block the way." if near >> hex & 1 else far)
    return told


def _why_not_activate(situation: Situation, placed: Placed) -> str:
    step, card = situation.step, placed.card
    if not card.activation:
        return "This Mission takes no die. It pays when it is ejected."
    if placed.owner != step.seat and not situation.player.fleet >> placed.hex & 1:
        return "This Mission is not yours, so you need a ship on it."
    if situation.taking:
        return f"Take {a_colour(card.colour)} die first."
    if isinstance(step, UseDie):
        if step.action != ANY_ACTION:
            return settled_by_boost(step)
        die = a_colour(counts_as(situation.state.die)).capitalize()
        return f"{die} die cannot activate {a_colour(card.colour)} Mission."
    return situation.first


def _ships(situation: Situation) -> dict[str, str]:
    reason = _why_no_ship_now(situation)
    return {hex_piece(hex, "ship"): reason for hex in members(situation.player.fleet)}


def _why_no_ship_now(situation: Situation) -> str:
    if isinstance(situation.step, Fly | Place):
        return "You have already chosen the ship."
    return _why_no_flight(situation)


def _new_ship(situation: Situation) -> dict[str, str]:
    if not situation.player.ships:
        reason = "You have no ship in storage."
    elif not isinstance(situation.step, ChooseShip):
        reason = _why_no_ship_now(situation)
    elif not situation.player.robots:
        reason = "A new ship needs a pilot, and you have no robot in the break room."
    else:
        reason = "A new ship would have nowhere to stop."
    return {"new-ship": reason}


KINDS: Kinds = {"hex": _hexes, "ship": _ships, "new-ship": _new_ship}
