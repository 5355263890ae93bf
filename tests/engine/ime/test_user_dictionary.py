import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import trained
from tests.typing_support import CHINESE, Notepad, chinese_model, english_model
from wordlab.ime.keys import Key
from wordlab.ime.pinyin.syllables import SYLLABLES, spell, to_reading
from wordlab.ime.rime import read_dictionary, write_dictionary
from wordlab.ime.user_dictionary import UserDictionary
from wordlab.ime.user_dictionary_file import Entry
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job


def test_a_new_word_is_learned_and_forgotten(english):
    english.type("I like Zorblax. ")
    assert english.put("zo").offered[0] == "Zorblax"
    assert "Zorblax" in english.put("I like ").offered
    english.session.forget("Zorblax")
    assert "Zorblax" not in english.put("zo").offered


def test_backspace_takes_back_a_slip(english):
    english.type("teh ", Key.BACKSPACE, Key.BACKSPACE, "a ")
    assert [entry.text for entry in english.session.user_dictionary.entries()] == ["tea"]


def test_one_language_is_not_predicted_in_the_other(english):
    english.type("Zorblax. Zorblax. ")
    assert "Zorblax" in english.offered
    assert "Zorblax" not in Notepad(chinese_model(), english.session.user_dictionary).offered


def test_pasted_text_is_not_learned(english):
    english.put("secret").type(" ")
    assert len(english.session.user_dictionary) == 0


def test_learning_keeps_a_distribution(english):
    english.type("I like Zorblax. I like tea. ")
    model = english_model()
    words = [*model.vocabulary.words, "zorblax"]
    blended = english.session.user_dictionary.blend(
        "like", words, np.append(model.distribution(model.start()), 0)
    )
    assert blended.sum() == pytest.approx(1, abs=1e-5)


def test_a_wrong_candidate_that_became_a_habit_can_be_forgotten(chinese):
    before = {name: array.copy() for name, array in chinese_model().arrays.items()}
    chinese.type("nihao").pick("泥").pick("号").type("nihao").pick("泥号")
    assert chinese.type("nihao").offered[0] == "泥号"
    assert "泥号" in chinese.type(Key.ESCAPE, "nh").offered
    chinese.session.forget("泥号")
    assert chinese.type(Key.ESCAPE, "nihao").offered[0] == "你好" and "泥号" not in chinese.offered
    assert all(np.array_equal(array, chinese_model().arrays[name]) for name, array in before.items())


def test_a_preferred_character_yields_to_a_clear_context(chinese):
    chinese.type("shi").pick("狮")
    assert chinese.put("").type("shi").offered[:2] == ["是", "狮"]
    chinese.pick("狮")
    assert chinese.put("").type("shi").offered[0] == "狮"
    assert chinese.type(Key.ESCAPE).put("这件").type("shi").offered[0] == "事"


def test_switched_off_it_neither_learns_nor_recalls(english):
    english.type("Zorblax ")
    english.session.learning = False
    assert english.type("Zyx Z").offered == []
    assert len(english.session.user_dictionary) == 1


def test_two_windows_add_to_one_file(tmp_path):
    path = tmp_path / "learned.sqlite"
    one, two = Notepad(english_model(), UserDictionary(path)), Notepad(chinese_model(), UserDictionary(path))
    one.type("Zorblax Zorblax ")
    two.type("nihao").pick("泥").pick("号").type("nihao").pick("泥号").type(Key.SHIFT, "Zorblax ")
    for notepad in (one, two):
        notepad.session.user_dictionary.file.save()
    user_dictionary = UserDictionary(path)
    assert Entry("Zorblax", "", 3) in user_dictionary.entries()
    assert Notepad(chinese_model(), user_dictionary).type("nihao").offered[0] == "泥号"
    user_dictionary.forget("泥号")
    user_dictionary.file.save()
    assert "泥号" not in UserDictionary(path) and not UserDictionary(path).choices
    user_dictionary.clear()
    user_dictionary.file.save()
    assert len(UserDictionary(path)) == 0 and b"Zorblax" not in path.read_bytes()


def test_a_failed_save_loses_nothing(tmp_path):
    path = tmp_path / "missing" / "learned.sqlite"
    user_dictionary = UserDictionary(path)
    Notepad(english_model(), user_dictionary).type("Zorblax ")
    with pytest.raises(WordlabError, match="learned words"):
        user_dictionary.file.save()
    path.parent.mkdir()
    user_dictionary.file.save()
    assert "Zorblax" in UserDictionary(path)


def test_a_damaged_file_is_left_alone(tmp_path):
    (path := tmp_path / "learned.sqlite").write_bytes(b"nonsense" * 100)
    with pytest.raises(WordlabError, match="move that file away"):
        UserDictionary(path)
    assert path.read_bytes() == b"nonsense" * 100


