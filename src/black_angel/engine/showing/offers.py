"""Each legal move as it is made at a table: the pieces to click, and what it is called."""

from black_angel.content.effects import Effect
from black_angel.content.sentences import action_name, amount, boost_text, option_words
from black_angel.content.shapes import Word
from black_angel.content.terms import COLOURS
from black_angel.engine import moves
from black_angel.engine.dice import NO_DIE, opposite, value_of
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import boost_at
from black_angel.engine.rules.effects import Reward
from black_angel.engine.rules.missions import Activate, raiding_neighbours, ravagers_drawn
from black_angel.engine.rules.ravagers import pips_on
from black_angel.engine.rules.ships import Fly
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.showing.pieces import picks
from black_angel.engine.showing.previews.preview import preview
from black_angel.engine.showing.previews.space import mission_site
from black_angel.engine.showing.shapes import Offer
from black_angel.engine.showing.words import die_word, pips_text, say, seat_word, slot_name
from black_angel.engine.space import NO_HEX, coordinates
from black_angel.engine.state import State

Label = str | list[Word]

# Moves that have a piece, and a button too.
_BUTTONS = (moves.TURN_DIE, moves.NEW_SHIP, moves.STORE, moves.SELL_EJECTED)

# Kinds of move that a click on their piece may not have meant.
_ASKED_FIRST = (moves.FLIP, moves.BOOST, moves.ROBOT_OUT)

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
    return [_offer(state, player, move) for move in state.legal]


def _offer(state: State, player: Player, move: Move) -> Offer:
    label = (
        _with_cards(state, move)
        or _with_dice(state, move)
        or _in_space(state, move)
        or _button(state, player, move)
        or _on_the_board(state, player, move)
        or _on_the_frigate(state, move)
    )
    pieces = picks(state, move)
    step = state.step
    path = state.space.path(step.start(state), move.target) if isinstance(step, Fly) else []
    site = mission_site(state, move)
    placing = site != NO_HEX
    return {
        "move": move.notation,
        "label": say(label),
        "picks": pieces,
        "button": not pieces or move in _BUTTONS or move.kind == moves.USE or len(path) == 1,
        "ask": move is moves.TURN_DIE or move.kind in _ASKED_FIRST,
        "path": [coordinates(hex) for hex in path],
        "ravagers": ravagers_drawn(state, site) if placing else None,
        "icons": [coordinates(hex) for hex in raiding_neighbours(state, site)] if placing else [],
        "preview": preview(state, player, move),
    }


def _option(effect: Effect, choice: int) -> list[Word]:
    first, *rest = option_words(effect.options[choice])
    return say(first["text"].capitalize(), rest)


def _button(state: State, player: Player, move: Move) -> Label | None:
    step = state.step
    if move is moves.SEQUENCE_B:
        pips = sum(value_of(die) for die in player.held_dice())
        loss = min(pips, player.vp)
        return say("Sequence B: roll", say(", lose ", amount("vp", loss)) if loss else [])
    if move is moves.PASS:
        return "Pass"
    if move is moves.END_TURN:
        return "End turn"
    if move is moves.DONE:
        name = str(step.record()[0])
        if name == "lock":
            return "Lock no die" if player.locker == NO_DIE else "Finish"
        return _DONE.get(name, "Decline")
    if move.kind == moves.COLOUR:
        colour = COLOURS[move.target]
        return [{"text": f"{colour} die", "icon": "die", "colour": colour}]
    if move.kind == moves.USE and isinstance(step, Activate):
        return _option(state.mission_at(step.hex).card.effect, move.detail)
    if move.kind == moves.USE and isinstance(step, Reward):
        return _option(state.pack.effects[step.effect], move.detail)
    return None


def _with_cards(state: State, move: Move) -> Label | None:
    if move.kind == moves.CARD:
        ravager = move.target == moves.RAVAGER_KEY
        name = "a Ravager card" if ravager else state.pack.mission(move.target).name
        return f"Play {name} on {slot_name(move.detail)}"
    verb = {moves.PLACE: "Place", moves.DISCARD: "Discard", moves.KEEP: "Keep"}.get(move.kind)
    return verb and f"{verb} {state.pack.mission(move.target).name}"


def _with_dice(state: State, move: Move) -> Label | None:
    if move is moves.TURN_DIE:
        turned = die_word(show_die(opposite(state.die)))
        return say("Turn to ", turned, " for ", amount("debris", 1))
    if move.kind not in (moves.TAKE, moves.PICK, moves.LOCK):
        return None
    word = die_word(show_die(move.target))
    price = amount("resource", 1)
    if move.kind == moves.LOCK:
        return say("Lock ", word, " for ", price)
    if move.kind == moves.PICK:
        return say("Choose ", word)
    if move.detail >= moves.OWN:
        return say("Take ", word)
    return say("Buy ", word, " from ", seat_word(state.holding(move.detail).seat), " for ", price)


def _in_space(state: State, move: Move) -> Label | None:
    step = state.step
    if move is moves.NEW_SHIP:
        return "Launch a new ship"
    if move.kind == moves.SHIP:
        return "Choose this ship"
    if move.kind == moves.ACTIVATE:
        return f"Activate {state.mission_at(move.target).card.name}"
    if not isinstance(step, Fly):
        return None
    if move.target == step.start(state):
        return "Don't move"
    if state.occupied >> move.target & 1:
        return f"Fly to {state.mission_at(move.target).card.name}"
    return "Fly to this hex"


def _on_the_board(state: State, player: Player, move: Move) -> Label | None:
    if move.kind == moves.FIRE:
        tile = player.grid[move.target]
        assert tile is not None
        return _option(tile.effect, move.detail)
    if move.kind == moves.FLIP:
        return "Turn over, without its boost"
    if move.kind == moves.BOOST:
        return f"Turn over to {boost_text(state.pack, boost_at(player, move.target))}"
    if move.kind == moves.CUBE:
        return "Put the cube on this tile and fire it"
    if move is moves.STORE:
        return say("Store ", amount("debris", 1))
    if move.kind == moves.SELL:
        return "Sell this tile"
    if move is moves.SELL_EJECTED:
        return "Sell an ejected tile"
    if move.kind == moves.SLIDE:
        return f"Slide into {slot_name(move.target)}"
    if move.kind == moves.PLACE_TILE:
        return f"Put it in the {COLOURS[move.target]} place"
    return None


def _on_the_frigate(state: State, move: Move) -> Label:
    target = move.target
    if move.kind == moves.ACTION:
        pips = pips_on(state, target, value_of(state.die))
        return f"{action_name(state.pack.actions[target])} with {pips_text(pips)}"
    if move.kind == moves.REPAIR:
        return f"Take a cube from action {target + 1}"
    if move.kind == moves.DESTROY:
        return f"Destroy the Ravagers on action {target + 1}"
    if move.kind == moves.BUY:
        return f"Buy this tile for {pips_text(state.pack.display_prices[target])}"
    if move.kind == moves.BUY_ADVANCED:
        return f"Buy this advanced tile for {pips_text(state.pack.advanced_price)}"
    colour = COLOURS[target]
    if move.kind == moves.REPAIR_DIE:
        return f"Take a cube from the {colour} dice"
    way = "into" if move.kind == moves.ROBOT_IN else "out of"
    return f"Move a robot {way} the {colour} workstation"
