"""What the views share: corpora, runs, the training queue and tasks. It has no widgets."""
