"""The course at a glance, in a size that does not grow with the course."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple, get_args

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.course.visibility import Course
from skillpilot.learning.progress.statuses import atomic_statuses
from skillpilot.learning.standing import Standing
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot_generated.cockpit_v2 import models as m

MAX_AREAS = 50
MAX_TILES = 400
Displayed = Literal["mastered", "assumed", "active", "available", "waiting", "locked", "outside"]
"""The statuses that the cockpit shows, in the order of its counts."""


class Tile(NamedTuple):
    status: Displayed
    is_checked: bool


def areas_of(visit: Visit) -> m.Areas:
    standing = visit.standing if visit.standing_if_any else None
    if not (standing and standing.personalization.is_complete and standing.course.atomic):
        return m.Areas(areas=[], statuses=[])
    course, goals, statuses = standing.course, Goals(visit), displayed_statuses(standing)
    checked = standing.state.checked
    tiles = {id_: Tile(status, id_ in checked) for id_, status in statuses.items()}
    return m.Areas(
        top=goals.summary(course.curriculum.top_id),
        areas=[
            m.Area(goal=goals.summary(id_), tiles=_tiles([tiles[g] for g in course.goals_in(id_)]))
            for id_ in _area_ids(course)
        ],
        statuses=_counted(tiles.values()),
    )


def displayed_statuses(standing: Standing) -> dict[str, Displayed]:
    """The status of each atomic goal. An assumed mastery is told apart from a shown one."""
    assumed, statuses = standing.state.assumed, atomic_statuses(standing)
    return {id_: "assumed" if id_ in assumed else each.value for id_, each in statuses.items()}


def _area_ids(course: Course) -> list[str]:
    """The topics at the first fork. If they do not cover the course, the top goal comes first."""
    level = course.tree.children.get(course.first_fork(), ())
    topics = list(filter(course.is_topic, level))[:MAX_AREAS]
    return topics if 0 < len(topics) == len(level) else [course.curriculum.top_id, *topics]


def _tiles(tiles: list[Tile]) -> list[m.StatusCount]:
    if len(tiles) > MAX_TILES:
        return _counted(tiles, MAX_TILES / len(tiles))
    runs = ((tile, len(list(run))) for tile, run in groupby(tiles))
    return [_count(tile.status, size, size * tile.is_checked) for tile, size in runs]


def _counted(tiles: Collection[Tile], scale: float = 1) -> list[m.StatusCount]:
    """Counts are rounded up, so that a single mastered goal is still visible."""
    counts = Counter(tile.status for tile in tiles)
    checked = Counter(tile.status for tile in tiles if tile.is_checked)
    present = filter(counts.__contains__, get_args(Displayed))
    return [_count(s, ceil(counts[s] * scale), ceil(checked[s] * scale)) for s in present]


def _count(status: Displayed, count: int, checked: int) -> m.StatusCount:
    return m.StatusCount(status=status, count=count, checked=checked or None)
