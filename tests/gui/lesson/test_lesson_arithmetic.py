"""What the slides say, read back and recomputed as a student with a calculator would."""

import re
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from wordlab.lesson.sentences import Choices
from wordlab_gui.tabs.lesson.choices_form import example_sentences
from wordlab_gui.tabs.lesson.contents import make_course
from wordlab_gui.tabs.lesson.formula import tex
from wordlab_gui.tabs.lesson.slide import Slide

OWN = (
    "我们 周末 去 北京大学 听 讲座\n我们 周末 去 图书馆\n"
    "他们 今天 去 北京大学\n老师 在 北京 听 讲座\n我们 去 北京"
)
FUNCTIONS = {
    "σ": lambda s: 1 / (1 + np.exp(-s)),
    "exp": np.exp,
    "log": np.log,
    "tanh": np.tanh,
    "V": np.array,
}
pytestmark = pytest.mark.usefixtures("qapp")


def slides(choices):
    course = make_course(choices, None)
    return {(key, at): Slide(step) for key, steps in course.steps.items() for at, step in enumerate(steps)}


def evaluate(shown, is_result=False):
    """The value, and how far the rounding of its numbers can move it. None if it has symbols."""
    code = re.sub(r"(?<=\d),(?=\d{3})", "", shown.strip())
    for old, new in {"−": "-", "×": "*", "^": "**", "[": "V([", "]": "])", "log (": "log("}.items():
        code = code.replace(old, new)
    if not re.fullmatch(r"(σ|exp|log|tanh|V|[-+*/()\[\], .\d])+", code) or not re.search(r"\d", code):
        return None
    with np.errstate(all="ignore"):
        value, slack = eval(code, dict(FUNCTIONS)), 1e-9
        if isinstance(value, tuple):
            return None
        # Inside a calculation, a number with two decimals is exact.
        for number in re.finditer(r"\d+\.(\d+)" if is_result else r"\d+\.(\d{3,})", code):
            if number[0] != "0.001" or is_result or "/ 0.001" not in code:
                half = 0.5 * 10 ** -len(number[1])
                moved = (
                    f"{code[: number.start()]}({number[0]}+{h}){code[number.end() :]}" for h in (half, -half)
                )
                slack += np.fmax(*(abs(eval(each, dict(FUNCTIONS)) - value) for each in moved))
    return value, slack


def equations(box):
    """Each pair of numerical sides that a box sets equal."""
    for _, part in box.walk():
        if " = " in part.plain and " ; " not in part.plain:
            sides = re.split(r" [=≈←] ", f" {part.plain}")
            values = [evaluate(side, is_result=at > 0 and side == sides[-1]) for at, side in enumerate(sides)]
            yield from ((part.plain, a, b) for a, b in pairwise(values) if a and b)


def wrong(box):
    return [said for said, (a, s), (b, t) in equations(box) if np.any(abs(a - b) > 1.05 * (s + t))]


def rows(slide):
    """The cells of its tables' rows."""
    return [box.plain.split(" ; ") for _, box in slide.figure.walk() if " ; " in box.plain]


def test_the_checker_finds_a_slip():
    assert not wrong(tex(r"\frac{1}{3} + σ(0.20×0.50) = 0.858"))
    assert wrong(tex(r"\frac{1}{3} + σ(0.20×0.50) = 0.860"))
    assert wrong(tex("[0.10, 0.20] + 0.500×[1.00, 1.00] = [0.600, 0.710]"))


@pytest.mark.parametrize(
    "choices",
    [
        Choices(example_sentences(), True),
        Choices(OWN),
        Choices(OWN, n=3, place=3, window=1, rate=0.5, negatives=4),
    ],
)
def test_every_slide_is_right_legible_and_uncluttered(choices):
    checked = set()
    for place, slide in slides(choices).items():
        assert not wrong(slide.figure), place
        checked |= {said for said, *_ in equations(slide.figure)}
        assert slide.placement.m11() > 0.8, place  # so that its numbers are 23 pixels high or more
        words = [
            (a.adjusted(1, 3, -1, -3), b.plain) for a, b in slide.figure.walk() if b.ink and b.plain.strip()
        ]
        assert not [(a, b) for (one, a), (other, b) in combinations(words, 2) if one.intersects(other)], place
    assert len(checked) > 150


