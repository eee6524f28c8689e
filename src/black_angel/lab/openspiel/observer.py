"""A seat's observation, or its information state, as a tensor and as a string."""

import json
from typing import Any

import numpy as np
import pyspiel

from black_angel.lab import spaces
from black_angel.lab.openspiel.recall import RECENT_MOVES


class Observer:
    def __init__(self, kind: Any, params: Any) -> None:
        if params:
            raise ValueError(f"an observation takes no parameters, not {params}")
        if kind is not None and not (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise ValueError("an observation is one seat's: what is public, and its own cards")
        self._recalls = kind is not None and kind.perfect_recall
        self.tensor = np.zeros(spaces.SIZE + 2 * RECENT_MOVES * self._recalls, np.float32)
        self.dict = spaces.tables(self.tensor[: spaces.SIZE])
        if self._recalls:
            self.dict["recent_moves"] = self.tensor[spaces.SIZE :].reshape(RECENT_MOVES, 2)

    def set_from(self, state: Any, player: int) -> None:
        self.tensor.fill(0)
        if state.recall is None:
            return
        self.tensor[: spaces.SIZE] = spaces.observe(state.game, player)
        if self._recalls:
            for row, (mover, action) in enumerate(state.recall.memory(player).recent):
                counted = (mover - player) % state.game.players
                self.dict["recent_moves"][row] = counted + 1, 0 if action is None else action + 1

    def string_from(self, state: Any, player: int) -> str:
        if state.recall is None:
            return f"seat {player} awaits the deal"
        if self._recalls:
            return str(state.recall.memory(player).text)
        return json.dumps(state.game.view(player), separators=(",", ":"))
