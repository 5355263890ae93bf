"""Text files that hold records: CoNLL tokens, numbered sentences, chat messages and Wikipedia articles."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import chain, groupby, islice

from wordlab.corpus.readers.columns import is_text_name
from wordlab.corpus.readers.decoding import joined
from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.messages import tr_later

CONLL_U_ROW = r"\d+(?:[-.]\d+)?(?:\t[^\t\n]*){9,}"
ARTICLE = re.compile(r'<doc id="[^"]*"[^\n]* title=".*">')
_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|>$)')
_COMMENT = re.compile(r"#(?: \S+ *=| newdoc| newpar|[^\t]*$(?<![ \t]O))|-DOCSTART-|</?\w[^\t]*>$")
_NEW_DOCUMENT = re.compile(r"# newdoc(?: id *= *(.*))?|-DOCSTART-|<(?:text|doc)\b")

_DATE = r"\d{1,4}[-/.年] ?\d\d?[-/.月] ?\d{1,4}[.日]?"
_CLOCK = r"(?:[上下中]午|晚上|凌晨)? ?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[APap]\.? ?[Mm]\.?)?"
_TIME = rf"(?P<time>{_DATE},? {_CLOCK})"
_NAME = r"(?P<speaker>[^\s:：。，！？!?]{1,30}(?: [^\s:：。，！？!?]{1,20}){0,4})"
_SHORT_NAME = (
    r"(?P<speaker>[^\s:：。，！？!?]{1,20}(?<!\.)(?: [A-Z][\w.]{0,19}){0,2}|.{0,40}(?:\(\d{5,}\)|<\S+@\S+>))"
)
# How a message begins. One with a time and no speaker is the messenger's own.
MESSAGE_HEADS = tuple(
    re.compile(rf"\u200e?{head}")
    for head in (
        rf"{_TIME} - (?:{_NAME}: )?",  # WhatsApp on Android
        # WhatsApp on iOS, and IRC
        rf"\[(?P<time>(?:{_DATE},? )?{_CLOCK}|{_CLOCK},? {_DATE})\] <?{_NAME}(?:: |：|(?<!\s)> |:$)",
        rf"{_TIME}[ \t]+{_SHORT_NAME}(?:: |：|[:：]? *$)",  # QQ, WeChat
        rf"{_SHORT_NAME},? +[\[(]?{_TIME}[\])]?:? *$",  # WeChat, Telegram
        rf"\[{_TIME}\] {_SHORT_NAME}$",  # Discord
    )
)


def read_conll(file: OpenFile) -> Iterator[Document]:
    """A token on each line, in the first column or after its number, and a blank line after each sentence."""
    column = 1 if re.search(r"^1\t[^\t\n]+\t.*\t.*\t.*\t", file.head, re.MULTILINE) else 0
    separator = "\t" if "\t" in file.head else None
    place = (0, "")

    def tokens() -> Iterator[tuple[tuple[int, str], str]]:
        nonlocal place
        for line in file.lines():
            if not line.strip():
                yield place, "\n"
            elif line[0] in "#-<" and (line[0] == "#" if column else _COMMENT.match(line)):
                file.report.count(tr_later("Comment lines"))
                if new := _NEW_DOCUMENT.match(line):
                    place = (place[0] + 1, new[1] or str(place[0] + 1))
                elif line in ("</s>", "</p>"):
                    yield place, "\n"
            elif len(cells := line.split(separator, 2)) > column and (not column or cells[0].isdecimal()):
                yield place, cells[column].strip().replace(" ", "_") + " "

    for (_, name), group in groupby(tokens(), lambda token: token[0]):
        chunks = iter(lambda group=group: "".join(token for _, token in islice(group, 10_000)), "")  # type: ignore[misc]
        if text := joined(chunks, file.name).replace(" \n", "\n").strip():
            yield Document(file.report, (text,), name, segmented=True)


def read_tagged(file: OpenFile) -> Iterator[Document]:
    yield Document(file.report, file.pieces(), segmented=True)


def read_numbered(file: OpenFile) -> Iterator[Document]:
    """A number, a tab and a sentence on each line. Any other line is text too, but for a header."""
    report, numbers = file.report, 0
    for at, line in enumerate(file.lines(), 1):
        number, tab, text = line.partition("\t")
        if tab and number.strip().isdecimal():
            numbers += 1
            yield Document(report, (text,), str(at), {"number": number})
        elif tab and not numbers and is_text_name(text.strip()):
            report.count(tr_later("Header rows"))
        elif line.strip():
            yield Document(report, (line,), str(at))
    report.count(tr_later("Sentence numbers"), numbers)


def message_head(head: str) -> re.Pattern[str] | None:
    """The way in which the messages of a chat begin, or None for a text that is no chat."""
    if not re.search(r"[:.](?<=\d.)\d\d", head[:4000]):
        return None
    lines = [line for line in head.replace("\xa0", " ").split("\n", 400)[:400] if line.strip()]
    for pattern in MESSAGE_HEADS:
        if any(map(pattern.match, lines[:12])):
            found = [match["speaker"] for line in lines if (match := pattern.match(line))]
            speakers = [speaker for speaker in found if speaker]
            recur = len(speakers) < 12 or len(set(speakers)) < len(speakers)
            if len(speakers) >= max(len(found) / 2, len(lines) / 30, min(2, len(lines))) and recur:
                return pattern
    return None


def read_chat(file: OpenFile) -> Iterator[Document]:
    begins = message_head(file.head)
    assert begins
    number = 0
    fields: dict[str, str] = {}
    lines: list[str] | None = []
    for line in chain(file.lines(), [None]):
        head = begins.match(line.replace("\xa0", " ")) if line else None
        if (head or line is None) and lines:
            yield Document(file.report, ("\n".join(lines).strip(),), str(number), fields)
        if head:
            number, fields = number + 1, head.groupdict()
            lines = [head.string[head.end() :]] if head["speaker"] else None
            file.report.count(
                tr_later("Times and speakers") if lines else tr_later("Attachments and notices")
            )
        elif lines is not None and line is not None:
            lines.append(line)


def read_articles(file: OpenFile) -> Iterator[Document]:
    """WikiExtractor's <doc> elements."""
    fields: dict[str, str] = {}
    lines: list[str] = []
    for line in chain(file.lines(), ["</doc>"]):
        if line.startswith("<doc ") or line.strip() == "</doc>":
            if text := "\n".join(lines).strip():
                yield Document(file.report, (text,), fields.get("title", ""), fields)
            lines, fields = [], {name: unescape(value) for name, value in _ATTRIBUTE.findall(line.rstrip())}
            file.report.count("<doc>", bool(fields))
        else:
            lines.append(line)
