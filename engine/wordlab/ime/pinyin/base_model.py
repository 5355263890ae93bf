"""A model of general Chinese under the user's own, so that a small text adds its words and spoils nothing."""

from collections.abc import Sequence

from wordlab.ime.pinyin.model_lexicon import MOSTLY_CHINESE, chinese_share, is_traditional
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix, reading_by

BASE_WEIGHTS = 0.42, 0.45, 0.13  # of the import, of chat and of the sample


def make_base(models: Sequence[LanguageModel]) -> LanguageModel:
    """The base model, from n-grams in this order: an import, any of chat, and the sample's."""
    (imported, chat, sample), chats = BASE_WEIGHTS, len(models) - 2
    return mix(models, MixtureSettings(), [imported, *(chat / chats for _ in range(chats)), sample])


def on_top(model: LanguageModel, base: LanguageModel) -> LanguageModel:
    """A mixture of the two. A model of another language or script than the base's is returned as it is."""
    vocabulary = model.vocabulary
    if chinese_share(vocabulary) < MOSTLY_CHINESE or is_traditional(vocabulary):
        return model
    if model.tokeniser.tokens == "chars":  # its characters count as words of one character
        model = reading_by(model, base.tokeniser)
    return mix([model, reading_by(base, model.tokeniser)], MixtureSettings())
