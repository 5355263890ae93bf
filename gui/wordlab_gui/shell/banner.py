"""Problems, shown over the foot of the window until dismissed. They never block or take the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QWidget

from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.text import label

_MOST_MESSAGES, _LONGEST_MESSAGE, _WIDTH = 3, 600, 640


class Banner(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.messages: list[str] = []
        sign, self.text = label(), label(wrap=True)
        sign.setPixmap(theme.icon("alert-circle-outline", theme.colours().bad).pixmap(22, 22))
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = icon_button("close", tr("Dismiss"), self.dismiss)
        self.setLayout(
            row(column(sign, STRETCH), (self.text, 1), column(close, STRETCH), spacing=10, margin=MARGIN)
        )
        over.installEventFilter(self)
        self.hide()

    def add(self, message: str) -> None:
        message = message if len(message) <= _LONGEST_MESSAGE else message[:_LONGEST_MESSAGE] + "…"
        self.messages = list(dict.fromkeys([*self.messages, message]))[-_MOST_MESSAGES:]
        self.text.setText("\n\n".join(self.messages))
        self.show()
        self.raise_()
        self._place()

    def dismiss(self) -> None:
        self.messages = []
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width = min(_WIDTH, self._over.width() - 2 * MARGIN)
        height = self.heightForWidth(width)
        self.setGeometry(
            (self._over.width() - width) // 2, self._over.height() - height - 4 * MARGIN, width, height
        )
