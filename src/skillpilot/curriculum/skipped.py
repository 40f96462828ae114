"""Explains why a JSON file is skipped, and says what it seems to be instead."""

from skillpilot.curriculum.diagnostics import Fault


def why_skipped(name: str, document: object, manifest_name: str) -> tuple[Fault, str]:
    fields = document if isinstance(document, dict) else {}
    if name.lower().endswith(".view.json") or {"viewId", "rootNodes"} <= fields.keys():
        return Fault.UNSUPPORTED_FILE, "Composition views are not supported, so this is ignored."
    if "CFDocument" in fields or "CFItems" in fields:
        return Fault.UNIMPORTED_FILE, "A CASE package is not served until it is imported."
    if "goals" in fields:
        return Fault.SKIPPED_FILE, "The file has `goals` but no `landscapeId`."
    if "landscapeId" in fields:
        return (
            Fault.SKIPPED_FILE,
            "The file has a `landscapeId` but no `goals`, `cards` or `exercises`.",
        )
    if "curricula" in fields:
        return (
            Fault.SKIPPED_FILE,
            f"The file has `curricula`, but only {manifest_name} is a manifest.",
        )
    return Fault.SKIPPED_FILE, (
        "The file is no landscape, deck, exercise file or manifest. "
        "A landscape is an object with `goals`, and a deck is one with `cards`."
    )
