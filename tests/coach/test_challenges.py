"""Every challenge is a sound game that says what it is, can be mastered, and is in its place."""

import re
from pathlib import Path
from random import Random

import pytest

from black_angel.bots.roster import NAMES
from black_angel.coach.challenges.voyage import challenge, challenges, grade, shown, standing
from black_angel.content.translator import languages, translator
from black_angel.engine.rules.turns import Turn
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from scripts.measure_challenges import (
    BOTS,
    FIGURES,
    RECORDS,
    mean_grade,
    recorded_game,
    stored,
    table,
    trial,
)
from tests.support import checks
from tests.support.playouts import decisions

STALE = "run scripts/measure_challenges.py"
# Players' progress holds these. Add to them, and never take one away.
RELEASED = {
    "assembly-line", "boarders", "casting-off", "full-burn", "guest-of-honour", "hal-awake",
    "in-ruins", "landfall", "market-day", "no-green-dice", "parting-gifts", "prototypes",
    "short-fuse", "skeleton-crew", "the-archive", "toll-road",
}  # fmt: skip

every_challenge = pytest.mark.parametrize("each", challenges(), ids=lambda each: each.id)


def numbers_in(text):
    return sorted(re.findall(r"\d+", text))


def test_the_ids_are_those_that_were_released():
    assert sorted(each.id for each in challenges()) == sorted(RELEASED)
    assert all(challenge(id).id == id for id in RELEASED)
    with pytest.raises(KeyError):
        challenge("no-such-thing")


@every_challenge
def test_it_begins_with_the_persons_turn_and_is_the_same_each_time(each):
    game = each.game()
    state = position(game)
    assert (type(state.step), state.step.seat, state.turn) == (Turn, 0, 0)
    assert (game.players, game.history()) == (shown(each)["players"], [])
    assert set(each.rivals) <= set(NAMES)
    before = checks.snapshot(game)
    game.play(game.legal_moves()[0])
    assert checks.snapshot(each.game()) == before


@every_challenge
def test_its_position_can_be_saved_viewed_and_previewed(each):
    game = each.game()
    checks.check_save(game)
    checks.check_views(game, Random(0))
    checks.check_offers(game)


@every_challenge
def test_its_words_have_the_numbers_of_its_twists_in_every_language(each):
    view = shown(each)
    for part in ("title", "story", "twist", "lesson"):
        english = numbers_in(translator().text(view[part]))
        assert all(numbers_in(translator(tag).text(view[part])) == english for tag in languages())
    state = position(each.game())
    facts = {each.hal_start, len(state.placed), sum(map(len, state.raiders))}
    for twist in each.twists:
        given = twist.model_dump(exclude={"seat", "strip"})
        facts |= {*given.values(), *given.get("actions", ())}
    assert set(map(int, numbers_in(translator().text(view["twist"])))) <= facts


@every_challenge
def test_a_recorded_game_earns_the_top_grade(each):
    records = stored(RECORDS)
    assert each.id in records, STALE
    game = each.game()
    for number, move in enumerate(records[each.id]["moves"]):
        assert grade(each, position(game)) == 0
        if number % 20 == 0:
            spectators = position(game.sample(None, number))
            assert standing(each, spectators) == standing(each, position(game))
        game.play(move)
    assert grade(each, position(game)) == 3
    assert all(line["met"] for line in standing(each, position(game)))
    assert game.winners() == [0]
    assert checks.check_save(game).events(0) == game.events(0)


def test_they_are_in_the_order_of_the_bots_success_as_the_docs_give_it():
    figures = {id: entry["grades"] for id, entry in stored(FIGURES).items()}
    assert figures.keys() == RELEASED, STALE
    assert {tuple(counts) for counts in figures.values()} == {BOTS}, STALE
    success = [mean_grade(figures[each.id]) for each in challenges()]
    assert success == sorted(success, reverse=True)
    assert table(figures) in (Path(__file__).parents[2] / "docs/challenges.md").read_text("utf-8")


def test_a_trial_is_repeatable_and_trials_differ():
    first, other, again = (snapshot_of(trial(challenges()[0], "easy", seed)) for seed in "aba")
    assert first["players"] == again["players"] != other["players"]


@pytest.mark.slow
def test_the_search_finds_a_game_of_grade_3():
    each = challenges()[0]
    game = each.game()
    for move in recorded_game(each, tries=20):
        game.play(move)
    assert grade(each, position(game)) == 3


@pytest.mark.slow
@every_challenge
@pytest.mark.parametrize("taste", ["random", "missions"])
def test_any_play_keeps_the_position_sound(each, taste):
    rng = Random(0)
    for number, game in enumerate(decisions(each.game(), taste, 0)):
        checks.check_moves(game)
        checks.check_pieces(game)
        if number % 10 == 0 or game.is_over:
            checks.check_offers(game)
            checks.check_views(game, rng)
            checks.check_save(game)
