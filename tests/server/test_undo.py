import random

from tests.server.running import Table, card_move, lasting, moves_of, reason
from tests.support.faces import ravager, tile
from tests.support.positions import Seat, row
from tests.support.positions import table as set_position


def position(state):
    return state["view"], state["moves"], state["played"]


def test_undo_returns_to_the_decision_before(table):
    before = table.decision()
    after = table.play(before, card_move(before))
    undone = table.undo(after)
    assert (before["can_undo"], after["can_undo"], undone["can_undo"]) == (False, True, False)
    assert position(undone) == position(before)
    assert undone["version"] == after["version"] + 1


def test_only_the_mover_undoes_and_only_once_for_each_version(table):
    before = table.decision()
    after = table.play(before, card_move(before))
    seat, version = after["seat"], after["version"]
    assert table.seen_by(1 - seat)["can_undo"] is False
    assert "another player's move" in reason(table.post("undo", 1 - seat, version=version), 422)
    assert "token" in reason(table.post("undo", None, version=version), 403)
    assert "changed" in reason(table.post("undo", seat, version=version - 1), 409)
    assert table.seen_by(seat, since=before["version"]) == lasting(after)


def test_the_log_follows_an_undo(table):
    start = table.decision()
    row = table.play(start, "card ravager row 1")
    undone = table.undo(row)
    assert table.seen_by(start["seat"])["log"] == start["log"]

    column = table.play(undone, "card ravager column 2")
    assert column["log"] != row["log"]
    assert [entry["index"] for entry in column["log"]] == [1]
    # A client that missed the undo is sent the entry that replaces its own.
    assert table.seen_by(start["seat"], since=row["version"])["log"] == column["log"]
    assert table.seen_by(start["seat"])["log"] == start["log"] + column["log"]


def test_undo_goes_back_to_the_last_reveal_or_other_players_move_and_no_further(server, client):
    table = Table.make(client, "human", "human")
    chance = random.Random(3)
    depths = []
    with server.store() as store:
        while len(depths) < 15 or max(depths) < 2:
            state = table.decision()
            steps = []
            while state["moves"] and "end-turn" not in moves_of(state):
                secrets = drawn_so_far(store, table)
                move = chance.choice(moves_of(state))
                steps.append((position(state), move))
                state = table.play(state, move)
                if drawn_so_far(store, table) != secrets:
                    assert not state["can_undo"]
                if not state["can_undo"]:
                    steps.clear()

            for before, _ in reversed(steps):
                state = table.undo(state)
                assert position(state) == before
            refusal = table.post("undo", state["seat"], version=state["version"])
            assert "nothing can be undone" in reason(refusal, 422)

            for _, move in steps:
                state = table.play(state, move)
            if "end-turn" in moves_of(state):
                table.play(state, "end-turn")
            depths.append(len(steps))
            if table.seen_by(None)["view"]["voyage"]["ending"]:
                table = Table.make(client, "human", "human")


def drawn_so_far(store, table):
    state = store.open(table.id).state
    return state.chance.used, [len(deck) for deck in state.mission_decks], len(state.ravager_deck)


def test_several_moves_for_one_click_are_sent_undone_and_redone_as_one(server, client):
    grid = row(1, tile(effect="2 vp"), tile(effect="1 ship"))
    start = set_position(Seat(dice="gray 1, green 1", hand=(ravager(),), grid=grid))
    table = Table.load(client, start.game)
    first = table.decision()
    with server.watch(table) as watcher:
        watcher.table()
        asked = {"version": first["version"], "move": "card ravager row 1", "shortcuts": True}
        fired = table.post("moves", 0, **asked).json()
        heard = watcher.table()
    assert [entry["index"] for entry in heard["log"]] == [1, 2, 3]
    assert heard["view"] == table.seen_by(None)["view"]
    assert table.seen_by(0, since=first["version"]) == lasting(fired)

    taken = table.play(fired, "die gray 1")
    back = table.undo(taken)
    assert position(back) == position(fired)
    back = table.play(back, "die green 1")
    assert "nothing to redo" in reason(table.post("redo", 0, version=back["version"]), 422)

    back = table.post("undo", 0, version=back["version"], restart=True).json()
    assert position(back) == position(first)
    assert [table.seen_by(seat)["can_redo"] for seat in (0, 1, None)] == [True, False, False]
    reason(table.post("redo", 1, version=back["version"]), 403)
    again = table.post("redo", 0, version=back["version"]).json()
    assert position(again) == position(fired)
    assert position(table.undo(again)) == position(first)
