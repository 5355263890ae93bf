"""The Embeddings tab: a map of word vectors, and ways to question them."""
