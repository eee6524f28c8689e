"""Prints the OpenAPI schema as the page sees it, from which its types are generated."""

import json
import re
from typing import Any

from sqlalchemy import create_engine

from black_angel.server.app import make_app
from black_angel.server.settings import Settings
from black_angel.server.storage.database import Database
from black_angel.server.storage.store import Store

_REFERENCE = "#/components/schemas/"


def page_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """Returns the schema with each generic shape in the page's form alone, under its plain name."""
    shapes = schema["components"]["schemas"]
    # Pydantic names a generic shape after its parameters, as in "View_Message_".
    generic = {_plain(name) for name in shapes if _has_messages(name)}
    kept = {
        _plain(name): shape
        for name, shape in shapes.items()
        if _plain(name) not in generic or _has_messages(name)
    }
    components = schema["components"] | {"schemas": kept}
    merged: dict[str, Any] = _with_plain_references(schema | {"components": components})
    return merged


def _plain(name: str) -> str:
    # The page has both forms of this one: an icon on a face, and a piece of a worded sentence.
    return "FaceWord" if name == "Word_Message_" else name.partition("_")[0]


def _has_messages(name: str) -> bool:
    return re.search(r"_(Message|Line)_", name) is not None


def _with_plain_references(node: Any) -> Any:
    if isinstance(node, list):
        return [_with_plain_references(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _with_plain_references(value) for key, value in node.items()}
    if "$ref" in node:
        node["$ref"] = _REFERENCE + _plain(node["$ref"].removeprefix(_REFERENCE))
    if choices := node.get("anyOf"):
        node["anyOf"] = [choice for n, choice in enumerate(choices) if choice not in choices[:n]]
    return node


if __name__ == "__main__":
    store = Store(Database(create_engine("sqlite://")))
    print(json.dumps(page_schema(make_app(store, Settings()).openapi()), indent=2))
