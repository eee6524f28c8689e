"""Clocks, with no server: the time is whatever the test says."""

from dataclasses import replace
from random import Random

import pytest

from black_angel import Game
from black_angel.engine.recording import move_of
from black_angel.table import commands, create
from black_angel.table.alerts import warning
from black_angel.table.apply import apply
from black_angel.table.errors import Refusal
from black_angel.table.places import places
from black_angel.table.policy import Policy
from black_angel.table.roles import BOT, HOST
from black_angel.table.schemas import Import
from black_angel.table.stored import snapshot_text
from black_angel.table.timing import run_out, timed

HOUR = 3600


class Timed:
    """A table of two people, with an hour for each turn."""

    def __init__(self, seed=1):
        self.now, self.kept, self.choose = 0, [], Random(seed).choice
        request = Import(save=Game.new(2, seed).dumps(), turn_seconds=HOUR)
        self.commit(create.imported(request, Policy()))
        self.first = self.table.current_seat
        self.second = 1 - self.first

    def commit(self, change):
        for table in timed(change, self.now).tables:
            self.table = table
        return change

    def wait(self, seconds):
        self.now += seconds
        self.table = replace(self.table, clock=self.table.clock.at(self.now))
        self.commit(run_out(self.table))

    def do(self, role, command):
        return self.commit(apply(self.table, role, command))

    def move(self, move=None):
        table = self.table
        role = BOT if table.bot_to_move else table.current_seat
        change = self.do(
            role, commands.Play(table.version, move or str(self.choose(table.state.legal)))
        )
        self.kept = [commands.Undoable(change.move.entries[0], snapshot_text(table.state))]

    def undo(self):
        self.do(self.table.undo_seat, commands.Undo(self.table.version, self.kept))

    def finish_turn(self):
        turn = self.table.state.turn
        while self.table.state.turn == turn:
            self.move()

    def miss_turn(self):
        self.wait(HOUR)
        self.finish_turn()

    @property
    def face(self):
        return self.table.clock.face(2)


@pytest.fixture
def game():
    return Timed()


def test_a_turn_has_its_limit_and_neither_moving_nor_undoing_adds_to_it(game):
    game.wait(600)
    game.move(next(str(move) for move in game.table.state.legal if "ravager" in str(move)))
    game.wait(600)
    game.undo()
    game.do(game.first, commands.Rename("Ada"))
    assert (game.face["seat"], game.face["seconds_left"]) == (game.first, HOUR - 1200)

    game.finish_turn()
    assert (game.face["seat"], game.face["seconds_left"]) == (game.second, HOUR)


def handed_over_undoably():
    """A game in which the last move passed the decision on, and revealed nothing."""
    for game in map(Timed, range(20)):
        while not game.table.is_over:
            seat = game.table.current_seat
            game.move()
            if game.table.current_seat == 1 - seat and game.table.can_undo(seat):
                return game, seat
    raise AssertionError("no such move was made")


def test_undoing_a_move_that_handed_the_decision_on_wins_no_time():
    game, seat = handed_over_undoably()
    handing_on = str(move_of(game.kept[0].entry.events))
    game.wait(1000)
    game.undo()
    assert (game.face["seat"], game.face["seconds_left"]) == (seat, HOUR - 1000)

    game.wait(HOUR - 1010)
    game.move(handing_on)
    game.wait(20)
    with pytest.raises(Refusal, match="time for that turn has run out"):
        game.undo()


def test_a_bot_finishes_a_late_turn_and_the_seat_stays_the_players(game):
    game.wait(HOUR - 1)
    assert game.table.awaited == game.first

    game.wait(1)
    assert game.table.bot_to_move == "normal"
    assert game.face["seconds_left"] is None
    assert not game.do(game.first, commands.HandBack(game.first)).writes

    game.finish_turn()
    game.finish_turn()
    assert game.table.awaited == game.first


def test_after_three_in_a_row_the_bot_stays_until_the_player_returns(game):
    for by_hand in (False, False, True, False, False):
        game.finish_turn() if by_hand else game.miss_turn()
        game.finish_turn()
    assert game.table.awaited == game.first

    game.miss_turn()
    game.finish_turn()
    assert game.table.occupants[game.first].absent
    assert game.table.bot_to_move

    game.do(game.first, commands.HandBack(game.first))
    assert (game.face["seat"], game.face["seconds_left"]) == (game.first, HOUR)
    assert game.table.occupants[game.first].forfeits
    game.move()
    assert not game.table.occupants[game.first].forfeits


def test_returning_as_the_third_turn_runs_out_gives_back_the_next_turn_and_not_that_one(game):
    for _ in range(2):
        game.miss_turn()
        game.finish_turn()
    game.wait(HOUR)
    game.do(game.first, commands.HandBack(game.first))
    assert game.table.bot_to_move

    game.finish_turn()
    assert game.table.occupants[game.first].stand_in is None


def test_whoever_is_absent_at_the_end_is_last(game):
    while not game.table.is_over:
        game.wait(HOUR if game.table.awaited == game.first else 0)
        game.move()

    assert game.table.clock is None
    assert game.table.winners == [game.second]
    last = places(game.table)[game.first]
    assert (last.place, last.forfeited) == (2, True)


def test_resigning_while_a_bot_finishes_the_turn_is_for_good(game):
    game.wait(HOUR)
    game.do(game.first, commands.Resign())
    game.finish_turn()
    game.finish_turn()
    assert game.table.bot_to_move


def test_a_pause_stops_the_clock_and_only_its_asker_or_the_host_ends_it(game):
    game.wait(600)
    game.do(game.second, commands.Pause())
    game.wait(3 * HOUR)
    assert (game.face["seconds_left"], game.face["pause_seconds"]) == (HOUR - 600, 4 * HOUR)
    with pytest.raises(Refusal, match="only the player who asked"):
        game.do(game.first, commands.Resume())

    game.finish_turn()
    game.wait(HOUR)
    game.do(HOST, commands.Resume())
    game.wait(60)
    assert (game.face["seat"], game.face["seconds_left"]) == (game.second, HOUR - 60)


def test_a_pause_ends_by_itself_and_each_player_has_three(game):
    for _ in range(3):
        game.do(0, commands.Pause())
        game.wait(7 * HOUR)
        assert (game.face["paused_by"], game.face["seconds_left"]) == (None, HOUR)
    assert game.face["pauses_left"] == [0, 3]
    with pytest.raises(Refusal, match="used your 3 pauses"):
        game.do(0, commands.Pause())


def test_the_warning_comes_with_a_quarter_of_the_time_left(game):
    assert game.table.clock.warning == 0.75 * HOUR
    game.wait(0.75 * HOUR)
    [alert] = warning(game.table)
    assert (alert.seat, alert.body["args"]) == (game.first, {"unit": "minute", "n": 15})


def test_a_pause_ends_when_its_asker_resigns(game):
    game.do(game.second, commands.Pause())
    game.do(game.second, commands.Resign())
    game.wait(60)
    assert (game.face["paused_by"], game.face["seconds_left"]) == (None, HOUR - 60)
