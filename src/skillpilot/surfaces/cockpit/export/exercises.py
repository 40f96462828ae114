"""Work on exercises in an export."""

from skillpilot.store.progress.archive import Row
from skillpilot.surfaces.cockpit.export.entries import exported_goal, goal_row
from skillpilot_generated.cockpit_v2 import models as m

_COPIED = (
    "exercise_id",
    "hints",
    "was_right",
    "is_solved",
    "asked",
    "misses",
    "missed_at",
    "is_flagged",
)


def exported_try(row: Row) -> m.ExportedExercise:
    last = {"day": row["day"], "begunAt": row["begun_at"], "stage": row["stage"]}
    return m.ExportedExercise(
        **{name: row[name] for name in (*_COPIED, "typed")},
        **exported_goal(row),
        last=m.ExportedExerciseDay.model_validate(last) if row["day"] else None,
        is_in_run=row["run"] is not None,
    )


def try_row(entry: m.ExportedExercise) -> Row:
    """An imported run counts as relayed, so it can help to show a goal and never checks one."""
    last = entry.last
    return goal_row(entry) | {
        **{name: getattr(entry, name) for name in _COPIED},
        "day": last and last.day,
        "begun_at": last and last.begun_at,
        "stage": last and last.stage,
        "run": "relayed" if entry.is_in_run else None,
        "typed": entry.typed if entry.missed_at else None,
    }
