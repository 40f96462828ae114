"""The code that lets a pupil into a class. It is read off a projector and typed on a phone."""

import secrets
import unicodedata

_ALPHABET = "0123456789CDFGHJKMNPQRTVWXY"
"""It has no vowels, so that no code spells a word, and only one of two that look alike."""
_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
_HALF = 4
_IN_LINK = "#JOIN="


def new_join_code() -> str:
    return _written("".join(secrets.choice(_ALPHABET) for _ in range(2 * _HALF)))


def join_code_of(typed: str) -> str:
    """Returns the code as it is stored, from any spelling of it or from the whole link."""
    code = unicodedata.normalize("NFKC", typed).upper().rpartition(_IN_LINK)[2]
    return _written("".join(filter(str.isalnum, code)).translate(_LOOK_ALIKES))


def _written(code: str) -> str:
    return f"{code[:_HALF]}-{code[_HALF:]}"
