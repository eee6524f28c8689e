"""Gaining and losing VP."""

from typing import Final

from black_angel.engine.events import ScoreSource
from black_angel.engine.player import Player
from black_angel.engine.state import State
from black_angel.engine.tuples import add

# By source: its name in events and views, and its line on the score sheet.
SOURCE_NAMES: Final[tuple[tuple[ScoreSource, str], ...]] = (
    ("start", "Starting VP"),
    ("bonus", "Turn order bonus"),
    ("placement", "Placing Missions"),
    ("activation", "Activating Missions"),
    ("owners-use", "Visits to own Missions"),
    ("ejection", "Ejected Missions"),
    ("tiles", "Fired tiles"),
    ("boosts", "Boosts"),
    ("hal", "Hal's other gains"),
    ("unused-pips", "Unused pips"),
    ("damaged-dice", "Damaged dice"),
    ("spes", "Spare goods at Spes"),
    ("advanced-tiles", "Advanced tiles"),
)


def score(state: State, player: Player, vp: int, source: int) -> None:
    """Adds `vp`, which may be a loss. VP never fall below 0 (rule 3.2)."""
    if vp < -player.vp:
        vp = -player.vp
    if vp:
        player.vp += vp
        player.ledger = add(player.ledger, source, vp)
        if state.log is not None:
            state.log.append(
                {"kind": "score", "seat": player.seat, "vp": vp, "source": SOURCE_NAMES[source][0]}
            )
