"""The weights of the hand evaluation, in VP unless a note says otherwise."""

from black_angel.content.loading import is_mostly_lean
from black_angel.content.pack import Pack


class Weights:
    """`on_lean` are the weights that take the place of these on a pack that is mostly Lean."""

    def __init__(self, values: dict[str, float], on_lean: "Weights | None" = None) -> None:
        self.values = values
        self.on_lean = on_lean

        # Time
        self.patience = values["patience"]  # turns left at which a stock has half its full use
        self.goods_patience = values["goods_patience"]
        self.advanced_patience = values["advanced_patience"]

        # Goods: the first two of each, and the next five
        self.resources = values["resources"]
        self.more_resources = values["more_resources"]
        self.debris = values["debris"]
        self.more_debris = values["more_debris"]
        self.ships = values["ships"]
        self.more_ships = values["more_ships"]
        self.robots = values["robots"]
        self.more_robots = values["more_robots"]
        self.ravagers = values["ravagers"]
        self.more_ravagers = values["more_ravagers"]
        self.ejected_tiles = values["ejected_tiles"]
        self.cubes = values["cubes"]  # debris on tiles

        # What an effect's parts are taken to be worth
        self.resource_price = values["resource_price"]
        self.debris_price = values["debris_price"]
        self.ship_price = values["ship_price"]
        self.robot_price = values["robot_price"]
        self.ravager_price = values["ravager_price"]
        self.tile_price = values["tile_price"]
        self.robot_move_price = values["robot_move_price"]
        self.flight_price = values["flight_price"]
        # Those that a per-Mission effect is expected to find
        self.counted_missions = values["counted_missions"]

        # Uses of an activation in each turn left, by what it costs
        self.free_uses = values["free_uses"]
        self.resource_uses = values["resource_uses"]
        self.debris_uses = values["debris_uses"]
        self.ship_uses = values["ship_uses"]
        self.robot_uses = values["robot_uses"]
        self.ravager_uses = values["ravager_uses"]
        self.tile_uses = values["tile_uses"]

        # Dice
        self.die = values["die"]
        self.pip = values["pip"]
        self.orange_pip = values["orange_pip"]  # more, where its special action has use for it
        self.gray_pip = values["gray_pip"]
        self.green_pip = values["green_pip"]
        self.locked_pip = values["locked_pip"]
        self.spare_pip = values["spare_pip"]  # lost when there are more dice than turns
        self.first_die = values["first_die"]  # having any at all
        self.fourth_worker = values["fourth_worker"]  # for each turn left, as are the next two
        self.more_workers = values["more_workers"]
        self.empty_workstation = values["empty_workstation"]

        # Missions in space
        # The best activation of a colour, by what can be paid for now
        self.outlet = values["outlet"]
        self.other_outlets = values["other_outlets"]
        self.matching_die = values["matching_die"]  # holding a die for it
        self.die_for_sale = values["die_for_sale"]  # or being able to buy one
        self.lifetime = values["lifetime"]  # turns at which an activation has half its full use
        self.visitors = values["visitors"]
        self.owners_share = values["owners_share"]  # for each turn that it lasts
        self.ejection = values["ejection"]
        # Missions gained for each advance before an ejection
        self.mission_growth = values["mission_growth"]
        # Doubt about an ejection when the Ravager deck runs low
        self.early_end = values["early_end"]
        self.flying_ship = values["flying_ship"]
        self.ejected_mission = values["ejected_mission"]

        # The hand
        self.card = values["card"]  # each of the first three
        self.more_cards = values["more_cards"]
        self.card_quality = values["card_quality"]  # the best of each colour
        self.card_uses = values["card_uses"]  # turns that an activation in hand is expected to last
        self.ready_to_place = values["ready_to_place"]  # a card, a robot, a ship and a die for it

        # The grid
        self.tile = values["tile"]  # by its worth, for each turn left, as are the next two
        self.lines = values["lines"]  # one colour in a line
        self.best_line = values["best_line"]
        self.free_line = values["free_line"]  # the best that a card could still fire
        self.ravager_line = values["ravager_line"]  # the same for a Ravager card
        self.boost = values["boost"]

        # Advanced tiles
        self.advanced_now = values["advanced_now"]
        self.advanced_room = values["advanced_room"]  # VP still under the cap
        self.advanced_prospect = values["advanced_prospect"]  # the higher cap of a colour place
        # What is left of that for each push to go
        self.advanced_distance = values["advanced_distance"]
        self.future_cap = values["future_cap"]  # from Missions still in space

        # Rivals
        self.rival_vp = values["rival_vp"]
        self.rival_resources = values["rival_resources"]
        self.rival_pips = values["rival_pips"]
        self.rival_dice = values["rival_dice"]

        # The search
        self.unspent_pip = values["unspent_pip"]  # while an action is under way
        self.sequence_b = values["sequence_b"]  # against the risk of playing on

    def __reduce__(self) -> tuple[object, ...]:
        return Weights, (self.values, self.on_lean)

    def for_pack(self, pack: Pack) -> "Weights":
        if self.on_lean is not None and is_mostly_lean(pack.source):
            return self.on_lean
        return self
