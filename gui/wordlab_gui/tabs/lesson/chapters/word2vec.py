"""CBOW and Skip-gram with hierarchical softmax, negative sampling, and the two compared."""

from collections import Counter
from functools import partial

from wordlab.lesson.word2vec import LessonWindow, Training, joint_likelihood
from wordlab.lesson.worked import Worked
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, chip, keyed, note, stack, table, text
from wordlab_gui.tabs.lesson.chapters.update import Loop
from wordlab_gui.tabs.lesson.formula import Number, fixed, operand, product, significant, tex, vector
from wordlab_gui.tabs.lesson.parts import (
    nudge_table,
    others,
    path_figure,
    sentence_strip,
    summed,
    tree_figure,
    unfolded,
)
from wordlab_gui.tabs.lesson.slide import Step

_ROWS = 6


def cbow_steps(worked: Worked) -> list[Step]:
    window = worked.window
    loop = _first(window.cbow_hs)
    return [
        Step(
            tr("CBOW predicts a word from its context"),
            tr(
                "The context is up to c words on each side of w. The projection layer x_w is the sum of "
                "their vectors, which start at random. The output layer is the Huffman tree."
            ),
            lambda: across(
                stack(_strip(window), tex(r"\x = ∑_{u ∈ \context} @v{v(u)}"), loop.projection()),
                path_figure(window.tree, window.w),
            ),
            "window",
        ),
        Step(
            tr("Each inner node is a binary classifier"),
            tr(
                "Code 0 is the positive class, and is taken with probability σ. Code 1 is the negative "
                "class, and is taken with probability 1 − σ. This is logistic regression on x_w."
            ),
            lambda: across(
                path_figure(window.tree, window.w, 2),
                stack(across(tex(r"σ(s) = \frac{1}{1 + exp(−s)}"), tex(r"@q{q} = \q")), loop.scores()),
                gap=20,
            ),
            "window",
        ),
        Step(
            tr("Hierarchical softmax: a product along the path"),
            tr(
                "The exponents pick σ where d is 0, and 1 − σ where d is 1. Only the l^w − 1 inner nodes "
                "of one path are needed, and not all N words."
            ),
            partial(_product, loop),
            "window",
        ),
        Step(
            tr("The log-likelihood, term by term"),
            tr(
                "The logarithm turns the product into a sum, with one term 𝓛(w, j) for each inner node. "
                "Each term can be differentiated on its own."
            ),
            partial(_terms, loop),
            "window",
        ),
        Step(
            tr("The two derivatives"),
            tr(
                "The derivative of log σ is 1 − σ, and that of log(1 − σ) is −σ. Together they give the "
                "factor 1 − d − σ. x_w and θ enter symmetrically, so each derivative ends with the other."
            ),
            partial(_derivatives, loop),
            "window",
        ),
        Step(
            tr("Check them by nudging a weight"),
            tr(
                "Take the root's term, j = 2. Raise the first component of θ, or of x_w, by 0.001, and "
                "compute 𝓛(w, j) again. The slope agrees with the formula, up to an error about as small "
                "as the nudge."
            ),
            partial(_check, loop),
            "window",
        ),
        *loop.steps(),
        loop.repeated("p(w | Context(w))"),
    ]


def skipgram_steps(worked: Worked) -> list[Step]:
    window = worked.window
    training = window.skipgram_hs
    return [
        Step(
            tr("Skip-gram predicts the context from a word"),
            tr(
                "The projection layer is v(w) itself. Each context word has its own path, so Skip-gram "
                "walks the tree 2c times where CBOW walks it once. An inner node shows how many walks "
                "pass through it."
            ),
            partial(_walks, window),
            "window",
        ),
        Step(
            tr("A product over the context"),
            tr(
                "The context words are taken to be independent, given w. Each p(u | w) is a product along "
                "u's path, just as in CBOW."
            ),
            partial(_context_product, training),
            "window",
        ),
        *(
            Step(
                tr("The update: walk {number} of {count}", number=at, count=len(training.updates)),
                tr(
                    "The inner loop is CBOW's, along the path of u. Then e, the sum of g θ, goes to v(w) "
                    "alone. The next walk starts from the weights that this one leaves."
                ),
                Loop(training, update).whole,
                "window rate",
            )
            for at, update in enumerate(training.updates, 1)
        ),
        _first(training).repeated("p(Context(w) | w) = ∏_u p(u | w)"),
    ]


