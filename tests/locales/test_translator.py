import pytest

from black_angel.content import translator
from black_angel.content.messages import icon_msg, msg, seat_msg, verbatim

GERMAN = """
language-conventions = de
verbatim = { $text }
seat = Platz { $seat }
seat-name = { $name }
robots = { $n } { $form ->
    [dative] Robotern
   *[plain] Roboter
}
pay = Bezahle mit { FORM($goods, "dative") }.
of = { INITIAL($name) ->
    [e] d'{ $name }
   *[other] de { $name }
}
either = { CAPITAL(LIST($goods, type: "disjunction")) }
steps = { LIST($steps, type: "unit") }
"""


@pytest.fixture
def german(tmp_path, monkeypatch):
    (tmp_path / "de").mkdir()
    # As Notepad saves it.
    (tmp_path / "de" / "all.ftl").write_text(GERMAN, "utf-8-sig", newline="\r\n")
    monkeypatch.setattr(translator, "LOCALES", tmp_path)
    return translator.Translator("de")


def test_icons_stay_inside_the_sentence_in_the_case_that_it_asks_for(german):
    goods = [icon_msg("robots", "robot", n=n) for n in (2, 3)]
    assert german.words(msg("pay", goods=goods)) == [
        {"text": "Bezahle mit "},
        {"text": "2 Robotern", "icon": "robot", "n": 2},
        {"text": " und "},
        {"text": "3 Robotern", "icon": "robot", "n": 3},
        {"text": "."},
    ]


def test_a_list_follows_the_language(german):
    assert german.text(msg("either", goods=[*map(verbatim, "abc")])) == "A, b oder c"


@pytest.mark.parametrize(
    ("steps", "listed"),
    [("", ""), ("a", "a"), ("ab", "a, b"), ("abc", "a, b und c"), ("abcd", "a, b, c und d")],
)
def test_a_list_inherits_the_patterns_that_its_style_lacks(german, steps, listed):
    assert german.text(msg("steps", steps=[*map(verbatim, steps)])) == listed


def test_a_seat_is_named_where_names_are_known(german):
    assert german.text(seat_msg(1)) == "Platz 1"
    assert german.text(msg("either", goods=[seat_msg(1)]), ["Ada", "de Vries"]) == "de Vries"


def test_a_users_text_is_never_read_as_a_placeholder_or_as_fluent(german):
    assert german.text(msg("either", goods=[verbatim("\x010\x02 { $n }")])) == "0 { $n }"


def test_a_missing_argument_is_an_error(german):
    with pytest.raises(LookupError, match="goods"):
        german.text(msg("pay"))


@pytest.mark.parametrize(("name", "said"), [("Émile", "d'Émile"), ("Zoé", "de Zoé"), ("★", "de ★")])
def test_a_catalogue_can_elide_before_a_name(german, name, said):
    assert german.text(msg("of", name=name)) == said
