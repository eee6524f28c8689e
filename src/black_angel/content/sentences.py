"""Says what a face does, in words and icons."""

from functools import lru_cache

from black_angel.content import terms
from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.faces import Action, Boost, HalHalf, Mission, Ravager, Tally, Tile
from black_angel.content.pack import Pack
from black_angel.content.shapes import Icon, Word
from black_angel.content.terms import COLOURLESS, COLOURS

# Every view tells the same faces again.
_remembered = lru_cache(maxsize=2048)

_NOUNS: dict[Icon, tuple[str, str]] = {
    "vp": ("VP", "VP"),
    "resource": ("resource", "resources"),
    "debris": ("debris", "debris"),
    "ship": ("ship", "ships"),
    "robot": ("robot", "robots"),
    "ravager-card": ("Ravager card", "Ravager cards"),
    "ravager": ("Ravager", "Ravagers"),
    "tile": ("tile", "tiles"),
    "advanced": ("advanced tile", "advanced tiles"),
    "robot-move": ("robot move", "robot moves"),
    "ship-move": ("ship move", "ship moves"),
}

# "{}" is where a colour may be named.
_ITEMS: dict[int, tuple[Icon, str]] = {
    terms.RESOURCES: ("resource", "resource"),
    terms.DEBRIS: ("debris", "debris"),
    terms.STORED_SHIPS: ("ship", "ship in your storage"),
    terms.FLYING_SHIPS: ("space-ship", "ship of yours in space"),
    terms.RESTING_ROBOTS: ("robot", "robot of yours in the break room"),
    terms.WORKING_ROBOTS: ("workstation-robot", "robot of yours in {}workstations"),
    terms.RAVAGER_CARDS: ("ravager-card", "Ravager card in your hand"),
    terms.HELD_MISSIONS: ("mission", "{}Mission in your hand"),
    terms.OWNED_MISSIONS: ("space-mission", "{}Mission that you own in space"),
    terms.EJECTED_MISSIONS: ("ejected-mission", "ejected {}Mission of yours"),
    terms.GRID_TILES: ("tile", "{}standard or starting tile in your grid"),
    terms.EJECTED_TILES: ("ejected-tile", "ejected standard or starting tile of yours"),
    terms.ADVANCED_TILES: ("advanced", "advanced tile of yours"),
    terms.DICE: ("die", "{}die in your compartment"),
}

_ACTIONS = {
    terms.DISCOVER: ("Discover technology", "Spend the die's pips on tiles for your grid."),
    terms.REPAIR: (
        "Repair",
        "Each pip takes a damage cube. Store it as debris, or put it on a tile to fire that tile.",
    ),
    terms.DESTROY: (
        "Destroy Ravagers",
        "Each pip destroys a Ravager card, in whole stacks. The cards go to your hand.",
    ),
    terms.COMMAND: (
        "Command",
        "Fly one ship a hex for each pip. It may then place a Mission on a hex of this colour.",
    ),
}


def plain(words: list[Word]) -> str:
    return "".join(word["text"] for word in words)


def counted(n: int, one: str, many: str) -> str:
    return f"{n} {one if n == 1 else many}"


def a_colour(colour: int) -> str:
    return f"{'an' if colour == terms.ORANGE else 'a'} {COLOURS[colour]}"


def amount(icon: Icon, n: int) -> Word:
    return {"text": counted(n, *_NOUNS[icon]), "icon": icon, "n": n}


def listed(items: list[Word]) -> list[Word]:
    """The items with commas and "and" between them."""
    words: list[Word] = []
    for index, item in enumerate(items):
        if index:
            words.append({"text": " and " if index == len(items) - 1 else ", "})
        words.append(item)
    return words


def goods_words(goods: Goods | None) -> list[Word]:
    if goods is None:
        return []
    amounts: list[tuple[Icon, int]] = [
        ("resource", goods.resources),
        ("debris", goods.debris),
        ("ship", goods.ships),
        ("robot", goods.robots),
        ("ravager-card", goods.ravagers),
        ("tile", goods.tiles),
    ]
    return [amount(icon, n) for icon, n in amounts if n]


