"""The running text of HTML, XML, EPUB and Markdown, with a blank line after each paragraph."""

import io
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any
from urllib.parse import unquote
from zipfile import ZipFile

from wordlab.corpus.readers.decoding import DecodedFile, joined
from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.limits import DEEPEST_NESTING
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.text.blocks import BLOCK
from wordlab.corpus.text.unwrapping import joint
from wordlab.messages import WordlabError, tr, tr_later


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_HTML_UNREAD = _names("title script style noscript template svg iframe select rt rp")
_HTML_BLOCKS = _names(
    "address article aside blockquote body button caption center dd div dt figcaption footer form h1 h2 h3 "
    "h4 h5 h6 header hr legend li main nav ol p pre section summary table td th ul"
)
# Mostly TEI's names. Any other element is a paragraph, unless it stands in its parent's text.
_XML_UNREAD = _names("teiheader fw del rdg speaker script style rt")
_XML_METADATA = _names("url link guid docno id pubdate timestamp")
_XML_ALTERNATIVES = _names("sic abbr orig")  # in a <choice>
_XML_BLOCKS = _names("p s l u head div item cell note stage para li td")
_XML_WORDS = _names("w c pc tok token word wf")
_XML_INLINE = _XML_WORDS | _names(
    "a b i em strong span sub sup hi emph emphasis name persname placename orgname rs ref term foreign q "
    "said date num mw phr choice corr reg expan ex add supplied unclear app lem g pb cb milestone anchor gap"
)
_HTML_END = re.compile(r"</html\s*>", re.IGNORECASE)
_PROLOGUE = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+", re.DOTALL)
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(?:#[^\n]*\n)*[\w-]+ *[:=].*?\n\1 *\n", re.DOTALL)


def read_html(file: OpenFile) -> Iterator[Document]:
    yield Document(file.report, (_text_of_html(file, file.pieces()),))


def read_xml(file: OpenFile) -> Iterator[Document]:
    """Corpora often have several roots, bare ampersands or HTML's entities, so those are allowed."""
    from lxml import etree

    prologue = file.head[: _PROLOGUE.match(file.head).end()]  # type: ignore[union-attr]
    if file.head.startswith("<mediawiki", len(prologue)):
        raise WordlabError(tr("{name} is a MediaWiki dump. Run WikiExtractor on it first.", name=file.name))
    entities = ["amp", "lt", "gt", "quot", "apos", *re.findall(r"<!ENTITY\s+(\w+)\s+[\"']", prologue)]
    unescaped = re.compile(rf"&(?!(?:{'|'.join(entities)}|#\d+|#x\w+);)|<(?=[\s\d=])|<\?xml\s[^<>]*>")

    def escaped(piece: str) -> str:
        return unescaped.sub(lambda mark: {"&": "&amp;", "<": "&lt;"}.get(mark[0], ""), piece)

    def wrapped() -> Iterator[str]:
        pieces = file.pieces()
        yield re.sub(r"<\?xml\s[^<>]*>", "", prologue) + "<file>" + escaped(next(pieces)[len(prologue) :])
        yield from map(escaped, pieces)
        yield "</file>"

    target = _XmlText(file, _XML_UNREAD)
    parser = etree.XMLParser(target=target, recover=True, resolve_entities="internal", no_network=True)
    text = _parsed(file, parser, target, wrapped())
    errors = parser.feed_error_log.filter_from_fatals()
    if errors:
        file.report.problem = tr(
            "{name} is not well-formed XML at line {line:,}, so some of its text may be missing.",
            name=file.name,
            line=errors[0].line,
        )
    yield Document(file.report, (text,))


def read_epub(file: OpenFile) -> Iterator[Document]:
    """The chapters in reading order, without the table of contents."""
    from lxml import etree

    def parts(name: str, tag: str) -> list[Any]:
        parser = etree.XMLParser(recover=True, resolve_entities=False)
        return list(etree.fromstring(book.read(name), parser).iter(f"{{*}}{tag}"))

    with file.damage_reported(), ZipFile(io.BytesIO(file.data())) as book:
        package = parts("META-INF/container.xml", "rootfile")[0].get("full-path")
        items = {item.get("id"): item for item in parts(package, "item")}
        keys = "META-INF/encryption.xml"
        locked = (
            [unquote(r.get("URI")) for r in parts(keys, "CipherReference")] if keys in book.namelist() else []
        )
        chapters = []
        for item in (items[entry.get("idref")] for entry in parts(package, "itemref")):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(package), unquote(item.get("href"))))
            if name in locked:
                raise WordlabError(tr("{name} is copy-protected, and cannot be read.", name=file.name))
            if "nav" in item.get("properties", "").split():
                file.report.count(tr_later("Tables of contents"))
            elif "html" in item.get("media-type", "html"):
                file.checkpoint()
                with book.open(name) as chapter:
                    chapters.append(_text_of_html(file, DecodedFile(chapter, file.name, None, file.report)))
    yield Document(file.report, (joined(chapters, file.name),))


