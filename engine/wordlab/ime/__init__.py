"""Suggestions, pinyin and the composing state machine."""
