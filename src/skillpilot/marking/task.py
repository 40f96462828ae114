"""What the prompt tells about the answer that is wanted."""

import re
from contextlib import suppress
from functools import lru_cache

from skillpilot.marking import units
from skillpilot.marking.grammar import CIRCULAR, Node
from skillpilot.marking.notation import plain, untex
from skillpilot.marking.readings import Reading, readings
from skillpilot.marking.values import same
from skillpilot.marking.verdicts import Unreadable

MAX_PROMPT, MAX_FORMULAS = 2000, 12
_TEX = re.compile(r"\$\$(.+?)\$\$|\\\((.+?)\\\)|\$(?!\s)([^$]+?)(?<!\s)\$(?!\d)", re.DOTALL)
_PROSE = re.compile(
    r"(?<![\w\\])(?!sqrt|sin\b|cos\b|tan\b|log|ln\b|pi\b)[^\W\d_²³]{2,}\b(?![(^²³])"
)
RESHAPING = re.compile(
    r"(?i)fa[ck]tor|expand|simplif|multipl|distribut|klammer|vereinfach|(as a|als) produ[ck]t"
)
CONVERTING = re.compile(
    r"(?i)write|conver|express|change|simplif|reduc|round|schreib|wand|umrech|kürz|runde|\ba(s|ls)\b"
)
_NOTATIONS = {
    "mixed": "mixed|gemischte",
    "div": "fraction|bruch",
    "num": "decimal|dezimal|kommazahl",
    "%": "percent|prozent",
    "pow": "power|potenz",
    "mul": "scientific|wissenschaftlich",
}
PRIMES = re.compile(r"(?i)\bprim(e|f|z)|fa[ck]tori[sz]")
DENOMINATOR = re.compile(r"(?i)with (a |the )?denominator|nenner \d|erweiter")
INTEGRAL = re.compile(r"(?i)∫|\\int|integr|antideriv|stammfunktion")
INTEGERS = re.compile(r"(?i)integer|ganze|ganzzahl|ℤ|mathbb\W*Z")
TEMPERATURE = re.compile(r"(?i)temperat|celsius|fahrenheit|(°|circ)\W*(text\W*)?[CF]\b")
_ANGLE = re.compile(
    r"(?i)°|\\circ|degree|\bgrad\b|\b(tri)?angle|winkel|dreieck|rotat|dreh|(?<![a-z])(arc)?(sin|cos|tan)\b"
)
_RADIANS = re.compile(r"(?i)\b(in|to|ins|im) (radian|bogenmaß)")
# A task can ask for these without naming them. Units of length, area and volume fit any figure.
_IMPLIED = {
    "LE FE VE": re.compile(""),
    "year": re.compile(r"(?i)\b(old|age|alt|alter)\b"),
    "°C °F K": re.compile(rf"{TEMPERATURE.pattern}|degree|\bgrad\b"),
    "rad": _ANGLE,
}
PERCENT = re.compile(r"(?i)%|percent|prozent")
ROUNDING = re.compile(
    r"(?i)\bround|nearest|approx|decimal place|significant|estimat|\b(ge)?runde|näherung|ungefähr"
    r"|(komma|dezimal)stelle"
)


@lru_cache(256)
def formulas(prompt: str) -> tuple[Reading, ...]:
    """The mathematics in a prompt, whether it is set in TeX or stands between the words."""
    pieces = [next(filter(None, groups)) for groups in _TEX.findall(prompt)]
    prose = _TEX.sub("\n", prompt)
    pieces += re.split(r"\n|[:.?,](?:\s|$)", _PROSE.sub("\n", prose))
    pieces += re.findall(r"\d[\d.,]* ?[^\W\d]+[²³]?(?:/\w+)?", prose)
    found = []
    for piece in list(filter(str.strip, pieces))[: 2 * MAX_FORMULAS]:
        with suppress(Unreadable):
            text = plain(piece.strip().rstrip("=?:,. "))
            if units.split(f"1 {text}")[0] != "1":  # A unit on its own is no formula.
                found.append(readings(*units.split(text))[0])
    return tuple(found)


@lru_cache(256)
def terms(prompt: str) -> list[Node]:
    """What there may be to work on. A mere number is data, unless it is to be converted."""
    trees = [formula.tree for formula in formulas(prompt) if not formula.unit]
    trees += [t.args[1] for t in trees if t.text == "=" and t.args[0].op == "var"]
    if CONVERTING.search(prompt) or not _PROSE.search(_TEX.sub("", prompt)):
        return [tree for tree in trees if tree.op != "var"]
    return [t for t in trees if t.op != "var" and (t.names or t.has("add", "mul", "pow", "root"))]


def notations(prompt: str) -> set[str]:
    """The ways of writing a number that the prompt asks for, by the `op` of such a number."""
    lead = r"(?i)\b(?:as|to|into|in|or|als|oder) (?:an? |eine?n? )?(?:\w+ )?"
    return {op for op, name in _NOTATIONS.items() if re.search(f"{lead}(?:{name})", prompt)}


def has_variable(prompt: str, letter: str) -> bool:
    """In "a rope of 12 m", m is none."""
    return any(letter in formula.tree.names for formula in formulas(prompt))


def uses_letter(prompt: str, letter: str) -> bool:
    """Also alone, as in "the radius $R$", or in a formula that cannot be read."""
    alone = rf"(?<![^\W\d_])(?<![\\°]){re.escape(letter)}(?![^\W\d_])"
    is_word = letter in "AaI"
    texts = map("".join, _TEX.findall(prompt)) if is_word else [prompt]
    return has_variable(prompt, letter) or any(re.search(alone, text) for text in texts)


def allows_unit(prompt: str, unit: str) -> bool:
    """Whether an answer may have it though the key has none. Without a prompt, nothing tells."""
    text = untex(_TEX.sub(lambda formula: f" {formula[formula.lastindex or 0]} ", prompt))
    names = [name for name in units.words_in(text) - {"in"} if not has_variable(prompt, name)]
    names += (name for own, hint in _IMPLIED.items() if hint.search(prompt) for name in own.split())
    return not prompt or units.follows_from(unit, set(filter(None, map(units.unit, names))))


def allows_degrees(prompt: str, key: Node) -> bool:
    """The value of sin 30° is no angle."""
    is_ratio = any(
        it.tree.op == "fn" and it.tree.text in CIRCULAR and same(it.tree, key)
        for it in formulas(prompt)
    )
    is_about_degrees = _ANGLE.search(prompt) or TEMPERATURE.search(prompt)
    return not prompt or bool(is_about_degrees and not (is_ratio or _RADIANS.search(prompt)))
