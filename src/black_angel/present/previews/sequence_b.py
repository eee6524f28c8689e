"""What Sequence B would cost and eject, and who would be paid. It is tried out on a copy."""

from black_angel.content.effects import Effect
from black_angel.content.sentences import counted, effect_text, listed
from black_angel.content.shapes import Word
from black_angel.content.terms import COLOURS, LANES
from black_angel.engine.chance import Chance, key_of
from black_angel.engine.dice import NO_DIE, colour_of, value_of
from black_angel.engine.player import DAMAGED_DICE, UNUSED_PIPS, Player
from black_angel.engine.rules.effects import Reward
from black_angel.engine.rules.sequence_b import begin_sequence_b
from black_angel.engine.rules.voyage import HAL_EJECTION_VP, advance
from black_angel.engine.space import STRIP, members, size
from black_angel.engine.state import NOT_ENDING, State
from black_angel.present.pieces import die_piece, hex_piece
from black_angel.present.shapes import Mark, Preview
from black_angel.present.words import say, seat_word

# The copy rolls with this, so that the true dice are never looked at.
_OTHER_LUCK = key_of("preview")


def of_sequence_b(state: State, player: Player) -> Preview:
    trial = state.copy()
    trial.chance = Chance(_OTHER_LUCK)
    begin_sequence_b(trial, trial.players[player.seat])
    preview = _dice(player, trial.players[player.seat])
    if state.ending != NOT_ENDING:
        preview["words"] += say(" The Black Angel advances no further.")
        return preview
    advance(trial)
    for part in _ejection(state), _payments(state, trial):
        preview["words"] += part["words"]
        preview["marks"] += part["marks"]
    if trial.ending != NOT_ENDING:
        preview["words"] += say(" It arrives at Spes, which sets off the end.")
    return preview


def _dice(before: Player, after: Player) -> Preview:
    returned = {die_piece(before.seat, die): die for die in before.dice}
    if before.locker != NO_DIE:
        returned[f"locker:{before.seat}"] = before.locker
    marks: list[Mark] = [
        {"piece": piece, "kind": "lose", "n": value_of(die)} for piece, die in returned.items()
    ]
    colours = [colour_of(die) for die in after.dice]
    for colour in sorted(set(colours)):
        supply = f"supply:{COLOURS[colour]}"
        marks.append({"piece": supply, "kind": "roll", "n": colours.count(colour)})
    unused = before.ledger[UNUSED_PIPS] - after.ledger[UNUSED_PIPS]
    damaged = before.ledger[DAMAGED_DICE] - after.ledger[DAMAGED_DICE]
    told = f"You lose {unused} VP for unused pips. " if unused else ""
    told += f"You roll {counted(len(colours), 'die', 'dice') if colours else 'no dice'}"
    told += f", and lose {damaged} VP for taking damaged ones." if damaged else "."
    return {"words": say(told), "marks": marks}


def _ejection(state: State) -> Preview:
    going = say(*[placed.card.name for placed in state.placed if placed.hex < LANES])
    hexes = state.occupied & STRIP
    ships = 0
    for player in state.players:
        hexes |= player.fleet & STRIP
        ships += size(player.fleet & STRIP)
    if ships:
        own = size(state.players[state.active].fleet & STRIP)
        whose = " of yours" if own == ships else f" ({own} of them yours)" if own else ""
        going += say(counted(ships, "ship", "ships") + whose)
    ejected = listed(going) or "an empty strip"
    return {
        "words": say(" The Black Angel advances, and ejects ", ejected, "."),
        "marks": [{"piece": hex_piece(hex), "kind": "eject"} for hex in members(hexes)],
    }


def _payments(state: State, advanced: State) -> Preview:
    rear = {placed.card.key: placed for placed in state.placed if placed.hex < LANES}
    owed = [
        (placed, placed.owner, f"{HAL_EJECTION_VP} VP")
        for placed in rear.values()
        if state.players[placed.owner].is_hal()
    ] + [
        (rear[step.card], step.seat, _payment(state.pack.effects[step.effect]))
        for step in advanced.pending()
        if isinstance(step, Reward)
    ]
    words: list[Word] = []
    for placed, seat, payment in owed:
        words += say(f" {placed.card.name} pays ", seat_word(seat), f": {payment}.")
    paying = sorted({placed.hex for placed, _, _ in owed})
    return {"words": words, "marks": [{"piece": hex_piece(hex), "kind": "pay"} for hex in paying]}


def _payment(effect: Effect) -> str:
    return effect_text(effect).replace("gain ", "")
