"""Numbers as Excel shows them. A workbook does not say which regional settings its author had.

No well-kept library applies Excel's formats. This knows the usual ones, and doubts the rest.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel

from skillpilot.importing.readers.sheets.grid import Cell, Doubt, tidy_cell

Number = bool | int | float | date | time | timedelta

# Each region shows these formats its own way. English ones differ, so they get an unambiguous form.
_REGIONAL = {
    BUILTIN_FORMATS[14]: ("yyyy-mm-dd", "dd.mm.yyyy"),
    BUILTIN_FORMATS[15]: ("d-mmm-yy", "dd. mmm yy"),
    BUILTIN_FORMATS[16]: ("d-mmm", "dd. mmm"),
    BUILTIN_FORMATS[17]: ("mmm-yy", "mmm yy"),
    BUILTIN_FORMATS[22]: ("yyyy-mm-dd h:mm", "dd.mm.yyyy hh:mm"),
}
_MONTHS = (
    "January February March April May June July August September October November December",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
)
_DAYS = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
)
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]0+|y+|m+|d+|h+|n+|s+(?:\.0+)?|.', re.I | re.S
)
_PLACES = re.compile(r"(?P<whole>[0#?]*(?:,[0#?]+)*)(?:\.(?P<part>[0#?]*))?(?P<thousands>,*)")
_FRACTION = re.compile(r"(?P<whole>[#0?]+ +)?[#?0]+/(?:(?P<digits>[#?]+)|(?P<fixed>[1-9]\d*))")
_UNIT = re.compile(r"\[?[ymdhs][ymdhs.0]*\]?", re.IGNORECASE)
_MINUTES = re.compile(r"(?<=h)\W{1,4}mm?(?!m)|(?<!m)mm?(?=\W{1,4}s)", re.IGNORECASE)
_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_LITERAL_MARK = re.compile(r'\\[.,]|"[.,]"')
_GERMAN_FORMAT = re.compile(r"\[\$-(0?[48C]07|de-\w\w)\]", re.IGNORECASE)
_LONG_DATE = ("[$-F800]", "[$-x-sysdate]")
_LONGEST_FORMAT = 255
_SMALLEST_DECIMAL = 1e-9


def number_cell(value: Number, code: str, *, from_1904: bool) -> Cell:
    """A value that its format hides, or that is not understood, is given in full."""
    if isinstance(value, bool):
        return Cell("TRUE", "WAHR") if value else Cell("FALSE", "FALSCH")
    code = "General" if code == "@" or len(code) > _LONGEST_FORMAT else code
    if not isinstance(value, int | float):
        code = code if is_date_format(code) else BUILTIN_FORMATS[14]
        value = float(to_excel(value, MAC_EPOCH if from_1904 else WINDOWS_EPOCH))  # type: ignore[no-untyped-call]
    doubt = None
    try:
        if is_date_format(code):
            return _date_cell(value, code, from_1904)
        text = tidy_cell(_number(value, code)) or _general(value)
    except (ArithmeticError, ValueError):
        text, doubt = _general(value), Doubt.FORMAT
    if _LITERAL_MARK.search(code):
        return Cell(text, doubt=doubt)
    return Cell(text, _MARK.sub(lambda mark: "," if mark[0] == "." else ".", text), doubt)


def _general(value: float) -> str:
    """Excel rounds to the column's width, but keeps the 15 digits that were typed."""
    text = f"{value:.15g}"
    return f"{Decimal(text):f}" if _SMALLEST_DECIMAL <= abs(value) < 1 else text.upper()


def _number(value: float, code: str) -> str:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token.startswith(("[<", "[>", "[=")):
            raise ValueError("The format has a condition.")
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    which = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[which] if which < len(sections) else sections[0]
    size = Decimal(_general(abs(value))) * 100 ** tokens.count("%")
    digits = [at for at, it in enumerate(tokens) if it in "0123456789#?" or it[:2] in ("E+", "E-")]
    start, end = (digits[0], digits[-1] + 1) if digits else (0, 0)
    start -= start > 0 and tokens[start - 1] == "."
    while digits and end < len(tokens) and tokens[end] == ",":
        end += 1
    shown = [_general(abs(value)) if it.lower() == "general" else _literal(it) for it in tokens]
    shown[start:end] = [_digits(size, tokens[start:end])] if digits else []
    sign = "-" if value < 0 and len(sections) == 1 and re.search("[1-9]", "".join(shown)) else ""
    return sign + "".join(shown).strip()


