"""Decide which alternative of an old union corresponds to which of a new one.

Every pair is compared in full afterwards, so a poor pairing can raise a false alarm but cannot
hide a break.
"""

from collections.abc import Callable
from typing import NamedTuple

from codegen.compat.documents import canonical, without
from codegen.compat.schema.changes import Change, listing
from codegen.compat.schema.overlap import are_disjoint
from codegen.compat.schema.shapes import Shape
from codegen.compat.schema.values import describe_types, null_change


class Distance(NamedTuple):
    breaks: int
    changes: int


Measure = Callable[[Shape, Shape], Distance]


def pair_up(senders: list[Shape], receivers: list[Shape], measure: Measure) -> dict[Shape, Shape]:
    """Give each alternative that may be sent the one most likely to receive it."""
    twins = {_spelling(receiver): receiver for receiver in receivers}
    pairs = {sender: twin for sender in senders if (twin := twins.get(_spelling(sender)))}
    candidates = [
        (measure(sender, receiver), sender, receiver)
        for sender in senders
        for receiver in receivers
        if sender not in pairs and sender.types & receiver.types
    ]
    for distance, sender, receiver in sorted(candidates, key=_closeness):
        # A receiver may serve several senders, but only if it really covers them.
        if sender not in pairs and not (distance.breaks and receiver in pairs.values()):
            pairs[sender] = receiver
    return pairs


def _closeness(candidate: tuple[Distance, Shape, Shape]) -> tuple[bool, Distance]:
    distance, sender, receiver = candidate
    return are_disjoint(sender, receiver), distance


def _spelling(shape: Shape) -> str:
    own = [without(part, "$ref", "$defs", "allOf", "anyOf", "oneOf") for part in shape.parts]
    return shape.document.fingerprint(own)


def unpaired(shape: Shape, *, added: bool) -> Change:
    if shape.types == {"null"}:
        return null_change(added=added)
    rule = "alternative-added" if added else "alternative-removed"
    return Change(rule, f"The value may {'now' if added else 'no longer'} be {_describe(shape)}.")


def _describe(shape: Shape) -> str:
    if shape.listed:
        return listing(shape.listed, "or")
    tags = [
        f"`{name}` {canonical(value)}"
        for name in shape.required
        for member in shape.member(name).shapes
        if member.listed and len(member.listed) == 1
        for value in member.listed.values()
    ]
    marks = listing(tags or [f"`{name}`" for name in shape.required])
    return f"of type {describe_types(shape)}" + (f" with {marks}" if marks else "")
