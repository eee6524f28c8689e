"""What a host allows at its tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from black_angel.bots.roster import LEVELS, NAMES, STYLES
from black_angel.content.messages import msg
from black_angel.table.errors import Refusal

NAME_LENGTH = 24


@dataclass(frozen=True)
class Policy:
    """The host's own bots, and the longest that a name may be.

    A host's bot takes the place of one of ours with the same name.
    """

    own_bots: Sequence[str] = ()
    name_length: int = NAME_LENGTH

    @property
    def bots(self) -> list[str]:
        """All that may be seated: ours from the weakest to the strongest, and then the host's."""
        return [*self._ours(NAMES), *self.own_bots]

    @property
    def levels(self) -> list[str]:
        return self._ours(LEVELS)

    @property
    def styles(self) -> list[str]:
        return self._ours(STYLES)

    def _ours(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if name not in self.own_bots]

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
