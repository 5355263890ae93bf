import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text import blocks
from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.text.tokeniser import is_finished, tokenise

PROSE = [
    "Mr. Smith didn't pay the $3.14 that he owed at the café on the corner of a well-known street in London. "
    '"Why not?" she asked. He said nothing at all, and went to look for Dr. Jones, who lived far away.',
    "It rained all day, so we stayed in and read what Zoë had written about the U.S. Army. Nobody minded!",
]
CHINESE = "朱镕基说：“今天天气很好，我们一起去看足球比赛吧！”"
CHINESE += "大家都很高兴，于是马上出发了。这本书有3个作者，其中一个叫Tom。"


def read(text, typed=False, **settings):
    return [" ".join(sentence) for sentence in tokenise(text, TokeniserSettings(**settings), typed)]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Mr. Smith paid $3.14. Don't ask!", ["mr. smith paid $ 3.14 .", "don't ask !"]),
        ("hello there. how are you?", ["hello there .", "how are you ?"]),
        ('"Why?" he asked. "No." She left.', ['" why ? " he asked .', '" no . "', "she left ."]),
        ("J. K. Rowling saw the U.S. The end.", ["j. k. rowling saw the u.s.", "the end ."]),
        ("So do I. Tom too.", ["so do i .", "tom too ."]),
        ("No. 5 cost 1,000 at 12:30, e.g. AT&T", ["no. 5 cost 1,000 at 12:30 , e.g. at&t"]),
        ("Well... maybe--or _not_", ["well ... maybe -- or _ not _"]),
        ("Café Καλημέρα Привет हिन्दी 👍🏽", ["café καλημέρα привет हिन्दी 👍🏽"]),
        ("他说：“我喜欢Python！”你呢？", ["他 说 ： “ 我 喜欢 python ！ ”", "你 呢 ？"]),
        ("好……𠮷——好", ["好 …… 𠮷 —— 好"]),
        ("\u3000\u3000a\xa0b\r\n\r\n \tc\u200bd\x00", ["a b", "cd"]),
        ("\x1b[31mred\x1b[0m", ["red"]),
        ("<s> the <unk> sat </s>", ["the <unk> sat"]),
    ],
)
def test_words(text, sentences):
    assert read(text) == sentences


def test_spaces_takes_text_as_it_is():
    text = "<s> The ＡＢ don’t. x,y </s>\n\n我喜欢\u3000<unk>-ish <unk> </s> <s> next"
    assert read(text, tokens="spaces") == ["The ＡＢ don’t. x,y", "我喜欢 <unk>-ish <unk>", "next"]


def test_typed_chinese_is_segmented_in_spaces_mode_too():
    assert read("我喜欢足球，A", typed=True, tokens="spaces") == ["我 喜欢 足球 ，A"]


def test_characters():
    assert read("𠮷 好。Ab <unk>", tokens="chars") == ["𠮷 好 。", "a b <unk>"]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("'", "’").replace('"W', "“W").replace('?"', "?”"),
        lambda text: text.replace("3.14", "３．１４").replace("Smith", "Ｓｍｉｔｈ").replace("Tom", "Ｔｏｍ"),
        lambda text: text.replace(" ", "\xa0"),
    ],
)
def test_the_same_prose_however_it_is_written(rewrite):
    text = "\n".join([*PROSE, CHINESE])
    assert read(rewrite(text)) == read(text)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(("paragraphs", "widths"), [(PROSE, range(25, 90)), ([CHINESE] * 2, range(14, 50))])
def test_wrapped_prose_gives_the_same_sentences(paragraphs, widths, between):
    for width in widths:
        wrapped = between.join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
        assert read(wrapped) == read("\n".join(paragraphs)), width


def test_a_heading_stays_apart_from_wrapped_prose():
    assert read("Chapter One\n" + textwrap.fill(PROSE[0], 60)) == ["chapter one", *read(PROSE[0])]


@pytest.mark.parametrize(
    "lines",
    [
        ["the cat sat on the mat", "the dog lay on the rug", "a bird sang in a tree"],
        ["mr. smith went to town", "pi is about 3.14 or so", "the dog lay on the rug"],
        ["今天天气很好我们一起去看足球", "大家都很高兴于是马上就出发了", "好"],
        ["I like green tea", "I like black tea", "You like coffee", "Do you like tea?"],
        ["the cat sat on the mat", "the dog sat on the log", "where is the cat?"],
        ["[10:01] ann: hey are you there", "[10:02] bob: yes. what is up", "[10:02] ann: lunch at noon?"] * 9,
        ["2024-03-12 10:00 小王: 期待下次见面", "2024-03-12 10:01 小李: 下午三小时？"] * 50,
        ["今天天气很好我们去公园散步", "他每天早上都坐地铁去上班", "你周末有时间一起吃饭吗？"],
        ["Rough winds do shake the darling buds of May,", "And summer's lease hath all too short a date."],
        ["word " * 80 + "end", "another paragraph with no stop", "short one."],
    ],
)
def test_lines_that_are_not_wrapped_are_kept(lines):
    assert read("\n".join(lines)) == [sentence for line in lines for sentence in read(line)]


