"""Small files to import, and what a server makes of the result."""

import csv
import io
import json

import pytest

from skillpilot.authoring.check import check_reading
from skillpilot.curriculum.loader import read_curricula
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.importing.notices import Refused


def table(header, *rows, name="course.csv"):
    """The header has commas between its names. A row of one cell may be that cell."""
    text, names = io.StringIO(), header.split(",")
    cells = ([row] if isinstance(row, str) else list(row) for row in rows)
    padded = (row + [""] * (len(names) - len(row)) for row in cells)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([names, *padded])
    return Upload(name, text.getvalue().encode("utf-8-sig"))


def cards(*pairs, name="words.csv"):
    return table("Front,Back", *pairs, name=name)


def words(numbers):
    return [(f"word {n}", f"Wort {n}") for n in numbers]


def package(items, associations=(), **document):
    """CASE. An item may be its identifier, and an association `(origin, type, destination)`."""

    def association(origin, kind, destination, fields=()):
        ends = {"originNodeURI": origin, "destinationNodeURI": destination}
        links = {end: {"identifier": id_} for end, id_ in ends.items()}
        return {"associationType": kind, **links, **dict(fields)}

    content = {
        "CFDocument": {"identifier": "doc", "title": "Standards", **document},
        "CFItems": [item(each) if isinstance(each, str) else each for each in items],
        "CFAssociations": [association(*each) for each in associations],
    }
    return Upload("standards.json", json.dumps(content).encode())


def item(id_, **fields):
    return {"identifier": id_, "fullStatement": id_, **fields}


class Course:
    """An import as the server loads it, which the check must find faultless."""

    def __init__(self, *uploads, after=None, findings=(), **options):
        self.imported = import_files(uploads, previous=after and after.imported.files, **options)
        reading = read_curricula(self.imported.files)
        assert [each.fault.code for each in check_reading(reading).findings] == list(findings)
        [self.landscape] = reading.catalogue.landscapes.values()
        [self.curriculum] = reading.catalogue.curricula.values()
        self.top, *self.goals = self.landscape.goals.values()
        self.document = json.loads(list(self.imported.files.values())[-1])
        self.ids = {goal.title.base: goal.id for goal in self.goals}
        self.cards = {
            (card.front.base, card.back.base): (goal.id, card.id)
            for goal in self.goals
            for card in goal.cards
        }
        self.parts = {goal.id: len(goal.cards) for goal in self.goals if goal.cards}
        self.changes = [(c.state, c.kind, c.title) for c in self.imported.changes]
        self.remarks = [remark.text("en") for remark in self.imported.remarks]

    def __getitem__(self, title):
        return self.landscape.goals[self.ids[title]]

    def requires(self, title):
        return [self.landscape.goals[id_].title.base for id_ in self[title].requires]

    def tree(self, goal=None):
        children = [self.landscape.goals[id_] for id_ in (goal or self.top).contains]
        return [{c.title.base: self.tree(c)} if c.contains else c.title.base for c in children]


def faults(*uploads, after=None, **options):
    with pytest.raises(Refused) as refusal:
        import_files(uploads, previous=after and after.imported.files, **options)
    assert all(notice.text("de") != notice.text("en") for notice in refusal.value.notices)
    return [notice.text("en") for notice in refusal.value.notices if notice.is_fault]
