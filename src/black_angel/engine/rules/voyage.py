"""The Black Angel advances, and the rear strip is ejected (rules 8.5 and 8.6)."""

from typing import Final

from black_angel.content.terms import LANES
from black_angel.engine.player import EJECTION
from black_angel.engine.rules.effects import Reward
from black_angel.engine.rules.ending import trigger_end
from black_angel.engine.rules.points import score
from black_angel.engine.rules.supplies import discard_mission
from black_angel.engine.space import STRIP, Space, size
from black_angel.engine.state import AT_SPES, NOT_ENDING, Placed, State

HAL_EJECTION_VP: Final = 3


def advance(state: State) -> None:
    if state.ending != NOT_ENDING:
        return
    state.advances += 1
    if state.log is not None:
        state.log.append({"kind": "advance", "seat": state.active, "advances": state.advances})
    ejected = [placed for placed in state.placed if placed.hex < LANES]
    if ejected:
        _push_payouts(state, ejected)
    for player in state.players:
        if player.fleet:
            lost = size(player.fleet & STRIP)
            player.robot_supply += lost
            player.fleet >>= LANES
            if lost and state.log is not None:
                state.log.append({"kind": "eject-ships", "seat": player.seat, "ships": lost})
    for placed in ejected:
        _eject_mission(state, placed)
    state.placed = tuple(
        [Placed(kept.hex - LANES, kept.card, kept.owner) for kept in state.placed[len(ejected) :]]
    )
    state.occupied >>= LANES
    faces = state.space.faces
    state.space = Space(faces[1:] + (state.pack.strip_faces[faces[0].number ^ 1],), state.advances)
    if state.advances == state.space.advances_to_spes():
        trigger_end(state, AT_SPES)


def _eject_mission(state: State, placed: Placed) -> None:
    owner = state.players[placed.owner]
    if state.log is not None:
        state.log.append({"kind": "eject-mission", "seat": owner.seat, "card": placed.card.id})
    if owner.is_hal():
        discard_mission(state, placed.card)
        score(state, owner, HAL_EJECTION_VP, EJECTION)
    else:
        owner.robot_supply += 1
        owner.ejected_missions += (placed.card,)


def _push_payouts(state: State, ejected: list[Placed]) -> None:
    """Pushes the steps that pay for ejected Missions, which run after the ejection.

    Who is paid is settled now, while the ships are still there.
    """
    rewards = []
    takers = state.turn_takers()
    for place in range(takers):
        player = state.players[(state.active + place) % takers]
        if player.is_hal():
            continue
        for placed in ejected:
            card = placed.card
            if card.activation:
                continue
            if placed.owner == player.seat:
                rewards.append(Reward(player.seat, card.effect.number, EJECTION, card.key))
            if card.visitor is not None and player.fleet >> placed.hex & 1:
                rewards.append(Reward(player.seat, card.visitor.number, EJECTION, card.key))
    for reward in reversed(rewards):
        state.push(reward)
