"""What an effect does, as messages."""

from functools import lru_cache
from typing import assert_never

from black_angel.content.effects import Effect, Option
from black_angel.content.messages import Message, alternatives, icon_msg, msg
from black_angel.content.nouns import amount, amounts
from black_angel.content.terms import COLOURS


def gains(option: Option) -> list[Message]:
    """Returns a noun phrase with an icon for each thing that the option gives."""
    given: list[Message] = []
    for kind in option.gains:
        match kind:
            case "goods":
                given += amounts(option.goods)
            case "vp":
                given.append(amount("vp", option.vp))
            case "vp-per-space":
                rates = zip(COLOURS, option.per_space, strict=True)
                given += [icon_msg("vp-per-space", kind, n=n, colour=c) for c, n in rates if n]
            case "vp-per-ejected":
                rates = zip(COLOURS, option.per_ejected, strict=True)
                given += [icon_msg("vp-per-ejected", kind, n=n, colour=c) for c, n in rates if n]
            case "robot-moves":
                given.append(amount("robot-move", option.robot_moves))
            case "flights":
                given += [icon_msg("a-ship-move", "ship-move", n=n) for n in option.flights]
            case _:
                assert_never(kind)
    return given


def option_clause(option: Option) -> Message:
    """Returns a clause such as "pay 1 debris for 3 VP"."""
    given = gains(option) or [msg("nothing")]
    if option.cost is None:
        return msg("option-gain", gains=given)
    return msg("option-trade", cost=amounts(option.cost), gains=given)


@lru_cache(maxsize=2048)
def effect_clause(effect: Effect) -> Message:
    """Returns a clause such as "gain 1 ship, or pay 1 debris for 3 VP". It is shared."""
    return alternatives([option_clause(option) for option in effect.options])


def effect_sentence(effect: Effect) -> Message:
    return msg("effect-sentence", effect=effect_clause(effect))
