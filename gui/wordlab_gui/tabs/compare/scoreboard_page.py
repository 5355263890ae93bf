"""The scoreboard: every language model on one test set."""

import math
from collections.abc import Callable
from itertools import compress
from typing import Any

from PySide6.QtWidgets import QFrame, QLayout, QStackedLayout, QWidget

from wordlab.analysis.language.guessing import GUESSED_WORDS
from wordlab.analysis.language.perplexity import explain_infinity
from wordlab.analysis.language.scoreboard import CONVERTED_CLAUSES, TYPED_TOKENS, ModelScore
from wordlab.messages import describe_bytes, tr
from wordlab.models.base import LanguageModel
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, empty_view
from wordlab_gui.tabs.compare.figures import perplexity_text
from wordlab_gui.tabs.compare.scoring import Scoring
from wordlab_gui.tabs.compare.text_picker import TextPicker
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, clear, column, panel, row, scrolling
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import duration, label
from wordlab_gui.widgets.word_list import WordBar, WordList

_share = "{:.1%}".format
_PINYIN = 8  # its column, which shows only for Chinese text


class ScoreboardPage(QWidget):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state = state
        if "scoring" not in kept:
            kept["scoring"] = Scoring(state)
        self._scoring: Scoring = kept["scoring"]
        self._scoring.attach(self)
        self._split = state.split

        self.picker = TextPicker(state, tr("Corpus's test set"), self._scoring.file)
        self.picker.changed.connect(self.refresh)
        self.stop = button(tr("Stop"), self._stop, icon="stop")
        self.go_on = button(tr("Continue"), self._scoring.go_on, icon="play")
        self._scoring.task.running_changed.connect(self._show_buttons)
        self._scoring.task.stopped.connect(self.go_on.show)
        self._scoring.changed.connect(self._show)
        self.summary = label("", "muted", wrap=True)
        self.table = Table(_columns())
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.notes = column(spacing=4)
        self.charts = [WordList() for _ in range(3)]
        for chart in self.charts:
            chart.setFont(theme.font(1.15))
        figures = column(self.summary, self.table, self.notes)
        results = panel(column(Card("", figures), self._chart_cards(), STRETCH, spacing=MARGIN))
        no_text = Empty(
            tr("There is no test set"),
            tr("This corpus is too short to have a test set. Choose a file that the models have not seen."),
            tr("Choose a file…"),
            self.picker.ask_for_file,
            "file-hidden",
        )
        self._views = QStackedLayout()
        self._views.addWidget(scrolling(results))
        self._views.addWidget(empty_view(no_text))
        tools = row(
            label(tr("Score on")),
            self.picker,
            self.stop,
            self.go_on,
            STRETCH,
            picture_button(state, results, tr("Scoreboard")),
            csv_button(state, self._rows, tr("Scoreboard"), self._about),
        )
        self.setLayout(column(tools, (self._views, 1)))
        self._show_buttons(self._scoring.task.running)
        self.go_on.setVisible(self._scoring.task.was_stopped)

    def refresh(self) -> None:
        if self.state.split is not self._split:
            self._split = self.state.split
            self.picker.forget_file()
        self._scoring.file = self.picker.file
        self._views.setCurrentIndex(0 if self._scoring.board else 1)
        self._scoring.measure()

    def keep(self) -> None:
        self._scoring.detach()

    def _show_buttons(self, running: bool) -> None:
        self.stop.setVisible(running)
        self.go_on.hide()

    def _stop(self) -> None:
        self._scoring.task.stop()
        self.go_on.setFocus()

    def _chart_cards(self) -> QLayout:
        headings = [
            (tr("Perplexity"), tr("As unsure as a choice among this many words. Lower is better.")),
            (tr("Top-5 accuracy"), tr("How often the next word is among five guesses. Higher is better.")),
            (tr("Keystrokes saved"), tr("By taking one of five suggestions as you type. Higher is better.")),
        ]
        cards = [
            (Card(title, chart, STRETCH, label(meaning, "caption", wrap=True)), 1)
            for (title, meaning), chart in zip(headings, self.charts, strict=True)
        ]
        return row(*cards, spacing=MARGIN)

    def _show(self) -> None:
        model_scores = self._scoring.model_scores
        entries = [
            (run, model_scores.get(run.language_model)) for run in self.state.ready_runs(LanguageModel)
        ]
        entries.sort(key=lambda entry: (entry[1] and entry[1].rank) or math.inf)
        chinese = bool(self._scoring.board and self._scoring.board.clauses)
        self.table.set_rows(
            [_cells(*entry, chinese) for entry in entries], [run.colour for run, _ in entries]
        )
        self.table.setColumnHidden(_PINYIN, not chinese)
        rows_height = len(entries) * self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(self.table.horizontalHeader().sizeHint().height() + rows_height + 2)

        scored = [(run, model_score) for run, model_score in entries if model_score]
        ranked = [(run, model_score) for run, model_score in scored if model_score.rank]
        _draw(self.charts[0], [(run, s.perplexity_shared) for run, s in ranked], perplexity_text)
        _draw(self.charts[1], [(run, s.top_5) for run, s in ranked], _share, full=1)
        _draw(self.charts[2], [(run, s.keystrokes_saved) for run, s in ranked], _share, full=1)

        if board := self._scoring.board:
            summary = tr(
                "{tokens:,} tokens, the same for every model. Ranked by perplexity on known words.",
                tokens=len(board.text.ids),
            )
            if self._scored_tokens() < len(board.text.ids):
                summary = tr(
                    "First result, on a sample of {sample:,} of the {tokens:,} tokens. "
                    "The figures will change when all are scored.",
                    sample=self._scored_tokens(),
                    tokens=len(board.text.ids),
                )
            self.summary.setText(summary)
        clear(self.notes)
        for text, role in self._notes(scored):
            self.notes.addWidget(label(text, role, wrap=True))

    def _scored_tokens(self) -> int:
        whole = len(self._scoring.board.text.ids) if self._scoring.board else 0
        return min((score.measured.tokens for score in self._scoring.model_scores.values()), default=whole)

    def _about(self) -> dict[str, str]:
        return {tr("Text"): self.picker.box.currentText(), tr("Tokens"): str(self._scored_tokens())}

    def _rows(self) -> Rows:
        shown = [not self.table.isColumnHidden(number) for number in range(self.table.model().columnCount())]
        heading, *rows = (list(compress(cells, shown)) for cells in self.table.csv_rows())
        return [[str(title).replace("\n", " ") for title in heading], *rows]

    def _notes(self, scored: list[tuple[Run, ModelScore]]) -> list[tuple[str, str]]:
        named: dict[tuple[str, str], list[str]] = {}
        for run, model_score in scored:
            if model_score.warning:
                role = "caption" if model_score.fair else "warning"
                named.setdefault((model_score.warning.reason, role), []).append(run.name)
            if model_score.measured.impossible:
                named.setdefault((explain_infinity(model_score.measured), "caption"), []).append(run.name)
        notes = []
        for (reason, role), names in named.items():
            fields = {"models": ", ".join(names), "reason": reason}
            unranked = tr("{models}: not ranked. {reason}", **fields)
            notes.append((unranked if role == "warning" else tr("{models}: {reason}", **fields), role))
        if self.picker.file is None and any(run.held_out is False for run, _ in scored):
            notes.append(
                (
                    tr("To rank a model, tick “Keep validation and test sets” in Train and train it again."),
                    "caption",
                )
            )
        return notes


