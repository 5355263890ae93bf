"""Loss curves overlaid, with a legend that reads off the values under a crosshair."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt

from wordlab.analysis.curves import Curve, log_ticks, value_range
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.plot import Plot
from wordlab_gui.widgets.text import duration, elided_name, short_number

_NAME_WIDTH = 260  # pixels
_LEGEND_ROWS = 12


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    raw: Curve  # on the training text
    smooth: Curve
    validation: Curve
    level: bool  # an n-gram: its one validation loss is drawn as a horizontal line
    sets_range: bool  # a run that diverged would flatten the others
    sampled: bool = False  # measured on part of the validation set, so the run's card has another figure


class _Axis(pg.AxisItem):
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        numbers = [10**value if self.logMode else value for value in values]
        return [short_number(number) if abs(number) >= 10_000 else f"{number:.4g}" for number in numbers]

    def logTickValues(self, low: float, high: float, size: float, usual: list) -> list:
        return [(None, log_ticks(low, high))]


class LossPlot(Plot):
    def __init__(self) -> None:
        super().__init__(axisItems={side: _Axis(side) for side in ("left", "bottom")})
        colours = theme.colours()
        self.series: Sequence[Series] = ()
        self._lines: list[pg.PlotDataItem] = []
        self._by_seconds, self._logarithmic, self._moved = False, False, False
        self._crosshair = pg.InfiniteLine(pen=pg.mkPen(colours.muted, style=Qt.PenStyle.DotLine))
        self._crosshair.hide()
        self.addItem(self._crosshair, ignoreBounds=True)
        self.readings = pg.TextItem(anchor=(1, 0), fill=theme.translucent(colours.surface, 0.85))
        self.readings.setParentItem(self.getViewBox())
        self.readings.setFont(theme.font(0.9))
        self.getViewBox().sigResized.connect(self._place_readings)
        self.getViewBox().sigRangeChangedManually.connect(self._stop_following)
        self.getViewBox().disableAutoRange()
        self.scene().sigMouseMoved.connect(self._point_at)
        self.scene().sigMouseClicked.connect(lambda click: self.fit() if click.double() else None)

    def set_axes(self, y_title: str, by_seconds: bool, logarithmic: bool) -> None:
        self._by_seconds, self._logarithmic, self._moved = by_seconds, logarithmic, False
        self.setLabel("bottom", tr("Seconds") if by_seconds else tr("Tokens read"))
        self.setLabel("left", y_title)
        self.getPlotItem().setLogMode(y=logarithmic)

    def show_series(self, series: Sequence[Series]) -> None:
        self.series = series
        curves = [each for each in series if not each.level] or series
        end = max(
            [curve.x[-1] for each in curves for curve in (each.raw, each.validation) if len(curve.x)] or [1]
        )
        strokes = [stroke for each in series for stroke in _strokes(each, end, self.devicePixelRatioF())]
        while len(self._lines) > len(strokes):
            self.removeItem(self._lines.pop())
        while len(self._lines) < len(strokes):
            self._lines.append(self.getPlotItem().plot(antialias=True))
        for line, (x, y, style) in zip(self._lines, strokes, strict=True):
            line.setData(x, y, **style)
        if not self._moved:
            shown = [curve for each in series if each.sets_range for curve in (each.raw, each.validation)]
            self.setRange(xRange=(0, end * 1.02), yRange=value_range(shown, self._logarithmic), padding=0)
        self._show_readings()

    def fit(self) -> None:
        self._moved = False
        self.show_series(self.series)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._crosshair.hide()
        self._show_readings()

    def _stop_following(self) -> None:
        self._moved = True

    def _place_readings(self) -> None:
        self.readings.setPos(self.getViewBox().width() - 4, 2)

    def _point_at(self, position: QPointF) -> None:
        self._crosshair.setVisible(self.getViewBox().sceneBoundingRect().contains(position))
        self._crosshair.setValue(self.getViewBox().mapSceneToView(position).x())
        self._show_readings()

    def recolour(self) -> None:
        super().recolour()
        self._show_readings()

    def _show_readings(self) -> None:
        """Each run's last values, or those at the crosshair."""
        colours, x = theme.colours(), self._crosshair.value() if self._crosshair.isVisible() else None

        def reading(curve: Curve, level: bool) -> str:
            value = None if not len(curve.y) else curve.y[-1] if x is None or level else curve.at(x)
            return "" if value is None else f"{value:.4g}" if value < 1e4 else short_number(value)

        def line(cells: list[str], colour: str) -> str:
            figures = "".join(f'<td align="right">&nbsp;&nbsp;{cell}</td>' for cell in cells[1:])
            return f'<tr style="color: {colour}"><td>{cells[0]}</td>{figures}</tr>'

        place = "" if x is None else duration(x) if self._by_seconds else short_number(x)
        validation_key = f"• {tr('validation')}" if any(len(s.validation.y) for s in self.series) else ""
        rows = [line([place, f"— {tr('training')}", validation_key], colours.muted)]
        names = [each.name for each in self.series]
        for each in self.series[-_LEGEND_ROWS:]:
            mark = f'<span style="color: {each.colour}">{"--" if each.level else "●"}</span>'
            name = f"{mark} {html.escape(elided_name(self.fontMetrics(), each.name, names, _NAME_WIDTH))}"
            validation = reading(each.validation, each.level)
            about = "≈ " if each.sampled and validation else ""
            rows.append(line([name, reading(each.smooth, False), about + validation], colours.text))
        self.readings.setHtml(f'<table cellspacing="1">{"".join(rows)}</table>' if self.series else "")
        self._place_readings()


def _strokes(series: Series, end: float, pixel: float) -> list[tuple[object, object, dict[str, object]]]:
    colour, validation = series.colour, series.validation
    if series.level:
        dashes = pg.mkPen(colour, width=1.5 * pixel, style=Qt.PenStyle.DashLine)
        return [([0, end * 1.02], [validation.y[-1]] * 2, {"pen": dashes, "symbol": None})]
    dots = {"symbol": "o", "symbolSize": 4, "symbolPen": None, "symbolBrush": colour}
    return [
        (*series.raw, {"pen": pg.mkPen(theme.translucent(colour, 0.3), width=pixel), "symbol": None}),
        (*series.smooth, {"pen": pg.mkPen(colour, width=2 * pixel), "symbol": None}),
        (*validation, {"pen": pg.mkPen(theme.translucent(colour, 0.6), width=pixel), **dots}),
    ]
