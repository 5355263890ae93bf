import re
from pathlib import Path

import pytest

from wordlab.ime.pinyin.syllables import SPELLINGS, SYLLABLES
from wordlab.ime.schemes import SCHEMES

RIME = {"xiaohe": "double_pinyin_flypy", "ziranma": "double_pinyin", "microsoft": "double_pinyin_mspy"}


@pytest.mark.parametrize(
    ("scheme", "keys", "pinyin"),
    [
        ("xiaohe", "ul pb ai ah lo lo", "shuang pin ai ang luo lo"),
        ("ziranma", "ud pn lv aa", "shuang pin lv a"),
        ("microsoft", "ud pn ly ol j;", "shuang pin lv ai jing"),
    ],
)
def test_keys_spell_pinyin(scheme, keys, pinyin):
    for pair, syllable in zip(keys.split(), pinyin.split(), strict=True):
        assert pair in SCHEMES[scheme].keys_for(syllable)


@pytest.mark.parametrize("scheme", RIME)
def test_every_syllable_has_the_keys_that_rime_gives_it(scheme):
    path = Path(f"/usr/share/rime-data/{RIME[scheme]}.schema.yaml")
    if not path.exists():
        pytest.skip("rime-data-double-pinyin is not installed")
    rules = re.findall(r"- (xform|derive)/(.+?)/(.*?)/", path.read_text("utf-8").split("translator:")[0])
    for syllable in SYLLABLES:
        spellings = {syllable}
        for kind, pattern, replacement in rules:
            changed = {re.sub(pattern, re.sub(r"\$(\d)", r"\\g<\1>", replacement), s) for s in spellings}
            spellings = changed | spellings if kind == "derive" else changed
        for keys in (each.lower() for each in spellings if len(each) == 2):
            read = map(SPELLINGS.get, SCHEMES[scheme].spellings(keys))
            assert SPELLINGS[syllable] in read, (syllable, keys)
