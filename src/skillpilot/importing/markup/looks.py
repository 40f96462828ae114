"""Decides from an element's tag and styles whether it is seen, and how it stands out."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from selectolax.lexbor import LexborNode
from tinycss2.color4 import parse_color

from skillpilot.importing.markup.context import STEP, Context, Page, TooIntricate
from skillpilot.importing.markup.css import Cascade
from skillpilot.importing.markup.prose import BOLD, ITALIC, STRUCK

Colour = tuple[float, ...]


def tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_HEADINGS = tags("h1 h2 h3 h4 h5 h6")
PARAGRAPHS = _HEADINGS | {"p", "hr"}
_BLOCKS = PARAGRAPHS | tags("article aside blockquote body caption center dd details div dl dt")
_BLOCKS |= tags(
    "figcaption figure footer header li main nav ol pre section summary table td th tr ul"
)
# Our Markdown cannot underline, and a question often speaks of the marked word.
_EMPHASIS = {
    **dict.fromkeys(tags("b strong u ins mark") | _HEADINGS, BOLD),
    **dict.fromkeys(tags("i em cite var"), ITALIC),
    **dict.fromkeys(tags("s strike del"), STRUCK),
}
_CSS_EMPHASIS = (
    (re.compile(r";font-weight:(bold|[6-9]00)|;text-decoration:[^;]*underline"), BOLD),
    (re.compile(r";font-style:(italic|oblique)"), ITALIC),
    (re.compile(r";text-decoration:[^;]*line-through"), STRUCK),
)
_ZERO = r"0(\.0*)?[a-z%]*(?![^;])"
_GONE = re.compile(
    rf";display:none|;(left|top):-\d{{4}}|^(?=.*;overflow(-y)?:hidden).*;(max-)?height:{_ZERO}"
)
# A veil is there to be lifted, so it hides something only on a question.
_VEILED = re.compile(
    rf";filter:blur\(([2-9]|[1-9]\d|0?\.[1-9]\d*r?em)|^(?!.*;animation).*;opacity:{_ZERO}"
)
_NO_TEXT = re.compile(rf";visibility:(hidden|collapse)|;font-size:{_ZERO}")
_INHERITED = ("visibility", "font-size", "white-space")
_VARIABLE = re.compile(r"var\( *(--[\w-]+) *(?:, *([^()]*))?\)")
_LONGEST_VALUE = 200
_DEEPEST = 60
_WHITE = (1.0, 1.0, 1.0, 1.0)
_NO_GROUND = ("", "none", "inherit", "initial", "unset")
_LEAST_CHROMA = 0.15
_LEAST_CONTRAST = 0.06
_DARKEST_GREY = 0.35
"""Darker ones come with any text that is pasted from a web page."""


@dataclass(slots=True)
class Look:
    block: LexborNode
    """The nearest element that begins a line, which may be this one."""
    depth: int = 0
    emphasis: int = 0
    inherited: Mapping[str, str] = field(default_factory=dict)
    colour: Colour | None = None
    ground: Colour | None = _WHITE
    """None if it is not one known colour."""
    is_code: bool = False
    is_colour_unseen: bool = False
    is_text_unseen: bool = False
    """An element inside may be seen all the same."""
    is_gone: bool = False
    values: Mapping[str, str] = field(default_factory=dict)

    @property
    def keeps_spaces(self) -> bool:
        return self.inherited.get("white-space", "").startswith(("pre", "break"))

    def generated(self, place: str) -> str:
        """The text of `::before` or `::after`, unless it is hidden or a sign of an icon font."""
        if not (text := self.values.get(f"{place} content")):
            return ""
        own = {n.removeprefix(f"{place} "): v for n, v in self.values.items() if place in n}
        is_hidden = any(each.search(_written(own)) for each in (_GONE, _VEILED, _NO_TEXT))
        return "" if is_hidden else re.sub("[\ue000-\uf8ff]", "", text)


class Looks:
    def __init__(self, cascade: Cascade, body: LexborNode, page: Page, context: Context) -> None:
        self._cascade, self._body, self._page, self._context = cascade, body, page, context
        self.marking_colours: set[Colour] = set()

    def of(self, node: LexborNode, outer: Look) -> Look:
        if outer.depth > _DEEPEST:
            raise TooIntricate
        tag = node.tag or ""
        values, own = self._cascade.values(node, _style(node))
        look = Look(
            block=node if _is_block(tag, values, outer) else outer.block,
            depth=outer.depth + 1,
            emphasis=outer.emphasis | _EMPHASIS.get(tag, 0),
            inherited={**outer.inherited, "white-space": "pre"}
            if tag == "pre"
            else outer.inherited,
            colour=outer.colour,
            ground=outer.ground,
            is_code=outer.is_code or tag in ("pre", "code", "kbd", "tt"),
            is_colour_unseen=outer.is_colour_unseen,
            is_text_unseen=outer.is_text_unseen,
            values=values,
        )
        if values:
            self._resolve(look, values)
            self._paint(node, look, own)
            self._hide(look)
            self._emphasise(node, look, own)
            self._mark_colour(node, look, outer, own)
        return look

    def _resolve(self, look: Look, values: dict[str, str]) -> None:
        self._context.spend(STEP * len(values) + len(look.inherited))
        look.inherited = known = dict(look.inherited)
        for name in sorted(values):  # The variables come first.
            value = _VARIABLE.sub(
                lambda m: known.get(m[1], m[2] or ""), values[name][:_LONGEST_VALUE]
            )
            values[name] = value[:_LONGEST_VALUE]
            if name in _INHERITED or name.startswith("--"):
                known[name] = values[name]

    def _paint(self, node: LexborNode, look: Look, own: Mapping[str, str]) -> None:
        colour, ground = (_colour(look.values.get(name, "")) for name in ("color", "background"))
        if has_ground := _has_ground(look.values, ground):
            look.ground = ground
        look.colour = colour or look.colour
        if not (look.colour and (colour or has_ground)):
            return
        is_faint = _are_alike(look.colour, look.ground)
        if is_faint and not has_ground and node.tag == "body":
            look.ground, is_faint = None, False  # The note type is made for dark colours.
        elif is_faint and not has_ground:
            # It may hide an answer, or have been pasted by an author who studies in dark colours.
            if "color" in own and (text := node.text().strip()):
                self._context.left_out("faint", text)
            is_faint = not self._page.shows_faint_text
        is_clear = not look.colour[3] and "background-clip:text" not in _written(look.values)
        look.is_colour_unseen = is_clear or is_faint

    def _hide(self, look: Look) -> None:
        if self._page.hides:
            written, is_question = _written(look.values), self._page.is_question
            look.is_gone = bool(_GONE.search(written) or (is_question and _VEILED.search(written)))
            text = _written({name: look.inherited.get(name, "") for name in _INHERITED})
            look.is_text_unseen = bool(_NO_TEXT.search(text)) or (
                is_question and look.is_colour_unseen
            )

    def _emphasise(self, node: LexborNode, look: Look, own: Mapping[str, str]) -> None:
        """A style sheet marks words within their block. A whole block is only decorated."""
        if own.get("font-weight") in ("normal", "400"):
            look.emphasis &= ~BOLD
        look.emphasis |= _emphasis(own)
        if (added := _emphasis(look.values) & ~look.emphasis) and self._is_part(node, look.block):
            look.emphasis |= added

    def _mark_colour(
        self, node: LexborNode, look: Look, outer: Look, own: Mapping[str, str]
    ) -> None:
        """Coloured words stand out, and become bold. Grey ones stand back, and become italic."""
        changes = ((look.ground, outer.ground), (look.colour, outer.colour))
        colour = next((new for new, old in changes if new and new != old and _is_bright(new)), None)
        is_grey = _is_grey(look.colour) and not _is_grey(outer.colour)
        is_seen = not (look.is_gone or look.is_colour_unseen)
        whole = self._body if "color" in own or "background" in own else look.block
        if not ((colour or is_grey) and is_seen and node.tag != "a" and self._is_part(node, whole)):
            return
        if not colour:
            look.emphasis |= 0 if look.is_code else ITALIC
            return
        self.marking_colours.add(colour)
        if look.is_code:
            self._context.left_out("colours", "")
        elif outer.emphasis & BOLD and node.parent and self._is_part(node, node.parent):
            look.emphasis |= ITALIC
        else:
            look.emphasis |= BOLD

    def _is_part(self, node: LexborNode, whole: LexborNode) -> bool:
        text = whole.text(strip=True)
        self._context.spend(len(text))
        return "" != node.text(strip=True) != text


def _style(node: LexborNode) -> str:
    """The attributes `hidden`, `color` and `bgcolor` are older ways to write a style."""
    attributes = node.attributes
    hidden = "display:none;" if "hidden" in attributes else ""
    colour = f"color:{attributes['color']};" if "color" in attributes else ""
    ground = f"background:{attributes['bgcolor']};" if "bgcolor" in attributes else ""
    return hidden + colour + ground + (attributes.get("style") or "")


def _is_block(tag: str, values: Mapping[str, str], outer: Look) -> bool:
    if outer.values.get("display") in ("flex", "grid"):
        return True
    return not values["display"].startswith("inline") if "display" in values else tag in _BLOCKS


def _written(values: Mapping[str, str]) -> str:
    return "".join(f";{name}:{value}" for name, value in values.items()).replace("\n", " ")


def _emphasis(values: Mapping[str, str]) -> int:
    written = _written(values)
    return sum(flag for pattern, flag in _CSS_EMPHASIS if pattern.search(written))


@lru_cache(maxsize=256)
def _colour(value: str) -> Colour | None:
    """Red, green, blue and opacity, each from 0 to 1."""
    try:
        colour = parse_color(value).to("srgb")
    except (AttributeError, NotImplementedError, ValueError, ArithmeticError):
        return None
    return *(each or 0 for each in colour.coordinates), colour.alpha


def _has_ground(values: Mapping[str, str], ground: Colour | None) -> bool:
    """Whether the element paints its own background, in a colour or with a picture."""
    is_painted = bool(ground[3]) if ground else values.get("background", "") not in _NO_GROUND
    return is_painted or bool(re.search("gradient|url", _written(values)))


def _is_bright(colour: Colour) -> bool:
    return colour[3] > 0 and max(colour[:3]) - min(colour[:3]) > _LEAST_CHROMA


def _is_grey(colour: Colour | None) -> bool:
    if not colour or _is_bright(colour):
        return False
    return _DARKEST_GREY < max(colour[:3]) < 1 - _LEAST_CONTRAST


def _are_alike(colour: Colour, ground: Colour | None) -> bool:
    return ground is not None and math.dist(colour, ground) < _LEAST_CONTRAST
