import json
import math
from collections import Counter

import numpy as np
import pytest

import wordlab as api
from wordlab.analysis.evidence.collocates import collocates, lines_with
from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job

RANDOM = np.random.default_rng(0)
SENTENCES = [[f"w{n}" for n in RANDOM.zipf(1.4, RANDOM.integers(1, 14)) % 40] for _ in range(600)]


@pytest.mark.parametrize(("node", "left", "right"), [("w1", 5, 5), ("w3", 0, 2), ("w1 w2", 3, 0)])
def test_counts_equal_a_plain_count(node, left, right):
    corpus, phrase, chosen = (
        api.read([" ".join(each) for each in SENTENCES]).core,
        node.split(),
        np.arange(0, 600, 3),
    )
    for rows in (None, chosen):
        near, totals, nodes = Counter(), Counter(), 0
        for words in SENTENCES if rows is None else SENTENCES[::3]:
            totals.update(words)
            for at in range(len(words)):
                if words[at : at + len(phrase)] == phrase:
                    nodes += 1
                    near.update(words[max(at - left, 0) : at] + words[at + len(phrase) :][:right])
        found = collocates(corpus, node, CollocateSettings(left=left, right=right), 100, rows)
        assert {each.word: each.left + each.right for each in found} == near
        scores = [14 + math.log2(2 * near[each.word] / (nodes + totals[each.word])) for each in found]
        assert [each.log_dice for each in found] == pytest.approx(sorted(scores, reverse=True))


@pytest.mark.parametrize("right", [1, 4])
def test_scores_equal_nltk(right):
    nltk = pytest.importorskip("nltk.collocations")
    measures, finders = nltk.BigramAssocMeasures, nltk.BigramCollocationFinder
    padded = [word for sentence in SENTENCES for word in (*sentence, *[None] * right)]
    finder = finders.from_words(padded, window_size=right + 1)
    found = collocates(api.read(SENTENCES).core, "w2", CollocateSettings(left=0, right=right), 100)
    assert len(found) > 20
    for each in found:
        assert each.mi == pytest.approx(finder.score_ngram(measures.pmi, "w2", each.word))
        assert abs(each.log_likelihood) == pytest.approx(
            finder.score_ngram(measures.likelihood_ratio, "w2", each.word)
        )
        assert 2 ** (each.log_dice - 14) == pytest.approx(
            right * finder.score_ngram(measures.dice, "w2", each.word)
        )


def test_term_scores_equal_nltk():
    nltk = pytest.importorskip("nltk.collocations")
    sentences = [*SENTENCES, *[["green", "tea"]] * 5]
    finder = nltk.BigramCollocationFinder.from_documents(sentences)
    scores = {row["term"]: row["score"] for row in api.read(sentences).terms(1000)}
    assert scores["green tea"] == pytest.approx(
        finder.score_ngram(nltk.BigramAssocMeasures.poisson_stirling, "green", "tea")
    )


def test_lines_of_a_collocate():
    corpus = api.read(["Strong tea is good.", "It is strong. Tea too.", "Strong men drink no tea."]).core
    assert lines_with(corpus, "tea", "strong", (2, 2), 10, None, Job()).owners.tolist() == [0]


def test_terms_in_both_languages():
    english = [f"The Secretary of State v{n} on Social Security in w{n}." for n in range(40)]
    assert [row["term"] for row in api.read(english).terms()] == ["secretary of state", "social security"]
    chinese = [f"{who}订的大床房很{how}。" for who in "我你他" for how in "好贵小"]
    assert "大床房" in [row["term"] for row in api.read(chinese).terms(3)]


def test_the_commands(wordlab, tmp_path):
    (tmp_path / "1801.txt").write_text("Green tea is good.\nI like green tea!")
    (tmp_path / "1950.txt").write_text("No tea here, but \x1b milk.")

    def run(command, *flags):
        return json.loads(wordlab(command, tmp_path, *flags, "--json")[1])

    lines = run("concordance", "--find", "green tea")
    assert lines[1] == {
        "document": "1801.txt",
        "left": "Green tea is good.\nI like ",
        "match": "green tea",
        "right": "!",
    }
    assert [
        len(run("concordance", "--find", "tea", *flags))
        for flags in ([], ["-k", "1"], ["--where", "year=1900.."], ["--sample", "2"])
    ] == [3, 1, 1, 2]
    assert run("concordance", "--find", "coffee") == []
    assert run("collocates", "--find", "tea", "-k", "1") == [
        {"word": "green", "count": 2, "score": pytest.approx(14 + math.log2(0.8))}
    ]
    assert run("terms", "-k", "1")[0].items() > {"term": "green tea", "count": 2}.items()
    assert [(row["name"], row["hits"]) for row in run("frequency", "--find", "tea", "--by", "year")] == [
        ("1801", 2),
        ("1950", 1),
    ]
    assert run("documents")[1]["fields"] == {"file": "1950.txt", "year": "1950"}
    assert wordlab("concordance", tmp_path, "--find", "milk")[1] == "1950.txt\tNo tea here, but \tmilk\t.\n"
    with pytest.raises(WordlabError, match="not among the tokens"):
        api.read(tmp_path).collocates("coffee")


@pytest.mark.parametrize("query", ["cat|cats", "Cat*", "cat|c?t*", "my cat*", "my cat|my cats"])
def test_collocates_of_a_query_pool_its_words(query):
    corpus = api.read(["My cat sleeps. My cats sleep. My cat sleeps. A dog barks."]).core
    found = collocates(corpus, query, CollocateSettings(left=0, right=1), 10)
    assert {each.word: each.right for each in found} == {"sleeps": 2, "sleep": 1}
    assert len(lines_with(corpus, query, "sleeps", (0, 1), 10, None, Job())) == 2
