"""The best ways to open Sequence A: a card and all that it fires, or no card."""

from typing import Final

from black_angel.bots.master.beam import Beam
from black_angel.bots.master.wants import Wants
from black_angel.bots.search.card_plays import add_plays, distinct_slots
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.content.faces import Mission
from black_angel.content.terms import RAVAGER
from black_angel.engine.moves import CELLS, RAVAGER_KEY
from black_angel.engine.player import Player
from black_angel.engine.rules.grid import fired_by

# In VP. It stands for the boost that is lost when a tile is turned so as to fire.
_TURNING: Final = 0.3


class _Play:
    __slots__ = ("colour", "key", "merit", "slot")

    def __init__(self, key: int, colour: int, slot: int, merit: float) -> None:
        self.key = key
        self.colour = colour
        self.slot = slot
        self.merit = merit


def _by_merit(play: _Play) -> float:
    return -play.merit


def best_openings(root: SearchNode, beam: Beam, wants: Wants) -> list[SearchNode]:
    """Returns the openings, best first, but with the best of another card in second place.

    The card that the best one spends may be just the one to place.
    """
    lines: list[SearchNode] = []
    cards: list[int] = []
    for play in _plays(root.state.players[beam.seat], wants):
        if len(lines) >= beam.scope.plays:
            break
        add_plays(lines, root, play.key, play.colour, play.slot)
        while len(cards) < len(lines):
            lines[len(cards)].group = len(cards)
            cards.append(play.key)
    root.group = len(cards)
    cards.append(-1)
    openings = beam.finish(lines, root if root.state.legal[0].kind == "take" else None)
    ranked: list[SearchNode] = []
    for node in best_of(openings, len(openings)):
        if not ranked or node.value != ranked[-1].value:
            ranked.append(node)
    for place in range(1, len(ranked)):
        if cards[ranked[place].group] != cards[ranked[0].group]:
            ranked.insert(1, ranked.pop(place))
            break
    return ranked


def _plays(player: Player, wants: Wants) -> list[_Play]:
    """Returns the plays of each colour's least wanted card, best-priced first."""
    worths = [0.0 if tile is None else wants.of_effect(tile.effect, player) for tile in player.grid]
    plays: list[_Play] = []
    for colour in range(RAVAGER + 1):
        spare: Mission | None = None
        for card in player.missions:
            if card.colour == colour and (
                spare is None or wants.of_card(card) < wants.of_card(spare)
            ):
                spare = card
        if spare is None and (colour != RAVAGER or not player.ravagers):
            continue
        for slot in distinct_slots(player, colour):
            merit = -wants.ravager if spare is None else -wants.of_card(spare)
            cells = fired_by(player, colour, slot)
            for cell in range(CELLS):
                if cells >> cell & 1:
                    merit += worths[cell] - _TURNING * (player.boosts >> cell & 1)
            plays.append(_Play(RAVAGER_KEY if spare is None else spare.key, colour, slot, merit))
    plays.sort(key=_by_merit)
    return plays
