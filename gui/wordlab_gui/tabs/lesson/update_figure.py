"""The figure of one word2vec update: the layers above, and the working below."""

from enum import IntEnum, auto

from PySide6.QtCore import QRectF

from wordlab.lesson.practice import RATE, Practice
from wordlab.lesson.six_words import WORDS
from wordlab.lesson.update import Update
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.parts import (
    bar,
    caption,
    dot_product,
    factor,
    formulas,
    left_of,
    matrix,
    number,
    progress_chart,
    vector,
    wire,
)
from wordlab_gui.tabs.lesson.six_parts import draw_chooser, draw_outputs, draw_sentence, theta, word_label
from wordlab_gui.widgets.sketch import LEFT, Sketch, tint

_VECTORS = QRectF(102, 72, 126, 174)
_X = QRectF(262, 144, 120, 30)
_OUTPUTS = QRectF(458, 72, 126, 174)
_CHOOSER = QRectF(598, 72, 222, 174)
_WORKING = QRectF(0, 258, 584, 142)
_CHART = QRectF(602, 260, 218, 140)


class Stage(IntEnum):
    WINDOW = auto()
    HIDDEN = auto()
    QUESTIONS = auto()
    OUTPUTS = auto()
    INPUTS = auto()
    WHOLE = auto()  # a later pair, all at once
    RESULT = auto()


def draw_update(sketch: Sketch, practice: Practice, stage: Stage, pair: int) -> None:
    c, update = sketch.colours, practice.updates[pair]
    whole_window = stage in (Stage.WINDOW, Stage.RESULT)
    draw_sentence(sketch, QRectF(0, 0, 820, 44), practice, None if whole_window else update.questions.word)
    _draw_layers(sketch, practice, update, stage)
    history = practice.history if stage is Stage.RESULT else practice.history[:-1]
    title = f"P({WORDS[practice.centre]} | x)" if practice.kind == "cbow" else tr("P(any context word | x)")
    progress_chart(sketch, _CHART, title, {c.good: history})
    if stage is Stage.RESULT:
        _draw_result(sketch, practice)
    else:
        lines = _WORKINGS[stage](practice, update)
        formulas(sketch, _WORKING, lines, 0 if stage in (Stage.WINDOW, Stage.OUTPUTS, Stage.WHOLE) else -1)


def _draw_layers(sketch: Sketch, practice: Practice, update: Update, stage: Stage) -> None:
    """Rows that are read are in the accent colour, and rows that have changed in the warning colour."""
    c = sketch.colours
    given = "" if stage < Stage.HIDDEN else c.accent if stage < Stage.INPUTS else c.warning
    asked = "" if stage < Stage.QUESTIONS else c.accent if stage < Stage.OUTPUTS else c.warning
    shown = practice.updates if stage is Stage.RESULT else [update] if asked else []
    rows = {row for each in shown for row in each.questions.rows.tolist()}
    vectors = (update.before if stage < Stage.INPUTS else update.after).vectors
    places = matrix(sketch, _VECTORS, vectors, dict.fromkeys(update.inputs if given else [], given))
    for word, place in enumerate(places):
        word_label(sketch, left_of(place, 96), word)
    weights = update.before if stage < Stage.OUTPUTS else update.after
    named = draw_outputs(sketch, _OUTPUTS, practice.loss, weights, dict.fromkeys(rows, asked))
    draw_chooser(sketch, _CHOOSER, practice.loss, update, asked if len(shown) == 1 else "")

    for area, name, changed in [
        (_VECTORS, tr("Word vectors v"), len(update.inputs) * (given == c.warning)),
        (_OUTPUTS, tr("Output vectors θ"), len(rows) * (asked == c.warning)),
    ]:
        text = tr("{name}: {count} changed", name=name, count=changed) if changed else name
        caption(sketch, area, text, c.warning if changed else "")

    backwards = stage is Stage.INPUTS
    caption(sketch, _X, tr("Error e") if backwards else tr("Hidden layer x"))
    if not given:
        sketch.box(_X.adjusted(0, 0, 0, -2), "", c.border, 4)
        wire(sketch, _VECTORS, _X, c.border)
        wire(sketch, _X, _OUTPUTS.adjusted(-44, 0, 0, 0), c.border)
        return
    colour = c.warning if backwards else c.accent
    x = practice.x(update.after) if stage is Stage.RESULT else update.x
    (middle,) = matrix(sketch, _X, (update.error if backwards else x)[None], {0: colour})
    for ends in [
        *((places[word], middle) for word in update.inputs),
        *((middle, named[row]) for row in rows),
    ]:
        wire(sketch, ends[backwards], ends[not backwards], colour)


