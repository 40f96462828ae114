r"""Expands a formula's macros, within a budget that is in proportion to the formula's length.

The converter can expand them too, but limits only the number of expansions. Each may double the
formula, so `\def\a#1{\a{#1#1}}\a x` would take all memory.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from skillpilot.typesetting.tex import Reader, RefusedTex, joined, tokens_of

__all__ = ["DEFINERS", "Macro", "RefusedTex", "expanded"]

_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_LATEX_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareMathOperator")
DEFINERS = frozenset([r"\def", r"\gdef", r"\let", *_LATEX_DEFINERS])


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None
    """With it, the first argument is optional and stands in square brackets."""
    is_final: bool = False
    r"""`\let` keeps a command's meaning, even if that command is defined anew."""


def expanded(tex: str, macros: Mapping[str, Macro]) -> str:
    """The formula without its definitions, and with neither its own macros nor `macros`."""
    if not any(each in macros or each in DEFINERS for each in _COMMAND.findall(tex)):
        return tex
    reader, known, done = Reader(tex), dict(macros), []
    for token in reader:
        if token in DEFINERS:
            _define(token, reader, known)
        elif token not in known:
            done.append(token)
        elif known[token].is_final:
            done.append(known[token].body)
        else:
            _expand(known[token], reader)
    return joined(done)


def _expand(macro: Macro, reader: Reader) -> None:
    reader.skip_spaces()
    values = []
    if macro.default is not None:
        option, default = reader.option(), tokens_of(macro.default)
        reader.pay(len(default))
        values.append(default if option is None else option)
    values += [reader.argument() for _ in range(len(values), macro.arguments)]
    by_token = {"##": ["#"]} | {f"#{number}": each for number, each in enumerate(values, 1)}
    for token in reversed(tokens_of(macro.body)):
        reader.pay(token in by_token)
        reader.put_back(by_token.get(token, [token]))


def _define(definer: str, reader: Reader, known: dict[str, Macro]) -> None:
    star = "*" if reader.takes("*") else ""
    name = "".join(reader.argument()).strip()
    if not _COMMAND.fullmatch(name):
        raise RefusedTex(f"{definer} must be followed by the name of a command.")
    if definer == r"\DeclareMathOperator":
        macro = Macro(rf"\operatorname{star}{{{joined(reader.argument())}}}")
    elif definer == r"\let":
        reader.takes("=")
        meaning = next(iter(reader.argument()), r"\relax")
        macro = known.get(meaning, Macro(meaning, is_final=True))
    else:
        macro = _latex_macro(reader) if definer in _LATEX_DEFINERS else _plain_macro(reader)
    if definer != r"\providecommand" or name not in known:
        known[name] = macro


def _plain_macro(reader: Reader) -> Macro:
    parameters = "".join(reader.until("{")).strip()
    if not re.fullmatch("(?:#[1-9])*", parameters):
        raise RefusedTex("A macro's parameters must be written #1#2, with nothing between.")
    return Macro(joined(reader.until("}")), parameters.count("#"))


def _latex_macro(reader: Reader) -> Macro:
    count, default = "".join(reader.option() or "0").strip(), reader.option()
    if not re.fullmatch("[0-9]", count):
        raise RefusedTex("A macro has 0 to 9 arguments.")
    body = joined(reader.argument())
    return Macro(body, int(count), None if default is None else joined(default))
