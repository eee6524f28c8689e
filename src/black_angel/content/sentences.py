"""Says what a face does, in words and icons."""

from functools import lru_cache
from typing import assert_never

from black_angel.content import terms
from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.faces import Action, Boost, EndScoring, HalHalf, Mission, Ravager, Tile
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
    """Returns a word for each thing that the option gives."""
    words: list[Word] = []
    for kind in option.gains:
        match kind:
            case "goods":
                words += goods_words(option.goods)
            case "vp":
                words.append(amount("vp", option.vp))
            case "vp-per-space":
                each = "each {} Mission in space that you own or have a ship on"
                words += _rate_words(kind, option.per_space, each)
            case "vp-per-ejected":
                words += _rate_words(kind, option.per_ejected, "each of your ejected {} Missions")
            case "robot-moves":
                words.append(amount("robot-move", option.robot_moves))
            case "flights":
                for hexes in option.flights:
                    text = f"a ship move of up to {counted(hexes, 'hex', 'hexes')}"
                    words.append({"text": text, "icon": "ship-move", "n": hexes})
            case _:
                assert_never(kind)
    return words


def _rate_words(icon: Icon, rates: tuple[int, ...], each: str) -> list[Word]:
    """Returns a word for each colour that pays VP. "{}" in `each` stands for the colour."""
    return [
        {"text": f"{rate} VP for {each.format(name)}", "icon": icon, "n": rate, "colour": name}
        for name, rate in zip(COLOURS, rates, strict=True)
        if rate
    ]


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


def _item_noun(item: terms.ItemCode) -> tuple[Icon, str]:
    """Returns the icon and noun of what an advanced tile counts. "{}" may take a colour."""
    match item:
        case terms.RESOURCES:
            return "resource", "resource"
        case terms.DEBRIS:
            return "debris", "debris"
        case terms.STORED_SHIPS:
            return "ship", "ship in your storage"
        case terms.FLYING_SHIPS:
            return "space-ship", "ship of yours in space"
        case terms.RESTING_ROBOTS:
            return "robot", "robot of yours in the break room"
        case terms.WORKING_ROBOTS:
            return "workstation-robot", "robot of yours in {}workstations"
        case terms.RAVAGER_CARDS:
            return "ravager-card", "Ravager card in your hand"
        case terms.HELD_MISSIONS:
            return "mission", "{}Mission in your hand"
        case terms.OWNED_MISSIONS:
            return "space-mission", "{}Mission that you own in space"
        case terms.EJECTED_MISSIONS:
            return "ejected-mission", "ejected {}Mission of yours"
        case terms.GRID_TILES:
            return "tile", "{}standard or starting tile in your grid"
        case terms.EJECTED_TILES:
            return "ejected-tile", "ejected standard or starting tile of yours"
        case terms.ADVANCED_TILES:
            return "advanced", "advanced tile of yours"
        case terms.DICE:
            return "die", "{}die in your compartment"
        case _:
            assert_never(item)


def counted_item_word(end_scoring: EndScoring) -> Word:
    icon, noun = _item_noun(end_scoring.item)
    if end_scoring.colour == COLOURLESS:
        return {"text": noun.format(""), "icon": icon}
    name = COLOURS[end_scoring.colour]
    return {"text": noun.format(f"{name} "), "icon": icon, "colour": name}


@_remembered
def tile_text(tile: Tile) -> str:
    if tile.end_scoring is None:
        return f"When fired: {effect_text(tile.effect)}."
    each = counted_item_word(tile.end_scoring)["text"]
    return f"At the end: {tile.end_scoring.rate} VP for each {each}, up to this tile's cap."


def action_name(action: Action) -> str:
    return _action_texts(action)[0]


def action_text(action: Action) -> str:
    return _action_texts(action)[1]


def _action_texts(action: Action) -> tuple[str, str]:
    """Returns the action's name, and a sentence or two on what it does."""
    match action.kind:
        case terms.DISCOVER:
            return "Discover technology", "Spend the die's pips on tiles for your grid."
        case terms.REPAIR:
            return "Repair", (
                "Each pip takes a damage cube. "
                "Store it as debris, or put it on a tile to fire that tile."
            )
        case terms.DESTROY:
            return "Destroy Ravagers", (
                "Each pip destroys a Ravager card, in whole stacks. The cards go to your hand."
            )
        case terms.COMMAND:
            return "Command", (
                "Fly one ship a hex for each pip. "
                "It may then place a Mission on a hex of this colour."
            )
        case _:
            assert_never(action.kind)


def boost_text(pack: Pack, boost: Boost) -> str:
    """Returns what the boost does, as the end of "Turn this tile over to …"."""
    die = f"{a_colour(boost.colour)} die"
    match boost.kind:
        case terms.SET_BOOST:
            return f"set {die} to 3"
        case terms.RECOLOUR_BOOST:
            return f"let {die} count as another colour this turn"
        case terms.LOCK_BOOST:
            return f"lock {die} for free in Sequence B"
        case terms.ACTION_BOOST:
            name = action_name(pack.actions[boost.action])
            return f"gain {terms.ACTION_BOOST_VP} VP as you take action {boost.action + 1}, {name}"
        case _:
            assert_never(boost.kind)


def penalty_texts(card: Ravager) -> tuple[str, str]:
    """Returns a short label for the penalty, and what happens to whoever takes the action."""
    match card.penalty:
        case terms.DAMAGE_ACTION:
            number = (card.action + 1) % terms.ACTIONS + 1
            return f"Hits action {number}", f"action {number} is damaged"
        case terms.DAMAGE_DIE:
            return "Hits a die", f"{a_colour(card.die_colour)} die in the supply is damaged"
        case terms.LOSE_MISSION:
            return "Lose a Mission", "you discard a Mission from your hand"
        case terms.LOSE_RAVAGER:
            return "Lose a Ravager", "you discard a Ravager card from your hand"
        case terms.CAPTURE:
            return "Takes a robot", "it holds one of your break-room robots until it is destroyed"
        case _:
            assert_never(card.penalty)


def hal_half_text(pack: Pack, half: HalHalf) -> str:
    """Returns what one half of Hal's card makes him do."""
    name = action_name(pack.actions[half.action])
    match half.kind:
        case terms.COMMAND:
            return f"{name} ({COLOURS[half.colour]})"
        case terms.DISCOVER:
            return f"{name}, standard tiles only" if half.standard_only else name
        case terms.REPAIR | terms.DESTROY:
            return f"{name}, {'from action 1 up' if half.clockwise else 'from action 6 down'}"
        case _:
            assert_never(half.kind)
