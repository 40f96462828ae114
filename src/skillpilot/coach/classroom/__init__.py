"""The use cases of teachers."""
