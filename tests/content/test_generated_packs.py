"""No pack that passes the check can hang or crash a game, and no file can crash the check."""

from hypothesis import given, settings
from hypothesis import strategies as st

from black_angel import Game, PackError
from black_angel.bots import make_bot
from black_angel.content.face_views import show_pack
from black_angel.content.loading import parse_pack, standard_text
from black_angel.present import english
from tests.support.generated_packs import SEEDED, packs, word
from tests.support.players import TASTES
from tests.support.playouts import playout


@settings(SEEDED, max_examples=40)
@given(packs(), st.integers(1, 4), st.booleans(), word(TASTES))
def test_a_generated_pack_is_drawn_and_played_to_the_end(pack, players, advanced, taste):
    assert len(show_pack(pack, english.text)["missions"]) == len(pack.all_missions)
    assert len(playout(players, advanced, taste, 0, 50, pack).scores) == max(players, 2)


@settings(SEEDED, max_examples=10)
@given(packs(), st.booleans())
def test_a_bot_plays_a_generated_pack_to_the_end(pack, advanced):
    game, bot = Game.new(1, 0, advanced, pack=pack), make_bot("easy", 0)
    while not game.is_over:
        game.play(bot.choose(game))
    assert game.ending is not None


@settings(SEEDED, max_examples=60)
@given(st.data())
def test_a_mangled_file_is_a_pack_or_a_list_of_one_line_mistakes(data):
    lines = standard_text().splitlines()
    values = ["7", "[]", "{}", "[[1]]", "[{a = 1}]", '""', "true", "1979-05-27", "nan", '["x"]']
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.sampled_from([n for n, line in enumerate(lines) if " = " in line]))
        key = lines[at].split(" = ")[0]
        lines[at] = data.draw(st.sampled_from(["", *(f"{key} = {value}" for value in values)]))
    try:
        told = [parse_pack("\n".join(lines)).name]
    except PackError as error:
        told = error.mistakes
    assert told
    assert all(len(line.splitlines()) == 1 for line in told)
