"""Finds the declarations of CSS that apply to each element, on a wide screen in light colours."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from skillpilot.importing.markup.context import STEP, Context, Rule, TooIntricate

_READ = re.compile(
    r"--|display|visibility|opacity|filter|transform|(max-)?height|overflow|left|top|animation"
    r"|color$|(-webkit-)?background|font-(size|weight|style)|text-decoration|white-space|content"
)
_FRAME = {"color", "background", "font-size"}
_SAME = {"background-color": "background", "text-decoration-line": "text-decoration"}
_OTHER_DEVICE = re.compile(r"dark|print|max-|portrait|coarse|hover: *none|reduce")
_PSEUDO = re.compile(r"::?(before|after)\Z")
_SPECIFIC = (
    re.compile("#"),
    re.compile(r"[.\[]|:(?!not|is|where)"),
    re.compile(r"(?<![^ >+~(])\w"),
)
_FILE = re.compile(r"""(?:url\(\s*)?["']?([^"')]*)""")
_ANCESTOR = re.compile(r"(?<![>+~,\s(])\s++(?![>+~,)])")
_SIBLING = re.compile(r"~(?!=)|:nth-|-of-type", re.IGNORECASE)
_DESCENDANT = re.compile(r":has|contains\(", re.IGNORECASE)
_FIRST_NAME = re.compile(r"[\w\s>+~*]*+[.#]([\w-]+)")
_LONGEST_SELECTOR = 1000
_MOST_TRIES = 10_000_000
_MOST_IMPORTS = 20


class Cascade:
    def __init__(self, document: LexborHTMLParser, css: str, context: Context) -> None:
        self._context, self._imports = context, 0
        self._matched: dict[int, list[Rule]] = defaultdict(list)
        sheets = [css, *map(_sheet, document.css("style, link[rel=stylesheet]"))]
        rules = [rule for sheet in sheets for rule in self._parsed(sheet)]
        is_frame = (r.selector == ".card" and r.values.keys() <= _FRAME for r in rules)
        if all(is_frame) and not document.css_first("[style], [color]"):
            return  # Most cards have only Anki's own style sheet, which changes nothing here.
        html, levels = document.html or "", _levels(document)
        context.spend(len(rules) * (1 + len(html) // 1000))
        for rule in sorted((r for r in rules if r.name in html), key=lambda rule: rule[:2]):
            if (tries := _tries(rule.selector, levels)) > _MOST_TRIES:
                raise TooIntricate
            context.spend(STEP + tries // 10)
            with suppress(SelectolaxError):  # Like a browser, this skips what it does not know.
                for node in document.css(rule.selector):
                    context.spend(len(rule.values))
                    self._matched[node.mem_id].append(rule)

    def values(self, node: LexborNode, style: str) -> tuple[dict[str, str], dict[str, str]]:
        """What is declared for the element, and the part of it that its `style` declares."""
        if not style and node.mem_id not in self._matched:
            return {}, {}
        own = self._parsed(f"*{{{style}}}") if style else []
        rules = sorted([*self._matched.get(node.mem_id, ()), *own], key=lambda r: r.is_important)
        self._context.spend(sum(len(rule.values) for rule in own))
        return _merged(rules), _merged(own)

    def _parsed(self, css: str) -> list[Rule]:
        if css not in self._context.rules:
            self._context.spend(STEP * len(css))
            self._context.rules[css] = list(self._rules(tinycss2.parse_stylesheet(css), []))
        return self._context.rules[css]

    def _rules(self, nodes: list[Any], selectors: list[str]) -> Iterator[Rule]:
        self._context.spend(STEP * len(selectors))
        yield from _declared([node for node in nodes if node.type == "declaration"], selectors)
        for node in nodes:
            if node.type == "qualified-rule":
                inner = tinycss2.parse_blocks_contents(node.content)
                yield from self._rules(inner, [*_selectors(node.prelude, ",".join(selectors))])
            elif node.type == "at-rule" and node.lower_at_keyword == "import":
                yield from self._imported(_text(node.prelude))
            elif node.type == "at-rule" and _applies(node):
                yield from self._rules(tinycss2.parse_blocks_contents(node.content), selectors)

    def _imported(self, address: str) -> list[Rule]:
        name, self._imports = unquote(_FILE.findall(address)[0]), self._imports + 1
        content = self._context.media(name) if self._imports <= _MOST_IMPORTS else None
        if content is None:
            self._context.left_out("style_sheet", name)
        return self._parsed((content or b"").decode("utf-8-sig", errors="replace"))


def _sheet(node: LexborNode) -> str:
    return node.text() if node.tag == "style" else f'@import "{node.attributes.get("href")}";'


def _applies(block: Any) -> bool:
    is_group = block.content and block.lower_at_keyword in ("media", "supports", "layer")
    return bool(is_group) and not _OTHER_DEVICE.search(_text(block.prelude))


def _selectors(prelude: list[Any], outer: str) -> Iterator[str]:
    start = 0
    for end, token in enumerate([*prelude, ","]):
        if token == ",":
            own, start = _text(prelude[start:end]), end + 1
            if len(own) + len(outer) * max(1, own.count("&")) > _LONGEST_SELECTOR:
                raise TooIntricate
            yield (
                (own if "&" in own else f"& {own}").replace("&", f":is({outer})") if outer else own
            )


def _declared(declarations: list[Any], selectors: list[str]) -> Iterator[Rule]:
    """A value for `::before` is one of the element itself, named such as `before content`."""
    for is_important in (False, True):
        values = {
            _SAME.get(each.lower_name, each.lower_name): _value(each)
            for each in declarations
            if each.important == is_important and _READ.match(each.lower_name)
        }
        named = {
            p: {f"{p} {n}".strip(): v for n, v in values.items()} for p in ("", "before", "after")
        }
        for selector in selectors if values else ():
            element, pseudo, *_ = *_PSEUDO.split(selector), ""
            specificity = tuple(len(part.findall(element)) for part in _SPECIFIC)
            name = found[1] if (found := _FIRST_NAME.match(element)) else ""
            yield Rule(is_important, specificity, element, name, named[pseudo])


def _levels(document: LexborHTMLParser) -> list[int]:
    """The number of elements at each depth."""
    counts, level = [], [document.root] if document.root else []
    while level:
        counts.append(len(level))
        level = [child for node in level for child in node.iter()]
    return counts


def _tries(selector: str, levels: list[int]) -> int:
    """A bound on the work of the library, which tries every way in which a selector could match."""
    ancestors = math.comb(len(levels), min(len(_ANCESTOR.findall(selector)), len(levels) // 2))
    searches = (sum(levels) * ancestors) ** (1 + len(_DESCENDANT.findall(selector)))
    return int(
        searches * max(levels) ** len(_SIBLING.findall(selector)) * (1 + len(selector) // 20)
    )


def _value(declaration: Any) -> str:
    if declaration.lower_name == "content":
        return "".join(token.value for token in declaration.value if token.type == "string")
    return _text(declaration.value).lower()


def _text(tokens: list[Any]) -> str:
    return str(tinycss2.serialize(each for each in tokens if each.type != "comment")).strip()


def _merged(rules: list[Rule]) -> dict[str, str]:
    return {name: value for rule in rules for name, value in rule.values.items()}
