"""Faces written in a test, and the smallest pack that holds them."""

from collections import Counter

from black_angel.content.loading import pack_from_data

COLOURS = ("orange", "gray", "green")
ACTIONS = ["orange command", "discover", "gray command", "repair", "green command", "destroy"]
HAL_CHART = {
    "resource": 1,
    "debris": 2,
    "ship": 1,
    "robot": 1,
    "ravager_card": 2,
    "tile": 2,
    "advanced_tile": 4,
    "robot_move": 0,
    "ship_move": 0,
}


class Face:
    """An entry of a pack. It has its id once it is on a table, and is equal to that id."""

    def __init__(self, section, stem, entry, id=None):
        self.section = section
        self.stem = stem
        self.entry = entry
        self.id = id

    def __repr__(self):
        return str(self.id)

    def __eq__(self, other):
        return other is self or other == self.id

    __hash__ = None


def mission(colour, reward="nothing", technologies=(), name="Errand", **effect):
    """A neutralization that pays nothing, unless `effect` says otherwise."""
    entry = {"name": name, "colour": colour, "reward": reward}
    effect = effect or {"neutralization": "nothing"}
    return Face("missions", colour, {**entry, "technologies": list(technologies), **effect})


def missions(colour, count):
    return [mission(colour) for _ in range(count)]


def tile(colour="orange", effect="1 vp", boost="lock green die"):
    return Face("tiles", f"tile-{colour}", {"colour": colour, "effect": effect, "boost": boost})


def tiles(count, colour="orange"):
    return [tile(colour) for _ in range(count)]


def starting(colour):
    """It gains 1 VP."""
    return Face("starting_tiles", None, None, f"starting-{colour}")


def advanced(end_scoring="1 vp per resource"):
    return Face("advanced_tiles", "advanced", end_scoring)


def ravager(action=1, penalty="discard ravager card"):
    return Face("ravagers", "ravager", {"action": action, "penalty": penalty})


def ravagers(count, action=1):
    return [ravager(action) for _ in range(count)]


def hal_card(a, b):
    return Face("hal_cards", "hal", {"a": a, "b": b})


class Box:
    """Gathers faces into a pack's data, and numbers them as the pack will."""

    def __init__(self):
        self.counts = Counter()
        self.data = {
            "format": 1,
            "name": "Test",
            "actions": list(ACTIONS),
            "bonuses": ["1 resource", "2 vp", "3 ships"],
            "starting_tiles": [{"colour": colour, "effect": "1 vp"} for colour in COLOURS],
            "prices": {"display": [2, 2, 2, 1, 1, 1], "advanced": 3},
            "hal_chart": dict(HAL_CHART),
            "strips": [{"front": ["gray"] * 5, "back": ["green"] * 5} for _ in range(7)],
            **{name: [] for name in ("missions", "tiles", "advanced_tiles", "ravagers")},
            "hal_cards": [],
        }

    def add(self, face):
        if face is None:
            return None
        if face.stem is None:
            self.counts[face.id] += 1
        else:
            self.counts[face.stem] += 1
            face.id = f"{face.stem}-{self.counts[face.stem]}"
            self.data[face.section].append(face.entry)
        return face.id

    def pile(self, faces):
        return [self.add(face) for face in faces]


def pack_data(**changes):
    """A whole pack of dull faces, with the published game's counts."""
    box = Box()
    for colour in COLOURS:
        box.pile(missions(colour, 20) + tiles(16, colour))
    box.pile(advanced() for _ in range(16))
    box.pile(ravager(n % 6 + 1) for n in range(30))
    box.pile(hal_card("discover", "repair clockwise") for _ in range(12))
    return {**box.data, **changes}


def plain_pack(**changes):
    return pack_from_data(pack_data(**changes))
