"""Named colours, fonts and icons. Read them as you build: a change of theme rebuilds the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from itertools import product
from math import dist
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

if TYPE_CHECKING:
    from qtawesome import IconicFont

_PACKAGE = Path(__file__).parents[1]
# A wheel has the resources inside the package, and a checkout at its top.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parents[1]) / "resources"


@dataclass(frozen=True)
class Colours:
    """Each is "#rrggbb"."""

    dark: bool
    window: str  # behind everything
    surface: str  # cards, plots and fields
    subtle: str  # hover, tracks and stripes
    border: str
    text: str
    muted: str  # secondary text and axes
    accent: str
    on_accent: str  # text on the accent
    accent_soft: str  # selections
    good: str
    warning: str
    bad: str
    models: tuple[str, ...]


LIGHT = Colours(
    dark=False, window="#f4f5f8", surface="#ffffff", subtle="#eceef3", border="#d9dce4", text="#1c2130",
    muted="#646c80", accent="#3d5fe0", on_accent="#ffffff", accent_soft="#e2e8fd",
    good="#178a55", warning="#b06a00", bad="#cf3440",
    models=("#3572e3", "#0f9b8e", "#5c9e1f", "#e07b12", "#d9435f", "#8a55dd",
            "#0e93c4", "#c2479f", "#a3850a", "#8c6248", "#5a6b8c", "#2b7a4b"),
)  # fmt: skip
DARK = Colours(
    dark=True, window="#15171d", surface="#1e2129", subtle="#2a2e39", border="#363b49", text="#e5e8f0",
    muted="#98a0b3", accent="#7c9bff", on_accent="#10131c", accent_soft="#2b3558",
    good="#4cc790", warning="#efb04e", bad="#ff7780",
    models=("#6ba0ff", "#35c9ba", "#93d052", "#ffa64d", "#ff7790", "#b58cff",
            "#4cc6f2", "#f07fd0", "#dcc04a", "#c79c80", "#9aabcc", "#63bd8a"),
)  # fmt: skip
SCALES = (80, 90, 100, 110, 125, 150, 175, 200)  # per cent
_current, _scale = LIGHT, 1.0


def colours() -> Colours:
    return _current


def model_colour(number: int) -> str:
    """Also serves for clusters and other categories."""
    if 0 <= number < len(_current.models):
        return _current.models[number]
    further = _further_colours()
    colour = QColor(*further[(number - len(_current.models)) % len(further)])
    return (blend(0.3, colour.name(), "#ffffff") if _current.dark else colour).name()


@cache
def _further_colours() -> list[tuple[int, int, int]]:
    """RGB for the light theme. Each is the one that lies farthest from all before it."""

    def rgb(colour: QColor) -> tuple[int, int, int]:
        return colour.red(), colour.green(), colour.blue()

    shades = product(range(0, 360, 10), ((230, 75), (230, 105), (120, 90), (130, 140)))
    grid = (rgb(QColor.fromHsl(hue, *shade)) for hue, shade in shades)
    named = [rgb(QColor(colour)) for colour in LIGHT.models]
    gaps = {colour: min(dist(colour, other) for other in named) for colour in grid}
    chosen: list[tuple[int, int, int]] = []
    while gaps:
        chosen.append(last := max(gaps, key=gaps.__getitem__))
        gaps = {colour: min(gap, dist(colour, last)) for colour, gap in gaps.items() if colour != last}
    return chosen


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def blend(share: float, *stops: str) -> QColor:
    """The colour at this share, from 0 to 1, of the way along a gradient through evenly spaced stops."""
    along = min(max(share, 0.0), 1.0) * (len(stops) - 1)
    step = min(int(along), len(stops) - 2)
    start, end = QColor(stops[step]), QColor(stops[step + 1])
    channels = (QColor.red, QColor.green, QColor.blue)
    return QColor(*(round(part(start) + (part(end) - part(start)) * (along - step)) for part in channels))


def scaled(pixels: float) -> int:
    """A length that holds text, at the scale that the user chose."""
    return round(pixels * _scale)


@cache
def _system_font() -> QFont:
    return QApplication.font()


def font(scale: float = 1.0, *, bold: bool = False, mono: bool = False) -> QFont:
    """The interface's font, `scale` times its usual size."""
    usual = QApplication.font()
    result = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if mono else QFont(usual)
    result.setPointSizeF(usual.pointSizeF() * scale)
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return result


@cache
def _icon_font() -> "IconicFont":
    """qtawesome's own loader would load twelve fonts, and on Windows install them in the user's profile."""
    import qtawesome

    font_file, charmap = (
        next(Path(qtawesome.__file__).parent.glob(f"fonts/materialdesignicons6-*.{suffix}"))
        for suffix in ("ttf", "json")
    )
    icons = qtawesome.IconicFont()
    icons.load_font("mdi6", font_file.name, charmap.name, str(font_file.parent))
    return icons


def icon(name: str, colour: str | None = None) -> QIcon:
    """A Material Design icon by its name, such as "play" or "magnify"."""
    disabled = translucent(_current.muted, 0.4)
    return _icon_font().icon(f"mdi6.{name}", color=colour or _current.muted, color_disabled=disabled)


def apply(choice: str, scale: int = 100) -> None:
    """Apply the theme "light", "dark" or "system" to the application, at one of SCALES."""
    global _current, _scale
    if (wanted := (scale if scale in SCALES else 100) / 100) != _scale:
        _scale, resized = wanted, QFont(_system_font())
        resized.setPointSizeF(resized.pointSizeF() * _scale)
        QApplication.setFont(resized)
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = _style_sheet()
    if not application.styleSheet():
        application.setStyle("Fusion")
    if application.styleSheet() != sheet:
        application.setPalette(_palette(_current))
        application.setStyleSheet(sheet)


@contextmanager
def on_paper(view: QWidget) -> Iterator[None]:
    """The light theme for a moment, for one view. One that keeps colours has a method `recolour`."""
    global _current
    if not _current.dark:
        yield
        return
    own_sheet = view.styleSheet()
    parts = [each for each in (view, *view.findChildren(QWidget)) if hasattr(each, "recolour")]
    try:
        _current = LIGHT
        view.setStyleSheet(f"* {{ color: {LIGHT.text}; }} {_style_sheet()} {own_sheet}")
        for part in parts:
            part.recolour()
        yield
    finally:
        _current = DARK
        view.setStyleSheet(own_sheet)
        for part in parts:
            part.recolour()


def _style_sheet() -> str:
    return Template((RESOURCES / "style.qss").read_text("utf-8")).substitute(
        asdict(_current),
        icons=(RESOURCES / "icons").as_posix(),
        shade="dark" if _current.dark else "light",
        tick=scaled(14),
    )


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.surface), QColor(c.window))
    texts = [role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText]
    for colour, roles in [
        (c.text, texts),
        (c.surface, [role.Base, role.Button, role.ToolTipBase]),
        (c.window, [role.Window, role.AlternateBase]),
        (c.muted, [role.PlaceholderText]),
        (c.accent_soft, [role.Highlight]),
        (c.accent, [role.Accent, role.Link, role.LinkVisited]),
        (c.border, [role.Mid, role.Dark]),
    ]:
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, translucent(c.muted, 0.6))
    return palette
