"""Turns HTML, such as that of one side of a card, into our Markdown."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skillpilot.importing.markup.context import STEP, Context, Page, TooIntricate
from skillpilot.importing.markup.css import Cascade
from skillpilot.importing.markup.looks import PARAGRAPHS, Look, Looks, tags
from skillpilot.importing.markup.macros import DEFINITION
from skillpilot.importing.markup.maths import bracketed, hold_formulas
from skillpilot.importing.markup.numerals import label_of
from skillpilot.importing.markup.prose import MARKS, STYLE_MARK, Prose, fenced, style_mark
from skillpilot.importing.markup.superscripts import in_unicode

_MAX_TAGS = 2000
"""This limits one side. The work of an HTML parser can grow with the square of their number."""
_SOFT_BREAK = "\ufdd8"
"""This mark ends a line unless the line is empty, as the edge of a block does."""
_UNSEEN = tags("head noscript rp style template title button input select textarea link meta")
_EMBEDDED = tags("canvas embed iframe math object svg")
_MATHML = {
    **{"mfrac": r"\frac{%s}{%s}", "msup": "{%s}^{%s}", "msub": "{%s}_{%s}"},
    **{"msubsup": "{%s}_{%s}^{%s}", "msqrt": r"\sqrt{%s}", "mtext": r"\text{%s}"},
    **dict.fromkeys(tags("math mrow mstyle semantics mi mn mo mspace"), "%s"),
}
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_SPEECH = re.compile(r"\[anki:tts\b(?:(?!\[/?anki:tts).)*+\[/anki:tts\]", re.DOTALL)
_VIDEO = re.compile(r"\.(3gp|avi|flv|m4v|mkv|mov|mp4|mpe?g|ogv|swf|webm)\Z", re.IGNORECASE)
_UNWRITABLE = re.compile(f"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff{MARKS}]")
_SOFT_BREAKS = re.compile(f"{_SOFT_BREAK}[ {_SOFT_BREAK}\ufde0-\ufde7]*")
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKUP_IN_ALT = re.compile(r"[\s\[\]\\`$<>&*_|~]+")
_BARE_PAGE = Page()


def as_markdown(html: str, context: Context, page: Page = _BARE_PAGE) -> str:
    if (count := html.count("<")) > _MAX_TAGS:
        raise TooIntricate
    context.spend(len(html) + count * count // STEP)
    if "[" in html:
        html = _without_sound(html, context)
    converter = _Converter(context, page)
    try:
        is_text = not (count or "&" in html or "white-space" in page.css)
        marked = _text(html) if is_text else converter.document(html)
    except RecursionError as error:  # CSS and MathML can nest without end.
        raise TooIntricate from error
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


def _text(text: str, *, keeps_spaces: bool = False) -> str:
    text = _UNWRITABLE.sub("", text)
    if keeps_spaces:
        return text.replace("\t", "    ").replace(" ", "\xa0")
    return text.replace("\n", " ").replace("\t", " ").replace("\r", " ")


class _Converter:
    """Turns each element into marked text, as `prose` defines it."""

    _looks: Looks

    def __init__(self, context: Context, page: Page) -> None:
        self.prose = Prose()
        self._context, self._page = context, page
        self._is_in_line = False

    def document(self, html: str) -> str:
        document = LexborHTMLParser(f'<body class="{self._page.body_class}" id=qa>{html}')
        root, body = document.root, document.body
        if not (root and body):
            return ""
        cascade = Cascade(document, self._page.css, self._context)
        self._looks = Looks(cascade, body, self._page, self._context)
        marked = self._node(body, self._looks.of(root, Look(root)))
        if len(self._looks.marking_colours) > 1:
            self._left_out("colours")
        return marked

    def settled(self, marked: str) -> str:
        """Sets the formulas aside, and breaks the lines as a browser would."""
        return hold_formulas(_broken(marked), self.prose, self._page, self._context)

    def _inside(self, node: LexborNode, look: Look) -> str:
        marked = "".join([self._node(child, look) for child in _children(node)])
        if look.values and not look.is_text_unseen:
            return _text(look.generated("before")) + marked + _text(look.generated("after"))
        return marked

    def _node(self, node: LexborNode, outer: Look) -> str:
        self._context.spend(STEP)
        if node.is_text_node:
            text = node.text_content or ""
            if outer.is_text_unseen and text.strip():
                return self._hidden(text)
            return _text(text, keeps_spaces=outer.keeps_spaces)
        tag = node.tag or ""
        if tag in _UNSEEN or not node.is_element_node:
            return ""
        look = self._looks.of(node, outer)
        if look.is_gone or (
            tag == "img" and look.inherited.get("visibility") == "hidden" and look.is_text_unseen
        ):
            return self._hidden(node.text())
        marked = self._element(node, tag, look, is_code=look.is_code and not outer.is_code)
        if look.emphasis != outer.emphasis:
            marked = f"{style_mark(look.emphasis)}{marked}{style_mark(outer.emphasis)}"
        if look.block is not node:
            return marked
        return f"\n\n{marked}\n\n" if tag in PARAGRAPHS else f"{_SOFT_BREAK}{marked}{_SOFT_BREAK}"

    def _element(self, node: LexborNode, tag: str, look: Look, *, is_code: bool) -> str:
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
                with suppress(KeyError, TypeError):
                    return bracketed(_tex(node), is_display=False)
                return self._left_out("embedded", tag)
            case "details" if self._page.is_question and "open" not in node.attributes:
                return self._left_out("folded")
            case "a" if (
                _WEB.match(address := node.attributes.get("href") or "") and not look.is_code
            ):
                label = self._line(node, look, "[]")
                return label and self.prose.piece(f"[{label}]({web_address(address)})")
            case "ul" | "ol" if not self._is_in_line:
                return self._list(node, look)
            case "table" if not self._is_in_line and (rows := _grid(node)):
                return self._table(node, rows, look)
            case "blockquote" if not self._is_in_line:
                return self._quotation(node, look)
        marked = self._inside(node, look)
        match tag:
            case _ if is_code:
                return self._code(marked, is_block=tag == "pre")
            case "sub" | "sup" if marked.strip():
                if shifted := in_unicode(marked, up=tag == "sup"):
                    return shifted
                sign = "^" if tag == "sup" else "_"
                return f"{sign}({marked})" if any(map(str.isalnum, marked)) else marked
            case "rt" if marked.strip():
                return f"({marked})"
            case "anki-mathjax":
                return bracketed(marked, is_display=node.attributes.get("block") == "true")
        return marked

    def _hidden(self, text: str) -> str:
        return "" if DEFINITION.search(text) else self._left_out("hidden", text.strip())

    def _left_out(self, key: str, name: str = "") -> str:
        self._context.left_out(key, name)
        return ""

    def _picture(self, node: LexborNode) -> str:
        source = node.attributes.get("src") or ""
        address = self._context.picture(source) if source.strip() else None
        alt = _MARKUP_IN_ALT.sub(" ", _text(node.attributes.get("alt") or "")).strip()
        if self._page.is_question and _WEB.match(source.strip()):
            alt = ""  # The link to the picture would show it, and it often names the answer.
        return self.prose.piece(f"![{alt}]({address})") if address else ""

    def _line(self, node: LexborNode, look: Look, also_escaped: str) -> str:
        was_in_line, self._is_in_line = self._is_in_line, True
        marked = self._inside(node, look) if node.tag == "a" else self._node(node, look)
        self._is_in_line = was_in_line
        return self.prose.line(style_mark(look.emphasis) + self.settled(marked), also_escaped)

    def _paragraphs(self, marked: str, look: Look) -> str:
        return self.prose.paragraphs(style_mark(look.emphasis) + self.settled(marked))

    def _code(self, marked: str, *, is_block: bool) -> str:
        """What backticks cannot hold is kept as text."""
        code = STYLE_MARK.sub("", _broken(marked)).strip("\n")
        # A script that sets formulas in dollar signs takes its source from such an element.
        if not code.strip() or _UNWRITABLE.search(code) or (is_block and self._page.has_dollars):
            return marked
        if is_block or "\n" in code:
            return marked if self._is_in_line else self.prose.block(fenced(code))
        if "`" in code or code != marked or (self._is_in_line and "|" in code):
            return marked
        before, after = " " * code[0].isspace(), " " * code[-1].isspace()
        return before + self.prose.code(" ".join(code.split())) + after

    def _list(self, node: LexborNode, look: Look) -> str:
        items: list[str] = []
        for child in _children(node):
            marked = self._node(child, look)
            # Editors put an inner list beside the item that it belongs to.
            if child.tag == "li" or not items:
                items.append(marked)
            else:
                items[-1] += marked
        start = node.attributes.get("start") or ""
        first = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1
        texts = filter(None, (self._paragraphs(item, look) for item in items))
        lines = []
        for number, item in enumerate(texts, first):
            label = label_of(number, node) if node.tag == "ol" else ""
            bullet = f"{number}. " if node.tag == "ol" and not label else "- "
            lines.append(bullet + label + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), item))
        return self.prose.block("\n".join(lines))

    def _table(self, node: LexborNode, rows: list[list[LexborNode]], look: Look) -> str:
        width = max(map(len, rows))
        self._context.spend(STEP * width * len(rows))
        cells = [line for row in rows if (line := self._row(row, look))]
        if not cells:
            return ""
        cells.insert(1, ["---"] * width)
        lines = (f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)
        captions = (self._node(c, look) for c in node.iter() if c.tag == "caption")
        has_text = any(map(any, cells[:1] + cells[2:]))
        return "".join(captions) + self.prose.block("\n".join(lines) if has_text else "")

    def _row(self, cells: list[LexborNode], look: Look) -> list[str]:
        row = cells[0].parent if cells else None
        for node in (row.parent, row) if row and row.parent else ():
            if (look := self._looks.of(node, look)).is_gone:
                self._hidden(" ".join(cell.text() for cell in cells))
                return []
        return [self._line(cell, look, "|") for cell in cells]

    def _quotation(self, node: LexborNode, look: Look) -> str:
        text = self._paragraphs(self._inside(node, look), look)
        # Alone on a side, a quotation of one line would be shown with its sign.
        return self.prose.block("> " + text.replace("\n", "\n> ") if "\n" in text else text)


def _children(node: LexborNode) -> Iterator[LexborNode]:
    return node.iter(include_text=True)


def _grid(table: LexborNode) -> list[list[LexborNode]]:
    """The cells by row. A table of one row or column only lays out a card, and gives none."""
    rows = [list(row.iter()) for part in table.iter() for row in part.iter() if row.tag == "tr"]
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in rows]
    return rows if len(rows) > 1 and max(map(len, rows)) > 1 else []


def _tex(node: LexborNode) -> str:
    """Reads the common elements of MathML, and raises at any other."""
    form = _MATHML[node.tag or ""]
    parts = [_tex(part) for part in node.iter() if part.tag != "annotation"]
    parts = parts or [re.sub(r"[{}%#$&_]", r"\\\g<0>", _text(node.text()))]
    return form % ("".join(parts) if form.count("%") == 1 else tuple(parts))


def _broken(marked: str) -> str:
    return _SOFT_BREAKS.sub(_line_break, marked) if _SOFT_BREAK in marked else marked


def _line_break(match: re.Match[str]) -> str:
    marked, position = match.string, match.start()
    while position and (
        marked[position - 1] == " " or "\ufde0" <= marked[position - 1] <= "\ufde7"
    ):
        position -= 1
    is_line_empty = not position or marked[position - 1] == "\n"
    return ("" if is_line_empty else "\n") + match[0].replace(_SOFT_BREAK, "")
