"""Figures as nested boxes that size themselves, so that no word is ever cut short or drawn over."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from wordlab_gui.app import theme
from wordlab_gui.widgets.sketch import Sketch

SIZE = 26  # of ordinary text, on a slide of 1280 by 720
_SERIFS = ["Cambria", "STIX Two Text", "Times New Roman", "Liberation Serif", "Nimbus Roman", "DejaVu Serif"]
_MATH = ["Cambria Math", "STIX Two Math", "DejaVu Math TeX Gyre"]  # for 𝓛


@dataclass(eq=False)
class Box:
    """Its origin is at the left, on the axis that a minus sign lies on. Colours are the theme's names."""

    width: float = 0
    up: float = 0
    down: float = 0
    parts: list[tuple[float, float, "Box"]] = field(default_factory=list)
    ink: Callable[[Sketch, QRectF], None] | None = None
    plain: str = ""  # what it says, on one line
    keys: tuple[str, ...] = ()  # pointing at it lights every box that has its first key
    fill: str = ""
    place: int | None = None  # a click makes this word of the sentence w

    @property
    def height(self) -> float:
        return self.up + self.down

    def walk(self, x: float = 0, y: float = 0) -> Iterator[tuple[QRectF, "Box"]]:
        """Each box and its area, in the order of painting."""
        yield QRectF(x, y - self.up, self.width, self.height), self
        for dx, dy, part in self.parts:
            yield from part.walk(x + dx, y + dy)

    def paint(self, sketch: Sketch, lit: str) -> None:
        for area, box in self.walk():
            if box.fill:
                sketch.box(area, theme.translucent(getattr(sketch.colours, box.fill), 0.15), radius=7)
            if lit in box.keys:
                glow = theme.translucent("#ffc400", 0.35)
                sketch.box(area.adjusted(-2, -1, 2, 1), glow, sketch.colours.warning, 6, 1.5)
            if box.ink:
                box.ink(sketch, area)


Cell = Box | str | int


@cache
def _font(family: str, size: int, style: str) -> tuple[QFont, QFontMetricsF]:
    font = QFont()
    font.setFamilies([*_SERIFS, *_MATH, family] if style in ("roman", "italic") else [family])
    font.setPixelSize(size)
    font.setItalic(style == "italic")
    font.setBold(style == "bold")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # widths then scale evenly
    return font, QFontMetricsF(font)


@cache
def _formula_scale(family: str) -> float:
    """Serif fonts differ in width. At this scale a digit is 0.56 em wide in each, so slides fit alike."""
    return 56 / _font(family, 100, "roman")[1].horizontalAdvance("0")


def text(words: str, colour: str = "text", size: float = SIZE, style: str = "") -> Box:
    """Plain text. The styles are bold, and for formulas roman and italic."""
    family = theme.font().family()
    scale = _formula_scale(family) if style in ("roman", "italic") else 1
    font, metrics = _font(family, round(size * scale), style)

    def ink(sketch: Sketch, area: QRectF) -> None:
        sketch.painter.setFont(font)
        sketch.painter.setPen(QColor(getattr(sketch.colours, colour)))
        sketch.painter.drawText(QPointF(area.left(), area.center().y() + 0.32 * size), words)

    slant = 0.06 * size * (style == "italic")
    return Box(metrics.horizontalAdvance(words) + slant, 0.56 * size, 0.56 * size, ink=ink, plain=words)


def note(words: str) -> Box:
    return text(words, "muted", 23)


def boxed(cell: Cell) -> Box:
    if isinstance(cell, Box):
        return cell
    return text(cell) if isinstance(cell, str) else text(f"{cell:,}", style="roman")


def group(parts: Sequence[tuple[float, float, Box]], plain: str = "") -> Box:
    """A box around parts that are already placed."""
    width = max((x + box.width for x, _, box in parts), default=0)
    up = max((box.up - y for _, y, box in parts), default=0)
    down = max((box.down + y for _, y, box in parts), default=0)
    return Box(width, up, down, list(parts), plain=plain)


def across(*cells: Cell, gap: float = 48) -> Box:
    parts, x = [], 0.0
    for box in map(boxed, cells):
        parts.append((x, 0.0, box))
        x += box.width + gap
    return group(parts, (" ; " if gap else "").join(box.plain for _, _, box in parts))


def stack(*cells: Cell, gap: float = 20, left: bool = False) -> Box:
    boxes = list(map(boxed, cells))
    width, parts = max(box.width for box in boxes), []
    y = -(sum(box.height + gap for box in boxes) - gap) / 2
    for box in boxes:
        parts.append((0 if left else (width - box.width) / 2, y + box.up, box))
        y += box.height + gap
    return group(parts)


def keyed(cell: Cell, *keys: str) -> Box:
    box = boxed(cell)
    return Box(box.width, box.up, box.down, [(0, 0, box)], plain=box.plain, keys=keys)


def chip(cell: Cell, fill: str = "muted", *keys: str, place: int | None = None, pad: float = 6) -> Box:
    """On a tinted ground."""
    box = boxed(cell)
    size = box.width + 2 * pad + 6, box.up + pad, box.down + pad
    return Box(*size, [(pad + 3, 0, box)], plain=box.plain, keys=keys, fill=fill, place=place)


def rule(width: float, colour: str = "text", thickness: float = 1.5) -> Box:
    def ink(sketch: Sketch, area: QRectF) -> None:
        sketch.box(area, getattr(sketch.colours, colour), radius=min(3, thickness / 4))

    return Box(width, thickness / 2, thickness / 2, ink=ink)


def bar(share: float, width: float = 200, colour: str = "accent") -> Box:
    return group([(0, 0, rule(width, "subtle", 20)), (0, 0, rule(width * share, colour, 20))])


def table(
    head: Sequence[Cell], rows: Sequence[Sequence[Cell]], keys: str = "", current: int | None = None
) -> Box:
    """`keys` has a key for each column, or - for none. The row `current` is tinted."""
    titles = [note(cell) if isinstance(cell, str) else boxed(cell) for cell in head]
    lines = [titles, *([boxed(cell) for cell in row] for row in rows)]
    widths = [max(box.width for box in column) + 28 for column in zip(*lines, strict=True)]
    extents = [(max(box.up for box in line) + 4, max(box.down for box in line) + 4) for line in lines]
    lefts, height = [sum(widths[:at]) for at in range(len(widths))], sum(map(sum, extents))
    parts = [
        (left, 0.0, Box(width, height / 2, height / 2, keys=tuple(key.split(","))))
        for left, width, key in zip(lefts, widths, keys.split(), strict=False)
        if key != "-"
    ]
    y = -height / 2
    for at, (line, (up, down)) in enumerate(zip(lines, extents, strict=True)):
        cells = [(x + (w - box.width) / 2, 0.0, box) for x, w, box in zip(lefts, widths, line, strict=True)]
        said = " ; ".join(box.plain for box in line)
        parts.append(
            (0, y + up, Box(sum(widths), up, down, cells, plain=said, fill="accent" * (at - 1 == current)))
        )
        y += up + down
        parts.append((0, y, rule(sum(widths), "border" if at else "muted", 1)))
    return group(parts)
