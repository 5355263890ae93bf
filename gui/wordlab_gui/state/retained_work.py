"""Background work and its results, retained when a change of theme or language rebuilds the widgets."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from wordlab_gui.state.state import State


class RetainedWork(QObject):
    """Keep one in a tab's `kept`. Its `task` goes on between `detach` and the next view's `attach`.

    Give the task this object's methods as callbacks, and let views follow its signals.
    """

    def __init__(self, state: State, again: Callable[[], object]) -> None:
        super().__init__(state)
        self.state = state
        self.task = state.task(self, again)

    def attach(self, view: QObject) -> None:
        """The status bar offers to restart stopped work while its view is visible."""
        self.task.setParent(view)

    def detach(self) -> None:
        self.task.setParent(self)
