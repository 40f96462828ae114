"""`python -m tests.benchmarks.marking [FILE ...]`. See docs/marking.md."""

import json
import math
import statistics
import subprocess
import sys
import time
from pathlib import Path

from skillpilot.marking import Key, mark, read
from tests.marking.fuzzing import fuzz
from tests.marking.pairs import pairs

HERE = Path(__file__).parent
RIVAL = "math-verify==0.9.0"


def ours(tried):
    mark("1-cos²q", Key("sin²q"))
    for key, answer, _ in tried:
        began = time.process_time()
        verdict = mark(answer, key).verdict
        yield verdict == "right", time.process_time() - began


def rival(tried, spelled):
    def places(key):
        return round(-math.log10(2 * key.tolerance)) if key.tolerance else 6

    sent = [(spelled(key.answer), spelled(answer), places(key)) for key, answer, _ in tried]
    uv = [sys.executable, "-m", "uv", "run", "-q", "--isolated", "--no-project", "--with", RIVAL]
    command = [*uv, "python", "-P", str(HERE / "marking_rival.py")]
    return json.loads(subprocess.check_output(command, input=json.dumps(sent), text=True))


def as_tex(text):
    """Spares Math-Verify the notations that it was not made for."""
    tex = next(iter(read(text).readings), text)
    return tex.replace(r";\ ", ", ").replace("{.}", ".")


def compare(path):
    """Math-Verify does not judge form, so only right and wrong answers are compared."""
    tried = [pair for pair in pairs(path) if pair.expected in ("right", "wrong")]
    results = {"SkillPilot": list(ours(tried))}
    results |= {"Math-Verify": rival(tried, str), "Math-Verify, given TeX": rival(tried, as_tex)}
    print(f"\n{Path(path).name}: {len(tried)} right or wrong answers")
    for name, judged in results.items():
        errors = [
            accepted
            for pair, (accepted, _) in zip(tried, judged, strict=True)
            if accepted != (pair.expected == "right")
        ]
        median = statistics.median(seconds for _, seconds in judged) * 1000
        print(f"{name:<24}{len(errors):4} errors{sum(errors):4} wrong accepted{median:8.2f} ms")
    marks = [(pair, mark(pair.answer, pair.key)) for pair in pairs(path)]
    missed = [(p, m) for p, m in marks if p.expected not in (m.verdict, m.reason)]
    print(f"Of all {len(marks)} pairs, {len(missed)} get another verdict than expected")
    for pair, given in missed:
        print(f"  {pair.answer} for {pair.key.answer}: {given.verdict}, not {pair.expected}")


def marking(_folder):
    compare(HERE / "marking_held_out.txt")
    fuzz()


if __name__ == "__main__":
    for name in sys.argv[1:] or [HERE / "marking_held_out.txt"]:
        compare(name)
