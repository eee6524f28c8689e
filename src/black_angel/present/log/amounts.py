"""The goods and VP that a line of the log tells of, so that a turn's can be totalled."""

from black_angel.engine.events import SeenEvent
from black_angel.present.shapes import Amount, Totalled


def amounts_of(run: list[SeenEvent]) -> list[Amount]:
    """Returns what the events' seat gains, pays and loses, with its VP last and added up."""
    amounts = [Amount(of=good, n=n) for event in run for good, n in _goods(event) if n]
    vp = sum(event["vp"] for event in run if event["kind"] == "score")
    return [*amounts, Amount(of="vp", n=vp)] if vp else amounts


def _goods(event: SeenEvent) -> list[tuple[Totalled, int]]:
    match event["kind"]:
        case "gain":
            return list(event["goods"].items())
        case "pay":
            return [(good, -n) for good, n in event["goods"].items()]
        case "take-die" if event["owner"] != event["seat"]:
            return [("resource", -1)]
        case "lock" if event["paid"]:
            return [("resource", -1)]
        case "turn-die":
            return [("debris", -1)]
        case "clear-board" | "eject-tile" | "sell-tile":
            return [("debris", event["debris"])]
        case "destroy":
            freed = event["freed"].count(event["seat"])
            return [("ravager-card", event["cards"]), ("robot", freed)]
        case "penalty" if event["penalty"] == "lose-ravager":
            return [("ravager-card", -1)]
        case "penalty" if event["penalty"] == "capture":
            return [("robot", -1)]
        case _:
            return []
