"""An author's Markdown and TeX as HTML that is safe to show."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, tostring

import nh3
from latex2mathml.commands import FUNCTIONS
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from skillpilot.curriculum.assets import Assets

_IMAGE_PATH = re.compile(r"\A\s*IMAGE_PATH:[ \t]*(\S[^\n]*)")
# Code is matched first, so that it stays as it is. `\\[2pt]` is a line break within TeX.
_BRACKETED_TEX = re.compile(
    r"```.*?```|`[^`\n]*`|\\\\|\\\((?P<inline>.{1,2000}?)\\\)|\\\[(?P<display>.{1,5000}?)\\\]",
    re.DOTALL,
)
# The converter knows this environment only by its other name, and would print each `&`.
_ALIGNED = re.compile(r"(\\(?:begin|end))\{aligned\}")
_PROSE = "a blockquote br code em h3 hr img li ol p pre s strong table tbody td th thead tr ul"
_MATHML = (
    "math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub "
    "msubsup msup mtable mtd mtext mtr munder munderover"
)
_MATHML_ATTRIBUTES = (
    "accent columnalign display displaystyle fence form linethickness lspace mathvariant maxsize "
    "minsize movablelimits notation rspace scriptlevel stretchy width"
)
_CLEANER = nh3.Cleaner(
    tags={*_PROSE.split(), *_MATHML.split()},
    attributes={
        **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
        "a": {"href"},
        "img": {"src", "alt"},
        "ol": {"start"},
    },
    set_tag_attribute_values={"a": {"target": "_blank"}},
    url_schemes={"http", "https", "mailto"},
)


def as_html(text: str, assets: Assets) -> str:
    """HTML in the text is shown as text, and only this server's own images are loaded."""
    text = _IMAGE_PATH.sub(lambda match: f"![](<{match[1].strip()}>)\n", text)
    text = _BRACKETED_TEX.sub(_with_dollars, text)
    return _CLEANER.clean(_MARKDOWN.render(text, {"assets": assets}))


def _with_dollars(match: re.Match[str]) -> str:
    if match["display"]:
        return f"$${match['display'].strip()}$$"
    return f"${match['inline'].strip()}$" if match["inline"] else match[0]


@lru_cache(maxsize=4096)
def _mathml(tex: str, display: str) -> str:
    try:
        formula = convert_to_element(_ALIGNED.sub(r"\1{align*}", tex), display=display)
    except Exception:  # The converter's errors share no base class.
        return f"<code>{html.escape(tex)}</code>"
    # The converter writes entities into its text, and would pass `\text{<b>}` on as markup.
    for element in formula.iter():
        element.text = element.text and html.unescape(element.text)
    for row in list(formula.iter("mrow")):
        _space_functions(row)
    return tostring(formula, encoding="unicode")


def _space_functions(row: Element) -> None:
    """As TeX does. Otherwise `2 \\sin x` reads "2sinx"."""
    for index in range(len(row) - 1, 0, -1):
        pair = [_base(each) for each in row[index - 1 : index + 1]]
        is_run = all(each.tag in {"mi", "mn"} for each in pair)
        if is_run and any(f"\\{each.text}" in FUNCTIONS for each in pair):
            row.insert(index, Element("mspace", width="0.167em"))


def _base(element: Element) -> Element:
    return element[0] if element.tag in {"msub", "msup", "msubsup"} and len(element) else element


def _math(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    return _mathml(token.content.strip(), "inline" if token.type == "math_inline" else "block")


def _image(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    source, alt_text = str(tokens[index].attrs["src"]), html.escape(tokens[index].content)
    path = unicodedata.normalize("NFC", "/" + unquote(source).removeprefix("./").lstrip("/"))
    if path in env["assets"]:
        return f'<img src="{quote(path)}" alt="{alt_text}">'
    if source.startswith(("http://", "https://")):
        return f'<a href="{html.escape(source)}">{alt_text or html.escape(source)}</a>'
    return alt_text


def _heading(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    """The page has the two upper levels."""
    return "<h3>" if tokens[index].nesting > 0 else "</h3>"


def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("js-default", {"breaks": True}).use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    for rule in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(rule, _math)
    for rule in ("heading_open", "heading_close"):
        markdown.add_render_rule(rule, _heading)
    markdown.add_render_rule("image", _image)
    return markdown


_MARKDOWN = _markdown()
