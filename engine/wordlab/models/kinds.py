"""The kinds of model. Each is imported on first use, so that listing them loads no kernel."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from wordlab.models.base import Model


@dataclass(frozen=True)
class Kind:
    _settings: str
    _model: str
    _trainer: str = ""

    @property
    def settings_class(self) -> Any:
        return resolve_name(f"wordlab.models.{self._settings}")

    @property
    def model_class(self) -> type[Model]:
        return resolve_name(f"wordlab.models.{self._model}")

    @property
    def trainer(self) -> Callable[..., Model]:
        """train(dataset, settings, job, resume) -> model; see wordlab.models.training."""
        return resolve_name(f"wordlab.models.{self._trainer}")


KINDS = {
    "ngram": Kind("ngram.settings:NgramSettings", "ngram.model:NgramModel", "ngram.train:train"),
    "nplm": Kind("nplm.settings:NplmSettings", "nplm.model:NplmModel", "nplm.train:train"),
    "cbow": Kind("word2vec.settings:CbowSettings", "word2vec.model:CbowModel", "word2vec.train:train"),
    "skipgram": Kind(
        "word2vec.settings:SkipgramSettings", "word2vec.model:SkipgramModel", "word2vec.train:train"
    ),
    "mixture": Kind("mixture.settings:MixtureSettings", "mixture.model:MixtureModel"),
    "vectors": Kind("vectors:VectorsSettings", "vectors:ImportedVectors"),
}
TRAINABLE = ("ngram", "nplm", "cbow", "skipgram")
