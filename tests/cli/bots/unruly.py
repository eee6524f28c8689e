"""Users' bots that go wrong. The tests copy this folder, and run the commands in the copy."""

import os
import random
import signal
from pathlib import Path

from manners import any_move


class Raises:
    def choose(self, game):
        if game.advances == 2:
            game.play(game.legal_moves()[0])
            raise KeyError("lost")
        return any_move(game)


class Cheats:
    def choose(self, game):
        return "fly to the moon"


class Chatters:
    def choose(self, game):
        print("thinking")
        return str(random.choice(game.legal_moves()))


class Steady:
    def choose(self, game):
        return any_move(game)


class Killed(Steady):
    """Plays as Steady. Each file in the folder `KILLS` has one worker killed in mid-game."""

    def choose(self, game):
        for order in Path(os.environ["KILLS"]).iterdir() if game.advances == 3 else ():
            try:
                order.unlink()
            except FileNotFoundError:
                continue
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return super().choose(game)


class Crashes:
    def choose(self, game):
        os._exit(1)


class Signs(Steady):
    """Plays as Steady, and leaves the name of its node in the folder `VISITS`."""

    def __init__(self, weights=None):
        assert weights is None or Path(weights).read_text() == "trained"

    def choose(self, game):
        if "NODE" in os.environ:
            Path(os.environ["VISITS"], os.environ["NODE"]).touch()
        return super().choose(game)


class Homesick(Steady):
    def __init__(self):
        if os.environ.get("NODE") == "second":
            import not_installed_there  # noqa: F401
