import pytest

from black_angel import PackError, load_pack
from black_angel.content.loading import (
    pack_from_data,
    pack_from_source,
    parse_pack,
)
from tests.support.faces import ACTIONS, mission, pack_data, ravager, tile
from tests.support.odd_packs import odd_pack


def mistakes(data):
    with pytest.raises(PackError) as error:
        pack_from_data(data)
    return error.value.mistakes


@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        ({"format": 2}, "format: this release reads format 1, not 2"),
        ({"colour": "red"}, "colour: unknown key 'colour'; write one of these: format, name,"),
        ({"actions": [*ACTIONS[:5], "repair"]}, "actions: each of these is listed once"),
        ({"editor": {"ours": ["gray-1", 7]}}, "editor, ours, entry 2: it must be text"),
        ({"editor": {"ourz": []}}, "editor, ours: it is missing"),
        ({"editor": {"our": []}}, "editor, our: unknown key 'our'; the nearest is 'ours'"),
        ({"editor": {"ours": "gray-1"}}, "editor, ours: it must be a list"),
        ({"editor": 7}, "editor: it must be a table"),
        ({"missions": [{**mission("gry").entry, "name": ""}]}, "Mission 1, colour: unknown"),
        ({"bonuses": ["1 vp"]}, "bonuses: there are 1, and there must be at least 3"),
        ({"bonuses": ["1 vp", "1 vp", "1 shp"]}, "bonus 3: unknown gain 'shp'"),
        ({"starting_tiles": []}, "starting_tiles: 0 are orange, and there must be 1 of each"),
        ({"tiles": [tile().entry]}, "tiles: 0 are gray, and there must be 1 to 40 of each"),
        ({"tiles": [tile(boost="set die").entry]}, "tile 1, boost: unknown boost 'set die'"),
        ({"advanced_tiles": ["2 vp per cat"]}, "advanced tile 1: unknown thing to count"),
        (
            {"ravagers": [ravager().entry] * 16},
            "ravagers: there are 16, and there must be at least 17",
        ),
        ({"ravagers": [ravager(7).entry] * 17}, "Ravager 1, action: it is over the limit of 6"),
        (
            {"strips": pack_data()["strips"][:6]},
            "strips: there are 6, and there must be at least 7",
        ),
        ({"strips": [{"front": ["gray"] * 4, "back": []}] * 7}, "strip 1, front: there are 4, and"),
        (
            {"prices": {"display": [1, 1, 0], "advanced": 3}},
            "prices, display, space 3: it must be at least 1",
        ),
        (
            {"hal_cards": [{"a": "discover", "b": "orange command"}]},
            "Hal's card 1: 'discover' and 'orange command' are both orange, "
            "and the two halves must be of different colours",
        ),
        (
            {"missions": [mission("gray", activation="vp", neutralization="vp").entry]},
            "Mission 1 'Errand': a Mission has either 'activation' or 'neutralization'",
        ),
        (
            {"missions": [mission("gray", activation="vp", visitor="vp").entry]},
            "Mission 1 'Errand', visitor: only a neutralization Mission has 'visitor'",
        ),
        (
            {"missions": [mission("orange").entry] * 41},
            "missions: 41 are orange, and there must be 4 to 40 of each colour",
        ),
    ],
)
def test_a_mistake_is_named_with_its_place(changes, mistake):
    assert mistakes(pack_data(**changes))[0].startswith(mistake)


def test_all_mistakes_are_listed_and_the_error_is_one_line():
    with pytest.raises(PackError, match=r"^format: .*, not 0 \(and 1 more\)$") as error:
        pack_from_data(pack_data(format=0, name=""))
    assert [mistake.split(":")[0] for mistake in error.value.mistakes] == ["format", "name"]


def test_a_phrase_that_a_save_could_not_keep_is_refused():
    phrase = " or ".join(["+".join(["vp"] * 20 + ["ship"] * 5)] * 4)
    assert len(phrase) < 400
    assert mistakes(pack_data(bonuses=[phrase, "vp", "vp"])) == (
        "bonus 1: a phrase has at most 400 characters in the short form, with its spaces",
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_packs_source_gives_the_same_pack(seed):
    source = odd_pack(seed).source
    assert pack_from_source(source).source == source


@pytest.mark.parametrize("name", ["", "  ", None])
def test_a_blank_name_is_no_name(name):
    blank, left_out = pack_data(), pack_data()
    blank["missions"][0]["name"] = name
    del left_out["missions"][0]["name"]
    assert pack_from_data(blank).source == pack_from_data(left_out).source


def test_an_unreadable_file_is_explained(tmp_path):
    path = tmp_path / "pack.toml"
    with pytest.raises(PackError, match=r"cannot read the pack .*pack\.toml"):
        load_pack(path)
    path.write_bytes(b"name = '\xff'")
    with pytest.raises(PackError, match="is not UTF-8 text"):
        load_pack(path)


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("format = 1\nname = Mine\n", "the pack is not TOML: .*line 2"),
        ("format = " + "9" * 5000, "line 1: a number is longer than the limit of 9 digits"),
        ("format = " + "[" * 5000, "line 1: it is nested deeper than the limit of 8"),
    ],
    ids=["typo", "huge", "deep"],
)
def test_bad_toml_is_explained(text, mistake):
    with pytest.raises(PackError, match=mistake):
        parse_pack(text)
