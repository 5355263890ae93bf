"""A weighted sum of language models, with an optional cache of recent text."""