def _columns() -> list[Column]:
    guessed = tr("Measured on up to {count:,} words, evenly spaced through the text.", count=GUESSED_WORDS)
    return [
        Column(tr("Model"), stretch=True),
        Column(tr("Rank"), "{}"),
        Column(
            tr("Perplexity,\nknown words"),
            perplexity_text,
            tr(
                "Leaves out every word that a ranked model does not know, "
                "since models give unknown words different probabilities."
            ),
        ),
        Column(
            tr("Perplexity,\nall words"),
            perplexity_text,
            tr("Counts unknown words too, each with the probability of its spelling."),
        ),
        Column(tr("Unknown\nwords"), _share, tr("The share of tokens outside its vocabulary: the OOV rate.")),
        Column(tr("Top-1\naccuracy"), _share, guessed),
        Column(tr("Top-5\naccuracy"), _share, guessed),
        Column(
            tr("Keys\nsaved"),
            _share,
            tr(
                "On the first {count:,} tokens, at one key a letter or Chinese character.", count=TYPED_TOKENS
            ),
        ),
        Column(
            tr("Pinyin\naccuracy"),
            _share,
            tr(
                "Whole clauses right at the first try, of up to {count:,} typed in full pinyin. "
                "Each model converts alone, without the base model.",
                count=CONVERTED_CLAUSES,
            ),
        ),
        Column(tr("Training\ntime"), duration, tr("A mixture's includes that of its models.")),
        Column(tr("Size in\nmemory"), describe_bytes, tr("The memory that its parameters take.")),
    ]


def _cells(run: Run, model_score: ModelScore | None, chinese: bool) -> list[Any]:
    """A figure that is still to come is an ellipsis."""
    figures: list[Any] = [None] * 8
    if model_score:
        measured = model_score.measured
        figures = [
            model_score.rank or "–",
            model_score.perplexity_shared,
            measured.perplexity,
            measured.oov_rate,
        ]
        figures += [model_score.top_1, model_score.top_5, model_score.keystrokes_saved]
        figures.append(model_score.pinyin and model_score.pinyin.clauses)
    shown = ["…" if figure is None else figure for figure in figures]
    shown[-1] = shown[-1] if chinese else None
    return [run.name, *shown, run.language_model.log.seconds or None, run.language_model.size_in_bytes]


def _draw(
    chart: WordList, values: list[tuple[Run, float | None]], text: Callable[[float], str], full: float = 0
) -> None:
    """Bars from 0 up to `full`, or else up to the greatest finite value."""
    known = [(run, value) for run, value in values if value is not None]
    full = full or max((value for _, value in known if math.isfinite(value)), default=1)
    chart.set_bars(WordBar(run.name, value / full, text(value), colour=run.colour) for run, value in known)
