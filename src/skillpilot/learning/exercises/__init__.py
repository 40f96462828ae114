"""Exercises: which is asked next, what an answer does, and what a run earns."""
