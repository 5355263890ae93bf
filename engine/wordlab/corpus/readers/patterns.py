"""Stamps, tags and boilerplate: one table of what is taken out of each format's text."""

import re
from collections.abc import Callable
from html import unescape
from typing import NamedTuple

from wordlab.corpus.readers.document import FileReport
from wordlab.messages import tr_later


class Pattern(NamedTuple):
    label: str  # in a file's report; a pattern with none is not counted
    formats: tuple[str, ...]
    hint: str  # is in every text that matches, and is far quicker to look for
    expression: str
    replacement: str | Callable[[re.Match[str]], str] = ""


_CELLS = ("CSV", "JSON", "Spreadsheet", "Numbered sentences")
_HTML_INSIDE = (*_CELLS, "XML", "WikiExtractor")
_BOOKS = ("Project Gutenberg", "HTML", "EPUB")
_PLAIN = ("Text", "Project Gutenberg")
_MARKUP = ("Markdown", "XML", "Subtitles")  # their patterns are part of reading them at all

_TAGS, _BOILERPLATE, _EMPHASIS = tr_later("Tags"), tr_later("Boilerplate"), tr_later("Emphasis marks")
_RULES = tr_later("Ruled lines")
_ATTRIBUTES = r"(?:\s+[\w:-]+=[^<>]{0,2000})?\s*/?>"
_BLOCKS = "p|div|li|ul|ol|h[1-6]|hr|tr|td|th|table|tbody|blockquote|pre"
_INLINE = "a|b|i|u|em|strong|span|font|img|sup|sub|small|big|code|center|strike|del|ins"
GUTENBERG_START = r"\*\*\* ?START OF TH\w+ PROJECT GUTENBERG[^*]{0,300}\*+|\*END[* ]THE SMALL PRINT.*"
_GUTENBERG_END = r"\*\*\* ?END OF TH\w+ PROJECT GUTENBERG|^End of (?:[Tt]h\w+ )?Project Gutenberg"
WORD_TAG = (
    r"[/_](?:[A-Za-z]{1,6}\d?[$*]{0,2}(?:[-+|][A-Za-z]{1,4}[$*]?){0,3}"
    r"|-[LR]RB-|[-.,:;()$#*'`]{1,2}(?:-[a-z]+)*)(?:\]/?[a-z]+)?"
)

