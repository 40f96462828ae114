"""Turns other programs' HTML, with its styles and formulas, into our Markdown."""
