"""Pinyin to characters: syllables, the lexicon, the lattice and its search."""
