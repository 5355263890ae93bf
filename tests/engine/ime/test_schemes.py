import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.ime.pinyin.syllables import SPELLINGS, SYLLABLES
from wordlab.ime.schemes import SCHEMES

RIME = {"xiaohe": "double_pinyin_flypy", "ziranma": "double_pinyin", "microsoft": "double_pinyin_mspy"}


@pytest.mark.parametrize(
    ("scheme", "keys", "pinyin"),
    [
        ("xiaohe", "ulpbaiahv", "shuang'pin'ai'ang'zh"),
        ("ziranma", "udpnlvaa", "shuang'pin'lv'a'"),
        ("microsoft", "udpnly'olj;", "shuang'pin'lv'ai'jing'"),
        ("xiaohe", "v'go", "zh'guo'"),
    ],
)
def test_keys_spell_pinyin(scheme, keys, pinyin):
    assert SCHEMES[scheme].spell(keys).pinyin == pinyin


def test_a_fuzzy_spelling_is_a_syllable():
    assert SCHEMES["xiaohe"].spell("tf", frozenset({"en/eng"})).pinyin == "ten'"


@pytest.mark.parametrize("scheme", RIME)
def test_every_syllable_has_the_keys_that_rime_gives_it(scheme):
    path = Path(f"/usr/share/rime-data/{RIME[scheme]}.schema.yaml")
    if not path.exists():
        pytest.skip("rime-data-double-pinyin is not installed")
    rules = re.findall(r"- (xform|derive)/(.+?)/(.*?)/", path.read_text("utf-8").split("translator:")[0])
    for syllable in sorted(set(SYLLABLES) - {"lo"}):  # luo has its keys
        spellings = {syllable}
        for kind, pattern, replacement in rules:
            changed = {re.sub(pattern, re.sub(r"\$(\d)", r"\\g<\1>", replacement), s) for s in spellings}
            spellings = changed | spellings if kind == "derive" else changed
        for keys in (each.lower() for each in spellings if len(each) == 2):
            read = SCHEMES[scheme].spell(keys).pinyin.removesuffix("'")
            assert SPELLINGS.get(read) == SPELLINGS[syllable], (syllable, keys)


@given(st.sampled_from(list(SCHEMES)), st.from_regex("([a-z]'?){1,12}", fullmatch=True))
def test_the_keys_and_their_pinyin_line_up(scheme, keys):
    spelling = SCHEMES[scheme].spell(keys)
    assert list(spelling.ends) == sorted(spelling.ends) and len(spelling.ends) == len(keys) + 1
    assert spelling.keys_for(len(spelling.pinyin)) == len(keys)
