"""A step of a pack's trial, as a worker process takes it."""

from black_angel.content.messages import Message
from black_angel.table.errors import Refusal
from black_angel.table.trial.schemas import Tally, TrialAnswer
from black_angel.table.trial.steps import take_step


def step_or_refuse(
    pack: str, tally: Tally | None, most: float
) -> TrialAnswer | tuple[int, Message]:
    """Returns the answer, or else a refusal's status and reason, as a `Refusal` is not pickled."""
    try:
        return take_step(pack, tally, most)
    except Refusal as refusal:
        return refusal.status, refusal.reason
