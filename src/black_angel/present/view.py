"""What a seat may see (rule 9.1), built field by field from what may be shown.

`say` gives each of its texts a form: a message, or English.
"""

from functools import cache
from typing import Any

from pydantic_core import from_json, to_json

from black_angel.content.face_views import (
    TERRAINS,
    show_action,
    show_hal_card,
    show_mission,
    show_ravager,
    show_strip_face,
    show_tile,
)
from black_angel.content.faces import Card, Tile
from black_angel.content.messages import Say, msg
from black_angel.content.nouns import pack_name
from black_angel.content.shapes import Said, TileView
from black_angel.content.terms import CARD_COLOURS, COLOURLESS, COLOURS, LANES
from black_angel.engine.dice import NO_DIE
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.rules.hal import half_name
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.engine.rules.scoring import (
    advanced_payments,
    cap_of,
    score_if_ended,
    spes_bonus,
    winners,
)
from black_angel.engine.rules.sequence_a import EndTurn
from black_angel.engine.rules.ships import Fly
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.shapes import (
    ActionView,
    CellView,
    DecisionView,
    HalView,
    HandView,
    HexView,
    PlacedView,
    PlayerView,
    SectorView,
    SlotView,
    StripView,
    TakenDieView,
    TechnologyView,
    View,
)
from black_angel.engine.space import NO_HEX, coordinates
from black_angel.engine.state import BY_RAVAGERS, OVER, State
from black_angel.present.nouns import score_source
from black_angel.present.pieces import advanced_gap
from black_angel.present.prompts import prompt
from black_angel.present.risks import buyers, open_to_hal


def view_of(state: State, seat: int | None, say: Say[Said]) -> View[Said]:
    return seat_view(state, _public(state, say), seat, say)


def unshared(view: View) -> View:
    """A copy that its holder may change, as views share their faces."""
    copy: View = from_json(to_json(view))
    return copy


def seat_view(state: State, public: View[Said], seat: int | None, say: Say[Said]) -> View[Said]:
    """Adds a seat's own cards to the spectator's view, with which it shares all else."""
    if seat is None:
        return public
    player = state.players[seat]
    players = public["players"].copy()
    players[seat] = {
        **players[seat],
        "slots": [_slot(card, own=True) for card in player.slots],
        "hand": _hand(state, player, say),
    }
    return {**public, "seat": seat, "players": players}


def _public(state: State, say: Say[Said]) -> View[Said]:
    return {
        "seat": None,
        "seats": state.seats,
        "advanced": state.advanced,
        "pack": say(pack_name(state.pack)),
        "turn": state.turn,
        "first_seat": state.first,
        "active_seat": state.active,
        "decision": _decision(state, say),
        "pending": [step.record() for step in state.pending()],
        "taken_die": _taken_die(state),
        "players": [_player(state, player, say) for player in state.players],
        "buyers": buyers(state),
        "actions": [_action(state, action, say) for action in range(len(state.damage))],
        "sectors": [_sector(state, colour, say) for colour in range(3)],
        "technology": _technology(state, say),
        "space": [_strip(state, strip, say) for strip in range(len(state.space.faces))],
        "voyage": {
            "advances": state.advances,
            "advances_to_spes": state.space.advances_to_spes(),
            "ravager_deck": len(state.ravager_deck),
            "ravager_discards": len(state.ravager_discards),
            "ravagers_removed": len(state.removed),
            "ending": ENDINGS[state.ending],
            "turns_left": state.turn_limit - state.turn if state.turn_limit else None,
        },
        "hal": _hal(state, say) if state.seats == 1 else None,
        "winners": winners(state),
    }


@cache
def _sheet_labels(say: Say[Any]) -> list[Any]:
    return [say(score_source(source)) for source in SOURCE_NAMES]


@cache
def _species(say: Say[Any]) -> list[Any]:
    return [say(msg("species", colour=colour)) for colour in COLOURS]


def _tile(state: State, tile: Tile | None, say: Say[Said]) -> TileView[Said] | None:
    return None if tile is None else show_tile(state.pack, tile, say)


def _decision(state: State, say: Say[Said]) -> DecisionView[Said] | None:
    step = state.step
    if step is OVER:
        return None
    task, detail = prompt(state)
    return {
        "kind": step.name,
        "seat": step.seat,
        "task": say(task),
        "detail": say(detail),
        "tile": _tile(state, state.carried, say),
        "ship": coordinates(step.start(state)) if isinstance(step, Fly) else None,
    }


def _taken_die(state: State) -> TakenDieView | None:
    if state.die == NO_DIE:
        return None
    taken: TakenDieView = {"die": show_die(state.die), "action": None, "hex": None}
    for step in state.pending():
        if isinstance(step, EndTurn):
            if step.hex == NO_HEX:
                taken["action"] = step.action + 1
            else:
                taken["hex"] = coordinates(step.hex)
    return taken


