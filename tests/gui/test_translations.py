import errno
import os
import re
from string import Formatter

import numpy as np
import pytest

from resources.translations import update
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.storage.array_file import write_arrays
from wordlab.storage.model_file import load_model
from wordlab_gui.app import language

CATALOGUE = update.read_catalogue(update.CATALOGUE)


def fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def flags(text):
    return set(re.findall(r"--[a-z-]+", text))


def mnemonics(text):
    return re.findall(r"&(\w)", text.upper())


@pytest.fixture
def chinese(qapp):
    yield lambda: language.apply("zh_CN")
    language.apply("en")


def test_texts_are_gathered_from_calls_and_settings():
    source = """
tr("One {n}", n=tr_later("Two"))
tr("Three" if x else "Four " "joined")
tr(name), print("Not this")
size: int = setting("a", label="Size", help="How big.", choices={"a": "Small"})
"""
    assert list(update.texts_in(source)) == [
        "One {n}",
        "Two",
        "Three",
        "Four joined",
        "Size",
        "How big.",
        "Small",
    ]


def test_a_catalogue_keeps_its_translations_and_reaches_tr(chinese, tmp_path, monkeypatch):
    path = tmp_path / "translations" / "wordlab_zh_CN.ts"
    path.parent.mkdir()
    texts = dict.fromkeys(["Delete “{name}”…", "a & <b>", "New"], update.ROOT / "main.py")
    update.write_catalogue(path, texts, {"Delete “{name}”…": "删除“{name}”…", "a & <b>": "甲", "Gone": "无"})
    update.write_catalogue(path, texts, update.read_catalogue(path))
    update.compile_catalogue(path)
    monkeypatch.setattr(language, "RESOURCES", tmp_path)
    chinese()
    assert [tr("Delete “{name}”…", name="x"), tr("a & <b>"), tr("New"), tr("Gone")] == [
        "删除“x”…",
        "甲",
        "New",
        "Gone",
    ]


def test_the_catalogue_has_exactly_the_texts_of_the_source():
    differing = update.source_texts().keys() ^ CATALOGUE.keys()
    assert not differing, "run resources/translations/update.py"


def test_every_text_is_translated():
    assert [source for source, translation in CATALOGUE.items() if not translation] == []
    assert 'type="unfinished"' not in update.CATALOGUE.read_text("utf-8")


def test_the_compiled_catalogue_is_current(chinese):
    chinese()
    stale = [source for source, translation in CATALOGUE.items() if tr(source) != (translation or source)]
    assert not stale, "run resources/translations/update.py"


@pytest.mark.parametrize("kept", [fields, flags, mnemonics])
def test_a_translation_keeps_what_the_program_reads(kept):
    assert [
        source for source, chinese in CATALOGUE.items() if chinese and kept(chinese) != kept(source)
    ] == []


def test_chinese_has_full_width_punctuation_and_a_space_beside_latin():
    cramped = re.compile(r"[一-鿿][A-Za-z0-9,;:?!]|[A-Za-z0-9][一-鿿]|[一-鿿]\.(?!\w)")
    assert list(filter(cramped.search, CATALOGUE.values())) == []


def test_a_system_error_and_a_damaged_file_are_explained_in_chinese(chinese, tmp_path):
    chinese()
    path = tmp_path / "a.wordlab"
    write_arrays(path, {}, {"a": np.arange(4)})
    with pytest.raises(WordlabError) as inconsistent:
        load_model(path)
    path.write_bytes(path.read_bytes()[:-1] + b"x")
    with pytest.raises(WordlabError) as altered:
        load_model(path)
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
    for error in (inconsistent.value, altered.value, full):
        assert not re.search("[a-z]", describe_error(error).replace(str(path), ""))
