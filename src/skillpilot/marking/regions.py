"""Compares sets of real numbers, written as relations, intervals, unions or families."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise

from skillpilot.marking.grammar import COMPOUND, Node
from skillpilot.marking.values import Number, Undefined, difference, equal, mp, value_with
from skillpilot.marking.verdicts import Reason, Unreadable

_HOLDS_FOR = {"<": (-1,), "≤": (-1, 0), "=": (0,), "≥": (0, 1), ">": (1,), "≠": (-1, 1)}
_GRID = (-900, -31.7, -4.3, -1.3, -0.3, 0, 0.3, 1.3, 4.3, 31.7, 900)


def is_region(node: Node) -> bool:
    """A pair in round or square brackets is one only beside another region."""
    return len(node.names) < 2 and any(
        part.op in ("sets", "reals") or (part.op == "rel" and part.text.strip("="))
        for part in node.walk()
    )


def is_solved(node: Node) -> bool:
    if node.op == "rel":
        return [side.op for side in node.args if side.names] == ["var"]
    return all(map(is_solved, node.args)) if node.op in COMPOUND else not node.names


def terms(node: Node) -> list[Node]:
    return [t for arg in node.args for t in terms(arg)] if node.op in COMPOUND else [node]


def _real(term: Node, x: Number) -> Number:
    result = value_with(term, dict.fromkeys(term.names, x))
    if result is None or result.imag:
        raise Undefined
    return result.real


def _holds(left: Number, sign: str, right: Number) -> bool:
    return (0 if equal(left, right) else -1 if left < right else 1) in _HOLDS_FOR[sign]


def _members(node: Node, xs: list[Number]) -> set[Number]:
    if node.op == "reals":
        return set(xs)
    if node.op == "rel" and node.names:
        return {x for x in xs if _satisfies(node, x)}
    if node.op == "tuple" and len(node.args) == 2 and node.text[0] in "([" and not node.names:
        low, high = (_real(end, 0) for end in node.args)
        left, right = ("<" if bracket in "()" else "≤" for bracket in node.text)
        return {x for x in xs if _holds(low, left, x) and _holds(x, right, high)}
    if node.op in ("tuple", "rel") or (node.op not in COMPOUND and node.names):
        raise Undefined
    if node.op not in COMPOUND:
        point = _real(node, 0)
        return {x for x in xs if equal(x, point)}
    first, *others = [_members(arg, xs) for arg in node.args] or [set()]
    # A comma means "and" in x > 1, x < 3, and "or" in x < 1, x > 3.
    if node.op == "and" or (node.op == "list" and node.names and first.intersection(*others)):
        return first.intersection(*others)
    for sign, other in zip(node.text or "∪" * len(others), others, strict=True):
        first = first & other if sign == "∩" else first - other if sign == "∖" else first | other
    return first


def _satisfies(relation: Node, x: Number) -> bool:
    try:
        sides = pairwise(_real(side, x) for side in relation.args)
        return all(_holds(a, sign, b) for (a, b), sign in zip(sides, relation.text, strict=True))
    except Undefined:
        return False


def same_region(a: Node, b: Node, tolerance: Number) -> bool:
    """Membership can change only at an end, so it is tried at each end and on both its sides."""
    if a.names and b.names and a.names != b.names:
        return False
    try:
        ends = [
            {x for t in terms(n) if not t.names and mp().isfinite(x := _real(t, 0))} for n in (a, b)
        ]
        if len(ends[0]) > 12:
            return False
        own = {x for x in ends[0] if not any(abs(x - y) <= tolerance for y in ends[1])}
        near = [min(ends[0], key=lambda x: abs(x - y), default=y) for y in ends[1]]
        moved = [x if abs(x - y) <= tolerance else y for x, y in zip(near, ends[1], strict=True)]
        xs, ys = (_around([*points, *own]) for points in (moved, ends[1]))
        in_a, in_b = _members(a, xs), _members(b, ys)
    except Undefined:
        return False
    return [x in in_a for x in xs] == [y in in_b for y in ys]


def _around(ends: list[Number]) -> list[Number]:
    beside = [x + side * (abs(x) or 1) * mp().mpf(1e-40) for x in ends for side in (-1, 0, 1)]
    return beside + [mp().mpf(x) for x in _GRID if x]


def _probes(parts: list[Node], grid: list[Number]) -> Iterator[Number]:
    """The grid, and the first few places between its points where two sides cross."""
    gaps = [difference(*two) for part in parts if part.op == "rel" for two in pairwise(part.args)]
    table = {gap: [value_with(gap, dict.fromkeys(gap.names, x)) for x in grid] for gap in gaps}
    # Far out, a missing value may only be too big to compute.
    for x, *ys in zip(grid, *table.values(), strict=True):
        yield from [x] if abs(x) < 50 or None not in ys else []
    for gap, ys in table.items():
        real = [(x, y) for x, y in zip(grid, ys, strict=True) if y is not None and not y.imag]
        for ends in islice(((a, b) for (a, y), (b, z) in pairwise(real) if y * z < 0), 3):
            with suppress(ArithmeticError):
                yield mp().findroot(partial(_real, gap), ends, "pegasus", verify=False, maxsteps=24)


def agree(a: Node, b: Node) -> bool | None:
    """False if a point solves only one of them, None if none solves either. True is no proof."""
    parts = [*a.walk(), *b.walk()]
    if sum(n.op in ("fn", "log", "root", "!") for n in parts) > 8:
        raise Unreadable(Reason.TOO_BIG)
    numbers = list(dict.fromkeys(part for part in parts if part.op == "num"))[:4]
    near = [_real(n, 0) * s + step for n in numbers for s in (1, -1) for step in (-0.01, 0, 0.01)]
    grid = sorted({*map(mp().mpf, _GRID), *near})
    others = sorted(a.names | b.names)[:-1]
    # All but the last variable are held, at values that are likely to meet a curve.
    held = [Node("num", (), "0.7"), *numbers[:2]]
    shared = None
    for at in [*held, *(Node("neg", (each,)) for each in held)] if others else held[:1]:
        fixed = {n: Node("add", (at, Node("num", (), f"0.{k}13"))) for k, n in enumerate(others)}
        cuts = [each.replacing(fixed) for each in (a, b)]
        xs = list(_probes([part for cut in cuts for part in cut.walk()], grid))
        try:
            if (members := _members(cuts[0], xs)) != _members(cuts[1], xs):
                return False
        except Undefined:
            return False
        shared = shared or bool(members) or None
    return shared


def same_family(a: list[Node], b: list[Node]) -> bool:
    """Whether terms such as π/2 + kπ take the same values, as k runs through the integers."""

    def taken(family: list[Node], reach: int) -> set[int]:
        turns = map(mp().mpf, range(-reach, reach + 1))
        return {int(mp().nint(_real(term, k) * 10**40)) for k in turns for term in family}

    with suppress(ArithmeticError, ValueError):
        return taken(a, 3) <= taken(b, 24) and taken(b, 3) <= taken(a, 24)
    return False
