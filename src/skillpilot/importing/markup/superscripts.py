"""Writes raised and lowered characters as plain text. Without this, 10³ would read as 103."""

_RAISED = str.maketrans("0123456789+-−=()abcdehimnorstx ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉʰⁱᵐⁿᵒʳˢᵗˣ ")
_LOWERED = str.maketrans("0123456789+-−=()aeiknx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢₖₙₓ ")
_ORDINAL_ENDINGS = frozenset({"st", "nd", "rd", "th", "e", "er", "re", "ème", "®", "™"})


def in_unicode(text: str, *, up: bool) -> str | None:
    """The text in Unicode's raised or lowered characters, or None if one of them is lacking."""
    table = _RAISED if up else _LOWERED
    return text.translate(table) if all(ord(each) in table for each in text) else None


def shifted(text: str, *, up: bool) -> str:
    """The text of a cell's raised or lowered run. An ordinal such as "1st" stays on the line."""
    core, sign = text.strip(), "^" if up else "_"
    if not core or (up and core in _ORDINAL_ENDINGS):
        return text
    spelled = f"{sign}{core}" if len(core) == 1 else f"{sign}({core})"
    return text.replace(core, in_unicode(core, up=up) or spelled, 1)
