"""What faulty input costs, and what a large learner costs everyone else."""

import http.client
import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from uuid import uuid4

import psutil

from tests.support.chat import TOOLS
from tests.support.curricula import goal, landscape, write
from tests.support.learner_exports import ANSWER, CARD, EMPTY, ENROLLMENT, LOG, MASTERY, REVIEW
from tests.support.postgres import Postgres
from tests.support.server import Process

MIB = 2**20
LARGE, BODY = 63 * MIB, 255 * 1024
CAP = 2**30
RATERS, CARDS = 45, 20
HOLE = "<hole>"
IMPORT = "/api/ui/me/import"


def compact(document):
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def filled(document, item, size, last=b""):
    """With as many items in its hole as the size allows. An item may take its number."""
    width = len(item % 0 if b"%" in item else item) + 1
    count = (size - len(compact(document))) // width
    items = (
        b",".join(item % n for n in range(count)) if b"%" in item else (item + b",") * count + item
    )
    return compact(document).replace(compact(HOLE), items + last)


def logs():
    log = compact(LOG | {"cardId": "c%07d", "reviews": [REVIEW] * 100})
    return filled(EMPTY | {"reviewLogs": [HOLE]}, log, LARGE)


def scattered(field, entry):
    """Real ids come in no order, which is the harder case for an index."""
    count = LARGE // (len(compact(entry | {"goalId": "12345678"})) + 1)
    entries = [entry | {"goalId": f"{n * 2654435761 % 2**32:08x}"} for n in range(count)]
    return compact(EMPTY | {field: entries})


VALID = {
    "reviews": logs,
    "masteries": lambda: scattered("masteries", MASTERY),
    "cards": lambda: scattered("cards", CARD),
}


def faulty_imports():
    masteries, log = (
        EMPTY | {"masteries": [HOLE]},
        EMPTY | {"reviewLogs": [LOG | {"reviews": [HOLE]}]},
    )
    scope = EMPTY | {"enrollments": [ENROLLMENT | {"scope": [HOLE]}]}
    answers = EMPTY | {"enrollments": [ENROLLMENT | {"answers": [HOLE]}]}
    yield "1 MiB, 350,000 {} as masteries", filled(masteries, b"{}", 350_000 * 3 + 120)
    yield "63 MiB of {} as masteries", filled(masteries, b"{}", LARGE)
    yield "63 MiB of 0 as one card's reviews", filled(log, b"0", LARGE)
    yield "63 MiB of [] in an unknown field", filled(EMPTY | {"x": [HOLE]}, b"[]", LARGE)
    yield "63 MiB of unknown fields", b"{" + filled(HOLE, b'"%07d":0', LARGE) + b"}"
    yield "63 MiB of short texts as a scope", filled(scope, b'"ab"', LARGE)
    yield (
        "63 MiB of short texts in answers",
        filled(answers, compact(ANSWER | {"values": ["ab"] * 60_000}), LARGE),
    )
    yield "63 MiB in one text", compact(EMPTY | {"curriculumId": "x" * LARGE})
    yield "63 MiB in one name", compact(EMPTY | {"x" * LARGE: 0})
    yield "63 MiB of [", b'{"masteries":' + b"[" * LARGE
    yield "63 MiB of reviews, the last faulty", filled(log, compact(REVIEW), LARGE, b",{}")


class Memory:
    """Follows a process's resident memory, and kills the process when that passes the cap."""

    def __init__(self, pid):
        self._process, self._is_over = psutil.Process(pid), Event()
        self._thread = Thread(target=self._follow)
        self._before = self.peak = self._process.memory_info().rss

    def _follow(self):
        with suppress(psutil.NoSuchProcess):
            while not self._is_over.wait(0.005):
                self.peak = max(self.peak, self._process.memory_info().rss)
                if self.peak > CAP:
                    self._process.kill()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._is_over.set()
        self._thread.join()

    def __str__(self):
        return (
            "killed at the cap"
            if self.peak > CAP
            else f"{(self.peak - self._before) / 1e6:.0f} MB more"
        )


