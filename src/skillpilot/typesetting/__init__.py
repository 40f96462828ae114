"""What authors write, Markdown with TeX, is shown right or shown as its source."""
