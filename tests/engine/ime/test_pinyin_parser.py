import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.ime.pinyin.fast.edges import INITIAL
from wordlab.ime.pinyin.parser import _MOST_EDGES, parse, spellings_for
from wordlab.ime.pinyin.syllables import FUZZY_FINALS, FUZZY_INITIALS, SYLLABLES, spell, to_reading
from wordlab.ime.schemes import SCHEMES
from wordlab.ime.slips import slips_of

syllable_lists = st.lists(st.sampled_from(SYLLABLES), min_size=1, max_size=10)
fuzzy_sets = st.sampled_from([frozenset(), frozenset(FUZZY_INITIALS), frozenset(FUZZY_FINALS)])


def edges_of(letters, fuzzy=frozenset(), correct=False, scheme="full"):
    edges, bounds = parse(letters, spellings_for(fuzzy, correct, SCHEMES[scheme]))
    return edges[: bounds[-1]].tolist()


def reads_as(letters, syllables, *settings, **named):
    edges, reached = edges_of(letters, *settings, **named), {0}
    for number in map(SYLLABLES.index, syllables):
        reached = {
            end for start, end, first, stop, *_ in edges if start in reached and first <= number < stop
        }
    return 2 * len(letters) in reached


@given(syllable_lists, st.sampled_from(["", "'"]), fuzzy_sets)
def test_the_intended_split_always_competes(syllables, separator, fuzzy):
    assert reads_as(separator.join(syllables), syllables, fuzzy)


@given(syllable_lists, st.integers(1, 6))
def test_the_last_syllable_may_be_unfinished(syllables, typed):
    assert reads_as("".join(syllables[:-1]) + syllables[-1][:typed], syllables)


@given(st.lists(st.sampled_from([s for s in SYLLABLES if s[0] not in "aeo"]), min_size=1, max_size=8))
def test_initials_alone_will_do(syllables):
    assert reads_as("".join(syllable[0] for syllable in syllables), syllables)


@given(st.lists(st.sampled_from([s for s in SYLLABLES if len(s) > 1]), min_size=1, max_size=5), st.data())
def test_any_one_slip_is_undone(syllables, data):
    typed = data.draw(st.sampled_from(sorted(slips_of("".join(syllables)))))
    assert reads_as(typed, syllables, correct=True)


@pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)
def test_no_letters_have_more_edges_than_there_is_room_for(scheme):
    children, bounds, *_ = spellings_for(frozenset(FUZZY_INITIALS + FUZZY_FINALS), True, scheme)

    def most_from(node):
        return bounds[node + 1] - bounds[node] + max((most_from(c) for c in children[node] if c), default=0)

    assert most_from(0) + 12 <= _MOST_EDGES  # and six on each side of a swap


def test_shuangpin_has_two_keys_a_syllable_or_an_initial_alone():
    assert reads_as("xmu", ["xian", "shi"], scheme="xiaohe")
    assert reads_as("v'go", ["zhong", "guo"], scheme="xiaohe")
    assert not reads_as("xm", ["xi", "an"], scheme="xiaohe")
    assert not reads_as("u", ["shang", "hai"], scheme="xiaohe")
    assert reads_as("tf", ["teng"], frozenset({"en/eng"}), scheme="xiaohe")


@given(st.lists(st.sampled_from(SYLLABLES), min_size=1, max_size=5), st.data())
def test_a_neighbouring_key_is_undone_in_shuangpin(syllables, data):
    keys = [SCHEMES["xiaohe"].keys_for(syllable)[0] for syllable in syllables]
    keys[0] = data.draw(st.sampled_from(sorted(typed for typed in slips_of(keys[0]) if len(typed) == 2)))
    assert reads_as("".join(keys), syllables, correct=True, scheme="xiaohe")


@given(syllable_lists)
def test_readings_round_trip(syllables):
    assert spell(to_reading(syllables)).split() == syllables


def test_an_apostrophe_forces_a_split():
    assert reads_as("xian", ["xian"]) and reads_as("xian", ["xi", "an"])
    assert reads_as("xi'an", ["xi", "an"]) and not reads_as("xi'an", ["xian"])
    assert reads_as("fangan", ["fang", "an"]) and reads_as("fangan", ["fan", "gan"])


def test_full_syllables_are_not_read_as_initials():
    assert all(first == stop for _, _, first, stop, match, _ in edges_of("zhongguoren") if match == INITIAL)


@pytest.mark.parametrize("written", ["lüè", "lu:e4", "LVE", "lue"])
def test_every_way_to_write_u_umlaut(written):
    assert spell(to_reading([written])) == "lve"


def test_fuzzy_pairs_work_both_ways_and_only_when_on():
    fuzzy = frozenset(["z/zh", "an/ang"])
    assert reads_as("zan'", ["zhang"], fuzzy) and reads_as("zhang'", ["zan"], fuzzy)
    assert not reads_as("zan'", ["zhang"])
