import csv
import io
import json
import textwrap
import zipfile
from xml.sax.saxutils import escape

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job

TEXTS = [
    "Good value, and fast delivery!",
    'He said "never again"; I agree.',
    "物流很快，包装也不错",
    "Not bad at all",
]
ROWS = [[number, "2024-01-02", "Ann", text] for number, text in enumerate(TEXTS)]
HEADER = ["id", "date", "author", "review"]


def expected(*paragraphs):
    return tokenise("\n\n".join(paragraphs), TokeniserSettings())


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read(name, data, **files):
        path = tmp_path_factory.mktemp("format") / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        corpus = load_corpus([str(path)], TokeniserSettings(), FileSettings(**files), Job())
        return corpus.vocabulary.decode(corpus.ids)

    return read


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    """The least that is an .xlsx file."""
    main, kinds = (
        "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
        "http://schemas.openxmlformats.org",
    )
    relationship = f"{kinds}/officeDocument/2006/relationships"
    numbers = range(1, len(sheets) + 1)

    def links(*targets):
        each = (
            f'<Relationship Id="r{n}" Type="{relationship}/{kind}" Target="{to}"/>' for n, kind, to in targets
        )
        return f'<Relationships xmlns="{kinds}/package/2006/relationships">{"".join(each)}</Relationships>'

    def cell(value):
        return (
            f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
            if isinstance(value, str)
            else f"<c><v>{value}</v></c>"
        )

    names = "".join(f'<sheet name="s{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as book:
        book.writestr("_rels/.rels", links((1, "officeDocument", "xl/workbook.xml")))
        book.writestr(
            "xl/_rels/workbook.xml.rels", links(*((n, "worksheet", f"worksheets/{n}.xml") for n in numbers))
        )
        book.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns="{main}" xmlns:r="{relationship}"><sheets>{names}</sheets></workbook>',
        )
        for number, rows in zip(numbers, sheets, strict=True):
            cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(
                f"xl/worksheets/{number}.xml",
                f'<worksheet xmlns="{main}"><sheetData>{cells}</sheetData></worksheet>',
            )
    return data.getvalue()


