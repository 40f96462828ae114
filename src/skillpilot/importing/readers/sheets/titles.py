"""Tells a title from the other texts above a header, such as the date of an export."""

import re

_TITLE_LABEL = re.compile(r"(title|titel)\s*:\s*", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"#+ ")
_NO_TITLE = re.compile(
    r"""
    \#(?!\d) | //           # a comment
    | [\W\d_]*\Z            # a date, a number or a line
    | [^:]*:\ ?_[\ _]*\Z    # a blank to fill in, as in "Name: ____"
    """,
    re.VERBOSE,
)
_STAMP = re.compile(
    r"""
    (last\ |zuletzt\ )?
      ( exported | created | generated | printed | saved | updated | modified | downloaded
      | exportiert | erstellt | gedruckt | gespeichert | aktualisiert | geändert )
      (\s*: | \ (\d|(on|at|by|from|with|am|von|aus|mit)\b))
    | (date|version|author|teacher|source|datum|stand|autor|autorin|lehrkraft|quelle)(\s*:|\ \d)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def is_label(text: str) -> bool:
    """Whether a row that starts so is about the table, as `Class:` and `Exported on …` are."""
    return text.endswith(":") or bool(_STAMP.match(text))


def split_title(texts: list[str], *, is_markdown: bool) -> tuple[str, list[str]]:
    """Divides a row's texts into its title, which may be empty, and those that are left over."""
    title, *rest = (" ".join(text.split()) for text in texts)
    if label := _TITLE_LABEL.match(title) or (is_markdown and _MARKDOWN_HEADING.match(title)):
        title = title[label.end() :]
        return (title, rest) if title or not rest else (rest[0], rest[1:])
    is_other = _NO_TITLE.match(title) or _STAMP.match(title) or (title.endswith(":") and rest)
    return ("", texts) if is_other else (title, rest)
