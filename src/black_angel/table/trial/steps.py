"""One step of a trial: a few more games, and the report so far. The page asks for each step."""

from functools import lru_cache
from time import monotonic

from black_angel.content.messages import msg
from black_angel.table.errors import Refusal
from black_angel.table.packs import playable
from black_angel.table.trial.games import play_next
from black_angel.table.trial.report import report_on
from black_angel.table.trial.schemas import STAGES, Tally, TrialAnswer

# No game is begun after this long, so that progress shows and the worker is soon free again.
_STEP_SECONDS = 0.5

# Every step of a trial brings the same file.
_pack_of = lru_cache(maxsize=4)(playable)


def too_slow() -> Refusal:
    return Refusal(422, msg("refusal-slow-trial"))


def take_step(text: str, before: Tally | None, most_seconds: float) -> TrialAnswer:
    """Plays at least one game, unless the last stage is over, and none past the end of a stage.

    It refuses if the pack has a mistake, or if the games are not over after `most_seconds`.
    """
    pack = _pack_of(text)
    tally = before.model_copy(deep=True) if before else Tally(games=0)
    start = monotonic()

    def check_time() -> None:
        if monotonic() - start > most_seconds:
            raise too_slow()

    while tally.games < STAGES[-1]:
        play_next(pack, tally, check_time)
        if tally.games in STAGES or monotonic() - start > _STEP_SECONDS:
            break
    return TrialAnswer(tally=tally, report=report_on(pack, tally))
