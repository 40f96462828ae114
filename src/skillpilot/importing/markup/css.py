"""Finds the declarations of CSS that apply to each element, on a wide screen in light colours."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from skillpilot.importing.markup.context import STEP, Context, Rule

_READ = re.compile(
    r"--|display|visibility|opacity|filter|transform|(max-)?height|overflow|left|top|animation"
    r"|color$|(-webkit-)?background|font-(size|weight|style)|text-decoration|white-space|content"
)
_SAME = {"background-color": "background", "text-decoration-line": "text-decoration"}
_OTHER_DEVICE = re.compile(r"dark|print|max-|portrait|coarse|hover: *none|reduce")
_PSEUDO = re.compile(r"::?(before|after)\Z")
_SPECIFIC = (
    re.compile("#"),
    re.compile(r"[.\[]|:(?!not|is|where)"),
    re.compile(r"(?<![^ >+~(])\w"),
)
_FILE = re.compile(r"""(?:url\(\s*)?["']?([^"')]*)""")
_LONGEST_SELECTOR = 300
_MOST_IMPORTS = 20


class Cascade:
    def __init__(self, document: LexborHTMLParser, css: str, context: Context, tags: int) -> None:
        self._context, self._imports = context, 0
        self._matched: dict[int, list[Rule]] = defaultdict(list)
        sheets = [css, *map(_sheet, document.css("style, link[rel=stylesheet]"))]
        rules = [rule for sheet in sheets for rule in self._parsed(sheet)]
        context.spend(len(rules) * (STEP + tags))
        for rule in sorted(rules, key=lambda rule: rule[:2]):
            with suppress(SelectolaxError):  # Like a browser, this skips what it does not know.
                for node in document.css(rule.selector):
                    self._matched[node.mem_id].append(rule)

    def values(self, node: LexborNode, style: str) -> tuple[dict[str, str], dict[str, str]]:
        """What is declared for the element, and the part of it that its `style` declares."""
        own = self._parsed(f"*{{{style}}}") if style else []
        rules = sorted([*self._matched.get(node.mem_id, ()), *own], key=lambda r: r.is_important)
        self._context.spend(sum(len(rule.values) for rule in rules))
        return _merged(rules), _merged(own)

    def _parsed(self, css: str) -> list[Rule]:
        if css not in self._context.rules:
            self._context.spend(STEP * len(css))
            self._context.rules[css] = list(self._rules(tinycss2.parse_stylesheet(css), ""))
        return self._context.rules[css]

    def _rules(self, nodes: list[Any], selector: str) -> Iterator[Rule]:
        yield from _declared([node for node in nodes if node.type == "declaration"], selector)
        for node in nodes:
            if node.type == "qualified-rule":
                inner = tinycss2.parse_blocks_contents(node.content)
                for each in _selectors(node.prelude, selector):
                    self._context.spend(STEP * len(node.content))
                    yield from self._rules(inner, each)
            elif node.type == "at-rule" and node.lower_at_keyword == "import":
                yield from self._imported(_text(node.prelude))
            elif node.type == "at-rule" and _applies(node):
                yield from self._rules(tinycss2.parse_blocks_contents(node.content), selector)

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
            if len(own) + len(outer) * max(1, own.count("&")) <= _LONGEST_SELECTOR:
                yield own.replace("&", outer) if "&" in own else f"{outer} {own}".strip()


def _declared(declarations: list[Any], selector: str) -> Iterator[Rule]:
    """A value for `::before` is one of the element itself, named such as `before content`."""
    element, pseudo, *_ = *_PSEUDO.split(selector), ""
    specificity = tuple(len(part.findall(element)) for part in _SPECIFIC)
    for is_important in (False, True):
        values = {
            f"{pseudo} {_SAME.get(each.lower_name, each.lower_name)}".strip(): _value(each)
            for each in declarations
            if each.important == is_important and _READ.match(each.lower_name)
        }
        if values:
            yield Rule(is_important, specificity, element, values)


def _value(declaration: Any) -> str:
    if declaration.lower_name == "content":
        return "".join(token.value for token in declaration.value if token.type == "string")
    return _text(declaration.value).lower()


def _text(tokens: list[Any]) -> str:
    return str(tinycss2.serialize(each for each in tokens if each.type != "comment")).strip()


def _merged(rules: list[Rule]) -> dict[str, str]:
    return {name: value for rule in rules for name, value in rule.values.items()}
