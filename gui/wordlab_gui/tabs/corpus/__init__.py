"""The Corpus tab and the Open dialog."""
