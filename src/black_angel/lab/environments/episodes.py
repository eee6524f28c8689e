"""One game after another, as PettingZoo and Gymnasium both want them."""

import secrets
from typing import Any

from black_angel.engine.arguments import pack_from, shown
from black_angel.engine.moves import Move
from black_angel.game import Game, position
from black_angel.lab.environments.frames import Frame, frame_of
from black_angel.lab.environments.rewards import standing_for
from black_angel.lab.spaces import PackChoice

RENDER_MODES = ["ansi", "human", "rgb_array"]
ILLEGAL_REWARD = -1.0


class Episodes:
    def __init__(
        self,
        players: int,
        advanced: bool,
        hal_start: int | None,
        pack: PackChoice,
        reward: str,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(
                f"render_mode must be {', '.join(RENDER_MODES)} or None, not {shown(render_mode)}"
            )
        self._render_mode = render_mode
        self._standing = standing_for(reward)
        # Dealt now, so that a bad option is refused at once.
        self.game = Game.new(players, None, advanced, hal_start, pack_from(pack))
        self._paid = self._standing(self.game)
        self._series = secrets.token_hex()
        self._number = 0
        self.name = ""

    def start(self, seed: int | None) -> None:
        """Deals a game. A seed gives `Game.new`'s game of that seed, and fixes the later deals."""
        if seed is None:
            self._number += 1
        else:
            self._series, self._number = str(seed), 0
        self.name = f"series {self._series} game {self._number}"
        last = position(self.game)
        self.game = Game.new(
            last.seats,
            self.name if seed is None else seed,
            last.advanced,
            last.hal_start or None,
            last.pack,
        )
        self._paid = self._standing(self.game)

    def allows(self, move: Move) -> bool:
        return move in position(self.game).legal

    def rewards(self) -> list[float]:
        """Returns each seat's reward since this was last called."""
        before, self._paid = self._paid, self._standing(self.game)
        return [now - then for now, then in zip(self._paid, before, strict=True)]

    def result(self) -> dict[str, Any]:
        game = self.game
        return {"scores": game.scores(), "winners": game.winners(), "ending": game.ending}

    def render(self, seat: int | None) -> str | Frame | None:
        if self._render_mode is None:
            return None
        if self._render_mode == "rgb_array":
            # A spectator's picture is shorter, and a video's frames must all be of one size.
            return frame_of(self.game.svg(seat or 0))
        text = self.game.text(seat)
        if self._render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None
