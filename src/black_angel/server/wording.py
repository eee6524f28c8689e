"""Which form a client is answered in: English by default, or messages if it asks."""

from typing import Any, TypeAlias

from fastapi import Response
from pydantic import RootModel
from pydantic_core import to_json

from black_angel.content.messages import Message
from black_angel.content.shapes import Gallery
from black_angel.present.english import ENGLISH
from black_angel.present.forms import MESSAGES, Form
from black_angel.present.shapes import Line
from black_angel.table.attempts import Attempted
from black_angel.table.packs import PackReport
from black_angel.table.positions import Position
from black_angel.table.schemas import MoveUpdate, TableState, TableUpdate

JSON = "application/json"

AnyForm: TypeAlias = Form[Any, Any, Any]

# Each answer in both forms, for the OpenAPI schema.
EitherGallery: TypeAlias = Gallery | Gallery[Message]
EitherTableUpdate: TypeAlias = TableUpdate | TableUpdate[Message, Message, Line]
EitherMoveUpdate: TypeAlias = MoveUpdate | MoveUpdate[Message, Message, Line]
EitherPosition: TypeAlias = Position | Position[Message, Message, Line]
EitherPackReport: TypeAlias = PackReport | PackReport[Message]


# These are large, and several routes give them. As models, their schemas are built only once.
class EitherTableState(RootModel[TableState | TableState[Message, Message, Line]]):
    pass


class EitherAttempted(RootModel[Attempted | Attempted[Message, Message, Line]]):
    pass


def form_for(messages: bool) -> AnyForm:
    return MESSAGES if messages else ENGLISH


def json_answer(answer: object) -> Response:
    """Returns the answer as JSON. FastAPI would validate it, which takes longer than a move."""
    return Response(to_json(answer), media_type=JSON)
