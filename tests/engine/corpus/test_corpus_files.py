import bz2
import gzip
import json
import lzma
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.corpus.loading import load_corpus
from wordlab.corpus.preview import preview_files
from wordlab.corpus.readers import formats, limits, sources
from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.readers.unpacking import open_binary
from wordlab.corpus.readers.word_lists import word_list
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Cancelled, Job

WORDS = TokeniserSettings()
CHINESE = "朱镕基说，今天天气很好。\n我们一起去看足球比赛吧！\n"


def load(*paths, job=None, **files):
    return load_corpus(list(map(str, paths)), WORDS, FileSettings(**files), job or Job())


def sentences(*paths, **files):
    corpus = load(*paths, **files)
    return corpus.vocabulary.decode(corpus.ids)


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return write


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "gbk") for text in ("朱镕基", "朱镕基\n" * 100, "不错不错不错不错")),
        (("We went on, and on.\n" * 1000 + "他说今天很好\n") * 3, "gbk"),
        *((start + "今天天气很好。" * 40_000, e) for start in ("", "a") for e in ("gbk", "utf-8")),
        *((text, "gbk") for text in ("的", "贾母", "黛玉\n宝钗\n", "词向量 word2vec")),
        *((text, "cp1252") for text in ("A café", "That is a naïve idea of the café.")),
        ("나는 매일 아침에 빵을 먹습니다.", "euc-kr"),
        *(("今日 は 天気 が いい ので 公園 へ 行き ます 。", e) for e in ("cp932", "euc-jp", "iso2022-jp")),
        *(("Dzisiaj pójdziemy na długi spacer, choć śnieg wciąż pada.", e) for e in ("cp1250", "iso8859-2")),
        ("Bugün hava çok güzel, öğleden sonra dışarı çıkacağız.", "cp1254"),
        ("היום מזג האוויר יפה מאוד ואנחנו הולכים לפארק.", "cp1255"),
        ("الطقس جميل اليوم وسنذهب إلى الحديقة مع الأصدقاء.", "cp1256"),
        *(("Сегодня хорошая погода, и мы пойдём гулять в парк.", e) for e in ("koi8-r", "cp866")),
        *((CHINESE, encoding) for encoding in ("gbk", "utf-8-sig", "utf-16", "utf-32")),
        ("𠮷野家的饭很好吃。", "gb18030"),
        ("我們今天一起去看足球比賽。", "big5"),
        ("The naïve café didn’t open.", "cp1252"),
        ("The cat sat on the mat.", "utf-16-le"),
        ("Привет, как твои дела сегодня?", "cp1251"),
        ("plain words " * 30_000 + "\n" + CHINESE, "gbk"),
    ],
    ids=lambda value: value[:12],
)
def test_encodings(write, text, encoding):
    path = write("a.txt", text.replace("\n", "\r\n").encode(encoding))
    assert read_text(path) == text
    assert sentences(path) == tokenise(text, WORDS)


