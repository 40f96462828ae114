"""Turns what Anki gives to LaTeX, in `[latex]`, `[$]` or `[$$]`, into HTML with formulas."""

import hashlib
import re
from collections.abc import Mapping
from html import escape, unescape
from typing import Any

from pylatexenc import latex2text, latexwalker

from skillpilot.importing.markup.context import STEP, Context
from skillpilot.importing.markup.macros import without_comments, without_macros
from skillpilot.importing.markup.maths import bracketed, is_typeset
from skillpilot.importing.readers.anki.templates import HTML_TAG
from skillpilot.typesetting.macros import Macro

_LATEX = re.compile(r"\[(latex|\$\$?)\]((?:(?!\[/?\1\]).)*+)\[/\1\]", re.DOTALL | re.IGNORECASE)
_AROUND = {"latex": "%s", "$": "$%s$", "$$": r"\begin{displaymath}%s\end{displaymath}"}
_NEW_LINE = re.compile(r"<br ?/?>|<div>", re.IGNORECASE)
# While the LaTeX is read, a character for private use stands in for each tag of HTML.
_FIRST_PLACE = 0xF0000
_PLACE = re.compile("[\U000f0000-\U000ffffd]")
_NO_WORDS = re.compile(r"(?<=[A-Za-z}_^])\{[^{}]*\}|\\[A-Za-z]+")
_PROSE = re.compile(
    r"\$|\\[(\[]|\\(?:begin|emph|text[bcit]|underline|it|bf|color|verb|(?:sub)*section)"
)
_WORDS = re.compile(r"[^\W\d_]{4}|[^\W\d_]{2} +[^\W\d_]{2}")

_GRAMMAR = latexwalker.get_default_latex_context_db()
_SYMBOLS = latex2text.LatexNodes2Text()
_ACCENTS = frozenset("'`\"^~=.cHkbdruv")


def _table(tags: Mapping[str, str]) -> dict[str, str]:
    return {name: tag for tag, names in tags.items() for name in names.split()}


_COMMANDS = _table(
    {
        "b": "textbf underline",
        "i": "emph textit textsl",
        "code": "texttt url",
        "h3": "section subsection subsubsection",
        "span": "text textrm textsf textsc textup textmd mbox",
        "font": "textcolor colorbox",
    }
)
# These apply to the rest of their group. The library knows no argument of the second kind.
_SWITCHES = _table(
    {"b": "bf bfseries", "i": "em it itshape sl", "code": "tt ttfamily", "font": "color"}
)
_BEFORE_GROUP = _table({"sup": "textsuperscript", "sub": "textsubscript", "b": "paragraph uline"})
_FIXED = _table(
    {
        "<br>": "\\ newline linebreak",
        "<p>": "par bigskip medskip smallskip vspace",
        **{"„": "glqq", "“": "grqq", "‚": "glq", "‘": "grq"},
        " ": "hfill hspace quad qquad",
        "": "noindent centering raggedright hline label rm sf sc normalfont textnormal - / tiny"
        " scriptsize footnotesize small normalsize large Large LARGE huge Huge",
    }
)
_ENVIRONMENTS = _table(
    {
        "ul": "itemize description compactitem",
        "ol": "enumerate compactenum",
        "table": "tabular",
        "blockquote": "quote quotation",
        "div": "center flushleft flushright document",
    }
)
_LABEL = re.compile(r"\s*\[(?:[^][]{0,99}\\([aA]lph|[rR]oman)|(?:[^][=]*label *=)?\W*([aAiI])\b)")
_ONE_FORMULA = ("math", "displaymath", "equation", "equation*")


def without_latex(html: str, macros: Mapping[str, Macro], context: Context) -> str:
    return _LATEX.sub(lambda found: _converted(found, macros, context), html)


def _converted(found: re.Match[str], macros: Mapping[str, Macro], context: Context) -> str:
    context.spend(STEP * len(found[0]))
    around, html = _AROUND[found[1].lower()], _NEW_LINE.sub("\n", found[2])
    reader = _Reader()
    tex = without_macros(without_comments(reader.with_places(html)), macros, context)
    converted = reader.read(tex, around)
    if reader.unread:
        # Anki names the picture that it has made of the LaTeX after the source.
        source = around % unescape(HTML_TAG.sub("", html)).replace("\xa0", " ")
        name = f"latex-{hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()}"
        for picture in (f"{name}.png", f"{name}.svg"):
            if context.media(picture):
                context.left_out("tex_picture", reader.unread[0])
                return f'<img src="{picture}" alt="{escape(source[:200])}">'
        context.left_out("tex", " ".join(reader.unread[0].split()))
    return converted


