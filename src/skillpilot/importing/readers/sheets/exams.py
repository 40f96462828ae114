"""Reads a table of exams. Each row awards points, and one without a task extends the one above."""

import re
from collections.abc import Iterator

from skillpilot.importing.draft import Exam, Step
from skillpilot.importing.notices import Notices, say
from skillpilot.importing.readers.sheets.columns import Column
from skillpilot.importing.readers.sheets.rows import Row, Table, grouped, joined, prerequisites

# Three decimals are refused, because "1.000" could mean a thousand.
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?)\s*"
_POINTS = re.compile(_NUMBER + r"(?:p|pts?|pkt|points?|punkte?|marks?|be)?\.?", re.IGNORECASE)
_PERCENT = re.compile(_NUMBER + "%")
_BARE = re.compile(_NUMBER)
_IN_PERCENT = re.compile("%|percent|prozent", re.IGNORECASE)
_IN_POINTS = re.compile("points|punkte", re.IGNORECASE)
_USUAL_SHARES = range(40, 100, 5)
_TOTAL = re.compile(r"(total|summe|gesamt|insgesamt|gesamtpunktzahl):?", re.IGNORECASE)
_OF_A_TASK = (Column.TASK, Column.SOLUTION, Column.CRITERION, Column.POINTS)


def exams_in(table: Table, name: str, notices: Notices) -> Iterator[Exam]:
    """`name` becomes the title of an exam that the rows do not name."""
    reader = _ExamReader(table, notices)
    for (path, title), rows in grouped(table.rows, Column.EXAM).items():
        tasks = reader.tasks(rows)
        labels = [
            say("sheets.task", table.language, number=number) if len(tasks) > 1 else ""
            for number in range(1, len(tasks) + 1)
        ]
        steps = tuple(
            step
            for label, task in zip(labels, tasks, strict=True)
            for step in reader.steps(task, label)
        )
        yield Exam(
            title=title or name or say("sheets.exam", table.language),
            origin=rows[0].origin,
            path=path,
            description=joined(rows, Column.DESCRIPTION),
            requires=prerequisites(rows),
            id=stating.line(Column.ID) if (stating := reader.stating(rows, Column.ID)) else "",
            task=_numbered(tasks, labels, Column.TASK),
            solution=_numbered(tasks, labels, Column.SOLUTION),
            steps=steps,
            passing_points=reader.pass_mark(rows, sum(step.points for step in steps)),
        )


class _ExamReader:
    def __init__(self, table: Table, notices: Notices) -> None:
        self._table, self._notices = table, notices

    def tasks(self, rows: list[Row]) -> list[list[Row]]:
        tasks: list[list[Row]] = []
        for row in rows:
            if not any(map(row.own, _OF_A_TASK)):
                continue
            if tasks and row.own(Column.TASK) in ("", tasks[-1][0][Column.TASK]):
                tasks[-1].append(row)
            else:
                tasks.append([row])
        for task in tasks or [rows]:
            for column in (Column.TASK, Column.SOLUTION, Column.POINTS):
                if not joined(task, column):
                    self._empty(task[0], column)
        return tasks

    def steps(self, task: list[Row], label: str) -> Iterator[Step]:
        """Criteria beside one merged cell of points share those points."""
        scored: list[list[Row]] = []
        has_points = any(row[Column.POINTS] for row in task)
        for row in task:
            if row.own(Column.POINTS) and scored and _may_be_a_total(row):
                self._fault("sheets.bare_points", row, Column.POINTS)
            elif row.own(Column.POINTS):
                scored.append([row])
            elif scored and Column.POINTS in row.merged:
                scored[-1].append(row)
            elif row.own(Column.CRITERION) and has_points:
                self._empty(row, Column.POINTS)
        for rows in scored:
            points = _number(_POINTS, rows[0][Column.POINTS])
            if not points:
                self._fault("sheets.points", rows[0], Column.POINTS)
                continue
            criterion = joined(rows, Column.CRITERION) or say("sheets.solved", self._table.language)
            yield Step(f"{label}: {criterion}" if label else criterion, points)

    def pass_mark(self, rows: list[Row], total: float) -> float | None:
        row = self.stating(rows, Column.PASS_MARK)
        if row is None:
            return None
        text, heading = row[Column.PASS_MARK], self._table.headings[Column.PASS_MARK]
        bare = _number(_BARE, text)
        meant = bare * 100 if bare <= 1 else bare
        if _IN_PERCENT.search(heading) and bare:
            text = f"{meant:g}%"
        elif not _IN_POINTS.search(heading) and _may_be_a_share(bare, meant, total):
            self._fault("sheets.pass_mark_unit", row, Column.PASS_MARK, share=round(meant, 2))
        share = _number(_PERCENT, text)
        points = round(total * share / 100, 2) if share else _number(_POINTS, text)
        if total and not 0 < points <= round(total, 2):
            self._fault("sheets.pass_mark", row, Column.PASS_MARK, total=round(total, 2))
        return points or None

    def stating(self, rows: list[Row], column: Column) -> Row | None:
        """Finds the row that states a value of the whole exam. A differing row is a fault."""
        stating = [row for row in rows if row[column]]
        for row in stating:
            if row[column] != stating[0][column]:
                self._fault("sheets.two_values", row, column, first=stating[0][column])
        return stating[0] if stating else None

    def _empty(self, row: Row, column: Column) -> None:
        text = row[Column.TASK] or row[Column.CRITERION] or next(iter(row.texts.values()))
        heading = self._table.headings[column]
        self._notices.fault("sheets.empty_cell", row.origin, column=heading, text=text)

    def _fault(self, key: str, row: Row, column: Column, **values: str | float) -> None:
        heading = self._table.headings[column]
        self._notices.fault(key, row.origin, column=heading, text=row[column], **values)


def _may_be_a_share(number: float, percent: float, total: float) -> bool:
    """Whether a number without a unit is also a usual share, which gives other points."""
    is_usual = 0 < number < 1 or percent in _USUAL_SHARES or (number == 1 and total > 4)
    return is_usual and number <= total and round(total * percent / 100, 2) != number


def _may_be_a_total(row: Row) -> bool:
    criterion = row.own(Column.CRITERION)
    return bool(_TOTAL.fullmatch(criterion)) if criterion else not row.own(Column.SOLUTION)


def _numbered(tasks: list[list[Row]], labels: list[str], column: Column) -> str:
    parts: list[str] = []
    for label, task in zip(labels, tasks, strict=True):
        parts += [f"**{label}**"] if label else []
        parts += dict.fromkeys(row[column] for row in task if row[column])
    return "\n\n".join(parts)


def _number(pattern: re.Pattern[str], text: str) -> float:
    """Returns 0 if the text does not match."""
    found = pattern.fullmatch(text)
    return float(found[1].replace(",", ".")) if found else 0
