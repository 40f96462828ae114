r"""Expands a formula's macros, within a budget that is in proportion to the formula's length.

The converter can expand them too, but limits only the number of expansions. Each may double the
formula, so `\def\a#1{\a{#1#1}}\a x` would take all memory.
"""

import re
from collections import ChainMap
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from skillpilot.typesetting.tex import COMMAND, Reader, RefusedTex, joined, tokens_of

_LATEX_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand")
_PLAIN_DEFINERS = (r"\def", r"\gdef", r"\edef", r"\xdef")
_DECLARERS = (r"\DeclareMathOperator", r"\DeclarePairedDelimiter")
DEFINERS = frozenset([r"\let", *_LATEX_DEFINERS, *_PLAIN_DEFINERS, *_DECLARERS])


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: Sequence[str] | None = None
    """With these tokens, the first argument is optional and stands in square brackets."""
    is_final: bool = False
    r"""`\let` keeps a command's meaning, even if that command is defined anew."""

    @cached_property
    def tokens(self) -> list[str]:
        return tokens_of(self.body)


def has_macros(tex: str, macros: Mapping[str, Macro]) -> bool:
    return any(each in macros or each in DEFINERS for each in COMMAND.findall(tex))


def expanded(reader: Reader, macros: Mapping[str, Macro], *, keeps_spaces: bool = False) -> str:
    """The TeX without its definitions, and with neither its own macros nor `macros`."""
    own: dict[str, Macro] = {}
    known, done = ChainMap(own, macros), []  # type: ignore[arg-type]
    for token in reader:
        if token in DEFINERS:
            define(token, reader, known)
        elif not (macro := own.get(token) or macros.get(token)):
            done.append(token)
        elif macro.is_final:
            done.append(macro.body)
        else:
            if not keeps_spaces:
                reader.skip_spaces()
            _expand(macro, reader)
    return joined(done)


def define(definer: str, reader: Reader, known: MutableMapping[str, Macro]) -> None:
    """Reads the definition that follows the `definer`."""
    star = "*" if reader.takes("*") else ""
    name = "".join(reader.argument()).strip()
    if not COMMAND.fullmatch(name):
        raise RefusedTex(f"{definer} must be followed by the name of a command.")
    if definer == r"\DeclareMathOperator":
        macro = Macro(rf"\operatorname{star}{{{joined(reader.argument())}}}")
    elif definer == r"\DeclarePairedDelimiter":
        left, right = reader.argument(), reader.argument()
        macro = Macro(joined([r"\left", *left, "#1", r"\right", *right]), 1)
    elif definer == r"\let":
        reader.takes("=")
        meaning = next(iter(reader.argument()), r"\relax")
        macro = known.get(meaning, Macro(meaning, is_final=True))
    else:
        macro = _latex_macro(reader) if definer in _LATEX_DEFINERS else _plain_macro(reader)
    if definer != r"\providecommand" or name not in known:
        known[name] = macro


def _expand(macro: Macro, reader: Reader) -> None:
    values: list[Sequence[str]] = []
    if macro.default is not None:
        values.append(macro.default if (option := reader.option()) is None else option)
    values += [reader.argument() for _ in range(len(values), macro.arguments)]
    by_token = {f"#{number}": each for number, each in enumerate(values, 1)} | {"##": ["#"]}
    for token in reversed(macro.tokens):
        reader.pay(token in by_token)
        reader.put_back(by_token.get(token, [token]))


def _plain_macro(reader: Reader) -> Macro:
    parameters = "".join(reader.until("{")).strip()
    if not re.fullmatch("(?:#[1-9])*", parameters):
        raise RefusedTex("A macro's parameters must be written #1#2, with nothing between.")
    return Macro(joined(reader.until("}")), parameters.count("#"))


def _latex_macro(reader: Reader) -> Macro:
    count, default = "".join(reader.option() or "0").strip(), reader.option()
    if not re.fullmatch("[0-9]", count):
        raise RefusedTex("A macro has 0 to 9 arguments.")
    return Macro(joined(reader.argument()), int(count), default)
