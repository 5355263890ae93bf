"""The lesson's worked examples: each model on numbers small enough to follow by hand."""
