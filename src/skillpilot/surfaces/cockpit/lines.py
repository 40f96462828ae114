"""The line of a description that tells a goal from its namesakes."""

from functools import lru_cache

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from skillpilot.coach.markup import one_line, without_images

MAX_LINE = 200
_MARKDOWN = MarkdownIt("js-default").use(dollarmath_plugin, allow_digits=False, double_inline=True)


@lru_cache(maxsize=4096)
def line_of(description: str) -> str:
    """Plain text, in which a formula stands as its source."""
    [inline] = _MARKDOWN.parseInline(one_line(without_images(description)[0], 5 * MAX_LINE))
    return one_line("".join(token.content for token in inline.children or ()), MAX_LINE)
