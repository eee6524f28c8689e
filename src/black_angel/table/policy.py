"""What a host allows at its tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from black_angel.bots.roster import NAMES
from black_angel.content.messages import msg
from black_angel.table.errors import Refusal

NAME_LENGTH = 24


@dataclass(frozen=True)
class Policy:
    """The bots that may be seated, and the longest that a name may be."""

    bots: Sequence[str] = NAMES
    name_length: int = NAME_LENGTH

    def check_bot(self, name: str) -> str:
        """Returns the name, if it is one of the host's bots."""
        if name not in self.bots:
            known = ", ".join(self.bots)
            raise Refusal(422, msg("refusal-unknown-bot", bot=ascii(name[:40]), bots=known))
        return name

    def check_name(self, name: str) -> str:
        """Returns the name, if it is not too long."""
        if len(name) > self.name_length:
            raise Refusal(422, msg("refusal-long-name", most=str(self.name_length)))
        return name
