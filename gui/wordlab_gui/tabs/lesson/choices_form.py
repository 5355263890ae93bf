"""What the user can change: the sentences, and the settings that the current step follows."""

from dataclasses import asdict
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QPlainTextEdit, QSpinBox

from wordlab.lesson.sentences import Choices
from wordlab.lesson.worked import Worked
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.lesson.chapters.huffman import ENDS
from wordlab_gui.widgets.controls import button, combo_box
from wordlab_gui.widgets.layout import STRETCH, column, panel, row
from wordlab_gui.widgets.text import label
from wordlab_gui.widgets.undo_history import UndoHistory


def example_sentences() -> str:
    return tr("I like tea\nI like coffee\nyou like tea\nI drink tea\nI like New York\nyou love New York")


class ChoicesForm(QObject):
    """`side` goes beside the slide and `settings` under it. `kept` outlives the window."""

    changed = Signal()

    def __init__(self, parent: QObject, state: State, kept: dict[str, Any]) -> None:
        super().__init__(parent)
        self._kept, self._values = kept, kept.setdefault("choices", {})
        self.editor = QPlainTextEdit(kept.get("sentences", example_sentences()), tabChangesFocus=True)
        UndoHistory(state, self.editor, "lesson")
        self.editor.setAccessibleName(tr("Sentences"))
        self.editor.textChanged.connect(self._edited)
        self.sentence = combo_box(tr("The sentence to work through"))
        self.sentence.activated.connect(lambda at: self.choose(sentence=at, place=None))
        self.side = panel(
            column(
                label(tr("Training set, a sentence a line"), "caption"),
                self.editor,
                label(tr("The sentence to work through"), "caption"),
                self.sentence,
                button(tr("Restore the example"), lambda: self.editor.setPlainText(example_sentences())),
                spacing=4,
            )
        )
        self.side.setMaximumWidth(theme.scaled(230))

        fields: dict[str, tuple[str, QSpinBox | QDoubleSpinBox | QLineEdit]] = {
            "n": ("n", QSpinBox(minimum=1, maximum=4)),
            "added": (tr("Smoothing k"), QDoubleSpinBox(minimum=0.01, maximum=5, singleStep=0.1)),
            "test": (tr("Test sentence"), QLineEdit(maxLength=200)),
            "typed": (tr("Typed so far"), QLineEdit(maxLength=200)),
            "merge": (tr("Merge number"), QSpinBox(minimum=ENDS + 1, maximum=999)),
            "window": (tr("Window c"), QSpinBox(minimum=1, maximum=4)),
            "rate": (
                tr("Learning rate η"),
                QDoubleSpinBox(decimals=3, minimum=0.001, maximum=1, singleStep=0.05),
            ),
            "negatives": (tr("Negatives (k)"), QSpinBox(minimum=1, maximum=8)),
        }
        self.fields: dict[str, Any] = {name: field for name, (_, field) in fields.items()}
        self._panels, values = {}, asdict(self.choices)
        for name, (title, field) in fields.items():
            field.setAccessibleName(title)
            if isinstance(field, QLineEdit):
                field.setText(values[name])
                field.setMaximumWidth(theme.scaled(320))
                field.textChanged.connect(lambda text, name=name: self.choose(**{name: text}))
            else:
                field.setValue(values[name])
                field.valueChanged.connect(lambda value, name=name: self.choose(**{name: value}))
            self._panels[name] = panel(row(label(title), (field, 9), STRETCH, spacing=4))
        self.settings = row(
            *((each, 3 * (name in ("test", "typed"))) for name, each in self._panels.items()), spacing=12
        )
        self.settings.addStretch(1)
        self.offer("")

    @property
    def choices(self) -> Choices:
        return Choices(self.editor.toPlainText(), "sentences" not in self._kept, **self._values)

    def choose(self, **values: object) -> None:
        self._values.update(values)
        self.changed.emit()

    def offer(self, names: str) -> None:
        for name in sorted(self._panels, key=lambda name: name in names.split()):  # hide, then show
            self._panels[name].setVisible(name in names.split())

    def follow(self, worked: Worked) -> None:
        self.sentence.clear()
        self.sentence.addItems([" ".join(sentence) for sentence in worked.candidates])
        self.sentence.setCurrentIndex(worked.chosen)
        self.fields["test"].setPlaceholderText(" ".join(worked.counting.test))
        self.fields["typed"].setPlaceholderText(" ".join(worked.counting.typed))
        with QSignalBlocker(self.fields["merge"]):
            self.fields["merge"].setMaximum(max(len(worked.tree.inner) - ENDS, ENDS + 1))

    def _edited(self) -> None:
        """The example is not kept, so that it follows the language."""
        self._kept["sentences"] = self.editor.toPlainText()
        if self._kept["sentences"] == example_sentences():
            del self._kept["sentences"]
        self.choose(place=None)
