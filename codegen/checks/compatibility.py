"""Each surface's version says truly how far it has moved from its newest release."""

from collections.abc import Iterator
from pathlib import Path

from codegen.compat import Level, compare, required_level
from codegen.faults import Fault, Verdict
from codegen.snapshots import Snapshot, released
from codegen.surfaces import Surface


def check_compatibility(root: Path, surfaces: list[Surface]) -> Verdict:
    newest = {snapshot.surface: snapshot for snapshot in released(root)}
    faults = [fault for each in surfaces for fault in _faults(each, newest.get(each.name))]
    served = {name for each in surfaces for name in (each.name, *each.replaces)}
    faults += map(_withdrawn, sorted(newest.keys() - served))
    scope = f"{len(surfaces)} surfaces, {len(newest)} with a release to compare with"
    return Verdict("compatibility", scope, faults)


def _faults(surface: Surface, release: Snapshot | None) -> Iterator[Fault]:
    if surface.version.major != surface.major:
        message = (
            f"{surface.version_source.as_posix()} says {surface.version}, but its folder is for "
            f"{surface.major}.x. A new major version gets a folder of its own, beside this one."
        )
        yield Fault("version-outside-line", surface.name, message)
    elif release:
        yield from _step_faults(surface, release)


def _step_faults(surface: Surface, release: Snapshot) -> Iterator[Fault]:
    findings = compare(release.read().document, surface.document)
    step = required_level(findings)
    decisive = tuple(finding for finding in findings if finding.level is step)
    if step is Level.MAJOR:
        next_line = surface.folder.with_name(f"v{surface.major + 1}").as_posix()
        message = (
            f"This breaks clients of {release.version}. "
            f"Undo it, or make it in a new major line, {next_line}/."
        )
        yield Fault("breaking-change", surface.name, message, findings=decisive)
    # A larger step is fine, since another surface that shares the version may have needed it.
    elif surface.version < (lowest := release.version.after(step)):
        reason = f"needs a {step} step from" if step else "cannot go back behind"
        message = (
            f"The version is {surface.version}, but {reason} the released {release.version}. "
            f"Set it to {lowest} in {surface.version_source.as_posix()}."
        )
        yield Fault("version-too-low", surface.name, message, findings=decisive)


def _withdrawn(name: str) -> Fault:
    message = "It is released, but no contract gives it any more. Keep it beside its successor."
    return Fault("surface-removed", name, message)
