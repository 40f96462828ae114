"""One reader for each format. Each turns a file into a draft, and `formats` chooses among them."""
