"""Every rule id and the version step that it demands.

The ids are public: add new ones freely, but do not rename them.
"""

from enum import StrEnum

from codegen.compat.findings import Finding, Level, Witness

PATCH, MINOR, MAJOR = Level.PATCH, Level.MINOR, Level.MAJOR


class Direction(StrEnum):
    """Which way a payload travels. The client is old and the server is new."""

    REQUEST = "request"
    RESPONSE = "response"


# Each entry holds the level in a request, then the level in a response.
_NARROWS = (MAJOR, MINOR)
_WIDENS = (MINOR, MAJOR)
_BREAKS = (MAJOR, MAJOR)
_ADDS = (MINOR, MINOR)

SCHEMA_RULES = {
    "type-narrowed": _NARROWS,
    "type-widened": _WIDENS,
    "type-changed": _BREAKS,
    "null-removed": _NARROWS,
    "null-added": _WIDENS,
    "enum-narrowed": _NARROWS,
    "enum-widened": _WIDENS,
    "bound-tightened": _NARROWS,
    "bound-loosened": _WIDENS,
    "pattern-added": _NARROWS,
    "pattern-removed": _WIDENS,
    "pattern-changed": _BREAKS,
    "format-added": _NARROWS,
    "format-removed": _WIDENS,
    "format-changed": _BREAKS,
    "unique-items-added": _NARROWS,
    "unique-items-removed": _WIDENS,
    "required-added": _NARROWS,
    "required-removed": _WIDENS,
    "object-closed": _NARROWS,
    "object-opened": _WIDENS,
    "closed-property-added": _WIDENS,
    "open-property-added": _ADDS,
    "property-removed": _BREAKS,
    "alternative-removed": _NARROWS,
    "alternative-added": _WIDENS,
    "default-added": _ADDS,
    "default-changed": _BREAKS,
}

CONTRACT_RULES = {
    "wording-changed": PATCH,
    "restructured": PATCH,
    "deprecation-changed": MINOR,
    "not-understood": MAJOR,
    "security-tightened": MAJOR,
    "security-relaxed": MINOR,
    "scope-required": MAJOR,
    "read-became-write": MAJOR,
    "annotation-changed": PATCH,
    "known-value-added": MINOR,
    "known-value-removed": MINOR,
    # OpenAPI
    "server-added": MINOR,
    "server-removed": MAJOR,
    "operation-added": MINOR,
    "operation-removed": MAJOR,
    "operation-renamed": MAJOR,
    "parameter-added": MINOR,
    "parameter-removed": MAJOR,
    "parameter-required": MAJOR,
    "parameter-optional": MINOR,
    "body-added": MINOR,
    "body-removed": MAJOR,
    "body-required": MAJOR,
    "body-optional": MINOR,
    "header-added": MINOR,
    "header-removed": MAJOR,
    "header-required": MINOR,
    "header-optional": MAJOR,
    "media-type-added": MINOR,
    "media-type-removed": MAJOR,
    "success-status-added": MAJOR,
    "error-status-added": MINOR,
    "status-removed": MAJOR,
    "security-scheme-added": MINOR,
    "security-scheme-removed": MAJOR,
    "security-scheme-changed": MAJOR,
    "scope-added": MINOR,
    "scope-removed": MAJOR,
    # MCP
    "tool-added": MINOR,
    "tool-removed": MAJOR,
    "output-schema-added": MINOR,
    "output-schema-removed": MAJOR,
    "widget-added": MINOR,
    "widget-removed": MAJOR,
    "widget-moved": PATCH,
    "widget-missing": MAJOR,
    "resource-added": MINOR,
    "resource-revised": PATCH,
    "resource-replaced": PATCH,
    "resource-removed": MAJOR,
    "resource-changed": MAJOR,
    "error-added": MINOR,
    "error-removed": MAJOR,
    "error-retry-changed": MAJOR,
}

LEVELS = CONTRACT_RULES | {
    f"{direction}-{change}": level
    for change, levels in SCHEMA_RULES.items()
    for direction, level in zip(Direction, levels, strict=True)
}


def directed(rule: str, direction: Direction) -> str:
    """The full id of a rule: one whose level depends on direction gets it as a prefix."""
    return f"{direction}-{rule}" if rule in SCHEMA_RULES else rule


def finding(rule: str, place: str, message: str, witness: Witness | None = None) -> Finding:
    return Finding(LEVELS[rule], rule, place, message, witness)
