import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab as api
from wordlab.corpus.readers.word_lists import word_list
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text import prose
from wordlab.corpus.text.languages import check_script
from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError


def read(text, **settings):
    return [" ".join(sentence) for sentence in tokenise(text, TokeniserSettings(**settings))]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("颱風過後，許多學校恢復上課。", ["颱風 過後 ， 許多 學校 恢復 上課 。"]),
        ('他问："好吗？"她说："好。"走了。', ['他 问 ： " 好 吗 ？ "', '她 说 ： " 好 。 "', "走 了 。"]),
        ('走了。"好吗？"他问。', ["走 了 。", '" 好 吗 ？ "', "他 问 。"]),
        ("一件T恤很好，唱卡拉OK。做B超和x光", ["一件 t恤 很 好 ， 唱 卡拉ok 。", "做 b超 和 x光"]),
        ("去B超市用APP", ["去 b 超市 用 app"]),
        ("研究 生命 起源\n不 知道 这件事 怎么办", ["研究 生命 起源", "不 知道 这件事 怎么办"]),
        ("今天天气很好 我们去公园", ["今天天气 很 好 我们 去 公园"]),
        ("我 们 喜 欢 足 球 ！ ！", ["我们 喜欢 足球 ！ ！"]),
        ("मैं घर जाता हूँ। हम खुश हैं।", ["मैं घर जाता हूँ ।", "हम खुश हैं ।"]),
        (
            "Er kam am 3. Mai an. Das sind z. B. Äpfel bzw. Birnen. Sie ging.",
            ["er kam am 3. mai an .", "das sind z. b. äpfel bzw. birnen .", "sie ging ."],
        ),
        ("L’eau qu'il boit aujourd'hui", ["l' eau qu' il boit aujourd'hui"]),
        (
            "D'you see o'clock? It's me. I said no. Go",
            ["d'you see o'clock ?", "it's me .", "i said no .", "go"],
        ),
        (
            "See (https://a.org/b_(c)?d=3). Or www.a.org/b, 好",
            ["see ( https://a.org/b_(c)?d=3 ) .", "or www.a.org/b , 好"],
        ),
        ('"I came. I saw," said Mr. Right.', ['" i came .', 'i saw , " said mr. right .']),
        ("Be free.They met ann.Lee@a.org in a.txt", ["be free .", "they met ann.lee@a.org in a.txt"]),
        ("他 说 ： “ 好 。 ” 他 走 了", ["他 说 ： “ 好 。 ”", "他 走 了"]),
        ("Roe v. Wade stands. 🇫🇷🇩🇪", ["roe v. wade stands .", "🇫🇷 🇩🇪"]),
    ],
)
def test_words_and_sentences(text, sentences):
    assert read(text) == sentences


def test_a_line_in_both_scripts_is_simplified():
    assert read("後面有人，你能走么？", simplify=True) == ["后面 有人 ， 你 能 走 么 ？"]


def test_elided_words_join_back():
    assert join_tokens(["de", "l'", "eau"], TokeniserSettings()) == "de l'eau"


def test_prose_of_two_widths():
    story = "The miller walked down to the river before dawn, and he stood there with Tom. " * 9
    note = "Please keep this note with every copy that you give to a class in London. " * 7
    assert read(textwrap.fill(story, 90) + "\n\n" + textwrap.fill(note, 45)) == read(story + note)


@pytest.mark.parametrize(
    "text", ["私は毎朝パンを食べます。猫がとても好きです。", "ฉันชอบกินข้าวผัดมาก วันนี้อากาศดีมากเลย"]
)
def test_scripts_that_are_not_segmented_are_refused(text, tmp_path):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    with pytest.raises(WordlabError, match=r"chars.*spaces"):
        api.read(tmp_path / "a.txt")
    assert api.read(tmp_path / "a.txt", tokens="chars").words


@pytest.mark.parametrize(
    "text", ["私 は 毎朝 パン を 食べ ます 。", "这家店叫すし，很好吃，我们下次还要再来。"]
)
def test_spaced_japanese_and_a_few_kana_are_read(text):
    assert check_script(text, TokeniserSettings()) is None
    assert read(text)


def test_initials_are_not_a_time():
    assert read("It was written by A.M. Kuchling in 2001.") == ["it was written by a.m. kuchling in 2001 ."]
    for time in ("9", "9:30", "nine", "nine o'clock"):
        assert read(f"We met at {time} P.M. John left.") == [f"we met at {time} p.m.", "john left ."]


def test_dialogue_with_a_space_after_every_character():
    text = "我 2 0 1 9 年 参 加 p a r t y . . .\t今 天 天 气 不 错\t我 们 回 家"
    assert read(text) == read("我2019年参加party...\n今天天气不错\n我们回家")


