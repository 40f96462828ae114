"""A unit after a number: finds it, and gives its size and dimension."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

# Symbol, size, base units, and names. The first block takes prefixes.
_METRIC = """m 1 m meter metre|g 1/1000 kg gram gramm|s 1 s sec sek second sekunde
l 1/1000 m^3 L liter litre|N 1 kg*m/s^2 newton|J 1 kg*m^2/s^2 joule|W 1 kg*m^2/s^3 watt
Wh 3600 kg*m^2/s^2|Pa 1 kg/m/s^2 pascal|bar 100000 kg/m/s^2|Hz 1 /s hertz|A 1 A amp ampere
V 1 kg*m^2/s^3/A volt|Ω 1 kg*m^2/s^3/A^2 ohm|mol 1 mol|K 1 K kelvin|eV 1.602176634e-19 kg*m^2/s^2"""
_OTHER = """min 60 s minute|h 3600 s hr hour std stunde|day 86400 s tag|week 604800 s woche
year 12 month yr jahr|month 1 month monat|t 1000 kg tonne|ha 10000 m^2 hectare hektar
in 0.0254 m inch zoll|ft 0.3048 m foot feet|yd 0.9144 m yard|mi 1609.344 m mile meile
mph 0.44704 m/s|kmh 5/18 m/s kph|lb 0.45359237 kg pound|oz 0.028349523125 kg ounce
gal 0.003785411784 m^3 gallon|Nm 1 kg*m^2/s^2|Ns 1 kg*m/s|rad 1 rad radian|°C 1 °C|°F 1 °F
€ 1 € eur euro|$ 1 $ usd dollar|£ 1 £ gbp|ct 1 ct cent|LE 1 LE|FE 1 LE^2|VE 1 LE^3"""
_PREFIXES = "G giga 9|M mega 6|k kilo 3|h hekto 2|d dezi -1|d deci -1|c centi -2|c zenti -2"
_PREFIXES += "|m milli -3|μ micro -6|μ mikro -6|n nano -9"
_TOLD_BY_CASE = re.compile(r"(?i)(?:(?<=\d )[ghmst]|(?<![a-z])(?:m[a-km-z]|mpa|mhz|nm|[gkt]b))$")
_NAME = r"(?:°[CF]|[^\W\d_π]+|[€$£])"
_PART = re.compile(rf" ?(/|\b(?:per|pro) )? ?({_NAME})(?:\^?[{{(]?(-?\d)[}})]?)?")
_UNIT = rf"{_NAME}(?:\^[{{(]?-?\d[}})]?|(?<=m)[23])?"
_AFTER = re.compile(
    rf"(?<=[\d)}}π])( ?)({_UNIT}(?:(?: ?[*/] ?| ){_UNIT}){{0,3}})(?= ?(?:$|[;∨∧]|, ))"
)


class Unit(NamedTuple):
    size: Fraction
    dimension: frozenset[tuple[str, int]]


@cache
def _table() -> dict[str, tuple[Fraction, str]]:
    table = {}
    for block, prefixes in ((_METRIC, _PREFIXES.split("|")), (_OTHER, [])):
        for symbol, size, base, *names in map(str.split, re.split("[|\n]", block)):
            for short, long, power in [("", "", "0"), *map(str.split, prefixes)]:
                spelled = [(short if len(name) == 1 else long) + name for name in names]
                for name in (short + symbol, *spelled):
                    table[name] = Fraction(size) * Fraction(10) ** int(power), base
    return table


def _look_up(name: str) -> tuple[Fraction, str] | None:
    lower = name.lower()
    stems = [lower.removesuffix(end) for end in ("s", "es", "n", "en", "e") if len(name) > 2]
    known = [name, *(stem for stem in stems if len(stem) > 2 or stem in ("lb", "hr", "yr"))]
    return next(filter(None, map(_table().get, known + [lower] * (len(name) > 1))), None)


def _powers(text: str) -> list[tuple[str, int]]:
    text = re.sub(r"(?i)\b(?:square |sq |quadrat|q(?=[kcdm]?m))(\w+)", r"\1^2", text)
    text = re.sub(r"(?i)\b(?:cubic |kubik)(\w+)", r"\1^3", text)
    return [(name, int(n or 1) * (-1 if per else 1)) for per, name, n in _PART.findall(text)]


@lru_cache(1024)
def unit(text: str) -> Unit | None:
    size, dimension = Fraction(1), Counter[str]()
    for name, power in _powers(text):
        if not (entry := _look_up(name)):
            return None
        size *= entry[0] ** power
        for base, inner in _powers(entry[1]):
            dimension[base] += inner * power
    return Unit(size, frozenset(item for item in dimension.items() if item[1])) if text else None


def named_in(prompt: str) -> set[Unit]:
    names = re.findall(
        r"(?:(?<=\d)|(?<=\d )|(?<=\bin )|(?<=\bto ))[^\W\d]\b(?![/^])|\b[^\W\d]{2,}\b", prompt
    )
    return {found for name in names if name != "in" and (found := unit(name))}


def words_in(text: str) -> set[str]:
    """Whatever may name a unit, also as a part of one such as m/s."""
    return set(re.findall(rf"(?:(?<=[\d/])|(?<=[\d/}}] )|(?<=\bin )|(?=\w\w|\W)){_NAME}", text))


def follows_from(text: str, named: set[Unit]) -> bool:
    """From cm follows cm², and from kg and m/s follows J. From cm follows neither m² nor kg."""
    bases = {base for each in named for base, _ in each.dimension}

    def follows(part: Unit) -> bool:
        alike = [each for each in named if each.dimension == part.dimension]
        return part in alike if alike else all(base in bases for base, _ in part.dimension)

    parts = filter(None, (unit(name) for name, _ in _powers(text)))
    return unit(text) in named or all(map(follows, parts))


def could_be_variables(text: str) -> bool:
    """True for 5m or 3t², and not for 5 m or 5cm."""
    match = _AFTER.search(text)
    return bool(match and not match[1] and re.fullmatch(r"[a-zA-Z](\^.*| .*)?", match[2]))


def differ_in_case(answer: str, key: str) -> bool:
    """True for 5 mS and 5 ms, or 8 Mb and 8 MB. Neither 5 CM nor 5 kw names another unit."""
    given, wanted = ("".join(_TOLD_BY_CASE.findall(text)) for text in (answer, key))
    return given != wanted and given.lower() == wanted.lower()


def are_mixed(text: str) -> bool:
    """True for 1 m 50 cm, and for 20 mm; 3 cm."""
    return len({unit(name) for name in re.findall(rf"\d ?({_NAME})", text)} - {None}) > 1


def split(text: str, nouns: str = "") -> tuple[str, str]:
    """The number and its unit. A word of `nouns`, as in "5 apples", counts as one too."""
    text = re.sub(r"([€$£]) ?(-?[\d.,]*\d)", r"\2 \1", text)
    found = {match[2] for match in _AFTER.finditer(text)}
    if len(found) != 1:
        return text, ""
    name, number = found.pop(), _AFTER.sub("", text)
    is_noun = re.search(r" [^\W\d]{4,}$", text) and name[:-1].lower() in nouns.lower()
    letters = re.sub(r"(?:^|(?<=[;,∨∧]))[^=;,∨∧]*=|pi|(?<=\d)[eEx](?=[-+\d])| x ", "", number)
    is_number = not re.search("[a-zA-Z]", letters)
    is_known = unit(name) or (
        is_noun
        and not re.search("(?i)illi|thous|tausend|hund|squar|cube|th|tel|hal[fvb]|third", name)
    )
    return (number, name) if is_number and is_known else (text, "")
