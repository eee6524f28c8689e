"""The tiles that a card or a cube would fire, and those that a push would move."""

from itertools import pairwise

from black_angel.content.faces import Tile
from black_angel.content.sentences import counted, effect_text
from black_angel.content.terms import RAVAGER
from black_angel.engine.moves import RAVAGER_KEY
from black_angel.engine.player import Player
from black_angel.engine.rules.effects import can_pay
from black_angel.engine.rules.grid import LINES, fired_by
from black_angel.engine.space import members
from black_angel.engine.state import State
from black_angel.present.shapes import Mark, Preview
from black_angel.present.words import say


def of_card(state: State, player: Player, key: int, slot: int) -> Preview:
    colour = RAVAGER if key == RAVAGER_KEY else state.pack.mission(key).colour
    cells = fired_by(player, colour, slot)
    if cells and colour == RAVAGER:
        # The card that is played cannot also be paid.
        player = player.copy()
        player.ravagers = player.ravagers[1:]
    return _firing(player, members(cells))


def of_cube(player: Player, cell: int) -> Preview:
    return _firing(player, [cell])


def _firing(player: Player, cells: list[int]) -> Preview:
    marks: list[Mark] = []
    effects = []
    notes = ""
    for cell in cells:
        tile = player.grid[cell]
        assert tile is not None
        hindrance = _hindrance(player, cell, tile)
        marks.append({"piece": f"cell:{cell}", "kind": "idle" if hindrance else "fire"})
        if hindrance:
            notes += f" {hindrance}"
        else:
            effects.append(effect_text(tile.effect))
    fired = f"{counted(len(effects), 'tile', 'tiles')}: {'; '.join(effects)}"
    return {"words": say(f"Fires {fired if effects else 'no tile'}.{notes}"), "marks": marks}


def _hindrance(player: Player, cell: int, tile: Tile) -> str:
    if player.boosts >> cell & 1:
        return "A tile with its boost side up does not fire."
    if any(option.cost is None or can_pay(player, option.cost) for option in tile.effect.options):
        return ""
    return f"You cannot yet {effect_text(tile.effect)}."


def of_slide(player: Player, slot: int) -> Preview:
    line = LINES[slot]
    marks: list[Mark] = [{"piece": f"cell:{line[0]}", "kind": "enter"}]
    for cell, onward in pairwise(line):
        if player.grid[cell] is None:
            break
        marks.append({"piece": f"cell:{cell}", "kind": "move", "to": f"cell:{onward}"})
    moved = len(marks) - 1
    told = f"Pushes {counted(moved, 'tile', 'tiles')} along" if moved else "Moves no other tile"
    last = player.grid[line[-1]]
    if last is None or moved < len(line) - 1:
        return {"words": say(f"{told}."), "marks": marks}
    marks.append({"piece": f"cell:{line[-1]}", "kind": "eject"})
    if last.end_scoring is None:
        fate = "the last, which then fires no more"
    elif None in player.places:
        fate = "the advanced tile, to a colour place"
    else:
        fate = "the advanced tile, which finds no free colour place"
    debris = " Its debris is stored." if player.cubes >> line[-1] & 1 else ""
    return {"words": say(f"{told}, and ejects {fate}.{debris}"), "marks": marks}
