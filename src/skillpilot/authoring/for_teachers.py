"""A report for someone who has uploaded a spreadsheet or a deck, and has never seen its JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from skillpilot.authoring.check import Report
from skillpilot.config.languages import texts_in
from skillpilot.curriculum.diagnostics import Severity

TEXTS = Path(__file__).with_name("remarks")
_MAX_OF_A_KIND = 20
_NAMED_IN_A_SUMMARY = 5


@dataclass(frozen=True, slots=True)
class Remark:
    code: str
    severity: Severity
    goal_title: str | None
    message: str
    """It is plain text, and may quote what the teacher wrote."""


def remarks_for(report: Report, language: str) -> list[Remark]:
    texts = texts_in(TEXTS, language)["findings"]
    remarks: list[Remark] = []
    for code, group in groupby(dict.fromkeys(_remarks(report, texts)), lambda each: each.code):
        kind = list(group)
        if len(kind) > 1 and (summary := texts.get(f"many-{code}")):
            titles = "; ".join(str(each.goal_title) for each in kind[:_NAMED_IN_A_SUMMARY])
            message = summary.format(count=len(kind), titles=titles)
            kind = [Remark(code, kind[0].severity, None, message)]
        remarks += kind[:_MAX_OF_A_KIND]
        if rest := kind[_MAX_OF_A_KIND:]:
            remarks.append(Remark(code, rest[0].severity, None, texts["more"].format(len(rest))))
    return remarks


def _remarks(report: Report, texts: dict[str, str]) -> Iterator[Remark]:
    for finding in report.findings:
        code, text = finding.fault.code, texts.get(finding.fault.code, texts["other"])
        # The last finding of a very long list only says that more were left out.
        if finding.subject or "{subject}" not in text:
            message = text.format(subject=finding.subject, code=code, file=finding.file)
            yield Remark(code, finding.fault.severity, finding.goal_title, message)
