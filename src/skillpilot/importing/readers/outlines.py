"""Reads an outline in Markdown or indented text: the innermost items are goals, the rest topics.

People indent and number in more ways than Markdown allows, so the structure is read line by line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from skillpilot.importing.draft import Draft, Entry, Goal, Origin, Topic
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices, one_line
from skillpilot.typesetting.plain import as_title

# Where lines are indented alike, a later kind of marker stands inside an earlier one.
MARKER = re.compile(
    r"""(?: ([IVX]{1,5}\.) | ([A-Z][.)]) | (\d{1,3}[.)]) | (\d{1,2}\.\d{1,2}\.?)
    | (\d{1,2}(?:\.\d{1,2}){2,}\.?) | (\(?[a-z]\)|[a-z]\.|[ivx]{2,4}[.)]|\(\d{1,2}\))
    | ([-*+–—•·●\uf0b7☐□✓]) | ([◦○]|o(?=\t)) | ([▪■\uf0a7]) )
    (?:\s+|(?<=[•●◦▪])) (?:\[[ xX]\]\s+)?""",
    re.VERBOSE,
)
_FIRST_BULLET = 7
_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[A-ZÄÖÜ]))(?=\S)")
_EMPHASISED = re.compile(r"(\*\*|__)[^*_]+\1:?|([*_])\w++(?: \w++){0,2}:?\2:?")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_RULE = re.compile(r"([-*_=] *){3,}")
_NO_CONTENT = re.compile(
    r"\A---\n\w+:.*?\n---$|^ *<!--(?:(?!<!--).)*?-->", re.DOTALL | re.MULTILINE
)
_FENCE = re.compile(r"(?:```|~~~)\s*+(\w*+)[^`]*")
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"[^"]*+"')
_CELLS = re.compile(r"\S *+\t\s*+\S|\A\||[^\s;];[^\s;]")
_COMMA = re.compile(r"[^\s,],[^\s\d,]")
_PAIR = re.compile(r"\S (?:[-–—=→]|--?>) \S")
_SENTENCES = re.compile(r"[a-zäöüß]{3}[.!?] [A-ZÄÖÜ]")
_LEAD_IN = re.compile(
    r"(?:(?:learning )?(?:goals?|objectives|outcomes)|lernziele?):?"
    r"|.* (?:to|can|will|können|kann)\W+",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"""\W*(?:homework|pre-?requisites?|grading|assessments?|assignments?|resources|readings
    |(?:required\ )?materials?|textbooks?|references|policies|office\ hours|contact|hausaufgaben?
    |voraussetzungen|vorkenntnisse|materialien|literatur|bewertung|leistungsbewertung)\W*""",
    re.IGNORECASE | re.VERBOSE,
)
"""These may also be what a course is about, so their items are kept."""
_BOLD_LINE = 7
"""A line in bold, or a few words in italics, is a heading below Markdown's six."""
_LONGEST_LABEL = 5
_LONGEST_PAIR = 6
_LONGEST_PARSED = 4000
_SAMPLE = 64 * 1024


@dataclass(slots=True)
class _Line:
    row: int
    text: str
    indent: int
    level: int = 0
    """The level of a heading."""
    marker: int = 0
    """The kind of an item's marker, counted from 1."""
    is_prose: bool = False
    children: list["_Line"] = field(default_factory=list)


def is_outline(text: str) -> bool:
    lines = list(_lines(_QUOTED_CELL.sub("x", text[:_SAMPLE])))
    body = [line for line in lines if not line.level]
    headings, margin = len(lines) - len(body), min((line.indent for line in body), default=0)
    if not body:
        return headings > 1
    items = [line for line in body if line.marker or line.indent > margin]
    has_words = sum(any(map(str.isalpha, line.text)) for line in body) > 0.85 * len(body)
    rows = [
        it for it in body if _CELLS.search(it.text) or (not it.marker and _COMMA.search(it.text))
    ]
    if 3 * len(rows) > len(body) or not has_words or _is_word_list(body, headings, margin):
        return False
    return bool(items) and (headings > 0 or 3 * len(items) > len(body))


def _is_word_list(body: list[_Line], headings: int, margin: int) -> bool:
    """Lines of `a - b` are cards, unless they are nested, or are long and stand under headings."""
    pairs = [line for line in body if _PAIR.search(line.text) and line.indent <= margin + 1]
    is_short = sum(len(line.text.split()) for line in pairs) <= _LONGEST_PAIR * len(pairs)
    return len(pairs) >= 0.75 * len(body) and (is_short or headings < 2)


def read(text: str, file: str, notices: Notices, limits: Limits) -> Draft:
    if text.count("\n") + text.count("\r") > 4 * limits.rows:
        raise notices.refusal("files.too_many_rows", Origin(file), most=limits.rows)
    lines = _joined(list(_lines(text)))
    _mark_prose(lines)
    # The lines of one paragraph keep the same distance between their row and their position.
    prose = enumerate(line for line in lines if line.is_prose)
    for _, group in groupby(prose, lambda it: it[1].row - it[0]):
        paragraph = [line for _, line in group]
        start = one_line(" ".join(line.text for line in paragraph), 80)
        notices.remark("sheets.prose", Origin(file, row=paragraph[0].row), text=start)
    for line, below in pairwise(lines):
        if _ASIDE.fullmatch(line.text) and not below.is_prose and _is_inside(below, line):
            notices.remark("sheets.aside", Origin(file, row=line.row), text=_plain(line.text))
    if re.search(r"\]\((?:https?:|[\w./#-]+\))", text):
        notices.remark("sheets.outline_links", Origin(file))
    top = _nested(lines, file, notices, limits)
    draft = Draft(file)
    if _is_title(top):
        draft.title, top = _plain(top[0].text), top[0].children + top[1:]
    if all(line.level for line in lines):  # Then the innermost headings are the items.
        for line in lines:
            line.level = 0
    draft.entries += _entries(top, (), file, limits)
    return draft


