"""Measurements and views of trained models."""
