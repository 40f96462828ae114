"""`python -m tests.marking.fuzzing [ROUNDS [SEED]]`: random entries, each under a time limit."""

import signal
import sys
import time
from pathlib import Path
from random import Random

from skillpilot.marking import MAX_LENGTH, Form, Key, check, mark, read, rounding
from tests.marking.pairs import pairs

SECONDS = 1.0
SAMPLES = pairs(Path(__file__).with_name("tuning.txt"))
PIECES = [
    *"0129xyeiCm+-*/^!%°|()[]{},;.:=<≥≠±√∞∪∖ℝ∅²½‾⊞⁄∜⟨⟩$\\_ \n\0٣ßΩ\ud800",
    *("sin", "ln", "log_", "tan^-1", "or", "9^9", "999", "1e99", "...", "cm"),
    *(r"\frac", r"\sqrt[", r"\begin{matrix}", r"\end{matrix}"),
]
SHAPES = [
    *("({}+{})", "({}-{})", "{}*{}", "({})/({})", "({})^({})", "-{}", "±{}", "|{}|", "({})!"),
    *("sin({})", "cosh({})", "arcsin({})", "ln({})", "√({})", r"\sqrt[{}]{{{}}}", "({})%"),
]
FRAMES = [
    "{}",
    "{}",
    "x={}",
    "{}={}",
    "{}<{}",
    "{}<x≤{}",
    "({};{})",
    "{};{}",
    "[{};{})∪{{{}}}",
    "{} m",
]


def term(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice([*"0129xxyeiπ∞", "0.5", "449", "1e300", "1e-300"])
    return random.choice(SHAPES).format(term(random, depth - 1), term(random, depth - 1))


def entry(random):
    """Well-formed, damaged, or repeated up to the greatest length."""
    if (style := random.random()) < 0.45:
        return random.choice(FRAMES).format(*(term(random, random.randrange(5)) for _ in range(3)))
    if style < 0.85:
        text = random.choice(SAMPLES).answer
        for _ in range(random.randrange(3)):
            at = random.randint(0, len(text))
            text = text[:at] + random.choice(PIECES) + text[at + random.randrange(2) :]
        return text
    piece = "".join(random.choices(PIECES, k=random.randint(1, 3)))
    return (piece * random.choice([10, 29, 99, 500]))[: MAX_LENGTH - 1] + "1"


def cases(rounds, seed):
    random = Random(seed)
    for _ in range(rounds):
        answer = entry(random)
        right = random.choice([entry(random), random.choice(SAMPLES).key.answer, f"({answer})"])
        prompt = random.choice(["", answer, f"Simplify ${entry(random)}$"])
        form, tolerance = random.choice(list(Form)), random.choice([None, 0.05])
        yield answer, Key(right, form=form, tolerance=tolerance, prompt=prompt)


def try_out(answer, key):
    return mark(answer, key), read(answer), check(key), rounding(key)


def _too_slow(*_):
    raise TimeoutError


def fuzz(rounds=20_000, seed=0):
    signal.signal(signal.SIGPROF, _too_slow)
    failures, slowest = 0, 0
    for answer, key in cases(rounds, seed):
        began = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        try:
            try_out(answer, key)
        except Exception as error:
            failures += 1
            print(ascii((error, answer, key)))
        signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - began)
    print(f"{rounds} random entries: {failures} failures, the slowest {slowest * 1000:.0f} ms")
    return failures


if __name__ == "__main__":
    sys.exit(bool(fuzz(*map(int, sys.argv[1:]))))
