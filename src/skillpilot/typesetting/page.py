"""An author's text as HTML that is safe to show."""

import re
from collections.abc import Callable, Container
from html import escape
from urllib.parse import quote

import nh3
from markdown_it.token import Token

from skillpilot.typesetting.direction import mark_directions
from skillpilot.typesetting.document import MARKDOWN, PLACEHOLDER, Document, parse, picture_of
from skillpilot.typesetting.mathml import RefusedTex, as_mathml

_BLOCKS = "blockquote h3 li ol p table tbody td th thead tr ul"
_PROSE = "a b br code em hr i img pre s span strong"
_MATHML = (
    "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow "
    "mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"
)
_MATHML_ATTRIBUTES = (
    "accent accentunder columnspan depth display displaystyle form height largeop linethickness "
    "lspace mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy "
    "symmetric voffset width"
)
_CLEANER = nh3.Cleaner(
    tags={*_BLOCKS.split(), *_PROSE.split(), *_MATHML.split()},
    attributes={
        **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
        "*": {"data-style", "dir"},
        "a": {"href"},
        "img": {"src", "alt"},
        "li": {"value"},
        "ol": {"start"},
    },
    set_tag_attribute_values={"a": {"target": "_blank"}},
    url_schemes={"http", "https", "mailto"},
)
# The page's policy forbids inline styles, so prose.css draws what they ask for.
_STYLE = re.compile(r"(<\w[^<>]*) style=")
_FORMULA = re.compile(rf"{PLACEHOLDER.pattern}(<br>\n)?")


def as_html(text: str, assets: Container[str], address: Callable[[str], str] = quote) -> str:
    """HTML in the text is shown as text, and only this server's own images are loaded."""
    document = parse(text)
    if document.refusal:
        return '<p dir="auto">{}</p>\n'.format(escape(text).replace("\n", "<br>"))
    if not text.isascii():
        mark_directions(document.tokens)
    for image in document.inline("image"):
        image.type, image.content = "html_inline", _image(image, assets, address)
    for token in document.tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # The page itself uses h1 and h2.
    html = MARKDOWN.renderer.render(document.tokens, MARKDOWN.options, {})
    html = _FORMULA.sub(lambda match: _formula(document, match), html)
    return _CLEANER.clean(_STYLE.sub(r"\1 data-style=", html))


def _formula(document: Document, match: re.Match[str]) -> str:
    formula, line_break = document.formulas[int(match[1])], match[2] or ""
    try:
        mathml = as_mathml(formula.tex, is_display=formula.is_display)
    except RefusedTex:
        return f"<code>{escape(formula.tex.strip())}</code>{line_break}"
    return mathml if formula.is_display else mathml + line_break


def _image(image: Token, assets: Container[str], address: Callable[[str], str]) -> str:
    picture, alt_text = picture_of(image), escape(image.content)
    if picture.path is None:
        return f'<a href="{escape(picture.source)}">{alt_text or escape(picture.source)}</a>'
    if picture.path in assets:
        return f'<img src="{escape(address(picture.path))}" alt="{alt_text}">'
    return alt_text or f"<code>{escape(picture.source)}</code>"
