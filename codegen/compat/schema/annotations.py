"""Rules for the keywords that describe a value without constraining it."""

from collections.abc import Iterator

from codegen.compat.documents import canonical
from codegen.compat.fields import WORDING, deprecation
from codegen.compat.schema.changes import Change
from codegen.compat.schema.shapes import Shape


def compare_annotations(old: Shape, new: Shape) -> Iterator[Change]:
    for keyword in sorted(WORDING):
        before, after = old.each(keyword), new.each(keyword)
        if (before or after) and canonical(before) != canonical(after):
            verb = "changed" if before and after else "was added" if after else "was removed"
            yield Change("wording-changed", f"`{keyword}` {verb}.")
    if any(old.each("deprecated")) != any(new.each("deprecated")):
        yield Change("deprecation-changed", deprecation(any(new.each("deprecated"))))
    yield from _compare_defaults(old, new)


def _compare_defaults(old: Shape, new: Shape) -> Iterator[Change]:
    # The outermost default is the one in force.
    before, after = (next(map(canonical, shape.each("default")), "none") for shape in (old, new))
    if before != after:
        rule = "default-changed" if old.each("default") else "default-added"
        # No payload can show this: both versions accept the omission but read it differently.
        yield Change(rule, f"The default went from {before} to {after}.", shown_by=False)
