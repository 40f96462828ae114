"""Checks that a schema is well formed by JSON Schema 2020-12."""

import json
from functools import lru_cache

from jsonschema import Draft202012Validator

_VALIDATOR = Draft202012Validator(Draft202012Validator.META_SCHEMA)


def schema_errors(schema: object) -> tuple[tuple[str, str], ...]:
    """The JSON path and the message of each error in the schema."""
    return _errors(json.dumps(schema))


# The check is slow, and the providers' documents and their releases share most of their schemas.
@lru_cache(maxsize=1024)
def _errors(text: str) -> tuple[tuple[str, str], ...]:
    errors = _VALIDATOR.iter_errors(json.loads(text))
    return tuple((error.json_path, error.message) for error in errors)