def read_markdown(file: OpenFile) -> Iterator[Document]:
    """Code blocks, pictures and the addresses of links are left out."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt().enable(["table", "strikethrough"])
    text, headers = _FRONT_MATTER.subn("", file.text())
    file.report.count(tr_later("Front matter"), headers)
    # The parser is slow, so a long file goes in parts, each of which starts a paragraph outside code.
    cuts = [0]
    for paragraph in re.finditer(r"\n\n(?=\S)", text):
        if paragraph.end() - cuts[-1] > BLOCK and text.count("\n```", cuts[-1], paragraph.end()) % 2 == 0:
            cuts.append(paragraph.end())

    def parts() -> Iterator[str]:
        for start, stop in pairwise([*cuts, len(text)]):
            file.checkpoint()
            yield _text_of_html(file, [markdown.render(text[start:stop])], _HTML_UNREAD | {"pre"})

    yield Document(file.report, parts())


def unfolded(source: str) -> str:
    """A line break in markup is only white space, and not even that in Chinese."""
    lines = [line for line in map(str.strip, source.split("\n")) if line]
    return "".join([*lines[:1], *(joint(line, following) + following for line, following in pairwise(lines))])


def _text_of_html(file: OpenFile, pieces: Iterable[str], unread: frozenset[str] = _HTML_UNREAD) -> str:
    from lxml import etree

    target = _HtmlText(file, unread)
    pieces = (_HTML_END.sub("", piece) for piece in pieces)  # some builds of libxml2 stop reading there
    return _parsed(file, etree.HTMLParser(target=target, huge_tree=True), target, pieces)


def _parsed(file: OpenFile, parser: Any, target: "_Text", pieces: Iterable[str]) -> str:
    """The parser builds no tree, so memory is in proportion to the text."""

    def texts() -> Iterator[str]:
        for piece in pieces:
            with file.damage_reported():
                parser.feed(piece)
            yield target.take()
        with file.damage_reported():
            parser.close()
        yield target.take()

    return joined(texts(), file.name)


class _Text:
    """A parser's target, which gathers text into lines."""

    def __init__(self, file: OpenFile, unread: frozenset[str]) -> None:
        self._file, self._unread = file, unread
        self._lines: list[str] = []
        self._line: list[str] = []
        self._open: list[str] = []
        self._unread_depth = self._verbatim = 0

    def data(self, text: str) -> None:
        if not self._unread_depth:
            self._line.append(text)

    def close(self) -> None:
        self._break("\n\n")

    def take(self) -> str:
        text, self._lines = "".join(self._lines), []
        return text

    def _enter(self, tag: str, unread: bool) -> bool:
        """Whether the element is read."""
        self._open.append(tag)
        if len(self._open) > DEEPEST_NESTING:
            message = tr(
                "{name} has over {limit:,} tags that are not closed, which is the limit. Save it as text.",
                name=self._file.name,
                limit=DEEPEST_NESTING,
            )
            raise WordlabError(message)
        if unread and not self._unread_depth:
            self._unread_depth = len(self._open)
            self._file.report.count(f"<{tag}>")
        return not self._unread_depth

    def _leave(self) -> str:
        """The element's tag, or "" if it was not read."""
        tag = self._open.pop() if self._open else ""
        if not self._unread_depth:
            return tag
        if len(self._open) < self._unread_depth:
            self._unread_depth = 0
        return ""

    def _break(self, gap: str) -> None:
        line, self._line = "".join(self._line), []
        if line := line if self._verbatim else unfolded(line):
            self._lines.append(line + gap)
        elif not self._lines or not self._lines[-1].endswith("\n\n"):
            self._lines.append("\n\n")


class _HtmlText(_Text):
    def start(self, tag: str, _: Mapping[str, str]) -> None:
        if self._enter(tag, tag in self._unread) and (tag in _HTML_BLOCKS or tag == "br"):
            self._break("\n" if tag == "br" else "\n\n")
            self._verbatim += tag == "pre"

    def end(self, _: str) -> None:
        if (tag := self._leave()) in _HTML_BLOCKS:
            self._break("\n\n")
            self._verbatim -= tag == "pre"


class _XmlText(_Text):
    def __init__(self, file: OpenFile, unread: frozenset[str]) -> None:
        super().__init__(file, unread)
        self._has_text = [False]  # of its own so far, for each open element
        self._in_word = False

    def start(self, name: str, attributes: Mapping[str, str]) -> None:
        tag, in_text = name.rpartition("}")[2].lower(), self._has_text[-1]
        unread = tag in self._unread or (tag in _XML_ALTERNATIVES and self._open[-1] == "choice")
        self._has_text.append(False)
        if not self._enter(tag, unread or (tag in _XML_METADATA and not in_text)):
            return
        if attributes.get("break") == "no":
            self._line, self._in_word = ["".join(self._line).rstrip()], True
        elif tag in ("lb", "br"):
            self._line.append("\n")
        elif tag in _XML_BLOCKS or not (in_text or tag in _XML_INLINE):
            self._break("\n\n")

    def end(self, _: str) -> None:
        self._has_text.pop()
        if (tag := self._leave()) in _XML_WORDS:
            self._line.append(" ")
        elif tag in _XML_BLOCKS:
            self._break("\n\n")

    def data(self, text: str) -> None:
        if not self._unread_depth and (text := text.lstrip() if self._in_word else text):
            self._line.append(text)
            if not text.isspace():
                self._has_text[-1], self._in_word = True, False
