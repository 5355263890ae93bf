"""One word2vec update as pseudocode beside its numbers. The two output layers differ only in notation."""

from dataclasses import dataclass
from functools import partial

from wordlab.lesson.word2vec import Training, Update, joint_likelihood
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, bar, stack, table
from wordlab_gui.tabs.lesson.formula import Number, dot, exact, operand, product, significant, tex, vector
from wordlab_gui.tabs.lesson.parts import pseudocode
from wordlab_gui.tabs.lesson.slide import Step

_WORKING = 880  # the least width beside the pseudocode, which then stays still from line to line


@dataclass(frozen=True)
class Loop:
    training: Training
    update: Update

    @property
    def controls(self) -> str:
        return "window rate" + " negatives" * self.training.sampled

    def word(self, u: int) -> str:
        return self.training.window.tree.words[u]

    def code(self, *current: int) -> Box:
        """Skip-gram's own loop takes the line of CBOW's last, so both have eight."""
        cbow = self.training.cbow
        w, u = ("w", "u") if cbow else ("u", "z")
        if self.training.sampled:
            loop, theta, label = (
                rf"for @j{{{u}}} ∈ \{{{w}\}} ∪ NEG({w}):",
                f"@theta{{θ^{u}}}",
                f"@d{{L^{w}({u})}}",
            )
        else:
            loop, theta, label = f"for @j{{j}} = 2 … l^{w}:", f"@theta{{θ_{{j−1}}^{w}}}", f"1 − @d{{d_j^{w}}}"
        body = [
            (0, loop),
            (1, f"@q{{q}} = σ(@x{{x_w^⊤}}{theta})"),
            (1, f"@g{{g}} = @rate{{η}}({label} − @q{{q}})"),
            (1, f"@e{{e}} ← @e{{e}} + @g{{g}} {theta}"),
            (1, rf"{theta} ← {theta} + @g{{g}} \x"),
        ]
        if cbow:
            start = (0, r"\x = ∑_u @v{v(u)},   @e{e} = 0")
            lines = [start, *body, (0, "for u ∈ Context(w):"), (1, "@v{v(u)} ← @v{v(u)} + @e{e}")]
        else:
            inner = [(0, r"\x = @v{v(w)},   @e{e} = 0"), *body, (0, "@v{v(w)} ← @v{v(w)} + @e{e}")]
            lines = [(0, "for u ∈ Context(w):"), *((depth + 1, line) for depth, line in inner)]
        return pseudocode(lines, current)

    def targets(self, head: list[Cell], rows: list[list[Cell]], keys: str = "") -> Box:
        """A table with a row for each target, which its first two columns name."""
        cbow, update = self.training.cbow, self.update
        w, u = ("w", "u") if cbow else ("u", "z")
        names: list[list[Cell]]
        if self.training.sampled:
            titles, names = [tex(u), tex(f"L^{w}({u})")], [[self.word(row), L] for row, L in update.targets]
        else:
            titles, names = [tex("j"), tex(f"d_j^{w}")], [[j, 1 - L] for j, L in enumerate(update.labels, 2)]
        return table([*titles, *head], [a + b for a, b in zip(names, rows, strict=True)], f"j d {keys}")

    def difference(self, at: int) -> Box:
        """The label less q."""
        label, q = self.update.labels[at], self.update.q[at]
        if self.training.sampled:
            return tex("(@d{#} − @q{#})", label, q)
        return tex("(1 − @d{#} − @q{#})", 1 - label, q)

    def gain(self, at: int) -> Box:
        return tex(
            "@rate{#} × # = @g{#}", exact(self.training.window.rate), self.difference(at), self.update.g[at]
        )

    def scores(self) -> Box:
        u = self.update
        rows: list[list[Cell]] = [
            [tex(vector(u.theta[row], 2)), tex("σ(#) = @q{#}", dot(u.x, u.theta[row]), q)]
            for row, q in zip(u.rows, u.q, strict=True)
        ]
        return stack(tex(r"\x = @x{#}", vector(u.x, 2)), self.targets([tex("θ"), tex("q")], rows, "theta"))

    def gains(self) -> Box:
        return self.targets([tex("g")], [[self.gain(at)] for at in range(len(self.update.rows))])

    def errors(self) -> Box:
        u = self.update
        rows: list[list[Cell]] = [
            [
                tex(
                    "# + @g{#}×@theta{#} = @e{#}",
                    vector(before),
                    operand(g),
                    vector(u.theta[row], 2),
                    vector(after),
                )
            ]
            for before, g, row, after in zip(u.errors[:-1], u.g, u.rows, u.errors[1:], strict=True)
        ]
        return self.targets([tex("e")], rows)

    def thetas(self) -> Box:
        u = self.update
        rows: list[list[Cell]] = [
            [
                tex(
                    "@theta{#} + @g{#}×@x{#} = #",
                    vector(u.theta[row], 2),
                    operand(g),
                    vector(u.x, 2),
                    vector(u.theta_after[row]),
                )
            ]
            for g, row in zip(u.g, u.rows, strict=True)
        ]
        return self.targets([tex("θ")], rows)

    def vectors(self) -> Box:
        """A word that is in the context twice gets e twice."""
        u, rows = self.update, list[list[Cell]]()
        for word in dict.fromkeys(u.inputs):
            times = Number(f"{u.inputs.count(word)}×" * (u.inputs.count(word) > 1))
            values = (
                vector(u.v[word], 2 if self.training.cbow else 3),
                times,
                vector(u.e),
                vector(u.v_after[word]),
            )
            rows.append([self.word(word), tex("@v{#} + #@e{#} = #", *values)])
        return table([tex("u" if self.training.cbow else "w"), tex("v")], rows)

    def projection(self) -> Box:
        u = self.update
        rows: list[list[Cell]] = [[self.word(word), tex(vector(u.v[word], 2))] for word in u.inputs]
        return table(
            [tex("u"), tex("v(u)")],
            [*rows, [tex(r"\x"), tex("@x{#}", vector(u.x, 2))]],
            "context v",
            len(rows),
        )

    def whole(self) -> Box:
        """One of Skip-gram's updates on one slide."""
        u = self.update
        rows: list[list[Cell]] = [
            [tex(vector(u.theta[row])), tex("#", u.q[at]), tex("#", u.g[at]), tex(vector(u.theta_after[row]))]
            for at, row in enumerate(u.rows)
        ]
        head: list[Cell] = [tex("θ"), tex("q"), tex("g"), tex("θ + g x_w")]
        start = across(
            tex("u = #", self.word(u.word)),
            tex(r"\x = @x{#}", vector(u.x)),
            tex("@rate{η} = #", exact(self.training.window.rate)),
        )
        end = tex(
            "v(#) ← @v{#} + @e{#} = #",
            self.word(u.inputs[0]),
            vector(u.x),
            vector(u.e),
            vector(u.v_after[u.inputs[0]]),
        )
        return across(
            self.code(*range(1, 8)), stack(start, self.targets(head, rows, "theta q g"), end), gap=20
        )

    def steps(self) -> list[Step]:
        """CBOW's update, a line at a time."""
        lines = [
            (
                (0,),
                self.projection,
                tr("The update: project the context"),
                tr(
                    "Stochastic gradient ascent makes one update for each window. First sum the context's "
                    "vectors, and clear e, which will collect the correction for them."
                ),
            ),
            (
                (2,),
                self.scores,
                tr("The update: classify"),
                tr(
                    "Each row of the table is one pass through the loop. q is the probability that the model "
                    "now gives to the positive class."
                ),
            ),
            (
                (3,),
                self.gains,
                tr("The update: the gradient coefficient g"),
                tr(
                    "g is the factor that both derivatives share, times the learning rate η. The further q "
                    "is from its label, the larger the correction."
                ),
            ),
            (
                (4,),
                self.errors,
                tr("The update: collect e"),
                tr(
                    "g θ is η times the derivative by x_w. It must be added to e before θ changes, because "
                    "the derivative was taken at the old θ."
                ),
            ),
            (
                (5,),
                self.thetas,
                tr("The update: move θ"),
                tr(
                    "g x_w is η times the derivative by θ. For the positive class θ moves towards x_w, and "
                    "for the negative class away from it. No other θ changes."
                ),
            ),
            (
                (6, 7),
                self.vectors,
                tr("The update: move the word vectors"),
                tr(
                    "x_w is a sum, so each context vector has the same derivative as x_w, and each gets the "
                    "whole of e. These vectors are what word2vec is trained for."
                ),
            ),
        ]

        def figure(at: int) -> Box:
            return across(self.code(*lines[at][0]), stack(Box(_WORKING), lines[at][1](), gap=0), gap=20)

        return [
            Step(title, text, partial(figure, at), self.controls)
            for at, (*_, title, text) in enumerate(lines)
        ]

    def repeated(self, formula: str) -> Step:
        def figure() -> Box:
            rows: list[list[Cell]] = []
            history = self.training.history
            full = 1 if self.training.cbow else max(map(joint_likelihood, history.values())) or 1
            for rounds, predictions in history.items():
                factors = (
                    predictions[0].factors if self.training.cbow else [p.likelihood for p in predictions]
                )
                whole = joint_likelihood(predictions)
                value = tex("@p{#}", significant(whole))
                working = (
                    tex("# = #", product(map(significant, factors)), value) if len(factors) > 1 else value
                )
                rows.append([rounds, working, bar(whole / full, 160)])
            return table([tr("Rounds"), tex(f"@p{{{formula}}}"), ""], rows)

        if self.training.cbow:
            text = tr(
                "Repeat the update on this one window, and every factor approaches 1. Real training moves "
                "on to the next window, with a far smaller η."
            )
        else:
            text = tr(
                "The context words all share one distribution, so they compete. For 2c different words, "
                "the product can reach at most the value that it has when each factor is 1/(2c)."
            )
        return Step(tr("Repeating the update"), text, figure, self.controls)
