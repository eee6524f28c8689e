"""Why a card in hand, or a part of the player's own board, cannot be used."""

from black_angel.content.effects import Goods
from black_angel.content.faces import Card, Tile
from black_angel.content.messages import Message, alternatives, msg, paragraph
from black_angel.content.nouns import a_die, a_mission, amounts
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

_MUST_EARN = msg("why-must-earn")


def barred_slots(situation: Situation) -> dict[str, Message]:
    """The free slots that a card cannot go in, though it can go in another."""
    if not situation.opening:
        return {}
    free = [f"slot:{slot}" for slot in range(SLOTS) if situation.player.free_slots >> slot & 1]
    return {
        f"{card}>{slot}": msg("why-barred-slot")
        for card in sorted(situation.first_picks)
        if card.startswith("card:")
        for slot in free
        if [card, slot] not in situation.offered
    }


def _cards(situation: Situation) -> dict[str, Message]:
    player = situation.player
    cards: dict[str, Card] = {f"card:{card.id}": card for card in player.missions + player.drawn}
    if player.ravagers:
        cards[RAVAGER_CARD] = player.ravagers[0]
    return {piece: _why_not_card(situation, card) for piece, card in cards.items()}


def _why_not_card(situation: Situation, card: Card) -> Message:
    step = situation.step
    if situation.opening:
        if not situation.player.free_slots:
            return msg("why-slots-full")
        return _why_no_opening(situation, msg("why-card-earns-nothing"))
    if isinstance(step, Keep):
        return msg("why-keep")
    if isinstance(step, Discard):
        return msg("why-discard")
    if isinstance(step, Command | CommandedFlight | Place):
        colour = counts_as(situation.state.die)
        if card.colour == RAVAGER:
            return msg("why-not-a-mission")
        if card.colour != colour:
            return msg("why-cannot-place", die=a_die(colour), mission=a_mission(card.colour))
        if not can_place(situation.state):
            return msg("why-no-robot-to-mark")
        return msg("why-fly-first", colour=COLOURS[colour])
    return _why_no_card_now(situation)


def _why_no_opening(situation: Situation, verdict: Message) -> Message:
    if die_for_sale(situation.state, situation.player):
        return paragraph([_MUST_EARN, verdict])
    return msg("why-no-die-to-follow")


def _why_no_card_now(situation: Situation) -> Message:
    if situation.boosting:
        return situation.first
    if situation.firing or isinstance(situation.step, TakeDie):
        return msg("why-one-card")
    return msg("why-card-too-late")


def _slots(situation: Situation) -> dict[str, Message]:
    return {f"slot:{slot}": _why_not_slot(situation, slot) for slot in range(SLOTS)}


def _why_not_slot(situation: Situation, slot: int) -> Message:
    player = situation.player
    if isinstance(situation.step, Slide):
        return msg("why-advanced-corner")
    if not player.free_slots >> slot & 1:
        return msg("why-slot-taken")
    if not situation.opening:
        return _why_no_card_now(situation)
    if not player.missions and not player.ravagers:
        return msg("why-no-card")
    if any(picks[1:] == [f"slot:{slot}"] for picks in situation.offered):
        return msg("why-card-first")
    return _why_no_opening(situation, msg("why-slot-earns-nothing"))


def _cells(situation: Situation) -> dict[str, Message]:
    return {
        f"cell:{cell}": _why_not_tile(situation, cell, tile) if tile else msg("why-no-tile")
        for cell, tile in enumerate(situation.player.grid)
    }


def _why_not_tile(situation: Situation, cell: int, tile: Tile) -> Message:
    step, player = situation.step, situation.player
    if isinstance(step, Slide):
        return msg("why-choose-arrow")
    if tile.end_scoring is not None:
        if isinstance(step, SellTile):
            return msg("why-advanced-unsold")
        return msg("why-advanced-never-fires")
    if player.boosts >> cell & 1:
        if situation.opening:
            return msg("why-flip-strands")
        return msg("why-boost-side-up")
    if isinstance(step, Fire):
        costs = [option.cost for option in tile.effect.options if option.cost is not None]
        if step.cells >> cell & 1 and costs:
            return msg("why-cannot-pay", costs=_either(costs))
        return msg("why-not-in-line")
    if isinstance(step, PlaceCube):
        return msg("why-has-cube")
    if situation.opening:
        return msg("why-needs-card", colour=COLOURS[tile.colour])
    return msg("why-not-firing")


def _either(costs: list[Goods]) -> Message:
    each = [msg("why-cost", goods=amounts(cost)) for cost in costs]
    return alternatives([cost for index, cost in enumerate(each) if cost not in each[:index]])


def _places(situation: Situation) -> dict[str, Message]:
    reason = (
        msg("why-place-taken") if isinstance(situation.step, PlaceTile) else msg("why-place-unused")
    )
    return {f"place:{colour}": reason for colour in COLOURS}


def _storage(situation: Situation) -> dict[str, Message]:
    return {"storage": msg("why-storage")}


def _ejected_tiles(situation: Situation) -> dict[str, Message]:
    if not situation.player.ejected_tiles:
        return {"ejected-tiles": msg("why-no-ejected-tile")}
    return {"ejected-tiles": msg("why-ejected-tile")}


KINDS: Kinds = {
    "card": _cards,
    "slot": _slots,
    "cell": _cells,
    "place": _places,
    "storage": _storage,
    "ejected-tiles": _ejected_tiles,
}
