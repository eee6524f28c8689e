"""Reviews as a table stores them."""

import json
import sqlite3
from contextlib import closing

from black_angel import Game
from black_angel.content.translator import translator
from black_angel.table.review import Reviewer, review_from
from tests.support.fixtures import fixture_text
from tests.table.test_seen import history_of


def drawn(words):
    """Returns the text of the words, and each of their icons."""
    return "".join(word["text"] for word in words), [word for word in words if "icon" in word]


def test_a_review_of_the_first_release_keeps_its_words_and_icons():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(fixture_text("database-3.sql"))
        row = database.execute("SELECT result, done, total FROM reviews WHERE seat = 0").fetchone()
    stored, review = json.loads(row[0]), review_from(*row)
    assert review["outdated"]
    assert review["in_english"]
    assert review["chances"] == stored["chances"]
    assert any(turn["why"] for turn in stored["turns"])
    for old, new in zip(stored["turns"], review["turns"], strict=True):
        assert (new["index"], new["cost"], new["line"]) == (old["index"], old["cost"], old["line"])
        assert new["kinds"] == []
        for part, sentences in (
            ("played", [[*words, {"text": "."}] for words in old["played"]]),
            ("better", [[*words, {"text": "."}] for words in old["better"]]),
            ("why", [old["why"]] if old["why"] else []),
        ):
            shown = [translator().words(sentence) for sentence in new[part]["sentences"]]
            assert list(map(drawn, shown)) == list(map(drawn, sentences))


def test_a_review_by_expert_opens_whole_as_outdated_and_in_any_language():
    games = json.loads(fixture_text("site-backup-1.json"))["games"]
    (record,) = (record for game in games for record in game["reviews"])
    stored = json.loads(record["result"])
    assert stored["method"] == 3
    review = review_from(record["result"], record["done"], record["total"])
    assert (review["outdated"], review["in_english"]) == (True, False)
    assert (review["stops"], review["chances"]) == (stored["stops"], stored["chances"])
    assert review["turns"] == [turn | {"kinds": []} for turn in stored["turns"]] != []
    assert review_from(record["result"], record["done"] - 1, record["total"]) is None


def test_a_finished_review_sums_its_costs_and_counts_its_mistakes_by_kind():
    game = Game.new(1, 1)
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    reviewer = Reviewer(history_of(game), 0)
    turns = [
        {"cost": 0.0, "kinds": []},
        {"cost": 1.1, "kinds": ["early-roll"]},
        {"cost": 2.2, "kinds": ["early-roll", "no-robots"]},
    ]
    assert reviewer.progress({"done": 3, "total": 4, "turns": turns}) is None
    assert reviewer.progress({"done": 1, "total": 1, "turns": []}) is None
    entry = reviewer.progress({"done": 4, "total": 4, "turns": turns}).entry
    assert (entry.turns, entry.cost, entry.mistakes) == (3, 3.3, {"early-roll": 2, "no-robots": 1})
