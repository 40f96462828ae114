"""Rewrites what MathJax and KaTeX accept, and the converter takes only in another form."""

import re
from collections.abc import Callable
from itertools import groupby

from skillpilot.typesetting.chemistry import chemistry_as_tex
from skillpilot.typesetting.tex import Reader, RefusedTex, joined, tokens_of

_ANGLES = {"<": r"\langle", r"\lt": r"\langle", ">": r"\rangle", r"\gt": r"\rangle"}
_IN_TEXT = {"_": r"\_", "&": r"\&", "#": r"\#", "^": r"\textasciicircum"}
_TEXT_OR_MATH = {"$", r"\(", r"\)"}
_ONLY_AS_TEXT = "∅√∛∜∠∡∢∴∵⊤⊥"
_ENVIRONMENTS = {
    **dict.fromkeys(("split", "alignat", "alignedat", "flalign"), "aligned"),
    **dict.fromkeys(("eqnarray", "displaymath"), "darray"),
    "smallmatrix": "subarray",
}
_COLUMNS_OF = {"eqnarray": "rcl", "displaymath": "c", "smallmatrix": "c"}
_COLOURS = ("black", "red", "green", "orange")
_SIZES = [f"\\{big}{side}" for big in ("big", "Big", "bigg", "Bigg") for side in ("", *"lrm")]


def rewritten(tex: str) -> str:
    reader, done = Reader(tex), []
    for token in reader:
        done += _RULES[token](token, reader) if token in _RULES else [token]
    return joined(done)


def _delimiter(command: str, reader: Reader) -> list[str]:
    r"""`\left<` and `\big{(}`."""
    sign = [each for each in reader.argument() if not each.isspace()]
    if len(sign) != 1:
        raise RefusedTex(rf"{command} must be followed by a bracket. Write \{{ for a brace.")
    return [command, _ANGLES.get(sign[0], sign[0])]


def _text(command: str, reader: Reader) -> list[str]:
    r"""`\text{if $x_1$ is a_b}`: a formula inside a text ends it, and the rest is read anew."""
    inside = reader.argument()
    opens, closes = [*(i for i, each in enumerate(inside) if each in _TEXT_OR_MATH), -1, -1][:2]
    words = [_IN_TEXT.get(each, each) for each in (inside if closes < 0 else inside[:opens])]
    if closes < 0:
        return ["{", command, "{", *words, "}", "}"]
    formula, rest = inside[opens + 1 : closes], inside[closes + 1 :]
    reader.put_back(["{", *formula, "}", command, "{", *rest, "}", "}"])
    return ["{", command, "{", *words, "}"]


def _operator_name(command: str, reader: Reader) -> list[str]:
    r"""`\operatorname{log_2}`: the converter takes only a name that is plain text."""
    star, name = ["*"] * reader.takes("*"), reader.argument()
    if not {"{", "_", "^"}.intersection(name):
        return [command, *star, "{", *name, "}"]
    reader.put_back([r"\mathop", "{", r"\mathrm", "{", *name, "}", "}", *[r"\limits"] * len(star)])
    return []


def _operator(command: str, reader: Reader) -> list[str]:
    r"""`\mathop{\lim}\limits_{x \to 0}`, as equation editors export it."""
    operator = ["{", *reader.argument(), "}"]
    if not reader.takes(r"\nolimits") and reader.takes(r"\limits"):
        for sign, stack in (("_", r"\underset"), ("^", r"\overset"), ("_", r"\underset")):
            if reader.takes(sign):
                operator = ["{", stack, "{", *reader.argument(), "}", *operator, "}"]
    reader.put_back(operator)
    return [command]


def _colour(command: str, reader: Reader) -> list[str]:
    """The page tells only a few colours apart, so any name will do."""
    model, value = reader.option(), _name(reader.argument())
    if model is not None:
        return [command, *f"[{_name(model)}]{{{value}}}"]
    if digits := re.fullmatch("#([0-9A-Fa-f]{3}|[0-9A-Fa-f]{6})", value):
        code = digits[1] if len(digits[1]) == 6 else "".join(each * 2 for each in digits[1])
        return [command, *f"[HTML]{{{code}}}"]
    return [command, "{", next((each for each in _COLOURS if each in value.lower()), "blue"), "}"]


def _text_colour(_command: str, reader: Reader) -> list[str]:
    colour = _colour(r"\color", reader)
    reader.put_back([*reader.argument(), "}"])
    return ["{", *colour]


def _environment(command: str, reader: Reader) -> list[str]:
    name = _name(reader.argument())
    base = name.removesuffix("*")
    known = _ENVIRONMENTS.get(base, name)
    start = [command, "{", *known, "}"]
    if command == r"\end":
        return start
    if base in ("alignat", "alignedat"):
        reader.argument()  # The number of columns.
    if base in ("array", "aligned", "gathered"):
        _skip_position(reader)
    if known.endswith("array"):
        return [*start, "{", *_columns(_COLUMNS_OF.get(base) or "".join(reader.argument())), "}"]
    return start


def _name(tokens: list[str]) -> str:
    name = "".join(tokens).strip()
    if "\\" in name:
        raise RefusedTex("A colour, a length or the name of an environment cannot hold a command.")
    return name


def _skip_position(reader: Reader) -> None:
    if reader.takes("["):
        following = [each for each in (next(reader, ""), next(reader, "")) if each]
        if "".join(following) not in ("t]", "b]", "c]"):
            reader.put_back(["[", *following])


def _columns(written: str) -> str:
    """Keeps alignments and rules. The converter repeats each rule in each row, so two must do."""
    repeated = re.sub(r"\*\{(\d)\d?\}\{([lcr|]{1,3})\}", lambda m: m[2] * int(m[1]), written)
    letters = re.sub(r"[^lcr|:]", "", re.sub(r"\{[^{}]*\}", "", re.sub(r"[pmb]\{", "l{", repeated)))
    runs = (
        "".join(run)[: None if is_column else 2] for is_column, run in groupby(letters, str.isalpha)
    )
    return "".join(runs) if letters.strip("|:") else "c"


def _space(command: str, reader: Reader) -> list[str]:
    reader.takes("*")
    return [command, "{", *_name(reader.argument()).replace("px", "pt"), "}"]


def _once(command: str, reader: Reader) -> list[str]:
    while reader.takes(command):
        pass
    return [command]


def _chemistry(_command: str, reader: Reader) -> list[str]:
    reader.put_back(tokens_of(chemistry_as_tex(joined(reader.argument()))))
    return []


_RULES: dict[str, Callable[[str, Reader], list[str]]] = {
    **dict.fromkeys((r"\left", r"\middle", r"\right", *_SIZES), _delimiter),
    **{f"\\text{font}": _text for font in ("", "rm", "bf", "it", "sf", "tt")},
    **dict.fromkeys(_ONLY_AS_TEXT, lambda sign, _: ["{", r"\text", "{", sign, "}", "}"]),
    r"\operatorname": _operator_name,
    r"\mathop": _operator,
    r"\color": _colour,
    r"\textcolor": _text_colour,
    r"\begin": _environment,
    r"\end": _environment,
    r"\hspace": _space,
    r"\hline": _once,
    r"\ce": _chemistry,
}
