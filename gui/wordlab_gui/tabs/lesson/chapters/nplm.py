"""The neural probabilistic language model, and what word2vec changes in it."""

from functools import partial

from wordlab.lesson.network import REALISTIC, LessonNetwork
from wordlab.lesson.worked import Worked
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, bar, chip, keyed, note, stack, table
from wordlab_gui.tabs.lesson.formula import Number, dot, exact, fixed, operand, significant, tex, vector
from wordlab_gui.tabs.lesson.parts import nudge_table, others, pipeline, sentence_strip
from wordlab_gui.tabs.lesson.slide import Step

_SYMBOLS = {"vectors": "v", "W": "W", "p": "p", "U": "U", "q": "q"}
_SHAPES = {"vectors": "N × m", "W": "n_h × (n−1)m", "p": "n_h", "U": "N × n_h", "q": "N"}


def nplm_steps(worked: Worked) -> list[Step]:
    net, c = worked.network, worked.counting
    strip = partial(sentence_strip, c.sentence, c.place, range(c.place - len(net.context), c.place))
    return [
        Step(
            tr("A function in place of the table"),
            tr(
                "A table of counts is one way to get p. Another is a function F with far fewer parameters "
                "θ, trained to maximise 𝓛. Similar words get similar vectors, so it needs no smoothing."
            ),
            partial(_function, net),
        ),
        Step(
            tr("The NPLM's layers"),
            tr(
                "The projection layer joins n − 1 word vectors of length m end to end. A hidden layer of "
                "size n_h follows, then a score for each of the N words. Here N includes <s>, which is "
                "never predicted."
            ),
            lambda: stack(_layers(net), _parameters(net), gap=12),
        ),
        Step(
            tr("The projection layer: vectors end to end"),
            tr(
                "Look up each context word's vector, and join them in order. This network has had a few "
                "passes over the training set, and its weights are rounded to two decimals."
            ),
            lambda: stack(strip(), _projection(net), gap=30),
        ),
        Step(
            tr("The hidden layer"),
            tr(
                "Each row of W takes an inner product with x_w, and adds its bias from p. Then tanh "
                "brings the result between −1 and 1."
            ),
            lambda: stack(strip(), _hidden(net), gap=30),
        ),
        Step(
            tr("The output layer"),
            tr(
                "U has a row for each word of the vocabulary, and each gives that word a score. These are "
                "w and its likeliest rivals, but all N scores have to be computed."
            ),
            lambda: stack(strip(), _output(net), gap=24),
        ),
        Step(
            tr("The softmax"),
            tr(
                "Scores are not yet probabilities. Take exp of each, and divide by the sum over the whole "
                "vocabulary. So even one word's probability needs all N scores."
            ),
            partial(_softmax, net),
        ),
        Step(
            tr("Backpropagation: the output layer"),
            tr(
                "Let 𝓛 = log p(w | Context(w)). Its derivative by a word's score is the error δ, which is "
                "1 − p for w and 0 − p for any other word. Each row of U carries an error back to z_w."
            ),
            partial(_output_gradient, net),
        ),
        Step(
            tr("Backpropagation: back to the word vectors"),
            tr(
                "The derivative of tanh is 1 − z^2, which turns each hidden unit's error into δ′. Each "
                "column of W carries δ′ back to one component of x_w, and so to a word's vector."
            ),
            partial(_hidden_gradient, net),
        ),
        Step(
            tr("Check the gradient by nudging"),
            tr(
                "Raise one weight by 0.001, compute 𝓛 again, and measure the slope. It agrees with the "
                "derivative from the last two steps."
            ),
            lambda: nudge_table([(_weight(net, name), n) for name, n in net.nudges.items()]),
        ),
        Step(
            tr("One training step: what moves"),
            tr(
                "Each parameter moves along its derivative, by the learning rate η. Of the word vectors, "
                "only the context's move. But the row of U for every word that can be predicted moves, at "
                "every step."
            ),
            partial(_training, net, worked.choices.rate),
            "rate",
        ),
    ]


def cbow_steps(worked: Worked) -> list[Step]:
    return [
        Step(
            tr("Where the NPLM's time goes"),
            tr(
                "With a real vocabulary, nearly all the work for each word of the text is the product "
                "with U and the softmax. word2vec sets out to remove it."
            ),
            _costs,
        ),
        Step(
            tr("Three changes make CBOW"),
            tr(
                "The projection layer sums the vectors and does not join them, so the context can be the "
                "c words on either side of w. The hidden layer is dropped. A Huffman tree, or a few "
                "sampled words, replaces the output layer."
            ),
            partial(_changes, worked.network),
        ),
    ]


def _function(net: LessonNetwork) -> Box:
    rows: list[list[Cell]] = [
        [name, sizes.N, sizes.n, tex("#^#", sizes.N, sizes.n), sum(sizes.counts.values())]
        for name, sizes in [(tr("This example"), net.sizes), (tr("A real model"), REALISTIC)]
    ]
    head: list[Cell] = ["", tex("N"), tex("n"), tr("Cells of a table"), tr("Parameters of an NPLM")]
    formula = tex("@table{p(w | Context(w))} = @function{F(w, Context(w), θ)}")
    return stack(
        formula, tex("𝓛 = ∑ log p(w | Context(w))"), table(head, rows, "- - - table function"), gap=36
    )


