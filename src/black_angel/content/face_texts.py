"""What each face says, as messages."""

from typing import assert_never

from black_angel.content import terms
from black_angel.content.effect_texts import effect_clause
from black_angel.content.faces import Action, Boost, HalHalf, Mission, Ravager, Tile
from black_angel.content.messages import Message, msg, paragraph
from black_angel.content.nouns import a_die, action_name, counted_item
from black_angel.content.pack import Pack
from black_angel.content.terms import COLOURS


def mission_text(card: Mission) -> Message:
    effect = effect_clause(card.effect)
    if card.activation:
        use = msg("mission-activation", die=a_die(card.colour), effect=effect)
    elif card.visitor is None:
        use = msg("mission-ejection", effect=effect)
    else:
        use = msg("mission-shared-ejection", effect=effect, visitor=effect_clause(card.visitor))
    sentences = [use, reward_text(card)]
    if card.technologies:
        sentences.append(msg("mission-technologies", colours=_in_turn(card.technologies)))
    return paragraph(sentences)


def reward_text(card: Mission) -> Message:
    return msg("mission-reward", effect=effect_clause(card.reward))


def _in_turn(colours: tuple[int, ...]) -> Message:
    first = msg("colour", colour=COLOURS[colours[0]])
    return msg("in-turn", first=first, rest=_in_turn(colours[1:])) if colours[1:] else first


def tile_text(tile: Tile) -> Message:
    if tile.end_scoring is None:
        return msg("tile-fired", effect=effect_clause(tile.effect))
    return msg("tile-end-scoring", vp=tile.end_scoring.rate, item=counted_item(tile.end_scoring))


def boost_clause(pack: Pack, boost: Boost) -> Message:
    """Returns what the boost does, as the end of "Turn this tile over to …"."""
    die = a_die(boost.colour)
    match boost.kind:
        case terms.SET_BOOST:
            return msg("boost-set", die=die)
        case terms.RECOLOUR_BOOST:
            return msg("boost-recolour", die=die)
        case terms.LOCK_BOOST:
            return msg("boost-lock", die=die)
        case terms.ACTION_BOOST:
            name = action_name(pack.actions[boost.action])
            return msg("boost-action", vp=terms.ACTION_BOOST_VP, action=boost.action + 1, name=name)
        case _:
            assert_never(boost.kind)


def action_text(action: Action) -> Message:
    return msg("action-text", kind=terms.ACTION_KINDS[action.kind])


def penalty_texts(card: Ravager) -> tuple[Message, Message]:
    """Returns a short label for the penalty, and what happens to whoever takes the action."""
    match card.penalty:
        case terms.DAMAGE_ACTION:
            number = (card.action + 1) % terms.ACTIONS + 1
            label = msg("penalty-label-damage-action", action=number)
            return label, msg("penalty-damage-action", action=number)
        case terms.DAMAGE_DIE:
            label = msg("penalty-label-damage-die")
            return label, msg("penalty-damage-die", die=a_die(card.die_colour))
        case terms.LOSE_MISSION:
            return msg("penalty-label-lose-mission"), msg("penalty-lose-mission")
        case terms.LOSE_RAVAGER:
            return msg("penalty-label-lose-ravager"), msg("penalty-lose-ravager")
        case terms.CAPTURE:
            return msg("penalty-label-capture"), msg("penalty-capture")
        case _:
            assert_never(card.penalty)


def hal_half_text(pack: Pack, half: HalHalf) -> Message:
    """Returns what one half of Hal's card makes him do."""
    name = action_name(pack.actions[half.action])
    match half.kind:
        case terms.COMMAND:
            return msg("hal-half-command", name=name, colour=COLOURS[half.colour])
        case terms.DISCOVER:
            return msg("hal-half-standard-only", name=name) if half.standard_only else name
        case terms.REPAIR | terms.DESTROY:
            if half.clockwise:
                return msg("hal-half-upward", name=name)
            return msg("hal-half-downward", name=name)
        case _:
            assert_never(half.kind)
