"""The requests and answers that only a server has. Those of every host are in `table.schemas`."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, StrictBool, StrictInt, StringConstraints
from typing_extensions import TypedDict

from black_angel.content.messages import Message
from black_angel.server.wording import AnyForm, EitherMoveUpdate, EitherTableUpdate, form_for
from black_angel.table.looks import NO_WISH, Look
from black_angel.table.schemas import (
    OwnTable,
    Request,
    Short,
    Text,
    Version,
)


class Remember(Request):
    """A link's tokens. `share_screen` agrees to hold its seats beside those the browser has."""

    tokens: list[Short] = Field(min_length=1, max_length=6)
    share_screen: StrictBool = False


class AskInvitation(Request):
    """A request for the invitation. With `replace`, every earlier invitation stops working."""

    replace: StrictBool = False


class TakeSeat(Request):
    """A guest's name and seat. With no `seat`, the first free one is taken."""

    name: Text = Field(min_length=1)
    seat: StrictInt | None = None
    look: Look = NO_WISH


class ChatLine(Request):
    """A line of chat. One that is sent again with the same `key` is stored once."""

    text: Text = Field(min_length=1)
    key: Annotated[Text, StringConstraints(max_length=64)] | None = None


class Hello(Request):
    """A socket's first message. `present` has the tokens of other seats at the same screen.

    With `wording`, the table's texts come as messages, as with the header of that name. Nobody is
    sent alerts from a table that they are `looking` at. Later, send "away" or "looking".
    """

    token: Short | None = None
    since: Version | None = None
    present: list[Short] = Field(default_factory=list, max_length=5)
    wording: Literal["messages"] | None = None
    looking: StrictBool = True

    @property
    def form(self) -> AnyForm:
        return form_for(self.wording == "messages")


class Link(BaseModel):
    token: str


class Claimed(OwnTable, Link):
    seat: int


class ChatMessage(TypedDict):
    """A line of chat, or with no seat a notice from the server.

    A notice's `text` is in English. One stored by the first release has only that, and no `notice`.
    """

    number: int
    seat: int | None
    name: str
    text: str
    notice: Message | None
    time: datetime


class ChatUpdate(TypedDict):
    kind: Literal["chat"]
    messages: list[ChatMessage]


class PresenceUpdate(TypedDict):
    kind: Literal["presence"]
    seats: list[int]
    spectators: int


class Pong(TypedDict):
    kind: Literal["pong"]


class ServerFacts(BaseModel):
    """What the page must know of its server. Links begin with `address`, if there is one.

    `bots` has all that may be seated: ours from the weakest, and then the host's own. Ours are
    `levels` or `styles`. `push_key` is the public key with which a browser subscribes to alerts.
    """

    address: str | None
    reachable: bool
    passphrase: bool
    bots: list[str]
    levels: list[str]
    styles: list[str]
    name_length: int
    chat_length: int
    push_key: str


class Problem(BaseModel):
    """Why a request was refused: in English, and as a message if the request asked for them."""

    detail: str
    reason: Message | None = None


Update: TypeAlias = EitherTableUpdate | EitherMoveUpdate | ChatUpdate | PresenceUpdate | Pong
