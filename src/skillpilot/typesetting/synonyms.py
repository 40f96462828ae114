"""Commands that MathJax, KaTeX or common LaTeX packages have, in the converter's words."""

from skillpilot.typesetting.macros import Macro

_SAME_AS = {
    "": "allowbreak nobreak hfil hfill strut vcenter llap rlap clap mathllap mathrlap "
    "mathclap mathnormal ensuremath / "
    "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge",
    r"\\": "cr",
    r"\text": "mbox hbox textnormal textup textmd",
    r"\mathrm": "mathup",
    r"\mathbb": "mathbbm mathds",
    r"\boldsymbol": "pmb mathbfit",
    r"\ldots": "dotsc dotso mathellipsis",
    r"\cdots": "dotsb dotsi dotsm",
    r"\cdot": "centerdot sdot",
    r"\setminus": "smallsetminus",
    r"\approx": "thickapprox",
    r"\sim": "thicksim",
    r"\propto": "varpropto",
    r"\mid": "shortmid",
    r"\parallel": "shortparallel",
    r"\int": "intop smallint",
    r"\enspace": "enskip",
    r"\mathbb Q": "Q",
    r"\mathbb C": "C",
    r"\text€": "euro",
    r"\text{TeX}": "TeX",
    r"\text{LaTeX}": "LaTeX",
}
_BODIES = {
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
    "eqalign": r"\begin{aligned}#1\end{aligned}",
    "matrix": r"\begin{matrix}#1\end{matrix}",
    "pmatrix": r"\begin{pmatrix}#1\end{pmatrix}",
    "cases": r"\begin{cases}#1\end{cases}",
    "colorbox": r"\boxed{\text{#2}}",
    "cancelto": r"\cancel{#2}^{#1}",
    "class": "{#2}",
    "varlimsup": r"\limsup",
    "varliminf": r"\liminf",
}

SYNONYMS = (
    {f"\\{name}": Macro(body) for body, names in _SAME_AS.items() for name in names.split()}
    | {
        f"\\{name}": Macro(body, 2 if "#2" in body else int("#1" in body))
        for name, body in _BODIES.items()
    }
    | {f"\\{name}": Macro("", 1) for name in ("require", "label", "vspace")}
    | {r"\bbox": Macro(r"\boxed{#2}", 2, default=()), r"\smash": Macro("{#2}", 2, default=())}
)
