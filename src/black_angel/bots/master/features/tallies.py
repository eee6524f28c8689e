"""What a player's advanced tiles pay now, and what they could come to pay."""

from typing import Final

from black_angel.bots.evaluation.horizon import workers
from black_angel.bots.master.features.board import Board
from black_angel.bots.master.features.holdings import Holdings
from black_angel.bots.master.features.writing import FLAG, QUARTERS, TO_3, put, put_all
from black_angel.content import terms
from black_angel.content.faces import EndScoring
from black_angel.engine.player import Player
from black_angel.engine.rules.scoring import BASE_CAP, CAP_PER_MISSION, count_items
from black_angel.engine.state import State

_ITEMS: Final = 14
_NO_ROOM: Final = bytes(_ITEMS)


def _count(state: State, player: Player, holdings: Holdings, scoring: EndScoring) -> int:
    """Returns what `count_items` does, more quickly for two items that it has to list."""
    if scoring.colour == terms.COLOURLESS:
        if scoring.item == terms.WORKING_ROBOTS:
            return workers(player)
        if scoring.item == terms.OWNED_MISSIONS:
            return holdings.owned
    return count_items(state, player, scoring)


class Tally:
    """Sums up one player's advanced tiles. Tiles that count one item take it in turn."""

    __slots__ = ("paid", "room", "used")

    def __init__(self) -> None:
        self.paid = 0
        self.room = [0] * _ITEMS
        self.used = [0] * _ITEMS

    def add(self, scoring: EndScoring, count: int, cap: int, later_cap: int) -> int:
        """Adds a tile whose cap may rise to `later_cap`, in quarters. Returns what that adds."""
        item: int = scoring.item
        uncapped = max(0, count - self.used[item]) * scoring.rate
        paid = min(cap, uncapped)
        self.used[item] += (paid + scoring.rate - 1) // max(1, scoring.rate)
        self.paid += paid * QUARTERS
        self.room[item] += later_cap - paid * QUARTERS
        return min(later_cap, uncapped * QUARTERS) - paid * QUARTERS


def _later_cap(holdings: Holdings, colour: int) -> int:
    missions = holdings.ejected[colour] * FLAG + holdings.coming[colour]
    return BASE_CAP * QUARTERS + CAP_PER_MISSION * missions * QUARTERS // FLAG


def put_tallies(
    pieces: list[bytes], state: State, player: Player, board: Board, holdings: Holdings
) -> None:
    placed = best_place = raised = 0
    for colour in range(3):
        if player.places[colour] is None:
            best_place = max(best_place, _later_cap(holdings, colour))
        else:
            placed += 1
            raised += _later_cap(holdings, colour)
    TO_3.put(pieces, placed)
    put(pieces, best_place)
    put(pieces, raised // 2)
    paid = later = next_push = two_pushes = further = prospect = 0
    tally = None
    if placed or board.advanced:
        tally = Tally()
        for colour in range(3):
            tile = player.places[colour]
            if tile is not None and tile.end_scoring is not None:
                cap = BASE_CAP + CAP_PER_MISSION * holdings.ejected[colour]
                count = _count(state, player, holdings, tile.end_scoring)
                later += tally.add(tile.end_scoring, count, cap, _later_cap(holdings, colour))
        for index in range(len(board.advanced)):
            scoring = board.advanced[index]
            pushes = board.pushes[index]
            # Only as many as there are free places can rise, and the later ones by less.
            rise = (best_place - BASE_CAP * QUARTERS) >> index if index < 3 - placed else 0
            count = _count(state, player, holdings, scoring)
            gain = tally.add(scoring, count, BASE_CAP, BASE_CAP * QUARTERS + rise)
            tally.room[scoring.item] -= rise - rise // (pushes + 1)
            prospect += rise * 2 // (pushes + 1)
            if pushes == 1:
                next_push += gain
            elif pushes == 2:
                two_pushes += gain
            else:
                further += gain
        for spare in player.spare_tiles:
            if spare.end_scoring is not None:
                count = _count(state, player, holdings, spare.end_scoring)
                tally.add(spare.end_scoring, count, BASE_CAP, BASE_CAP * QUARTERS)
        paid = tally.paid
        put_all(pieces, tally.room)
    else:
        pieces.append(_NO_ROOM)
    put(pieces, paid)
    put(pieces, later)
    put(pieces, next_push)
    put(pieces, two_pushes)
    put(pieces, further)
    put(pieces, prospect)
    offered = most = 0
    for offer in state.advanced_row:
        on_offer = offer.end_scoring
        if on_offer is not None:
            count = _count(state, player, holdings, on_offer)
            if tally is not None:
                count = max(0, count - tally.used[on_offer.item])
            offered += min(BASE_CAP, count * on_offer.rate)
            most = max(most, count * on_offer.rate)
    put(pieces, offered * 2)
    put(pieces, min(most, 12) * QUARTERS)
