"""Other tools' vector files, in and out."""

import bz2
import gzip
import lzma
import pickle
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.vector_support import grouped, royals, vectors_of
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import MARKERS
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Cancelled, Job
from wordlab.storage.formats import vector_reader, vector_rows
from wordlab.storage.formats.exchange import export_model, import_model
from wordlab.storage.model_file import save_model

WORDS = ["London", "足球", "a\u3000b", "\xa0", "3.14", "#"]
VECTORS = np.array([[1, -0.5], [0.25, 1e-5], [3, 4], [-1, 0], [0, 2], [7, 8]], np.float32)
LINES = "".join(f"{word} {x:g} {y:g}\n" for word, (x, y) in zip(WORDS, VECTORS, strict=True))
TEXT = "6 2\n" + LINES


def binary(words=None, between=b"\n"):
    words = words or [word.encode() for word in WORDS]
    rows = (word + b" " + row.tobytes() + between for word, row in zip(words, VECTORS, strict=False))
    return b"%d 2\n" % len(words) + b"".join(rows)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("vectors")


@pytest.fixture(scope="module")
def read(folder):
    def read(data, **options):
        (folder / "in").write_bytes(data.encode() if isinstance(data, str) else data)
        return import_model(folder / "in", TokeniserSettings(tokens="spaces"), Job(), **options)

    return read


def words_of(model):
    return model.vocabulary.words[3:]


