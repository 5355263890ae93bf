"""Ways of typing pinyin: in full, with tone digits, or two keys a syllable (Shuangpin)."""

from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from wordlab.ime.pinyin.syllables import INITIALS, SEPARATOR, SPELLINGS, TONES
from wordlab.messages import tr_later

_INITIALS = {"v": "zh", "i": "ch", "u": "sh"}


class Scheme:
    """Pinyin in full."""

    def __init__(self, label: str, has_tones: bool = False) -> None:
        self.label = label  # untranslated
        self.has_tones = has_tones
        self.separators = SEPARATOR + TONES * has_tones  # the keys that end a syllable

    def accepts(self, keys: str, key: str) -> bool:
        """Whether this key spells something after these. A digit is a tone only straight after a letter."""
        return key in ascii_lowercase or key == SEPARATOR or (key in self.separators and keys[-1:].isalpha())

    def keys_for(self, spelling: str) -> list[str]:
        """The ways to type a syllable that is spelled so."""
        return [spelling]


class Shuangpin(Scheme):
    """An initial's key, then a final's. A key that makes no syllable with the next is an initial alone.

    `finals` is written key=final,final. A vowel's key stands for that vowel too. `no_initial` is the key that
    comes before a syllable with no initial. Without one, its own first letter does, and a syllable of two
    letters may be typed as it is written.
    """

    def __init__(self, label: str, finals: str, no_initial: str = "") -> None:
        super().__init__(label)
        self._finals = {entry[0]: entry[2:].split(",") for entry in finals.split()}
        for vowel in "aeiou":
            self._finals.setdefault(vowel, []).append(vowel)
        self._no_initial = no_initial
        self._keys: dict[str, list[str]] = {}
        for first, second in product(ascii_lowercase, self._finals):
            for spelling in self.spellings(first + second):
                self._keys.setdefault(spelling, []).append(first + second)

    def accepts(self, keys: str, key: str) -> bool:
        if key in self._finals and key not in ascii_lowercase:  # a mark, which spells only as a second key
            at = 0
            while at < len(keys) - 1:
                at += 1 + self._is_syllable(keys[at : at + 2])
            return self._is_syllable(keys[at:] + key)
        return super().accepts(keys, key)

    def keys_for(self, spelling: str) -> list[str]:
        return self._keys.get(spelling, [])

    def spellings(self, keys: str) -> set[str]:
        """What two keys may spell, whether or not it is a syllable."""
        first, second = keys[0], keys[1]
        finals = self._finals.get(second, [])
        if first == self._no_initial:
            return {*finals, keys}
        if first in "aeo":
            return {keys, *(final for final in finals if final[0] == first)}
        initial = _INITIALS.get(first, first)
        return {initial + final for final in finals if initial in INITIALS}

    def beginnings(self) -> Iterator[tuple[str, str]]:
        """Each first key, with the letters that its syllables may begin with."""
        for key in ascii_lowercase:
            for letters in "aeo" if key == self._no_initial else [_INITIALS.get(key, key)]:
                yield key, letters

    def _is_syllable(self, keys: str) -> bool:
        return len(keys) == 2 and not self.spellings(keys).isdisjoint(SPELLINGS)


_ZIRANMA = (
    "q=iu w=ia,ua t=ue p=un o=uo s=ong,iong d=iang,uang f=en g=eng h=ang j=an k=ao l=ai z=ei x=ie c=iao "
    "b=ou n=in m=ian"
)
FULL_PINYIN = Scheme(tr_later("Full pinyin"))
SCHEMES = {
    "full": FULL_PINYIN,
    "tones": Scheme(tr_later("Full pinyin with tone digits"), has_tones=True),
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
