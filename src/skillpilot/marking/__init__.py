"""Is this answer right? No I/O, and the same answer always gets the same mark.

    mark(answer, key)   a Mark: the verdict, and a Reason that the texts turn into a sentence
    read(answer)        a Preview: how a mathematical answer is read, as TeX, without any key
    check(key)          the Reason why a key cannot be used, or None
    rounding(key)       the tolerance to set for a key that looks rounded, or None

    >>> mark("6/8", Key("3/4")).reason
    <Reason.REDUCE: 'reduce'>

Give a Key its prompt: it tells the task copied out, and a unit from a variable. Each TeX in
`readings` can be sent as the answer, so a page can offer them as buttons. None of the four raises
for any text, and all are safe in threads. See docs/marking.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skillpilot.marking.verdicts import Form, Key, Kind, Mark, Preview, Reason, Verdict

if TYPE_CHECKING:
    from skillpilot.marking.marks import check, mark, read, rounding
    from skillpilot.marking.notation import MAX_LENGTH

__all__ = [
    "MAX_LENGTH",
    "Form",
    "Key",
    "Kind",
    "Mark",
    "Preview",
    "Reason",
    "Verdict",
    "check",
    "mark",
    "read",
    "rounding",
]


def __getattr__(name: str) -> object:
    """The parser loads on first use, so the server's modules write `marking.mark`."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("skillpilot.marking.marks"), name)
