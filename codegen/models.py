"""Model classes, emitted by datamodel-code-generator."""

from typing import Any

from datamodel_code_generator import (
    DataModelType,
    InputFileType,
    LiteralType,
    PythonVersion,
    generate,
)

from codegen.sources import Json, referenced_name, rewrite
from codegen.vocabularies import closed

# Requests are checked against the contract's own schema before a model sees them, so models
# leave these rules out. That keeps them plain types, and keeps each rule in one validator.
_CHECKED_BY_THE_SCHEMA = {
    "pattern",
    "minLength",
    "maxLength",
    "uniqueItems",
    "examples",
    "minItems",
    "maxItems",
    "maxProperties",
}


def pydantic_models(definitions: Json) -> str:
    """One class per definition, however many operations share it."""
    return _generate(
        {"$defs": definitions},
        output_model_type=DataModelType.PydanticV2BaseModel,
        base_class="skillpilot_generated.wire.WireModel",
        snake_case_field=True,
        use_annotated=True,
        field_constraints=True,
        strict_nullable=True,
        skip_root_model=True,
    )


def typed_dicts(schema: Json) -> str:
    """Types for a file format, whose readers work on the parsed JSON itself."""
    return _generate(schema, output_model_type=DataModelType.TypingTypedDict)


def _generate(schema: Json, **options: Any) -> str:
    source = generate(
        rewrite(rewrite(schema, closed), _as_plain_type),
        input_file_type=InputFileType.JsonSchema,
        target_python_version=PythonVersion.PY_311,
        enum_field_as_literal=LiteralType.All,
        use_schema_description=True,
        use_field_description=True,
        use_type_alias=True,
        use_single_line_docstring=True,
        use_closed_typed_dict=False,
        disable_timestamp=True,
        formatters=[],
        **options,
    )
    return "\n".join(line for line in str(source).splitlines() if not line.startswith("#"))


def _as_plain_type(node: Json) -> Json:
    if isinstance(node.get("$ref"), str):
        return node | {"$ref": f"#/$defs/{referenced_name(node)}"}
    if not isinstance(node.get("type"), str | list):
        return node
    plain = {key: value for key, value in node.items() if key not in _CHECKED_BY_THE_SCHEMA}
    if plain.get("format") == "uri":
        del plain["format"]
    if plain.get("properties") == {} and plain.get("additionalProperties") is not False:
        del plain["properties"]  # A map, spelled the way that GPT Builder accepts.
    if isinstance(plain.get("additionalProperties"), bool) and "properties" in plain:
        del plain["additionalProperties"]  # WireModel refuses undeclared fields in any case.
    return plain