def _player(state: State, player: Player, say: Say[Said]) -> PlayerView[Said]:
    return {
        "seat": player.seat,
        "role": "seat" if player.is_seat() else "hal" if player.is_hal() else "neutral",
        "vp": player.vp,
        "if_ended": score_if_ended(state, player),
        "spes_bonus": 0 if state.ending == BY_RAVAGERS else spes_bonus(player),
        "dice": [show_die(die) for die in player.dice],
        "locker": None if player.locker == NO_DIE else show_die(player.locker),
        "resources": player.resources,
        "debris": player.debris,
        "ships": player.ships,
        "break_room": player.robots,
        "robot_supply": player.robot_supply,
        "workstations": list(player.workstations),
        "grid": [_cell(state, player, cell, say) for cell in range(len(player.grid))],
        "slots": [_slot(card, own=False) for card in player.slots],
        "hand": None,
        "hand_counts": {
            "missions": [sum(card.colour == c for card in player.missions) for c in range(3)],
            "ravagers": len(player.ravagers),
            "drawn": [COLOURS[card.colour] for card in player.drawn],
        },
        "ejected_tiles": [show_tile(state.pack, tile, say) for tile in player.ejected_tiles],
        "places": [
            {
                "colour": COLOURS[colour],
                "tile": _tile(state, player.places[colour], say),
                "missions": [
                    show_mission(state.pack, card, say)
                    for card in player.ejected_missions
                    if card.colour == colour
                ],
                "cap": cap_of(player, colour),
            }
            for colour in range(3)
        ],
        "sheet": [
            {"source": source, "label": label, "vp": vp}
            for source, label, vp in zip(
                SOURCE_NAMES, _sheet_labels(say), player.ledger, strict=True
            )
        ],
        "advanced_scores": [
            {
                "tile": show_tile(state.pack, payment.tile, say),
                "place": None if payment.place == COLOURLESS else COLOURS[payment.place],
                "items": payment.items,
                "cap": payment.cap,
                "vp": payment.vp,
            }
            for payment in advanced_payments(state, player)
        ],
    }


def _cell(state: State, player: Player, cell: int, say: Say[Said]) -> CellView[Said] | None:
    tile = player.grid[cell]
    if tile is None:
        return None
    return {
        "tile": show_tile(state.pack, tile, say),
        "debris": bool(player.cubes >> cell & 1),
        "boost_up": bool(player.boosts >> cell & 1),
    }


def _slot(card: Card | None, own: bool) -> SlotView | None:
    if card is None:
        return None
    return {
        "colour": CARD_COLOURS[card.colour],
        "card": card.id if own else None,
    }


def _hand(state: State, player: Player, say: Say[Said]) -> HandView[Said]:
    return {
        "missions": [show_mission(state.pack, card, say) for card in player.missions],
        "ravagers": [show_ravager(card, say) for card in player.ravagers],
        "drawn": [show_mission(state.pack, card, say) for card in player.drawn],
    }


def _action(state: State, index: int, say: Say[Said]) -> ActionView[Said]:
    return {
        **show_action(state.pack, index, say),
        "damage": state.damage[index],
        "ravagers": [
            {"card": show_ravager(raider.card, say), "captives": list(raider.captives)}
            for raider in state.raiders[index]
        ],
    }


def _sector(state: State, colour: int, say: Say[Said]) -> SectorView[Said]:
    stack = state.tile_stacks[colour]
    return {
        "colour": COLOURS[colour],
        "species": _species(say)[colour],
        "dice": state.dice_supply[colour],
        "damaged_dice": state.damaged_dice[colour],
        "mission_deck": len(state.mission_decks[colour]),
        "mission_discards": len(state.mission_discards[colour]),
        "top_tile": show_tile(state.pack, stack[-1], say) if stack else None,
        "tile_stack": len(stack),
        "tile_discards": len(state.tile_discards[colour]),
    }


def _technology(state: State, say: Say[Said]) -> TechnologyView[Said]:
    pack = state.pack
    row: list[Tile | None] = [None] * advanced_gap(state)
    row.extend(state.advanced_row)
    return {
        "display": [
            {"tile": _tile(state, tile, say), "price": price}
            for tile, price in zip(state.display, pack.display_prices, strict=True)
        ],
        "advanced": [
            {"tile": _tile(state, tile, say), "price": pack.advanced_price} for tile in row
        ],
        "advanced_stack": len(state.advanced_stack),
        "gone": [tile.id for tile in state.gone],
    }


def _strip(state: State, strip: int, say: Say[Said]) -> StripView[Said]:
    faces = state.space.faces
    return {
        "id": faces[strip].id,
        "hexes": [_hex(state, strip * LANES + lane, say) for lane in range(LANES)],
        "back": show_strip_face(state.pack.strip_faces[faces[strip].number ^ 1]),
        "spes_token": strip == len(faces) - 1 - state.advances,
    }


def _hex(state: State, hex: int, say: Say[Said]) -> HexView[Said]:
    space = state.space
    strip, lane = coordinates(hex)
    mission: PlacedView[Said] | None = None
    if state.occupied >> hex & 1:
        placed = state.mission_at(hex)
        mission = {"card": show_mission(state.pack, placed.card, say), "owner": placed.owner}
    return {
        "strip": strip,
        "lane": lane,
        "terrain": "spes" if hex == space.spes else TERRAINS[space.faces[strip].terrain[lane]],
        "ravagers": 0 if mission or hex == space.spes else space.printed_icons(hex),
        "comet": space.has_comet(hex),
        "angel": hex == space.angel,
        "mission": mission,
        "ships": [player.seat for player in state.players if player.fleet >> hex & 1],
    }


def _hal(state: State, say: Say[Said]) -> HalView[Said]:
    return {
        "start": state.hal_start,
        "card": None if state.hal_card is None else show_hal_card(state.pack, state.hal_card, say),
        "half": half_name(state),
        "deck": len(state.hal_deck),
        "discards": len(state.hal_discards),
        "may_take": open_to_hal(state),
    }
