"""The running text of Word and PDF files."""

import io
import re
import threading
from collections.abc import Iterator
from typing import Any

from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.messages import WordlabError, tr, tr_later

_WORD_TEXT = {"t": None, "tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PAGE_NUMBER = re.compile(r"\A\W*\d{1,4}\W*\n|\n[\s-]*\d{1,4}[\s-]*\Z")
_pdfium = threading.Lock()  # PDFium must never be in two threads at once


def read_word(file: OpenFile) -> Iterator[Document]:
    """Every paragraph, those in tables and text boxes too, with tracked changes accepted."""
    import docx

    with file.damage_reported():
        body = docx.Document(io.BytesIO(file.data())).element.body
    for copy in list(body.iter("{*}Fallback", "{*}moveFrom", "{*}pPr", "{*}rt")):
        copy.getparent().remove(copy)
    paragraphs = []
    for paragraph in body.iter("{*}p"):
        parts = paragraph.iter(*(f"{{*}}{tag}" for tag in _WORD_TEXT))
        own = (part for part in parts if next(part.iterancestors("{*}p")) is paragraph)
        paragraphs.append("".join(_WORD_TEXT[p.tag.rpartition("}")[2]] or p.text or "" for p in own))
    yield Document(file.report, ("\n\n".join(paragraphs),))


def read_pdf(file: OpenFile) -> Iterator[Document]:
    yield Document(file.report, _pages(file))


def _pages(file: OpenFile) -> Iterator[str]:
    """The lines of each page, but for its number. The tokeniser unwraps them."""
    import pypdfium2

    data, empty = file.data(), 0
    with file.damage_reported(), _pdfium:
        document = pypdfium2.PdfDocument(data)
        pages = len(document)
    try:
        for page in range(pages):
            file.checkpoint()
            with file.damage_reported(), _pdfium:
                text, numbers = _PAGE_NUMBER.subn("", _text_of_page(document, page))
            file.report.count(tr_later("Page numbers"), numbers)
            if text := text.strip():
                yield text + "\n"
            else:
                empty += 1
    finally:
        with _pdfium:
            document.close()
    if empty == pages:
        raise WordlabError(tr("{name} has only pictures of its pages. Run OCR on it first.", name=file.name))
    if empty:
        file.report.problem = tr(
            "{name} has no text on {empty:,} of its {pages:,} pages. If they are scans, run OCR on it.",
            name=file.name,
            empty=empty,
            pages=pages,
        )


def _text_of_page(document: Any, number: int) -> str:
    page = document[number]
    text = page.get_textpage().get_text_range()
    page.close()
    text = re.sub("[\x02\ufffe]\\s*", "", text)  # PDFium's marks for a hyphen that only broke a word
    return text.replace("\r\n", "\n")
