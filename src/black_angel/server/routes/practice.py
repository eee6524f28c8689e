"""The routes for turns that are played at no table: puzzles, and second tries in a review."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response

from black_angel.coach.review import Verdict, judge_turn
from black_angel.content.messages import msg
from black_angel.server.routes.caller import Caller
from black_angel.server.routes.dependencies import Address, Browser, BrowserCookie, Service, Wording
from black_angel.server.storage.puzzles import add_answer, tried_by
from black_angel.server.wording import EitherAttempted, json_answer
from black_angel.server.workers.worker_pool import Priority
from black_angel.table import puzzles
from black_angel.table.attempts import Clicks
from black_angel.table.errors import Refusal
from black_angel.table.puzzles import Answer, MarkedAnswer, PosedPuzzle
from black_angel.table.retries import retry, to_judge

router = APIRouter(prefix="/api")

Index = Annotated[int, Path(ge=0)]


@router.post("/tables/{table_id}/review/retries/{index}", response_model=EitherAttempted)
async def play_retry(
    index: Index, request: Clicks, services: Service, caller: Caller, form: Wording
) -> Response:
    """Returns the table after some clicks, in place of the caller's turn after `index` moves."""
    return await services.run_heavy(
        lambda: json_answer(retry(*caller.history(), index, request.clicks).shown(form))
    )


@router.post("/tables/{table_id}/review/retries/{index}/verdict")
async def judge_retry(
    index: Index, request: Clicks, services: Service, caller: Caller, address: Address
) -> Verdict:
    """Judges the clicks of a whole turn as the review would have."""
    services.retries.count(address)
    game, moves = await services.run_heavy(
        lambda: to_judge(retry(*caller.history(), index, request.clicks))
    )
    # With the reviews, so that games in play keep a worker to themselves.
    services.workers.check_room(Priority.VIEWER)
    try:
        return await services.workers.run(Priority.VIEWER, judge_turn, game, moves)
    except TimeoutError:
        raise Refusal(503, msg("refusal-slow-verdict")) from None


@router.get("/puzzles/next")
def get_next_puzzle(services: Service, browser: Browser, after: str | None = None) -> PosedPuzzle:
    """Returns the puzzle that suits the browser's player, `after` the one just played."""
    with services.store.database.reading() as connection:
        return puzzles.pose_next(tried_by(connection, browser), after)


@router.get("/puzzles/{puzzle_id}")
def get_puzzle(puzzle_id: str, services: Service, browser: Browser) -> PosedPuzzle:
    with services.store.database.reading() as connection:
        return puzzles.pose(puzzle_id, tried_by(connection, browser))


@router.post("/puzzles/{puzzle_id}/attempt", response_model=EitherAttempted)
async def play_puzzle(
    puzzle_id: str, request: Clicks, services: Service, address: Address, form: Wording
) -> Response:
    """Returns the puzzle's table after some clicks."""
    services.puzzle_moves.count(address)
    return await services.run_heavy(
        lambda: json_answer(puzzles.attempt_at(puzzle_id, request.clicks).shown(form))
    )


@router.post("/puzzles/{puzzle_id}/answer")
async def answer_puzzle(
    puzzle_id: str, request: Answer, services: Service, browser: BrowserCookie, address: Address
) -> MarkedAnswer:
    """Judges an answer, and stores it if it is the player's first to this puzzle."""
    services.answers.count(address)
    marking, entry = await services.run_heavy(partial(puzzles.mark, puzzle_id, request))
    read_tried = partial(tried_by, browser=browser)
    stored = any(earlier.key == entry.key for earlier in await services.read(read_tried))
    if not stored and await services.stored_answers.take():
        await services.write(partial(add_answer, browser=browser, entry=entry))
        stored = True
    solver = puzzles.solver_of(await services.read(read_tried))
    return MarkedAnswer(**marking, solver=solver, stored=stored)
