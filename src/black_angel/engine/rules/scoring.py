"""Final scoring (rules 10.3 to 10.5)."""

from typing import Final, assert_never

from black_angel.content import terms
from black_angel.content.faces import EndScoring, Tile
from black_angel.content.terms import COLOURLESS
from black_angel.engine.dice import colour_of
from black_angel.engine.player import ADVANCED_TILES, SPES, Player
from black_angel.engine.rules.points import score
from black_angel.engine.rules.sequence_b import store_cubes
from black_angel.engine.space import size
from black_angel.engine.state import AT_SPES, OVER, State

BASE_CAP: Final = 4
CAP_PER_MISSION: Final = 2


class Payment:
    """What one advanced tile pays, for the `items` that it was given."""

    __slots__ = ("cap", "end_scoring", "items", "place", "tile", "vp")

    def __init__(self, tile: Tile, end_scoring: EndScoring, place: int, cap: int) -> None:
        self.tile = tile
        self.end_scoring = end_scoring
        self.place = place
        self.cap = cap
        self.items = 0
        self.vp = 0


def cap_of(player: Player, colour: int) -> int:
    return BASE_CAP + CAP_PER_MISSION * player.ejected_of(colour)


def count_items(state: State, player: Player, end_scoring: EndScoring) -> int:
    """Returns how many of the items that an advanced tile pays for the player has.

    Debris on tiles counts, as it goes to storage first.
    """
    item = end_scoring.item
    if item == terms.RESOURCES:
        return player.resources
    if item == terms.DEBRIS:
        return player.debris + size(player.cubes)
    if item == terms.STORED_SHIPS:
        return player.ships
    if item == terms.FLYING_SHIPS:
        return size(player.fleet)
    if item == terms.RESTING_ROBOTS:
        return player.robots
    if item == terms.RAVAGER_CARDS:
        return len(player.ravagers)
    if item == terms.EJECTED_TILES:
        return len(player.ejected_tiles)
    if item == terms.ADVANCED_TILES:
        return len(_unpaid(player))
    if item == terms.WORKING_ROBOTS:
        colours = [colour for colour in range(3) for _ in range(player.workstations[colour])]
    elif item == terms.HELD_MISSIONS:
        colours = [card.colour for card in player.missions]
    elif item == terms.OWNED_MISSIONS:
        colours = [placed.card.colour for placed in state.placed if placed.owner == player.seat]
    elif item == terms.EJECTED_MISSIONS:
        colours = [card.colour for card in player.ejected_missions]
    elif item == terms.GRID_TILES:
        colours = [
            tile.colour for tile in player.grid if tile is not None and tile.end_scoring is None
        ]
    elif item == terms.DICE:
        colours = [colour_of(die) for die in player.held_dice()]
    else:
        assert_never(item)
    return len(colours) if end_scoring.colour == COLOURLESS else colours.count(end_scoring.colour)


def _unpaid(player: Player) -> list[Payment]:
    payments = []
    for colour in range(3):
        tile = player.places[colour]
        if tile is not None and tile.end_scoring is not None:
            payments.append(Payment(tile, tile.end_scoring, colour, cap_of(player, colour)))
    for tile in player.grid + player.spare_tiles:
        if tile is not None and tile.end_scoring is not None:
            payments.append(Payment(tile, tile.end_scoring, COLOURLESS, BASE_CAP))
    return payments


def _identical(a: EndScoring, b: EndScoring) -> bool:
    return a.item == b.item and a.colour == b.colour and a.rate == b.rate


def advanced_payments(state: State, player: Player) -> list[Payment]:
    """Returns what each of the player's advanced tiles pays at final scoring.

    Identical tiles share their items. A tile never pays more for an item than for the one before,
    so giving each item to whichever pays most for it is the best sharing.
    """
    payments = _unpaid(player)
    for payment in payments:
        twins = [other for other in payments if _identical(other.end_scoring, payment.end_scoring)]
        if twins[0] is not payment:
            continue
        for _ in range(count_items(state, player, payment.end_scoring)):
            best = payment
            for twin in twins:
                if twin.cap - twin.vp > best.cap - best.vp:
                    best = twin
            if best.vp == best.cap:
                break
            best.items += 1
            best.vp = min(best.cap, best.vp + best.end_scoring.rate)
    return payments


def spes_bonus(player: Player) -> int:
    return (player.robots + player.resources + player.ships) // 2


def score_if_ended(state: State, player: Player) -> int:
    """Returns the player's VP after final scoring, were it to come now."""
    if state.step is OVER:
        return player.vp
    vp = player.vp + sum([payment.vp for payment in advanced_payments(state, player)])
    return vp + spes_bonus(player) if state.ending == AT_SPES else vp


def score_the_end(state: State) -> None:
    if state.log is not None:
        state.log.append({"kind": "final-scoring", "seat": None})
    for player in state.players[: state.seats]:
        store_cubes(player)
        if state.ending == AT_SPES:
            score(state, player, spes_bonus(player), SPES)
        vp = sum([payment.vp for payment in advanced_payments(state, player)])
        score(state, player, vp, ADVANCED_TILES)
    if state.log is not None:
        state.log.append(
            {"kind": "game-over", "seat": None, "scores": scores(state), "winners": winners(state)}
        )


def scores(state: State) -> list[int]:
    return [player.vp for player in state.players[: state.turn_takers()]]


def winners(state: State) -> list[int]:
    if state.step is not OVER:
        return []
    totals = scores(state)
    if state.seats == 1:
        return [0] if totals[0] > totals[1] else []
    best = max(totals)
    return [seat for seat in range(state.seats) if totals[seat] == best]
