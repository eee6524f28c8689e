import json
from random import Random

import pytest

from black_angel import Game, SaveError
from black_angel.content.loading import pack_from_source
from black_angel.game import position
from tests.support.checks import snapshot
from tests.support.fixtures import fixture_text
from tests.support.odd_packs import odd_pack
from tests.support.playouts import decisions

SOLO = fixture_text("save-1-solo.json")
FOUR = fixture_text("save-1-four-advanced.json")


def refusal(text):
    with pytest.raises(SaveError) as error:
        Game.loads(text)
    return str(error.value)


def changed(text, path, value):
    data = node = json.loads(text)
    *way, last = [int(key) if key.isdigit() else key for key in path.split()]
    for key in way:
        node = node[key]
    node[last] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("text", "scores", "final_scores"),
    [(SOLO, [15, 52], [18, 84]), (FOUR, [8, 5, 10, 7], [11, 8, 23, 6])],
    ids=["solo", "four"],
)
def test_a_save_of_format_1_opens_and_plays_on(text, scores, final_scores):
    game = Game.loads(text)
    assert (game.scores(), json.loads(game.dumps())) == (scores, json.loads(text))
    while not game.is_over:
        game.play(min(game.legal_moves(), key=str))
    assert game.scores() == final_scores
    assert game.events()[-1]["scores"] == final_scores


def test_a_save_brings_its_own_pack():
    *_, game = decisions(Game.new(2, 0, pack=odd_pack(1)), "missions", 0)
    pack_from_source.cache_clear()
    loaded = Game.loads(game.dumps())
    assert position(loaded).pack is not position(game).pack
    assert (loaded.view(0), loaded.events(0)) == (game.view(0), game.events(0))


def test_a_saved_sample_keeps_the_start_of_its_history():
    game = Game.loads(FOUR).sample(0, 0)
    game.play(game.legal_moves()[0])
    assert Game.loads(game.dumps()).events(0) == game.events(0) != []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).replace(
            "\n", "\r\n"
        ),
        lambda text: "\ufeff" + text,
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_save_survives_an_editor(resave):
    assert Game.loads(resave(SOLO)).dumps() == Game.loads(SOLO).dumps()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "a save is text, not NoneType"),
        ({}, "a save is text, not dict"),
        ("", "the save is not JSON, or is cut short"),
        (SOLO[:5000], "the save is not JSON, or is cut short"),
        (b"\x80\x04pickle", "the save is not JSON, or is cut short"),
        ("[" * 100_000, "the save is nested too deeply"),
        ("[]", "this is not a Black Angel save"),
        ('{"format": "chess"}', "this is not a Black Angel save"),
    ],
    ids=range(8),
)
def test_what_is_not_a_save_is_refused(text, cause):
    assert refusal(text).startswith(cause)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("version", 2, "the save has format version 2; this release reads 1"),
        ("options players", 3, "its position does not fit its options and its pack"),
        ("options hal_start", 5, "it does not match its checksum"),
        (
            "pack missions 0 reward",
            "3 vpp",
            "pack is damaged: Mission 1 'Amber Bazaar', reward: unknown gain",
        ),
        ("pack missions 0 reward", "9 vp", "it does not match its checksum"),
        ("snapshot key", "00", "snapshot key: String should match pattern"),
        ("snapshot players 0 vp", 99, "seat 0 has VP that differ from the score sheet"),
        ("snapshot players 0 resources", 99, "it does not match its checksum"),
        ("snapshot players 0 break_room", 99, "robots, not 16"),
        ("snapshot players 0 dice", [12], "12 is not a die"),
        ("snapshot players 0 missions", ["gray-99"], "its pack has no Mission 'gray-99'"),
        ("snapshot removed", [], "is in 0 places, not 1"),
        ("snapshot advances", 10, "the Black Angel is beyond Spes"),
        ("snapshot active", 3, "it names a seat that is not at the table"),
        ("snapshot turn_limit", 1, "the game is ending with nothing to trigger it"),
        ("snapshot pending", [], "the game is ending with nothing to trigger it"),
        ("snapshot pending 0", ["dance", 0], "its pending step 'dance' is unknown"),
        ("snapshot pending 0", ["fire", 0, -1], "its pending step 'fire' has the wrong numbers"),
        ("snapshot pending 0", ["fly", 0, 10**12, 1], "step 'fly' has the wrong numbers"),
        ("snapshot pending 0", ["fly", 0, 1, 10**30], "step 'fly' has the wrong numbers"),
        ("snapshot pending 0", ["turn", 0, 0], "its pending step 'turn' has the wrong numbers"),
        ("snapshot pending 0", ["slide", 0], "its pending steps do not fit its position"),
        ("snapshot pending 0", ["keep", 0], "it has no legal move"),
        ("history 2", "dance", "move 3 of its history, 'dance', is not a move"),
    ],
)
def test_damage_is_named(path, value, cause):
    assert cause in refusal(changed(SOLO, path, value))


@pytest.mark.parametrize(
    ("history", "cause"), [([], "does not lead to"), (["pass"], "move 1 is not legal")]
)
def test_a_history_that_no_longer_replays_spoils_only_the_events(history, cause):
    game = Game.loads(changed(SOLO, "history", history))
    assert snapshot(game) == snapshot(Game.loads(SOLO))
    with pytest.raises(SaveError, match=cause):
        game.events()


def mutated(text, rng):
    """One value deleted, doubled or replaced, most often in the position."""
    data = json.loads(text)
    key = rng.choice(["snapshot"] * 6 + list(data))
    parent = data
    while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.9:
        parent = parent[key]
        key = rng.choice(list(parent)) if isinstance(parent, dict) else rng.randrange(len(parent))
    old = parent[key]
    odd = [None, True, -1, 0, 1, 3, 10**30, 0.5, "", "a\nb", "\ud800", "gray-1", [], {}, [old]]
    if rng.random() < 0.15:
        del parent[key]
    elif isinstance(old, int | str | list) and rng.random() < 0.5:
        parent[key] = old + (rng.choice([-1, 1]) if isinstance(old, int) else old)
    else:
        parent[key] = rng.choice(odd)
    return json.dumps(data)


def garbled(text, rng):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(["", "0", "9", '"', ",", "\n", "\0"]) + text[at + 1 :]


@pytest.mark.parametrize("text", [SOLO, FOUR], ids=["solo", "four"])
@pytest.mark.parametrize(("damage", "tries"), [(mutated, 300), (garbled, 80)])
def test_a_damaged_save_is_refused_in_one_line_or_is_the_same_game(text, damage, tries):
    rng = Random(0)
    original = Game.loads(text)
    refusals = []
    for _ in range(tries):
        try:
            game = Game.loads(damage(text, rng))
        except SaveError as error:
            refusals.append(str(error))
        else:
            assert (snapshot(game), game.view(0)) == (snapshot(original), original.view(0))
    assert len(refusals) > tries * 0.7
    assert [line for line in refusals if not line.isprintable() or len(line) > 300] == []
