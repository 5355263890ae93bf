"""The chapter that sets hierarchical softmax against negative sampling."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSpinBox

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.lesson.practice import Practice
from wordlab.lesson.six_words import WORDS
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.app.theme import model_colour
from wordlab_gui.tabs.lesson.chapter import Step
from wordlab_gui.tabs.lesson.cost_figure import Costs, draw_costs
from wordlab_gui.tabs.lesson.parts import bar, caption, number, progress_chart
from wordlab_gui.tabs.lesson.six_parts import draw_chooser, draw_outputs, draw_sentence, word_label
from wordlab_gui.tabs.lesson.updates import Practising
from wordlab_gui.widgets.layout import panel, row
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, tint
from wordlab_gui.widgets.text import corpus_title, label

_ROWS, _ANSWERS, _CORPUS, _SUMMARY = range(4)


def _names() -> list[tuple[str, str]]:
    """Each output layer's name and colour."""
    return [(tr("Hierarchical softmax"), model_colour(5)), (tr("Negative sampling"), model_colour(1))]


class Versus(Practising):
    def build(self) -> None:
        self.costs: Costs
        self.negatives = QSpinBox(minimum=1, maximum=30, value=5)
        self.negatives.setAccessibleName(tr("Negatives (k)"))
        self.negatives.valueChanged.connect(self.changed)
        self._corpus_tools = panel(row(label(tr("Negatives (k)")), self.negatives))
        self._practice_tools = panel(row(*self.practice_tools()))
        self.set_tools(self._practice_tools, self._corpus_tools)
        self.restart()

    def new_practices(self) -> list[Practice]:
        return [Practice("cbow", loss, self.centre) for loss in ("hs", "ns")]

    def steps(self) -> list[Step]:
        return [
            Step(
                tr("One path against a fixed 1 + k"),
                tr(
                    "The same window and the same x. Both layers ask a few yes-or-no questions and move "
                    "those rows by the same rule; they differ only in which rows. Click other words: the "
                    "path grows and shrinks with the word's rarity, while negative sampling always touches 1 "
                    "+ k."
                ),
            ),
            Step(
                tr("Only the tree gives a distribution"),
                tr(
                    "Press Repeat. The tree's probabilities always add up to 1, so raising one word lowers "
                    "the rest. Negative sampling's beliefs are separate, and add up to anything. To get "
                    "P(word | x) from it, every word must be scored: P is in proportion to "
                    "count^¾ × exp(x·θ), where exp(x·θ) = σ / (1 − σ)."
                ),
            ),
            Step(
                tr("What an update costs on the open corpus"),
                tr(
                    "A full softmax touches a row for every word. The tree touches one path, which is short "
                    "for common words and grows with the logarithm of a word's rank. Negative sampling "
                    "touches the same few rows for any word and any vocabulary. These counts take in every "
                    "word of the text, with no subsampling."
                ),
            ),
            Step(
                tr("Side by side"),
                tr(
                    "Both replace one costly choice among all the words by a few cheap yes-or-no questions. "
                    "To compare them on real text, train one of each, then look at their neighbours in "
                    "Embeddings and at the tree's predictions in Tree."
                ),
            ),
        ]

    def enter(self, step: int) -> None:
        self._practice_tools.setVisible(step < _CORPUS)
        self._corpus_tools.setVisible(step == _CORPUS)
        corpus = self.state.corpus

        def work(job: Job) -> Costs:
            if corpus is None:
                raise WordlabError(tr("Open a text to see these counts for it."))
            words = corpus.vocabulary.require_words(1, needed=2) - FIRST_WORD
            return Costs.of(corpus_title(corpus.name), corpus.vocabulary, words)

        if step == _CORPUS:
            self.compute((corpus,), work, self._take)
        else:
            self.forget()

    def draw(self, sketch: Sketch, step: int) -> None:
        if step == _CORPUS:
            draw_costs(sketch, self.costs, self.negatives.value(), self.state.word, _names())
        elif step == _SUMMARY:
            _draw_summary(sketch)
        else:
            draw_sentence(sketch, QRectF(0, 0, 820, 44), self.practices[0], None)
            for left, practice, (name, colour) in zip((0, 416), self.practices, _names(), strict=True):
                area = QRectF(left + 1, 54, 402, 345 if step == _ROWS else 208)
                sketch.box(area, "", sketch.colours.border, 8)
                sketch.text(QRectF(left, 60, 404, 22), name, colour, 15, True)
                (_draw_rows if step == _ROWS else _draw_answers)(sketch, area, practice, colour)
            if step == _ANSWERS:
                curves = {
                    colour: each.history for each, (_, colour) in zip(self.practices, _names(), strict=True)
                }
                title = tr(
                    "P({word} | x), with negative sampling's scores normalised", word=WORDS[self.centre]
                )
                progress_chart(sketch, QRectF(8, 272, 812, 128), title, curves)

    def _take(self, costs: Costs) -> None:
        self.costs = costs


