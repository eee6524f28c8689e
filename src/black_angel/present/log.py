"""Writes the log: the events of a move, in words and icons.

It is given only what the reader may see.
"""

from collections.abc import Iterable
from typing import assert_never

from black_angel.content import sentences
from black_angel.content.pack import Pack
from black_angel.content.sentences import amount, counted, listed
from black_angel.content.shapes import Colour, PenaltyKind, Word
from black_angel.content.terms import COLOURS
from black_angel.engine.events import (
    ActionEvent,
    ChangeDieEvent,
    DiscardEvent,
    DrawEvent,
    FlyEvent,
    Good,
    PlayCardEvent,
    ScoreEvent,
    SeenEvent,
    TakeDieEvent,
)
from black_angel.engine.shapes import DieView
from black_angel.present.shapes import Line
from black_angel.present.words import die_word, loss_cause, say, seat_word, slot_name

Phrase = str | list[Word]

_DAMAGE: Word = {"text": "damage", "icon": "debris", "n": 1}
_RAVAGER: Word = {"text": "A Ravager", "icon": "ravager"}
_FINAL_SCORES = {"spes": " for arriving at Spes", "advanced-tiles": " from advanced tiles"}
_TRIGGERS = {"spes": "The Black Angel has reached Spes.", "ravagers": "The Ravager deck is empty."}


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
        return event["vp"] > 0 and event["source"] not in _FINAL_SCORES
    return event["kind"] == "gain"


