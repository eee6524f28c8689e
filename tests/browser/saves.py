"""Saved games of the standard pack, for the page to open. Seat 0 is a person, and is to play."""

import json
from collections.abc import Callable
from itertools import cycle
from typing import Any

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.dice import colour_of, make_die
from black_angel.engine.saves.format import Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.game import game_at, position

# A snapshot, or one player's part of it.
Part = dict[str, Any]

NAMES = ["Ada", "Vega", "Rigel", "Lyra"]
LONG_NAMES = [
    "Wilhelmina Woolloomooloo",
    "Maximilian von Habsburgh",
    "WOLFGANG AMADEUS MOZARTS",
    "Abcdefghijklmnopqrstuvwx",
]


def save_of(game: Game, names: list[str] = NAMES, bot: str | None = "easy") -> str:
    """With no `bot`, every seat is a person at this screen."""
    players = game.view(None)["seats"]
    seats = [{"name": names[n], "bot": bot if n else None} for n in range(players)]
    return json.dumps({**json.loads(game.dumps()), "seats": seats})


def played_until(
    reached: Callable[[Game], object], players: int = 1, seed: int = 1, advanced: bool = False
) -> Game:
    """The first decision of seat 0 that `reached` accepts, in games that a bot plays."""
    for deal in range(seed, seed + 50):
        game = Game.new(players=players, seed=deal, advanced=advanced)
        bot = make_bot("easy", seed=deal)
        while not game.is_over:
            if game.current_seat == 0 and reached(game):
                return game
            game.play(bot.choose(game))
    raise AssertionError("no game came to such a position")


def deciding(game: Game, kind: str) -> bool:
    decision = game.view(0)["decision"]
    return decision is not None and decision["kind"] == kind


def opening(players: int = 1, advanced: bool = False) -> Game:
    return played_until(lambda game: deciding(game, "turn"), players, advanced=advanced)


def crowded(players: int = 4, hoarder: int = 0) -> Game:
    """Full hands, grids and stacks, large numbers, and a dozen dice with the `hoarder`."""
    game = played_until(
        lambda game: deciding(game, "turn") and game.advances >= 3, players, advanced=True
    )
    state = position(game)
    table = snapshot_of(state)
    _fill_stacks(table, {card.id: card.action for card in state.pack.ravagers})
    for seat in table["players"][:players]:
        _fill_board(table, seat)
    _hand_out_dice(table, table["players"][hoarder])
    return game_at(restore(state.pack, options_of(state), Snapshot(**table)))


def _fill_stacks(table: Part, actions: dict[str, int]) -> None:
    """The Ravagers that find no room on the frigate go to seat 0."""
    loose = table["removed"] + table["ravager_discards"] + table["ravager_deck"][2:]
    table.update(removed=[], ravager_discards=[], ravager_deck=table["ravager_deck"][:2])
    table["damage"] = [2] * 6
    for card in loose:
        stack = table["raiders"][actions[card]]
        if len(stack) < 3:
            stack.append({"card": card, "captives": []})
        else:
            table["players"][0]["ravagers"].append(card)


def _fill_board(table: Part, seat: Part) -> None:
    def draw(piles: list[list[str]]) -> str:
        return max(piles, key=len).pop()

    while len(seat["missions"]) < 6:
        seat["missions"].append(draw(table["mission_decks"] + table["mission_discards"]))
    tiles = [*table["tile_stacks"], table["advanced_stack"]]
    seat["grid"] = [tile or draw(tiles) for tile in seat["grid"]]
    if table["advanced_stack"]:
        seat["places"][1] = seat["places"][1] or table["advanced_stack"].pop()
    seat.update(resources=14, debris=12, ships=11, vp=seat["vp"] + 100)
    seat["ledger"] = [seat["ledger"][0] + 100, *seat["ledger"][1:]]


def _hand_out_dice(table: Part, hoarder: Part) -> None:
    """Every die in the game is rolled, and no two of the hoarder's are alike."""
    supply = table["dice_supply"] = list(table["dice_supply"])
    for seat in table["players"]:
        for die in [*seat["dice"], seat["locker"]]:
            if die is not None:
                supply[colour_of(die)] += 1
        seat.update(dice=[], locker=None)
    hoarder["dice"] = [make_die(colour, value) for colour in range(3) for value in range(4)]
    others = cycle(seat for seat in table["players"] if seat is not hoarder)
    for colour in range(3):
        for value in range(supply[colour] - 4):
            next(others)["dice"].append(make_die(colour, value))
    table.update(dice_supply=[0] * 3, damaged_dice=[0] * 3)
