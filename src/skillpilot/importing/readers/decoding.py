"""Decodes a text file. Only Unicode tells its own encoding, so any other is shown to the author."""

import codecs
import re
from collections.abc import Mapping
from itertools import islice

import chardet

from skillpilot.importing.draft import Origin, Upload
from skillpilot.importing.notices import Notices

ENCODINGS: Mapping[str, str] = {
    "cp1252": "Windows-1252 (Deutsch, English, Français, Español)",
    "cp1250": "Windows-1250 (Polski, Čeština, Magyar, Hrvatski)",
    "cp1254": "Windows-1254 (Türkçe)",
    "cp1251": "Windows-1251 (Русский, Українська)",
    "cp1253": "Windows-1253 (Ελληνικά)",
    "cp1255": "Windows-1255 (עברית)",
    "cp1256": "Windows-1256 (العربية)",
    "cp1257": "Windows-1257 (Eesti, Latviešu, Lietuvių)",
    "cp932": "Shift JIS (日本語)",
    "gb18030": "GB 18030 (简体中文)",
    "cp950": "Big5 (繁體中文)",
    "cp949": "Windows-949 (한국어)",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS 850",
    "cp852": "MS-DOS 852",
    "iso8859-1": "ISO 8859-1",
    "iso8859-2": "ISO 8859-2",
    "iso8859-9": "ISO 8859-9",
    "iso8859-15": "ISO 8859-15",
}
"""What an author can name, by codec. A label reads the same in every language."""
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# Each further choice makes the detector mistake more short files, so these must be named.
_NEVER_GUESSED = ("cp1257", "cp950", "cp852", "iso8859-1", "iso8859-9", "iso8859-15")
_GUESSED = (*_UNICODE, *(codec for codec in ENCODINGS if codec not in _NEVER_GUESSED))
_TELLING_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\x00-@\[-`{-\x7f]{0,20}")
_WORDS_SHOWN = 5


def decode(upload: Upload, notices: Notices) -> str:
    """Raises `Refused` if the bytes are no text, or not in the encoding that is named."""
    origin, named = Origin(upload.name), _named_codec(upload, notices)
    found = chardet.detect(
        upload.content,
        include_encodings=_GUESSED,
        max_bytes=len(upload.content) + 1,
        compat_names=False,
    )["encoding"]
    if found is None:
        raise notices.refusal("sheets.no_spreadsheet", origin)
    codec = found if found in _UNICODE else named or found
    name = ENCODINGS.get(codec, codec).partition(" (")[0]
    try:
        text = upload.content.decode(codec).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = Origin(upload.name, row=upload.content.count(b"\n", 0, error.start) + 1)
        raise notices.refusal("files.unfit_encoding", line, name=name) from error
    if found not in _UNICODE:
        notices.remark("files.encoding", origin, name=name, words=_telling_words(text))
    return text


def _named_codec(upload: Upload, notices: Notices) -> str:
    if not upload.encoding:
        return ""
    try:
        codec = codecs.lookup(upload.encoding.strip()).name
    except (LookupError, ValueError):
        codec = ""
    if codec not in ENCODINGS and codec not in _UNICODE:
        values = {"name": upload.encoding, "known": ", ".join(ENCODINGS)}
        raise notices.refusal("files.unknown_encoding", Origin(upload.name), **values)
    return codec


def _telling_words(text: str) -> str:
    """Each word shows a letter that those before it do not, since most letters may be right."""
    words, seen = [], set[str]()
    for word in islice(_TELLING_WORD.finditer(text), 10_000):
        if letters := {letter for letter in word[0] if not letter.isascii()} - seen:
            words.append((len(letters), word[0]))
            seen |= letters
    return ", ".join(word for _, word in sorted(words, key=lambda it: -it[0])[:_WORDS_SHOWN])
