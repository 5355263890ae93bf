from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import trained
from tests.typing_support import CHINESE, ENGLISH, Notepad, chinese_model, english_model
from wordlab.corpus.vocabulary import MARKERS
from wordlab.ime.keys import Key
from wordlab.ime.phrases import suggest_phrases
from wordlab.ime.replay import Replay
from wordlab.ime.schemes import SCHEMES
from wordlab.ime.suggestions import Suggester
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["We live in lo", Key.TAB], "We live in London "),
        (["tha", Key.TAB], "Thank "),
        (["Hi. do y", Key.TAB, "? w", Key.TAB], "Hi. do you? We "),
        (["Yes,", Key.TAB], "Yes, I "),
        (["Yes, i", Key.TAB], "Yes, I "),
        (["I like GR", Key.TAB], "I like GREEN "),
        (["I don’", Key.TAB], "I don't "),
        (["I like gr", Key.TAB, ", yes"], "I like green, yes"),
        (["I like gr", Key.TAB, " tea"], "I like green tea"),
        (["I like gr", Key.TAB, Key.ENTER], "I like green\n"),
        (['"I like gr', Key.TAB, '"'], '"I like green"'),
        (["I like gr", Key.TAB, '"'], 'I like green "'),
        (["I like gre 1 ."], "I like gre 1 ."),
        (["qqq", Key.TAB], "qqq"),
    ],
)
def test_english(english, keys, text):
    assert english.type(*keys).text == text


def test_a_word_is_replaced_only_if_the_caret_was_put_inside_it(english):
    assert english.put("We live in Lo", "nnnn now").type(Key.TAB).text == "We live in London now"
    assert english.put("I like ", "tea").type("gr", Key.TAB).text == "I like green tea"
    assert english.put("I like green t", ".").type(Key.TAB).text == "I like green tea."


def test_escape_hides_suggestions_until_the_next_character(english):
    assert english.type("I ", Key.ESCAPE).offered == []
    assert english.session.press(Key.TAB) is None
    assert english.type("l").offered[:2] == ["like", "live"]


def test_a_word_that_was_passed_over_can_make_room(english):
    english.session.prediction.offer_once = True
    assert "like" in english.type("I ").offered
    assert "like" not in english.type("l").offered
    assert "like" in english.type(" I ").offered


def test_markers_are_never_offered():
    notepad = Notepad(trained("ngram", "a <unk>\n<unk> <unk>\n<b>x</b> a"))
    for before in ("", "a ", "<", "a <u"):
        assert not set(MARKERS) & set(notepad.put(before).offered)
    assert notepad.put("<").offered == ["<b>x</b>"]


def test_keys_saved(english):
    english.type("Tha", Key.TAB, Key.TAB)
    assert english.text == "Thank you "
    assert (english.session.tally.pressed, english.session.tally.saved) == (5, 5)


def test_phrases():
    assert suggest_phrases(Suggester(english_model()), "Tha", 3, Job())[0].text == "Thank you very much"
    assert suggest_phrases(Suggester(chinese_model()), "她", 3, Job())[0].text == "在银行工作"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["nihao "], "你好"),
        (["nihao1"], "你好"),
        (["nihao", Key.ENTER], "nihao"),
        (["nihao", Key.ESCAPE], ""),
        (["nihao,zhongguo."], "你好，中国。"),
        (['"nihao"'], "“你好”"),
        (["3.14 "], "3.14 "),
        (["nihao", Key.SHIFT, " a."], "nihao a."),
        ([Key.SHIFT, "ok", Key.SHIFT, "nihao "], "ok你好"),
        (["woxihuanPython nihao "], "我喜欢Python你好"),
        (["Pythonhenhao "], "Python很好"),
        (["PPThenhao,PDFs "], "PPT很好，PDFs"),
        (["GPT4o,Anna."], "GPT4o，Anna。"),
        (["nihao www.example.cn/a_b?c=1,nihao "], "你好www.example.cn/a_b?c=1，你好"),
        (["https://a.b/c nihao "], "https://a.b/c 你好"),
        (["zhangsan@qq.com"], "zhangsan@qq.com"),
        (["nihao wo.ai@qq.com", Key.TAB], "你好wo.ai@qq.com"),
        (["wo12@qq.cm", Key.BACKSPACE, "om", Key.TAB], "wo12@qq.com"),
        (["nihao.com"], "你好。com"),
        (["nihao.com", Key.TAB, "/a"], "nihao.com/a"),
        (["nihao @wo "], "你好@我"),
        (["www.", Key.BACKSPACE, Key.BACKSPACE, "wo "], "ww我"),
        (["nihaozhong", Key.SYLLABLE_BACKSPACE, " "], "你好"),
        (["nitahao", *[Key.SYLLABLE_LEFT] * 2, Key.SYLLABLE_DELETE, Key.END, " "], "你好"),
        (["nihao", Key.HOME, Key.SYLLABLE_RIGHT, "men", Key.ENTER], "nimenhao"),
        (["nihaox", Key.BACKSPACE, " "], "你好"),
        (["nhao", Key.HOME, Key.RIGHT, "i", Key.END, " "], "你好"),
        (["xni", Key.HOME, Key.DELETE, " "], "你"),
        (["n", Key.BACKSPACE, " "], " "),
        (["xi''an "], "西安"),
    ],
)
def test_chinese(chinese, keys, text):
    assert chinese.type(*keys).text == text
    assert chinese.session.composition is None


