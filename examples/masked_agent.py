"""Trains sb3-contrib's MaskablePPO against Hal, and plays it as a bot.

pip install ".[rl]" sb3-contrib
python examples/masked_agent.py agent.zip --steps 100000
black-angel simulate --bots examples.masked_agent:Agent=agent.zip
"""

from functools import cache
from pathlib import Path
from typing import Any

import torch
import typer
from gymnasium.wrappers import TransformReward
from sb3_contrib import MaskablePPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import DummyVecEnv

from black_angel import Game, Move
from black_angel.lab import spaces
from black_angel.lab.gymnasium import BlackAngelEnv

GAMES = 32
STEPS_A_SAVE = 20_000
UNITS = 128

torch.set_num_threads(1)
# Checking each distribution over 1,984 actions would take longer than the network does.
torch.distributions.Distribution.set_default_validate_args(False)


class Squashed(BaseFeaturesExtractor):
    """Observations are raw counts, so their logarithms go to a layer that both heads share."""

    def __init__(self, space: Any) -> None:
        super().__init__(space, UNITS)
        self.layer = torch.nn.Linear(spaces.SIZE, UNITS)

    def forward(self, observations: Any) -> Any:
        return self.layer(observations.log1p()).relu()


def solo_game() -> Any:
    # A beginner never beats Hal, so wins would teach it nothing. It plays for VP.
    return Monitor(BlackAngelEnv(reward="score"))


def train(file: Path, steps: int = 100_000, seed: int = 0) -> None:
    """Saves as it goes. The same command takes an interrupted run up again."""
    games = DummyVecEnv([lambda: TransformReward(solo_game(), lambda vp: float(vp) / 10)] * GAMES)
    if file.exists():
        model = MaskablePPO.load(file, games)
        model.set_random_seed(seed + model.num_timesteps)
    else:
        model = MaskablePPO(
            "MlpPolicy",
            games,
            n_steps=128,
            batch_size=256,
            n_epochs=2,
            learning_rate=4e-4,
            ent_coef=0.01,
            policy_kwargs={"features_extractor_class": Squashed, "net_arch": [64]},
            seed=seed,
            verbose=1,
        )
    while (left := steps - model.num_timesteps) > 0:
        model.learn(min(left, STEPS_A_SAVE), reset_num_timesteps=False).save(file)


load = cache(MaskablePPO.load)


class Agent:
    """A new bot is made for each game, so the model is loaded once and kept."""

    def __init__(self, weights: str) -> None:
        self.model = load(weights)

    def choose(self, game: Game) -> Move:
        observation, mask = spaces.observe(game), spaces.mask(game)
        action, _ = self.model.predict(observation, action_masks=mask, deterministic=True)
        return spaces.MOVES[int(action)]


if __name__ == "__main__":
    typer.run(train)
