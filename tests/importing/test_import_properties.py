"""Whatever a file holds, it is refused with a fault or imported whole."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.authoring.check import check_reading
from skillpilot.curriculum.loader import read_curricula
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.importing.notices import Refused
from skillpilot_generated.languages import LANGUAGES
from tests.support.importing import Course, cards, item, package, table

FEW = settings(max_examples=60)
NAMES = st.sampled_from(["a", "b", "c", "A", "doc", "all-topics", "x:a"])
TEXT = st.text(st.characters(), max_size=6) | NAMES
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)
TITLES = st.sampled_from(["Alkanes", "Alkenes", "Alkynes", "Add", "Ad", "Intro", "Sum 1", "Sum 2"])


def outcome(*uploads, **options):
    """The import and its check, or None if it is refused as it should be."""
    try:
        imported = import_files(uploads, **options)
    except Refused as refusal:
        assert any(notice.is_fault for notice in refusal.notices)
        assert all(n.text(language).encode() for n in refusal.notices for language in LANGUAGES)
        return None
    reading = read_curricula(imported.files)
    report = check_reading(reading)
    assert report.passes(strict=False)
    codes = {finding.fault.code for finding in report.findings}
    assert not codes & {"duplicate-id", "dangling-reference", "uncontained-goal", "no-cards"}
    [landscape] = reading.catalogue.landscapes.values()
    return imported, landscape, codes


@FEW
@given(
    st.sampled_from([b"", b"PK\x03\x04", b'{"CFDocument":', b"#separator:tab\n", b"Goal\n"]),
    st.binary(max_size=40),
    TEXT,
)
def test_no_bytes_and_no_name_crash_an_import(start, rest, name):
    outcome(Upload(name, start + rest))


@FEW
@given(
    st.dictionaries(
        NAMES,
        st.dictionaries(
            st.sampled_from(["fullStatement", "abbreviatedStatement", "listEnumeration", "notes"]),
            VALUES,
        ),
    ),
    st.lists(st.tuples(NAMES, st.sampled_from(["isChildOf", "precedes"]) | VALUES, NAMES | VALUES)),
    st.dictionaries(st.sampled_from(["title", "identifier", "language", "licenseURI"]), VALUES),
)
def test_every_item_of_a_case_package_arrives(items, links, document):
    upload = package([item(id_, **fields) for id_, fields in items.items()], links, **document)
    if result := outcome(upload):
        assert {id_.lower() for id_ in items} <= {id_.lower() for id_ in result[1].goals}


@FEW
@given(
    st.lists(st.tuples(st.sampled_from(["T", "U", "T > U"]), TITLES), min_size=1, unique=True),
    st.data(),
)
def test_every_row_arrives_and_no_circle_does(rows, data):
    names = [f"{topic} > {title}" for topic, title in rows] + [topic for topic, _ in rows]
    needs = [data.draw(st.sampled_from([""] * 2 * len(names) + names)) for _ in rows]
    filled = [
        (*row, need, f"row {n}") for n, (row, need) in enumerate(zip(rows, needs, strict=True))
    ]
    if result := outcome(table("Topic,Goal,Requires,Description", *filled)):
        _, landscape, codes = result
        goals = {goal.description.base: goal for goal in landscape.goals.values()}
        for _, title, need, description in filled:
            goal = goals[description]
            assert (goal.title.base, len(goal.requires)) == (title, int(bool(need)))
        assert not codes


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sets(st.tuples(st.sampled_from("TU"), TITLES), min_size=1).map(sorted),
            st.lists(st.tuples(TITLES, st.sampled_from("123456")), min_size=1, unique=True),
        ),
        min_size=2,
        max_size=4,
    )
)
def test_through_any_edits_what_stays_keeps_its_id_and_none_has_anothers(versions):
    course, before = None, {}
    for rows, pairs in versions:
        goals = table("Topic,Goal,Notes", *((*row, repr(row)) for row in rows))
        course = Course(goals, cards(*pairs), after=course, curriculum_id="c")
        now = {g.teaching_notes.base: g.id for g in course.goals if g.teaching_notes} | course.cards
        assert len(set(now.values())) == len(rows) + len(pairs)
        assert all(now[key] == before[key] for key in now.keys() & before.keys())
        assert max(course.parts.values()) <= 20
        before = now


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.lists(st.tuples(st.sampled_from("TUV"), TITLES), min_size=1, unique=True),
            st.lists(st.tuples(TITLES, st.sampled_from("12")), min_size=1, unique=True),
        ),
        min_size=2,
        max_size=5,
    )
)
def test_unconfirmed_no_id_ever_comes_to_stand_for_something_else(versions):
    def numbered(rows):
        return [(*row, repr(row), str(number)) for number, row in enumerate(rows)]

    course, meanings = None, {}
    for rows, pairs in versions:
        goals = table("Topic,Goal,Notes,ID", *numbered(rows))
        deck = table(
            "Front,Back,ID", *((*row[:2], row[3]) for row in numbered(pairs)), name="d.csv"
        )
        course = Course(goals, deck, after=course, curriculum_id="c")
        for goal in (each for each in course.goals if not each.contains):
            taught = {(c.front.base, c.back.base) for c in goal.cards} or {goal.teaching_notes.base}
            assert taught <= meanings.setdefault(goal.id, taught)


def slots(value):
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, list | dict):
            yield from slots(inner)


@FEW
@given(st.data(), VALUES)
def test_no_edit_of_the_last_import_crashes_the_next(data, value):
    uploads = table("Topic,Goal,Requires", ("T", "A"), ("T", "B", "A")), cards(("a", "b"))
    files = dict(import_files(uploads).files)
    name = data.draw(st.sampled_from(list(files)))
    document = json.loads(files[name])
    places = list(slots(document))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = value
    files[name] = json.dumps(document).encode()
    assert outcome(*uploads, previous=files)
