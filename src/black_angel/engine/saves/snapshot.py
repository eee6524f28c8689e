"""A position as plain data. `restoring` reads it back."""

from collections.abc import Iterable
from typing import Any

from black_angel.content.faces import Card, HalCard, StripFace, Tile
from black_angel.engine.dice import NO_DIE
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.saves.format import Options
from black_angel.engine.space import members
from black_angel.engine.state import NO_HALF, State


def _ids(faces: Iterable[Card | Tile | HalCard | StripFace | None]) -> list[str | None]:
    return [None if face is None else face.id for face in faces]


def options_of(state: State) -> Options:
    options = {"players": state.seats, "advanced": state.advanced, "hal_start": state.hal_start}
    return Options.model_validate(options)


def snapshot_of(state: State) -> dict[str, Any]:
    """Returns the position as JSON data, in the layout of `Snapshot`."""
    return {
        "key": state.chance.key.hex(),
        "chance_used": state.chance.used,
        "pending": [step.record() for step in state.pending()],
        "players": [_player_data(player) for player in state.players],
        "first": state.first,
        "active": state.active,
        "turn": state.turn,
        "turn_limit": state.turn_limit,
        "ending": ENDINGS[state.ending],
        "advances": state.advances,
        "die": None if state.die == NO_DIE else state.die,
        "carried": state.carried and state.carried.id,
        "dice_supply": list(state.dice_supply),
        "damaged_dice": list(state.damaged_dice),
        "damage": list(state.damage),
        "raiders": [
            [{"card": raider.card.id, "captives": list(raider.captives)} for raider in stack]
            for stack in state.raiders
        ],
        "strips": _ids(state.space.faces),
        "placed": [{"hex": p.hex, "card": p.card.id, "owner": p.owner} for p in state.placed],
        "mission_decks": [_ids(pile) for pile in state.mission_decks],
        "mission_discards": [_ids(pile) for pile in state.mission_discards],
        "ravager_deck": _ids(state.ravager_deck),
        "ravager_discards": _ids(state.ravager_discards),
        "removed": _ids(state.removed),
        "tile_stacks": [_ids(pile) for pile in state.tile_stacks],
        "tile_discards": [_ids(pile) for pile in state.tile_discards],
        "display": _ids(state.display),
        "advanced_row": _ids(state.advanced_row),
        "advanced_stack": _ids(state.advanced_stack),
        "gone": _ids(state.gone),
        "hal_deck": _ids(state.hal_deck),
        "hal_discards": _ids(state.hal_discards),
        "hal_card": state.hal_card and state.hal_card.id,
        "hal_half": None if state.hal_half == NO_HALF else state.hal_half,
    }


def _player_data(player: Player) -> dict[str, Any]:
    return {
        "vp": player.vp,
        "ledger": list(player.ledger),
        "resources": player.resources,
        "debris": player.debris,
        "ships": player.ships,
        "break_room": player.robots,
        "robot_supply": player.robot_supply,
        "workstations": list(player.workstations),
        "fleet": members(player.fleet),
        "dice": list(player.dice),
        "locker": None if player.locker == NO_DIE else player.locker,
        "missions": _ids(player.missions),
        "drawn": _ids(player.drawn),
        "ravagers": _ids(player.ravagers),
        "slots": _ids(player.slots),
        "grid": _ids(player.grid),
        "cubes": members(player.cubes),
        "boosts": members(player.boosts),
        "ejected_tiles": _ids(player.ejected_tiles),
        "ejected_missions": _ids(player.ejected_missions),
        "places": _ids(player.places),
        "spare_tiles": _ids(player.spare_tiles),
    }
