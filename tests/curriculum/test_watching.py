import json
import os
import shutil

import pytest

from skillpilot.curriculum import watching
from skillpilot.curriculum.watching import WatchedFolder
from tests.support.curricula import deck, flow, goal, group, landscape, memory_goal, write


def course(id_, *leaves, **fields):
    return landscape(id_, goal(f"{id_}-top", *leaves), *map(goal, leaves), **fields)


def save(path, document):
    """Dates the file a second later, since two quick writes can get the same time otherwise."""
    later = path.stat().st_mtime + 1
    path.write_text(json.dumps(document), encoding="utf-8")
    os.utime(path, (later, later))


def watch(folder):
    watched = WatchedFolder(folder)
    watched.load()
    return watched


def settled(watched):
    """Polls twice, because a change is loaded only when two polls in a row agree."""
    assert watched.load_if_changed() is None
    return watched.load_if_changed()


def leaves(loaded):
    curricula = loaded.catalogue.curricula
    return {id_: list(each.tree.children[f"{id_}-top"]) for id_, each in curricula.items()}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "curricula", one=course("one", "a"), two=course("two", "b"))


def test_only_a_change_that_matters_is_loaded_and_only_once(folder):
    watched = watch(folder)
    (folder / ".one.json").write_text("an editor's copy")
    (folder / "notes.txt").write_text("notes")
    assert settled(watched) is None

    save(folder / "one.json", course("one", "c"))  # The file keeps its size.
    assert leaves(settled(watched)) == {"one": ["c"], "two": ["b"]}
    assert settled(watched) is None


@pytest.mark.parametrize(
    "broken",
    [
        "",
        '{"landscapeId": "one", "goals": [],}',
        '{"landscapeId": "one", "goals": 5}',
        '{"landscapeId": "one", "gaols": []}',
        json.dumps(course("one", "x", personalizationFlow={"version": "1", "stages": 5})),
    ],
)
def test_a_broken_file_keeps_its_last_good_version_until_it_is_repaired(folder, broken):
    watched = watch(folder)
    save(folder / "one.json", course("one", "good"))
    settled(watched)
    (folder / "one.json").write_text(broken)

    for leaf in ("c", "d"):
        save(folder / "two.json", course("two", leaf))
        loaded = settled(watched)
        assert leaves(loaded) == {"one": ["good"], "two": [leaf]}
        assert list(loaded.kept) == ["one.json"]

    save(folder / "one.json", course("one", "repaired"))
    loaded = settled(watched)
    assert (leaves(loaded)["one"], loaded.kept) == (["repaired"], {})


def test_a_flow_is_not_blamed_for_the_broken_file_that_it_names(folder):
    offer = flow(group("g", 1, 1, "landscapes", landscapeIds=["two"]))
    save(folder / "one.json", course("one", "a", personalizationFlow=offer))
    watched = watch(folder)
    save(folder / "one.json", course("one", "new", personalizationFlow=offer))
    (folder / "two.json").write_text("{")

    loaded = settled(watched)

    assert list(loaded.kept) == ["two.json"]
    assert "new" in loaded.catalogue.landscapes["one"].goals
    assert not loaded.catalogue.curricula["one"].flow.faults


def test_a_broken_deck_keeps_its_cards_and_a_new_picture_is_found(tmp_path):
    write(tmp_path, landscape("l", memory_goal("m", "words.json")), words=deck("x", "y"))
    watched = watch(tmp_path)
    (tmp_path / "words.json").write_text("[")
    assert len(settled(watched).catalogue.curricula["l"].goals["m"].cards) == 2

    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "leaf.png").write_bytes(b"png")
    assert list(settled(watched).catalogue.assets) == ["/assets/leaf.png"]


def test_a_deleted_file_goes_but_a_folder_that_is_away_does_not(folder):
    watched = watch(folder)
    (folder / "two.json").unlink()
    assert leaves(settled(watched)) == {"one": ["a"]}

    shutil.rmtree(folder)
    loaded = settled(watched)
    assert (leaves(loaded), list(loaded.kept)) == ({"one": ["a"]}, ["one.json"])


def test_a_load_that_an_edit_overtakes_is_dropped(folder, monkeypatch):
    watched, read = watch(folder), watching.read_curricula

    def overtaken(*arguments):
        save(folder / "two.json", course("two", "second"))
        return read(*arguments)

    save(folder / "one.json", course("one", "first"))
    with monkeypatch.context() as patch:
        patch.setattr(watching, "read_curricula", overtaken)
        assert settled(watched) is None
    assert leaves(settled(watched)) == {"one": ["first"], "two": ["second"]}
