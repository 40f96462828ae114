"""Writes tables in each format that the spreadsheet reader takes, and reads them."""

import csv
import io
import zipfile
from dataclasses import replace
from xml.sax.saxutils import escape

import openpyxl

from skillpilot.importing.draft import Deck, Origin, Upload
from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.notices import Notices, Refused
from skillpilot.importing.readers.formats import read_file
from skillpilot.typesetting.document import PLACEHOLDER, parse
from skillpilot_generated.languages import LANGUAGES

_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


class Reading:
    def __init__(self, content, limits=DEFAULT_LIMITS, encoding=""):
        content = content.encode() if isinstance(content, str) else content
        notices, self.draft = Notices(), None
        try:
            self.draft = read_file(Upload("plan", content, encoding), notices, limits)
        except Refused:
            assert notices.has_faults
        self.notices = list(notices)
        # Every test thereby shows that its notices have a text in each language.
        self.texts = {it: [notice.text(it) for notice in self.notices] for it in LANGUAGES}
        self.faults = [(n.key, n.origin and n.origin.row) for n in self.notices if n.is_fault]
        self.remarks = [(n.key, n.origin and n.origin.row) for n in self.notices if not n.is_fault]

    @property
    def entries(self):
        """Without their places in the file."""
        assert not self.faults, self.texts["en"]
        return [_anywhere(entry) for entry in self.draft.entries]

    @property
    def cards(self):
        return [(card.front, card.back) for deck in self.entries for card in deck.cards]

    @property
    def outline(self):
        return [" > ".join([*entry.path, entry.title]) for entry in self.entries]


def _anywhere(entry):
    if isinstance(entry, Deck):
        entry = replace(entry, cards=[replace(card, origin=Origin("")) for card in entry.cards])
    return replace(entry, origin=Origin(""))


def shown(markdown):
    """The characters that a page shows, if the text is nothing but paragraphs."""
    document = parse(markdown)
    blocks = [block.children for block in document.tokens if block.type == "inline"]
    lines = ("".join(it.content or "\n" * ("break" in it.type) for it in each) for each in blocks)
    sources = [markdown[formula.start : formula.end] for formula in document.formulas]
    return PLACEHOLDER.sub(lambda place: sources[int(place[1])], "\n\n".join(lines))


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, its_rows in (sheets or {"Sheet1": rows}).items():
        sheet = book.create_sheet(name)
        for row in its_rows:
            sheet.append(row)
    return book


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def as_xlsx(rows, merged=()):
    """Every text is stored as text, also one that starts like a formula."""
    book = workbook(rows)
    for row in book.active.iter_rows():
        for cell in row:
            if isinstance(cell.value, str):
                cell.data_type = "s"
    for cells in merged:
        book.active.merged_cells.add(cells)
    return saved(book)


def as_ods(rows):
    return ods_of("".join(ods_row(*map(ods_cell, row)) for row in rows))


def ods_cell(text, attributes=""):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>"


def ods_row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods_of(rows, styles="", further_tables="", prologue=""):
    content = (
        f"{prologue}<office:document-content {_NAMESPACES}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f'<office:body><office:spreadsheet><table:table table:name="Sheet1">{rows}</table:table>'
        f"{further_tables}</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, old, new, part="xl/worksheets/sheet1.xml"):
    parts = parts_of(content)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
