import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from black_angel.content import phrases, terms
from black_angel.content.effects import Effect
from tests.support.english import effect_text


def said(phrase):
    return effect_text(Effect(0, phrases.read_effect(phrase)))


def test_an_effect_is_read_into_costs_and_gains():
    phrase = (
        "2 tiles + 1 ravager card -> 3 vp + ship move 2 + ship move 1 + 2 robot moves or debris"
    )
    trade, gift = phrases.read_effect(phrase)
    assert (trade.cost.tiles, trade.cost.ravagers, trade.cost.resources) == (2, 1, 0)
    assert (trade.vp, trade.flights, trade.robot_moves) == (3, (2, 1), 2)
    assert (gift.cost, gift.goods.debris, gift.vp, gift.per_space) == (None, 1, 0, ())


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("1 Robot → 4 VP", "1 robot -> 4 vp"),
        ("robot->4vp", "1 robot -> 4 vp"),
        ("  2 ships\tand 1 vp\n", "2 ship + 1 vp"),
        ("1 vp + 2 vp", "3 vp"),
        ("3 vp per grey mission in space", "3 vp per gray mission in space"),
        ("2 VPs per ejected yellow Missions", "2 vp per ejected orange mission"),
    ],
)
def test_spelling_and_spacing_do_not_matter(typed, plain):
    assert said(typed) == said(plain)


@pytest.mark.parametrize(
    ("phrase", "mistake"),
    [
        ("", "a gain is missing"),
        ("1 vp or", "a gain is missing"),
        ("1 robot ->", "a gain is missing"),
        ("-> 1 vp", "a cost is missing"),
        ("2 robts", "unknown gain 'robts'; the nearest is 'robot'"),
        ("1 vp -> 1 ship", "unknown cost 'vp'"),
        ("1 tile", "unknown gain 'tile'"),
        ("-1 vp", "it is not clear what is paid for what"),
        ("1.5 vp", "unknown gain '. 5 vp'"),
        ("0 vp", "an amount is from 1 to 20"),
        ("15 vp + 15 vp", "an amount is from 1 to 20"),
        ("ship move 0", "an amount is from 1 to 20"),
        ("4 ship move 2", "a choice has at most 3 ship moves"),
        ("6", "6 of what\\? Name it, as in '6 vp'"),
        ("4 robot moves", "a choice has at most 3 ship moves and 3 robot moves"),
        ("vp or ship or robot or debris or resource", "an effect has at most 4 choices"),
    ],
)
def test_a_mistake_in_an_effect_is_named(phrase, mistake):
    with pytest.raises(ValueError, match=mistake):
        phrases.read_effect(phrase)


def test_an_end_scoring_has_a_rate_an_item_and_perhaps_a_colour():
    end_scoring = phrases.read_end_scoring("3 VP per ejected grey mission")
    assert (end_scoring.rate, end_scoring.item, end_scoring.colour) == (
        3,
        terms.EJECTED_MISSIONS,
        terms.GRAY,
    )
    end_scoring = phrases.read_end_scoring("vp per dice")
    assert (end_scoring.rate, end_scoring.item, end_scoring.colour) == (
        1,
        terms.DICE,
        terms.COLOURLESS,
    )


def test_a_hex_has_a_terrain_icons_and_perhaps_a_comet():
    assert phrases.read_hex("Asteroid") == (terms.ASTEROIDS, 0, False)
    assert phrases.read_hex("green ravager comet ravager") == (terms.GREEN, 2, True)


@pytest.mark.parametrize(
    ("phrase", "mistake"),
    [
        ("", "unknown terrain ''"),
        ("oragne", "unknown terrain 'oragne'; the nearest is 'orange'"),
        ("gray commet", "unknown mark on a hex 'commet'; the nearest is 'comet'"),
        ("gray" + " ravager" * 4, "a hex shows at most 3 Ravager icons"),
    ],
)
def test_a_mistake_in_a_hex_is_named(phrase, mistake):
    with pytest.raises(ValueError, match=mistake):
        phrases.read_hex(phrase)


def outcome(phrase):
    try:
        return said(phrase)
    except ValueError as error:
        return str(error)


WORDS = ["1", "2", "vp", "ships", "robot", "move", "tile", "->", "+", "or", "and", "nothing", "٣"]


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
@example("2 Ships→vp")
def test_any_phrase_gets_a_one_line_answer_that_tidying_does_not_change(phrase):
    assert outcome(phrase).isprintable()
    assert outcome(phrases.tidy(phrase)) == outcome(phrase)
