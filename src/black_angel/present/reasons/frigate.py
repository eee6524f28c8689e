"""Why an action, a cube, a stack, a robot or a tile for sale cannot be chosen."""

from collections.abc import Sequence

from black_angel.content.faces import Tile
from black_angel.content.sentences import a_colour, counted
from black_angel.content.terms import ACTIONS, COLOURS, DESTROY, DISCOVER, REPAIR
from black_angel.engine.dice import counts_as
from black_angel.engine.rules.effects import MoveRobot
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube, Repair
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.technology import Discover
from black_angel.present.pieces import advanced_gap
from black_angel.present.reasons.situation import Kinds, Situation, settled_by_boost
from black_angel.present.words import pips_text

_NEEDS_ROBOT_MOVE = "Moving a robot takes a robot move, from a tile or a Mission."


def _actions(situation: Situation) -> dict[str, str]:
    return {
        f"action:{number}": _why_not_action(situation, action.colour)
        for number, action in enumerate(situation.state.pack.actions, 1)
    }


def _why_not_action(situation: Situation, colour: int) -> str:
    step = situation.step
    if situation.taking:
        return f"Take {a_colour(colour)} die first."
    if isinstance(step, UseDie):
        held = counts_as(situation.state.die)
        if held == colour:
            return settled_by_boost(step)
        return f"{a_colour(held).capitalize()} die cannot use {a_colour(colour)} action."
    return "You have already used this turn's die." if situation.used_die else situation.first


def _damage(situation: Situation) -> dict[str, str]:
    waiting = _why_no_repair(situation)
    return {
        f"damage:{number}": waiting if cubes else "This action has no damage."
        for number, cubes in enumerate(situation.state.damage, 1)
    }


def _why_no_repair(situation: Situation) -> str:
    if isinstance(situation.step, PlaceCube):
        return situation.first
    return f"Cubes are taken by {situation.by_action(REPAIR)}."


def _supplies(situation: Situation) -> dict[str, str]:
    if isinstance(situation.step, Repair):
        return {f"supply:{name}": f"No {name} die is damaged." for name in COLOURS}
    reason = "Dice leave the supply only in Sequence B, one for each robot in a workstation."
    return {f"supply:{name}": reason for name in COLOURS}


def _stacks(situation: Situation) -> dict[str, str]:
    step = situation.step
    waiting = f"Ravagers are removed by {situation.by_action(DESTROY)}."
    told = {}
    for action in range(ACTIONS):
        cards = len(situation.state.raiders[action])
        if not cards:
            reason = "There is no Ravager here."
        elif isinstance(step, Destroy):
            stack = counted(cards, "card", "cards")
            reason = f"A stack goes whole. This has {stack}, and you have {pips_text(step.pips)}."
        else:
            reason = waiting
        told[f"stack:{action + 1}"] = reason
    return told


def _display(situation: Situation) -> dict[str, str]:
    return _lots(situation, "display", situation.state.display, situation.state.pack.display_prices)


def _advanced(situation: Situation) -> dict[str, str]:
    state = situation.state
    row = (None,) * advanced_gap(state) + state.advanced_row
    return _lots(situation, "advanced", row, [state.pack.advanced_price] * len(row))


def _lots(
    situation: Situation, kind: str, tiles: Sequence[Tile | None], prices: Sequence[int]
) -> dict[str, str]:
    step = situation.step
    waiting = f"Tiles are bought by {situation.by_action(DISCOVER)}."
    if situation.state.carried is not None:
        waiting = situation.first
    told = {}
    for index, (tile, price) in enumerate(zip(tiles, prices, strict=True)):
        if tile is None:
            reason = "There is no tile here."
        elif isinstance(step, Discover):
            reason = f"It costs {pips_text(price)}, and you have {step.pips}."
        else:
            reason = waiting
        told[f"{kind}:{index}"] = reason
    return told


def _break_room(situation: Situation) -> dict[str, str]:
    moving = isinstance(situation.step, MoveRobot)
    reason = "Choose the workstation that a robot is to enter or leave."
    return {"break-room": reason if moving else _NEEDS_ROBOT_MOVE}


def _workstations(situation: Situation) -> dict[str, str]:
    moving = isinstance(situation.step, MoveRobot)
    reason = "You have no robot here, and none in the break room." if moving else _NEEDS_ROBOT_MOVE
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
