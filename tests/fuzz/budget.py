"""How long the fuzzing goes on, and from which seed."""

import os
import zlib

import hypothesis
from hypothesis import Phase

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))
SEED = int(os.environ.get("FUZZ_SEED", 0))


def seed_for(label):
    """Operations with the same schema should not all get the same inputs."""
    return zlib.crc32(f"{SEED} {label}".encode())


def explore(label, strategy, attempt, examples=EXAMPLES):
    """Calls `attempt` with drawn values, and stops at the first that fails.

    Nothing is shrunk: each try needs a new learner, and the failure shows the request anyway.
    """

    @hypothesis.seed(seed_for(label))
    @hypothesis.settings(max_examples=examples, phases=[Phase.generate], report_multiple_bugs=False)
    @hypothesis.given(strategy)
    def run(drawn):
        attempt(drawn)

    run()
