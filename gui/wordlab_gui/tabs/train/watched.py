"""A few words, whose neighbours change as a model learns."""

from collections.abc import Sequence
from functools import partial

from wordlab.analysis.vectors.neighbours import Neighbour
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, Model
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.layout import Card, clear, column, panel, row
from wordlab_gui.widgets.text import elided_label
from wordlab_gui.widgets.word_list import WordBar, WordList
from wordlab_gui.widgets.word_search import WordSearch

_MOST_WORDS, _NEIGHBOURS = 4, 4
_FAVOURITES = ("monday", "coffee", "red", "three", "咖啡", "星期一", "北京", "老师")


def first_words(vocabulary: Vocabulary) -> list[str]:
    """Words that are common enough to be learned, and not so common that they mean little."""
    known = [
        word for word in _FAVOURITES if vocabulary.counts[vocabulary.id(word)] >= 20 and vocabulary.id(word)
    ]
    start = FIRST_WORD + len(vocabulary) // 50
    others = vocabulary.words[start : start + 200 : 10] or vocabulary.words[FIRST_WORD:]
    return list(dict.fromkeys([*known, *(word for word in others if word.isalpha())]))[:_MOST_WORDS]


def _look_up(model: Model, words: Sequence[str], job: Job) -> dict[str, list[Neighbour]]:
    from wordlab.analysis.word_profile import nearest

    return {word: nearest(model, word, _NEIGHBOURS) for word in words}


class WatchedWords(Card):
    def __init__(self, state: State) -> None:
        self._state = state
        self.words: list[str] = []
        self.lists: dict[str, WordList] = {}
        self._found: dict[str, list[Neighbour]] = {}
        self._shown: object = None
        self._corpus_id = ""
        self._source = elided_label("", "muted")
        self.search = WordSearch(
            lambda: state.corpus.vocabulary if state.corpus else None, tr("Watch a word")
        )
        self.search.setFixedWidth(theme.scaled(150))
        self.search.chosen.connect(self._watch)
        self._columns = row(spacing=10)
        lists = panel(self._columns)
        tools = (
            self.search,
            picture_button(state, lists, tr("Watched words")),
            csv_button(state, self._table, tr("Watched words"), self._about),
        )
        super().__init__(tr("Watched words"), lists, tools=tools)
        self.header.insertWidget(1, self._source)
        self._task = state.task(self)
        state.model_changed.connect(self._look)

    @property
    def run(self) -> Run | None:
        """The selected run if it has vectors, or else the latest that has."""
        candidates = [
            self._state.selected_run,
            self._state.training_queue.current,
            *reversed(self._state.ready_runs()),
        ]
        return next(
            (run for run in candidates if run in self._state.runs and run and run.is_a(EmbeddingModel)), None
        )

    def refresh(self) -> None:
        state, run = self._state, self.run
        if state.corpus and self._corpus_id != state.corpus_id:
            self._corpus_id = state.corpus_id
            self._set_words(
                state.preferences.get(f"watched/{state.corpus_id}", first_words(state.corpus.vocabulary))
            )
        self._source.setText(run.name if run else "")
        state.watch(self, [run] if run and self.words else [])
        self._look()

    def _watch(self, word: str) -> None:
        self.search.clear()
        self._choose([*(other for other in self.words if other != word), word][-_MOST_WORDS:])

    def _choose(self, words: list[str]) -> None:
        self._state.preferences.set(f"watched/{self._corpus_id}", words)
        self._set_words(words)
        self.refresh()

    def _set_words(self, words: list[str]) -> None:
        assert self._state.corpus
        vocabulary = self._state.corpus.vocabulary
        clear(self._columns)
        self.words, self._shown = words, None
        self.lists = {word: WordList(_NEIGHBOURS) for word in words}
        for word, neighbours in self.lists.items():
            others = [other for other in words if other != word]
            remove = icon_button("close", tr("Stop watching this word"), partial(self._choose, others))
            remove.setFixedSize(20, 20)
            name = elided_label(vocabulary.forms[vocabulary.id(word)], "heading")
            name.setIndent(6)
            neighbours.clicked.connect(self._state.select_word)
            self._columns.addLayout(column(row((name, 1), remove, spacing=0), neighbours, spacing=2), 1)
        if len(words) < _MOST_WORDS:
            self._columns.addStretch(_MOST_WORDS - len(words))

    def _look(self, *_: object) -> None:
        run, words = self.run, self.words
        model = run.model if run else None
        if not self.isVisible() or self._shown == (run, model):
            return
        self._shown = (run, model)
        if run and model:
            self._task.start(partial(_look_up, model, words), partial(self._show, run.colour))
        else:
            self._task.cancel()
            self._show("", {word: [] for word in words})

    def _show(self, colour: str, found: dict[str, list[Neighbour]]) -> None:
        self._found = found
        for word, neighbours in self.lists.items():
            bars = [WordBar(n.word, n.similarity, f"{n.similarity:.2f}", n.form) for n in found.get(word, [])]
            neighbours.set_bars(bars, colour)

    def _about(self) -> dict[str, str]:
        return {tr("Model"): self.run.name if self.run else ""}

    def _table(self) -> list[Sequence[object]]:
        rows = [(word, near.form, near.similarity) for word, found in self._found.items() for near in found]
        return [(tr("Word"), tr("Neighbour"), tr("Similarity")), *rows]
