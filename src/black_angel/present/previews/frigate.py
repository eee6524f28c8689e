"""A die's pips after damage, and the penalty that an action would bring."""

from black_angel.content.sentences import a_colour, action_name, penalty_texts
from black_angel.content.terms import ACTIONS, COLOURS, DAMAGE_ACTION, DAMAGE_DIE
from black_angel.engine.dice import counts_as, value_of
from black_angel.engine.player import Player
from black_angel.engine.rules.ravagers import pips_on, suffer_penalty
from black_angel.engine.state import State
from black_angel.present.shapes import Mark, Preview
from black_angel.present.words import pips_text, say


def of_die(state: State, die: int) -> Preview:
    """What it would be worth on each action of its colour."""
    told = []
    marks = []
    for action in state.pack.actions_of[counts_as(die)]:
        pips, mark = _pips(state, action, die)
        stack = state.raiders[action]
        raided = f", under a Ravager ({penalty_texts(stack[-1].card)[0]})" if stack else ""
        told.append(f"{action_name(state.pack.actions[action])}: {pips}{raided}.")
        marks.append(mark)
    return {"words": say(" ".join(told)), "marks": marks}


def of_action(state: State, player: Player, action: int) -> Preview:
    pips, mark = _pips(state, action, state.die)
    penalty, marks = _penalty(state, player, action)
    return {"words": say(f"You get {pips}. {penalty}"), "marks": [mark, *marks]}


def _pips(state: State, action: int, die: int) -> tuple[str, Mark]:
    pips = pips_on(state, action, value_of(die))
    cause = ", as its damage takes 1" if pips < value_of(die) else ""
    return pips_text(pips) + cause, {"piece": f"action:{action + 1}", "kind": "pips", "n": pips}


def _penalty(state: State, player: Player, action: int) -> tuple[str, list[Mark]]:
    stack = state.raiders[action]
    if not stack:
        return "There is no Ravager here.", []
    trial = state.copy()
    trial.log = []
    suffer_penalty(trial, trial.players[player.seat], action)
    if not trial.log:
        return "The Ravager here finds nothing of yours to take.", []
    card = stack[-1].card
    marks: list[Mark] = [{"piece": f"stack:{action + 1}", "kind": "penalty"}]
    outcome = penalty_texts(card)[1]
    if card.penalty in (DAMAGE_ACTION, DAMAGE_DIE):
        outcome, damaged = _damage(state, trial)
        marks += damaged
    return f"First the Ravager here strikes: {outcome}.", marks


def _damage(before: State, after: State) -> tuple[str, list[Mark]]:
    """Where the cube lands, since a full action passes it on."""
    for action in range(ACTIONS):
        if after.damage[action] > before.damage[action]:
            mark: Mark = {"piece": f"action:{action + 1}", "kind": "damage"}
            return f"action {action + 1} is damaged", [mark]
    for colour, name in enumerate(COLOURS):
        if after.damaged_dice[colour] > before.damaged_dice[colour]:
            mark = {"piece": f"supply:{name}", "kind": "damage"}
            return f"{a_colour(colour)} die in the supply is damaged", [mark]
    return "its damage has nowhere to land", []
