"""The collection's texts as Markdown. There `$$…$$` is inline, and a lone `$` is money."""

import re
from collections.abc import Callable

from skillpilot.importing.markup.maths import is_typeset
from skillpilot.importing.markup.prose import ANY_MARK, Prose
from skillpilot.importing.readers.oatutor.keys import FORMULA, LeftOut, mended

FIGURE = re.compile(r"##([^#\s]+)##|##([^#\s]+\.\w{3,4})")
_SIGNS = {r"\neq": "≠", "=/=": "≠", r"\leq": "≤", r"\geq": "≥", r"\times": "×", r"\pm": "±"}
_SIGNS |= {r"\pi": "π", r"\cdot": "·", r"\infty": "∞", "<=": "≤", ">=": "≥", "**": "^", r"\n": "\n"}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
_EQUATION = r"\$\$[^$ ][^$]*[=<>][^$]+\$\$"
_EQUATION_BEFORE_ANOTHER = re.compile(f"({_EQUATION}) (?={_EQUATION})")
_QUANTITY = re.compile(r"\d+\.\d+-(?:[kcm]?[mg]|[NWL])")
_SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"GIF8": ".gif", b"RIFF": ".webp"}


def as_markdown(text: str, address_of: Callable[[str], str]) -> str:
    """Raises `LeftOut` for a text that a learner could not read."""
    prose = Prose()

    def figure(found: re.Match[str]) -> str:
        return "\n" + prose.piece(f"![Figure]({address_of(found[1] or found[2])})") + "\n"

    text = _EQUATION_BEFORE_ANOTHER.sub("\\1\n", ANY_MARK.sub("", text))
    text = FORMULA.sub(lambda it: _formula(it[1], prose), text)
    text = _SIGN.sub(lambda it: _SIGNS[it[0]], FIGURE.sub(figure, text))
    if re.search(r"\$\$|@\{|\\(frac|sqrt|left|begin)", text):
        raise LeftOut("formula")
    lines = "\n\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
    return prose.finished(prose.paragraphs(lines))


def picture_suffix(content: bytes) -> str:
    """Every name ends in `.gif`, whatever the picture is."""
    return next((suffix for start, suffix in _SIGNATURES.items() if content.startswith(start)), "")


def _formula(tex: str, prose: Prose) -> str:
    tex = mended(tex)
    if not tex or re.fullmatch(r"\d[\d.]*", tex) or _QUANTITY.fullmatch(tex):
        return tex  # "A 0.340-m radius" is no difference.
    if not is_typeset(tex):
        raise LeftOut("formula")
    return prose.formula(rf"\({tex}\)")
