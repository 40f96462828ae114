"""Turns an upload or an edit into a checked curriculum. `converter` runs it as a program.

The readers and the checker are imported where they are used, so that no server's start waits.
"""

import json
import os
import pickle
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from skillpilot.coach.material.orders import (
    ChangedEntries,
    Content,
    Converted,
    Crash,
    Doubt,
    EncodingChoice,
    Finding,
    Order,
    OutlineEntry,
    Tree,
)
from skillpilot.curriculum.diagnostics import Fault, Severity
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.loader import Reading, read_curricula
from skillpilot.importing.draft import Draft, Kind
from skillpilot.importing.editing.edits import Adopt, Edit
from skillpilot.importing.editing.revision import Revision, without_rows
from skillpilot.importing.limits import MIB
from skillpilot.importing.names import tidy_line
from skillpilot.importing.notices import Notice, Refused, one_line, place, say
from skillpilot.typesetting.plain import with_plain_formulas

if TYPE_CHECKING:
    from skillpilot.importing.importer import Imported
    from skillpilot.importing.pairs import Pair
    from skillpilot.importing.written.changes import Change

MAX_MEMORY_BYTES = 2048 * MIB
OUT_OF_MEMORY = 3
"""The program's exit status."""
_NICENESS = 5
"""A busy server then gets three quarters of a shared core, and an upload still ends in time."""
_MAX_OUTLINED = 300
_MAX_EXAMPLES = 20
_EXAMPLE_LENGTH = 120


def convert(order: Order) -> Converted:
    curriculum_id, language = order.curriculum_id, order.language
    try:
        imported = _edited(order, order.edit) if order.edit else _imported(order)
    except Refused as refused:
        notices = list(map(without_rows, refused.notices) if order.edit else refused.notices)
        return Converted(list(_findings(notices, language)), None, _choice(notices))
    reading = read_curricula(imported.files)
    # Progress is stored by landscape, so any other id could reach into another curriculum.
    if list(reading.catalogue.landscapes) != [curriculum_id]:
        if order.edit:  # Its ids come from an export, which anybody can change.
            return Converted([Finding(True, None, say("outline.unreadable", language))])
        raise RuntimeError("An import must give one landscape, with the id that it was given.")
    findings = [*_findings(imported.remarks, language), *_checked(order, imported, reading)]
    content = _content(order, imported, reading.catalogue.curricula[curriculum_id])
    return Converted(findings, content, _choice(imported.remarks))


def _checked(order: Order, imported: "Imported", reading: Reading) -> Iterator[Finding]:
    from skillpilot.authoring.check import check_reading
    from skillpilot.authoring.for_teachers import remarks_for

    held_to_all = {each.title for each in imported.changes if order.is_strict}
    for it in remarks_for(check_reading(reading), order.language):
        # A few exercises are still good for practice.
        is_held = it.goal_title in held_to_all and it.code != Fault.TOO_FEW_EXERCISES.code
        yield Finding(it.severity is Severity.ERROR or is_held, it.goal_title, it.message)


def _changes(imported: "Imported") -> dict[str, ChangedEntries]:
    from skillpilot.importing.written.changes import State

    changes = {}
    for state in State:
        found = [each for each in imported.changes if each.state is state]
        goals = [each for each in found if each.kind is not Kind.CARD]
        cards = [each for each in found if each.kind is Kind.CARD]
        examples = [*goals[:_MAX_EXAMPLES], *cards[:_MAX_EXAMPLES]]
        changes[state.value] = ChangedEntries(len(goals), len(cards), list(map(_named, examples)))
    return changes


def _content(order: Order, imported: "Imported", curriculum: Curriculum) -> Content:
    from skillpilot.importing.written.changes import State

    atomic = [goal for id_, goal in curriculum.goals.items() if id_ not in curriculum.tree.children]
    outline = list(islice(_outline(curriculum, curriculum.top_id, 0), _MAX_OUTLINED))
    gone = [it.title for it in imported.changes if (it.state, it.kind) == (State.GONE, Kind.GOAL)]
    return Content(
        title=imported.title,
        files=dict(imported.files),
        goals=len(atomic),
        cards=sum(len(goal.cards) for goal in atomic),
        exams=sum(1 for goal in atomic if goal.exam),
        exercises=sum(len(goal.exercises) for goal in atomic),
        outline=outline,
        outline_omitted=len(curriculum.goals) - 1 - len(outline),
        changes=_changes(imported),
        doubts=list(map(_doubt, imported.doubts)),
        at_stake={pair.key: frozenset(pair.ids) for pair in imported.doubts},
        removed_goals=gone[:_MAX_OUTLINED],
        exam_ids=[goal.id for goal in atomic if goal.exam],
        tree=_tree(imported.files),
        earlier_tree=_tree({} if isinstance(order.edit, Adopt) else order.previous),
    )


