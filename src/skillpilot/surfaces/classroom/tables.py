"""The progress as tables, one row for each pupil or for each exam attempt."""

import re
from datetime import UTC
from itertools import compress
from typing import NamedTuple

from skillpilot.coach.texts.namesakes import told_apart
from skillpilot.coach.texts.wording import Wording
from skillpilot.learning.classes.records import PupilRecord
from skillpilot.surfaces.classroom.csv_files import Cell, csv_file
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Download

_ABOUT_PUPIL = ("nickname", "joined_on", "last_active_on", "is_absent", "stuck_on", "behind_on")
_COUNTS = ("goals", "shown", "assumed", "imported", "not_yet")
_DETAILS = ("cards", "placement")
_ABOUT_EXAM = ("nickname", "exam", "day", "passed", "points", "max_points", "retake", "is_imported")
_ABOUT_RECEIPT = ("has_receipt", "is_sealed", "handed_in_at", "attempt_id")
_LONGEST_PART = 32


class Table(NamedTuple):
    kind: str
    headings: list[Cell]
    rows: list[list[Cell]]


def goal_table(pupils: list[PupilRecord], goals: list[m.CourseEntry], wording: Wording) -> Table:
    """A cell names the goal's kind in one word, and is empty if the pupil has not tried it."""
    words = [wording("csv", key) for key in _COUNTS[1:]]
    columns = [frozenset([each.goal_id]) for each in goals]

    def word(pupil: PupilRecord, column: frozenset[str]) -> str:
        if column <= pupil.checked:
            return wording("csv", "checked")
        return "".join(compress(words, pupil.tally(column)))

    rows: list[list[Cell]] = [
        [
            each.nickname,
            *(word(each, column) for column in columns),
            each.recovered_on,
        ]
        for each in pupils
    ]
    first, last = wording("csv", "nickname"), wording("csv", "recovered_on")
    return Table("goals_file", [first, *_names(goals), last], rows)


def pupil_table(progress: m.Progress, wording: Wording) -> Table:
    topics = [progress.opened.topic, *progress.opened.parts]
    titles = [wording("csv", "total", title=topics[0].title), *_names(topics[1:])]
    headings: list[Cell] = [
        *(wording("csv", key) for key in _ABOUT_PUPIL),
        *(f"{title}: {wording('csv', key)}" for title in titles for key in _COUNTS),
        wording("csv", "assumed_on"),
        *(f"{title}: {wording('csv', key)}" for title in titles for key in _DETAILS),
        *(f"{title}: {wording('csv', 'checked_of_shown')}" for title in titles),
        wording("csv", "recovered_on"),
    ]
    rows = [
        [*_about(pupil, wording), *_counts(pupil, topics), *_details(pupil, wording)]
        for pupil in progress.pupils
    ]
    return Table("pupils_file", headings, rows)


def exam_table(progress: m.Progress, wording: Wording) -> Table:
    nicknames = {each.pupil_id: each.nickname for each in progress.pupils}
    rows: list[list[Cell]] = [
        [
            nicknames[each.pupil_id],
            _name(each.goal),
            each.day,
            each.passed,
            each.points,
            each.max_points,
            each.is_retake,
            each.is_imported,
            *_receipt(each.receipt),
        ]
        for each in progress.exams
    ]
    headings: list[Cell] = [wording("csv", key) for key in (*_ABOUT_EXAM, *_ABOUT_RECEIPT)]
    return Table("exams_file", headings, rows)


def _receipt(receipt: m.Receipt | None) -> list[Cell]:
    if receipt is None:
        return [False, False, None, None]
    time = f"{receipt.handed_in_at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    return [True, receipt.is_sealed, time, receipt.attempt_id]


def _name(entry: m.CourseEntry) -> str:
    return f"{entry.title} ({entry.line})" if entry.line else entry.title


def _names(parts: list[m.CourseEntry]) -> list[str]:
    """No two columns get the same heading."""
    return told_apart(parts, [each.title for each in parts], lambda each: each.line or "")


def _about(pupil: m.PupilProgress, wording: Wording) -> list[Cell]:
    behind = (
        wording("csv", "backlog", title=each.title, open=each.open, goals=each.goals)
        for each in pupil.behind_on
    )
    return [
        pupil.nickname,
        pupil.joined_on,
        pupil.last_active_on,
        pupil.is_absent,
        " | ".join(_name(each.goal) for each in pupil.stuck_on),
        " | ".join(behind),
    ]


def _counts(pupil: m.PupilProgress, topics: list[m.CourseEntry]) -> list[Cell]:
    return [
        count
        for topic, tally in zip(topics, [pupil.total, *pupil.cells], strict=True)
        for count in (topic.goals, tally.shown, tally.assumed, tally.imported, tally.not_yet)
    ]


def _details(pupil: m.PupilProgress, wording: Wording) -> list[Cell]:
    assumed = (
        wording("csv", "only_assumed", title=each.title, assumed=each.assumed, goals=each.goals)
        for each in pupil.assumed_on
    )
    cells: list[Cell] = [" | ".join(assumed)]
    for tally in [pupil.total, *pupil.cells]:
        cells += [_cards(tally.cards, wording), _placement(tally.placement, wording)]
    checked = (tally.checked or 0 for tally in [pupil.total, *pupil.cells])
    return [*cells, *checked, pupil.recovered_on]


def _cards(cards: m.CardTally | None, wording: Wording) -> Cell:
    if cards is None:
        return None
    return wording("csv", "cards_imported" if cards.imported else "cards_known", **dict(cards))


def _placement(placed: m.PlacementTally | None, wording: Wording) -> Cell:
    if placed is None:
        return None
    facts = {"date": wording.date(placed.last_on), "right": placed.right, "wrong": placed.wrong}
    return wording("csv", "placed" if placed.right or placed.wrong else "placed_once", **facts)


def download(table: Table, class_name: str, progress: m.Progress, wording: Wording) -> Download:
    """The note is in every row, so that no row is passed on without it."""
    noted = [
        [*table.headings, wording("csv", "note")],
        *([*row, progress.note] for row in table.rows),
    ]
    opened = progress.opened
    page = f" {opened.page}" if opened.pages > 1 and table.kind == "pupils_file" else ""
    about = (class_name, wording("csv", table.kind) + page, opened.topic.title)
    return Download(
        file_name=file_name(*about, str(progress.today), suffix="csv"),
        media_type="text/csv",
        content=csv_file(noted, wording),
    )


def file_name(*parts: str, suffix: str) -> str:
    """Only letters and digits are kept, which every file system takes."""
    words = ("-".join(re.findall(r"[^\W_]+", each))[:_LONGEST_PART].strip("-") for each in parts)
    return f"{'_'.join(filter(None, words))}.{suffix}"
