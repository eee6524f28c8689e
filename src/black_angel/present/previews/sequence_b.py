"""What Sequence B would cost and eject, and who would be paid. It is tried out on a copy."""

from black_angel.content.effect_texts import effect_clause
from black_angel.content.messages import Message, msg, paragraph, seat_msg
from black_angel.content.nouns import amount, mission_name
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

# Some of a preview's sentences, and their marks.
Part = tuple[list[Message], list[Mark]]

# The copy rolls with this, so that the true dice are never looked at.
_OTHER_LUCK = key_of("preview")


def of_sequence_b(state: State, player: Player) -> Preview[Message]:
    trial = state.copy()
    trial.chance = Chance(_OTHER_LUCK)
    begin_sequence_b(trial, trial.players[player.seat])
    told, marks = _dice(player, trial.players[player.seat])
    if state.ending != NOT_ENDING:
        return {"words": paragraph([*told, msg("preview-no-advance")]), "marks": marks}
    advance(trial)
    for sentences, more_marks in _ejection(state), _payments(state, trial):
        told += sentences
        marks += more_marks
    if trial.ending != NOT_ENDING:
        told.append(msg("preview-arrival"))
    return {"words": paragraph(told), "marks": marks}


def _dice(before: Player, after: Player) -> Part:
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
    told = [msg("preview-unused-pips", vp=unused)] if unused else []
    if damaged:
        told.append(msg("preview-roll-damaged", n=len(colours), vp=damaged))
    else:
        told.append(msg("preview-roll", n=len(colours)))
    return told, marks


def _ejection(state: State) -> Part:
    going = [mission_name(state.pack, placed.card) for placed in state.placed if placed.hex < LANES]
    hexes = state.occupied & STRIP
    ships = 0
    for player in state.players:
        hexes |= player.fleet & STRIP
        ships += size(player.fleet & STRIP)
    if ships:
        own = size(state.players[state.active].fleet & STRIP)
        yours = "all" if own == ships else "some" if own else "none"
        going.append(msg("preview-ships", n=ships, own=own, yours=yours))
    told = msg("preview-advance", ejected=going) if going else msg("preview-advance-empty")
    return [told], [{"piece": hex_piece(hex), "kind": "eject"} for hex in members(hexes)]


def _payments(state: State, advanced: State) -> Part:
    rear = {placed.card.key: placed for placed in state.placed if placed.hex < LANES}
    owed = [
        (placed, placed.owner, amount("vp", HAL_EJECTION_VP))
        for placed in rear.values()
        if state.players[placed.owner].is_hal()
    ] + [
        (rear[step.card], step.seat, effect_clause(state.pack.effects[step.effect]))
        for step in advanced.pending()
        if isinstance(step, Reward)
    ]
    told = []
    for placed, seat, payment in owed:
        name = mission_name(state.pack, placed.card)
        told.append(msg("preview-payout", mission=name, player=seat_msg(seat), payment=payment))
    paying = sorted({placed.hex for placed, _, _ in owed})
    return told, [{"piece": hex_piece(hex), "kind": "pay"} for hex in paying]
