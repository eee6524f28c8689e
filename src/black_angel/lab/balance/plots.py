"""The report's plots, as inline SVG."""

from collections.abc import Sequence
from html import escape

from black_angel.lab.balance.measures import Data
from black_angel.lab.balance.targets import Band

_ROW = 24
_LABELS = 150
_SPAN = 260
_FIGURES = 70


def _svg(width: float, height: float, title: str, body: str) -> str:
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width}" role="img">'
        f"<title>{escape(title)}</title>{body}</svg>"
    )


def _estimate(estimate: Data, low: float, high: float, left: float, span: float, y: float) -> str:
    """Returns the SVG for an estimate: a dot, on a line for its interval."""

    def x(value: float) -> str:
        return f"{left + span * min(1, max(0, (value - low) / (high - low))):.1f}"

    start, end = estimate["interval"] or (estimate["value"],) * 2
    return (
        f'<path class="interval" d="M{x(start)} {y}H{x(end)}"/>'
        f'<circle cx="{x(estimate["value"])}" cy="{y}" r="3.5"/>'
    )


def _band(
    band: Band | None, low: float, high: float, left: float, span: float, top: float, height: float
) -> str:
    start, end = (min(1, max(0, (edge - low) / (high - low))) * span for edge in band or (low, low))
    down = f'y="{top}" height="{height}"'
    return (
        f'<rect class="track" x="{left}" width="{span}" {down}/>'
        f'<rect class="band" x="{left + start:.1f}" width="{end - start:.1f}" {down}/>'
    )


def rates(title: str, rows: Sequence[tuple[str, Data, Band | None]]) -> str:
    """Returns a plot of rates from 0 to 100%. A row's target is shaded, if it has one."""
    height = _ROW * len(rows)
    body = ""
    for row, (label, rate, band) in enumerate(rows):
        y = _ROW * (row + 0.5)
        body += _band(band, 0, 1, _LABELS, _SPAN, _ROW * row, _ROW)
        body += f'<text y="{y}">{escape(label)}</text>' + _estimate(rate, 0, 1, _LABELS, _SPAN, y)
        body += f'<text x="{_LABELS + _SPAN + 8}" y="{y}">{rate["value"]:.1%}</text>'
    for share in (0, 0.5, 1):
        body += (
            f'<text class="tick" x="{_LABELS + _SPAN * share}" y="{height + 10}">{share:.0%}</text>'
        )
    return _svg(_LABELS + _SPAN + _FIGURES, height + 20, title, body)


def inline(estimate: Data, low: float, high: float, band: Band) -> str:
    """Returns a plot of one estimate, small enough for a table's cell."""
    body = _band(band, low, high, 4, 110, 0, 14) + _estimate(estimate, low, high, 4, 110, 7)
    return _svg(118, 14, "The estimate and its interval", body)


def bars(title: str, rows: Sequence[tuple[str, float]], most: float) -> str:
    body = ""
    for row, (label, value) in enumerate(rows):
        y, length = _ROW * (row + 0.5), 130 * abs(value) / (most or 1)
        body += (
            f'<text y="{y}">{escape(label)}</text>'
            f'<rect class="{"bar" if value >= 0 else "loss"}" x="{_LABELS}" y="{y - 8}" '
            f'width="{length:.1f}" height="16"/>'
            f'<text x="{_LABELS + length + 6:.1f}" y="{y}">{value:.1f}</text>'
        )
    return _svg(_LABELS + 175, _ROW * len(rows), title, body)


def histogram(title: str, counts: Sequence[Sequence[int]], most: int) -> str:
    """Returns a histogram of scores, on an axis from 0 to `most`.

    `counts` pairs each score with how often it was made.
    """
    size = 5 * (most // 200 + 1)
    bins = [0] * (most // size + 1)
    for score, count in counts:
        bins[score // size] += count
    width = 300 / len(bins)
    body = '<path class="axis" d="M10 90h300"/>'
    for index, count in enumerate(bins):
        tall = 85 * count / max(bins)
        body += (
            f'<rect class="bar" x="{10 + index * width:.1f}" y="{90 - tall:.1f}" '
            f'width="{width * 0.9:.1f}" height="{tall:.1f}"/>'
        )
        if index % 5 == 0:
            body += f'<text class="tick" x="{10 + index * width:.1f}" y="101">{index * size}</text>'
    return _svg(325, 110, title, body)
