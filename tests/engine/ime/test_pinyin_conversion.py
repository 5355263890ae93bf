from collections import Counter

import numpy as np
import opencc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import trained
from tests.typing_support import CHINESE, chinese_model, english_model
from wordlab.ime import context
from wordlab.ime.explain import lattice
from wordlab.ime.pinyin import lexicon
from wordlab.ime.pinyin.base_model import make_base, on_top
from wordlab.ime.pinyin.converter import LONGEST_RUN, Conversion, Converter
from wordlab.ime.pinyin.fast import arcs, beam, edges
from wordlab.ime.pinyin.head_start import compile_search
from wordlab.ime.pinyin.parser import spellings_for
from wordlab.ime.pinyin.search import Search
from wordlab.ime.pinyin.syllables import SYLLABLES, spell
from wordlab.ime.schemes import SCHEMES
from wordlab.messages import WordlabError
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model, import_model


def candidates(letters, model=None, before="", fuzzy=()):
    conversion = Conversion(Converter(model or chinese_model(), Job()), before, frozenset(fuzzy))
    return [candidate.text for candidate in conversion.candidates(letters)]


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("woxihuankanzuqiu", "我喜欢看足球"),
        ("jintiantianqihenhao", "今天天气很好"),
        ("woaizg", "我爱中国"),
        ("woxhzq", "我喜欢足球"),
        ("zhongg", "中国"),
        ("jinti", "今天"),
        ("ha", "哈"),
        ("yidianr", "一点儿"),
        ("xi'an", "西安"),
        ("lvse", "绿色"),
        ("celue", "策略"),
        ("celve", "策略"),
        ("yinhang", "银行"),
        ("zhetiaoluhenchang", "这条路很长"),
        ("zhangda", "长大"),
        ("woxihuanchangjinglu", "我喜欢长颈鹿"),  # not in the corpus
    ],
)
def test_the_best_conversion(letters, text):
    assert candidates(letters)[0] == text


def test_initials_alone():
    assert set(candidates("zg")[:2]) == {"中国", "这个"}  # both open a sentence of the corpus


def test_every_split_competes():
    assert {"先", "西安"} <= set(candidates("xian")[:5])
    assert {"方案", "反感"} <= set(candidates("fangan")[:5])
    assert "先" not in candidates("xi'an")
    assert candidates("lue")[:2] == candidates("lve")[:2] == ["略", "掠"]


def test_words_that_cut_a_syllable_come_last():
    found = candidates("lixiaoming")
    assert found.index("李") < found.index("利息")


def test_the_context_decides():
    assert candidates("shi", before="这件")[0] == "事"
    assert candidates("shi", before="他")[0] == "是"


def test_exact_spelling_outranks_fuzzy():
    assert "是" not in candidates("si")
    found = candidates("si", before="他", fuzzy=["s/sh"])
    assert found[0] in candidates("si") and found[1] == "是"
    assert candidates("zongguo", fuzzy=["z/zh"])[0] == "中国"


@pytest.mark.parametrize("kind", ["chars", "spaces", "mle", "nplm", "mixture", "mixture of chars", "english"])
def test_any_language_model_converts(kind):
    def mixture(tokens):
        return mix([chinese_model(tokens), trained("nplm", CHINESE, tokens)], MixtureSettings(cache=True))

    model = {
        "chars": lambda: chinese_model("chars"),
        "spaces": lambda: trained("ngram", "我 喜 欢 看 足球\n今天 天气 很 好"),
        "mle": lambda: trained("ngram", CHINESE, "words", smoothing="mle"),
        "nplm": lambda: trained("nplm", CHINESE, "words"),
        "mixture": lambda: mixture("words"),
        "mixture of chars": lambda: mixture("chars"),
        "english": english_model,
    }[kind]()
    assert candidates("woxihuankanzuqiu", model)[0] == "我喜欢看足球"
    assert candidates("changjinglu", model, before="今天")[0] == "长颈鹿"


def test_a_mixture_reranks_by_its_weights():
    he, she = (trained("ngram", text, "words") for text in (30 * "他来了。" + "她来了。", 20 * "她来了。"))
    mixture = mix([he, she], MixtureSettings(cache=False))
    assert candidates("talaile", mixture.reweighted([1, 0]))[0] == "他来了"
    assert candidates("talaile", mixture.reweighted([0, 1]))[0] == "她来了"


def test_a_traditional_corpus_gets_traditional_candidates():
    model = trained("ngram", opencc.OpenCC("s2tw").convert(CHINESE), "words")
    assert candidates("woxihuanchangjinglu", model)[0] == "我喜歡長頸鹿"
    assert candidates("toufa", model)[0] == "頭髮"
    assert {"發", "髮"} <= set(candidates("fa", model)[:10])


