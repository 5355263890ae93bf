"""The About dialog, with the credits."""

from PySide6.QtWidgets import QApplication, QDialog, QWidget

from wordlab.messages import tr
from wordlab.version import name_and_version
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import STRETCH, column, row
from wordlab_gui.widgets.text import label


def show_about(parent: QWidget) -> QDialog:
    dialog, picture, title = QDialog(parent), label(), name_and_version()
    picture.setPixmap(QApplication.windowIcon().pixmap(72, 72))
    credits = [
        tr("The samples are sentences by the contributors to Tatoeba (tatoeba.org), under CC BY 2.0 FR."),
        tr(
            "Pinyin draws on CC-CEDICT (MDBG, CC BY-SA 4.0), SUBTLEX-CH word counts (Cai and Brysbaert, "
            "2010), pypinyin and jieba's word counts (MIT)."
        ),
        tr("The samples, the dictionary and word counts of People's Daily Online come with the hsg package."),
        tr("Chinese is segmented by rjieba and converted by OpenCC."),
        tr("Built with Qt for Python (LGPL), NumPy, Numba, pyqtgraph and Material Design Icons."),
    ]
    text = column(
        label(title, "title"),
        label(tr("A workbench for the classic language models. Free under the MIT licence."), wrap=True),
        label(tr("Credits"), "heading"),
        *(label(credit, "muted", wrap=True) for credit in credits),
        row(STRETCH, button(tr("Close"), dialog.accept)),
        spacing=10,
    )
    dialog.setWindowTitle(tr("About Wordlab"))
    dialog.setLayout(row(column(picture, STRETCH), (text, 1), spacing=20, margin=20))
    dialog.resize(560, dialog.heightForWidth(560))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog
