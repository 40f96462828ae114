"""Writes styled text in our Markdown, so that whatever was text is shown as the same text.

*Marked* text is plain text with marks, which are code points that no text may use. One kind of mark
switches the style. The other holds the place of finished Markdown, such as a formula or a picture.
"""

import re
import unicodedata
from itertools import groupby

from skillpilot.typesetting.formulas import candidates

BOLD, ITALIC, STRUCK = 1, 2, 4
# Beside a `*`, Markdown takes a formula for a letter, and other pieces for punctuation.
_FORMULA, _PIECE, _BLOCK, _DOLLAR = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_TICK = "\ufdd4"
_FIRST_STYLE = 0xFDE0
STYLE_MARK = re.compile("([\ufde0-\ufde7])")
MARKS = "\ufdd0-\ufdef"
ANY_MARK = re.compile(f"[{MARKS}]")
_HELD = re.compile("([\ufdd0-\ufdd2])([0-9]+)\\1")
_HELD_BLOCK = re.compile(f"{_BLOCK}[0-9]+{_BLOCK}")
# A backslash before a bracket would open a formula, so these are written as references.
_REFERENCES = {"`": "&#96;", "$": _DOLLAR, "[": "&#91;", "]": "&#93;"}
_INLINE_SIGN = re.compile(r"[\\*_`$~&]")
_INLINE = re.compile(
    r"""
    (?P<harmless> (?<=[^\W_])[*_](?=[^\W_]) | (?<=[ ])(?:_++|\*++)(?=[ ]) )
    | \\(?![^\W_]) | [*_`$] | ~(?![ \w]) | (?<=~)~ | \A~ | &(?=\#?\w+;|\#?\w*\Z)
    """,
    re.VERBOSE,
)
# These would start a link or a picture, even if the style changes in between.
_LINK_START = re.compile(rf"\][(:]|<(?=https?:|[^\s<>:@]*+[:@][^\s<>]*+>)|!(?={_PIECE})")
_NO_LINK = {"](": "]&#40;", "]:": r"]\:", "<": "&lt;", "!": r"\!"}
_HEADING = re.compile(r"(?=#+(?: |\Z))|IMAGE(?=_PATH:)")
_OPENS_BLOCK = re.compile(r"[0-9]+(?=[.)](?: |\Z))|(?=>|[-+](?: |\Z)|[-=|: ]+\Z)")
_WIDE_SPACE = re.compile("[\xa0\u2002\u2003\u3000]")
_NO_CODE = re.compile(f"[{MARKS}]|^.{{100}}")


def fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{_WIDE_SPACE.sub(' ', code)}\n{fence}"


def style_mark(style: int) -> str:
    return chr(_FIRST_STYLE + style)


class Prose:
    """Holds the finished pieces of one text, and gives a mark to stand in for each."""

    def __init__(self) -> None:
        self._held: list[str] = []

    def formula(self, markdown: str) -> str:
        return self._hold(_FORMULA, markdown)

    def piece(self, markdown: str) -> str:
        return self._hold(_PIECE, markdown)

    def code(self, text: str) -> str:
        return self.piece(f"{_TICK}{text}{_TICK}")

    def block(self, markdown: str) -> str:
        return self._hold(_BLOCK, markdown) if markdown else ""

    def paragraphs(self, marked: str, *, is_whole: bool = False) -> str:
        """In our dialect, a whole text of one line is never a list or a quotation."""
        marked = _HELD_BLOCK.sub(lambda block: f"\n\n{block[0]}\n\n", marked)
        lines, sources = _lines(marked), marked.split("\n")
        has_lines = sum(map(bool, lines)) > 1
        if not is_whole or has_lines:
            lines = [_disarmed(line, _OPENS_BLOCK) for line in lines]
        lines = [_disarmed(line, _HEADING) for line in lines]
        groups = groupby(zip(lines, sources, strict=True), lambda pair: bool(pair[0]))
        written = _indented if has_lines and _WIDE_SPACE.search(marked) else _flush
        text = "\n\n".join(written(list(group)) for is_text, group in groups if is_text)
        return self._release(text, _BLOCK)

    def line(self, marked: str, also_escaped: str = "") -> str:
        """Writes a single line, as a table's cell or a link's text needs it."""
        line = " ".join(filter(None, _lines(marked)))
        for character in also_escaped:
            line = line.replace(character, _REFERENCES.get(character, f"\\{character}"))
        return line

    def finished(self, markdown: str) -> str:
        """A dollar sign is escaped only in a text where one could open a formula."""
        while (released := self._release(markdown, _FORMULA + _PIECE)) != markdown:
            markdown = released
        # Two spans of code side by side must become one.
        markdown = markdown.replace(_TICK * 2, "").replace(_TICK, "`")
        if _DOLLAR not in markdown:
            return markdown
        bare, escaped = markdown.replace(_DOLLAR, "$"), markdown.replace(_DOLLAR, r"\$")
        is_money = all(bare[formula.start] != "$" for formula in candidates(bare))
        return bare if is_money else escaped

    def _hold(self, mark: str, markdown: str) -> str:
        self._held.append(markdown)
        return f"{mark}{len(self._held) - 1}{mark}"

    def _release(self, text: str, marks: str) -> str:
        return _HELD.sub(lambda m: self._held[int(m[2])] if m[1] in marks else m[0], text)


