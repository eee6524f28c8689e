"""The lesson can be played as it is written, and what it says is so."""

import re
from typing import get_args

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.lesson.script import endings, guided_game, script, steps
from black_angel.content.shapes import Icon
from black_angel.content.translator import LOCALES, translator
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.saves.audit import faults
from black_angel.game import position
from tests.support import checks

english = translator().text


def step_saying(words):
    (step,) = (step for step in steps() if words in english(step.text))
    return step


def view_at(words):
    """What the learner sees as they read these words."""
    return guided_game(step_saying(words).played).view(0)


def events_of(words):
    """What happens in the moves of the step that has these words."""
    step = step_saying(words)
    told = len(guided_game(step.played).events(0))
    return guided_game(step.played + len(step.tasks)).events(0)[told:]


def facts(events, kind, fact, seat=0):
    return [event[fact] for event in events if event["kind"] == kind and event["seat"] == seat]


def hex_in(view, strip, lane):
    return view["space"][strip]["hexes"][lane]


def test_every_move_is_legal_and_the_game_runs_on_to_its_end():
    game = guided_game()
    for move in script():
        assert list(faults(position(game))) == []
        game.play(move)
    assert checks.snapshot(Game.loads(game.dumps())) == checks.snapshot(game)
    assert game.ending is None
    mine, hals = game.scores()
    assert mine > hals
    bot = make_bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    assert list(faults(position(game))) == []


def test_it_can_be_read_in_well_under_ten_minutes():
    texts = [english(step.text) for step in steps()]
    asks = [english(task.ask) for step in steps() for task in step.tasks]
    # At 200 words a minute, this leaves over three minutes for the moves and for Hal's.
    assert len(" ".join(texts + asks).split()) < 1350
    texts += [english(ending.text) for ending in endings().values()]
    assert max(map(len, texts)) <= 160
    assert not any(set(text) & set("{|}") for text in texts)


def test_every_title_can_be_worded_and_every_icon_drawn():
    titles = [step.chapter for step in steps()] + [ending.title for ending in endings().values()]
    assert len(set(map(english, titles))) == 12 + 2
    icons = re.findall(r'ICON\("(.*?)"', (LOCALES / "en" / "lesson.ftl").read_text("utf-8"))
    assert icons
    assert set(icons) <= set(get_args(Icon))


def test_a_task_names_the_mission_that_it_places():
    placing = [task for step in steps() for task in step.tasks if task.move.startswith("place")]
    assert [(task.move, english(task.ask)) for task in placing] == [
        ("place orange-1", "Place Amber Bazaar."),
        ("place green-13", "Place Blood Oath."),
        ("place gray-3", "Place Scrap Foundry."),
    ]


def test_the_learner_plays_eight_turns_with_all_six_actions():
    game = guided_game(len(script()))
    view = game.view(0)
    assert view["turn"] == 2 * 8
    assert sorted(facts(game.events(), "action", "action")) == [1, 2, 3, 4, 5, 6]


def test_cards_fire_the_tiles_of_their_colour():
    assert facts(events_of("skips the orange one"), "gain", "goods") == [{"resource": 2}]
    assert facts(events_of("A stroke means"), "gain", "goods") == [{"resource": 1}]
    assert view_at("one spare robot")["players"][0]["break_room"] == 1
    fired = facts(events_of("one spare robot"), "fire", "tile")
    assert [tile.split("-")[1] for tile in fired] == ["gray", "orange"]


def test_a_mission_is_placed_draws_a_ravager_and_is_used():
    placing = events_of("what placing it pays: 5 VP")
    assert facts(placing, "score", "vp") == [5]
    assert facts(placing, "ravager", "action", None) == [4]
    assert facts(placing, "damage-action", "action", None) == [4]
    assert hex_in(view_at("it was noticed"), 3, 4)["ravagers"] == 1
    assert facts(events_of("Each pip is one use"), "score", "vp") == [3, 3, 3]
    hals = hex_in(view_at("Hal has placed a Mission too"), 4, 3)["mission"]
    assert (hals["owner"], hals["card"]["kind"]) == (1, "activation")


def test_dice_are_bought_turned_and_locked():
    hals_turn = events_of("This one landed on Repair")
    assert facts(hals_turn, "take-die", "owner", 1) == [0]
    assert [(d["colour"], d["value"]) for d in facts(hals_turn, "take-die", "die", 1)] == [
        ("gray", 3)
    ]
    assert facts(events_of("Hal bought your gray 3"), "take-die", "owner") == [1]
    assert [die["value"] for die in facts(events_of("Turning costs"), "turn-die", "to")] == [2]
    assert facts(events_of("lock one die"), "lock", "paid") == [True]


def test_sequence_b_costs_a_pip_and_ejects_a_mission_that_pays():
    assert facts(events_of("your gray 1 is a small price"), "score", "vp") == [-1]
    advancing = events_of("lock one die")
    assert facts(advancing, "eject-ships", "ships") == [1]
    assert facts(advancing, "score", "vp") == [7]
    assert facts(advancing, "sequence-b", "returned", 1) == [[]]
    view = view_at("Hal was out of dice")
    assert [card["name"] for card in view["players"][0]["places"][2]["missions"]] == ["Blood Oath"]
    assert hex_in(view, 1, 3)["mission"]["card"]["name"] == "Amber Bazaar"


def test_a_ravager_strikes_and_damage_costs_a_pip():
    assert facts(events_of("will seize a robot"), "penalty", "penalty") == ["capture"]
    destroying = events_of("Each pip destroys")
    assert facts(destroying, "destroy", "cards") == [2, 1]
    assert facts(destroying, "destroy", "freed") == [[], [0]]
    repair = view_at("your 3 will count as 2")["actions"][3]
    assert (repair["damage"], repair["ravagers"]) == (2, [])
    assert facts(events_of("your 3 will count as 2"), "action", "pips") == [2]
    assert facts(events_of("put the cube on a tile"), "gain", "goods") == [{"resource": 2}]


def test_an_advanced_tile_is_capped_until_it_is_pushed_into_a_colour_place():
    assert facts(events_of("Two pips are left"), "buy-tile", "price") == [2]
    assert facts(events_of("To lift that cap"), "buy-tile", "price") == [1]
    me = view_at("you hold three")["players"][0]
    (before,) = me["advanced_scores"]
    assert (len(me["hand"]["ravagers"]), before["tile"]["rate"], before["vp"]) == (3, 3, 4)
    after = view_at("The end is set off")["players"][0]["advanced_scores"][0]
    assert (after["tile"], after["place"], after["vp"]) == (before["tile"], "green", 6)


def test_a_bought_tile_lines_up_with_another_of_its_colour():
    column = view_at("One action is left")["players"][0]["grid"][2::3]
    assert [cell["tile"]["colour"] for cell in column] == ["orange", "green", "green"]


def test_a_ship_flies_again_under_a_ravager_that_damages_a_die():
    assert facts(events_of("will damage a die"), "penalty", "penalty") == ["damage-die"]
    assert facts(events_of("can fly again"), "fly", "launched") == [False]


def test_spes_appears_two_advances_away_and_each_ending_is_told():
    game = guided_game(step_saying("This token counts down").played)
    while any(strip["spes_token"] for strip in game.view(0)["space"]):
        game.play("sequence-b" if "sequence-b" in map(str, game.legal_moves()) else "done")
    voyage = game.view(0)["voyage"]
    assert voyage["advances_to_spes"] - voyage["advances"] == 2
    assert set(endings()) == set(ENDINGS) - {None}
