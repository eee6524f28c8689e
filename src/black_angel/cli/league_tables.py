"""Prints a league's report."""

from rich.console import Console
from rich.table import Column, Table

from black_angel.cli.console import counted
from black_angel.lab.leagues.pairing import FEWEST_DEALS, Saving
from black_angel.lab.leagues.report import OpenInterval, Report

_COMPARED = {"win_rate": "wins", "mean_score": "VP"}


def _figure(value: float, interval: OpenInterval | None, form: str, unit: str = "") -> str:
    low, high = interval or (None, None)
    figure = f"{value:{form}}{unit}"
    if low is None:
        return figure if high is None else f"{figure} ({high:{form}} or less)"
    if high is None:
        return f"{figure} ({low:{form}} or more)"
    return f"{figure} ({low:{form}} to {high:{form}})"


def _rate(rate: float, interval: tuple[float, float]) -> str:
    return _figure(100 * rate, (100 * interval[0], 100 * interval[1]), ".1f", "%")


def _table(*headings: str) -> Table:
    return Table(*(Column(name, overflow="fold") for name in headings), box=None, pad_edge=False)


def _standings(report: Report) -> Table:
    table = _table("Bot", "Rating", "Wins", "Mean VP")
    for bot in report.bots:
        table.add_row(
            bot.name,
            "0" if bot.name == report.anchor else _figure(bot.rating, bot.rating_interval, "z.0f"),
            _rate(bot.win_rate, bot.win_rate_interval),
            _figure(bot.mean_score, bot.mean_score_interval, ".1f"),
        )
    return table


def _pairs(report: Report) -> Table:
    table = _table("Bot", "Against", "Finished ahead", "Mean lead in VP")
    for pair in report.pairs:
        table.add_row(
            pair.bot,
            pair.rival,
            _rate(pair.ahead_rate, pair.ahead_rate_interval),
            _figure(pair.mean_lead, pair.mean_lead_interval, "z.1f"),
        )
    return table


def _saving(compared: str, saving: Saving | None) -> str:
    if saving is None:
        return f"To compare {compared}: not known, as every deal gave the same result"
    ratio = _figure(saving.variance_ratio, saving.variance_ratio_interval, ".2f")
    verb = "saved" if saving.games_saved >= 0 else "cost"
    games = counted(abs(saving.games_saved), "game", "games")
    return f"To compare {compared}: {ratio} times as many, so pairing {verb} {games}"


def _pairing(report: Report) -> list[str]:
    if report.seatings == 1:
        return []
    if report.deals < FEWEST_DEALS:
        return [f"It takes {FEWEST_DEALS} deals to measure what pairing saves."]
    lines = [f"  {_saving(_COMPARED[name], saving)}" for name, saving in report.pairing.items()]
    return ["Games that unpaired deals would need, for intervals as narrow:", *lines]


def print_report(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(_standings(report), "", _pairs(report), "")
    lines = [
        f"{counted(report.games, 'game', 'games')}: {counted(report.deals, 'deal', 'deals')} in "
        f"{counted(report.seatings, 'seating', 'seatings')}. Brackets are 95% intervals.",
        *_pairing(report),
        *(
            f"{bot.name} forfeited {counted(bot.forfeits, 'game', 'games')}"
            for bot in report.bots
            if bot.forfeits
        ),
    ]
    console.print("\n".join(lines), soft_wrap=True)