def gain_words(option: Option) -> list[Word]:
    words = goods_words(option.goods)
    if option.vp:
        words.append(amount("vp", option.vp))
    for name, rate in zip(COLOURS, option.per_space, strict=False):
        if rate:
            text = f"{rate} VP for each {name} Mission in space that you own or have a ship on"
            words.append({"text": text, "icon": "vp-per-space", "n": rate, "colour": name})
    for name, rate in zip(COLOURS, option.per_ejected, strict=False):
        if rate:
            text = f"{rate} VP for each of your ejected {name} Missions"
            words.append({"text": text, "icon": "vp-per-ejected", "n": rate, "colour": name})
    if option.robot_moves:
        words.append(amount("robot-move", option.robot_moves))
    for hexes in option.flights:
        text = f"a ship move of up to {counted(hexes, 'hex', 'hexes')}"
        words.append({"text": text, "icon": "ship-move", "n": hexes})
    return words


def option_words(option: Option) -> list[Word]:
    gains = listed(gain_words(option)) or [{"text": "nothing"}]
    if option.cost is None:
        return [{"text": "gain "}, *gains]
    return [{"text": "pay "}, *listed(goods_words(option.cost)), {"text": " for "}, *gains]


@_remembered
def effect_text(effect: Effect) -> str:
    return ", or ".join(plain(option_words(option)) for option in effect.options)


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


@_remembered
def mission_text(card: Mission) -> str:
    effect = effect_text(card.effect)
    if card.activation:
        use = f"For each pip of {a_colour(card.colour)} die: {effect}."
    elif card.visitor is None:
        use = f"When ejected: {effect}."
    else:
        use = f"When ejected: {effect} as its owner; {effect_text(card.visitor)} with a ship on it."
    tiles = ", then ".join(COLOURS[colour] for colour in card.technologies)
    enters = f" New on the display: {tiles}." if tiles else ""
    return f"{use} On placing: {effect_text(card.reward)}.{enters}"


def tally_word(tally: Tally) -> Word:
    icon, noun = _ITEMS[tally.item]
    if tally.colour == COLOURLESS:
        return {"text": noun.format(""), "icon": icon}
    name = COLOURS[tally.colour]
    return {"text": noun.format(f"{name} "), "icon": icon, "colour": name}


@_remembered
def tile_text(tile: Tile) -> str:
    if tile.tally is None:
        return f"When fired: {effect_text(tile.effect)}."
    each = tally_word(tile.tally)["text"]
    return f"At the end: {tile.tally.rate} VP for each {each}, up to this tile's cap."


def action_name(action: Action) -> str:
    return _ACTIONS[action.kind][0]


def action_text(action: Action) -> str:
    return _ACTIONS[action.kind][1]


def boost_text(pack: Pack, boost: Boost) -> str:
    die = f"{a_colour(boost.colour)} die"
    if boost.kind == terms.SET_BOOST:
        return f"set {die} to 3"
    if boost.kind == terms.RECOLOUR_BOOST:
        return f"let {die} count as another colour this turn"
    if boost.kind == terms.LOCK_BOOST:
        return f"lock {die} for free in Sequence B"
    name = action_name(pack.actions[boost.action])
    return f"gain {terms.ACTION_BOOST_VP} VP as you take action {boost.action + 1}, {name}"


def penalty_texts(card: Ravager) -> tuple[str, str]:
    """A short label, and what happens to whoever takes the action."""
    if card.penalty == terms.DAMAGE_ACTION:
        number = (card.action + 1) % terms.ACTIONS + 1
        return f"Hits action {number}", f"action {number} is damaged"
    if card.penalty == terms.DAMAGE_DIE:
        return "Hits a die", f"{a_colour(card.die_colour)} die in the supply is damaged"
    if card.penalty == terms.LOSE_MISSION:
        return "Lose a Mission", "you discard a Mission from your hand"
    if card.penalty == terms.LOSE_RAVAGER:
        return "Lose a Ravager", "you discard a Ravager card from your hand"
    return "Takes a robot", "it holds one of your break-room robots until it is destroyed"


def hal_half_text(pack: Pack, half: HalHalf) -> str:
    name = action_name(pack.actions[half.action])
    if half.kind == terms.COMMAND:
        return f"{name} ({COLOURS[half.colour]})"
    if half.kind == terms.DISCOVER:
        return f"{name}, standard tiles only" if half.standard_only else name
    return f"{name}, {'from action 1 up' if half.clockwise else 'from action 6 down'}"
