"""Each legal move as it is made at a table: the pieces to click, and what it is called."""

from black_angel.content.effects import Effect
from black_angel.content.sentences import (
    action_name,
    amount,
    boost_text,
    counted,
    option_words,
)
from black_angel.content.shapes import Word
from black_angel.content.terms import COLOURS
from black_angel.engine import moves
from black_angel.engine.boosts import boost_at
from black_angel.engine.dice import NO_DIE, colour_of, counts_as, opposite, value_of
from black_angel.engine.effects import Reward
from black_angel.engine.missions import (
    Activate,
    CommandedFlight,
    free_sites,
    raiding_neighbours,
    ravagers_drawn,
)
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.prompts import can_place
from black_angel.engine.ravagers import pips_on
from black_angel.engine.shapes import Offer
from black_angel.engine.ships import Fly
from black_angel.engine.space import coordinates
from black_angel.engine.state import State
from black_angel.engine.supplies import show_die
from black_angel.engine.view import advanced_gap
from black_angel.engine.words import die_word, say, seat_word, slot_name

# What `done` is called, by the name of its step.
_DONE = {
    "fire": "Skip the rest",
    "discover": "Stop buying",
    "repair": "Stop repairing",
    "destroy": "Stop destroying",
    "ship": "Move no ship",
    "command": "Command no ship",
    "place": "Place no Mission",
    "activate": "Stop",
    "robot": "Move no robot",
}


def offers(state: State) -> list[Offer]:
    """For the deciding seat alone, since they name the cards in its hand."""
    player = state.players[state.step.seat]
    return [
        _button(state, player, move)
        or _with_cards(state, move)
        or _with_dice(state, player, move)
        or _in_space(state, move)
        or _on_the_board(state, player, move)
        or _on_the_frigate(state, move)
        for move in state.legal
    ]


def _offer(
    move: Move, label: str | list[Word], *picks: str, button: bool = False, ask: bool = False
) -> Offer:
    return {
        "move": move.notation,
        "label": say(label),
        "picks": list(picks),
        "button": button or not picks,
        "ask": ask,
        "path": [],
        "ravagers": None,
        "icons": [],
    }


def _hex(piece: str, hex: int) -> str:
    strip, lane = coordinates(hex)
    return f"{piece}:{strip}:{lane}"


def _option(effect: Effect, choice: int) -> list[Word]:
    first, *rest = option_words(effect.options[choice])
    return say(first["text"].capitalize(), rest)


def _button(state: State, player: Player, move: Move) -> Offer | None:
    step = state.step
    if move is moves.SEQUENCE_B:
        pips = sum(value_of(die) for die in (*player.dice, player.locker) if die != NO_DIE)
        loss = min(pips, player.vp)
        cost = say(", lose ", amount("vp", loss)) if loss else []
        return _offer(move, say("Sequence B", cost))
    if move is moves.PASS:
        return _offer(move, "Pass")
    if move is moves.END_TURN:
        return _offer(move, "End turn")
    if move is moves.DONE:
        name = str(step.record()[0])
        if name == "lock":
            return _offer(move, "Lock no die" if player.locker == NO_DIE else "Finish")
        return _offer(move, _DONE.get(name, "Decline"))
    if move.kind == moves.COLOUR:
        colour = COLOURS[move.target]
        return _offer(move, [{"text": f"{colour} die", "icon": "die", "colour": colour}])
    if move.kind == moves.USE and isinstance(step, Activate):
        label = _option(state.mission_at(step.hex).card.effect, move.detail)
        return _offer(move, label, _hex("hex", step.hex), button=True)
    if move.kind == moves.USE and isinstance(step, Reward):
        return _offer(move, _option(state.pack.effects[step.effect], move.detail))
    return None


def _with_cards(state: State, move: Move) -> Offer | None:
    if move.kind == moves.CARD:
        if move.target == moves.RAVAGER_KEY:
            name, piece = "a Ravager card", "card:ravager"
        else:
            card = state.pack.mission(move.target)
            name, piece = card.name, f"card:{card.id}"
        label = f"Play {name} on {slot_name(move.detail)}"
        return _offer(move, label, piece, f"slot:{move.detail}")
    verb = {moves.PLACE: "Place", moves.DISCARD: "Discard", moves.KEEP: "Keep"}.get(move.kind)
    if verb is None:
        return None
    card = state.pack.mission(move.target)
    return _offer(move, f"{verb} {card.name}", f"card:{card.id}")


