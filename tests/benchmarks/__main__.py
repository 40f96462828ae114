"""`python -m tests.benchmarks [PART ...]`. See docs/performance.md."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import psutil

from tests.benchmarks.exercises import guessing
from tests.benchmarks.features import features
from tests.benchmarks.imports import imports
from tests.benchmarks.journeys import journeys
from tests.benchmarks.marking import marking
from tests.benchmarks.measuring import Comparison, Line
from tests.benchmarks.population import SIZES, generated, serving, usual_curricula
from tests.benchmarks.scopes import OWN_SCOPES, own_scopes, waits
from tests.benchmarks.simulations import placement, reviews
from tests.support.curricula import REAL_CURRICULA, write
from tests.support.postgres import Postgres
from tests.support.server import Process, free_port

LEARNERS, ROUNDS = 200, 5
CROWD, CROWD_SECONDS = 200, 60


@contextmanager
def do_nothing():
    port = free_port()
    with subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.do_nothing", str(port)]
    ) as process:
        try:
            line = Line(port, process.pid)
            while process.poll() is None and not line.last_size:
                line.reconnect()
                time.sleep(0.2)
                with suppress(ConnectionError):
                    line.nothing(1000)
            yield line
        finally:
            process.kill()


def measure(server, yardstick, sessions, *, reads_only=False):
    line, results, next_goal = server.line(), defaultdict(Comparison), {}

    def read(tokens):
        next_goal[tokens[0]] = line.tool("context", learningSessionId=tokens[0])["frontier"][0][
            "goalId"
        ]

    def writing(tool):
        return lambda tokens: line.tool(
            tool, learningSessionId=tokens[0], goalId=next_goal[tokens[0]]
        )

    def visible(tokens):
        line.visible_state(tokens[1])

    steps = [("first read", read), ("warm read", read)]
    if not reads_only:
        steps += [
            ("getVisibleState", visible),
            ("activate", writing("activate")),
            ("master", writing("mastery")),
        ]
    for round_ in range(1 + ROUNDS * LEARNERS // len(sessions)):
        if round_ == 1:
            results.clear()  # The first round only warms both processes up.
        server.population.make_cold()
        for name, request in steps:
            results[name].run(line, yardstick, request, sessions)
    return results


def measure_finding(server, yardstick, curriculum_id):
    """Searches for words of real titles, and placements in the largest subject."""
    line, results = server.line(), defaultdict(Comparison)
    curriculum = server.population.catalogue.curricula[curriculum_id]
    titles = [goal.title.base for goal in curriculum.goals.values()]
    subjects = curriculum.tree.children[curriculum.top_id]
    subject = max(subjects, key=lambda id_: len(curriculum.tree.below([id_])))
    random, asked = Random(1), {}

    def search(tokens):
        query = " ".join(random.choice(titles).split()[:3])
        line.tool("navigation", learningSessionId=tokens[0], target="goal", query=query)

    def answer(session):
        outcome = random.choice(["mastered", "not_yet"])
        step = {"learningSessionId": session, "goalId": asked.pop(session), "outcome": outcome}
        if goal := line.tool("mastery", **step)["context"].get("activeGoal"):
            asked[session] = goal["goalId"]

    searchers = server.population.half_way(curriculum_id, LEARNERS)
    for round_ in range(1 + ROUNDS):
        results["search" if round_ else None].run(line, yardstick, search, searchers)
    for session in server.population.beginners(curriculum_id, LEARNERS // 2):
        begun = line.tool(
            "activate", learningSessionId=session, goalId=subject, purpose="placement"
        )
        asked[session] = begun["activeGoal"]["goalId"]
    while asked:
        results["placement step"].run(line, yardstick, answer, list(asked))
    del results[None]  # The first round only warms both processes up.
    return results


def report(title, results, usual=None):
    print(f"\n{title}\n{'':17}ratio  CPU ms  p50 ms  p99 ms | do-nothing: CPU, p50, p99 ms")
    for name, each in results.items():
        figures = [
            f"{s.cpu_ms:8.2f}{s.percentile_ms(50):8.2f}{s.percentile_ms(99):8.2f}"
            for s in (each.ours, each.yardstick)
        ]
        relative = f"  {each.ratio / usual[name].ratio:.2f} x the usual" if usual else ""
        print(f"{name:<16}{each.ratio:6.2f}{figures[0]} |{figures[1]}{relative}", flush=True)


def calls(folder):
    curricula, ids = usual_curricula(folder)
    with do_nothing() as yardstick, serving(folder, curricula) as server:
        for name, id_ in ids.items():
            report(name, measure(server, yardstick, server.population.half_way(id_, LEARNERS)))
        report("Hesse", measure_finding(server, yardstick, ids["Hesse"]))


def scale(folder):
    curricula, ids = usual_curricula(folder)
    with do_nothing() as yardstick:
        with serving(folder, curricula) as server:
            sessions = server.population.half_way(ids["Hesse"], LEARNERS)
            report("Hesse", usual := measure(server, yardstick, sessions, reads_only=True))
            server.population.add_strangers(100_000)
            report(
                "100,000 learners stored",
                measure(server, yardstick, sessions, reads_only=True),
                usual,
            )
        with serving(
            folder, write(folder / "tenfold", generated("tenfold", 10 * SIZES["Hesse"]))
        ) as server:
            sessions = server.population.half_way("tenfold", LEARNERS // 2)
            report(
                "Ten times the goals", measure(server, yardstick, sessions, reads_only=True), usual
            )


def scopes(folder):
    curricula, ids = usual_curricula(folder)
    with serving(folder, curricula) as server:
        print(
            f"\n{OWN_SCOPES} learners, each with another scope: {own_scopes(server, ids['Hesse'])}"
        )
    tenfold = write(folder / "scopes", generated("tenfold", 10 * SIZES["Hesse"]))
    with serving(folder, tenfold) as server:
        print(
            f"Beside new scopes and first reads on ten times the goals: {waits(server, 'tenfold')}"
        )


def start(folder):
    seconds, megabytes = [], []
    for _ in range(ROUNDS):
        server = Process(
            data_dir=Path(tempfile.mkdtemp(dir=folder)), curricula=usual_curricula(folder)[0]
        )
        began = time.perf_counter()
        with server:
            server.http.get("/health/ready").raise_for_status()
            seconds.append(time.perf_counter() - began)
            megabytes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
    print(
        f"\nStart to ready: median {statistics.median(seconds):.2f} s, "
        f"at most {max(seconds):.2f} s and {max(megabytes):.0f} MB"
    )


def crowd(folder):
    curricula, ids = usual_curricula(folder)
    with Postgres() as postgres:
        for name, url in {"SQLite": None, "PostgreSQL": postgres.new_database()}.items():
            with serving(folder, curricula, database_url=url) as server:
                print(
                    f"\n{CROWD} learners on {name}: {_run_crowd(server, ids['Hesse'])}", flush=True
                )


def _run_crowd(server, curriculum_id):
    sessions = [tokens[0] for tokens in server.population.half_way(curriculum_id, CROWD)]
    deadline = time.monotonic() + CROWD_SECONDS

    def learn(session):
        line, saved = server.line(), 0
        began_at = line.tool("context", learningSessionId=session)["progress"]["masteredAtomic"]
        while time.monotonic() < deadline:
            goal_id = line.tool("context", learningSessionId=session)["frontier"][0]["goalId"]
            for tool in ("activate", "mastery"):
                line.tool(tool, learningSessionId=session, goalId=goal_id)
            saved += 1
        return saved, began_at + saved

    with ThreadPoolExecutor(CROWD) as pool:
        running, memory = [pool.submit(learn, session) for session in sessions], []
        for _ in range(4):
            time.sleep(CROWD_SECONDS / 4)
            memory.append(psutil.Process(server.process.pid).memory_info().rss // 10**6)
    done = {
        session: each.result()
        for session, each in zip(sessions, running, strict=True)
        if not each.exception()
    }
    server.population.make_cold()
    line = server.line()
    lost = sum(
        expected - line.tool("context", learningSessionId=session)["progress"]["masteredAtomic"]
        for session, (_, expected) in done.items()
    )
    calls_made = 3 * sum(saved for saved, _ in done.values())
    errors = CROWD - len(done)
    return f"{calls_made} calls, {errors} errors, {lost} lost writes, MB by quarter: {memory}"


if __name__ == "__main__":
    known = (
        features,
        calls,
        scale,
        scopes,
        start,
        crowd,
        imports,
        journeys,
        placement,
        reviews,
        marking,
        guessing,
    )
    parts = {part.__name__: part for part in known}
    source = "real" if REAL_CURRICULA.is_dir() else "generated"
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {source} curricula")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
