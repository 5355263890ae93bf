"""A Huffman tree's code lengths and branch probabilities."""
