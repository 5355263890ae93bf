"""The lexicon's English words, its words such as T恤, and the characters of names."""

import re
from collections import Counter

from wordlab.corpus.readers.samples import asset_path, sample_text
from wordlab.corpus.text.chinese import HAN
from wordlab.ime.pinyin.syllables import Reading, latin_weight, to_reading

_ENGLISH_SHARE = 0.002  # of the words in Chinese text
_MIXED_WORD = 5e-6  # the probability of each word such as T恤
_ENGLISH = re.compile(r"(?<![\w'’])[A-Za-z]{3,16}(?![\w'’])")
_GLOSSES = re.compile(r"^\S+ \S+ \[.*?\] (/.*)", re.MULTILINE)
_MIXED = rf"(?m)^(\S+) ((?=\S*[A-Za-z])[A-Za-z{HAN}]{{2,}}) \[.*?\] /(.*)"  # slow to compile
_SURNAME = re.compile(r"^\S (\S) \[(\S+)\] .*/surname ", re.MULTILINE)
# A person's surname and given name each have a capital, and the gloss has a date.
_PERSON = re.compile(r"^\S+ (\S{2,3}) \[([A-Z]\S+) [A-Z]\S+(?: [a-z]\S+)?\] /[^/]*\([^)]*\d", re.MULTILINE)
_PERSON_COUNT = 3  # a surname that is only listed counts as a third of a person


def latin_words(traditional: bool) -> dict[str, float]:
    """The probability of each English word of the sample and CC-CEDICT, and of its headwords with letters."""
    dictionary = asset_path("cedict_ts.u8").read_text("utf-8")
    written = Counter(_ENGLISH.findall("\n".join([*_GLOSSES.findall(dictionary), sample_text("sample:en")])))
    forms: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for form, count in written.most_common():
        word = form.lower()
        counts[forms.setdefault(word, word if word in written and form.istitle() else form)] += count
    # Square roots: inside Chinese, `deadline` is likelier than in English, and `the` less so.
    total = sum(count**0.5 for count in counts.values())
    words = {
        form: _ENGLISH_SHARE * count**0.5 / total * latin_weight(form)
        for form, count in counts.items()
        if form.islower() or (count > 1 and latin_weight(form) == 1)
    }
    spellings = {entry[2]: entry[not traditional] for entry in reversed(re.findall(_MIXED, dictionary))}
    for text in spellings.values():  # the first of those with the same gloss
        if text.lower() not in forms and latin_weight(text) == 1:
            words[text] = _MIXED_WORD
    return words


def name_characters() -> tuple[Counter[tuple[str, Reading]], Counter[str]]:
    """How many of CC-CEDICT's people have each surname, and each character in their given name."""
    dictionary = asset_path("cedict_ts.u8").read_text("utf-8")
    surnames = Counter((text, to_reading([syllable])) for text, syllable in _SURNAME.findall(dictionary))
    people = [((name[0], to_reading([first])), name[1:]) for name, first in _PERSON.findall(dictionary)]
    people = [(surname, given) for surname, given in people if surname in surnames]
    surnames.update(surname for surname, _ in people for _ in range(_PERSON_COUNT))
    return surnames, Counter("".join(given for _, given in people))