def sampling_steps(worked: Worked) -> list[Step]:
    window = worked.window
    loop = _first(window.cbow_ns)
    return [
        Step(
            tr("Drawing negatives"),
            tr(
                "Negative sampling needs no tree. w is the positive example, and k other words, NEG(w), "
                "are drawn as negatives in proportion to count^0.75. The power gives rare words a better "
                "chance."
            ),
            partial(_noise, loop),
            "negatives",
        ),
        Step(
            tr("The objective"),
            tr(
                "Each word u now has its own vector θ^u. The label L^w(u) is 1 for w and 0 for a "
                "negative. Training raises σ for w, and lowers it for the negatives."
            ),
            partial(_terms, loop),
            "window negatives",
        ),
        Step(
            tr("The same derivatives"),
            tr(
                "The label L^w(u) takes the place of 1 − d, and nothing else changes. So the update is "
                "the same loop, over w and its negatives."
            ),
            partial(_derivatives, loop),
            "window negatives",
        ),
        *loop.steps()[1:],
        loop.repeated("exp(𝓛)"),
        Step(
            tr("Skip-gram with negative sampling"),
            tr(
                "x_w is v(w), and each context word u in turn is the positive example, with negatives of "
                "its own. This is the update for the first of them."
            ),
            _first(window.skipgram_ns).whole,
            loop.controls,
        ),
    ]


def comparison_steps(worked: Worked) -> list[Step]:
    window = worked.window
    return [
        Step(
            tr("One path against a fixed 1 + k"),
            tr(
                "Hierarchical softmax changes only the inner nodes on one path, and paths grow with the "
                "tree. Negative sampling changes 1 + k rows, whatever the vocabulary. Click other words "
                "to compare."
            ),
            partial(_rows_changed, window),
            "negatives",
        ),
        Step(
            tr("Only the tree gives a distribution"),
            tr(
                "Each node splits its probability between two children, so the leaves always add up to 1. "
                "Negative sampling's classifiers are separate, and add up to anything: it learns "
                "vectors, and is not a language model as it stands."
            ),
            partial(_distributions, window),
            "window",
        ),
        Step(
            tr("Side by side"),
            tr(
                "Both replace one costly choice among N words by a few binary classifications. To compare "
                "them on real text, train one of each, and look at their neighbours in Embeddings."
            ),
            _summary,
        ),
    ]


def _first(training: Training) -> Loop:
    return Loop(training, training.updates[0])


def _strip(window: LessonWindow) -> Box:
    return sentence_strip(window.sentence, window.place, window.places)


def _factor(label: int, q: float) -> Box:
    return tex("@q{#}" if label else "(1 − @q{#})", q)


def _product(loop: Loop) -> Box:
    u, window = loop.update, loop.training.window
    rows: list[list[Cell]] = [
        [tex("#", q), tex("#", q) if label else tex("1 − # = #", q, factor)]
        for label, q, factor in zip(u.labels, u.q, u.factors, strict=True)
    ]
    formula = tex(r"p(\w | Context(w)) = ∏_{@j{j}} @factor{[\q]^{1−\d} · [1 − \q]^{\d}}")
    result = tex("@factor{#} = #", product(map(fixed, u.factors)), significant(u.likelihood))
    working = stack(loop.targets([tex("σ"), tr("Factor")], rows, "q factor"), result)
    return stack(formula, across(path_figure(window.tree, window.w, 2), working), gap=14)


def _terms(loop: Loop) -> Box:
    u = loop.update
    rows: list[list[Cell]] = [
        [
            tex("σ(#) = @q{#}", fixed(s, 4), q),
            tex("log # = @term{#}", tex("(#)", _factor(1, q)) if L else _factor(0, q), term),
        ]
        for L, s, q, term in zip(u.labels, u.scores, u.q, u.terms, strict=True)
    ]
    total = Number(" + ".join(map(operand, u.terms)))
    if loop.training.sampled:
        name, formula = "𝓛(w, u)", r"@term{𝓛(w, u)} = \label log \qu + [1 − \label] log[1 − \qu]"
        summed = r"𝓛 = ∑_{@j{u ∈ \{w\} ∪ NEG(w)}} @term{𝓛(w, u)}"
    else:
        name, formula = "𝓛(w, j)", r"\term = (1 − \d) log \q + \d log[1 − \q]"
        summed = r"log p(w | Context(w)) = ∑_{@j{j}} \term"
    grid = loop.targets([tex("σ(@x{x_w^⊤}@theta{θ})"), tex(name)], rows)
    return stack(tex(formula), grid, tex(summed), tex("= # = #", total, u.terms.sum()), gap=18)


