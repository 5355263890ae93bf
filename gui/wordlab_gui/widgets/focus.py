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
    for child in dict.fromkeys([*_widgets_in(widget.layout()), *children]):
        if child.isVisible():
            yield from _in_reading_order(child)


def _widgets_in(layout: QLayout | None) -> list[QWidget]:
    """In the layout's order.

    This avoids `itemAt`. PySide would keep its wrapper of an item after Qt had deleted the item, and crash
    when it next made an object at that address.
    """
    if layout is None or (parent := layout.parentWidget()) is None:
        return []
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    places = {layout.indexOf(widget): [widget] for widget in parent.findChildren(QWidget, options=direct)}
    places |= {
        layout.indexOf(inner): _widgets_in(inner) for inner in layout.findChildren(QLayout, options=direct)
    }
    return [widget for place in sorted(places) if place >= 0 for widget in places[place]]