def send(server, method, path, bearer="", body=None, headers=None):
    """The status, or 0 without an answer, and the seconds that it took."""
    headers = {"Authorization": f"Bearer {bearer}", "Content-Type": "application/json"} | (
        headers or {}
    )
    began, status = time.perf_counter(), 0
    connection = http.client.HTTPConnection("127.0.0.1", server.settings.port, timeout=600)
    with closing(connection), suppress(OSError, http.client.HTTPException):
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.read()
        status = response.status
    return status, time.perf_counter() - began


@contextmanager
def serving(folder, **values):
    data_dir = Path(tempfile.mkdtemp(dir=folder))
    cards = goal("cards", nodeKind="memory", extendedData={"vocabularySource": "deck.json"})
    curricula = write(data_dir / "curricula", landscape("l", goal("top", "cards"), cards))
    deck = [{"id": f"c{n}", "front": "Front", "back": "Back"} for n in range(CARDS)]
    (curricula / "deck.json").write_bytes(compact({"cards": deck}))
    with Process(
        data_dir=data_dir, curricula=curricula, rate_limit_enabled=False, **values
    ) as server:
        yield server


def faulty_bodies(folder):
    with serving(folder) as server:

        def refuse(name, method, path, body, headers=None):
            if server.process.poll() is not None:
                server.start()
            learner = server.new_learner()
            with Memory(server.process.pid) as memory:
                status, seconds = send(server, method, path, learner, body, headers)
            print(f"{name:<42}{status:4}{seconds:6.2f} s  {memory}", flush=True)

        scope, mcp = {"goalIds": [HOLE]}, server.mcp_headers()
        arguments = scope | {"learningSessionId": server.chat().session}
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        call["params"] = {"name": TOOLS["scope"], "arguments": arguments}
        refuse("255 KiB of 0 as a scope", "PUT", "/api/ui/me/scope", filled(scope, b"0", BODY))
        path = server.host().profile.mcp_path
        refuse("255 KiB of 0 as a tool's argument", "POST", path, filled(call, b"0", BODY), mcp)
        refuse("255 KiB of {} as an MCP message", "POST", path, filled([HOLE], b"{}", BODY), mcp)
        for name, body in faulty_imports():
            refuse(name, "POST", IMPORT, body)


def faulty_files(folder):
    goals, deck = {"landscapeId": "l", "goals": [HOLE]}, {"cards": [HOLE]}
    unknown = {"cards": [], "x": [HOLE]}
    for name, document, item, size in (
        ("An empty deck, for comparison", deck, b"", 0),
        ("1 MiB of {} as goals", goals, b"{}", MIB),
        ("1 MiB of {} as cards", deck, b"{}", MIB),
        ("63 MiB of {} as goals", goals, b"{}", LARGE),
        ("63 MiB of 0 as goals", goals, b"0", LARGE),
        ("Just under 1,000,000 {} as goals", goals, b"{}", 2_999_000),
        ("Just under 4,000,000 0.1 as goals", goals, b"0.1", 15_999_000),
        ("Just under 4,000,000 0 as goals", goals, b"0", 7_999_000),
        ("Just under 4,000,000 0.1 in an unknown field", unknown, b"0.1", 15_999_000),
        ("Just under 4,000,000 777 in other JSON", {"x": [HOLE]}, b"777", 15_999_000),
        ("Just under 1,000,000 {} as cards", deck, b"{}", 2_999_000),
        ("1 MiB of cards with only an id", deck, b'{"id":"%05x"}', MIB),
        ("1 MiB of cards with unknown fields", deck, b'{"f%05x":0}', MIB),
    ):
        curricula = Path(tempfile.mkdtemp(dir=folder))
        (curricula / "file.json").write_bytes(filled(document, item, size))
        command = [sys.executable, "-m", "skillpilot", "curriculum", "check", curricula]
        began, before = time.perf_counter(), _cpu_of_children()
        with (
            subprocess.Popen(command, stdout=subprocess.DEVNULL) as check,
            Memory(check.pid) as memory,
        ):
            check.wait()
        peak = memory if memory.peak > CAP else f"{memory.peak / 1e6:.0f} MB in all"
        seconds, cpu = time.perf_counter() - began, _cpu_of_children() - before
        print(f"{name:<46}{seconds:6.2f} s, {cpu:5.2f} s of CPU, {peak}", flush=True)


