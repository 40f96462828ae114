"""Inputs that Schemathesis generates for an operation, and real ids to put into them."""

import random
from functools import cached_property

import jsonschema_rs
import schemathesis
from schemathesis import GenerationMode

from codegen.sources import follow
from tests.fuzz.budget import seed_for
from tests.fuzz.recipes import ABSENT
from tests.support.contracts import closed

# Stands in a path until the request is sent, so that what is drawn does not depend on the server.
_PLACEHOLDER = "sps_" + "A" * 43


def operations_in(document):
    """Of a closed copy, in which a response with an undeclared field fails."""
    # A default configuration, so that no file nearby can switch a check off.
    schema = schemathesis.openapi.from_dict(closed(document), config=schemathesis.Config())
    schema.config.generation.update(with_security_parameters=False)
    return [result.ok() for result in schema.get_all_operations()]


class Inputs:
    def __init__(self, label, operation):
        self._label = label
        self._operation = operation
        definition = operation.definition.raw
        components = operation.schema.raw_schema["components"]
        self.has_body = "requestBody" in definition
        if self.has_body:
            body = definition["requestBody"]["content"]["application/json"]["schema"]
            schema = follow(body, components["schemas"])
        else:
            schema = {"properties": {p.name: p.definition["schema"] for p in operation.query}}
        self.fields = set(schema.get("properties", ()))
        self._validator = jsonschema_rs.Draft202012Validator(
            schema | {"components": components}, validate_formats=True
        )

    @cached_property
    def valid(self):
        return self._strategy(GenerationMode.POSITIVE)

    @cached_property
    def invalid(self):
        return self._strategy(GenerationMode.NEGATIVE)

    def boundaries(self, most_invalid):
        """Schemathesis's coverage cases: all that are valid, and a seeded sample of the others."""
        schema = self._operation.schema
        schema.coverage_unexpected_methods_seen.clear()
        cases = schema.iter_coverage_cases(
            self._operation,
            generation_modes=list(GenerationMode),
            generation_config=schema.config.generation,
        )
        valid, invalid = [], []
        for case in cases:
            (valid if is_valid(case) else invalid).append(case)
        random.Random(seed_for(self._label)).shuffle(invalid)
        return valid + invalid[:most_invalid]

    def of(self, case):
        """The body, or for an operation without one the query."""
        return case.body if self.has_body else case.query

    def accepts(self, value):
        return self._validator.is_valid(value)

    def fill(self, case, values):
        """Sets the declared fields among `values`, except where that would mend an invalid case.

        An invalid request with real ids has only its fault to be refused for.
        """
        if self.has_body:
            self._fill_query(case, values)
        drawn = self.of(case)
        if not isinstance(drawn, dict):
            return
        errors = list(self._validator.iter_errors(drawn))
        faulty = {error.instance_path[0] for error in errors if error.instance_path}
        free = self.fields if is_valid(case) and not errors else self.fields & drawn.keys()
        filled = drawn | {name: values[name] for name in sorted(free - faulty) if name in values}
        filled = _present(filled)
        if filled != drawn:
            setattr(case, "body" if self.has_body else "query", filled)

    def _fill_query(self, case, values):
        """Beside a body, only the parameters that were drawn, and drawn valid."""
        drawn = case.query if isinstance(case.query, dict) else {}
        real = {
            each.name: values[each.name]
            for each in self._operation.query
            if each.name in drawn.keys() & values.keys()
            and jsonschema_rs.is_valid(each.definition["schema"], drawn[each.name])
        }
        if real:
            case.query = _present(drawn | real)

    def _strategy(self, mode):
        path = {parameter.name: _PLACEHOLDER for parameter in self._operation.path_parameters}
        return self._operation.as_strategy(mode, path_parameters=path or None)


def _present(fields):
    return {name: value for name, value in fields.items() if value is not ABSENT}


def is_valid(case):
    return case.meta.generation.mode.is_positive
