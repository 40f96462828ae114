"""The generated package and the drafts are what the contracts give."""

from difflib import unified_diff
from itertools import islice
from pathlib import Path

from codegen.faults import Fault, Verdict
from codegen.outputs import Outputs

_REMEDY = "Change contracts/ only, then run `python -m codegen generate`."
_EXCERPT_LINES, _EXCERPT_WIDTH = 8, 160


def check_drift(outputs: Outputs) -> Verdict:
    faults = [_fault(outputs, path) for path in outputs.stale()]
    return Verdict("drift", f"{len(outputs.files)} generated files", faults)


def _fault(outputs: Outputs, path: Path) -> Fault:
    place, file = path.as_posix(), outputs.root / path
    if path not in outputs.files:
        return Fault("generated-stray", place, f"No contract gives this file. {_REMEDY}")
    if not file.is_file():
        return Fault("generated-missing", place, f"The file is missing. {_REMEDY}")
    excerpt = _excerpt(file.read_text(encoding="utf-8", errors="replace"), outputs.files[path])
    message = f"The file (-) is not what the contracts give (+). {_REMEDY}"
    return Fault("generated-stale", place, message, excerpt)


def _excerpt(found: str, wanted: str) -> str:
    diff = unified_diff(found.splitlines(), wanted.splitlines(), n=0, lineterm="")
    lines = [line[:_EXCERPT_WIDTH] for line in islice(diff, 2, 2 + _EXCERPT_LINES)]
    return "\n".join(lines) or "Only the line endings differ."
