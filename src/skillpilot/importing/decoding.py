"""Decodes a text file."""

import chardet

from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.notices import Notices

# Spreadsheets and editors write these on German and English systems. Given a free choice, a
# detector takes a short German file for Turkish or Arabic.
_USUAL = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# Excel writes these too. A file of very few words can be mistaken for one, so the teacher is told.
_RARE = {
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
}


def decode(upload: Upload, notices: Notices) -> str:
    """Raises `UnicodeError` if the bytes are no text."""
    encoding = chardet.detect(
        upload.content,
        include_encodings=[*_USUAL, *_RARE],
        max_bytes=len(upload.content) + 1,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise UnicodeError("The bytes are no text.")
    if encoding in _RARE:
        notices.remark("files.rare_encoding", Origin(upload.name), name=_RARE[encoding])
    return upload.content.decode(encoding)
