"""Labels and tooltips in which a user's text stays text, and numbers as people write them."""

import html
import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from wordlab.messages import tr, tr_later
from wordlab_gui.app import theme

_FONTS = {"title": (1.35, True), "heading": (1.0, True), "caption": (0.9, False)}
_NAME_PART = re.compile(
    r"[\W_]*(?:\d[\d.]*|[A-Za-z]+|.)"
)  # a number, word or character, with the marks before it
SAMPLE_TITLES = {"sample:en": tr_later("English sample"), "sample:zh": tr_later("Chinese sample")}


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A plain-text label. Roles: title, heading, muted, caption (small and muted), warning, error."""
    return _styled(QLabel(), text, role, wrap)


def elided_label(text: str = "", role: str = "") -> QLabel:
    """A one-line `label` that ends in … where it has no room, and so never widens its layout."""
    return _styled(_ElidedLabel(), text, role, False)


def name_label(name: str, others: Callable[[], Iterable[str]], role: str = "") -> QLabel:
    """An `elided_label` for a model's name, shortened by `elided_name`."""
    return _styled(_ElidedLabel(others), name, role, False)


def elided_name(metrics: QFontMetrics | QFontMetricsF, name: str, others: Iterable[str], width: float) -> str:
    """Shorten a name to fit, keeping the parts that tell it from the others: "Skip…dim 50"."""
    if metrics.horizontalAdvance(name) <= width:
        return name
    others = [other for other in others if other != name]
    ending = name.partition(" · ")[2]  # what a sweep added
    unique = bool(ending) and not any(other.endswith(f" · {ending}") for other in others)
    if unique and metrics.horizontalAdvance(f"…{ending}") <= width:
        return f"…{ending}"
    parts = _NAME_PART.findall(name[:200])
    forks = {_first_difference(parts, _NAME_PART.findall(other)) for other in others}
    forks = {min(fork, len(parts) - 1) for fork in forks} or {0}

    def worth(place: int) -> int:
        return -min(abs(place - fork) for fork in {0, *forks})

    shown = list(parts)
    for place in sorted(set(range(len(parts))) - forks, key=worth):
        shown[place] = "…"
        name = re.sub(r"[ ,·…]*…[ ,·…)]*", "…", "".join(shown))
        if metrics.horizontalAdvance(name) <= width:
            return name
    return metrics.elidedText(name.strip("…"), Qt.TextElideMode.ElideMiddle, int(width))


def _first_difference(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def ignore_width(widget: QWidget) -> None:
    """Whatever it holds, it does not widen its layout."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)


def tooltip(text: str) -> str:
    """For setToolTip: plain text, wrapped if it is long, with its line breaks kept."""
    spacing = "pre-wrap" if max(map(len, text.split("\n"))) > 50 else "pre"
    return f'<p style="white-space: {spacing}">{html.escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """For a button, menu item or tab, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def corpus_title(name: str) -> str:
    """A corpus's name, or a sample's in the interface's language."""
    return tr(SAMPLE_TITLES[name]) if name in SAMPLE_TITLES else name


def short_number(value: float) -> str:
    """950, 12k, 4.1M."""
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size * 0.9995:
            return f"{value / size:.3g}{suffix}"
    return f"{value:.3g}"


def duration(seconds: float) -> str:
    if 0 < seconds < 0.05:
        return tr("{seconds} s", seconds=f"{max(seconds, 0.01):.2f}")
    if seconds < 99.5:
        return tr("{seconds} s", seconds=f"{seconds:.{1 if seconds < 9.95 else 0}f}")
    if seconds < 5400:
        return tr("{minutes:.0f} min", minutes=seconds / 60)
    return tr("{hours:.1f} h", hours=seconds / 3600)


def percent(share: float) -> str:
    """42%, 4.2%, 0.042%."""
    return f"{100 * share:.0f}%" if share >= 0.0995 else f"{100 * share:.2g}%"


def scientific(value: float, decimals: int = 1) -> str:
    """4.2e-7."""
    return f"{value:.{decimals}e}".replace("e-0", "e-")


def chance(probability: float, decimals: int = 1) -> str:
    """A `percent`, or `scientific` once that would be mostly zeros."""
    return percent(probability) if probability >= 1e-4 else scientific(probability, decimals)


class WrappedHtml(QLabel):
    """Rich text, in which users' words must be escaped. A very long word does not widen its layout."""

    def __init__(self, markup: str = "") -> None:
        super().__init__(markup, wordWrap=True, textFormat=Qt.TextFormat.RichText)
        ignore_width(self)


class _ElidedLabel(QLabel):
    def __init__(self, others: Callable[[], Iterable[str]] | None = None) -> None:
        super().__init__()
        self._others = others

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        metrics, width = self.fontMetrics(), area.width() + 1
        if self._others:
            shown = elided_name(metrics, self.text(), self._others(), width)
        else:
            shown = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, width)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), shown)


def _styled(widget: QLabel, text: str, role: str, wrap: bool) -> QLabel:
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    if role in _FONTS:
        widget.setFont(theme.font(_FONTS[role][0], bold=_FONTS[role][1]))
    return widget


def field_title(name: str) -> str:
    """The fields that Wordlab names itself are shown in the user's language."""
    return {"year": tr("year"), "file": tr("file"), "folder": tr("folder")}.get(name, name)
