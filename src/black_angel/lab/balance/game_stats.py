"""Plays one game, and notes what the report counts."""

from dataclasses import dataclass, field

from black_angel.engine.moves import Move
from black_angel.engine.state import State
from black_angel.game import position
from black_angel.lab.tournaments.match import Match, Outcome
from black_angel.lab.tournaments.tournament import Tournament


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


def _on_offer(state: State) -> set[str]:
    tiles = {tile.id for tile in (*state.display, *state.advanced_row) if tile}
    return tiles | {card.id for player in state.players for card in player.missions}


def _taken(state: State, move: Move) -> str | None:
    if move.kind == "place":
        return state.pack.mission(move.target).id
    row = {"buy": state.display, "buy-advanced": state.advanced_row}.get(move.kind)
    tile = row[move.target] if row else None
    return tile.id if tile else None


def collect_stats(tournament: Tournament, number: int) -> GameStats:
    match = Match(tournament, number)
    seats = match.seats
    state = position(match.game)
    offered: list[str] = []
    taken = []
    before: set[str] = set()
    for move in match.decisions():
        now = _on_offer(state)
        offered += sorted(now - before)
        before = now
        if face := _taken(state, move):
            taken.append((face, seats.index(state.step.seat)))
    players = [state.players[seat] for seat in seats]
    return GameStats(
        match.outcome(),
        [player.ledger for player in players],
        [any(player.places) for player in players],
        state.turn // state.turn_takers(),
        offered,
        taken,
    )
