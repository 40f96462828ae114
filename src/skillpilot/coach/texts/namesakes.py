"""Tells apart what shares a title."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def told_apart(
    items: Sequence[T], labels: Sequence[str], *details: Callable[[T], str]
) -> list[str]:
    """Namesakes get the first detail that differs for all of them, or else a number."""
    told = list(labels)
    groups: dict[str, list[int]] = {}
    if len(set(labels)) == len(labels):
        return told
    for index, label in enumerate(labels):
        groups.setdefault(label, []).append(index)
    for label, indexes in groups.items():
        if len(indexes) > 1:
            tried = ([detail(items[index]) for index in indexes] for detail in details)
            numbers = [str(number + 1) for number in range(len(indexes))]
            found = next((each for each in tried if len(set(each)) == len(each)), numbers)
            for index, detail in zip(indexes, found, strict=True):
                told[index] = f"{label} ({detail})" if detail else label
    return told
