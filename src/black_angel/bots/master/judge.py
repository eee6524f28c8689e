"""Asks the network what each player will score."""

import math

from black_angel.bots.master.features.encoder import Encoder, Moment
from black_angel.bots.master.features.writing import QUARTERS
from black_angel.bots.master.forecast import Forecast
from black_angel.bots.search.node import SearchNode
from black_angel.content.pack import Pack
from black_angel.engine.player import Player
from black_angel.engine.rules.missions import Aftermath, ravagers_drawn
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.state import State


class Outcome:
    """The end of a turn, with the final `scores` that it leads the players to expect.

    Each is what the player has `banked`, and the forecast from their row. `turns` is the mover's
    turns left.
    """

    __slots__ = ("banked", "lead", "node", "rows", "scores", "turns")

    def __init__(self, node: SearchNode, turns: float) -> None:
        self.node = node
        self.turns = turns
        self.banked: list[int] = []
        self.rows = b""
        self.scores: list[float] = []
        self.lead = 0.0


def lead_of(scores: list[float], seat: int, turns: float) -> float:
    """Returns the seat's lead over its rivals. The best counts for more as `turns` run out."""
    if len(scores) == 2:
        return scores[seat] - scores[1 - seat]
    doubt = 1.0 + 2.0 * math.sqrt(turns)
    best = max([scores[other] for other in range(len(scores)) if other != seat])
    total = 0.0
    for other in range(len(scores)):
        if other != seat:
            total += math.exp((scores[other] - best) / doubt)
    return scores[seat] - best - doubt * math.log(total / (len(scores) - 1))


def arriving(state: State) -> int:
    """Returns how many Ravagers a Mission that has just been placed is about to draw."""
    step = state.step
    return ravagers_drawn(state, step.hex) if isinstance(step, Aftermath) else 0


class Judge:
    """`positions` counts the rows that it has had valued."""

    def __init__(self, pack: Pack, forecast: Forecast) -> None:
        self.encoder = Encoder(pack)
        self.forecast = forecast
        self.positions = 0

    def after(self, state: State) -> Moment:
        """Returns the moment at which this turn is over."""
        return self.encoder.moment(state, state.turn, arriving(state))

    def before(self, state: State) -> Moment:
        """Returns the moment at which this turn is next."""
        return self.encoder.moment(state, state.turn - 1, 0)

    def rank(self, nodes: list[SearchNode], seat: int, moment: Moment, carded: bool) -> None:
        """Values each node by the seat's own score, as though the clock and the table stood still.

        That takes one row, and does not hold a shorter game against the seat.
        """
        self.positions += len(nodes)
        if not moment.clock.turns(seat):
            for node in nodes:
                node.value = float(score_if_ended(node.state, node.state.players[seat]))
        elif nodes:
            pieces: list[bytes] = []
            for node in nodes:
                self.encoder.write(pieces, node.state, node.state.players[seat], moment, carded)
            gains = self.forecast(b"".join(pieces))
            for index, node in enumerate(nodes):
                node.value = node.state.players[seat].vp + gains[index]

    def variants(self, state: State, players: list[Player], moment: Moment) -> list[float]:
        """Returns what a seat that is about to take a die would gain, as each of these players."""
        self.positions += len(players)
        trial = state.copy()
        pieces: list[bytes] = []
        for player in players:
            trial.players[player.seat] = player
            self.encoder.write(pieces, trial, player, moment, True)
        return self.forecast(b"".join(pieces))

    def outcome(self, node: SearchNode, seat: int, moment: Moment) -> Outcome:
        """Returns the node's outcome, which has no scores until it is given to `score`."""
        state = node.state
        clock = moment.clock
        outcome = Outcome(node, clock.turns(seat) / QUARTERS)
        pieces: list[bytes] = []
        for taker in range(clock.takers):
            player = state.players[taker]
            self.encoder.write(pieces, state, player, moment, False)
            outcome.banked.append(
                player.vp if clock.turns(taker) else score_if_ended(state, player)
            )
        outcome.rows = b"".join(pieces)
        return outcome

    def score(self, outcomes: list[Outcome], seat: int) -> None:
        gains = self.forecast(b"".join([outcome.rows for outcome in outcomes]))
        self.positions += len(gains)
        index = 0
        for outcome in outcomes:
            for banked in outcome.banked:
                outcome.scores.append(banked + gains[index])
                index += 1
            outcome.lead = lead_of(outcome.scores, seat, outcome.turns)
