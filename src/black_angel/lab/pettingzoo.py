"""Every seat as an agent of a PettingZoo AEC environment."""

from operator import attrgetter
from typing import Any, ClassVar

import numpy as np

from black_angel.game import Game
from black_angel.lab import spaces
from black_angel.lab.environments.episodes import ILLEGAL_REWARD, RENDER_MODES, Episodes
from black_angel.lab.environments.frames import Frame
from black_angel.lab.extras import extra

with extra("rl"):
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv, register
    from pettingzoo.utils.env_logger import EnvLogger
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]

ID = f"black_angel_v{spaces.VERSION}"

Observation = dict[str, Any]


class BlackAngelEnv(AECEnv[str, Observation, int | None]):
    """The agent `player_n` has seat n. A single one faces Hal."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": ID,
        "render_modes": RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        advanced: bool = False,
        *,
        hal_start: int | None = None,
        pack: spaces.PackChoice = None,
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._episodes = Episodes(players, advanced, hal_start, pack, reward, render_mode)
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in range(self.game.players)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: Discrete(len(spaces.MOVES)) for agent in self._seats}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, 255, (spaces.SIZE,), np.uint8),
                action_mask=Box(0, 1, (len(spaces.MOVES),), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The true game, secrets included."""
        return self._episodes.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.start(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_over()

    def observe(self, agent: str) -> Observation:
        game, seat = self.game, self._seats[agent]
        return {"observation": spaces.observe(game, seat), "action_mask": spaces.mask(game, seat)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = spaces.move_of(action)
        self._cumulative_rewards[agent] = 0.0
        if self._episodes.allows(move):
            self.game.play(move)
            self.rewards = dict(zip(self.agents, self._episodes.rewards(), strict=True))
            self._hand_over()
        else:
            self._end_illegally(agent)
        self._accumulate_rewards()

    def _hand_over(self) -> None:
        seat = self.game.current_seat
        self.agent_selection = self.agents[seat or 0]
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: self._episodes.result() for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def _end_illegally(self, offender: str) -> None:
        """Ends the game as TerminateIllegalWrapper would. A wrapper would slow every step."""
        EnvLogger.warn_on_illegal_move()
        self.terminations = dict.fromkeys(self.agents, True)
        self.truncations = dict.fromkeys(self.agents, True)
        self.rewards = {**dict.fromkeys(self.agents, 0.0), offender: ILLEGAL_REWARD}
        self.infos[offender] = {"illegal": True}
        self.agent_selection = self.agents[0]

    def render(self) -> str | Frame | None:
        """Returns the table from the seat that decides now."""
        return self._episodes.render(self.game.current_seat)

    def close(self) -> None:
        """Does nothing, as there is nothing to release."""


raw_env = BlackAngelEnv


class _Ordered(OrderEnforcingWrapper):
    """The wrapper finds these by way of a failed look-up, which took a third of each step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))
    terminations = property(attrgetter("env.terminations"))
    truncations = property(attrgetter("env.truncations"))
    infos = property(attrgetter("env.infos"))
    _cumulative_rewards = property(attrgetter("env._cumulative_rewards"))

    def __str__(self) -> str:
        return str(self.env)


def env(
    players: int = 2,
    advanced: bool = False,
    *,
    hal_start: int | None = None,
    pack: spaces.PackChoice = None,
    reward: str = "win",
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """Returns `raw_env`, with PettingZoo's checks on the order of calls."""
    table = raw_env(
        players, advanced, hal_start=hal_start, pack=pack, reward=reward, render_mode=render_mode
    )
    return _Ordered(table)


register("aec", ID, env)
