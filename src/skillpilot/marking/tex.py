"""Shows a reading as TeX, which reads back as the same thing."""

import re

from skillpilot.marking.grammar import Node
from skillpilot.marking.notation import TEX_NAMES
from skillpilot.marking.readings import Reading

_SUMS = ("add", "neg", "pm")
_ATOMS = ("num", "var", "const", "abs")


def tex(reading: Reading) -> str:
    unit = re.sub(r"[^\W\d]+|[€$£]", r"\\text{\g<0>}", reading.unit).replace("$", r"\$")
    unit = (
        re.sub(r"(?:\^\(?|(?<=\}))(-?\d)\)?", r"^{\1}", unit)
        .replace("*", r"\cdot ")
        .replace(" ", r"\,")
    )
    return _tex(reading.tree).strip() + (rf"\,{unit}" if unit else "")


def _symbol(symbol: str) -> str:
    return f"\\{TEX_NAMES[symbol]} " if symbol in TEX_NAMES else symbol


def _bracketed(node: Node, needed: bool = True) -> str:
    return rf"\left({_tex(node)}\right)" if needed else _tex(node)


def _product(factors: tuple[Node, ...]) -> str:
    shown = _bracketed(factors[0], factors[0].op == "add")
    for factor in factors[1:]:
        part = _bracketed(factor, factor.op in (*_SUMS, "mul"))
        # Without the dot, 2·3 would read as 23, and 5·m as five metres.
        shown += (r"\cdot " if re.match(r"[\d.]|\\frac|e(?!\^)", part) else "") + part
    return shown


def _tex(node: Node) -> str:
    args = node.args
    parts = [] if node.op in ("mul", "add", "neg", "pm", "pow") else list(map(_tex, args))
    match node.op:
        case "num":
            # The braces show nothing, and say that the point does not mark thousands.
            digits = re.sub(
                r"^([1-9]\d{0,2})\.(\d{3})$", r"\1{.}\2", node.text.removesuffix(".000")
            )
            return re.sub(r"‾(\d+)", r"\\overline{\1}", digits)
        case "var" if node.text.startswith("Δ"):
            return rf"\Delta {node.text[1:]}"
        case "var" | "const":
            return _symbol(node.text[0]) + (f"_{{{node.text[1:]}}}" if node.text[1:] else "")
        case "add":
            terms = [_bracketed(term, term.op == "add") for term in args]
            return terms[0] + "".join(re.sub(r"^(?!-|\\pm|\\mp)", "+", term) for term in terms[1:])
        case "neg" | "pm":
            return _symbol(node.text) + _bracketed(args[0], args[0].op in _SUMS)
        case "mul":
            return _product(args)
        case "div" | "mixed":
            return "".join(parts[:-2]) + rf"\frac{{{parts[-2]}}}{{{parts[-1]}}}"
        case "pow":
            return f"{_bracketed(args[0], args[0].op not in _ATOMS)}^{{{_tex(args[1])}}}"
        case "root":
            return r"\sqrt" + ("" if parts[1] == "2" else f"[{parts[1]}]") + f"{{{parts[0]}}}"
        case "log" | "fn":
            name = re.sub("^a", "arc", node.text) or f"log_{{{parts[1]}}}".replace("log_{e}", "ln")
            if re.fullmatch("sech|csch|arc(cot|sec|csc|...h)", name):
                name = f"operatorname{{{name}}}"
            return rf"\{name}\left({parts[0]}\right)"
        case "abs":
            return rf"\left|{parts[0]}\right|"
        case "!" | "%" | "°":
            shown = parts[0] if args[0].op in _ATOMS else rf"\left({parts[0]}\right)"
            return shown + {"!": "!", "%": r"\,\%", "°": r"^{\circ}"}[node.op]
        case "reals":
            return r"\mathbb{R}"
        case "set":
            return r"\{" + r";\ ".join(parts) + r"\}"
        case "tuple" if node.text == ":":
            return ":".join(parts)
        case "tuple" if node.text == "[]" and all(row.op == "tuple" for row in args):
            rows = (row[6:-7].replace(r";\ ", "&") for row in parts)
            return r"\begin{pmatrix}" + r"\\ ".join(rows) + r"\end{pmatrix}"
        case "tuple":
            left, right = tuple(node.text.replace("⟨⟩", "()"))
            return rf"\left{left}" + r";\ ".join(parts) + rf"\right{right}"
    signs = [r";\ " if node.op == "list" else _symbol(sign) for sign in node.text]
    return parts[0] + "".join(map(str.__add__, signs, parts[1:]))
