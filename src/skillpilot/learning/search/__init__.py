"""Finding goals by their words."""
