"""The letters and Roman numerals with which lists are numbered."""

import re
from string import ascii_lowercase

from selectolax.lexbor import LexborNode

_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = ["x" * (number // 10) + _ONES[number % 10] for number in range(40)]
_LIST_STYLE = re.compile(r"(lower|upper)-(alpha|latin|roman)")


def label_of(number: int, numbered: LexborNode) -> str:
    """Markdown has only numbers, but an answer may name an item by its letter."""
    kind = numbered.attributes.get("type") or ""
    if style := _LIST_STYLE.search(numbered.attributes.get("style") or ""):
        kind = "i" if style[2] == "roman" else "a"
        kind = kind.upper() if style[1] == "upper" else kind
    if kind.lower() not in ("a", "i") or not 0 < number <= len(ascii_lowercase):
        return ""
    label = ROMAN[number] if kind.lower() == "i" else ascii_lowercase[number - 1]
    return f"{label.upper() if kind.isupper() else label}) "
