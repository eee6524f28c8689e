"""Tells events in words and icons. It is given only what the reader may see."""

from collections.abc import Callable, Iterable
from itertools import groupby

from black_angel.content import sentences
from black_angel.content.pack import Pack
from black_angel.content.sentences import amount, counted, listed
from black_angel.content.shapes import Colour, Word
from black_angel.content.terms import COLOURS
from black_angel.engine.shapes import DieView
from black_angel.engine.showing.shapes import Line
from black_angel.engine.showing.words import die_word, say, seat_word, slot_name
from black_angel.engine.state import Event

Told = str | list[Word]

_PENALTIES = {
    "damage-action": ", set off its Ravager",
    "damage-die": ", set off its Ravager",
    "lose-mission": ", owed its Ravager a Mission",
    "lose-ravager": ", lost a card to its Ravager",
    "capture": ", lost a robot to its Ravager",
}
_DAMAGE: Word = {"text": "damage", "icon": "debris", "n": 1}
_LOSSES = {"unused-pips": " for unused pips", "damaged-dice": " for damaged dice"}
_FINAL = {"spes": " for arriving at Spes", "advanced-tiles": " from advanced tiles"}
_TRIGGERS = {"spes": "The Black Angel has reached Spes.", "ravagers": "The Ravager deck is empty."}


def tell(pack: Pack, events: Iterable[Event]) -> list[Line]:
    """The lines for the events of one move, or of the setup."""
    teller = _Teller(pack)
    for kind, run in groupby(events, _run_of):
        teller.hear(kind[0], list(run))
    return teller.lines


def _run_of(event: Event) -> tuple[str, object]:
    """Neighbouring events with one key are told together."""
    kind = event["kind"]
    if kind == "gain" or (kind == "score" and event["vp"] > 0 and event["source"] not in _FINAL):
        return "gains", event["seat"]
    if kind == "tile-enters":
        return "tiles-enter", None
    return kind, id(event)


def _a(colour: Colour) -> str:
    return sentences.a_colour(COLOURS.index(colour))


def _goods(event: Event) -> list[Word]:
    return [amount(icon, n) for icon, n in event.get("goods", {}).items()]


def _dice(dice: list[DieView]) -> list[Word]:
    return listed([die_word(die) for die in dice])


