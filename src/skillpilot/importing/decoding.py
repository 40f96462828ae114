"""A text file's bytes as text."""

import chardet

# What spreadsheets and editors write on German and English systems. Given a free choice, a
# detector takes a short German file for Turkish or Arabic.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode(content: bytes) -> str:
    """Raises `UnicodeError` if the bytes are no text."""
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"] is None:
        raise UnicodeError("The bytes are no text.")
    return content.decode(found["encoding"])
