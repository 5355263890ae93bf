"""The Tree tab."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import describe_error, tr
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab_gui.state.run import Run
from wordlab_gui.tabs.base import Empty, ModelTab
from wordlab_gui.tabs.tree.view import TreeView
from wordlab_gui.widgets.controls import Segmented, button, icon_button
from wordlab_gui.widgets.export import picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.model_picker import ModelPicker, viewable_runs
from wordlab_gui.widgets.text import elided_label, label, tooltip
from wordlab_gui.widgets.tree_scene import Scene
from wordlab_gui.widgets.word_search import WordSearch

if TYPE_CHECKING:
    from wordlab.models.word2vec.model import Word2vecModel


def _has_tree(run: Run) -> bool:
    return run.declared.has_tree(run.settings)


class TreeTab(ModelTab):
    def empty(self) -> Empty | None:
        return self.needs_corpus(
            tr("The Huffman tree that hierarchical softmax walks, with every word's code.")
        )

    def models(self) -> list[Run]:
        """The tree of counts belongs to the text, and shows no model."""
        return viewable_runs(self.state, _has_tree) if self.kept.get("mode") == "model" else []

    def unsuitable(self, run: Run) -> str:
        return (
            ""
            if _has_tree(run)
            else tr("Only a model trained with hierarchical softmax predicts with a tree.")
        )

    def build(self) -> QWidget:
        self.view = TreeView()
        self.mode = Segmented({"counts": tr("Counts"), "model": tr("Prediction")}, self.kept.get("mode"))
        self.min_count = QSpinBox(minimum=1, maximum=1_000_000_000)
        self.min_count.setKeyboardTracking(False)
        self.min_count.setValue(self.kept.get("min_count", 1))
        self.min_count.setAccessibleName(tr("Minimum count"))
        self.min_count.setToolTip(tooltip(tr("Rarer words are left out of the tree.")))
        self.picker = ModelPicker(self.state, _has_tree)
        self.context = QLineEdit(self.kept.get("context", ""), clearButtonEnabled=True, maxLength=500)
        self.context.setPlaceholderText(tr("Type a context"))
        self.context.setAccessibleName(tr("Context"))
        self.train = button(tr("Train CBOW with hierarchical softmax"), self._train, primary=True)
        self.search = WordSearch(self._vocabulary)
        self.search.setMaximumWidth(190)
        self.summary, self.note = elided_label(role="heading"), elided_label(role="caption")
        self._counts_tools = panel(row(label(tr("Minimum count")), self.min_count, STRETCH))
        self._model_tools = panel(row(self.picker, (self.context, 1)))
        self._no_model_tools = panel(row(self.train, STRETCH))
        self._task = self.state.task(self, again=self.invalidate)
        self._task.stopped.connect(self._show_stopped)
        self._wanted: tuple[object, ...] = ()

        for changed in (
            self.min_count.valueChanged,
            self.picker.changed,
            self.context.textChanged,
        ):
            changed.connect(self.invalidate)
        self.mode.changed.connect(self._turn_to)
        self.search.chosen.connect(self._find)
        self.search.not_found.connect(self.view.light)
        self.view.word_clicked.connect(self._select)
        self.state.word_selected.connect(self.view.light)

        tools = [(each, 1) for each in (self._counts_tools, self._model_tools, self._no_model_tools)]
        header = row(
            (column(self.summary, self.note, spacing=2), 1),
            icon_button("magnify-minus-outline", tr("Zoom out (−)"), lambda: self.view.zoom(0.5)),
            icon_button("magnify-plus-outline", tr("Zoom in (+)"), lambda: self.view.zoom(2)),
            icon_button("fit-to-screen-outline", tr("Show the whole tree (0)"), self.view.fit),
            picture_button(self.state, self.view, tr("Huffman tree")),
            spacing=2,
        )
        header.setContentsMargins(MARGIN, 8, 8, 0)
        card = Card("", header, (self.view, 1))
        card.body.setSpacing(2)
        if frame := card.layout():
            frame.setContentsMargins(1, 1, 1, 1)
        return panel(column(row(self.mode, *tools, self.search), (card, 1), margin=MARGIN))

    def keep(self) -> None:
        self.kept.update(min_count=self.min_count.value(), context=self.context.text())

    @property
    def _model(self) -> "Word2vecModel | None":
        """The chosen model. The picker lists only those that have a Huffman tree."""
        return cast("Word2vecModel | None", self.picker.chosen_model)

    def refresh(self) -> None:
        assert self.state.corpus
        predicting, run, model = self.mode.value == "model", self.picker.run, self._model
        self._counts_tools.setVisible(not predicting)
        self._model_tools.setVisible(predicting and run is not None)
        self._no_model_tools.setVisible(predicting and run is None)
        self.train.setEnabled(not any(_has_tree(each) and each.active for each in self.state.runs))
        model = model if predicting else None
        vocabulary, typed = self.state.corpus.vocabulary, self.context.text()
        min_count, known = self.min_count.value(), self.view.scene

        def work(job: Job) -> Scene:
            if model:
                return Scene.predicted(model, typed, known)
            return Scene.of(vocabulary, vocabulary.require_words(min_count, needed=2) - FIRST_WORD, known)

        wanted = (model, typed) if model else (vocabulary, min_count, predicting, run)
        if wanted != self._wanted:
            self._wanted = wanted
            if known is None:
                self.view.show_scene(None, tr("Building the tree…"))
            self._task.start(work, self._show, on_error=lambda error: self._explain(describe_error(error)))

    def _turn_to(self, mode: str) -> None:
        self.kept["mode"] = mode
        self.state.selection.enter(self)
        self.invalidate()

    def _show(self, scene: Scene) -> None:
        self.view.show_scene(scene)
        self.view.light(self.state.word)
        lengths = scene.lengths
        summary = tr(
            "{words:,} words · mean code length {mean:.2f} bits · entropy {entropy:.2f} bits", **vars(lengths)
        )
        self.summary.setText(summary)
        self.summary.setToolTip(
            tooltip(
                tr("Both are averages over the text. No code can be shorter on average than the entropy.")
            )
        )
        self.note.setText(self._note(scene))

    def _note(self, scene: Scene) -> str:
        context, run = scene.context, self.picker.run
        if self.mode.value == "counts":
            return tr(
                "The tree of the whole text. Codes have from {shortest} to {longest} digits.",
                **vars(scene.lengths),
            )
        if run is None:
            return tr("A model trained with hierarchical softmax puts a probability on every branch.")
        if context is None:
            return tr("Waiting for the model's first weights…")
        used = " ".join(map(scene.form, context.rows))
        if not used:
            note = tr("This model's own tree. Type a context to see each branch's probability.")
        elif self._model and self._model.reads_whole_context:
            note = tr("CBOW predicts a word from those around it: {words}", words=used)
        else:
            note = tr("Skip-gram predicts the words around one word: {word}", word=used)
        unknown = tr("No vector for: {words}", words=" ".join(context.unknown))
        return f"{note} · {unknown}" if context.unknown else note

    def _show_stopped(self) -> None:
        self._wanted = ()
        self._explain(tr("Stopped"))

    def _explain(self, message: str) -> None:
        self.view.show_scene(None, message)
        self.summary.clear()
        self.note.clear()

    def _vocabulary(self) -> Vocabulary | None:
        return self.view.scene.vocabulary if self.view.scene else None

    def _train(self) -> None:
        self.state.train("cbow", KINDS["cbow"].settings_class(loss="hs"))

    def _select(self, word: str) -> None:
        self.state.select_word(word)
        self.view.light(word)

    def _find(self, word: str) -> None:
        self._select(word)
        self.view.reveal(word)
