"""Checks parsed files against the curriculum contract."""

from collections.abc import Callable
from functools import cache
from itertools import islice

from skillpilot.bounds.validation import Rule, Violation
from skillpilot.curriculum.diagnostics import Fault, Place, left_out
from skillpilot.curriculum.files import FileKind, SourceFile
from skillpilot_generated.wire import Json, document

FLOW_FIELD = "personalizationFlow"
_UNSUPPORTED_KINDS = (
    "offeredLandscapes",
    "offeredFiltersForSelectedLandscapes",
    "offeredScopeValues",
)
_MESSAGE_LENGTH = 200
_MAX_VIOLATIONS = 100


@cache
def schema_of(kind: FileKind) -> Json:
    return document(f"curriculum-{kind}-v1")


def conforms(file: SourceFile) -> bool:
    source = file.document
    if file.kind is FileKind.LANDSCAPE:
        # A faulty flow closes its curriculum, but the landscape still loads.
        source = {key: value for key, value in source.items() if key != FLOW_FIELD}
    return _check(_rule(file.kind), source, file.place_at, Fault.SCHEMA_VIOLATION)


def flow_conforms(source: object, place: Place) -> bool:
    return _check(_rule(FileKind.LANDSCAPE, "Flow"), source, place.at, Fault.INVALID_FLOW)


def _check(rule: Rule, source: object, place_at: Callable[..., Place], fault: Fault) -> bool:
    violations = rule.violations(source)
    for each in islice(violations, _MAX_VIOLATIONS):
        place_at(*each.path).report(fault, _explain(each))
    if next(violations, None):
        place_at().report(fault, left_out(_MAX_VIOLATIONS))
    return rule.allows(source)


def _explain(violation: Violation) -> str:
    error = violation.error
    match violation.schema_path[-2:]:
        case ["kind", "enum"]:
            return _explain_kind(error.instance)
        case ["version", "const" | "type"]:
            return 'The version must be "1", in quotes.'
        case ["Id", "pattern"]:
            return "The id is blank, or holds a control character."
        case [_, "pattern"]:
            return "The text is blank."
    message = error.message
    return f"…{message[-_MESSAGE_LENGTH:]}." if len(message) > _MESSAGE_LENGTH else f"{message}."


def _explain_kind(kind: object) -> str:
    supported = schema_of(FileKind.LANDSCAPE)["$defs"]["Source"]["properties"]["kind"]["enum"]
    verdict = "is not supported yet" if kind in _UNSUPPORTED_KINDS else "is unknown"
    name = str(kind)[:_MESSAGE_LENGTH]
    return f'The source kind "{name}" {verdict}. The supported kinds are {", ".join(supported)}.'


@cache
def _rule(kind: FileKind, definition: str | None = None) -> Rule:
    return Rule(schema_of(kind), ("$defs", definition) if definition else ())
