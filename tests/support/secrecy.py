"""Rule 9.1, stated apart from the views that must keep it."""

import json
import re
from typing import Any

from black_angel import Pack

_FACE = re.compile(r"\b(?:tile-)?(?:orange|gray|green|ravager|advanced|hal)-\d+")
_FACE_DOWN = (
    "ravager_deck",
    "ravager_discards",
    "removed",
    "advanced_stack",
    "hal_deck",
    "hal_discards",
)


def hidden_from(snapshot: dict[str, Any], seat: int | None) -> set[str]:
    """The ids of the faces that the seat may not see."""
    piles = [snapshot[name] for name in _FACE_DOWN]
    piles += snapshot["mission_decks"] + snapshot["mission_discards"] + snapshot["tile_discards"]
    piles += [stack[:-1] for stack in snapshot["tile_stacks"]]
    for number, player in enumerate(snapshot["players"]):
        if number != seat:
            piles += [player["missions"], player["drawn"], player["ravagers"], player["slots"]]
    return {id for pile in piles for id in pile if id}


def faces_named(shown: object, pack: Pack | None = None) -> set[str]:
    """The ids in anything JSON-ready and, given the pack, those of the Missions that it names."""
    # Most strings in a view are repeats, and searching each once is several times faster.
    text = "\n".join(set(json.dumps(shown, ensure_ascii=False).split('"')))
    named = {card.id for card in pack.all_missions if card.name in text} if pack else set()
    return named.union(_FACE.findall(text))
