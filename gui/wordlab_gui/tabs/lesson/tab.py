"""The Lesson tab."""

from importlib import import_module

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, Tab
from wordlab_gui.tabs.lesson.chapter import Chapter, ChapterFigure
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.export import picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.text import label

_USUAL = QSize(860, 600)  # the tab in a 1280x720 window
_TEXT_LINES = 3  # kept free for the paragraph, so that the figure stays still from step to step
_REMEMBERED = {"chapter": str, "step": int, "sentences": str}  # from one session to the next


def _warm_up(job: Job) -> None:
    """Import the chapters and load the tree's kernels, which is too slow for the interface thread."""
    import_module("wordlab_gui.tabs.lesson.contents")
    import_module("wordlab.lesson.six_words").load_kernels()


class LessonTab(Tab):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._warm = False
        for key, kind in _REMEMBERED.items():
            if isinstance(value := state.preferences.get(f"lesson/{key}"), kind):
                self.kept.setdefault(key, value)
        state.task(self).start(_warm_up, self._warmed)

    def empty(self) -> Empty | None:
        text = tr(
            "From a table of counts to word2vec and a neural network, a step at a time, with real numbers."
        )
        return None if self._warm else Empty(tr("Preparing the lesson…"), text, icon="school-outline")

    def build(self) -> QWidget:
        from wordlab_gui.tabs.lesson.contents import make_chapters

        named = make_chapters(self, self.state, self.kept)
        self.chapters = {key: chapter for key, (_, chapter) in named.items()}
        self.contents = Segmented({key: name for key, (name, _) in named.items()}, self.kept.get("chapter"))
        self.step: int = self.kept.get("step", 0)
        self.figure = ChapterFigure(self.chapter)
        self.text, self.position = label(wrap=True), label(role="muted")
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.back = button(tr("Back"), lambda: self.advance(-1), icon="chevron-left", tip=tr("← or Page Up"))
        self.next = button(
            tr("Next"), lambda: self.advance(1), icon="chevron-right", primary=True, tip=tr("→ or Page Down")
        )
        sides = [chapter.side for chapter in self.chapters.values() if chapter.side]
        self.card = Card(
            "",
            self.text,
            (row(*sides, (self.figure, 1)), 1),
            tools=(self.position, picture_button(self.state, self.figure, tr("Lesson"))),
        )
        self.card.body.setSpacing(4)
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # the arrow follows the word
        self._size_text()
        self._take_keys()

        self.contents.changed.connect(self._open_chapter)
        self.state.word_selected.connect(self.invalidate)
        for chapter in self.chapters.values():
            chapter.changed.connect(self.refresh)
        for keys, action in [
            (("Right", "PgDown"), lambda: self.advance(1)),
            (("Left", "PgUp"), lambda: self.advance(-1)),
            (("R",), lambda: self.chapter.repeat()),
        ]:
            shortcut = QShortcut(self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(action)
        tools = row(*(chapter.tools for chapter in self.chapters.values()), STRETCH, self.back, self.next)
        return panel(column(self.contents, (self.card, 1), tools, margin=MARGIN))

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.contents.value]

    def keep(self) -> None:
        self.kept.update(chapter=self.contents.value, step=self.step)
        for key in _REMEMBERED:
            self.state.preferences.set(f"lesson/{key}", self.kept.get(key))

    def advance(self, steps: int) -> None:
        """Go on by one step, or back by one, into the next chapter if need be."""
        keys, step = list(self.chapters), self.step + steps
        if 0 <= step < len(self.chapter.steps()):
            self.step = step
        elif 0 <= (at := keys.index(self.contents.value) + steps) < len(keys):
            self.contents.set_value(keys[at])
            self.step = 0 if steps > 0 else len(self.chapter.steps()) - 1
        self.figure.setFocus()
        self.refresh()

    def refresh(self) -> None:
        chapter, keys = self.chapter, list(self.chapters)
        steps = chapter.steps()
        self.step = min(self.step, len(steps) - 1)
        for each in sorted(self.chapters.values(), key=lambda each: each is chapter):  # hide, then show
            for widget in filter(None, (each.tools, each.side)):
                widget.setVisible(each is chapter)
        chapter.enter(self.step)
        self.card.title.setText(steps[self.step].title)
        self.text.setText(steps[self.step].text)
        self.position.setText(tr("Step {number} of {count}", number=self.step + 1, count=len(steps)))
        self.back.setEnabled((self.contents.value, self.step) != (keys[0], 0))
        self.next.setEnabled((self.contents.value, self.step) != (keys[-1], len(steps) - 1))
        self.figure.setAccessibleName(steps[self.step].title)
        self.figure.show_step(chapter, self.step)
        self.keep()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.content:
            self._take_keys()

    def take_focus(self) -> None:
        if self.content:
            self._take_keys()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.content:
            self._size_text()

    def _take_keys(self) -> None:
        """Focus the figure once the change of tab is over, so that the arrow keys work at once."""
        QTimer.singleShot(0, self.figure, self.figure.setFocus)

    def _size_text(self) -> None:
        """The words grow with the figure, for the back of the room."""
        scale = min(max(1.0, min(self.width() / _USUAL.width(), self.height() / _USUAL.height())), 1.8)
        self.card.title.setFont(theme.font(1.3 * scale, bold=True))
        self.text.setFont(theme.font(1.08 * scale))
        self.text.setMinimumHeight(_TEXT_LINES * (self.text.fontMetrics().lineSpacing() + 2))

    def _warmed(self, _: object) -> None:
        self._warm = True
        self.invalidate()

    def _open_chapter(self) -> None:
        self.step = 0
        self.figure.setFocus()
        self.refresh()
