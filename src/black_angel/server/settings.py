"""What the host chose when starting the server."""

from dataclasses import dataclass, field

from black_angel.server.limits import Limits
from black_angel.table.policy import Policy

LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Settings:
    """The server's settings. `names` are the host names to answer to, or None for any.

    `address` is the one that other devices use, and `own_address` this computer's. `own_bots` gives
    the entry that each of the host's bots is loaded from, and a request can only name one of its
    keys. `push_services` are origins that get alerts though they are not public. `channel` is the
    Apprise URL of a group's chat.
    """

    names: tuple[str, ...] | None = LOCAL_NAMES
    address: str | None = None
    own_address: str = ""
    passphrase: str | None = None
    own_bots: dict[str, str] = field(default_factory=dict)
    push_services: tuple[str, ...] = ()
    channel: str | None = field(default=None, repr=False)
    channel_language: str = "en"
    limits: Limits = field(default_factory=Limits)

    @property
    def policy(self) -> Policy:
        return Policy(tuple(self.own_bots), self.limits.name_length)
