"""Tells an operator what a refused setting should be. No message quotes a value."""

from pydantic import ValidationError

from skillpilot.config.settings import ENV_PREFIX

_NETWORKS = "give IP addresses or networks with commas between them, such as 10.0.0.5,10.1.0.0/16"
_REMEDIES = {
    "bool_parsing": "give true or false",
    "int_parsing": "give a whole number, or leave it empty for the default",
    "greater_than_equal": "give at least {ge}",
    "less_than_equal": "give at most {le}",
    "literal_error": "give {expected}",
    "too_short": "a secret needs at least {min_length} characters",
    "string_pattern_mismatch": "give a count per second, minute, hour or day, such as 240/minute",
    "path_not_directory": "there is no such folder",
    "zoneinfo_str": "give the name of a time zone, such as Europe/Berlin or UTC",
    "ip_v4_network": _NETWORKS,
    "ip_v6_network": _NETWORKS,
}
"""These replace pydantic's messages, which speak of inputs, items and patterns."""


def described(error: ValidationError) -> str:
    """One line for each setting that is wrong."""
    lines = {}
    for fault in error.errors():
        if remedy := _REMEDIES.get(fault["type"]):
            remedy = remedy.format_map(fault.get("ctx", {}))
        else:
            remedy = fault["msg"].removeprefix("Value error, ")
        name = ENV_PREFIX + str(fault["loc"][0]).upper()
        lines[name] = f"{name}: {remedy}."
    return "\n".join(lines.values())
