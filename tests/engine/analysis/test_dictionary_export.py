"""Exported dictionaries, read by Rime's and libime's own tools where those are installed."""

import ctypes.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import corpus_of
from tests.typing_support import CHINESE, ENGLISH
from wordlab.analysis.dictionary_export import dictionary_entries
from wordlab.ime.pinyin.syllables import spell
from wordlab.runtime.jobs import Job

TEXT = CHINESE + 8 * "词向量。词向量很好。他说绿色的策略和侧略。T恤在重庆。\n"
RIME_DATA = Path("/usr/share/rime-data")
# Types through librime's C interface, and prints the commit. RimeTraits begins with its size and two folders.
TYPE_IN_RIME = """
import ctypes as c, sys
library, shared, user, keys = sys.argv[1:]
rime = c.CDLL(library)
class Texts(c.Structure):
    _fields_ = [("size", c.c_int), ("texts", c.c_char_p * 2)]
rime.RimeInitialize(c.byref((Texts * 4)(Texts(20, (shared.encode(), user.encode())))))
rime.RimeCreateSession.restype = c.c_size_t
session, commit = c.c_size_t(rime.RimeCreateSession()), Texts(12)
rime.RimeSimulateKeySequence(session, keys.encode())
rime.RimeGetCommit(session, c.byref(commit))
sys.stdout.buffer.write(commit.texts[0])
"""


@pytest.fixture
def export(wordlab, tmp_path):
    def export(format, name, source="text.txt"):
        (tmp_path / "text.txt").write_text(TEXT, "utf-8")
        if source != "text.txt":
            wordlab("train", "ngram", tmp_path / "text.txt", "-o", tmp_path / source)
        code, _, err = wordlab("export", tmp_path / source, "--format", format, "-o", tmp_path / name)
        assert code == 0 and "\n3. " in err
        return tmp_path / name

    return export


def run(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options).stdout


@pytest.mark.parametrize("source", ["text.txt", "model.wordlab"])
def test_words_and_terms_have_pinyin_and_counts(export, source):
    lines = export("rime", "mine.dict.yaml", source).read_text("utf-8").splitlines()
    assert {'name: "mine"', "词向量\tci xiang liang\t16", "重庆\tchong qing\t8", "绿色\tlv se\t8"} <= set(
        lines
    )
    assert not any(line.startswith(("我\t", "T")) for line in lines)


@pytest.mark.parametrize("format", ["rime", "fcitx5"])
def test_only_a_dictionary_is_replaced(export, wordlab, tmp_path, format):
    export(format, "out"), export(format, "out")
    (notes := tmp_path / "notes.txt").write_text(ENGLISH)
    assert wordlab("export", tmp_path / "text.txt", "--format", format, "-o", notes)[0] == 1
    assert notes.read_text() == ENGLISH
    assert "no Chinese" in wordlab("export", notes, "--format", format, "-o", tmp_path / "new")[2]


def test_libime_reads_every_line(export, tmp_path):
    path = export("fcitx5", "mine.txt")
    run("libime_pinyindict", path, tmp_path / "mine.dict")
    dumped = run("libime_pinyindict", "-d", tmp_path / "mine.dict", "-")
    theirs, ours = (
        {(word, pinyin, float(weight)) for word, pinyin, weight in map(str.split, text.splitlines())}
        for text in (dumped, path.read_text("utf-8"))
    )
    assert theirs == ours and ("词向量", "ci'xiang'liang", 0) in theirs


@pytest.mark.parametrize("way", ["imported", "compiled"])
def test_rime_types_a_term(export, tmp_path, way):
    library = ctypes.util.find_library("rime")
    if not (library and (RIME_DATA / "build" / "luna_pinyin.table.bin").exists()):
        pytest.skip("librime and luna_pinyin are not installed")
    export("rime", "mine.dict.yaml")
    (tmp_path / "default.custom.yaml").write_text("patch:\n  schema_list: [{schema: luna_pinyin}]\n")
    patch = "patch:\n  schema/dependencies: []\n"
    if way == "imported":
        run("rime_dict_manager", "-i", "luna_pinyin", "mine.dict.yaml", cwd=tmp_path)
    else:
        patch += "  translator/dictionary: mine\n"
    (tmp_path / "luna_pinyin.custom.yaml").write_text(patch)
    run("rime_deployer", "--build", tmp_path, RIME_DATA, tmp_path / "build")
    assert run(sys.executable, "-c", TYPE_IN_RIME, library, RIME_DATA, tmp_path, "cixiangliang ") == "词向量"


def test_a_word_of_doubtful_reading_can_be_typed_either_way():
    entries = dictionary_entries(corpus_of("大佛寺 不得了 银行 重写 第一行\n" * 10), Job())
    found = {(text, spell(reading)) for text, reading, _ in entries}
    assert {("大佛寺", "da fo si"), ("不得了", "bu de liao")} <= found
    assert {("重写", "chong xie"), ("第一行", "di yi hang")} <= found
    assert {reading for text, reading in found if text == "银行"} == {"yin hang"}
