"""Encodes a pending step as a row of an observation."""

from typing import Final, assert_never

from black_angel.engine.observations.layout import STEP
from black_angel.engine.rules.boosts import PickDie, Recolour
from black_angel.engine.rules.effects import Gain, MoveRobot, Reward, SellTile
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.grid import PlaceTile, Slide
from black_angel.engine.rules.hand import Discard, Keep
from black_angel.engine.rules.missions import (
    Activate,
    Aftermath,
    OwnersUse,
    Place,
)
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube, Repair
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.sequence_b import Advance, Lock
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.rules.steps import STEPS, AnyStep, known
from black_angel.engine.rules.technology import Discover
from black_angel.engine.rules.turns import NextTurn, Turn
from black_angel.engine.state import Step

_KINDS: Final = {name: index for index, name in enumerate(STEPS)}


def step_row(step: Step, player: int) -> bytes:
    """Returns the step's `STEP` columns. All but an amount count from 1, so that 0 means none."""
    row = [0] * len(STEP)
    numbers = {"kind": _KINDS[step.name], "player": player, **_numbers(known(step))}
    for column, number in numbers.items():
        row[STEP.index(column)] = number if column == "amount" else number + 1
    return bytes(row)


def _numbers(step: AnyStep) -> dict[str, int]:
    """Returns the step's numbers by column. Its effect and unfired cells are in other tables."""
    match step:
        case UseDie():
            return {"amount": step.turns, "action": step.action}
        case Discover() | Repair() | Destroy():
            return {"amount": step.pips}
        case ChooseShip():
            return {"amount": step.distance}
        case Fly():
            return {"amount": step.distance, "hex": step.origin}
        case Place() | Aftermath() | OwnersUse():
            return {"hex": step.hex}
        case Activate():
            return {"hex": step.hex, "amount": step.uses}
        case Reward():
            return {"mission": step.card}
        case Gain():
            return {"option": step.choice}
        case SellTile() | MoveRobot():
            return {"amount": step.count}
        case PickDie():
            return {"boost": step.boost, "colour": step.colour, "moment": step.moment}
        case Recolour():
            return {"holder": step.holder, "die": step.die}
        case EndTurn():
            return {"action": step.action, "hex": step.hex}
        case Discard():
            return {"amount": step.keep}
        case NextTurn():
            return {"half": step.half}
        case (
            Turn()
            | PlayCard()
            | Fire()
            | TakeDie()
            | Slide()
            | PlaceTile()
            | PlaceCube()
            | Keep()
            | Lock()
            | Advance()
        ):
            return {}
        case _:
            assert_never(step)
