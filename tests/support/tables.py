"""A game that is played in the notation, and read in the terms that positions are set in."""

from types import SimpleNamespace

from black_angel.engine.dice import colour_of, counts_as, value_of
from black_angel.engine.saves.audit import faults
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from tests.support.faces import COLOURS

SLOTS = [f"{line} {n}" for line in ("row", "column") for n in (1, 2, 3)]
# A turn that changes nothing but the die and the draw.
IDLE = ("die gray 0", "action 3", "end-turn")


class Table:
    """Its attributes are those of a save's snapshot, secrets included. Piles end with their top."""

    def __init__(self, game):
        self.game = game
        self.data = snapshot_of(position(game))

    def play(self, *moves):
        for move in moves:
            self.game.play(move)
            assert list(faults(position(self.game))) == []
        self.data = snapshot_of(position(self.game))
        return self

    def __getattr__(self, name):
        return self.data[name]

    @property
    def moves(self):
        return [str(move) for move in self.game.legal_moves()]

    def offered(self, verb):
        """What follows the verb, in each legal move that begins with it."""
        return [move.removeprefix(f"{verb} ") for move in self.moves if move.startswith(f"{verb} ")]

    @property
    def flights(self):
        return {(int(where[6]), int(where[-1])) for where in self.offered("fly")}

    @property
    def me(self):
        return self.seat(0)

    def seat(self, number):
        """Hal or the neutral faction comes after the last seat."""
        data = self.data["players"][number]
        seat = SimpleNamespace(**data)
        seat.robots = data["break_room"]
        seat.dice = ", ".join(map(_die, data["dice"]))
        seat.colours = [COLOURS[colour_of(die)] for die in data["dice"]]
        seat.locker = "" if data["locker"] is None else _die(data["locker"])
        seat.fleet = [divmod(hex, 5) for hex in data["fleet"]]
        seat.slots = {name: id for name, id in zip(SLOTS, data["slots"], strict=True) if id}
        seat.grid = {_cell(cell): id for cell, id in enumerate(data["grid"]) if id}
        seat.cubes = [_cell(cell) for cell in data["cubes"]]
        seat.boosts = [_cell(cell) for cell in data["boosts"]]
        seat.places = _named(COLOURS, data["places"])
        return seat

    @property
    def damage(self):
        return _named(range(1, 7), self.data["damage"])

    @property
    def damaged_dice(self):
        return _named(COLOURS, self.data["damaged_dice"])

    @property
    def raiders(self):
        stacks = [[raider["card"] for raider in stack] for stack in self.data["raiders"]]
        return _named(range(1, 7), stacks)

    @property
    def placed(self):
        return {divmod(p["hex"], 5): (p["card"], p["owner"]) for p in self.data["placed"]}

    def hex(self, strip, lane):
        return self.game.view()["space"][strip]["hexes"][lane]

    def happened(self, kind, fact):
        """One fact of each event of a kind, as a spectator saw them."""
        return [event[fact] for event in self.game.events() if event["kind"] == kind]


def _named(names, values):
    return {name: value for name, value in zip(names, values, strict=True) if value}


def _cell(cell):
    return cell // 3 + 1, cell % 3 + 1


def _die(die):
    changed = f" as {COLOURS[counts_as(die)]}" if counts_as(die) != colour_of(die) else ""
    return f"{COLOURS[colour_of(die)]} {value_of(die)}{changed}"
