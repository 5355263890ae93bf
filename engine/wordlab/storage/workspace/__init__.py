"""The folder in which the window keeps corpora and models."""
