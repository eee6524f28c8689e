"""Our bots as OpenSpiel's."""

from typing import Any

import pyspiel

from black_angel.bots.bot import Bot, choice_of
from black_angel.lab.spaces import action_of


class SeatedBot(pyspiel.Bot):
    """Plays whichever seat it is asked to, and hands `bot` only a sample."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def restart_at(self, state: Any) -> None:
        """Does nothing, as the bot keeps nothing of a game."""

    def step(self, state: Any) -> int:
        return action_of(choice_of(self._bot, state.game, f"sample {state.move_number()}"))
