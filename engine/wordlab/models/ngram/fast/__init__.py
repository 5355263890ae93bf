"""The n-gram's kernels. They compute what ../reference.py does."""