def _imported(order: Order, drafts: Sequence[Draft] = ()) -> "Imported":
    from skillpilot.importing.importer import import_files

    return import_files(
        order.uploads,
        drafts=drafts,
        curriculum_id=order.curriculum_id,
        title=order.title,
        language=order.language,
        previous={name: text for name, text in order.previous.items() if text},
        confirmed=order.confirmed,
        limits=order.limits,
    )


def _edited(order: Order, edit: Edit) -> "Imported":
    revision = Revision(order.previous)
    edit.apply(revision)
    if not tidy_line(revision.title):
        revision.notices.fault("outline.no_course_title", None)
    revision.notices.raise_faults()
    confirmed = frozenset(revision.confirmed())
    return _imported(order._replace(title=revision.title, confirmed=confirmed), revision.drafts())


def _choice(notices: Iterable[Notice]) -> EncodingChoice | None:
    from skillpilot.importing.readers.decoding import ENCODINGS

    files = [each.origin.file for each in notices if each.origin and each.key.endswith("encoding")]
    return EncodingChoice(list(dict.fromkeys(files)), ENCODINGS) if files else None


def _doubt(pair: "Pair") -> Doubt:
    was, now = with_plain_formulas(pair.was), with_plain_formulas(pair.now)
    return Doubt(pair.key, pair.kind.value, was, now, pair.goals, pair.is_earlier)


def _tree(files: Mapping[str, bytes]) -> Tree:
    from skillpilot.importing.written.exercises import EXERCISES_SUFFIX
    from skillpilot.importing.written.reading import DECK_SUFFIX

    parts = (DECK_SUFFIX, EXERCISES_SUFFIX)
    names = [name for name in files if name.endswith(".json") and not name.endswith(parts)]
    goals = [goal for name in names for goal in json.loads(files[name])["goals"]]
    return Tree(
        {goal["id"]: goal["title"] for goal in goals},
        {goal["id"]: goal.get("contains", []) for goal in goals},
    )


def _findings(notices: Iterable[Notice], language: str) -> Iterator[Finding]:
    for each in notices:
        where = place(each.origin, language) if each.origin else None
        yield Finding(each.is_fault, where, each.message(language))


def _named(change: "Change") -> str:
    title = one_line(with_plain_formulas(change.title), _EXAMPLE_LENGTH)
    return (
        f"{title} (ID {one_line(change.id, _EXAMPLE_LENGTH)})" if change.may_be_reworded else title
    )


def _outline(curriculum: Curriculum, topic_id: str, depth: int) -> Iterator[OutlineEntry]:
    for id_ in curriculum.tree.children.get(topic_id, ()):
        goal = curriculum.goals[id_]
        kind = "topic" if id_ in curriculum.tree.children else goal.kind.value
        title = with_plain_formulas(goal.title.base)
        yield OutlineEntry(title, kind, depth, len(goal.cards), len(goal.exercises))
        yield from _outline(curriculum, id_, depth + 1)


def main() -> None:
    """Reads an order from standard input, and writes the result to standard output."""
    _hold_back(seconds=int(sys.argv[1]))
    output, sys.stdout = sys.stdout.buffer, sys.stderr  # A library may print.
    result: Converted | Crash
    try:
        result = convert(pickle.load(sys.stdin.buffer))
    except MemoryError:
        sys.exit(OUT_OF_MEMORY)
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        places = (f"  {f.f_globals.get('__name__')}:{at} {f.f_code.co_name}" for f, at in frames)
        result = Crash([type(error).__qualname__, *places])
    pickle.dump(result, output)


def _hold_back(seconds: int) -> None:
    """Sets this process's limits. That on CPU time ends it even if the server is gone."""
    if sys.platform == "win32":
        return
    import resource

    os.nice(_NICENESS)
    limits = {
        resource.RLIMIT_CPU: seconds + 1,
        resource.RLIMIT_AS: MAX_MEMORY_BYTES,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # It is lower already, or macOS does not have it.
            resource.setrlimit(kind, (most, most))
