"""Claims that can be checked: change between two texts, the stability of neighbours, and methods."""

from typing import Any

from wordlab.analysis.change.comparison import Changes, compare
from wordlab.analysis.change.settings import ChangeSettings
from wordlab.analysis.methods import change_methods, model_methods
from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.analysis.vectors.stability import RUNS, resample, usage
from wordlab.analysis.vectors.word_space import space_of
from wordlab.api.console import run_job
from wordlab.api.corpus import READING, Source, TextCorpus, as_corpus
from wordlab.api.keywords import check_keywords, keywords_for, settings_from
from wordlab.api.model import TrainedModel
from wordlab.corpus.dataset import default_split, hold_out
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.models.training import same_vocabulary

Rows = list[dict[str, Any]]


class WordChanges:
    """The result of `changes`. Whatever comes in pairs is for the first text and then the second."""

    def __init__(self, core: Changes) -> None:
        self.core = core  # the engine's object

    def __repr__(self) -> str:
        return f"<WordChanges: {self.core.changed:,} of {len(self.core.by_change):,} words changed>"

    def __getitem__(self, word: str) -> dict[str, Any]:
        return self._row(self.core.row_of(word))

    @property
    def words(self) -> Rows:
        """Every word that was tested, most changed first, under the keys of `changes --details --json`."""
        return list(map(self._row, self.core.by_change.tolist()))

    @property
    def keywords(self) -> Rows:
        """Words by how much their frequency differs, with those that only one side uses."""
        return list(map(self._row, self.core.by_keyness.tolist()))

    @property
    def threshold(self) -> float:
        """The change that a significant word exceeds."""
        return self.core.verdict.threshold

    def neighbors(self, word: str, k: int = 10) -> list[list[tuple[str, float]]]:
        """Two lists of (word, cosine)."""
        row = self.core.row_of(word)
        return [
            [(each.word, each.similarity) for each in self.core.neighbours(row, side, k)] for side in (0, 1)
        ]

    def lines(self, word: str, k: int = 10) -> list[Rows]:
        """Two lists of concordance lines, spread over the documents."""
        row, keys = self.core.row_of(word), ("document", "left", "match", "right")
        return [
            [dict(zip(keys, line[1:], strict=True)) for line in self.core.hits(row, side).spread(k)]
            for side in (0, 1)
        ]

    def methods(self) -> str:
        """A paragraph for a paper, and the command that gives this result again."""
        return str(change_methods(self.core))

    def _row(self, row: int) -> dict[str, Any]:
        entry = self.core.entry(row)._asdict()
        del entry["form"]
        for key in ("uses", "documents"):
            entry[f"first_{key}"], entry[f"second_{key}"] = entry.pop(key)
        return entry


def changes(first: Source, second: Source, *, progress: bool = True, **settings: Any) -> WordChanges:
    """Test which words the two texts use differently. The keywords are the `changes` command's flags.

    Each text is anything that `read` takes. For two groups of one text, read it twice with `where`.
    """
    check_keywords(settings, ChangeSettings, *READING)
    chosen, reading = settings_from(settings, ChangeSettings), keywords_for(settings, *READING)
    one, other = (as_corpus(source, reading).core for source in (first, second))
    return WordChanges(run_job(lambda job: compare(one, other, chosen, job), progress=progress))


def stability(
    model: TrainedModel,
    corpus: Source,
    word: str,
    k: int = 10,
    *,
    runs: int = RUNS,
    min_count: int = 0,
    **files: Any,
) -> Rows:
    """A word's neighbours, each with its "count", its "documents" and the number of "runs" that keep it.

    Each run trains the model again on documents drawn with replacement from `corpus`, the model's own text.
    """
    if not 2 <= runs <= 1000:
        raise WordlabError(f"The number of runs (--runs) must be from 2 to 1,000, not {runs}.")
    found, text = neighbours(model.core, word, k, min_count), _text_of(model, corpus, files).core
    resamples = run_job(lambda job: resample(model.core, text, job, runs))
    times = resamples.times_near(space_of(model.core).require(word), found, min_count)
    return [
        {
            "word": each.word,
            "similarity": each.similarity,
            "count": count,
            "documents": documents,
            "runs": kept,
        }
        for each, (count, documents), kept in zip(found, usage(text, found), times, strict=True)
    ]


def methods(model: TrainedModel, corpus: Source, *, holdout: float = 0.0, **files: Any) -> str:
    """A paragraph for a paper, and the command that trains the model again. `corpus` is its own text."""
    text = _text_of(model, corpus, files)
    dataset = hold_out(text.core, holdout)
    if not (holdout or same_vocabulary(model.core.vocabulary, dataset.vocabulary)):
        dataset = text.split or default_split(text.core)
    return str(model_methods(model.core, text.core, dataset, holdout))


def _text_of(model: TrainedModel, corpus: Source, files: dict[str, Any]) -> TextCorpus:
    check_keywords(files, FileSettings)
    return as_corpus(corpus, files, model.core.tokeniser)