class _Reader:
    def __init__(self) -> None:
        self.unread: list[str] = []
        self._tags: list[str] = []

    def with_places(self, html: str) -> str:
        def place(tag: re.Match[str]) -> str:
            self._tags.append(tag[0])
            return chr(_FIRST_PLACE + min(len(self._tags) - 1, 0xFFFD))

        return unescape(HTML_TAG.sub(place, html.replace("</div>", ""))).replace("\xa0", " ")

    def read(self, tex: str, around: str) -> str:
        if around != "%s" and "$" not in tex:
            return self._formula(tex, is_display=around != "$%s$")
        if _is_bare_formula(tex):
            return self._formula(tex, is_display=True)
        try:
            # The library cannot read a `\\` at the very end.
            walker = latexwalker.LatexWalker(around % tex + "{}", _GRAMMAR, tolerant_parsing=False)
            html = self._nodes(walker.get_latex_nodes()[0])
        # The library meets a missing argument with whatever error comes first.
        except (
            latexwalker.LatexWalkerError,
            RecursionError,
            LookupError,
            AttributeError,
            TypeError,
        ):
            self.unread.clear()
            html = self._source(tex)
        tags = dict(enumerate(self._tags, _FIRST_PLACE))
        return html.translate(tags)

    def _nodes(self, nodes: list[Any], *, is_table: bool = False) -> str:
        html, closing, pending = [], "", ""
        for node in nodes:
            name = getattr(node, "macroname", "")
            if name in _SWITCHES:
                html.append(f"<{_tag(_SWITCHES[name], node)}>")
                closing = f"</{_SWITCHES[name]}>{closing}"
            elif is_table and (name == "\\" or node.latex_verbatim() == "&"):
                html.append("<tr><td>" if name else "<td>")
            elif name not in _BEFORE_GROUP:
                html.append(_inside(pending, self._node(node)) if pending else self._node(node))
            pending = _BEFORE_GROUP.get(name, "")
        return "".join(html) + closing

    def _node(self, node: Any) -> str:
        match node:
            case latexwalker.LatexCharsNode():
                return re.sub(r"\n\s*\n", "<br><br>", escape(node.chars))
            case latexwalker.LatexGroupNode():
                return self._nodes(node.nodelist)
            case latexwalker.LatexMathNode():
                return self._formula(
                    _source_of(node.nodelist), is_display=node.displaytype == "display"
                )
            case latexwalker.LatexEnvironmentNode():
                return self._environment(node, node.environmentname)
            case latexwalker.LatexMacroNode():
                return self._command(node, node.macroname)
        return escape(_SYMBOLS.node_to_text(node).strip(" ") or "&")

    def _command(self, node: Any, name: str) -> str:
        given = [each for each in getattr(node.nodeargd, "argnlist", ()) if each]
        if name in _COMMANDS:
            return _inside(_tag(_COMMANDS[name], node), self._node(given[-1]))
        if name in _FIXED:
            return _FIXED[name]
        if name == "item":
            return "<li>" + "".join(f"<b>{self._node(label)}</b> " for label in given)
        if name == "verb":
            return _inside("code", escape(node.nodeargd.verbatim_text))
        if name == "ensuremath":
            return self._formula(_source_of(given), is_display=False)
        symbol = _SYMBOLS.node_to_text(node) if not given or name in _ACCENTS else ""
        return escape(symbol or (name if name.endswith("TeX") else "")) or self._source(
            node.latex_verbatim()
        )

    def _environment(self, node: Any, name: str) -> str:
        if name == "verbatim":
            return _inside("pre", escape(node.nodeargd.verbatim_text))
        if name in _ONE_FORMULA:
            return self._formula(_source_of(node.nodelist), is_display=name != "math")
        if name == "tabular":
            rows = self._nodes(node.nodelist, is_table=True).strip().removesuffix("<tr><td>")
            return _inside("table", f"<tr><td>{rows}")
        if _ENVIRONMENTS.get(name) == "ol" and (
            label := _LABEL.match(node.latex_verbatim().partition("}")[2])
        ):
            kind = (label[1] or label[2])[0].replace("r", "i").replace("R", "I")
            return _inside(f"ol type={kind}", self._nodes(node.nodelist))
        if name in _ENVIRONMENTS:
            return _inside(_ENVIRONMENTS[name], self._nodes(node.nodelist))
        if is_typeset(_PLACE.sub("", node.latex_verbatim())):
            return self._formula(node.latex_verbatim(), is_display=True)
        return _inside("div", self._source(rf"\begin{{{name}}} ") + self._nodes(node.nodelist))

    def _formula(self, tex: str, *, is_display: bool) -> str:
        if not (tex := " ".join(_PLACE.sub("", tex).split())):
            return ""
        if not is_typeset(tex):
            self.unread.append(tex)
        return escape(bracketed(tex + " " * tex.endswith("\\"), is_display=is_display))

    def _source(self, tex: str) -> str:
        self.unread.append(_PLACE.sub("", tex))
        return escape(tex)


def _is_bare_formula(tex: str) -> bool:
    """LaTeX itself wants a dollar sign here, but the meaning is clear."""
    if _PROSE.search(tex) or not re.search(r"[_^]|\\[A-Za-z]", tex):
        return False
    return not _WORDS.search(_NO_WORDS.sub("0", tex)) and is_typeset(_PLACE.sub("", tex))


def _tag(tag: str, node: Any) -> str:
    """LaTeX has its own names for colours. All that counts is that different ones differ."""
    if tag != "font":
        return tag
    name = node.nodeargd.argnlist[1].latex_verbatim()
    return tag if name == "{black}" else f"font color=#ff00{sum(map(ord, name)) % 256:02x}"


def _inside(tag: str, html: str) -> str:
    return f"<{tag}>{html}</{tag.split()[0]}>"


def _source_of(nodes: list[Any]) -> str:
    return "".join(node.latex_verbatim() for node in nodes)
