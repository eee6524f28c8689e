"""What the gallery prints in English reads back as the face that it describes."""

import json
from random import Random

import pytest

from black_angel import PackError
from black_angel.content import phrases, short_forms
from black_angel.content.effect_phrases import effect_phrase
from black_angel.content.effect_texts import effect_clause
from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.face_views import show_pack
from black_angel.content.loading import pack_from_data, standard_pack
from black_angel.content.messages import msg
from black_angel.content.nouns import a_die
from black_angel.present import english
from tests.support.faces import ACTIONS, COLOURS, mission, pack_data, ravager, tile


def random_effect(rng, fullness):
    def amounts(count, most=phrases.MAX_AMOUNT):
        return [rng.choice([1, 2, most]) * (rng.random() < fullness) for _ in range(count)]

    def rates():
        return tuple(drawn) if any(drawn := amounts(3)) else ()

    def option():
        cost = Goods(*paid) if any(paid := amounts(6)) and rng.random() < 0.7 else None
        moves = *amounts(1), *amounts(1, phrases.MAX_MOVES), tuple(filter(None, amounts(3)))
        return Option(cost, Goods(*amounts(4)), *moves, rates(), rates())

    return Effect(0, tuple(option() for _ in range(rng.randint(1, 4))))


# Spelt out, as a compiled class does not list its fields.
GOODS = ("resources", "debris", "ships", "robots", "ravagers", "tiles")
OPTION = ("cost", "goods", "vp", "robot_moves", "flights", "per_space", "per_ejected", "gains")


def fields(options):
    def plain(value):
        is_goods = isinstance(value, Goods)
        return [getattr(value, name) for name in GOODS] if is_goods else value

    return [[plain(getattr(option, name)) for name in OPTION] for option in options]


@pytest.mark.parametrize(("fullness", "count"), [(0.04, 60), (0.12, 60), (0.4, 10), (1, 4)])
def test_an_effects_sentence_reads_back_as_the_effect(fullness, count):
    rng = Random(fullness)
    for _ in range(count):
        effect = random_effect(rng, fullness)
        clause = effect_clause(effect)
        shared = english.text(msg("mission-shared-ejection", effect=clause, visitor=clause))
        id = rng.choice(["effect-sentence", "mission-ejection", "mission-reward", "tile-fired"])
        for sentence in (
            english.text(clause),
            english.text(msg(id, effect=clause)),
            english.text(msg("mission-activation", die=a_die(rng.randrange(3)), effect=clause)),
            *shared.split("; "),
            phrases.tidy(effect_phrase(effect.options)),
        ):
            assert fields(phrases.read_effect(sentence)) == fields(effect.options), sentence


def test_the_longest_sentence_is_within_the_limit():
    option = Option(Goods(*[20] * 6), Goods(*[20] * 4), 20, 3, (20,) * 3, (20,) * 3, (20,) * 3)
    clause = effect_clause(Effect(0, (option,) * 4))
    sentence = english.text(msg("mission-activation", die=a_die(0), effect=clause))
    assert fields(phrases.read_effect(sentence)) == fields([option] * 4)


def retyped(pack):
    """Returns the pack's data, with the gallery's words in place of each phrase."""
    data, gallery = json.loads(pack.source), show_pack(pack, english.text)

    def in_gallery_order(section):
        entries = sorted(data[section], key=lambda entry: COLOURS.index(entry["colour"]))
        return zip(entries, gallery[section], strict=True)

    for entry, card in in_gallery_order("missions"):
        use, reward, *_ = card["text"].split(". ")
        entry[card["kind"]], *visitor = use.split("; ")
        entry.update(zip(("reward", "visitor"), (reward, *visitor), strict=False))
    for entry, face in (*in_gallery_order("tiles"), *in_gallery_order("starting_tiles")):
        entry.update(
            effect=face["text"], **{"boost": face["boost"]["text"]} if face["boost"] else {}
        )
    for entry, card in zip(data["ravagers"], gallery["ravagers"], strict=True):
        entry["penalty"] = card["text"]
    return data | {
        "bonuses": [bonus["text"] for bonus in gallery["bonuses"]],
        "advanced_tiles": [face["text"] for face in gallery["advanced_tiles"]],
        "hal_cards": [{half: card[half]["text"] for half in "ab"} for card in gallery["hal_cards"]],
    }


