"""Each player's chance of winning, from what one seat or a spectator sees.

Each player has a strength, a weighted sum of a few measures of their standing, and the forecast
is the softmax of the strengths. `scripts/calibrate.py` fits the weights to bot games. Near the
end, where one turn decides more than those measures show, the game is played out as well.
"""

import json
from functools import cache
from importlib import resources
from math import exp, sqrt
from statistics import fmean

from black_angel.bots.evaluation.features import describe, margin
from black_angel.bots.evaluation.horizon import turns_left
from black_angel.bots.evaluation.predictor import shipped_predictor
from black_angel.bots.evaluation.prices import Prices
from black_angel.bots.roster import normal_weights
from black_angel.coach.playouts import (
    is_near_the_end,
    playouts,
    shares_of_the_win,
    turns_to_come,
)
from black_angel.game import Game, position

MEASURES = 5
# The hands that the viewer cannot see are dealt so many times, and averaged.
_DEALS = 2


def chances(game: Game, viewer: int | None = None) -> list[float]:
    """Returns the chances by seat, with Hal's last. At the end the winners share 1."""
    if game.is_over:
        return shares_of_the_win(position(game))
    shares = forecast(game, viewer)
    if is_near_the_end(position(game)):
        wins = playouts(game, viewer)
        # The forecast counts as one playout for each turn to come: the more there are, the fewer
        # playouts there is time for, and the less these say about how people will play.
        weight = turns_to_come(position(game))
        shares = [
            (sum(won[player] for won in wins) + weight * share) / (len(wins) + weight)
            for player, share in enumerate(shares)
        ]
    return shares


def forecast(game: Game, viewer: int | None) -> list[float]:
    """Returns the chances that the fitted weights give, with nothing played out."""
    weights = _weights()[kind_of(game.players)]
    strengths = [
        sum(measure * weight for measure, weight in zip(row, weights, strict=True))
        for row in measures(game, viewer)
    ]
    raised = [exp(strength - max(strengths)) for strength in strengths]
    return [part / sum(raised) for part in raised]


def kind_of(players: int) -> str:
    """Hal scores in his own way, so games against him have their own weights."""
    return "solo" if players == 1 else "rivals"


def measures(game: Game, viewer: int | None = None) -> list[list[float]]:
    """For each seat: its lead, the change that the network expects in it, its turns left, whether
    it is to play, and 1. Hal's row is all 0, as the network knows only seats."""
    state = position(game)
    prices = Prices(state.pack, normal_weights())
    deals = [position(game.sample(viewer, deal)) for deal in range(_DEALS)]
    seats = range(state.seats)
    turns = [turns_left(state, seat) + (seat == state.active) for seat in seats]
    # What is still to be played blurs a lead as the square root of its length.
    blur = sqrt(fmean(turns) + 0.5)
    rows = [[0.0] * MEASURES for _ in range(state.turn_takers())]
    for seat in seats:
        to_come = fmean(shipped_predictor()([describe(prices, deal, seat) for deal in deals]))
        row = margin(state, seat), to_come, turns[seat], seat == state.active, 1
        rows[seat] = [measure / blur for measure in row]
    return rows


@cache
def _weights() -> dict[str, list[float]]:
    text = resources.files("black_angel.coach").joinpath("data/chances.json").read_text("utf-8")
    weights: dict[str, list[float]] = json.loads(text)
    return weights
