"""What the log says of each event."""

from functools import lru_cache
from typing import assert_never

from black_angel.content.messages import Message, icon_msg, msg, seat_msg
from black_angel.content.nouns import a_ravager_card, a_tile, action_name, amount, mission_name
from black_angel.content.pack import Pack
from black_angel.engine.events import (
    ActionEvent,
    ChangeDieEvent,
    DestroyEvent,
    DiscardEvent,
    DrawEvent,
    FlyEvent,
    PlayCardEvent,
    ScoreEvent,
    SeenEvent,
    TakeDieEvent,
)
from black_angel.engine.shapes import DieView
from black_angel.present.nouns import loss_cause, rolled_die, slot_name

# The sources of VP that are scored once the game is over.
FINAL_SOURCES = ("spes", "advanced-tiles")

_DAMAGE = icon_msg("log-damage", "debris", n=1)


def clause_of(pack: Pack, event: SeenEvent, times: int, after: str) -> Message | None:
    """Returns what happened, so many `times` in a row and `after` an event of that kind.

    It is None if there is nothing to tell, and for gains, which the writer adds up.
    """
    names = _names(pack)
    match event["kind"]:
        # Turns
        case "turn":
            return msg("log-turn")
        case "first-player":
            return msg("log-first-player")
        case "bonus":
            return msg("log-bonus")
        case "sequence-b":
            if event["returned"]:
                return msg("log-sequence-b-returning", dice=_dice(event["returned"]))
            return msg("log-sequence-b")
        case "pass":
            return msg("log-pass")
        case "clear-board":
            cubes = event["debris"]
            return msg("log-clear-board", debris=amount("debris", cubes)) if cubes else None
        case "end-triggered":
            return msg("log-end-triggered", ending=event["ending"])
        case "final-scoring":
            return msg("log-final-scoring")

        # Goods and VP
        case "score":
            return _score(event)
        case "pay":
            return msg("log-pay", goods=[amount(good, n) for good, n in event["goods"].items()])
        case "move-robot":
            if event["inward"]:
                return msg("log-robot-in", colour=event["colour"])
            return msg("log-robot-out", colour=event["colour"])
        case "neutral-leaves":
            return msg("log-neutral-leaves")

        # Dice
        case "roll":
            return msg("log-roll", dice=_dice(event["dice"]))
        case "take-die":
            return _take_die(event)
        case "turn-die":
            return msg("log-turn-die", die=rolled_die(event["to"]), price=amount("debris", 1))
        case "change-die":
            return _change_die(event)
        case "lock":
            if event["paid"]:
                return msg("log-lock", die=rolled_die(event["die"]), price=amount("resource", 1))
            return msg("log-lock-free", die=rolled_die(event["die"]))
        case "return-dice":
            return msg("log-return-dice", dice=_dice(event["returned"]))
        case "action":
            return _action(pack, event)

        # Cards
        case "play-card":
            card, slot = _card(pack, event), slot_name(event["slot"])
            return msg("log-play-card", card=card, slot=slot, colour=event["colour"])
        case "draw":
            return _draw(pack, event)
        case "keep":
            if "card" in event:
                return msg("log-keep", mission=names[event["card"]])
            return msg("log-keep-unseen")
        case "discard":
            return msg("log-discard", card=_card(pack, event))
        case "place":
            return msg("log-place", mission=names[event["card"]])
        case "activate":
            return msg("log-activate", mission=names[event["card"]])
        case "owners-use":
            return msg("log-owners-use", mission=names[event["card"]])
        case "eject-mission":
            return msg("log-eject-mission", mission=names[event["card"]])
        case "payout":
            return msg("log-payout", mission=names[event["card"]])

        # Tiles
        case "cube":
            return msg("log-cube", tile=names[event["tile"]])
        case "tile-enters":
            return msg("log-tiles-enter", n=times)
        case "buy-tile":
            return msg("log-buy-tile", tile=names[event["tile"]])
        case "slide":
            return msg("log-slide", slot=slot_name(event["slot"]))
        case "eject-tile":
            return msg("log-eject-tile", tile=names[event["tile"]])
        case "place-tile":
            return msg("log-place-tile", colour=event["colour"])
        case "sell-tile":
            return msg("log-sell-tile", tile=names[event["tile"]])
        case "turn-tile":
            return msg("log-boost") if event["boost"] else msg("log-flip")

        # Space
        case "fly":
            return _flight(event)
        case "advance":
            return msg("log-advance")
        case "eject-ships":
            return msg("log-eject-ships", ships=amount("ship", event["ships"]))

        # Ravagers
        case "ravager":
            ravager = icon_msg("log-a-ravager", "ravager")
            return msg("log-ravager", ravager=ravager, action=event["action"])
        case "stack-full":
            return msg("log-stack-full", action=event["action"])
        case "no-room":
            return msg("log-no-room")
        case "penalty":
            return msg("log-penalty", penalty=event["penalty"])
        case "damage-action":
            if after == "ravager":
                return msg("log-damage-on-landing", damage=_DAMAGE, action=event["action"])
            return msg("log-damage-action", damage=_DAMAGE, action=event["action"])
        case "damage-die":
            die = icon_msg("a-die", "die", colour=event["colour"])
            return msg("log-damage-die", damage=_DAMAGE, die=die)
        case "repair-action":
            return msg("log-repair-action", action=event["action"])
        case "repair-die":
            return msg("log-repair-die", die=msg("a-die", colour=event["colour"]))
        case "destroy":
            return _destroy(event)

        # Hal
        case "hal-card":
            half = event["half"]
            return msg("log-hal-card", half=half) if half else msg("log-hal-card-unused")
        case "hal-idle":
            return msg("log-hal-idle")
        case "comet":
            return msg("log-comet")

        case "move" | "gain" | "fire" | "game-over":
            return None
        case _:
            assert_never(event)