def pack_of_every_face():
    def opposite(half):
        return "gray command" if half.startswith(("orange", "discover")) else "discover"

    return pack_from_data(
        pack_data(
            actions=ACTIONS[::-1],
            tiles=[tile(c, boost=boost).entry for c in COLOURS for boost in phrases.BOOSTS],
            advanced_tiles=[f"{n % 20 + 1} {each}" for n, each in enumerate(phrases.END_SCORINGS)],
            ravagers=[ravager(n, each).entry for n in range(1, 7) for each in phrases.PENALTIES],
            hal_cards=[{"a": half, "b": opposite(half)} for half in phrases.HAL_HALVES],
        )
    )


@pytest.mark.parametrize("make", [standard_pack, pack_of_every_face])
def test_a_pack_typed_from_its_gallery_has_the_same_faces(make):
    pack = make()
    again = pack_from_data(retyped(pack))
    shown, shown_again = (show_pack(each, english.text) for each in (pack, again))
    assert shown_again == shown
    assert pack_from_data(json.loads(again.source)).source == again.source


@pytest.mark.parametrize(
    ("shorten", "typed", "short"),
    [
        (short_forms.end_scoring, "Two points for each debris cube", "2 vp per debris"),
        (short_forms.end_scoring, "3 VP / Ravager card in hand", "3 vp per ravager card"),
        (
            short_forms.end_scoring,
            "a VP per robot in a workstation",
            "1 vp per robot in workstation",
        ),
        (short_forms.space_hex, "Gray, 2 Ravagers, comet", "gray ravager ravager comet"),
        (short_forms.space_hex, "green with a comet and a Ravager", "green comet ravager"),
        (short_forms.action, "Destroy Ravagers", "destroy"),
        (short_forms.action, "Command (blue)", "gray command"),
        (short_forms.hal_half, "Repair, counter-clockwise", "repair anticlockwise"),
        (lambda typed: short_forms.boost(typed, ()), "2 VP when you take Repair", "vp on repair"),
        (lambda typed: short_forms.penalty(typed, 6), "Hits action 1", "damage next action"),
        (lambda typed: short_forms.penalty(typed, 2), "Action 2 · Takes a robot", "capture robot"),
        (lambda typed: short_forms.penalty(typed, 1), "Lose a Ravager", "discard ravager card"),
    ],
)
def test_other_faces_in_everyday_words(shorten, typed, short):
    assert shorten(typed) == short


BOOST = "gain 2 VP as you take action 2, Repair"


@pytest.mark.parametrize(
    ("face", "mistake"),
    [
        (
            mission("gray", reward="When ejected: gain 8 VP."),
            "reward: what goes with 'when ejected' belongs under 'neutralization'",
        ),
        (
            mission("gray", neutralization="When ejected: gain 8 VP. On placing: gain 1 ship."),
            "neutralization: what goes with 'on placing' belongs under 'reward'",
        ),
        (
            mission("gray", neutralization="gain 6 VP as its owner; gain 4 VP with a ship on it"),
            "this is two effects",
        ),
        (
            mission("gray", neutralization="gain 4 VP with a ship on it"),
            "what goes with 'with a ship on it' belongs under 'visitor'",
        ),
        (
            mission("gray", activation="For each pip of a green die: gain 1 VP."),
            "the die must be of the Mission's colour, which is gray",
        ),
        (tile(boost=BOOST), "in this pack's 'actions', action 2 is 'discover'"),
        (tile(boost="gain 3 VP as you take action 2"), "unknown boost"),
        (tile(boost="set a gray die to 2"), "unknown boost"),
        (ravager(1, "action 3 is damaged"), "can damage only the next action, which is 2"),
        (ravager(1, "Action 2 · Lose a Mission"), "than the card's 'action', which is 1"),
        (ravager(1, "Hits a die"), "unknown penalty 'hits a die'; write one of these"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_sentence_that_does_not_suit_its_place_is_refused(face, mistake):
    data = pack_data()
    data[face.section].append(face.entry)
    with pytest.raises(PackError, match=mistake):
        pack_from_data(data)


def test_an_actions_number_is_not_read_from_a_wrong_list_of_actions():
    data = pack_data(actions=ACTIONS[1:])
    data["tiles"][0]["boost"] = BOOST
    with pytest.raises(PackError) as refused:
        pack_from_data(data)
    assert "needs a list of 'actions' with no mistake" in refused.value.mistakes[1]
