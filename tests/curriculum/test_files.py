"""Rule 1, and files as people save them."""

import json
import os
import unicodedata

import pytest

from skillpilot.bounds.limits import MAX_CURRICULUM_FILE_BYTES
from skillpilot.curriculum.loader import load_catalogue
from tests.curriculum.findings import found, only
from tests.support.curricula import exam_goal, goal, landscape, load, write

GOOD = landscape("good", goal("top", "a"), goal("a"))
CLEAN = json.dumps(
    landscape(
        "L",
        goal("top", "7", "é", title="Übersicht"),
        goal("7", requires=[]),
        goal("é", requires=["7"]),
    ),
    ensure_ascii=False,
    indent=1,
)


def load_bytes(folder, content):
    (write(folder, GOOD) / "saved.json").write_bytes(content)
    return load_catalogue(folder)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace("é", "e\\u0301", 1).encode(),
        CLEAN.replace("[]", "null").encode(),
        CLEAN.replace('"7"', "7").encode(),
        CLEAN.replace('"7"', "7", 1).encode(),
        CLEAN.replace('"7"', '" 7 "', 1).encode(),
        CLEAN.replace('"landscapeId"', '"id"').encode(),
        CLEAN.replace('"filters"', '"mine": {"a": [1.5]}, "filters"').encode(),
    ],
    ids=range(12),
)
def test_a_file_as_people_save_it_loads_like_a_clean_one(tmp_path, content):
    catalogue = load_bytes(tmp_path, content)
    curriculum = catalogue.curricula["L"]
    assert found(catalogue) == []
    assert curriculum.goals["top"].title.base == "Übersicht"
    assert curriculum.tree.children == {"top": ("7", "é")}
    assert curriculum.tree.requires == {"é": ("7",)}


def test_numbers_keep_their_spelling_as_ids(tmp_path):
    text = """{"id": 1, "goals": [
        {"id": 1, "contains": [1.1, "1.10"]}, {"id": "1.1"}, {"id": 1.10, "requires": [1.1]}]}"""
    curriculum = load_bytes(tmp_path, text.encode()).curricula["1"]
    assert curriculum.tree.children == {"1": ("1.1", "1.10")}
    assert curriculum.tree.requires == {"1.10": ("1.1",)}


def test_points_with_a_fraction_are_plain_floats(tmp_path):
    scoring = {"maxPoints": 2.5, "passingPoints": 1, "steps": [{"points": 2.5}]}
    catalogue = load(tmp_path, landscape("L", exam_goal("e", examData={"scoring": scoring})))
    exam = catalogue.curricula["L"].goals["e"].exam
    assert json.dumps([exam.max_points, exam.passing_points, exam.steps[0].points]) == (
        "[2.5, 1, 2.5]"
    )


def test_null_for_the_list_that_defines_a_file_is_an_empty_list(tmp_path):
    catalogue = load(tmp_path, landscape("L") | {"goals": None}, words={"cards": None})
    assert (list(catalogue.landscapes), found(catalogue)) == (["L"], [])


@pytest.mark.parametrize(
    ("content", "position", "cause"),
    [
        (b"```json\n{}\n```", (1, 1), "Markdown fence"),
        (b"", (1, 1), "the file is empty"),
        (b'{\r\n "a": 1\r\n "b": 2}', (3, 2), "Expecting ',' delimiter"),
        (b"{\n // note\n}", (2, 2), "no comments"),
        ("{\n “a”: 1}".encode(), (2, 2), "straight double quotes"),
        (b'{"a": "\\sqrt"}', (1, 8), "backslash must be doubled"),
        (b'{"a": "one\ntwo"}', (1, 11), "line break"),
        ('{\n"ü": "'.encode() + b'\xe4"}', (2, 7), "not UTF-8"),
        (b'{"a": NaN}', None, "NaN is not a JSON number"),
        (b'{"a": 1e999}', None, "too large"),
        (b'{"a": 1e99999999999999999999}', None, "too large"),
        (b'{"a": ' + b"9" * 5000 + b"}", None, "too large"),
        (b'{"a": "\\ud800"}', None, "half of a character"),
        (b'{"id": "x", "a": 1, "a": 2}', None, '"a" has two different values in the object'),
        (b"[" * 65 + b"]" * 65, None, "deeper than 64"),
        (b"[" * 100_000, None, "deeper than 64"),
    ],
    ids=range(16),
)
def test_an_unreadable_file_names_its_cause_and_the_rest_load(tmp_path, content, position, cause):
    catalogue = load_bytes(tmp_path, content)
    finding = only(catalogue, "unreadable-file")
    assert (finding.file, finding.position) == ("saved.json", position)
    assert cause in finding.message
    assert list(catalogue.curricula) == ["good"]


