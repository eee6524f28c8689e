"""Writes the log's lines for the events of a move. It is given only what the reader may see."""

from collections.abc import Iterable

from black_angel.content.messages import Message, msg
from black_angel.content.nouns import amount
from black_angel.content.pack import Pack
from black_angel.engine.events import SeenEvent
from black_angel.present.log.amounts import amounts_of
from black_angel.present.log.clauses import FINAL_SOURCES, clause_of
from black_angel.present.shapes import Line, LineKind

_HEADLINES = frozenset({
    "play-card", "take-die", "action", "activate", "sequence-b", "pass", "hal-card",
})  # fmt: skip
# These never follow from the line before them.
_OPENERS = frozenset({
    "turn", "first-player", "bonus", "sequence-b", "pass", "end-triggered", "final-scoring",
    "take-die", "play-card", "draw", "place", "owners-use", "payout", "tile-enters", "advance",
    "eject-ships", "ravager", "stack-full", "no-room", "hal-card",
})  # fmt: skip
# These always do. Any other follows if the line before it is about the same seat.
_SEQUELS = frozenset({
    "neutral-leaves", "slide", "place-tile", "penalty", "damage-action", "damage-die",
})  # fmt: skip


def log_lines(pack: Pack, events: Iterable[SeenEvent]) -> list[Line]:
    """Returns the log's lines for the events of one move, or of the setup."""
    writer = _LogWriter(pack)
    for run in _runs(events):
        writer.write(run)
    return writer.lines


def _runs(events: Iterable[SeenEvent]) -> list[list[SeenEvent]]:
    """Groups the neighbouring events that share a line: a seat's gains, or tiles that enter."""
    runs: list[list[SeenEvent]] = []
    for event in events:
        if runs and _share_a_line(runs[-1][-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _share_a_line(first: SeenEvent, second: SeenEvent) -> bool:
    if _is_gain(first) and _is_gain(second):
        return first["seat"] == second["seat"]
    return first["kind"] == second["kind"] == "tile-enters"


def _is_gain(event: SeenEvent) -> bool:
    """Returns whether the event gives goods, or gives VP before the final scoring."""
    if event["kind"] == "score":
        return event["vp"] > 0 and event["source"] not in FINAL_SOURCES
    return event["kind"] == "gain"


class _LogWriter:
    """Collects the lines of one log entry. `subject` is the seat that they are now about."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lines: list[Line] = []
        self.subject: int | None = None
        self.last_kind = ""

    def write(self, run: list[SeenEvent]) -> None:
        """Adds the line for one event, or for a run of events that share a line."""
        event = run[0]
        if event["kind"] == "move":
            self.subject = event["seat"]
        elif event["kind"] == "fire" or event["kind"] == "game-over":
            # What a tile gains is told, and the score sheet shows the result.
            pass
        elif _is_gain(event):
            gains = [amount(gain["of"], gain["n"]) for gain in amounts_of(run)]
            self._add("gain", run, msg("log-gain", goods=gains))
        elif clause := clause_of(self.pack, event, len(run), self.last_kind):
            self._add(event["kind"], run, clause)
        self.last_kind = run[-1]["kind"]

    def _add(self, kind: LineKind, run: list[SeenEvent], message: Message) -> None:
        event = run[0]
        follows = self._follows(kind, event)
        seat = self._seat_of(event)
        if not follows:
            self.subject = None if kind == "turn" else seat
        self.lines.append(
            {
                "kind": kind,
                "seat": seat,
                "message": message,
                "headline": kind in _HEADLINES,
                "follows": follows,
                "amounts": amounts_of(run),
            }
        )

    def _seat_of(self, event: SeenEvent) -> int | None:
        """Returns the seat that a line is about, which for two kinds is not the event's."""
        if event["kind"] == "neutral-leaves":
            return self.subject
        return None if event["kind"] == "advance" else event["seat"]

    def _follows(self, kind: LineKind, event: SeenEvent) -> bool:
        if kind in _OPENERS or (event["kind"] == "turn-tile" and event["before_die"]):
            return False
        # Hal's price. The buyer stays the subject, as the next move carries on from the purchase.
        is_price = kind == "gain" and self.last_kind == "take-die"
        return kind in _SEQUELS or is_price or event["seat"] == self.subject
