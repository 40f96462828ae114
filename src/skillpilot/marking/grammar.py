"""Parses the notation into a tree. Nothing that is typed ever runs as code."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Lark, LarkError, Token, Transformer, v_args
from lark.lexer import Lexer

from skillpilot.marking.notation import GREEK
from skillpilot.marking.verdicts import Reason, Unreadable

MAX_TOKENS, MAX_DEPTH, MAX_COSTLY = 200, 12, 30
CIRCULAR = ("sin", "cos", "tan", "cot", "sec", "csc")
FUNCTIONS = {name: name for name in (*CIRCULAR, "sinh", "cosh", "tanh", "ln", "log", "exp", "abs")}
FUNCTIONS |= {f"arc{name}": f"a{name}" for name in CIRCULAR}
FUNCTIONS |= {f"a{name}": f"a{name}" for name in CIRCULAR[:3]}
FUNCTIONS |= {f"{a}{name}h": f"a{name}h" for a in ("a", "ar", "arc") for name in CIRCULAR}
FUNCTIONS |= {"lg": "log", "cosec": "csc", "coth": "coth", "sech": "sech", "csch": "csch"}
COMPOUND = frozenset({"list", "or", "and", "rel", "sets", "tuple", "set", "reals"})


class Node(NamedTuple):
    """`text` is a number's digits, a name, a tuple's brackets, or the signs between `args`."""

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def has(self, *ops: str) -> bool:
        return self.op in ops or any(arg.has(*ops) for arg in self.args)

    def replacing(self, variables: Mapping[str, "Node"]) -> "Node":
        if self.op == "var":
            return variables.get(self.text, self)
        return self._replace(args=tuple(arg.replacing(variables) for arg in self.args))

    @property
    def names(self) -> set[str]:
        return {node.text for node in self.walk() if node.op == "var"}


_GRAMMAR = """
?start: items
?items: either (SEP either)*
?either: both (OR both)*
?both: rel (AND rel)*
?rel: sets (REL sets)*
?sets: sum (SETOP sum)*
?sum: term | sum SIGN term -> add
?term: signed | term _TIMES signed -> mul | term power -> mul | term OVER signed -> div
?signed: power | SIGN signed -> sign
?power: after | after _POW exponent -> pow
?exponent: power | SIGN exponent -> sign
?after: atom | after POST -> post
?atom: simple | group | applied
?applied: head group -> call | head run -> call | head applied -> call
    | _SQRT atom -> sqrt | _ROOT braces atom -> root
?simple: NUM -> num | NAME -> name | _BAR sum _UNBAR -> abs
    | _FRAC braces braces -> frac | _MIXED braces braces braces -> mixed
?run: piece | run piece -> mul
?piece: simple | simple _POW exponent -> pow | simple POST -> post
head: FUNC [BASE] [_POW raised]
?raised: NUM -> num | NAME -> name | group | SIGN raised -> sign
?group: braces | OPEN items CLOSE -> brackets
braces: _BRACE [items] _UNBRACE
%declare SEP OR AND REL SETOP SIGN _TIMES OVER _POW POST _SQRT _ROOT NUM NAME _BAR _UNBAR
%declare _FRAC _MIXED FUNC BASE OPEN CLOSE _BRACE _UNBRACE
"""
_SYMBOLS = {
    symbol: kind
    for kind, symbols in {
        "SEP": ",;", "OR": "∨", "AND": "∧", "REL": "=<>≤≥≠", "SETOP": "∪∩∖", "SIGN": "+-±∓",
        "_TIMES": "*", "OVER": "/:", "_POW": "^", "POST": "!%°", "_SQRT": "√", "_ROOT": "∜",
        "_FRAC": "⁄", "_MIXED": "⊞", "OPEN": "([⟨", "CLOSE": ")]⟩", "_BRACE": "{", "_UNBRACE": "}",
        "NAME": "∞∅ℝπ",
    }.items()
    for symbol in symbols
}  # fmt: skip
_NAMED = GREEK | {"pi": "π"}
_WORD = "|".join(sorted([*FUNCTIONS, *_NAMED], key=len, reverse=True))
_TOKEN = re.compile(
    r"(?P<NUM>\d*\.\d*‾\d+|\d*\.\d+|\d+)"
    r"|(?P<log>(?i:log)) ?(?:_ ?\{ ?([\w.]+) ?\}|_\((\w+)\)|_(\d+|\w)|(\d+)(?=\())"
    rf"|(?P<word>(?i:{_WORD}))"
    r"|(?P<NAME>[a-zA-Zα-ορ-ωΔΩ](?:_\{\w+\}|_\d+|_[a-z]|\d(?![\d.]))?)|\S",
    re.ASCII,
)
_ENDS_OPERAND = {"NUM", "NAME", "CLOSE", "_UNBRACE", "_UNBAR", "POST"}


def _tokens(text: str) -> Iterator[Token]:
    last, bars = "", 0
    for match in _TOKEN.finditer(text):
        kind, value = match.lastgroup or _SYMBOLS.get(match[0], ""), match[0]
        if match["log"]:
            yield Token("FUNC", "log")
            kind, value = "BASE", next(filter(None, match.groups()[2:]))
        elif kind == "word":
            word = value.lower()
            kind, value = ("FUNC", FUNCTIONS[word]) if word in FUNCTIONS else ("NAME", _NAMED[word])
        elif value == "|":
            kind = "_UNBAR" if bars and last in _ENDS_OPERAND else "_BAR"
            bars += 1 if kind == "_BAR" else -1
        if not kind or kind == last == "NUM":
            raise Unreadable(Reason.WORDS if value.isalpha() else Reason.SYNTAX)
        yield Token(last := kind, value)


class _Given(Lexer):
    """Hands on the tokens, since `|` and the names need more context than Lark's lexers have."""

    def __init__(self, _: object) -> None: ...

    def lex(self, text: str) -> Iterator[Token]:  # type: ignore[override]
        tokens = list(_tokens(text))
        steps = [(t.type in ("OPEN", "_BRACE")) - (t.type in ("CLOSE", "_UNBRACE")) for t in tokens]
        costly = sum(t.type in ("FUNC", "_POW", "_SQRT", "_ROOT", "POST") for t in tokens)
        depth = max(accumulate(steps), default=0)
        if len(tokens) > MAX_TOKENS or depth > MAX_DEPTH or costly > MAX_COSTLY:
            raise Unreadable(Reason.TOO_BIG)
        if sum(steps):
            raise Unreadable(Reason.BRACKETS)
        return iter(tokens)


