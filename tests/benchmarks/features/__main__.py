"""`python -m tests.benchmarks.features`: a part of the features, or all on PostgreSQL."""

import argparse
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.benchmarks.features import features
from tests.support.postgres import Postgres

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("worlds", nargs="*", help="the columns' names; default: all")
parser.add_argument("--only", default="", help="a module or script, such as chat or chat.lesson")
parser.add_argument("--postgres", action="store_true", help="its own CPU time is not counted")
options = parser.parse_args()
with (
    tempfile.TemporaryDirectory() as scratch,
    Postgres() if options.postgres else nullcontext() as postgres,
):
    features(
        Path(scratch), options.worlds, options.only, lambda: postgres and postgres.new_database()
    )
