"""`python -m tests.benchmarks.own_courses`: what 10,000 learners' own courses cost all others.

Two servers have the same usual learners, and one of them also has those with a course each.
"""

import tempfile
from datetime import UTC, datetime
from pathlib import Path

from skillpilot.coach.runtime.library import new_material_id
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.store import learners, materials
from tests.benchmarks.editions import LEARNERS, compared, sheets
from tests.benchmarks.population import serving, usual_curricula

OWNERS = 10_000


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
    with tempfile.TemporaryDirectory() as scratch:
        crowd(Path(scratch))
