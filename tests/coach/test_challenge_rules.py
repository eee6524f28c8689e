"""Each twist does what it says, and each goal is judged as it is worded."""

import pytest
from pydantic import ValidationError

from black_angel import Game
from black_angel.coach.challenges.voyage import Challenge, grade, shown, standing
from black_angel.content.terms import GRAY, GREEN
from black_angel.content.translator import languages, translator
from black_angel.engine.player import ACTIVATION, START
from black_angel.engine.rules.points import score
from black_angel.engine.rules.scoring import score_the_end
from black_angel.engine.state import AT_SPES, BY_RAVAGERS, OVER
from black_angel.game import position

WIN = {"kind": "win"}
EMPTY_ROW = ["", "", ""]


def made(*twists, grades=([WIN], [WIN], [WIN]), **table):
    words = dict.fromkeys(["title", "story", "twist", "lesson"], "challenge-goal-win")
    table = table or {"hal_start": 5}
    return Challenge(id="a-test", seed="test", twists=twists, grades=grades, **words, **table)


def twisted(*twists, **table):
    return position(made(*twists, **table).game())


def ids(faces):
    return [face and face.id for face in faces]


def ended(state, ending=AT_SPES):
    state.ending = ending
    score_the_end(state)
    state.step = OVER
    return state


def standing_of(goal, state, **table):
    return standing(made(grades=([goal], [WIN], [WIN]), **table), state)[0]


def test_with_no_twist_it_is_the_game_that_the_seed_deals():
    assert made().game().view(0) == Game.new(1, "test", hal_start=5).view(0)


@pytest.mark.parametrize("advances", [1, 2, 4, 7])
def test_a_short_voyage_reaches_spes_after_so_many_advances(advances):
    game = made({"kind": "voyage", "advances": advances}, rivals=["easy"]).game()
    for _ in range(advances):
        assert game.ending is None
        game.play("sequence-b")
        if "done" in map(str, game.legal_moves()):
            game.play("done")
    assert game.ending == "spes"


def test_a_head_start_is_on_the_score_sheet():
    rival = twisted({"kind": "head-start", "seat": 1, "vp": 8}).players[1]
    assert rival.vp == rival.ledger[START] == 13


def test_goods_that_are_not_named_stay_as_they_were():
    person = twisted({"kind": "goods", "debris": 0, "robots": 9}).players[0]
    assert (person.resources, person.debris, person.ships) == (1, 0, 1)
    assert (person.robots, person.robot_supply) == (9, 4)


def test_a_crew_has_a_robot_for_each_die_and_the_moves_follow():
    game = made({"kind": "crew", "orange": [3, 1], "gray": [2, 2], "green": []}).game()
    assert position(game).players[0].workstations == (2, 2, 0)
    own = [str(move) for move in game.legal_moves() if move.kind == "take"]
    own = [move for move in own if "hal" not in move]
    assert sorted(own) == ["die gray 2", "die orange 1", "die orange 3"]


def test_a_mission_can_be_taken_from_a_rivals_hand_which_gets_another():
    wanted = ids(twisted(rivals=["easy"]).players[1].missions)
    person, rival, _ = twisted({"kind": "hand", "missions": wanted}, rivals=["easy"]).players
    assert ids(person.missions) == wanted
    assert [card.colour for card in rival.missions] == [0, 1, 2]


def test_a_tile_can_be_taken_from_those_for_sale_and_another_takes_its_place():
    dealt = twisted()
    row = [dealt.display[0].id, dealt.advanced_row[0].id, "starting-gray"]
    state = twisted({"kind": "grid", "rows": [EMPTY_ROW, row, EMPTY_ROW]})
    assert ids(state.players[0].grid) == [None] * 3 + row + [None] * 3
    assert (state.display[0].colour, len(state.advanced_row)) == (dealt.display[0].colour, 4)
    assert sorted(ids(state.gone)) == ["starting-green", "starting-orange"]


