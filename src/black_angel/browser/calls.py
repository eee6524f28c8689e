"""The one function that a worker calls, with JSON, and that answers with JSON."""

import json
import logging
from importlib import import_module

from pydantic import ValidationError

from black_angel.content.loading import standard_pack
from black_angel.content.messages import msg, verbatim
from black_angel.table.errors import Refusal
from black_angel.table.schemas import json_text

log = logging.getLogger(__name__)


def warm_up() -> None:
    """Loads what every game needs. The rest is imported when it is first called."""
    import_module("black_angel.browser.playing")
    standard_pack()


def call(name: str, arguments: str) -> str:
    """Calls a function of this package, such as `playing.deal`, with an object's fields.

    Returns an object with its `answer`, or else with a `status` and the `reason` for refusing.
    """
    module, function = name.split(".")
    try:
        work = getattr(import_module(f"black_angel.browser.{module}"), function)
        return json_text({"answer": work(**json.loads(arguments))})
    except Refusal as error:
        refusal = error
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(map(str, fault["loc"]))
        refusal = Refusal(422, verbatim(f"{place}: {fault['msg'].removeprefix('Value error, ')}"))
    except Exception:
        log.exception("%s failed", name)
        refusal = Refusal(500, msg("refusal-browser-fault"))
    return json_text({"status": refusal.status, "reason": refusal.reason})
