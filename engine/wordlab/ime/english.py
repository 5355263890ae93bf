"""The English sample under a model of Chinese, for the times when its user switches to English."""

from wordlab.corpus.dataset import whole
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.readers.samples import sample_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.ime.pinyin.model_lexicon import MOSTLY_CHINESE, chinese_share
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix, reading_by
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job

_OWN_WEIGHT = 0.02  # enough to complete the corpus's Latin words, and too little to predict its Chinese ones
_COMMON_SHARE = 0.005  # of a corpus with English prose in it, at least this much is "the"


def lacks_english(model: LanguageModel) -> bool:
    vocabulary = model.vocabulary
    word = vocabulary.id("the")
    has_english = word != UNKNOWN and vocabulary.counts[word] > _COMMON_SHARE * vocabulary.tokens
    return not has_english and chinese_share(vocabulary) > MOSTLY_CHINESE


def with_english(model: LanguageModel, job: Job) -> LanguageModel:
    """A mixture of the English sample's n-gram, which is trained here, and the model."""
    corpus = corpus_from_text(sample_text("sample:en"), TokeniserSettings(), job)
    english = train_model("ngram", whole(corpus), NgramSettings(), job)
    assert isinstance(english, LanguageModel)
    members = english, reading_by(model, english.tokeniser)
    return mix(members, MixtureSettings(), (1 - _OWN_WEIGHT, _OWN_WEIGHT))
