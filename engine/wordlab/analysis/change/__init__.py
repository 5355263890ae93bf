"""Which words are used differently in two texts, beyond what shuffling their documents gives."""
