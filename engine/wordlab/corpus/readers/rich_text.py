"""The running text of HTML, Markdown, Word, PDF and subtitles, with a blank line after each paragraph."""

import io
import re
import threading
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import Any

from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.text.blocks import BLOCK
from wordlab.corpus.text.unwrapping import joint
from wordlab.messages import WordlabError, tr

_UNREAD_TAGS = ["head", "script", "style", "noscript", "template", "svg", "iframe", "select", "rt", "rp"]
_BLOCK_TAGS = {"address", "article", "aside", "blockquote", "button", "caption", "center", "dd", "div", "dt"}
_BLOCK_TAGS |= {"figcaption", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "legend"}
_BLOCK_TAGS |= {"li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "ul"}
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(?:#[^\n]*\n)*[\w-]+ *[:=].*?\n\1 *\n", re.DOTALL)
_CUE = re.compile(r"(?m)^.*\d:\d\d[.,]\d+ *--> *\d.*\n((?:.*\S.*\n?)*)")  # its times, then its lines
_CUE_MARKUP = re.compile(r"<[^<>\n]*>|\{\\[^{}\n]*\}")
_WORD_TEXT = {"t": None, "tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_pdfium = threading.Lock()  # PDFium must never be in two threads at once


def read_html(file: OpenFile) -> Iterator[str]:
    return _text_of_html(file.text.read(), _UNREAD_TAGS)


def read_markdown(file: OpenFile) -> Iterator[str]:
    """Code blocks, pictures and the addresses of links are left out."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt().enable(["table", "strikethrough"])
    text = _FRONT_MATTER.sub("", file.text.read())
    # The parser is slow, so a long file goes in parts, each of which starts a paragraph outside code.
    cuts = [0]
    for paragraph in re.finditer(r"\n\n(?=\S)", text):
        if paragraph.end() - cuts[-1] > BLOCK and text.count("\n```", cuts[-1], paragraph.end()) % 2 == 0:
            cuts.append(paragraph.end())
    for start, stop in pairwise([*cuts, len(text)]):
        yield from _text_of_html(markdown.render(text[start:stop]), [*_UNREAD_TAGS, "pre"])


def read_subtitles(file: OpenFile) -> Iterator[str]:
    """SubRip or WebVTT: each cue's text, without its number, times or styling."""
    for cue in _CUE.finditer(file.text.read()):
        yield _unfolded(unescape(_CUE_MARKUP.sub("", cue[1]))) + "\n\n"


def read_word(file: OpenFile) -> Iterator[str]:
    """Every paragraph, those in tables and text boxes too, with tracked changes accepted."""
    import docx

    with file.damage_reported():
        body = docx.Document(io.BytesIO(file.data())).element.body
    for copy in list(body.iter("{*}Fallback", "{*}moveFrom", "{*}pPr", "{*}rt")):
        copy.getparent().remove(copy)
    for paragraph in body.iter("{*}p"):
        parts = paragraph.iter(*(f"{{*}}{tag}" for tag in _WORD_TEXT))
        own = (part for part in parts if next(part.iterancestors("{*}p")) is paragraph)
        yield "".join(_WORD_TEXT[part.tag.rpartition("}")[2]] or part.text or "" for part in own) + "\n\n"


def read_pdf(file: OpenFile) -> Iterator[str]:
    """The lines of each page, but for its number. The tokeniser unwraps them."""
    import pypdfium2

    data, has_text = file.data(), False
    with file.damage_reported(), _pdfium:
        document = pypdfium2.PdfDocument(data)
        pages = len(document)
    try:
        for page in range(pages):
            with file.damage_reported(), _pdfium:
                text = _text_of_page(document, page)
            has_text = has_text or bool(text)
            yield text and text + "\n"
    finally:
        with _pdfium:
            document.close()
    if not has_text:
        raise WordlabError(tr("{name} has only pictures of its pages. Run OCR on it first.", name=file.name))


def _text_of_page(document: Any, number: int) -> str:
    page = document[number]
    text = page.get_textpage().get_text_range()
    page.close()
    text = re.sub("[\x02\ufffe]\\s*", "", text)  # PDFium's marks for a hyphen that only broke a word
    return re.sub(r"\A\W*\d{1,4}\W*\n|\n[\s-]*\d{1,4}[\s-]*\Z", "", text.replace("\r\n", "\n")).strip()


def _text_of_html(html: str, unread_tags: list[str]) -> Iterator[str]:
    from selectolax.lexbor import LexborHTMLParser

    tree = LexborHTMLParser(html)
    tree.strip_tags(unread_tags, recursive=True)
    waiting: list[tuple[Any, bool]] = [(tree.root, False)]  # a node or a break; whether it is inside <pre>
    line: list[str] = []
    while waiting:
        node, verbatim = waiting.pop()
        if isinstance(node, str):
            yield ("".join(line) if verbatim else _unfolded("".join(line))) + node
            line = []
        elif node.tag == "-text":
            line.append(node.text_content)
        elif node.tag == "br":
            waiting.append(("\n", verbatim))
        else:
            inside = verbatim or node.tag == "pre"
            children = [(child, inside) for child in node.iter(include_text=True)][::-1]
            is_block = node.tag in _BLOCK_TAGS
            waiting += [("\n\n", inside), *children, ("\n\n", verbatim)] if is_block else children
    yield _unfolded("".join(line)) + "\n\n"


def _unfolded(source: str) -> str:
    """A line break in HTML's source is only white space, and not even that in Chinese."""
    lines = [line for line in map(str.strip, source.split("\n")) if line]
    return "".join([*lines[:1], *(joint(line, following) + following for line, following in pairwise(lines))])