def _draw_rows(sketch: Sketch, area: QRectF, practice: Practice, colour: str) -> None:
    (update,), c, is_tree = practice.updates, sketch.colours, practice.loss == "hs"
    rows = update.questions.rows.tolist()
    outputs = QRectF(area.left() + (34 if is_tree else 56), area.top() + 66, 126, 204)
    caption(sketch, outputs, tr("Output vectors θ"))
    draw_outputs(sketch, outputs, practice.loss, update.after, dict.fromkeys(rows, c.warning))
    chooser = QRectF(
        outputs.right() + 12, outputs.top(), area.right() - outputs.right() - 20, outputs.height()
    )
    draw_chooser(sketch, chooser, practice.loss, update, c.warning)
    line = QRectF(area.left(), area.bottom() - 62, area.width(), 24)
    changed = tr("Rows changed: {count} of {rows}", count=len(rows), rows=len(update.after.outputs))
    sketch.text(line, changed, c.warning, 16, True)
    if is_tree:
        reason = tr("The inner nodes on the path to {word}", word=WORDS[practice.centre])
    else:
        reason = tr("{word} itself, and {k} drawn at random", word=WORDS[practice.centre], k=len(rows) - 1)
    sketch.text(line.translated(0, 24), reason, c.muted, 13)


def _draw_answers(sketch: Sketch, area: QRectF, practice: Practice, colour: str) -> None:
    is_tree = practice.loss == "hs"
    values = practice.distributions[-1] if is_tree else practice.beliefs()
    line = QRectF(area.left() + 10, area.top() + 12, area.width() - 24, 23)
    for word, value in enumerate(values):
        line = line.translated(0, 23)
        word_label(sketch, line.adjusted(0, 0, 100 - line.width(), 0), word)
        ink = colour if word == practice.centre else sketch.colours.muted
        bar(sketch, line.adjusted(110, 0, 0, 0), value, ink, number(value, 3))
    total = f"Σ {'P(w | x)' if is_tree else 'σ(x·θ(w))'} = {values.sum():.3f}"
    sketch.text(line.translated(0, 26), total, size=14, bold=True, align=RIGHT)


def _draw_summary(sketch: Sketch) -> None:
    c = sketch.colours
    table = [
        (tr("An output row belongs to"), tr("an inner node of the tree"), tr("a word")),
        (tr("Each question is"), tr("“Is the next digit 0?”"), tr("“Is this the true word?”")),
        (tr("The rows asked are"), tr("always the word's own path"), tr("the word's, and k drawn afresh")),
        (tr("Rows for each update"), tr("about the entropy, on average"), tr("always 1 + k")),
        (tr("A rare word costs"), tr("more than a common one"), tr("the same as a common one")),
        (tr("P(word | x)"), tr("is exact, from one path"), tr("needs a pass over every word")),
        (tr("It needs"), tr("a tree built from the counts"), tr("a choice of k, and a noise distribution")),
        (tr("The update"), "θ → θ + g x,   v → v + e", "θ → θ + g x,   v → v + e"),
    ]
    columns = [QRectF(14, 4, 200, 40), QRectF(226, 4, 280, 40), QRectF(516, 4, 300, 40)]
    for place, (name, colour) in zip(columns[1:], _names(), strict=True):
        sketch.text(place, name, colour, 16, True, LEFT)
    for at, cells in enumerate(table, 1):
        if at % 2:
            sketch.box(QRectF(0, 4 + 43 * at, 820, 40), tint(c.muted, 0.07), radius=6)
        for place, text, ink in zip(columns, cells, (c.muted, c.text, c.text), strict=True):
            sketch.text(place.translated(0, 43 * at), text, ink, 14, align=LEFT)