def _derivatives(loop: Loop) -> Box:
    u, rows = loop.update, list[list[Cell]]()
    for at, row in enumerate(u.rows):
        difference = tex("# = @error{#}", loop.difference(at), u.labels[at] - u.q[at])
        rows.append(
            [
                difference,
                tex("@theta{#}", vector(u.theta[row], 2)),
                *(tex(vector(d)) for d in u.derivatives(at)),
            ]
        )
    if loop.training.sampled:
        term, theta, error = "𝓛(w, u)", "@theta{θ^u}", r"@error{[\label − \qu]}"
    else:
        term, theta, error = "𝓛(w, j)", r"\theta", r"@error{[1 − \d − \q]}"
    formulas = across(
        tex(rf"@bytheta{{\frac{{∂{term}}}{{∂{theta}}}}} = {error} \x"),
        tex(rf"@byx{{\frac{{∂{term}}}{{∂\x}}}} = {error} {theta}"),
    )
    head: list[Cell] = [
        tex("L − σ" if loop.training.sampled else "1 − d − σ"),
        tex("θ"),
        tex("∂𝓛/∂θ"),
        tex("∂𝓛/∂x_w"),
    ]
    return stack(
        formulas, tex(r"\x = @x{#}", vector(u.x, 2)), loop.targets(head, rows, "- - bytheta byx"), gap=24
    )


def _check(loop: Loop) -> Box:
    u = loop.update
    (by_theta, by_x), (x1, x2), (t1, t2) = u.nudges(0), u.x, u.theta[u.rows[0]]
    term = "log(σ(#×# + #×#))" if u.labels[0] else "log(1 − σ(#×# + #×#))"

    def line(key: str, first: Number, second: Number, value: float) -> Box:
        return keyed(tex(f"{term} = #", first, second, operand(x2, 2), operand(t2, 2), fixed(value, 7)), key)

    lines = [
        line("term", operand(x1, 2), operand(t1, 2), by_theta.before),
        line("theta", operand(x1, 2), operand(by_theta.nudged), by_theta.after),
        line("x", operand(by_x.nudged), operand(t1, 2), by_x.after),
    ]
    formula = tex(r"@derivative{\frac{∂𝓛}{∂a}} ≈ @slope{\frac{𝓛(@nudged{a + ε}) − @term{𝓛(a)}}{ε}}")
    checks = nudge_table([(tex("@theta{(θ_1^w)_1}"), by_theta), (tex("@x{(x_w)_1}"), by_x)])
    return stack(formula, stack(*lines, gap=12, left=True), checks, gap=24)


def _walks(window: LessonWindow) -> Box:
    tree = window.tree
    nodes = [node for u in window.context for node in tree.path(u)]
    labels = {node: tex("×#", visits) for node, visits in Counter(nodes).items() if node.children}
    labels |= {tree.leaves[u]: keyed(text(tree.code(u), size=22), "context") for u in window.context}
    if len(tree.words) > _ROWS:  # no room for what lies off the paths
        labels |= {
            child: tex("…") for node in nodes for child in node.children.values() if child not in nodes
        }
    figure = tree_figure(tree, nodes[0], unfolded(nodes[:1], 0, nodes), nodes, labels, word_key="context")
    formula = tex(r"x_w = v(\w) = #", vector(window.v[window.w], 2))
    return stack(across(_strip(window), formula), figure)


def _context_product(training: Training) -> Box:
    window, predictions = training.window, training.history[0]
    rows: list[list[Cell]] = []
    for each in predictions:
        pairs = zip(each.labels, map(fixed, each.scores), strict=True)
        factors = Number("×".join(f"σ({s})" if label else f"(1−σ({s}))" for label, s in pairs))
        working = tex("# = @factor{#}", factors, significant(each.likelihood))
        rows.append([window.tree.words[each.word], text(window.tree.code(each.word)), working])
    factors = product(significant(each.likelihood) for each in predictions)
    return stack(
        _strip(window),
        tex(r"p(\context | \w) = ∏_u @factor{p(u | w)}"),
        table([tex("u"), tr("Code"), tex("p(u | w)")], rows, "context"),
        tex("@factor{#} = #", factors, significant(joint_likelihood(predictions))),
        gap=16,
    )