VARIANTS = {
    "text": TEXT,
    "glove": LINES,
    "fasttext": TEXT.replace("\n", " \n"),
    "windows": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "old mac": TEXT.replace("\n", "\r"),
    "tabs and blank lines": "\n" + LINES.replace(" ", "\t").replace("\n", "\n\n"),
    "no last line end": TEXT.rstrip("\n"),
    "utf-16": TEXT.encode("utf-16"),
    "binary": binary(),
    "binary without line feeds": binary(between=b""),
    "gzip": gzip.compress(binary(), mtime=0),
    "bzip2": bz2.compress(LINES.encode()),
    "xz": lzma.compress(TEXT.encode()),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_reads_alike(read, variant):
    model = read(VARIANTS[variant])
    assert words_of(model) == WORDS and (model.vectors == VECTORS).all() and not model.log.notes


def test_a_zip_and_a_wordlab_model_import_too(read, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("glove.txt", LINES)
    save_model(read((tmp_path / "a.zip").read_bytes()), tmp_path / "a.wordlab")
    assert words_of(read((tmp_path / "a.wordlab").read_bytes())) == WORDS


@pytest.mark.parametrize("name", ["word2vec", "word2vec-binary"])
def test_rows_survive_the_joins_between_chunks(read, tmp_path, monkeypatch, name):
    monkeypatch.setattr(vector_reader, "_CHUNK", 333)
    model = grouped()
    export_model(model, name, tmp_path / "out", Job())
    data = (tmp_path / "out").read_bytes()
    assert words_of(read(data)) == words_of(model) and (read(data).vectors == model.vectors).all()
    first = read(data, max_words=50)
    assert (first.vectors == model.vectors[:50]).all() and not first.log.notes


@pytest.mark.parametrize("others", [[], ["咖啡".encode()]])
def test_a_word_cut_in_mid_character_is_mended(read, others):
    model = read(binary([b"tea", "世界杯".encode()[:-1], *others]))
    assert words_of(model)[:2] == ["tea", "世界\ufffd"] and (model.vectors[1] == VECTORS[1]).all()
    assert "mid-character: 1," in model.log.notes[0]


def test_words_in_an_older_encoding(read):
    words = ["我们", "喜欢", "观看", "足球比赛", "世界杯", "中华人民共和国"]
    data = binary([word.encode("gbk") for word in words])
    assert words_of(read(data)) == words_of(read(data, encoding="gbk")) == words
    assert words_of(read(b"caf\xe9 1 2\n", encoding="cp1252")) == ["café"]


def test_markers_repeats_and_a_wrong_count_are_noted(read):
    model = read("9 2\n</s> 0 0\na 1 2\n 5 5\nA 3 4\na 5 6\n. . . 7 8\nweb 2.0 9 9\n")
    assert words_of(model) == ["a", "A", ". . .", "web 2.0"]
    assert model.vectors.tolist() == [[1, 2], [3, 4], [7, 8], [9, 9]]
    promised, repeated, left_out = model.log.notes
    assert "9 words, but it holds 7" in promised and "1" in repeated and "</s>" in left_out


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no word vectors"),
        ("0 5\n", "no word vectors"),
        ("Just some prose.\nAnd more.\n", "not a file that can be imported"),
        ("0.12\t-0.5\n-0.25\t0.75\n", "not a file that can be imported"),
        (bytes(3 << 20), "not a file that can be imported"),
        ("2 2\na 1 2\n\nb 1", "Line 4 "),
        ("a 1 2\nb 1 2\nc 0.125 1 2\n", "Line 3 "),
        ("1 2\n足球 0,5 1,5\n", "Line 2 "),
        ("a 1 2\n\f\n", "Line 2 "),
        ("a 1 2\nb nan 2\n", "“b” holds NaN"),
        ("a 1 1e39\n", "“a” holds NaN or a huge"),
        ("1 5000\n", "from 1 to 4,096"),
        ("99999999999 300\n", "--max-words"),
        ("3 2\na 1 2\nb 1 0.2", "cut short"),
        (binary()[:-4], "cut short"),
        (binary().replace(b"6 2", b"6 1"), "damaged"),
        (gzip.compress(TEXT.encode(), mtime=0)[:-12], "cannot be unpacked"),
        (pickle.dumps({}), "save_word2vec_format"),
        (b"\xba\x16O/\x0c\0\0\0", r"\.vec"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_file_is_explained(read, data, message):
    with pytest.raises(WordlabError, match=message):
        read(data)


def test_a_file_with_no_size_line_is_refused_once_it_outgrows_memory(read, monkeypatch):
    monkeypatch.setattr(vector_rows, "available_memory", lambda: 1000)
    with pytest.raises(WordlabError, match="--max-words"):
        read(LINES)


@given(st.sampled_from([TEXT.encode(), LINES.encode(), binary()]), st.data())
def test_damage_gives_a_sound_model_or_a_message(read, whole, data):
    start = data.draw(st.integers(0, len(whole)))
    damaged = whole[:start] + data.draw(st.binary(max_size=4)) + whole[start + data.draw(st.integers(0, 9)) :]
    with suppress(WordlabError):
        model = read(damaged)
        assert np.isfinite(model.vectors).all() and len(set(words_of(model))) == len(model.vectors)


tokens = st.text(
    st.characters(codec="utf-8", exclude_characters=" \t\n\r\f\v"), min_size=1, max_size=6
).filter(lambda word: word.strip() and word not in MARKERS)


@pytest.mark.parametrize("name", ["word2vec", "word2vec-binary"])
@given(words=st.lists(tokens, min_size=1, max_size=6, unique=True), dim=st.integers(1, 9), data=st.data())
def test_round_trips_are_exact(read, folder, name, words, dim, data):
    vectors = data.draw(arrays(np.float32, (len(words), dim), elements=st.floats(-(2**40), 2**40, width=32)))
    assert not export_model(vectors_of(words, vectors), name, folder / "out", Job())
    model = read((folder / "out").read_bytes())
    assert words_of(model) == words and (model.vectors == vectors).all()


@pytest.mark.parametrize(("name", "file"), [("word2vec", "a.txt"), ("word2vec-binary", "a.bin.gz")])
def test_gensim_reads_ours_and_we_read_gensims(read, tmp_path, name, file):
    keyed_vectors = pytest.importorskip("gensim.models").KeyedVectors
    model = vectors_of(["new york", "new_york", "足球", "a\u3000b", "a\xa0b", "x"], VECTORS / 3)
    [note] = export_model(model, name, tmp_path / file, Job())
    keyed = keyed_vectors.load_word2vec_format(tmp_path / file, binary=name != "word2vec")
    assert keyed.index_to_key == ["new_york_", *words_of(model)[1:]] and "new_york_" in note
    assert (keyed.vectors == model.vectors).all()
    keyed.save_word2vec_format(tmp_path / file, binary=name != "word2vec")
    back = read((tmp_path / file).read_bytes())
    assert words_of(back) == keyed.index_to_key and (back.vectors == model.vectors).all()


@pytest.mark.parametrize(
    ("target", "files"),
    [("out", ("out/vectors.tsv", "out/metadata.tsv")), ("a.tsv", ("a.tsv", "a-metadata.tsv"))],
)
def test_the_projector_gets_a_line_for_each_word_in_both_files(tmp_path, target, files):
    export_model(vectors_of(WORDS, VECTORS), "projector", tmp_path / target, Job())
    assert (np.loadtxt(tmp_path / files[0], np.float32, delimiter="\t") == VECTORS).all()
    assert (tmp_path / files[1]).read_text("utf-8").split("\n") == [*WORDS[:3], "_", *WORDS[4:], ""]


def test_a_cancelled_export_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("old")
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        export_model(royals(), "word2vec", tmp_path / "out", job)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
