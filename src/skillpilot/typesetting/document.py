"""An author's text, parsed. The page, the chat and the curriculum check all read it from here."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from markdown_it.token import Token

from skillpilot.typesetting.allowance import TooComplex, parse_within_allowance
from skillpilot.typesetting.dialect import school_markdown
from skillpilot.typesetting.formulas import Formula, candidates, replacing
from skillpilot.typesetting.mathml import RefusedTex, as_mathml

MARKDOWN = school_markdown()
LONGEST_TEXT = 50_000
# Markdown sees a number in place of each formula, between code points that no text may use.
_MARK = "\ufdd0"
PLACEHOLDER = re.compile(rf"{_MARK}(\d+){_MARK}")
_IMAGE_PATH = re.compile(r"\A\s*IMAGE_PATH:[ \t]*(\S[^\n]*)")
_UNREAD_PICTURE = re.compile(
    r"!\[[^][]{0,500}\] ?\([^()]{1,500}\)|<img\s[^<>]{0,500}src=[^<>]{1,500}>"
)


@dataclass(frozen=True)
class Document:
    tokens: list[Token]
    formulas: Sequence[Formula]
    """A placeholder's number is an index into these."""
    refusal: str | None = None
    """Why the whole text is shown as it was written. Its tokens are then one run of text."""

    def inline(self, kind: str) -> Iterator[Token]:
        return (each for block in self.tokens for each in block.children or () if each.type == kind)


@dataclass(frozen=True)
class Picture:
    source: str
    path: str | None
    """Its key among a catalogue's assets. It is None for another site's, which becomes a link."""


@dataclass(frozen=True)
class RefusedFormula:
    tex: str
    reason: str


@dataclass(frozen=True)
class Survey:
    refusal: str | None
    refused_formulas: list[RefusedFormula]
    pictures: list[Picture]
    unread_pictures: list[str]
    """These were meant as pictures but are shown as text: HTML, or an address with a space."""


def parse(text: str) -> Document:
    text = _unmarked(text)
    try:
        return _parsed(text)
    except TooComplex as reason:
        as_written = Token("inline", "", 0, children=[Token("text", "", 0, content=text)])
        return Document([as_written], [], str(reason))


def survey(text: str) -> Survey:
    """The formulas that the page shows as their source, and the pictures that the text names."""
    document = parse(text)
    refused = []
    for formula in document.formulas:
        try:
            as_mathml(formula.tex, is_display=formula.is_display)
        except RefusedTex as reason:
            refused.append(RefusedFormula(formula.tex, str(reason)))
    prose = "".join(token.content for token in document.inline("text"))
    pictures = [picture_of(token) for token in document.inline("image")]
    return Survey(document.refusal, refused, pictures, _UNREAD_PICTURE.findall(prose))


def picture_of(image: Token) -> Picture:
    address = str(image.attrs["src"])
    if address.startswith(("http://", "https://")):
        return Picture(address, None)
    source = _unmarked(unquote(address))
    return Picture(
        source, unicodedata.normalize("NFC", "/" + source.removeprefix("./").lstrip("/"))
    )


def _unmarked(text: str) -> str:
    return text.replace(_MARK, "\ufffd")


def _parsed(text: str) -> Document:
    """Each formula of the result has exactly one placeholder, and that stands in prose."""
    if len(text) > LONGEST_TEXT:
        raise TooComplex(f"It has more than {LONGEST_TEXT:,} characters.")
    formulas = list(candidates(text))
    for _ in range(2):
        document = _parse_with(text, formulas)
        prose = " ".join(token.content for token in document.inline("text"))
        numbers = PLACEHOLDER.findall(prose)
        if numbers == [str(number) for number in range(len(formulas))]:
            return document
        in_prose = set(numbers)
        formulas = [each for number, each in enumerate(formulas) if str(number) in in_prose]
    raise TooComplex("Its formulas overlap with code or links.")


def _parse_with(text: str, formulas: list[Formula]) -> Document:
    text = replacing(text, formulas, lambda number, _: f"{_MARK}{number}{_MARK}")
    text = _IMAGE_PATH.sub(lambda match: f"![](<{match[1].strip()}>)\n", text)
    return Document(parse_within_allowance(MARKDOWN, text), formulas)
