"""SkillPilot Coach. The public API is `create_app` and `Settings`; the rest is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skillpilot.app import create_app
    from skillpilot.config.settings import Settings

__all__ = ["Settings", "create_app"]
_MODULES = {"Settings": "skillpilot.config.settings", "create_app": "skillpilot.app"}


def __getattr__(name: str) -> object:
    # On demand, so that a command that needs no server does not wait for one to be imported.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
