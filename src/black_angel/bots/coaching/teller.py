"""Turns the events of a plan into its parts."""

from collections.abc import Collection

from black_angel.bots.coaching.part import Part
from black_angel.content.effects import Effect
from black_angel.content.faces import Mission, Tile
from black_angel.content.sentences import (
    a_colour,
    action_name,
    amount,
    counted,
    option_words,
    tally_word,
)
from black_angel.content.shapes import Word
from black_angel.content.terms import COLOURS, LANES
from black_angel.engine.rules.boosts import PickDie
from black_angel.engine.rules.missions import ravagers_drawn
from black_angel.engine.rules.scoring import advanced_payments
from black_angel.engine.rules.ships import Fly
from black_angel.engine.showing.words import die_word, say, seat_word, slot_name
from black_angel.engine.state import Event, State, Step

_PENALTIES = {
    "damage-action": "let its Ravager damage the next action",
    "damage-die": "let its Ravager damage a die",
    "lose-mission": "lose a Mission to its Ravager",
    "lose-ravager": "lose a card to its Ravager",
    "capture": "lose a robot to its Ravager",
}
_LOSSES = {"unused-pips": " for unused pips", "damaged-dice": " for damaged dice"}
_IDLE = ", which only uses up the die"


def _effect(effect: Effect) -> list[Word]:
    words: list[Word] = []
    for option in effect.options:
        words += say(", or " if words else [], option_words(option))
    return words


def use_of_tile(tile: Tile) -> list[Word]:
    """Returns what the tile does, as an aside to its name."""
    if tile.tally is None:
        return say(" (when fired, ", _effect(tile.effect), ")")
    rate, item = amount("vp", tile.tally.rate), tally_word(tile.tally)["text"]
    return say(" (it pays ", rate, f" for each {item})")


def promise(card: Mission, owned: bool) -> list[Word]:
    """Returns what a Mission in space offers its owner, or a ship on it."""
    if card.activation:
        return say(" (for each pip, ", _effect(card.effect), ")")
    effect = card.effect if owned else card.visitor
    return [] if effect is None else say(" (when it is ejected, ", _effect(effect), ")")


def rescue(flight: Event) -> list[Word]:
    """Returns an aside on a flight that takes a ship off the rear strip."""
    start, end = flight["path"][0][0], flight["path"][-1][0]
    return say(" (off the strip that is ejected next)") if start == 0 < end else []


