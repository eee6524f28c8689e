"""The English that programs get is public, and the page gets none of it."""

import re
import subprocess
import sys

from black_angel import Game
from black_angel.content.face_views import show_pack
from black_angel.content.loading import parse_pack, standard_pack, standard_text
from black_angel.content.messages import as_message, verbatim
from black_angel.engine.recording import seen_by
from black_angel.game import position, recorded
from black_angel.present import english
from black_angel.present.log.writer import log_lines
from tests.support.english import offers, reasons
from tests.support.fixtures import fixed_pack, fixture_text
from tests.support.playouts import decisions, numbered_game


def marked(words):
    """Returns the words as text, with each icon's name and values after what it says."""
    return "".join(
        "[" + " | ".join(str(word[key]) for key in sorted(word, reverse=True)) + "]"
        if "icon" in word
        else word["text"]
        for word in words
    )


def everything_said(number):
    players, advanced, taste = numbered_game(number)
    game = Game.new(players, number, advanced, pack=fixed_pack())
    for _ in decisions(game, taste, number):
        if decision := game.view()["decision"]:
            yield f"task: {decision['task']}"
            yield f"detail: {decision['detail']}"
            for offer in offers(position(game)):
                yield f"label: {marked(offer['label'])}"
                if offer["preview"]:
                    yield f"preview: {marked(offer['preview']['words'])}"
            yield from (f"reason: {reason}" for reason in reasons(position(game)).values())
    for events in recorded(game):
        lines = log_lines(fixed_pack(), [seen_by(event, 0) for event in events])
        for line in english.lines(lines, events[0]["seat"] if "final" in events[0] else None):
            yield f"log {line['seat']} {'+' if line['joins'] else '-'}: {marked(line['words'])}"


def sample():
    """Returns the first text with each opening, from three whole games."""
    first = {}
    for text in (text for number in (0, 11, 22) for text in everything_said(number)):
        opening = re.sub(r"\d|orange|gray|green|(?<=\w )[A-Z]\w+|[^\w]", "", text)[:30]
        first.setdefault(opening, text)
    return list(first.values())


def test_the_english_of_the_first_release_is_still_said():
    assert sample() == fixture_text("english-1.txt").splitlines()


def test_messages_are_made_without_fluent():
    script = """
import sys
from black_angel import Game
from black_angel.game import position, recorded
from black_angel.present.forms import MESSAGES
from black_angel.table.responses import Responses
from black_angel.table.seats import Occupant
from black_angel.table.table import Entry, Table

game = Game.new(1, 1)
table = Table("id", (Occupant("human", "Ada"),), position(game))
told = Responses(table, [Entry(0, 1, False, recorded(game)[0])]).in_form(MESSAGES).state(0)
assert told["moves"] and told["reasons"] and told["log"][0]["lines"]
assert not {"fluent.runtime", "babel"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def names_in(pack, say=as_message):
    return [card["name"] for card in show_pack(pack, say)["missions"]]


def test_the_standard_missions_are_named_by_the_catalogue_however_they_are_tuned():
    retuned = parse_pack(standard_text().replace("advanced = 1\n", "advanced = 2\n"))
    assert retuned.source != standard_pack().source
    for pack in standard_pack(), retuned:
        assert {name["id"] for name in names_in(pack)} == {"mission-name"}
        assert names_in(pack, english.text) == [card.name for card in pack.all_missions]


def test_the_names_in_a_users_pack_stay_as_written():
    for name in '"Standard"', '"Amber Bazaar"':
        pack = parse_pack(standard_text().replace(name, '"Mine"'))
        assert names_in(pack) == [verbatim(card.name) for card in pack.all_missions]
