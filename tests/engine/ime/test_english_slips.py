import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import trained
from tests.typing_support import english_model
from wordlab.ime.slips import NEIGHBOURS, is_within, one_edit_from, slips_of
from wordlab.ime.suggestions import Suggester

words = st.text("abcs", min_size=1, max_size=6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I like gren", "green"),
        ("I like geren", "green"),
        ("I like grren", "green"),
        ("I like greeen", "green"),
        ("We live in lnodno", "London"),
        ("We live in lpnd", "London"),
        ("We live in london", "London"),
        ("I dont", "don't"),
        ("Yes, i", "I"),
    ],
)
def test_the_first_suggestion_mends_the_word_and_says_so(typed, meant):
    first = Suggester(english_model()).suggest(typed, 5)[0]
    assert (first.text, first.corrected, first.replaces) == (meant, True, len(typed.split()[-1]))


def test_a_completion_is_no_correction_and_correction_can_be_off():
    suggester = Suggester(english_model())
    assert not suggester.suggest("I like gre", 5)[0].corrected
    assert suggester.suggest("I like gren", 5, correct=False) == []


def test_the_context_chooses_between_corrections():
    suggester = Suggester(trained("ngram", 5 * "the cat sat\nmy hat fell\n"))
    assert [suggester.suggest(f"{word} zat", 1)[0].text for word in ("the", "my")] == ["cat", "hat"]


def test_days_get_capitals_that_the_corpus_lacks():
    suggester = Suggester(trained("ngram", "the shop opens on monday", "words"))
    assert suggester.suggest("It opens on monday", 1)[0].text == "Monday"


def test_neighbours_are_those_of_the_keyboard():
    assert set(NEIGHBOURS["s"]) == set("weadzx")


@given(words)
def test_every_slip_can_be_undone(meant):
    assert all(meant in one_edit_from(typed) for typed in slips_of(meant))


@given(words, words)
def test_the_two_ways_to_find_one_edit_agree(meant, typed):
    assert is_within(meant, typed, 1) == (meant == typed or meant in one_edit_from(typed))


def test_letters_that_begin_many_words_give_way_only_to_a_likelier_slip():
    text = 20 * "cart\ncard\ncare\ncarp\ncargo\n" + "carol\n" + 9 * "cat\n"
    suggester = Suggester(trained("ngram", text + 3000 * "see cat\n"))
    assert not any(each.corrected for each in suggester.suggest("car", 6))
    assert suggester.suggest("see car", 6)[0].text == "cat"
