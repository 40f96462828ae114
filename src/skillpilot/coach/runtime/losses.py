"""What the curricula should hold and do not, in sentences for the operator."""

from collections.abc import Collection, Iterator

from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.diagnostics import Fault, Finding, Severity
from skillpilot.monitoring.logs import report_failure
from skillpilot.store import offers
from skillpilot.store.database import Database, DatabaseUnavailable
from skillpilot.store.offers import Offer


def take_stock(catalogue: Catalogue, database: Database, withdrawn: Collection[str]) -> list[str]:
    """Remembers what is offered today, and returns the losses."""
    faulty = [each for each in catalogue.findings if _loses_something(each)]
    try:
        lost = list(_lost_curricula(catalogue, database, withdrawn, {each.file for each in faulty}))
        _remember(catalogue, database)
    except DatabaseUnavailable as error:  # Readiness says so, and the server still starts.
        report_failure(error, operation="take_stock")
        lost = ["The database failed at the start, so a lost curriculum may have gone unnoticed."]
    return [*lost, *map(describe, faulty)]


def _loses_something(finding: Finding) -> bool:
    match finding.fault:
        case Fault.MISSING_DECK:
            return True
        case Fault.SKIPPED_FILE:  # It is a broken landscape, and not a file of another kind.
            return "`landscapeId`" in finding.message
        case Fault.DANGLING_REFERENCE:  # Only a reference in the manifest can lose a curriculum.
            return finding.pointer.startswith("/curricula/")
    return finding.fault.severity is Severity.ERROR


def _lost_curricula(
    catalogue: Catalogue, database: Database, withdrawn: Collection[str], faulty_files: set[str]
) -> Iterator[str]:
    """A missing curriculum is no loss if nobody has chosen it and its file has no fault."""
    with database.read() as connection:
        for id_, title, file in offers.so_far(connection):
            if id_ in catalogue.curricula or id_ in withdrawn:
                continue
            learners = offers.count_learners(connection, id_)
            lost = f'The curriculum "{id_}"{f" ({title})" if title else ""} is lost'
            if file in faulty_files:
                yield f"{lost} with {file}. Learners who have chosen it: {learners}."
            elif learners:
                yield (
                    f"{lost}. Learners who have chosen it: {learners}. If it is withdrawn on "
                    "purpose, add its id to SKILLPILOT_WITHDRAWN_CURRICULA."
                )


def _remember(catalogue: Catalogue, database: Database) -> None:
    roots = (each.root for each in catalogue.curricula.values())
    with database.read() as connection:
        known = set(offers.so_far(connection))
    if news := {Offer(root.id, root.title.base, root.file) for root in roots} - known:
        with database.write() as connection:
            offers.remember(connection, news)


def describe(finding: Finding) -> str:
    place = ":{}:{}".format(*finding.position) if finding.position else f" {finding.pointer}"
    return f"{finding.file}{place.rstrip()}: {finding.message}"
