"""What the first release made public. A later one may add to these lists, and never take away."""

import importlib
import inspect
import json
import re
from collections import defaultdict
from hashlib import blake2b
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer.main

import black_angel
from black_angel import Game, load_pack
from black_angel.cli.main import app
from black_angel.engine.events import SeenEvent
from black_angel.lab import spaces
from tests.support.fixtures import FIXTURES, RECORDED, fixed_pack, fixture_text

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/api.md").read_text("utf-8")
OPTIONS = "hal_start=None, pack=None, reward='win', render_mode=None"

# By module, each name with its parameters, if it is called.
EXPORTS = {
    "": {
        **dict.fromkeys(["Game", "Move", "Pack", "IllegalMove", "PackError", "SaveError"]),
        "load_pack": "(path)",
    },
    ".bots": {
        "Bot": None,
        "best_turns": "(bot, game, count=3)",
        "make_bot": "(name, seed=None, *, budget=None, weights=None)",
    },
    ".lab.spaces": {
        **dict.fromkeys(["MOVES", "COLUMNS", "SIZE", "VERSION"]),
        "action_of": "(move)",
        "mask": "(game, seat=None)",
        "observe": "(game, seat=None)",
        "tables": "(observation)",
    },
    ".lab.pettingzoo": dict.fromkeys(
        ["env", "raw_env"], f"(players=2, advanced=False, *, {OPTIONS})"
    ),
    ".lab.gymnasium": {"BlackAngelEnv": f"(opponents=(), advanced=False, *, {OPTIONS})"},
    ".lab.openspiel": {"SeatedBot": "(bot)"},
}
NEED_AN_EXTRA = (".lab.pettingzoo", ".lab.gymnasium", ".lab.openspiel")
GAME = {
    **dict.fromkeys(["players", "current_seat", "is_over", "advances", "ending"]),
    **dict.fromkeys(["legal_moves", "scores", "winners", "copy", "history", "dumps"], "()"),
    "new": "(players=2, seed=None, advanced=False, hal_start=10, pack=None)",
    "play": "(move)",
    "view": "(seat=None)",
    "text": "(seat=None)",
    "svg": "(seat=None)",
    "sample": "(seat, seed=None)",
    "events": "(seat=None)",
    "loads": "(text)",
}
COMMANDS = {
    "": "--version",
    "serve": "--host --port --database --no-browser --public-url --passphrase --limit --bot "
    "--channel --channel-language --push-service",
    "tables": "--database --json",
    "replay": "file --language",
    "export": "table --database",
    "delete": "table --idle-days --database",
    "simulate": "--bots --games --seed --first-game --advanced --hal-start --pack --record "
    "--faults --jobs --ray --json",
    "league": "--bots --players --deals --seed --advanced --hal-start --pack --folder --faults "
    "--jobs --ray --json",
    "train": "--bot --folder --games --seed --pack --jobs --ray",
    "balance": "--pack --bot --games --seed --advanced --out --faults --jobs --ray --json",
    "pack export": "name",
    "pack check": "file",
}


def parameters(function):
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))


def check(owner, wanted):
    for name, signature in wanted.items():
        found = getattr(owner, name)
        assert signature is None or parameters(found) == signature, name
        assert re.search(rf"[`.]{name}[`(]", MANUAL), f"the manual does not name {name}"


def digest(content):
    return blake2b(content, digest_size=8).hexdigest()


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * (n in NEED_AN_EXTRA)) for n in EXPORTS]
)
def test_a_module_exports_what_it_did(name):
    module = importlib.import_module(f"black_angel{name}")
    assert set(module.__all__) == set(EXPORTS[name])
    check(module, EXPORTS[name])


def test_a_game_has_the_members_that_it_had_and_no_others():
    assert {name for name in dir(Game) if not name.startswith("_")} == set(GAME)
    check(Game.new(), GAME)


def test_each_error_is_a_value_error():
    for name in ("IllegalMove", "PackError", "SaveError"):
        assert issubclass(getattr(black_angel, name), ValueError)


@pytest.mark.parametrize(("name", "flags"), COMMANDS.items(), ids=COMMANDS)
def test_a_command_takes_what_it_did_and_the_manual_lists_it(name, flags):
    command = typer.main.get_command(app)
    for word in name.split():
        command = command.commands[word]
    assert {(option.secondary_opts or option.opts)[0] for option in command.params} == {
        *flags.split()
    }
    row = re.search(rf"^\| .*`{name or 'black-angel -'}.*? \| ", MANUAL, re.MULTILINE)[0]
    assert set(re.findall(r"--[\w-]+", row)) == set(re.findall(r"--[\w-]+", flags))


def note_fields(found, path, value):
    if isinstance(value, dict):
        found[path].update(value)
        for name, inner in value.items():
            note_fields(found, f"{path}.{name}", inner)
    elif isinstance(value, list):
        for inner in value:
            note_fields(found, path, inner)


def fields_shown():
    found = defaultdict(set)
    for record in RECORDED:
        game = Game.new(record["players"], record["seed"], record["advanced"], pack=fixed_pack())
        for number, move in enumerate(record["moves"]):
            game.play(move)
            if number % 25 == 0:
                note_fields(found, "view", game.view(0))
        for event in game.events(0):
            note_fields(found, event["kind"], event)
    return found


def test_views_and_events_keep_their_fields():
    found = fields_shown()
    for path, names in json.loads(fixture_text("fields-1.json")).items():
        assert set(names) <= found[path], path


def facts_emitted():
    """Returns the facts of each kind of event. mypy holds the rules to these types."""
    hints = map(get_type_hints, get_args(SeenEvent))
    return {get_args(facts["kind"])[0]: facts.keys() - {"kind", "seat"} for facts in hints}


def test_the_manual_lists_every_kind_of_event_with_its_facts():
    table = MANUAL.partition("| About | Kinds")[2].partition("\n\n")[0]
    listed = re.findall(r"`([\w-]+)`(?: \((.*?)\))?", table)
    assert {kind: set(re.findall(r"\w+", facts)) for kind, facts in listed} == facts_emitted()


def test_actions_and_observations_change_only_with_their_version():
    shapes = {
        name: table.shape for name, table in spaces.tables(spaces.observe(Game.new())).items()
    }
    layout = [[str(move) for move in spaces.MOVES], shapes, spaces.COLUMNS]
    saves = ("save-1-solo.json", "save-1-four-advanced.json")
    seen = [digest(spaces.observe(Game.loads(fixture_text(save)), 0)) for save in saves]
    assert (spaces.VERSION, len(spaces.MOVES), spaces.SIZE) == (1, 1984, 4650)
    assert digest(json.dumps(layout).encode()) == "7e54d31d0792b396"
    assert seen == ["791e42f0053eb19b", "0f9eb3726925d6d0"]


def test_a_pack_of_format_1_with_every_kind_of_phrase_gives_the_faces_that_it_gave():
    pack = load_pack(FIXTURES / "record-1" / "pack.toml")
    assert (pack.name, digest(pack.source.encode())) == ("Sample", "e0cf8063501affe8")
