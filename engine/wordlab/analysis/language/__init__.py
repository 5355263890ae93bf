"""Evaluating and comparing language models, and generating text."""
