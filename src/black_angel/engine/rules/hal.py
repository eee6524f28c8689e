"""Hal's turn (section 13)."""

from typing import Final, Literal, assert_never

from black_angel.content.faces import HalHalf
from black_angel.content.terms import ACTIONS, COMMAND, DESTROY, DISCOVER, LANES, REPAIR
from black_angel.engine.dice import NO_DIE, colour_of, value_of
from black_angel.engine.player import HALS_ACTIONS, PLACEMENT, Player
from black_angel.engine.rules.missions import free_sites, place_mission
from black_angel.engine.rules.points import score
from black_angel.engine.rules.ravagers import destroy_stack, pips_on, suffer_penalty
from black_angel.engine.rules.repair import repair_action, repair_die
from black_angel.engine.rules.sequence_b import begin_sequence_b
from black_angel.engine.rules.supplies import discard_mission, draw_mission, return_die, show_die
from black_angel.engine.rules.technology import buy_advanced, buy_standard
from black_angel.engine.space import members
from black_angel.engine.state import NO_HALF, State
from black_angel.engine.tuples import without

HALF_A: Final = 0
HALF_B: Final = 1
IDLE_VP: Final = 3
COMET_VP: Final = 3


def play_hal(state: State, half: int) -> None:
    """Plays Hal's turn. `half` is the half of his card that the player's last turn points to."""
    hal = state.players[1]
    if not hal.dice:
        begin_sequence_b(state, hal)
        return
    halves = _turn_card(state)
    state.hal_half = NO_HALF
    for index in (half, 1 - half):
        if _best_die(state, halves[index].colour) != NO_DIE:
            state.hal_half = index
            break
    if state.log is not None and state.hal_card is not None:
        used = half_name(state)
        state.log.append(
            {"kind": "hal-card", "seat": hal.seat, "card": state.hal_card.id, "half": used}
        )
        state.end_scene()
    if state.hal_half == NO_HALF:
        _take_die(state, hal, 3 - halves[0].colour - halves[1].colour)
        _idle(state, hal)
    else:
        chosen = halves[state.hal_half]
        _take_die(state, hal, chosen.colour)
        _act(state, hal, chosen)
    if state.scene_ends is not None:
        state.end_scene()


def half_name(state: State) -> Literal["a", "b"] | None:
    """Returns the half of his card that Hal played, or None if he played neither."""
    if state.hal_half == NO_HALF:
        return None
    return "a" if state.hal_half == HALF_A else "b"


def return_hals_die(state: State) -> None:
    """Returns Hal's die to the supply.

    This waits until his turn ends, as Ravagers that his Mission draws must not find the die there.
    """
    if state.die != NO_DIE:
        return_die(state, state.die)
        state.die = NO_DIE


def _turn_card(state: State) -> tuple[HalHalf, ...]:
    if state.hal_card is not None:
        state.hal_discards += (state.hal_card,)
    if not state.hal_deck:
        state.hal_deck = state.chance.shuffled(state.hal_discards)
        state.hal_discards = ()
    card = state.hal_deck[-1]
    state.hal_card = card
    state.hal_deck = state.hal_deck[:-1]
    state.reveals += 1
    return card.halves


def _best_die(state: State, colour: int) -> int:
    best = NO_DIE
    for player in state.players:
        for die in player.dice:
            if colour_of(die) == colour and die > best:
                best = die
    return best


def _take_die(state: State, hal: Player, colour: int) -> None:
    die = state.die = _best_die(state, colour)
    owner = hal if die in hal.dice else state.players[0]
    owner.dice = without(owner.dice, die)
    if owner is not hal:
        owner.resources += 1
    if state.log is not None:
        state.log.append(
            {"kind": "take-die", "seat": hal.seat, "die": show_die(die), "owner": owner.seat}
        )


def _idle(state: State, hal: Player) -> None:
    if state.log is not None:
        state.log.append({"kind": "hal-idle", "seat": hal.seat})
    score(state, hal, IDLE_VP, HALS_ACTIONS)


