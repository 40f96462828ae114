"""What a Custom GPT is given as its instructions."""

from collections.abc import Iterator
from pathlib import Path

from codegen.bundles import INSTRUCTIONS
from codegen.faults import Fault
from codegen.lint.actions import operations
from codegen.surfaces import Surface

# GPT Builder takes 8,000 characters. A lower limit in bytes is safe however it counts them.
_MAX_BYTES = 7_900


def instruction_faults(surfaces: list[Surface], texts: dict[Path, str]) -> Iterator[Fault]:
    for surface in surfaces:
        path = surface.folder / str(surface.language) / INSTRUCTIONS
        if path in texts:
            yield from _faults(surface, texts[path], path.as_posix())


def _faults(surface: Surface, text: str, place: str) -> Iterator[Fault]:
    if (size := len(text.encode())) > _MAX_BYTES:
        message = f"{size:,} bytes are over the {_MAX_BYTES:,} that fit. Use a knowledge document."
        yield Fault("gpt-instructions-length", place, message)
    for name, _ in operations(surface):
        if name not in text:
            yield Fault("gpt-operation-unexplained", place, f"Say when to call `{name}`.")
    if surface.contract == "visible-session" and "uuid" in text.lower():
        yield Fault("visible-internal-name", place, "A visible session must not know of `uuid`.")
