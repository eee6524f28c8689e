"""The game and its states, in OpenSpiel's terms.

All chance is dealt at the start, like a shuffled deck: the first nodes each draw a byte of the
seed, which nobody sees, and which settles every later roll and draw.
"""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

import pyspiel

from black_angel.engine.arguments import pack_from
from black_angel.engine.rules.setup import STANDARD_HAL
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import Game, position
from black_angel.lab.environments.rewards import win
from black_angel.lab.openspiel.observer import Observer
from black_angel.lab.openspiel.recall import Recall
from black_angel.lab.spaces import ACTIONS, MOVES, move_of

DEFAULTS: dict[str, Any] = {"players": 2, "advanced": False, "hal_start": STANDARD_HAL, "pack": ""}
SEED_BYTES = 8
_BYTES = [(byte, 1 / 256) for byte in range(256)]
# Far above any game's: dice and advances run out in a few hundred turns, each of a few moves.
_MOST_MOVES = 25_000


def game_type(players: int) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="python_black_angel",
        long_name="Python Black Angel",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=DEFAULTS,
    )


def _with_pack(options: dict[str, Any]) -> dict[str, Any]:
    return {**options, "pack": pack_from(options["pack"] or None)}


class BlackAngelGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = {**DEFAULTS, **(params or {})}
        # Dealing checks the options.
        players = Game.new(**_with_pack(options)).players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=len(_BYTES),
            num_players=players,
            min_utility=-1 / max(1, players - 1),
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=_MOST_MOVES,
        )
        super().__init__(game_type(players), info, options)

    # Not set with the rest, as unpickling restores the parameters alone.
    @cached_property
    def _options(self) -> dict[str, Any]:
        return _with_pack(self.get_parameters())

    def deal(self, seed: bytes) -> Game:
        return Game.new(seed=int.from_bytes(seed), **self._options)

    def new_initial_state(self) -> "BlackAngelState":
        return BlackAngelState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        # OpenSpiel passes the parameters alone when it wants the default type.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        return Observer(iig_obs_type, params)


class BlackAngelState(pyspiel.State):
    """A game as OpenSpiel sees it. `recall` is None until the deal.

    OpenSpiel copies and serialises its attributes.
    """

    def __init__(self, game: BlackAngelGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.recall: Recall | None = None

    @property
    def game(self) -> Game:
        """The true game, secrets included."""
        if self.recall is None:
            raise ValueError("the game is not dealt until its chance nodes have been played")
        return self.recall.game

    def current_player(self) -> Any:
        if self.recall is None:
            return pyspiel.PlayerId.CHANCE
        seat = self.recall.game.current_seat
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.recall is not None and self.recall.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _BYTES.copy() if self.recall is None else []

    def _legal_actions(self, player: int) -> list[int]:
        return sorted([ACTIONS[move] for move in self.game.legal_moves()])

    def _apply_action(self, action: int) -> None:
        if self.recall is not None:
            self.recall.play(move_of(action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.recall = Recall(self.get_game().deal(self.seed))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action}" if player == pyspiel.PlayerId.CHANCE else str(move_of(action))

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self.recall is None else win(self.recall.game)

    def resample_from_infostate(
        self, player: int, sampler: Callable[[], float]
    ) -> "BlackAngelState":
        """Returns a state with the player's information, and its secrets and future dealt afresh.

        Its `history()` starts empty, since the true one names the seed and hidden cards.
        """
        state = BlackAngelState(self.get_game())
        if self.recall is None:
            for _ in self.seed:
                state.apply_action(min(int(sampler() * len(_BYTES)), len(_BYTES) - 1))
        else:
            state.recall = self.recall.resampled(player, f"resample {sampler()} {sampler()}")
        return state

    def __str__(self) -> str:
        """Returns the whole position, secrets included."""
        if self.recall is None:
            return f"seed {self.seed.hex()}"
        return json.dumps(snapshot_of(position(self.recall.game)), separators=(",", ":"))