def test_imported_words_can_be_typed_and_forgotten(tmp_path):
    entries = [
        Entry("卡尔·马克思", to_reading(["ka", "er", "ma", "ke", "si"]), 5),
        Entry("𠮷野", to_reading(["ji", "ye"]), 9),
    ]
    user_dictionary = UserDictionary(tmp_path / "learned.sqlite")
    for _ in range(2):
        user_dictionary.adopt(user_dictionary.merged(entries))
    assert sorted(user_dictionary.entries()) == entries
    notepad = Notepad(chinese_model(), user_dictionary)
    assert notepad.type("kaermakesi").offered[0] == "卡尔·马克思"
    notepad.session.forget("卡尔·马克思")
    assert "卡尔·马克思" not in notepad.offered and len(user_dictionary) == 1


@pytest.mark.parametrize(
    "content",
    [
        "你好\tni hao\t3\n绿色\tlv se\t1\n",
        "\ufeff# Rime user dictionary export\r\n\r\n你好\tni3 hao3\t3\r\n绿色\tlǜ sè\r\n删除\tshan chu\t-1",
        "# Rime dictionary\n---\nname: mine\n...\n\n你好\tnihao\t3\n绿色\n",
        "---\nname: mine\ncolumns:\n  - text\n  - weight  # uses\n  - code\n...\n"
        "你好\t3\tni hao\n绿色\t5%\tlv'se\n",
        "#@/db_type\tuserdb\nni hao \t你好\tc=3 d=0.9 t=12\nlv se \t绿色\tc=1 d=1 t=13\n",
        '"你好"\t"ni hao"\t3.00E+00\t\n 绿色 \tLV SE\t\t\n',
    ],
)
def test_the_forms_of_a_rime_dictionary(tmp_path, content):
    (path := tmp_path / "words.txt").write_bytes(content.encode())
    entries, skipped = read_dictionary(path, Job())
    assert [(text, spell(reading), uses) for text, reading, uses in entries] == [
        ("你好", "ni hao", 3),
        ("绿色", "lv se", 1),
    ]
    assert not skipped


def test_lines_that_are_not_understood_are_named(tmp_path):
    (path := tmp_path / "words.txt").write_text(
        "text\tcode\tweight\n你好\tni hao\n你好\twqvb\n好\thao\tmany", "utf-8"
    )
    assert read_dictionary(path, Job()).skipped == [1, 3, 4]
    path.write_text("你好,ni hao,3", "utf-8")
    with pytest.raises(WordlabError, match="a tab"):
        read_dictionary(path, Job())


_chinese = st.lists(
    st.tuples(st.sampled_from("你好𠮷龘"), st.sampled_from(SYLLABLES)), min_size=1, max_size=6
).map(lambda pairs: ("".join(character for character, _ in pairs), to_reading(s for _, s in pairs)))
_latin = st.from_regex(r"[A-Za-zéü][a-z'’0-9-]{0,8}", fullmatch=True).map(lambda text: (text, ""))


@given(st.dictionaries(_chinese | _latin, st.integers(1, 10**9), min_size=1))
def test_export_and_import_round_trip(tmp_path_factory, words):
    entries, path = (
        [Entry(*word, uses) for word, uses in words.items()],
        tmp_path_factory.mktemp("rime") / "a.txt",
    )
    write_dictionary(entries, path)
    assert read_dictionary(path, Job()) == (entries, [])


def test_the_parts_of_a_phrase_built_by_hand_can_be_typed_until_it_is_forgotten(tmp_path):
    path = tmp_path / "learned.sqlite"
    notepad = Notepad(chinese_model(), UserDictionary(path))
    assert notepad.type("cixiangliang").offered[0] != "词向量"
    notepad.type(Key.ESCAPE, "cixiangliang'hefucaiyang")
    for part in ("词", "向量", "和", "负", "采样"):
        notepad.pick(part)
    notepad.session.user_dictionary.file.save()
    for each in (notepad, Notepad(chinese_model(), UserDictionary(path))):
        assert each.put("").type("cixiangliang").offered[0] == "词向量"
        assert each.type(Key.ESCAPE, "fucaiyang").offered[0] == "负采样"
        each.session.forget("词向量和负采样")
        assert each.offered[0] != "负采样"


def test_one_accidental_choice_does_not_come_first(chinese):
    chinese.type("xuesheng").pick("学").pick("声")
    assert chinese.put("").type("xuesheng").offered[0] == "学生"


def test_one_misspelling_is_not_suggested_but_a_repeated_word_is(english):
    english.type("I like grean tea. ")
    assert "grean" not in english.put("I like gre").offered
    english.put("").type("I like grean tea. ")
    assert "grean" in english.put("I like gre").offered


def test_a_phrase_chosen_once_comes_second_and_spoils_no_sentence():
    notepad = Notepad(trained("ngram", CHINESE + 3 * "我在写代码。\n", "words"))
    assert notepad.type("xiedaima").offered[0] == "写代码"
    notepad.pick("鞋带")
    notepad.pick("吗")
    assert notepad.put("").type("wozaixiedaima").offered[0] == "我在写代码"
    assert notepad.type(Key.ESCAPE, "xiedaima").offered[:2] == ["写代码", "鞋带吗"]
    notepad.pick("鞋带吗")
    assert notepad.put("").type("xiedaima").offered[0] == "鞋带吗"
