r"""Expands a formula's macros, within a budget that is in proportion to the formula's length.

The converter can expand them too, but limits only the number of expansions. Each may double the
formula, so `\def\a#1{\a{#1#1}}\a x` would take all memory.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_TOKEN = re.compile(r"\\[A-Za-z]{1,40}|\\.|#[1-9#]|[^\\]", re.DOTALL)
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKENS_PER_CHARACTER = 4
_MOST_TOKENS = 10_000
DEFINERS = frozenset(
    [
        r"\def",
        r"\gdef",
        r"\let",
        r"\newcommand",
        r"\renewcommand",
        r"\providecommand",
        r"\DeclareMathOperator",
    ]
)


class RefusedTex(Exception):
    """Its text is the reason, for the author."""


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None
    """With it, the first argument is optional and stands in square brackets."""


def expanded(tex: str, macros: Mapping[str, Macro]) -> str:
    """The formula without its definitions, and with neither its own macros nor `macros`."""
    if not any(each in macros or each in DEFINERS for each in _COMMAND.findall(tex)):
        return tex
    return _Expansion(tex, macros).run()


class _Expansion:
    """Each token is read once, and each that a macro adds is paid for from the budget."""

    def __init__(self, tex: str, macros: Mapping[str, Macro]) -> None:
        self._unread: list[str] = _TOKEN.findall(tex)[::-1]
        self._macros = dict(macros)
        self._budget = min(_TOKENS_PER_CHARACTER * len(tex), _MOST_TOKENS)

    def run(self) -> str:
        done = []
        while self._unread:
            token = self._unread.pop()
            if token in DEFINERS:
                self._define(token)
            elif token in self._macros:
                self._expand(self._macros[token])
            else:
                done.append(token)
        return _joined(done)

    def _expand(self, macro: Macro) -> None:
        self._skip_spaces()
        values = []
        if macro.default is not None:
            values.append(self._until("]") if self._takes("[") else self._paid(macro.default))
        values += [self._argument() for _ in range(len(values), macro.arguments)]
        by_token = {"##": ["#"]} | {f"#{number}": each for number, each in enumerate(values, 1)}
        for token in reversed(self._paid(macro.body)):
            self._pay(len(by_token.get(token, ())))
            self._unread += reversed(by_token.get(token, [token]))

    def _define(self, definer: str) -> None:
        star = "*" if self._takes("*") else ""
        name = "".join(self._argument()).strip()
        if not _COMMAND.fullmatch(name):
            raise RefusedTex(f"{definer} must be followed by the name of a command.")
        if definer == r"\DeclareMathOperator":
            macro = Macro(rf"\operatorname{star}{{{_joined(self._argument())}}}")
        elif definer == r"\let":
            self._takes("=")
            meaning = _joined(self._argument())
            macro = self._macros.get(meaning, Macro(meaning))
        else:
            macro = self._plain_macro() if definer.endswith("def") else self._latex_macro()
        if definer != r"\providecommand" or name not in self._macros:
            self._macros[name] = macro

    def _plain_macro(self) -> Macro:
        parameters = "".join(self._until("{")).strip()
        if not re.fullmatch("(?:#[1-9])*", parameters):
            raise RefusedTex("A macro's parameters must be written #1#2, with nothing between.")
        return Macro(_joined(self._until("}")), parameters.count("#"))

    def _latex_macro(self) -> Macro:
        count = "".join(self._until("]")).strip() if self._takes("[") else "0"
        if not re.fullmatch("[0-9]", count):
            raise RefusedTex("A macro has 0 to 9 arguments.")
        default = _joined(self._until("]")) if self._takes("[") else None
        return Macro(_joined(self._argument()), int(count), default)

    def _argument(self) -> list[str]:
        if self._takes("{"):
            return self._until("}")
        if not self._unread or self._unread[-1] == "}":
            raise RefusedTex("A command lacks an argument.")
        return [self._unread.pop()]

    def _until(self, closer: str) -> list[str]:
        tokens: list[str] = []
        depth = 0
        while self._unread:
            token = self._unread.pop()
            if token == closer and depth == 0:
                return tokens
            depth += (token == "{") - (token == "}")
            tokens.append(token)
        raise RefusedTex(f'A "{closer}" is missing.')

    def _takes(self, token: str) -> bool:
        self._skip_spaces()
        return self._unread[-1:] == [token] and bool(self._unread.pop())

    def _skip_spaces(self) -> None:
        while self._unread and self._unread[-1].isspace():
            self._unread.pop()

    def _paid(self, tex: str) -> list[str]:
        tokens = _TOKEN.findall(tex)
        self._pay(len(tokens))
        return tokens

    def _pay(self, tokens: int) -> None:
        self._budget -= tokens
        if self._budget < 0:
            raise RefusedTex("Its macros make it too long, or never end.")


def _joined(tokens: list[str]) -> str:
    """A space keeps a command from running into a letter that a macro has put behind it."""
    return "".join(
        f"{token} " if token[1:].isalpha() and following.isalpha() else token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False)
    )
