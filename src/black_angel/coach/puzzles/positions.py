"""A puzzle's position as a line of JSON, in the layout that saves have."""

import json
from hashlib import blake2b

from black_angel.content.loading import standard_pack
from black_angel.engine.chance import KEY_BYTES
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.engine.state import State


def write_position(state: State) -> str:
    """Returns the position without the randomness that no player meets, which packs badly."""
    snapshot = snapshot_of(state)
    snapshot.update(key="00" * KEY_BYTES, chance_used=0)
    for name in ("gone", "removed", "ravager_discards", "hal_discards"):
        snapshot[name].sort()
    for pile in snapshot["mission_discards"] + snapshot["tile_discards"]:
        pile.sort()
    data = {"options": options_of(state).model_dump(), "snapshot": snapshot}
    return json.dumps(data, separators=(",", ":"))


def read_position(text: str) -> State:
    data = json.loads(text)
    options = Options.model_validate(data["options"])
    return restore(standard_pack(), options, Snapshot.model_validate(data["snapshot"]))


def id_of(text: str) -> str:
    """Returns the id of a written position, which depends on nothing else."""
    return blake2b(text.encode(), digest_size=4).hexdigest()
