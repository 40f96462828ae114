"""The API of the learner's browser."""
