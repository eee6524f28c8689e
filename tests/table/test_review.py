"""Reviews as a table stores them."""

import json
import sqlite3
from contextlib import closing

from black_angel.content.translator import translator
from black_angel.table.review import review_from
from tests.support.fixtures import fixture_text


def drawn(words):
    """Returns the text of the words, and each of their icons."""
    return "".join(word["text"] for word in words), [word for word in words if "icon" in word]


def test_a_review_of_the_first_release_keeps_its_words_and_icons():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(fixture_text("database-3.sql"))
        row = database.execute("SELECT result, done, total FROM reviews WHERE seat = 0").fetchone()
    stored, review = json.loads(row[0]), review_from(*row)
    assert review["outdated"]
    assert review["chances"] == stored["chances"]
    assert any(turn["why"] for turn in stored["turns"])
    for old, new in zip(stored["turns"], review["turns"], strict=True):
        assert (new["index"], new["cost"], new["line"]) == (old["index"], old["cost"], old["line"])
        for part, sentences in (
            ("played", [[*words, {"text": "."}] for words in old["played"]]),
            ("better", [[*words, {"text": "."}] for words in old["better"]]),
            ("why", [old["why"]] if old["why"] else []),
        ):
            shown = [translator().words(sentence) for sentence in new[part]["sentences"]]
            assert list(map(drawn, shown)) == list(map(drawn, sentences))
