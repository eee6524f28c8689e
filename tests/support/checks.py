"""What must hold at every decision of every game."""

import json
from random import Random
from typing import Any

from black_angel import Game
from black_angel.engine.events import Event
from black_angel.engine.recording import is_final, seen_by
from black_angel.engine.saves.audit import faults
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.present.log.writer import log_lines
from tests.support.english import offers, plain
from tests.support.secrecy import faces_named, hidden_from

# These lay a face on the table, where all see it even if it is gone by the end of the move.
_LAID_OUT = ("ravager", "place", "tile-enters", "hal-card", "buy-tile")


def snapshot(game: Game) -> dict[str, Any]:
    return snapshot_of(position(game))


def viewers(game: Game) -> list[int | None]:
    return [*range(game.players), None]


def check_moves(game: Game) -> None:
    names = [str(move) for move in game.legal_moves()]
    assert len(set(names)) == len(names), f"a notation is repeated: {names}"
    if game.is_over:
        assert not names, f"moves after the end: {names}"
    else:
        assert len(names) > 1 or names == ["end-turn"], f"no decision: {names}"
        assert game.current_seat in range(game.players), "no seat is deciding"


def check_pieces(game: Game) -> None:
    found = list(faults(position(game)))
    assert not found, found


def check_copy(game: Game, rng: Random) -> None:
    before = snapshot(game), game.legal_moves(), game.history()
    twin = game.copy()
    assert (snapshot(twin), twin.legal_moves(), twin.history()) == before, "the copy differs"
    for _ in range(4):
        if not twin.is_over:
            twin.play(rng.choice(twin.legal_moves()))
    assert (snapshot(game), game.legal_moves(), game.history()) == before, "the copy is not apart"


def check_save(game: Game) -> Game:
    """Returns the reloaded game, for the caller to see that it plays on in the same way."""
    loaded = Game.loads(game.dumps())
    assert snapshot(loaded) == snapshot(game), "the save holds another position"
    assert loaded.legal_moves() == game.legal_moves(), "the save offers other moves"
    assert loaded.history() == game.history(), "the save has another history"
    return loaded


def check_views(game: Game, rng: Random) -> None:
    """No view names a hidden face, and one of them is the same whatever those faces are."""
    views = {seat: game.view(seat) for seat in viewers(game)}
    data = snapshot(game)
    for seat, view in views.items():
        leaked = faces_named(view, position(game).pack) & hidden_from(data, seat)
        assert not leaked, f"seat {seat} sees {leaked}"
    seat = rng.choice(viewers(game))
    sample = game.sample(seat, 0)
    assert sample.view(seat) == views[seat], f"the view of seat {seat} depends on a secret"
    if seat == game.current_seat:
        assert sample.legal_moves() == game.legal_moves(), "the moves depend on a secret"


def check_offers(game: Game) -> None:
    made = offers(position(game))
    assert [offer["move"] for offer in made] == [str(move) for move in game.legal_moves()]
    looks = {(plain(offer["label"]), *offer["picks"]) for offer in made}
    assert len(looks) == len(made), f"two offers look alike: {made}"
    buttons = [plain(offer["label"]) for offer in made if offer["button"]]
    assert len(set(buttons)) == len(buttons), f"two buttons look alike: {buttons}"
    picks = {tuple(offer["picks"]) for offer in made if offer["picks"]}
    assert not any(clicks[:-1] in picks for clicks in picks), "one offer hides another"
    hidden = hidden_from(snapshot(game), game.current_seat)
    assert not faces_named(made, position(game).pack) & hidden, "an offer names a hidden face"


def check_events(before: dict[str, Any], game: Game, events: list[Event]) -> None:
    """`events` led from the snapshot `before` to the game as it is."""
    pack = position(game).pack
    after = snapshot(game)
    laid_out = faces_named([event for event in events if event["kind"] in _LAID_OUT])
    for seat in viewers(game):
        seen = [seen_by(event, seat) for event in events]
        was, now = hidden_from(before, seat), hidden_from(after, seat)
        leaked = faces_named([seen, log_lines(pack, seen)], pack) & was & now - laid_out
        assert not leaked, f"seat {seat} is told of {leaked}"
        if was - now or before["chance_used"] != after["chance_used"]:
            assert is_final(events), "a move that revealed something could be undone"
    assert json.loads(json.dumps(events)) == events, "an event is not plain JSON"


def check_setup_events(game: Game, seat: int | None) -> None:
    """For a game at its setup, where no face has been shown and hidden again."""
    pack = position(game).pack
    events = game.events(seat)
    leaked = faces_named([events, log_lines(pack, events)], pack) & hidden_from(
        snapshot(game), seat
    )
    assert not leaked, f"seat {seat} is told of {leaked}"
