"""The n-gram language model and its four estimators."""
