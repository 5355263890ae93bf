"""From the probability of a sentence to counts, smoothing, perplexity and completion."""

from functools import partial

from wordlab.lesson.counting import ESTIMATORS, Chain, Counting, Factor, Share
from wordlab.lesson.sentences import Words
from wordlab.lesson.worked import Worked
from wordlab.messages import tr
from wordlab.models.ngram.reference import END, START
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, bar, chip, keyed, note, stack, table, text
from wordlab_gui.tabs.lesson.formula import Number, exact, fixed, product, ratio, significant, tex
from wordlab_gui.tabs.lesson.parts import others, sentence_strip
from wordlab_gui.tabs.lesson.slide import Step

_SHOWN_SENTENCES, _AROUND, _FACTORS_A_LINE = 7, 9, 5


def sentence_steps(worked: Worked) -> list[Step]:
    c = worked.counting
    return [
        Step(
            tr("Which sentence is more human?"),
            tr(
                "A language model gives each sentence a probability, so that an input method can choose "
                "between candidates. It is a product, with a factor for each word and for the sentence's "
                "end. Chapter 4 works out these factors from the training set."
            ),
            partial(_contest, c),
            "test",
        ),
        Step(
            tr("The chain rule"),
            tr(
                "A sentence's probability is exactly the product of each word's probability given all the "
                "words before it. These first estimates are plain counts, so P differs from the last step's. "
                "<s> marks the start of a sentence, and </s> its end."
            ),
            partial(_chain_rule, c),
        ),
    ]


def count_steps(worked: Worked) -> list[Step]:
    c = worked.counting
    return [
        Step(
            tr("Each factor is about a ratio of two counts"),
            tr(
                "By the law of large numbers, in a large text a relative frequency is close to the "
                "probability. Count the history h, then count how often w follows it. Click another word "
                "to make it w."
            ),
            partial(_ratio, c, c.whole[c.place]),
        ),
        Step(
            tr("The Markov assumption"),
            tr(
                "A long history is seldom seen twice, so its counts say little. Assume that a word "
                "depends only on the n − 1 words before it. This is the n-gram model."
            ),
            partial(_markov, c),
            "n",
        ),
        Step(
            tr("Training is counting"),
            tr(
                "Each row is a history and each column a next word. A cell divided by its row's total is "
                "the maximum likelihood estimate. These are the rows and columns that the sentence needs."
            ),
            partial(_count_table, c),
            "n",
        ),
        Step(
            tr("How large should n be?"),
            tr(
                "A larger n tells more histories apart, but the table grows as N^n, where N is the size "
                "of the vocabulary, and nearly all of it stays empty. N includes </s>, and <unk> for any "
                "unseen word."
            ),
            partial(_table_sizes, c),
            "n",
        ),
    ]


def smoothing_steps(worked: Worked) -> list[Step]:
    c, k = worked.counting, worked.choices.added
    histories = [c.h[at:] for at in range(len(c.h) + 1)]
    levels = {
        "witten-bell": (
            tr("Witten-Bell: interpolating with a shorter history"),
            tr(
                "T(h) is the number of different words seen after h. The more there are, the more weight "
                "γ(h) goes to the shorter history h′, which is h without its oldest word."
            ),
            tr("Witten-Bell: the next order down"),
            tr(
                "The same formula gives the last step's p(w | h′). Below the empty history lies the "
                "uniform distribution, 1/N."
            ),
        ),
        "kneser-ney": (
            tr("Kneser-Ney: discounting"),
            tr(
                "A count of 1 loses D_1, a count of 2 loses D_2, and a larger one loses D_3. N_1, N_2 and "
                "N_3 words after h have such counts. All that they lose is γ(h), which the shorter "
                "history shares out."
            ),
            tr("Kneser-Ney: continuation counts"),
            tr(
                "In the lower orders, c counts the different words that come before an n-gram, and not "
                "its occurrences. A word that is common only in one phrase then gets little. Each order "
                "has its own discounts."
            ),
        ),
    }
    return [
        Step(
            tr("One zero count, and the sentence is impossible"),
            tr(
                "If the test sentence has one n-gram that the training set lacks, the whole product is 0, "
                "however good the rest is. If the history is unseen too, the ratio is not even defined."
            ),
            partial(_zeros, c),
            "n test",
        ),
        Step(
            tr("Add-k smoothing"),
            tr(
                "Add k to the count of each of the N words in the vocabulary. No probability is 0 any "
                "more, and they still add up to 1. With k = 1 this is Laplace smoothing."
            ),
            partial(_add_k, c, k),
            "n added",
        ),
        *(
            Step(texts[2 * (h != c.h)], texts[2 * (h != c.h) + 1], partial(_interpolated, c, name, h), "n")
            for name, texts in levels.items()
            for h in histories
        ),
        Step(
            tr("Where the discounts come from"),
            tr(
                "In each order, n_j n-grams have the count j. If n_1, n_2 or n_3 is 0, or an estimate is "
                "not positive, the text is too small, and the discounts are 0.5, 1 and 1.5."
            ),
            partial(_discounts, c),
            "n",
        ),
    ]


