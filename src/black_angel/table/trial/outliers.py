"""Finds the faces that stand out from the rest of their pack, as a mistyped one would."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import get_args

from black_angel.content.pack import Pack
from black_angel.intervals import Mean
from black_angel.table.trial.faces import design_ids
from black_angel.table.trial.figures import mean_figure, share_figure
from black_angel.table.trial.reference import reference
from black_angel.table.trial.schemas import Occasion, Paid, Tally, TrialFace

# A face pays too much at twice the others' pay, if that also beats our richest face by a margin.
_TIMES_THE_PAY = 2
_OVER_THE_STANDARD = 2
_FEWEST_PAYMENTS = 3
# It is taken, or else passed over, less than a third as often as the others.
_TIMES_AS_OFTEN = 3


def outliers(pack: Pack, tally: Tally) -> list[TrialFace]:
    """Returns each such face once. Those that pay most come first, as the likeliest mistakes."""
    designs = design_ids(pack)
    rich = sorted(_rich(tally, set(designs.values())), key=lambda face: -face["figure"]["value"])
    kinds = (pack.all_missions, pack.tiles[0] + pack.tiles[1] + pack.tiles[2], pack.advanced_tiles)
    odd = [face for kind in kinds for face in _oddly_taken(tally, {designs[f.id] for f in kind})]
    found: dict[str, TrialFace] = {}
    for face in rich + odd:
        found.setdefault(face["id"], face)
    return list(found.values())


def _beside_others(tally: Tally, measure: str, ids: set[str]) -> Iterator[tuple[str, Mean, float]]:
    """Yields each face that has been measured, with the mean of the others, or 0 if it is alone."""
    means = {id: mean for id in sorted(ids) if (mean := tally.mean(f"{measure} {id}")).count}
    for id, mean in means.items():
        yield id, mean, fmean([other.mean for other in means.values() if other is not mean] or [0])


def _rich(tally: Tally, ids: set[str]) -> Iterator[TrialFace]:
    for what, occasion in product(get_args(Paid), get_args(Occasion)):
        measure = f"{what} {occasion}"
        ceiling = reference()["most"][measure] + _OVER_THE_STANDARD
        for id, mean, usual in _beside_others(tally, measure, ids):
            if mean.count >= _FEWEST_PAYMENTS:
                figure = mean_figure(mean, usual, (0, max(ceiling, _TIMES_THE_PAY * usual)))
                if figure["differs"]:
                    yield TrialFace(id=id, measure=what, occasion=occasion, figure=figure)


def _oddly_taken(tally: Tally, ids: set[str]) -> Iterator[TrialFace]:
    measured = list(_beside_others(tally, "taken", ids))
    for id, mean, usual in measured if len(measured) > 1 else ():
        band = usual / _TIMES_AS_OFTEN, 1 - (1 - usual) / _TIMES_AS_OFTEN
        figure = share_figure(mean, usual, band)
        if figure["differs"]:
            yield TrialFace(id=id, measure="taken", occasion=None, figure=figure)
