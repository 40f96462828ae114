"""Finds the formulas in marked text, and reports those that would be shown as their source."""

import re

from skillpilot.importing.markup.context import STEP, Context, Page
from skillpilot.importing.markup.macros import DEFINITION, without_macros
from skillpilot.importing.markup.prose import ANY_MARK, STYLE_MARK, Prose
from skillpilot.typesetting.formulas import candidates, replacing
from skillpilot.typesetting.mathml import RefusedTex, as_mathml

_LONGEST = 4900
"""Our Markdown shows a longer formula as text."""
# MathJax also takes an environment that stands in no brackets.
_FORMULA = re.compile(
    r"""
    \\\( (?P<inline>(?:[^\\]|\\[^()])*+) \\\)
    | \\\[ (?P<display>(?:[^\\]|\\[^\[\]])*+) \\\]
    | (?P<bare>\\begin\{(?P<name>[a-zA-Z]{1,20}\*?)\}
        (?:(?!\\(?:begin|end)\{(?P=name)\}).){0,4900}+ \\end\{(?P=name)\})
    | \\\\(?![(\[])
    """,
    re.DOTALL | re.VERBOSE,
)
_CLOSING = re.compile(r"(?<=\\)(?=[)\]])")
_TORN = re.compile(r"\\[(\[](?=[^\n]{0,60}?(?:\\[A-Za-z]|[_^{=]))[^\n]{1,60}")


def hold_formulas(marked: str, prose: Prose, page: Page, context: Context) -> str:
    if page.has_dollars and (found := list(candidates(marked))):
        marked = replacing(marked, found, lambda _, it: bracketed(it.tex, is_display=it.is_display))
    if "\\" not in marked:
        return marked
    context.spend(STEP * marked.count("\\") + _LONGEST * marked.count(r"\begin"))
    marked = _FORMULA.sub(lambda match: _held(match, prose, page, context), marked)
    if torn := _TORN.search(marked):
        context.left_out("tex", ANY_MARK.sub("", torn[0]))
    return marked


def bracketed(tex: str, *, is_display: bool) -> str:
    return rf"\[{tex}\]" if is_display else rf"\({tex}\)"


def is_typeset(tex: str) -> bool:
    try:
        return len(tex) <= _LONGEST and bool(as_mathml(tex, is_display=True))
    except RefusedTex:
        return False


def _held(match: re.Match[str], prose: Prose, page: Page, context: Context) -> str:
    if not match.lastgroup:
        return match[0]
    source = match[match.lastgroup]
    last_style = "".join(STYLE_MARK.findall(source)[-1:])
    tex = " ".join(without_macros(STYLE_MARK.sub("", source), page.macros, context).split())
    if tex[:1] in ("", "%") and DEFINITION.search(source):
        return last_style
    if not tex:
        return match[0]
    tex = _CLOSING.sub(" ", tex) + " " * tex.endswith("\\")
    is_whole = len(tex) <= _LONGEST and not ANY_MARK.search(tex)
    if not (is_whole and is_typeset(tex)):
        context.left_out("tex", ANY_MARK.sub("", tex))
    if not is_whole:
        return match[0]
    return prose.formula(bracketed(tex, is_display=match.lastgroup != "inline")) + last_style
