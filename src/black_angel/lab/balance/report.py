"""The balance report, as one page of HTML that needs no other file."""

from collections.abc import Iterable
from html import escape

from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.lab.balance import plots
from black_angel.lab.balance.measures import Data
from black_angel.lab.balance.targets import (
    ENDED_BY_RAVAGERS,
    aims_of,
    taken_band,
    turn_order_band,
)
from black_angel.present import english
from black_angel.present.nouns import score_source

_STYLE = """
body { max-width: 1080px; margin: 2em auto; padding: 0 1em; font: 15px/1.45 system-ui, sans-serif;
  color: #1b1f3a; background: #fff; }
h2 { margin-top: 2em; border-bottom: 1px solid #c9cde6; }
h3 { margin: .6em 0 .3em; font-size: 1em; }
.row { display: flex; flex-wrap: wrap; gap: 0 2em; } .wide { overflow-x: auto; }
table { border-collapse: collapse; } th, td { padding: .25em .7em .25em 0; text-align: left; }
tbody tr { border-top: 1px solid #e6e8f4; } small { color: #565c80; }
.figure { white-space: nowrap; }
.missed { color: #b01e3a; font-weight: 700; }
svg { max-width: 100%; font-size: 13px; vertical-align: middle; } circle, .bar { fill: #2447f0; }
text { dominant-baseline: central; } .tick { text-anchor: middle; font-size: 11px; fill: #565c80; }
.track { fill: #f1f2fa; } .band { fill: #b9ecc0; } .loss { fill: #b01e3a; }
.interval { stroke: #2447f0; stroke-width: 2; } .axis { stroke: #565c80; }
"""
_PLACES = ("First", "Second", "Third", "Fourth")
_MARKS = {"orange": "● orange", "gray": "■ gray", "green": "▲ green", None: ""}
_KINDS = {
    "mission": ("Missions", "Placed when held"),
    "tile": ("Tiles", "Bought when on offer"),
    "advanced": ("Advanced tiles", "Bought when on offer"),
}


def report(data: Data) -> str:
    title = f"The balance of the pack “{escape(data['pack'])}”"
    variant = "the advanced variant" if data["advanced"] else "the base game"
    aims = aims_of(data)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
            f"<p>{data['games']:,} games of {variant}, seed {data['seed']}, with the bot "
            f"<b>{escape(data['bot'])}</b> in every seat. Bots played them, not people. Lines and "
            f"brackets are 95% intervals, and green shows what the {aims.pack} pack aims for. Its "
            f"targets were set for <b>{aims.bot}</b>.</p>",
            _targets(data),
            _turn_order(data),
            _scores(data),
            _endings(data),
            _hal(data),
            *(_designs(data, kind) for kind in _KINDS),
            "</html>\n",
        ]
    )


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="wide">{table}</div>'


def _figure(estimate: Data | None, form: str) -> str:
    if estimate is None:
        return "no data"
    ends = " to ".join(format(end, form) for end in estimate["interval"] or ())
    interval = f" <small>({ends})</small>" if ends else ""
    return f'<span class="figure">{estimate["value"]:{form}}{interval}</span>'


def _side_by_side(modes: list[Data], drawings: Iterable[str]) -> str:
    parts = (
        f"<div><h3>{mode['players']} players, {mode['games']:,} games</h3>{drawing}</div>"
        for mode, drawing in zip(modes, drawings, strict=True)
    )
    return f'<div class="row">{"".join(parts)}</div>'


def _targets(data: Data) -> str:
    rows = (
        (
            row["measure"],
            row["target"],
            row["shown"],
            "met" if row["met"] else '<b class="missed">missed</b>',
        )
        for row in data["targets"]
    )
    return "<h2>Summary</h2>" + _table(("Measure", "Target", "Measured", "Result"), rows)