class _LogWriter:
    """Collects the lines of one log entry. `subject` is the seat that the last line is about."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lines: list[Line] = []
        self.subject: int | None = None
        self.last_kind = ""
        self.names = {card.id: card.name for card in pack.all_missions}
        self.tiles = {tile.id: tile for tile in pack.all_tiles}

    def write(self, run: list[SeenEvent]) -> None:
        """Adds the words for one event, or for a run of events that share a line."""
        event = run[0]
        seat = event["seat"]
        match event["kind"]:
            # Turns
            case "move":
                self.subject = seat
            case "turn":
                self.subject = None
            case "first-player":
                self.start(seat, "will go first")
            case "bonus":
                self.start(seat, "took the turn order bonus")
            case "sequence-b":
                dice = say(", returned ", _dice(event["returned"])) if event["returned"] else []
                self.start(seat, say("played Sequence B", dice))
            case "pass":
                self.start(seat, "passed")
            case "clear-board":
                if cubes := event["debris"]:
                    self.then(seat, say("stored ", amount("debris", cubes), " from tiles"))
            case "end-triggered":
                self.start(None, f"{_TRIGGERS[event['ending']]} One more round follows this one")
            case "final-scoring":
                self.start(None, "The game is over")

            # Goods and VP
            case "gain":
                self.gains(run)
            case "score":
                if _is_gain(event):
                    self.gains(run)
                else:
                    self.then(seat, _score(event))
            case "pay":
                self.then(seat, say("paid ", listed(_goods(event["goods"]))))
            case "move-robot":
                way = "to" if event["inward"] else "from"
                self.then(seat, f"moved a robot {way} the {event['colour']} workstation")
            case "neutral-leaves":
                self.join(", ousting the neutral robot")

            # Dice
            case "roll":
                self.then(seat, say("rolled ", _dice(event["dice"])))
            case "take-die":
                self.start(seat, _take_die(event))
            case "turn-die":
                turned = die_word(event["to"])
                self.then(seat, say("paid ", amount("debris", 1), " to turn it to ", turned))
            case "change-die":
                self.then(seat, _change_die(event))
            case "lock":
                paid = say(" for ", amount("resource", 1)) if event["paid"] else []
                self.then(seat, say("locked ", die_word(event["die"]), paid))
            case "return-dice":
                self.then(seat, say("returned ", _dice(event["returned"])))
            case "action":
                self.then(seat, self.action(event))

            # Cards
            case "play-card":
                self.start(seat, f"played {self.card(event)} on {slot_name(event['slot'])}")
            case "draw":
                self.start(seat, f"drew {self.drawn(event)}")
            case "keep":
                self.then(seat, f"kept {self.names[event['card']] if 'card' in event else 'one'}")
            case "discard":
                self.then(seat, f"discarded {self.card(event)}")
            case "place":
                self.start(seat, f"placed {self.names[event['card']]}")
            case "activate":
                self.then(seat, f"used it on {self.names[event['card']]}")
            case "owners-use":
                self.start(seat, f"had the owner's use of {self.names[event['card']]}")
            case "eject-mission":
                self.then(seat, f"had {self.names[event['card']]} ejected")
            case "payout":
                self.start(seat, f"took the reward of {self.names[event['card']]}")

            # Tiles
            case "cube":
                self.then(seat, say("fired ", self.tile(event["tile"]), " with it"))
            case "tile-enters":
                self.start(None, say(counted(len(run), "tile", "tiles"), " entered the display"))
            case "buy-tile":
                self.then(seat, say("bought ", self.tile(event["tile"])))
            case "slide":
                self.join(f" for {slot_name(event['slot'])}")
            case "eject-tile":
                self.then(seat, say("ejected ", self.tile(event["tile"])))
            case "place-tile":
                self.join(f" into the {event['colour']} place")
            case "sell-tile":
                self.then(seat, say("sold ", self.tile(event["tile"])))
            case "turn-tile":
                turned_over = "turned a tile over" + (" for its boost" if event["boost"] else "")
                if event["before_die"]:
                    self.start(seat, turned_over)
                else:
                    self.then(seat, turned_over)

            # Space
            case "fly":
                if flight := _flight(event):
                    self.then(seat, flight)
            case "advance":
                self.start(None, "The Black Angel advanced")
            case "eject-ships":
                self.start(seat, say("lost ", amount("ship", event["ships"]), " with the strip"))

            # Ravagers
            case "ravager":
                self.start(None, say(_RAVAGER, f" landed on action {event['action']}"))
            case "stack-full":
                number = event["action"]
                self.start(None, f"A Ravager found action {number} full, and was discarded")
            case "no-room":
                self.start(None, "No Ravager could land, so the rest of their deck was discarded")
            case "penalty":
                self.join(_penalty(event["penalty"]))
            case "damage-action":
                where = "" if self.last_kind == "ravager" else f" to action {event['action']}"
                self.join(say(", adding ", _DAMAGE, where))
            case "damage-die":
                colour = event["colour"]
                die: Word = {"text": f"{_a(colour)} die", "icon": "die", "colour": colour}
                self.join(say(", adding ", _DAMAGE, " to ", die))
            case "repair-action":
                self.then(seat, f"took a cube from action {event['action']}")
            case "repair-die":
                self.then(seat, f"took a cube from {_a(event['colour'])} die")
            case "destroy":
                robots = len(event["freed"])
                freed = say(", freeing ", amount("robot", robots)) if robots else []
                cards = amount("ravager", event["cards"])
                self.then(seat, say("destroyed ", cards, f" on action {event['action']}", freed))

            # Hal
            case "hal-card":
                half = event["half"]
                used = f"played half {half.upper()}" if half else "found no die for either half"
                self.start(seat, f"turned his card and {used}")
            case "hal-idle":
                self.then(seat, "found nothing to do")
            case "comet":
                self.then(seat, "landed it on a comet")

            case "fire" | "game-over":
                # What a tile gains is told, and the score sheet shows the result.
                pass
            case _:
                assert_never(event)
        self.last_kind = run[-1]["kind"]

    def start(self, seat: int | None, words: Phrase) -> None:
        """Starts a new line, about the seat or about nobody."""
        self.subject = seat
        self.lines.append({"seat": seat, "words": say(words), "joins": False})

    def join(self, words: Phrase) -> None:
        """Carries on the last line, whoever it is about."""
        self.lines.append({"seat": self.subject, "words": say(words), "joins": True})

    def then(self, seat: int | None, words: Phrase) -> None:
        """Carries on the last line if it is about the same seat, and otherwise starts one."""
        if seat == self.subject:
            self.join(say(", ", words))
        else:
            self.start(seat, words)

    def gains(self, run: list[SeenEvent]) -> None:
        """Adds one clause for all the goods and VP in a run of gains."""
        goods = [word for gain in run if gain["kind"] == "gain" for word in _goods(gain["goods"])]
        vp = sum(gain["vp"] for gain in run if gain["kind"] == "score")
        words = say("gained ", listed(goods + [amount("vp", vp)] * (vp > 0)))
        if self.last_kind == "take-die":
            # Hal's price. The buyer's line must stay last, as the next move carries it on.
            self.join(say(", who ", words))
        else:
            self.then(run[0]["seat"], words)

    def tile(self, tile_id: str) -> Word:
        tile = self.tiles[tile_id]
        if tile.end_scoring:
            return {"text": "an advanced tile", "icon": "advanced"}
        colour = COLOURS[tile.colour]
        return {"text": f"{_a(colour)} tile", "icon": "tile", "colour": colour}

    def card(self, event: PlayCardEvent | DiscardEvent) -> str:
        """Returns the card's name if the reader may know it, and otherwise its colour."""
        colour = event["colour"]
        if colour == "ravager":
            return "a Ravager card"
        return self.names[event["card"]] if "card" in event else f"{_a(colour)} Mission"

    def drawn(self, event: DrawEvent) -> str:
        """Returns the drawn cards' names if the reader may know them, or else their colour."""
        if "cards" in event:
            return " and ".join(self.names[card] for card in event["cards"])
        if event["count"] > 1:
            return f"two {event['colour']} Missions"
        return f"{_a(event['colour'])} Mission"

    def action(self, event: ActionEvent) -> str:
        name = sentences.action_name(self.pack.actions[event["action"] - 1])
        slowed = event["pips"] < event["die"]["value"]
        value = f" (as a {event['pips']}, for the damage)" if slowed else ""
        return f"used it on action {event['action']}, {name}{value}"


