"""A Huffman tree's codes, its layout, and a model's way down it."""
