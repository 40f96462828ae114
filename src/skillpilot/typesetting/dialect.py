"""Markdown without the rules that would swallow an answer such as "1.", "> 5" or "2*3*4"."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from skillpilot.typesetting.allowance import metered_markdown

_DEEPEST_LABEL = 6
_NESTING = re.compile(r"!?\[(?![^][\\`<]*\])")
_HEADING = re.compile(r"#+ +[^\s#]")
_ADDRESS = re.compile(r"\]:\s*<?(https?:|mailto:|\.?/|assets/)")
_STAR_BETWEEN_TERMS = re.compile(r"(?<=[^\s*_(\[\"'„“‘/:.,;!?–—-])\*(?=[^\s*_)\]\"'“”’/:.,;!?–—-])")


def school_markdown() -> MarkdownIt:
    markdown = metered_markdown({"breaks": True})
    markdown.block.ruler.before("table", "only_line", _only_line)
    markdown.block.ruler.at("reference", _reference)
    markdown.core.ruler.after("block", "lists", _lists)
    markdown.inline.ruler.before("emphasis", "star", _star)
    markdown.inline.ruler.before("link", "deep_label", _deep_label)
    # An address is shown as it was written. Decoded, it could spell a formula's placeholder.
    markdown.normalizeLinkText = lambda link: link  # type: ignore[method-assign]
    return markdown


def _only_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A text of one line is a paragraph or a heading, never a list, quotation or rule."""
    if "is_one_line" not in state.env:
        state.env["is_one_line"] = "\n" not in state.src.strip() and not _HEADING.match(state.src)
    return state.env["is_one_line"] and paragraph(state, start, end, silent)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[m]: metre` defines no link, and must not vanish as a definition does."""
    line = state.src[state.bMarks[start] : state.eMarks[start]]
    return bool(_ADDRESS.search(line)) and reference(state, start, end, silent)


def _star(state: StateInline, silent: bool) -> bool:
    """A star between two terms, as in `2*3` or `Schüler*innen`, starts no emphasis."""
    if not _STAR_BETWEEN_TERMS.match(state.src, state.pos):
        return False
    if not silent:
        state.append_pending("*")
    state.pos += 1
    return True


def _deep_label(state: StateInline, silent: bool) -> bool:
    """Gives up the search for the end of a link's label when brackets nest deeply.

    The parser itself gives up only at depth 100, so intervals such as `[0, 1[` would use up
    the text's allowance. Lowering its own limit would also cut off nested lists.
    """
    if silent and state.level > _DEEPEST_LABEL and _NESTING.match(state.src, state.pos):
        state.pos = state.posMax
        return True
    return False


def _lists(state: StateCore) -> None:
    root, lines = SyntaxTreeNode(state.tokens), state.src.split("\n")
    for node in root.walk():
        if node.type == "ordered_list":
            _keep_numbers(node)
    state.tokens[:] = [
        token
        for block in root.children
        for token in (_as_written(block, lines) if _is_lone_item(block) else block.to_tokens())
    ]


def _keep_numbers(numbered: SyntaxTreeNode) -> None:
    """Keeps the author's numbers, since Markdown would show "1." and "3." as 1 and 2.

    Only an item that repeats the list's first number is numbered automatically.
    """
    first = int(numbered.children[0].info)
    for position, item in enumerate(numbered.children, first):
        if int(item.info) not in {first, position}:
            item.attrs["value"] = int(item.info)


def _is_lone_item(block: SyntaxTreeNode) -> bool:
    """A list of one item is usually no list, but a line that starts like "3. Oktober"."""
    if not block.type.endswith("_list") or len(block.children) > 1:
        return False
    return [each.type for each in block.children[0].children] in ([], ["paragraph"])


def _as_written(block: SyntaxTreeNode, lines: list[str]) -> list[Token]:
    source = "\n".join(lines[slice(*block.map or (0, 0))]).strip()
    return [
        Token("paragraph_open", "p", 1, block=True),
        Token("inline", "", 0, level=1, content=source, children=[]),
        Token("paragraph_close", "p", -1, block=True),
    ]
