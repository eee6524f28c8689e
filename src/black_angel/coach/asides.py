"""What a step of a plan is good for. Each is a clause, told in brackets or as a sentence."""

from black_angel.content.effect_texts import effect_clause
from black_angel.content.faces import Mission, Tile
from black_angel.content.messages import Message, msg
from black_angel.content.nouns import amount, counted_item
from black_angel.content.terms import COLOURS
from black_angel.engine.events import FlyEvent, MoveRobotEvent
from black_angel.engine.player import Player
from black_angel.engine.rules.scoring import advanced_payments
from black_angel.engine.state import State


def use_of_tile(tile: Tile) -> Message:
    if tile.end_scoring is None:
        return msg("aside-when-fired", effect=effect_clause(tile.effect))
    rate = amount("vp", tile.end_scoring.rate)
    return msg("aside-pays-for-each", vp=rate, item=counted_item(tile.end_scoring))


def promise(card: Mission, owned: bool) -> Message | None:
    """Returns what a Mission in space offers its owner, or a ship on it."""
    if card.activation:
        return msg("aside-for-each-pip", effect=effect_clause(card.effect))
    effect = card.effect if owned else card.visitor
    return None if effect is None else msg("aside-when-ejected", effect=effect_clause(effect))


def rescue(flight: FlyEvent) -> Message | None:
    """Returns an aside if the flight takes a ship off the rear strip."""
    start, end = flight["path"][0][0], flight["path"][-1][0]
    return msg("aside-rescue") if start == 0 < end else None


def more_dice(move: MoveRobotEvent) -> Message | None:
    return msg("aside-more-dice") if move["inward"] else None


def cap(state: State, player: Player, tile: Tile) -> Message:
    """Returns the cap that the player's advanced tile has in this position."""
    vp = next(paid.cap for paid in advanced_payments(state, player) if paid.tile.id == tile.id)
    return msg("aside-cap", vp=amount("vp", vp))


def place_in_grid(player: Player, tile: Tile) -> Message | None:
    """Returns what the tile's cell is good for, such as the tiles that would fire along with it."""
    if tile not in player.grid:
        return None
    if tile.end_scoring is not None:
        return msg("aside-higher-cap")
    row, column = divmod(player.grid.index(tile), 3)
    beside = sum(
        other is not None and other is not tile and other.colour == tile.colour
        for cell, other in enumerate(player.grid)
        if cell // 3 == row or cell % 3 == column
    )
    return msg("aside-in-line", n=beside, colour=COLOURS[tile.colour]) if beside else None
