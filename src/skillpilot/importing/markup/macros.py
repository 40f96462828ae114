"""Reads TeX's definitions and applies them, since each of our formulas must stand alone."""

import re
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from contextlib import suppress

from skillpilot.importing.markup.context import STEP, Context, Macro

_DEFINERS = (
    r"(?:re)?newcommand|providecommand|[egx]?def|let|Declare(?:MathOperator|PairedDelimiter)"
)
DEFINITION = re.compile(rf"\\(?:{_DEFINERS})(?![A-Za-z])")
_COMMAND = re.compile(r"\\(?:[A-Za-z]{1,40}|.)", re.DOTALL)
_TOKEN = re.compile(rf"{_COMMAND.pattern}|#[1-9]|.", re.DOTALL)
_COMMENT = re.compile(r"(\\.)|%[^\n]*\n?")
# MathJax's configuration has `macros: {R: "\\mathbb{R}", bold: ["{\\bf #1}", 1]}`.
_CONFIGURED = re.compile(
    r"""[{,]\s*+["']?\\*+([A-Za-z]++)["']?\s*+:\s*+\[?\s*+(["'])((?:\\.|(?!\2)[^\\\n])*+)\2(?:\s*+,\s*+(\d))?"""
)
_GROWTH = 50
_MOST_TOKENS = 20_000
"""This limits one formula, so that a macro without end leaves enough for the others."""


class _Unusable(Exception):
    """A definition or an argument is incomplete, or a macro has no end."""


def without_comments(tex: str) -> str:
    return _COMMENT.sub(r"\1", tex)


def defined_in(text: str, context: Context) -> dict[str, Macro]:
    macros: dict[str, Macro] = {}
    if DEFINITION.search(text):
        context.spend(STEP * len(text))
        tokens = _Tokens(text)
        while tokens:
            with suppress(_Unusable):
                if DEFINITION.fullmatch(token := tokens.pop()):
                    _define(token, tokens, macros)
    return macros


def configured_in(script: str) -> dict[str, Macro]:
    return {
        f"\\{name}": Macro(_TOKEN.findall(re.sub(r"\\(.)", r"\1", body)), int(arguments or 0))
        for name, _, body, arguments in _CONFIGURED.findall(
            script.replace("Macros", "macros").partition("macros")[2]
        )
    }


def expanded(tex: str, macros: Mapping[str, Macro], context: Context) -> str:
    """The TeX without definitions and macros, or unchanged if that cannot be had."""
    if not (DEFINITION.search(tex) or (macros and any(c in macros for c in _COMMAND.findall(tex)))):
        return tex
    context.spend(STEP * len(tex))
    try:
        done = _expanded(_Tokens(tex), ChainMap({}, macros), context)  # type: ignore[arg-type]
    except _Unusable:
        return tex
    # A letter must not run into the name of the command before it.
    return "".join(
        f"{token} " if token[1:].isalpha() and following[:1].isalpha() else token
        for token, following in zip(done, [*done[1:], ""], strict=False)
    )


class _Tokens(list[str]):
    """What is still to be read, with the next token last."""

    def __init__(self, tex: str) -> None:
        super().__init__(reversed(_TOKEN.findall(tex)))

    def take(self, token: str) -> bool:
        while self and self[-1].isspace():
            self.pop()
        return self[-1:] == [token] and bool(self.pop())

    def argument(self) -> list[str]:
        if self.take("{"):
            return self._until("}")
        if not self:
            raise _Unusable
        return [self.pop()]

    def option(self) -> list[str] | None:
        return self._until("]") if self.take("[") else None

    def _until(self, closing: str) -> list[str]:
        found: list[str] = []
        depth = 0
        while self:
            if (token := self.pop()) == closing and not depth:
                return found
            depth += (token == "{") - (token == "}")
            found.append(token)
        raise _Unusable


def _expanded(tokens: _Tokens, macros: MutableMapping[str, Macro], context: Context) -> list[str]:
    context.tokens_left += _GROWTH * sum(map(len, tokens))
    done, least_left = [], max(0, context.tokens_left - _MOST_TOKENS)
    while tokens:
        token = tokens.pop()
        if DEFINITION.fullmatch(token):
            _define(token, tokens, macros)
        elif macro := macros.get(token):
            allowed = context.tokens_left - least_left
            if len(macro.body) > allowed:
                raise _Unusable
            pieces = _applied(macro, tokens)
            cost = 1 + sum(len(piece) or 1 for piece in pieces)
            context.tokens_left -= min(cost, allowed)
            if cost > allowed:
                raise _Unusable
            context.spend(STEP * cost)
            tokens += reversed([each for piece in pieces for each in piece])
        else:
            done.append(token)
    return done


def _applied(macro: Macro, tokens: _Tokens) -> list[list[str]]:
    given = []
    if macro.default is not None:
        given.append(macro.default if (option := tokens.option()) is None else option)
    given += (tokens.argument() for _ in range(macro.arguments - len(given)))
    arguments = {f"#{number}": each for number, each in enumerate(given, 1)}
    return [arguments.get(token, [token]) for token in macro.body]


def _define(definer: str, tokens: _Tokens, macros: MutableMapping[str, Macro]) -> None:
    star = "*" * tokens.take("*")
    name = "".join(tokens.argument()).strip()
    if not _COMMAND.fullmatch(name):
        raise _Unusable
    if definer == r"\let":
        tokens.take("=")
        # With a space, the name keeps its present meaning when it is defined anew.
        macros[name] = macros.get(old := "".join(tokens.argument())) or Macro([f"{old} "])
    elif definer == r"\DeclareMathOperator":
        macros[name] = Macro([rf"\operatorname{star}", "{", *tokens.argument(), "}"])
    elif definer == r"\DeclarePairedDelimiter":
        macros[name] = Macro([r"\left", *tokens.argument(), "#1", r"\right", *tokens.argument()], 1)
    elif definer.endswith("def"):
        count = 0
        while tokens.take(f"#{count + 1}"):
            count += 1
        if tokens[-1:] != ["{"]:
            raise _Unusable
        macros[name] = Macro(tokens.argument(), count)
    else:
        stated, default = "".join(tokens.option() or "0").strip(), tokens.option()
        if not re.fullmatch("[0-9]", stated):
            raise _Unusable
        macros[name] = Macro(tokens.argument(), int(stated), default)
