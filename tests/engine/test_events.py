"""Events are the dicts that their types describe, and no kind of step is left off the list."""

import json

import pytest
from pydantic import TypeAdapter

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.events import Event, SeenEvent
from black_angel.engine.recording import move_of
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.state import Over, Step
from black_angel.game import recorded

RECORDED = TypeAdapter(list[Event])
SEEN = TypeAdapter(list[SeenEvent])


def finished(players, advanced):
    game, bot = Game.new(players, 3, advanced), make_bot("random", 3)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize(("players", "advanced"), [(1, True), (2, False), (4, True)])
def test_events_pass_through_their_types_unchanged(players, advanced):
    game = finished(players, advanced)
    events = [event for entry in recorded(game) for event in entry]
    assert RECORDED.validate_python(events, strict=True) == events
    for seat in (0, None):
        assert SEEN.validate_python(game.events(seat), strict=True) == game.events(seat)


def test_stored_events_give_back_their_move_and_the_setup_has_none():
    game = finished(2, False)
    setup, *entries = json.loads(json.dumps(recorded(game)))
    assert [move_of(events) for events in entries] == game.history()
    with pytest.raises(LookupError, match="not with a move"):
        move_of(setup)


def kinds_of(step):
    return {step}.union(*map(kinds_of, step.__subclasses__()))


def test_every_step_is_listed_under_a_name_of_its_own():
    assert set(STEPS.values()) == kinds_of(Step) - {Step, Over}