def _act(state: State, hal: Player, half: HalHalf) -> None:
    pips = pips_on(state, half.action, value_of(state.die))
    if state.log is not None:
        state.log.append(
            {
                "kind": "action",
                "seat": hal.seat,
                "die": show_die(state.die),
                "action": half.action + 1,
                "pips": pips,
            }
        )
    suffer_penalty(state, hal, half.action)
    if state.scene_ends is not None:
        state.end_scene()
    scan = list(range(ACTIONS)) if half.clockwise else list(range(ACTIONS - 1, -1, -1))
    if half.kind == COMMAND:
        acted = _command(state, hal, half.colour)
    elif half.kind == DISCOVER:
        acted = _discover(state, hal, pips, half.standard_only)
    elif half.kind == REPAIR:
        acted = _repair(state, hal, pips, scan)
    elif half.kind == DESTROY:
        acted = _destroy(state, hal, pips, scan)
    else:
        assert_never(half.kind)
    if not acted:
        _idle(state, hal)


def _discover(state: State, hal: Player, pips: int, standard_only: bool) -> bool:
    pack = state.pack
    left = pips
    if not standard_only and state.advanced_row and pack.advanced_price <= left:
        left -= pack.advanced_price
        state.gone += (buy_advanced(state, hal.seat, len(state.advanced_row) - 1),)
        score(state, hal, pack.hal_chart.advanced, HALS_ACTIONS)
    for space in range(len(state.display) - 1, -1, -1):
        if state.display[space] is not None and pack.display_prices[space] <= left:
            left -= pack.display_prices[space]
            state.gone += (buy_standard(state, hal.seat, space),)
            score(state, hal, pack.hal_chart.goods.tiles, HALS_ACTIONS)
    return left < pips


def _repair(state: State, hal: Player, pips: int, scan: list[int]) -> bool:
    cubes = 0
    for action in scan:
        while cubes < pips and state.damage[action]:
            repair_action(state, hal.seat, action)
            cubes += 1
    for action in scan:
        colour = state.pack.actions[action].colour
        while cubes < pips and state.damaged_dice[colour]:
            repair_die(state, hal.seat, colour)
            cubes += 1
    score(state, hal, cubes * state.pack.hal_chart.goods.debris, HALS_ACTIONS)
    return cubes > 0


def _destroy(state: State, hal: Player, pips: int, scan: list[int]) -> bool:
    cards, actions = _best_stacks(state, pips, scan)
    for action in actions:
        state.ravager_discards += destroy_stack(state, hal.seat, action)
    score(state, hal, cards * state.pack.hal_chart.goods.ravagers, HALS_ACTIONS)
    return cards > 0


def _best_stacks(state: State, pips: int, scan: list[int]) -> tuple[int, list[int]]:
    """Returns the number of Ravager cards that Hal destroys with these pips, and their stacks.

    He prefers the most cards, then the fewest stacks, then the stacks that come first in `scan`.
    """
    best_cards = 0
    best: list[int] = []
    for index, action in enumerate(scan):
        size = len(state.raiders[action])
        if 0 < size <= pips:
            more, rest = _best_stacks(state, pips - size, scan[index + 1 :])
            cards = size + more
            if cards > best_cards or (cards == best_cards and len(rest) + 1 < len(best)):
                best_cards = cards
                best = [action, *rest]
    return best_cards, best


def _command(state: State, hal: Player, colour: int) -> bool:
    card = draw_mission(state, colour)
    if card is None:
        return False
    sites = members(free_sites(state, colour))
    if not sites:
        discard_mission(state, card)
        return False
    strip = sites[-1 if card.activation else 0] // LANES
    on_strip = [hex for hex in sites if hex // LANES == strip]
    comets = [hex for hex in on_strip if state.space.has_comet(hex)]
    place_mission(state, hal, card, (comets or on_strip)[0])
    if comets:
        if state.log is not None:
            state.log.append({"kind": "comet", "seat": hal.seat})
        score(state, hal, COMET_VP, PLACEMENT)
    return True
