"""Names what happened in a move, so that playouts can show that they reached everything."""

from collections.abc import Iterator, Sequence

from black_angel import Pack
from black_angel.engine.events import Event, SeenEvent

GOODS = ("resource", "debris", "ship", "robot")
PENALTIES = ("damage-action", "damage-die", "lose-mission", "lose-ravager", "capture")
SOURCES = (
    *("bonus", "placement", "activation", "owners-use", "ejection", "tiles", "boosts", "hal"),
    *("unused-pips", "damaged-dice", "spes", "advanced-tiles"),
)
EVERYTHING = {
    *("ending spes", "ending ravagers"),
    *(f"gain {goods}" for goods in GOODS),
    *(f"pay {goods}" for goods in (*GOODS, "ravager-card")),
    *("sell-tile", "robot to workstation", "robot from workstation", "ship move"),
    *("vp per mission in space", "vp per ejected mission", "multi-effect payout"),
    *(f"penalty {penalty}" for penalty in PENALTIES),
    *(f"boost {boost}" for boost in ("set", "recolour", "action", "lock", "forgone")),
    *(f"vp from {source}" for source in SOURCES),
    *("turn-die", "lock", "pass", "keep", "discard", "cube", "repair-action", "repair-die"),
    *("destroy", "eject-tile", "place-tile", "eject-ships", "stack-full", "neutral-leaves"),
    *("hal-idle", "comet", "hal half a", "hal half b", "hal half neither"),
}


def occurrences(pack: Pack, step: str, events: Sequence[Event | SeenEvent]) -> Iterator[str]:
    """`step` is the name of the step at which the move was made."""
    for event in events:
        match event["kind"]:
            case "gain" | "pay":
                yield from (f"{event['kind']} {goods}" for goods in event["goods"])
            case "end-triggered":
                yield f"ending {event['ending']}"
            case "move-robot":
                yield f"robot {'to' if event['inward'] else 'from'} workstation"
            case "fly" if step in ("ship", "fly"):
                yield "ship move"
            case "payout":
                yield from _payout(pack, event["card"])
            case "penalty":
                yield f"penalty {event['penalty']}"
            case "turn-tile":
                yield f"boost {event['boost'] or 'forgone'}"
            case "score":
                yield f"vp from {event['source']}"
            case "hal-card":
                yield f"hal half {event['half'] or 'neither'}"
            case _:
                yield event["kind"]


def _payout(pack: Pack, id: str) -> Iterator[str]:
    card = next(card for card in pack.all_missions if card.id == id)
    if card.visitor:
        yield "multi-effect payout"
    if all(option.per_space for option in card.effect.options):
        yield "vp per mission in space"
    if all(option.per_ejected for option in card.effect.options):
        yield "vp per ejected mission"