class _Teller:
    """Has a method for each kind of event that is worth telling."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lines: list[Line] = []
        self.subject: int | None = None
        self.last: Event = {}
        self.names = {card.id: card.name for card in pack.all_missions}
        self.tiles = {tile.id: tile for tile in pack.all_tiles}

    def hear(self, kind: str, run: list[Event]) -> None:
        if kind == "gains":
            self.gains(run)
        elif kind == "tiles-enter":
            self.start(None, say(counted(len(run), "tile", "tiles"), " entered the display"))
        else:
            name = "pass_" if kind == "pass" else kind.replace("-", "_")
            method: Callable[[Event], None] | None = getattr(self, name, None)
            if method is not None:
                method(run[0])
        self.last = run[-1]

    def start(self, seat: int | None, words: Told) -> None:
        self.subject = seat
        self.lines.append({"seat": seat, "words": say(words), "joins": False})

    def join(self, words: Told) -> None:
        self.lines.append({"seat": self.subject, "words": say(words), "joins": True})

    def then(self, event: Event, words: Told, link: str = ", ") -> None:
        """Carries on the last line if it is about the same player."""
        if event["seat"] == self.subject:
            self.join(say(link, words))
        else:
            self.start(event["seat"], words)

    def tile(self, event: Event) -> Word:
        tile = self.tiles[event["tile"]]
        if tile.tally:
            return {"text": "an advanced tile", "icon": "advanced"}
        colour = COLOURS[tile.colour]
        return {"text": f"{_a(colour)} tile", "icon": "tile", "colour": colour}

    def card(self, event: Event) -> str:
        """Its name if the reader may know it, and otherwise its colour."""
        if event["colour"] == "ravager":
            return "a Ravager card"
        return self.names[event["card"]] if "card" in event else f"{_a(event['colour'])} Mission"

    def move(self, event: Event) -> None:
        self.subject = event["seat"]

    def turn(self, event: Event) -> None:
        self.subject = None

    def first_player(self, event: Event) -> None:
        self.start(event["seat"], "will go first")

    def bonus(self, event: Event) -> None:
        self.start(event["seat"], "took the turn order bonus")

    def gains(self, run: list[Event]) -> None:
        gained = [word for event in run for word in _goods(event)]
        vp = sum(event.get("vp", 0) for event in run)
        words = say("gained ", listed(gained + [amount("vp", vp)] * (vp > 0)))
        if self.last.get("kind") == "take-die":
            # Hal's price. The buyer's line must stay last, as the next move carries it on.
            self.join(say(", who ", words))
        else:
            self.then(run[0], words)

    def score(self, event: Event) -> None:
        vp, source = event["vp"], event["source"]
        if vp < 0:
            self.then(event, say("lost ", amount("vp", -vp), _LOSSES[source]))
        else:
            self.then(event, say("scored ", amount("vp", vp), _FINAL[source]))

    def pay(self, event: Event) -> None:
        self.then(event, say("paid ", listed(_goods(event))))

    def play_card(self, event: Event) -> None:
        self.start(event["seat"], f"played {self.card(event)} on {slot_name(event['slot'])}")

    def cube(self, event: Event) -> None:
        self.then(event, say("fired ", self.tile(event), " with it"))

    def take_die(self, event: Event) -> None:
        die = die_word(event["die"])
        if event["owner"] == event["seat"]:
            self.start(event["seat"], say("took ", die))
        else:
            price, seller = amount("resource", 1), seat_word(event["owner"])
            self.start(event["seat"], say("bought ", die, " for ", price, " from ", seller))

    def turn_die(self, event: Event) -> None:
        self.then(
            event, say("paid ", amount("debris", 1), " to turn it to ", die_word(event["to"]))
        )

    def action(self, event: Event) -> None:
        name = sentences.action_name(self.pack.actions[event["action"] - 1])
        slowed = event["pips"] < event["die"]["value"]
        value = f" (as a {event['pips']}, for the damage)" if slowed else ""
        self.then(event, f"used it on action {event['action']}, {name}{value}")

    def activate(self, event: Event) -> None:
        self.then(event, f"used it on {self.names[event['card']]}")

    def owners_use(self, event: Event) -> None:
        self.start(event["seat"], f"had the owner's use of {self.names[event['card']]}")

    def penalty(self, event: Event) -> None:
        self.join(_PENALTIES[event["penalty"]])

    def damage_action(self, event: Event) -> None:
        where = "" if self.last["kind"] == "ravager" else f" to action {event['action']}"
        self.join(say(", adding ", _DAMAGE, where))

    def damage_die(self, event: Event) -> None:
        die: Word = {"text": f"{_a(event['colour'])} die", "icon": "die", "colour": event["colour"]}
        self.join(say(", adding ", _DAMAGE, " to ", die))

    def ravager(self, event: Event) -> None:
        ravager: Word = {"text": "A Ravager", "icon": "ravager"}
        self.start(None, say(ravager, f" landed on action {event['action']}"))

    def stack_full(self, event: Event) -> None:
        self.start(None, f"A Ravager found action {event['action']} full, and was discarded")

    def no_room(self, event: Event) -> None:
        self.start(None, "No Ravager could land, so the rest of their deck was discarded")

    def destroy(self, event: Event) -> None:
        freed = say(", freeing ", amount("robot", len(event["freed"]))) if event["freed"] else []
        cards = amount("ravager", event["cards"])
        self.then(event, say("destroyed ", cards, f" on action {event['action']}", freed))

    def repair_action(self, event: Event) -> None:
        self.then(event, f"took a cube from action {event['action']}")

    def repair_die(self, event: Event) -> None:
        self.then(event, f"took a cube from {_a(event['colour'])} die")

    def buy_tile(self, event: Event) -> None:
        self.then(event, say("bought ", self.tile(event)))

    def slide(self, event: Event) -> None:
        self.join(f" for {slot_name(event['slot'])}")

    def eject_tile(self, event: Event) -> None:
        self.then(event, say("ejected ", self.tile(event)))

    def place_tile(self, event: Event) -> None:
        self.join(f" into the {event['colour']} place")

    def sell_tile(self, event: Event) -> None:
        self.then(event, say("sold ", self.tile(event)))

    def fly(self, event: Event) -> None:
        hexes = len(event["path"]) - 1
        far = counted(hexes, "hex", "hexes")
        if event["launched"]:
            self.then(event, f"launched a ship and flew {far}" if hexes else "launched a ship")
        elif hexes:
            self.then(event, f"flew a ship {far}")

    def place(self, event: Event) -> None:
        self.start(event["seat"], f"placed {self.names[event['card']]}")

    def comet(self, event: Event) -> None:
        self.then(event, "landed it on a comet")

    def move_robot(self, event: Event) -> None:
        way = "to" if event["inward"] else "from"
        self.then(event, f"moved a robot {way} the {event['colour']} workstation")

    def neutral_leaves(self, event: Event) -> None:
        self.join(", ousting the neutral robot")

    def draw(self, event: Event) -> None:
        if "cards" in event:
            cards = " and ".join(self.names[card] for card in event["cards"])
        elif event["count"] > 1:
            cards = f"two {event['colour']} Missions"
        else:
            cards = f"{_a(event['colour'])} Mission"
        self.start(event["seat"], f"drew {cards}")

    def keep(self, event: Event) -> None:
        self.then(event, f"kept {self.names[event['card']] if 'card' in event else 'one'}")

    def discard(self, event: Event) -> None:
        self.then(event, f"discarded {self.card(event)}")

    def turn_tile(self, event: Event) -> None:
        used = " for its boost" if event["boost"] else ""
        if event["before_die"]:
            self.start(event["seat"], f"turned a tile over{used}")
        else:
            self.then(event, f"turned a tile over{used}")

    def change_die(self, event: Event) -> None:
        die, to = event["die"], event["to"]
        own = event["owner"] == event["seat"]
        whose = [] if own else say(" of ", seat_word(event["owner"]))
        if die["value"] == to["value"]:
            self.then(event, say("let ", die_word(die), whose, f" count as {to['counts_as']}"))
        else:
            self.then(event, say("set ", die_word(die), whose, " to ", die_word(to)))

    def sequence_b(self, event: Event) -> None:
        returned = say(", returned ", _dice(event["returned"])) if event["returned"] else []
        self.start(event["seat"], say("played Sequence B", returned))

    def pass_(self, event: Event) -> None:
        self.start(event["seat"], "passed")

    def return_dice(self, event: Event) -> None:
        self.then(event, say("returned ", _dice(event["returned"])))

    def roll(self, event: Event) -> None:
        self.then(event, say("rolled ", _dice(event["dice"])))

    def lock(self, event: Event) -> None:
        paid = say(" for ", amount("resource", 1)) if event["paid"] else []
        self.then(event, say("locked ", die_word(event["die"]), paid))

    def clear_board(self, event: Event) -> None:
        if event["debris"]:
            self.then(event, say("stored ", amount("debris", event["debris"]), " from tiles"))

    def advance(self, event: Event) -> None:
        self.start(None, "The Black Angel advanced")

    def eject_ships(self, event: Event) -> None:
        self.start(event["seat"], say("lost ", amount("ship", event["ships"]), " with the strip"))

    def eject_mission(self, event: Event) -> None:
        self.then(event, f"had {self.names[event['card']]} ejected")

    def payout(self, event: Event) -> None:
        self.start(event["seat"], f"took the reward of {self.names[event['card']]}")

    def hal_card(self, event: Event) -> None:
        half = event["half"]
        used = f"played half {half.upper()}" if half else "found no die for either half"
        self.start(event["seat"], f"turned his card and {used}")

    def hal_idle(self, event: Event) -> None:
        self.then(event, "found nothing to do")

    def end_triggered(self, event: Event) -> None:
        self.start(None, f"{_TRIGGERS[event['ending']]} One more round follows this one")

    def final_scoring(self, event: Event) -> None:
        self.start(None, "The game is over")