def _flush(lines: list[tuple[str, str]]) -> str:
    return "\n".join(line for line, _ in lines)


def _indented(lines: list[tuple[str, str]]) -> str:
    """Takes lines with their sources. They become code, unless they are long or marked."""
    widths = [_indentation(source) for _, source in lines]
    if len({*widths}) > 1 and not any(_NO_CODE.search(source) for _, source in lines):
        pairs = zip(widths, lines, strict=True)
        return fenced("\n".join(" " * width + source.strip() for width, (_, source) in pairs))
    return "\n".join(
        "&nbsp;" * width + line for width, (line, _) in zip(widths, lines, strict=True)
    )


def _indentation(marked: str) -> int:
    """A browser drops plain spaces at the start and runs of them. A single space is a slip."""
    text = STYLE_MARK.sub("", marked).lstrip(" ")
    spaces = re.sub(" +", " ", text[: len(text) - len(text.lstrip())])
    width = len(spaces) + spaces.count("\u2003") + spaces.count("\u3000")
    return width if width > 1 else 0


def _disarmed(line: str, start: re.Pattern[str]) -> str:
    """If the line begins with `start`, a backslash escapes the sign that follows it."""
    found = start.match(line)
    return f"{found[0]}\\{line[found.end() :]}" if found else line


def _lines(marked: str) -> list[str]:
    lines, style = [], 0
    for line in marked.split("\n"):
        runs: list[tuple[int, str]] = []
        for index, piece in enumerate(STYLE_MARK.split(line)):
            if index % 2:
                style = ord(piece) - _FIRST_STYLE
            elif runs and piece and (runs[-1][0] == style or piece.isspace()):
                runs[-1] = runs[-1][0], runs[-1][1] + piece
            elif piece:
                runs.append((0 if _BLOCK in piece else style, piece))
        lines.append(_line(runs) if runs else "")
    return lines


def _line(runs: list[tuple[int, str]]) -> str:
    line = ""
    for index, (style, text) in enumerate(runs):
        if text[0].isspace() and not line.endswith(" "):
            line += " "
        core = " ".join(text.split())
        if _INLINE_SIGN.search(core):  # Most texts have none, and this search is much faster.
            core = _INLINE.sub(_escaped, core)
        if core and style:
            following = runs[index + 1][1] if index + 1 < len(runs) else " "
            core = _styled(core, style, line, " " if text[-1].isspace() else following[0])
        line += f"{core} " if core and text[-1].isspace() else core
    return _LINK_START.sub(lambda start: _NO_LINK[start[0]], line).strip()


def _escaped(match: re.Match[str]) -> str:
    return match["harmless"] or _REFERENCES.get(match[0]) or f"\\{match[0]}"


def _styled(text: str, style: int, line: str, after: str) -> str:
    """Where Markdown would show its own signs, the text goes without a style."""
    before = line[-1:] or " "
    if before in "*_~":
        return text
    if _is_edge(before) and _is_edge(after):
        for flag, sign in ((ITALIC, "_"), (BOLD, "**"), (STRUCK, "~~")):
            text = f"{sign}{text}{sign}" if style & flag else text
        return text
    if (_is_edge(text[0]) and not _is_edge(before)) or (_is_edge(text[-1]) and not _is_edge(after)):
        return text
    # Part of a word cannot be italic, and is bold instead.
    sign = "~~" if style & STRUCK else "**"
    return f"{sign}{text}{sign}"


def _is_edge(character: str) -> bool:
    """Whether Markdown takes the character for the edge of a word."""
    if character.isspace() or character in (_PIECE, _DOLLAR):
        return True
    return unicodedata.category(character)[0] in "PS"
