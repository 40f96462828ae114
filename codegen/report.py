"""The gate's verdicts as a report for people and as JSON for programs."""

from collections.abc import Iterator
from textwrap import indent

from codegen import compat
from codegen.faults import Fault, Verdict
from codegen.gate import passed
from codegen.sources import Json


def as_text(verdicts: list[Verdict]) -> str:
    return "\n".join(line for verdict in verdicts for line in _lines(verdict)).rstrip()


def _lines(verdict: Verdict) -> Iterator[str]:
    yield f"{'FAIL' if verdict.faults else 'ok':<5} {verdict.check:<14} {verdict.scope}"
    told: dict[tuple[compat.Finding, ...], str] = {}
    for fault in verdict.faults:
        yield f"\n  {fault.place}\n    [{fault.rule}] {fault.message}"
        if fault.excerpt:
            yield indent(fault.excerpt, " " * 6)
        if fault.findings in told:
            yield f"      The changes are those of {told[fault.findings]}."
        elif fault.findings:
            told[fault.findings] = fault.place
            yield "\n" + indent(compat.render(fault.findings), " " * 6)
    if verdict.faults:
        yield ""


def as_json(verdicts: list[Verdict]) -> Json:
    checks = [
        {"check": each.check, "scope": each.scope, "faults": list(map(_entry, each.faults))}
        for each in verdicts
    ]
    return {"passed": passed(verdicts), "checks": checks}


def _entry(fault: Fault) -> Json:
    return {
        "rule": fault.rule,
        "place": fault.place,
        "message": fault.message,
        "excerpt": fault.excerpt,
        "findings": compat.as_json(fault.findings)["findings"],
    }
