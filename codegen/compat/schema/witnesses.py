"""Search for a whole payload that shows a change: one version accepts it, the other refuses."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from codegen.compat.documents import Value
from codegen.compat.findings import Side, Witness
from codegen.compat.rules import Direction
from codegen.compat.schema.changes import Located, Step, sender_first
from codegen.compat.schema.samples import Sampler
from codegen.compat.schema.shapes import Node, TooManyAlternativesError
from codegen.sources import ContractError

_ATTEMPTS = 40
# These break a client even when every payload that is sent stays valid.
_SHOWN_EITHER_WAY = ("property-removed", "not-understood")


def find_witness(found: Located, old: Node, new: Node, direction: Direction) -> Witness | None:
    """Prefer a payload that the sender may produce and the receiver refuses."""
    sender, receiver = sender_first(old, new, direction)
    witness = _search(found, sender, receiver)
    if witness is None and found.change.rule in _SHOWN_EITHER_WAY:
        return _search(found, receiver, sender)
    return witness


def _search(found: Located, accepting: Node, refusing: Node) -> Witness | None:
    side = accepting.document.side
    # A part that cannot be sampled or validated costs the evidence, never the verdict.
    with suppress(ContractError, TooManyAlternativesError):
        for value in islice(_telling_values(found, refusing), _ATTEMPTS):
            for payload in islice(_embed(value, found.path, side), 3):
                if accepting.accepts(payload) and not refusing.accepts(payload):
                    return Witness(payload, side)
    return None


def _telling_values(found: Located, refusing: Node) -> Iterator[Value]:
    """Values for the changed position that no alternative of the refusing version takes."""
    old_refuses = refusing.document.side == "old"
    own, rivals = (found.new, found.old) if old_refuses else (found.old, found.new)
    if found.path:
        refusing = found.path[-1].nodes()[0 if old_refuses else 1]
    for shape in own:
        for value in Sampler(shape, tuple(rivals)).values():
            shows_change = shape.document.accepts(found.change.shown_by, value)
            if shows_change and not refusing.accepts(value):
                yield value


def _embed(value: Value, path: tuple[Step, ...], side: Side) -> Iterator[Value]:
    """Whole payloads that hold the value at the end of the path."""
    if not path:
        yield value
        return
    step = path[-1]
    sampler = Sampler(step.old if side == "old" else step.new)
    for container in islice(sampler.containing(step.name, value), 2):
        yield from _embed(container, path[:-1], side)