@pytest.mark.parametrize(
    ("text", "encoding", "named", "stray"),
    [
        *(("Well, let’s go and see “them” today.\n" * times, "utf-8", None, 0xE9) for times in (9, 20_000)),
        *((CHINESE * 10, encoding, None, 0xFF) for encoding in ("utf-8", "gbk")),
        (CHINESE * 6000, "gbk", None, 0xE9),
        (CHINESE * 10, "gbk", "gbk", 0xE9),
    ],
    ids=lambda value: "",
)
def test_a_stray_byte_is_left_out_of_a_corpus_and_refused_elsewhere(write, text, encoding, named, stray):
    path = write("a.txt", text.encode(encoding) + bytes([stray]) + b"\n" + text.encode(encoding))
    corpus = load(path, encoding=named)
    assert corpus.vocabulary.decode(corpus.ids) == tokenise(text * 2, WORDS)
    assert corpus.files[0].removed == {"Damaged characters": 1}
    with pytest.raises(WordlabError, match=f"{text[-6:-1]}”"):
        read_text(path, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_damaged_byte_is_refused_with_its_place(write, encoding):
    half = (CHINESE * 10).encode(encoding)
    path = write("a.txt", half + b"\xff" + half)
    with pytest.raises(WordlabError, match="--encoding"):
        read_text(path)
    with pytest.raises(WordlabError, match="足球比赛吧！”"):
        read_text(path, encoding)
    assert sentences(path) == tokenise(CHINESE * 20, WORDS)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gbk"),
        ("我們今天一起去看足球比賽。\n", "big5"),
    ],
    ids=lambda value: "",
)
@pytest.mark.parametrize("times", [10, 1000])
def test_damage_that_hides_the_encoding_is_refused(write, text, encoding, times):
    half = (text * times).encode(encoding)
    with pytest.raises(WordlabError, match=r"may be damaged.*--encoding"):
        load(write("a.txt", half + b"\xe9\n" + half))


@pytest.mark.parametrize(
    ("page", "encoding"),
    [
        ('<meta charset="gb2312"><p>内容</p>', "gbk"),
        ('<?xml version="1.0" encoding="ISO-8859-2"?><p>Łuk</p>', "iso8859-2"),
        ('<meta charset="gb2312"><p>内容</p>', "utf-8"),
        (f'<meta charset="utf-8"><p>{CHINESE}</p>', "gbk"),
        (f'Write <meta charset="koi8-r">. {CHINESE}', "gbk"),
    ],
)
def test_a_declared_charset_holds_unless_the_page_was_saved_again(write, page, encoding):
    assert read_text(write("a.html", page.encode(encoding))) == page


@pytest.mark.parametrize(
    ("name", "data", "options", "cause"),
    [
        ("a.txt", "", {}, "empty"),
        ("a.txt", " \n\u3000", {}, "empty"),
        ("a.txt", bytes(range(256)) * 4, {}, "binary"),
        *(
            ("a.txt", (indent + CHINESE).encode("utf-16-le"), {}, "UTF-16 with no")
            for indent in ("", "\u3000" * 2)
        ),
        ("a.txt", CHINESE.encode("gbk"), {"encoding": "utf-8"}, "not valid utf-8"),
        ("a.txt", "a", {"encoding": "klingon"}, "cannot be klingon"),
        ("a.txt", "a", {"encoding": "base64"}, "cannot be base64"),
        ("a.txt.gz", gzip.compress(b"word " * 99)[:-9], {}, "cannot be unpacked"),
        ("a.zip", b"PK\x03\x04 and no more", {}, "cannot be unpacked"),
        ("a.rtf", r"{\rtf1 a}", {}, "Save it as"),
    ],
)
def test_bad_input_names_its_cause(write, name, data, options, cause):
    with pytest.raises(WordlabError, match=cause):
        load(write(name, data), **options)


def test_a_missing_path(wordlab, tmp_path):
    code, output, errors = wordlab("corpus", tmp_path / "nowhere")
    assert (code, output, errors.count("\n")) == (1, "", 1)
    assert "no such file" in errors


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(write, suffix, module):
    path = write(f"a.csv.{suffix}", module.compress("id,text\n1,今天天气很好\n".encode("gbk")))
    assert sentences(path) == tokenise("今天天气很好", WORDS)
    with open_binary(path) as file:
        assert file.readline() == b"id,text\n"


def test_zips(tmp_path):
    inner = zipped(tmp_path / "inner.zip", {"c.txt": "three", "__MACOSX/._c.txt": b"\0\1"})
    members = {"b/b.html": "<p>two</p>", "a.txt": "one", "c.zip": inner.read_bytes(), "d.png": b"\x89PNG\0\0"}
    corpus = load(zipped(tmp_path / "all.zip", members))
    assert corpus.vocabulary.decode(corpus.ids) == [["one"], ["two"], ["three"]]
    assert [file[-13:] for file, _ in corpus.skipped] == ["all.zip/d.png"]
    assert read_text(inner) == "three"


