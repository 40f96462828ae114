"""Curriculum files, read once into an immutable, indexed catalogue."""
