"""Pack files as people really save them, and as they get them wrong."""

import re

import pytest

from black_angel import Game, PackError, load_pack
from black_angel.content.loading import parse_pack, standard_pack, standard_text
from black_angel.content.translator import translator
from black_angel.content.validation import differences_from_the_box
from tests.support.faces import plain_pack, ravager

TEXT = standard_text()
FIRST = standard_pack().all_missions[0].name


def keys(change):
    return re.sub(r"(?m)(^|[{,] )(\w+)(?= =)", lambda m: m[1] + change(m[2]), TEXT)


def phrases(change):
    lines = TEXT.splitlines()
    changed = (
        line if line.startswith("name") else re.sub(r'"(.*?)"', lambda m: f'"{change(m[1])}"', line)
        for line in lines
    )
    return "\n".join(changed)


SAVED = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "Notepad's UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "keys in capitals": keys(str.upper).replace("[[missions]]", "[[ Missions ]]").encode(),
    "keys with stray spaces": keys(lambda key: f'" {key} "').encode(),
    "keys as two words": TEXT.replace("_", " ").encode(),
    "words in capitals": phrases(str.title).encode(),
    "words with stray spaces": phrases(lambda p: f"  {p.replace(' ', '   ')} ").encode(),
    "signs with no spaces": phrases(lambda p: p.replace(" + ", "+").replace(" -> ", "→")).encode(),
    "no-break spaces": TEXT.replace(" = ", "\u00a0=\u00a0").replace(" vp", "\u00a0vp").encode(),
    "colours with full stops": re.sub(r'(colour = "\w+)', r"\1.", TEXT).encode(),
    "numbers in quotes": re.sub(r"= (\d+)\b", r'= " \1"', TEXT).encode(),
    "grey and yellow": phrases(
        lambda p: p.replace("gray", "grey").replace("orange", "yellow")
    ).encode(),
    "full-width letters": TEXT.replace("vp", "\uff56\uff50").encode(),
    "blue": phrases(lambda phrase: phrase.replace("gray", "Blue")).encode(),
    "other spellings": TEXT.replace("colour", "color").replace("lization", "lisation").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_loads_the_same_however_it_was_saved(way, tmp_path):
    assert SAVED[way] != TEXT.encode()
    (tmp_path / "pack.toml").write_bytes(SAVED[way])
    assert load_pack(tmp_path / "pack.toml").source == standard_pack().source


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["琥珀の市場", "Янтарный Базар", "سوق", "Café 🪐 # [a b] = <b>"])
def test_names_in_any_script_survive_a_file_and_a_save(name, encoding, tmp_path):
    path = tmp_path / "pack.toml"
    path.write_bytes(TEXT.replace(FIRST, name).replace('"Standard"', f'"{name}"').encode(encoding))
    assert load_pack(path).all_missions[0].name == name
    save = Game.new(2, 1, pack=path).dumps()
    path.unlink()
    assert Game.loads(save).view()["pack"] == name


def mistakes(text):
    with pytest.raises(PackError) as error:
        parse_pack(text)
    return list(error.value.mistakes)


def test_every_mistake_is_listed_with_its_line_its_card_and_the_nearest_word():
    text = TEXT.replace('boost = "set orange die"', 'boost = "set ornage die"', 1)
    tile_line = text[: text.index("ornage")].count("\n") + 1
    end = text.count("\n")
    text += """
[[missions]]
name = "Mine"
colour = "gren"
activation = "1 rbot -> 4 pv"
neutralization = "8 vp"
rewrad = "2 vp"
technologies = ["gray", 7]
"""
    card = "Mission 61 'Mine'"
    assert mistakes(text) == [
        f"line {tile_line}, tile 1, boost: unknown boost 'set ornage die'; "
        "the nearest is 'set orange die'",
        f"line {end + 2}, {card}: a Mission has either 'activation' or 'neutralization'",
        f"line {end + 4}, {card}, colour: unknown colour 'gren'; the nearest is 'green'",
        f"line {end + 5}, {card}, activation: unknown cost 'rbot'; the nearest is 'robot', "
        "and unknown gain 'pv'; the nearest is 'vp'",
        f"line {end + 7}, {card}, rewrad: unknown key 'rewrad'; the nearest is 'reward'",
        f"line {end + 8}, {card}, technologies, icon 2: it must be text, in quotes",
    ]


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("[prices]", "[prises]", "unknown key 'prises'; the nearest is 'prices'"),
        ("ship_move =", "ship_mov =", "hal_chart, ship_mov: unknown key"),
        ("activation =", "activaton =", "unknown key 'activaton'; the nearest is 'activation'"),
        ("action = 1,", "action = true,", "Ravager 1, action: it must be a whole number"),
        ("action = 1,", "action = 1.5,", "Ravager 1, action: it must be a whole number"),
        ('name = "Standard"', 'name = "a"\nName = "b"', "'name' is given twice, once as 'Name'"),
        ('"Standard"', "\u201cStandard\u201d", "use straight quotes"),
        ('"Standard"', r'"a\u001b[2Jb"', "it must be one line, with no control characters"),
        ("1 robot or robot move", "999 vp", "starting tile 1, effect: an amount is from 1 to 20"),
        ("[prices]", "[" + "a." * 5000 + "a]", "nested deeper than the limit of 8"),
        ("[prices]", "#" * 1_000_000, "over the limit of 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_one_slip_is_one_mistake(old, new, mistake):
    changed = re.sub(rf"(?m)^([^#\n]*?){re.escape(old)}", lambda m: m[1] + new, TEXT, count=1)
    (found,) = mistakes(changed)
    assert mistake in found


def test_a_file_in_a_windows_code_page_is_refused_rather_than_misread(tmp_path):
    (tmp_path / "pack.toml").write_bytes('format = 1\nname = "Café"'.encode("cp1252"))
    with pytest.raises(PackError, match="line 2 is not UTF-8 text; save the file again as UTF-8"):
        load_pack(tmp_path / "pack.toml")


def test_a_count_that_differs_from_the_box_is_only_a_warning():
    assert differences_from_the_box(standard_pack()) == []
    pack = plain_pack(ravagers=[ravager().entry] * 20)
    (warning,) = differences_from_the_box(pack)
    assert translator().text(warning) == "Ravagers: the pack has 20, and the box 30"
