"""The Lesson tab."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, Tab
from wordlab_gui.tabs.lesson.slide import Slide, Step, as_pdf
from wordlab_gui.tabs.lesson.source_dialog import SourceDialog
from wordlab_gui.tabs.lesson.view import Presentation, SlideView
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button, combo_box, icon_button
from wordlab_gui.widgets.export import picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row

if TYPE_CHECKING:
    from wordlab_gui.tabs.lesson.contents import Course

_REMEMBERED = {"chapter": str, "step": int, "sentences": str}  # from one session to the next


def _warm_up(job: Job) -> None:
    """Importing the chapters is too slow for the interface thread."""
    for module in ("contents", "choices_form"):
        import_module(f"wordlab_gui.tabs.lesson.{module}")


class LessonTab(Tab):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._warm = False
        self.course: Course | None = None
        self._wanted: object = None  # what the course is being worked out for
        self._message = tr("Working out the numbers…")  # shown while there is no course
        for key, kind in _REMEMBERED.items():
            if isinstance(value := state.preferences.get(f"lesson/{key}"), kind):
                self.kept.setdefault(key, value)
        self._task = state.task(self)
        self._task.start(_warm_up, self._warmed)

    def empty(self) -> Empty | None:
        text = tr("From the probability of a sentence to word2vec, a step at a time, with real numbers.")
        return None if self._warm else Empty(tr("Preparing the lesson…"), text, icon="school-outline")

    def build(self) -> QWidget:
        from wordlab_gui.tabs.lesson.choices_form import ChoicesForm
        from wordlab_gui.tabs.lesson.contents import CHAPTERS

        self.chapters = CHAPTERS
        known = self.kept.get("chapter") in CHAPTERS
        self.chapter: str = self.kept["chapter"] if known else next(iter(CHAPTERS))
        self.step: int = self.kept.get("step", 0) if known else 0
        self.contents = combo_box(tr("Chapter"))
        self.contents.addItems([f"{at}. {tr(each.title)}" for at, each in enumerate(CHAPTERS.values(), 1)])
        self.contents.setMaxVisibleItems(len(CHAPTERS))
        self.contents.setMinimumContentsLength(18)
        self.contents.activated.connect(lambda at: self.go_to(list(CHAPTERS)[at]))
        self.form = ChoicesForm(self, self.state, self.kept)
        self.form.changed.connect(self.refresh)
        self.figure, self.presentation = SlideView(), Presentation(self)
        for view in (self.figure, self.presentation):
            view.stepped.connect(self.advance)
            view.place_chosen.connect(lambda place: self.form.choose(place=place))

        self.edit = button(tr("Your sentences"), self._toggle_sentences, icon="pencil-outline")
        self.back = button(tr("Back"), lambda: self.advance(-1), icon="chevron-left", tip=tr("← or Page Up"))
        self.next = button(
            tr("Next"), lambda: self.advance(1), icon="chevron-right", primary=True, tip=tr("→ or Page Down")
        )
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # the arrow follows the word
        self.pdf = icon_button("file-pdf-box", tr("Save the whole lesson as a PDF…"), self.save_pdf)
        tools = row(
            (self.contents, 3),
            self.edit,
            button(
                "reference.py",
                self.show_code,
                icon="code-tags",
                tip=tr("This chapter's lines of the reference code"),
            ),
            STRETCH,
            button(tr("Present"), self.present, icon="presentation-play", tip=tr("F5 starts, and Esc ends")),
            self.pdf,
            picture_button(self.state, self.figure, tr("Lesson")),
        )
        for keys, action in [
            (("PgDown",), lambda: self.advance(1)),
            (("PgUp",), lambda: self.advance(-1)),
            (("F5", "Shift+F5"), self.present),
        ]:
            shortcut = QShortcut(self)  # it works while the tab is shown, wherever the focus is
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(action)
        self.form.side.setVisible(self.kept.get("editing", False))
        self.take_focus()
        foot = row((self.form.settings, 1), self.back, self.next)
        return panel(column(tools, (row(self.form.side, (self.figure, 1)), 1), foot, margin=MARGIN))

    def keep(self) -> None:
        self.kept.update(chapter=self.chapter, step=self.step)
        for key in _REMEMBERED:
            self.state.preferences.set(f"lesson/{key}", self.kept.get(key))

    def refresh(self) -> None:
        from wordlab_gui.tabs.lesson.contents import make_course

        wanted = self.form.choices, self.state.corpus
        if wanted != self._wanted:
            self._wanted = wanted
            self._task.start(lambda job: make_course(*wanted), self._take, on_error=self._failed)
        self._show()

    def go_to(self, chapter: str, step: int = 0) -> None:
        self.chapter, self.step = chapter, step
        self.figure.setFocus()
        self._show()

    def advance(self, by: int) -> None:
        """Go on by one step, or back by one, into the next chapter if need be."""
        places = self._places()
        if places and 0 <= (at := places.index((self.chapter, self.step)) + by) < len(places):
            self.go_to(*places[at])

    def present(self) -> None:
        self.presentation.start(self)

    def show_code(self) -> None:
        SourceDialog(self, self.chapters[self.chapter].code).open()

    def save_pdf(self) -> None:
        if path := dialogs.ask_save_path(self, tr("Lesson"), tr("Lesson"), {".pdf": "PDF"}):
            data = as_pdf([self.slide(*place) for place in self._places()])

            def write(job: Job) -> None:
                with replacing(path) as temporary:
                    temporary.write_bytes(data)

            self.state.write_file(path, write)

    def steps(self, chapter: str) -> list[Step]:
        return self.course.steps[chapter] if self.course else []

    def slide(self, chapter: str, step: int) -> Slide:
        steps, number = self.steps(chapter), list(self.chapters).index(chapter) + 1
        return Slide(steps[step], f"{number}. {tr(self.chapters[chapter].title)}", f"{step + 1}/{len(steps)}")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.take_focus()

    def take_focus(self) -> None:
        """Focus the figure once the change of tab is over, so that the arrow keys work at once."""
        QTimer.singleShot(0, self, lambda: self.content and self.figure.setFocus())

    def _places(self) -> list[tuple[str, int]]:
        return [(chapter, step) for chapter in self.chapters for step in range(len(self.steps(chapter)))]

    def _show(self) -> None:
        places, slide = self._places(), None
        if places:
            self.step = max(0, min(self.step, len(self.steps(self.chapter)) - 1))
            slide = self.slide(self.chapter, self.step)
            self.form.offer(slide.step.controls)
        for view in (self.figure, self.presentation):
            view.show_slide(slide, self._message)
        self.contents.setCurrentIndex(list(self.chapters).index(self.chapter))
        self.back.setEnabled((self.chapter, self.step) in places[1:])
        self.next.setEnabled((self.chapter, self.step) in places[:-1])
        self.pdf.setEnabled(bool(places))
        self.keep()

    def _take(self, course: Course) -> None:
        self.course = course
        self.form.follow(course.worked)
        self._show()

    def _failed(self, error: Exception) -> None:
        self.course, self._message = None, describe_error(error)
        self.form.side.show()
        self._show()

    def _toggle_sentences(self) -> None:
        self.kept["editing"] = editing = self.form.side.isHidden()
        self.form.side.setVisible(editing)
        (self.form.editor if editing else self.figure).setFocus()

    def _warmed(self, _: object) -> None:
        self._warm = True
        self.invalidate()
