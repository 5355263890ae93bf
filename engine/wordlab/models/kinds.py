"""The kinds of model. The command line, the API, the files and the window know a kind only by its entry here.

Its classes are named, and imported on first use, so that listing the kinds loads no kernel.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wordlab.messages import tr, tr_later
from wordlab.models.base import EmbeddingModel, LanguageModel, Model
from wordlab.settings import Settings

if TYPE_CHECKING:
    from wordlab.models.ngram.settings import NgramSettings
    from wordlab.models.word2vec.settings import Word2vecSettings

OwnSettings = TypeVar("OwnSettings", bound=Settings)


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[OwnSettings]):
    label: str  # untranslated, as is the description
    description: str
    protocols: tuple[type[Model], ...]  # LanguageModel, EmbeddingModel or both
    settings: str  # "module:name" of its Settings class
    model: str  # likewise. A language model's class declares its context length
    trainer: str = ""  # likewise, see wordlab.models.training; empty if it is not trained on a text
    resumes: bool = False  # it learns step by step, so it can be watched, stopped and trained further
    fewest_words: int = 1  # in a vocabulary that it can be trained on
    backs_off: bool = False  # it is a back-off table: quick to query, and fit for an ARPA file
    variant: Callable[[OwnSettings], str] = lambda settings: ""  # a name that says more than the label
    has_tree: Callable[[OwnSettings], bool] = lambda settings: False  # a Huffman tree
    # A language model's loss is its cross-entropy. Any other loss compares only with those of the same
    # variant for which these details, translated, are the same.
    loss_details: Callable[[OwnSettings], dict[str, str]] = lambda settings: {}

    @property
    def settings_class(self) -> type[OwnSettings]:
        return resolve_name(self.settings)

    @property
    def model_class(self) -> type[Model]:
        return resolve_name(self.model)

    @property
    def train(self) -> Callable[..., Model]:
        return resolve_name(self.trainer)

    def follows(self, protocol: type) -> bool:
        return any(issubclass(own, protocol) for own in self.protocols)

    def title(self, settings: OwnSettings) -> str:
        """The default name of a model with these settings."""
        return self.variant(settings) or tr(self.label)


def _ngram_variant(settings: "NgramSettings") -> str:
    return tr("{order}-gram", order=settings.order) if settings.order else ""


def _word2vec(label: str, description: str, stem: str) -> "Kind[Word2vecSettings]":
    return Kind["Word2vecSettings"](
        label=label,
        description=description,
        protocols=(EmbeddingModel,),
        settings=f"wordlab.models.word2vec.settings:{stem}Settings",
        model=f"wordlab.models.word2vec.model:{stem}Model",
        trainer="wordlab.models.word2vec.train:train",
        resumes=True,
        fewest_words=2,
        variant=lambda settings: f"{tr(label)} {settings.loss.upper()}",
        has_tree=lambda settings: settings.loss == "hs",
        loss_details=lambda settings: {
            "window": tr("window {size}", size=settings.window),
            "negative": f"k = {settings.negative}" if settings.loss == "ns" else "",
            "sample": tr("subsampling {share:g}", share=settings.sample),
        },
    )


KINDS: dict[str, Kind[Any]] = {
    "ngram": Kind(
        label=tr_later("n-gram"),
        description=tr_later("Counts which words follow which. Quick, and good for typing."),
        protocols=(LanguageModel,),
        settings="wordlab.models.ngram.settings:NgramSettings",
        model="wordlab.models.ngram.model:NgramModel",
        trainer="wordlab.models.ngram.train:train",
        backs_off=True,
        variant=_ngram_variant,
    ),
    "nplm": Kind(
        label=tr_later("NPLM"),
        description=tr_later(
            "A neural network that predicts the next word, and learns word vectors on the way."
        ),
        protocols=(LanguageModel, EmbeddingModel),
        settings="wordlab.models.nplm.settings:NplmSettings",
        model="wordlab.models.nplm.model:NplmModel",
        trainer="wordlab.models.nplm.train:train",
        resumes=True,
    ),
    "cbow": _word2vec(
        tr_later("CBOW"),
        tr_later("Learns word vectors by predicting each word from the words around it."),
        "Cbow",
    ),
    "skipgram": _word2vec(
        tr_later("Skip-gram"),
        tr_later("Learns word vectors by predicting the words around each word."),
        "Skipgram",
    ),
    "mixture": Kind(
        label=tr_later("Mixture"),
        description=tr_later("A weighted sum of language models."),
        protocols=(LanguageModel,),
        settings="wordlab.models.mixture.settings:MixtureSettings",
        model="wordlab.models.mixture.model:MixtureModel",
    ),
    "vectors": Kind(
        label=tr_later("Vectors"),
        description=tr_later("Word vectors that were trained elsewhere."),
        protocols=(EmbeddingModel,),
        settings="wordlab.models.vectors:VectorsSettings",
        model="wordlab.models.vectors:ImportedVectors",
    ),
}


def trainable_kinds(protocol: type = Model) -> dict[str, Kind[Any]]:
    return {name: kind for name, kind in KINDS.items() if kind.trainer and kind.follows(protocol)}
