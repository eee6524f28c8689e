"""Turns a trial's tally into its report."""

from black_angel.content.pack import Pack
from black_angel.table.trial.figures import mean_figure, share_figure
from black_angel.table.trial.games import SOURCES
from black_angel.table.trial.outliers import outliers
from black_angel.table.trial.reference import reference
from black_angel.table.trial.schemas import STAGES, Tally, TrialReport, TrialRow, TrialTurnOrder

MEASURES = (
    "score-2", "score-3", "score-4", "rounds", "ravagers", "score-1", "hal-score", "hal-beaten",
)  # fmt: skip
_SHARES = ("ravagers", "hal-beaten")

_FEWEST_GAMES = 3
# With fewer games at a player count, its turn order is shown only if it is surely unfair.
_GAMES_FOR_TURN_ORDER = 40
# A smaller gap does not matter: a tenth of a mean or else 1, and 10 points of a share.
_GAP = 0.1
_MOST_FACES = 8


def report_on(pack: Pack, tally: Tally) -> TrialReport:
    goal, *later = [stage for stage in STAGES if stage >= tally.games]
    faces = outliers(pack, tally)
    return TrialReport(
        games=tally.games,
        goal=goal,
        next_goal=later[0] if later else None,
        measures=[_row(tally, name) for name in MEASURES],
        sources=[_row(tally, name) for name in SOURCES],
        turn_order=[order for players in (2, 3, 4) if (order := _turn_order(tally, players))],
        faces=faces[:_MOST_FACES],
        faces_found=len(faces),
    )


def _row(tally: Tally, name: str) -> TrialRow:
    mean, usual, is_share = tally.mean(name), reference()["means"][name], name in _SHARES
    gap = _GAP if is_share else max(1, _GAP * usual)
    figure_of = share_figure if is_share else mean_figure
    enough = mean.count >= _FEWEST_GAMES
    figure = figure_of(mean, usual, (usual - gap, usual + gap)) if enough else None
    return TrialRow(name=name, is_share=is_share, figure=figure)


def _turn_order(tally: Tally, players: int) -> TrialTurnOrder | None:
    means = [tally.mean(f"wins {players} {place}") for place in range(players)]
    games, fair = min(mean.count for mean in means), 1 / players
    if games < _FEWEST_GAMES:
        return None
    wins = [share_figure(mean, fair, (fair - _GAP, fair + _GAP)) for mean in means]
    telling = games >= _GAMES_FOR_TURN_ORDER or any(figure["differs"] for figure in wins)
    return TrialTurnOrder(players=players, wins=wins) if telling else None
