"""Turn the changes between two schemas into findings with levels, places and evidence."""

from codegen.compat.documents import Document, Value
from codegen.compat.findings import Finding, Level
from codegen.compat.rules import LEVELS, Direction, directed, finding
from codegen.compat.schema.changes import Located
from codegen.compat.schema.shapes import Node
from codegen.compat.schema.walk import Walk
from codegen.compat.schema.witnesses import find_witness

_NO_WITNESS = "; no payload was found that only one version accepts."


def compare_schemas(
    old: Value, new: Value, documents: tuple[Document, Document], direction: Direction, place: str
) -> list[Finding]:
    """Compare the schemas of one payload. Their references resolve in `documents`."""
    before, after = Node(documents[0], (old,)), Node(documents[1], (new,))
    if before.fingerprint == after.fingerprint:
        return []
    documents[0].checked(old)
    documents[1].checked(new)
    # A keyword beside a union belongs to each alternative, but is reported once.
    findings: dict[tuple[str, str, str], Finding] = {}
    for found in Walk(direction).changes(before, after):
        key = (found.change.rule, found.change.message, _place(place, found))
        if key not in findings or _lacks_evidence(findings[key]):
            findings[key] = _judge(found, before, after, direction, key[-1])
    return list(findings.values())


def _lacks_evidence(known: Finding) -> bool:
    return known.level is Level.MAJOR and known.witness is None


def _place(root: str, found: Located) -> str:
    path = "$" + "".join(step.label for step in found.path)
    return f"{root}, {path}" if root else path


def _judge(found: Located, old: Node, new: Node, direction: Direction, place: str) -> Finding:
    rule, message = directed(found.change.rule, direction), found.change.message
    if LEVELS[rule] is not Level.MAJOR:
        return finding(rule, place, message)
    if witness := find_witness(found, old, new, direction):
        return finding(rule, place, message, witness)
    return finding(rule, place, message.removesuffix(".") + _NO_WITNESS)
