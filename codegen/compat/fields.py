"""Comparisons of the plain fields around schemas, shared by every format."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from codegen.compat.documents import Document, Value, differs
from codegen.compat.findings import Finding
from codegen.compat.rules import finding
from codegen.sources import ContractError, Json

VOCABULARIES = "x-vocabularies"
WORDING = frozenset(
    {"title", "summary", "description", "example", "examples", "externalDocs", "$comment"}
)


def as_object(value: Value, what: str) -> Json:
    if not isinstance(value, dict):
        raise ContractError(f"Expected an object for {what}.")
    return value


def as_objects(value: Value, what: str) -> list[Json]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise ContractError(f"Expected a list of objects for {what}.")
    return value


def keyed(entries: Value, key: str, what: str) -> Json:
    """Index a list of objects by the field that identifies them."""
    index: Json = {}
    for entry in as_objects(entries, what):
        name = entry.get(key)
        if not isinstance(name, str):
            raise ContractError(f"Each entry of {what} needs a string {key!r}.")
        if name in index:
            raise ContractError(f"{name!r} occurs twice in {what}.")
        index[name] = entry
    return index


@dataclass(frozen=True)
class Pair:
    """The old and the new version of one object in a contract."""

    old: Json
    new: Json
    place: str
    documents: tuple[Document, Document]

    def at(self, old: Value, new: Value, label: str = "") -> Self:
        """The pair of two objects that lie within this one."""
        place = ", ".join(filter(None, (self.place, label)))
        what = place or "a part of the document"
        return replace(self, old=as_object(old, what), new=as_object(new, what), place=place)

    def child(self, key: str, label: str = "") -> Self:
        old, new = (as_object(side.get(key, {}), repr(key)) for side in (self.old, self.new))
        return self.at(old, new, label)

    def map(self, view: Callable[[Json], Json]) -> Self:
        return self.at(view(self.old), view(self.new))

    def indexed(self, field: str, key: str) -> Self:
        """Both versions of a list, as objects from each entry's `key` to the entry."""
        return self.map(lambda fields: keyed(fields.get(field, []), key, repr(field)))

    def followed(self) -> Self:
        return self.at(self.documents[0].follow(self.old), self.documents[1].follow(self.new))

    @property
    def added(self) -> list[str]:
        return sorted(self.new.keys() - self.old.keys())

    @property
    def removed(self) -> list[str]:
        return sorted(self.old.keys() - self.new.keys())

    @property
    def kept(self) -> list[str]:
        return sorted(self.old.keys() & self.new.keys())

    def changed(self, key: str) -> bool:
        return differs(self.old, self.new, key)

    def verb(self, key: str) -> str:
        if key in self.old and key in self.new:
            return "changed"
        return "was added" if key in self.new else "was removed"

    def report(self, rule: str, message: str, label: str = "") -> Finding:
        return finding(rule, ", ".join(filter(None, (self.place, label))) or "document", message)


def compare_entries(
    entries: Pair, kind: str, compare: Callable[[Pair], Iterable[Finding]]
) -> Iterator[Finding]:
    """Report the named entries that came or went, and compare those that stayed."""
    noun = kind.replace("-", " ")
    for name in entries.removed:
        yield entries.report(f"{kind}-removed", f"The {noun} was removed.", f"{noun} {name}")
    for name in entries.added:
        yield entries.report(f"{kind}-added", f"The {noun} was added.", f"{noun} {name}")
    for name in entries.kept:
        yield from compare(entries.child(name, f"{noun} {name}"))


def compare_rest(
    pair: Pair, *handled: str, wording: Collection[str] = WORDING
) -> Iterator[Finding]:
    """Judge the fields that no other rule has: what is not wording counts as a break."""
    for key in sorted((pair.old.keys() | pair.new.keys()) - set(handled)):
        if key in wording:
            if pair.changed(key):
                yield pair.report("wording-changed", f"`{key}` {pair.verb(key)}.")
        elif key == "deprecated":
            if bool(pair.old.get(key)) != bool(pair.new.get(key)):
                yield pair.report("deprecation-changed", deprecation(bool(pair.new.get(key))))
        elif pair.changed(key) or _target_changed(pair, key):
            message = f"`{key}` {pair.verb(key)}, and no rule shows that to be safe."
            yield pair.report("not-understood", message)


def compare_vocabularies(contract: Pair) -> Iterator[Finding]:
    """The schemas allow any string here, so no client breaks. Its author may want to know."""
    fields = contract.child(VOCABULARIES)
    for name in sorted(fields.old.keys() | fields.new.keys()):
        old, new = (set(map(str, side.get(name, ()))) for side in (fields.old, fields.new))
        for change, values in {"added": new - old, "removed": old - new}.items():
            if values:
                message = f"Known values were {change}: {', '.join(sorted(values))}."
                yield fields.report(f"known-value-{change}", message, name)


def deprecation(deprecated: bool) -> str:
    return "It is now deprecated." if deprecated else "It is no longer deprecated."


def _target_changed(pair: Pair, key: str) -> bool:
    old, new = pair.documents
    return old.fingerprint(pair.old[key]) != new.fingerprint(pair.new[key])
