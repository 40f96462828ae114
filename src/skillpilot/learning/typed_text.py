"""What people type and others then read: nicknames, class names, notes and answers."""

import unicodedata

LONGEST_NICKNAME = 30
_JOINERS = "\u200c\u200d"
"""Some scripts and emoji need these between their characters."""
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
"""They count as letters or symbols, and show nothing."""
_UNSHOWN = {"Cc", "Cf", "Cs", "Co"}


def tidied(typed: str) -> str:
    """One line without control or direction characters. Empty if it would show nothing."""
    spaced = (" " if each.isspace() or each in _BLANKS else each for each in typed)
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSHOWN)
    words = (word.strip(_JOINERS) for word in "".join(kept).split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return name if likeness(name) else ""


def as_one_line(typed: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in typed).split())


def likeness(name: str) -> str:
    """The same for names that differ only in case, spaces, width or what is not shown."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(each for each in folded if unicodedata.category(each) not in {"Zs", "Cf", "Mn"})


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key by which an accented letter stands with its plain one."""
    return likeness("".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))), name
