"""Learners' own courses: `python -m tests.benchmarks.own_courses [PART ...]`.

`saving`: what a new outline of 60 goals, a revised topic and kept cards cost, in first reads.
`crowd`: two servers with the same learners, of which one also has 10,000 with a course each.
"""

import statistics
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from skillpilot.coach.runtime.library import new_material_id
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.store import learners, materials
from tests.benchmarks.__main__ import serving, usual_curricula
from tests.benchmarks.editions import LEARNERS, ROUNDS, compared, cpu_seconds, read_ms, sheets
from tests.benchmarks.population import SENTENCE
from tests.support.own_courses import cards, topic

OWNERS, AUTHORS = 10_000, 50


def topics(seed):
    def goal(number):
        texts = {"description": f"{SENTENCE} {seed}", "teachingNotes": f"{SENTENCE} {number}"}
        requires = [f"Work out case {number - 1}"] if number else []
        return {"title": f"Work out case {number}", "requires": requires, **texts}

    return [topic(f"Topic {n}", *map(goal, range(6 * n, 6 * n + 6))) for n in range(10)]


def saving(folder):
    curricula, ids = usual_curricula(folder)
    with serving(folder, curricula) as server:
        readers = [s for s, _ in server.population.half_way(ids["Hesse"], LEARNERS)]
        authors = server.population.beginners(ids["Hesse"], AUTHORS)
        line, rows = server.line(), []

        def cpu_ms(arguments_of):
            before = cpu_seconds(server)
            for session in authors:
                context = line.tool(
                    "curriculum", learningSessionId=session, **arguments_of(session)
                )
                own[session] = context["curriculum"]["curriculumId"]
            return 1000 * (cpu_seconds(server) - before) / AUTHORS

        for number in range(1 + ROUNDS):
            server.population.make_cold()
            own, revised = {}, {"topics": topics(-1)[:1]}
            new = {"outline": {"title": "Course", "topics": topics(number)}}
            kept = {"cards": cards(*(f"word {number} {n}=meaning" for n in range(10)))}
            costs = [
                cpu_ms(lambda _, new=new: new),
                cpu_ms(lambda s, o=revised, own=own: {"curriculumId": own[s], "outline": o}),
                cpu_ms(lambda _, kept=kept: kept),
            ]
            rows.append([*read_ms([server], [readers]), *costs])
    first, *medians = map(statistics.median, zip(*rows[1:], strict=True))  # The first warms up.
    print(f"\nA first read on Hesse: {first:.1f} ms")
    for name, each in zip(("60 new goals", "One topic", "Ten cards"), medians, strict=True):
        print(f"{name:14}{each:6.1f} ms, {each / first:4.1f} first reads")


def add_owners(population):
    template, now = new_material_id(), datetime.now(UTC)
    uploads = [Upload(*each) for each in sheets(60, 40).items()]
    written = import_files(uploads, curriculum_id=template).files
    with population.database.write() as connection:
        for _ in range(OWNERS):
            id_ = new_material_id()
            files = {n: c.replace(template.encode(), id_.encode()) for n, c in written.items()}
            key = learners.create(connection, id_, now).key
            row = materials.Material(id_, None, id_, 1, "", "Own", 0, 0, 0, 0, now, key)
            materials.save(connection, row, materials.packed(files))
            learners.choose_curriculum(connection, key, id_)


def crowd(folder):
    curricula, ids = usual_curricula(folder)
    with serving(folder, curricula) as plain, serving(folder, curricula) as crowded:
        both = plain, crowded
        sessions = [[s for s, _ in e.population.half_way(ids["Hesse"], LEARNERS)] for e in both]
        add_owners(crowded.population)
        compared(both, sessions, f"{OWNERS} owners")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (saving, crowd)}
    for part in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](Path(scratch))
