import json
import subprocess
import sys
from array import array

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.evaluation.network import shipped_network
from black_angel.bots.evaluation.predictor import shipped_predictor, use_predictors
from black_angel.bots.master.forecast import shipped_forecast, use_forecast
from black_angel.browser import records
from black_angel.browser.network import shipped_weights, use_networks
from black_angel.content.loading import shipped_pack, standard_text
from black_angel.content.translator import translator
from tests.browser.saves import save_of
from tests.in_browser.host import Device, Refused, ask
from tests.support.endgames import endgame
from tests.support.server import ROOT


@pytest.fixture
def device():
    return Device()


def exported(game):
    return Game.loads(ask("playing.export_save", records=game, role=0))


def refusal_of(call, *arguments, **fields):
    with pytest.raises(Refused) as refused:
        call(*arguments, **fields)
    return refused.value.status, refused.value.id


def test_a_game_is_the_engines_own_even_if_the_worker_dies_at_every_move(device):
    twin, bot = Game.new(1, 4), make_bot("easy", 4)
    game = device.load(save_of(twin))
    while not twin.is_over:
        move = bot.choose(twin)
        twin.play(move)
        records._positions.clear()
        state = device.play(game, str(move))
        assert [offer["move"] for offer in state["moves"]] == list(map(str, twin.legal_moves()))
    assert exported(game).dumps() == twin.dumps()
    assert json.loads(game["table"]["summary"])["scores"] == twin.scores()


def test_undo_goes_back_move_by_move_and_keeps_only_what_it_can_return_to(device):
    twin, bot = Game.new(1, 4), make_bot("easy", 4)
    game = device.load(save_of(twin))
    views = [device.state(game)["view"]]
    while game["table"]["undoable"] < 2:
        twin.play(move := bot.choose(twin))
        views.append(device.play(game, str(move))["view"])
        assert len(game["table"]["undo"]) == game["table"]["undoable"]
    assert [device.undo(game)["view"] for _ in range(2)] == [views[-2], views[-3]]
    assert refusal_of(device.undo, game) == (422, "refusal-nothing-to-undo")


def test_a_move_for_an_earlier_version_or_by_another_role_is_refused(device):
    game = device.deal("human")
    move = device.state(game)["moves"][0]["move"]
    assert refusal_of(device.play, game, move, role=None)[0] == 403
    device.play(game, move)
    stale = {"records": game, "role": 0, "version": 1, "move": move}
    assert refusal_of(ask, "playing.play", **stale) == (409, "refusal-stale")


def test_a_bot_plays_on_for_whoever_resigns_and_the_loss_is_recorded(device):
    game = device.deal("human", "easy")
    device.store(ask("playing.seat_bot", records=game, seat=0, bot="easy", only_if_free=False))
    device.store(ask("playing.hand_back", records=game, seat=0))
    device.store(ask("playing.rename", records=game, role=0, name=" Ada "))
    device.store(ask("playing.resign", records=game, role=0))
    device.play_bots(game)
    assert game["table"]["is_over"]
    (result,) = device.results.values()
    assert (result["bot"], result["won"], result["score"]) == ("easy", False, 0)

    rematch = device.store(ask("playing.rematch", records=game, role=0, offered=None))
    assert game["table"]["rematch"] == rematch["table"]["id"]
    assert device.state(rematch)["seats"][0]["name"] == "Ada"
    assert ask("playing.rematch", records=game, role=0, offered=rematch) == []


def test_a_bot_that_the_site_lacks_is_never_imported_and_another_moves(device, monkeypatch):
    game = device.deal("easy")
    game["table"]["seats"] = game["table"]["seats"].replace('"easy"', '"this:Bot"')
    monkeypatch.delitem(sys.modules, "this", raising=False)
    choice = ask("bots.choose", records=game)
    assert choice["moves"]
    assert "this" not in sys.modules
    assert translator().text(choice["notice"]) == (
        "The bot in Atlas's seat (this:Bot) failed, so a simpler one (normal) moved instead."
    )


@pytest.mark.parametrize(("crashes", "by"), [(0, None), (1, "easy"), (2, "random"), (3, "random")])
def test_each_crash_of_the_worker_brings_a_simpler_bot(device, crashes, by):
    game = device.deal("normal")
    choice = ask("bots.choose", records=game, crashes=crashes)
    told = {"name": "Atlas", "bot": "normal", "fault": "failed", "by": by}
    assert choice["notice"] == (by and {"id": "notice-bot-replaced", "args": told})
    device.store(ask("bots.play", records=game, version=1, move=choice["moves"][0]))
    assert game["table"]["played"] == 1


