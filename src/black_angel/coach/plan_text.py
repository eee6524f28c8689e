"""Turns the events of a plan into its sentences."""

from collections.abc import Callable, Collection, Iterable
from typing import assert_never

from black_angel.coach import asides
from black_angel.coach.sentence import Sentence, with_aside
from black_angel.content.faces import Mission, Tile
from black_angel.content.messages import Message, msg, seat_msg
from black_angel.content.nouns import a_ravager_card, a_tile, action_name, amount, mission_name
from black_angel.content.terms import LANES
from black_angel.engine.events import (
    ChangeDieEvent,
    DestroyEvent,
    Event,
    FlyEvent,
    LockEvent,
    MoveRobotEvent,
    PlaceEvent,
    SlideEvent,
    TakeDieEvent,
)
from black_angel.engine.rules.boosts import PickDie
from black_angel.engine.rules.missions import ravagers_drawn
from black_angel.engine.rules.ships import Fly
from black_angel.engine.state import State, Step
from black_angel.present.nouns import loss_cause, rolled_die, slot_name

# Makes the clause for a number of like steps. Its text says whether they are "more" of them.
CountedClause = Callable[[int, str], Message]


def _tile_in_words(tile: Tile) -> Message:
    """Returns "a gray tile" with no icon, as the icon shows its colour too small to be read."""
    named = a_tile(tile)
    return {"id": named["id"], "args": named.get("args", {})}


