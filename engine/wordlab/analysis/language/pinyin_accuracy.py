"""How often pinyin, typed with no separators, converts to the right characters at the first try."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.text.chinese import has_chinese
from wordlab.ime.pinyin.converter import Converter
from wordlab.ime.pinyin.syllables import is_spelt_out, plain_letters
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job


class Clause(NamedTuple):
    letters: str
    text: str


class PinyinAccuracy(NamedTuple):
    clauses: float  # the share that is wholly right
    characters: float  # the share that is right, place by place


def read_clauses(path: Path, encoding: str | None = None) -> list[Clause]:
    """Lines of pinyin, a tab, then the characters. Punctuation, a heading and other columns are ignored."""
    clauses: list[Clause] = []
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        cells = [cell for cell in (cell.strip().strip('"') for cell in line.split("\t")) if cell]
        text = next(filter(has_chinese, cells), "")
        typed = [plain_letters(cell) for cell in cells if not has_chinese(cell)]
        if text and (letters := max(filter(str.isascii, typed), key=_is_pinyin, default="")):
            clauses.append(Clause(letters, "".join(filter(str.isalnum, text))))
        elif cells and clauses:
            message = tr(
                "Line {number} of {path} is not pinyin, a tab, then characters.", number=number, path=path
            )
            raise WordlabError(message)
    if not clauses:
        raise WordlabError(tr("{path} has no line of pinyin, a tab, then characters.", path=path))
    return clauses


def _is_pinyin(letters: str) -> tuple[bool, bool]:
    """A cell of whole syllables is preferred, but pinyin may have slips."""
    return bool(letters), is_spelt_out(letters)


def pinyin_accuracy(model: LanguageModel, clauses: Sequence[Clause], job: Job) -> PinyinAccuracy:
    converter = Converter(model, job)
    whole = characters = 0
    for done, clause in enumerate(clauses):
        job.checkpoint()
        job.report(tr("Converting pinyin"), done / len(clauses))
        converted = converter.convert_text(clause.letters)
        whole += converted == clause.text
        characters += sum(ours == right for ours, right in zip(converted, clause.text, strict=False))
    return PinyinAccuracy(whole / len(clauses), characters / sum(len(clause.text) for clause in clauses))