@settings(derandomize=True, max_examples=6, deadline=None, phases=[Phase.generate])
@given(
    st.lists(st.lists(st.sampled_from(["a", "b", "c", "dd", "北京"]), min_size=1, max_size=12), max_size=5),
    st.builds(
        dict,
        n=st.integers(1, 4),
        place=st.integers(0, 7),
        window=st.integers(1, 4),
        negatives=st.integers(1, 8),
    ),
)
def test_the_arithmetic_holds_for_any_sentences(lines, chosen):
    text = "\n".join([*map(" ".join, lines), "a b"])
    for place, slide in slides(Choices(text, test="b new a", typed="new", **chosen)).items():
        assert not wrong(slide.figure), place


def test_the_tables_add_up_and_follow_their_headings():
    deck = slides(Choices(OWN))
    head, *counts = rows(deck["counts", 2])
    assert "北京大学" in head and all(sum(map(int, row[1:-1])) == int(row[-1]) for row in counts)

    def numbers(row):
        return [evaluate(cell.split(" = ")[-1])[0] for cell in row]

    factors = [numbers(row[1:]) for row in rows(deck["perplexity", 0]) if row[0].startswith("p(")]
    assert len(factors) == 7 and all(np.log(p) == pytest.approx(log, abs=0.006) for p, log in factors)
    x = next(
        evaluate(b.plain[8:])[0] for _, b in deck["cbow", 4].figure.walk() if b.plain.startswith("x_(w) = ")
    )
    assert sum(
        numbers(row[1:])[0] for row in rows(deck["cbow", 6]) if row[0] in OWN.split()
    ) == pytest.approx(x)
    derivatives = [numbers(row[2:]) for row in rows(deck["cbow", 4]) if row[0].isdigit()]
    assert derivatives
    for error, theta, by_theta, by_x in derivatives:
        np.testing.assert_allclose([by_theta, by_x], [error * x, error * theta], atol=0.002)
    x = next(evaluate(row[1][8:])[0] for row in rows(deck["skipgram", 3]) if row[0].startswith("u = "))
    walk = [numbers(row[1:]) for row in rows(deck["skipgram", 3]) if row[0].isdigit()]
    assert walk
    for d, theta, q, g, after in walk:
        expected = [FUNCTIONS["σ"](x @ theta), 0.2 * (1 - d - q), *(theta + g * x)]
        np.testing.assert_allclose([q, g, *after], expected, atol=0.002)


def test_a_sentences_factors_give_its_probability_and_its_perplexity():
    deck = slides(Choices(OWN))
    for step in (2, 3):
        _, *factors, log_likelihood, perplexity = (row[1:] for row in rows(deck["perplexity", step]))
        p = np.array([[evaluate(cell)[0] for cell in row[1:]] for row in factors])  # the smoothed three
        assert np.log(p).sum(axis=0) == pytest.approx([evaluate(c)[0] for c in log_likelihood[1:]], abs=0.02)
        assert p.prod(axis=0) ** (-1 / 7) == pytest.approx(list(map(float, perplexity[1:])), rel=0.01)
    opening = [box.plain for _, box in deck["sentence", 0].figure.walk()]
    assert " × ".join(row[1] for row in factors[:5]) in opening
    assert evaluate([said for said in opening if said.startswith("P = ")][-1][4:])[0] == pytest.approx(
        p[:, 0].prod(), rel=0.02
    )


def test_the_errors_that_u_carries_back_add_up():
    _, _, *words, others, total = rows(slides(Choices(OWN))["nplm", 6])
    for _, delta, row, carried in words:
        assert evaluate(delta.split(" = ")[1])[0] * evaluate(row)[0] == pytest.approx(
            evaluate(carried)[0], abs=0.003
        )
    assert sum(evaluate(row[-1])[0] for row in [*words, others]) == pytest.approx(
        evaluate(total[-1])[0], abs=0.003
    )


def test_a_users_word_is_never_read_as_notation():
    assert tex("p(#)", r"a_{b}\frac#@x").plain == r"p(a_{b}\frac#@x)"