def test_choosing_a_part_and_taking_it_back(chinese):
    assert chinese.type("woxihuan").session.preedit == ("wo xi huan", 10)
    assert chinese.pick("握").session.preedit[0] == "握xi huan"
    assert chinese.type(Key.BACKSPACE).session.preedit[0] == "wo xi huan"
    assert chinese.pick("窝").type(" ").text == "窝喜欢"


def test_the_way_to_a_doubtful_ending(chinese):
    assert "我喜欢看" in chinese.type("woxihuankanli").offered
    assert chinese.type(Key.LEFT, Key.LEFT).offered[0] == "我喜欢看"
    assert chinese.type(" ").session.preedit[0] == "我喜欢看li"


def test_predictions_return_after_escape_and_a_commit(chinese):
    assert chinese.type(Key.ESCAPE).offered == []
    assert chinese.type("wo ").offered


def test_a_suggestions_space_gives_way_only_while_it_is_last(chinese):
    chinese.type(Key.SHIFT, "Zorblax Zo", Key.TAB, Key.SHIFT, "nihao ", Key.SHIFT, ",")
    assert chinese.text == "Zorblax Zorblax 你好,"


@pytest.mark.parametrize("scheme", ["xiaohe", "ziranma", "microsoft"])
def test_shuangpin(chinese, scheme):
    chinese.session.scheme = SCHEMES[scheme]
    assert chinese.type("woxihrkjzuqq").session.preedit[0] == "wo xi hr kj zu qq"
    assert (
        chinese.pick("窝").type(Key.SYLLABLE_BACKSPACE, Key.SYLLABLE_BACKSPACE, "qq ").text == "我喜欢看足球"
    )
    assert "西安" not in chinese.type("xm").offered


def test_shuangpin_slips_are_corrected(chinese):
    chinese.session.scheme = SCHEMES["xiaohe"]
    for keys in ("woxihrkjzqq", "woxirhkjzuqq", "woxihrkkjzuqq", "woxihrjjzuqq"):
        assert chinese.type(Key.ESCAPE, keys).offered[0] == "我喜欢看足球"
    assert chinese.session.page[0].corrected and not chinese.session.page[1].corrected


def test_a_digit_is_a_tone_only_straight_after_a_letter(chinese):
    chinese.session.scheme = SCHEMES["tones"]
    assert chinese.type("mai4dongxi").session.preedit[0] == "mai4 dong xi"
    assert chinese.type(" ").text == "卖东西"
    second = chinese.put("").type("ma3").offered[1]
    assert chinese.type("2").text == second
    sixth = chinese.put("").type("ma=").offered[0]
    assert chinese.type("1").text == sixth
    assert chinese.put("").type("ma3", Key.HOME, Key.DELETE, Key.DELETE, "12").text == "12"


