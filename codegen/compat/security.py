"""Whether credentials that were enough for the old version are enough for the new."""

from collections.abc import Iterator
from typing import TypeAlias

from codegen.compat.documents import Value
from codegen.compat.fields import Pair, as_objects, compare_rest
from codegen.compat.findings import Finding
from codegen.sources import ContractError, Json

# One way in: each scheme that must be presented, with the scopes that it must carry.
Credentials: TypeAlias = dict[str, frozenset[str]]


def compare_access(pair: Pair, old: Value, new: Value) -> Iterator[Finding]:
    """Compare two lists of OpenAPI security requirements, of which any one suffices."""
    before, after = _ways_in(old), _ways_in(new)
    locked_out = [held for held in before if not _admits(after, held)]
    for held in locked_out:
        yield _lockout(pair, held, after)
    if not locked_out:
        for held in after:
            if not _admits(before, held):
                yield pair.report("security-relaxed", f"A call with {_name(held)} is now allowed.")


def _ways_in(requirements: Value) -> list[Credentials]:
    return [
        {scheme: _scopes(scopes) for scheme, scopes in requirement.items()}
        for requirement in as_objects(requirements, "security") or [{}]
    ]


def _scopes(scopes: Value) -> frozenset[str]:
    if not isinstance(scopes, list):
        raise ContractError(f"Expected a list of scopes, not {scopes!r}.")
    return frozenset(map(str, scopes))


def _admits(ways_in: list[Credentials], held: Credentials) -> bool:
    return any(
        all(scheme in held and scopes <= held[scheme] for scheme, scopes in needed.items())
        for needed in ways_in
    )


def _lockout(pair: Pair, held: Credentials, ways_in: list[Credentials]) -> Finding:
    for needed in ways_in:
        if needed.keys() <= held.keys():
            missing = sorted(scope for name in needed for scope in needed[name] - held[name])
            return pair.report("scope-required", f"A token now also needs {', '.join(missing)}.")
    return pair.report("security-tightened", f"A call with {_name(held)} is no longer allowed.")


def _name(held: Credentials) -> str:
    names = [
        f"{scheme} ({', '.join(sorted(scopes))})" if scopes else scheme
        for scheme, scopes in sorted(held.items())
    ]
    return " and ".join(names) or "no credentials"


def compare_scheme(scheme: Pair) -> Iterator[Finding]:
    """Compare two definitions of an OpenAPI security scheme."""
    scheme = scheme.followed()
    yield from _compare_mechanism(scheme, "flows")
    flows = scheme.child("flows")
    for name in flows.removed:
        yield flows.report("security-scheme-changed", f"The flow `{name}` was removed.")
    for name in flows.added:
        yield flows.report("security-scheme-added", f"The flow `{name}` was added.")
    for name in flows.kept:
        flow = flows.child(name, f"flow {name}")
        yield from _compare_mechanism(flow, "scopes")
        yield from _compare_scopes(flow.child("scopes"))


def _compare_mechanism(pair: Pair, nested: str) -> Iterator[Finding]:
    mechanism = sorted({*pair.old, *pair.new} - {nested, "description", "bearerFormat"})
    for key in filter(pair.changed, mechanism):
        yield pair.report("security-scheme-changed", f"`{key}` {pair.verb(key)}.")
    yield from compare_rest(pair, nested, *mechanism, wording={"description", "bearerFormat"})


def _compare_scopes(scopes: Pair) -> Iterator[Finding]:
    for name in scopes.removed:
        yield scopes.report("scope-removed", f"The scope {name} was removed.")
    for name in scopes.added:
        yield scopes.report("scope-added", f"The scope {name} was added.")
    for name in filter(scopes.changed, scopes.kept):
        yield scopes.report("wording-changed", f"The description of the scope {name} changed.")


def compare_tool_access(holder: Pair) -> Iterator[Finding]:
    """Compare the `securitySchemes` of an MCP tool, or their copy in its `_meta`."""
    old, new = (
        as_objects(fields.get("securitySchemes", []), "'securitySchemes'")
        for fields in (holder.old, holder.new)
    )
    yield from compare_access(holder, list(map(_requirement, old)), list(map(_requirement, new)))
    yield from compare_rest(holder.at(_settings(old), _settings(new)), wording=())


def _requirement(scheme: Json) -> Json:
    kind = str(scheme.get("type"))
    return {} if kind == "noauth" else {kind: scheme.get("scopes", [])}


def _settings(schemes: list[Json]) -> Json:
    return {
        f"securitySchemes[{position}].{key}": value
        for position, scheme in enumerate(schemes)
        for key, value in scheme.items()
        if key not in ("type", "scopes")
    }