def _turn_order(data: Data) -> str:
    modes = data["player_counts"]
    drawings = (
        plots.rates(
            "Wins by place in turn order",
            [
                (place, rate, turn_order_band(mode["players"]))
                for place, rate in zip(_PLACES, mode["win_rate_by_turn_order"], strict=False)
            ],
        )
        for mode in modes
    )
    return "<h2>Wins by turn order</h2>" + _side_by_side(modes, drawings)


def _scores(data: Data) -> str:
    modes = data["player_counts"]
    highest = max(mode["score_counts"][-1][0] for mode in modes)
    most = max(abs(vp) for mode in modes for vp in mode["vp_by_source"].values())
    drawings = (
        f"<p>Mean {_figure(mode['score'], '.1f')}</p>"
        + plots.histogram("Final scores", mode["score_counts"], highest)
        + "<br>"
        + plots.bars(
            "Mean VP by source",
            [
                (english.text(score_source(name)), mode["vp_by_source"][name])
                for name in SOURCE_NAMES
                if name != "hal"
            ],
            most,
        )
        for mode in modes
    )
    return "<h2>Scores, and where they come from</h2>" + _side_by_side(modes, drawings)


def _endings(data: Data) -> str:
    modes = data["player_counts"]
    ended = [
        (f"{mode['players']} players", mode["ended_by_ravagers"], ENDED_BY_RAVAGERS)
        for mode in modes
    ]
    lengths = ((str(mode["players"]), _figure(mode["turns_each"], ".1f")) for mode in modes)
    return (
        '<h2>Endings and length</h2><div class="row"><div><h3>Ended by Ravagers</h3>'
        f"{plots.rates('Games ended by Ravagers', ended)}</div>"
        f"{_table(('Players', 'Turns for each'), lengths)}</div>"
    )


def _hal(data: Data) -> str:
    modes = data["hal"]
    bands = aims_of(data).wins_against_hal
    wins = [
        (
            f"Hal on {mode['hal_start']}",
            mode["win_rate_by_turn_order"][0],
            bands.get(mode["hal_start"]),
        )
        for mode in modes
    ]
    rows = (
        (
            str(mode["hal_start"]),
            f"{mode['games']:,}",
            _figure(mode["score"], ".1f"),
            _figure(mode["hal_score"], ".1f"),
            _figure(mode["ended_by_ravagers"], ".0%"),
            _figure(mode["turns_each"], ".1f"),
        )
        for mode in modes
    )
    headings = ("Hal starts on", "Games", "The bot's VP", "Hal's VP", "Ended by Ravagers", "Turns")
    return (
        "<h2>Against Hal</h2><p>The bot's wins.</p>"
        f"{plots.rates('Wins against Hal', wins)}{_table(headings, rows)}"
    )


def _designs(data: Data, kind: str) -> str:
    title, taking = _KINDS[kind]
    designs = data["designs"][kind]
    mean = designs["mean_rate"] or 0.0
    rows = []
    for design in sorted(designs["each"], key=lambda d: -d["taken"]["value"] if d["taken"] else 1):
        taken, lead = design["taken"], design["takers_lead"]
        name = f"<b>{escape(design['name'])}</b> " if design["name"] else ""
        rows.append(
            (
                f'<span class="figure">{_MARKS[design["colour"]]}</span>',
                f"{name}<small>{escape(design['text'])}</small>",
                plots.inline(taken, 0, 1, taken_band(mean)) if taken else "",
                _figure(taken, ".0%"),
                _figure(lead, "+.1f"),
                _figure(design["takers_win_rate_over_equal_share"], "+.0%"),
            )
        )
    headings = ("Colour", "Face", taking, "Rate", "Takers' lead, VP", "Takers' extra wins")
    return (
        f"<h2>{title}</h2><p>Over the games of 2 to 4 players; the mean rate is {mean:.0%}. A lead "
        "is over the mean rival, and extra wins are over an equal share. They show who takes a "
        f"face as well as what it does for them.</p>{_table(headings, rows)}"
    )
