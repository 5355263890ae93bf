"""Formats whose markup is not text, archives, and the report on each file."""

import gzip
import io
import json
import tarfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.corpus.test_corpus_formats import pdf, workbook
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.preview import preview_files
from wordlab.corpus.readers import markup
from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job

WORDS = TokeniserSettings()


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    def write(name, data):
        path = tmp_path_factory.mktemp("markup") / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return str(path)

    return write


def load(path, tokens="words", **files):
    return load_corpus([path], TokeniserSettings(tokens=tokens), FileSettings(**files), Job())


def text_of(corpus):
    return " | ".join(map(" ".join, corpus.vocabulary.decode(corpus.ids)))


def documents(path):
    found = Sources([path], WORDS, FileSettings(), Job()).documents()
    return [(document.place, dict(document.fields), "".join(document.pieces)) for document in found]


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members, mode="w:gz", **options):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode=mode, **options) as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


def conll_u(*rows):
    return "".join(f"{number}\t{form}" + "\t_" * 8 + "\n" for number, form in rows) + "\n"


def cues(*texts):
    return "".join(f"00:00:0{n}.000 --> 00:00:0{n + 1}.000\n{text}\n\n" for n, text in enumerate(texts))


BOOK = (
    "*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\n{}\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\n"
)
RECOGNISED = [
    (
        '<?xml version="1.0"?>\n<TEI><teiHeader><title>No</title></teiHeader><text>'
        "<p>Salt &amp; br<hi>ea</hi>d."
        "</p><p>She <x>never</x> <choice><sic>cmae</sic><corr>came</corr></choice>"
        ' to<lb break="no"/>\nday.</p>'
        "<s><w>Do</w><w>so</w></s></text></TEI>",
        "salt & bread . | she never came today . | do so",
    ),
    (
        '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY me "Ann">]><a><b1>&me; &amp; Bo &mdash; R & D</b1>'
        "<url>x</url><c1><![CDATA[<p>Two</p>]]></c1></a>\n<a>Three</a>",
        "ann & bo — r & d | two | three",
    ),
    ('<html><p>First.</p><script src="a"/><p>Second.</p></html><p>Third.', "first . | second . | third ."),
    (
        "# text = No\n"
        + conll_u(("1-2", "No"), (1, "New"), (2, "#"), ("2.1", "no"))
        + conll_u((1, "大床房间")),
        "new # | 大床房间",
    ),
    (
        "-DOCSTART- -X- O O\n\nAnn NNP B-NP B-PER\nruns VBZ B-VP O\n. . O O\n\nGo VB B-VP O\n",
        "ann runs . | go",
    ),
    (
        "20240101-01-001-001/m  [中央/n  电台/n]nt  很好/a  。/w  」/w  1/2/m  去/v  。/w\n",
        "中央 电台 很好 。 」 | 1/2 去 。",
    ),
    ("The_DT dog_NN 's_POS here_RB ._. Go_VB !_.\n", "the dog 's here . | go !"),
    ("The/at jury/nn-tl said/vbd ,/, no/at ./.\n", "the jury said , no ."),
    ('1\t"Go," I said.\n2\tIt is 3, or 4.\n', '" go , " i said . | it is 3 , or 4 .'),
    ("id\tsentence\n1\tOne.\n2\tTwo.\n", "one . | two ."),
    ('<doc id="1" url="u" title="Pond">\nPond\n\nIt is small.\n</doc>\n', "pond | it is small ."),
    ('{"id": "1", "url": "u", "title": "Pond", "text": "Pond\\n\\nIt is small."}\n', "pond | it is small ."),
    ('["你 好 啊 朋 友", "See you"]\n["Fine"]\n', "你好 啊 朋友 | see you | fine"),
    (
        "No.\n" + BOOK.format("It was _very_ small.") + "No.\n" + BOOK.format("Two.") + "No.",
        "it was very small . | two .",
    ),
    ("No.\n*END THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n\nOne.\n", "one ."),
    (
        "[01/02/2024, 09:15:00] Ann: lunch\nat one\n[01/02/2024, 09:17:30] Bo: <Media omitted>",
        "lunch | at one",
    ),
    (
        "1/2/24, 9:15 AM - Ann added Bo\n1/2/24, 9:15 AM - Ann Li: hi\n1/2/24, 9:16 AM - +1 555 0100: yo",
        "hi | yo",
    ),
    (
        "消息对象:小明\n\n2024-01-02 9:03:11 小明(123456)\n你好[表情]\n\n2024-01-02 9:04:11 我\n再见\n",
        "你好 | 再见",
    ),
    ("小明 2024-01-02 09:03:11\n你好\n\n小红 2024-01-02 09:04:11\n再见\n", "你好 | 再见"),
    ("[12:00] <ann> hi\n[12:01] <bo> yo", "hi | yo"),
    (
        "[Script Info]\n\n[Events]\n"
        "Dialogue: 0,0:00:01.00,0:00:03.00,A,,0,0,0,,{\\i1}Late.{\\i0}\\NWe walk.\n"
        "Comment: 0,0:00:01.00,0:00:03.00,A,,0,0,0,,No\n",
        "late . | we walk .",
    ),
    ("1\r\r\n00:00:01,000 --> 00:00:02,000\r\r\nHello\r\r\nthere.\r\r\n", "hello there ."),
    (
        "WEBVTT\n\n" + cues(" \na<00:00:00.500><c> b</c><00:00:00.700><c> c</c>", "a b c\n ", "a b c\nd"),
        "a b c | d",
    ),
    ("WEBVTT\n\n" + cues("No.", "No.", "In\n1984\n\nNOTE no\n\nname", "[Music]"), "no . | no . | in 1984"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("data", "expected"), RECOGNISED, ids=range(len(RECOGNISED)))
def test_formats_are_recognised_whatever_their_name(write, data, expected, encoding):
    saved = data if "\r" in data or encoding == "utf-8" else data.replace("\n", "\r\n")
    assert text_of(load(write("file", saved.encode(encoding)))) == expected


@pytest.mark.parametrize("data", [data for data, _ in RECOGNISED], ids=range(len(RECOGNISED)))
def test_spaces_takes_text_as_it_is(write, data):
    assert text_of(load(write("a.txt", data), "spaces")).replace(" | ", " ").split() == data.split()


@pytest.mark.parametrize(
    "text",
    [
        "2024-01-02 09:00 Went to the shop.\n2024-01-03 09:00 Stayed in all day.",
        "Ann: hello\nBo: and/or not",
        "usr/bin\nusr/lib\netc/apt\n",
        "[1] A note.\n[2] Another, with snake_case and <unk>.",
        "1\tA heading\nSome prose.\nMore prose.\nAnd more.",
        "Vitamin B\nPlan O\nType O\nGrade A\n",
    ],
)
def test_plain_text_is_not_taken_for_a_format(write, text):
    assert documents(write("a.txt", text)) == [("", {}, text)]


def test_markup_in_cells_and_markdown(write):
    cells = write("a.csv", 'id,review\n1,"Fine.<br /><br />Cast &amp; <b>crew</b>."\n2,\n')
    assert text_of(corpus := load(cells)) == "fine . | cast & crew ."
    assert corpus.files[0].removed == {
        "Header rows": 1,
        "Tags": 4,
        "Character entities": 1,
        "Entries without text": 1,
    }
    assert "amp" in text_of(load(cells, keep_markup=True))
    page = write("a.md", "这是**“重点”**内容。\n\n$x^2$ costs $5 or $6")
    assert text_of(load(page)) == "这是 “ 重点 ” 内容 。 | costs $ 5 or $ 6"


def test_the_users_patterns_span_lines_and_pieces(write):
    corpus = load(write("a.txt", "one【no\n" + "no\n" * 300_000 + "】 two"), remove=("(?s)【.*?】",))
    assert (text_of(corpus), corpus.files[0].removed) == ("one two", {"(?s)【.*?】": 1})


def test_rows_messages_and_articles_are_documents(write):
    assert documents(write("a.csv", "stars,text\n5,Good\n1,Bad")) == [
        ("1", {"stars": "5"}, "Good"),
        ("2", {"stars": "1"}, "Bad"),
    ]
    for value in (
        {"n": {"0": 5, "1": 1}, "text": {"0": "Good", "1": "Bad"}},
        {"messages": [{"n": 5, "text": "Good"}, {"n": 1, "text": "Bad"}]},
    ):
        found = documents(write("a.json", json.dumps(value)))
        assert [(*fields.values(), text) for _, fields, text in found] == [("5", "Good"), ("1", "Bad")]
    assert documents(write("a", "[1/2/24, 9:15] Ann: hi")) == [
        ("1", {"time": "1/2/24, 9:15", "speaker": "Ann"}, "hi")
    ]
    article = '<doc id="1" title="A &amp; B">\nText\n</doc>'
    assert documents(write("a", article)) == [("A & B", {"id": "1", "title": "A & B"}, "Text")]
    parts = "".join(f"# newdoc id = {name}\n" + conll_u((1, name)) for name in "ab")
    assert documents(write("a.conllu", parts)) == [("a", {}, "a"), ("b", {}, "b")]


@pytest.mark.parametrize(
    ("name", "mode"), [("a.tar", "w"), ("a.tgz", "w:gz"), ("a.tar.xz", "w:xz"), ("a", "w:bz2")]
)
def test_a_leipzig_archive_gives_only_its_sentences(write, name, mode):
    members = {
        "x/x-words.txt": "1\tthe\t9",
        "x/x-sentences.txt": "1\tOne.\n2\tTwo.\n",
        "x/x-co_s.txt": "1\t2",
    }
    corpus = load(write(name, tarred(members, mode)))
    assert text_of(corpus) == "one . | two ."
    assert [(file.tokens, "Leipzig" in file.problem) for file in corpus.files] == [(0, 1), (4, 0), (0, 1)]


def test_a_damaged_tar_is_refused(write):
    data = tarred({"a.txt": "one", "b.txt": "two " * 90_000}, "w")
    for damaged in (data[:-100_000], "not a tar"):
        with pytest.raises(WordlabError, match="cannot be unpacked"):
            load(write("a.tar", damaged))


@pytest.mark.parametrize("name", ["第一章.txt", "红楼梦.txt"])
def test_names_in_archives_are_decoded(write, name):
    legacy = zipped({"xxxxxx.txt": "one"}).replace(b"xxxxxx.txt", name.encode("gbk"))
    for data in (
        legacy,
        zipped({name: "one"}),
        tarred({name: "one"}, encoding="gbk", format=tarfile.GNU_FORMAT),
    ):
        assert load(write("a", data)).files[0].name.endswith(f"a/{name}")


def test_longer_names_in_archives_need_not_be_chinese(write):
    data = tarred({"インタビューの記録.txt": "one"}, encoding="cp932", format=tarfile.GNU_FORMAT)
    assert load(write("a", data)).files[0].name.endswith("インタビューの記録.txt")


def test_epub_chapters_come_in_reading_order(write):
    items = '<item id="a" href="a%201.xhtml"/><item id="b" href="b.xhtml"/><item id="n" href="n"'
    items += ' properties="nav"/>'
    spine = "".join(f'<itemref idref="{name}"/>' for name in "nba")
    book = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="x/book.opf"/></container>',
        "x/book.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
        "x/a 1.xhtml": "<html><head><title/></head><body><p>Second.</p></body></html>",
        "x/b.xhtml": "<p>First.</p>",
    }
    assert text_of(load(write("a.epub", zipped(book)))) == "first . | second ."
    book["META-INF/encryption.xml"] = '<encryption><CipherReference URI="x/b.xhtml"/></encryption>'
    with pytest.raises(WordlabError, match="copy-protected"):
        load(write("a.epub", zipped(book)))


