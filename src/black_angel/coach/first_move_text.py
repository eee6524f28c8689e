"""Tells what the label of a hinted move leaves out.

A hint begins with that label, so the plan must not say the same again in words of its own.
"""

from black_angel.coach import asides
from black_angel.coach.plan_text import CountedClause, PlanWriter
from black_angel.coach.sentence import sentence_of
from black_angel.content.messages import Message, msg
from black_angel.engine.events import Event
from black_angel.engine.moves import Move
from black_angel.engine.state import State
from black_angel.present.nouns import rolled_die

# The labels of these moves give what is paid and gained.
_PRICED = ("fire", "use", "boost", "store")


class FirstMoveWriter(PlanWriter):
    """Hears the events of one move. Its first sentences say what that move is good for."""

    def __init__(self, root: State, move: Move, after: State) -> None:
        super().__init__(root, after, root.step.seat)
        self.move = move
        self.asides: list[Message] = []

    def messages(self) -> list[Message]:
        return [sentence_of([aside]) for aside in self.asides] + super().messages()

    def note(self, aside: Message | None) -> None:
        if aside:
            self.asides.append(aside)

    def count(self, key: str, clause: CountedClause) -> None:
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
                self.note(msg("aside-unused-pips"))
            case "sell-tile":
                self.store(event["debris"])
            case "change-die":
                die, to = event["die"], event["to"]
                if die["value"] == to["value"]:
                    self.note(msg("aside-recoloured", die=rolled_die(die), colour=to["counts_as"]))
                else:
                    self.note(msg("aside-set", to=rolled_die(to)))
            case "destroy":
                super().write_event(event)
                self.begun = ["destroy"]
            case "buy-tile":
                self.note(asides.use_of_tile(self.tiles[event["tile"]]))
            case "slide":
                self.note(asides.place_in_grid(self.player, self.tiles[event["tile"]]))
            case "place-tile":
                self.note(asides.cap(self.after, self.player, self.tiles[event["tile"]]))
            case "fly":
                card = self.destination(event)
                if card and not card.activation:
                    self.note(asides.promise(card, owned=False))
                else:
                    self.note(asides.rescue(event))
            case "place":
                self.note(asides.promise(self.cards[event["card"]], owned=True))
                self.add_attack(event)
            case "move-robot":
                super().write_event(event)
                self.note(asides.more_dice(event))
            case "keep":
                self.note(asides.promise(self.cards[event["secret"]["card"]], owned=True))
            case "discard" if self.move.kind == "discard":
                self.note(msg("aside-spare"))
            case "lock":
                self.note(msg("aside-locked"))
            case _:
                super().write_event(event)