def _shown(window: LessonWindow, first: list[int]) -> list[list[int]]:
    """The words of each row of a table: `first` and the commonest, then all the others together."""
    every = range(len(window.tree.words))
    named = sorted(list(dict.fromkeys([*first, *every]))[: max(_ROWS, len(first))])
    return [group for group in [*([u] for u in named), [u for u in every if u not in named]] if group]


def _name(window: LessonWindow, words: list[int]) -> Box:
    return text(window.tree.words[words[0]]) if len(words) == 1 else others(len(words))


def _noise(loop: Loop) -> Box:
    window, drawn = loop.training.window, loop.update.rows
    total, rows = window.noise_weights.sum(), list[list[Cell]]()
    for words in _shown(window, drawn):
        weight, chance = window.noise_weights[words].sum(), window.noise[words].sum()
        name = _name(window, words)
        if words[0] in drawn:
            name = chip(name, *(("accent", "w") if words == [window.w] else ("bad", "negative")), pad=2)
        powers = [f"{window.tree.counts[u]}^{{0.75}}" for u in words]
        power = tex("# = #", Number(powers[0]), weight) if len(words) == 1 else summed(powers, weight)
        rows.append([name, power, tex("# / @sum{#} = #", weight, total, chance)])
    rows.append([note(tr("Total")), tex("@sum{#}", total), 1])
    working = stack(
        tex(r"@p{P(u)} = \frac{@weight{count(u)^{0.75}}}{@sum{∑_z count(z)^{0.75}}}"),
        tex(r"\w = #,   k = #", loop.word(window.w), window.k),
        tex("@negative{NEG(w)}:"),
        stack(
            *(
                keyed(" ".join(map(loop.word, drawn[at : at + 3])), "negative")
                for at in range(1, len(drawn), 3)
            )
        ),
    )
    return across(working, table([tex("u"), tex("count(u)^{0.75}"), tex("P(u)")], rows, "- weight p"))


def _rows_changed(window: LessonWindow) -> Box:
    loop, words = _first(window.cbow_ns), len(window.tree.words)
    rows = [
        chip(tex("θ^#", loop.word(u)), "accent" if L else "bad", "w" if L else "k")
        for u, L in loop.update.targets
    ]
    tree = stack(
        text(tr("Hierarchical softmax"), "accent", style="bold"),
        tex("@theta{l^w − 1} = #", len(window.tree.code(window.w))),
        path_figure(window.tree, window.w, 2),
        gap=10,
    )
    sampled = stack(
        _strip(window),
        text(tr("Negative sampling"), "accent", style="bold"),
        tex("1 + @k{k} = #", 1 + window.k),
        *(across(*rows[at : at + 3], gap=10) for at in range(0, len(rows), 3)),
        across(note(tr("Full softmax")), tex("N = #", words), gap=16),
        gap=26,
    )
    return across(tree, sampled)


def _distributions(window: LessonWindow) -> Box:
    columns, rows = window.every_word(), list[list[Cell]]()
    for words in _shown(window, [window.w]):
        cells = [tex("#", column[words].sum()) for column in columns]
        if len(words) == 1:
            path, own = window.asked(words[0])
            if len(path.factors) > 1:
                cells[0] = tex("# = #", product(map(fixed, path.factors)), cells[0])
            cells[1] = tex("σ(#) = #", fixed(own.scores[0], 4), cells[1])
        rows.append([_name(window, words), *cells])
    rows.append([note(tr("Total")), *(tex("#", column.sum()) for column in columns)])
    titles = [(tr("Hierarchical softmax"), "p(u | Context(w))"), (tr("Negative sampling"), "σ(x_w^⊤θ^u)")]
    head = [across(note(name), tex(formula), gap=14) for name, formula in titles]
    return table([tex("u"), *head], rows, current=len(rows) - 1)


def _summary() -> Box:
    rows: list[list[Cell]] = [
        [tr("Each θ belongs to"), tr("an inner node of the tree"), tr("a word")],
        [tr("The loop runs over"), tex("j = 2 … l^w"), tex(r"u ∈ \{w\} ∪ NEG(w)")],
        [tr("Gradient coefficient"), tex("g = η(1 − d_j^w − q)"), tex("g = η(L^w(u) − q)")],
        [tr("Rows changed"), tex("l^w − 1"), tex("1 + k")],
        [tr("A rare word costs"), tr("more than a common one"), tr("the same as a common one")],
        [tex("p(w | Context(w))"), tr("is exact, from one path"), tr("needs a pass over every word")],
    ]
    return table(["", tr("Hierarchical softmax"), tr("Negative sampling")], rows)