@lru_cache(maxsize=32)
def _names(pack: Pack) -> dict[str, Message]:
    """Returns what each Mission and tile is called, by its id."""
    missions = {card.id: mission_name(pack, card) for card in pack.all_missions}
    return missions | {tile.id: a_tile(tile) for tile in pack.all_tiles}


def _card(pack: Pack, event: PlayCardEvent | DiscardEvent) -> Message:
    """Returns the card's name if the reader may know it, and otherwise its colour."""
    colour = event["colour"]
    if colour == "ravager":
        return a_ravager_card()
    return _names(pack)[event["card"]] if "card" in event else msg("a-mission", colour=colour)


def _draw(pack: Pack, event: DrawEvent) -> Message:
    if "cards" in event:
        return msg("log-draw", missions=[_names(pack)[card] for card in event["cards"]])
    return msg("log-draw-unseen", n=event["count"], colour=event["colour"])


def _action(pack: Pack, event: ActionEvent) -> Message:
    number, name = event["action"], action_name(pack.actions[event["action"] - 1])
    if event["pips"] < event["die"]["value"]:
        return msg("log-damaged-action", action=number, name=name, n=event["pips"])
    return msg("log-action", action=number, name=name)


def _dice(dice: list[DieView]) -> list[Message]:
    return [rolled_die(die) for die in dice]


def _score(event: ScoreEvent) -> Message:
    """Returns the clause for a loss of VP, or for a part of the final scoring."""
    vp, source = event["vp"], event["source"]
    if vp < 0:
        return msg("log-loss", vp=amount("vp", -vp), cause=loss_cause(source))
    return msg("log-final-score", vp=amount("vp", vp), source=source)


def _take_die(event: TakeDieEvent) -> Message:
    die = rolled_die(event["die"])
    if event["owner"] == event["seat"]:
        return msg("log-take-die", die=die)
    return msg("log-buy-die", die=die, price=amount("resource", 1), seller=seat_msg(event["owner"]))


def _change_die(event: ChangeDieEvent) -> Message:
    die, to, owner = rolled_die(event["die"]), event["to"], seat_msg(event["owner"])
    is_own = event["owner"] == event["seat"]
    if event["die"]["value"] == to["value"]:
        if is_own:
            return msg("log-recolour", die=die, colour=to["counts_as"])
        return msg("log-recolour-others", die=die, owner=owner, colour=to["counts_as"])
    if is_own:
        return msg("log-set-die", die=die, to=rolled_die(to))
    return msg("log-set-others-die", die=die, owner=owner, to=rolled_die(to))


def _flight(event: FlyEvent) -> Message | None:
    """Returns None for a ship in space that stayed where it was."""
    hexes = len(event["path"]) - 1
    if event["launched"]:
        return msg("log-launch", n=hexes)
    return msg("log-fly", n=hexes) if hexes else None


def _destroy(event: DestroyEvent) -> Message:
    ravagers, action = amount("ravager", event["cards"]), event["action"]
    if event["freed"]:
        robots = amount("robot", len(event["freed"]))
        return msg("log-destroy-freeing", ravagers=ravagers, action=action, robots=robots)
    return msg("log-destroy", ravagers=ravagers, action=action)
