"""What a corpus itself says about a word: its lines, collocates, terms and spread."""
