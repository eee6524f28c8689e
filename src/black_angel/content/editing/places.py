"""Where each face stands in a pack file's data, by its id."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from black_angel.content.terms import COLOURS

Data = dict[str, Any]

# The id under which the pack's own name is changed. It is no face.
NAME = "name"


class Place(NamedTuple):
    """A key of the file, and the `position` in its list unless the face is the whole value."""

    section: str
    position: int | None = None

    def read(self, data: Data) -> Any:
        value = data[self.section]
        return value if self.position is None else value[self.position]

    def written(self, data: Data, entry: object) -> Data:
        """Returns the data with this entry here."""
        if self.position is not None:
            entries = list(data[self.section])
            entries[self.position] = entry
            entry = entries
        return {**data, self.section: entry}


def places_in(data: Data) -> dict[str, Place]:
    """Returns the place of every face of checked data, in the gallery's order.

    Cards and tiles have the ids that they have in a game.
    """
    return dict(
        [
            *_by_colour(data, "missions", "{colour}-{n}"),
            *_by_colour(data, "starting_tiles", "starting-{colour}"),
            *_by_colour(data, "tiles", "tile-{colour}-{n}"),
            *_in_order(data, "advanced_tiles", "advanced"),
            *_in_order(data, "ravagers", "ravager"),
            *_in_order(data, "strips", "strip"),
            *_in_order(data, "hal_cards", "hal"),
            ("hal-chart", Place("hal_chart")),
            ("actions", Place("actions")),
            ("prices", Place("prices")),
            *_in_order(data, "bonuses", "bonus"),
        ]
    )


def _in_order(data: Data, section: str, kind: str) -> Iterator[tuple[str, Place]]:
    for index in range(len(data[section])):
        yield f"{kind}-{index + 1}", Place(section, index)


def _by_colour(data: Data, section: str, pattern: str) -> Iterator[tuple[str, Place]]:
    for colour in COLOURS:
        indexes = [i for i, entry in enumerate(data[section]) if entry["colour"] == colour]
        for n, index in enumerate(indexes, 1):
            yield pattern.format(colour=colour, n=n), Place(section, index)
