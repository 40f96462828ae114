"""Divides text into records as CSV does, except that a lone quotation mark swallows nothing."""

import csv
import io
import re
from collections.abc import Callable, Iterator

NO_SEPARATOR = "\x1f"
_CLOSED_EARLY = re.compile(r'(?:^|\t)"[^"\t\r\n]++"[^"\t\r\n]', re.MULTILINE)


def quoted_records(
    text: str, separator: str, on_bare_quote: Callable[[int], None], *, is_strict: bool = True
) -> Iterator[list[str]]:
    """Raises `csv.Error`. `on_bare_quote` takes the count of lines that were read in vain."""
    lines, at, width = io.StringIO(text, newline="").readlines(), 0, 0
    # Tabs and plain lists need no quotes, so most programs that write them leave quotes alone.
    is_unquoted = separator in ("\t", NO_SEPARATOR)
    if is_unquoted and _CLOSED_EARLY.search(text):
        yield from (line.rstrip("\r\n").split(separator) for line in lines)
        return
    while at < len(lines):
        record, taken = _record_at(lines, at, separator)
        if '"' in lines[at]:
            own, is_lone = _on_its_own(lines[at], separator)
            if record is None and is_strict and not (is_lone or is_unquoted):
                raise csv.Error("A quotation mark is not closed.")
            last = _on_its_own(lines[at + taken - 1], separator)[0]
            has_tab = is_unquoted and any("\t" in cell for cell in record or ())
            if (
                not record
                or has_tab
                or (is_lone and _swallows(record, own, last, separator, width))
            ):
                on_bare_quote(taken)
                record, taken = own, 1
        yield record or []
        at, width = at + taken, max(width, len(record or ()))


def _swallows(record: list[str], first: list[str], last: list[str], sign: str, width: int) -> bool:
    """Whether a cell began at a lone quote. `first` and `last` are its lines, each on its own."""
    starts = {cell.lstrip(" ")[0] for cell in record if "\n" in cell or "\r" in cell}
    if not starts:  # Two ditto marks side by side look like a quoted separator.
        return first.count('"') > 1 and len(first) == width != len(record)
    # A cell may really begin with a line break, and then its lines are no whole rows.
    are_rows = len(record) < width or len(first) == len(last) == width
    return sign in starts or (are_rows and not starts.isdisjoint("\r\n"))


def _record_at(lines: list[str], at: int, separator: str) -> tuple[list[str] | None, int]:
    """The record, which is None if its quotes do not pair up, and the count of its lines."""
    rest = (lines[each] for each in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error as error:
        if "field limit" in str(error) and reader.line_num == 1:
            raise
        return None, reader.line_num


def _on_its_own(line: str, separator: str) -> tuple[list[str], bool]:
    """The cells of a line if none goes on in the next, and whether one is a lone quote."""
    sign = re.escape(separator)
    cell = rf'{sign}(?: *+(") *+(?={sign}|\Z)| *+"((?:[^"]|"")*+)"(?={sign}|\Z)|([^{sign}]*))'
    found = re.findall(cell, separator + line.rstrip("\r\n"))
    cells = [lone or quoted.replace('""', '"') or bare for lone, quoted, bare in found]
    return cells, any(lone for lone, _, _ in found)
