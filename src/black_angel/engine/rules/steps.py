"""Lists every kind of step, so that the type checker can tell when some code misses one."""

from typing import Final, cast, get_args

from black_angel.engine.rules.boosts import PickDie, Recolour
from black_angel.engine.rules.effects import Gain, MoveRobot, Reward, SellTile
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.grid import PlaceTile, Slide
from black_angel.engine.rules.hand import Discard, Keep
from black_angel.engine.rules.missions import (
    Activate,
    Aftermath,
    Command,
    CommandedFlight,
    OwnersUse,
    Place,
)
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube, Repair
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.sequence_b import Advance, Lock
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.rules.technology import Discover
from black_angel.engine.rules.turns import NextTurn, Turn
from black_angel.engine.state import Step

# Observations number the steps in this order, so a new one goes at the end.
AnyStep = (
    Turn | PlayCard | Fire | TakeDie | UseDie | Discover | Slide | PlaceTile | Repair | PlaceCube
    | Destroy | Command | CommandedFlight | Place | Aftermath | Activate | OwnersUse | Reward | Gain
    | SellTile | MoveRobot | ChooseShip | Fly | PickDie | Recolour | EndTurn | Keep | Discard | Lock
    | Advance | NextTurn
)  # fmt: skip

# The steps that can be declined or cut short with `done`, and then all the others.
OptionalStep = (
    Fire | Discover | Repair | Destroy | ChooseShip | Place | Activate | Reward | MoveRobot | Lock
)
_COMPULSORY: Final = (
    Turn, PlayCard, TakeDie, UseDie, Slide, PlaceTile, PlaceCube, Aftermath, Gain, SellTile, Fly,
    PickDie, Recolour, EndTurn, Keep, Discard, Advance, NextTurn,
)  # fmt: skip

STEPS: Final[dict[str, type[Step]]] = {step.name: step for step in get_args(AnyStep)}


def known(step: Step) -> AnyStep:
    """Returns a pending step typed as `AnyStep`, for a `match` that ends in `assert_never`."""
    return cast(AnyStep, step)


def optional(step: Step) -> OptionalStep:
    """Returns a step that offers `done`, typed as `OptionalStep`. Raises ValueError for others."""
    pending = known(step)
    if isinstance(pending, _COMPULSORY):
        raise ValueError(f"the step {step.name!r} cannot be declined")
    return pending
