"""The kernels of pinyin conversion: letters to syllables, syllables to words, and the beam search."""
