"""Every feature through each interface that users call, as the server's CPU time.

It fails if a contract has an operation, or the program a command, that no script has timed.
"""

import statistics
import time
from collections import defaultdict

from tests.benchmarks.features import chat, classroom, cockpit, commands, pages
from tests.benchmarks.features.stage import OPERATIONS, Stage
from tests.benchmarks.features.worlds import worlds
from tests.benchmarks.population import serving

ROUNDS, PATIENCE_SECONDS = 3, 1
"""A script is repeated only until it has taken this long."""
REPEATED = [*chat.SCRIPTS, *cockpit.SCRIPTS, *classroom.SCRIPTS]
ONCE = [*cockpit.SLOW, *classroom.SLOW, *pages.SCRIPTS, *commands.SCRIPTS]


def features(folder, names=(), only="", database_url=lambda: None):
    """`names` are those of the worlds, and `only` is a part of the scripts' names."""
    columns = {}
    for world in worlds(folder):
        if not names or world.name in names:
            columns[world.name] = _measure(folder, world, only, database_url())
    _print(columns)
    timed = {label.split(",")[0] for column in columns.values() for label in column}
    missing = {*OPERATIONS, *chat.TOOLS, *commands.names()} - timed
    assert names or only or not missing, f"Never timed: {sorted(missing)}"


def _measure(folder, world, only, database_url):
    seconds = defaultdict(list)
    settings = {"claude_coach_v1_enabled": True, "database_url": database_url}
    settings["material_seconds_per_upload"] = 600  # On a busy machine, a converter comes last.
    with serving(folder, world.write(), **settings) as server:
        stage = Stage(server, world, seconds)
        for script in (*REPEATED, *ONCE):
            if only in f"{script.__module__}.{script.__name__}":
                _play(script, stage, ROUNDS if script in REPEATED else 1)
    return seconds


def _play(script, stage, rounds):
    began = time.monotonic()
    for _ in range(rounds):
        if time.monotonic() - began < PATIENCE_SECONDS:
            script(stage)


def _print(columns):
    print("\nCPU ms, as a median. In brackets is a first use that took much longer.")
    print(f"{'':52}{''.join(f'{name:>14}' for name in columns)}")
    for label in dict.fromkeys(label for column in columns.values() for label in column):
        print(f"{label:52}{''.join(f'{_cell(each.get(label)):>14}' for each in columns.values())}")


def _cell(seconds):
    if not seconds:
        return "-"
    first, usual = 1000 * seconds[0], 1000 * statistics.median(seconds)
    return f"({first:.0f}) " * (first > 2 * usual + 50) + f"{usual:.{int(usual < 100)}f}"
