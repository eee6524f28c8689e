"""Tells the move that a hint points at, in the words of its label.

The page shows that label, so the plan must not say the same again in words of its own.
"""

from black_angel.coach.plan_text import PlanWriter, promise, rescue, use_of_tile
from black_angel.content.shapes import Word
from black_angel.engine.events import Event
from black_angel.engine.moves import Move
from black_angel.engine.state import State
from black_angel.present import english
from black_angel.present.offers import offers
from black_angel.present.words import die_word, loss_cause, say

# The labels of these moves give what is paid and gained.
_PRICED = ("fire", "use", "boost", "store")


class FirstMoveWriter(PlanWriter):
    """Hears the events of one move, and adds to its label only what the label leaves out."""

    def __init__(self, root: State, move: Move, after: State) -> None:
        super().__init__(root, after, root.step.seat)
        self.move = move
        self.label = english.words(offers(root)[root.legal.index(move)]["label"])
        self.aside: list[Word] = []

    def words(self) -> list[Word]:
        body = self.sentence.body()
        joint = ", " if self.move.kind == "sequence-b" else ": "
        return say(self.label, self.aside, say(joint, body) if body else [])

    def count(self, key: str, phrase: str, one: str, many: str) -> None:
        if key == "eject":
            super().count(key, phrase, one, many)
        else:
            # The label has told it, and the rest of the plan can speak of more.
            self.begun = [key]

    def write_event(self, event: Event) -> None:
        """Leaves out what the label says, and writes any other event as the rest of a plan does."""
        match event["kind"]:
            case "pay" | "gain" | "score" if self.move.kind in _PRICED:
                pass
            case "sequence-b" | "roll":
                pass
            case "score" if event["source"] == "unused-pips":
                self.aside = say(loss_cause(event["source"]))
            case "sell-tile":
                self.store(event["debris"])
            case "change-die":
                die, to = event["die"], event["to"]
                if die["value"] == to["value"]:
                    self.aside = say(" is what ", die_word(die), " will count as")
                else:
                    self.aside = say(", to set it to ", die_word(to))
            case "destroy":
                super().write_event(event)
                self.begun = ["destroy"]
            case "buy-tile":
                self.aside = use_of_tile(self.tiles[event["tile"]])
            case "slide":
                self.aside = say(self.company(event["tile"]) or [])
            case "place-tile":
                self.aside = self.cap(event["tile"])
            case "fly":
                card = self.destination(event)
                self.aside = promise(card, False) if card and not card.activation else rescue(event)
            case "place":
                self.aside = promise(self.cards[event["card"]], True)
                self.add_attack(event)
            case "move-robot":
                super().write_event(event)
                self.aside = say(" (to roll more dice)") if event["inward"] else []
            case "keep":
                self.aside = promise(self.cards[event["secret"]["card"]], True)
            case "discard" if self.move.kind == "discard":
                self.aside = say(" (you can spare it best)")
            case "lock":
                self.aside = say(", so that nobody can buy it")
            case _:
                super().write_event(event)