def perplexity_steps(worked: Worked) -> list[Step]:
    c, k = worked.counting, worked.choices.added
    trained, tested = c.chains("add-k")
    return [
        Step(
            tr("The log-likelihood"),
            tr(
                "Training maximises the probability of the training set. Its natural logarithm 𝓛 is a "
                "sum, which does not underflow and is easy to differentiate. Here is one sentence's share "
                "of it, with add-k smoothing."
            ),
            partial(_likelihood, c, k, trained, False),
            "n added",
        ),
        Step(
            tr("Perplexity"),
            tr(
                "−log p is a word's surprisal. Perplexity is exp of the mean surprisal of T words: the "
                "model is as unsure as if it chose among that many equally likely words. Here it is for "
                "the test sentence."
            ),
            partial(_likelihood, c, k, tested, True),
            "n added test",
        ),
        Step(
            tr("Four estimators on a training sentence"),
            tr(
                "Lower perplexity is better. Maximum likelihood fits the training set best, because "
                "smoothing gives some probability away. Chapter 3 shows how each estimator gets its p."
            ),
            partial(_estimators, c, False),
            "n added",
        ),
        Step(
            tr("Judge a model on a test set"),
            tr(
                "One unseen n-gram makes maximum likelihood's perplexity infinite. Choose n and k on a "
                "validation set, and report the result on a test set."
            ),
            partial(_estimators, c, True),
            "n added test",
        ),
    ]


def completion_steps(worked: Worked) -> list[Step]:
    c = worked.counting
    return [
        Step(
            tr("Predicting the next word"),
            tr(
                "An input method takes the last n − 1 words as the history, and ranks what may follow by "
                "its probability. If that history was never seen, it uses a shorter one."
            ),
            partial(_next_words, c),
            "n typed",
        ),
        Step(
            tr("Completion in a search box"),
            tr(
                "Add a word, and predict again. By the chain rule, a completion's probability is the "
                "product of its steps. Beam search keeps only the likeliest few at each step, here for up "
                "to four words."
            ),
            partial(_completions, c),
            "n typed",
        ),
    ]


def _p(factor: Factor) -> Box:
    if not factor.h:
        return tex("p(@w{#})", factor.w)
    return tex("p(@w{#} | @context{#})", factor.w, " ".join(factor.h))


def _said(chain: Chain) -> str:
    return " ".join(chain.words[:-1] if chain.words[-1] == END else [*chain.words, "…"])


def _fraction(factor: Factor) -> Box:
    return tex("@joint{#} / @total{#}", factor.joint, factor.total)


def _product(chain: Chain) -> Box:
    factors = product(ratio(factor.joint, factor.total) for factor in chain)
    return tex("@factor{#} = #", factors, significant(chain.probability))


def _history(h: Words) -> Box:
    return tex("@context{h} = @context{#}", " ".join(h) or "∅")


