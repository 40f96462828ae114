"""Reads TeX token by token, at a cost that is in proportion to its length."""

import re
from collections.abc import Sequence

COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\\[A-Za-z]{1,40}|\\.|#[1-9#]|.", re.DOTALL)
_TOKENS_PER_CHARACTER = 4
_MOST_TOKENS = 10_000


class RefusedTex(Exception):
    """Its text is the reason, for the author."""


def tokens_of(tex: str) -> list[str]:
    return _TOKEN.findall(tex)


def joined(tokens: Sequence[str]) -> str:
    r"""A space keeps a command from running into what follows it, as in `\pi r` and `\pi *r`."""
    return "".join(
        f"{token} " if len(token) > 1 and _runs_into(token, following) else token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False)
    )


def _runs_into(token: str, following: str) -> bool:
    is_star = following == "*" and token not in (r"\operatorname", r"\tag")
    return token[0] == "\\" and token[-1].isalpha() and (is_star or following[:1].isalpha())


class Reader:
    """Each token is read once, unless it is put back, which is paid for from a budget."""

    def __init__(self, tex: str, budget: int | None = None) -> None:
        self._unread = tokens_of(tex)[::-1]
        usual = min(_TOKENS_PER_CHARACTER * len(tex), _MOST_TOKENS)
        self.budget = usual if budget is None else budget

    def __iter__(self) -> "Reader":
        return self

    def __next__(self) -> str:
        if not self._unread:
            raise StopIteration
        return self._unread.pop()

    def put_back(self, tokens: Sequence[str]) -> None:
        self.pay(len(tokens))
        self._unread += reversed(tokens)

    def pay(self, tokens: int) -> None:
        self.budget -= tokens
        if self.budget < 0:
            raise RefusedTex("Its macros make it too long, or never end.")

    def skip_spaces(self) -> None:
        while self._unread and self._unread[-1].isspace():
            self._unread.pop()

    def takes(self, token: str) -> bool:
        self.skip_spaces()
        return self._unread[-1:] == [token] and bool(self._unread.pop())

    def argument(self) -> list[str]:
        if self.takes("{"):
            return self.until("}")
        if not self._unread or self._unread[-1] == "}":
            raise RefusedTex("A command lacks an argument.")
        return [self._unread.pop()]

    def option(self) -> list[str] | None:
        return self.until("]") if self.takes("[") else None

    def until(self, closer: str) -> list[str]:
        tokens: list[str] = []
        depth = 0
        for token in self:
            if token == closer and depth == 0:
                return tokens
            depth += (token == "{") - (token == "}")
            tokens.append(token)
        raise RefusedTex(f'A "{closer}" is missing.')
