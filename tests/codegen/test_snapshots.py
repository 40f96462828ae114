"""Releasing, and what keeps a release as it was."""

import json
import shutil

import pytest

from codegen.snapshots import manifest_for, released
from codegen.sources import dump
from tests.codegen.checkouts import DECK, PACKAGE, Checkout

FIRST = "snapshots/curriculum-deck-v1/1.0.0"


@pytest.fixture(autouse=True)
def _quick_pytest(monkeypatch):
    """The stand-in for the fuzzing needs no plugin, and loading them takes seconds."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def forge(checkout):
    """Changes the first release, and its manifest and the contract to match."""
    for path in (DECK, f"{FIRST}/document.json"):
        with checkout.editing(path) as schema:
            schema["description"] = "Never released."
    checkout.write(f"{FIRST}/manifest.json", dump(manifest_for(released(checkout.root)[0])))
    checkout.succeed("generate")


def test_release_turns_the_draft_into_a_snapshot(draft):
    promised = json.loads(draft.read("snapshots/curriculum-deck-v1/draft.json"))

    draft.succeed("release")

    assert draft.snapshots() == ["curriculum-deck-v1/1.0.0"]
    assert promised.items() <= json.loads(draft.read(f"{FIRST}/manifest.json")).items()
    published = draft.read(f"{PACKAGE}/documents/curriculum-deck-v1.json")
    assert draft.read(f"{FIRST}/document.json") == published
    assert "Nothing to release" in draft.succeed("release")


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        (f"{PACKAGE}/wire.py", "", "generated-stale"),
        ("contracts/coaching/a.md", "Call get_skillpilot_luck.", "unknown-call"),
        ("tests/fuzz/test_stand_in.py", "def test_handlers():\n    1 / 0\n", "fuzzing-failed"),
        ("tests/fuzz/test_stand_in.py", "# No test at all.\n", "fuzzing-failed"),
    ],
)
def test_release_refuses_unless_every_check_passes(draft, path, text, rule):
    draft.write(path, text)

    result = draft.run("release")

    assert (result.exit_code, draft.snapshots()) == (1, ["curriculum-deck-v1/draft.json"])
    assert f"[{rule}]" in result.output


def test_release_refuses_a_break(released_deck):
    with released_deck.editing(DECK) as schema:
        schema["required"].append("author")
    released_deck.set_version(DECK, "1.1.0")
    released_deck.succeed("generate")

    result = released_deck.run("release")

    assert (result.exit_code, len(released(released_deck.root))) == (1, 1)
    assert "[breaking-change]" in result.output
    assert "old accepts, new refuses: {" in result.output


def test_history_shows_a_committed_forgery_whose_manifest_matches(released_deck):
    released_deck.commit()
    forge(released_deck)
    released_deck.commit()

    assert {fault["place"]: fault["rule"] for fault in released_deck.faults()} == {
        f"{FIRST}/document.json": "snapshot-changed",
        f"{FIRST}/manifest.json": "snapshot-changed",
    }


def test_history_shows_a_release_that_was_deleted_and_made_again(released_deck):
    released_deck.commit()
    shutil.rmtree(released_deck.root / FIRST)
    released_deck.succeed("generate")
    released_deck.commit()
    assert released_deck.broken_rules() == {"snapshot-deleted"}

    with released_deck.editing(DECK) as schema:
        schema["description"] = "Released twice."
    released_deck.freeze().commit()
    assert released_deck.broken_rules() == {"snapshot-changed"}


def test_history_is_read_where_the_checkout_is_a_folder_of_a_larger_repository(released_deck):
    Checkout(released_deck.root.parent).commit()
    assert released_deck.faults() == []

    forge(released_deck)

    assert released_deck.broken_rules() == {"snapshot-changed"}


def test_a_shallow_clone_is_checked_as_far_as_it_goes_and_says_so(draft, tmp_path):
    draft.commit()
    draft.freeze().commit()
    draft.git("clone", "--quiet", "--depth=1", draft.root.as_uri(), str(tmp_path / "clone"))
    clone = Checkout(tmp_path / "clone")
    assert "shallow clone" in clone.succeed("check")

    forge(clone)

    assert clone.broken_rules() == {"snapshot-changed"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda checkout: checkout.replace(f"{FIRST}/document.json", "{", "{ "),
        lambda checkout: checkout.write(f"{FIRST}/document.json", "{"),
        lambda checkout: (checkout.root / FIRST / "manifest.json").unlink(),
        lambda checkout: shutil.rmtree(checkout.root / FIRST),
        forge,
    ],
)
def test_without_git_the_manifests_guard_each_other(released_deck, damage):
    released_deck.set_version(DECK, "1.0.1")
    assert "no history" in released_deck.freeze().succeed("check")

    damage(released_deck)

    assert released_deck.broken_rules() == {"snapshot-changed"}
