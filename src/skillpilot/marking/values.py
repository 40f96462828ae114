"""Computes a term at fixed points, with 100 digits and a bound on every number."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from random import Random
from typing import Any

from skillpilot.marking.grammar import CIRCULAR, COMPOUND, Node
from skillpilot.marking.verdicts import Reason, Unreadable

Number = Any  # mpmath has no type annotations.
MAX_BITS, NOISE_BITS = 4000, 210
# The first points have positive values only, and the last two lie far out on either side.
SCALES = (0.9, 2.3, 0.3, 11, 170, -0.9, -2.7, -0.04, 0.05, -13, 1.3, 5, -0.4, -6, -9e4, 9e4)
POSITIVE, FAR = 5, 14


class Undefined(ArithmeticError): ...


@cache
def mp() -> Any:
    """A context of our own. mpmath changes its precision while it works, so `marks` locks."""
    from mpmath import MPContext

    context = MPContext()
    context.dps = 100
    return context


def exact(digits: str) -> Fraction:
    head, _, period = digits.partition("‾")
    if not period:
        return Fraction(head)
    places = len(head.partition(".")[2])
    return Fraction(head + "0") + Fraction(int(period), (10 ** len(period) - 1) * 10**places)


@lru_cache(4096)
def _number(digits: str) -> Number:
    return mp().mpf(exact(digits).numerator) / exact(digits).denominator


@lru_cache(4096)
def sample(name: str, point: int) -> Number:
    random = Random(f"{name} {point}")
    if name.startswith("#"):
        return mp().mpf(random.randint(1, 20))
    sign = random.choice((1, -1)) if POSITIVE < point < FAR else 1
    return mp().mpf(SCALES[point] * random.uniform(0.6, 1) * sign)


def _denoised(value: Number, scale: Number) -> Number:
    return mp().zero if value and mp().mag(value) < mp().mag(scale) - NOISE_BITS else value


def minus(a: Number, b: Number) -> Number:
    return _denoised(a - b, a)


def equal(a: Number, b: Number) -> bool:
    return bool(a == b or not minus(a, b))


def whole(value: Number) -> int | None:
    if value is None or not mp().isfinite(value) or mp().mag(value) > 150:
        return None
    return int(nearest) if equal(value, nearest := mp().nint(value.real)) else None


def _power(base: Number, exponent: Number) -> Number:
    may_be_big = base and abs(exponent) * (abs(mp().mag(base)) + 1) > MAX_BITS
    if may_be_big and (abs(exponent) > 1e9 or abs(exponent * mp().log(abs(base), 2)) > MAX_BITS):
        raise OverflowError
    if not mp().isint(exponent) and not base.imag and base.real < 0:
        for odd in (1, 3, 5, 7, 9):
            if (above := whole(exponent * odd)) is not None:
                return (-base) ** exponent * (-1 if above % 2 else 1)
    return base**exponent


def _apply(node: Node, args: list[Number]) -> Number:
    first = args[0]
    match node.op:
        case "add":
            for term in args[1:]:
                first = _denoised(first + term, term)
            return first
        case "mul":
            for factor in args[1:]:
                first *= factor
            return first
        case "neg":
            return -first
        case "div":
            return first / args[1]
    if not all(map(mp().isfinite, args)):
        raise Undefined
    if node.op in ("fn", "!") and abs(first) > (450 if node.op == "!" else 1e6):
        raise OverflowError
    match node.op:
        case "mixed":
            return first + args[1] / args[2]
        case "pow" | "root":
            return _power(first, args[1] if node.op == "pow" else 1 / args[1])
        case "log" if first and args[1]:
            return _denoised(mp().ln(first), 1) / mp().ln(args[1])
        case "fn":
            result = getattr(mp(), node.text)(first)
            if node.text not in CIRCULAR:
                return result
            if abs(result) > 1e60 > 1 / abs(first or 1):
                raise Undefined  # A pole, missed only by the rounding of π.
            return _denoised(result, min(abs(first), 1))
        case "abs":
            return abs(first)
        case "!" if not first.imag:
            return mp().factorial(first.real)
        case "%" | "°":
            return first / 100 if node.op == "%" else first * mp().pi / 180
    raise Undefined


def _compute(node: Node, point: int, given: Mapping[str, Number], real: bool) -> Number:
    if node.op == "num":
        return _number(node.text)
    if node.op == "var":
        return given[node.text] if node.text in given else sample(node.text, point)
    if node.op == "const":
        return +getattr(mp(), {"π": "pi", "e": "e", "i": "j", "∞": "inf"}[node.text])
    if node.op in COMPOUND:
        raise Undefined
    result = _apply(node, [_compute(arg, point, given, real) for arg in node.args])
    if isinstance(result, mp().mpc):
        if real:
            raise Undefined
        if not _denoised(result.imag, result):
            result = result.real
    if result and not abs(mp().mag(result)) <= MAX_BITS and not mp().isinf(result):
        raise Undefined if mp().isnan(result) else OverflowError
    return result


def value_with(node: Node, given: Mapping[str, Number], point: int = 0) -> Number:
    with suppress(ArithmeticError, ValueError):
        return _compute(node, point, given, real=False)
    return None


@lru_cache(2048)
def value(node: Node, point: int = 0, real: bool = False) -> Number:
    """None where the term has no value."""
    with suppress(ArithmeticError, ValueError):
        return _compute(node, point, {}, real)
    return None


def refuse_if_too_big(node: Node) -> None:
    if node.op in COMPOUND or node.has("pm"):
        for arg in node.args:
            refuse_if_too_big(arg)
    elif node.has("pow", "root", "!", "fn") and value(node) is None:
        for point in (0, 2, 8):
            try:
                _compute(node, point, {}, real=False)
            except OverflowError:
                continue
            except (ArithmeticError, ValueError):
                pass
            return
        raise Unreadable(Reason.TOO_BIG)


def pairs(a: Node, b: Node, positive: bool = False) -> Iterator[tuple[Number, Number]]:
    """The values of two terms, at enough points to tell them apart, where both have one."""
    parts = [*a.walk(), *b.walk()]
    powers = [part.args for part in parts if part.op == "pow" and part.args[0].op == "neg"]
    if counters := {name for _, power in powers for name in power.names} & set("kmn"):
        # The n of (-1)ⁿ takes whole values only.
        a, b = (each.replacing({n: Node("var", (), f"#{n}") for n in counters}) for each in (a, b))
    constant = not any(part.op == "var" for part in parts)
    piecewise = any(
        part.op in ("abs", "root", "log", "fn") or (part.op == "pow" and _uneven(part))
        for part in parts
    )
    count = 1 if constant else 2 if not piecewise else POSITIVE if positive else len(SCALES)
    # Far out, cosh x - sinh x cancels more digits than there are.
    steep = any((n.op == "pow" and n.args[1].names) or n.text[2:].endswith("h") for n in parts)
    reach = 100 if steep and not any(part.op == "abs" for part in parts) else 1e9
    imaginary = constant or Node("const", (), "i") in parts
    for real in (False,) if imaginary else (True, False):
        found = False
        for point in range(count):
            if found and abs(SCALES[point]) > reach:
                continue
            x, y = value(a, point, real), value(b, point, real)
            if x is not None and y is not None:
                found = True
                yield x, y
            elif (x is None) != (y is None) and not positive:
                wider, narrower = (a, b) if y is None else (b, a)
                if _is_another_function(wider, narrower, point):
                    yield mp().zero, mp().one
        if found:
            return


def _is_another_function(wider: Node, narrower: Node, point: int) -> bool:
    """School takes ln x² for 2 ln x, and √(xy) for √x √y, but not ln |x| for ln x."""
    if wider.has("abs") and not narrower.has("abs"):
        return True
    other = value(narrower, point) if point < POSITIVE and not narrower.has("log") else None
    return other is not None and not equal(value(wider, point), other)


def _uneven(power: Node) -> bool:
    return bool(power.args[1].names) or whole(value(power.args[1])) is None


def same(a: Node, b: Node, positive: bool = False) -> bool:
    agreed = False
    for x, y in pairs(a, b, positive):
        if not (agreed := equal(x, y)):
            break
    return agreed


def ratio(a: Node, b: Node) -> Number:
    """The constant by which b must be multiplied to give a, or None."""
    ratios = [x / y if y else None for x, y in pairs(a, b) if x or y]
    return ratios[0] if ratios and all(r and equal(r, ratios[0]) for r in ratios) else None


def difference(a: Node, b: Node) -> Node:
    return Node("add", (a, Node("neg", (b,), "-")))
