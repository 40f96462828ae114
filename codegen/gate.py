"""The release gate: which checks run, and in what order."""

from codegen.checks.compatibility import check_compatibility
from codegen.checks.drift import check_drift
from codegen.checks.immutability import check_snapshots
from codegen.faults import Verdict
from codegen.lint import check_hosts
from codegen.outputs import Outputs


def examine(outputs: Outputs) -> list[Verdict]:
    """Runs every check but fuzzing, on the contracts as written even if generated/ is stale."""
    root, surfaces = outputs.root, outputs.surfaces
    snapshots, hosts = check_snapshots(root), check_hosts(root, outputs.documents)
    verdicts = [check_drift(outputs), snapshots, hosts]
    # A comparison with a forged release, or of a malformed document, would only mislead.
    if snapshots.faults or any(fault.rule == "document-invalid" for fault in hosts.faults):
        return verdicts
    return [*verdicts, check_compatibility(root, surfaces)]


def passed(verdicts: list[Verdict]) -> bool:
    return not any(verdict.faults for verdict in verdicts)
