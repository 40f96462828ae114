"""Renders authors' Markdown with TeX. What cannot be rendered is shown as its source."""
