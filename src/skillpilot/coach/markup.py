"""Prepares an author's Markdown for a chat."""

import re

_IMAGE = re.compile(r"!\[[^\]\n]*\]\([^)\n]*\)|\A\s*IMAGE_PATH:[^\n]*\n?")
# Code is matched first, so that it stays as it is. As in Pandoc, inline TeX hugs its dollar signs
# and no digit follows it, which leaves prices alone.
_TEX = re.compile(
    r"```.*?```|`[^`\n]*`|\\\$"
    r"|\$\$(?P<display>.+?)\$\$"
    r"|\$(?!\s)(?P<inline>(?:\\.|[^$\\\n])+)(?<!\s)\$(?!\d)",
    re.DOTALL,
)


def with_chat_math(text: str) -> str:
    """Chats render TeX between `\\(…\\)` and `\\[…\\]`, and show dollar signs as they are."""

    def convert(match: re.Match[str]) -> str:
        if match["display"]:
            return rf"\[{match['display']}\]"
        return rf"\({match['inline']}\)" if match["inline"] else match[0]

    return _TEX.sub(convert, text)


def without_images(text: str) -> tuple[str, bool]:
    """The text, and whether it had an image. A chat cannot load them, the cockpit can."""
    plain, count = _IMAGE.subn("", text)
    return plain.strip(), count > 0


def one_line(text: str, limit: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 3].rstrip()}..."
