"""The four chapters that each take one word2vec update apart."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from wordlab.lesson.practice import NEGATIVES, RATE, WINDOW, Practice
from wordlab.lesson.six_words import FOOTBALL, WORDS
from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.tabs.lesson.chapter import Chapter, Step
from wordlab_gui.tabs.lesson.update_figure import Stage, draw_update
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.sketch import Sketch

MOST_ROUNDS = 500


class Practising(Chapter):
    """A chapter whose models practise one window, round after round."""

    centre = FOOTBALL
    practices: list[Practice]

    def new_practices(self) -> list[Practice]:
        raise NotImplementedError

    def practice_tools(self) -> list[QWidget]:
        return [
            button(tr("Repeat"), self.repeat, icon="repeat", tip=tr("Make this update once more (R)")),
            button(tr("Ten times"), lambda: self.repeat(10)),
            button(tr("Start again"), self.restart),
        ]

    def restart(self, *_: object) -> None:
        self.practices = self.new_practices()
        self.changed.emit()

    def repeat(self, rounds: int = 1) -> None:
        for practice in self.practices:
            practice.repeat(min(rounds, MOST_ROUNDS - practice.rounds))
        self.changed.emit()

    def click(self, spot: Any) -> None:
        self.centre = spot
        self.restart()


class Updates(Practising):
    def __init__(self, parent: QObject, state: State, kept: dict[str, Any], kind: str, loss: str) -> None:
        self.kind, self.loss = kind, loss
        super().__init__(parent, state, kept)

    def build(self) -> None:
        self.combine = Segmented({"sum": tr("Sum"), "mean": tr("Mean")})
        self.combine.changed.connect(self.restart)
        self.set_tools(*self.practice_tools(), self.combine)
        self.combine.setHidden(self.kind != "cbow")
        self.restart()

    def new_practices(self) -> list[Practice]:
        return [Practice(self.kind, self.loss, self.centre, self.combine.value == "mean")]

    def draw(self, sketch: Sketch, step: int) -> None:
        practice = self.practices[0]
        later_pairs = [(Stage.WHOLE, pair) for pair in range(1, len(practice.updates))]
        views = [*((stage, 0) for stage in Stage if stage < Stage.WHOLE), *later_pairs, (Stage.RESULT, -1)]
        draw_update(sketch, practice, *views[step])

    def steps(self) -> list[Step]:
        outputs = Step(
            tr("Move the output rows that were asked"),
            tr(
                "Each question has a right answer t: 1 for yes, 0 for no. The gap t − σ(x·θ), times the "
                "learning rate {rate}, is the step g. A row that should have said yes moves towards x, and "
                "one that should have said no moves away. No other row changes.",
                rate=RATE,
            ),
        )
        pairs = [self._pair_step(pair) for pair in range(1, len(self.practices[0].updates))]
        opening = self._cbow_steps() if self.kind == "cbow" else self._skipgram_steps()
        window, hidden, inputs, result = opening
        return [window, hidden, self._question_step(), outputs, inputs, *pairs, result]

    def _question_step(self) -> Step:
        word = WORDS[self.practices[0].targets[0]]
        if self.loss == "hs":
            text = tr(
                "Hierarchical softmax asks only the inner nodes on the path to {word}. Each is a yes-or-no "
                "question, “is the next digit 0?”, and σ(x·θ) is its belief in yes. The product of the right "
                "answers is the word's probability.",
                word=word,
            )
            return Step(tr("Walk the path"), text)
        text = tr(
            "Negative sampling has a row for each word and no tree. It asks “is this the true word?” of "
            "{word}, and of k = {k} negatives drawn at random by count to the power 0.75. σ(x·θ) is its "
            "belief in yes. That is 1 + k rows, however large the vocabulary.",
            word=word,
            k=NEGATIVES,
        )
        return Step(tr("Tell the true word from noise"), text)

    def _pair_step(self, pair: int) -> Step:
        targets = self.practices[0].targets
        if self.loss == "hs":
            text = tr(
                "The same again for {word}, down its own path. Skip-gram walks the tree once for each "
                "context word, where CBOW walks it once in all. The root is on every path, so it moves every "
                "time.",
                word=WORDS[targets[pair]],
            )
        else:
            text = tr(
                "The same again for {word}, with fresh negatives. Skip-gram makes one update for each "
                "context word, where CBOW makes one in all. A negative may be a real neighbour by chance; in "
                "a large vocabulary that is rare.",
                word=WORDS[targets[pair]],
            )
        return Step(tr("Pair {number} of {count}", number=pair + 1, count=len(targets)), text)

    def _cbow_steps(self) -> list[Step]:
        return [
            Step(
                tr("CBOW predicts a word from those around it"),
                tr(
                    "The window reaches {reach} words each way. The model has two matrices, filled at random "
                    "for now: the word vectors v, which are what we want in the end, and the output vectors "
                    "θ, which do the predicting. Click a word to move the window.",
                    reach=WINDOW,
                ),
            ),
            Step(
                tr("Add up the context"),
                tr(
                    "Look up each context word's vector and add them into one vector, x. Their order is "
                    "lost, which is why this is called a bag of words. The mean serves as well as the sum: "
                    "try both."
                ),
            ),
            Step(
                tr("Move the context's vectors"),
                tr(
                    "The error e gathers the output rows, as they were, each times its g. Every context word "
                    "adds the whole of e to its vector. That is so even with the mean, where the true "
                    "gradient would divide e among them: word2vec.c does the same."
                ),
            ),
            Step(
                tr("Repeat, and the right word rises"),
                tr(
                    "Press Repeat, or R, and watch the probability climb. Real training makes one much "
                    "smaller update here and moves on to the next window. Words that turn up in similar "
                    "windows get similar nudges, and so end up with similar vectors."
                ),
            ),
        ]

    def _skipgram_steps(self) -> list[Step]:
        return [
            Step(
                tr("Skip-gram predicts the words around a word"),
                tr(
                    "This is CBOW turned round. The centre word is given, and each word within {reach} "
                    "places is predicted from it, one pair at a time. The two matrices are the same as "
                    "before. Click a word to move the window.",
                    reach=WINDOW,
                ),
            ),
            Step(
                tr("Look up the centre word"),
                tr("There is nothing to add up: x is the centre word's own vector. Take the first pair."),
            ),
            Step(
                tr("Move the centre word's vector"),
                tr(
                    "The error e gathers the output rows, as they were, each times its g. It is added to the "
                    "centre word's vector, and the next pair starts from there."
                ),
            ),
            Step(
                tr("Repeat, and the context rises"),
                tr(
                    "Press Repeat, or R: the context words come to share the probability. Wordlab's fast "
                    "kernel trains on the same pairs, but from the other side, with a whole window as one "
                    "batch, which under negative sampling shares one draw of negatives."
                ),
            ),
        ]
