"""Turns HTML, such as that of one side of a card, into our Markdown."""

import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skillpilot.importing.markup.context import STEP, Context, TooIntricate
from skillpilot.importing.markup.maths import hold_formulas
from skillpilot.importing.markup.prose import BOLD, ITALIC, MARKS, STRUCK, Prose, style_mark
from skillpilot.importing.superscripts import in_unicode

_MAX_TAGS = 2000
"""This limits one side. The work of an HTML parser can grow with the square of their number."""
_DEEPEST = 60
_SOFT_BREAK = "\ufdd8"
"""This mark ends a line unless the line is empty, as the edge of a block does."""


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _tags("head noscript rp style template title button input select textarea -comment")
_LINES = _tags("article aside caption center dd details div dl dt figcaption figure footer")
_LINES |= _tags("header li main nav section summary tr")
_HEADINGS = _tags("h1 h2 h3 h4 h5 h6")
_PARAGRAPHS = _HEADINGS | {"p", "hr"}
_EMBEDDED = _tags("canvas embed iframe math object svg")
# Our Markdown cannot underline, and a question often speaks of the marked word.
_STYLES = {
    **dict.fromkeys(_tags("b strong u ins mark") | _HEADINGS, BOLD),
    **dict.fromkeys(_tags("i em cite var"), ITALIC),
    **dict.fromkeys(_tags("s strike del"), STRUCK),
}
_CSS_STYLES = (
    (re.compile(r"font-weight:(bold|[6-9]00)|text-decoration(-line)?:underline"), BOLD),
    (re.compile(r"font-style:italic"), ITALIC),
    (re.compile(r"text-decoration(-line)?:line-through"), STRUCK),
)
_CSS_HIDDEN = re.compile(r"display:none|visibility:hidden")
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_SPEECH = re.compile(r"\[anki:tts\b(?:(?!\[/?anki:tts).)*+\[/anki:tts\]", re.DOTALL)
_VIDEO = re.compile(r"\.(3gp|avi|flv|m4v|mkv|mov|mp4|mpe?g|ogv|swf|webm)\Z", re.IGNORECASE)
_UNWRITABLE = re.compile(f"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff{MARKS}]")
_SOFT_BREAKS = re.compile(f"{_SOFT_BREAK}[ {_SOFT_BREAK}\ufde0-\ufde7]*")
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKUP_IN_ALT = re.compile(r"[\s\[\]\\`$<>&*_|~]+")


