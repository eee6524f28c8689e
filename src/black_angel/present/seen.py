"""The cards that have been seen in public, as a spectator with a perfect memory knows them.

Only faces that lay open are read (rule 9.1). A card that has gone into a hand or the discards is
told by how it left the table, and is followed no further.
"""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from black_angel.content.pack import Pack
from black_angel.engine.events import SeenEvent
from black_angel.engine.state import State


class SeenMission(TypedDict):
    """A Mission that `seat` placed. Once ejected it lies by their board, but Hal discards his."""

    card: str
    where: Literal["space", "board", "discarded"]
    seat: int


class SeenRavager(TypedDict):
    """A Ravager that has landed. It is still on its action, unless a seat has destroyed it."""

    card: str
    destroyed_by: int | None


class HalsCards(TypedDict):
    """The cards that have `gone` since his last shuffle, the latest first, and those `left`.

    `left` is in the pack's order. Where the log begins after the shuffle, it also holds the
    `unknown` number of cards that had gone by then.
    """

    gone: list[str]
    left: list[str]
    unknown: int


class Seen(TypedDict):
    """Missions and Ravagers are in the pack's order."""

    missions: list[SeenMission]
    ravagers: list[SeenRavager]
    hal: HalsCards | None


def seen_in_public(pack: Pack, seats: int, origin: State | None, events: list[SeenEvent]) -> Seen:
    """Returns what the events have shown, and what lay open at their `origin` if not the setup."""
    return {
        "missions": _missions(pack, seats, origin, events),
        "ravagers": _ravagers(pack, origin, events),
        "hal": _hals_cards(pack, origin, events) if seats == 1 else None,
    }


def _missions(
    pack: Pack, seats: int, origin: State | None, events: Iterable[SeenEvent]
) -> list[SeenMission]:
    sightings: list[SeenMission] = []
    if origin is not None:
        for placed in origin.placed:
            sightings.append({"card": placed.card.id, "where": "space", "seat": placed.owner})
        for player in origin.players:
            for card in player.ejected_missions:
                sightings.append({"card": card.id, "where": "board", "seat": player.seat})
    for event in events:
        if event["kind"] == "place":
            sightings.append({"card": event["card"], "where": "space", "seat": event["seat"]})
        elif event["kind"] == "eject-mission":
            seat = event["seat"]
            sightings.append(
                {
                    "card": event["card"],
                    "where": "board" if seat < seats else "discarded",
                    "seat": seat,
                }
            )
    latest = {sighting["card"]: sighting for sighting in sightings}
    return [latest[card.id] for card in pack.all_missions if card.id in latest]


def _ravagers(pack: Pack, origin: State | None, events: Iterable[SeenEvent]) -> list[SeenRavager]:
    actions = {card.id: card.action + 1 for card in pack.ravagers}
    destroyers: dict[str, int | None] = {}
    if origin is not None:
        destroyers = {raider.card.id: None for stack in origin.raiders for raider in stack}
    for event in events:
        if event["kind"] == "ravager":
            destroyers[event["card"]] = None
        elif event["kind"] == "destroy":
            for card, destroyer in destroyers.items():
                if destroyer is None and actions[card] == event["action"]:
                    destroyers[card] = event["seat"]
    return [
        {"card": card, "destroyed_by": destroyers[card]} for card in actions if card in destroyers
    ]


def _hals_cards(pack: Pack, origin: State | None, events: Iterable[SeenEvent]) -> HalsCards:
    every = [card.id for card in pack.hal_cards]
    gone = [] if origin is None or origin.hal_card is None else [origin.hal_card.id]
    unknown = 0 if origin is None else len(origin.hal_discards)
    for event in events:
        if event["kind"] == "hal-card":
            # No event tells of a shuffle, which comes when he needs a card and has none.
            if len(gone) + unknown == len(every):
                gone, unknown = [], 0
            gone.insert(0, event["card"])
    left = [card for card in every if card not in gone]
    if len(left) == unknown:
        return {"gone": gone + left, "left": [], "unknown": 0}
    return {"gone": gone, "left": left, "unknown": unknown}
