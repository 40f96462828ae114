"""Finds the formulas in marked text, in MathJax's brackets or in Anki's tags for LaTeX."""

import re

from skillpilot.importing.markup.prose import MARKS, STYLE_MARK, Prose

_LONGEST = 4900
"""Our Markdown shows a longer formula as text."""
_FORMULA = re.compile(
    r"""
    \\\( (?P<inline>(?:[^\\]|\\[^()])*+) \\\)
    | \\\[ (?P<display>(?:[^\\]|\\[^\[\]])*+) \\\]
    | \[\$\] (?P<old_inline>(?:(?!\[/?\$\]).)*+) \[/\$\]
    | \[\$\$\] (?P<old_display>(?:(?!\[/?\$\$\]).)*+) \[/\$\$\]
    | \\\\(?![(\[])
    """,
    re.DOTALL | re.VERBOSE,
)
_LATEX = re.compile(r"\[latex\]((?:(?!\[/?latex\]).)*+)\[/latex\]", re.DOTALL | re.IGNORECASE)
_DOLLARS = re.compile(r"(?<!\\)(\$\$?)([^$]++)\1")
_ANY_MARK = re.compile(f"[{MARKS}]")
_CLOSING = re.compile(r"(?<=\\)(?=[)\]])")


def hold_formulas(marked: str, prose: Prose) -> str:
    if "\\" not in marked and "[" not in marked:
        return marked
    return _FORMULA.sub(lambda match: _held(match, prose), _LATEX.sub(_bracketed, marked))


def _bracketed(latex: re.Match[str]) -> str:
    """`[latex]` holds text with formulas in it, or an environment."""
    body = latex[1]
    if "$" in body:
        return _DOLLARS.sub(lambda m: rf"\({m[2]}\)" if m[1] == "$" else rf"\[{m[2]}\]", body)
    return rf"\[{body}\]" if "\\" in body and not re.search(r"\\[(\[]", body) else body


def _held(match: re.Match[str], prose: Prose) -> str:
    if not match.lastgroup:
        return match[0]
    source = match[match.lastgroup]
    tex = " ".join(STYLE_MARK.sub("", source).split())
    if match.lastgroup.startswith("old") and re.search(r"(?<!\\)\\[()\[\]]", tex):
        return match[0]
    tex = _CLOSING.sub(" ", tex) + " " * tex.endswith("\\")
    if not tex or len(tex) > _LONGEST or _ANY_MARK.search(tex):
        return match[0]
    written = rf"\({tex}\)" if match.lastgroup.endswith("inline") else rf"\[{tex}\]"
    return prose.formula(written) + "".join(STYLE_MARK.findall(source)[-1:])
