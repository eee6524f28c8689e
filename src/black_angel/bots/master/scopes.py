"""How widely `master` plans."""

from typing import Final

# A choice that is not narrowed.
ALL: Final = 100


class Scope:
    """How much of a turn's tree is searched.

    So many card `plays` are tried. The best `openings` that they give are each followed by the
    dice, and the best `lines` that this finds are tried again after so many `crossed` openings. At
    a lesser choice, the best-priced `moves` are tried. The beam has a `width` for each use of a
    die, and at most `kept` of its outcomes are among the `finalists`, whose rivals are valued too.

    A `sketch` saves copying by giving several nodes one state, so no bot can follow it.
    """

    def __init__(
        self,
        *,
        plays: int,
        openings: int,
        lines: int,
        crossed: int,
        moves: int,
        width: int,
        kept: int,
        finalists: int,
        sketch: bool,
    ) -> None:
        self.plays = plays
        self.openings = openings
        self.lines = lines
        self.crossed = crossed
        self.moves = moves
        self.width = width
        self.kept = kept
        self.finalists = finalists
        self.sketch = sketch


# For trials.
QUICK: Final = Scope(
    plays=2, openings=1, lines=1, crossed=3, moves=1, width=1, kept=1, finalists=3, sketch=True
)
# For training.
NARROW: Final = Scope(
    plays=4, openings=1, lines=2, crossed=4, moves=1, width=1, kept=1, finalists=6, sketch=True
)
# For a bot with a style.
LIGHT: Final = Scope(
    plays=4, openings=1, lines=2, crossed=4, moves=1, width=1, kept=1, finalists=6, sketch=False
)
# For a bot's own turn, by its budget.
MODEST: Final = Scope(
    plays=6, openings=2, lines=4, crossed=6, moves=2, width=1, kept=2, finalists=12, sketch=False
)
WIDE: Final = Scope(
    plays=12, openings=3, lines=6, crossed=12, moves=4, width=2, kept=2, finalists=24, sketch=False
)
# A last turn is scored without the network, so many more lines cost little.
WIDEST: Final = Scope(
    plays=ALL,
    openings=6,
    lines=10,
    crossed=24,
    moves=ALL,
    width=4,
    kept=3,
    finalists=40,
    sketch=False,
)
