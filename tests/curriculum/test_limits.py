"""Files that are made of very many values or faults."""

import json

import pytest

from skillpilot.authoring.check import check_folder
from skillpilot.curriculum import parsing
from skillpilot.curriculum.loader import load_catalogue
from tests.curriculum.findings import only
from tests.support.curricula import goal, landscape, write


def of_code(source, code):
    return [each for each in source.findings if each.fault.code == code]


@pytest.mark.parametrize("read", [load_catalogue, check_folder])
@pytest.mark.parametrize(("faults", "told"), [(100, 100), (101, 101), (20_000, 101)])
def test_the_first_hundred_violations_are_told_and_that_there_are_more(
    tmp_path, read, faults, told
):
    folder = write(tmp_path, landscape("l", goal("a"), *[{"title": "No id"}] * faults))
    findings = of_code(read(folder), "schema-violation")
    assert len(findings) == told
    assert [each.pointer for each in findings[:100]] == [f"/goals/{n}" for n in range(1, 101)]
    assert ("left out" in findings[-1].message) == (faults > 100)


def test_a_fault_reads_the_same_in_a_large_goal_as_in_a_small_one(tmp_path):
    def findings(size):
        faulty = {"id": " ", "title": [], "tags": ["t"] * size, "core": [0] * size}
        found = load_catalogue(write(tmp_path, landscape("l", faulty)))
        return {(f.pointer, f.message[-20:]) for f in of_code(found, "schema-violation")}

    assert findings(1000) == findings(2)
    assert len(findings(2)) == 3


def test_findings_of_one_kind_are_bounded_and_do_not_crowd_out_others(tmp_path):
    card = {"id": "c", "front": "f", "back": "b"}
    (tmp_path / "deck.json").write_text(json.dumps({"cards": [{}] * 6000 + [card, card]}))
    catalogue = load_catalogue(tmp_path)
    *told, last = of_code(catalogue, "incomplete-card")
    assert len(told) == 5000
    assert "left out" in last.message
    assert only(catalogue, "duplicate-id").pointer == "/cards/6001"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("value", "count"), [("{}", 1_000_000), ("0", 4_000_001)])
def test_a_file_of_too_many_values_is_not_parsed(tmp_path, encoding, value, count):
    text = f'{{"cards": [{",".join([value] * count)}]}}'
    (tmp_path / "deck.json").write_text(text, encoding=encoding)
    assert "Split it" in only(load_catalogue(tmp_path), "unreadable-file").message


@pytest.mark.parametrize("shift", range(6))
def test_brackets_in_texts_are_no_values(tmp_path, shift):
    texts = ["x" * shift, '\\"{[' * 600_000, "\\", "{[" * 600_000]
    (tmp_path / "texts.json").write_text(json.dumps(texts))
    assert parsing.parse(tmp_path / "texts.json") == texts


@pytest.mark.parametrize("number", ["0.1", "1E1"])
def test_a_file_of_too_many_decimal_numbers_is_not_parsed(number):
    """The file ends in invalid JSON, which would be the finding if it were parsed."""
    content = f'{{"cards": [], "x": [{",".join([number] * 510_000)}]}} oops'.encode()
    assert "500,000 decimal numbers" in load_catalogue({"file.json": content}).findings[0].message
