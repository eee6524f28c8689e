"""Turns the events of a plan into its parts."""

from collections.abc import Collection, Iterable
from typing import assert_never

from black_angel.coach.sentence import Sentence
from black_angel.content.effects import Effect
from black_angel.content.faces import Mission, Tile
from black_angel.content.sentences import (
    a_colour,
    action_name,
    amount,
    counted,
    counted_item_word,
    option_words,
)
from black_angel.content.shapes import PenaltyKind, Word
from black_angel.content.terms import COLOURS, LANES
from black_angel.engine.events import (
    ChangeDieEvent,
    DestroyEvent,
    Event,
    FlyEvent,
    PlaceEvent,
    TakeDieEvent,
)
from black_angel.engine.rules.boosts import PickDie
from black_angel.engine.rules.missions import ravagers_drawn
from black_angel.engine.rules.scoring import advanced_payments
from black_angel.engine.rules.ships import Fly
from black_angel.engine.state import State, Step
from black_angel.present.words import die_word, loss_cause, say, seat_word, slot_name

_IDLE = ", which only uses up the die"


def _effect(effect: Effect) -> list[Word]:
    words: list[Word] = []
    for option in effect.options:
        words += say(", or " if words else [], option_words(option))
    return words


def use_of_tile(tile: Tile) -> list[Word]:
    """Returns what the tile does, as an aside to its name."""
    if tile.end_scoring is None:
        return say(" (when fired, ", _effect(tile.effect), ")")
    rate, item = amount("vp", tile.end_scoring.rate), counted_item_word(tile.end_scoring)["text"]
    return say(" (it pays ", rate, f" for each {item})")


def promise(card: Mission, owned: bool) -> list[Word]:
    """Returns what a Mission in space offers its owner, or a ship on it."""
    if card.activation:
        return say(" (for each pip, ", _effect(card.effect), ")")
    effect = card.effect if owned else card.visitor
    return [] if effect is None else say(" (when it is ejected, ", _effect(effect), ")")


def _penalty(penalty: PenaltyKind) -> str:
    match penalty:
        case "damage-action":
            return "let its Ravager damage the next action"
        case "damage-die":
            return "let its Ravager damage a die"
        case "lose-mission":
            return "lose a Mission to its Ravager"
        case "lose-ravager":
            return "lose a card to its Ravager"
        case "capture":
            return "lose a robot to its Ravager"
        case _:
            assert_never(penalty)


def rescue(flight: FlyEvent) -> list[Word]:
    """Returns an aside on a flight that takes a ship off the rear strip."""
    start, end = flight["path"][0][0], flight["path"][-1][0]
    return say(" (off the strip that is ejected next)") if start == 0 < end else []


