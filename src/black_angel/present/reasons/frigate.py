"""Why an action, a cube, a stack, a robot or a tile for sale cannot be chosen."""

from collections.abc import Sequence

from black_angel.content.faces import Tile
from black_angel.content.messages import Message, msg
from black_angel.content.nouns import a_die
from black_angel.content.terms import ACTIONS, COLOURS, DESTROY, DISCOVER, REPAIR
from black_angel.engine.dice import counts_as
from black_angel.engine.rules.effects import MoveRobot
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube, Repair
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.technology import Discover
from black_angel.present.pieces import advanced_gap
from black_angel.present.reasons.situation import Kinds, Situation, settled_by_boost

_NEEDS_ROBOT_MOVE = msg("why-needs-robot-move")


def _actions(situation: Situation) -> dict[str, Message]:
    return {
        f"action:{number}": _why_not_action(situation, action.colour)
        for number, action in enumerate(situation.state.pack.actions, 1)
    }


def _why_not_action(situation: Situation, colour: int) -> Message:
    step = situation.step
    if situation.taking:
        return msg("why-take-die-first", die=a_die(colour))
    if isinstance(step, UseDie):
        held = counts_as(situation.state.die)
        if held == colour:
            return settled_by_boost(step)
        return msg("why-action-colour", die=a_die(held), colour=COLOURS[colour])
    return msg("why-turns-die-used") if situation.used_die else situation.first


def _damage(situation: Situation) -> dict[str, Message]:
    waiting = _why_no_repair(situation)
    return {
        f"damage:{number}": waiting if cubes else msg("why-no-damage")
        for number, cubes in enumerate(situation.state.damage, 1)
    }


def _why_no_repair(situation: Situation) -> Message:
    if isinstance(situation.step, PlaceCube):
        return situation.first
    name, die = situation.action_of(REPAIR)
    return msg("why-needs-repair", name=name, die=die)


def _supplies(situation: Situation) -> dict[str, Message]:
    if isinstance(situation.step, Repair):
        return {f"supply:{name}": msg("why-no-damaged-die", colour=name) for name in COLOURS}
    reason = msg("why-supply")
    return {f"supply:{name}": reason for name in COLOURS}


def _stacks(situation: Situation) -> dict[str, Message]:
    step = situation.step
    name, die = situation.action_of(DESTROY)
    waiting = msg("why-needs-destroy", name=name, die=die)
    told = {}
    for action in range(ACTIONS):
        cards = len(situation.state.raiders[action])
        if not cards:
            reason = msg("why-no-ravager")
        elif isinstance(step, Destroy):
            reason = msg("why-stack-too-high", cards=cards, n=step.pips)
        else:
            reason = waiting
        told[f"stack:{action + 1}"] = reason
    return told


def _display(situation: Situation) -> dict[str, Message]:
    return _lots(situation, "display", situation.state.display, situation.state.pack.display_prices)


def _advanced(situation: Situation) -> dict[str, Message]:
    state = situation.state
    row = (None,) * advanced_gap(state) + state.advanced_row
    return _lots(situation, "advanced", row, [state.pack.advanced_price] * len(row))


def _lots(
    situation: Situation, kind: str, tiles: Sequence[Tile | None], prices: Sequence[int]
) -> dict[str, Message]:
    step = situation.step
    name, die = situation.action_of(DISCOVER)
    waiting = msg("why-needs-discover", name=name, die=die)
    if situation.state.carried is not None:
        waiting = situation.first
    told = {}
    for index, (tile, price) in enumerate(zip(tiles, prices, strict=True)):
        if tile is None:
            reason = msg("why-no-tile")
        elif isinstance(step, Discover):
            reason = msg("why-too-dear", n=price, left=step.pips)
        else:
            reason = waiting
        told[f"{kind}:{index}"] = reason
    return told


def _break_room(situation: Situation) -> dict[str, Message]:
    moving = isinstance(situation.step, MoveRobot)
    reason = msg("why-choose-workstation")
    return {"break-room": reason if moving else _NEEDS_ROBOT_MOVE}


def _workstations(situation: Situation) -> dict[str, Message]:
    moving = isinstance(situation.step, MoveRobot)
    reason = msg("why-no-robot-to-move") if moving else _NEEDS_ROBOT_MOVE
    return {f"workstation:{name}": reason for name in COLOURS}


KINDS: Kinds = {
    "action": _actions,
    "damage": _damage,
    "supply": _supplies,
    "stack": _stacks,
    "display": _display,
    "advanced": _advanced,
    "break-room": _break_room,
    "workstation": _workstations,
}