def _term(op: str, *args: Node, text: str = "") -> Node:
    if any(arg.op in COMPOUND for arg in args):
        raise Unreadable(Reason.SYNTAX)
    return Node(op, args, str(text))


def _chain(op: str) -> Any:
    return lambda _, *parts: Node(op, parts[::2], "".join(parts[1::2]))


def _plain(op: str) -> Any:
    return lambda _, *args: _term(op, *args)


@v_args(inline=True)
class _Build(Transformer[Token, Node]):
    items, either, both = _chain("list"), _chain("or"), _chain("and")
    rel, sets = _chain("rel"), _chain("sets")
    pow, abs, frac, mixed = _plain("pow"), _plain("abs"), _plain("div"), _plain("mixed")

    def num(self, digits: str) -> Node:
        return Node("num", (), str(digits))

    def name(self, name: str) -> Node:
        if name in "∅ℝ":
            return Node("set" if name == "∅" else "reals")
        return Node("const" if name in "πei∞" else "var", (), re.sub("[_{}]", "", name))

    def sign(self, sign: str, node: Node) -> Node:
        return node if sign == "+" else _term("neg" if sign == "-" else "pm", node, text=sign)

    def add(self, left: Node, sign: str, right: Node) -> Node:
        return _term("add", *(left.args if left.op == "add" else [left]), self.sign(sign, right))

    def mul(self, left: Node, right: Node) -> Node:
        return _term("mul", *(left.args if left.op == "mul" else [left]), right)

    def div(self, left: Node, sign: str, right: Node) -> Node:
        if sign == left.text == ":":
            return Node("tuple", (*left.args, right), ":")
        return _term("div", left, right, text=sign.strip("/"))

    def post(self, node: Node, sign: str) -> Node:
        if node.op == sign:
            raise Unreadable(Reason.SYNTAX)
        return _term(str(sign), node)

    def sqrt(self, node: Node) -> Node:
        return _term("root", node, Node("num", (), "2"))

    def root(self, index: Node, node: Node) -> Node:
        return _term("root", node, index)

    def head(self, *parts: Any) -> Any:
        return parts

    def call(self, head: tuple[str, str | None, Node | None], arg: Node) -> Node:
        name, base, power = head
        if power == Node("neg", (self.num("1"),), "-") and name in CIRCULAR[:3]:
            name, power = "a" + name, None
        if name in ("log", "ln"):
            node = _term("log", arg, parse(base or ("e" if name == "ln" else "10")))
        elif name == "exp":
            node = _term("pow", self.name("e"), arg)
        else:
            node = _term("abs", arg) if name == "abs" else _term("fn", arg, text=name)
        return _term("pow", node, power) if power else node

    def braces(self, inside: Node | None) -> Node:
        if inside is None or inside.op == "list":
            return Node("set", inside.args if inside else ())
        return inside

    def brackets(self, left: str, inside: Node, right: str) -> Node:
        paired = left + right in ("()", "[]", "⟨⟩")
        if inside.op == "list" and paired and all(row.op == "tuple" for row in inside.args):
            return Node("tuple", tuple(row._replace(text="[]") for row in inside.args), "[]")
        if inside.op == "list" and (paired or len(inside.args) == 2):
            return Node("tuple", inside.args, left + right)
        if not paired:
            raise Unreadable(Reason.BRACKETS)
        return inside


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer=_Given, transformer=_Build())


def parse(text: str) -> Node:
    for letters in re.findall("[a-zA-Z]{4,}", re.sub(f"(?i){_WORD}|_{{\\w+}}", " ", text)):
        if re.search("[aeiou]", letters[1:]) and list(letters) != sorted(letters):
            raise Unreadable(Reason.WORDS)
    try:
        tree: Any = _parser().parse(text)
    except LarkError:
        raise Unreadable(Reason.SYNTAX) from None
    return Node(*tree)
