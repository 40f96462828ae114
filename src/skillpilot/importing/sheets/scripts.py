"""Raised and lowered characters. Without their formatting, 10³ would read as 103."""

_RAISED = str.maketrans("0123456789+-−=()nix", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ")
_LOWERED = str.maketrans("0123456789+-−=()nix", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢₓ")
_ORDINAL_ENDINGS = frozenset({"st", "nd", "rd", "th", "e", "er", "re", "ème", "®", "™"})


def shifted(text: str, *, up: bool) -> str:
    table, sign = (_RAISED, "^") if up else (_LOWERED, "_")
    core = text.strip()
    if up and core in _ORDINAL_ENDINGS:
        return text
    if all(ord(character) in table for character in core):
        return text.translate(table)
    return text.replace(core, f"{sign}{core}" if len(core) == 1 else f"{sign}({core})", 1)
