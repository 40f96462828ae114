"""The progress as tables, one row for each pupil or for each exam attempt."""

from skillpilot.coach.texts.namesakes import told_apart
from skillpilot.coach.texts.wording import Wording
from skillpilot.surfaces.classroom.csv_files import Cell, csv_file
from skillpilot_generated.classroom_v1 import models as m
from skillpilot_generated.wire import Download

_ABOUT_PUPIL = ("nickname", "joined_on", "last_active_on", "is_absent", "stuck_on", "behind_on")
_COUNTS = ("goals", "shown", "assumed", "imported", "not_yet")
_DETAILS = ("cards", "placement")
_ABOUT_EXAM = ("nickname", "exam", "day", "passed", "points", "max_points", "retake", "is_imported")


def pupil_table(progress: m.Progress, wording: Wording) -> Download:
    topics = [progress.opened.topic, *progress.opened.parts]
    titles = [wording("csv", "total", title=topics[0].title), *_names(topics[1:])]
    headings: list[Cell] = [
        *(wording("csv", key) for key in _ABOUT_PUPIL),
        *(f"{title}: {wording('csv', key)}" for title in titles for key in _COUNTS),
        wording("csv", "assumed_on"),
        *(f"{title}: {wording('csv', key)}" for title in titles for key in _DETAILS),
    ]
    rows = [
        [*_about(pupil, wording), *_counts(pupil, topics), *_details(pupil, wording)]
        for pupil in progress.pupils
    ]
    return _table("pupils_file", headings, rows, progress, wording)


def exam_table(progress: m.Progress, wording: Wording) -> Download:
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
        ]
        for each in progress.exams
    ]
    headings: list[Cell] = [wording("csv", key) for key in _ABOUT_EXAM]
    return _table("exams_file", headings, rows, progress, wording)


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
    return cells


def _cards(cards: m.CardTally | None, wording: Wording) -> Cell:
    if cards is None:
        return None
    return wording("csv", "cards_imported" if cards.imported else "cards_known", **dict(cards))


def _placement(placed: m.PlacementTally | None, wording: Wording) -> Cell:
    if placed is None:
        return None
    facts = {"date": wording.date(placed.last_on), "right": placed.right, "wrong": placed.wrong}
    return wording("csv", "placed" if placed.right or placed.wrong else "placed_once", **facts)


def _table(
    name: str, headings: list[Cell], rows: list[list[Cell]], progress: m.Progress, wording: Wording
) -> Download:
    """The note is in every row, so that no row is passed on without it."""
    noted = [[*headings, wording("csv", "note")], *([*row, progress.note] for row in rows)]
    return Download(
        file_name=f"{wording('csv', name)}-{progress.today}.csv",
        media_type="text/csv",
        content=csv_file(noted, wording),
    )
