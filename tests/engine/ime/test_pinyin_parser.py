import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.ime.pinyin.parser import Match, parse, syllable_breaks
from wordlab.ime.pinyin.syllables import FUZZY_FINALS, FUZZY_INITIALS, SYLLABLES, spell, to_reading

syllable_lists = st.lists(st.sampled_from(SYLLABLES), min_size=1, max_size=10)
fuzzy_sets = st.frozensets(st.sampled_from(FUZZY_INITIALS + FUZZY_FINALS))


def reads_as(letters, syllables, fuzzy=frozenset()):
    return bool(syllable_breaks(parse(letters, fuzzy), 0, len(letters), to_reading(syllables)))


@given(syllable_lists, st.sampled_from(["", "'"]), fuzzy_sets)
def test_the_intended_split_always_competes(syllables, separator, fuzzy):
    assert reads_as(separator.join(syllables), syllables, fuzzy)


@given(syllable_lists, st.integers(1, 6))
def test_the_last_syllable_may_be_unfinished(syllables, typed):
    assert reads_as("".join(syllables[:-1]) + syllables[-1][:typed], syllables)


@given(st.lists(st.sampled_from([s for s in SYLLABLES if s[0] not in "aeo"]), min_size=1, max_size=8))
def test_initials_alone_will_do(syllables):
    assert reads_as("".join(syllable[0] for syllable in syllables), syllables)


@given(st.from_regex(r"[a-z][a-z']{0,30}", fullmatch=True), fuzzy_sets)
def test_any_letters_are_covered_and_no_edge_is_a_dead_end(letters, fuzzy):
    edges = parse(letters, fuzzy)
    starts, ends = {edge.start for edge in edges}, {edge.end for edge in edges}
    assert starts - {0} == ends - {len(letters)}
    assert 0 in starts and len(letters) in ends
    assert all("'" not in letters[edge.start : edge.end].rstrip("'") for edge in edges)


@given(syllable_lists)
def test_readings_round_trip(syllables):
    assert spell(to_reading(syllables)).split() == syllables


def test_an_apostrophe_forces_a_split():
    assert reads_as("xian", ["xian"]) and reads_as("xian", ["xi", "an"])
    assert reads_as("xi'an", ["xi", "an"]) and not reads_as("xi'an", ["xian"])
    assert reads_as("fangan", ["fang", "an"]) and reads_as("fangan", ["fan", "gan"])


def test_full_syllables_are_not_read_as_initials():
    assert Match.INITIAL not in {edge.match for edge in parse("zhongguoren")}


@pytest.mark.parametrize("written", ["lüè", "lu:e4", "LVE", "lue"])
def test_every_way_to_write_u_umlaut(written):
    assert spell(to_reading([written])) == "lve"


def test_fuzzy_pairs_work_both_ways_and_only_when_on():
    fuzzy = frozenset(["z/zh", "an/ang"])
    assert reads_as("zan'", ["zhang"], fuzzy) and reads_as("zhang'", ["zan"], fuzzy)
    assert not reads_as("zan'", ["zhang"])
