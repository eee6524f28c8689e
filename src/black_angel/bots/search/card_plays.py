"""The cards worth playing at the start of a turn."""

from black_angel.bots.evaluation.prices import Prices
from black_angel.bots.search.node import SearchNode
from black_angel.content.faces import Mission
from black_angel.content.terms import RAVAGER, SET_BOOST
from black_angel.engine.dice import value_of
from black_angel.engine.moves import BOOSTS, CARDS, FLIPS, OWN, RAVAGER_KEY, SLOTS, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import PickDie, boost_at
from black_angel.engine.rules.grid import fired_by
from black_angel.engine.space import members, size


def card_plays(root: SearchNode, prices: Prices) -> list[SearchNode]:
    """Returns the card plays to try: each colour's poorest card, on each set of tiles it fires."""
    player = root.state.players[root.state.step.seat]
    nodes: list[SearchNode] = []
    for colour in range(RAVAGER + 1):
        key = _spare_card(player, colour, prices)
        if key >= 0:
            for slot in distinct_slots(player, colour):
                add_plays(nodes, root, key, colour, slot)
    return nodes


def add_plays(nodes: list[SearchNode], root: SearchNode, key: int, colour: int, slot: int) -> None:
    """Adds the card's play in the slot, and its play once the tiles in that line are turned."""
    player = root.state.players[root.state.step.seat]
    move = CARDS[key][1 << slot][0]
    cells = fired_by(player, colour, slot)
    if cells & ~player.boosts and move in root.state.legal:
        nodes.append(root.then(move))
    if cells & player.boosts:
        turned = _turned_over(root, cells & player.boosts)
        if turned is not None and move in turned.state.legal:
            nodes.append(turned.then(move))


def _spare_card(player: Player, colour: int, prices: Prices) -> int:
    if colour == RAVAGER:
        return RAVAGER_KEY if player.ravagers else -1
    poorest: Mission | None = None
    for card in player.missions:
        if card.colour == colour and (
            poorest is None or prices.of_card(card) < prices.of_card(poorest)
        ):
            poorest = card
    return -1 if poorest is None else poorest.key


def distinct_slots(player: Player, colour: int) -> list[int]:
    """Returns a slot for each set of tiles that the colour can fire.

    Of two slots that fire the same tiles, it takes the one that other colours need less.
    """
    by_cells: dict[int, int] = {}
    for slot in range(SLOTS):
        cells = fired_by(player, colour, slot) if player.free_slots >> slot & 1 else 0
        if cells and (
            cells not in by_cells
            or size(fired_by(player, RAVAGER, slot))
            < size(fired_by(player, RAVAGER, by_cells[cells]))
        ):
            by_cells[cells] = slot
    return list(by_cells.values())


def _turned_over(root: SearchNode, cells: int) -> SearchNode | None:
    """Turns tiles so that the card fires them, raising one of the player's dice where one can."""
    node = root
    seat = root.state.step.seat
    for cell in members(cells):
        if FLIPS[cell] not in node.state.legal or node.state.step.seat != seat:
            return None
        raised = None
        player = node.state.players[seat]
        if boost_at(player, cell).kind == SET_BOOST and BOOSTS[cell] in node.state.legal:
            raised = _raise_own_die(node.then(BOOSTS[cell]), player)
        node = node.then(FLIPS[cell]) if raised is None else raised
    return node


def _raise_own_die(node: SearchNode, before: Player) -> SearchNode | None:
    if not isinstance(node.state.step, PickDie):
        after = node.state.players[before.seat]
        return node if after.dice != before.dice or after.locker != before.locker else None
    lowest: Move | None = None
    for move in node.state.legal:
        if move.detail >= OWN and (
            lowest is None or value_of(move.target) < value_of(lowest.target)
        ):
            lowest = move
    return None if lowest is None else node.then(lowest)