def test_one_wrapped_sentence_is_joined_unless_lines_are_kept():
    text = "It rained all day long and so we\nstayed in."
    assert (len(read(text)), len(read(text, keep_lines=True))) == (1, 2)


def test_lines_that_a_pdf_reader_ran_together_do_not_hide_the_width():
    lines = textwrap.wrap(" ".join(PROSE * 20), 70, break_on_hyphens=False)
    text = "".join(line + (" " if number % 4 == 0 else "\n") for number, line in enumerate(lines))
    assert read(text) == read(" ".join(lines))


def test_typed_text_is_never_unwrapped():
    assert len(read("It rained all day long and so we\nstayed in.", typed=True)) == 2


def test_options():
    assert read("Apple apple.", keep_case=True) == ["Apple apple ."]
    assert read("Well, don't! ... 好。", drop_punctuation=True) == ["well don't", "好"]
    assert read("The cat. THE\nthe <unk>", stop_words=("The", "<unk>")) == ["cat .", "<unk>"]
    assert read("我們喜歡學習", simplify=True, stop_words=("我們",)) == ["喜欢 学习"]
    assert read("他們看著\n显著", simplify=True) == ["他们 看着", "显著"]


def test_user_words_are_kept_whole():
    words = ("卡尔·马克思", "喜欢看", "𠮷野家", "C++", "Yahoo!")
    assert read("卡尔·马克思喜欢看𠮷野家", user_words=words) == ["卡尔·马克思 喜欢看 𠮷野家"]
    assert read("Yahoo! uses c++, not abc++", user_words=words) == ["yahoo! uses c++ , not abc + +"]
    assert read("我喜欢看足球") == ["我 喜欢 看 足球"]


@pytest.mark.parametrize(
    ("text", "finished"),
    {"": True, "Go.": True, 'Go!" ': True, "好。": True, "a\n": True, "Mr. ": False, "a, ": False}.items(),
)
def test_is_finished(text, finished):
    assert is_finished(text, TokeniserSettings()) == finished


def test_only_a_line_break_finishes_prepared_text():
    settings = TokeniserSettings(tokens="spaces")
    assert not is_finished("a . ", settings)
    assert is_finished("a\n", settings)


@pytest.mark.parametrize(
    "text", [" ".join(PROSE) * 30, CHINESE * 60, textwrap.fill(" ".join(PROSE * 30), 40)]
)
def test_blocks_cut_nothing(text, monkeypatch):
    whole = read(text)
    monkeypatch.setattr(blocks, "BLOCK", 2000)
    monkeypatch.setattr(blocks, "_SEARCHED", 1000)
    by_letter = list(blocks.blocks_of(text, TokeniserSettings()))
    assert len(by_letter) > 1
    assert by_letter == list(blocks.blocks_of([text], TokeniserSettings()))
    assert read(text) == whole


def test_tokens_join_back_into_text():
    settings = TokeniserSettings()
    for text in ('he said "no, thanks" (twice).', "我喜欢python，你呢？"):
        assert join_tokens(tokenise(text, settings)[0], settings) == text


@given(st.text(st.characters()), st.sampled_from(["words", "chars", "spaces"]), st.booleans())
def test_any_text_gives_tokens_without_white_space(text, mode, typed):
    for sentence in tokenise(text, TokeniserSettings(tokens=mode), typed):
        assert sentence
        assert all(token.split() == [token] for token in sentence)


@given(st.text("abAB 1.,!?'\"-\n\t我们好。，é"), st.sampled_from(["words", "chars", "spaces"]))
def test_no_character_is_lost(text, mode):
    assert "".join(read(text, tokens=mode, keep_case=True)).replace(" ", "") == "".join(text.split())


def test_prose_among_tables_is_unwrapped_and_the_tables_are_not():
    prose = (
        "The pump starts when the tank is low. It stops again as soon as the float has risen to the mark. "
    )
    table = ["pipe size", "valve 12", "tap 9", "hose 4"] * 3
    sentences = read("\n".join([*textwrap.wrap(prose * 2, 70), *table] * 20))
    assert set(sentences) == {*read(prose), *table}
