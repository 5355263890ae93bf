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


def _has_lines(head: str, pattern: str, least: int = 1) -> bool:
    """Nearly every line is like the pattern. The first may be a title or a header, and any a comment."""
    lines = [line for line in head.split("\n", _LINES_JUDGED)[:_LINES_JUDGED] if line.strip()]
    alike = [bool(re.fullmatch(pattern, line)) for line in lines if not line.startswith("#")]
    return sum(alike) >= max(least, _MOST * (len(alike) - 1))


def _is_conll(head: str) -> bool:
    named_entities = r"(?:\S+[ \t]){1,3}(?:O|[BIMES]-[A-Z]\S*)"
    is_conll_u = "\t" in head and _has_lines(head, records.CONLL_U_ROW)
    return is_conll_u or ("B-" in head and _has_lines(head, named_entities, 4))


def _is_numbered(head: str) -> bool:
    return "\t" in head and _has_lines(head, r" *\d+\t[^\t]*")


def _is_gutenberg(head: str) -> bool:
    return "*" in head and bool(re.search(GUTENBERG_START, head))


def _is_tagged(head: str) -> bool:
    """Nearly every word is tagged, and there are several on a line, unlike in a list of paths."""
    if (start := head[:3000]).count("/") + start.count("_") < start.count(" ") / 8:
        return False
    words = start.split()[:200]
    tagged = [word for word in words if re.fullmatch(rf"[^/]+?(?:\\?/\d+)*{WORD_TAG}", word)]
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
        ".srt .vtt .ass .ssa .sbv",
        _begins(r"WEBVTT\b|\[Script Info\]|\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->"),
    ),
    Format("CoNLL", records.read_conll, ".conllu .conll .conllx .vrt", _is_conll),
    Format(tr_later("Numbered sentences"), records.read_numbered, "", _is_numbered),
    Format(tr_later("Tagged text"), records.read_tagged, ".pos", _is_tagged),
    Format(tr_later("Chat"), records.read_chat, "", records.message_head),
    Format("Project Gutenberg", _read_whole, "", _is_gutenberg),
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
