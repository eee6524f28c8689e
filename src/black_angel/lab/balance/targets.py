"""What the standard pack aims for. Another pack is free to aim elsewhere."""

from black_angel.engine.setup import STANDARD_HAL
from black_angel.lab.balance.measures import Data


def _target(
    measure: str, aim: str, values: list[float], low: float, high: float, form: str
) -> Data:
    return {
        "measure": measure,
        "target": aim,
        "values": values,
        "shown": ", ".join(format(value, form) for value in values),
        "met": bool(values) and all(low <= value <= high for value in values),
    }


def targets(data: Data) -> list[Data]:
    counts = data["player_counts"]
    rows = [
        _target(
            f"Wins by turn order, {mode['players']} players",
            "within 4 points of an equal share",
            [rate["value"] for rate in mode["win_rate_by_turn_order"]],
            1 / mode["players"] - 0.04,
            1 / mode["players"] + 0.04,
            ".1%",
        )
        for mode in counts
    ]
    for measure, aim, values, low, high in (
        ("Games ended by Ravagers", "10 to 40%", _values(counts, "ended_by_ravagers"), 0.1, 0.4),
        (
            "Missions' share of the VP gained",
            "55 to 80%",
            [m["missions_share"] for m in counts],
            0.55,
            0.8,
        ),
        ("Advanced tiles' share", "10% or more", [m["advanced_share"] for m in counts], 0.1, 1),
        (
            "Winners with one in a colour place",
            "25% or more",
            _values(counts, "winners_with_colour_place"),
            0.25,
            1,
        ),
    ):
        rows.append(_target(f"{measure}, at 2, 3 and 4 players", aim, values, low, high, ".1%"))
    for kind, name in (("mission", "Missions"), ("tile", "tiles"), ("advanced", "advanced tiles")):
        designs = data["designs"][kind]
        mean = designs["mean_rate"]
        ratios = [rate / mean for rate in _values(designs["each"], "taken")] if mean else []
        extremes = [min(ratios), max(ratios)] if ratios else []
        measure = f"Least and most taken {name}, against the mean"
        rows.append(_target(measure, "1/3 to 3", extremes, 1 / 3, 3, ".2f"))
    for kind, name, least in (("missions", "Missions", 12), ("tiles", "tiles", 8)):
        measure = f"Different effects among each colour's {name}"
        rows.append(_target(measure, f"{least} or more", data["variety"][kind], least, 99, "d"))
    solo = next(mode for mode in data["hal"] if mode["hal_start"] == STANDARD_HAL)
    wins = [solo["win_rate_by_turn_order"][0]["value"]]
    rows.append(_target("Wins against Hal starting on 10", "45 to 70%", wins, 0.45, 0.7, ".1%"))
    return rows


def _values(records: list[Data], name: str) -> list[float]:
    return [record[name]["value"] for record in records if record[name]]
