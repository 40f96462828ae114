"""Typesets texts in a process of its own, which the caller can kill.

Each line of input is a text in JSON. Each line of output is what that text has cost.
"""

import json
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from skillpilot.authoring.texts import Pictures, _flaws
from skillpilot.coach.texts.markup import with_chat_math, without_images
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.serving.lines import line_of
from skillpilot.typesetting.document import parse
from skillpilot.typesetting.page import as_html
from skillpilot.typesetting.plain import with_plain_formulas

SECONDS_UNTIL_KILLED = 30
SMALLEST_STACK = 256 << 10
MARKDOWN = [
    *"*_~`[]()<>|!#&\\\"'$ \t\r\naä1אx",
    *("**", "~~", "```", "\n\n", "> ", "- ", "1. ", "    ", "![", "](", "](a)", "[a]", "[a][a]"),
    *("\n[a]: /b", "\n[a]: /b '", "|a", "|-", "|:-:", "\n|\n", "\n===", "\n---", "&amp;", "<img "),
    *("<http://a", "%EF%B7%90", "src=", "IMAGE_PATH:", "$x$", "$$", r"\(", r"\)", r"\[", r"\]"),
    *("\ne", "\times", "\frac", "\beta", r"\text{", "}", "{"),
]
TEX = [
    *"{}()[]^_&'|<>#*x1 ,√",
    *(r"\\", r"\a", r"\a{", r"\def\a{", r"\def\a#1{", "#1", r"\let\a", r"\newcommand\a[1][x]{"),
    *(r"\left(", r"\right)", r"\left<", r"\middle|", r"\sqrt[", "^{", "_{", "]x", "}{x}", "->["),
    *(
        rf"\{name} "
        for name in [
            "hat",
            "not",
            "frac",
            "sqrt",
            "big",
            "over",
            "choose",
            "limits",
            "rm",
            "displaystyle",
        ]
    ),
    *(
        rf"\{name} "
        for name in [
            "mathchoice",
            "text",
            "hline",
            "dots",
            "sum",
            "sin",
            "relax",
            "textbf",
            "Braket",
        ]
    ),
    *(
        rf"\{name}{{"
        for name in ["overline", "text", "ce", "mathop", "pmod", "Set", "substack", "operatorname"]
    ),
    *(
        rf"\{name}{{a}}"
        for name in ["color", "textcolor", "label", "eqref", "tag", "hspace", "sideset"]
    ),
    *(rf"\{end}{{{name}}}" for end in ("begin", "end") for name in ("align", "cases", "array")),
    *(r"\begin{array}{", "c", r"\(", r"\)"),
]


def drawn(dice: random.Random) -> str:
    """Costs grow with repetition, so a text is a few short phrases, some of them repeated."""
    is_tex = dice.random() < 0.5
    pieces, size = (TEX, 4900) if is_tex else (MARKDOWN, dice.choice([1000, 4000, 16000]))
    phrases = [
        "".join(dice.choices(pieces, k=dice.randint(1, 3))) for _ in range(dice.randint(1, 6))
    ]
    repeats = dice.choice([3, 30, size]) if is_tex else size
    repeats = min(repeats, size // sum(map(len, phrases)))
    text = "".join(each * dice.choice([1, repeats]) for each in phrases)
    if not is_tex:
        return text
    return "$$" + text + "}" * min(text.count("{") - text.count("}"), 5000 - len(text)) + "$$"


class Typesetter:
    def __init__(self):
        command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
        root = Path(__file__).parents[2]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=root)

    def cost_of(self, text):
        killer = threading.Timer(SECONDS_UNTIL_KILLED, self.process.kill)
        killer.start()
        print(json.dumps(text), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        killer.cancel()
        assert answer, f"Typesetting crashed or did not end: {text!r}"
        return json.loads(answer)

    def close(self):
        self.process.kill()
        self.process.communicate()


def _typeset(text):
    started = time.process_time()
    html = as_html(text, ())
    others = with_chat_math(text), without_images(text)[0], with_plain_formulas(text), line_of(text)
    faults = {fault for fault, *_ in _flaws(text, Pictures({}))}
    return {
        "seconds": time.process_time() - started,
        "size": max(map(len, [html, *others])),
        "is_refused": parse(text).refusal is not None,
        "is_reported": Fault.REFUSED_TEXT in faults,
    }


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (512 << 20, 512 << 20))
    threading.stack_size(SMALLEST_STACK)
    with ThreadPoolExecutor(1) as thread:
        for line in sys.stdin:
            print(json.dumps(thread.submit(_typeset, json.loads(line)).result()), flush=True)
