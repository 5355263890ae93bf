"""Ways of typing pinyin: in full, or two keys a syllable (Shuangpin)."""

from bisect import bisect_left
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from wordlab.ime.pinyin.syllables import SPELLINGS, fuzzy_spellings
from wordlab.messages import tr_later

SEPARATOR = "'"
_INITIALS = {"v": "zh", "i": "ch", "u": "sh"}


class Spelling(NamedTuple):
    pinyin: str
    ends: Sequence[int]  # ends[n]: how much of the pinyin the first n keys stand for

    def keys_for(self, letters: int) -> int:
        """How many keys stand for this much of the pinyin."""
        return bisect_left(self.ends, letters)


class Scheme:
    """Pinyin in full."""

    splits = False  # whether the keys themselves show where each syllable ends

    def __init__(self, label: str) -> None:
        self.label = label  # untranslated

    def accepts(self, keys: str, key: str) -> bool:
        """Whether this key spells something after these."""
        return key in ascii_lowercase or key == SEPARATOR

    def spell(self, keys: str, fuzzy: frozenset[str] = frozenset()) -> Spelling:
        return Spelling(keys, range(len(keys) + 1))


class Shuangpin(Scheme):
    """An initial's key, then a final's. A key that makes no syllable with the next is an initial alone.

    `finals` is written key=final,final. A vowel's key stands for that vowel too. `no_initial` is the key that
    comes before a syllable with no initial. Without one, its own first letter does, and a syllable of two
    letters may be typed as it is written.
    """

    splits = True

    def __init__(self, label: str, finals: str, no_initial: str = "") -> None:
        super().__init__(label)
        self._finals = {entry[0]: entry[2:].split(",") for entry in finals.split()}
        for vowel in "aeiou":
            self._finals.setdefault(vowel, []).append(vowel)
        self._no_initial = no_initial

    def accepts(self, keys: str, key: str) -> bool:
        if key in self._finals and key not in ascii_lowercase:  # a mark, which spells only as a second key
            return self.spell(keys + key).pinyin.endswith(SEPARATOR)
        return super().accepts(keys, key)

    def spell(self, keys: str, fuzzy: frozenset[str] = frozenset()) -> Spelling:
        pinyin, ends = "", [0]
        while (at := len(ends) - 1) < len(keys):
            syllable = self._syllable(keys[at], keys[at + 1 : at + 2], fuzzy)
            used = 2 if syllable else 1
            used += keys.startswith(SEPARATOR, at + used)
            ends += [len(pinyin)] * (used - 1)
            pinyin += syllable or _INITIALS.get(keys[at], keys[at]).replace(";", "v")  # no syllable begins so
            pinyin += SEPARATOR * bool(syllable or at + 1 < len(keys))  # a last initial is unfinished
            ends.append(len(pinyin))
        return Spelling(pinyin, ends)

    def _syllable(self, first: str, second: str, fuzzy: frozenset[str]) -> str:
        finals = self._finals.get(second, [])
        if first == self._no_initial:
            spellings = [*finals, first + second] if second else []
        elif first in "aeo":
            spellings = [first + second] * bool(second) + [final for final in finals if final[0] == first]
        else:
            spellings = [_INITIALS.get(first, first) + final for final in finals]
        known = (each for table in (SPELLINGS, fuzzy_spellings(fuzzy)) for each in spellings if each in table)
        return next(known, "")


_ZIRANMA = (
    "q=iu w=ia,ua t=ue p=un o=uo s=ong,iong d=iang,uang f=en g=eng h=ang j=an k=ao l=ai z=ei x=ie c=iao "
    "b=ou n=in m=ian"
)
FULL_PINYIN = Scheme(tr_later("Full pinyin"))
SCHEMES = {
    "full": FULL_PINYIN,
    "xiaohe": Shuangpin(
        tr_later("Shuangpin: Xiaohe"),
        "q=iu w=ei r=uan t=ue y=un o=uo p=ie s=ong,iong d=ai f=en g=eng h=ang j=an k=ing,uai l=iang,uang "
        "z=ou x=ia,ua c=ao v=ui,v b=in n=iao m=ian",
    ),
    "ziranma": Shuangpin(tr_later("Shuangpin: Ziranma"), f"{_ZIRANMA} r=uan y=ing,uai v=ui,v"),
    "microsoft": Shuangpin(
        tr_later("Shuangpin: Microsoft"), f"{_ZIRANMA} r=uan,er y=uai,v v=ui,ue ;=ing", "o"
    ),
}
