"""Decide whether a contract change can break a client that holds the old contract."""

from codegen.compat.contracts import compare
from codegen.compat.findings import Finding, Level, Witness, required_level
from codegen.compat.report import as_json, render

__all__ = [
    "Finding",
    "Level",
    "Witness",
    "as_json",
    "compare",
    "render",
    "required_level",
]
