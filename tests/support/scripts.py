"""What a page's modules ask for, read from their source."""

import re

from tests.support.curricula import ROOT

SCRIPTS = ROOT / "src" / "skillpilot" / "web" / "static" / "js"
_ENDINGS = {
    r'\bt\(\s*"(\w+)"': [""],
    r'\bt\([^()?]+\? "(\w+)" : "(\w+)"': [""],
    r'\bconfirmThen\(\s*"(\w+)"': ["_title", "_text", "_confirm"],
    r'\b(?:section\(|blank\("\w+", )"(\w+)"': ["_title", "_text"],
}


def modules_of(entry):
    """The source of a module and of all that it imports, by path."""
    sources, waiting = {}, [SCRIPTS / entry]
    while waiting:
        if (path := waiting.pop().resolve()) not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            imported = re.findall(r'from "(\.[^"]+)"', sources[path])
            waiting += [path.parent / to for to in imported if "/operations/" not in to]
    return sources


def texts_named_by(entry):
    source = "".join(modules_of(entry).values())
    return {
        key + ending
        for pattern, endings in _ENDINGS.items()
        for found in re.finditer(pattern, source)
        for key in found.groups()
        for ending in endings
    }
