"""Math-Verify's side of the benchmark. It runs in an environment of its own, as SymPy is large."""

import json
import sys
import time

from math_verify import parse, verify


def judged(key, answer, places):
    began = time.process_time()
    gold, given = (parse(text if "$" in text else f"${text}$") for text in (key, answer))
    is_right = verify(gold, given, float_rounding=places)
    return bool(is_right), time.process_time() - began


if __name__ == "__main__":
    judged(r"\sin^2 q", r"1-\cos^2 q", 6)
    json.dump([judged(*pair) for pair in json.load(sys.stdin)], sys.stdout)
