"""Markdown that has HTML in it, as standards are published."""

import re
from collections.abc import Callable
from html import escape, unescape

from skillpilot.importing.markup.context import Context, TooIntricate
from skillpilot.importing.markup.elements import as_markdown, web_address
from skillpilot.importing.markup.maths import bracketed
from skillpilot.importing.markup.prose import ANY_MARK
from skillpilot.typesetting.allowance import TooComplex, parse_within_allowance
from skillpilot.typesetting.dialect import school_markdown
from skillpilot.typesetting.formulas import candidates, replacing

_MARKDOWN = school_markdown().disable("code")
_MARKDOWN.options["html"] = True
_CLOSED = re.compile(r"</([a-z][a-z0-9:]*)>", re.IGNORECASE)
# An attribute must have a value here, or `a<b and b>c` would hold a tag.
_TAG_OR_SIGN = re.compile(
    r"""`[^`\n]*+`|<!--|<https?:
    |<(?:/?([a-z][a-z0-9:]*+)(?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+\s*+/?>)?""",
    re.IGNORECASE | re.VERBOSE,
)
_NEVER_CLOSED = frozenset({"br", "hr", "img"})
_OFTEN_UNCLOSED = frozenset({"p", "li", "tr", "td", "th", "col", "mspace"})
_PLACE = re.compile("\ufdd0([0-9]+)\ufdd0")
_COST_OF_A_CHARACTER = 200


def without_html(text: str, left_out: Callable[[str, str], None]) -> str:
    """Text without unmistakable HTML, such as "Use the <p> element", is returned as it is."""
    if "<" not in text:
        return text
    tags = {name.lower() for name in _CLOSED.findall(text)} | _NEVER_CLOSED
    if not any(name.lower() in tags for name in _TAG_OR_SIGN.findall(text)):
        return text
    try:
        html = _as_html(ANY_MARK.sub("", text), tags | _OFTEN_UNCLOSED)
        return as_markdown(html, _context(len(text) * _COST_OF_A_CHARACTER, left_out))
    except (TooIntricate, TooComplex):
        left_out("too_intricate", "")
        return text


def _as_html(text: str, tags: set[str]) -> str:
    def sign_or_tag(found: re.Match[str]) -> str:
        is_sign = found[1].lower() not in tags if found[1] else found[0] == "<"
        return escape(found[0], quote=False) if is_sign else found[0]

    def formula(place: re.Match[str]) -> str:
        found = formulas[int(place[1])]
        return bracketed(escape(unescape(found.tex)), is_display=found.is_display)

    formulas = [each for each in candidates(text) if not _CLOSED.search(each.tex)]
    text = replacing(text, formulas, lambda number, _: f"\ufdd0{number}\ufdd0")
    tokens = parse_within_allowance(_MARKDOWN, _TAG_OR_SIGN.sub(sign_or_tag, text))
    return _PLACE.sub(formula, _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _context(budget: int, left_out: Callable[[str, str], None]) -> Context:
    def spend(cost: int) -> None:
        nonlocal budget
        if (budget := budget - cost) < 0:
            raise TooIntricate

    def picture(source: str) -> str | None:
        if source.startswith(("http://", "https://")):
            return web_address(source)
        left_out("missing_picture", source)
        return None

    def lose(kind: str, name: str) -> None:
        if kind != "faint":  # Only a question hides such text.
            left_out(kind, name)

    return Context(spend, picture, lose)
