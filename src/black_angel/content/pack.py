"""A checked pack, ready to play."""

from black_angel.content.effects import Effect
from black_angel.content.faces import (
    Action,
    HalCard,
    HalChart,
    Mission,
    Ravager,
    StripFace,
    Tile,
)
from black_angel.content.messages import Message, verbatim
from black_angel.content.terms import ACTIONS, MAX_MISSIONS


class PackError(ValueError):
    """A pack cannot be played. `mistakes` has a line for each reason."""

    def __init__(self, *reasons: Message | str) -> None:
        super().__init__(*reasons)
        self.messages = [verbatim(r) if isinstance(r, str) else r for r in reasons]

    @property
    def mistakes(self) -> tuple[str, ...]:
        return tuple(map(_english, self.messages))

    def __str__(self) -> str:
        more = f" (and {len(self.messages) - 1} more)" if len(self.messages) > 1 else ""
        return _english(self.messages[0]) + more


def _english(message: Message) -> str:
    # Imported here, as Python in a browser has no Fluent, and leaves the wording to the page.
    from black_angel.content.translator import translator

    return translator().text(message)


class Pack:
    """Every face of a game, from `load_pack`. Only `name` is public.

    `source` is the same pack as JSON, which is how saves and pickles keep it.
    """

    def __init__(
        self,
        name: str,
        source: str,
        actions: tuple[Action, ...],
        display_prices: tuple[int, ...],
        advanced_price: int,
        bonuses: tuple[Effect, ...],
        missions: tuple[tuple[Mission, ...], ...],
        tiles: tuple[tuple[Tile, ...], ...],
        starting_tiles: tuple[Tile, ...],
        advanced_tiles: tuple[Tile, ...],
        ravagers: tuple[Ravager, ...],
        strip_faces: tuple[StripFace, ...],
        hal_cards: tuple[HalCard, ...],
        hal_chart: HalChart,
        effects: tuple[Effect, ...],
    ) -> None:
        self.name = name
        self.source = source
        self.actions = actions
        self.display_prices = display_prices
        self.advanced_price = advanced_price
        self.bonuses = bonuses
        self.missions = missions
        self.tiles = tiles
        self.starting_tiles = starting_tiles
        self.advanced_tiles = advanced_tiles
        self.ravagers = ravagers
        self.strip_faces = strip_faces
        self.hal_cards = hal_cards
        self.hal_chart = hal_chart
        self.effects = effects
        self.actions_of = tuple(
            tuple(action for action in range(ACTIONS) if actions[action].colour == colour)
            for colour in range(3)
        )
        self.all_missions = missions[0] + missions[1] + missions[2]
        self.all_tiles = tiles[0] + tiles[1] + tiles[2] + starting_tiles + advanced_tiles

    def mission(self, key: int) -> Mission:
        return self.missions[key // MAX_MISSIONS][key % MAX_MISSIONS]

    def __repr__(self) -> str:
        return f"<Pack {self.name!r}>"