def edited(book, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return {name: archive.read(name).decode().replace(old, new) for name in archive.namelist()}


def test_every_sheet_is_read_or_reported(write):
    sheets = [["text"], ["One."], ["Two."]], [["Text"], ["Three."]], [["comment"], ["Four."]], [[1, 2]]
    corpus = load(write("a.xlsx", workbook(*sheets)))
    assert text_of(corpus) == "one . | two . | three . | four ."
    assert corpus.skipped[0][1].endswith("skipped: s4.")


@pytest.mark.parametrize(("number", "style"), [(-110101199001011234, 14), (13800138000, 46)])
def test_a_number_formatted_as_a_date_does_no_harm(write, capfd, number, style):
    book = edited(workbook([["text", "when"], ["Good food.", number]]), "<c><v>", '<c s="1"><v>')
    book["xl/styles.xml"] = f'<styleSheet><cellXfs><xf/><xf numFmtId="{style}"/></cellXfs></styleSheet>'
    assert text_of(load(write("a.xlsx", zipped(book)))) == "good food ."
    assert capfd.readouterr().err == ""


def test_limits_are_refused(write, monkeypatch):
    far = edited(
        workbook([["text"], ["Good."]]), "</sheetData>", '<row><c r="Z999999"><v>1</v></c></row></sheetData>'
    )
    with pytest.raises(WordlabError, match="999,999 rows and 26 columns"):
        load(write("a.xlsx", zipped(far)))
    rows = '<table:table-row table:number-rows-repeated="999998"/><table:table-row>'
    cells = '<table:table-cell table:number-columns-repeated="25"/><table:table-cell office:value-type="x">'
    with pytest.raises(WordlabError, match="999,999 rows and 26 columns"):
        load(write("a.ods", zipped({"content.xml": rows + cells})))
    page = write("a.html", "".join(f'<font size="{size}">a ' for size in range(3000)))
    assert load(page).files[0].tokens == 3000
    monkeypatch.setattr(markup, "DEEPEST_NESTING", 1000)
    with pytest.raises(WordlabError, match="1,000 tags"):
        load(page)


def test_pages_without_text_are_reported(write):
    corpus = load(write("a.pdf", pdf(["Cover."], None, None, [])))
    assert text_of(corpus) == "cover ."
    assert "2 of its 4 pages" in corpus.skipped[0][1]
    corpus = load(write("a.pdf", pdf(["Cover."], [], [" "])))
    assert (corpus.skipped, corpus.files[0].removed) == ((), {"Blank pages": 2})


def test_xml_reads_no_other_file(write):
    secret = write("secret.txt", "secret")
    path = write("a.xml", f'<!DOCTYPE a [<!ENTITY s SYSTEM "{secret}">]><a>one &s;</a>')
    assert "secret" not in text_of(load(path))


def test_rtf_is_refused_as_a_word_list(write):
    with pytest.raises(WordlabError, match="is RTF"):
        read_text(Path(write("stop.txt", r"{\rtf1 the}")))


def test_any_file_can_be_previewed_in_its_own_encoding(write):
    path = write(
        "a.zip", zipped({"a.txt": "one", "b.txt.gz": gzip.compress("不错".encode("gbk")), "c.doc": ""})
    )
    files = FileSettings(file_encodings=("b.txt.gz=gbk",))
    first = preview_files([path], WORDS, files, Job())
    assert (first.text, first.encoding, len(first.names)) == ("one", "utf-8", 3)
    second, third = (preview_files([path], WORDS, files, Job(), name) for name in first.names[1:])
    assert (second.text, second.encoding, second.report.format) == ("不错", "gbk", "Text")
    assert "cannot be read" in third.problem


@given(st.sampled_from(RECOGNISED), st.data())
def test_a_damaged_file_of_any_format_is_read_or_refused(write, case, data):
    start, stop = (data.draw(st.integers(0, len(case[0]))) for _ in range(2))
    try:
        assert len(load(write("a", case[0][:start] + case[0][stop:])).ids) >= 2
    except WordlabError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:02,000\n[Ann] In May,\n\n2\n00:00:02,000 --> 00:00:03,000\n"
            "we left. [sighs] Yes.\n\n3\n00:00:03,000 --> 00:00:04,000\nA title\n\n"
            "4\n00:00:04,000 --> 00:00:05,000\nCome in.\n",
            "in may , we left . | yes . | a title | come in .",
        ),
        (
            "a.sbv",
            "0:00:00.378,0:00:01.378\nroom 12\n\n0:00:01.378,0:00:02.305\nis ours\n",
            "room 12 | is ours",
        ),
        ("a.txt", "┌───┬─┐\n*****\nTea\n=====\nIt is hot ---- very.\n", "tea | it is hot ---- very ."),
        (
            "a.txt",
            "*** START OF THIS PROJECT GUTENBERG EBOOK TEA ***\n\n"
            "This etext was created by Ann\nof Leeds\n\nIt is hot.\n",
            "it is hot .",
        ),
    ],
)
def test_sentences_across_cues_and_what_stands_between_them(write, name, data, text):
    assert text_of(load(write(name, data))) == text
