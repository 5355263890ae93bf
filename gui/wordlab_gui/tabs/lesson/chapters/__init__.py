"""The steps of each chapter: a title, a paragraph and a figure, over the numbers of `wordlab.lesson`."""
