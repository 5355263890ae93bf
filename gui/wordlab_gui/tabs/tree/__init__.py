"""The Tree tab: the Huffman tree of a corpus or a model, at any zoom."""
