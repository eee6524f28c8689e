"""A die's pips after damage, and the penalty that an action would bring."""

from black_angel.content.face_texts import penalty_texts
from black_angel.content.messages import Message, msg, paragraph
from black_angel.content.nouns import a_die, action_name
from black_angel.content.terms import ACTIONS, COLOURS, DAMAGE_ACTION, DAMAGE_DIE
from black_angel.engine.dice import counts_as, value_of
from black_angel.engine.player import Player
from black_angel.engine.rules.ravagers import pips_on, suffer_penalty
from black_angel.engine.state import State
from black_angel.present.shapes import Mark, Preview


def of_die(state: State, die: int) -> Preview[Message]:
    """What it would be worth on each action of its colour."""
    told = []
    marks = []
    for action in state.pack.actions_of[counts_as(die)]:
        pips = pips_on(state, action, value_of(die))
        name, damaged = action_name(state.pack.actions[action]), _is_damaged(pips, die)
        if stack := state.raiders[action]:
            label = penalty_texts(stack[-1].card)[0]
            told.append(
                msg("preview-die-under-ravager", name=name, n=pips, damaged=damaged, penalty=label)
            )
        else:
            told.append(msg("preview-die", name=name, n=pips, damaged=damaged))
        marks.append(_pips_mark(action, pips))
    return {"words": paragraph(told), "marks": marks}


def of_action(state: State, player: Player, action: int) -> Preview[Message]:
    pips = pips_on(state, action, value_of(state.die))
    got = msg("preview-pips", n=pips, damaged=_is_damaged(pips, state.die))
    penalty, marks = _penalty(state, player, action)
    return {"words": paragraph([got, penalty]), "marks": [_pips_mark(action, pips), *marks]}


def _is_damaged(pips: int, die: int) -> str:
    return "yes" if pips < value_of(die) else "no"


def _pips_mark(action: int, pips: int) -> Mark:
    return {"piece": f"action:{action + 1}", "kind": "pips", "n": pips}


def _penalty(state: State, player: Player, action: int) -> tuple[Message, list[Mark]]:
    stack = state.raiders[action]
    if not stack:
        return msg("preview-no-ravager"), []
    trial = state.copy()
    trial.log = []
    suffer_penalty(trial, trial.players[player.seat], action)
    if not trial.log:
        return msg("preview-harmless-ravager"), []
    card = stack[-1].card
    marks: list[Mark] = [{"piece": f"stack:{action + 1}", "kind": "penalty"}]
    outcome = penalty_texts(card)[1]
    if card.penalty in (DAMAGE_ACTION, DAMAGE_DIE):
        outcome, damaged = _damage(state, trial)
        marks += damaged
    return msg("preview-penalty", penalty=outcome), marks


def _damage(before: State, after: State) -> tuple[Message, list[Mark]]:
    """Where the cube lands, since a full action passes it on."""
    for action in range(ACTIONS):
        if after.damage[action] > before.damage[action]:
            mark: Mark = {"piece": f"action:{action + 1}", "kind": "damage"}
            return msg("penalty-damage-action", action=action + 1), [mark]
    for colour, name in enumerate(COLOURS):
        if after.damaged_dice[colour] > before.damaged_dice[colour]:
            mark = {"piece": f"supply:{name}", "kind": "damage"}
            return msg("penalty-damage-die", die=a_die(colour)), [mark]
    return msg("preview-damage-lost"), []
