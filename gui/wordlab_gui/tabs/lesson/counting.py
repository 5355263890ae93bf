"""The first chapter: a bigram count table, and the four ways to turn it into probabilities."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDoubleSpinBox, QPlainTextEdit

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.lesson.sentences import ESTIMATORS, SHOWN_WORDS, BigramTable, read_sentences
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.chapter import Chapter, Step
from wordlab_gui.tabs.lesson.parts import formulas, number
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import column, panel
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, tint
from wordlab_gui.widgets.text import label
from wordlab_gui.widgets.undo_history import UndoHistory

_LABELS, _SUMS = 122, 34  # the widths of the first and last columns


def example_sentences() -> str:
    return tr("I like tea\nI like coffee\nyou like tea\nI drink tea\nI like New York\nyou love New York")


class Counting(Chapter):
    width = 660

    def build(self) -> None:
        self.table: BigramTable
        self._chosen = ("", "")  # the pair that was clicked, by spelling, so that it outlasts an edit
        self.editor = QPlainTextEdit(self.kept.get("sentences", example_sentences()), tabChangesFocus=True)
        UndoHistory(self.state, self.editor, "lesson")
        self.editor.setAccessibleName(tr("Sentences"))
        self.editor.textChanged.connect(self._edited)
        restore = button(tr("Restore the example"), lambda: self.editor.setPlainText(example_sentences()))
        self.side = panel(
            column(label(tr("Edit these sentences"), "caption"), self.editor, restore, spacing=4)
        )
        self.side.setFixedWidth(156)
        self.k = QDoubleSpinBox(minimum=0.01, maximum=10, value=1, singleStep=0.1)
        self.k.setKeyboardTracking(False)
        self.k.setAccessibleName(tr("Added count (k)"))
        self.k.valueChanged.connect(self.changed)
        self.set_tools(
            label(tr("Added count (k)")), self.k, label(tr("Click a cell to choose a pair."), "muted")
        )

    def steps(self) -> list[Step]:
        return [
            Step(
                tr("Count the pairs"),
                tr(
                    "A language model says how likely each next word is. A bigram model looks back one word, "
                    "so all it needs is this table: how often each word w follows each word h. <s> and </s> "
                    "mark a sentence's ends, and <unk> stands for any word that is not in the text."
                ),
            ),
            Step(
                tr("Maximum likelihood: divide by the row's sum"),
                tr(
                    "The plain estimate is a count over its row's sum. But most of the table is zero, and "
                    "one unseen pair makes a whole sentence impossible. The other three estimators take a "
                    "little from the pairs that were seen and give it to those that were not."
                ),
            ),
            Step(
                tr("Add-k: pretend that every pair was seen"),
                tr(
                    "Add k to each of the V cells in the row. Nothing is zero any more, but all unseen words "
                    "get the same share, and in a real vocabulary they swamp the true counts. Try a smaller "
                    "k."
                ),
            ),
            Step(
                tr("Witten-Bell: expect as many surprises as before"),
                tr(
                    "If N different words have followed h, then h has surprised us N times. Keep that much "
                    "weight for surprises, and share it out by how common each word is on its own, P(w)."
                ),
            ),
            Step(
                tr("Kneser-Ney: favour words that go anywhere"),
                tr(
                    "Take a discount D off each count. Share what that saves, γ, by P′(w): how many "
                    "different words w follows, not how often it occurs. A word that is common only in one "
                    "phrase gets little. This is the default, because it predicts best."
                ),
            ),
        ]

    def enter(self, step: int) -> None:
        text, k = self.editor.toPlainText(), self.k.value()
        self.compute((text, k), lambda job: BigramTable.of(read_sentences(text, job), k), self._take)

    def click(self, spot: Any) -> None:
        context, word = (self.table.vocabulary.words[each] for each in spot)
        self._chosen = (context, word)

    def draw(self, sketch: Sketch, step: int) -> None:
        context, word = self.pair
        self._draw_counts(sketch, context, word)
        for place, estimator in enumerate(ESTIMATORS):
            self._draw_estimator(sketch, 228 + 24 * place, estimator, place + 1 - step)
        forms, counts = self.table.vocabulary.forms, self.table.counts
        words = [word, self.table.contrast(context, word)]
        if step:
            estimator = ESTIMATORS[step - 1]
            lines = [
                [f"P({forms[w]} | {forms[context]})", self._working(estimator, context, w)] for w in words
            ]
            lines.insert(0, ["P(w | h)", _FORMULAS[estimator]])
        else:
            lines = [[f"c({forms[context]} {forms[w]})", f"= {counts[context, w]}"] for w in words]
            lines.append([f"c({forms[context]})", f"= {counts[context].sum()}"])
        formulas(sketch, QRectF(0, 328, self.width, 72), lines, 0 if step else None)

    @property
    def pair(self) -> tuple[int, int]:
        context, word = (self.table.vocabulary.index.get(each, -1) for each in self._chosen)
        chosen = context in self.table.rows and word in self.table.columns
        return (context, word) if chosen else self.table.telling_pair()

    def _take(self, table: BigramTable) -> None:
        self.table = table

    def _edited(self) -> None:
        self.kept["sentences"] = self.editor.toPlainText()
        if self.kept["sentences"] == example_sentences():
            del self.kept["sentences"]  # so that the example follows the language
        self.changed.emit()

    def _cells(self, top: float, height: float) -> dict[int, QRectF]:
        columns = self.table.columns
        width = (self.width - _LABELS - _SUMS) / len(columns)
        return {w: QRectF(_LABELS + at * width, top, width - 2, height - 2) for at, w in enumerate(columns)}

    def _draw_counts(self, sketch: Sketch, context: int, word: int) -> None:
        c, table, forms = sketch.colours, self.table, self.table.vocabulary.forms
        sketch.text(QRectF(0, 0, _LABELS - 8, 18), "h ↓   w →", c.muted, align=RIGHT)
        sketch.text(QRectF(self.width - _SUMS, 0, _SUMS, 18), tr("sum"), c.muted, 11)
        for w, cell in self._cells(0, 20).items():
            size = 12 if cell.width() > 40 else 10
            sketch.text(cell.adjusted(-1, 0, 1, 0), forms[w], c.accent if w == word else c.text, size)
        height, most = 186 / len(table.rows), table.counts.max()
        for at, h in enumerate(table.rows):
            line, ink = (
                QRectF(0, 20 + at * height, self.width, height - 2),
                c.accent if h == context else c.text,
            )
            sketch.text(
                line.adjusted(0, 0, _LABELS - 8 - self.width, 0), forms[h], ink, 12, h == context, RIGHT
            )
            sketch.text(
                line.adjusted(self.width - _SUMS, 0, 0, 0), str(table.counts[h].sum()), ink, 12, h == context
            )
            for w, cell in self._cells(line.top(), height).items():
                count = table.counts[h, w]
                fill = tint(c.accent, 0.12 + 0.36 * count / most) if count else tint(c.muted, 0.07)
                chosen = (h, w) == (context, word)
                sketch.box(cell, fill, c.accent if h == context else "", 3, 2.2 if chosen else 0.6)
                sketch.text(cell, str(count), c.text if count else tint(c.muted, 0.6), 11, bool(count))
                sketch.spots.append((cell, (h, w)))
        under, words = QRectF(_LABELS, 208, self.width - _LABELS, 18), len(table.vocabulary) - FIRST_WORD
        sketch.text(under, f"P(w | {forms[context]})", size=12, bold=True, align=LEFT)
        if words > SHOWN_WORDS:
            shown = tr("The {shown} commonest of {words} words are shown.", shown=SHOWN_WORDS, words=words)
            sketch.text(under, shown, c.muted, 11, align=RIGHT)

    def _draw_estimator(self, sketch: Sketch, top: float, estimator: str, steps_ahead: int) -> None:
        c, (context, word), current = sketch.colours, self.pair, steps_ahead == 0
        names = (tr("Max. likelihood"), tr("Add-k"), tr("Witten-Bell"), tr("Kneser-Ney"))
        ink = c.muted if steps_ahead > 0 else c.text
        sketch.text(
            QRectF(0, top, _LABELS - 8, 22), names[ESTIMATORS.index(estimator)], ink, 12, current, RIGHT
        )
        chances = self.table.distribution(estimator, context)
        sketch.text(QRectF(self.width - _SUMS, top, _SUMS, 22), f"{chances.sum():.3g}", ink)
        for w, cell in self._cells(top, 24).items():
            colour = c.muted if steps_ahead > 0 else c.good if chances[w] else c.bad
            edge = c.accent if current and w == word else ""
            sketch.box(cell, tint(colour, 0.07 + 0.5 * chances[w] ** 0.7), edge, 3, 2.2)
            text = number(chances[w], 3 if cell.width() > 38 else 2) if chances[w] else "0"
            sketch.text(cell, text, ink if chances[w] or steps_ahead > 0 else c.bad, 11)
            sketch.spots.append((cell, (context, w)))

    def _working(self, estimator: str, context: int, word: int) -> str:
        model, terms = self.table.models[estimator], self.table.terms(estimator, context, word)
        count, total = terms.count, int(self.table.counts[context].sum())
        if estimator == "mle":
            working = f"{count} / {total}"
        elif estimator == "add-k":
            working = f"({count} + {model.k:g}) / ({total} + {model.k:g} × {len(model.words)})"
        elif estimator == "witten-bell":
            kinds = round(terms.total) - total
            working = f"({count} + {kinds} × {terms.lower:.3f}) / ({total} + {kinds})"
        else:
            own = f"({count} − {terms.discount:.3g}) / {total}" if count else "0"
            working = f"{own} + {terms.gamma:.3f} × {terms.lower:.3f}"
        return f"= {working} = {terms.probability:.3f}"


_FORMULAS = {
    "mle": "= c(h w) / c(h)",
    "add-k": "= (c(h w) + k) / (c(h) + k × V)",
    "witten-bell": "= (c(h w) + N × P(w)) / (c(h) + N)",
    "kneser-ney": "= max(c(h w) − D, 0) / c(h) + γ × P′(w)",
}
