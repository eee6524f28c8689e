"""Tells the move that a hint points at, in the words of its label.

The page shows that label, so the plan must not say the same again in words of its own.
"""

from black_angel.bots.coaching.teller import Teller, promise, rescue, use_of_tile
from black_angel.content.shapes import Word
from black_angel.engine import moves as kinds
from black_angel.engine.moves import Move
from black_angel.engine.showing.offers import offers
from black_angel.engine.showing.words import die_word, say
from black_angel.engine.state import Event, State

# The labels of these moves give what is paid and gained.
_PRICED = (kinds.FIRE, kinds.USE, kinds.BOOST)


class Opening(Teller):
    """Hears the events of one move, and adds to its label only what the label leaves out."""

    def __init__(self, root: State, move: Move, after: State) -> None:
        super().__init__(root, after, root.step.seat)
        self.move = move
        self.label = offers(root)[root.legal.index(move)]["label"]
        self.aside: list[Word] = []

    def words(self) -> list[Word]:
        body = self.part.body()
        joint = ", " if self.move is kinds.SEQUENCE_B else ": "
        return say(self.label, self.aside, say(joint, body) if body else [])

    def hear(self, event: Event) -> None:
        priced = self.move.kind in _PRICED or self.move is kinds.STORE
        if not (priced and event["kind"] in ("pay", "gain", "score")):
            super().hear(event)

    def count(self, key: str, phrase: str, one: str, many: str) -> None:
        if key == "eject":
            super().count(key, phrase, one, many)
        else:
            # The label has told it, and the rest of the plan can speak of more.
            self.begun = [key]

    def on_sequence_b(self, event: Event) -> None:
        """The label says it all."""

    on_roll = on_sequence_b

    def on_score(self, event: Event) -> None:
        if event["source"] == "unused-pips":
            self.aside = say(" for unused pips")
        else:
            super().on_score(event)

    def on_sell_tile(self, event: Event) -> None:
        self.store(event)

    def on_change_die(self, event: Event) -> None:
        die, to = event["die"], event["to"]
        if die["value"] == to["value"]:
            self.aside = say(" is what ", die_word(die), " will count as")
        else:
            self.aside = say(", to set it to ", die_word(to))

    def on_destroy(self, event: Event) -> None:
        super().on_destroy(event)
        self.begun = ["destroy"]

    def on_buy_tile(self, event: Event) -> None:
        self.aside = use_of_tile(self.tiles[event["tile"]])

    def on_slide(self, event: Event) -> None:
        self.aside = say(self.company(event["tile"]) or [])

    def on_place_tile(self, event: Event) -> None:
        self.aside = self.cap(event)

    def on_fly(self, event: Event) -> None:
        card = self.destination(event)
        self.aside = promise(card, False) if card and not card.activation else rescue(event)

    def on_place(self, event: Event) -> None:
        self.aside = promise(self.cards[event["card"]], True)
        self.add_attack(event)

    def on_move_robot(self, event: Event) -> None:
        super().on_move_robot(event)
        self.aside = say(" (to roll more dice)") if event["inward"] else []

    def on_keep(self, event: Event) -> None:
        self.aside = promise(self.cards[event["secret"]["card"]], True)

    def on_discard(self, event: Event) -> None:
        if self.move.kind == kinds.DISCARD:
            self.aside = say(" (you can spare it best)")
        else:
            super().on_discard(event)

    def on_lock(self, event: Event) -> None:
        self.aside = say(", so that nobody can buy it")
