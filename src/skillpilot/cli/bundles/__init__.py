"""The bundles that `skillpilot export` writes."""
