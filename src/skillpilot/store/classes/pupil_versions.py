"""How a teacher's change reaches the pupils, whom any instance may have cached."""

from collections.abc import Collection

from sqlalchemy import Connection, select, update

from skillpilot.store.class_tables import membership
from skillpilot.store.tables import learner


def raise_versions(
    transaction: Connection, class_keys: Collection[int], pupil_id: str | None = None
) -> None:
    """Makes every instance read the pupils anew, or only the one who is named.

    Lock the classes' rows first, as joining does, so that nobody joins unnoticed. Call this once
    for all classes that a transaction changes, and before a membership is deleted. It does not
    count as the pupils' own activity.
    """
    pupils = select(membership.c.learner_key).where(membership.c.class_key.in_(class_keys))
    if pupil_id is not None:
        pupils = pupils.filter_by(pupil_id=pupil_id)
    # Locking in one order keeps two classes with pupils in common from waiting for each other.
    locked = select(learner.c.key).where(learner.c.key.in_(pupils)).order_by(learner.c.key)
    transaction.execute(locked.with_for_update(key_share=True))
    raised = update(learner).values(version=learner.c.version + 1)
    transaction.execute(raised.where(learner.c.key.in_(pupils)))
