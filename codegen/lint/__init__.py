"""Host lint: what GPT Builder, ChatGPT or Claude would refuse, drop or misread."""

from collections.abc import Iterator
from pathlib import Path

from codegen.faults import Fault, Verdict
from codegen.lint import actions, tools, visible
from codegen.lint.instructions import instruction_faults
from codegen.lint.languages import language_faults
from codegen.lint.mentions import mention_faults
from codegen.lint.rules import Rules
from codegen.lint.validity import validity_faults
from codegen.sources import read_text
from codegen.surfaces import Surface


def check_hosts(root: Path, surfaces: list[Surface]) -> Verdict:
    paths = sorted((root / "contracts").rglob("*.md"))
    texts = {path.relative_to(root): read_text(path) for path in paths}
    # The other rules take a document's form for granted.
    faults = [fault for each in surfaces for fault in validity_faults(each)] or [
        *(fault for each in surfaces for fault in host_faults(each)),
        *language_faults(surfaces),
        *instruction_faults(surfaces, texts),
        *mention_faults(surfaces, texts),
    ]
    return Verdict("host lint", f"{len(surfaces)} documents, {len(texts)} texts", faults)


def host_faults(surface: Surface) -> Iterator[Fault]:
    for rule, find in _rules_for(surface).items():
        for place, message in find(surface):
            yield Fault(rule, f"{surface.name}, {place}", message)


def _rules_for(surface: Surface) -> Rules:
    if "tools" in surface.document:
        return tools.RULES
    if surface.contract == "visible-session":
        return actions.RULES | visible.RULES
    return actions.RULES if surface.language else {}