@pytest.mark.parametrize(("advanced", "boosts"), [(False, 0), (True, 0b010)])
def test_only_standard_tiles_in_the_variant_lie_boost_side_up(advanced, boosts):
    rows = [["starting-gray", "tile-gray-1", "advanced-1"], EMPTY_ROW, EMPTY_ROW]
    state = twisted({"kind": "grid", "rows": rows}, hal_start=5, advanced=advanced)
    assert state.players[0].boosts == boosts


def test_a_placed_mission_has_its_owner_and_its_ships():
    state = twisted({"kind": "mission", "seat": 1, "card": "gray-3", "strip": 3, "ships": [0]})
    (placed,) = state.placed
    assert (placed.card.id, placed.owner, placed.hex // 5) == ("gray-3", 1, 3)
    assert state.players[0].fleet == 1 << placed.hex


def test_a_raid_leaves_the_deck_and_the_hand_their_sizes():
    dealt = twisted()
    cards = [dealt.ravager_deck[-1].id, dealt.players[0].ravagers[0].id]
    state = twisted({"kind": "raid", "cards": cards})
    assert {raider.card.id for stack in state.raiders for raider in stack} == set(cards)
    assert (len(state.ravager_deck), len(state.players[0].ravagers)) == (len(dealt.ravager_deck), 1)


def test_captives_are_shared_among_the_ravagers_that_capture():
    cards = ["ravager-1", "ravager-5", "ravager-10"]
    state = twisted({"kind": "raid", "cards": cards, "captives": 3})
    assert [raider.captives for stack in state.raiders for raider in stack] == [(), (0, 0), (0,)]
    assert state.players[0].robots == 2


@pytest.mark.parametrize("cards", [1, 8, 27])
def test_the_ravager_deck_keeps_its_top(cards):
    deck = twisted({"kind": "ravager-deck", "cards": cards}).ravager_deck
    assert (len(deck), deck[-1]) == (cards, twisted().ravager_deck[-1])


@pytest.mark.parametrize(
    ("twist", "cause"),
    [
        ({"kind": "voyage", "advances": 8}, "as far as 8"),
        ({"kind": "hand", "missions": ["gray-99"]}, "no 'gray-99'"),
        ({"kind": "hand", "missions": ["gray-1", "gray-1"]}, "gray-1 is in 2 places"),
        ({"kind": "goods", "robots": 14}, "less than none"),
        ({"kind": "mission", "card": "gray-1", "strip": 5}, "no free hex"),
        ({"kind": "raid", "cards": ["ravager-1"], "captives": 1}, "15 robots"),
        ({"kind": "ravager-deck", "cards": 28}, "not 28 Ravager cards"),
        ({"kind": "head-start", "seat": 2, "vp": 1}, "seat 2"),
        ({"kind": "mission", "card": "gray-1", "strip": 0, "ships": [3]}, "seat 3"),
    ],
)
def test_a_twist_that_does_not_fit_says_why(twist, cause):
    with pytest.raises(ValueError, match=cause):
        made(twist).game()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hal_start": 5, "rivals": ["easy"]}, "either hal_start or rivals"),
        ({"advanced": True}, "either hal_start or rivals"),
        ({"grades": [[WIN], [WIN]]}, "grades"),
        ({"grades": [[WIN], [WIN], []]}, "at least 1"),
        ({"grades": [[WIN], [WIN], [{"kind": "lead", "vp": 3}]]}, "Extra inputs"),
    ],
)
def test_a_malformed_challenge_is_refused(fields, cause):
    with pytest.raises(ValidationError, match=cause):
        made(**fields)