class PlanWriter:
    """Adds a clause for each event that is worth foretelling.

    `begun` names what the plan has told of already, such as "fire", so that it can say "more".
    """

    def __init__(self, root: State, after: State, seat: int, begun: Collection[str] = ()) -> None:
        self.root = root
        self.after = after
        self.seat = seat
        self.player = after.players[seat]
        self.begun = begun
        self.cards = {card.id: card for card in root.pack.all_missions}
        self.tiles = {tile.id: tile for tile in root.pack.all_tiles}
        self.sentences = [Sentence()]

    @property
    def sentence(self) -> Sentence:
        return self.sentences[-1]

    def begin(self, title: Message | None = None, uses_die: bool = False) -> Sentence:
        self.sentences.append(Sentence(title, uses_die))
        return self.sentence

    def name(self, card_id: str) -> Message:
        return mission_name(self.root.pack, self.cards[card_id])

    def more(self, key: str) -> str:
        return "yes" if key in self.begun else "no"

    def count(self, key: str, clause: CountedClause) -> None:
        """Adds one to a clause such as "fire 2 tiles"."""
        self.sentence.count(key, 1, lambda n: clause(n, self.more(key)))

    def answers(self, step: type[Step]) -> bool:
        """Says whether the next clause is the first, and settles a step that the plan began at."""
        return (
            isinstance(self.root.step, step)
            and len(self.sentences) == 1
            and not self.sentence.clauses
        )

    def write(self, events: Iterable[Event]) -> None:
        """Adds the seat's own events to the plan, and passes over everyone else's."""
        for event in events:
            if event["seat"] == self.seat:
                self.write_event(event)

    def write_event(self, event: Event) -> None:
        sentence = self.sentence
        match event["kind"]:
            # Goods and VP
            case "gain":
                sentence.gained.update(event["goods"])
            case "pay":
                sentence.paid.update(event["goods"])
            case "score":
                if event["vp"] > 0:
                    sentence.gained["vp"] += event["vp"]
                else:
                    lost, cause = amount("vp", -event["vp"]), loss_cause(event["source"])
                    sentence.add(msg("plan-lose-vp", vp=lost, cause=cause))
            case "move-robot":
                self._move_robot(event)

            # Cards
            case "play-card":
                is_ravager = event["colour"] == "ravager"
                name = a_ravager_card() if is_ravager else self.name(event["secret"]["card"])
                self.begin().add(msg("plan-play-card", card=name, slot=slot_name(event["slot"])))
            case "place":
                promise = asides.promise(self.cards[event["card"]], owned=True)
                sentence.add(msg("plan-place", mission=self.name(event["card"])), promise)
                self.add_attack(event)
            case "activate":
                self.begin(msg("plan-activate", mission=self.name(event["card"])), uses_die=True)
            case "keep":
                kept = event["secret"]["card"]
                promise = asides.promise(self.cards[kept], owned=True)
                sentence.add(msg("plan-keep", mission=self.name(kept)), promise)
            case "discard":
                sentence.add(msg("plan-discard", mission=self.name(event["secret"]["card"])))

            # Dice and actions
            case "take-die":
                self._take_die(event)
            case "turn-die":
                to, cost = rolled_die(event["to"]), amount("debris", 1)
                sentence.add(msg("plan-turn-die", to=to, cost=cost))
            case "change-die":
                sentence.add(self._change_die(event))
            case "action":
                name = action_name(self.root.pack.actions[event["action"] - 1])
                self.begin(msg("plan-action", action=name, n=event["pips"]), uses_die=True)
            case "penalty":
                sentence.add(msg("plan-penalty", penalty=event["penalty"]))
            case "destroy":
                self._destroy(event)
            case "repair-action" | "repair-die":
                self.count("repair", lambda n, more: msg("plan-take-cubes", n=n, more=more))
            case "fly":
                self._fly(event)

            # Tiles
            case "fire" | "cube":
                self.count("fire", lambda n, more: msg("plan-fire", n=n, more=more))
            case "turn-tile":
                if event["boost"]:
                    self.count("boost", lambda n, more: msg("plan-use-boosts", n=n, more=more))
                else:
                    self.count("turn", lambda n, more: msg("plan-turn-tiles", n=n, more=more))
            case "buy-tile":
                tile = self.tiles[event["tile"]]
                sentence.add(
                    msg("plan-buy-tile", tile=_tile_in_words(tile)), asides.use_of_tile(tile)
                )
            case "slide":
                self._slide(event)
            case "eject-tile":
                if self.tiles[event["tile"]].end_scoring is None:
                    sentence.count("eject", 1, lambda n: msg("plan-eject-tiles", n=n))
                self.store(event["debris"])
            case "place-tile":
                cap = asides.cap(self.after, self.player, self.tiles[event["tile"]])
                sentence.add(msg("plan-place-tile", colour=event["colour"]), cap)
            case "sell-tile":
                sentence.paid["tile"] += 1
                self.store(event["debris"])

            # Sequence B and passing
            case "sequence-b":
                self.begin(msg("plan-sequence-b"))
            case "roll":
                sentence.add(msg("plan-roll", n=len(event["dice"])))
            case "lock":
                sentence.add(self._lock(event))
            case "clear-board":
                if event["cards"]:
                    sentence.add(msg("plan-clear-slots", n=event["cards"]))
                self.store(event["debris"])
            case "advance":
                self.begin(msg("plan-advance"))
            case "eject-ships":
                sentence.add(msg("plan-lose-ships", ships=amount("ship", event["ships"])))
            case "eject-mission":
                sentence.add(msg("plan-eject-mission", mission=self.name(event["card"])))
            case "pass":
                self.begin(msg("plan-pass"))

            case "bonus" | "owners-use" | "payout":
                # What these gain is told by the events that follow them.
                pass
            case (
                "move" | "first-player" | "turn" | "draw" | "end-triggered" | "final-scoring"
                | "game-over" | "neutral-leaves" | "return-dice" | "tile-enters" | "ravager"
                | "stack-full" | "no-room" | "damage-action" | "damage-die" | "hal-card"
                | "hal-idle" | "comet"
            ):  # fmt: skip
                # These are left to chance, lie outside the turn, or are not the seat's doing.
                pass
            case _:
                assert_never(event)

    def _move_robot(self, event: MoveRobotEvent) -> None:
        colour, way = event["colour"], "in" if event["inward"] else "out"

        def clause(n: int, more: str) -> Message:
            moved = msg("plan-move-robots", n=n, more=more, way=way, colour=colour)
            return with_aside(moved, asides.more_dice(event) if more == "no" else None)

        self.count(f"robot {way} {colour}", clause)

    def _take_die(self, event: TakeDieEvent) -> None:
        die = rolled_die(event["die"])
        if event["owner"] == self.seat:
            self.begin().add(msg("plan-take-die", die=die))
        else:
            owner, cost = seat_msg(event["owner"]), amount("resource", 1)
            self.begin().add(msg("plan-buy-die", die=die, owner=owner, cost=cost))

    def _change_die(self, event: ChangeDieEvent) -> Message:
        die, colour = rolled_die(event["die"]), event["to"]["counts_as"]
        is_recoloured = event["die"]["value"] == event["to"]["value"]
        if self.answers(PickDie):
            # The boost's label has said what becomes of the die.
            if is_recoloured:
                return msg("plan-choose-and-recolour", die=die, colour=colour)
            return msg("plan-choose-die", die=die)
        if is_recoloured:
            return msg("plan-recolour-die", die=die, colour=colour)
        return msg("plan-set-die", die=die, to=rolled_die(event["to"]))

    def _lock(self, event: LockEvent) -> Message:
        die = rolled_die(event["die"])
        if self.answers(PickDie):
            return msg("plan-choose-to-lock", die=die)
        if event["paid"]:
            return msg("plan-pay-to-lock", die=die, cost=amount("resource", 1))
        return msg("plan-lock", die=die)

    def _destroy(self, event: DestroyEvent) -> None:
        more = self.more("destroy")
        self.sentence.count(
            "destroy",
            event["cards"],
            lambda n: msg("plan-take-ravagers", cards=amount("ravager-card", n), more=more),
        )
        if freed := event["freed"].count(self.seat):
            self.sentence.count(
                "free", freed, lambda n: msg("plan-free-robots", robots=amount("robot", n))
            )

    def _slide(self, event: SlideEvent) -> None:
        slot, tile = slot_name(event["slot"]), self.tiles[event["tile"]]
        if self.root.carried is not None and self.root.carried.id == tile.id:
            self.sentence.add(msg("plan-slide", slot=slot), asides.place_in_grid(self.player, tile))
        else:
            # This takes the place of the purchase, which was the last clause.
            self.sentence.clauses[-1] = msg(
                "plan-buy-and-slide",
                tile=_tile_in_words(tile),
                aside=asides.use_of_tile(tile),
                slot=slot,
            )

    def _fly(self, event: FlyEvent) -> None:
        hexes = len(event["path"]) - 1
        ship = "chosen" if self.answers(Fly) else "new" if event["launched"] else "any"
        if card := self.destination(event):
            aside = None if card.activation else asides.promise(card, owned=False)
            self.sentence.add(msg("plan-fly-to", ship=ship, mission=self.name(card.id)), aside)
        elif hexes:
            self.sentence.add(msg("plan-fly", ship=ship, n=hexes), asides.rescue(event))
        elif ship == "chosen":
            self.sentence.add(msg("plan-stay"))
        elif ship == "new":
            self.sentence.add(msg("plan-launch"))

    def add_attack(self, placing: PlaceEvent) -> None:
        strip, lane = placing["hex"]
        if drawn := ravagers_drawn(self.after, strip * LANES + lane):
            self.sentence.add(msg("plan-attack", ravagers=amount("ravager", drawn)))

    def destination(self, flight: FlyEvent) -> Mission | None:
        """Returns the Mission that the ship flies to, if it was there before the plan began."""
        strip, lane = flight["path"][-1]
        hex = strip * LANES + lane
        if len(flight["path"]) == 1 or not self.after.occupied >> hex & 1:
            return None
        card = self.after.mission_at(hex).card
        return card if any(placed.card is card for placed in self.root.placed) else None

    def store(self, debris: int) -> None:
        """Counts the debris that goes from tiles to storage as a gain."""
        if debris:
            self.sentence.gained["debris"] += debris

    def messages(self) -> list[Message]:
        return [message for sentence in self.sentences if (message := sentence.message())]