def test_a_trailing_comma_is_named(tmp_path):
    finding = only(load_bytes(tmp_path, b'{\n"a": [1,]}'), "unreadable-file")
    assert finding.message.startswith("Line 2, column ")
    assert "no comma after the last entry" in finding.message


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (write(tmp_path, GOOD) / "big.json").open("wb") as file:
        file.truncate(MAX_CURRICULUM_FILE_BYTES + 1)
    assert "64 MiB" in only(load_catalogue(tmp_path), "unreadable-file").message


def test_links_and_special_files_are_reported(tmp_path):
    folder = write(tmp_path / "folder", GOOD)
    (folder / "broken.json").symlink_to(tmp_path / "gone")
    (folder / "linked").symlink_to(write(tmp_path / "other", GOOD))
    os.mkfifo(folder / "pipe.json")
    assert sorted(found(load_catalogue(folder))) == [
        ("skipped-file", "linked"),
        ("unreadable-file", "broken.json"),
        ("unreadable-file", "pipe.json"),
    ]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ([1], "no landscape, deck, exercise file or manifest"),
        (None, "no landscape, deck, exercise file or manifest"),
        ({"goals": []}, "no `landscapeId`"),
        ({"landscapeId": "L", "Goals": []}, "no `goals`, `cards` or `exercises`"),
        ({"curricula": []}, "curriculum_manifest.json"),
    ],
)
def test_no_file_is_skipped_silently(tmp_path, document, cause):
    assert cause in only(load(tmp_path, GOOD, other=document), "skipped-file").message


def test_subfolders_are_read_in_path_order_and_hidden_copies_are_not(tmp_path):
    for name in ["b", "a/z", ".history"]:
        write(tmp_path / name, GOOD)
    (tmp_path / "b" / "00.json").rename(tmp_path / "b" / "00.JSON")
    catalogue = load_catalogue(tmp_path)
    assert catalogue.landscapes["good"].file == "a/z/00.json"
    assert found(catalogue) == [("duplicate-landscape", "b/00.JSON")]


@pytest.mark.parametrize(
    ("entry", "pointer", "title", "cause"),
    [
        (goal("a", requires="b"), "/requires", "Title of a", '"array"'),
        (goal("a", core="no"), "/core", "Title of a", '"boolean"'),
        (goal("a\n"), "/id", "Title of a", "control character"),
        ({"id": " "}, "/id", None, "blank"),
        ({"title": "Nameless"}, "", "Nameless", '"id" is a required'),
        ("a", "", None, '"object"'),
    ],
)
def test_a_schema_violation_leaves_out_only_its_file(tmp_path, entry, pointer, title, cause):
    catalogue = load(tmp_path, landscape("bad", entry), GOOD)
    finding = only(catalogue, "schema-violation")
    assert (finding.pointer, finding.goal_title) == (f"/goals/0{pointer}", title)
    assert cause in finding.message
    assert list(catalogue.landscapes) == ["good"]


def test_an_empty_folder_is_an_error(tmp_path):
    assert found(load_catalogue(tmp_path)) == [("no-curriculum", ".")]