def _layers(net: LessonNetwork) -> Box:
    N, n, m, n_h = net.sizes
    return pipeline(
        (
            tr("Input layer"),
            stack(tex("@vectors{v}(w_1) … @vectors{v}(w_{n−1})"), tex("n = #,  m = #", n, m), gap=6),
            "",
        ),
        (tr("Projection layer"), stack(tex(r"\x"), tex("(n−1)m = #", (n - 1) * m), gap=6), "x"),
        (
            tr("Hidden layer"),
            stack(tex(r"@z{z_w} = tanh(@W{W} \x + @p{p})"), tex("n_h = #", n_h), gap=6),
            "z",
        ),
        (tr("Output layer"), stack(tex("y_w = @U{U} @z{z_w} + @q{q}"), tex("N = #", N), gap=6), ""),
    )


def _parameters(net: LessonNetwork) -> Box:
    rows: list[list[Cell]] = []
    for name, symbol in _SYMBOLS.items():
        cells = [tex(symbol), tex(_SHAPES[name])]
        for sizes in (net.sizes, REALISTIC):
            shape = Number(" × ".join(f"{side:,}" for side in sizes.shapes[name]))
            cells.append(tex("# = #", shape, sizes.counts[name]) if "×" in shape else tex("#", shape))
        rows.append([keyed(cell, name) for cell in cells])
    rows.append(
        [tex("θ"), note(tr("Total")), *(sum(sizes.counts.values()) for sizes in (net.sizes, REALISTIC))]
    )
    return table([tr("Parameter"), tr("Shape"), tr("This example"), tr("A real model")], rows)


def _projection(net: LessonNetwork) -> Box:
    pieces = [(f"piece{at}", net.words[u], net.theta.vectors[u]) for at, u in enumerate(net.context)]
    lookups = [keyed(tex("v(@context{#}) = #", word, vector(v, 2)), key) for key, word, v in pieces]
    joined = across(*(chip(tex(vector(v, 2)[1:-1]), "good", key) for key, _, v in pieces), gap=4)
    return stack(
        across(*lookups), tex("x_w = [@piece0{v(w_1)}, @piece1{v(w_2)}]"), tex("x_w = [#]", joined), gap=30
    )


def _hidden(net: LessonNetwork) -> Box:
    rows = [
        tex("tanh(@W{#} + @p{#}) = @z{#}", dot(weights, net.layers.x), operand(bias, 2), z)
        for weights, bias, z in zip(net.theta.W, net.theta.p, net.layers.z, strict=True)
    ]
    formula = across(tex(r"@z{z_w} = tanh(@W{W \x} + @p{p})"), tex(r"\x = @x{#}", vector(net.layers.x, 2)))
    return stack(formula, stack(*rows, left=True), tex("@z{z_w} = #", vector(net.layers.z)), gap=30)


def _output(net: LessonNetwork) -> Box:
    rows: list[list[Cell]] = []
    for u in net.shown:
        values = dot(net.theta.U[u], net.layers.z, (2, 3)), operand(net.theta.q[u], 2), net.layers.y[u]
        rows.append([net.words[u], tex("@U{#} + @q{#} = @y{#}", *values)])
    formula = across(tex("@y{y_w} = @U{U @z{z_w}} + @q{q}"), tex("z_w = @z{#}", vector(net.layers.z)))
    return stack(formula, table([tex("u"), tex("y_{w,u}")], rows, current=0))


def _softmax(net: LessonNetwork) -> Box:
    total, rows = net.exponentials.sum(), list[list[Cell]]()
    for words in [*([u] for u in net.shown), net.rest]:
        weight, p = net.exponentials[words].sum(), net.layers.probabilities[words].sum()
        if words is net.rest:
            start = [others(len(words)), tex("#", weight)]
        else:
            start = [tex("#", net.words[words[0]]), tex("exp(#) = #", net.layers.y[words[0]], weight)]
        rows.append([*start, tex("# / @sum{#} = #", weight, total, p), bar(p, 160)])
    rows.append([note(tr("Total")), tex("@sum{#}", total), 1, ""])
    formula = tex(r"@p{p(w | Context(w))} = \frac{@exp{exp(y_{w,w})}}{@sum{∑_u exp(y_{w,u})}}")
    return stack(formula, table([tex("u"), tex("exp(y_{w,u})"), tex("p"), ""], rows, "- exp p", current=0))


def _weight(net: LessonNetwork, name: str) -> Box:
    """The one weight of this kind that is followed."""
    first, *rest = net.cells[name]
    if name == "vectors":
        return keyed(tex("v(#)_1", net.words[first]), name)
    index = net.words[first] if name in "Uq" else str(first + 1)
    return keyed(tex(_SYMBOLS[name] + "_#", index + ",1" * len(rest)), name)


def _derivative(net: LessonNetwork, name: str, working: str) -> Box:
    return tex("∂𝓛/∂# = # = #", _weight(net, name), Number(working), net.nudges[name].derivative)


