from string import Formatter

import pytest

from engine.messages import tr
from gui import language
from resources.translations import update


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name}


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


def test_each_translation_is_compiled_and_has_the_fields_of_its_source(chinese):
    chinese()
    for source, translation in update.read_catalogue(update.CATALOGUE).items():
        assert tr(source) == (translation or source)
        assert fields(tr(source)) == fields(source)
