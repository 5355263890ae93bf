"""The Compare tab: the scoreboard, sentences side by side, generated text, and making a mixture."""
