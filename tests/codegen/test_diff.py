"""`python -m codegen diff`, on files as people save them."""

import json

import pytest
import yaml

from tests.codegen.checkouts import codegen

API = """\
openapi: 3.1.0
info: {title: Übung, version: 1.0.0}
paths:
  /answers:
    post:
      requestBody:
        content:
          application/json:
            schema: {enum: [yes, no, 2026-01-31]}
      responses:
        200: {description: Saved.}
"""
AS_JSON = json.dumps(yaml.load(API, yaml.BaseLoader), indent="\t", ensure_ascii=False)


@pytest.fixture
def diff(tmp_path):
    def run(old, new, *options, name="new.yaml"):
        (tmp_path / "old.yaml").write_text(old, encoding="utf-8")
        (tmp_path / name).write_bytes(new if isinstance(new, bytes) else new.encode())
        return codegen("diff", tmp_path / "old.yaml", tmp_path / name, *options)

    return run


def tools(*names):
    return json.dumps({"tools": [{"name": name, "inputSchema": {}} for name in names]})


def test_a_break_exits_with_1_and_shows_a_payload(diff):
    result = diff(API, API.replace("yes, no,", "yes,"))

    assert result.exit_code == 1
    assert "[request-enum-narrowed]" in result.stdout
    assert 'old accepts, new refuses: "no"' in result.stdout


@pytest.mark.parametrize(
    ("new", "status", "level"),
    [(tools("a"), 0, "none"), (tools("a", "b"), 0, "minor"), (tools("b"), 1, "major")],
)
def test_json_gives_the_step_and_the_same_status(diff, new, status, level):
    result = diff(tools("a"), new, "--json")

    assert (result.exit_code, json.loads(result.stdout)["level"]) == (status, level)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.yml", API), ("a.JSON", AS_JSON), ("a.txt", API), ("a", AS_JSON)]
)
def test_the_way_a_file_is_saved_is_no_change(diff, name, text, encoding):
    result = diff(API, text.replace("\n", "\r\n").encode(encoding), name=name)

    assert (result.exit_code, result.stdout) == (0, "No changes.\n")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[("12:30", "12:30"), ("1_000", "1_000"), ("=", "=")],
        *[("1e3", 1000), ("010", 10), ("0o10", 8), ("0x10", 16), ("-7", -7), ("-.5", -0.5)],
    ],
)
def test_yaml_has_the_numbers_of_version_1_2(diff, written, meant):
    new = json.dumps({"$schema": "any", "const": meant})

    result = diff(f"$schema: any\nconst: {written}\n", new, name="new.json")

    assert (result.exit_code, result.stdout) == (0, "No changes.\n")


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.json", '{"tools": [', "line 1"),
        ("a.yaml", "paths: [\n", '"a.yaml", line 2'),
        ("a.yaml", "", "expected a JSON or YAML object"),
        ("a.yaml", "a: &a [*a]", "Circular"),
        ("a.yaml", API.encode("cp1252"), "UTF-8"),
        ("a.json", "{}", "not a contract"),
        ("a.json", tools("a"), "Cannot compare"),
        ("a.yaml", API.replace("3.1.0", "3.0.3"), "only 3.1"),
    ],
)
def test_unusable_input_exits_with_2_and_says_why(diff, name, content, reason):
    result = diff(API, content, name=name)

    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = codegen("diff", tmp_path / "old.json", tmp_path / "new.json")

    assert result.exit_code == 2
    assert "old.json: No such file" in result.stderr


def test_a_snapshot_is_given_by_its_folder(released_deck):
    folder = released_deck.root / "snapshots/curriculum-deck-v1/1.0.0"

    assert codegen("diff", folder, folder / "document.json").stdout == "No changes.\n"