def _lines(text: str) -> Iterator[_Line]:
    """Yields the lines that have content. Code is prose, but a chat may fence the outline."""
    text = re.sub(r"\r\n?", "\n", text)
    rows = _NO_CONTENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    fence: str | None = None
    for number, (row, below) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        core = row.strip()
        if opening := _FENCE.fullmatch(core):
            fence = opening[1] if fence is None else None
        elif core and not _RULE.fullmatch(core):
            line = _Line(number, core, len(row[: len(row) - len(row.lstrip())].expandtabs(4)))
            line.is_prose = fence not in (None, "markdown", "md", "text") or core[0] in ">|"
            yield line if line.is_prose else _classified(line, below.strip())


def _classified(line: _Line, below: str) -> _Line:
    if heading := _HEADING.match(line.text):
        bare = line.text.rstrip("#")
        line.level = len(heading[1])
        line.text = (bare if bare.endswith(" ") else line.text)[heading.end() :].strip()
    elif marker := MARKER.match(line.text):
        line.marker, line.text = marker.lastindex or 0, line.text[marker.end() :]
    elif _UNDERLINE.fullmatch(below) and not line.text.endswith("."):
        line.level = 1 if below[0] == "=" else 2
    elif _EMPHASISED.fullmatch(line.text) and not line.indent:
        line.level = _BOLD_LINE
    return line


def _joined(lines: list[_Line]) -> list[_Line]:
    """Joins the lines of an item that is wrapped."""
    joined: list[_Line] = []
    parts: list[list[str]] = []
    for above, line in zip([None, *lines], lines, strict=False):
        is_plain = not (line.level or line.marker or line.is_prose)
        is_next = above and above.row + 1 == line.row and joined[-1].marker
        is_inside = (
            is_next and line.indent > joined[-1].indent and joined[-1].marker >= _FIRST_BULLET
        )
        if is_plain and is_next and (line.text[0].islower() or (is_inside and _is_open(above))):
            parts[-1].append(line.text)
        else:
            joined.append(line)
            parts.append([line.text])
    for line, texts in zip(joined, parts, strict=True):
        line.text = " ".join(texts)
    return [line for line in joined if line.text]


def _is_open(line: _Line | None) -> bool:
    """Whether the line is long enough to have been wrapped, and ends no sentence."""
    return line is not None and len(line.text) > 50 and line.text[-1] not in ".!?"


def _mark_prose(lines: list[_Line]) -> None:
    """A line without a marker counts only if it heads others, or is indented as all goals are."""
    has_bullets = any(line.marker >= _FIRST_BULLET for line in lines)
    has_headings = any(0 < line.level < _BOLD_LINE for line in lines)
    margin = min((line.indent for line in lines), default=0)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if line.level or line.marker or line.is_prose:
            continue
        heads = below is not None and not below.level and _is_inside(below, line)
        is_sentence = line.text[-1] in ".:!" and line.text.count(" ") >= _LONGEST_LABEL
        if heads:
            is_topic = not has_headings or line.indent > margin
            is_topic = is_topic or bool(below and below.indent > line.indent and not below.marker)
            line.is_prose = is_sentence or not is_topic or bool(_LEAD_IN.fullmatch(line.text))
        elif line is lines[0]:
            line.is_prose = has_headings or line.text[-1] in ".:!"
            line.level = int(not line.is_prose)
        else:
            is_goal = line.indent > margin and not has_bullets
            line.is_prose = not is_goal or bool(
                line.text[-1] == "." and _SENTENCES.search(line.text)
            )


def _is_inside(line: _Line, outer: _Line) -> bool:
    if line.level or outer.level:
        return bool(outer.level) and (not line.level or line.level > outer.level)
    # Markers are often a space apart, as those of 9. and 10. are.
    if line.marker and abs(line.indent - outer.indent) < 2:
        return line.marker > outer.marker
    return line.indent > outer.indent


def _nested(lines: list[_Line], file: str, notices: Notices, limits: Limits) -> list[_Line]:
    top: list[_Line] = []
    around: list[_Line] = []
    for line in lines:
        # Prose at the margin ends a list, so the next list is not part of its last item.
        ends_list = line.is_prose and not line.indent
        while around and ends_list and around[-1].marker:
            around.pop()
        if line.is_prose:
            continue
        while around and not _is_inside(line, around[-1]):
            around.pop()
        if len(around) > limits.topic_levels + 1:
            origin = Origin(file, row=line.row)
            raise notices.refusal("build.too_deep", origin, most=limits.topic_levels)
        (around[-1].children if around else top).append(line)
        around.append(line)
    return top


def _is_title(top: list[_Line]) -> bool:
    """The first line is the title if everything else is in it, or if nothing is."""
    if not top or top[0].marker:
        return False
    first = top[0]
    if len(top) > 1:
        return not first.children
    return first.level == 1 or any(child.children for child in first.children)


def _entries(
    lines: list[_Line], path: tuple[str, ...], file: str, limits: Limits
) -> Iterator[Entry]:
    for line in lines:
        text, origin = _plain(line.text), Origin(file, row=line.row)
        title = one_line(text, limits.title_length)
        kind = Topic if line.children or line.level else Goal
        description = line.text if len(text) > limits.title_length else ""
        yield kind(title=title, origin=origin, path=path, description=description)
        yield from _entries(line.children, (*path, title), file, limits)


def _plain(markdown: str) -> str:
    return as_title(markdown[:_LONGEST_PARSED]).strip().removesuffix(":").strip()