def _a(colour: Colour) -> str:
    return sentences.a_colour(COLOURS.index(colour))


def _goods(goods: dict[Good, int]) -> list[Word]:
    return [amount(icon, n) for icon, n in goods.items()]


def _dice(dice: list[DieView]) -> list[Word]:
    return listed([die_word(die) for die in dice])


def _score(event: ScoreEvent) -> list[Word]:
    """Returns the words for a loss of VP, or for a part of the final scoring."""
    vp, source = event["vp"], event["source"]
    if vp < 0:
        return say("lost ", amount("vp", -vp), loss_cause(source))
    return say("scored ", amount("vp", vp), _FINAL_SCORES[source])


def _take_die(event: TakeDieEvent) -> list[Word]:
    die = die_word(event["die"])
    if event["owner"] == event["seat"]:
        return say("took ", die)
    return say("bought ", die, " for ", amount("resource", 1), " from ", seat_word(event["owner"]))


def _change_die(event: ChangeDieEvent) -> list[Word]:
    die, to = event["die"], event["to"]
    whose = [] if event["owner"] == event["seat"] else say(" of ", seat_word(event["owner"]))
    if die["value"] == to["value"]:
        return say("let ", die_word(die), whose, f" count as {to['counts_as']}")
    return say("set ", die_word(die), whose, " to ", die_word(to))


def _flight(event: FlyEvent) -> str:
    """Returns the words for a flight, or "" for a ship in space that stayed where it was."""
    hexes = len(event["path"]) - 1
    far = counted(hexes, "hex", "hexes")
    if event["launched"]:
        return f"launched a ship and flew {far}" if hexes else "launched a ship"
    return f"flew a ship {far}" if hexes else ""


def _penalty(penalty: PenaltyKind) -> str:
    match penalty:
        case "damage-action" | "damage-die":
            return ", set off its Ravager"
        case "lose-mission":
            return ", owed its Ravager a Mission"
        case "lose-ravager":
            return ", lost a card to its Ravager"
        case "capture":
            return ", lost a robot to its Ravager"
        case _:
            assert_never(penalty)
