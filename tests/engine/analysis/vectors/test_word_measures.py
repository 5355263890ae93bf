"""Neighbours, analogies and similarity."""

import numpy as np
import pytest

from tests.support import trained
from tests.vector_support import grouped, royals, vectors_of
from wordlab.analysis.vectors.analogies import score_analogies
from wordlab.analysis.vectors.neighbours import compare_neighbours, neighbours
from wordlab.analysis.vectors.similarity import score_similarity
from wordlab.analysis.vectors.word_space import space_of
from wordlab.analysis.vectors.word_tests import holds_judged_pairs, read_analogies, read_judged_pairs
from wordlab.api.model import TrainedModel
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Cancelled, Job


def words_of(found):
    return [each.word for each in found]


@pytest.fixture
def write(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "test.txt").write_bytes(text.encode(encoding))
        return tmp_path / "test.txt"

    return write


@pytest.fixture
def cased():
    """A model in which words recur in other cases, close to each other, and gensim's copy of it."""
    keyed = pytest.importorskip("gensim.models").KeyedVectors(5)
    random = np.random.default_rng(1)
    stems = [f"ab{i}" for i in range(200)]
    words = [*stems, *(s.upper() for s in stems), *(s.title() for s in stems)]
    vectors = np.tile(random.normal(size=(200, 5)), (3, 1)) + random.normal(0, 0.1, (600, 5))
    order = random.permutation(600)
    model = vectors_of([words[i] for i in order], vectors[order])
    keyed.add_vectors(model.vocabulary.words[3:], model.vectors)
    return model, keyed, [*words, "absent"]


def test_neighbours_are_gensims(cased):
    model, keyed, _ = cased
    found, expected = neighbours(model, "Ab7", 25), keyed.most_similar("Ab7", topn=25)
    assert words_of(found) == [word for word, _ in expected]
    assert [each.similarity for each in found] == pytest.approx([cosine for _, cosine in expected], abs=1e-5)


@pytest.mark.parametrize("limit", [300_000, 330])
def test_analogy_figures_are_gensims(cased, write, limit):
    model, keyed, words = cased
    random, lines = np.random.default_rng(2), []
    for number in range(600):
        if number % 200 == 0:
            lines.append(f": part {number}")
        a, b, c, d = random.choice(words, 4)
        if number % 3 and "absent" not in (a, b, c):
            d = TrainedModel(model).analogy(a.lower(), b.lower(), c.lower(), 1)[0][0]
        lines.append(f"{a} {a if number % 50 == 1 else b} {c} {d}")
    path = write("\n".join(lines))
    score, (accuracy, sections) = (
        score_analogies(model, path, Job(), limit),
        keyed.evaluate_word_analogies(path, limit),
    )
    assert 0.1 < score.accuracy == accuracy < 0.9
    assert [(s.name, s.correct, s.answered - s.correct, s.questions) for s in score.sections] == [
        (s["section"], len(s["correct"]), len(s["incorrect"]), 200) for s in sections[:-1]
    ]


@pytest.mark.parametrize("limit", [300_000, 150])
def test_similarity_figures_are_gensims(cased, write, limit):
    model, keyed, words = cased
    random = np.random.default_rng(3)
    pairs = [pair for pair in random.choice(words, (300, 2)) if pair[0].lower() != pair[1].lower()]
    path = write("# a comment\n" + "".join(f"{a}\t{b}\t{random.integers(10)}\n" for a, b in pairs))
    score = score_similarity(model, path, limit)
    pearson, spearman, unknown = keyed.evaluate_word_pairs(path, restrict_vocab=limit)
    expected = (pearson[0], spearman[0], 1 - unknown / 100)
    assert (score.pearson, score.spearman, score.coverage) == pytest.approx(expected, abs=1e-5)


def test_an_analogy_leaves_out_its_own_words_in_any_case():
    model = vectors_of(["a", "b", "c", "B", "d"], [[1, 0, 0], [1, 1, 0], [1, 0, 1], [0, 1, 1], [0, 1, 2]])
    assert [word for word, _ in TrainedModel(model).analogy("a", "b", "c")] == ["d"]
    assert TrainedModel(royals()).analogy("Man", "king", "woman")[0][0] == "queen"


def test_a_word_is_found_as_spelt_and_then_in_any_case():
    space = space_of(vectors_of(["Apple", "apple", "iPhone", "\xa0", "café"], np.eye(5)))
    typed = ["Apple", "apple", " IPHONE ", "\xa0", "cafe\u0301", "<s>", ""]
    assert list(map(space.find, typed)) == [0, 1, 2, 3, 4, None, None]
    assert space.rows_of(space.split("apple,  iphone、pear apple")) == ([1, 2], ["pear"])