@pytest.mark.parametrize(
    ("table", "wins"), [({"hal_start": 5}, False), ({"rivals": ["easy"]}, True)]
)
def test_a_tie_wins_as_the_rules_say(table, wins):
    state = ended(twisted(**table), BY_RAVAGERS)
    state.players[0].vp = state.players[1].vp
    assert standing_of(WIN, state, **table) | {"goal": None} == {
        "grade": 1, "goal": None, "met": wins, "value": None, "needed": None, "at_most": False,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("goal", "value", "words"),
    [
        ({"kind": "lead"}, 4, "Win by 4 VP or more"),
        ({"kind": "score"}, 12, "Finish with 12 VP or more"),
        ({"kind": "hold"}, 8, "Let no rival score more than 8 VP"),
        ({"kind": "points", "source": "activation"}, 7, "Score 7 VP by activating Missions"),
        ({"kind": "points", "source": "spes"}, 3, "Score 3 VP for spare goods at Spes"),
        ({"kind": "points", "source": "advanced-tiles"}, 2, "Score 2 VP from advanced tiles"),
        ({"kind": "ejected"}, 3, "Have 3 Missions ejected"),
        ({"kind": "ejected", "colour": "green"}, 1, "Have 1 green Mission ejected"),
        ({"kind": "leave", "what": "ravagers"}, 2, "Leave at most 2 Ravagers on the frigate"),
        (
            {"kind": "leave", "what": "damage"},
            5,
            "Leave at most 5 damage on the frigate and its dice",
        ),
    ],
)
def test_a_count_is_met_at_its_number_and_no_further(goal, value, words):
    state = twisted(
        {"kind": "head-start", "seat": 1, "vp": 3},
        {"kind": "damage", "actions": [2, 0, 1, 0, 0, 1]},
        {"kind": "grid", "rows": [["advanced-1", "", ""], EMPTY_ROW, EMPTY_ROW]},
    )
    state.damaged_dice = (0, 1, 0)
    score(state, state.players[0], 7, ACTIVATION)
    state.players[0].ejected_missions = (
        state.pack.missions[GRAY][:2] + state.pack.missions[GREEN][:1]
    )
    reached = standing_of({**goal, "n": value}, state)
    assert (reached["met"], reached["value"], reached["needed"]) == (True, value, value)
    assert translator().text(reached["goal"]) == words
    assert all(str(value) in translator(each).text(reached["goal"]) for each in languages())
    harder = value - 1 if reached["at_most"] else value + 1
    assert not standing_of({**goal, "n": harder}, state)["met"]
    assert reached["at_most"] == (goal["kind"] in ("hold", "leave"))


@pytest.mark.parametrize(("ending", "bonus"), [(AT_SPES, 3), (BY_RAVAGERS, 0)])
def test_what_final_scoring_will_pay_is_what_it_pays(ending, bonus):
    state = twisted({"kind": "grid", "rows": [["advanced-1", "", ""], EMPTY_ROW, EMPTY_ROW]})
    state.ending = ending
    goals = [{"kind": "points", "source": source, "n": 1} for source in ("spes", "advanced-tiles")]
    before = [standing_of(goal, state)["value"] for goal in goals]
    ended(state, ending)
    assert [standing_of(goal, state)["value"] for goal in goals] == before == [bonus, 2]


def test_an_ending_is_met_once_it_is_set_off():
    goal = {"kind": "ending", "ending": "spes"}
    assert not standing_of(goal, twisted())["met"]
    assert not standing_of(goal, ended(twisted(), BY_RAVAGERS))["met"]
    assert standing_of(goal, ended(twisted(), AT_SPES))["met"]


@pytest.mark.parametrize(
    ("scores", "earned"),
    [([[9], [1], [1]], 0), ([[8], [9], [1]], 1), ([[1], [1], [8, 9]], 2), ([[1], [2, 3], [8]], 3)],
)
def test_a_grade_needs_all_its_goals_and_those_below_and_the_end(scores, earned):
    challenge = made(grades=[[{"kind": "score", "n": n} for n in row] for row in scores])
    state = position(challenge.game())
    assert grade(challenge, state) == 0
    assert ended(state).players[0].vp == 8
    assert grade(challenge, state) == earned
    listed = [(line["grade"], line["goal"]) for line in standing(challenge, state)]
    grades = enumerate(shown(challenge)["grades"], 1)
    assert listed == [(number, goal) for number, goals in grades for goal in goals]