class PlanWriter:
    """Has a method for each kind of event that is worth foretelling.

    `begun` names what the plan has told of already, such as "fire", so that it can say "more".
    """

    def __init__(self, root: State, after: State, seat: int, begun: Collection[str] = ()) -> None:
        self.root = root
        self.after = after
        self.seat = seat
        self.begun = begun
        self.cards = {card.id: card for card in root.pack.all_missions}
        self.tiles = {tile.id: tile for tile in root.pack.all_tiles}
        self.sentences = [Sentence()]

    @property
    def sentence(self) -> Sentence:
        return self.sentences[-1]

    def begin(self, title: str = "", idle: str = "") -> Sentence:
        self.sentences.append(Sentence(title, idle))
        return self.sentence

    def count(self, key: str, phrase: str, one: str, many: str) -> None:
        """Adds one to a clause such as "fire 2 tiles". The things go in the phrase's braces."""
        more = "more " if key in self.begun else ""
        self.sentence.count(key, 1, lambda n: phrase.format(counted(n, more + one, more + many)))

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
                    sentence.add("lose ", amount("vp", -event["vp"]), loss_cause(event["source"]))
            case "move-robot":
                place = f"the {event['colour']} workstation"
                way = f"to {place} (to roll more dice)" if event["inward"] else f"back from {place}"
                self.count(way, "move {} " + way, "robot", "robots")

            # Cards
            case "play-card":
                ravager = event["colour"] == "ravager"
                name = "a Ravager card" if ravager else self.cards[event["secret"]["card"]].name
                self.begin().add(f"play {name} on {slot_name(event['slot'])}")
            case "place":
                card = self.cards[event["card"]]
                sentence.add(f"place {card.name}", promise(card, True))
                self.add_attack(event)
            case "activate":
                self.begin(f"Activate {self.cards[event['card']].name}", _IDLE)
            case "keep":
                card = self.cards[event["secret"]["card"]]
                sentence.add(f"keep {card.name}", promise(card, True))
            case "discard":
                sentence.add(f"discard {self.cards[event['secret']['card']].name}")

            # Dice and actions
            case "take-die":
                self._take_die(event)
            case "turn-die":
                verb = "turn it to " if sentence.clauses else "turn to "
                sentence.add(verb, die_word(event["to"]), " for ", amount("debris", 1))
            case "change-die":
                self._change_die(event)
            case "action":
                name = action_name(self.root.pack.actions[event["action"] - 1])
                self.begin(f"{name} with {counted(event['pips'], 'pip', 'pips')}", _IDLE)
            case "penalty":
                sentence.add(_penalty(event["penalty"]))
            case "destroy":
                self._destroy(event)
            case "repair-action" | "repair-die":
                self.count("repair", "take {}", "cube", "cubes")
            case "fly":
                self._fly(event)

            # Tiles
            case "fire" | "cube":
                self.count("fire", "fire {}", "tile", "tiles")
            case "turn-tile":
                if event["boost"]:
                    self.count("boost", "use {}", "boost", "boosts")
                else:
                    self.count("turn", "turn {} over for firing", "tile", "tiles")
            case "buy-tile":
                tile = self.tiles[event["tile"]]
                kind = a_colour(tile.colour) if tile.end_scoring is None else "an advanced"
                sentence.add(f"buy {kind} tile", use_of_tile(tile))
            case "slide":
                slot = slot_name(event["slot"])
                if self.root.carried is not None and self.root.carried.id == event["tile"]:
                    sentence.add(f"slide it into {slot}", self.company(event["tile"]))
                else:
                    sentence.extend(f" and slide it into {slot}")
            case "eject-tile":
                if self.tiles[event["tile"]].end_scoring is None:
                    self.count("eject", "eject {}", "tile", "tiles")
                self.store(event["debris"])
            case "place-tile":
                place = f"the {event['colour']} place"
                sentence.add(f"put an advanced tile in {place}", self.cap(event["tile"]))
            case "sell-tile":
                sentence.paid["tile"] += 1
                self.store(event["debris"])

            # Sequence B and passing
            case "sequence-b":
                self.begin("Sequence B")
            case "roll":
                sentence.add(f"roll {counted(len(event['dice']), 'die', 'dice')}")
            case "lock":
                verb = "choose " if self.answers(PickDie) else "lock "
                price = say(" for ", amount("resource", 1)) if event["paid"] else []
                sentence.add(verb, die_word(event["die"]), price, ", so that nobody can buy it")
            case "clear-board":
                if event["cards"]:
                    sentence.add(f"clear {counted(event['cards'], 'slot', 'slots')}")
                self.store(event["debris"])
            case "advance":
                self.begin("The Black Angel advances")
            case "eject-ships":
                sentence.add("lose ", amount("ship", event["ships"]))
            case "eject-mission":
                sentence.add(f"eject your {self.cards[event['card']].name}")
            case "pass":
                self.begin("Pass")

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

    def _take_die(self, event: TakeDieEvent) -> None:
        die = die_word(event["die"])
        if event["owner"] == self.seat:
            self.begin().add("take ", die)
        else:
            owner = seat_word(event["owner"])
            self.begin().add("buy ", die, " from ", owner, " for ", amount("resource", 1))

    def _change_die(self, event: ChangeDieEvent) -> None:
        die, to = event["die"], event["to"]
        if self.answers(PickDie):
            # The boost's label has said what becomes of the die.
            colour = f" and make it {to['counts_as']}" if die["value"] == to["value"] else ""
            self.sentence.add("choose ", die_word(die), colour or [])
        elif die["value"] == to["value"]:
            self.sentence.add("let ", die_word(die), f" count as {to['counts_as']}")
        else:
            self.sentence.add("set ", die_word(die), " to ", die_word(to))

    def _destroy(self, event: DestroyEvent) -> None:
        more = say(" more") if "destroy" in self.begun else []
        self.sentence.count(
            "destroy", event["cards"], lambda n: say("take ", amount("ravager-card", n), more)
        )
        if freed := event["freed"].count(self.seat):
            self.sentence.count("free", freed, lambda n: say("free ", amount("robot", n)))

    def _fly(self, event: FlyEvent) -> None:
        hexes = len(event["path"]) - 1
        verb = "launch a ship and fly" if event["launched"] else "fly a ship"
        if self.answers(Fly):
            # The ship is already chosen.
            verb = "fly"
        if card := self.destination(event):
            aside = [] if card.activation else promise(card, False)
            self.sentence.add(f"{verb} to {card.name}", aside)
        elif hexes:
            self.sentence.add(f"{verb} {counted(hexes, 'hex', 'hexes')}", rescue(event))
        elif verb == "fly":
            self.sentence.add("leave it where it is")
        elif event["launched"]:
            self.sentence.add("launch a ship")

    def add_attack(self, placing: PlaceEvent) -> None:
        strip, lane = placing["hex"]
        if drawn := ravagers_drawn(self.after, strip * LANES + lane):
            self.sentence.add("suffer an attack by ", amount("ravager", drawn))

    def destination(self, flight: FlyEvent) -> Mission | None:
        """Returns the Mission that the ship flies to, if it was there before the plan began."""
        strip, lane = flight["path"][-1]
        hex = strip * LANES + lane
        if len(flight["path"]) == 1 or not self.after.occupied >> hex & 1:
            return None
        card = self.after.mission_at(hex).card
        return card if any(placed.card is card for placed in self.root.placed) else None

    def cap(self, tile_id: str) -> list[Word]:
        """Returns an aside on the cap that an advanced tile has after the plan."""
        payments = advanced_payments(self.after, self.after.players[self.seat])
        cap = next(paid.cap for paid in payments if paid.tile.id == tile_id)
        return say(", where its cap is ", amount("vp", cap))

    def store(self, debris: int) -> None:
        """Counts the debris that goes from tiles to storage as a gain."""
        if debris:
            self.sentence.gained["debris"] += debris

    def company(self, tile_id: str) -> str:
        """Such as the tiles that a card would fire along with this one."""
        grid = self.after.players[self.seat].grid
        tile = self.tiles[tile_id]
        if tile not in grid:
            return ""
        if tile.end_scoring is not None:
            return " (once pushed out of the grid, it can have a higher cap)"
        row, column = divmod(grid.index(tile), 3)
        beside = sum(
            other is not None and other is not tile and other.colour == tile.colour
            for cell, other in enumerate(grid)
            if cell // 3 == row or cell % 3 == column
        )
        colour = COLOURS[tile.colour]
        return f", in line with {counted(beside, f'{colour} tile', f'{colour} tiles')}" * (
            beside > 0
        )
