import json

import pytest

from black_angel.browser.calls import call
from black_angel.content.loading import pack_from_data, standard_pack
from black_angel.intervals import Mean
from black_angel.table.errors import Refusal
from black_angel.table.trial import steps
from black_angel.table.trial.figures import mean_figure
from black_angel.table.trial.games import play_next
from black_angel.table.trial.reference import reference
from black_angel.table.trial.report import report_on
from black_angel.table.trial.schemas import STAGES, Tally
from scripts.trial_reference import digest_of
from tests.support.faces import plain_pack

MISSIONS = [card.id for card in standard_pack().all_missions]


def played(pack, games=4):
    tally = Tally()
    for _ in range(games):
        play_next(pack, tally)
    return tally


@pytest.fixture(scope="module")
def four_games():
    return played(standard_pack())


def report_of(values):
    tally = Tally(games=40)
    for name, each in values.items():
        for value in each:
            tally.add(name, value)
    return report_on(standard_pack(), tally)


def found(values):
    return [(f["id"], f["measure"], f["figure"]["differs"]) for f in report_of(values)["faces"]]


def test_the_bots_play_as_when_the_standard_pack_was_measured(four_games):
    assert digest_of(four_games) == reference()["first_games"], "run scripts/trial_reference.py"


def test_each_payment_is_put_down_to_the_face_that_prints_it(four_games):
    pack = standard_pack()
    faces = {face.id: face for face in pack.all_missions + pack.all_tiles}
    paid = [name.split() for name in four_games.sums if name.startswith(("vp ", "goods "))]
    assert {occasion for _, occasion, _ in paid} == {"placed", "used", "ejected", "fired"}
    for what, occasion, id in paid:
        face = faces[id]
        options = (face.reward if occasion == "placed" else face.effect).options
        options += face.visitor.options if occasion == "ejected" and face.visitor else ()
        amounts = [
            o.vp + 20 * sum(o.per_space + o.per_ejected)
            if what == "vp"
            else o.goods.resources + o.goods.debris + o.goods.ships + o.goods.robots
            for o in options
        ]
        mean = four_games.mean(f"{what} {occasion} {id}").mean
        assert 0 < mean <= max(amounts), (what, occasion, id)
        if (what, occasion) == ("vp", "placed"):
            assert mean == amounts[0]


def test_a_few_games_of_the_standard_pack_support_no_verdict(four_games):
    report = report_on(standard_pack(), four_games)
    figures = {row["name"]: row["figure"] for row in report["measures"]}
    assert [name for name, figure in figures.items() if figure] == ["rounds", "ravagers"]
    assert [figures["rounds"]["differs"], figures["ravagers"]["differs"]] == [None, None]
    assert (report["faces"], report["turn_order"]) == ([], [])


def test_a_face_that_pays_far_more_is_found_after_three_games():
    usual = {f"vp placed {id}": [4] * 5 for id in MISSIONS}
    assert found(usual | {"vp placed gray-3": [13] * 3}) == [("gray-3", "vp", "higher")]
    assert found(usual | {"vp placed gray-3": [13] * 2}) == []
    assert found(usual | {"vp placed gray-3": [8] * 30}) == []
    assert found(usual | {"vp placed gray-3": [2, 20, 20]}) == []
    assert found({name: [13] * 5 for name in usual}) == []


def test_a_face_is_oddly_taken_only_on_much_evidence():
    usual = {f"taken {id}": [0, 1] * 30 for id in MISSIONS}
    assert found(usual | {"taken gray-3": [0] * 15, "taken gray-4": [1] * 15}) == []
    assert found(usual | {"taken gray-3": [0] * 60, "taken gray-4": [1] * 60}) == [
        ("gray-3", "taken", "lower"),
        ("gray-4", "taken", "higher"),
    ]


def test_only_the_richest_faces_are_listed_and_each_once():
    values = {f"vp placed {id}": [2] * 3 for id in MISSIONS}
    for n, id in enumerate(MISSIONS[:10]):
        values |= {f"vp placed {id}": [11 + n] * 3, f"goods placed {id}": [9] * 3}
    report = report_of(values)
    assert [face["id"] for face in report["faces"]] == MISSIONS[9:1:-1]
    assert report["faces_found"] == 10


def test_turn_order_is_shown_once_it_can_say_something():
    def shown(first_wins):
        values = {"wins 2 0": first_wins, "wins 2 1": [1 - won for won in first_wins]}
        return [w["differs"] for order in report_of(values)["turn_order"] for w in order["wins"]]

    assert shown([1] * 8 + [0] * 2) == []
    assert shown([1] * 20) == ["higher", "lower"]
    assert shown([1, 0] * 20) == [None, None]


def test_a_range_is_as_wide_as_students_t_makes_it():
    figure = mean_figure(Mean(10, 1000, 100_090), 100, (90, 110))
    assert (figure["low"], figure["high"]) == pytest.approx((100 - 2.262, 100 + 2.262), abs=0.01)


def test_a_step_ends_with_its_stage_and_leaves_the_old_tally(monkeypatch):
    monkeypatch.setattr(steps, "_STEP_SECONDS", 600)
    before = Tally(games=STAGES[0] - 1)
    report = steps.take_step("standard", before, 600)["report"]
    assert (report["games"], report["goal"], report["next_goal"]) == (40, 40, 80)
    assert before == Tally(games=STAGES[0] - 1)
    report = steps.take_step("standard", Tally(games=STAGES[-1]), 600)["report"]
    assert (report["games"], report["next_goal"]) == (STAGES[-1], None)


def test_a_game_that_takes_too_long_is_given_up():
    with pytest.raises(Refusal, match="too long"):
        steps.take_step("standard", None, -1)


@pytest.mark.parametrize("sums", [(0, 5, 5), (3, 9e15, 0), (2**52, 0, 9e15), (1, 0, 0)])
def test_a_tally_that_no_games_could_give_still_has_a_report(four_games, sums):
    tally = {"games": STAGES[-1], "sums": dict.fromkeys(four_games.sums, sums)}
    answer = json.loads(call("trials.step", json.dumps({"pack": "standard", "tally": tally})))
    assert answer["answer"]["report"]["games"] == STAGES[-1]


@pytest.mark.slow
def test_a_pack_that_pays_nothing_and_one_that_pays_hugely_are_reported_as_such():
    def activation(pack):
        report = report_on(pack, played(pack, 8))
        return next(row["figure"] for row in report["sources"] if row["name"] == "activation")

    assert activation(plain_pack())["differs"] == "lower"
    data = json.loads(standard_pack().source)
    for card in data["missions"]:
        card["activation" if card.get("activation") else "neutralization"] = "20 vp + 20 ships"
    assert activation(pack_from_data(data))["value"] > 3 * reference()["means"]["activation"]
