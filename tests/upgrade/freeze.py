"""`python -m tests.upgrade.freeze VERSION` keeps what this release stores, for later ones to open.

The learner has something in every table, in two curricula, and progress on a goal that has left
the files.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tests.support.actions import new_start_code, visible
from tests.support.cockpit import Cockpit
from tests.support.curricula import (
    deck,
    exam_goal,
    flow,
    goal,
    group,
    landscape,
    memory_goal,
    write,
)
from tests.support.server import in_process

SETTINGS = {
    "signing_secret": "only for the upgrade fixtures: signing",
    "openai_coach_v1_oauth_client_secret": "only for the upgrade fixtures: client",
}


def write_curricula(folder, *more_goals):
    questions = flow(
        group("subjects", 1, 2, "landscapes", landscapeIds=["one", "two"]),
        group(
            "course", 1, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="subjects"
        ),
    )
    goals = [
        goal("a"),
        goal("b", tags=["x"]),
        goal("c", tags=["y"]),
        memory_goal("m", "cards.json"),
        exam_goal("e", requires=["a"]),
        *more_goals,
    ]
    return write(
        folder,
        landscape("main", goal("top", "one-top", "two-top"), personalizationFlow=questions),
        landscape(
            "one", goal("one-top", *(each["id"] for each in goals)), *goals, filters=["x", "y"]
        ),
        landscape("two", goal("two-top", "d"), goal("d")),
        landscape("other", goal("other-top", "o1", "o2"), goal("o1"), goal("o2")),
        cards=deck("c1", "c2", "c3"),
    )


def live_a_little(server):
    chat = server.chat(selectedCurriculum="other")
    chat.call("scope", goalIds=["other-top"])
    chat.master("o1")
    chat.call("curriculum", curriculumId="main")
    chat.choose("Title of one", "COMPLETE_GROUP", "Label of x")
    chat.call("scope", goalIds=["one-top"])
    chat.master("a", "removed")
    chat.call("activate", goalId="m")
    chat.call("result", goalId="m", cardId="c1", passed=True)
    chat.call("result", goalId="m", cardId="c2", passed=False)
    Cockpit(server, chat.learner).rate("m", "c3", "easy")
    return {
        "skillpilotId": chat.learner,
        "mcpSession": chat.session,
        "gptSession": visible(server, chat.learner).token,
        "startCode": new_start_code(server, chat.learner),
        "tokens": server.sign_in(),
        "frozenAt": datetime.now(UTC).isoformat(),
    }


def freeze(target):
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        curricula = write_curricula(Path(scratch) / "curricula", goal("removed"))
        with in_process(data_dir=scratch, curricula=curricula, **SETTINGS) as server:
            keys = live_a_little(server)
            export = Cockpit(server, keys["skillpilotId"]).get("export")
        with closing(sqlite3.connect(Path(scratch) / "skillpilot.db")) as database:
            database.execute("VACUUM INTO ?", [str(target / "skillpilot.db")])
    write_curricula(target / "curricula")
    for name, document in {"keys": keys, "export": export}.items():
        (target / f"{name}.json").write_text(
            json.dumps(document, indent=2) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    freeze(Path(__file__).with_name(sys.argv[1]))
