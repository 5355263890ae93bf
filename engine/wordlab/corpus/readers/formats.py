"""The formats, and how a file's is told: by its suffix, or else by its first lines."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from wordlab.corpus.readers import markup, records, rich_text, spreadsheets, subtitles, tables
from wordlab.corpus.readers.decoding import RTF_SIGNATURE, is_rtf
from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.readers.patterns import GUTENBERG_START, WORD_TAG
from wordlab.corpus.readers.unpacking import COMPRESSED_SUFFIXES
from wordlab.messages import WordlabError, tr, tr_later

_LINES_JUDGED = 50
_MOST = 0.9


class Format(NamedTuple):
    name: str
    read: Callable[[OpenFile], Iterator[Document]]
    suffixes: str = ""
    recognise: Callable[[str], object] | None = None  # from the head of a file with no such suffix


def _read_text(file: OpenFile) -> Iterator[Document]:
    yield Document(file.report, file.pieces())


def _read_whole(file: OpenFile) -> Iterator[Document]:
    yield Document(file.report, (file.text(),))


def _begins(pattern: str) -> Callable[[str], object]:
    return lambda head: re.match(rf"\s*+(?:{pattern})", head)


def _has_lines(pattern: str, least: int = 1) -> Callable[[str], bool]:
    """Nearly every line is like the pattern. The first may be a title or a header, and any a comment."""

    def recognise(head: str) -> bool:
        lines = [line for line in head.split("\n", _LINES_JUDGED)[:_LINES_JUDGED] if line.strip()]
        alike = [bool(re.fullmatch(pattern, line)) for line in lines if not line.startswith("#")]
        return sum(alike) >= max(least, _MOST * (len(alike) - 1))

    return recognise


def _is_tagged(head: str) -> bool:
    """Nearly every word is tagged, and there are several on a line, unlike in a list of paths."""
    words = head[:3000].split()[:200]
    tagged = [word for word in words if re.fullmatch(rf"[^/]+?(?:\\?/\d+)*{WORD_TAG}(?:\]/?[a-z]+)?", word)]
    return len(tagged) >= max(3, _MOST * len(words)) and any(
        len(line.split()) > 1 for line in head.split("\n", 9)
    )


TEXT = Format(tr_later("Text"), _read_text, ".txt .text")
FORMATS = (
    TEXT,
    Format("Markdown", markup.read_markdown, ".md .markdown"),
    Format(
        "HTML",
        markup.read_html,
        ".html .htm .xhtml",
        _begins(r"(?i:(?:<\?xml[^>]*>\s*)?<(?:!doctype )?html\b)"),
    ),
    Format("WikiExtractor", records.read_articles, "", _begins(records.ARTICLE.pattern)),
    Format("XML", markup.read_xml, ".xml .tei .ttml", _begins(r"<\?xml\s|<TEI\b")),
    Format("EPUB", markup.read_epub, ".epub"),
    Format("Word", rich_text.read_word, ".docx"),
    Format("PDF", rich_text.read_pdf, ".pdf"),
    Format("CSV", tables.read_delimited, ".csv .tsv"),
    Format(tr_later("Spreadsheet"), spreadsheets.read_spreadsheet, ".xlsx .xlsm .xls .ods"),
    Format(
        "JSON",
        tables.read_json,
        ".jsonl .ndjson .json",
        _begins(r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[\s*"|\[\s*".*"(?:\]\n|\]$|,\n)'),
    ),
    Format(
        tr_later("Subtitles"),
        subtitles.read_subtitles,
        ".srt .vtt .ass .ssa",
        _begins(r"WEBVTT\b|\[Script Info\]|\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->"),
    ),
    Format(
        "CoNLL",
        records.read_conll,
        ".conllu .conll .conllx .vrt",
        lambda head: (
            _has_lines(records.CONLL_U_ROW)(head)
            or (
                re.search(r"[ \t]B-[A-Z]", head)
                and _has_lines(r"(?:\S+[ \t]){1,3}(?:O|[BIMES]-[A-Z]\S*)", 4)(head)
            )
        ),
    ),
    Format(tr_later("Numbered sentences"), records.read_numbered, "", _has_lines(r" *\d+\t[^\t]*")),
    Format(tr_later("Tagged text"), records.read_tagged, ".pos", _is_tagged),
    Format(tr_later("Chat"), records.read_chat, "", records.message_head),
    Format("Project Gutenberg", _read_whole, "", lambda head: re.search(GUTENBERG_START, head)),
)
BY_SUFFIX = {suffix: format_ for format_ in FORMATS for suffix in format_.suffixes.split()}
_UNSUPPORTED = (".doc", ".odt", ".pages", ".mobi", ".ppt", ".pptx", ".rar", ".7z", ".wordlab")


def suffix_of(name: str) -> str:
    suffixes = [suffix for suffix in PurePath(name.lower()).suffixes if suffix not in COMPRESSED_SUFFIXES]
    return suffixes[-1] if suffixes else ""


def format_of(file: OpenFile, keep_markup: bool) -> Format:
    if (suffix := suffix_of(file.name)) in _UNSUPPORTED:
        raise unsupported(file.name)
    if (named := BY_SUFFIX.get(suffix, TEXT)) is not TEXT:
        return named
    if file.head.startswith(RTF_SIGNATURE):
        raise is_rtf(file.name)
    recognised = (format_ for format_ in FORMATS if format_.recognise and format_.recognise(file.head))
    return TEXT if keep_markup else next(recognised, TEXT)


def unsupported(name: str) -> WordlabError:
    message = tr("{name} is in a format that cannot be read. Save it as .txt, .docx or .zip.", name=name)
    return WordlabError(message)