def test_a_zero_vector_is_near_nothing_and_a_word_is_not_its_own_neighbour():
    found = neighbours(vectors_of("abc", [[1, 0], [0, 0], [-1, 0]]), "a", 99)
    assert [(each.word, each.similarity) for each in found] == [("b", 0), ("c", -1)]
    assert neighbours(vectors_of("a", [[1]]), "a") == []


def test_a_missing_vector_is_explained():
    model = trained("cbow", "a b a b c", min_count=2, epochs=1)
    with pytest.raises(WordlabError, match="too rare"):
        neighbours(model, "c")
    with pytest.raises(WordlabError, match="not in this model"):
        neighbours(model, "z")
    with pytest.raises(WordlabError, match="no word vectors"):
        neighbours(trained("ngram", "a b"), "a")


def test_overlap_counts_the_neighbours_that_two_models_share():
    first, second = grouped(seed=0), grouped(seed=1)
    assert compare_neighbours(first, second, "w0", 49).overlap == 1  # the whole of its group
    left, right, links = comparison = compare_neighbours(first, second, "w0", 20)
    assert all(left[i].word == right[j].word for i, j in links)
    assert 0 < comparison.overlap == len({*words_of(left)} & {*words_of(right)}) / 20 < 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("老虎\tcat\t7.35\nbook\tpaper\t7\n", "utf-8"),
        ("# note\r\n老虎\tcat\t7.35\t\r\n\r\nbook\tpaper\t7\t", "utf-16"),
        ('My ratings\nWord 1,Word 2,Human (mean)\n"老虎","cat","7.35"\n,,\nbook, paper, 7\n', "utf-8-sig"),
        ("７.３５,老虎,cat\n7,book,paper\n", "utf-8"),
        ("老虎;cat;7,35\nbook;paper;7\n", "utf-8"),
        ("老虎  cat 7.35\nbook paper 7\n", "utf-8"),
        (",a,b,score\n0,老虎,cat,7.35\n1,book,paper,7\n", "utf-8"),
        ("word1\tword2\tPOS\tSimLex999\tSD\n老虎\tcat\tN\t7.35\t1\nbook\tpaper\tN\t7\t2\n", "utf-8"),
    ],
)
def test_pairs_read_alike_however_they_are_saved(write, text, encoding):
    path = write(text, encoding)
    assert holds_judged_pairs(path)
    assert read_judged_pairs(path) == [("老虎", "cat", 7.35), ("book", "paper", 7)]


@pytest.mark.parametrize(
    "text",
    [
        ": one\na b c d\ne f g h\n",
        "A title that has five\n\n: one\r\na\tb\tc\td\r\ne\tf\tg\th",
        "This is my title\n: one\na b c d\ne f g h\n",
        ": one,,,\na,b,c,d\ne,f,g,h\n",
    ],
)
def test_analogies_read_alike_however_they_are_saved(write, text):
    assert not holds_judged_pairs(write(text))
    assert read_analogies(write(text)) == {"one": [list("abcd"), list("efgh")]}


@pytest.mark.parametrize(
    ("score", "text", "message"),
    [
        ("pairs", "man\tking\t1\nman\tqueen\t2\nman\twoman\thigh\n", "Line 3 "),
        ("pairs", "a,b,score\nman,king,about 3\nman,queen,2\nman,woman,1\n", "Line 2 "),
        ("pairs", "man,king,NaN\nman,queen,2\nman,woman,1\n", "Line 1 "),
        ("pairs", "1,man,king\n2,man,queen\n", "no word pairs"),
        ("pairs", "", "no word pairs"),
        ("pairs", "man king woman queen", "no word pairs"),
        ("pairs", "x\ty\t1\nx\tz\t2\n", "same language"),
        ("pairs", "man\tking\t1\nman\tqueen\t1\n", "score alike"),
        ("analogies", ": royals\nman king woman\n", "Line 2 "),
        ("analogies", "man king 3", "no analogies"),
        ("analogies", "a b c d", "same language"),
    ],
)
def test_a_bad_test_file_is_explained(write, score, text, message):
    with pytest.raises(WordlabError, match=message):
        if score == "pairs":
            score_similarity(royals(), write(text))
        else:
            score_analogies(royals(), write(text), Job())


def test_scoring_can_be_cancelled(write):
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        score_analogies(royals(), write("man king woman queen"), job)
