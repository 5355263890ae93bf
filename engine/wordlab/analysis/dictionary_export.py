"""A text's words and terms as a dictionary for Rime or fcitx5."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from math import log10
from pathlib import Path

import numpy as np

from wordlab.analysis.evidence.terms import Term, terms
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.ime.context import ngram_part
from wordlab.ime.pinyin.lexicon import load_lexicon
from wordlab.ime.pinyin.model_lexicon import frequencies, is_traditional
from wordlab.ime.pinyin.sources import is_han_word
from wordlab.ime.pinyin.syllables import spell
from wordlab.ime.user_dictionary_file import Entry
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel, Model
from wordlab.models.ngram.fast.counts import read_count
from wordlab.models.ngram.model import NgramModel
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing

MOST_TERMS = 5000
_LENGTHS = range(2, 17)  # characters. Every input method has the single ones
# Of the usual reading's weight. A spare line does little harm, but 行首 cannot be typed without hang shou.
_LIKELY_READING = 0.07
_IMPORT_TOKENS = 10_000_000  # the size of text that an import's ranks are turned into counts for


def dictionary_entries(source: Corpus | Model, job: Job, learned: Iterable[Entry] = ()) -> list[Entry]:
    """Chinese words and terms with their likely readings and counts, and any `learned`. Commonest first."""
    vocabulary = source.vocabulary
    lexicon = load_lexicon(is_traditional(vocabulary), job)
    counts = dict(zip(vocabulary.words, _counts(vocabulary), strict=True))
    for term in _terms(source, job):
        text = term.term.replace(" ", "")
        counts[text] = counts.get(text, 0) + term.occurrences
    uses = Counter({(text, reading): count for text, reading, count in learned})
    for text, count in counts.items():
        job.checkpoint()
        if not is_han_word(text):
            continue
        for reading, weight in lexicon.readings_of(text).items():
            if weight >= _LIKELY_READING:
                uses[text, reading] += round(weight * count)
    entries = [
        Entry(text, reading, max(count, 1))
        for (text, reading), count in uses.most_common()
        if len(text) == len(reading) in _LENGTHS
    ]
    if not entries:
        raise WordlabError(tr("There are no Chinese words to export. Pinyin dictionaries hold only those."))
    return entries


def write_for(format_name: str, entries: list[Entry], path: Path) -> None:
    lines = _rime_lines(entries, _rime_name(path)) if format_name == "rime" else _fcitx5_lines(entries)
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


def _rime_name(path: Path) -> str:
    """Rime finds the dictionary NAME in NAME.dict.yaml."""
    return re.sub(r"[^\w.-]", "_", path.stem.removesuffix(".dict"))


def install_steps(format_name: str, path: Path) -> list[str]:
    if format_name == "fcitx5":
        return [
            tr("Open Fcitx 5 Configuration, then Pinyin's settings, then Manage Dictionaries."),
            tr("Choose Import, then From File, and pick {name}.", name=path.name),
            tr("Confirm the name. The words can be typed at once."),
        ]
    return [
        tr("Put {name} in Rime's user folder.", name=path.name),
        tr("On Windows, choose User Dictionary Management in Rime's menu, then Import Text Table."),
        tr(
            "Elsewhere, quit Rime and run this there, with your schema's dictionary named: {command}",
            command=shlex.join(["rime_dict_manager", "-i", "luna_pinyin", path.name]),
        ),
    ]


def _counts(vocabulary: Vocabulary) -> list[int]:
    return (
        (frequencies(vocabulary) * (vocabulary.counts.sum() or _IMPORT_TOKENS)).round().astype(int).tolist()
    )


def _terms(source: Corpus | Model, job: Job) -> list[Term]:
    """A model has no text, but a trained n-gram has the counts that terms are found from."""
    if isinstance(source, Corpus):
        return terms(source, job, MOST_TERMS)
    ngram = ngram_part(source) if isinstance(source, LanguageModel) else None
    if not (isinstance(ngram, NgramModel) and ngram.has_counts):
        return []
    no_text = Corpus("", ngram.tokeniser, ngram.vocabulary, np.zeros(0, np.int32))
    return terms(no_text, job, MOST_TERMS, partial(_commonest_listed, ngram))


def _commonest_listed(
    model: NgramModel, _: Corpus, order: int, job: Job, limit: int, allowed: list[np.ndarray]
) -> list[tuple[tuple[int, ...], int]]:
    """`commonest_ngrams` among the n-grams that a model lists."""
    if order > model.settings.order:
        return []
    (first, stop), counts = model.edges[order - 1 : order + 1], model.arrays["counts"]
    path = [first + np.flatnonzero(counts[first:stop] > 1)]  # nodes, then each one's ancestors before it
    while len(path) < order:
        path.insert(0, np.searchsorted(model.trie.children, path[0], "right") - 1)
    ids = model.trie.words[np.array(path)]  # (order, n-grams)
    fits = [mask[words] & (words >= FIRST_WORD) for mask, words in zip(allowed, ids, strict=True)]
    kept = np.flatnonzero(np.all(fits, axis=0))
    best = kept[np.argsort(counts[path[-1][kept]], kind="stable")[-limit:]]
    return [(tuple(ids[:, n].tolist()), read_count(model.arrays, "counts", path[-1][n])) for n in best]


def _rime_lines(entries: list[Entry], name: str) -> Iterator[str]:
    yield from ("# Rime dictionary", "---", f'name: "{name}"', 'version: "1"', "sort: by_weight", "...", "")
    for text, reading, count in entries:
        yield f"{text}\t{spell(reading)}\t{count}"


def _fcitx5_lines(entries: list[Entry]) -> Iterator[str]:
    """libime adds the weight to a word's log10 probability, so the commonest of each reading gets 0."""
    most = {reading: count for _, reading, count in reversed(entries)}
    for text, reading, count in entries:
        pinyin = spell(reading).replace(" ", "'")
        yield f"{text}\t{pinyin}\t{log10(count / most[reading]):.3f}"