def test_anticipation_changes_nothing_and_spares_most_keys_the_softmax():
    def typed(anticipating):
        neural = trained("nplm", CHINESE, "words", epochs=1)
        notepad = Notepad(mix([chinese_model(), neural], MixtureSettings(cache=True), [1, 1])).put("你好，")
        pages, softmaxes, network = [], 0, neural.network
        for key in "tashixuesheng wo xihuan ":
            list(notepad.session.anticipate() if anticipating else ())
            with (
                patch.object(network, "forward", wraps=network.forward) as forward,
                patch.object(network, "log_normalisers", wraps=network.log_normalisers) as normalisers,
            ):
                pages.append(notepad.type(key).offered)
            softmaxes += forward.call_count + normalisers.call_count
        return pages, softmaxes

    (pages, softmaxes), (plain_pages, plain_softmaxes) = typed(True), typed(False)
    assert pages == plain_pages and 3 * softmaxes < plain_softmaxes


def test_what_is_learned_or_unlearned_after_anticipation_counts(chinese):
    chinese.type("zhuzhu").pick("竹").pick("柱")
    list(chinese.session.anticipate())
    chinese.session.forget("竹柱")
    assert "竹柱" not in chinese.type("zhuzhu").offered


def test_a_semicolon_is_ing_only_as_a_second_key(chinese):
    chinese.session.scheme = SCHEMES["microsoft"]
    assert chinese.type("bzj;;").text == "北京；"


def test_a_capital_begins_a_mixed_word(chinese):
    assert chinese.type("Txu").pick("T恤").text == "T恤"


def test_a_latin_word_among_pinyin_is_followed_and_not_completed(chinese):
    assert chinese.type("Zorblax ").type(Key.ESCAPE).put("Zor").session.page[0].replaces == 0
    assert chinese.type(Key.SHIFT).offered[0] == "Zorblax"


def test_page_size(chinese):
    chinese.session.page_size = 9
    first = chinese.type("shi").offered
    assert len(first) == 9 and not set(first) & set(chinese.type("=").offered)
    assert chinese.type("-9").text == first[8]


def test_the_typed_word_stays_beside_its_corrections(english):
    assert english.type("I like grene").offered[0] == "green" and english.offered[-1] == "grene"
    assert english.type(" ").text == "I like grene "
    english.session.prediction.correct = False
    assert english.type("tae").offered == []


def test_pages(chinese):
    first = chinese.type("shi").offered
    second = chinese.type("=").offered
    assert not set(first) & set(second)
    assert chinese.type(Key.PAGE_UP, "-").offered == first
    assert chinese.type(Key.PAGE_DOWN, Key.DOWN, "9", " ").text == second[1]


def test_predictions_and_completions_follow_a_commit(chinese):
    assert chinese.type("jintian ").offered[0] == "今天天气"
    assert chinese.put("我们喜").type(Key.TAB).text == "我们喜欢"
    assert {"世界杯", "很大"} & set(chinese.put("世界").offered)
    assert chinese.put("我喜欢").type(Key.TAB).text == "我喜欢看"


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"nihaozgv'1 2=-,A\";.@", *Key]), max_size=25),
    st.sampled_from([None, *SCHEMES]),
)
def test_no_run_of_keys_breaks_it(keys, scheme):
    notepad = Notepad(chinese_model() if scheme else english_model())
    notepad.session.scheme = SCHEMES[scheme or "full"]
    for key in keys:
        session = notepad.type(key).session
        text, cursor = session.preedit
        assert bool(text) == bool(session.composition) and 0 <= cursor <= len(text)
        assert not session.composition or session.highlighted < len(session.page)


@pytest.mark.parametrize(
    ("model", "text"),
    [
        (english_model, "I live in London.\nDo  you like GREEN teas, Zed?"),
        (chinese_model, "我喜欢看足球，ok？她在西安喝咖啡。𠮷魑魅"),
        (lambda: trained("ngram", ENGLISH, "chars"), "I live in 中国"),
    ],
)
def test_a_replay_types_exactly_its_text(model, text):
    replay = Replay(model(), text)
    for _ in range(500):
        if not replay.finished:
            replay.step()
    assert replay.written == text
    assert len(replay.session.user_dictionary) == 0


def test_a_replay_saves_keys():
    replay = Replay(english_model(), "I like green tea")
    assert [replay.step()[0].text for _ in range(4)] == ["I ", "like ", "green ", "tea"]
    assert replay.session.tally.share > 0.7
