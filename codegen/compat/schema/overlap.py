"""Proofs that no value fits two shapes. A `oneOf` of such shapes is simply an `anyOf`."""

from itertools import combinations, product

from codegen.compat.documents import Document
from codegen.compat.schema.shapes import Node, Shape
from codegen.sources import Json


def is_exclusive(document: Document, schema: Json) -> bool:
    """Whether the branches of the schema's `oneOf` certainly exclude each other."""
    branches = [
        [Shape(document, (schema, *shape.parts)) for shape in Node(document, (branch,)).shapes]
        for branch in schema["oneOf"]
    ]
    return all(_all_disjoint(one, other, depth=2) for one, other in combinations(branches, 2))


def are_disjoint(one: Shape, other: Shape, depth: int = 2) -> bool:
    shared = one.types & other.types
    if one.listed is not None and other.listed is not None:
        return not shared or not one.listed.keys() & other.listed.keys()
    if shared == {"object"} and depth:
        return any(
            _all_disjoint(one.member(name).shapes, other.member(name).shapes, depth - 1)
            for name in one.required + other.required
        )
    return not shared


def _all_disjoint(ones: list[Shape], others: list[Shape], depth: int) -> bool:
    return all(are_disjoint(one, other, depth) for one, other in product(ones, others))
