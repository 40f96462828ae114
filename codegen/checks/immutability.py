"""A released snapshot never changes."""

from collections.abc import Iterator
from pathlib import Path

from codegen import history
from codegen.faults import Fault, Verdict
from codegen.snapshots import MANIFEST, Snapshot, manifest_for, released
from codegen.sources import ContractError, read

_REMEDY = "A release never changes: restore it, and make the change under a new version."


def check_snapshots(root: Path) -> Verdict:
    snapshots = released(root)
    faults = [fault for snapshot in snapshots for fault in _against_manifest(snapshot)]
    try:
        # Faults from the history replace the others, since they name the file and its commit.
        faults = [_against_history(root, each) for each in history.altered(root)] or faults
        basis = "the commits of a shallow clone" if history.is_shallow(root) else "git history"
    except history.NoHistory as reason:
        basis = f"no history ({reason})"
    scope = f"{len(snapshots)} released, held against their manifests and {basis}"
    return Verdict("snapshots", scope, faults)


def _against_manifest(snapshot: Snapshot) -> Iterator[Fault]:
    place = snapshot.path.as_posix()
    try:
        stated, actual = read(snapshot.folder / MANIFEST), manifest_for(snapshot)
    except (ContractError, LookupError, TypeError, AttributeError) as error:
        yield Fault("snapshot-changed", place, f"It cannot be read ({error}). {_REMEDY}")
        return
    if stated.pop("follows", None) != actual.pop("follows"):
        message = f"The release before this one was edited or deleted. {_REMEDY}"
        yield Fault("snapshot-changed", place, message)
    if stated != actual or actual["version"] != str(snapshot.version):
        yield Fault("snapshot-changed", place, f"It does not match its manifest. {_REMEDY}")


def _against_history(root: Path, original: history.Original) -> Fault:
    place = original.path.as_posix()
    restore = f"git restore --source={original.commit} -- {place}"
    if (root / original.path).exists():
        return Fault("snapshot-changed", place, f"It differs from its release. {_REMEDY}", restore)
    return Fault("snapshot-deleted", place, f"It is released, but gone. {_REMEDY}", restore)
