# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""The languages that the server speaks."""

from typing import Literal

Language = Literal["de", "en"]
LANGUAGES = ("de", "en")
