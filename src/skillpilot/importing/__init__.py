"""Turns the files that teachers bring into curriculum files."""
