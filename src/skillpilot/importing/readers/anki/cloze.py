"""Cloze deletions: `{{c1::text}}`, with a `::hint`, inside each other, or as `{{c1,2::text}}`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_TOKEN = re.compile(r"(\{\{c[0-9]{1,5}(?:,[0-9]{1,5}){0,99}::|\}\})")
_DEEPEST = 10


@dataclass(slots=True)
class _Gap:
    opening: str
    parts: "list[str | _Gap]" = field(default_factory=list)
    hint: str = ""

    @property
    def numbers(self) -> set[int]:
        return {int(number) for number in self.opening[3:-2].split(",")}


def numbers(text: str) -> set[int]:
    if "{{c" not in text:
        return set()
    return {number for gap in _gaps(_parse(text)) for number in gap.numbers if number}


def render(text: str, number: int, *, is_question: bool) -> str:
    """Shows or hides the gaps of this number. The result is empty if there are none."""
    parts = _parse(text)
    if not any(number in gap.numbers for gap in _gaps(parts)):
        return ""
    return _rendered(parts, number, is_question)


def only(text: str, number: int, *, is_question: bool) -> str:
    """The gaps of this number without the text around them."""
    return ", ".join(
        (gap.hint or "...") if is_question else _rendered(gap.parts, -1, False)
        for gap in _gaps(_parse(text))
        if number in gap.numbers
    )


def _rendered(parts: list[str | _Gap], number: int, is_question: bool) -> str:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part)
        elif is_question and number in part.numbers:
            pieces.append(f"<b class=cloze>[{part.hint or '...'}]</b>")
        else:
            inner = _rendered(part.parts, number, is_question)
            tag, kind = ("b", "cloze") if number in part.numbers else ("span", "cloze-inactive")
            pieces.append(f"<{tag} class={kind}>{inner}</{tag}>")
    return "".join(pieces)


def _gaps(parts: list[str | _Gap]) -> Iterator[_Gap]:
    for part in parts:
        if isinstance(part, _Gap):
            yield part
            yield from _gaps(part.parts)


def _parse(text: str) -> list[str | _Gap]:
    stack = [_Gap("")]
    for index, token in enumerate(_TOKEN.split(text)):
        is_mark, is_open = index % 2, len(stack) > 1
        if is_mark and token != "}}" and len(stack) <= _DEEPEST:
            stack.append(_Gap(token))
        elif token == "}}" and is_open:
            gap = stack.pop()
            stack[-1].parts.append(gap)
        elif is_open and not is_mark and "::" in token:
            shown, _, stack[-1].hint = token.partition("::")
            stack[-1].parts.append(shown)
        else:
            stack[-1].parts.append(token)
    # A gap that is never closed is text.
    for gap in stack[1:]:
        stack[0].parts += [gap.opening, *gap.parts, f"::{gap.hint}" if gap.hint else ""]
    return stack[0].parts
