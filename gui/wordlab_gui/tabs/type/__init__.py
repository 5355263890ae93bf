"""The Type tab: an editor with the input method, and the reasons behind its candidates."""
