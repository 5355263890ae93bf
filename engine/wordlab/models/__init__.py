"""The models, and the two protocols that they share."""
