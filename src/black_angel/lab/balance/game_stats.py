"""Plays one game, and notes what the report counts."""

from dataclasses import dataclass, field

from black_angel.game import position
from black_angel.lab.tournaments.match import Match, Outcome
from black_angel.lab.tournaments.tournament import Tournament
from black_angel.table.trial.faces import Uptake


@dataclass
class GameStats:
    """Lists follow the tournament's bots. Faces are named by their ids."""

    outcome: Outcome
    ledgers: list[tuple[int, ...]]
    has_colour_place: list[bool]
    turns: int
    # A Mission once for each time that it was held, a tile for each time that it was on offer.
    offered: list[str] = field(default_factory=list)
    taken: list[tuple[str, int]] = field(default_factory=list)


def collect_stats(tournament: Tournament, number: int) -> GameStats:
    match = Match(tournament, number)
    seats = match.seats
    state = position(match.game)
    uptake = Uptake()
    for move in match.decisions():
        uptake.note(state, move)
    players = [state.players[seat] for seat in seats]
    return GameStats(
        match.outcome(),
        [player.ledger for player in players],
        [any(player.places) for player in players],
        state.turn // state.turn_takers(),
        uptake.offered,
        [(face, seats.index(seat)) for face, seat in uptake.taken],
    )