def _goal(practice: Practice, update: Update) -> list[list[str]]:
    given = " ".join(WORDS[word] for word in practice.inputs)
    chances = practice.distributions[-2]
    lines = [[f"P({WORDS[word]} | {given})", f"= {chances[word]:.3f}"] for word in practice.targets]
    if practice.loss == "ns":
        lines.append([tr("Negative sampling has no P of its own. This is noise × exp(x·θ), normalised.")])
    return [[tr("The aim is to raise:")], *lines]


def _hidden(practice: Practice, update: Update) -> list[list[str]]:
    names = " + ".join(f"v({WORDS[word]})" for word in update.inputs)
    values = " + ".join(vector(update.before.vectors[word]) for word in update.inputs)
    if practice.mean:
        names, values = (f"({text}) / {len(update.inputs)}" for text in (names, values))
    middle = [["", f"= {values}"]] if len(update.inputs) > 1 else []
    return [["x", f"= {names}"], *middle, ["", f"= {vector(update.x)}"]]


def _questions(practice: Practice, update: Update) -> list[list[str]]:
    lines = [
        [
            f"x·{theta(practice.loss, row)}",
            f"= {dot_product(update.x, update.before.outputs[row])}",
            f"= {number(update.scores[at])}",
            f"{'σ' if update.questions.labels[at] else '1−σ'} = {number(update.right[at])}",
        ]
        for at, row in enumerate(update.questions.rows)
    ]
    product = f"{' × '.join(map(number, update.right))} = {update.likelihood:.3f}"
    name = f"P({WORDS[update.questions.word]} | x)" if practice.loss == "hs" else tr("P(all answers right)")
    return [*lines, [f"{name} = {product}"]]


def _outputs(practice: Practice, update: Update) -> list[list[str]]:
    lines = [
        [
            theta(practice.loss, row),
            f"g = {RATE} × ({update.questions.labels[at]} − {number(update.beliefs[at])})",
            f"= {number(update.gains[at])}",
            vector(update.before.outputs[row]),
            f"→ {vector(update.after.outputs[row])}",
        ]
        for at, row in enumerate(update.questions.rows)
    ]
    return [["", "g = η × (t − σ)", "", "θ → θ + g x"], *lines]


def _inputs(practice: Practice, update: Update) -> list[list[str]]:
    pairs = zip(update.gains, update.questions.rows, strict=True)
    terms = " + ".join(f"{factor(gain)} {theta(practice.loss, row)}" for gain, row in pairs)
    lines = [
        [f"v({WORDS[word]})", vector(update.before.vectors[word]), f"→ {vector(update.after.vectors[word])}"]
        for word in update.inputs
    ]
    return [[f"e = {terms} = {vector(update.error)}"], *lines, ["v → v + e"]]


def _whole(practice: Practice, update: Update) -> list[list[str]]:
    (word,) = update.inputs
    before, after = (vector(weights.vectors[word]) for weights in (update.before, update.after))
    return [*_outputs(practice, update), [f"v({WORDS[word]})", "v → v + e", "", before, f"→ {after}"]]


_WORKINGS = {
    Stage.WINDOW: _goal,
    Stage.HIDDEN: _hidden,
    Stage.QUESTIONS: _questions,
    Stage.OUTPUTS: _outputs,
    Stage.INPUTS: _inputs,
    Stage.WHOLE: _whole,
}


def _draw_result(sketch: Sketch, practice: Practice) -> None:
    c, first, last = sketch.colours, practice.distributions[0], practice.distributions[-1]
    sketch.box(_WORKING, tint(c.muted, 0.07), radius=8)
    line = QRectF(_WORKING.left() + 12, _WORKING.top() + 5, _WORKING.width() - 24, 19)
    sketch.text(line, tr("P(word | x), at the start and now"), bold=True, align=LEFT)
    for word in range(len(WORDS)):
        line = line.translated(0, 19)
        word_label(sketch, line.adjusted(0, 0, 100 - line.width(), 0), word)
        colour = c.good if word in practice.targets else c.muted
        bar(
            sketch,
            line.adjusted(110, 0, 0, 0),
            last[word],
            colour,
            f"{first[word]:.3f} → {last[word]:.3f}",
            104,
        )
