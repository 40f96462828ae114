"""The few values that Anki keeps in protocol buffers, read by their field numbers."""

from collections.abc import Iterator
from typing import TypeVar

from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

T = TypeVar("T", int, bytes)


def values(message: bytes, number: int, kind: type[T]) -> Iterator[T]:
    """Raises protobuf's `DecodeError`."""
    for field in UnknownFieldSet(Empty.FromString(message)):  # type: ignore[attr-defined]
        if field.field_number == number and isinstance(field.data, kind):
            yield field.data


def integer(message: bytes, number: int) -> int:
    return next(values(message, number, int), 0)


def part(message: bytes, number: int) -> bytes:
    return next(values(message, number, bytes), b"")


def text(message: bytes, number: int) -> str:
    return part(message, number).decode(errors="replace")
