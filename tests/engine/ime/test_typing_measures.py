"""The commands, the measures of typing, the reasons, and written text."""

import io
import json

import pytest

from tests.support import corpus_of, trained
from tests.typing_support import ENGLISH, chinese_model, english_model
from wordlab.analysis.language.keystrokes import count_keystrokes
from wordlab.analysis.language.pinyin_accuracy import Clause, pinyin_accuracy, read_clauses
from wordlab.corpus.dataset import whole
from wordlab.corpus.settings import TokeniserSettings
from wordlab.ime.explain import offers, reason_for, with_second_share
from wordlab.ime.spacing import write_tokens
from wordlab.messages import WordlabError
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import save_model


@pytest.fixture
def command(wordlab, tmp_path, monkeypatch):
    def command(name, model, *arguments, lines=""):
        save_model(model, tmp_path / "model")
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        code, output, _ = wordlab(name, tmp_path / "model", *arguments)
        assert code == 0
        return output.splitlines()

    return command


def test_suggest_gives_the_models_own_probabilities(command):
    model = english_model()
    [line] = command("suggest", model, "I like ", "-k", 2, "--json")
    distribution = model.distribution(model.state_after(map(model.vocabulary.id, ["i", "like"])))
    assert json.loads(line)[0] == {"word": "green", "probability": distribution[model.vocabulary.id("green")]}
    assert len(json.loads(line)) == 2


def test_suggest_answers_every_line(command):
    lines = command(
        "suggest", english_model(), "-k", 1, "--json", lines="We live in lo\r\n\nqq\nI like green \n"
    )
    assert [[each["word"] for each in json.loads(line)] for line in lines] == [["London"], ["I"], [], ["tea"]]


def test_suggest_adds_no_capital_to_a_corpus_that_has_none(command):
    [line] = command("suggest", trained("ngram", "what is it\nwhat for", "words"), "", "-k", 1, "--json")
    assert json.loads(line)[0]["word"] == "what"


def test_typed_chinese_is_segmented_for_a_prepared_corpus(command):
    model = trained("ngram", "我 喜欢 足球\n他 喜欢 足球\n我 来")
    lines = command("suggest", model, "-k", 1, "--json", lines="我喜\n我喜欢\n")
    assert [json.loads(line)[0]["word"] for line in lines] == ["喜欢", "足球"]


def test_pinyin_converts_every_line(command):
    assert command("pinyin", chinese_model(), lines="nihao\n\nwo ai zhong guo\r\n") == [
        "你好",
        "",
        "我爱中国",
    ]


def test_keystrokes_follow_the_method():
    words = [f"a{letter}x" for letter in "abcdefghijkl"]  # in order of probability
    model = trained("ngram", "\n".join(" ".join(words[:n]) for n in range(1, 13)), order=1)
    costs = [count_keystrokes(model, [[word, "."]], Job()) for word in ("aex", "afx", "akx", "zebra")]
    assert costs == [(4, 1), (4, 2), (4, 3), (6, 6)]
    assert costs[0].saved == 0.75


def test_pinyin_accuracy():
    clauses = [Clause("nihao", "你好"), Clause("zhongguo", "中锅")]
    assert pinyin_accuracy(chinese_model(), clauses, Job()) == (0.5, 0.75)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_clauses_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "pinyin.tsv"
    path.write_bytes('pinyin\ttext\r\n1\tNǐ hǎo\t你 好\tgreeting\r\n\r\n"绿色"\t"lü4 se4"'.encode(encoding))
    assert read_clauses(path) == [("nihao", "你好"), ("lvse", "绿色")]
    path.write_text("ni hao\t你好\nni hao 你好", encoding)
    with pytest.raises(WordlabError, match="Line 2"):
        read_clauses(path)


def test_the_reasons_add_up_to_the_probability():
    members = [english_model(), trained("ngram", ENGLISH, "words", order=1)]
    mixture = with_second_share(mix(members, MixtureSettings(cache=True)), 0.25)
    offer = offers(mixture, "Tea. I like ", "", frozenset(), 5, Job())[0]
    reason = reason_for(mixture, offer, 0, whole(corpus_of(ENGLISH, "words")))
    assert mixture.weights.tolist() == [0.75, 0.25]
    assert sum([*reason.shares.members, *reason.shares[1:]]) == pytest.approx(offer.probability, rel=1e-5)
    assert reason.lines.total == reason.explanation.steps[0].counts.ngram == 10


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ('he said , " hello . " mr. smith ( a friend ) left', 'He said, "hello." Mr. smith (a friend) left'),
        ("我 用 iPhone 。 好", "我用iPhone。好"),
    ],
)
def test_written_text(tokens, text):
    assert write_tokens(tokens.split(), TokeniserSettings()) == text


def test_punctuation_is_no_part_of_a_clause(tmp_path):
    (path := tmp_path / "pinyin.tsv").write_text("ni hao, shi jie\t你好，世界。\nxiexie\t谢谢！", "gbk")
    assert read_clauses(path, "gbk") == [("nihaoshijie", "你好世界"), ("xiexie", "谢谢")]
