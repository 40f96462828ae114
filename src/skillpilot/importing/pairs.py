"""Pairs of something that the last import had and something in the new files."""

from collections.abc import Sequence
from dataclasses import dataclass

from skillpilot.importing.draft import Kind
from skillpilot.importing.names import digest, fold


@dataclass(frozen=True, slots=True)
class Pair:
    """Two things that may be the same. The new one gets the old id only if the author confirms."""

    key: str
    """What confirms it. It is made from both sides, so it can never confirm another pair."""
    kind: Kind
    was: str
    now: str
    ids: tuple[str, ...] = ()
    """The ids that it would hand on, those of a topic's goals among them."""
    goals: int = 0
    """How many goals of a topic would keep their ids with it."""
    is_earlier: bool = False
    """An earlier import showed it. Confirming it now gives up the progress made since then."""


def pair_key(old_id: str, kind: Kind, path: Sequence[str], own_id: str = "") -> str:
    """Confirms that what has these titles, from the outermost topic down, had `old_id`."""
    return old_half(old_id) + new_half(kind, path, own_id)


def old_half(old_id: str) -> str:
    return digest(old_id)


def new_half(kind: Kind, path: Sequence[str], own_id: str) -> str:
    return digest(kind, own_id, *map(fold, path))
