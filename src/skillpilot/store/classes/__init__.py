"""Teachers, their classes and their pupils."""
