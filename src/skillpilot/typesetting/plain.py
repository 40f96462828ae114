"""Writes formulas and Markdown as plain text, for places that cannot typeset them."""

import re
import unicodedata
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skillpilot.typesetting.document import PLACEHOLDER, parse
from skillpilot.typesetting.formulas import Formula, replacing
from skillpilot.typesetting.mathml import RefusedTex, as_mathml

_RAISED = dict(zip("0123456789+−=()in∘′″‴", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿ°′″‴", strict=True))
_LOWERED = dict(zip("0123456789+−=()aeikmnx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢₖₘₙₓ", strict=True))
_BETWEEN_TERMS = "=≠≈≡<>≤≥+−±→⇒⇔∈∉"
_SPACED = {sign: f" {sign} " for sign in f"{_BETWEEN_TERMS}⋅×÷"} | {",": ", "}
_APPLY_FUNCTION, _FRACTION_SLASH = "\u2061", "\u2044"
_ON_TOP = dict(zip("˙¨ˆ˜¯→\u0332", "\u0307\u0308\u0302\u0303\u0304\u20d7\u0305", strict=True))
"""For each mark that the converter puts over a base, the one that combines with a letter."""
_SCRIPTED = {"msub", "msup", "msubsup", "munder", "mover", "munderover"}
_INLINE_SIGN = re.compile(r"[*_`\[<&\\~]")
_ONE_TERM = re.compile(r"(\d+([.,]\d+)?|[^\W\d])[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)")


def with_plain_formulas(title: str) -> str:
    """Leaves all but the formulas as it is, since a title is not read as Markdown."""
    return _with_plain_formulas(title) if "$" in title or "\\" in title else title


@lru_cache(maxsize=1024)
def _with_plain_formulas(title: str) -> str:
    return replacing(title, parse(title).formulas, lambda _, formula: as_plain_text(formula))


def as_plain_text(formula: Formula) -> str:
    r"""`\frac{x^2}{n+1}` becomes `x²/(n+1)`. A formula that cannot be read stays as its source."""
    try:
        math = LexborHTMLParser(as_mathml(formula.tex, is_display=False)).css_first("math")
        text = _written(math) if math else ""
    except (RefusedTex, RecursionError):
        return formula.tex.strip()
    text = text.replace(_APPLY_FUNCTION + "(", "(").replace(_APPLY_FUNCTION, " ")
    return " ".join(text.split()).replace(" )", ")")


def as_line(markdown: str) -> str:
    """The words without pictures, and the formulas written out."""
    document = parse(markdown)
    text = " ".join(
        "".join(
            " " if token.type.endswith("break") else token.content
            for token in block.children or ()
            if token.type != "image"
        )
        for block in document.tokens
    )
    text = PLACEHOLDER.sub(lambda place: as_plain_text(document.formulas[int(place[1])]), text)
    return " ".join(text.split())


def as_title(line: str) -> str:
    """Drops the Markdown but not the TeX. `__init__` is far more often a name than bold."""
    source = f"# {line} #"
    if not _INLINE_SIGN.search(line) or (document := parse(source)).refusal:
        return line
    tokens = (each for block in document.tokens for each in block.children or ())
    text = "".join("__" if it.markup == "__" else it.content for it in tokens)
    formulas = [source[it.start : it.end] for it in document.formulas]
    return PLACEHOLDER.sub(lambda place: formulas[int(place[1])], text).strip()


def _written(node: LexborNode) -> str:
    match node.tag, [_written(child) for child in node.iter()]:
        case "mo", _ if node.text().isalpha():  # A function, such as sin.
            return _function(node)
        case "mo", _ if node.attributes.get("rspace") != "0":
            return _SPACED.get(node.text(), node.text())
        case "mo" | "mi" | "mn" | "mtext", _:
            return node.text()
        case "mspace", _:
            return " " if node.attributes else ""
        case "mphantom", _:
            return ""
        case "mfrac", [above, below]:
            return _fraction(node, above, below)
        case "msqrt", parts:
            return _root(node, "".join(parts))
        case "mroot", [base, degree]:
            return _script(degree, _RAISED, "^") + _root(node, base)
        case "mover", [base, mark] if mark.strip() in _ON_TOP:
            return _marked(base, _ON_TOP[mark.strip()])
        case "mover" | "munder", [base, mark] if len(mark) == 1 and unicodedata.combining(mark):
            return _marked(base, mark)
        case "msup" | "mover", [base, above]:
            return base + _script(above, _RAISED, "^")
        case "msub" | "munder", [base, below]:
            return base + _script(below, _LOWERED, "_")
        case "msubsup" | "munderover", [base, below, above]:
            return base + _script(below, _LOWERED, "_") + _script(above, _RAISED, "^")
        case "mtable", rows:
            return "; ".join(rows)
        case "mtr", cells:
            return " ".join(cells)
        case _, parts:
            return "".join(parts)


def _marked(base: str, mark: str) -> str:
    """A base that has marks already gets only one more, or each level would double it."""
    letters = [each for each in base if not unicodedata.combining(each)]
    if len(letters) == len(base):
        return "".join(letter + mark for letter in letters)
    return (base if len(letters) == 1 else f"({base})") + mark


def _function(name: LexborNode) -> str:
    before = " " if name.attributes.get("lspace", "0") != "0" else ""
    is_base = name.parent is not None and name.parent.tag in _SCRIPTED
    return before + name.text() + ("" if is_base else _APPLY_FUNCTION)


def _fraction(node: LexborNode, above: str, below: str) -> str:
    """Beside a factor it needs brackets, since half of x is not `1/2x`."""
    if node.attributes.get("linethickness") == "0":
        return f"{above}; {below}"  # A binomial coefficient is a column, and no quotient.
    if node.prev and node.prev.tag == "mn" and (above + below).isdecimal():  # A mixed number.
        return f"{_script(above, _RAISED, '^')}{_FRACTION_SLASH}{_script(below, _LOWERED, '_')}"
    text = f"{_bracketed(above)}/{_bracketed(below)}"
    is_base = node.parent is not None and node.parent.tag in {"msup", "msubsup"}
    stands_alone = _separates(node.prev, "([") and _separates(node.next, ")]")
    return text if stands_alone and not is_base else f"({text})"


def _root(node: LexborNode, radicand: str) -> str:
    """Before a factor it needs brackets, to show where the root ends."""
    return f"√{_bracketed(radicand)}" if _separates(node.next, ")]⋅") else f"√({radicand})"


def _separates(neighbour: LexborNode | None, signs: str) -> bool:
    return neighbour is None or neighbour.text() in {*_BETWEEN_TERMS, *signs, ",", ";", ""}


def _script(text: str, small: dict[str, str], sign: str) -> str:
    """Uses small characters if Unicode has them all, and otherwise writes `^` or `_`."""
    text = text.strip()
    if all(each in small for each in text):
        return "".join(small[each] for each in text)
    return f"{sign}{_bracketed(text)} "


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
