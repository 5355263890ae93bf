"""The Lesson tab: the models worked through with small numbers, a step at a time."""
