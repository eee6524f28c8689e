"""What the host chose when starting the server."""

from dataclasses import dataclass, field

from black_angel.bots.roster import NAMES
from black_angel.server.limits import Limits
from black_angel.server.refusals import Refusal

LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Settings:
    """`names` are the host names to answer to, or None for any. `address` is for other devices.

    `own_bots` gives the entry that each of the host's bots is loaded from. A request can only name
    one of its keys.
    """

    names: tuple[str, ...] | None = LOCAL_NAMES
    address: str | None = None
    passphrase: str | None = None
    own_bots: dict[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)

    @property
    def bots(self) -> list[str]:
        return [*NAMES, *self.own_bots]

    def check_bot(self, name: str) -> str:
        if name not in self.bots:
            known = ", ".join(self.bots)
            raise Refusal(422, f"there is no bot {name[:40]!a} here; the bots are {known}")
        return name
