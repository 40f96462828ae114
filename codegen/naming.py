"""Python names for the names in a contract."""

from pydantic.alias_generators import to_pascal, to_snake


def function_name(name: str) -> str:
    return to_snake(name)


def class_name(name: str) -> str:
    return to_pascal(to_snake(name))