PATTERNS = (
    Pattern(_TAGS, (*_HTML_INSIDE, "Text"), "<", r"<(?i:/?br) ?/?>", "\n"),
    Pattern(_TAGS, _HTML_INSIDE, "<", rf"<(?i:/?(?:{_BLOCKS})){_ATTRIBUTES}", "\n"),
    Pattern(_TAGS, _HTML_INSIDE, "<", rf"<(?i:/?(?:{_INLINE})){_ATTRIBUTES}"),
    Pattern(
        tr_later("Character entities"),
        (*_HTML_INSIDE, "Text", "Subtitles"),
        "&",
        r"&(?:amp;)*(#\d{2,6}|#[xX][\da-fA-F]{2,5}|[A-Za-z]{2,8}\d{0,2});",
        lambda entity: unescape(f"&{entity[1]};"),
    ),
    Pattern(
        _BOILERPLATE,
        _BOOKS,
        "*",
        rf"(?:\A|{_GUTENBERG_END})(?s:.{{0,100000}}?)(?:{GUTENBERG_START})"
        r"(?:\s*(?:Produced|(?:This )?[Ee]-?(?:text|[Bb]ook) (?:was )?(?:prepared|produced|created)) by "
        r"(?:.+\n)+)?",
        "\n",
    ),
    Pattern(_BOILERPLATE, _BOOKS, "", rf"(?:{_GUTENBERG_END})(?s:.*)"),
    Pattern(tr_later("Picture captions"), ("Project Gutenberg",), "[", r"\[Illustration[^\[\]]{0,2000}\]"),
    Pattern(_EMPHASIS, ("Project Gutenberg",), "_", r"_(?=[^\s_])([^_]{1,2000})(?<=\S)_", r"\1"),
    # CommonMark leaves these between a Chinese character and a mark of punctuation.
    Pattern(_EMPHASIS, ("Markdown",), "", r"(\*\*\*?|~~)(?=\S)(.{1,2000}?)(?<=\S)\1", r"\2"),
    Pattern(_EMPHASIS, ("Markdown",), "*", r"\*(?=[^\s*])([^*\n]{1,2000})(?<=[^\0-\x7f])\*", r"\1"),
    Pattern(
        tr_later("Formulas"),
        ("Markdown",),
        "$",
        r"\$\$[^$]{1,2000}\$\$|\$(?![\s\d])[^$\n]{1,200}(?<=\S)\$(?!\d)",
    ),
    Pattern(tr_later("Sound descriptions"), ("Subtitles",), "[", r"\[[^\[\]\n]{1,60}\] ?"),
    Pattern(_RULES, (*_PLAIN, *_CELLS), "───", r"^[ \t]*[─-╿][─-╿ \t]*$"),  # a table's borders
    *(Pattern(_RULES, _PLAIN, mark * 4, rf"^[ \t]*{re.escape(mark)}{{4,}}[ \t]*$") for mark in "=*-_~"),
    Pattern(_BOILERPLATE, ("Chat",), "", r"^(?:={20,}|消息(?:记录（.*）|[分对][组象][:：].*))$"),
    Pattern(
        tr_later("Attachments and notices"),
        ("Chat",),
        "",
        r"^\u200e.*|\u200e?<(?:[^<>\n]{0,30}(?:omitted|ausgeschlossen|omitido|omis|省略|忽略)[^<>\n]{0,9}"
        r"|attached: [^<>\n]+|This message was edited)>|^(?:(?:image|video|audio|sticker|GIF) omitted"
        r"|This message was deleted\.?|You deleted this message\.?|\S+ \(file attached\)"
        r"|Messages and calls are end-to-end encrypted\..*)$"
        r"|\[(?:图片|表情|动画表情|语音|视频|文件|Photo|Sticker|Video|File)\]",
    ),
    Pattern(tr_later("Sentence numbers"), ("Tagged text",), "-", r"^[ \t]*\d{8}(?:-\d+){3}/m"),
    Pattern(
        "", ("Tagged text",), "[", r"\[(?<!\S\[)(?![/_]\w*\s)"
    ),  # opens a compound, as in [中央/n 台/n]nt
    Pattern("", ("Tagged text",), "{", r"\{[a-z]+\d\}"),  # a character's reading
    Pattern(tr_later("Part-of-speech tags"), ("Tagged text",), "", rf"{WORD_TAG}(?!\S)"),
    # A line of such a corpus may be a whole paragraph.
    Pattern(
        "",
        ("Tagged text",),
        "",
        r"""[。！？.!?](?<!\S.)(?: +(?:[。！？.!?”’」』）)]|'')(?!\S))*+(?= +\S)""",
        "\\g<0>\n",
    ),
)


def cleaner(report: FileReport, own: tuple[str, ...], keep_markup: bool) -> Callable[[str], str]:
    """A function that applies the patterns of a file's format and then the user's own, counting matches."""
    built_in = PATTERNS if report.format in _MARKUP or not keep_markup else ()
    chosen = [pattern for pattern in built_in if report.format in pattern.formats]
    chosen += [Pattern(expression, (), "", expression) for expression in own]
    steps = [(p.label, p.hint, re.compile(p.expression, re.MULTILINE).subn, p.replacement) for p in chosen]

    def clean(text: str) -> str:
        for label, hint, substitute, replacement in steps:
            if hint in text:
                cleaned, times = substitute(replacement, text)
                if times and label and cleaned != text:
                    report.count(label, times)
                text = cleaned
        return text

    return clean
