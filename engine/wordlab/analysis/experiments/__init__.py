"""Comparing models that were trained with different settings."""
