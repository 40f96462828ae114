"""Teachers' material and reloads: `python -m tests.benchmarks.editions [PART ...]`.

`classes`: two servers with the same learners, of which one also has 1,000 classes, each with a
pupil and its own material. They are started and read in turn, so that both meet the same noise.
`uploads`: how long learners wait while the largest materials are published and first opened.
`reloads`: memory, delay and failed requests over twenty edits of the usual curricula.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from random import Random

import psutil

from skillpilot.coach.runtime.library import new_material_id
from skillpilot.curriculum.loader import load_catalogue
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.store import class_tables, materials
from tests.benchmarks.measuring import Sample
from tests.benchmarks.population import SENTENCE, serving, usual_curricula
from tests.support.classroom import Teacher
from tests.support.material import file

CLASSES, LEARNERS, ROUNDS, RELOADS = 1000, 200, 5, 20


def sheets(goals, cards):
    goal_rows = (f'Topic {n // 10},Goal {n},"{SENTENCE}"' for n in range(goals))
    card_rows = (f"Deck {n // 1000},The word {n},Its meaning {n}" for n in range(cards))
    return {
        "goals.csv": "\n".join(["Topic,Goal,Description", *goal_rows]).encode(),
        "cards.csv": "\n".join(["Deck,Front,Back", *card_rows]).encode(),
    }


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def resident_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def add_classes(population):
    """Returns a pupil's session for each class."""
    template, now, sessions = new_material_id(), datetime.now(UTC), []
    uploads = [Upload(*each) for each in sheets(100, 200).items()]
    written = import_files(uploads, curriculum_id=template).files
    usual = population.catalogue
    with population.database.write() as connection:
        for _ in range(CLASSES):
            id_ = new_material_id()
            files = {n: c.replace(template.encode(), id_.encode()) for n, c in written.items()}
            population.catalogue = load_catalogue(files)
            curriculum = population.catalogue.curricula[id_]
            class_key = population._add_class(connection, curriculum, curriculum.top_id)
            own = class_tables.school_class.select().filter_by(key=class_key)
            teacher_key = connection.execute(own).one().teacher_key
            row = materials.Material(id_, teacher_key, id_, 1, "", "Own", 0, 0, 0, 0, now)
            materials.save(connection, row, materials.packed(files))
            key = population._add(connection, curriculum, [])
            population._join(connection, key, class_key)
            sessions.append(population._open_sessions(connection, key)[0])
    population.catalogue = usual
    return sessions


def read_ms(servers, sessions):
    """The CPU time that a read costs each server."""
    lines, before = [each.line() for each in servers], list(map(cpu_seconds, servers))
    for group in zip(*sessions, strict=True):
        for line, session in zip(lines, group, strict=True):
            line.tool("context", learningSessionId=session)
    spent = (cpu_seconds(each) - was for each, was in zip(servers, before, strict=True))
    return [1000 * each / len(sessions[0]) for each in spent]


def compared(both, learners, title):
    """Prints what the start and the usual learners' reads cost each of two servers."""
    rows = {"start, CPU s": [], "start, MB": [], "first read, ms": [], "warm read, ms": []}
    for _ in range(ROUNDS):
        for server in both:
            server.kill()
            server.start()
        rows["start, CPU s"].append(list(map(cpu_seconds, both)))
        rows["start, MB"].append(list(map(resident_mb, both)))
    read_ms(both, learners)
    for _ in range(ROUNDS):
        for server in both:
            server.population.make_cold()
        rows["first read, ms"].append(read_ms(both, learners))
        rows["warm read, ms"].append(read_ms(both, [each * 3 for each in learners]))
    print(f"\n{'':16}{'no material':>14}{title:>14}")
    for name, pairs in rows.items():
        medians = (f"{statistics.median(each):14.2f}" for each in zip(*pairs, strict=True))
        print(f"{name:16}{''.join(medians)}")


def classes(folder):
    curricula, ids = usual_curricula(folder)
    with serving(folder, curricula) as plain, serving(folder, curricula) as school:
        both = plain, school
        learners = [[s for s, _ in e.population.half_way(ids["Hesse"], LEARNERS)] for e in both]
        pupils = add_classes(school.population)
        before = resident_mb(school)
        [loading] = read_ms([school], [pupils])
        [warm] = read_ms([school], [pupils[-LEARNERS:] * ROUNDS])
        after = resident_mb(school)
        compared(both, learners, f"{CLASSES} classes")
    print(f"A pupil's read that loads the material: {loading:.2f} ms. A warm one: {warm:.2f} ms.")
    print(f"Memory after every material was used: {before:.0f} -> {after:.0f} MB.")


