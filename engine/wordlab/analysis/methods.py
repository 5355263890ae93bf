"""A methods paragraph for a result, and the commands that give the result again."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.settings import FileSettings
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model
from wordlab.models.kinds import KINDS
from wordlab.models.settings import TrainingSettings
from wordlab.models.training import same_vocabulary
from wordlab.settings import Setting, Settings
from wordlab.version import name_and_version

if TYPE_CHECKING:
    from wordlab.analysis.change.comparison import Changes
    from wordlab.analysis.vectors.stability import Resamples

_MODEL_FILE, _PASTED_FILE = "model.wordlab", "text.txt"
_SOURCES_NAMED = 5  # in the paragraph; the commands have them all


@dataclass
class Methods:
    """str() gives it all as plain text."""

    sentences: list[str] = field(default_factory=list)
    commands: list[list[str]] = field(default_factory=list)  # the arguments after `wordlab`
    files: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the lines of each list that they name

    def __str__(self) -> str:
        lines = (" ".join(["wordlab", *map(_quoted, command)]) for command in self.commands)
        parts = [re.sub("(?<=。) ", "", " ".join(self.sentences)), "\n".join([tr("Commands:"), *lines])]
        for name, items in self.files.items():
            parts.append("\n".join([tr("The file {name} has these lines:", name=name), *items]))
        return "\n\n".join(parts) + "\n"


def corpus_sentences(corpus: Corpus) -> list[str]:
    return [_text_sentence(corpus), _reading_sentence(corpus)]


def model_methods(model: Model, corpus: Corpus, dataset: Dataset, holdout: float = 0.0) -> Methods:
    """`dataset` is the whole corpus, its default split, or the corpus less a `holdout` share."""
    settings, kind = model.settings, KINDS[model.kind]
    if not isinstance(settings, TrainingSettings) or not same_vocabulary(
        model.vocabulary, dataset.vocabulary
    ):
        raise WordlabError(tr("This model was not trained on {name}.", name=corpus.name))
    methods = Methods(corpus_sentences(corpus))
    split = [f"--holdout={holdout}"] if holdout else ["--window-split"] if len(dataset.valid) else []
    if split:
        held = corpus.vocabulary.tokens - dataset.vocabulary.tokens
        methods.sentences.append(tr("{count:,} tokens were held out of training.", count=held))
    methods.sentences.append(
        tr("The model was {model} ({settings}).", model=tr(kind.label), settings=_described(settings))
    )
    if kind.resumes and settings.threads > 1:
        methods.sentences.append(tr("On several threads, two runs with one seed differ slightly."))
    continued = kind.resumes and any(a.tokens == b.tokens > 0 for a, b in pairwise(model.log.losses))
    if continued or model.log.completed < 1:
        methods.sentences.append(
            tr("Its training was stopped early or continued later, which the command does not repeat.")
        )
    flags = [*_reading_flags(corpus, methods), *split, *_flags(settings, methods, every=True)]
    methods.commands.append(["train", model.kind, *_sources(corpus, methods), *flags, "-o", _MODEL_FILE])
    return methods


def add_neighbours(
    methods: Methods, corpus: Corpus, word: str, count: int, min_count: int, resamples: "Resamples | None"
) -> None:
    """Extend a model's methods to a list of neighbours and, if it was measured, to its stability."""
    methods.sentences.append(
        tr(
            "The {count} nearest words to “{word}” were found by cosine similarity, "
            "among words with a count of at least {least:,}.",
            count=count,
            word=word,
            least=max(min_count, 1),
        )
    )
    flags = [f"-k={count}", *([f"--min-count={min_count}"] if min_count > 1 else [])]
    if resamples is None:
        methods.commands.append(["neighbors", *flags, _MODEL_FILE, *["--"] * word.startswith("-"), word])
        return
    units = (
        tr("{count:,} documents", count=resamples.units)
        if resamples.by_document
        else tr("{count:,} passages", count=resamples.units)
    )
    methods.sentences.append(
        tr(
            "Stability is the number of runs, out of {runs}, whose list has the word too. Each run trained "
            "the model again, with the next seed, on {units} drawn from the text with replacement.",
            runs=len(resamples.spaces),
            units=units,
        )
    )
    flags += [f"--runs={len(resamples.spaces)}", *_flags(_file_settings(corpus), methods)]
    methods.commands.append(["stability", _MODEL_FILE, *_sources(corpus, methods), f"--find={word}", *flags])


