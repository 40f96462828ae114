"""Small curricula, written the way an author would."""

import json
from pathlib import Path

import pytest

from skillpilot.curriculum.loader import load_catalogue

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
REAL_CURRICULA = SHARED / "curricula"
needs_shared = pytest.mark.skipif(not REAL_CURRICULA.is_dir(), reason="needs the folder ../shared")


def goal(id_, *contains, **fields):
    return {"id": id_, "title": f"Title of {id_}", "contains": list(contains), **fields}


def memory_goal(id_, deck_file, **fields):
    return goal(id_, nodeKind="memory", extendedData={"vocabularySource": deck_file}, **fields)


def exam_goal(id_, **fields):
    exam = {
        "taskContent": "1. Compute $1+1$.",
        "solutionContent": f"Secret solution of {id_}",
        "scoring": {
            "maxPoints": 4,
            "passingPoints": 2,
            "steps": [{"id": "s", "points": 4, "description": f"Secret rubric of {id_}"}],
        },
    }
    return goal(id_, examData=exam | fields.pop("examData", {}), **fields)


def landscape(id_, *goals, filters=(), **fields):
    declared = [{"id": each, "label": f"Label of {each}"} for each in filters]
    return {
        "landscapeId": id_,
        "title": f"Title of {id_}",
        "filters": declared,
        "goals": list(goals),
        **fields,
    }


def deck(*card_ids, tags=None):
    return {
        "cards": [
            {"id": id_, "front": f"{id_}?", "back": f"{id_}!", "tags": (tags or {}).get(id_, [])}
            for id_ in card_ids
        ]
    }


def group(id_, least, most, kind, **source):
    return {
        "id": id_,
        "label": f"Question {id_}",
        "minSelections": least,
        "maxSelections": most,
        "source": {"kind": kind, **source},
    }


def flow(*groups):
    ordered = [{"order": order, **each} for order, each in enumerate(groups)]
    return {
        "version": "1",
        "stages": [{"id": "s", "order": 1, "label": "Stage", "groups": ordered}],
    }


def write(folder, *landscapes, **other_files):
    """Replaces the folder's files: landscapes in the order given, the rest under their names."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.json"):
        old.unlink()
    numbered = {f"{number:02}": each for number, each in enumerate(landscapes)}
    for name, document in (numbered | other_files).items():
        (folder / f"{name}.json").write_text(json.dumps(document), encoding="utf-8")
    return folder


def load(folder, *landscapes, **other_files):
    return load_catalogue(write(folder, *landscapes, **other_files))
