"""Everything Wordlab computes. Nothing here imports Qt."""
