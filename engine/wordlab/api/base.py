"""What the two groups of a model's methods share."""

from wordlab.corpus.dataset import Dataset
from wordlab.messages import WordlabError
from wordlab.models.base import LanguageModel, Model
from wordlab.models.kinds import KINDS


class ModelHandle:
    def __init__(self, model: Model, name: str = "") -> None:
        self.core = model  # the engine's object
        self.name = name or KINDS[model.kind].title(model.settings)
        self.dataset: Dataset | None = None  # only its validation set, on a model that `train` has just made

    @property
    def language_model(self) -> LanguageModel:
        """`core`, or an error if that is not a language model."""
        if not isinstance(self.core, LanguageModel):
            raise WordlabError(
                f"{self.name} holds word vectors, not a language model. Use an n-gram, an NPLM or a mixture."
            )
        return self.core
