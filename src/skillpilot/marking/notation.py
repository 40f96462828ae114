"""Rewrites what people type, in German, English or LaTeX, into one notation."""

import re
import unicodedata
from collections.abc import Callable

from skillpilot.marking.verdicts import Reason, Unreadable

MAX_LENGTH = 500
GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεθλμρστφω"
}
TEX_NAMES = {letter: name for name, letter in GREEK.items()} | dict(
    re.findall(
        r"(\S)(\w+)",
        "πpi ∞infty ≤le ≥ge ≠ne ≈approx ∪cup ∩cap ∖setminus ∈in ±pm ∓mp ΔDelta ΩOmega ∨lor ∧land "
        "*cdot √sqrt °circ",
    )
)
_COMMANDS = {
    **dict.fromkeys(["left", "right", "big", "Big", "bigl", "bigr", "displaystyle"], ""),
    **dict.fromkeys(["boxed", "vec", "quad", "qquad"], " "),
    **dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac"], "⁄"),
    **dict.fromkeys(["vert", "lvert", "rvert", "mid"], "|"),
    **dict.fromkeys(["emptyset", "varnothing"], "∅"),
    **{name: symbol for symbol, name in TEX_NAMES.items()},
    **{"times": "*", "div": "/", "leq": "≤", "geq": "≥", "neq": "≠", "lt": "<", "gt": ">"},
    **{"langle": "⟨", "rangle": "⟩", "Rightarrow": "⇒", "Leftrightarrow": "⇔"},
    **{"vee": "∨", "wedge": "∧", "varphi": "φ", "dots": "...", "ldots": "...", "euro": "€"},
}
_CHARACTERS = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("·⋅×∙•∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | dict(zip("⩽≦⩾≧", "≤≤≥≥", strict=True))
    | {"’": "'", "′": "'", "Ø": "∅", "ø": "∅", "∣": "|", "~": " ", "\n": ";"}
)
_SIGNS = {"<=": "≤", "=<": "≤", ">=": "≥", "!=": "≠", "<>": "≠", "**": "^", "+-": "±", "+/-": "±"}
_INSIDE = r"(?:[^][()]|\([^()]*\))"
_START = r"(?<![\w.,^/)}])"
_Rule = tuple[str, str | Callable[[re.Match[str]], str]]


def _point(match: re.Match[str]) -> str:
    parts = match[1].split("|")
    in_space = len(parts) == 3 and all(map(str.strip, parts)) and not re.search("[a-z]", parts[1])
    return f"⟨{';'.join(parts)}⟩" if len(parts) == 2 or in_space else match[0]


def _interval(match: re.Match[str]) -> str:
    return {"]": "("}.get(match[1], "[") + match[2] + {"[": ")"}.get(match[3], "]")


def _matrix(match: re.Match[str]) -> str:
    rows = [row.replace("&", ";") for row in match[1].split("\\\\") if row.strip()]
    if len(rows) == 1 or "&" not in match[1]:
        return f"⟨{';'.join(rows)}⟩"
    return "[" + ";".join(f"[{row}]" for row in rows) + "]"


def _rows(match: re.Match[str]) -> str:
    rows = [re.split(",? ", row.strip()) for row in match[1].split(";")]
    is_matrix = all(len(row) == len(rows[0]) > 1 for row in rows) and "- " not in match[1]
    return "[" + ";".join(f"[{';'.join(row)}]" for row in rows) + "]" if is_matrix else match[0]


def _mixed(match: re.Match[str]) -> str:
    whole, above, below = filter(None, match.groups())
    return f"⊞{{{whole}}}{{{above}}}{{{below}}}" if int(above) < int(below) else match[0]


def _compiled(*rules: _Rule) -> Callable[[str], str]:
    patterns = [(re.compile(pattern), replacement) for pattern, replacement in rules]

    def rewrite(text: str) -> str:
        for pattern, replacement in patterns:
            text = pattern.sub(replacement, text)
        return text.strip()

    return rewrite


