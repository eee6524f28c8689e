"""What the shipped packs aim for. Another pack is free to aim elsewhere."""

from dataclasses import dataclass

from black_angel.engine.rules.setup import STANDARD_HAL
from black_angel.lab.balance.measures import Data

Band = tuple[float, float]

ENDED_BY_RAVAGERS: Band = (0.1, 0.4)
_MISSIONS_SHARE: Band = (0.55, 0.8)
_ADVANCED_SHARE: Band = (0.1, 1)
_WINNERS_WITH_PLACE: Band = (0.25, 1)
_TURN_ORDER_POINTS = 4
_TAKEN_TIMES = 3


@dataclass(frozen=True)
class Aims:
    """What one pack aims for in its own way: the wins of a `bot`, by Hal's starting VP."""

    pack: str
    bot: str
    wins_against_hal: dict[int, Band]


_STANDARD = Aims("standard", "normal", {STANDARD_HAL: (0.45, 0.7)})
_LEAN = Aims("Lean", "expert", {STANDARD_HAL: (0.6, 0.8), 20: (0.25, 0.5)})


def aims_of(data: Data) -> Aims:
    """Returns Lean's aims for a pack of that name, so that a retuned copy keeps them."""
    return _LEAN if data["pack"] == _LEAN.pack else _STANDARD


def turn_order_band(players: int) -> Band:
    return 1 / players - _TURN_ORDER_POINTS / 100, 1 / players + _TURN_ORDER_POINTS / 100


def taken_band(mean: float) -> Band:
    return mean / _TAKEN_TIMES, mean * _TAKEN_TIMES


def _target(measure: str, aim: str, values: list[float], band: Band, form: str) -> Data:
    low, high = band
    return {
        "measure": measure,
        "target": aim,
        "values": values,
        "shown": ", ".join(format(value, form) for value in values),
        "met": bool(values) and all(low <= value <= high for value in values),
    }


def _share(measure: str, values: list[float], band: Band) -> Data:
    low, high = band
    aim = f"{low:.0%} or more" if high == 1 else f"{100 * low:.0f} to {high:.0%}"
    return _target(measure, aim, values, band, ".1%")


def targets(data: Data) -> list[Data]:
    counts = data["player_counts"]
    rows = [
        _target(
            f"Wins by turn order, {mode['players']} players",
            f"within {_TURN_ORDER_POINTS} points of an equal share",
            [rate["value"] for rate in mode["win_rate_by_turn_order"]],
            turn_order_band(mode["players"]),
            ".1%",
        )
        for mode in counts
    ]
    for measure, values, band in (
        ("Games ended by Ravagers", _values(counts, "ended_by_ravagers"), ENDED_BY_RAVAGERS),
        (
            "Missions' share of the VP gained",
            [m["missions_share"] for m in counts],
            _MISSIONS_SHARE,
        ),
        ("Advanced tiles' share", [m["advanced_share"] for m in counts], _ADVANCED_SHARE),
        (
            "Winners with one in a colour place",
            _values(counts, "winners_with_colour_place"),
            _WINNERS_WITH_PLACE,
        ),
    ):
        rows.append(_share(f"{measure}, at 2, 3 and 4 players", values, band))
    for kind, name in (("mission", "Missions"), ("tile", "tiles"), ("advanced", "advanced tiles")):
        designs = data["designs"][kind]
        mean = designs["mean_rate"]
        ratios = [rate / mean for rate in _values(designs["each"], "taken")] if mean else []
        extremes = [min(ratios), max(ratios)] if ratios else []
        measure = f"Least and most taken {name}, against the mean"
        aim = f"1/{_TAKEN_TIMES} to {_TAKEN_TIMES}"
        rows.append(_target(measure, aim, extremes, taken_band(1), ".2f"))
    for kind, name, least in (("missions", "Missions", 12), ("tiles", "tiles", 8)):
        measure = f"Different effects among each colour's {name}"
        rows.append(_target(measure, f"{least} or more", data["variety"][kind], (least, 99), "d"))
    aims = aims_of(data)
    for solo in data["hal"]:
        if hal_band := aims.wins_against_hal.get(solo["hal_start"]):
            wins = [solo["win_rate_by_turn_order"][0]["value"]]
            rows.append(_share(f"Wins against Hal starting on {solo['hal_start']}", wins, hal_band))
    return rows


def _values(records: list[Data], name: str) -> list[float]:
    return [record[name]["value"] for record in records if record[name]]