def beside(server, sessions, work):
    """Learners read and write without a pause for as long as the work takes."""
    line, reads, writes = server.line(), Sample(), Sample()

    def activate(session, goal_id):
        line.tool("activate", learningSessionId=session, goalId=goal_id, redirect=True)

    def read(session):
        seen[:] = line.tool("context", learningSessionId=session)["frontier"]

    seen, started, random = [], time.perf_counter(), Random(1)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work)
        for session in cycle(sessions):
            reads.time(read, session)
            writes.time(activate, session, random.choice(seen)["goalId"])
            if running.done() and len(reads.latencies) > 1:
                break
    waits = (
        f"{name} p50 {each.percentile_ms(50):4.0f}, longest {1000 * max(each.latencies):4.0f} ms"
        for name, each in {"reads": reads, "writes": writes}.items()
    )
    return running.result(), f"{time.perf_counter() - started:5.1f} s; {'; '.join(waits)}"


def uploads(folder):
    curricula, ids = usual_curricula(folder)
    with serving(folder, curricula) as server:
        sessions = [s for s, _ in server.population.half_way(ids["Hesse"], 20)]
        teacher = Teacher(server)
        beside(server, sessions, lambda: time.sleep(1))
        print(f"\n{'nothing':28}{beside(server, sessions, lambda: time.sleep(3))[1]}")
        for name, files in {"4,000 goals, 20,000 cards": sheets(4000, 20_000)}.items():
            body = json.dumps({"files": [file(*each) for each in files.items()]}).encode()

            def publish(body=body):
                key = {"Authorization": f"Bearer {teacher.key}"}
                sent = server.http.post("/api/classroom/materials", content=body, headers=key)
                assert sent.is_success, sent.text
                return sent.json()["curriculumId"]

            id_, waits = beside(server, sessions, publish)
            print(f"{name:28}{waits}")
            _, waits = beside(server, sessions, lambda id_=id_: teacher.open_class("7b", id_))
            print(f"{'  opened first':28}{waits}")
            teacher.call("DELETE", f"classes/{teacher.get('classes')['classes'][0]['classId']}")
            _, waits = beside(
                server, sessions, lambda id_=id_: teacher.call("DELETE", f"materials/{id_}")
            )
            print(f"{'  deleted':28}{waits}")


def reloads(folder):
    usual, ids = usual_curricula(folder)
    curricula = shutil.copytree(usual, folder / "edited", copy_function=shutil.copyfile)
    with serving(folder, curricula, reload=True) as server:
        sessions = [s for s, _ in server.population.half_way(ids["Hesse"], 20)]
        path = curricula / server.population.catalogue.curricula[ids["Hesse"]].root.file
        root, line = json.loads(path.read_bytes()), server.line()
        reads, delays, memory = Sample(), [], []

        def title(session):
            titles.append(line.tool("context", learningSessionId=session)["curriculum"]["title"])

        for _ in range(1 + RELOADS):
            titles, new = [], str(uuid.uuid4())
            for session in sessions:
                title(session)
            line.tool("navigation", learningSessionId=session, target="goal", query="Funktion")
            time.sleep(1)
            memory.append(resident_mb(server))
            path.write_text(json.dumps(root | {"title": new}), encoding="utf-8")
            edited = time.perf_counter()
            while titles[-1] != new:
                reads.time(title, sessions[0])  # A failed request ends the benchmark.
                time.sleep(0.01)
            delays.append(time.perf_counter() - edited)
        before = cpu_seconds(server)
        time.sleep(10)
        idle = 10 * (cpu_seconds(server) - before)
    print(f"\nMB after each reload, from none: {' '.join(f'{each:.0f}' for each in memory)}")
    print(f"Live after {statistics.median(delays):.1f} s, at most {max(delays):.1f} s.")
    longest = 1000 * max(reads.latencies)
    print(f"{len(reads.latencies)} reads, none failed, the longest {longest:.0f} ms.")
    print(f"An idle server that watches takes {idle:.1f}% of a core.")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (classes, uploads, reloads)}
    for part in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](Path(scratch))
