"""Writes a cell as Markdown that shows what was typed. Only unmistakable markup takes effect."""

import re
from collections.abc import Callable

from skillpilot.importing.markup.mixed import without_html
from skillpilot.importing.markup.prose import ANY_MARK, Prose
from skillpilot.typesetting.document import MARKDOWN, parse
from skillpilot.typesetting.formulas import candidates, replacing
from skillpilot.typesetting.plain import as_title

_ANY_SIGN = re.compile(r"[\\*_`~&#<\[\n]")
_MARKUP = re.compile(
    r"""
    (?ms: ^```[^`\n]*\n (?:(?!^```).)*+ ^```$ )
    | (?<![`\w]) (`{1,2}) (?!`) [^\n]{1,500}? (?<!`) \1 (?!`)
    | !\[ [^][\n]*+ \]\( [^()\n]++ \) | \[ [^][\n]++ \]\( (?:https?:|mailto:) [^()\s]++ \)
    | <https?: [^\s<>]*+ > | \\\$
    | (?m: ^[ ]*+ (?:[-*]|\d{1,2}\.) [ ] (?=.*?[^\W\d]{2}) (?![\d.]) )  # An item, and no sign.
    | (?m: ^[ ]*+ \|? (?:[ ]*+ :?-++:? [ ]*+ \|)++ (?:[ ]*+ :?-++:?)? $ )  # The rule of a table.
    """,
    re.VERBOSE,
)
# In `x**2 + y**2`, the stars stand between terms on both sides.
_BOLD = re.compile(
    r"(?<!\*)(?:(?<![\w)])|(?=\*\*[^\W\d]++\*\*))\*\*(?![\s*])([^*\n]++)(?<!\s)\*\*(?!\*)"
)
_PAIRED = "a|b|strong|i|em|u|s|del|mark|sub|sup|code|span|font|small|div|p|ul|ol|li|ruby|rt"
_IS_HTML = re.compile(rf"</(?:{_PAIRED})>|<br ?/?>|<img [^<>]*src=", re.IGNORECASE)
_HTML = re.compile(rf"</?(?:{_PAIRED}|br|img)\b[^<>]*+>|&#?\w++;|(<)", re.IGNORECASE)
_FIRST_NUMBER = re.compile(r"^ *(\d+\.) .*\n *\1 ", re.MULTILINE)


def as_typed(
    text: str,
    on_html: Callable[[], None] = lambda: None,
    left_out: Callable[[str, str], None] = lambda kind, name: None,
) -> str:
    """Calls `on_html` if tags are read as formatting, since a card may be about them."""
    if not _ANY_SIGN.search(text):
        return text
    has_html = bool(_IS_HTML.search(text))
    markdown = _escaped(text, has_html=has_html)
    if has_html:
        formatted = without_html(markdown, left_out)
        if formatted and formatted != markdown:
            on_html()
            return formatted
        markdown = _escaped(text, has_html=False)
    # A chat reads the Markdown itself, so an escape that changes nothing is not made.
    return text if markdown == text or _shown(markdown) == _shown(text) else markdown


def as_plain_title(text: str, on_html: Callable[[], None] = lambda: None) -> str:
    """A title has no formatting, so its tags go, and `H<sub>2</sub>O` becomes `H₂O`."""
    if not _IS_HTML.search(text) or (markdown := as_typed(text, on_html)) == text:
        return text
    return "\n".join(map(as_title, markdown.split("\n"))).strip() or text


def _escaped(text: str, *, has_html: bool) -> str:
    prose, text = Prose(), ANY_MARK.sub("", text)
    text = replacing(
        text, list(candidates(text)), lambda _, it: prose.formula(text[it.start : it.end])
    )
    is_renumbered = bool(_FIRST_NUMBER.search(text))  # Markdown counts on after "1." and "1.".
    text = _MARKUP.sub(
        lambda it: it[0] if is_renumbered and it[0].endswith(". ") else prose.piece(it[0]), text
    )
    stars = prose.piece("**")
    text = _BOLD.sub(lambda bold: f"{stars}{bold[1]}{stars}", text)
    if has_html:
        text = _HTML.sub(lambda tag: prose.piece("&lt;" if tag[1] else tag[0]), text)
    return prose.finished(prose.paragraphs(text, is_whole=True))


def _shown(markdown: str) -> tuple[list[str], list[str]]:
    document = parse(markdown)
    html: str = MARKDOWN.renderer.render(document.tokens, MARKDOWN.options, {})
    return html.split(), [formula.tex for formula in document.formulas]
