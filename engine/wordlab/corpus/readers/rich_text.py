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
_MOST_RULES = 10  # on a blank page; more paths may be letters drawn as outlines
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

    data, scans = file.data(), 0
    with file.damage_reported(), _pdfium:
        document = pypdfium2.PdfDocument(data)
        pages = len(document)
    try:
        for page in range(pages):
            file.checkpoint()
            with file.damage_reported(), _pdfium:
                text, numbers = _PAGE_NUMBER.subn("", _text_of_page(document, page))
                is_scan = not text.strip() and _has_picture(document, page)
            file.report.count(tr_later("Page numbers"), numbers)
            if text := text.strip():
                yield text + "\n"
            elif is_scan:
                scans += 1
            else:
                file.report.count(tr_later("Blank pages"))
    finally:
        with _pdfium:
            document.close()
    if scans and scans + file.report.removed.get("Blank pages", 0) == pages:
        raise WordlabError(tr("{name} has only pictures of its pages. Run OCR on it first.", name=file.name))
    if scans:
        file.report.problem = tr(
            "{name} has no text on {empty:,} of its {pages:,} pages. If they are scans, run OCR on it.",
            name=file.name,
            empty=scans,
            pages=pages,
        )


def _has_picture(document: Any, number: int) -> bool:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH

    page = document[number]
    kinds = [part.type for part in page.get_objects()]
    page.close()
    return FPDF_PAGEOBJ_IMAGE in kinds or kinds.count(FPDF_PAGEOBJ_PATH) > _MOST_RULES


def _text_of_page(document: Any, number: int) -> str:
    page = document[number]
    text = page.get_textpage().get_text_range()
    page.close()
    text = re.sub("[\x02\ufffe]\\s*", "", text)  # PDFium's marks for a hyphen that only broke a word
    return text.replace("\r\n", "\n")
