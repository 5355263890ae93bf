"""A line chart as SVG, which the window, the report and the command line all show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from wordlab.analysis.curves import round_values

COLOURS = ("#3572e3", "#e07b12", "#0f9b8e", "#d9435f", "#8a55dd", "#5c9e1f", "#c2479f", "#8c6248")
_CHARACTER = 0.62  # the width of a digit, as a share of the font's size


@dataclass(frozen=True)
class ChartLine:
    name: str
    colour: str
    x: Sequence[float]
    y: Sequence[float]  # a point that is not finite is left out
    ranges: Sequence[tuple[float, float]] = ()  # with these, each point is a dot on a bar
    joined: bool = True
    dashed: bool = False


@dataclass(frozen=True)
class ChartStyle:
    width: int = 720  # pixels, as are the next two
    height: int = 340
    font_size: float = 13
    font: str = "sans-serif"
    text: str = "#1c2130"
    grid: str = "#e4e6ec"


@dataclass(frozen=True)
class Chart:
    x_title: str
    y_title: str
    lines: Sequence[ChartLine]
    ticks: Mapping[float, str] = field(default_factory=dict)  # along x; round numbers by default

    def svg(self, style: ChartStyle | None = None) -> str:
        style = style or ChartStyle()
        size = style.font_size
        x_low, x_high = _span([x for line in self.lines for x in line.x])
        y_low, y_high = _span([y for line in self.lines for y in (*line.y, *sum(line.ranges, ()))])
        y_ticks = {y: f"{y:,.10g}" for y in round_values(y_low, y_high, max(int(style.height / size / 3), 4))}
        x_ticks = self.ticks or {x: f"{x:,.10g}" for x in round_values(x_low, x_high, 7)}
        left = size * (1 + _CHARACTER * max(map(len, y_ticks.values()), default=0))
        right, top, bottom = style.width - size, 2.2 * size, style.height - 3.4 * size

        def across(x: float) -> float:
            return round(left + (right - left) * (x - x_low) / (x_high - x_low), 1)

        def down(y: float) -> float:
            return round(bottom - (bottom - top) * (y - y_low) / (y_high - y_low), 1)

        def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
            return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'

        def path(steps: str, colour: str, width: float, dashed: bool = False) -> str:
            dashes = ' stroke-dasharray="5 4"' if dashed else ""
            return f'<path d="{steps}" fill="none" stroke="{escape(colour)}" stroke-width="{width}"{dashes}/>'

        parts = [text(2, 1.1 * size, self.y_title, "start")]
        parts.append(text((left + right) / 2, style.height - 0.5 * size, self.x_title))
        for y, name in y_ticks.items():
            parts.append(path(f"M{left:.1f} {down(y)}H{right:.1f}", style.grid, 1))
            parts.append(text(left - size / 2, down(y) + size / 3, name, "end"))
        free_from = -math.inf
        for x, name in x_ticks.items():
            parts.append(path(f"M{across(x)} {top:.1f}V{bottom:.1f}", style.grid, 1))
            half = size * _CHARACTER * len(name.encode()) / 2
            if across(x) - half >= free_from:
                parts.append(text(min(max(across(x), half), style.width - half), bottom + 1.3 * size, name))
                free_from = across(x) + half
        for line in self.lines:
            points = [(across(x), down(y)) for x, y in zip(line.x, line.y, strict=True) if math.isfinite(y)]
            if line.joined and points:
                parts.append(path("M" + "L".join(f"{x} {y}" for x, y in points), line.colour, 2, line.dashed))
            for x, y, (low, high) in zip(line.x, line.y, line.ranges, strict=False):
                if not math.isfinite(y):
                    parts.append(text(across(x), top + size, "∞"))
                    continue
                if low < high:
                    bar = f"M{across(x)} {down(low)}m-5 0h10m-5 0V{down(high)}m-5 0h10"
                    parts.append(path(bar, line.colour, 1.5))
                parts.append(f'<circle cx="{across(x)}" cy="{down(y)}" r="4" fill="{escape(line.colour)}"/>')
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{style.width}" height="{style.height}" '
            f'viewBox="0 0 {style.width} {style.height}" font-family="{escape(style.font)}" '
            f'font-size="{size:.1f}" fill="{style.text}">{"".join(parts)}</svg>'
        )


def _span(values: Sequence[float]) -> tuple[float, float]:
    """An axis that holds the finite values, with a margin."""
    finite = list(filter(math.isfinite, values)) or [0.0]
    low, high = min(finite), max(finite)
    margin = 0.06 * (high - low) or 0.05 * abs(high) or 1.0
    return low - margin, high + margin
