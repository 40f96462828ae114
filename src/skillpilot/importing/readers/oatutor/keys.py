"""Makes a typed step's key fit for marking: its kind, its form and its tolerance."""

import re
from contextlib import suppress
from dataclasses import replace

from skillpilot.marking import Form, Key, Kind, Verdict, check, mark, rounding

FORMULA = re.compile(r"\$\$(?!\$)(.+?)\$\$", re.DOTALL)
_POWER = re.compile(r"\*\*\s*(?:\(([^()]*)\)|(-?\d+(?:\.\d+)?))|\*\*")
_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,3}\.?")
_LONG_FORMS = {"DNE": ("does not exist",), "UND": ("undefined",), "N": ("no",), "Y": ("yes",)}
_NUMBERS = re.compile(r"-?[\d.]+(?:, ?-?[\d.]+)+")
_THOUSANDS = re.compile(r"-?\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_NUMBER = re.compile(r"(-?\d*\.?\d+)(?:(?:\\times|\*) ?\{?10\}?\^\{?(-?\d{1,2})\}?)?")
_VERBS = {
    Form.FACTORED: re.compile(r"(?i)(?<!common )(?<!a )(?<!the )\bfactor(ing|ize)?\b"),
    Form.EXPANDED: re.compile(r"(?i)\b(expand|multiply|distribut|foil|square each)"),
}
_MEASURED = re.compile(
    r"\d\}?[ $-]*(?:\\frac\{)?(?:[kcm]?[mgNJWV]|Pa|Hz|rad|rpm|atm|s|Newtons|Joules)\b(?![+=^(-])"
)
_INEXACT = re.compile(r"\d\.\d\d|\d\d\.\d|10\}?\^|\{[kc]?m\}\{[sh]|m/s|\d[ $]*[NJW]\b")
_ABOUT_DIGITS = re.compile(r"(?i)scientific notation|decimal form|\bround [$\d]|est integer \$")
_PLACES = re.compile(r"(?i)nearest (?:(tenth)|hundredth|cent\b)")
_SLACK = 0.01
"""Results from measured values differ by about this much with the digits that are carried."""


class LeftOut(Exception):
    """Its argument names the text that says why."""


def mended(tex: str) -> str:
    """Some formulas were only half turned into TeX."""
    tex = _POWER.sub(lambda it: f"^{{{it[1] or it[2]}}}" if it[1] or it[2] else "^", tex)
    tex = re.sub(r"\\operatorname\{([\d.]+)\}", r"\1", re.sub("__+", r"\\square ", tex))
    tex = re.sub(r"(?<![\\A-Za-z{])(sin|cos|tan|ln|log)(?![a-z])", r"\\\1", tex)
    return " ".join(re.sub(r"(?<!\\)([%$#])", r"\\\1", re.sub(r"\\n(?![a-z])", " ", tex)).split())


def bare(answer: str) -> str:
    return mended(answer.replace("$$", " ")).replace(r"\$", "$")


def typed_key(answer: str, task: str, story: str, *, is_string: bool) -> Key:
    """Raises `LeftOut`. `task` is what is asked, and `story` all that its problem says."""
    answer = bare(answer)
    is_term = len(answer) <= 2 and any(answer in each for each in FORMULA.findall(task))
    if is_string and _WORDS.fullmatch(answer) and not is_term:
        return Key(answer, Kind.TEXT, _LONG_FORMS.get(answer.upper(), ()))
    if not is_string and _THOUSANDS.fullmatch(answer):
        answer = answer.replace(",", "")
    elif _NUMBERS.fullmatch(answer):
        answer = re.sub(", ?", "; ", answer)  # In the collection, a comma is never a decimal one.
    key = Key(re.sub(r"(?<=[\])]) ?& ?(?=[\[(])", " ∪ ", answer), prompt=task)
    if check(key):
        raise LeftOut("key")
    return replace(key, form=_form(key), tolerance=_tolerance(key, story))


def number_in(text: str) -> float | None:
    with suppress(ValueError):
        if found := _NUMBER.fullmatch(bare(text)):
            return float(f"{found[1]}e{found[2] or 0}")
    return None


def _form(key: Key) -> Form:
    """The verb decides, if the key itself has that form."""
    respelled = rf"{key.answer}\,"  # The very text of a key is right in any form.
    for form, verb in _VERBS.items() if re.search(r"(?<![\\a-z])[a-z]", key.answer) else ():
        is_asked = verb.search(key.prompt) and not re.search(r"[=<>;,]|\\frac", key.answer)
        if is_asked and mark(respelled, replace(key, form=form)).verdict is Verdict.RIGHT:
            return form
    return Form.FINISHED


def _tolerance(key: Key, story: str) -> float | None:
    if _ABOUT_DIGITS.search(key.prompt) and len(key.prompt.split()) < 25:
        return None
    rounded, number = rounding(key) or 0, number_in(key.answer)
    if rounded and (places := _PLACES.search(key.prompt)) and "." not in key.answer:
        rounded = min(rounded, 0.05 if places[1] else 0.005)  # The key 30 stands for 30.0.
    if number and _MEASURED.search(story) and _INEXACT.search(story):
        digits = re.fullmatch(r"-?\d*\.(\d+)", key.answer)
        last = 0.5 / 10 ** len(digits[1]) if digits else 0.5 if abs(number) >= 10 else 0
        rounded = max(rounded, min(last, abs(number) / 20), abs(number) * _SLACK)
    return float(f"{rounded:.3g}") or None