def test_phrases():
    phrases = word_list("New York 100 ns\nmachine learning\nSt. Louis\nApollo 11\n贾母 宝玉", "user_words")
    assert phrases == ("New York", "machine learning", "St. Louis", "Apollo 11", "贾母", "宝玉")
    text = "Machine  learning in NEW YORK, St. Louis. Brand new. York is no new yorker."
    assert read(text, user_words=phrases) == [
        "machine_learning in new_york , st._louis .",
        "brand new .",
        "york is no new yorker .",
    ]


def test_forced_splits():
    assert read("贾母笑了") == ["贾母笑 了"]
    splits = word_list("贾母/笑\ncan not", "splits")
    assert read("贾母笑了\nCannot, uncannot", splits=splits) == ["贾母 笑 了", "can not , uncannot"]


def test_aliases():
    aliases = word_list("黛玉，林妹妹＝林黛玉\nNYC -> New York", "aliases")
    corpus = api.read(["黛玉问林妹妹", "in NYC or NYC or New York"], aliases=aliases)
    assert list(corpus) == [
        ["林黛玉", "问", "林黛玉"],
        ["in", "new_york", "or", "new_york", "or", "new_york"],
    ]
    assert {"林黛玉", "New_York"} <= set(corpus.core.vocabulary.forms)


def test_function_words_and_numbers():
    text = "She didn't buy the 2nd of twenty-five cats in 1990\n我們的三百只猫，万一呢"
    assert read(text, drop_function_words=True)[0] == "buy 2nd twenty-five cats 1990"
    assert read(text, drop_numbers=True)[0] == "she didn't buy the of cats in"
    assert read("我們 的 三百 貓 万一 呢", drop_function_words=True, drop_numbers=True) == ["貓 万一"]


@pytest.mark.parametrize(
    ("settings", "values"),
    [
        (TokeniserSettings, {"splits": ("贾母笑",)}),
        (TokeniserSettings, {"aliases": ("a =",)}),
        (FileSettings, {"remove": ("(",)}),
        (FileSettings, {"file_encodings": ("a.txt=klingon",)}),
    ],
)
def test_impossible_lists_are_refused(settings, values):
    with pytest.raises(WordlabError):
        settings(**values)


def test_settings_saved_by_version_0_1_keep_its_words():
    settings = TokeniserSettings.from_saved({"tokens": "words"})
    sentences = tokenise("L'eau v. Gen. Lee a://b T恤 生命 起源", settings)
    assert list(map(" ".join, sentences)) == ["l'eau v .", "gen. lee a : / / b t 恤 生命 起源"]
    assert not TokeniserSettings.from_saved(TokeniserSettings().to_dict()).old_word_rules


@given(
    st.lists(st.sampled_from([*"aB1 .,!?'\"-\n)好。”…।🇫", "Mr", "U.S", " ", "."])).map("".join), st.booleans()
)
def test_the_kernels_agree_with_plain_python(text, old_rules):
    plainly = prose.split_prose(text, "en", old_rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prose, "_is_worth_compiling", lambda length: True)
        assert prose.split_prose(text, "en", old_rules) == plainly


def test_the_segmented_text_is_exported_but_never_over_other_work(wordlab, tmp_path):
    source, output = tmp_path / "a.txt", tmp_path / "out.txt"
    source.write_text("我们喜欢足球。Yes, we do.", "gbk")
    assert wordlab("segment", source, "-o", output)[0] == 0
    assert output.read_bytes().decode() == "我们 喜欢 足球 。\nyes , we do .\n"
    assert "--overwrite" in wordlab("segment", source, "-o", output)[2]
    assert "own files" in wordlab("segment", tmp_path, "-o", source, "--overwrite")[2]


def test_json_lists_the_files(wordlab, tmp_path):
    (tmp_path / "a.txt").write_text("one [note] two")
    (tmp_path / "b.pdf").write_text("not a PDF")
    good, bad = json.loads(wordlab("corpus", tmp_path, "--remove", r"\[.*?\]", "--json")[1])["files"]
    assert (good["tokens"], sum(good["removed"].values()), good["problem"]) == (2, 1, "")
    assert "damaged" in bad["problem"]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("請看 https://example.org/a 頁面。\n颱風過後，學校恢復上課。", ["颱風 過後 ， 學校 恢復 上課 。"]),
        ("वह घर गया | हम खुश हैं|", ["वह घर गया ।", "हम खुश हैं ।"]),
        ("Es la casa de los abuelos y el sol. Muy bien. ¿Y tú?", ["muy bien .", "¿ y tú ?"]),
    ],
)
def test_addresses_in_traditional_chinese_and_other_ways_to_end_a_sentence(text, sentences):
    assert read(text)[-len(sentences) :] == sentences