def pdf(*pages):
    """The least that is a PDF. A page is a list of lines, or None for a scan."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 600 800]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        drawing = "BT /F 12 Tf 14 TL 50 750 Td " + " ".join(f"({line})'" for line in lines or ()) + " ET"
        if lines is None:
            drawing = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF"


@pytest.mark.parametrize(
    "data",
    [
        table([HEADER, *ROWS]),
        table([HEADER, *ROWS], delimiter=";").encode("gbk"),
        table([HEADER, *ROWS], delimiter="\t").encode("utf-16"),
        table([HEADER, *ROWS], quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
        "sep=;\n" + table([HEADER, *ROWS], delimiter=";"),
        table([["Reviews of January", "", "", ""], [], HEADER, *ROWS[:2], [""] * 4, HEADER, *ROWS[2:]]),
        table([["n", "when", "who", "opinion"], *ROWS]),
        table(ROWS),
        table([["", "opinion"], *enumerate(TEXTS)]),
        table([["text"], *zip(TEXTS)]),
        table(zip(TEXTS)),
        "\n".join(["text", *TEXTS]),
        "\n".join(["label,text", *(f"1,{text}" for text in TEXTS)]),
    ],
    ids=lambda data: "",
)
def test_tables_as_people_save_them(read, data):
    assert read("a.csv", data) == expected(*TEXTS)


def test_stray_quotation_marks_swallow_no_rows(read):
    texts = ['"Stop, he said', '"Hello" she said', "the last one"]
    assert read("a.tsv", "id\ttext\n" + "".join(f"1\t{text}\n" for text in texts)) == expected(*texts)


def test_choosing_a_column(read):
    pairs = table([["English", "French"], *[["I like this book very much", "J'aime beaucoup ce livre"]] * 2])
    with pytest.raises(WordlabError, match=r"more than one column of text.*English, French"):
        read("a.csv", pairs)
    with pytest.raises(WordlabError, match=r"no column German.*English, French"):
        read("a.csv", pairs, column="German")
    for column in ("french", "2"):
        assert read("a.csv", pairs, column=column) == expected(*["J'aime beaucoup ce livre"] * 2)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", "a,b\n1,2\n3,4\n", "no column of text"),
        ("a.csv", "text,stars\ngood,5\nbad,1\ngood, but slow,3\n", "more cells than columns"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": \n', "line 3"),
        ("a.xlsx", "id,text", "damaged"),
        ("a.pdf", "%PDF-1.4", "damaged"),
        ("a.pdf", pdf(None, []), "OCR"),
        ("a.pdf", pdf([]), "empty"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, name, data, cause):
    with pytest.raises(WordlabError, match=cause):
        read(name, data)


@pytest.mark.parametrize(
    "data",
    [
        "\n".join(json.dumps(dict(zip(HEADER, row, strict=True))) for row in ROWS),
        "\n".join(json.dumps({"id": 1, "post": {"words": text, "likes": None}}, indent=1) for text in TEXTS),
        "\n".join(map(json.dumps, TEXTS)),
        "[" + ",\n".join(json.dumps({"text": text}) for text in TEXTS) + "]",
        json.dumps({"version": 2, "data": [{"text": text} for text in TEXTS]}),
    ],
    ids=lambda data: "",
)
def test_json(read, data):
    assert read("a.jsonl", data) == expected(*TEXTS)


@given(st.lists(st.text('ab ,;"\n我.').map(lambda text: f"so {text}"), min_size=1), st.sampled_from(",;\t"))
def test_any_cells_come_back(read, texts, delimiter):
    assert read("a.csv", table([["id", "text"], *enumerate(texts)], delimiter=delimiter)) == expected(*texts)
    assert read("a.jsonl", "\n".join(json.dumps({"text": text}) for text in texts)) == expected(*texts)


def test_a_workbook_gives_each_sheet_with_the_column(read):
    book = workbook([["About this export"]], [HEADER, ROWS[0]], [], [["Title"], HEADER, *ROWS[1:]])
    assert read("a.xlsx", book) == expected(*TEXTS)


def test_a_cover_sheet_is_not_taken_for_a_tiny_workbooks_text(read):
    cover = [["The survey of our customers"], ["Exported by the sales office"]]
    assert read("a.xlsx", workbook(cover, [HEADER, ROWS[0]])) == expected(TEXTS[0])


def test_word_documents_with_their_tables(read):
    document, data = docx.Document(), io.BytesIO()
    document.add_heading("A title")
    document.add_paragraph("One wo").add_run("rd\tand more.").bold = True
    cells = document.add_table(1, 3).rows[0].cells
    cells[0].merge(cells[1]).text, cells[2].text = "merged", "物流很快"
    document.save(data)
    assert read("a.docx", data.getvalue()) == expected("A title", "One word and more.", "merged", "物流很快")


def test_pdf_sentences_run_over_lines_and_pages(read):
    prose = "It rained all day, so we stayed in and read the wonderful books that we had brought. " * 3
    lines = textwrap.wrap(prose, 50)
    assert read("a.pdf", pdf([*lines[:3], "1"], [*lines[3:], "2"])) == expected(prose)
    assert read("a.pdf", pdf(["The books were won-", "derful."])) == expected("The books were wonderful.")


def test_html(read):
    page = (
        "<html><head><title>No</title><style>p {}</style></head><body><h1>A title</h1><script>no()</script>"
        "<p>One <b>wo</b>rd &amp;\n more</p><!-- no --><ul><li>今天天\n气很好<li>a<br>b</ul>"
        "<table><tr><td>c<td>d</table><pre>e\nf</pre>"
    )
    assert read("a.html", page.encode("gbk")) == expected(
        "A title", "One word & more", "今天天气很好", *"abcdef"
    )


def test_markdown(read):
    page = "---\ntitle: No\n---\n# A title\n"
    page += "Some *fine*\n[words](http://no.no) ![no](no.png)\n\n```\nno\n```\n- a\n- b"
    assert read("a.md", page) == expected("A title", "Some fine words", "a", "b")


@pytest.mark.parametrize(
    ("name", "data", "paragraphs"),
    [
        ("a.csv", "great product\nno comment\nwould buy", ["great product", "no comment", "would buy"]),
        ("a.csv", "谁会看啊\n默认评价\n减什么肥", ["谁会看啊", "默认评价", "减什么肥"]),
        (
            "a.csv",
            "Feedback\nGood food, kind staff.\nSlow, and cold too.",
            ["Good food, kind staff.", "Slow, and cold too."],
        ),
        ("a.csv", "Fine, thanks.\nGood day.\nYes, I will.", ["Fine, thanks.", "Good day.", "Yes, I will."]),
        ("a.csv", "1, Good food.\n2, Too slow.", ["Good food.", "Too slow."]),
        ("a.csv", "Time,Tell us more.\n2024/1/2 9:00 AM,Fun\n2024/1/3 9:00 PM,Dull", ["Fun", "Dull"]),
        ("a.tsv", 'id\ttext\n0\t"I go.\n1\tIt is far.\n2\tI rest."', ['"I go.', "It is far.", 'I rest."']),
        ("a.json", '{"id": {"0": 7, "1": 8}, "text": {"0": "One.", "1": "Two."}}', ["One.", "Two."]),
        ("a.json", '{"a1": {"text": "One."}, "a2": {"text": "Two."}}', ["One.", "Two."]),
        ("a.jsonl", '{"text": "One."}\n{"Text": "Two."}', ["One.", "Two."]),
        ("a.md", "--- \n# note\ntitle: x\n---\nBody.", ["Body."]),
        ("a.md", '+++\ntitle = "x"\n+++\nBody.', ["Body."]),
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:03,000\n<i>How are</i>\nyou?\n\n2\n00:00:04,000 --> 00:00:06,000\n42",
            ["How are you?", "42"],
        ),
        ("a.vtt", "WEBVTT\n\nNOTE hi\n\n00:01.000 --> 00:03.000 line:0\n<v Ann>Tom &amp; I\n", ["Tom & I"]),
    ],
)
def test_no_text_is_lost_and_none_is_added(read, name, data, paragraphs):
    assert read(name, data) == expected(*paragraphs)


def test_a_document_under_another_name_is_not_read_as_an_archive(read):
    docx.Document().save(file := io.BytesIO())
    with pytest.raises(WordlabError, match="format that cannot be read"):
        read("a.docm", file.getvalue())
