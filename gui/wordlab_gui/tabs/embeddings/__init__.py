"""The Embeddings tab: a map of word vectors, neighbours, analogies and scores."""
