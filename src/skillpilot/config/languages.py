"""Reads texts. A folder of texts has a folder of TOML files for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from skillpilot_generated.languages import LANGUAGES

DEFAULT_LANGUAGE = "en"


@cache
def texts_in(folder: Path, language: str) -> dict[str, dict[str, Any]]:
    """By the name of their file. An unknown language gets the default one."""
    paths = (folder / (language if language in LANGUAGES else DEFAULT_LANGUAGE)).iterdir()
    files = sorted(path for path in paths if path.suffix == ".toml")
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in files}