def _output_gradient(net: LessonNetwork) -> Box:
    delta, p, rows = net.gradients["q"], net.layers.probabilities, list[list[Cell]]()
    for u in net.shown:
        error = tex("# − # = @delta{#}", int(u == net.w), p[u], delta[u])
        rows.append([net.words[u], error, tex(vector(net.theta.U[u], 2)), tex(vector(net.carried[u]))])
    rest = tex("0 − # = @delta{#}", p[net.rest].sum(), delta[net.rest].sum())
    rows.append([others(len(net.rest)), rest, "", tex(vector(net.carried[net.rest].sum(axis=0)))])
    rows.append([note(tr("Total")), "", "", tex("@back{#}", vector(net.carried.sum(axis=0)))])
    formulas = across(
        tex("∂𝓛/∂q = @delta{δ}"),
        tex("∂𝓛/∂U = @delta{δ} z_w^⊤"),
        tex("@back{∂𝓛/∂z_w} = ∑_u @delta{δ_u} @U{U_u}"),
    )
    return stack(
        formulas,
        table([tex("u"), tex("δ_u"), tex("U_u"), tex("δ_u U_u")], rows, "- - U", current=len(rows) - 1),
        _derivative(net, "U", dot([delta[net.w]], net.layers.z[:1], (3, 3))),
        gap=14,
    )


def _hidden_gradient(net: LessonNetwork) -> Box:
    delta, last = net.gradients["p"], net.context[-1]
    rows: list[list[Cell]] = [
        [unit, tex("(1 − @z{#}^2) × @back{#} = @delta{#}", operand(z), operand(back), own)]
        for unit, (z, back, own) in enumerate(
            zip(net.layers.z, net.carried.sum(axis=0), delta, strict=True), 1
        )
    ]
    # A word that is in the context twice has two columns of W.
    columns = [net.theta.W[:, at * net.sizes.m] for at, u in enumerate(net.context) if u == last]
    formulas = across(
        tex("∂𝓛/∂p = @delta{δ′} = (1 − @z{z_w}^2) ∘ @back{∂𝓛/∂z_w}"),
        tex("@W{∂𝓛/∂W} = @delta{δ′} x_w^⊤"),
        tex("@vectors{∂𝓛/∂x_w} = W^⊤@delta{δ′}"),
    )
    return stack(
        formulas,
        table([tr("Hidden unit"), tex("δ′")], rows),
        _derivative(net, "W", dot([delta[net.unit]], net.layers.x[:1], (3, 2))),
        _derivative(net, "vectors", dot(sum(columns[1:], columns[0]), delta, (2, 3))),
        gap=24,
    )


def _training(net: LessonNetwork, rate: float) -> Box:
    rows = []
    for name, n in net.nudges.items():
        after = getattr(net.after, name)[net.cells[name]]
        moved, count = net.moved[name], net.sizes.counts[name]
        working = tex(
            "@old{#} + @rate{#} × @derivative{#} = #",
            fixed(n.weight, 2),
            exact(rate),
            operand(n.derivative),
            after,
        )
        rows.append(
            [
                tex(_SYMBOLS[name]),
                tex("# / #", moved, count),
                bar(moved / count, 120),
                _weight(net, name),
                working,
            ]
        )
    before, after = (significant(layers.probabilities[net.w]) for layers in (net.layers, net.layers_after))
    return stack(
        tex("θ ← @old{θ} + @rate{η} @derivative{∂𝓛/∂θ}"),
        table([tr("Parameter"), tr("Moved"), "", tr("For example"), ""], rows),
        tex("p(# | #):  # → #", net.words[net.w], " ".join(net.words[u] for u in net.context), before, after),
    )


def _costs() -> Box:
    N, n, m, n_h = REALISTIC
    counts = REALISTIC.counts
    work = [("W x_w", "W", counts["W"]), ("U z_w", "U", counts["U"]), ("softmax", "q", N)]
    total = sum(count for *_, count in work)
    rows: list[list[Cell]] = [
        [tex(name), tex(_SHAPES[key]), count, tex("#%", fixed(100 * count / total, 1)), bar(count / total)]
        for name, key, count in work
    ]
    rows.append([note(tr("Total")), "", total, "", ""])
    sizes = tex("N = #,   n = #,   m = #,   n_h = #", N, n, m, n_h)
    return stack(sizes, table(["", "", tr("Operations"), tr("Share"), ""], rows, current=1), gap=30)


def _changes(net: LessonNetwork) -> Box:
    cbow = pipeline(
        (tr("Input layer"), stack(tex("@vectors{v}(u)"), tex("u ∈ Context(w)"), gap=6), ""),
        (tr("Projection layer"), stack(tex(r"\x = ∑_u @vectors{v}(u)"), note(tr("Length m")), gap=6), "x"),
        (
            tr("Output layer"),
            stack(tex(r"σ(@x{x_w^⊤}θ)"), note(tr("A few binary classifications")), gap=6),
            "U",
        ),
    )
    return stack(tex("NPLM"), _layers(net), tex("↓"), tex("CBOW"), cbow, gap=14)
