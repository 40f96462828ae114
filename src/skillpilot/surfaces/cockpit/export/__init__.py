"""Translates between stored rows and the export formats, which outlive them."""
