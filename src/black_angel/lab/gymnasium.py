"""One seat as a Gymnasium environment, against Hal or against bots."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.bot import Bot, choice_of
from black_angel.bots.roster import bot_from_entry
from black_angel.engine.arguments import shown
from black_angel.game import Game
from black_angel.lab import spaces
from black_angel.lab.environments.episodes import ILLEGAL_REWARD, RENDER_MODES, Episodes
from black_angel.lab.extras import extra

with extra("rl"):
    import gymnasium
    from gymnasium.spaces import Box, Discrete

__all__ = ["BlackAngelEnv"]

ID = f"BlackAngel-v{spaces.VERSION}"
SEAT = 0

Observation = NDArray[np.uint8]


def _checked(opponents: Sequence[str | Bot]) -> list[str | Bot]:
    if isinstance(opponents, str) or not isinstance(opponents, Sequence) or len(opponents) > 3:
        raise ValueError('opponents is a list of up to three bots, such as ["normal", "easy"]')
    for bot in opponents:
        if isinstance(bot, type):
            raise ValueError(f"an opponent is a bot, not its class: write {bot.__name__}()")
        if not isinstance(bot, str) and not callable(getattr(bot, "choose", None)):
            raise ValueError(f"an opponent is a name, or has a method choose; not {shown(bot)}")
    return list(opponents)


class BlackAngelEnv(gymnasium.Env[Observation, np.int64]):
    """The agent has seat 0, and the first player is drawn by lot. With no opponents it faces Hal.

    An opponent is named as in `simulate --bots`, or is a bot, which then plays every game.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Sequence[str | Bot] = (),
        advanced: bool = False,
        *,
        hal_start: int | None = None,
        pack: spaces.PackChoice = None,
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        self._opponents = _checked(opponents)
        self._episodes = Episodes(
            1 + len(opponents), advanced, hal_start, pack, reward, render_mode
        )
        self._seat_opponents()
        self._playing = False
        self.render_mode = render_mode
        self.action_space = Discrete(len(spaces.MOVES))
        self.observation_space = Box(0, 255, (spaces.SIZE,), np.uint8)

    @property
    def game(self) -> Game:
        """The true game, secrets included."""
        return self._episodes.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the legal actions, under the name that sb3-contrib looks for."""
        return spaces.mask(self.game, SEAT).view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.start(seed)
        self._seat_opponents()
        self._let_opponents_play()
        return spaces.observe(self.game, SEAT), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        move = spaces.move_of(action)
        if not self._playing:
            raise gymnasium.error.ResetNeeded("there is no game in play: call reset()")
        if self._episodes.allows(move):
            self.game.play(move)
            self._let_opponents_play()
            reward, info = self._episodes.rewards()[SEAT], self._info()
        else:
            self._playing = False
            reward, info = ILLEGAL_REWARD, {**self._info(), "illegal": True}
        return spaces.observe(self.game, SEAT), reward, not self._playing, False, info

    def render(self) -> Any:
        return self._episodes.render(SEAT)

    def _seat_opponents(self) -> None:
        name = self._episodes.name
        self._samples = 0
        self._bots = {
            seat: bot_from_entry(bot, f"{name} bot {seat}") if isinstance(bot, str) else bot
            for seat, bot in enumerate(self._opponents, 1)
        }

    def _let_opponents_play(self) -> None:
        game = self.game
        # If one of them fails, the agent must not be left to move in its place.
        self._playing = False
        while (seat := game.current_seat) is not None and seat != SEAT:
            self._samples += 1
            seed = f"{self._episodes.name} sample {self._samples}"
            game.play(choice_of(self._bots[seat], game, seed))
        self._playing = not game.is_over
        if self.render_mode == "human":
            self.render()

    def _info(self) -> dict[str, Any]:
        result = self._episodes.result() if self.game.is_over else {}
        return {"action_mask": spaces.mask(self.game, SEAT), **result}


gymnasium.register(ID, entry_point=f"{__name__}:BlackAngelEnv")
