"""Moving the focus with Tab. Qt goes in the order of making, and much of the window is made on demand."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QSplitter, QTabWidget, QWidget


def next_stop(window: QWidget, forwards: bool) -> QWidget | None:
    """Where Tab or Shift+Tab goes from the widget that has the focus, in reading order and round again."""
    widgets = list(_in_reading_order(window))[:: 1 if forwards else -1]
    focused = window.focusWidget()
    after = widgets.index(focused) + 1 if focused in widgets else 0
    return next(filter(_is_stop, widgets[after:] + widgets[:after]), None)


def first_stop(widget: QWidget) -> QWidget | None:
    return next(filter(_is_stop, _in_reading_order(widget)), None)


def _is_stop(widget: QWidget) -> bool:
    if (
        isinstance(widget, QAbstractButton)
        and (group := widget.group())
        and group.checkedButton() not in (widget, None)
    ):
        return False  # the arrow keys move within a group
    return (
        widget.isEnabled()
        and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and not widget.focusProxy()
    )


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """A widget and all that is visible in it, as its layouts arrange them."""
    yield widget
    children = [child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow()]
    if isinstance(widget, QSplitter):
        children.sort(key=widget.indexOf)
    elif isinstance(widget, QTabWidget):
        children.sort(key=lambda child: (child.y() > widget.tabBar().geometry().center().y(), child.x()))
    for child in dict.fromkeys([*_widgets_in(widget.layout(), children), *children]):
        if child.isVisible():
            yield from _in_reading_order(child)


def _widgets_in(layout: QLayout | None, widgets: list[QWidget]) -> list[QWidget]:
    """Those of `widgets` that the layout holds, in its order.

    This avoids `itemAt`: PySide would keep its wrapper of an item after Qt had deleted the item, and crash
    when it next made an object at that address. It avoids `findChildren` too, which ties what it finds to
    the parent's wrapper. For one of Qt's inner widgets that is short-lived, and takes the others with it.
    """
    if layout is None:
        return []
    places = {layout.indexOf(widget): [widget] for widget in widgets}
    inner = (child for child in layout.children() if isinstance(child, QLayout))
    places |= {layout.indexOf(each): _widgets_in(each, widgets) for each in inner}
    return [widget for place in sorted(places) if place >= 0 for widget in places[place]]
