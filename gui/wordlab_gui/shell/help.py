"""A short page of help for each tab, read from resources/help in the interface's language."""

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from wordlab.messages import tr
from wordlab_gui.app import language, theme
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.layout import MARGIN, column


class HelpDialog(QDialog):
    """It is not modal, so that it can be followed step by step."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Wordlab help"))
        self.pages = Segmented(
            {"start": tr("Getting started")} | {key: tr(name) for key, name in TABS.items()}
        )
        self.text = QTextBrowser(openLinks=False)
        self.text.document().setDocumentMargin(MARGIN)
        self.setLayout(column(self.pages, self.text, margin=MARGIN))
        room = parent.screen().availableSize()
        self.resize(min(theme.scaled(720), room.width()), min(theme.scaled(600), room.height() - 60))
        self.pages.changed.connect(self._read)
        self._read("start")

    def _read(self, page: str) -> None:
        path = theme.RESOURCES / "help" / language.current() / f"{page}.md"
        self.text.document().setMarkdown(
            path.read_text("utf-8"), QTextDocument.MarkdownFeature.MarkdownDialectGitHub
        )


def show_help(menu_bar: QWidget, page: str) -> HelpDialog:
    """The menu bar owns the dialog, so a change of language or theme closes it."""
    dialog = menu_bar.findChild(HelpDialog) or HelpDialog(menu_bar)
    dialog.pages.set_value(page)
    dialog.text.setFocus()
    dialog.show()
    dialog.activateWindow()
    return dialog