def _cpu_of_children():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


class Others:
    """Learners who rate cards without a pause, and a monitor that asks for readiness."""

    def __init__(self, server):
        self._server, self._learners = server, [server.new_learner() for _ in range(RATERS)]
        for each in self._learners:
            path = f"/api/ui/learners/{each}/curriculum"
            assert send(server, "PUT", path, body=compact({"curriculumId": "l"}))[0] == 200

    def beside(self, name, *requests):
        is_over = Event()
        with Memory(self._server.process.pid) as memory, ThreadPoolExecutor(RATERS + 20) as pool:
            raters = [pool.submit(self._rate, each, is_over) for each in self._learners]
            monitor = pool.submit(self._monitor, is_over)
            time.sleep(1)
            answers = list(pool.map(lambda request: send(self._server, *request), requests))
            time.sleep(0 if requests else 3)
            is_over.set()
        ratings, checks = [each for rater in raters for each in rater.result()], monitor.result()
        failed = sum(status != 200 for status, _ in ratings + checks)
        statuses = " ".join(str(status) for status, _ in answers)
        print(
            f"{name:<24}{statuses:>12}{_longest(answers):7.1f} s  {memory}; "
            f"{len(ratings)} ratings, {failed} failed, longest {_longest(ratings):.2f} s, "
            f"readiness {_longest(checks):.2f} s",
            flush=True,
        )

    def _rate(self, learner, is_over):
        answers = []
        while not is_over.is_set() and self._server.process.poll() is None:
            card = {"goalId": "cards", "cardId": f"c{len(answers) // 2 % CARDS}"}
            rated = card | {"ratingId": uuid4().hex, "cardVersion": "new", "rating": "good"}
            # Each rating is taken back, so that the card is new again in the next pass.
            undone = {"goalId": "cards", "ratingId": rated["ratingId"]}
            for path, body in (("round", rated), ("round/undo", undone)):
                answers.append(
                    send(self._server, "POST", f"/api/ui/me/{path}", learner, compact(body))
                )
        return answers

    def _monitor(self, is_over):
        answers = []
        while not is_over.wait(0.1):
            answers.append(send(self._server, "GET", "/health/ready"))
        return answers


def _longest(answers):
    return max((seconds for _, seconds in answers), default=0)


def large_learner(folder, kind, copies=1, **values):
    body = VALID[kind]()
    with serving(folder, **values) as server:
        others, learners = Others(server), [server.new_learner() for _ in range(copies)]
        others.beside("Nothing")
        for name, method, path, content in (
            ("Import", "POST", IMPORT, body),
            ("Export", "GET", "/api/ui/me/export/v3", None),
            ("Delete", "DELETE", "/api/ui/me", None),
        ):
            if server.process.poll() is None:
                requests = [(method, path, each, content) for each in learners]
                others.beside(f"{name} {copies} x {kind}", *requests)


def imports(folder):
    print("\nFaulty bodies")
    faulty_bodies(folder)
    print("\nFaulty files in `curriculum check`")
    faulty_files(folder)
    with Postgres() as postgres:
        for name, new_url in {"SQLite": lambda: None, "PostgreSQL": postgres.new_database}.items():
            print(f"\n63 MiB on {name}, while {RATERS} learners rate cards")
            for kind, copies in (*((kind, 1) for kind in VALID), ("reviews", 3)):
                large_learner(folder, kind, copies, database_url=new_url())
