"""Turns the events of a plan into its parts."""

from collections.abc import Sequence

from black_angel.bots.coaching.part import Part
from black_angel.content.effects import Effect
from black_angel.content.faces import Mission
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
from black_angel.engine.moves import DONE, Move
from black_angel.engine.rules.hand import Discard
from black_angel.engine.rules.missions import Activate, ravagers_drawn
from black_angel.engine.rules.scoring import advanced_payments
from black_angel.engine.rules.ships import Fly
from black_angel.engine.showing.words import die_word, say, seat_word, slot_name
from black_angel.engine.state import Event, State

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


def _promise(card: Mission, owned: bool) -> list[Word]:
    """What a Mission in space offers its owner, or a ship on it."""
    if card.activation:
        return say(" (for each pip, ", _effect(card.effect), ")")
    effect = card.effect if owned else card.visitor
    return [] if effect is None else say(" (when it is ejected, ", _effect(effect), ")")


class Teller:
    """Has a method for each kind of event that is worth foretelling."""

    def __init__(self, root: State, moves: Sequence[Move], after: State) -> None:
        self.root = root
        self.after = after
        self.seat = root.step.seat
        self.cards = {card.id: card for card in root.pack.all_missions}
        self.tiles = {tile.id: tile for tile in root.pack.all_tiles}
        step = root.step
        self.parts = [Part()]
        if isinstance(step, Activate) and moves[0] is not DONE:
            self.begin(f"Use {root.mission_at(step.hex).card.name}")

    @property
    def part(self) -> Part:
        return self.parts[-1]

    def begin(self, title: str = "", idle: str = "") -> Part:
        self.parts.append(Part(title, idle))
        return self.part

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
        self._store(event)

    def on_play_card(self, event: Event) -> None:
        ravager = event["colour"] == "ravager"
        name = "a Ravager card" if ravager else self.cards[event["secret"]["card"]].name
        self.begin().add(f"play {name} on {slot_name(event['slot'])}")

    def on_fire(self, event: Event) -> None:
        self.part.count("fire", 1, lambda n: f"fire {counted(n, 'tile', 'tiles')}")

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
        self.part.add(
            "use a tile's boost" if event["boost"] else "turn a tile over, so that it can fire"
        )

    def on_change_die(self, event: Event) -> None:
        die, to = event["die"], event["to"]
        if die["value"] == to["value"]:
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
        self.part.count(
            "destroy", event["cards"], lambda n: say("take ", amount("ravager-card", n))
        )
        if freed := event["freed"].count(self.seat):
            self.part.count("free", freed, lambda n: say("free ", amount("robot", n)))

    def on_repair_action(self, event: Event) -> None:
        self.part.count("repair", 1, lambda n: f"take {counted(n, 'cube', 'cubes')}")

    on_repair_die = on_repair_action

    def on_buy_tile(self, event: Event) -> None:
        tile = self.tiles[event["tile"]]
        if tile.tally is None:
            self.part.add(
                f"buy {a_colour(tile.colour)} tile (when fired, ", _effect(tile.effect), ")"
            )
            return
        rate, item = amount("vp", tile.tally.rate), tally_word(tile.tally)["text"]
        self.part.add("buy the advanced tile that pays ", rate, f" for each {item}")

    def on_eject_tile(self, event: Event) -> None:
        if self.tiles[event["tile"]].tally is None:
            self.part.count("eject", 1, lambda n: f"eject {counted(n, 'tile', 'tiles')}")
        self._store(event)

    def on_place_tile(self, event: Event) -> None:
        payments = advanced_payments(self.after, self.after.players[self.seat])
        cap = next(paid.cap for paid in payments if paid.tile.id == event["tile"])
        place = f"put an advanced tile in the {event['colour']} place, where its cap is "
        self.part.add(place, amount("vp", cap))

    def on_slide(self, event: Event) -> None:
        slot = slot_name(event["slot"])
        if self.root.carried is not None and self.root.carried.id == event["tile"]:
            self.part.add(f"slide it into {slot}", self._company(event["tile"]))
        else:
            self.part.extend(f" and slide it into {slot}")

    def on_fly(self, event: Event) -> None:
        (strip, lane), hexes = event["path"][-1], len(event["path"]) - 1
        hex = strip * LANES + lane
        verb = "launch a ship and fly" if event["launched"] else "fly a ship"
        if isinstance(self.root.step, Fly) and len(self.parts) == 1 and not self.part.clauses:
            # The ship is already chosen.
            verb = "fly"
        card = self.after.mission_at(hex).card if self.after.occupied >> hex & 1 else None
        if card and hexes and any(placed.card is card for placed in self.root.placed):
            self.part.add(
                f"{verb} to {card.name}", [] if card.activation else _promise(card, False)
            )
        elif hexes:
            saved = (
                " (off the strip that is ejected next)" if event["path"][0][0] == 0 < strip else ""
            )
            self.part.add(f"{verb} {counted(hexes, 'hex', 'hexes')}{saved}")
        elif event["launched"]:
            self.part.add("launch a ship")

    def on_place(self, event: Event) -> None:
        card = self.cards[event["card"]]
        strip, lane = event["hex"]
        self.part.add(f"place {card.name}", _promise(card, True))
        if drawn := ravagers_drawn(self.after, strip * LANES + lane):
            self.part.add("suffer an attack by ", amount("ravager", drawn))

    def on_move_robot(self, event: Event) -> None:
        station = f"the {event['colour']} workstation"
        way = f"to {station} (to roll more dice)" if event["inward"] else f"back from {station}"
        self.part.count(way, 1, lambda n: f"move {counted(n, 'robot', 'robots')} {way}")

    def on_keep(self, event: Event) -> None:
        card = self.cards[event["secret"]["card"]]
        self.part.add(f"keep {card.name}", _promise(card, True))

    def on_discard(self, event: Event) -> None:
        name = self.cards[event["secret"]["card"]].name
        self.part.add(
            f"discard {name}", " (you can spare it best)" * isinstance(self.root.step, Discard)
        )

    def on_sequence_b(self, event: Event) -> None:
        self.begin("Sequence B")

    def on_pass(self, event: Event) -> None:
        self.begin("Pass")

    def on_roll(self, event: Event) -> None:
        self.part.add(f"roll {counted(len(event['dice']), 'die', 'dice')}")

    def on_lock(self, event: Event) -> None:
        price = say(" for ", amount("resource", 1)) if event["paid"] else []
        self.part.add("lock ", die_word(event["die"]), price, ", so that nobody can buy it")

    def on_clear_board(self, event: Event) -> None:
        if event["cards"]:
            self.part.add(f"clear {counted(event['cards'], 'slot', 'slots')}")
        self._store(event)

    def on_advance(self, event: Event) -> None:
        self.begin("The Black Angel advances")

    def on_eject_ships(self, event: Event) -> None:
        self.part.add("lose ", amount("ship", event["ships"]))

    def on_eject_mission(self, event: Event) -> None:
        self.part.add(f"eject your {self.cards[event['card']].name}")

    def _store(self, event: Event) -> None:
        if event["debris"]:
            self.part.gained["debris"] += event["debris"]

    def _company(self, tile_id: str) -> str:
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
