"""Gaining and losing VP."""

from typing import Final

from black_angel.engine.events import ScoreSource
from black_angel.engine.player import Player
from black_angel.engine.state import State
from black_angel.engine.tuples import add

# By source, its name in events and views.
SOURCE_NAMES: Final[tuple[ScoreSource, ...]] = (
    "start", "bonus", "placement", "activation", "owners-use", "ejection", "tiles", "boosts", "hal",
    "unused-pips", "damaged-dice", "spes", "advanced-tiles",
)  # fmt: skip


def score(state: State, player: Player, vp: int, source: int) -> None:
    """Adds `vp`, which may be a loss. VP never fall below 0 (rule 3.2)."""
    if vp < -player.vp:
        vp = -player.vp
    if vp:
        player.vp += vp
        player.ledger = add(player.ledger, source, vp)
        if state.log is not None:
            state.log.append(
                {"kind": "score", "seat": player.seat, "vp": vp, "source": SOURCE_NAMES[source]}
            )
