"""word2vec's kernels. They compute what ../reference.py does."""