@given(st.lists(st.sampled_from([*SYLLABLES, "z", "h", "i", "v"]), min_size=1, max_size=5), st.integers(0, 6))
def test_typing_and_deleting_gives_what_a_fresh_search_does(parts, deleted):
    letters, converter = "".join(parts), Converter(chinese_model(), Job())
    kept, conversion = letters[: max(1, len(letters) - deleted)], Conversion(converter, "")
    for length in [*range(1, len(letters) + 1), len(kept)]:
        found = conversion.candidates(letters[:length])
    assert found == Conversion(converter, "").candidates(kept)
    assert found[0].end == len(kept)


def test_text_that_is_not_pinyin_stays():
    converter = Converter(chinese_model(), Job())
    assert converter.convert_text("Ni hao, 2024 zhong'guo!") == "你好, 2024 中国!"
    assert converter.convert_text("nǐ hǎo iPhone Zhōngguó") == "你好 iPhone 中国"
    with pytest.raises(WordlabError, match="Break the line"):
        converter.convert_text("a" * (LONGEST_RUN + 1))


def test_readings_are_weighted():
    words = lexicon.load_lexicon(False, Job())
    of_hai = {spell(reading): weight for reading, weight in words.readings_of("还").items()}
    assert of_hai["hai"] > of_hai["huan"] > 0.05
    assert spell(words.usual_reading("重庆的银行")) == "chong qing de yin hang"
    assert words.readings_of("abc") == {}


def test_a_damaged_cache_is_built_again(tmp_path, monkeypatch):
    counts = {"你": 3.0, "你你": 1.0}
    monkeypatch.setattr(
        lexicon,
        "gather",
        lambda *_: lexicon.LexiconData(
            {"你": {"\u0101": 1.0}},
            counts,
            counts,
            {"tea": 0.1},
            Counter(),
            Counter(),
            {"你": [("\u0101", 3)]},
        ),
    )
    path = tmp_path / "lexicon"
    path.write_bytes(b"nonsense")
    built = lexicon._read_or_build(path, False, Job())
    monkeypatch.delattr(lexicon, "gather")
    read = lexicon._read_or_build(path, False, Job())
    assert read.texts == built.texts == ["你", "你你"]
    assert np.array_equal(read.probabilities, [[0.75, 0.25]] * 2)


def offered(letters, model=None, before="", **options):
    return Conversion(Converter(model or chinese_model(), Job()), before, **options).candidates(letters)


@pytest.mark.parametrize(
    "letters",
    ["woxihaunkanzuqiu", "woxihuaknanzuqiu", "woxihuankanzyqiu", "woxihuankanzuqu", "woxihuankkanzuqiu"],
)
def test_a_slip_is_corrected_and_marked_and_the_typed_reading_comes_second(letters):
    first, second = offered(letters)[:2]
    assert (first.text, first.corrected, first.pinyin) == ("我喜欢看足球", True, "wo xi huan kan zu qiu")
    assert second.text == offered(letters, correct=False)[0].text and not second.corrected
    assert not any(each.corrected for each in offered(letters, correct=False))


def test_right_spelling_is_not_marked():
    assert not any(each.corrected for letters in ("woxihuankanzuqiu", "ha") for each in offered(letters)[:5])


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("zhegedeadlinehennan", "这个deadline很难"),
        ("woxihuantxu", "我喜欢T恤"),
        ("women", "我们"),
        ("chenxiulanshixuesheng", "陈秀兰是学生"),
    ],
)
def test_english_words_and_names(letters, text):
    assert candidates(letters)[0] == text


def test_a_latin_word_of_the_corpus_keeps_its_capitals():
    model = trained("ngram", CHINESE + 3 * "我喜欢PyTorch。", "words")
    assert candidates("woxihuanpytorch", model)[0] == "我喜欢PyTorch"


def test_tone_digits_end_syllables_and_other_digits_stay():
    convert = Converter(chinese_model(), Job()).convert_text
    assert [convert(text) for text in ("ni3hao3", "xi1an1", "wo3 ai4 zhong1guo2!")] == [
        "你好",
        "西安",
        "我爱中国!",
    ]
    assert "3" in convert("di3ge") and convert("zhongguo2024") == "中国2024"


@pytest.mark.parametrize(
    ("letters", "text"),
    [("ma3", "马"), ("de2", "得"), ("de5", "的"), ("mai3dong1xi5", "买东西"), ("mai4dongxi1", "卖东西")],
)
def test_a_tone_narrows_the_characters(letters, text):
    assert offered(letters)[0].text == text