def _digits(size: Decimal, tokens: list[str]) -> str:
    pattern = "".join(tokens).replace("\\ ", " ").replace('" "', " ")
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(size, fraction)
    if len(tokens) > 1 and tokens[-1][0] == "E":
        whole, _, part = "".join(tokens[:-1]).partition(".")
        power = Decimal(f"{size:.{len(part)}e}").adjusted() if size else 0
        power -= power % max(1, len(whole))
        exponent = f"{power:+0{len(tokens[-1]) - 1}}"
        return f"{_digits(size.scaleb(-power), tokens[:-1])}E{exponent}"
    if places := _PLACES.fullmatch(pattern):
        return _decimal(size / 1000 ** len(places["thousands"]), places["whole"], places["part"])
    # Other signs between the digits, as in a telephone number, are filled around from the right.
    if "." in tokens or "/" in tokens:
        raise ValueError("The format has signs among its decimals.")
    left = list(_decimal(size, "0" * tokens.count("0"), None))
    shown = [_literal(it) if it not in "0#?" else left.pop() if left else "" for it in tokens[::-1]]
    return "".join([*left, *shown[::-1]])


def _decimal(size: Decimal, whole: str, part: str | None) -> str:
    rounded = size.quantize(Decimal(1).scaleb(-len(part or "")), ROUND_HALF_UP)
    before, _, after = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    after = after.rstrip("0").ljust((part or "").count("0"), "0")
    return f"{before}.{after}" if after else before


def _fraction(size: Decimal, pattern: re.Match[str]) -> str:
    if pattern["fixed"]:
        above, below = int(size * int(pattern["fixed"]) + Decimal("0.5")), int(pattern["fixed"])
    else:
        nearest = Fraction(size).limit_denominator(10 ** len(pattern["digits"]) - 1)
        above, below = nearest.numerator, nearest.denominator
    whole, rest = divmod(above, below) if pattern["whole"] else (0, above)
    return f"{whole or ''} {rest}/{below}".strip() if rest else str(whole)


def _literal(token: str) -> str:
    if token[0] == "[":  # Of a colour, a region and a currency, only the last shows.
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": ""}.get(token[0], token)


def _date_cell(days: float, code: str, from_1904: bool) -> Cell:
    # Excel counts a 29 February 1900, which the epoch makes up for only from then on.
    epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH + timedelta(days < 60)
    moment = epoch + timedelta(seconds=round(days * 86_400))
    english, german = _REGIONAL.get(code, (code, code))
    german = "dddd, d. mmmm yyyy" if code.startswith(_LONG_DATE) else german
    german = "hh:mm:ss" if code.startswith("[$-F400]") else german
    english, german = _date(moment, days, english, 0), _date(moment, days, german, 1)
    if days < 0 or not english:
        raise ValueError("Excel shows nothing.")
    return Cell(german if _GERMAN_FORMAT.match(code) else english, german, Doubt.DATE)


def _date(moment: datetime, days: float, code: str, is_german: int) -> str:
    month = _MONTHS[is_german].split()[moment.month - 1]
    day = _DAYS[is_german].split()[moment.weekday()]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in code.lower() else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "n": moment.minute}
    numbers |= {"s": moment.second, "[h]": int(days * 24 + 1e-9)}
    parts = {unit: str(number) for unit, number in numbers.items()}
    parts |= {re.sub("([a-z])", r"\1\1", unit): it.zfill(2) for unit, it in parts.items()}
    parts |= {"yyyy": str(moment.year), "yy": f"{moment:%y}", "ddd": day[: 3 - is_german]}
    parts |= {"dddd": day, "mmmm": month, "mmm": month[:3].replace("Mär", "Mrz")}
    parts |= {"am/pm": "AM" if moment.hour < 12 else "PM"}
    # A bare slash stands for the region's separator.
    parts["/"] = "." if is_german and "m/d" not in code.lower() else "/"
    code = _MINUTES.sub(lambda it: it[0].lower().replace("m", "n"), code.partition(";")[0])
    tokens = _TOKEN.findall(code)
    if any(it.lower() not in parts and _UNIT.fullmatch(it) for it in tokens):
        raise ValueError("The unit is not known.")
    return tidy_cell("".join(parts.get(it.lower()) or _literal(it) for it in tokens))
