"""Why a hex, a Mission in space or a ship cannot be chosen."""

from black_angel.content.messages import Message, msg
from black_angel.content.nouns import a_die, a_mission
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


def _hexes(situation: Situation) -> dict[str, Message]:
    state, step = situation.state, situation.step
    pieces = _HEXES[: len(state.space.faces) * LANES]
    if isinstance(step, Fly):
        return dict(zip(pieces, _why_not_fly(situation, step, len(pieces)), strict=True))
    if isinstance(step, ChooseShip):
        return dict.fromkeys(pieces, msg("why-ship-first"))
    if isinstance(step, Place):
        return dict.fromkeys(pieces, msg("why-choose-mission"))
    told = dict.fromkeys(
        pieces, _why_no_flight(situation) if situation.taking else msg("why-no-mission")
    )
    for placed in state.placed:
        told[pieces[placed.hex]] = _why_not_activate(situation, placed)
    return told


def _why_no_flight(situation: Situation) -> Message:
    return msg("why-needs-command", name=situation.action_of(COMMAND)[0])


def _why_not_fly(situation: Situation, step: Fly, hexes: int) -> list[Message]:
    space = situation.state.space
    start = step.start(situation.state)
    reached = space.reach(start, step.distance)
    near = 1 << start
    for _ in range(step.distance):
        near = spread(near) & (1 << hexes) - 1
    far = msg("why-too-far", n=step.distance)
    told = []
    for hex in range(hexes):
        if reached >> hex & 1:
            own = situation.player.fleet >> hex & 1
            told.append(msg("why-own-ship-here") if own else msg("why-hex-full"))
        elif not space.open >> hex & 1:
            told.append(msg("why-asteroids"))
        else:
            told.append(msg("why-way-blocked") if near >> hex & 1 else far)
    return told


def _why_not_activate(situation: Situation, placed: Placed) -> Message:
    step, card = situation.step, placed.card
    if not card.activation:
        return msg("why-takes-no-die")
    if placed.owner != step.seat and not situation.player.fleet >> placed.hex & 1:
        return msg("why-needs-ship")
    if situation.taking:
        return msg("why-take-die-first", die=a_die(card.colour))
    if isinstance(step, UseDie):
        if step.action != ANY_ACTION:
            return settled_by_boost(step)
        die = a_die(counts_as(situation.state.die))
        return msg("why-cannot-activate", die=die, mission=a_mission(card.colour))
    return situation.first


def _ships(situation: Situation) -> dict[str, Message]:
    reason = _why_no_ship_now(situation)
    return {hex_piece(hex, "ship"): reason for hex in members(situation.player.fleet)}


def _why_no_ship_now(situation: Situation) -> Message:
    if isinstance(situation.step, Fly | Place):
        return msg("why-ship-chosen")
    return _why_no_flight(situation)


def _new_ship(situation: Situation) -> dict[str, Message]:
    if not situation.player.ships:
        reason = msg("why-no-stored-ship")
    elif not isinstance(situation.step, ChooseShip):
        reason = _why_no_ship_now(situation)
    elif not situation.player.robots:
        reason = msg("why-no-pilot")
    else:
        reason = msg("why-nowhere-to-stop")
    return {"new-ship": reason}


KINDS: Kinds = {"hex": _hexes, "ship": _ships, "new-ship": _new_ship}