def test_a_tone_belongs_to_its_syllable_and_holds_in_names():
    assert "长" in candidates("chang2") and "长" not in candidates("chang3")
    assert "张伟" in candidates("zhang1wei3") and "张伟" not in candidates("zhang1wei1")


def test_the_first_candidates_are_those_of_the_whole_list():
    conversion = Conversion(Converter(chinese_model(), Job()), "")
    for letters in ("xian", "woxihuan", "zhognguo"):
        assert conversion.candidates(letters, 10) == conversion.candidates(letters)[:10]


def test_rare_characters_come_after_common_words():
    found = candidates("xian")
    assert found.index("西") < found.index("鱻")


def test_the_kernels_give_the_n_grams_own_probabilities():
    model = chinese_model()
    converter = Converter(model, Job())
    scorer, lexicon = converter.scorer, converter.model_lexicon
    search = Search(
        scorer,
        [lexicon.table],
        lexicon.names,
        lexicon.lexicon.tones,
        scorer.origins(["我", "喜欢"]),
        "kan",
        spellings_for(),
    )
    path = search.path(int(search.scores.argmax()))
    ids = model.vocabulary.encode([["我", "喜欢", "看"]])
    letters = model.characters.vocabulary.encode(["我喜欢看"])
    assert path.words[0].text == "看"
    assert path.modelled[0] == pytest.approx(np.exp(model.score_text(ids)[2]), rel=1e-5)
    assert path.spelled == pytest.approx(model.characters.score_text(letters)[3], abs=1e-5)


def test_the_lattice_shares_out_the_probability_over_each_letter():
    edges = lattice(chinese_model(), "", "tashixuesheng", frozenset(), Job())
    best = sorted((edge for edge in edges if edge.best), key=lambda edge: edge.start)
    assert "".join(edge.text for edge in best) == "他是学生" and len(edges) > len(best)
    for letter in range(13):
        assert sum(e.probability for e in edges if e.start <= letter < e.end) == pytest.approx(1, abs=0.02)


def test_a_small_model_adds_its_words_to_a_base_and_spoils_nothing(tmp_path):
    export_model(chinese_model(), "arpa", tmp_path / "general.arpa", Job())
    base = make_base([import_model(tmp_path / "general.arpa", None, Job()), chinese_model()])
    own = trained("ngram", "模型 的 负采样 很 快\n负采样 越 快 越 好")
    both = on_top(own, base)
    assert both.tokeniser == own.tokeniser and both.weights[0] < 0.5
    assert candidates("fucaiyang", base)[0] != candidates("fucaiyang", both)[0] == "负采样"
    assert candidates("zhejianshihennan", both)[0] == "这件事很难"
    assert candidates("zhejianshihennan", on_top(chinese_model("chars"), base))[0] == "这件事很难"
    assert on_top(english_model(), base) is english_model()


@given(st.from_regex(r"[a-z;][a-z';1-5]{0,30}", fullmatch=True), st.sampled_from(list(SCHEMES.values())))
def test_any_letters_give_candidates_whose_words_cover_them_in_order(letters, scheme):
    found = offered(letters, scheme=scheme)
    assert found[0].end == len(letters)
    for each in found:
        assert [word.start for word in each.words] == [0, *(word.end for word in each.words[:-1])]


def test_the_head_start_compiles_the_kernels_that_typing_uses():
    compile_search()
    candidates("nihao", before="你好")
    used = edges.find_edges, arcs.find_arcs, beam.read_context, beam.search, beam.score_words
    assert [len(kernel.signatures) for kernel in (*used, beam.score_endings)] == [1] * 6


@given(
    st.lists(st.sampled_from(["我们", "喜欢", "足球", "。", "？", "，", "\n", "”", " ", "ok"]), max_size=12)
)
def test_a_context_read_by_sentences_is_that_read_whole(parts):
    model, text = chinese_model(), "".join(parts)
    whole = context.respelled(model.vocabulary, context._tokens(text, model.tokeniser))
    assert context.read_context(model, text) == whole


def test_an_adjective_takes_a_suffix_that_no_dictionary_lists():
    words = lexicon.load_lexicon(False, Job())
    assert "困惑度" in words.rows and "足球度" not in words.rows
    assert "困惑度" in candidates("kunhuodu")[:2]


def test_a_reading_that_belongs_within_words_is_rare_alone():
    words = lexicon.load_lexicon(False, Job())
    row = words.rows["都"] + 1
    assert spell(words.reading(row)) == "du" and words.alone[row] < 0.02 < 0.2 < words.weights[row]