def _with_dice(state: State, player: Player, move: Move) -> Offer | None:
    if move is moves.TURN_DIE:
        turned = die_word(show_die(opposite(state.die)))
        label = say("Turn to ", turned, " for ", amount("debris", 1))
        return _offer(move, label, "taken-die", button=True, ask=True)
    if move.kind not in (moves.TAKE, moves.PICK, moves.LOCK):
        return None
    die, holder = move.target, move.detail
    word = die_word(show_die(die))
    owner = player if holder >= moves.OWN else state.holding(holder)
    if holder == moves.TAKEN:
        piece = "taken-die"
    elif holder == moves.IN_LOCKER:
        piece = f"locker:{owner.seat}"
    else:
        colours = COLOURS[colour_of(die)], COLOURS[counts_as(die)]
        piece = f"die:{owner.seat}:{colours[0]}:{value_of(die)}:{colours[1]}"
    if move.kind == moves.LOCK:
        return _offer(move, say("Lock ", word, " for ", amount("resource", 1)), piece)
    if move.kind == moves.PICK:
        return _offer(move, say("Choose ", word), piece)
    if owner is player:
        return _offer(move, say("Take ", word), piece)
    price = amount("resource", 1)
    return _offer(move, say("Buy ", word, " from ", seat_word(owner.seat), " for ", price), piece)


def _in_space(state: State, move: Move) -> Offer | None:
    hex = move.target
    step = state.step
    if move is moves.NEW_SHIP:
        return _offer(move, "Launch a new ship", "new-ship", button=True)
    if move.kind == moves.SHIP:
        return _offer(move, "Choose this ship", _hex("ship", hex))
    if move.kind == moves.ACTIVATE:
        return _offer(move, f"Activate {state.mission_at(hex).card.name}", _hex("hex", hex))
    if not isinstance(step, Fly):
        return None
    start = step.start(state)
    label = "Don't move" if hex == start else "Fly to strip {} lane {}".format(*coordinates(hex))
    offer = _offer(move, label, _hex("hex", hex), button=hex == start)
    offer["path"] = [coordinates(passed) for passed in state.space.path(start, hex)]
    if (
        isinstance(step, CommandedFlight)
        and can_place(state)
        and free_sites(state, counts_as(state.die)) >> hex & 1
    ):
        offer["ravagers"] = ravagers_drawn(state, hex)
        offer["icons"] = [coordinates(raided) for raided in raiding_neighbours(state, hex)]
    return offer


def _on_the_board(state: State, player: Player, move: Move) -> Offer | None:
    cell = f"cell:{move.target}"
    if move.kind == moves.FIRE:
        tile = player.grid[move.target]
        assert tile is not None
        return _offer(move, _option(tile.effect, move.detail), cell)
    if move.kind == moves.FLIP:
        return _offer(move, "Turn over, without its boost", cell, ask=True)
    if move.kind == moves.BOOST:
        boost = boost_text(state.pack, boost_at(player, move.target))
        return _offer(move, f"Turn over to {boost}", cell, ask=True)
    if move.kind == moves.CUBE:
        return _offer(move, "Put the cube on this tile and fire it", cell)
    if move is moves.STORE:
        return _offer(move, say("Store ", amount("debris", 1)), "storage", button=True)
    if move.kind == moves.SELL:
        return _offer(move, "Sell this tile", cell)
    if move is moves.SELL_EJECTED:
        return _offer(move, "Sell an ejected tile", "ejected-tiles", button=True)
    if move.kind == moves.SLIDE:
        return _offer(move, f"Slide into {slot_name(move.target)}", f"slot:{move.target}")
    if move.kind == moves.PLACE_TILE:
        colour = COLOURS[move.target]
        return _offer(move, f"Put it in the {colour} place", f"place:{colour}")
    return None


def _on_the_frigate(state: State, move: Move) -> Offer:
    target = move.target
    number = target + 1
    if move.kind == moves.ACTION:
        pips = counted(pips_on(state, target, value_of(state.die)), "pip", "pips")
        name = action_name(state.pack.actions[target])
        return _offer(move, f"{name} with {pips}", f"action:{number}")
    if move.kind == moves.REPAIR:
        return _offer(move, f"Take a cube from action {number}", f"damage:{number}")
    if move.kind == moves.DESTROY:
        return _offer(move, f"Destroy the Ravagers on action {number}", f"stack:{number}")
    if move.kind == moves.BUY:
        price = counted(state.pack.display_prices[target], "pip", "pips")
        return _offer(move, f"Buy this tile for {price}", f"display:{target}")
    if move.kind == moves.BUY_ADVANCED:
        price = counted(state.pack.advanced_price, "pip", "pips")
        piece = f"advanced:{advanced_gap(state) + target}"
        return _offer(move, f"Buy this advanced tile for {price}", piece)
    colour = COLOURS[target]
    if move.kind == moves.REPAIR_DIE:
        return _offer(move, f"Take a cube from the {colour} dice", f"supply:{colour}")
    station = f"workstation:{colour}"
    if move.kind == moves.ROBOT_IN:
        return _offer(move, f"Move a robot to the {colour} workstation", "break-room", station)
    return _offer(move, f"Move a robot from the {colour} workstation", station, "break-room")