def _training_set(c: Counting, factor: Factor | None = None) -> Box:
    """The sentences, with each h and the w after it marked. Those that have h come first."""
    lines = []
    for sentence in c.sentences:
        words, marks = (START, *sentence, END) if factor else sentence, dict[int, tuple[str, ...]]()
        for at in range(1, len(words)):
            if factor and words[max(at - len(factor.h), 0) : at] == factor.h:
                marks |= dict.fromkeys(range(at - len(factor.h), at), ("good", "total", "context"))
                marks |= {at: ("accent", "joint")} if words[at] == factor.w else {}
        chips = [chip(text(word, size=24), *marks.get(at, ("",)), pad=2) for at, word in enumerate(words)]
        shown = max(_AROUND, max(marks, default=0) + 1)
        lines.append((not marks, across(*chips[:shown], *["…"] * (len(chips) > shown), gap=0)))
    rows = [line for _, line in sorted(lines, key=lambda line: line[0])]
    more = [note(tr("and {count} more sentences", count=len(rows) - _SHOWN_SENTENCES))]
    title = text(tr("Training set"), "accent", 24, "bold")
    return stack(title, *rows[:_SHOWN_SENTENCES], *more * (len(rows) > _SHOWN_SENTENCES), gap=10, left=True)


def _contest(c: Counting) -> Box:
    chains = c.chains("add-k")
    best, entries = max(chain.probability for chain in chains), []
    for chain in chains:
        value = tex("P = #", significant(chain.probability))
        factors = [significant(factor.probability) for factor in chain]
        lines = [
            tex("× " * bool(at) + "#", product(factors[at : at + _FACTORS_A_LINE]))
            for at in range(0, len(factors), _FACTORS_A_LINE)
        ]
        result = across(bar(chain.probability / best), value, gap=16)
        entries.append(stack(text(_said(chain), size=30), *lines, result, left=True, gap=12))
    return across(chip(_training_set(c), pad=14), stack(*entries, gap=48, left=True))


def _chain_rule(c: Counting) -> Box:
    rows: list[list[Cell]] = [[k, _p(factor), _fraction(factor)] for k, factor in enumerate(c.whole, 1)]
    formula = tex("P(w_1 … w_T) = ∏_{@k{k}} @factor{p(@w{w_k} | @context{w_1 … w_{k−1}})}")
    factors = table([tex("k"), tr("Factor"), tr("Estimate")], rows, "k - factor")
    return stack(across(formula, tex("P = #", _product(c.whole))), factors, gap=10)


def _ratio(c: Counting, factor: Factor) -> Box:
    working = stack(
        tex(r"p(\w | @context{h}) ≈ \frac{\joint}{\total}"),
        _p(factor),
        tex(r"≈ \frac{@joint{#}}{@total{#}} = #", factor.joint, factor.total, factor.probability),
        gap=26,
    )
    return stack(
        sentence_strip(c.sentence, c.place, range(c.place)), across(_training_set(c, factor), working)
    )


def _markov(c: Counting) -> Box:
    rows: list[list[Cell]] = [[_p(factor), _fraction(factor)] for factor in c.markov]
    formula = tex("p(@w{w_k} | w_1 … w_{k−1}) ≈ @factor{p(@w{w_k} | @context{w_{k−n+1} … w_{k−1}})}")
    working = stack(tex("n = #", c.n), formula, tex("P ≈ #", _product(c.markov)), gap=36)
    return across(table([tr("Factor"), tex(r"\joint / \total")], rows, "- factor"), working, gap=30)


def _count_table(c: Counting) -> Box:
    (words, counts), factor = c.table(), c.markov[c.place]
    rows: list[list[Cell]] = []
    for h, row in counts.items():
        cells = [text(str(count), "text" if count else "muted", style="roman") for count in row]
        if h == c.h:
            cells[words.index(c.w)] = chip(cells[words.index(c.w)], "accent", "joint", pad=1)
            cells[-1] = keyed(cells[-1], "total")
        rows.append([keyed(" ".join(h) or "∅", *["context"] * (h == c.h)), *cells])
    places = {word: at for at, word in enumerate(c.markov.words) if word != END}
    head = [chip(text(w, size=24), "", *["w"] * (w == c.w), place=places.get(w), pad=0) for w in words]
    grid = table([tex("h"), *head, tr("Others"), tr("Total")], rows, current=list(counts).index(c.h))
    formula = tex(r"# = \joint / \total = # = #", _p(factor), _fraction(factor), factor.probability)
    return stack(grid, formula, gap=14)


