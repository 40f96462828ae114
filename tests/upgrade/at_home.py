"""A learner who imports their own files, and learns from them on their own computer.

It runs only commands that 1.1.0 had, so it can also keep what that release stores.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.importing.anki.packages import PICTURE, Note, package
from tests.support import importing
from tests.support.local import local_chat

THIS_RELEASE = (sys.executable, "-m", "skillpilot")
GOALS = """Topic,Goal,ID,Description,Requires
Plants,Name the parts of a leaf,,You can label a leaf.,
,Explain photosynthesis,light,,Name the parts of a leaf
Tiere > Käfer,Zähle Beine,7,Du kannst sechs Beine zählen.,
"""
EXAMS = "Topic,Exam,Task,Solution,Points,Pass mark\nPlants,Leaf test,Draw a leaf.,A leaf,4,50%\n"
WORDS = "Front,Back\n" + "".join(f"word {n},Wort {n}\n" for n in range(25))
GONE = "Plants,Press a flower,,,\n"


def keep_a_home(target, program=THIS_RELEASE):
    """The first import has a goal that the second lacks, so the folder remembers one as gone."""
    sources, imported = _write_sources(target / "sources"), target / "imported"
    for goals in (GOALS + GONE, GOALS):
        (sources / "goals.csv").write_text(goals, encoding="utf-8")
        subprocess.run([*program, *import_arguments(target)], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as data_dir:
        command = [*program, "mcp", "--data-dir", data_dir, "--curricula", imported, "--lang", "en"]
        with local_chat(data_dir, command=command) as chat:
            _learn(chat)
        (target / "local").mkdir()
        shutil.copy(Path(data_dir, "signing_secret.key"), target / "local")
        with closing(sqlite3.connect(Path(data_dir, "learner.db"))) as database:
            database.execute("VACUUM INTO ?", [str(target / "local" / "learner.db")])


def import_arguments(home):
    files = sorted((home / "sources").iterdir())
    return ["curriculum", "import", *files, "--out", home / "imported", "--title=Home", "--lang=en"]


def _write_sources(folder):
    folder.mkdir()
    trees = Note(('Which tree? <img src="leaf.png">', "Oak"))
    for name, content in {
        "exams.csv": EXAMS.encode(),
        "words.csv": WORDS.encode(),
        "trees.apkg": package(trees, media={"leaf.png": PICTURE}),
        "standards.json": importing.package(["all", "one"], [("one", "isChildOf", "all")]).content,
    }.items():
        (folder / name).write_bytes(content)
    return folder


def _learn(chat):
    chat.call("curriculum", curriculumId="home")
    chat.call("scope", goalIds=[each["id"] for each in chat.options("scope")])
    chat.master(id_of(chat, "Name the parts of a leaf"), id_of(chat, "Zähle Beine"), "one")
    chat.call("activate", goalId=(words := id_of(chat, "Words (1)")))
    [card] = chat.call("recall", goalId=words)["cards"]
    chat.call("result", goalId=words, cardId=card["cardId"], passed=True)


def check_the_home(chat):
    context = chat.context()
    assert context["progress"]["masteredAtomic"] == 3
    assert context["activeGoal"]["title"] == "Words (1)"
    assert chat.call("recall", goalId=context["activeGoal"]["goalId"])["verifiedCards"] == 1


def id_of(chat, title):
    matches = chat.call("navigation", target="goal", query=title)["matches"]
    return next(each["goalId"] for each in matches if each["title"] == title)


def ids_in(imported):
    """Those of the goals and of the cards, each with its title or its front."""
    documents = [json.loads(each.read_bytes()) for each in imported.glob("*.json")]
    entries = [each for file in documents for each in file.get("goals") or file["cards"]]
    return {each["id"]: each.get("title") or each["front"] for each in entries}
