"""How titles are compared, and how ids and file names are made from them."""

import hashlib
import re
import unicodedata

_AROUND_SEPARATOR = re.compile(r" ?([>;,]) ?")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Office programs replace typed quotes and hyphens by these marks. This turns them back.
_TYPED = str.maketrans("„“”‚‘’–—", "\"\"\"'''--", "\u00ad\u200b\ufeff")
_NO_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n?|[\x0b\x0c]")
_MARKUP = re.compile(r"[\s\\]|\*\*|</?(?:b|i|u|em|strong|br) ?/?>")
_LONGEST_SLUG = 32
_NAME = re.compile(
    r"""(?! (?:[ivx]++|[a-z]) (?:\W++(?:[ivx]++|[a-z]))*+ \W*+$ ) \D{4,}  # Words, but not `II.a`.
    | anki:.+
    | (?!\D*+\d++$) .*[0-9a-f]{8}.*  # Random digits, but not `G20240001`.
    | .+-(?!00|20[2-9]\d0) [0-9a-f]{8}  # One of ours may happen to have no letter.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def tidy(text: str) -> str:
    """Unifies line ends and accents, and removes the characters that no page could show."""
    shown = _NO_TEXT.sub("", _LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", shown).strip()


def tidy_line(text: str) -> str:
    return " ".join(tidy(text).split())


def fold(title: str) -> str:
    """Gives the same result for titles that a teacher means to be the same."""
    return _AROUND_SEPARATOR.sub(r"\1", " ".join(title.casefold().translate(_TYPED).split()))


def gist(text: str) -> str:
    """Markdown without its spacing, escapes and emphasis, which differ from export to export."""
    return _MARKUP.sub("", text)


def text_digest(text: str) -> str:
    return text and digest(gist(text))


def slug(title: str) -> str:
    """The title in lowercase ASCII words. It is empty for a title in another script."""
    return _in_ascii(title)[:_LONGEST_SLUG].rstrip("-")


def is_whole_in_slug(title: str) -> bool:
    is_latin = all(_in_ascii(letter) for letter in title if letter.isalnum())
    return is_latin and 0 < len(_in_ascii(title)) <= _LONGEST_SLUG


def _in_ascii(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.casefold().translate(_UMLAUTS))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"[\u0300-\u036f]", "", letters)))


def digest(*parts: str, length: int = 8) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:length]


def readable_id(title: str, *identity: str) -> str:
    """The title helps people to recognise the id, and the identity tells it from others."""
    return "-".join(filter(None, [slug(title), digest(*identity)]))


def is_a_name(id_: str) -> bool:
    """Words and random ids name one thing. "7", "2.3" or "G12" may count rows, which shift."""
    return bool(_NAME.fullmatch(id_))
