"""Files that the server passes over, but that `curriculum import` reads."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from skillpilot.curriculum.diagnostics import Fault, Findings, Place
from skillpilot.curriculum.files import Source, files_ending_in

_SHEET, _ANKI = "A spreadsheet", "An Anki file"
_KINDS = {
    **dict.fromkeys((".csv", ".ods", ".tsv", ".xls", ".xlsm", ".xlsx"), _SHEET),
    **dict.fromkeys((".apkg", ".colpkg"), _ANKI),
}
_START = 1024


def check_importables(source: Source, findings: Findings) -> None:
    for name, content in files_ending_in((*_KINDS, ".txt"), source, Findings()):
        path = PurePosixPath(name.lower())
        kind = _KINDS.get(path.suffix) or _kind_of_text(content)
        # Excel keeps a "~$" file beside each open workbook.
        if kind and not path.name.startswith("~$"):
            message = f"{kind} is not served until it is imported."
            Place(findings, name).report(Fault.UNIMPORTED_FILE, message, subject=name)


def _kind_of_text(content: Path | bytes) -> str | None:
    """Most text files are notes or licences, whose first line has no columns."""
    line = content[:_START] if isinstance(content, bytes) else b""
    if isinstance(content, Path) and content.is_file():
        with suppress(OSError), content.open("rb") as file:
            line = file.read(_START)
    line = line.partition(b"\n")[0]
    return _ANKI if b"#separator:" in line else _SHEET if b"\t" in line.strip() else None
