"""Finds what is the same as in the last import, so that it keeps its id (rule 6)."""
