"""Why a card in hand, or a part of the player's own board, cannot be used."""

from black_angel.content.effects import Goods
from black_angel.content.faces import Card, Tile
from black_angel.content.sentences import a_colour, goods_words, listed, plain
from black_angel.content.terms import COLOURS, RAVAGER
from black_angel.engine.dice import counts_as
from black_angel.engine.moves import SLOTS
from black_angel.engine.rules.effects import SellTile
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.grid import PlaceTile, Slide
from black_angel.engine.rules.hand import Discard, Keep
from black_angel.engine.rules.missions import Command, CommandedFlight, Place, can_place
from black_angel.engine.rules.repair import PlaceCube
from black_angel.engine.rules.sequence_a import TakeDie, die_for_sale
from black_angel.present.pieces import RAVAGER_CARD
from black_angel.present.reasons.situation import Kinds, Situation

_MUST_EARN = "With no die and no resource, you need a card that earns a resource."


def barred_slots(situation: Situation) -> dict[str, str]:
    """The free slots that a card cannot go in, though it can go in another."""
    if not situation.opening:
        return {}
    free = [f"slot:{slot}" for slot in range(SLOTS) if situation.player.free_slots >> slot & 1]
    return {
        f"{card}>{slot}": "There, this card would not earn the resource that you need for a die."
        for card in sorted(situation.first_picks)
        if card.startswith("card:")
        for slot in free
        if [card, slot] not in situation.offered
    }


def _cards(situation: Situation) -> dict[str, str]:
    player = situation.player
    cards: dict[str, Card] = {f"card:{card.id}": card for card in player.missions + player.drawn}
    if player.ravagers:
        cards[RAVAGER_CARD] = player.ravagers[0]
    return {piece: _why_not_card(situation, card) for piece, card in cards.items()}


def _why_not_card(situation: Situation, card: Card) -> str:
    step = situation.step
    if situation.opening:
        if not situation.player.free_slots:
            return "All six of your slots are full. Sequence B clears them."
        return _why_no_opening(situation, "This one cannot.")
    if isinstance(step, Keep):
        return "Choose between the two Missions that you drew."
    if isinstance(step, Discard):
        return "It is a Mission that you must discard."
    if isinstance(step, Command | CommandedFlight | Place):
        colour = counts_as(situation.state.die)
        if card.colour == RAVAGER:
            return "Only a Mission can be placed in space."
        if card.colour != colour:
            die, mission = a_colour(colour).capitalize(), a_colour(card.colour)
            return f"{die} die cannot place {mission} Mission."
        if not can_place(situation.state):
            return "You would have no break-room robot to mark the Mission with."
        return f"To place it, first fly a ship to a free {COLOURS[colour]} hex."
    return _why_no_card_now(situation)


def _why_no_opening(situation: Situation, verdict: str) -> str:
    if die_for_sale(situation.state, situation.player):
        return f"{_MUST_EARN} {verdict}"
    return "A card must be followed by a die, and there is none to take or buy."


def _why_no_card_now(situation: Situation) -> str:
    if situation.boosting:
        return situation.first
    if situation.firing or isinstance(situation.step, TakeDie):
        return "You may play only one card in a turn."
    return "A card is played at the start of your turn, before you take a die."


def _slots(situation: Situation) -> dict[str, str]:
    return {f"slot:{slot}": _why_not_slot(situation, slot) for slot in range(SLOTS)}


def _why_not_slot(situation: Situation, slot: int) -> str:
    player = situation.player
    if isinstance(situation.step, Slide):
        return "An advanced tile must enter at the bottom-left corner."
    if not player.free_slots >> slot & 1:
        return "This slot already holds a card. Sequence B clears it."
    if not situation.opening:
        return _why_no_card_now(situation)
    if not player.missions and not player.ravagers:
        return "You have no card to play."
    if any(picks[1:] == [f"slot:{slot}"] for picks in situation.offered):
        return "Choose a card first, and then its slot."
    return _why_no_opening(situation, "None would here.")


def _cells(situation: Situation) -> dict[str, str]:
    return {
        f"cell:{cell}": _why_not_tile(situation, cell, tile) if tile else "There is no tile here."
        for cell, tile in enumerate(situation.player.grid)
    }


def _why_not_tile(situation: Situation, cell: int, tile: Tile) -> str:
    step, player = situation.step, situation.player
    if isinstance(step, Slide):
        return "Choose an arrow at the edge of the grid, where the new tile enters."
    if tile.end_scoring is not None:
        if isinstance(step, SellTile):
            return "An advanced tile cannot be sold."
        return "An advanced tile never fires. It scores at the end."
    if player.boosts >> cell & 1:
        if situation.opening:
            return "Turning it over would begin Sequence A, and you could not then get a die."
        return "It cannot fire while its boost side is up, and this is no moment to turn it over."
    if isinstance(step, Fire):
        if step.cells >> cell & 1:
            costs = [option.cost for option in tile.effect.options if option.cost is not None]
            return f"You need {_either(costs)} to fire it."
        return "A card fires only the tiles of its colour in its own line, and each just once."
    if isinstance(step, PlaceCube):
        return "This tile already holds a cube. Sequence B clears it."
    if situation.opening:
        return f"To fire it, play {a_colour(tile.colour)} or Ravager card on its row or column."
    return "A tile is fired by a card at the start of your turn, or by a cube from Repair."


def _either(costs: list[Goods]) -> str:
    return ", or ".join(dict.fromkeys(plain(listed(goods_words(cost))) for cost in costs))


def _places(situation: Situation) -> dict[str, str]:
    reason = (
        "This place already holds an advanced tile."
        if isinstance(situation.step, PlaceTile)
        else "An advanced tile goes in a colour place only when it is pushed out of your grid."
    )
    return {f"place:{colour}": reason for colour in COLOURS}


def _storage(situation: Situation) -> dict[str, str]:
    return {"storage": "Debris is spent by turning a die, or on a Mission or tile that costs it."}


def _ejected_tiles(situation: Situation) -> dict[str, str]:
    if not situation.player.ejected_tiles:
        return {"ejected-tiles": "You have no ejected tile."}
    return {"ejected-tiles": "An ejected tile can only be sold, to an effect that costs a tile."}


KINDS: Kinds = {
    "card": _cards,
    "slot": _slots,
    "cell": _cells,
    "place": _places,
    "storage": _storage,
    "ejected-tiles": _ejected_tiles,
}
