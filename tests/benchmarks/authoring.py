"""What ten times the goals cost the curriculum check: `python -m tests.benchmarks.authoring`.

Each run is a new process that runs the command with `--json`. It gives its CPU time
and how far its peak memory grew, both without start-up, which would flatter the ratio.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from skillpilot.cli import app
from tests.support.curricula import deck, flow, goal, group, landscape, memory_goal, write


def flat(goals, id_="L", **fields):
    return landscape(id_, goal(f"{id_}-top", *(each["id"] for each in goals)), *goals, **fields)


def chain(size):
    return {"L": flat([goal(n, requires=[n - 1] if n else []) for n in range(size)])}


def nesting(size):
    levels = [goal(n, f"leaf {n}", n + 1, requires=["first"]) for n in range(size // 2)]
    leaves = [goal(f"leaf {n}") for n in range(size // 2)]
    return {"L": landscape("L", goal("top", "first", 0), goal("first"), *levels, *leaves)}


def wide(size):
    """Each goal of one half requires the whole other half, in two courses."""
    early = [goal(n, tags=["AB"[n % 2]]) for n in range(size // 2)]
    late = [goal(n, requires=["early"]) for n in range(size // 2, size)]
    topics = goal("early", *range(size // 2)), goal("late", *range(size // 2, size))
    top = goal("top", "early", "late")
    return {"L": landscape("L", top, *topics, *early, *late, filters="AB")}


def one_circle(size):
    return {"L": flat([goal(n, requires=[(n - 1) % size]) for n in range(size)])}


def many_circles(size):
    """Pairs that wait for each other, each behind the pair before."""
    return {"L": flat([goal(n, requires=[n ^ 1, max(n - 2, 0)]) for n in range(size)])}


def faulty(size):
    goals = (goal(n, requires=[f"gone {n}"], titel="x") for n in range(size))
    return {"L": landscape("L", *goals, titleEn="Translated")}


def one_deck(size):
    goals = [memory_goal(n, "cards.json", tags=[f"select:{n}"]) for n in range(size)]
    cards = deck(*range(size), tags={n: [f"select:{n}"] for n in range(size)})
    return {"L": flat(goals), "cards": cards}


def subjects(size, requires=lambda n: []):
    """A flow that offers one more subject for every hundred goals."""
    files = {
        f"S{start}": flat(
            [goal(n, tags=["AB"[n % 2]], requires=requires(n)) for n in range(start, start + 100)],
            f"S{start}",
            filters="AB",
        )
        for start in range(0, size, 100)
    }
    asking = flow(
        group("subject", 1, 2, "landscapes", landscapeIds=list(files)),
        group(
            "course", 1, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="subject"
        ),
    )
    top = goal("top", *(f"{id_}-top" for id_ in files))
    return files | {"L": landscape("L", top, personalizationFlow=asking)}


def subjects_with_circles(size):
    return subjects(size, lambda n: [n - n % 100])


def unclosed(size):
    """For each kind of mark that never closes, one text of four characters for every goal."""
    marks = ("![", "![a](", "[[a]", r"\(", r"\[", "$ ", "$a$ ", "<img ", f"${'[' * 60}$ ")
    texts = (f"{mark * (4 * size // len(mark))} ![](missing.png)" for mark in marks)
    return {"L": flat([goal(f"g{n}", description=text) for n, text in enumerate(texts)])}


SHAPES = {
    each.__name__: each
    for each in (
        *(chain, nesting, wide, one_circle, many_circles),
        *(faulty, one_deck, subjects, subjects_with_circles, unclosed),
    )
}


def peak_mib():
    # getrusage would also count the parent's peak, which Linux hands down to a child.
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def check(folder):
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        app(["curriculum", "check", str(folder), "--json"], standalone_mode=False)


def measure_here(folder):
    with tempfile.TemporaryDirectory() as small:
        check(write(Path(small), **one_deck(1)))
    seconds, memory = time.process_time(), peak_mib()
    check(folder)
    print(time.process_time() - seconds, peak_mib() - memory)


def measure(files, runs):
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), **files)
        command = [sys.executable, "-m", __spec__.name, "--folder", folder]
        results = [map(float, subprocess.check_output(command).split()) for _ in range(runs)]
    return map(min, zip(*results, strict=True))


def compare(name, size, runs):
    small_time, small_memory = measure(SHAPES[name](size), runs)
    large_time, large_memory = measure(SHAPES[name](10 * size), runs)
    print(
        f"| {name} | {small_time:.2f} s | {large_time:.2f} s | {large_time / small_time:.1f} "
        f"| {small_memory:.0f} MiB | {large_memory:.0f} MiB | {large_memory / small_memory:.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", action="append", choices=SHAPES, help="default: all")
    parser.add_argument("--goals", type=int, default=5000, help="the smaller size")
    parser.add_argument("--runs", type=int, default=3, help="of which the least counts")
    parser.add_argument("--folder", type=Path, help="print this folder's seconds and MiB instead")
    options = parser.parse_args()
    if options.folder:
        measure_here(options.folder)
        return
    sizes = f"{options.goals:,} | {10 * options.goals:,} | Ratio"
    print(f"| Shape | Time: {sizes} | Memory: {sizes} |\n{'|---' * 7}|")
    for name in options.shape or SHAPES:
        compare(name, options.goals, options.runs)


if __name__ == "__main__":
    main()