def _table_sizes(c: Counting) -> Box:
    size = len(c.vocabulary)
    rows: list[list[Cell]] = [
        [n, tex("@size{#}^# = #", size, n, cells), seen, tex("(10^5)^# = 10^#", n, 5 * n)]
        for n, cells, seen in c.table_sizes()
    ]
    head: list[Cell] = [tex("n"), tex("@size{N}^n"), tr("Cells that are not 0"), tex("N = 100,000")]
    return table(head, rows, current=c.n - 1)


def _zeros(c: Counting) -> Box:
    chain = c.chains("mle")[1]
    rows: list[list[Cell]] = [[_p(f), chip(_fraction(f), "" if f.joint else "bad", pad=1)] for f in chain]
    result = tex("P = #", significant(chain.probability))
    verdict = [note(tr("The training set has every n-gram of this sentence. Type another."))]
    formula = tex(r"P = ∏ \frac{\joint}{\total}")
    working = stack(
        note(tr("Test sentence")), _said(chain), formula, result, *verdict * bool(chain.probability)
    )
    return across(table([tr("Factor"), tex(r"\joint / \total")], rows), working)


def _name(share: Share) -> Cell:
    return share.words[0] if len(share.words) == 1 else others(len(share.words))


def _sum(shares: list[Share]) -> Box:
    return tex("# = 1", Number(" + ".join(fixed(share.probability) for share in shares)))


def _add_k(c: Counting, k: float) -> Box:
    shares, size, total = c.shares("add-k", c.h), len(c.vocabulary), c.markov[c.place].total
    rows: list[list[Cell]] = []
    for share in shares:
        added = exact(k) if len(share.words) == 1 else Number(f"{len(share.words)}×{exact(k)}")
        values = share.joint, added, total, exact(k), size, share.probability
        working = tex("(# + @k{#}) / (@total{#} + @k{#}×@size{#}) = #", *values)
        rows.append([_name(share), share.joint, working, bar(share.probability, 140)])
    return stack(
        sentence_strip(c.sentence, c.place, range(c.place - len(c.h), c.place)),
        across(
            tex(r"@p{p(w | h)} = \frac{\joint + @k{k}}{\total + @k{k} @size{N}}"),
            _history(c.h),
            tex("@size{N} = #", size),
        ),
        table([tex("w"), tex("c(h w)"), tex("p(w | h)"), ""], rows, "- joint p", current=0),
        _sum(shares),
        gap=12,
    )


def _interpolated(c: Counting, estimator: str, h: Words) -> Box:
    model, shares = c.models[estimator], c.shares(estimator, h)
    terms, discounted = model.terms(h, c.w), estimator == "kneser-ney"
    if discounted:
        formula = tex(r"p(w | h) = \frac{\joint − @discount{D}}{\total} + @gamma{γ(h)} @lower{p(w | h′)}")
        pairs = zip(model.discounts[len(h) + 1][1:], c.successors(h), strict=True)
        lost = Number(" + ".join(f"@discount{{{fixed(d)}}}×{count}" for d, count in pairs))
        gamma = tex(
            r"@gamma{γ(h)} = \frac{@discount{D_1}N_1 + @discount{D_2}N_2 + @discount{D_3}N_3}{\total}"
            r" = \frac{#}{@total{#}} = #",
            *(lost, exact(terms.total), float(terms.gamma)),
        )
    else:
        formula = tex(r"p(w | h) = \frac{\joint}{\total + @kinds{T(h)}} + @gamma{γ(h)} @lower{p(w | h′)}")
        kinds, total = len(model.after[h]), sum(share.joint for share in shares)
        gamma = tex(
            r"@gamma{γ(h)} = \frac{@kinds{T(h)}}{\total + @kinds{T(h)}}"
            r" = \frac{@kinds{#}}{@total{#} + @kinds{#}} = #",
            *(kinds, total, kinds, terms.gamma),
        )
    rows: list[list[Cell]] = []
    for share in shares:
        first = (
            tex("(@joint{#} − @discount{#})", share.joint, float(share.discount))
            if discounted
            else tex("@joint{#}", share.joint)
        )
        lower = fixed(share.lower) if h else Number(f"{len(share.words)} / {len(c.vocabulary)}")
        values = first, exact(terms.total), float(terms.gamma), lower, share.probability
        rows.append(
            [
                _name(share),
                tex("# / @total{#} + @gamma{#} × @lower{#} = #", *values),
                bar(share.probability, 140),
            ]
        )
    grid = table([tex("w"), tex("p(w | h)"), ""], rows, current=0)
    return stack(across(formula, _history(h)), gamma, grid, _sum(shares), gap=10)


