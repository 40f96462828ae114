"""What is left to do in a term that has the right value. The key's own form is always enough."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import gcd, prod

from skillpilot.marking.grammar import Node
from skillpilot.marking.values import equal, exact, same, value, whole
from skillpilot.marking.verdicts import Reason

_I = Node("const", (), "i")
_NUMBERS = ("num", "mixed", "%")


def shape(node: Node) -> Node:
    """The same for terms that differ only in order, and in where the minus signs stand."""
    if node.op == "neg":
        return shape(node.args[0])
    if node.op in ("add", "mul"):
        return Node(node.op, tuple(sorted(map(shape, _flat(node, node.op)))))
    args = tuple(map(shape, node.args))
    return Node(node.op, tuple(sorted(args)) if node.op == "rel" else args, node.text * (not args))


def _bare(node: Node) -> Node:
    return _bare(node.args[0]) if node.op == "neg" else node


def _flat(node: Node, op: str) -> list[Node]:
    node = _bare(node)
    return [part for arg in node.args for part in _flat(arg, op)] if node.op == op else [node]


def _integer(node: Node) -> int | None:
    return int(node.text) if node.op == "num" and node.text.isdigit() else None


def _is_ten_to(node: Node) -> bool:
    return node.op == "pow" and node.args[0].text == "10" and _bare(node.args[1]).op == "num"


def _is_rational(node: Node) -> bool:
    if node.names:
        return False
    x = value(node)
    return x is not None and whole(x * 2**12 * 3**6 * 5**12 * 7**2 * 11 * 13) is not None


def _fraction(node: Node) -> tuple[list[Node], list[Node]]:
    """The factors above and below the line."""
    above: list[Node] = []
    below: list[Node] = []
    for factor in _flat(node, "mul"):
        top, bottom = _fraction(factor.args[0]) if factor.op == "div" else ([factor], [])
        above += top
        below += bottom + (_flat(factor.args[1], "mul") if factor.op == "div" else [])
    return above, below


def _content(node: Node) -> int:
    """The whole number that can be taken out."""
    node = _bare(node)
    if node.op in ("add", "mul"):
        contents = list(map(_content, node.args))
        return gcd(*contents) if node.op == "add" else prod(contents)
    return _integer(node) or 1


def _base(factor: Node) -> Node:
    return factor.args[0] if factor.op == "pow" else factor


def _degree(node: Node) -> int:
    if node.op == "pow":
        return _degree(node.args[0]) * abs(whole(value(node.args[1])) or 1)
    degrees = [_degree(arg) for arg in node.args]
    return sum(degrees) if node.op == "mul" else max(degrees, default=int(node.op == "var"))


def divisors(node: Node) -> list[Node]:
    return [
        part.args[1] if part.op == "div" else part
        for part in node.walk()
        if part.op == "div" or (part.op == "pow" and _has_minus(part.args[1]))
    ]


def _has_minus(exponent: Node) -> bool:
    return exponent.has("neg") and not exponent.names


def _in_sum(node: Node) -> Iterator[Reason]:
    terms = _flat(node, "add")
    if sum(map(_is_rational, terms)) > 1 or any(_integer(term) == 0 for term in terms):
        yield Reason.CALCULATE
    kinds = [
        [[f for f in side if not _is_rational(f)] for side in _fraction(term)] for term in terms
    ]
    rests = [
        value(Node("div", tuple(Node("mul", (Node("num", (), "1"), *side)) for side in kind)))
        for kind in kinds
        if any(kind)
    ]
    for a, b in combinations(filter(None, rests), 2):
        if equal(a, b):
            yield Reason.COMBINE
    if any(_bare(term).op == "add" for term in node.args):
        yield Reason.EXPAND


def _in_product(node: Node) -> Iterator[Reason]:
    above, below = _fraction(node)
    numbers = [[f for f in side if f.op in _NUMBERS] for side in (above, below)]
    if below:
        numbers[0] = [f for f in numbers[0] if f.text != "1"] or numbers[0][:1]
    ones = [f for f in below or above if _integer(f) == 1 and not _is_scientific(node)]
    negatives = sum(arg.op == "neg" for arg in node.args)
    sums = [f for f in above if f.op == "add" and not f.names]
    if len(sums) > 1 or any(f.op == "add" and not f.names and not f.has("const") for f in below):
        yield Reason.CALCULATE
    if max(map(len, numbers)) > 1 or ones or negatives > 1 or any(f.has("div") for f in below):
        yield Reason.CALCULATE
    top, bottom = (prod(map(_content, side)) for side in (above, below))
    decimals = all(numbers) and any("." in f.text for side in numbers for f in side)
    if gcd(top, bottom) > 1 or (decimals and node.text != ":"):
        yield Reason.REDUCE
    for side in (above, below):
        shapes = [shape(_base(f)) for f in side if f.op not in (*_NUMBERS, "add")]
        roots = [f.args[1] for f in side if f.op == "root" and not f.names]
        if len(set(shapes)) < len(shapes) or len(set(roots)) < len(roots):
            yield Reason.COMBINE
    if all(any(f.op == "root" and not f.names for f in side) for side in (above, below)):
        yield Reason.SIMPLIFY_ROOT
    if any(_I in f.walk() for f in below):
        yield Reason.CALCULATE
    if {_base(f) for f in above if f.op != "num"} & set(map(_base, below)):
        yield Reason.REDUCE


def _in_root(radicand: Node, index: int) -> Iterator[Reason]:
    number = prod(_integer(factor) or 1 for factor in _flat(radicand, "mul"))
    powers = [_integer(f.args[1]) or 0 for f in _flat(radicand, "mul") if f.op == "pow"]
    if any(number % n**index == 0 for n in range(2, 60)) or max(powers, default=0) >= index:
        yield Reason.SIMPLIFY_ROOT


def _work(node: Node, within: str = "") -> Iterator[Reason]:
    args = node.args
    if node.op == "add":
        yield from _in_sum(node)
    elif node.op in ("mul", "div") and within not in ("mul", "div"):
        yield from _in_product(node)
    elif node.op == "mixed" and gcd(*map(_content, args[1:])) > 1:
        yield Reason.REDUCE
    elif node.op == "neg" and args[0].op == "neg":
        yield Reason.CALCULATE
    elif node.op in ("pow", "root", "log", "fn", "abs", "!") and not _is_ten_to(node):
        rational_power = node.op == "pow" and not node.names and _bare(args[1]).op == "num"
        if _is_rational(node) or (rational_power and _bare(args[0]).op in ("num", "div", "add")):
            yield Reason.CALCULATE
        elif node.op == "root" and 2 <= (index := _integer(args[1]) or 0) < 20:
            yield from _in_root(args[0], index)
        elif node.op == "pow" and (power := _integer(_bare(args[1]))) is not None:
            if _bare(args[0]).op in ("mul", "pow", "root") or args[0].text == "i":
                yield Reason.COMBINE
            elif power < 2 and args[1].op != "neg":
                yield Reason.CALCULATE
    for arg in args:
        yield from _work(arg, within if node.op == "neg" else node.op)


def work_left(answer: Node, key: Node) -> Reason | None:
    if not answer.args or answer == key:
        return None
    if (work := list(_work(answer))) and (more := Counter(work) - Counter(_work(key))):
        return next(iter(more))
    if max(map(_degree, divisors(answer)), default=0) > sum(map(_degree, divisors(key))):
        return Reason.REDUCE
    is_algebraic = not key.has("fn", "log")
    is_nested = answer.op == "add" and any(term.has("add") for term in answer.args)
    if is_algebraic and is_nested and _letters(answer) > _letters(key):
        return Reason.COMBINE
    if answer.names - key.names or (is_algebraic and answer.has("fn", "log")):
        return Reason.CALCULATE if same(answer, key) else None
    return Reason.CALCULATE if _is_scientific(answer) is False and _is_scientific(key) else None


def _letters(node: Node) -> int:
    return sum(part.op == "var" for part in node.walk())


def notation(node: Node) -> str:
    """How a mere number is written."""
    node = _bare(node)
    return "" if node.names or (node.op == "mul" and not _is_scientific(node)) else node.op


def _is_scientific(node: Node) -> bool | None:
    """False for 30·10³, and None for what is no multiple of a power of ten."""
    first, *rest = _flat(node, "mul")
    if first.op == "num" and len(rest) == 1 and _is_ten_to(rest[0]):
        return 1 <= exact(first.text) < 10
    return None


def brackets(node: Node) -> int:
    """How many sums are still to be multiplied out."""
    if node.op not in ("add", "neg", "mul", "pow", "div"):
        return 0
    inner = node.args[:1] if node.op in ("pow", "div") else node.args
    sums = sum(_bare(arg).op == "add" for arg in inner) if node.op in ("mul", "pow") else 0
    return sums + sum(map(brackets, inner))


def factoring(node: Node) -> tuple[int, int]:
    """Grows as a polynomial is factored: its factors, then the numbers taken out of them."""
    count = left_in = 0
    for factor in _fraction(node)[0]:
        if factor.names and not any(divisor.names for divisor in divisors(factor)):
            count += (_integer(factor.args[1]) or 1) if factor.op == "pow" else 1
            left_in += _base(factor).op == "add" and _content(_base(factor)) > 1
    return count, -left_in


def bases(node: Node) -> set[int | None]:
    """The 2 and 3 of 2³·3, and nothing if it is no product of powers of whole numbers."""
    found = {_integer(_base(factor)) for factor in _flat(node, "mul")}
    return set() if None in found or node.names or not node.args else found


def is_unreduced(node: Node) -> bool:
    return node.op == "div" and not node.names and gcd(*map(_content, node.args)) > 1


def is_factored(node: Node) -> bool:
    return _bare(node).op in ("mul", "pow") and brackets(node) > 0 and not divisors(node)


def traits(node: Node) -> tuple[object, ...]:
    """What a task may ask to change, though either way is a finished form."""
    below = divisors(node)
    return (
        sum(part.op == "log" for part in node.walk()),
        sum(part.op == "fn" for part in node.walk()),
        node.has("root"),
        node.op == "add" and brackets(node) > 0,
        node.has("%"),
        node.has("°"),
        bool(_is_scientific(node)),
        any(divisor.op == "pow" and _has_minus(divisor.args[1]) for divisor in below),
        any(divisor.has("root") for divisor in below),
        sum(bool(divisor.names) for divisor in below) > 1 and _bare(node).op == "add",
    )
