"""The mixture's kernels."""
