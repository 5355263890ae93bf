"""A pyqtgraph plot in the window's colours. Importing it is slow, so only tabs that plot do."""

import pyqtgraph as pg

from wordlab_gui.app import theme


class Plot(pg.PlotWidget):
    """Axis titles are rich text, so they are for Wordlab's own words only."""

    def __init__(self, x_title: str = "", y_title: str = "", *, axes: bool = True, **options: object) -> None:
        super().__init__(enableMenu=False, **options)
        self.setAntialiasing(True)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # or a saved SVG would hold a bitmap
        plot = self.getPlotItem()
        plot.hideButtons()
        for side, title in (("bottom", x_title), ("left", y_title)):
            axis = plot.getAxis(side)
            axis.setStyle(tickFont=theme.font(0.9), maxTickLevel=1, maxTextLevel=1)
            axis.enableAutoSIPrefix(False)
            axis.setLabel(title or None)
            plot.showAxis(side, axes)
        plot.showGrid(axes, axes, 0.15)
        Plot.recolour(self)

    def recolour(self) -> None:
        colours, plot = theme.colours(), self.getPlotItem()
        self.setBackground(colours.surface)
        for side in ("bottom", "left"):
            axis = plot.getAxis(side)
            axis.setPen(colours.border)
            axis.setTickPen(colours.muted)
            axis.setTextPen(colours.muted)  # also of its title
        for item in self.scene().items():
            if isinstance(item, pg.TextItem):
                item.setColor(colours.muted)
                item.fill = pg.mkBrush(theme.translucent(colours.surface, 0.85))
