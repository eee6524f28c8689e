"""The requests and answers about a player, their devices and their alerts."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StringConstraints

from black_angel.table.schemas import Request, Short, Text, Title

_Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_=-]+$", max_length=100)]


class Device(BaseModel):
    """One of a player's browsers. `alerts` says that it is sent them."""

    id: str
    label: str
    seen: datetime
    this: bool
    alerts: bool


class Me(BaseModel):
    """The asker. `id` is null until the server keeps anything about them but their games.

    `link` is the secret of their link. It is null if they have none, or if it was replaced on
    another device.
    """

    id: str | None
    name: str
    settings: dict[str, Any]
    has_link: bool
    link: str | None
    devices: list[Device]


class ChangeMe(Request):
    """Whatever is to change: the name, some of the settings, or this device's label."""

    name: Text | None = None
    settings: dict[str, Any] = Field(default_factory=dict)
    device: Title | None = None


class AskLink(Request):
    """A request for the player's link. With `replace`, the earlier one stops working."""

    replace: StrictBool = False


class PlayerLink(Request):
    link: Short


class LinkOwner(BaseModel):
    """Whose link it is, and what opening it would bring together."""

    name: str
    is_you: bool
    games: int
    your_games: int


class PushKeys(Request):
    p256dh: _Key
    auth: _Key


class Subscribe(Request):
    """A browser's push subscription, and the language in which to word its alerts."""

    endpoint: Annotated[str, StringConstraints(pattern=r"^[!-~]+$", max_length=2000)]
    keys: PushKeys
    language: Short = "en"
