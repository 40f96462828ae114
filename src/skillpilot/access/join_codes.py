"""The codes that let a pupil into a class. They are read off a screen and typed on a phone."""

import re
import secrets
import unicodedata

_ALPHABET = "0123456789CDFGHJKMNPQRTVWXY"
"""It has no vowels, so that no code spells a word, and only one of two that look alike."""
_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
_GROUP = 4
_IN_LINK = re.compile(r"#(?:JOIN|RECOVER)=")


def new_join_code() -> str:
    return _written("".join(secrets.choice(_ALPHABET) for _ in range(2 * _GROUP)))


def recovery_code(drawn: bytes) -> str:
    """It has one group more than a join code, by which a page tells the two apart."""
    number, base = int.from_bytes(drawn), len(_ALPHABET)
    return _written("".join(_ALPHABET[number // base**n % base] for n in range(3 * _GROUP)))


def join_code_of(typed: str) -> str:
    """Returns either code as it is stored, from any spelling of it or from the whole link."""
    code = _IN_LINK.split(unicodedata.normalize("NFKC", typed).upper())[-1]
    return _written("".join(filter(str.isalnum, code)).translate(_LOOK_ALIKES))


def _written(code: str) -> str:
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))
