from tests.support import trained
from tests.typing_support import CHINESE, ENGLISH, chinese_model, english_model
from wordlab.analysis.language.scoreboard import Scoreboard
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.runtime.jobs import Job


def board(text):
    return Scoreboard(corpus_from_text(text, TokeniserSettings(), Job()))


def test_pinyin_accuracy_follows_what_a_model_knows():
    knowing, other = trained("ngram", CHINESE + "她是学生。\n" * 200, "words"), chinese_model()
    scoreboard = board("她是学生，我喜欢看足球。好。ok")
    scores = scoreboard.fill({knowing: None, other: None}, Job())
    assert scoreboard.clauses == ["她是学生", "我喜欢看足球"]
    assert scores[knowing].pinyin == (1, 1) and scores[other].pinyin == (0.5, 0.9)


def test_english_has_none():
    assert board(ENGLISH).fill({english_model(): None}, Job())[english_model()].pinyin is None
