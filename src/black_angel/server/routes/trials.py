"""The route by which bots try a pack."""

from fastapi import APIRouter

from black_angel.server.routes.dependencies import Address, Service
from black_angel.server.workers.trial_worker import step_or_refuse
from black_angel.server.workers.worker_pool import Priority
from black_angel.table.errors import Refusal
from black_angel.table.trial.schemas import TrialAnswer, TrialRequest
from black_angel.table.trial.steps import too_slow

router = APIRouter(prefix="/api")


@router.post("/trials")
async def step_trial(request: TrialRequest, services: Service, address: Address) -> TrialAnswer:
    """Plays a few more games with a pack, and returns the report so far. Nothing is stored."""
    services.check_passphrase(request.passphrase, address)
    services.trial_steps.count(address)
    workers = services.workers
    workers.check_room(Priority.UNWATCHED)
    # The step gives up by itself if it can, which spares the worker from being killed.
    seconds = workers.seconds / 2
    try:
        answer = await workers.run(
            Priority.UNWATCHED, step_or_refuse, request.pack, request.tally, seconds
        )
    except TimeoutError:
        raise too_slow() from None
    if isinstance(answer, tuple):
        raise Refusal(*answer)
    return answer