# Unicode's own normalisation would turn x² into x2, and 1½ into 11/2.
_raised = _compiled(
    ("[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+", r"^{\g<0>}"),
    ("[₀-₉ₙ]+", r"_{\g<0>}"),
    (r"(?<=\d) ?([¼-¾⅐-⅞])", r" \1"),
    (r"(?<![\d ])[¼-¾⅐-⅞]", r"{\g<0>}"),
    ("ℝ", " RR "),
    ("[º˚]", "°"),
)
untex = _compiled(
    (r"\\begin\{(?:[pb]?matrix|array\}\{[lcr|]*)\}(.*?)\\end\{\w+\}", _matrix),
    (r"\$\$|\\[][()]|\\!", ""),
    (r"^\s*\$(.*)\$\s*\.?$", r"\1"),
    (r"\\[,;:]|(?<![R ])\\ |\\ (?! *\\?\{)|\s+", " "),
    (r"\\mathbb ?\{?R\}?", " RR "),
    (
        r"\\(?:text|textrm|textbf|textit|mathrm|mathbf|mathbb|mbox|operatorname) ?\{([^{}]*)\}",
        r" \1 ",
    ),
    (r"(?<=R) *(?:\\|-) *(?=\\?\{)", "∖"),
    (r"\\(?:overline|bar|dot) ?(?:\{(\d+)\}|(\d))", r"‾\1\2"),
    (r"\\([a-zA-Z]+)", lambda match: _COMMANDS.get(match[1], f" {match[1]} ")),
    (r"\\([{}%$])", r"\1"),
    (r"\{([.,])\}", r"\1"),
    (r"\^ ?(?:°|\{°\})", "°"),
    (" +", " "),
    (r" \^", "^"),
)
_words = _compiled(
    (r"(?<!\.)\.$", ""),
    (r"(?i)^(?:(?:the )?answer is|answer:|antwort:|lösung:|ca\.|about|etwa|ungefähr|[=≈]) ?", ""),
    (r"(?i)^(?:there (?:is|are) |es gibt )?(?:no|keine) (?:re\w+ )?(?:solution|lösung)\w*$", "∅"),
    (r"(?i)^(?:none|undefined|und|nicht definiert|unlösbar)$", "∅"),
    (r"^.*=.*(?:=>|⇒|⇔)|[,;] ?[kn] ?∈ ?Z$|(?<=\d),-(?= ?€|$)", ""),
    (r"^,(?=\d)", "."),
    (r"(?<=\d) (?:to|zu|out of) (?=\d)", ":"),
    (r"(?i)\b(?:empty set|leere menge|dne|does not exist)\b", "∅"),
    (r"(?i)\b(?:all real numbers|all reals|alle reellen zahlen)\b|\b(?:RR|IR(?= ?∖))\b", "ℝ"),
    (r"\bR(?= ?∖)|(?<=∈) ?R\b|^I?R$|(?<=[LDW]=)R$|(?<=[LDW] = )R$", "ℝ"),
    (r"(?i)(?<![a-z])(?:infinity|infty|inf|unendlich|oo)\b", "∞"),
    (r"(?i)(?<=.)\b(?:or|oder|bzw\b\.?)(?![a-z])|(?<=\d) v (?=[a-z] ?_?\d? ?[=<>])", "∨"),
    (r"(?i)(?<=.)\b(?:and|und)\b", "∧"),
    (r"[,;] ?([∨∧])", r"\1"),
    (r"(?<=[])[]) ?[Uu&] ?(?=[][(][^()]*[,;])", "∪"),
    (r"(?i) ?\b(?:percent|prozent)\b", "%"),
    (r"(?i) ?(?<![a-z])(?:degrees?|deg|grad)\b", "°"),
    (r"(?i)\b(?:minus|negative)\b", "-"),
    (r"° ?(?:C|[Cc]elsius)\b", "°C"),
    (r"(?i)sqrt|wurzel(?: aus)?", "√"),
    (r"<=|=<|>=|!=(?<!\d!=)|<>|\*\*|\+/?-(?<![\w)]\+-)(?<![\w)] \+-(?! ))", lambda m: _SIGNS[m[0]]),
    (r"^[\w ]+[=≈]([^=≈;]+)≈[^=≈;]+$|^([^=≈;]*[\d√π][^=≈;]*)≈[^=≈;]+$", r"\1\2"),
    ("≈", "="),
)
_symbols = _compiled(
    ("∜", "∜{4}"),
    ("∛|cbrt", "∜{3}"),
    (r"√ ?\[([^][]+)\]", r"∜{\1}"),
    (r"⁄ ?(\d) ?(\d)", r"⁄{\1}{\2}"),
    (r"⁄ ?(\d)", r"⁄{\1}"),
    # TeX shows {cd}^2 as cd², whatever its braces say.
    (r"(?<![}^_⁄√])\{([a-zA-Z]{2,})\}\^", r"\1^"),
    (r"^[ghE]: (?=.*=)", ""),
    (r"^(?:[fgh]'*(?:\^\{?-1\}?)? ?\([\w.-]\)|y'+|dy/dx) ?=", "y="),
    (r"^(?:(P) ?\([^()]*\)|([a-zA-Z])'* ?\([a-z]\)) ?=", r"\1\2="),
    (r"^([a-z])(?:_?\{?1[,/]2\}?|_\{1\},_\{2\}|_?\{?1\}? ?= ?\1_?\{?2\}?) ?=", r"\1="),
    (r"^(?:[LDW] ?= ?)?\{ ?[a-z] ?(?:∈ ?ℝ ?)?[|:](.*)\}$", r"\1"),
    (r"^[a-z] ?∈|^I?[LDW] ?=(?= ?[][{∅ℝ])", ""),
    (r"(?<![a-zA-Z])[A-Z]_?\d? ?(?=\([^()]*(?:[|;]|, ))", ""),
    (r"^([a-zA-Z])_([a-z]{2,}) ?=", r"\1_{\2}="),
    (r"(= ?[-\d.,/]*\d) (?=[a-cx-z]_?\{?\d?\}? ?=)", r"\1;"),
    (r"Δ ?([a-zA-Z])", r"Δ_{\1}"),
    (r"^<([^<>]+[,;][^<>]+)>$", r"⟨\1⟩"),
    (r"ℝ ?(?:_\{?0\}?\^\{?\+\}?|\^\{?\+\}?_\{?0\}?)", "[0;∞)"),
    (r"ℝ ?\^\{?\+\}?", "(0;∞)"),
    (r"^\([a-z](?: ?[,;|] ?[a-z])+\) ?=", ""),
    (r"\[([-\d., ]+(?:;[-\d., ]+)+)\]", _rows),
    (r"\(((?:[^()]|\([^()]*\))*)\)", _point),
    (rf"([][])(?= ?[^ ,;])(?={_INSIDE}*[,;])({_INSIDE}+)([][])", _interval),
    (r"(?<![\d.,^_])[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])", lambda m: re.sub("[ ']", "", m[0])),
    (rf"{_START}(\d+)(?: (\d+)/(\d+)| ?⁄\{{(\d+)\}} ?\{{(\d+)\}})(?![\d^]|[.,]\d)", _mixed),
    (r"(?:\d[\u0304\u0305\u0307])+", lambda match: "‾" + match[0][::2]),
    (r"(?i)(?<![\w.,(])(\d+[.,]\d*)(?:\((\d+)\)| ?periode? ?(\d+))", r"\1‾\2\3"),
    (r"([.,]\d*?)(?:(\d)\2{2,}|(\d{2,6}?)\3+)\.\.\.", r"\1‾\2\3"),
    (r"(?<=\d) ?[xX] ?(?=\{?10\}?\^)|(?<=\d) x (?=\d)", "*"),
)


def plain(text: str) -> str:
    """The entry without LaTeX and words. A unit is still as it was typed."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(Reason.TOO_BIG)
    text = unicodedata.normalize("NFKC", _raised(text)).translate(_CHARACTERS)
    if len(text) > 2 * MAX_LENGTH:
        raise Unreadable(Reason.TOO_BIG)
    if not (text := _words(untex(text.replace(";", " ") if "\\begin" in text else text))):
        raise Unreadable(Reason.EMPTY)
    return text


def symbolic(text: str) -> str:
    """Gives roots, mixed numbers, periods, points and intervals one spelling each."""
    return _symbols(re.sub(" +", " ", text))