def as_markdown(html: str, context: Context, *, is_question: bool = False) -> str:
    tags = html.count("<")
    if tags > _MAX_TAGS:
        raise TooIntricate
    context.spend(len(html) + tags * tags // STEP)
    if "[" in html:
        html = _without_sound(html, context)
    converter = _Converter(context, is_question)
    if tags or "&" in html:
        body = LexborHTMLParser(f"<body>{html}").body
        marked = converter.inside(body, 0, 0) if body else ""
    else:
        marked = _text(html)
    prose = converter.prose
    return prose.finished(prose.paragraphs(converter.settled(marked), is_whole=True))


def web_address(address: str) -> str:
    return quote(address, safe="%/:=&?#+,;@", errors="replace")


def _without_sound(html: str, context: Context) -> str:
    for name in _SOUND.findall(html):
        context.left_out("video" if _VIDEO.search(name) else "sound", unescape(name))
    html, spoken = _SPEECH.subn("", _SOUND.sub("", html))
    if spoken:
        context.left_out("speech", "")
    return html


def _text(text: str) -> str:
    return _UNWRITABLE.sub("", text).replace("\n", " ").replace("\t", " ").replace("\r", " ")


class _Converter:
    """Turns each element into marked text, as `prose` defines it."""

    def __init__(self, context: Context, is_question: bool) -> None:
        self.prose = Prose()
        self._context, self._is_question = context, is_question
        self._is_in_line = False

    def inside(self, node: LexborNode, style: int, depth: int) -> str:
        if depth > _DEEPEST:
            raise TooIntricate
        return "".join([self._node(child, style, depth + 1) for child in _children(node)])

    def settled(self, marked: str) -> str:
        """Sets the formulas aside, and breaks the lines as a browser would."""
        if _SOFT_BREAK in marked:
            marked = _SOFT_BREAKS.sub(_line_break, marked)
        return hold_formulas(marked, self.prose)

    def _node(self, node: LexborNode, style: int, depth: int) -> str:
        self._context.spend(STEP)
        if node.is_text_node:
            return _text(node.text_content or "")
        tag = node.tag or ""
        if tag in _UNSEEN or not node.is_element_node:
            return ""
        attributes = node.attributes
        css = "".join((attributes.get("style") or "").lower().split())
        if "hidden" in attributes or _CSS_HIDDEN.search(css):
            return ""
        own = style | _STYLES.get(tag, 0)
        if css:
            own |= sum(flag for pattern, flag in _CSS_STYLES if pattern.search(css))
        marked = self._element(node, tag, own, depth)
        if own != style:
            marked = f"{style_mark(own)}{marked}{style_mark(style)}"
        if tag in _PARAGRAPHS:
            return f"\n\n{marked}\n\n"
        return f"{_SOFT_BREAK}{marked}{_SOFT_BREAK}" if tag in _LINES else marked

    def _element(self, node: LexborNode, tag: str, style: int, depth: int) -> str:
        match tag:
            case "br":
                return "\n"
            case "img":
                return self._picture(node)
            case "script":
                return self._left_out("script")
            case "audio" | "video":
                source = node.css_first("[src]")
                name = (source.attributes.get("src") if source else "") or tag
                return self._left_out("sound" if tag == "audio" else "video", name)
            case _ if tag in _EMBEDDED:
                return self._left_out("embedded", tag)
            case "details" if self._is_question and "open" not in node.attributes:
                return self._left_out("folded")
            case "a" if _WEB.match(address := node.attributes.get("href") or ""):
                label = self._line(node, style, depth, "[]")
                return label and self.prose.piece(f"[{label}]({web_address(address)})")
            case "code" | "kbd" | "tt" if not node.css_first("b, br, div, img"):
                return self._code(_text(node.text()))
            case "pre" if not self._is_in_line:
                return self._listing(node)
            case "ul" | "ol" if not self._is_in_line:
                return self._list(node, style, depth)
            case "table" if not self._is_in_line and (rows := _grid(node)):
                return self._table(node, rows, style, depth)
            case "blockquote" if not self._is_in_line:
                return self._quotation(node, style, depth)
        marked = self.inside(node, style, depth)
        match tag:
            case "sub" | "sup" if marked.strip():
                if shifted := in_unicode(marked, up=tag == "sup"):
                    return shifted
                sign = "^" if tag == "sup" else "_"
                return f"{sign}({marked})" if any(map(str.isalnum, marked)) else marked
            case "rt":
                return f"({marked})"
            case "td" | "th" | "pre" | "blockquote":
                return f"{_SOFT_BREAK}{marked}{_SOFT_BREAK}"
            case "anki-mathjax":
                return (
                    rf"\[{marked}\]" if node.attributes.get("block") == "true" else rf"\({marked}\)"
                )
        return marked

    def _left_out(self, key: str, name: str = "") -> str:
        self._context.left_out(key, name)
        return ""

    def _picture(self, node: LexborNode) -> str:
        source = (node.attributes.get("src") or "").strip()
        address = self._context.picture(source) if source else None
        alt = _MARKUP_IN_ALT.sub(" ", _text(node.attributes.get("alt") or "")).strip()
        return self.prose.piece(f"![{alt}]({address})") if address else ""

    def _line(self, node: LexborNode, style: int, depth: int, also_escaped: str) -> str:
        was_in_line, self._is_in_line = self._is_in_line, True
        marked = self.settled(self.inside(node, style, depth))
        self._is_in_line = was_in_line
        return self.prose.line(style_mark(style) + marked, also_escaped)

    def _paragraphs(self, marked: str, style: int) -> str:
        return self.prose.paragraphs(style_mark(style) + self.settled(marked))

    def _code(self, code: str) -> str:
        """What a pair of backticks cannot hold is kept as text."""
        if not code.strip() or "`" in code or (self._is_in_line and "|" in code):
            return code
        before, after = " " * code[0].isspace(), " " * code[-1].isspace()
        return before + self.prose.code(" ".join(code.split())) + after

    def _listing(self, node: LexborNode) -> str:
        pieces = (
            "\n" if each.tag in ("br", "div") else each.text_content or ""
            for each in node.traverse(include_text=True)
        )
        code = _UNWRITABLE.sub("", "".join(pieces)).replace("\xa0", " ").strip("\n")
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        return self.prose.block(f"{fence}\n{code}\n{fence}" if code.strip() else "")

    def _list(self, node: LexborNode, style: int, depth: int) -> str:
        items: list[str] = []
        for child in _children(node):
            marked = self._node(child, style, depth + 1)
            # Editors put an inner list beside the item that it belongs to.
            if child.tag == "li" or not items:
                items.append(marked)
            else:
                items[-1] += marked
        start = node.attributes.get("start") or ""
        first = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1
        texts = filter(None, (self._paragraphs(item, style) for item in items))
        lines = []
        for number, item in enumerate(texts, first):
            bullet = f"{number}. " if node.tag == "ol" else "- "
            lines.append(bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), item))
        return self.prose.block("\n".join(lines))

    def _table(self, node: LexborNode, rows: list[list[LexborNode]], style: int, depth: int) -> str:
        width = max(map(len, rows))
        self._context.spend(STEP * width * len(rows))
        cells = [[self._line(cell, style, depth + 3, "|") for cell in row] for row in rows]
        cells.insert(1, ["---"] * width)
        lines = (f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)
        captions = (self._node(c, style, depth + 1) for c in node.iter() if c.tag == "caption")
        has_text = any(map(any, cells[:1] + cells[2:]))
        return "".join(captions) + self.prose.block("\n".join(lines) if has_text else "")

    def _quotation(self, node: LexborNode, style: int, depth: int) -> str:
        text = self._paragraphs(self.inside(node, style, depth), style)
        # Alone on a side, a quotation of one line would be shown with its sign.
        return self.prose.block("> " + text.replace("\n", "\n> ") if "\n" in text else text)


def _children(node: LexborNode) -> Iterator[LexborNode]:
    return node.iter(include_text=True)


def _grid(table: LexborNode) -> list[list[LexborNode]]:
    """The cells by row. A table of one row or column only lays out a card, and gives none."""
    rows = [list(row.iter()) for part in table.iter() for row in part.iter() if row.tag == "tr"]
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in rows]
    return rows if len(rows) > 1 and max(map(len, rows)) > 1 else []


def _line_break(match: re.Match[str]) -> str:
    marked, position = match.string, match.start()
    while position and (
        marked[position - 1] == " " or "\ufde0" <= marked[position - 1] <= "\ufde7"
    ):
        position -= 1
    is_line_empty = not position or marked[position - 1] == "\n"
    return ("" if is_line_empty else "\n") + match[0].replace(_SOFT_BREAK, "")
