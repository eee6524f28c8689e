"""A position that looks the same from one seat, with its secrets dealt afresh."""

from typing import TypeVar

from black_angel.content.faces import Card, Mission, Ravager
from black_angel.engine.chance import Chance
from black_angel.engine.player import ALL_SLOTS, Player
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.state import State

T = TypeVar("T")


def sample_of(state: State, seat: int | None, key: bytes) -> State:
    """Returns a state that looks the same from the seat, with its secrets dealt afresh.

    It depends only on the seat's view and on the key, which also decides all later chance.
    """
    new = state.copy()
    new.chance = Chance(key)
    new.reveals = 0
    others = [player for player in new.players if player.seat != seat]
    _deal_missions(new, others)
    _deal_ravagers(new, others)
    _deal_tiles(new)
    if new.seats == 1:
        cards = _mixed(new, new.pack.hal_cards, set(new.hal_deck + new.hal_discards))
        new.hal_deck = _deal(cards, len(new.hal_deck))
        new.hal_discards = tuple(cards)
    for player in new.players:
        if len(player.ejected_missions) > 1:
            # A view keeps their order within a colour, and no more.
            player.ejected_missions = tuple(sorted(player.ejected_missions, key=_colour))
    new.legal = step_moves(new)
    return new


def _colour(card: Card) -> int:
    return card.colour


def _mixed(state: State, every: tuple[T, ...], hidden: set[T]) -> list[T]:
    """Shuffles hidden faces from the pack's order, so that the true order leaves no trace."""
    return list(state.chance.shuffled([item for item in every if item in hidden]))


def _deal(pool: list[T], count: int) -> tuple[T, ...]:
    dealt = tuple(pool[:count])
    del pool[:count]
    return dealt


def _deal_missions(state: State, others: list[Player]) -> None:
    hidden: set[Mission] = set()
    for pile in state.mission_decks + state.mission_discards:
        hidden.update(pile)
    for player in others:
        hidden.update(player.missions + player.drawn)
        hidden.update([card for card in player.slots if isinstance(card, Mission)])
    pools = [_mixed(state, cards, hidden) for cards in state.pack.missions]
    for player in others:
        colours = sorted([card.colour for card in player.missions])
        player.missions = tuple([pools[colour].pop() for colour in colours])
        player.drawn = tuple([pools[card.colour].pop() for card in player.drawn])
        if player.free_slots != ALL_SLOTS:
            player.slots = tuple(
                [pools[c.colour].pop() if isinstance(c, Mission) else c for c in player.slots]
            )
    state.mission_decks = tuple([_deal(pools[c], len(state.mission_decks[c])) for c in range(3)])
    state.mission_discards = tuple([tuple(pool) for pool in pools])


def _deal_ravagers(state: State, others: list[Player]) -> None:
    hidden = set(state.ravager_deck + state.ravager_discards + state.removed)
    for player in others:
        hidden.update(player.ravagers)
        hidden.update([card for card in player.slots if isinstance(card, Ravager)])
    pool = _mixed(state, state.pack.ravagers, hidden)
    for player in others:
        player.ravagers = _deal(pool, len(player.ravagers))
        if player.free_slots != ALL_SLOTS:
            player.slots = tuple(
                [pool.pop() if isinstance(c, Ravager) else c for c in player.slots]
            )
    state.ravager_deck = _deal(pool, len(state.ravager_deck))
    state.removed = _deal(pool, len(state.removed))
    state.ravager_discards = tuple(pool)


def _deal_tiles(state: State) -> None:
    stacks = []
    discards = []
    for colour in range(3):
        stack = state.tile_stacks[colour]
        covered = stack[:-1]
        pool = _mixed(state, state.pack.tiles[colour], set(covered + state.tile_discards[colour]))
        stacks.append(_deal(pool, len(covered)) + stack[-1:])
        discards.append(tuple(pool))
    state.tile_stacks = tuple(stacks)
    state.tile_discards = tuple(discards)
    state.advanced_stack = tuple(
        _mixed(state, state.pack.advanced_tiles, set(state.advanced_stack))
    )
