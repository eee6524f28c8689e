import sys

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.roster import bot_from_entry

MODULES = {
    "own_fine": """
class First:
    def choose(self, game):
        return game.legal_moves()[0]

class Seeded(First):
    def __init__(self, seed, budget=None, weights=None):
        self.given = seed, budget, weights

class Mute:
    pass

class Fussy(First):
    def __init__(self):
        raise RuntimeError("no\\nmodel")
""",
    "own_needy": "import not_installed_anywhere",
    "own_garbled": "class Bot(",
    "own_quitter": "raise SystemExit(3)",
}


@pytest.fixture(autouse=True)
def _in_a_folder_of_bots(tmp_path, monkeypatch):
    for name, text in MODULES.items():
        (tmp_path / f"{name}.py").write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    for name in MODULES:
        sys.modules.pop(name, None)


def test_a_class_with_one_method_loads_from_the_current_directory():
    game = Game.new(seed=1)
    assert bot_from_entry("own_fine:First", "1").choose(game) is game.legal_moves()[0]


def test_a_constructor_is_given_the_seed_budget_and_weights_that_it_names():
    seed, *rest = bot_from_entry("own_fine:Seeded@50=C:/model.zip", "a").given
    assert rest == [50, "C:/model.zip"]
    assert 0 <= seed < 2**32
    assert bot_from_entry("own_fine:Seeded", "a").given == (seed, None, None)
    assert bot_from_entry("own_fine:Seeded", "b").given[0] != seed


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("own_absent:Bot", "there is no module own_absent in "),
        ("own_absent.inner:Bot", "there is no module own_absent.inner in "),
        ("own_fine:Last", "there is no class Last in .*own_fine.py"),
        ("own_fine:Mute", "needs a method choose"),
        ("own_fine:Fussy", r"RuntimeError: no model \(own_fine.py, line 15\)"),
        ("own_fine:First@5", "cannot make the bot own_fine:First: TypeError"),
        ("own_fine.py:First", "is written mine.my_module:MyBot"),
        ("own_fine:", "is written mine.my_module:MyBot"),
        ("own_needy:Bot", r"'not_installed_anywhere' \(own_needy.py, line 1\)"),
        ("own_garbled:Bot", r"SyntaxError.*own_garbled.py, line 1\)$"),
        ("own_quitter:Bot", "SystemExit: 3"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_line_that_says_why(entry, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        bot_from_entry(entry, "1")
    assert "\n" not in str(refusal.value)


def test_make_bot_loads_no_code():
    with pytest.raises(ValueError, match="there is no bot"):
        make_bot("own_fine:First")
    assert "own_fine" not in sys.modules