def test_a_bomb_is_refused(write, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "_ANY_PACKING_UP_TO", 100_000)
    text = b"a " * 200_000
    for path in (write("a.gz", gzip.compress(text)), zipped(tmp_path / "a.zip", {"a.txt": text})):
        with pytest.raises(WordlabError, match="over 200 times its size"):
            load(path)


def test_a_folder_lists_what_it_skips(write, tmp_path):
    for number in range(300):
        write(f"novels/{number % 7}/{number}.txt", CHINESE.encode("gbk" if number % 2 else "utf-8"))
    write("novels/.git/config", "hidden")
    bad = [write("novels/3/cover.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0"), write("novels/z.docx", "not Word")]
    corpus = load(tmp_path / "novels")
    assert corpus.name == "novels"
    assert corpus.vocabulary.decode(corpus.ids) == tokenise(CHINESE, WORDS) * 300
    assert [file for file, _ in corpus.skipped] == list(map(str, bad))


def test_a_file_that_fails_late_is_left_out_or_said_to_be_cut(write, monkeypatch):
    good, bad = write("a.txt", "one"), write("b.gz", gzip.compress(b"two\n" * 300_000)[:-9])
    assert sentences(good, bad) == [["one"]]
    monkeypatch.setattr(sources, "_HELD_BACK", 1)
    assert "Only its first part" in load(good, bad).skipped[0][1]


def test_loading_reports_progress_and_can_be_cancelled(write, tmp_path):
    class Impatient(Job):
        def report(self, stage, fraction=None, words=0):
            if fraction and fraction >= 0.5:
                self.cancel()

    for number in range(20):
        write(f"many/{number}.txt", "some words")
    with pytest.raises(Cancelled):
        load(tmp_path / "many", job=Impatient())


def test_the_preview_shows_what_was_found(write):
    path = write("a.csv", f"编号,评论\n1,{CHINESE[:12]}\n".encode("gbk"))
    preview = preview_files([str(path)], WORDS, FileSettings(), Job())
    assert (preview.encoding, preview.columns, preview.column) == ("gb18030", ["编号", "评论"], "评论")
    assert (preview.text, preview.sentences) == (CHINESE[:12], sentences(path))


def test_word_lists():
    assert word_list("a b\n卡尔·马克思 5 nr\n云计算 3\n1 2\na") == (
        "a",
        "b",
        "卡尔·马克思",
        "云计算",
        "1",
        "2",
    )


def test_the_command_takes_options(wordlab, write):
    stop_words = write("stop.txt", "我们\r\n一起\r\n".encode("gbk"))
    text = write("a.csv", "id,text\n1,我们一起看足球，足球！")
    _, output, errors = wordlab("corpus", text, "--stop-words", stop_words, "--drop-punctuation", "--json")
    assert json.loads(output)["top"] == [["足球", 2], ["看", 1]]
    assert "column text" in errors


@given(st.sampled_from([*formats.BY_SUFFIX, ".gz"]), st.binary(max_size=40) | st.text(',;"\n\t{}[]:a1 <>'))
def test_any_file_is_read_or_refused(tmp_path_factory, suffix, data):
    path = tmp_path_factory.mktemp("any") / f"file{suffix}"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    try:
        assert len(load(path).ids) >= 2
    except WordlabError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# English stop words\nthe, of,and\n#\n,", "the of and # ,"),
        ("的，了、是\n，", "的 了 是 ，"),
        ("'the', \"don't\"\n'\n1,000", "the don't ' 1,000"),
        ("云原生,5,n\n微服务 n\nC++", "云原生 微服务 C++"),
    ],
)
def test_word_lists_as_people_write_them(text, words):
    assert word_list(text) == tuple(words.split())
    assert word_list("\n".join(words.split())) == tuple(words.split())
