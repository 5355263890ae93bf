"""CBOW and Skip-gram, with hierarchical softmax or negative sampling."""
