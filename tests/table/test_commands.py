"""A table is played, from its deal to its rematch, with no server and no database."""

import random
import subprocess
import sys

import pytest

from black_angel import Game
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.table import changes, commands, create
from black_angel.table.apply import apply, delete
from black_angel.table.errors import Refusal, Stale
from black_angel.table.history import History
from black_angel.table.policy import Policy
from black_angel.table.roles import BOT, HOST, INVITED
from black_angel.table.schemas import NewTable


def new_table(*seats, **options):
    return create.dealt(NewTable(seats=seats, **options), Policy()).tables[0]


def first_move(table):
    return commands.Play(table.version, str(table.state.legal[0]))


def status_of(table, role, command):
    with pytest.raises(Refusal) as refused:
        apply(table, role, command)
    return refused.value.status


def test_a_new_table_grants_its_maker_every_human_seat_and_an_invitation():
    change = create.dealt(NewTable(seats=["human", "open", "easy"]), Policy())
    granted = [write.role for write in change.writes if isinstance(write, changes.Grant)]
    assert granted == [HOST, 0, INVITED]


def test_a_move_leaves_the_table_that_it_was_applied_to_as_it_was():
    table = new_table("human", "human")
    before = snapshot_of(table.state)
    move = apply(table, table.current_seat, first_move(table)).move
    assert snapshot_of(table.state) == before != snapshot_of(move.table.state)
    assert (move.was, move.table.version, move.entries[0].seat) == (table, 2, table.current_seat)


def test_only_the_deciding_role_may_move():
    table = new_table("human", "human")
    for role in (None, HOST, INVITED, BOT, 1 - table.current_seat):
        assert status_of(table, role, first_move(table)) == 403
    seat = table.current_seat
    (handed,) = apply(table, HOST, commands.HandToBot(seat, "easy")).tables
    assert status_of(handed, seat, first_move(handed)) == 403
    assert apply(handed, BOT, first_move(handed)).move.entries[0].by_bot
    with pytest.raises(Stale):
        apply(handed, BOT, first_move(table))


@pytest.mark.parametrize(
    "command",
    [
        commands.ReplaceLink(0),
        commands.Invite(),
        commands.HandToBot(0, "easy"),
        commands.HandBack(0),
        commands.Vacate(0),
    ],
)
def test_a_hosts_command_is_refused_to_everyone_else(command):
    table = new_table("human", "human", "open")
    assert {status_of(table, role, command) for role in (None, INVITED, BOT, 1)} == {403}
    apply(table, HOST, command)


def test_only_the_host_may_delete():
    assert delete("id", HOST).writes == (changes.Delete("id"),)
    with pytest.raises(Refusal, match="only the table's host"):
        delete("id", 0)


def test_a_command_that_is_sent_again_changes_nothing_more():
    (resigned,) = apply(new_table("human", "human"), 0, commands.Resign()).tables
    assert apply(resigned, 0, commands.Resign()).writes == ()


def test_a_whole_game_gives_a_result_a_save_and_a_rematch():
    created = create.dealt(NewTable(seats=["human"], hal_start=15, hints=False), Policy()).writes[0]
    table, entries, chance = created.table, list(created.entries), random.Random(1)
    while not table.is_over:
        move = str(chance.choice(table.state.legal))
        change = apply(table, 0, commands.Play(table.version, move))
        table = change.move.table
        entries += change.move.entries

    game = Game.loads(History(table, created.origin, entries).export(0))
    (result,) = (write.result for write in change.writes if isinstance(write, changes.AddResult))
    assert (result.bot, result.hal_start, result.score) == (None, 15, game.scores()[0])
    assert len(game.history()) == table.played

    offered, rematch = apply(table, 0, commands.Rematch(None)).tables
    assert (offered.rematch, rematch.options, rematch.played) == (rematch.id, table.options, 0)


def test_a_table_loads_no_web_or_database_library():
    program = (
        "import importlib, pkgutil, sys, black_angel.table as t\n"
        "for m in pkgutil.iter_modules(t.__path__, t.__name__ + '.'):\n"
        "    importlib.import_module(m.name)\n"
        "print(*{'sqlalchemy', 'starlette', 'fastapi', 'anyio', 'fluent'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []
