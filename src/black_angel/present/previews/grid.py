"""The tiles that a card or a cube would fire, and those that a push would move."""

from itertools import pairwise

from black_angel.content.effect_texts import effect_clause
from black_angel.content.faces import Tile
from black_angel.content.messages import Message, msg, paragraph
from black_angel.content.terms import RAVAGER
from black_angel.engine.moves import RAVAGER_KEY
from black_angel.engine.player import Player
from black_angel.engine.rules.effects import can_pay
from black_angel.engine.rules.grid import LINES, fired_by
from black_angel.engine.space import members
from black_angel.engine.state import State
from black_angel.present.shapes import Mark, Preview


def of_card(state: State, player: Player, key: int, slot: int) -> Preview[Message]:
    colour = RAVAGER if key == RAVAGER_KEY else state.pack.mission(key).colour
    cells = fired_by(player, colour, slot)
    if cells and colour == RAVAGER:
        # The card that is played cannot also be paid.
        player = player.copy()
        player.ravagers = player.ravagers[1:]
    return _firing(player, members(cells))


def of_cube(player: Player, cell: int) -> Preview[Message]:
    return _firing(player, [cell])


def _firing(player: Player, cells: list[int]) -> Preview[Message]:
    marks: list[Mark] = []
    effects = []
    notes = []
    for cell in cells:
        tile = player.grid[cell]
        assert tile is not None
        hindrance = _hindrance(player, cell, tile)
        marks.append({"piece": f"cell:{cell}", "kind": "idle" if hindrance else "fire"})
        if hindrance:
            notes.append(hindrance)
        else:
            effects.append(effect_clause(tile.effect))
    if effects:
        fired = msg("preview-fires", n=len(effects), effects=_one_by_one(effects))
    else:
        fired = msg("preview-fires-none")
    return {"words": paragraph([fired, *notes]), "marks": marks}


def _one_by_one(effects: list[Message]) -> Message:
    if len(effects) == 1:
        return effects[0]
    return msg("preview-effects", first=effects[0], rest=_one_by_one(effects[1:]))


def _hindrance(player: Player, cell: int, tile: Tile) -> Message | None:
    if player.boosts >> cell & 1:
        return msg("preview-boost-side-up")
    costs = [option.cost for option in tile.effect.options if option.cost is not None]
    if not costs or tile.effect.has_free_option or any(can_pay(player, cost) for cost in costs):
        return None
    return msg("preview-cannot-pay", effect=effect_clause(tile.effect))


def of_slide(player: Player, slot: int) -> Preview[Message]:
    line = LINES[slot]
    marks: list[Mark] = [{"piece": f"cell:{line[0]}", "kind": "enter"}]
    for cell, onward in pairwise(line):
        if player.grid[cell] is None:
            break
        marks.append({"piece": f"cell:{cell}", "kind": "move", "to": f"cell:{onward}"})
    moved = len(marks) - 1
    last = player.grid[line[-1]]
    if last is None or moved < len(line) - 1:
        return {"words": msg("preview-slide", n=moved), "marks": marks}
    marks.append({"piece": f"cell:{line[-1]}", "kind": "eject"})
    if last.end_scoring is None:
        told = [msg("preview-slide-ejects", n=moved)]
    elif None in player.places:
        told = [msg("preview-slide-ejects-advanced", n=moved)]
    else:
        told = [msg("preview-slide-ejects-placeless", n=moved)]
    if player.cubes >> line[-1] & 1:
        told.append(msg("preview-debris-stored"))
    return {"words": paragraph(told), "marks": marks}
