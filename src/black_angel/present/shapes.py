"""The JSON shapes of an offered move and of a line of the log."""

from typing import Generic, Literal, NotRequired

from typing_extensions import TypedDict, TypeVar

from black_angel.content.messages import Message
from black_angel.content.shapes import Word
from black_angel.engine.events import Good

# A text with icons in it: English words, as programs get it, or a `Message`, as the page does.
Phrase = TypeVar("Phrase", default=list[Word])

MarkKind = Literal[
    # A tile that would fire, and one that the card matches but that cannot fire as things stand.
    "fire",
    "idle",
    # The cell where a tile would enter, and a tile that would move `to` another cell.
    "enter",
    "move",
    # A tile, or a hex with a Mission or ships, that would be ejected.
    "eject",
    # An action that the die would give `n` pips.
    "pips",
    # A stack whose top card would strike, and the action or supply that it would damage.
    "penalty",
    "damage",
    # A die that would go back with `n` pips, and a supply that `n` dice would be rolled from.
    "lose",
    "roll",
    # A hex whose Mission would pay someone.
    "pay",
]


class Mark(TypedDict):
    piece: str
    kind: MarkKind
    n: NotRequired[int]
    to: NotRequired[str]


class Preview(TypedDict, Generic[Phrase]):
    """What a move would do: in sentences, and as marks on the pieces that it would touch."""

    words: Phrase
    marks: list[Mark]


class Offer(TypedDict, Generic[Phrase]):
    """A legal move, and how it is made at a table.

    `picks` names the pieces to click, in order. Offers with equal picks differ by `label`, and
    one marked `ask` shows its label before it is played. A `button` offer is in the prompt too.

    Pieces: `card:<id>`, `card:ravager`, `slot:<0-5>` (also a tile's way in), `cell:<0-8>`,
    `die:<seat>:<colour>:<value>:<counts_as>`, `locker:<seat>`, `taken-die`, `action:<1-6>`,
    `damage:<1-6>`, `stack:<1-6>`, `supply:<colour>`, `hex:<strip>:<lane>`, `ship:<strip>:<lane>`,
    `new-ship`, `display:<index>`, `advanced:<index>`, `place:<colour>`, `storage`,
    `ejected-tiles`, `break-room` and `workstation:<colour>`.

    A Mission's use can be played so many `times` at once. A piece that can be dragged has the piece
    that it goes `onto`, or "next" if the decision after this move chooses that.

    A flight has its `path` of [strip, lane]. Where a Mission is placed, or could be after the
    flight, `ravagers` is how many that would draw, and `icons` are the hexes that show them.

    A move that a click on the next one would leave in no doubt, such as choosing the only ship,
    has the next ones as `sequels`. They come only with messages.
    """

    move: str
    label: Phrase
    picks: list[str]
    button: bool
    ask: bool
    times: int
    onto: str | None
    path: list[list[int]]
    ravagers: int | None
    icons: list[list[int]]
    preview: Preview[Phrase] | None
    sequels: NotRequired[list["Offer[Phrase]"]]


# The kind of the event that a line tells. VP that are gained in play are a "gain" too.
LineKind = Literal[
    "turn", "first-player", "bonus", "sequence-b", "pass", "clear-board", "end-triggered",
    "final-scoring", "gain", "pay", "score", "move-robot", "neutral-leaves", "roll", "take-die",
    "turn-die", "change-die", "lock", "return-dice", "action", "play-card", "draw", "keep",
    "discard", "place", "activate", "owners-use", "eject-mission", "payout", "cube", "tile-enters",
    "buy-tile", "slide", "eject-tile", "place-tile", "sell-tile", "turn-tile", "fly", "advance",
    "eject-ships", "ravager", "stack-full", "no-room", "penalty", "damage-action", "damage-die",
    "repair-action", "repair-die", "destroy", "hal-card", "hal-idle", "comet",
]  # fmt: skip
Totalled = Good | Literal["vp"]


class Amount(TypedDict):
    """Goods or VP that are gained, or with `n` below 0, paid or lost."""

    of: Totalled
    n: int


class Line(TypedDict):
    """Something that happened. A line of the kind "turn" marks where `seat`'s turn begins.

    `message` is a clause with no subject, about `seat`. With no seat it is a whole sentence, but
    for its full stop. The `headline`s of a turn tell it at a glance. A line that `follows` from
    the one before it may refer to that one, as "it". `amounts` are the seat's.
    """

    kind: LineKind
    seat: int | None
    message: Message
    headline: bool
    follows: bool
    amounts: list[Amount]


class EnglishLine(TypedDict):
    """Something that happened, told after the name of `seat` if it has one.

    A line that `joins` carries on the one before it, and begins with its own punctuation.
    """

    seat: int | None
    words: list[Word[str]]
    joins: bool
