"""The words by which the gallery says when an effect happens, such as "When fired:"."""

import re

from black_angel.content.everyday_words import COLOUR, rewritten, words
from black_angel.content.messages import msg
from black_angel.content.pack import PackError

_EACH_PIP = words(f"(?:for each|per) pip(?: of an? (?P<colour>{COLOUR}) die)?")
# Each cue, and the keys whose phrases it suits.
_BEFORE = {
    _EACH_PIP: ("activation",),
    words("when ejected"): ("neutralization", "visitor"),
    words("on placing|when placed|^reward"): ("reward",),
    words("when fired"): ("effect",),
    words("new on the display"): ("technologies",),
}
_AFTER = {
    words("as its owner"): ("neutralization",),
    words("with a ship on it"): ("visitor",),
}
_DROPPED = [
    *((re.compile(f"^{cue.pattern}(?: [:,])?"), "") for cue in _BEFORE),
    *((re.compile(f"{cue.pattern}(?: [.;])?$"), "") for cue in _AFTER),
    # After a list, it could apply to the last item alone.
    (re.compile(f"^([^+,;.&]*) {_EACH_PIP.pattern}(?: [.;])?$"), r"\1"),
]


def without_cues(phrase: str) -> str:
    return rewritten(phrase, _DROPPED)


def check_cues(phrase: str, key: str, colour: str | None) -> None:
    """Raises PackError if a tidied phrase says that it is for another key, or another colour."""
    if all(cue.search(phrase) for cue in _AFTER):
        raise PackError(msg("pack-two-effects"))
    for cue, keys in (_BEFORE | _AFTER).items():
        if key not in keys and (found := cue.search(phrase)):
            raise PackError(msg("pack-other-key", written=repr(found[0]), key=repr(keys[0])))
    if colour and (found := _EACH_PIP.search(phrase)) and found["colour"] not in (None, colour):
        raise PackError(msg("pack-other-colour", colour=colour))