class Teller:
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
        self.parts = [Part()]

    @property
    def part(self) -> Part:
        return self.parts[-1]

    def begin(self, title: str = "", idle: str = "") -> Part:
        self.parts.append(Part(title, idle))
        return self.part

    def count(self, key: str, phrase: str, one: str, many: str) -> None:
        """Adds one to a clause such as "fire 2 tiles". The things go in the phrase's braces."""
        more = "more " if key in self.begun else ""
        self.part.count(key, 1, lambda n: phrase.format(counted(n, more + one, more + many)))

    def answers(self, step: type[Step]) -> bool:
        """Says whether the next clause is the first, and settles a step that the plan began at."""
        return isinstance(self.root.step, step) and len(self.parts) == 1 and not self.part.clauses

    def hear(self, event: Event) -> None:
        method = getattr(self, "on_" + event["kind"].replace("-", "_"), None)
        if method is not None and event["seat"] == self.seat:
            method(event)

    def on_gain(self, event: Event) -> None:
        self.part.gained.update(event["goods"])

    def on_pay(self, event: Event) -> None:
        self.part.paid.update(event["goods"])

    def on_score(self, event: Event) -> None:
        if event["vp"] > 0:
            self.part.gained["vp"] += event["vp"]
        else:
            self.part.add("lose ", amount("vp", -event["vp"]), _LOSSES[event["source"]])

    def on_sell_tile(self, event: Event) -> None:
        self.part.paid["tile"] += 1
        self.store(event)

    def on_play_card(self, event: Event) -> None:
        ravager = event["colour"] == "ravager"
        name = "a Ravager card" if ravager else self.cards[event["secret"]["card"]].name
        self.begin().add(f"play {name} on {slot_name(event['slot'])}")

    def on_fire(self, event: Event) -> None:
        self.count("fire", "fire {}", "tile", "tiles")

    on_cube = on_fire

    def on_take_die(self, event: Event) -> None:
        die = die_word(event["die"])
        if event["owner"] == self.seat:
            self.begin().add("take ", die)
        else:
            owner = seat_word(event["owner"])
            self.begin().add("buy ", die, " from ", owner, " for ", amount("resource", 1))

    def on_turn_die(self, event: Event) -> None:
        verb = "turn it to " if self.part.clauses else "turn to "
        self.part.add(verb, die_word(event["to"]), " for ", amount("debris", 1))

    def on_turn_tile(self, event: Event) -> None:
        if event["boost"]:
            self.count("boost", "use {}", "boost", "boosts")
        else:
            self.count("turn", "turn {} over for firing", "tile", "tiles")

    def on_change_die(self, event: Event) -> None:
        die, to = event["die"], event["to"]
        if self.answers(PickDie):
            # The boost's label has said what becomes of the die.
            colour = f" and make it {to['counts_as']}" if die["value"] == to["value"] else ""
            self.part.add("choose ", die_word(die), colour or [])
        elif die["value"] == to["value"]:
            self.part.add("let ", die_word(die), f" count as {to['counts_as']}")
        else:
            self.part.add("set ", die_word(die), " to ", die_word(to))

    def on_action(self, event: Event) -> None:
        name = action_name(self.root.pack.actions[event["action"] - 1])
        self.begin(f"{name} with {counted(event['pips'], 'pip', 'pips')}", _IDLE)

    def on_activate(self, event: Event) -> None:
        self.begin(f"Activate {self.cards[event['card']].name}", _IDLE)

    def on_penalty(self, event: Event) -> None:
        self.part.add(_PENALTIES[event["penalty"]])

    def on_destroy(self, event: Event) -> None:
        more = say(" more") if "destroy" in self.begun else []
        self.part.count(
            "destroy", event["cards"], lambda n: say("take ", amount("ravager-card", n), more)
        )
        if freed := event["freed"].count(self.seat):
            self.part.count("free", freed, lambda n: say("free ", amount("robot", n)))

    def on_repair_action(self, event: Event) -> None:
        self.count("repair", "take {}", "cube", "cubes")

    on_repair_die = on_repair_action

    def on_buy_tile(self, event: Event) -> None:
        tile = self.tiles[event["tile"]]
        name = f"{a_colour(tile.colour)} tile" if tile.tally is None else "an advanced tile"
        self.part.add(f"buy {name}", use_of_tile(tile))

    def on_eject_tile(self, event: Event) -> None:
        if self.tiles[event["tile"]].tally is None:
            self.count("eject", "eject {}", "tile", "tiles")
        self.store(event)

    def on_place_tile(self, event: Event) -> None:
        self.part.add(f"put an advanced tile in the {event['colour']} place", self.cap(event))

    def on_slide(self, event: Event) -> None:
        slot = slot_name(event["slot"])
        if self.root.carried is not None and self.root.carried.id == event["tile"]:
            self.part.add(f"slide it into {slot}", self.company(event["tile"]))
        else:
            self.part.extend(f" and slide it into {slot}")

    def on_fly(self, event: Event) -> None:
        hexes = len(event["path"]) - 1
        verb = "launch a ship and fly" if event["launched"] else "fly a ship"
        if self.answers(Fly):
            # The ship is already chosen.
            verb = "fly"
        if card := self.destination(event):
            self.part.add(f"{verb} to {card.name}", [] if card.activation else promise(card, False))
        elif hexes:
            self.part.add(f"{verb} {counted(hexes, 'hex', 'hexes')}", rescue(event))
        elif verb == "fly":
            self.part.add("leave it where it is")
        elif event["launched"]:
            self.part.add("launch a ship")

    def on_place(self, event: Event) -> None:
        card = self.cards[event["card"]]
        self.part.add(f"place {card.name}", promise(card, True))
        self.add_attack(event)

    def on_move_robot(self, event: Event) -> None:
        station = f"the {event['colour']} workstation"
        way = f"to {station} (to roll more dice)" if event["inward"] else f"back from {station}"
        self.count(way, "move {} " + way, "robot", "robots")

    def on_keep(self, event: Event) -> None:
        card = self.cards[event["secret"]["card"]]
        self.part.add(f"keep {card.name}", promise(card, True))

    def on_discard(self, event: Event) -> None:
        name = self.cards[event["secret"]["card"]].name
        self.part.add(f"discard {name}")

    def on_sequence_b(self, event: Event) -> None:
        self.begin("Sequence B")

    def on_pass(self, event: Event) -> None:
        self.begin("Pass")

    def on_roll(self, event: Event) -> None:
        self.part.add(f"roll {counted(len(event['dice']), 'die', 'dice')}")

    def on_lock(self, event: Event) -> None:
        price = say(" for ", amount("resource", 1)) if event["paid"] else []
        self.part.add(
            "choose " if self.answers(PickDie) else "lock ",
            die_word(event["die"]),
            price,
            ", so that nobody can buy it",
        )

    def on_clear_board(self, event: Event) -> None:
        if event["cards"]:
            self.part.add(f"clear {counted(event['cards'], 'slot', 'slots')}")
        self.store(event)

    def on_advance(self, event: Event) -> None:
        self.begin("The Black Angel advances")

    def on_eject_ships(self, event: Event) -> None:
        self.part.add("lose ", amount("ship", event["ships"]))

    def on_eject_mission(self, event: Event) -> None:
        self.part.add(f"eject your {self.cards[event['card']].name}")

    def add_attack(self, placing: Event) -> None:
        strip, lane = placing["hex"]
        if drawn := ravagers_drawn(self.after, strip * LANES + lane):
            self.part.add("suffer an attack by ", amount("ravager", drawn))

    def destination(self, flight: Event) -> Mission | None:
        """Returns the Mission that the ship flies to, if it was there before the plan began."""
        strip, lane = flight["path"][-1]
        hex = strip * LANES + lane
        if len(flight["path"]) == 1 or not self.after.occupied >> hex & 1:
            return None
        card = self.after.mission_at(hex).card
        return card if any(placed.card is card for placed in self.root.placed) else None

    def cap(self, placing: Event) -> list[Word]:
        payments = advanced_payments(self.after, self.after.players[self.seat])
        cap = next(paid.cap for paid in payments if paid.tile.id == placing["tile"])
        return say(", where its cap is ", amount("vp", cap))

    def store(self, event: Event) -> None:
        if event["debris"]:
            self.part.gained["debris"] += event["debris"]

    def company(self, tile_id: str) -> str:
        """Such as the tiles that a card would fire along with this one."""
        grid = self.after.players[self.seat].grid
        tile = self.tiles[tile_id]
        if tile not in grid:
            return ""
        if tile.tally is not None:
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