def _discounts(c: Counting) -> Box:
    rows: list[list[Cell]] = [
        [order, *c.counts_of_counts(order), *(tex("#", float(d)) for d in discounts[1:])]
        for order, discounts in c.models["kneser-ney"].discounts.items()
    ]
    head: list[Cell] = [
        tr("Order"),
        *(tex("n_#", j) for j in (1, 2, 3, 4)),
        *(tex("D_#", j) for j in (1, 2, 3)),
    ]
    formula = tex(
        r"@discount{D_j} = j − (j + 1) \frac{@one{n_1}}{@one{n_1} + 2 @two{n_2}} \frac{@n{n_{j+1}}}{@n{n_j}}"
    )
    return stack(formula, table(head, rows, "- one,n two,n n n discount discount discount"), gap=30)


def _likelihood(c: Counting, k: float, chain: Chain, perplexity: bool) -> Box:
    rows: list[list[Cell]] = []
    for f in chain:
        values = f.joint, exact(k), f.total, exact(k), len(c.vocabulary), significant(f.probability)
        rows.append([_p(f), tex("(#+#) / (#+#×#) = #", *values), tex("#", f.log)])
    grid = table([tr("Factor"), tex("p"), tex("log p")], rows, "- p log")
    lines = [tex(r"@log{𝓛} = ∑ log @p{p(\w | \context)}"), tex("@log{𝓛} = #", chain.log_likelihood)]
    if perplexity:
        lines = [
            tex("PPL = exp(−@log{𝓛} / T)"),
            tex("@log{𝓛} = #,  T = #", chain.log_likelihood, len(chain)),
            tex("exp(# / #) = #", -chain.log_likelihood, len(chain), fixed(chain.perplexity, 2)),
        ]
    return across(grid, stack(*lines, gap=30), gap=24)


def _estimators(c: Counting, tested: bool) -> Box:
    chains = [c.chains(estimator)[tested] for estimator in ESTIMATORS]
    rows: list[list[Cell]] = [
        [_p(factors[0]), *(tex("#", significant(factor.probability)) for factor in factors)]
        for factors in zip(*chains, strict=True)
    ]
    rows.append([tex("@log{𝓛} = ∑ log p"), *(tex("@log{#}", chain.log_likelihood) for chain in chains)])
    perplexities = (tex("#", fixed(chain.perplexity, 2)) for chain in chains)
    rows.append([tex("PPL = exp(−@log{𝓛} / #)", len(chains[0])), *perplexities])
    head = [tr("Factor"), tr("Maximum likelihood"), tr("Add-k"), "Witten-Bell", "Kneser-Ney"]
    return table(head, rows, current=len(rows) - 1)


def _search_box(c: Counting) -> Box:
    return chip(
        across(text(" ".join(c.typed[-_AROUND:]), size=30), text("|", "accent", 30), Box(240), gap=4), pad=12
    )


def _next_words(c: Counting) -> Box:
    factors = c.next_words(c.typed)
    rows: list[list[Cell]] = [
        [_p(f), tex("# = #", _fraction(f), f.probability), bar(f.probability)] for f in factors[:5]
    ]
    if rest := factors[5:]:
        joint, share = sum(f.joint for f in rest), sum(f.probability for f in rest)
        rows.append([others(len(rest)), tex("# / # = #", joint, rest[0].total, share), bar(share)])
    return stack(_search_box(c), table([tex(r"p(\w | @context{h})"), tex(r"\joint / \total"), ""], rows))


def _completions(c: Counting) -> Box:
    rows = [[text(" ".join(chain.words)), _product(chain)] for chain in c.completions()]
    return stack(_search_box(c), table([tr("Completion"), tex("∏ @factor{p(w | h)}")], rows), gap=10)
