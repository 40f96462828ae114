"""What `skillpilot curriculum import` costs: `python -m tests.benchmarks.importing`.

Each run is a new process, and its figures include start-up, writing and the check. The second
import of a shape has the rows reversed and a typo mended in every tenth.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from skillpilot.cli import app
from tests.benchmarks.authoring import peak_mib
from tests.importing.anki import packages
from tests.support.importing import item, package
from tests.support.sheets import as_csv, as_ods, as_xlsx

CARDS, GOALS, IN_A_TOPIC = 20_000, 5_000, 25
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstw" for vowel in "aeiou"]


def phrase(seed, words):
    random = Random(seed)
    return " ".join("".join(random.choices(SYLLABLES, k=3)) for _ in range(words))


def title(number, is_again):
    text = phrase(number, 4)
    return text if is_again or number % 10 else text[0] + text[2:]


def numbers(size, is_again):
    return range(size)[:: -1 if is_again else 1]


def card_rows(size, is_again):
    cards = ([title(n, is_again), phrase(f"back {n}", 8)] for n in numbers(size, is_again))
    return [["Front", "Back"], *cards]


def goal_rows(size, is_again):
    rows = [["Topic", "Goal", "Description", "Requires", "Notes"]]
    for n in numbers(size, is_again):
        topic = f"Unit {n // IN_A_TOPIC**2} > Topic {n // IN_A_TOPIC}"
        requires = title(n - 1, is_again) if n else ""
        rows.append([topic, title(n, is_again), phrase(f"d{n}", 15), requires, phrase(f"n{n}", 15)])
    return rows


def anki(size, is_again):
    rows = zip(numbers(size, is_again), card_rows(size, is_again)[1:], strict=True)
    notes = (
        packages.Note((f"<b>{front}</b>", f"<div>{back}</div><br><i>{n}</i>"), guid=f"g{n}")
        for n, (front, back) in rows
    )
    return packages.package(*notes)


def case(size, is_again):
    """Its topics are among the goals, so that ten times as many are still within the limit."""
    items, links = [], []
    for n in numbers(size, is_again):
        statement = f"{title(n, is_again)} {phrase(f'd{n}', 15)}"
        items.append(item(f"item-{n}", fullStatement=statement, humanCodingScheme=f"S.{n}"))
        parent = f"item-{n - n % IN_A_TOPIC}" if n % IN_A_TOPIC else "doc"
        links.append((f"item-{n}", "isChildOf", parent, {"sequenceNumber": n}))
        if n % IN_A_TOPIC > 1:
            links.append((f"item-{n - 1}", "precedes", f"item-{n}"))
    return package(items, links).content


SHAPES = {
    "cards.apkg": (CARDS, anki),
    "cards.csv": (CARDS, lambda *how: as_csv(card_rows(*how))),
    "cards.xlsx": (CARDS, lambda *how: as_xlsx(card_rows(*how))),
    "goals.csv": (GOALS, lambda *how: as_csv(goal_rows(*how))),
    "goals.xlsx": (GOALS, lambda *how: as_xlsx(goal_rows(*how))),
    "goals.ods": (GOALS, lambda *how: as_ods(goal_rows(*how))),
    "case.json": (GOALS, case),
}


def import_here(file):
    command = ["curriculum", "import", str(file), "--out", str(file.parent / "out"), "--yes"]
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        status = app([*command, "--id", "measured"], standalone_mode=False)
    print(time.process_time(), peak_mib() * 2**20 / 1e6)
    sys.exit(status)


def measure(file):
    began = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-m", __spec__.name, "--file", file])
    cpu, megabytes = map(float, output.split())
    return f"{time.perf_counter() - began:.1f} s | {cpu:.1f} s | {megabytes:.0f} MB"


def row(name, times):
    size, content = SHAPES[name]
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for is_again in (False, True):
            (file := Path(folder, name)).write_bytes(content(times * size, is_again))
            figures.append(measure(file))
    return f"| {name} | {times * size:,} | {' | '.join(figures)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", action="append", choices=SHAPES, help="default: all")
    parser.add_argument("--times", action="append", type=int, help="the size; default: 1 and 10")
    parser.add_argument("--file", type=Path, help="print this import's CPU time and MB instead")
    options = parser.parse_args()
    if options.file:
        import_here(options.file)
    print(f"| File | Size | First import | CPU | Peak | Again | CPU | Peak |\n{'|---' * 8}|")
    for name in options.shape or SHAPES:
        for times in options.times or (1, 10):
            print(row(name, times), flush=True)


if __name__ == "__main__":
    main()
