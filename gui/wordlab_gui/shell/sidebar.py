"""The left panel: which corpus is open, and its models."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.shell.corpus_actions import add_corpus_actions, show_reading
from wordlab_gui.state.reading import Reading
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets import run_actions
from wordlab_gui.widgets.controls import button, combo_box, icon_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.samples import add_sample_actions
from wordlab_gui.widgets.table import Index
from wordlab_gui.widgets.text import corpus_title, elided_label, elided_name, label, short_number, tooltip


class Sidebar(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.corpora = combo_box(tr("Corpus"), tr("No text is open"))
        self.corpora.activated.connect(self._switch)
        self._size = elided_label("", "caption")
        more = icon_button("dots-horizontal", tr("Samples, and what can be done with this corpus"))
        menu = QMenu(more)
        add_sample_actions(menu, state.open_corpus)
        menu.addSeparator()
        add_corpus_actions(menu, state, self)
        more.setMenu(menu)
        add = icon_button("plus", tr("Open text…"), state.ask_to_open)
        self.runs = RunList(state)
        self.train_all = button(
            tr("Train all"),
            state.train_all,
            icon="play",
            primary=True,
            tip=tr("Train each of the six models that this corpus lacks, with settings that suit its size."),
        )
        layout = column(
            row(label(tr("Corpus"), "heading"), STRETCH, add, more, spacing=0),
            self.corpora,
            self._size,
            label(tr("Models"), "heading"),
            (self.runs, 1),
            self.train_all,
            spacing=6,
            margin=MARGIN,
        )
        layout.insertSpacing(3, 10)
        layout.setContentsMargins(MARGIN, 5, MARGIN, MARGIN)
        self.setLayout(layout)
        state.corpora_changed.connect(self._show_corpora)
        state.opening.running_changed.connect(self._show_corpora)
        state.reading_requested.connect(self._show_reading)
        self._show_corpora()

    def _show_reading(self, reading: Reading) -> None:
        show_reading(self._state, self.window(), reading)

    def _show_corpora(self, *_: object) -> None:
        state, corpus = self._state, self._state.corpus
        names = [entry.name for entry in state.corpora]
        sizes = [(entry.name, short_number(entry.tokens)) for entry in state.corpora]
        self.corpora.clear()
        for entry, (name, short) in zip(state.corpora, sizes, strict=True):
            size = short if sizes.count((name, short)) == 1 else f"{entry.tokens:,}"
            title = corpus_title(name)
            self.corpora.addItem(f"{title} · {size}" if names.count(name) > 1 else title, entry.id)
        self.corpora.setCurrentIndex(self.corpora.findData(state.corpus_id))
        self.corpora.setToolTip(tooltip(self.corpora.currentText()))
        tokens = corpus.vocabulary.tokens if corpus else 0
        self._size.setText(tr("{count:,} tokens", count=tokens) if corpus else "")
        self.train_all.setEnabled(corpus is not None)

    def _switch(self, index: int) -> None:
        if self.corpora.itemData(index) != self._state.corpus_id:
            self._state.switch_corpus(self.corpora.itemData(index))


class RunList(QListWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.runs: list[Run] = []
        self.setAccessibleName(tr("Models"))
        self.setItemDelegate(_RunRow(self))
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.currentRowChanged.connect(self._select)
        self.activated.connect(lambda: state.show_tab("train"))
        state.runs_changed.connect(self._fill)
        state.run_selected.connect(self._follow)
        state.run_progressed.connect(self._redraw)
        self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.runs:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                painter.drawText(self.viewport().rect(), Qt.TextFlag.TextWordWrap, tr("No model yet"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        run = self._state.selected_run
        if run and event.key() == Qt.Key.Key_F2:
            run_actions.rename(self._state, self, run)
        elif run and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            run_actions.delete(self._state, self, run)
        else:
            super().keyPressEvent(event)

    def _fill(self) -> None:
        self.blockSignals(True)
        self.runs = self._state.runs
        while self.count() > len(self.runs):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self.runs) - self.count()))
        for number, run in enumerate(self.runs):
            details = [
                run.name,
                run.problem or ("" if run.job else run_actions.summary(run)),
                *run.log.notes,
            ]
            self.item(number).setText(run.name)
            self.item(number).setToolTip(tooltip("\n".join(filter(None, details))))
        self.blockSignals(False)
        self._follow()
        self.viewport().update()

    def _follow(self) -> None:
        run = self._state.selected_run
        self.blockSignals(True)
        self.setCurrentRow(self.runs.index(run) if run in self.runs else -1)
        self.blockSignals(False)

    def _redraw(self, run: Run) -> None:
        if run in self.runs:
            self.update(self.model().index(self.runs.index(run), 0))

    def _select(self, number: int) -> None:
        if number >= 0:
            self._state.select_run(self.runs[number])

    def _show_menu(self, at: QPoint) -> None:
        number = self.indexAt(at).row()
        if number >= 0:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            run_actions.fill_run_menu(menu, self._state, self, self.runs[number])
            menu.popup(self.viewport().mapToGlobal(at))


class _RunRow(QStyledItemDelegate):
    """A dot in the run's colour, its name, its status, and a bar while it trains."""

    def __init__(self, runs: RunList) -> None:
        super().__init__(runs)
        self._list = runs

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self._list.fontMetrics().height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        run, colours, align = self._list.runs[index.row()], theme.colours(), Qt.AlignmentFlag
        area, flags = QRectF(option.rect).adjusted(0, 1, 0, -1), option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if flags & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            focused = flags & QStyle.StateFlag.State_HasFocus
            painter.setBrush(QColor(colours.accent_soft if focused else colours.subtle))
            painter.drawRoundedRect(area, 6, 6)
        area.adjust(22, 0, -6, 0)
        painter.setBrush(theme.translucent(run.colour, 1 if run.model or run.job else 0.35))
        painter.drawEllipse(QRectF(area.left() - 15, area.center().y() - 4.5, 9, 9))
        if run.job:
            track = QRectF(area.left(), area.bottom() - 5, area.width(), 3)
            for colour, share in ((colours.border, 1.0), (run.colour, run.job.progress.fraction or 0.0)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 1.5, 1.5)
            area.adjust(0, 0, 0, -4)
        status = run_actions.status_text(run)
        troubled = run.problem or (run.status is RunStatus.READY and run.log.diverged)
        crowded = painter.fontMetrics().horizontalAdvance(f"{run.name} {status}") > area.width()
        status = "" if crowded and status == tr("done") else status
        painter.setFont(theme.font(0.9))
        painter.setPen(QColor(colours.bad if troubled else colours.muted))
        painter.drawText(area, align.AlignRight | align.AlignVCenter, status)
        room = int(area.width()) - painter.fontMetrics().horizontalAdvance(status) - 6
        painter.setFont(theme.font())
        painter.setPen(QColor(colours.text))
        name = elided_name(painter.fontMetrics(), run.name, [each.name for each in self._list.runs], room)
        painter.drawText(area, align.AlignLeft | align.AlignVCenter, name)
        painter.restore()