def change_methods(changes: "Changes") -> Methods:
    (first, second), settings = changes.sides, changes.settings
    methods = Methods([tr("Two texts were compared."), _text_sentence(first), _text_sentence(second)])
    if changes.shared:
        methods.sentences.append(
            tr("{count:,} documents of the first were left out of the second.", count=changes.shared)
        )
    methods.sentences += [
        _reading_sentence(first),
        tr(
            "Skip-gram vectors were trained on each ({settings}), starting from word vectors of zero and "
            "from output vectors that had been trained on both texts together for twice as many epochs. They "
            "were centred and aligned by orthogonal Procrustes, and each word's cosine distance was taken.",
            settings=_described(settings, omit=("threads", "shuffles", "min_uses")),
        ),
        tr(
            "This was repeated for {shuffles} shuffles of the documents between the two sides, each with the "
            "next seed and about the same numbers of tokens. A word's change is its distance in standard "
            "deviations above its mean in the shuffles, adjusted for its counts.",
            shuffles=settings.shuffles,
        ),
        tr(
            "Of {tested:,} words with at least {uses} uses on each side, {changed:,} scored above "
            "{threshold:.2f}, a threshold that each shuffle's top score sets so as to hold the chance of any "
            "false finding to 5%. Keyness is the log-likelihood ratio G².",
            tested=len(changes.by_change),
            uses=settings.min_uses,
            changed=changes.changed,
            threshold=changes.verdict.threshold,
        ),
    ]
    command = ["changes", *_sources(first, methods)]
    if second.sources != first.sources or not first.sources:
        command += ["--against", *_sources(second, methods, "second.txt")]
    command += _reading_flags(first, methods)
    ours, theirs = replace(_file_settings(first), where=()), _file_settings(second)
    for declared in theirs.declared():
        if (value := getattr(theirs, declared.name)) != getattr(ours, declared.name):
            flag = f"--against-{declared.flag[2:]}"
            command += _flag(declared, value, flag) if value or declared.type is bool else [f"{flag}="]
    command += _flags(settings, methods, every=True, omit=("threads",))
    methods.commands.append([*command, "--details"])
    return methods


def _text_sentence(corpus: Corpus) -> str:
    named = ", ".join(os.path.basename(source) or source for source in corpus.sources[:_SOURCES_NAMED])  # noqa: PTH119
    if len(corpus.sources) > _SOURCES_NAMED:
        named = tr("{name} and {count:,} more", name=named, count=len(corpus.sources) - _SOURCES_NAMED)
    name = named or corpus.name
    if where := _file_settings(corpus).where:
        name = f"{name} ({'; '.join(where)})"
    size = tr(
        "{tokens:,} tokens of {types:,} types",
        tokens=corpus.vocabulary.tokens,
        types=len(corpus.vocabulary) - FIRST_WORD,
    )
    if corpus.documents and len(corpus.documents) > 1:
        size = tr("{count:,} documents, with {size}", count=len(corpus.documents), size=size)
    return tr("The text {name} has {size}.", name=name, size=size)


def _reading_sentence(corpus: Corpus) -> str:
    files = _described(_file_settings(corpus), omit=("where", "metadata"))
    settings = "; ".join(filter(None, [_described(corpus.tokeniser), files]))
    return tr("Text was read with {program} ({settings}).", program=name_and_version(), settings=settings)


def _described(settings: Settings, omit: Sequence[str] = ()) -> str:
    """Each setting by its label, but for switches that are off and for what is empty."""
    parts = []
    for declared in settings.declared():
        label, value = tr(declared.label), getattr(settings, declared.name)
        if declared.name in omit or value is None or value is False or value == ():
            continue
        if declared.choices:
            value = tr(declared.choices[value])
        elif declared.type is tuple:
            value = " ".join(value) if declared.item else tr("{count:,} listed", count=len(value))
        parts.append(label if value is True else f"{label}: {value}")
    return "; ".join(parts)


def _file_settings(corpus: Corpus) -> FileSettings:
    """With the metadata table, which may have been attached after the reading, if a group needs it."""
    files = corpus.file_settings or FileSettings()
    table = corpus.documents.metadata if corpus.documents and (files.where or files.metadata) else ""
    return replace(files, metadata=table or None)


def _sources(corpus: Corpus, methods: Methods, stand_in: str = _PASTED_FILE) -> list[str]:
    if corpus.sources:
        return list(corpus.sources)
    note = tr(
        "The files of {name} are not on record, so {file} stands for them.", name=corpus.name, file=stand_in
    )
    if note not in methods.sentences:
        methods.sentences.append(note)
    return [stand_in]


def _reading_flags(corpus: Corpus, methods: Methods) -> list[str]:
    return [*_flags(corpus.tokeniser, methods), *_flags(_file_settings(corpus), methods)]


def _flags(settings: Settings, methods: Methods, every: bool = False, omit: Sequence[str] = ()) -> list[str]:
    """For the settings that are not at their default, or for `every` number and choice too."""
    flags = []
    for declared in settings.declared():
        value = getattr(settings, declared.name)
        stated = value != declared.default or (every and declared.type in (int, float, str))
        if declared.name in omit or value is None or not stated:
            continue
        if declared.type is tuple and not declared.item:
            name = f"{declared.flag[2:]}.txt"
            methods.files[name] = value
            value = name
        flags += _flag(declared, value, declared.flag)
    return flags


def _flag(declared: Setting, value: Any, flag: str) -> list[str]:
    if declared.type is bool:
        return [flag if value else f"--no-{flag[2:]}"]
    return [f"{flag}={each}" for each in (value if declared.item else [value])]


def _quoted(argument: str) -> str:
    """For this system's shell."""
    if re.fullmatch(r"[\w=.:/+-]+", argument):
        return argument
    return '"' + argument.replace('"', '""') + '"' if os.name == "nt" else shlex.quote(argument)
