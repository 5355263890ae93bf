"""The NPLM's kernels. They compute what ../reference.py does."""
