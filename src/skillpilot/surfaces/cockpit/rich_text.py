"""An author's text, as the cockpit's `…Html` fields carry it."""

from skillpilot.typesetting.page import as_html

__all__ = ["as_html"]
