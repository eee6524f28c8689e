"""What a review adds to the progress of the browser's player."""

import json

import pytest

from tests.in_browser.host import Device, ask
from tests.support.endgames import endgame


@pytest.mark.parametrize("rival", ["easy", None])
@pytest.mark.slow
def test_only_the_last_step_of_a_lone_players_review_adds_progress(rival):
    save = json.loads(endgame().dumps())
    save["seats"] = [{"name": "Ada", "bot": None}, {"name": "Ben", "bot": rival}]
    game = Device().load(json.dumps(save))
    asked = {"records": game, "role": 0}
    stored = ask("coaching.review", **asked, stored=None, replace_outdated=False)["record"]
    added = []
    while stored["done"] < stored["total"]:
        if stepped := ask("coaching.work_on_review", **asked, stored=stored):
            stored = stepped["record"]
            added.append([(it["kind"], it["key"], it["turns"]) for it in stepped["progress"]])
    entry = ("review", game["table"]["id"], stored["total"] - 1)
    assert added == [[]] * (stored["total"] - 1) + [[entry] if rival else []]
