"""A trained model: measuring it, and its files."""

from functools import cached_property
from os import fspath
from pathlib import Path
from typing import Any

from wordlab.analysis.vectors.word_space import space_of
from wordlab.api.console import run_job, tell
from wordlab.api.corpus import Source, as_corpus
from wordlab.api.keywords import PathName, check_keywords, settings_from
from wordlab.api.language import LanguageMethods
from wordlab.api.vectors import VectorMethods
from wordlab.api.word_map import MapMethods
from wordlab.corpus.dataset import corpus_of_validation_set
from wordlab.corpus.settings import FileSettings
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError, describe_bytes
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.storage.formats.overwriting import check_replaceable
from wordlab.storage.model_file import load_model, save_model


class TrainedModel(LanguageMethods, VectorMethods, MapMethods):
    """A language model, word vectors or both. A method that does not apply raises WordlabError."""

    def __repr__(self) -> str:
        size = describe_bytes(self.core.size_in_bytes)
        return f"<TrainedModel {self.name!r}: {self.kind}, {len(self.words):,} words, {size}>"

    def __contains__(self, word: str) -> bool:
        if isinstance(self.core, EmbeddingModel):
            return space_of(self.core).find(word) is not None
        return self.core.vocabulary.find(word) is not None

    @property
    def kind(self) -> str:
        return self.core.kind

    @property
    def settings(self) -> dict[str, Any]:
        """The settings that it was trained with, the automatic ones filled in."""
        return self.core.settings.to_dict()

    @property
    def words(self) -> list[str]:
        """Commonest first. For a model with vectors, only the words that have one."""
        words = self.core.vocabulary.words[FIRST_WORD:]
        return words[: len(self.core.vectors)] if isinstance(self.core, EmbeddingModel) else words

    @property
    def losses(self) -> list[dict[str, float | None]]:
        """The loss curve: rows of "tokens", "seconds", and the "train" and "validation" losses in nats."""
        keys = ("tokens", "seconds", "train", "validation")
        return [dict(zip(keys, point, strict=True)) for point in self.core.log.losses]

    @cached_property
    def validation(self) -> dict[str, Any] | None:
        """`evaluate(text=...)` on the validation set, for a language model that `train` gave one."""
        if not (self.dataset and isinstance(self.core, LanguageModel)):
            return None
        text = corpus_of_validation_set(self.dataset)
        return self._perplexity(text) if text else None

    def evaluate(
        self,
        *,
        text: "Source | None" = None,
        analogies: PathName | None = None,
        similarity: PathName | None = None,
        keystrokes: "Source | None" = None,
        pinyin: PathName | None = None,
        limit: int | None = None,
        **files: Any,
    ) -> dict[str, Any]:
        """Any of the `eval` command's measures, under the keys of its JSON. `files` are the file flags."""
        check_keywords(files, FileSettings)
        encoding = settings_from(files, FileSettings).encoding
        result: dict[str, Any] = {}
        if text is not None:
            result |= self._perplexity(as_corpus(text, files, self.language_model.tokeniser).core)
        if analogies is not None:
            result |= self._analogy_accuracy(Path(analogies), limit, encoding)
        if similarity is not None:
            result |= self._correlation(Path(similarity), limit, encoding)
        if keystrokes is not None:
            result |= self._keystrokes(as_corpus(keystrokes, files, self.language_model.tokeniser).core)
        if pinyin is not None:
            result |= self._pinyin_accuracy(Path(pinyin), encoding)
        if not result:
            raise WordlabError("Say what to measure: text, analogies, similarity, keystrokes or pinyin.")
        return result

    def save(self, path: PathName) -> None:
        """Write it as one file. That may replace another model, but no other kind of file."""
        check_replaceable(Path(path), "model")
        save_model(self.core, Path(path))

    def export(self, path: PathName, format: str) -> None:
        """Write it for another tool, in one of the `export` command's formats."""
        from wordlab.storage.formats.exchange import export_model, require_format

        check_replaceable(Path(path), require_format(self.core, format).name)
        for note in run_job(lambda job: export_model(self.core, format, Path(path), job)):
            tell(note)


def load(path: PathName, mapped: bool = False) -> TrainedModel:
    """Open a model file. A `mapped` model opens faster, but its file must not change while it is in use."""
    return TrainedModel(load_model(Path(path), mapped), fspath(path))


def import_model(
    path: PathName, *, tokens: str | None = None, encoding: str | None = None, max_words: int = 0
) -> TrainedModel:
    """Read an ARPA file, or word2vec, GloVe or fastText vectors. The keywords are `import`'s flags."""
    from wordlab.models.imported import is_import, reading_for, with_reading
    from wordlab.storage.formats import exchange

    files = FileSettings(encoding=encoding)
    model = run_job(lambda job: exchange.import_model(Path(path), None, job, files.encoding, max_words))
    if tokens and is_import(model):
        model = with_reading(model, reading_for(model, tokens))
    for note in model.log.notes:
        tell(note)
    return TrainedModel(model, Path(path).name)
