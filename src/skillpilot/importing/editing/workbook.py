"""An imported curriculum, written into the template so that its author can go on editing it."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from openpyxl import load_workbook
from openpyxl.styles import Alignment
from openpyxl.worksheet.worksheet import Worksheet

from skillpilot.importing.draft import Deck, Entry, Exam, Exercise, Goal, Step, Topic
from skillpilot.importing.editing.revision import Revision
from skillpilot.importing.pictures import FOLDER
from skillpilot.importing.readers.sheets import template
from skillpilot.importing.readers.sheets.columns import Column, heading
from skillpilot.marking import Form

Row = dict[Column, str]
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def editable(files: Mapping[str, bytes], language: str) -> tuple[str, bytes]:
    """A file's suffix and content. Where a workbook cannot hold it all, the folder comes along."""
    revision = Revision(files)
    book = _workbook(revision, language)
    entries = (item.entry for item, _, _ in revision.root.below())
    exercises = (it for each in entries if isinstance(each, Goal) for it in each.exercises)
    has_pictures = any(name.startswith(FOLDER) for name in files)
    if all(map(_fits_a_row, exercises)) and not (revision.credits or has_pictures):
        return "xlsx", book
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("material.xlsx", book)
        for name, file in files.items():
            archive.writestr(f"curriculum/{name}", file)
    return "zip", content.getvalue()


def _workbook(revision: Revision, language: str) -> bytes:
    book, tables = load_workbook(io.BytesIO(template(language))), _tables(revision)
    for sheet, rows in zip_longest(list(book.worksheets), tables.values()):
        has_title = rows is tables["goals"]
        if has_title:
            _put(sheet, 1, 1, revision.title)
        if has_title or rows:
            _fill(sheet, 2 if has_title else 1, rows, language)
        else:
            book.remove(sheet)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _fill(sheet: Worksheet, top: int, rows: list[Row], language: str) -> None:
    sheet.delete_rows(top + 1, sheet.max_row)
    places = {cell.value: cell.column for cell in sheet[top]}
    if (solution := heading(Column.SOLUTION, language)) not in places and any(
        row.get(Column.SOLUTION) for row in rows
    ):
        _put(sheet, top, last := sheet.max_column + 1, solution)
        places[solution] = last
    for number, row in enumerate(rows, top + 1):
        for column, text in row.items():
            if text and (place := places.get(heading(column, language))):
                _put(sheet, number, place, text)
                sheet.cell(number, place).alignment = _WRAPPED


def _put(sheet: Worksheet, row: int, column: int, text: str) -> None:
    """Text stays text, also if it begins like a formula."""
    cell = sheet.cell(row, column, text)
    cell.data_type, cell.number_format = "s", "@"


def _tables(revision: Revision) -> dict[str, list[Row]]:
    """What has no topic comes first, since an empty cell means the topic above."""
    items = sorted(revision.root.below(), key=lambda each: bool(each[2] or each[0].children))
    titles = Counter(item.entry.title for item, _, _ in items)
    names = {
        item.id: " > ".join((*(path if titles[item.entry.title] > 1 else ()), item.entry.title))
        for item, _, path in items
    }
    tables: dict[str, list[Row]] = {"goals": [], "cards": [], "exams": [], "exercises": []}
    for item, _, path in items:
        requires = "; ".join(names[id_] for id_ in item.entry.requires if id_ in names)
        for kind, row in _rows(item.entry, path, requires):
            tables[kind].append(row)
        if isinstance(item.entry, Goal):
            tables["exercises"] += (_exercise(names[item.id], it) for it in item.entry.exercises)
    return tables


def _rows(entry: Entry, path: tuple[str, ...], requires: str) -> Iterator[tuple[str, Row]]:
    place = {Column.TOPIC: " > ".join(path)}
    about = {
        Column.DESCRIPTION: entry.description,
        Column.NOTES: entry.notes,
        Column.REQUIRES: requires,
        Column.ID: entry.id,
    }
    match entry:
        case Topic() if any(about.values()):
            yield "goals", about | {Column.TOPIC: " > ".join((*path, entry.title))}
        case Goal():
            yield "goals", place | about | {Column.GOAL: entry.title}
        case Deck():
            for card in entry.cards:
                sides = {Column.FRONT: card.front, Column.BACK: card.back}
                yield "cards", place | sides | {Column.DECK: entry.title}
        case Exam():
            first = place | about | _exam(entry)
            for number, step in enumerate(entry.steps):
                yield "exams", ({} if number else first) | _step(step)


def _exercise(goal: str, exercise: Exercise) -> Row:
    return {
        Column.GOAL: goal,
        Column.QUESTION: exercise.prompt,
        Column.ANSWER: exercise.answer,
        Column.WRONG_CHOICES: "; ".join(it for it in exercise.choices if it != exercise.answer),
        Column.HINT: " ".join(exercise.hints),
        Column.SOLUTION: exercise.solution,
    }


def _fits_a_row(it: Exercise) -> bool:
    is_marked_as_usual = it.form is Form.FINISHED and not (it.accept or it.tolerance)
    return is_marked_as_usual and not (it.credit or it.hints[1:] or ";" in "".join(it.choices))


def _exam(exam: Exam) -> Row:
    mark = "" if exam.passing_points is None else f"{exam.passing_points:g}"
    texts = {Column.TASK: exam.task, Column.SOLUTION: exam.solution}
    return texts | {Column.EXAM: exam.title, Column.PASS_MARK: mark}


def _step(step: Step) -> Row:
    return {Column.CRITERION: step.description, Column.POINTS: f"{step.points:g}"}
