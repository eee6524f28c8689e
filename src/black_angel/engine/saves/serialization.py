"""A whole game as JSON text, and back."""

import json
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic import ValidationError

from black_angel.content.loading import pack_from_source
from black_angel.content.pack import PackError
from black_angel.content.quoting import shortened
from black_angel.engine.moves import BY_NOTATION, Move
from black_angel.engine.saves.format import FORMAT, VERSION, Save, SaveError, SeatPart
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.engine.state import State

_CHECKED = ("options", "pack", "snapshot", "origin")


class Saved(NamedTuple):
    """What a save holds, once it is read. Only a game from a table has `seats`."""

    state: State
    origin: State | None
    history: list[Move]
    seats: list[SeatPart] | None


# A mistake may list all that could be typed instead, which nobody who opens a save needs.
_LONGEST_MISTAKE = 250


class DamagedPack(SaveError):
    """A save's pack has mistakes. They are put into English only if that is asked for."""

    def __init__(self, cause: PackError) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"the save's pack is damaged: {shortened(str(self.cause), _LONGEST_MISTAKE)}"


def write_save(saved: Saved) -> str:
    state, origin, history, seats = saved
    data = {
        "format": FORMAT,
        "version": VERSION,
        "options": options_of(state).model_dump(),
        "pack": json.loads(state.pack.source),
        "snapshot": snapshot_of(state),
        "origin": None if origin is None else snapshot_of(origin),
        "history": [move.notation for move in history],
    }
    if seats is not None:
        data["seats"] = [seat.model_dump(exclude_defaults=True) for seat in seats]
    return json.dumps({**data, "checksum": _checksum(data)}, separators=(",", ":"))


def read_save(text: object) -> Saved:
    data = _parse(text)
    try:
        save = Save.model_validate(data)
        pack = pack_from_source(json.dumps(save.pack, separators=(",", ":"), ensure_ascii=False))
        state = restore(pack, save.options, save.snapshot)
        origin = None if save.origin is None else restore(pack, save.options, save.origin)
        if save.checksum != _checksum(data):
            raise SaveError("it does not match its checksum")
        if save.seats is not None and len(save.seats) != state.seats:
            raise SaveError(f"it names {len(save.seats)} seats in a game of {state.seats}")
        for number, notation in enumerate(save.history, 1):
            if notation not in BY_NOTATION:
                raise SaveError(f"move {number} of its history, {notation[:40]!r}, is not a move")
    except ValidationError as error:
        raise SaveError(f"the save is damaged: {_first_fault(error)}") from None
    except PackError as error:
        raise DamagedPack(error) from None
    except SaveError as error:
        raise SaveError(f"the save is damaged: {error}") from None
    return Saved(state, origin, [BY_NOTATION[notation] for notation in save.history], save.seats)


def _first_fault(error: ValidationError) -> str:
    """Returns the first mistake in a save, as one line. It counts a list's entries from 1."""
    fault = error.errors()[0]
    parts = (str(part + 1) if isinstance(part, int) else part for part in fault["loc"])
    place = " ".join(part if part.isprintable() else repr(part) for part in parts)
    return f"{shortened(place, 100)}: {fault['msg'].removeprefix('Value error, ')}"


def _parse(text: object) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise SaveError(f"a save is text, not {type(text).__name__}")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except ValueError as error:
        raise SaveError(f"the save is not JSON, or is cut short: {error}") from None
    except RecursionError:
        raise SaveError("the save is nested too deeply") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("this is not a Black Angel save")
    if data.get("version") != VERSION:
        version = repr(data.get("version"))[:20]
        raise SaveError(f"the save has format version {version}; this release reads {VERSION}")
    return data


def _checksum(data: dict[str, Any]) -> str:
    """Returns a checksum that ignores spacing and key order, so a reformatted save opens."""
    canonical = json.dumps([data[key] for key in _CHECKED], sort_keys=True)
    return blake2b(canonical.encode(), digest_size=16).hexdigest()