@pytest.mark.parametrize(
    ("save", "seated"),
    [
        (Game.new(2, 1).dumps(), ["Faction 1", "Faction 2"]),
        (save_of(Game.new(2, 1), ["Ada", "\u200b"], bot=None), ["Ada", "Faction 2"]),
        (save_of(Game.new(2, 1), ["\u200b"] * 2), ["Faction 1", "Vega"]),
    ],
    ids=["no seats", "a blank name", "a bot"],
)
def test_people_whom_a_save_does_not_name_get_the_pages_names(device, save, seated):
    names = [f"Faction {number}" for number in range(1, 5)]
    game = device.store(ask("playing.import_save", save=save, names=names))
    assert [seat["name"] for seat in device.state(game)["seats"]] == seated


def test_bad_requests_say_what_is_wrong(device):
    assert refusal_of(device.deal, "human", "open") == (422, "refusal-needs-server")
    assert refusal_of(device.deal) == (422, "verbatim")
    assert refusal_of(device.deal, "human", pack="x") == (422, "refusal-bad-pack")
    assert refusal_of(device.load, "{}") == (422, "refusal-bad-save")
    save = json.loads(Game.new(1, 1).dumps()) | {"pack": {}}
    assert refusal_of(device.load, json.dumps(save)) == (422, "refusal-bad-saved-pack")


@pytest.mark.parametrize(
    ("record", "field", "value"),
    [("table", "snapshot", "{}"), ("table", "seats", "[]"), ("setup", "pack", "{}")],
)
def test_a_damaged_record_is_called_damaged(device, record, field, value):
    game = device.deal("human")
    game[record][field] = value
    assert refusal_of(device.state, game) == (500, "refusal-damaged")


def test_a_table_keeps_its_own_pack(device):
    text = standard_text().replace('name = "', 'name = "My ', 1)
    report = ask("playing.check_pack", content=text.encode().hex())
    game = device.deal("human", pack=report["text"])
    assert ask("playing.gallery", records=game) == report["gallery"]
    assert ask("playing.shipped_gallery", name="standard")["name"] != report["gallery"]["name"]


def test_a_review_gives_its_verdicts_first_and_its_chart_last(device):
    game = device.load(save_of(endgame()))

    def look(stored):
        return ask("coaching.review", records=game, role=0, stored=stored, replace_outdated=False)

    stored, seen = look(None)["record"], []
    while stored["done"] < stored["total"]:
        if stepped := ask("coaching.work_on_review", records=game, role=0, stored=stored):
            review = look(stored := stepped["record"])["review"]
            seen.append((len(review["turns"]), bool(review["chances"])))
    turns = stored["total"] - 1
    assert seen == [*((n, False) for n in range(1, turns + 1)), (turns, True)]
    assert len(review["chances"]) == len(review["stops"])

    worst = max(review["turns"], key=lambda turn: turn["cost"])
    place = {"index": worst["index"], "better": 1, "stored": stored}
    better = ask("coaching.position", records=game, role=0, **place)
    assert better["table"]["played"] == worst["index"] + 1
    branch = ask("playing.branch", records=game, role=0, request={"index": worst["index"]})
    assert device.store(branch)["table"]["played"] == worst["index"]


def test_the_networks_that_a_host_gives_get_the_shipped_weights_and_are_used():
    layers = {
        ("expert", "expert"): vars(shipped_network("expert")).values(),
        ("expert", "expert-lean"): vars(shipped_network("expert-lean")).values(),
        ("master", "master"): shipped_forecast().layers.values(),
    }
    for (bot, name), arrays in layers.items():
        weights = [array("f", part).tolist() for part in shipped_weights(bot, name)]
        assert weights == [part.ravel().tolist() for part in arrays]
    use_networks(lambda _bot, *weights: lambda rows: [weights, len(rows)])
    try:
        for pack, name in ("standard", "expert"), ("lean", "expert-lean"):
            predict = shipped_predictor(shipped_pack(pack))
            assert predict([b"ab", b"cd"]) == [(*shipped_weights("expert", name),), 4]
        assert shipped_forecast()(b"abc") == [(*shipped_weights("master", "master"),), 3]
    finally:
        use_predictors(None)
        use_forecast(None)


WITHOUT_LIBRARIES = """
import json, sys
sys.modules.update(dict.fromkeys(["numpy", "fluent", "babel", "fastapi", "sqlalchemy"]))
from black_angel.browser import backup, bots, coaching, network
from tests.in_browser.host import Device, Refused, ask
device = Device()
game = device.store(ask("playing.guide", request={}))
ask("coaching.lesson", records=game, role=0)
device.play(game, ask("playing.state", records=game, role=0)["moves"][0]["move"])
ask("playing.gallery", records=game)
save = json.loads(ask("playing.export_save", records=game, role=0)) | {"pack": {}}
try:
    device.load(json.dumps(save))
except Refused as refused:
    assert refused.status == 422
"""


def test_it_needs_no_library_that_the_site_lacks():
    subprocess.run([sys.executable, "-c", WITHOUT_LIBRARIES], cwd=ROOT, check=True)
