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
from black_angel.engine.showing.pieces import advanced_gap
from black_angel.engine.showing.reasons.moment import Kinds, Moment, settled_by_boost
from black_angel.engine.showing.words import pips_text

_NEEDS_ROBOT_MOVE = "Moving a robot takes a robot move, from a tile or a Mission."


def _actions(moment: Moment) -> dict[str, str]:
    return {
        f"action:{number}": _why_not_action(moment, action.colour)
        for number, action in enumerate(moment.state.pack.actions, 1)
    }


def _why_not_action(moment: Moment, colour: int) -> str:
    step = moment.step
    if moment.taking:
        return f"Take {a_colour(colour)} die first."
    if isinstance(step, UseDie):
        held = counts_as(moment.state.die)
        if held == colour:
            return settled_by_boost(step)
        return f"{a_colour(held).capitalize()} die cannot use {a_colour(colour)} action."
    return "You have already used this turn's die." if moment.used_die else moment.first


def _damage(moment: Moment) -> dict[str, str]:
    waiting = _why_no_repair(moment)
    return {
        f"damage:{number}": waiting if cubes else "This action has no damage."
        for number, cubes in enumerate(moment.state.damage, 1)
    }


def _why_no_repair(moment: Moment) -> str:
    if isinstance(moment.step, PlaceCube):
        return moment.first
    return f"Cubes are taken by {moment.by_action(REPAIR)}."


def _supplies(moment: Moment) -> dict[str, str]:
    if isinstance(moment.step, Repair):
        return {f"supply:{name}": f"No {name} die is damaged." for name in COLOURS}
    reason = "Dice leave the supply only in Sequence B, one for each robot in a workstation."
    return {f"supply:{name}": reason for name in COLOURS}


def _stacks(moment: Moment) -> dict[str, str]:
    step = moment.step
    waiting = f"Ravagers are removed by {moment.by_action(DESTROY)}."
    told = {}
    for action in range(ACTIONS):
        cards = len(moment.state.raiders[action])
        if not cards:
            reason = "There is no Ravager here."
        elif isinstance(step, Destroy):
            stack = counted(cards, "card", "cards")
            reason = f"A stack goes whole. This has {stack}, and you have {pips_text(step.pips)}."
        else:
            reason = waiting
        told[f"stack:{action + 1}"] = reason
    return told


def _display(moment: Moment) -> dict[str, str]:
    return _lots(moment, "display", moment.state.display, moment.state.pack.display_prices)


def _advanced(moment: Moment) -> dict[str, str]:
    state = moment.state
    row = (None,) * advanced_gap(state) + state.advanced_row
    return _lots(moment, "advanced", row, [state.pack.advanced_price] * len(row))


def _lots(
    moment: Moment, kind: str, tiles: Sequence[Tile | None], prices: Sequence[int]
) -> dict[str, str]:
    step = moment.step
    waiting = f"Tiles are bought by {moment.by_action(DISCOVER)}."
    if moment.state.carried is not None:
        waiting = moment.first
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


def _break_room(moment: Moment) -> dict[str, str]:
    moving = isinstance(moment.step, MoveRobot)
    reason = "Choose the workstation that a robot is to enter or leave."
    return {"break-room": reason if moving else _NEEDS_ROBOT_MOVE}


def _workstations(moment: Moment) -> dict[str, str]:
    moving = isinstance(moment.step, MoveRobot)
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
